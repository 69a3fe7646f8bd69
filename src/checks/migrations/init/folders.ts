// Finds the folders that hold migrations, and the tool of each.
import { posix } from 'node:path'
import { memo } from '../../../async.js'
import { groupBy, unique } from '../../../collections.js'
import { escapeGlob } from '../../../glob.js'
import type { Project } from '../../discovery.js'
import { isInside } from '../../discovery/paths.js'
import { readHistories } from '../folders/list.js'
import { TOOLS } from '../tools/index.js'
import type { ToolName } from '../tools/names.js'
import { recognise } from './recognise.js'

export interface FoundFolder {
  path: string
  tool: ToolName
  /** Those of its migrations. */
  files: string[]
  /** Why it cannot be guarded as it is. It continues "… has". */
  trouble?: string
}

const SCRIPT = /\.(?:sql|sqm|cql|ddl|surql|cypher|py|rb|php|exs|cs|go|rs|java|kt|[cm]?[jt]s)$/i
const QUERIES = /\.(?:sql|sqm|cql|ddl|surql|cypher)$/i
/** `0001_users.sql`, `V1__users.sql`, `v3/` */
const NUMBERED = /^[vVU]?\d/
/** `db/migrate`, `migration_postgres`, `Shop.Migrations`, `alembic`, `conf/evolutions` */
const SAYS_MIGRATIONS = /migrat|alembic|evolutions/i
/** Numbered SQL in such a folder is a history too. */
const SAYS_SCHEMA =
  /(?:^|[/_-])(?:schemas?|upgrades?|updates?|patches|deltas?|changelogs?|db|database|sql|ddl)(?:$|[/_-])/i
/** Numbered scripts that are loaded into an empty database, and may change freely. */
const NO_HISTORY =
  /(?:^|[/_.-])(?:seed(?:s|ers?)?|init(?:db)?|queries|down|downgrades?|rollbacks?|undo|revert|archived?|old)(?:$|[/_.-])/i

/** The folder that a file would be a migration of. */
function folderOf(path: string): string | undefined {
  const parts = path.split('/')
  const [name = '', parent = ''] = parts.toReversed()
  const above = (levels: number) => parts.slice(0, -levels).join('/') || '.'
  if (name === '_journal.json' && parent === 'meta') return above(2)
  if (name === 'snapshot.json' && NUMBERED.test(parent)) return above(2)
  if (name === 'atlas.sum') return above(1)
  if (!SCRIPT.test(name)) return undefined
  if (name === 'migration.sql' || name === 'up.sql') return above(2)
  // A folder for each migration, year or release lies inside the history.
  const numbered = parts.findIndex(
    (part, at) => NUMBERED.test(part) && SAYS_MIGRATIONS.test(parts.slice(0, at).join('/')),
  )
  if (numbered !== -1) return parts.slice(0, numbered).join('/')
  if (NUMBERED.test(name)) return NUMBERED.test(parent) ? above(2) : above(1)
  return parent === 'versions' || /^migrations?$/i.test(parent) ? above(1) : undefined
}

/** With no tool to show it, only the folder's name says that numbered files are migrations. */
function isNumberedHistory(folder: string, names: string[]): boolean {
  const scripts = names.filter((name) => NUMBERED.test(name) && SCRIPT.test(name))
  if (NO_HISTORY.test(folder)) return false
  if (SAYS_MIGRATIONS.test(folder)) return scripts.length > 0
  return SAYS_SCHEMA.test(folder) && scripts.filter((name) => QUERIES.test(name)).length > 1
}

async function describe(
  project: Project,
  path: string,
  files: string[],
  crates: () => Promise<string[]>,
): Promise<FoundFolder[]> {
  const names = files.map((file) => (path === '.' ? file : file.slice(path.length + 1)))
  const scripts = files.filter((file) => SCRIPT.test(file) && !/__init__|\.designer\.|snapshot|\.down\./i.test(file))
  const samples = unique([0, Math.floor(scripts.length / 2), -2, -1].flatMap((at) => scripts.at(at) ?? []))
  const text = (await Promise.all(samples.map((file) => project.read(file)))).join('\n')
  const tool =
    recognise({ names, text, crates: await crates() }) ?? (isNumberedHistory(path, names) ? 'numbered' : undefined)
  if (!tool) return []

  const [history] = await readHistories(project.files, [escapeGlob(path)], TOOLS[tool])
  // Other folders inside this one are histories of their own.
  const own = new Set(files)
  const migrations = history?.migrations.filter(({ file }) => tool === 'drizzle' || own.has(file.path)) ?? []
  if (!migrations.length) return []
  const found = { path, tool, files: migrations.map(({ file }) => file.path) }
  const repeated = migrations.length - new Set(migrations.map(({ id }) => id)).size
  // One clash is a mistake that the gate should have caught. Many are a scheme that the gate does not know.
  return tool === 'numbered' && repeated > migrations.length / 4
    ? [{ ...found, trouble: 'several files for one number' }]
    : [found]
}

/** The Cargo.toml files that could build a folder in: those above it, or else all. */
function cratesOf(project: Project): (folder: string) => Promise<string[]> {
  const manifests = project.ownPaths.filter((path) => posix.basename(path) === 'Cargo.toml')
  const read = memo((path: string) => project.read(path))
  return (folder) => {
    const isOtherLanguage = (path: string) =>
      /(?:^|\/)(?:go\.mod|pom\.xml|build\.gradle(?:\.kts)?)$/.test(path) && isInside(`${folder}/`, posix.dirname(path))
    const hasCrateAbove = manifests.some((path) => isInside(`${folder}/`, posix.dirname(path)))
    const isElsewhere = !manifests.length || (!hasCrateAbove && project.ownPaths.some(isOtherLanguage))
    return Promise.all(isElsewhere ? [] : manifests.map(read))
  }
}

export async function findFolders(project: Project): Promise<FoundFolder[]> {
  const crates = cratesOf(project)
  const described = [...groupBy(project.ownPaths, folderOf)].flatMap(([folder, files]) =>
    folder === undefined ? [] : [describe(project, folder, files, () => crates(folder))],
  )
  return (await Promise.all(described)).flat()
}
