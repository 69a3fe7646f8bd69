// What the gate must know of a migration tool. The rules are the same for all of them.
import type { File } from '../../../repository/repository.js'
import type { Problem, Reading } from '../../../repository/snapshot.js'
import type { Rewrite } from '../edits/languages.js'
import type { Script } from '../edits/script.js'
import type { Statement } from '../edits/statements.js'
import type { Edit } from '../edits/text.js'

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
  read: <Value>(file: File, reader: (text: string) => Value | Promise<Value>) => Promise<Reading<Value>>
  /** Any file of the commit, by its path. */
  fileAt: (path: string) => Promise<File | undefined>
  /** Whether both releases have this very file. */
  isUnchanged: (file: File) => boolean
}

/** A migration that shares its file with others. */
export interface Part {
  /** What the file calls it. */
  name: string
  /** The databases that it is for. Two with one identity are no conflict if this differs. */
  variant: string
  checksum: string
  editSince(old: this): Edit | undefined
}

export interface Migration {
  /** What the tool writes into the database to say that it ran. */
  id: string
  /** Where the tool's own name for it is longer: `shop.0001_initial`. */
  fullName?: string
  file: FolderFile
  part?: Part
  /** Its place among the others. Set where it has a number, as dotted numbers. */
  number?: string
  /** The words in its name, its app or its recorded path, where the tool cares about them. */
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
  /** Other identities that it may have, or have had, without being another. */
  aliases?: readonly string[]
  /** It was numbered too low. To mend that is free below this number, past which it would run again. */
  mayRiseTo?: string
  /** The blob of a file of checksums, which must change whenever the migration does. */
  sums?: string
}

/** A file that the tool would stumble over. */
export interface Unread extends Problem {
  /** The migration that it should have been. If that was released, it is reported as gone. */
  lost?: string
  /** The tool passes it over in silence. That is reported once, whatever the file holds. */
  neverRuns?: true
}

export type Entry = Migration | Unread

/** How a tool runs scripts of SQL. */
export interface SqlScripts {
  /** What one transaction holds. */
  transaction: 'one script' | 'all scripts' | 'none'
  /** What runs on the way up, where that is not the whole text. Every line keeps its number. */
  upPart?: (text: string) => string
  /** The comments that it obeys, in small letters. */
  directive?: RegExp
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

/** A tool's migrations in code. The patterns see a statement's tokens, with a space between: `op . drop_table ( "a" )`. */
export interface Code {
  /** Global regexes for the calls of its schema API. One that matches just the name of the script's own function is none. */
  api?: RegExp[]
  /** For steps that only their place shows. */
  isStep?: (statement: Statement) => boolean
  /** The names of functions that do not run on the way up unless it calls them, besides `down`. */
  down?: RegExp
  /** What may change freely. */
  free?: Rewrite[]
  /** What may change around the schema steps without changing them. */
  frames?: Rewrite[]
}

/** Each of the texts is a sentence without its full stop, which says what happens to an existing database. */
export interface Tool {
  title: string
  /** How `init` knows its folders: by the name of a file, the text of the scripts, and a crate that the project uses. */
  sign?: { name: RegExp; text?: RegExp; crate?: string }
  /** Where no name shows its files, `init` searches the project for their text. */
  search?: { pattern: string; extensions: string[] }
  /** A regex for the setting in an app that lets migrations come in any order. `init` searches for it. */
  anyOrderSetting?: string
  read(folder: Folder): Entry[] | Promise<Entry[]>
  /** It also looks in the folders below. */
  nested?: boolean
  /** Each folder below is a history of its own. */
  historyInEachFolder?: boolean
  /** Compares two versions of a file whose bytes differ. By default every byte counts for a checksum, and else the code. */
  difference?: (before: Script, after: Script, tool: Tool) => Edit | undefined
  /** A database records a checksum, so a pre-release freezes a migration too. */
  hasChecksum?: true
  /** Why it would refuse this file, if it would. */
  refuses?: (script: Script) => string | undefined
  /** Without it, any change in code that is not free is an edit. */
  code?: Code
  /** A new migration must sort after every released one: by its number, or by its identity as text. */
  ordered?: 'by number' | 'as text'
  /** `fixed`: a released migration must keep its label. `unique`: no two may share one. */
  labels?: 'fixed' | 'unique'
  /** Absent where its migrations are code, or no plain SQL. */
  sql?: SqlScripts
  squash?: {
    /** The oldest migrations may go once one of a folder's own dumps holds the schema. A `usual` folder may be empty then. */
    dumps?: { of: (folder: string) => string[]; usual: RegExp }
    /** Whether a new file stands for all before it. */
    isCheckpoint?: (text: string) => boolean
    /** The oldest migrations may go if a released one becomes the first. */
    newRoot?: boolean
  }
  /** Where a text is left out, the tool says nothing and goes on. */
  says: {
    edited?: string
    removed?: string
    /** Where no later one is left. */
    removedLast?: string
    renamed?: string
    early?: string
    duplicate?: string
    heads?: string
  }
  /** What `init` offers for the upgrade test. `verify` checks that the models and the migrations agree. */
  commands?: { migrate: string; verify?: string }
  /** Commands, or what else mends it in the tool's way. Each continues "… with". */
  mend: { create?: string; merge?: string; squash?: string }
}
