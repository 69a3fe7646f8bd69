// Finds the folders that a policy names, and reads the history in each.
import { posix } from 'node:path'
import { memo } from '../../../async.js'
import { compileGlob, escapeGlob, isGlob } from '../../../glob.js'
import type { File } from '../../../repository/repository.js'
import type { Reading, Snapshot } from '../../../repository/snapshot.js'
import { globsBelow } from './globs.js'
import type { Folder, FolderFile, Migration, Tool, Unread } from '../tools/tool.js'

export type Listing = Pick<Folder, 'path' | 'files'>

export interface History extends Listing {
  migrations: Migration[]
  problems: Unread[]
  /** The files beside the folder that hold the whole schema. */
  dumps: File[]
}

export const inFolder = (folder: string, file: File): FolderFile => ({
  ...file,
  name: folder === '.' ? file.path : file.path.slice(folder.length + 1),
})

/** The folders that a path lies in, from the innermost to the root, which is `.`. */
function* foldersAbove(path: string): Generator<string> {
  for (let folder = path; folder !== '.';) {
    folder = posix.dirname(folder)
    yield folder
  }
}

/** Which histories a file belongs to, given the named folders that it lies in, from the innermost. */
function historiesOf(file: File, named: string[], { nested, historyInEachFolder }: Tool): string[] {
  if (historyInEachFolder && named.length) return [posix.dirname(file.path)]
  // A tool that looks below its folder would find the file twice.
  return nested ? named.slice(0, 1) : named
}

export async function listFolders(files: Snapshot, patterns: string[], tool: Tool): Promise<Listing[]> {
  const wanted = patterns.filter((pattern) => !pattern.startsWith('!')).map((pattern) => pattern || '.')
  const isWanted = memo((folder: string) =>
    wanted.some((pattern) => pattern === folder || compileGlob(pattern).regex.test(folder)),
  )
  // A folder may be empty because its migrations were squashed.
  const listings = new Map(wanted.filter((pattern) => !isGlob(pattern)).map((path) => [path, [] as FolderFile[]]))
  for (const file of await files.glob(globsBelow(patterns))) {
    const folders = [...foldersAbove(file.path)].filter(isWanted)
    for (const folder of historiesOf(file, folders, tool)) {
      if (!listings.has(folder)) listings.set(folder, [])
      listings.get(folder)?.push(inFolder(folder, file))
    }
  }
  return [...listings].map(([path, inside]) => ({ path, files: inside }))
}

type Readings = Map<string, Promise<Reading<unknown>>>
/** By repository and reader. Releases share nearly all their migrations. */
const readingsOf = memo<object, (reader: unknown) => Readings>(() => memo((): Readings => new Map()))

function readOnce(files: Snapshot): Folder['read'] {
  return <Value>(file: File, reader: (text: string) => Value) => {
    const known = readingsOf(files.repository)(reader)
    const key = `${file.sha} ${file.path}`
    const reading = known.get(key) ?? files.read(file, reader)
    known.set(key, reading)
    return reading as Promise<Reading<Value>>
  }
}

async function dumpsBeside(
  files: Snapshot,
  { path, files: inside }: Listing,
  { squash, nested }: Tool,
): Promise<File[]> {
  // Otherwise a mistyped folder would pass for one that was squashed.
  if (!squash?.dumps || (!inside.length && posix.basename(path) !== squash.dumps.folder)) return []
  // For a tool that looks below its folder, the policy may name `db` in place of `db/migrate`.
  const places = nested ? [posix.dirname(path), path] : [posix.dirname(path)]
  return files.glob(squash.dumps.files.flatMap((dump) => places.map((place) => posix.join(escapeGlob(place), dump))))
}

export async function readHistory(
  files: Snapshot,
  listing: Listing,
  tool: Tool,
  isUnchanged: Folder['isUnchanged'] = () => false,
): Promise<History> {
  const [entries, dumps] = await Promise.all([
    tool.read({ ...listing, read: readOnce(files), isUnchanged }),
    dumpsBeside(files, listing, tool),
  ])
  const migrations = entries.filter((entry) => 'id' in entry)
  return { ...listing, migrations, problems: entries.filter((entry) => 'reason' in entry), dumps }
}

/** The history of each folder that matches. A folder in which the tool finds nothing has no migrations. */
export async function readHistories(files: Snapshot, patterns: string[], tool: Tool): Promise<History[]> {
  const listings = await listFolders(files, patterns, tool)
  return Promise.all(listings.map((listing) => readHistory(files, listing, tool)))
}
