// Whether there is a run to judge, and whether it is recent and finished.
import type { Run, Workflow } from '../../../github/workflows.js'
import { workflowFile } from '../../../policy/defaults.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll } from '../../../text.js'
import { NEEDS_WAIVER } from '../../outcome.js'
import { finding } from '../codes.js'
import type { NightlyFacts } from '../facts.js'
import type { FoundRun } from '../gather/reader.js'
import { howToStart } from './advice.js'

/** `2.5 h`, `31 h`, `9 days` */
export function describeAge(hours: number): string {
  if (hours >= 72) return `${Math.floor(hours / 24)} days`
  return `${Math.max(0, Number(hours.toFixed(hours < 10 ? 1 : 0)))} h`
}

export const isStale = ({ ageHours, policy }: NightlyFacts): boolean => ageHours > policy['max-age-hours']

function whyItStopped({ startingPoint }: NightlyFacts): string {
  const state = startingPoint?.state
  if (state === 'disabled_inactivity')
    return ` GitHub disabled its schedule after 60 days without activity (${quote(state)}).`
  return state?.startsWith('disabled') ? ` The workflow is disabled (${quote(state)}).` : ''
}

export function noWorkflow({ policy }: NightlyFacts, workflows: Workflow[]): Finding {
  const files = workflows.map(({ path }) => workflowFile(path))
  return finding(
    'nightly.missing',
    `There is no workflow ${quote(policy.workflow)}. The repository has ${quoteAll(files) || 'none'}.`,
    `Set \`nightly-workflow\` (\`nightly.workflow\` in the policy) to its file name. A project without a nightly says \`nightly: false\`. ${NEEDS_WAIVER}`,
  )
}

export function noRun(facts: NightlyFacts, runs: Run[]): Finding {
  const { policy, branches } = facts
  const wanted = `on ${quoteAll(branches.names, 'or')} that ${quoteAll(policy.events, 'or')} started`
  const others = quoteAll(runs.map(({ event, head_branch }) => `${event} on ${head_branch ?? 'no branch'}`))
  const message = `${quote(policy.workflow)} has no run ${wanted}.${others && ` Its runs are ${others}.`}`
  const runsOnPush = !policy.events.includes('push') && runs.some(({ event }) => event === 'push')
  const hint = runsOnPush ? ` If ordinary CI is the proof, add \`push\` to \`nightly.events\`. ${NEEDS_WAIVER}` : ''
  return finding('nightly.missing', message + whyItStopped(facts), howToStart(facts) + hint)
}

function noJob({ policy }: NightlyFacts, { run, names }: FoundRun): Finding {
  const { conclusion, html_url: url } = run
  if (!names.length && conclusion === 'skipped') {
    const fix = "Find out why its jobs' `if:` did not hold, then run the nightly again."
    return finding('nightly.skipped', 'The whole run was skipped.', fix, { url })
  }
  const endedEarly = names.length
    ? conclusion === 'cancelled' || conclusion === 'startup_failure'
    : conclusion !== 'success'
  if (endedEarly) {
    const message = `The run ended as ${quote(conclusion ?? 'unknown')} before ${quote(policy.job)} started.`
    const fix = 'Open the run to see why. A startup failure is often a mistake in the workflow file.'
    return finding('nightly.infra', message, fix, { url })
  }
  const message = `The run has no job called ${quote(policy.job)}. It has ${quoteAll(names) || 'no jobs'}.`
  const fix = `If the job is newer than this run, run the nightly again. Otherwise set \`nightly-job\` (\`nightly.job\` in the policy) to the name that GitHub shows. ${NEEDS_WAIVER}`
  return finding('nightly.missing', message, fix, { url })
}

export function* judgeRun(facts: NightlyFacts, found: FoundRun): Generator<Finding> {
  const { policy, ageHours } = facts
  const url = found.run.html_url
  if (isStale(facts)) {
    const age = `${describeAge(ageHours)} old, and the limit is ${policy['max-age-hours']} h`
    const message = `The newest run of ${quote(policy.workflow)} is ${age}.${whyItStopped(facts)}`
    yield finding('nightly.stale', message, `${howToStart(facts)} A re-run keeps the old date.`, { url })
  }
  if (!found.unfinished && !found.legs.length) yield noJob(facts, found)
  // A run of other code is no proof however it ends, so there is nothing to wait for.
  if (found.unfinished && !found.difference) {
    const fix = 'Run the gate again when it has, or set `wait-minutes`.'
    yield finding('nightly.pending', `The job ${quote(policy.job)} has not finished.`, fix, { url })
  }
}
