// What the test needs of a database engine. Each engine is a folder that implements this, and holds no rule.
import type { Language } from '../../source/languages/index.js'
import type { Variables } from '../session.js'
import type { Catalogue, Column, Table } from './catalogue.js'
import type { Statement } from './scripts/statements.js'

/** Why the engine refused a statement. */
export interface SqlError {
  /** In the engine's own words. */
  words: string
  /** A row broke a `constraint`, or a `value` did not fit. Or the `server` lacks something, or is out of reach. */
  cause: 'constraint' | 'value' | 'server' | 'statement'
  /** The name of the constraint. */
  constraint?: string
  /** The required column that got no value, where the engine tells it apart from its words. */
  nullIn?: { table?: string; column?: string }
}

/** How the engine words some failures. A `migrate` command passes on nothing else. */
export interface Wording {
  /** Tells a line with its words from the tool's other lines. That includes what it says to a change of a view. */
  own: RegExp
  /** A required column got no value. The groups are `column` and `table`. */
  nullIn: RegExp
  /** A role, a right or an extension is missing, or the server is out of reach. */
  lacks: RegExp
  /** The cure for that. */
  toProvide: string
  /** It adds no such column to a table that has a row. */
  cannotAdd?: RegExp
  /** What a foreign key says when it stops `DROP TABLE`. */
  stillReferredTo?: RegExp
}

export interface Connection {
  run: (sql: string) => Promise<SqlError | undefined>
  /** For the test's own queries, so a failure is no verdict. */
  select: <Row>(sql: string) => Promise<Row[]>
  inTransaction: () => boolean
  /** Whether `DROP TABLE` would now delete the rows that refer to the table. */
  cascadesOnDrop: () => boolean
}

/** One of the test's own databases. It exists once it has been reset. */
export interface Database {
  /** Tells it from the others: a name, or a path. */
  id: string
  /** What tells a command where it is. */
  variables: Variables
  /** Makes it a copy of another, or else empty. */
  reset: (source?: Database) => Promise<void>
  open: <Result>(use: (connection: Connection) => Promise<Result>) => Promise<Result>
}

export interface Engine {
  language: Language
  wording: Wording
  database: (purpose: string) => Database
  readCatalogue: (connection: Connection) => Promise<Catalogue>
  /** The SQL function that writes a value as a literal. */
  literalFunction: string
  /** What stands before VALUES, so that a row may bring its own number. */
  insertOption: string
  /** A statement after which a migration that fills this new column fails, and in words that say nothing of NULL. */
  stopBackfill: (table: Table, column: Column) => string
  /** Set where a copy is dear: runs the statements, lets `look` see the result, and undoes them. */
  rehearse?: <Seen>(
    connection: Connection,
    statements: Statement[],
    look: () => Promise<Seen>,
  ) => Promise<Seen | undefined>
  /** Set where foreign keys can be turned off, and `DROP TABLE` obeys them. */
  foreignKeys?: {
    turn: (on: boolean) => string
    /** A statement that leaves a harmless mark, which goes when the table is dropped. */
    markTable: (table: Table) => string
  }
  /** The app's own functions and collations, which the engine has stood in for so far. */
  standIns: Set<string>
}
