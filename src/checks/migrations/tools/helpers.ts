// What the descriptions of tools share.
import { posix } from 'node:path'
import { isRecord } from '../../../collections.js'
import { messageOf, Unreadable } from '../../../errors.js'
import { quote } from '../../../text.js'
import type { File } from '../../../repository/repository.js'
import type { Entry, Folder, FolderFile, Migration, Unread } from './tool.js'

export const directlyIn = ({ files }: Folder): FolderFile[] => files.filter(({ name }) => !name.includes('/'))

/** The files whose own name matches, with the regex's groups. */
export function named(
  files: FolderFile[],
  pattern: RegExp,
): { file: FolderFile; groups: Partial<Record<string, string>> }[] {
  return files.flatMap((file) => {
    const match = pattern.exec(posix.basename(file.name))
    return match ? [{ file, groups: match.groups ?? {} }] : []
  })
}

/** A migration that its number identifies: `0007` is `7`. */
export function byNumber(file: FolderFile, digits = ''): Migration {
  const number = digits.replace(/\d+/g, (part) => String(BigInt(part))).replace(/\D/g, '.')
  return { id: number, number, file }
}

export const unread = ({ path }: File, reason: string): Unread => ({ file: path, reason })

/** Those of these files that look like migrations, and that the tool passes over. `because` continues "… will never run, since". */
export const neverRun = (files: FolderFile[], looksLikeOne: RegExp, because: string): Unread[] =>
  named(files, looksLikeOne).map(({ file }) => ({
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

/** The object in a file that a tool wrote. Anything else has no keys. */
export function parseJson(text: string): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(text)
    return isRecord(parsed) ? parsed : {}
  } catch (thrown) {
    throw new Unreadable(`is not valid JSON: ${quote(messageOf(thrown))}`)
  }
}

/** For tools that give each migration a folder, with the script in it. */
export function inSubfolders(
  folder: Folder,
  script: string,
  describe: (name: string, file: FolderFile) => Entry,
): Entry[] {
  const scripts = new Map<string, FolderFile>()
  for (const file of folder.files) {
    const [name = '', ...rest] = file.name.split('/')
    const isScript = rest.join('/') === script
    if (rest.length && !name.startsWith('.') && (isScript || !scripts.has(name))) scripts.set(name, file)
  }
  const inFolders = [...scripts].map(([name, file]) =>
    file.name === `${name}/${script}` ? describe(name, file) : unread(file, `is in a folder that has no \`${script}\``),
  )
  return [...inFolders, ...neverRun(directlyIn(folder), /^\d.*\.sql$/, `it is not the \`${script}\` of a folder`)]
}

/** For scripts that hold both ways, each after a mark. The regex's group is `up` or `down`. */
export const withoutDownPart =
  (mark: RegExp) =>
  (text: string): string => {
    const marks = [...text.matchAll(mark)]
    const parts = marks.map(({ index, 1: way = '' }, at) => {
      const part = text.slice(index, marks[at + 1]?.index)
      return way.toLowerCase() === 'up' ? part : part.replace(/.+/g, '')
    })
    return text.slice(0, marks[0]?.index) + parts.join('')
  }
