// Reads the folders of one format at both releases, and of their files only those that a verdict depends on.
import { unique } from '../../../collections.js'
import { globsBelow } from '../../../glob.js'
import type { File } from '../../../repository/repository.js'
import { diffFiles, type Snapshot } from '../../../repository/snapshot.js'
import { loadTool, type ToolName } from '../tools/index.js'
import type { Tool } from '../tools/tool.js'
import { inFolder, listFolders, readHistories, readHistory, type History, type Listing } from './list.js'
import { compareHistories, type FolderFacts } from './compare.js'
import { findMoves } from './moves.js'

/** A commit, and where its policy says that the folders are. */
export interface Side {
  files: Snapshot
  folder: string[]
}

export interface FoldersFacts {
  tool: Tool
  folders: FolderFacts[]
  /** Against each pre-release, where that freezes a migration too. */
  preReleases: { tag: string; folders: FolderFacts[] }[]
}

const emptyAt = (path: string): History => ({ path, files: [], migrations: [], problems: [] })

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

async function compareSides(tool: Tool, head: Side, previous?: Side): Promise<FolderFacts[]> {
  const [newListings, oldListings] = await Promise.all([
    listFolders(head.files, head.folder, tool),
    previous ? listReleased(previous, head, tool) : [],
  ])
  const filesIn = (listings: Listing[]) => listings.flatMap(({ files }) => files)
  const unchanged = new Set(diffFiles(filesIn(oldListings), filesIn(newListings)).same.map(({ path }) => path))
  const isUnchanged = ({ path }: File) => unchanged.has(path)
  const readAll = (side: Side | undefined, listings: Listing[]) =>
    Promise.all(side ? listings.map((listing) => readHistory(side.files, listing, tool, isUnchanged)) : [])
  const [today, old] = await Promise.all([readAll(head, newListings), readAll(previous, oldListings)])
  const released = previous && (await followMoves(old, today, previous.files, head.files, tool))

  const current = new Map(today.map((history) => [history.path, history]))
  const compareAt = (path: string) =>
    compareHistories(head.files, tool, released?.get(path) ?? emptyAt(path), current.get(path) ?? emptyAt(path))
  return Promise.all(unique([...current.keys(), ...(released?.keys() ?? [])]).map(compareAt))
}

export async function compareFolders(
  name: ToolName,
  head: Side,
  previous: Side | undefined,
  listPreReleases = () => Promise.resolve<[tag: string, side: Side][]>([]),
): Promise<FoldersFacts> {
  const tool = await loadTool(name)
  const withPreRelease = async ([tag, side]: [string, Side]) => ({ tag, folders: await compareSides(tool, head, side) })
  const [folders, preReleases] = await Promise.all([
    compareSides(tool, head, previous),
    tool.hasChecksum ? listPreReleases().then((sides) => Promise.all(sides.map(withPreRelease))) : [],
  ])
  return { tool, folders, preReleases }
}

/** Whether the old globs name a migration that still exists, and that the new ones leave out. */
export async function leavesOutAMigration(
  name: ToolName,
  files: Snapshot,
  was: string[],
  is: string[],
): Promise<boolean> {
  const tool = await loadTool(name)
  const pathsUnder = async (folder: string[]) =>
    (await readHistories(files, folder, tool)).flatMap(({ migrations }) => migrations.map(({ file }) => file.path))
  const [named, kept] = await Promise.all([pathsUnder(was), pathsUnder(is)])
  const keptPaths = new Set(kept)
  return named.some((path) => !keptPaths.has(path))
}
