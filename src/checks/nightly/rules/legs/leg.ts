// One execution of the nightly's job: why it is red, or why its green is no proof.
import type { Leg } from '../../gather/legs.js'
import type { JobStep } from '../../../../github/workflows.js'
import type { NightlyPolicy } from '../../policy.js'
import { type Evidence, RED_CLASSES, type RedClass } from '../../results/evidence.js'
import { ownSteps } from '../../results/steps.js'
import { count, quote, quoteAll } from '../../../../text.js'
import type { Fault, Shown } from './shown.js'
import { missingProof } from './proof.js'

const RUN_AGAIN = 'then run the nightly again'
const REDS: Record<RedClass, Omit<Fault, 'evidence'>> = {
  'state-loss': {
    code: 'nightly.state-loss',
    what: 'state did not survive the update',
    fix: `Fix the loss in a new commit, ${RUN_AGAIN}. This red never passes, and a re-run does not clear it.`,
  },
  compatibility: {
    code: 'nightly.compatibility',
    what: 'the service refused the update',
    fix: `Fix it in a new commit, ${RUN_AGAIN}. If a migration makes it unavoidable, write \`In-place update: unsupported\` in the notes, followed by what operators must do.`,
  },
  infra: {
    code: 'nightly.infra',
    what: 'the infrastructure failed before the test gave a verdict',
    fix: `This says nothing about the release. Clear the cause, ${RUN_AGAIN}.`,
  },
}

const failedSteps = ({ job }: Leg) => job.steps.filter(({ conclusion }) => conclusion === 'failure')
const hasTestOutput = (output?: Evidence) =>
  (['started', 'passed', 'failed', ...RED_CLASSES] as const).some((signal) => output?.count(signal))

/** Why the job gave no verdict, where its shape says so. */
export function noVerdict(leg: Leg, { log, results }: Shown): string | undefined {
  const { job, named } = leg
  if (job.conclusion === 'success') return undefined
  if (job.conclusion === 'cancelled') return 'the tests were cancelled or timed out'
  if (job.conclusion === 'timed_out' || log.count('interrupted')) return 'the tests timed out or lost their runner'
  if (!job.steps.length && !leg.log) return 'no step ever started'
  const [failed] = failedSteps(leg)
  if (!failed)
    return job.steps.some(({ conclusion }) => !conclusion) || !hasTestOutput(results)
      ? 'the runner was lost'
      : undefined
  const skippedLater = ownSteps(job.steps)
    .slice(job.steps.indexOf(failed))
    .some(({ conclusion }) => conclusion === 'skipped')
  const beforeTests =
    skippedLater && !named.includes(failed) && !hasTestOutput(leg.log?.byStep.get(failed)) && !results.count('failed')
  return beforeTests ? `the step ${quote(failed.name)} failed before the tests could run` : undefined
}

function classFault(kind: RedClass, all: Evidence): Fault {
  const [from, to] = [all.quotes('launch'), all.quotes('update')]
  const hop = kind !== 'infra' && from.length && to.length ? ` from ${quoteAll(from)} to ${quoteAll(to)}` : ''
  // A summary repeats the traceback's line, often cut short.
  const lines = all.quotes(kind)
  const evidence = lines.filter(
    (line) => !lines.some((other) => other !== line && other.startsWith(line.replace(/\.\.\.$/, ''))),
  )
  return { ...REDS[kind], what: REDS[kind].what + hop, evidence }
}

