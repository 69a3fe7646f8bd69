// Reads the folders of one format at both releases, and of their files only those that a verdict depends on.
import { unique } from '../../../collections.js'
import type { File } from '../../../repository/repository.js'
import type { Snapshot } from '../../../repository/snapshot.js'
import { inBytes } from '../code/difference.js'
import { readScript } from '../code/script.js'
import { loadTool, type ToolName } from '../tools/index.js'
import type { Migration, Tool } from '../tools/tool.js'
import { inFolder, listFolders, readHistories, readHistory, type History, type Listing } from './list.js'
import { globsBelow } from './globs.js'
import { matchMigrations, type Matching, type Pair } from './match.js'
import { findMoves } from './moves.js'

/** A commit, and where its policy says that the folders are. */
export interface Side {
  files: Snapshot
  folder: string[]
}

export interface FolderFacts extends Matching {
  /** Empty where the folder is new. */
  before: History
  after: History
  /** For each kept migration whose content changed, by today's, the line where it did. */
  edits: Map<Migration, number>
  /** The migrations that stand for all before them. Released ones are looked at only if a migration is gone. */
  checkpoints: Migration[]
  /** The texts of the schema's dumps. They are read only if a migration is gone. */
  dumps: string[]
}

export interface FoldersFacts {
  tool: Tool
  folders: FolderFacts[]
}

const emptyAt = (path: string): History => ({ path, files: [], migrations: [], problems: [], dumps: [] })

async function compareFolder(files: Snapshot, tool: Tool, before: History, after: History): Promise<FolderFacts> {
  const read = (file: File) => readScript(files, file)
  const matching = matchMigrations(before.migrations, after.migrations)

  const editOf = async ({ old, now }: Pair): Promise<[Migration, number][]> => {
    const sumsAreStale = now.sums !== undefined && now.sums === old.sums
    const line = (sumsAreStale ? inBytes : tool.difference)(...(await Promise.all([read(old.file), read(now.file)])))
    return line === undefined ? [] : [[now, line]]
  }
  const changed = matching.kept.filter(({ old, now }) => old.file.sha !== now.file.sha && now.kind !== 'repeatable')
  const isCheckpoint = before.migrations.length ? tool.squash?.isCheckpoint : undefined
  const checkpointOf = async (one: Migration) => (isCheckpoint?.((await read(one.file)).text) ? [one] : [])
  const [edits, checkpoints, dumps] = await Promise.all([
    Promise.all(changed.map(editOf)),
    Promise.all((matching.gone.length ? after.migrations : matching.added).map(checkpointOf)),
    Promise.all(matching.gone.length ? after.dumps.map(read) : []),
  ])
  return {
    ...matching,
    before,
    after,
    edits: new Map(edits.flat()),
    checkpoints: checkpoints.flat(),
    dumps: dumps.map(({ text }) => text),
  }
}

function inBoth(before: Listing[], after: Listing[]): (file: File) => boolean {
  const keyOf = ({ path, sha }: File) => `${sha} ${path}`
  const keysOf = (listings: Listing[]) => new Set(listings.flatMap(({ files }) => files.map(keyOf)))
  const [old, now] = [keysOf(before), keysOf(after)]
  return (file) => old.has(keyOf(file)) && now.has(keyOf(file))
}

/** The released histories, each by the path that its folder has today. */
async function followMoves(old: History[], today: History[], previous: Snapshot, head: Snapshot, tool: Tool) {
  const released = new Map(old.map((history) => [history.path, history]))
  const filled = today.filter(({ migrations }) => migrations.length)
  const arrived = filled.filter(({ path }) => !released.get(path)?.migrations.length)
  if (!arrived.length) return released

  const [oldFiles, newFiles] = await Promise.all([previous.glob(['**']), head.glob(['**'])])
  const stayed = filled.map(({ path }) => path)
  const moves = [...findMoves(arrived, stayed, oldFiles, newFiles)]
  const readMoved = async ([to, from]: [string, string]) => {
    const inside = oldFiles.filter(({ path }) => from === '.' || path.startsWith(`${from}/`))
    const listing = { path: from, files: inside.map((file) => inFolder(from, file)) }
    return [to, released.get(from) ?? (await readHistory(previous, listing, tool))] as const
  }
  const moved = await Promise.all(moves.map(readMoved))
  for (const [, from] of moves) released.delete(from)
  return new Map([...released, ...moved])
}

/** What today's policy names, and what its own named and has since moved or gone. What it only leaves out is not gone. */
async function listReleased(previous: Side, head: Side, tool: Tool): Promise<Listing[]> {
  const [named, formerlyNamed, stillThere] = await Promise.all([
    listFolders(previous.files, head.folder, tool),
    listFolders(previous.files, previous.folder, tool),
    head.files.glob(globsBelow(previous.folder)),
  ])
  const known = new Set(named.filter(({ files }) => files.length).map(({ path }) => path))
  const paths = new Set(stillThere.map(({ path }) => path))
  const others = formerlyNamed
    .filter(({ path }) => !known.has(path))
    .map(({ path, files }) => ({ path, files: files.filter((file) => !paths.has(file.path)) }))
  return [...named, ...others]
}

export async function compareFolders(name: ToolName, head: Side, previous?: Side): Promise<FoldersFacts> {
  const tool = await loadTool(name)
  const [newListings, oldListings] = await Promise.all([
    listFolders(head.files, head.folder, tool),
    previous ? listReleased(previous, head, tool) : [],
  ])
  const isUnchanged = inBoth(oldListings, newListings)
  const readAll = (side: Side | undefined, listings: Listing[]) =>
    Promise.all(side ? listings.map((listing) => readHistory(side.files, listing, tool, isUnchanged)) : [])
  const [today, old] = await Promise.all([readAll(head, newListings), readAll(previous, oldListings)])
  const released = previous && (await followMoves(old, today, previous.files, head.files, tool))

  const current = new Map(today.map((history) => [history.path, history]))
  const compareAt = (path: string) =>
    compareFolder(head.files, tool, released?.get(path) ?? emptyAt(path), current.get(path) ?? emptyAt(path))
  return { tool, folders: await Promise.all(unique([...current.keys(), ...(released?.keys() ?? [])]).map(compareAt)) }
}

/** Whether the old globs name a migration that still exists, and that the new ones leave out. */
export async function leavesOutAMigration(
  name: ToolName,
  files: Snapshot,
  was: string[],
  is: string[],
): Promise<boolean> {
  const pathsUnder = async (folder: string[]) =>
    (await readHistories(files, folder, await loadTool(name))).flatMap(({ migrations }) =>
      migrations.map(({ file }) => file.path),
    )
  const [named, kept] = await Promise.all([pathsUnder(was), pathsUnder(is)])
  const keptPaths = new Set(kept)
  return named.some((path) => !keptPaths.has(path))
}
