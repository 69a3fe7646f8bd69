// Tells which tool a folder of migrations is for.
import type { ToolName } from '../../checks/migrations/tools/names.js'

export interface Clues {
  /** The paths below the folder. */
  names: string[]
  /** The text of a few of its scripts. */
  text: string
  /** The text of the Cargo.toml files that could build it in. */
  crates: string[]
}

interface Sign {
  tool: ToolName
  /** One of the folder's files has such a name. */
  name: RegExp
  /** And its scripts have such text. */
  text?: RegExp
  /** And the project depends on this crate. */
  crate?: string
}

/** The first that fits wins. */
const SIGNS: Sign[] = [
  { tool: 'drizzle', name: /^meta\/_journal\.json$|^\d[^/]*\/snapshot\.json$/ },
  { tool: 'prisma', name: /^[^/]+\/migration\.sql$/ },
  { tool: 'diesel', name: /^\d[^/]*\/up\.sql$/, crate: 'diesel' },
  { tool: 'goose', name: /^\d+_.*\.(?:sql|go)$/, text: /\+goose up|goose\.Add\w*Migration/i },
  { tool: 'dbmate', name: /^\d.*\.sql$/, text: /^--\s*migrate:up/m },
  { tool: 'refinery', name: /(?:^|\/)[VU]\d+__\w+\.(?:sql|rs)$/, crate: 'refinery' },
  { tool: 'flyway', name: /(?:^|\/)V\d[\d._]*__.*\.(?:sql|java|kt)$/ },
  { tool: 'sqlx', name: /^\d+_[^/]*\.sql$/, crate: 'sqlx' },
  { tool: 'golang-migrate', name: /^\d+_[^/]*\.up\.\w+$/ },
  { tool: 'atlas', name: /^atlas\.sum$/ },
  { tool: 'alembic', name: /\.py$/, text: /^down_revision\b/m },
  { tool: 'django', name: /^\d[^/]*\.py$/, text: /^class Migration\((?!SchemaMigration|DataMigration)/m },
  { tool: 'rails', name: /(?:^|\/)\d+_\w+(?:\.\w+)?\.rb$/, text: /ActiveRecord::Migration|< [\w:]*Migration\[/ },
  { tool: 'laravel', name: /^\d{4}_\d\d_\d\d_\d+_.*\.php$/ },
  { tool: 'ecto', name: /(?:^|\/)\d+_.*\.exs$/ },
  { tool: 'efcore', name: /\.cs$/, text: /\bMigrationBuilder\b/ },
  { tool: 'typeorm', name: /\.[cm]?[jt]s$/, text: /\bMigrationInterface\b|\bup\(queryRunner\b/ },
  { tool: 'knex', name: /^[^/]*\.[cm]?[jt]s$/, text: /^(?=[^]*\bknex\b)[^]*\bup\b/i },
]

export function recognise({ names, text, crates }: Clues): ToolName | undefined {
  const fits = (sign: Sign) => names.some((name) => sign.name.test(name)) && (sign.text?.test(text) ?? true)
  const isUsed = ({ crate }: Sign) => !crate || crates.some((manifest) => manifest.includes(crate))
  return SIGNS.find((sign) => fits(sign) && isUsed(sign))?.tool
}
