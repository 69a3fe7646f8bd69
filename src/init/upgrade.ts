// Sets up the upgrade test for a folder of SQL, and offers it for any other tool.
import { posix } from 'node:path'
import { loadTool } from '../checks/migrations/tools/index.js'
import { MANUAL } from '../home.js'
import { readSource } from '../source/source.js'
import { quote } from '../text.js'
import type { Discovery, Draft, Project } from './discovery.js'
import { findFolderFormats } from './migrations/formats.js'
import { isInside } from './paths.js'
import { entriesOf } from './tuning.js'
import { upgradeWorkflow } from './workflow.js'

/** How each database is named in a path, a setting or a dependency, and what only its SQL has. */
const DATABASES = [
  {
    name: 'postgres',
    word: /postgres|pgsql|psycopg|asyncpg|(?<![a-z])(?:pgx?|pq|psql)(?![a-z])/i,
    dialect: /\b(?:(?:big)?serial|jsonb|timestamptz|bytea|plpgsql|gen_random_uuid|create extension)\b|::[a-z]/i,
  },
  { name: 'sqlite', word: /sqlite|libsql/i, dialect: /\b(?:autoincrement|pragma|without rowid|strftime)\b/i },
  // The upgrade test runs none of these.
  {
    name: 'other',
    word: /mysql|mariadb|mssql|sqlserver|oracle|clickhouse|cockroach|cassandra|duckdb/i,
    dialect:
      /\b(?:auto_increment|engine\s*=|varchar2|keyspace|dbo\.|drop\s+foreign\s+key|table\s+\S+\s+(?:modify|change)\s)/i,
  },
] as const
type Database = (typeof DATABASES)[number]

const MANIFEST =
  /^(?:package\.json|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|pyproject\.toml|Gemfile|mix\.exs|.*\.csproj)$/
/** Prisma's `migration_lock.toml` and Drizzle's journal have a line such as `provider = "sqlite"`. */
const SETTINGS = ['migration_lock.toml', 'meta/_journal.json']
const DATABASE_SETTING = /\b(?:provider|dialect)\W+\w+/
const SCRIPTS_READ = 40

const textOf = async ({ read }: Project, paths: string[]) =>
  (await Promise.all(paths.map((path) => read(path)))).join('\n')

/** The first kind of evidence that points to exactly one database decides. */
async function databaseOf(project: Project, path: string, scripts: string): Promise<string | undefined> {
  const isManifestAbove = (file: string) =>
    MANIFEST.test(posix.basename(file)) && isInside(`${path}/`, posix.dirname(file))
  const [settings, manifests] = await Promise.all([
    textOf(
      project,
      SETTINGS.map((name) => posix.join(path, name)),
    ),
    textOf(project, project.ownPaths.filter(isManifestAbove)),
  ])
  const evidence: ((database: Database) => boolean)[] = [
    ({ word }) => word.test(DATABASE_SETTING.exec(settings)?.[0] ?? ''),
    ({ word }) => word.test(path),
    ({ dialect }) => dialect.test(scripts),
    ({ word }) => word.test(manifests),
  ]
  return evidence.map((test) => DATABASES.filter(test)).find((found) => found.length === 1)?.[0]?.name
}

/** `ALTER TABLE users`, `INSERT INTO public."users"`, `DELETE FROM users` */
const CHANGED_TABLE =
  /(?:^|;)\s*(?:alter\s+table|insert\s+into|delete\s+from)\s+(?!if\s)(?:only\s+)?(?:[^\s.]+\.)?\W?(\w+)/i

/** Scripts that change a table before they have made it add to a schema from elsewhere, and cannot run alone. */
function startFromNothing(scripts: string): boolean {
  const { code } = readSource('scripts.sql', scripts)
  const change = CHANGED_TABLE.exec(code)
  const name = change ? String.raw`\b${change[1] ?? ''}\b` : ''
  return new RegExp(String.raw`\bcreate\s+(?:\w+\s+)?table\b[^(;]*${name}`, 'i').test(code.slice(0, change?.index))
}

/** `1_users.mysql.up.sql` beside `1_users.postgres.up.sql`: the app picks its own, and the upgrade test would run both. */
function mixDatabases(files: string[]): boolean {
  const endings = files.map((file) => posix.basename(file).replace(/^[^.]*/, '')).join(' ')
  return DATABASES.filter(({ word }) => word.test(endings)).length > 1
}

/** `policy` is what has been settled of the formats. */
export async function findUpgradeTest(project: Project, policy: Draft): Promise<Discovery> {
  const kept = entriesOf(policy.formats).filter(([, { migrations }]) => migrations)
  const found = await findFolderFormats(project)
  const formats = found.formats.filter(({ name }) => kept.some(([other]) => other === name))
  const described = formats.flatMap((format) =>
    format.folders.map(async (folder) => {
      const tool = await loadTool(format.tool)
      const sqlFiles = folder.files.filter((file) => file.endsWith('.sql'))
      const scripts = await textOf(project, sqlFiles.slice(0, SCRIPTS_READ))
      const isAllSql = tool.sql && sqlFiles.length === folder.files.length
      const isSql = isAllSql && !mixDatabases(sqlFiles) && startFromNothing(scripts)
      return { ...folder, tool, isSql, database: await databaseOf(project, folder.path, scripts) }
    }),
  )
  const folders = await Promise.all(described)
  const longestFirst = folders
    .filter(({ database }) => database !== 'other')
    .sort((a, b) => b.files.length - a.files.length)
  // A test of a lesser folder would pass, and say nothing of the main one.
  const [best] = longestFirst
  if (!best || found.troubled.some(({ files }) => files.length > best.files.length)) return { says: [] }

  const { path, tool, isSql, database = 'postgres' } = best
  const folder = folders.length > 1 || kept.length > 1 ? path : undefined
  if (isSql && best.database) {
    const workflow = upgradeWorkflow(project, database)
    const comment = "Builds the last release's database, fills it with rows, and migrates it with this commit."
    return {
      says: [`the scripts in ${quote(path)}, on ${database}`],
      settings: [{ path: ['upgrade'], value: { database, folder }, comment }],
      nightlies: [workflow],
      files: [workflow],
    }
  }
  const commands = { migrate: 'THE COMMAND THAT MIGRATES $DATABASE_URL', ...tool.commands }
  const text = `To test upgrades of ${quote(path)} on ${best.database ?? 'postgres or sqlite'}, follow ${MANUAL}/database.md and add:`
  return {
    says: [isSql ? `it is not clear which database ${quote(path)} is for` : `${tool.title} needs your commands`],
    offers: [{ text, add: { path: ['upgrade'], value: isSql ? { database, folder } : { database, ...commands } } }],
  }
}