/** A red that no class accounts for. */
function otherRed(leg: Leg, { log, results }: Shown, classified: boolean): Fault | undefined {
  const unexplained = results.count('failed') - results.count('explained')
  const fault = (
    what: string,
    fix = `Open the log and fix the cause, ${RUN_AGAIN}.`,
    evidence = results.quotes('failed'),
  ): Fault => ({ code: 'nightly.failed', what, fix, evidence })
  const hidden = leg.job.conclusion === 'success' ? ', though the job reads green' : ''
  if (unexplained > 0 && (!classified || results.count('explained')))
    return fault(`${count(unexplained, 'test')} failed${classified ? ' for another reason' : hidden}`)

  const raisedIn = (step: JobStep) => RED_CLASSES.some((kind) => leg.log?.byStep.get(step)?.count(kind))
  const failed = failedSteps(leg)
  const [other] = !classified
    ? failed
    : failed.some(raisedIn)
      ? failed.filter((step) => !raisedIn(step))
      : failed.slice(1)
  if (other) return fault(`the step ${quote(other.name)} failed`, undefined, [])
  if (!classified && !hidden) return fault(`the result is ${quote(leg.job.conclusion ?? 'none')}`)

  const exited = (output: Evidence) => output.count('exit') + output.count('interrupted') > 0
  const counts = (step: JobStep) =>
    step.conclusion === 'success' && !raisedIn(step) && (!leg.named.length || leg.named.includes(step))
  const tolerated = [...(leg.log?.byStep ?? [])].filter(([step, output]) => exited(output) && counts(step))
  if (classified ? !tolerated.length : !exited(log)) return undefined
  const which = tolerated.length ? `the step ${quoteAll(tolerated.map(([{ name }]) => name))}` : 'a step'
  const fix = `Fix that step, ${RUN_AGAIN}.${leg.named.length ? '' : ' If it is not part of the proof, set `nightly-step` to the step that is.'}`
  return fault(`${which} failed, and \`continue-on-error\` hid it`, fix, [
    ...log.quotes('exit'),
    ...log.quotes('interrupted'),
  ])
}

function* skips({ job, named }: Leg, { results }: Shown): Generator<Fault> {
  // What a failure made the runner skip is not a fault of its own.
  const firstRed = job.steps.findIndex(({ conclusion }) => conclusion === 'failure') >>> 0
  const counted = ownSteps(job.steps)
    .slice(0, firstRed)
    .filter((step) => !named.length || named.includes(step))
  const skipped = counted.filter(({ conclusion }) => conclusion === 'skipped').map(({ name }) => name)
  if (skipped.length) {
    const fix = `Make its \`if:\` hold, ${RUN_AGAIN}.${named.length ? '' : ' If it is not part of the proof, set `nightly-step` to the step that is.'}`
    yield { code: 'nightly.skipped', what: `the step ${quoteAll(skipped)} was skipped`, fix }
  }
  if (results.count('skipped')) {
    const fix = `Supply what was missing (often a secret or a variable), ${RUN_AGAIN}. Deselect tests that are not part of the proof.`
    yield {
      code: 'nightly.skipped',
      what: `${count(results.count('skipped'), 'test')} ${results.count('skipped') === 1 ? 'was' : 'were'} skipped or expected to fail`,
      fix,
      evidence: results.quotes('skipped'),
    }
  }
}

export function judgeLeg(leg: Leg, shown: Shown, policy: NightlyPolicy): Fault[] {
  const { job, named } = leg
  const { log, results, all } = shown
  if (job.conclusion === 'skipped') {
    const fix = `Find out why its \`if:\` or \`needs:\` did not hold (often a missing secret or variable), ${RUN_AGAIN}.`
    return [
      {
        code: 'nightly.skipped',
        what: 'nothing ran: it was skipped, and GitHub shows such a run as green',
        fix,
      },
    ]
  }
  const stopped = noVerdict(leg, shown)
  if (policy.step && !named.length && job.steps.length && !stopped) {
    const what = `no step is called ${quote(policy.step)}. Its steps are ${quoteAll(
      job.steps.map(({ name }) => name),
      30,
    )}`
    return [
      { code: 'nightly.missing', what, fix: 'Set `nightly-step` (`nightly.step` in the policy) to one of those.' },
    ]
  }

  // pytest leaves its reruns out of a JUnit report, so the log has a say even then.
  const reruns = [results, log].find((evidence) => evidence.count('rerun'))
  const retried = reruns && !results.count('failed') && job.conclusion === 'success'
  const raised = retried ? [] : RED_CLASSES.filter((kind) => all.count(kind))
  const faults = raised.map((kind) => classFault(kind, all))
  if (retried) {
    faults.push({
      code: 'nightly.retried',
      what: 'a test passed only when it was run again',
      fix: `Find out why it failed first, and turn retries off for these tests, ${RUN_AGAIN}.`,
      evidence: reruns.quotes('rerun'),
    })
  }
  if (raised.includes('infra')) return faults
  if (stopped) return [...faults, { ...REDS.infra, what: stopped }]

  const red = otherRed(leg, shown, raised.length > 0)
  faults.push(...(red ? [red] : []), ...skips(leg, shown))
  return faults.length ? faults : missingProof(leg, shown, policy)
}
