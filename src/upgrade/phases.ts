// The test itself: make state with the previous release, and open it with this commit.
import { MANY } from '../report/shorten.js'
import { compareOutputs } from './compare.js'
import { attempt, need } from './failures.js'
import { assertRanRelease, assertStable, assertToken, describeComparison, diffOf, lossesOf } from './reading.js'
import type { DatabaseTest, Session } from './session.js'
import { unlessInterrupted } from './signals.js'
import { saveState } from './state.js'
import type { Workspace } from './workspace.js'

interface Test {
  session: Session
  workspace: Workspace
  database?: DatabaseTest
}

/** Where nothing migrates, only `read` can run a release's code. */
const restsOnRead = ({ upgrade }: Session) => !upgrade.migrate && !upgrade.database

async function readInOld({ session, workspace, database }: Test): Promise<Buffer> {
  const { old, upgrade, log } = session
  const putBack = await saveState(session)
  const first = await need(old, 'read')
  if (upgrade.write) assertToken(first, workspace.token, log.mask)
  await putBack()
  await database?.putBack()
  assertStable(first, await need(old, 'read'), log.mask)
  await putBack()
  if (restsOnRead(session)) {
    assertRanRelease(old, first, await workspace.readWithoutRelease(old))
    await putBack()
  }
  return first
}

/** Returns a sentence on what was compared, unless `read` failed. */
async function readInNew({ session, workspace }: Test, before: Buffer): Promise<string | undefined> {
  const { upgrade, log } = session
  const asItWas = restsOnRead(session) ? await saveState(session) : undefined
  const after = await attempt(session, 'read')
  if (!after) return undefined
  const comparison = compareOutputs(before, after)
  const blocks = session.report(lossesOf(comparison, workspace.token, log.mask))
  // A few losses show their own part of the diff.
  if (!blocks || comparison.lost.length >= MANY) log.quote(diffOf([...comparison.lost, ...comparison.added], log.mask))
  // A test that did fail needs no proof that it can.
  if (asItWas && !blocks) {
    const asReadLeftIt = upgrade.verify ? await saveState(session) : undefined
    await asItWas()
    assertRanRelease(session.new, after, await workspace.readWithoutRelease(session.new))
    await asReadLeftIt?.()
  }
  return describeComparison(comparison, log.mask)
}

/** Returns a sentence on what was compared, which is empty with no `read`. Returns nothing if this commit refused the state. */
export async function runPhases(test: Test): Promise<string | undefined> {
  const { session, workspace, database } = test
  const { old, upgrade, signal } = session

  await workspace.checkOut(old)
  await need(old, 'setup')
  const hasOldState = database ? await unlessInterrupted(signal, database.install) : true
  if (!database) for (const phase of ['migrate', 'write'] as const) await need(old, phase)
  const before = upgrade.read && hasOldState ? await readInOld(test) : undefined

  await workspace.checkOut(session.new)
  await need(session.new, 'setup')
  const migrated = database ? await unlessInterrupted(signal, database.migrate) : await attempt(session, 'migrate')
  if (!migrated) return undefined
  const compared = before ? await readInNew(test, before) : ''
  if (compared !== undefined) await attempt(session, 'verify')
  return compared
}
