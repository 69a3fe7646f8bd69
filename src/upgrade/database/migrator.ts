// What brings a database to a release: the scripts of a folder, or the `migrate` command.
import type { Finding } from '../../report/report.js'
import type { Connection, Database, SqlError } from './engine.js'
import type { Statement } from './scripts/statements.js'

/** A migration failed. Only of a script is the statement known, and only of a command the output. */
export interface Refusal extends SqlError {
  statement?: Statement
  output?: string[]
}

export interface Outcome {
  refusals: Refusal[]
  /** Each `DROP TABLE` that obeyed foreign keys. Unknown for a command. */
  cascadingDrops?: Statement[]
}

export interface Way {
  foreignKeys?: boolean
  /** Passes over a statement that fails, so that it hides no other. A command cannot. */
  carriesOn?: boolean
  beforeCommit?: BeforeCommit
}

/** Work in the very session of an install, just before its last commit. Only scripts make room for it. */
export type BeforeCommit = (connection: Connection) => Promise<void>

/** Only a fresh install by scripts can go elsewhere than into the live database. */
export interface Migrator {
  /** Absent where the previous release had no migrations. */
  installOld?: (beforeCommit?: BeforeCommit) => Promise<Refusal | undefined>
  installNew: (database: Database) => Promise<Refusal | undefined>
  upgrade: (way: Way) => Promise<Outcome>
  /** Whether SQLite's foreign keys are on, if the policy or the tool says so. */
  foreignKeys?: boolean
  /** What is known only of a folder. */
  scripts?: {
    /** The tool's own table. */
    history?: string
    /** What an upgrade runs. */
    pending: Statement[]
    /** What a fresh install runs, and neither the previous release nor the upgrade did. */
    onlyFresh: Statement[]
    /** A fresh install runs just what the previous release's did, and then what an upgrade runs. */
    isLikeFresh: boolean
    /** A file of code in the folder that is numbered as migrations are. The tool ignores it, but the app may not. */
    code?: string
    warnings: Finding[]
  }
}
