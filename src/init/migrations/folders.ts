// Finds the folders that hold migrations, and the tool of each.
import { posix } from 'node:path'
import { memo } from '../../async.js'
import { bestFirst, groupBy, unique } from '../../collections.js'
import { escapeGlob } from '../../glob.js'
import type { Project } from '../discovery.js'
import { isInside } from '../paths.js'
import { readHistories } from '../../checks/migrations/folders/list.js'
import { loadTool, recogniseTool, TOOL_NAMES, type ToolName } from '../../checks/migrations/tools/index.js'
import { QUERIES, SHARED_NUMBERS, troubleOf, UNKNOWN_NAMES, wereEdited } from './trouble.js'

export interface FoundFolder {
  path: string
  tool?: ToolName
  /** Those of its migrations, the oldest first. */
  files: string[]
  /** The files that the tool cannot take for migrations, such as a whole schema for new databases. */
  strays: string[]
  /** Why it cannot be guarded as it is. It continues "… but". */
  trouble?: string
  /** For its files, where their order cannot be judged. */
  glob?: string
  /** The released ones are to be kept as they are. */
  frozen?: boolean
}

const SCRIPT = /\.(?:sql|sqm|cql|ddl|surql|cypher|py|rb|php|exs|cs|go|rs|java|kt|[cm]?[jt]s)$/i
/** `0001_users.sql`, `V1__users.sql`, `v3/` */
const NUMBERED = /^[vVU]?\d/
/** `db/migrate`, `migration_postgres`, `Shop.Migrations`, `alembic`, `conf/evolutions` */
const SAYS_MIGRATIONS = /migrat|alembic|evolutions/i
/** Numbered SQL in such a folder is a history too. */
const SAYS_SCHEMA =
  /(?:^|[/_-])(?:schemas?|upgrades?|updates?|patches|deltas?|changelogs?|db|database|sql|ddl)(?:$|[/_-])/i
const SEEDS = /(?:^|\/)seed(?:s|ers?)?$/i
/** Numbered scripts that are loaded into an empty database, and may change freely. */
const NO_HISTORY =
  /(?:^|[/_.-])(?:seeds?|init(?:db)?|queries|down|downgrades?|rollbacks?|undo|revert|archived?|old|future|pending|drafts?)(?:$|[/_.-])/i

/** `Version20240131.php`, `m20240131_000001_users.rs` */
const TIMESTAMPED = /^[a-z]+_?20\d{6}/i
/** `shop--1.0--1.1.sql` updates an extension of PostgreSQL. */
const BETWEEN_VERSIONS = /--\d[\w.-]*--\d[\w.-]*\.sql$/
/** `000_combined.sql`: the whole of today's schema, if it keeps changing. */
const WHOLE_SCHEMA = /\/v?0+[-_](?:combined|consolidated|full|latest|current|schema)\w*\.sql$/i
/** Files that show nothing of the tool. */
const NOT_TELLING = /(?:__init__|\.designer\.cs|ModelSnapshot\.cs|[./]down\.\w+)(?:\.py)?$/i

/** The folder that a file would be a migration of. */
function folderOf(path: string): string | undefined {
  const parts = path.split('/')
  const [name = '', parent = ''] = parts.toReversed()
  const above = (levels: number) => parts.slice(0, -levels).join('/') || '.'
  if (name === '_journal.json' && parent === 'meta') return above(2)
  if (name === 'snapshot.json' && NUMBERED.test(parent)) return above(2)
  if (name === 'atlas.sum' || BETWEEN_VERSIONS.test(name)) return above(1)
  if (!SCRIPT.test(name)) return undefined
  if (name === 'migration.sql' || name === 'up.sql') return above(2)
  // A folder for each migration, year or release lies inside the history.
  const numbered = parts.findIndex(
    (part, at) => NUMBERED.test(part) && SAYS_MIGRATIONS.test(parts.slice(0, at).join('/')),
  )
  if (numbered !== -1) return parts.slice(0, numbered).join('/')
  if (NUMBERED.test(name)) return NUMBERED.test(parent) ? above(2) : above(1)
  if (/^Version\d.*\.php$/.test(name)) return /^\d{4}$/.test(parent) ? above(2) : above(1)
  return parent === 'versions' || /^migrations?$/i.test(parent) ? above(1) : undefined
}

/** With no tool to show it, only the folder's name and what the scripts do say that numbered files are migrations. */
function isNumberedHistory(folder: string, names: string[], text: string): boolean {
  const scripts = names.filter((name) => NUMBERED.test(name) && SCRIPT.test(name))
  if (NO_HISTORY.test(folder)) return false
  if (SAYS_MIGRATIONS.test(folder)) return scripts.length > 0
  const altersTables = /\balter\s+table\b/i.test(text)
  return SAYS_SCHEMA.test(folder) && altersTables && scripts.filter((name) => QUERIES.test(name)).length > 1
}

