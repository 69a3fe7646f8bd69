// Runs scripts in the transactions that their tool would use.
import type { SqlScripts } from '../../../checks/migrations/tools/tool.js'
import type { Connection, SqlError } from '../engine.js'
import type { Outcome, Way } from '../migrator.js'
import { CLOSES, CONCURRENT, OPENS, type Statement } from './statements.js'

export interface Script {
  statements: Statement[]
  /** It says so in its tool's way. */
  wantsNoTransaction: boolean
}

const DROPS = /^drop table /
const NEEDS_NO_TRANSACTION =
  /^(?:vacuum|alter system|reindex (?:database|schema|system)|pragma (?:journal_mode|synchronous) =)/
/** A role belongs to the server, so it is still there from an earlier database of this test. */
const MAKES_ROLE = /^create (?:role|user|group) (?!mapping )/

function runsInTransaction({ statements, wantsNoTransaction }: Script): boolean {
  // One that starts with COMMIT leaves the tool's transaction, and so counts on it.
  const opensItsOwn = OPENS.test(statements.find(({ code }) => OPENS.test(code) || CLOSES.test(code))?.code ?? '')
  const cannot = statements.some(({ code }) => CONCURRENT.test(code) || NEEDS_NO_TRANSACTION.test(code))
  return !wantsNoTransaction && !opensItsOwn && !cannot
}

/** Its failure leaves the transaction as it was. */
async function tryOut({ run, inTransaction }: Connection, { sql, code }: Statement): Promise<SqlError | undefined> {
  if (!inTransaction() || CLOSES.test(code) || /^(?:savepoint|release|rollback|set)\b/.test(code)) return run(sql)
  await run('SAVEPOINT release_gate')
  const error = await run(sql)
  await run(`${error ? 'ROLLBACK TO release_gate; ' : ''}RELEASE release_gate`)
  return error
}

/**
 * Neighbours that each have a transaction of their own become one text, which takes one round trip. Where that fails,
 * it does not show in which script.
 */
export function inBulk(scripts: Script[]): Script[] {
  const joined: Script[] = []
  let bulk: Statement | undefined
  for (const script of scripts) {
    const [first] = script.statements
    if (!first) continue
    if (!runsInTransaction(script) || script.statements.some(({ code }) => CLOSES.test(code))) {
      joined.push(script)
      bulk = undefined
      continue
    }
    if (!bulk) {
      bulk = { ...first, sql: '', code: '' }
      joined.push({ statements: [bulk], wantsNoTransaction: true })
    }
    bulk.sql += `BEGIN;\n${script.statements.map(({ sql }) => `${sql};\n`).join('')}COMMIT;\n`
  }
  return joined
}

export async function apply(
  connection: Connection,
  scripts: Script[],
  transaction: SqlScripts['transaction'],
  { carriesOn, beforeCommit }: Way,
): Promise<Outcome> {
  const outcome: Required<Outcome> = { refusals: [], cascadingDrops: [] }
  let last: Statement | undefined

  /** A deferred constraint fails only now, and the script's last statement stands for it. */
  async function commit(): Promise<void> {
    const error = connection.inTransaction() && (await connection.run('COMMIT'))
    if (!error) return
    outcome.refusals.push({ ...error, statement: last && { ...last, code: 'commit' } })
    await connection.run('ROLLBACK')
  }
  const hasStopped = () => outcome.refusals.length > 0 && !carriesOn

  for (const script of scripts) {
    const isWrapped = transaction !== 'none' && runsInTransaction(script)
    if (!isWrapped) await commit()
    else if (!connection.inTransaction()) await connection.run('BEGIN')
    for (const statement of script.statements) {
      if (hasStopped()) return outcome
      last = statement
      const makesRole = MAKES_ROLE.test(statement.code)
      const error = await (carriesOn || makesRole ? tryOut(connection, statement) : connection.run(statement.sql))

      if (error && !(makesRole && error.words.endsWith('already exists')))
        outcome.refusals.push({ ...error, statement })
      else if (DROPS.test(statement.code) && connection.cascadesOnDrop()) outcome.cascadingDrops.push(statement)
    }
    if (hasStopped()) return outcome
    if (transaction !== 'all scripts' || !isWrapped) await commit()
  }
  await beforeCommit?.(connection)
  await commit()
  return outcome
}
