import type { Database as Handle, Sqlite3Static } from '@sqlite.org/sqlite-wasm'
import { now } from '../../../clock.js'
import { messageOf } from '../../../errors.js'
import { quote } from '../../../text.js'
import { NoVerdict } from '../../session.js'
import type { Connection, SqlError } from '../engine.js'

/** `no such function: uuid7`, `unknown function: uuid7()` or `no such collation sequence: natural` */
const APPS_OWN = /(?:no such|unknown) (?<kind>function|collation)(?: sequence)?: (?<name>\w+)/
/** `CHECK constraint failed: price > 0` */
const FAILED_CHECK = /^CHECK constraint failed: (.*)/s
/** Not even Ctrl-C is heard while a statement runs, so an endless one must end soon by itself. */
const MOST_SECONDS = 60
/** How many of SQLite's steps pass between two looks at the clock. */
const STEPS = 100_000

export function connectionTo(
  { capi }: Sqlite3Static,
  handle: Handle,
  standIns: Set<string>,
): Connection & { hasRun: () => boolean } {
  const defined = new Set<string>()
  let hasRun = false
  let deadline = Infinity

  /** A function gives back its first argument, and a collation finds all texts different. */
  function standInFor(words: string): boolean {
    const { kind, name } = APPS_OWN.exec(words)?.groups ?? {}
    if (!name || defined.has(`${kind} ${name}`)) return false
    defined.add(`${kind} ${name}`)
    standIns.add(name)
    if (kind === 'collation') capi.sqlite3_create_collation_v2(handle, name, capi.SQLITE_UTF8, 0, () => 1, 0)
    else handle.createFunction(name, (_, ...values) => values[0] ?? '1', { arity: -1, deterministic: true })
    return true
  }

  function errorOf(code: number, words: string): SqlError {
    if (code === capi.SQLITE_INTERRUPT)
      return { words: `it did not end within ${MOST_SECONDS} seconds`, cause: 'statement' }
    if (code === capi.SQLITE_CONSTRAINT)
      return { words, cause: 'constraint', constraint: FAILED_CHECK.exec(words)?.[1] }
    return { words, cause: code === capi.SQLITE_MISMATCH || words === 'malformed JSON' ? 'value' : 'statement' }
  }

  function execute(sql: string): SqlError | undefined {
    deadline = now() + MOST_SECONDS * 1000
    // The low byte is the kind of error.
    const code = capi.sqlite3_exec(handle, sql, 0, 0, 0) & 0xff
    if (code === capi.SQLITE_OK) return undefined
    const words = capi.sqlite3_errmsg(handle)
    return standInFor(words) ? execute(sql) : errorOf(code, words)
  }

  function query(sql: string): unknown[] {
    deadline = Infinity
    try {
      return handle.selectObjects(sql)
    } catch (thrown) {
      if (standInFor(messageOf(thrown))) return query(sql)
      throw new NoVerdict(
        `The built-in SQLite could not read the database: ${quote(messageOf(thrown))}.`,
        'Make sure that `DATABASE_FILE` holds a plain SQLite database, which is not encrypted.',
      )
    }
  }

  // As most apps' SQLite is built: a "string" may stand in double quotes, and a trigger does not fire itself.
  capi.sqlite3_db_config(handle, capi.SQLITE_DBCONFIG_DQS_DDL, 1, 0)
  capi.sqlite3_db_config(handle, capi.SQLITE_DBCONFIG_DQS_DML, 1, 0)
  // Only with an exclusive lock can it read a write-ahead log.
  execute('PRAGMA locking_mode = EXCLUSIVE; PRAGMA recursive_triggers = OFF')
  capi.sqlite3_progress_handler(handle, STEPS, () => Number(now() > deadline), 0)

  return {
    run(sql) {
      hasRun = true
      return Promise.resolve(execute(sql))
    },
    select: <Row>(sql: string) => Promise.resolve(sql).then(query) as Promise<Row[]>,
    inTransaction: () => !capi.sqlite3_get_autocommit(handle),
    cascadesOnDrop: () => handle.selectValue('PRAGMA foreign_keys') === 1,
    hasRun: () => hasRun,
  }
}
