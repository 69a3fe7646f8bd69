// The one list of tools. A description loads only when it is needed.
import type { Tool } from './tool.js'

/** Where a folder has the signs of several tools, `init` takes the first. */
const TOOLS = {
  liquibase: () => import('./liquibase/index.js'),
  drizzle: () => import('./drizzle.js'),
  prisma: () => import('./prisma.js'),
  diesel: () => import('./diesel.js'),
  goose: () => import('./goose.js'),
  dbmate: () => import('./dbmate.js'),
  refinery: () => import('./refinery.js'),
  flyway: () => import('./flyway.js'),
  sqlx: () => import('./sqlx.js'),
  'golang-migrate': () => import('./golang-migrate.js'),
  atlas: () => import('./atlas.js'),
  alembic: () => import('./alembic.js'),
  django: () => import('./django.js'),
  rails: () => import('./rails.js'),
  doctrine: () => import('./doctrine.js'),
  laravel: () => import('./laravel.js'),
  ecto: () => import('./ecto.js'),
  efcore: () => import('./efcore.js'),
  typeorm: () => import('./typeorm.js'),
  knex: () => import('./knex.js'),
  room: () => import('./room.js'),
  numbered: () => import('./numbered.js'),
}

export type ToolName = keyof typeof TOOLS
export const TOOL_NAMES = Object.keys(TOOLS) as [ToolName, ...ToolName[]]

export const loadTool = async (name: ToolName): Promise<Tool> => (await TOOLS[name]()).tool

/** The tool that a folder is for. `names` are its files, `text` is that of a few, and `crates` that of Cargo.toml files. */
export async function recogniseTool(names: string[], text: string, crates: string[]): Promise<ToolName | undefined> {
  for (const toolName of TOOL_NAMES) {
    const { name, text: content, crate } = (await loadTool(toolName)).sign ?? {}
    const isUsed = !crate || crates.some((manifest) => manifest.includes(crate))
    if (names.some((file) => name?.test(file)) && (content?.test(text) ?? true) && isUsed) return toolName
  }
  return undefined
}
