// Finds the unchanged files in which a change elsewhere may give a field another type or default.
import { posix } from 'node:path'
import { groupBy } from '../../collections.js'
import type { File } from '../../repository/repository.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { parseAll, type Parsed } from './files.js'
import { namesReached, reachOf, type ExportChange } from './reader/reach.js'

/** Up to this many unchanged files are all searched. Of more, only the folders of the packages that changed. */
const SEARCHED_WHOLE = 300

/** The folder that holds all the files which a change can reach, if folders are named after packages. */
function folderOf({ file, staysInPackage }: ExportChange): string {
  const folder = `${posix.dirname(file.path)}/`
  return staysInPackage && `/${folder}`.endsWith(`/${file.package.replaceAll('.', '/')}/`) ? folder : ''
}

function worthSearching(files: File[], changes: ExportChange[]): File[] {
  if (files.length <= SEARCHED_WHOLE) return files
  const folders = [...new Set(changes.map(folderOf))]
  return files.filter(({ path }) => folders.some((folder) => path.startsWith(folder)))
}

interface Text {
  file: File
  text: string
}

/** `import public "a/b.proto"`. The groups are `public` and `b.proto`. */
const IMPORT = /\bimport\s*(?:(public)|weak)?\s*["'](?:[^"'\n]*\/)?([^"'\n/]*)["']/g

/** The files that seem to import one of these, directly or through `import public`. Only a name's last part is compared. */
function importersOf(paths: string[], texts: Text[]): Set<File> {
  const imports = texts.flatMap(({ file, text }) =>
    Array.from(text.matchAll(IMPORT), ([, isPublic, name]) => ({ file, isPublic, name })),
  )
  const byName = groupBy(imports, ({ name }) => name)
  const importers = new Set<File>()
  // A set visits what is added during the loop.
  const names = new Set(paths.map((path) => posix.basename(path)))
  for (const name of names) {
    for (const { file, isPublic } of byName.get(name) ?? []) {
      importers.add(file)
      if (isPublic) names.add(posix.basename(file.path))
    }
  }
  return importers
}

/** Files are searched as text, and only those that may be reached are parsed. `passOn` are changed files with `import public`. */
export async function reachedFiles(
  snapshot: Snapshot,
  unchanged: File[],
  changes: ExportChange[],
  passOn: string[],
): Promise<Parsed> {
  if (!changes.length) return { parsed: [], problems: [] }
  const read = async (file: File) => ({ file, text: (await snapshot.read(file, (text) => text)).value ?? '' })
  const texts = await Promise.all(worthSearching(unchanged, changes).map(read))
  const importers = importersOf([...changes.map(({ file }) => file.path), ...passOn], texts)
  const names = namesReached(changes)
  const mention = new RegExp(names ? `\\b(?:${[...names].join('|')})\\b` : '')
  const suspects = texts.filter(({ file, text }) => importers.has(file) && mention.test(text)).map(({ file }) => file)
  const { parsed, problems } = await parseAll(snapshot, suspects)
  return { parsed: parsed.filter(reachOf(changes)), problems }
}
