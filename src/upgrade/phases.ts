// The test itself: make state with the previous release, and open it with this commit.
import type { Phase } from '../checks/upgrade/policy.js'
import { MANY } from '../report/shorten.js'
import type { Finding } from '../report/report.js'
import { compareOutputs } from './compare.js'
import { noVerdict, refused } from './failures.js'
import type { Log } from './log.js'
import { assertRanRelease, assertStable, assertToken, describeComparison, diffOf, lossesOf } from './reading.js'
import type { DatabaseTest, Session, Side } from './session.js'
import { saveState } from './state.js'
import type { Workspace } from './workspace.js'

export interface Test {
  session: Session
  workspace: Workspace
  log: Log
  database?: DatabaseTest
  /** As `session.report`, for findings that belong together. */
  reportAll: (findings: Finding[]) => boolean
}

/** A command whose failure says nothing about the upgrade. Returns what it printed. */
async function need({ workspace, database }: Test, side: Side, phase: Phase): Promise<Buffer> {
  const { failure, printed } = await workspace.run(side, phase, database?.variables())
  if (failure) throw noVerdict(side, phase, failure)
  return printed
}

/** A command that judges this commit. Returns what it printed, unless it failed. */
async function attempt({ session, workspace, database }: Test, phase: Phase): Promise<Buffer | undefined> {
  const { failure, printed } = await workspace.run(session.new, phase, database?.variables())
  if (failure) session.report(refused(phase, failure))
  return failure ? undefined : printed
}

/** Where nothing migrates, only `read` can run a release's code. */
const restsOnRead = ({ session: { upgrade } }: Test) => !upgrade.migrate && !upgrade.database

async function readInOld(test: Test): Promise<Buffer> {
  const { session, workspace, log } = test
  const { old, upgrade, state, scratch } = session
  const putBack = await saveState(state, scratch)
  const first = await need(test, old, 'read')
  if (upgrade.write) assertToken(first, workspace.token, log.mask)
  await putBack()
  await test.database?.putBack()
  assertStable(first, await need(test, old, 'read'), log.mask)
  await putBack()
  if (restsOnRead(test)) {
    assertRanRelease(old, first, await workspace.readWithoutRelease(old, session.new))
    await putBack()
  }
  return first
}

/** Returns a sentence on what was compared, unless `read` failed. */
async function readInNew(test: Test, before: Buffer): Promise<string | undefined> {
  const { session, workspace, log } = test
  const { state, scratch } = session
  const asItWas = restsOnRead(test) ? await saveState(state, scratch) : undefined
  const after = await attempt(test, 'read')
  if (!after) return undefined
  const comparison = compareOutputs(before, after)
  const blocks = test.reportAll(lossesOf(comparison, workspace.token, log.mask))
  // A few losses show their own part of the diff.
  if (!blocks || comparison.lost.length >= MANY) log.quote(diffOf([...comparison.lost, ...comparison.added], log.mask))
  // A test that did fail needs no proof that it can.
  if (asItWas && !blocks) {
    const asReadLeftIt = session.upgrade.verify ? await saveState(state, scratch) : undefined
    await asItWas()
    assertRanRelease(session.new, after, await workspace.readWithoutRelease(session.new, session.new))
    await asReadLeftIt?.()
  }
  return describeComparison(comparison, log.mask)
}

/** Returns sentences on what was compared, unless this commit refused the state. */
export async function runPhases(test: Test): Promise<string[] | undefined> {
  const { session, workspace, database } = test
  const { old, new: head, upgrade } = session

  await workspace.checkOut(old, head)
  await need(test, old, 'setup')
  const hasOldState = database ? await database.install() : true
  if (!database) for (const phase of ['migrate', 'write'] as const) await need(test, old, phase)
  const before = upgrade.read && hasOldState ? await readInOld(test) : undefined

  await workspace.checkOut(head, head)
  await need(test, head, 'setup')
  const migrated = database ? await database.migrate() : await attempt(test, 'migrate')
  if (!migrated) return undefined
  const compared = before && (await readInNew(test, before))
  if (before && !compared) return undefined
  await attempt(test, 'verify')
  return compared ? [compared] : []
}
