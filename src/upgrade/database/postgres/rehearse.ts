// Runs migrations in a transaction that is rolled back. To copy a large database takes longer than to install it.
import type { Connection } from '../engine.js'
import { CLOSES, CONCURRENT, OPENS, type Statement } from '../scripts/statements.js'

/** It would end the rehearsal's transaction, and what follows would stay. */
const ENDS_IT = /^(?:rollback|abort|prepare transaction)\b/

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

/**
 * Returns what `look` saw after the statements, or nothing if they cannot all run in one transaction. That may be open
 * already, and is left open.
 */
export async function rehearse<Seen>(
  connection: Connection,
  statements: Statement[],
  look: () => Promise<Seen>,
): Promise<Seen | undefined> {
  if (statements.some(({ code }) => ENDS_IT.test(code))) return undefined
  const steps = statements
    .filter(({ code }) => !OPENS.test(code) && !CLOSES.test(code))
    .map(({ sql, code }) => (CONCURRENT.test(code) ? sql.replace(/\bconcurrently\b/i, '') : sql))
  const putSequencesBack = await sequencesAsTheyAre(connection)
  await connection.select('BEGIN; SAVEPOINT release_gate')
  // A deferred constraint would wait for a commit, and a script may have changed to a role that sees less.
  const error = await connection.run([...steps, 'SET CONSTRAINTS ALL IMMEDIATE', 'RESET ROLE'].join(';\n'))
  const seen = error ? undefined : await look()
  await connection.select(`ROLLBACK TO release_gate; ${putSequencesBack}`)
  return seen
}
