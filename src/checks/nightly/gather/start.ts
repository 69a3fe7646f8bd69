// `start-nightly`: starts the nightlies that lack proof, waits for them, and gathers again. A run costs money,
// so each workflow is asked at most once, and only after a fresh look at its runs.
import { now, sleep } from '../../../clock.js'
import { groupBy } from '../../../collections.js'
import { ConfigError } from '../../../errors.js'
import type { Run } from '../../../github/workflows.js'
import type { Finding } from '../../../report/report.js'
import { quote } from '../../../text.js'
import type { Scope } from '../../scope.js'
import type { Policy } from '../policy.js'
import { toStart, whyNotStart } from '../rules/start.js'
import type { Facts, NightlyFacts, Start } from '../facts.js'
import { factsOf, readersOf } from './index.js'
import type { NightlyReader } from './reader.js'
import { hoursSince } from './runs.js'
import { deadlineOf, findAndWait } from './wait.js'
import type { Ref } from './way-to-start.js'

/** The pauses before each look for a run that was just asked for. The first few are taken even with no time to wait. */
const PAUSES_SECONDS = [0, 2, 4, 10, 20, 30, 60]
const LOOKS_AT_LEAST = 3

async function keepLooking(reader: NightlyReader, look: () => Promise<Run | undefined>): Promise<Run | undefined> {
  for (const [looks, seconds] of PAUSES_SECONDS.entries()) {
    if (looks >= LOOKS_AT_LEAST && now() + seconds * 1000 > deadlineOf(reader.subject)) break
    await sleep(seconds * 1000)
    const run = await look()
    if (run) return run
  }
  return undefined
}

/** Undefined where GitHub shows no run for the request. `before` are the runs that it had until then. */
async function dispatch(reader: NightlyReader, ref: Ref, before: Run[]): Promise<Run | undefined> {
  const { workflows, policy, subject } = reader
  subject.progress(`Starting ${quote(policy.workflow)} on ${quote(ref.name)}.`)
  const answer = await workflows.dispatch(policy.workflow, `refs/${ref.kind}/${ref.name}`)
  if (answer.outcome === 'refused') {
    throw new ConfigError(
      `GitHub would not start ${quote(policy.workflow)} on ${quote(ref.name)}: ${quote(answer.reason)}.`,
      `Make sure that ${quote(ref.name)} is pushed, and that the workflow has \`workflow_dispatch:\` with no required input. Or turn \`start-nightly\` off.`,
    )
  }
  if (answer.outcome === 'started') return keepLooking(reader, () => workflows.run(answer.id))

  const known = new Set(before.map(({ id }) => id))
  const isAskedFor = (run: Run) => run.event === 'workflow_dispatch' && run.head_branch === ref.name
  return keepLooking(reader, async () => {
    workflows.forget()
    const newest = await reader.runs(() => true)
    return newest?.find((run) => isAskedFor(run) && !known.has(run.id) && hoursSince(run) < 1)
  })
}

interface Lacking {
  reader: NightlyReader
  facts: NightlyFacts
}

/** Nightlies that are jobs of one workflow share a run. */
async function startWorkflow(lacking: [Lacking, ...Lacking[]]): Promise<Start> {
  const [{ reader, facts }] = lacking
  const before = await reader.recentRuns()
  const ofCommit = before.filter(({ head_sha }) => head_sha === facts.commit)
  const why = whyNotStart(
    ofCommit.map((run) => ({ run, ageHours: hoursSince(run) })),
    facts,
  )
  const ref = facts.wayToStart?.ref
  if (why !== undefined || !ref) return { outcome: 'not started', why: why ?? 'no branch or tag points at this commit' }

  const run = await dispatch(reader, ref, before)
  if (!run) return { outcome: 'unconfirmed' }
  reader.subject.progress(`Started ${run.html_url}`)
  for (const one of lacking) one.reader.remember(run, { started: true })
  return { outcome: 'started' }
}

export async function startNightlies(
  facts: Facts,
  blocks: Finding[],
  scope: Scope<Policy>,
): Promise<Facts | undefined> {
  if (facts.leftOut !== undefined || !scope.options.startNightly || scope.options.startsNothing) return undefined
  const wanted = toStart(facts.nightlies, blocks)
  if (!wanted.length) return undefined
  const readers = readersOf(scope.subject)
  const lacking = readers.flatMap((reader) =>
    wanted.filter(({ policy }) => policy === reader.policy).map((one) => ({ reader, facts: one })),
  )

  scope.github?.workflows.forget()
  const starts = new Map<string, Start>()
  for (const [workflow, sharing] of groupBy(lacking, ({ reader }) => reader.policy.workflow)) {
    starts.set(workflow, await startWorkflow(sharing))
  }
  const nightlies = (await findAndWait(scope.subject, readers)).map(async (searched) => ({
    ...(await factsOf(searched, scope)),
    start: starts.get(searched.reader.policy.workflow),
  }))
  return { nightlies: await Promise.all(nightlies) }
}
