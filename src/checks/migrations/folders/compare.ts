// Compares one folder's two histories. Of their files it reads only those that a verdict depends on.
import { posix } from 'node:path'
import { memo } from '../../../async.js'
import type { File } from '../../../repository/repository.js'
import type { Snapshot } from '../../../repository/snapshot.js'
import { inCode } from '../edits/code.js'
import { readScript } from '../edits/script.js'
import { sqlStatements, withoutIfExists } from '../edits/sql.js'
import { inBytes, type Edit } from '../edits/text.js'
import type { Migration, Tool } from '../tools/tool.js'
import { dumpsOf, type History } from './list.js'
import { matchMigrations, type Matching, type Pair } from './match.js'

export interface FolderFacts extends Matching {
  /** Empty where the folder is new. */
  before: History
  after: History
  /** For each kept migration whose content changed, by today's. */
  edits: Map<Migration, Edit>
  /** The migrations that stand for all before them. Released ones are looked at only if a migration is gone. */
  checkpoints: Migration[]
  /** For each migration that is gone, the texts of its database's dumps. */
  dumps: Map<Migration, string[]>
  /** The paths of scripts that never run, and whose every step a new migration takes. */
  leftovers: string[]
}

async function editOf(files: Snapshot, tool: Tool, { old, now }: Pair): Promise<Edit | undefined> {
  const isSame = old.file.sha === now.file.sha
  const isRenamed = posix.basename(old.file.name) !== posix.basename(now.file.name)
  if (now.kind === 'repeatable' || (isSame && !(isRenamed && tool.refuses))) return undefined
  const [before, after] = await Promise.all([readScript(files, old.file), readScript(files, now.file)])
  const refusal = tool.refuses?.(after)
  if (refusal && !tool.refuses?.(before)) return { effect: `Now ${refusal}, so ${tool.title} will refuse it` }
  if (isSame) return undefined
  if (now.sums !== undefined && now.sums === old.sums) return inBytes(before, after)
  const { difference = tool.hasChecksum ? inBytes : inCode } = tool
  return difference(before, after, tool)
}

async function editsOf(files: Snapshot, tool: Tool, kept: Pair[]): Promise<FolderFacts['edits']> {
  const edits = new Map<Migration, Edit>()
  const note = (now: Migration, edit?: Edit) => edit && edits.set(now, edit)
  // A file may have very many parts, and a promise for each would take much room.
  for (const { old, now } of kept) if (old.part && now.part) note(now, now.part.editSince(old.part))
  const wholeFiles = kept.filter(({ now }) => !now.part)
  await Promise.all(wholeFiles.map(async (pair) => note(pair.now, await editOf(files, tool, pair))))
  return edits
}

/** A migration that is generated anew often leaves its first file behind. */
async function findLeftovers(files: Snapshot, before: History, after: History, added: Migration[]): Promise<string[]> {
  const known = new Set(before.problems.map(({ file }) => file))
  const skipped = new Set(
    after.problems.filter(({ file, neverRuns }) => neverRuns && !known.has(file)).map(({ file }) => file),
  )
  const scripts = after.files.filter(({ path }) => skipped.has(path) && path.endsWith('.sql'))
  if (!scripts.length) return []
  const statementsOf = async (file: File) =>
    [...sqlStatements((await readScript(files, file)).text)].map(({ text }) => withoutIfExists(text))
  const running = added.map(({ file }) => file).filter(({ path }) => !skipped.has(path))
  const taken = new Set((await Promise.all(running.map(statementsOf))).flat())
  const all = await Promise.all(scripts.map(async (file) => ({ file, statements: await statementsOf(file) })))
  return all
    .filter(({ statements }) => statements.length && statements.every((one) => taken.has(one)))
    .map(({ file }) => file.path)
}

export async function compareHistories(
  files: Snapshot,
  tool: Tool,
  before: History,
  after: History,
): Promise<FolderFacts> {
  const matching = matchMigrations(before.migrations, after.migrations)
  const { kept, gone, added } = matching
  const textOf = async (file: File) => (await readScript(files, file)).text
  const isCheckpoint = before.migrations.length ? tool.squash?.isCheckpoint : undefined
  const checkpointOf = async (one: Migration) => (isCheckpoint?.(await textOf(one.file)) ? [one] : [])
  const dumpsIn = memo(async (folder: string) => Promise.all((await dumpsOf(files, folder, tool)).map(textOf)))
  const folderToday = ({ file }: Migration) => posix.dirname(posix.join(after.path, file.name))

  const [edits, checkpoints, dumps, leftovers] = await Promise.all([
    editsOf(files, tool, kept),
    Promise.all((gone.length ? after.migrations : added).map(checkpointOf)),
    Promise.all(gone.map(async (old) => [old, await dumpsIn(folderToday(old))] as const)),
    findLeftovers(files, before, after, added),
  ])
  return { ...matching, before, after, edits, checkpoints: checkpoints.flat(), dumps: new Map(dumps), leftovers }
}
