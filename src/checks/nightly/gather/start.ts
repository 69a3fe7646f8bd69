// Asks GitHub for a run of the nightly, and finds that run.
import { now, sleep } from '../../../clock.js'
import { ConfigError } from '../../../errors.js'
import type { Run } from '../../../github/workflows.js'
import { quote } from '../../../text.js'
import type { NightlyReader } from './reader.js'
import { hoursSince } from './runs.js'
import type { Ref } from './starting-point.js'
import { deadlineOf } from './wait.js'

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
export async function startRun(reader: NightlyReader, ref: Ref, before: Run[]): Promise<Run | undefined> {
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
    return (await reader.newestRuns()).find((run) => isAskedFor(run) && !known.has(run.id) && hoursSince(run) < 1)
  })
}
