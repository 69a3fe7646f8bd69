// Finds the folder of scripts in both releases, and says which of them the tool would run, in what order.
import { compareTexts } from '../../../checks/migrations/edits/text.js'
import type { FolderFacts } from '../../../checks/migrations/folders/compare.js'
import { compareFolders } from '../../../checks/migrations/folders/gather.js'
import { migrationsOf } from '../../../checks/migrations/policy.js'
import { compareMigrations } from '../../../checks/migrations/rules/squash.js'
import type { Migration, SqlScripts, Tool } from '../../../checks/migrations/tools/tool.js'
import { policyOf } from '../../../checks/scope.js'
import { compareFormatVersions } from '../../../format-version.js'
import { quote, quoteAll } from '../../../text.js'
import { NoVerdict, type Session } from '../../session.js'

export const SET_MIGRATE = 'Set `upgrade.migrate` to the command that migrates the database in `DATABASE_URL`.'

export interface ScriptFolder extends FolderFacts {
  tool: Tool
  sql: SqlScripts
  takesAnyOrder: boolean
}

async function foldersOfPolicy(session: Session) {
  const oldFormats = (await policyOf(session.old))?.formats
  const ofFormats = Object.entries(session.policy.formats).map(async ([name, format]) => {
    const migrations = migrationsOf(format)
    if (!migrations.folder || !migrations.tool) return []
    const head = { files: session.new.files, folder: migrations.folder }
    const previous = { files: session.old.files, folder: migrationsOf(oldFormats?.[name]).folder ?? head.folder }
    const { tool, folders } = await compareFolders(migrations.tool, head, previous)
    return folders.map((facts) => ({ ...facts, tool, takesAnyOrder: migrations['out-of-order'] === 'allowed' }))
  })
  return (await Promise.all(ofFormats)).flat().filter(({ after }) => after.migrations.length)
}

export async function findFolder(session: Session): Promise<ScriptFolder> {
  const all = await foldersOfPolicy(session)
  const named = session.upgrade.folder
  const [folder, ...others] = all.filter(({ after }) => !named || after.path === named)
  if (!all.length) {
    const fix = `Name the folder of SQL scripts and its tool under \`formats.NAME.migrations\`. Or: ${SET_MIGRATE}`
    throw new NoVerdict('No folder that the policy names holds a migration that can be read.', fix)
  }
  if (!folder || others.length) {
    const paths = all.map(({ after }) => after.path)
    throw new NoVerdict(
      named
        ? `${quote(named)} is none of the policy's folders of migrations.`
        : 'The policy has several folders of migrations.',
      `Set \`upgrade.folder\` to ${quoteAll(paths, 'or')}.`,
    )
  }
  const { sql, title } = folder.tool
  if (sql) return { ...folder, sql }
  throw new NoVerdict(
    `The migrations of ${title} are no plain SQL scripts, so only ${title} can run them.`,
    SET_MIGRATE,
  )
}

/** Repeatable scripts come last. Drizzle's journal is an order already. */
function inOrder(migrations: Migration[], { tool, sql }: ScriptFolder): Migration[] {
  const compare = (a: Migration, b: Migration) => compareMigrations(a, b, tool) || compareTexts(a.id, b.id)
  const isListed = sql.transaction === 'all scripts' && migrations.every(({ number }) => number)
  const sorted = isListed ? migrations : migrations.toSorted(compare)
  return [...sorted.filter(({ kind }) => kind !== 'repeatable'), ...sorted.filter(({ kind }) => kind === 'repeatable')]
}

/** The baseline `B5` stands right after the version 5. */
const withNumber = (one: Migration) => (one.kind === 'baseline' ? { ...one, number: one.id.slice(1) } : one)

/** An empty database starts at the last baseline or checkpoint, which stands for all before it. */
export function forFreshInstall(migrations: Migration[], folder: ScriptFolder, checkpoints: Migration[]): Migration[] {
  const ordered = inOrder(migrations.map(withNumber), folder)
  const start = ordered.findLastIndex((one) => one.kind === 'baseline' || checkpoints.includes(one))
  return ordered.slice(Math.max(start, 0))
}

/** What has not run on the previous release's database. `runsAgain` is asked of a repeatable script that is unchanged. */
export function forUpgrade(folder: ScriptFolder, checkpoints: Migration[], runsAgain: (one: Migration) => boolean) {
  const { before, after, kept, sql, takesAnyOrder } = folder
  const released = new Map(kept.map(({ old, now }) => [now, old]))
  const ids = new Set(before.migrations.map(({ id }) => id))
  const numbers = before.migrations.flatMap((one) => withNumber(one).number ?? [])
  const highest = numbers.toSorted(compareFormatVersions).at(-1)
  const isSkipped = ({ number }: Migration) =>
    sql.skipsEarly && !takesAnyOrder && number && highest && compareFormatVersions(number, highest) <= 0
  return inOrder(after.migrations, folder).filter((one) => {
    if (one.kind === 'repeatable') return released.get(one)?.file.sha !== one.file.sha || runsAgain(one)
    const hasRun = released.has(one) || ids.has(one.id)
    return !hasRun && !isSkipped(one) && one.kind !== 'baseline' && !checkpoints.includes(one)
  })
}
