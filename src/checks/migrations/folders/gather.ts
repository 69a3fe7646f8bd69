// Reads the folders of one format at both releases, and of their files only those that a verdict depends on.
import { isUtf8 } from 'node:buffer'
import { unique } from '../../../collections.js'
import type { File } from '../../../repository/repository.js'
import type { Snapshot } from '../../../repository/snapshot.js'
import { inBytes, type Script } from '../code/difference.js'
import { TOOLS } from '../tools/index.js'
import type { ToolName } from '../tools/names.js'
import type { Migration, Tool } from '../tools/tool.js'
import { inFolder, listFolders, readHistory, type History, type Listing } from './list.js'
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
  /** The new migrations that stand for all before them. */
  checkpoints: Migration[]
  /** The texts of the schema's dumps. They are read only if a migration is gone. */
  dumps: string[]
}

export interface FoldersFacts {
  tool: Tool
  folders: FolderFacts[]
}

const emptyAt = (path: string): History => ({ path, files: [], migrations: [], problems: [], dumps: [] })

/** Old SQL is not always UTF-8, and a change in it must still show. */
async function readScript({ repository }: Snapshot, file: File): Promise<Script> {
  const bytes = Buffer.from(await repository.blob(file))
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe
  const otherwise = isUtf8(bytes) ? 'utf8' : 'latin1'
  const text = bytes.toString(isUtf16 ? 'utf16le' : otherwise)
  return { path: file.path, text: text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n') }
}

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
  const checkpointOf = async (added: Migration) => (isCheckpoint?.((await read(added.file)).text) ? [added] : [])
  const [edits, checkpoints, dumps] = await Promise.all([
    Promise.all(changed.map(editOf)),
    Promise.all(matching.added.map(checkpointOf)),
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

export async function gatherFolders(name: ToolName, head: Side, previous?: Side): Promise<FoldersFacts> {
  const tool = TOOLS[name]
  const [newListings, oldListings] = await Promise.all([
    listFolders(head.files, head.folder, tool),
    previous ? listFolders(previous.files, previous.folder, tool) : [],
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
