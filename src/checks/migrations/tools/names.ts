/** Apart from the descriptions, which load only when a policy has a folder. */
export const TOOL_NAMES = [
  'flyway',
  'sqlx',
  'refinery',
  'diesel',
  'prisma',
  'drizzle',
  'golang-migrate',
  'goose',
  'dbmate',
  'atlas',
  'knex',
  'typeorm',
  'rails',
  'laravel',
  'ecto',
  'efcore',
  'alembic',
  'django',
  'room',
  'numbered',
] as const
export type ToolName = (typeof TOOL_NAMES)[number]
