// Runs migrations in a transaction that is rolled back. To copy a large database takes longer than to install it.
import { groupBy } from '../../../collections.js'
import type { Connection } from '../engine.js'
import { CLOSES, CONCURRENT, OPENS, type Statement } from '../scripts/statements.js'

/** It would end the rehearsal's transaction, and what follows would stay. */
const ENDS_IT = /^(?:rollback|abort|prepare transaction)\b/

/** It lasts until its script's commit, so here it would reach later scripts. A time limit does them no harm. */
const UNTIL_COMMIT = /\bset local (?!\w+_timeout )|\bset_config \([^;]* true \)|\bon commit (?:drop|delete)\b/
/** What a commit would check. */
const CHECK_DEFERRED = 'SET CONSTRAINTS ALL IMMEDIATE'

/** No rollback puts a sequence back. These statements do. */
async function sequencesAsTheyAre({ select }: Connection): Promise<string> {
  const sequences = await select<{ id: number; name: string }>(`
    SELECT seqrelid AS id, seqrelid::regclass AS name FROM pg_sequence WHERE has_sequence_privilege(seqrelid, 'UPDATE')`)
  const reads = sequences.map(
    ({ id, name }) => `(SELECT format('SELECT setval(${id}, %s, %L)', last_value, is_called) FROM ${name})`,
  )
  const statements = await select<{ sql: string }>(`SELECT unnest(ARRAY[${reads.join(', ')}]::text[]) AS sql`)
  return statements.map(({ sql }) => sql).join(';\n')
}

function inTransaction({ sql, code }: Statement): string[] {
  if (CLOSES.test(code)) return [CHECK_DEFERRED]
  if (OPENS.test(code)) return []
  return [CONCURRENT.test(code) ? sql.replace(/\bconcurrently\b/i, '') : sql]
}

/**
 * Returns what `look` saw after the statements, or nothing if they cannot all run in one transaction. That may be open
 * already, and is left open.
 */
export async function rehearse<Seen>(
  connection: Connection,
  statements: Statement[],
  look: () => Promise<Seen>,
): Promise<Seen | undefined> {
  if (statements.some(({ code }) => ENDS_IT.test(code) || UNTIL_COMMIT.test(code))) return undefined
  const steps = [...groupBy(statements, ({ file }) => file).values()].flatMap((script) => [
    ...script.flatMap(inTransaction),
    CHECK_DEFERRED,
  ])
  const putSequencesBack = await sequencesAsTheyAre(connection)
  await connection.select('BEGIN; SAVEPOINT release_gate')
  // A script may have changed to a role that sees less.
  const error = await connection.run([...steps, 'RESET ROLE'].join(';\n'))
  const seen = error ? undefined : await look()
  await connection.select(`ROLLBACK TO release_gate; ${putSequencesBack}`)
  return seen
}
