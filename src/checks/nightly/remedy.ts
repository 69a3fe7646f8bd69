// What the gate does once the nightly is known to block: it finds out how a run can be started, and may start one.
import { groupBy } from '../../collections.js'
import type { Finding } from '../../report/report.js'
import type { Scope } from '../scope.js'
import type { Facts, NightlyFacts, Start } from './facts.js'
import { factsOf, readersOf } from './gather/index.js'
import type { NightlyReader } from './gather/reader.js'
import { hoursSince } from './gather/runs.js'
import { startRun } from './gather/start.js'
import { findStartingPoint } from './gather/starting-point.js'
import { findAndWait } from './gather/wait.js'
import type { Policy } from './policy.js'
import { findingsOf } from './rules/index.js'
import { toStart, whyNotStart } from './rules/start.js'

/** Nightlies that are jobs of one workflow share a run. A run costs money, so the list is looked at afresh first. */
async function startWorkflow(sharing: [NightlyReader, ...NightlyReader[]]): Promise<Start> {
  const [reader] = sharing
  const [before, { ref, state }] = await Promise.all([reader.recentRuns(), findStartingPoint(reader)])
  const ofCommit = before.filter(reader.isOfJudged).map((run) => ({ run, ageHours: hoursSince(run) }))
  const why = whyNotStart(ofCommit, reader.policy, state)
  if (why !== undefined || !ref) return { outcome: 'not started', why: why ?? 'no branch or tag points at this commit' }

  const run = await startRun(reader, ref, before)
  if (!run) return { outcome: 'unconfirmed' }
  reader.subject.progress(`Started ${run.html_url}`)
  for (const one of sharing) one.followed.set(run.id, run)
  return { outcome: 'started' }
}

async function startAndWait(lacking: NightlyFacts[], scope: Scope<Policy>): Promise<NightlyFacts[]> {
  const readers = readersOf(scope.subject)
  const wanted = readers.filter((reader) => lacking.some(({ policy }) => policy === reader.policy))
  scope.github?.workflows.forget()
  const starts = new Map<string, Start>()
  for (const [workflow, sharing] of groupBy(wanted, ({ policy }) => policy.workflow)) {
    starts.set(workflow, await startWorkflow(sharing))
  }
  const nightlies = (await findAndWait(scope.subject, readers)).map(async (searched) => ({
    ...(await factsOf(searched, scope)),
    start: starts.get(searched.reader.policy.workflow),
  }))
  return Promise.all(nightlies)
}

export async function remedyNightlies(
  facts: Facts,
  blocks: Finding[],
  scope: Scope<Policy>,
): Promise<Facts | undefined> {
  const { options, releasePullRequest } = scope
  if (facts.leftOut !== undefined || releasePullRequest) return undefined
  if (!blocks.some(({ code }) => code.startsWith('nightly.'))) return undefined
  const lacking = options.startNightly && !options.startsNothing ? toStart(facts.nightlies, blocks) : []
  const nightlies = lacking.length ? await startAndWait(lacking, scope) : facts.nightlies
  const advised = nightlies.map(async (one, at) => {
    const reader = readersOf(scope.subject)[at]
    return reader && findingsOf(one).length ? { ...one, startingPoint: await findStartingPoint(reader) } : one
  })
  return { nightlies: await Promise.all(advised) }
}