/** The part of a name that tells its files from the code around them, such as a list of them all. */
function globOfOwnNames(names: string[]): string | undefined {
  if (names.some((name) => BETWEEN_VERSIONS.test(name))) return '*--*--*.sql'
  const [first, second] = names.filter((name) => TIMESTAMPED.test(name))
  return first && second && `${TIMESTAMPED.exec(first)?.[0].slice(0, -6) ?? ''}*${posix.extname(first)}`
}

async function describeUnknown(project: Project, path: string, files: string[]): Promise<FoundFolder[]> {
  const names = globOfOwnNames(files.map((file) => posix.basename(file)))
  if (!names || NO_HISTORY.test(path)) return []
  const glob = posix.join(escapeGlob(path), names)
  const own = (await project.files.glob([glob])).map((file) => file.path)
  // Their every byte would be frozen, which suits only a project that leaves them alone.
  const frozen = own.length > 0 && !(await wereEdited(project, own))
  return [
    { path, files: own, strays: files.filter((file) => !own.includes(file)), trouble: UNKNOWN_NAMES, glob, frozen },
  ]
}

async function describe(project: Project, path: string, files: string[], crates: string[]): Promise<FoundFolder[]> {
  const names = files.map((file) => (path === '.' ? file : file.slice(path.length + 1)))
  const scripts = files.filter((file) => SCRIPT.test(file) && !NOT_TELLING.test(file))
  const samples = unique([0, 1, Math.floor(scripts.length / 2), -3, -2, -1].flatMap((at) => scripts.at(at) ?? []))
  const text = (await Promise.all(samples.map((file) => project.read(file)))).join('\n')
  const tool =
    (await recogniseTool(names, text, crates)) ?? (isNumberedHistory(path, names, text) ? 'numbered' : undefined)
  return tool ? describeHistory(project, path, tool, text) : describeUnknown(project, path, files)
}

async function describeHistory(project: Project, path: string, tool: ToolName, text = ''): Promise<FoundFolder[]> {
  const [history] = await readHistories(project.files, [escapeGlob(path)], await loadTool(tool))
  if (!history?.migrations.length) return []
  const byName = history.migrations.toSorted((a, b) => a.file.path.localeCompare(b.file.path, 'en', { numeric: true }))
  const all = bestFirst(byName, [({ kind }) => kind !== 'repeatable']).map(({ file }) => file.path)
  const whole = tool === 'numbered' ? all.filter((file) => WHOLE_SCHEMA.test(file)) : []
  const rewritten = (await wereEdited(project, whole)) ? whole : []
  const found = {
    path,
    tool,
    files: all.filter((file) => !rewritten.includes(file)),
    strays: [...history.problems.map(({ file }) => file), ...rewritten],
    trouble: await troubleOf(project, history, tool, text),
  }
  if (found.trouble !== SHARED_NUMBERS) return [found]
  // `schema/v1-core.sql` beside `schema/v1-logs.sql` is today's schema in parts.
  if (!SAYS_MIGRATIONS.test(path) && (await wereEdited(project, all))) return []
  return [{ ...found, frozen: true, glob: `${escapeGlob(path)}/**/*${posix.extname(all[0] ?? '')}` }]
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

/** A migration may be called `0007_ab_test.sql`, or lie in `20240131_demo_mode/`. Only its folder says whose it is. */
function isOwnMigration({ isOwn }: Project, path: string): boolean {
  const isTestOfOne = /[._](?:test|spec)\.(?:go|[jt]s)$/.test(path)
  return !isTestOfOne && isOwn(path.replace(/(?<=^|\/)(?:V\d|\d{3}).*/, 'migration'))
}

/** The outermost folders with files that only their text shows to be a tool's. */
async function searchFolders(project: Project): Promise<FoundFolder[]> {
  const found: FoundFolder[] = []
  for (const tool of TOOL_NAMES) {
    const { search } = await loadTool(tool)
    const files = search ? await project.search(search) : []
    const folders = unique(files.map(({ path }) => posix.dirname(path))).filter((folder) => folder !== '.')
    const outermost = folders.filter((folder) => !folders.some((other) => isInside(folder, other)))
    for (const folder of outermost) found.push(...(await describeHistory(project, folder, tool)))
  }
  return found
}

export async function findFolders(project: Project): Promise<FoundFolder[]> {
  const crates = cratesOf(project)
  const searched = await searchFolders(project)
  const isTaken = (path: string) => searched.some((folder) => isInside(path, folder.path))
  const candidates = project.paths.filter((path) => isOwnMigration(project, path) && !isTaken(path))
  const described = [...groupBy(candidates, folderOf)].map(async ([folder, files]) =>
    folder === undefined || SEEDS.test(folder) ? [] : describe(project, folder, files, await crates(folder)),
  )
  return [...searched, ...(await Promise.all(described)).flat()]
}
