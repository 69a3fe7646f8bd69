import pg from 'pg'
import { messageOf } from '../../../errors.js'
import { quote } from '../../../text.js'
import { NoVerdict } from '../../session.js'
import type { Connection, SqlError } from '../engine.js'
import { forDriver } from './address.js'

const CONNECT_MS = 15_000
const NOT_NULL_VIOLATION = '23502'

/** By the start of the SQLSTATE. */
const CAUSES: [RegExp, SqlError['cause']][] = [
  [/^23/, 'constraint'],
  // Also a subquery with several rows, and a script's own RAISE.
  [/^(?:21|22|P0)/, 'value'],
  // The connection, a right, memory or disk, a shutdown, a missing file.
  [/^(?:08|28|42501|53|57P|58)/, 'server'],
]

function errorOf(thrown: unknown): SqlError {
  if (!(thrown instanceof pg.DatabaseError)) {
    // Where a name has several addresses, there is an error for each.
    const first: unknown = thrown instanceof AggregateError ? thrown.errors[0] : thrown
    return { words: messageOf(first), cause: 'server' }
  }
  const { message, detail, code = '', constraint, table, column } = thrown
  const cause = CAUSES.find(([codes]) => codes.test(code))?.[1] ?? 'statement'
  const nullIn = code === NOT_NULL_VIOLATION ? { table, column } : undefined
  return { words: detail ? `${message}. ${detail}` : message, cause, constraint, nullIn }
}

function giveUp(thrown: unknown): never {
  throw new NoVerdict(
    `PostgreSQL could not be used: ${quote(errorOf(thrown).words)}.`,
    'Check that the server of `UPGRADE_POSTGRES_URL` runs, and that its role may log in and create databases.',
  )
}

export async function connected<Result>(url: URL, use: (connection: Connection) => Promise<Result>): Promise<Result> {
  const client = new pg.Client({ connectionString: forDriver(url), connectionTimeoutMillis: CONNECT_MS })
  // The query that is under way, or the next one, reports it.
  client.on('error', () => undefined)
  try {
    await client.connect().catch(giveUp)
    return await use({
      run: (sql) => client.query(sql).then(() => undefined, errorOf),
      select: <Row>(sql: string) => client.query(sql).then(({ rows }) => rows as Row[], giveUp),
      inTransaction: () => client.getTransactionStatus() !== 'I',
      cascadesOnDrop: () => false,
    })
  } finally {
    await client.end()
  }
}
