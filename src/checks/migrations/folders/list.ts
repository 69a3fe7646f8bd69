// Finds the folders that a policy names, and reads the history in each.
import { posix } from 'node:path'
import { memo } from '../../../async.js'
import { compileGlob, escapeGlob, globsBelow, isGlob } from '../../../glob.js'
import type { File } from '../../../repository/repository.js'
import type { Reading, Snapshot } from '../../../repository/snapshot.js'
import { foldersAbove } from '../tools/helpers.js'
import type { Folder, FolderFile, Migration, Tool, Unread } from '../tools/tool.js'

export type Listing = Pick<Folder, 'path' | 'files'>

export interface History extends Listing {
  migrations: Migration[]
  problems: Unread[]
  /** It is empty, beside a dump of the schema. */
  isSquashed?: boolean
}

export const inFolder = (folder: string, file: File): FolderFile => ({
  ...file,
  name: folder === '.' ? file.path : file.path.slice(folder.length + 1),
})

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
  return <Value>(file: File, reader: (text: string) => Value | Promise<Value>) => {
    const known = readingsOf(files.repository)(reader)
    const key = `${file.sha} ${file.path}`
    const reading = known.get(key) ?? files.read(file, reader)
    known.set(key, reading)
    return reading as Promise<Reading<Value>>
  }
}

/** The files that hold the whole schema of the database that a folder's migrations are for. */
export const dumpsOf = async (files: Snapshot, folder: string, { squash }: Tool): Promise<File[]> =>
  squash?.dumps ? files.glob(squash.dumps.of(escapeGlob(folder))) : []

export async function readHistory(
  files: Snapshot,
  listing: Listing,
  tool: Tool,
  isUnchanged: Folder['isUnchanged'] = () => false,
): Promise<History> {
  const entries = await tool.read({
    ...listing,
    read: readOnce(files),
    fileAt: (path) => files.file(path),
    isUnchanged,
  })
  const migrations = entries.filter((entry) => 'id' in entry)
  // Otherwise a mistyped folder would pass for one that was squashed.
  const mayBeSquashed = !migrations.length && (listing.files.length > 0 || tool.squash?.dumps?.usual.test(listing.path))
  const isSquashed = mayBeSquashed && (await dumpsOf(files, listing.path, tool)).length > 0
  return { ...listing, migrations, problems: entries.filter((entry) => 'reason' in entry), isSquashed }
}

/** The history of each folder that matches. A folder in which the tool finds nothing has no migrations. */
export async function readHistories(files: Snapshot, patterns: string[], tool: Tool): Promise<History[]> {
  const listings = await listFolders(files, patterns, tool)
  return Promise.all(listings.map((listing) => readHistory(files, listing, tool)))
}
