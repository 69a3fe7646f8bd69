// What the gate must know of a migration tool. The rules are the same for all of them.
import { posix } from 'node:path'
import type { File } from '../../../repository/repository.js'
import type { Problem, Reading } from '../../../repository/snapshot.js'
import type { Difference } from '../code/difference.js'

export interface FolderFile extends File {
  /** The path below the folder. */
  name: string
}

/** A folder of migrations at one commit. */
export interface Folder {
  path: string
  /** Every file below it. */
  files: FolderFile[]
  /** A reader may throw `Unreadable`. Each blob goes through each reader once, so pass the same function every time. */
  read: <Value>(file: File, reader: (text: string) => Value) => Promise<Reading<Value>>
  /** Whether both releases have this very file. */
  isUnchanged: (file: File) => boolean
}

export interface Migration {
  /** What the tool writes into the database to say that it ran. */
  id: string
  /** Where the tool's own name for it is longer: `shop.0001_initial`. */
  fullName?: string
  file: FolderFile
  /** Its place among the others. Set where it has a number, as dotted numbers. */
  number?: string
  /** The words in its name, or its app, where the tool cares about them. */
  label?: string
  /** `repeatable` runs again when it changes. `baseline` runs only on an empty database. `unordered` may come late. */
  kind?: 'repeatable' | 'baseline' | 'unordered'
  /** In a graph: the migrations of this folder that it follows, and the line that names them. */
  parents?: string[]
  line?: number
  /** The migrations of other folders that it follows. */
  outsideParents?: string[]
  /** The migrations that it is a squash of. */
  replaces?: string[]
  /** Its identity once the tool has converted the folder to a newer layout. */
  laterId?: string
  /** It was numbered too low. To mend that is free below this number, past which it would run again. */
  mayRiseTo?: string
  /** The blob of a file of checksums, which must change whenever the migration does. */
  sums?: string
}

/** A file that the tool would stumble over. */
export interface Unread extends Problem {
  /** The migration that it should have been. If that was released, it is reported as gone. */
  lost?: string
}

export type Entry = Migration | Unread

/** How a tool runs scripts of SQL. */
export interface SqlScripts {
  /** What one transaction holds. */
  transaction: 'one script' | 'all scripts' | 'none'
  /** What runs on the way up, where that is not the whole text. Every line keeps its number. */
  upPart?: (text: string) => string
  /** A script that matches runs outside a transaction. */
  noTransaction?: RegExp
  /** A file beside the script can say so too. Both names are paths below the folder. */
  settings?: { name: (script: string) => string; noTransaction: RegExp }
  /** The table in which it records what ran. Some scripts alter it. */
  history?: { table: string; columns: string }
  /** On an existing database, it silently skips a script whose number is not above the highest that ran. */
  skipsEarly?: true
  /** It turns SQLite's foreign keys on. */
  foreignKeys?: true
  /** What it replaces before it runs a script. The first group is the name. */
  placeholder?: RegExp
}

/** Each of the texts is a sentence without its full stop, which says what happens to an existing database. */
export interface Tool {
  title: string
  /** How `init` knows its folders: by the name of a file, the text of the scripts, and a crate that the project uses. */
  sign?: { name: RegExp; text?: RegExp; crate?: string }
  /** A regex for the setting in an app that lets migrations come in any order. `init` searches for it. */
  anyOrderSetting?: string
  read(folder: Folder): Entry[] | Promise<Entry[]>
  /** It also looks in the folders below. */
  nested?: boolean
  /** Each folder below is a history of its own. */
  historyInEachFolder?: boolean
  difference: Difference
  /** A new migration must sort after every released one: by its number, or by its identity as text. */
  ordered?: 'by number' | 'as text'
  /** `fixed`: a released migration must keep its label. `unique`: no two may share one. */
  labels?: 'fixed' | 'unique'
  /** Absent where its migrations are code, or no plain SQL. */
  sql?: SqlScripts
  squash?: {
    /** The oldest migrations may go once one of these, beside the folder, holds the schema. */
    dumps?: { folder: string; files: string[] }
    /** Whether a new file stands for all before it. */
    isCheckpoint?: (text: string) => boolean
    /** The oldest migrations may go if a released one becomes the first. */
    newRoot?: boolean
  }
  /** Where a text is left out, the tool says nothing and goes on. */
  says: { edited?: string; removed?: string; renamed?: string; early?: string; duplicate?: string; heads?: string }
  /** Commands, or what else mends it in the tool's way. Each continues "… with". */
  mend: { create?: string; merge?: string; squash?: string }
}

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
  return [...scripts].map(([name, file]) =>
    file.name === `${name}/${script}` ? describe(name, file) : unread(file, `is in a folder that has no \`${script}\``),
  )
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
