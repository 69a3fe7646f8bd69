// What the descriptions of tools share.
import { posix } from 'node:path'
import { groupBy } from '../../../collections.js'
import type { File } from '../../../repository/repository.js'
import type { Entry, Folder, FolderFile, Migration, Unread } from './tool.js'

export const directlyIn = ({ files }: Folder): FolderFile[] => files.filter(({ name }) => !name.includes('/'))

export const filesNamed = (files: FolderFile[], pattern: RegExp): FolderFile[] =>
  files.filter(({ name }) => pattern.test(posix.basename(name)))

/** A file, with what its name says. */
export interface Named {
  file: FolderFile
  id: string
  label?: string
}

/** The files whose own name matches. The regex has the group `id`, and may have `label`. */
export const named = (files: FolderFile[], pattern: RegExp): Named[] =>
  files.flatMap((file) => {
    const groups = pattern.exec(posix.basename(file.name))?.groups
    return groups ? [{ file, ...groups } as Named] : []
  })

/** A migration that its number identifies: `0007` is `7`. */
export function byNumber({ file, id, label }: Named): Migration {
  const number = id.replace(/\d+/g, (part) => String(BigInt(part))).replace(/\D/g, '.')
  return { id: number, number, file, label }
}

/** For tools that go by what a file says. One that `reader` cannot read is reported. */
export async function readEach<Value>(
  folder: Folder,
  files: FolderFile[],
  reader: (text: string) => Value,
  describe: (value: Value, file: FolderFile) => Entry | Entry[],
): Promise<Entry[]> {
  const entriesOf = async (file: FolderFile) => {
    const { value, problem } = await folder.read(file, reader)
    return problem ?? describe(value, file)
  }
  return (await Promise.all(files.map(entriesOf))).flat()
}

export const unread = ({ path }: File, reason: string): Unread => ({ file: path, reason })

/** Those of these files that look like migrations, and that the tool passes over. `because` continues "… will never run, since". */
export const neverRun = (files: FolderFile[], looksLikeOne: RegExp, because: string): Unread[] =>
  filesNamed(files, looksLikeOne).map((file) => ({
    ...unread(file, `will never run, since ${because}`),
    neverRuns: true,
  }))

/** The folders that a path lies in, from the innermost to the root, which is `.`. */
export function* foldersAbove(path: string): Generator<string> {
  for (let folder = path; folder !== '.';) {
    folder = posix.dirname(folder)
    yield folder
  }
}

/** For tools that give each migration a folder, with the script in it. */
export function inSubfolders(folder: Folder, script: string, idOf = (name: string) => name): Entry[] {
  const below = folder.files.filter(({ name }) => /^[^./][^/]*\//.test(name))
  const inFolders = [...groupBy(below, ({ name }) => name.replace(/\/.*/, ''))].map(([name, files]) => {
    const file = files.find((one) => one.name === `${name}/${script}`)
    return file ? { id: idOf(name), file } : unread(files[0], `is in a folder that has no \`${script}\``)
  })
  return [...inFolders, ...neverRun(directlyIn(folder), /^\d.*\.sql$/, `it is not the \`${script}\` of a folder`)]
}

/** For scripts that hold both ways, each after a mark. The regex matches from a mark to the `up` or `down` in it. */
export const withoutDownPart = (mark: RegExp) => (text: string) =>
  text
    .split(new RegExp(`(?=${mark.source})`, mark.flags))
    .map((part) => (/down$/i.test(mark.exec(part)?.[0] ?? '') ? part.replace(/.+/g, '') : part))
    .join('')
