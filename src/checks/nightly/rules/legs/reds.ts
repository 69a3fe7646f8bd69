// Why a job is red: by a class that its test raised, for lack of a verdict, or for some other reason.
import type { JobStep } from '../../../../github/workflows.js'
import { count, quote, quoteAll } from '../../../../text.js'
import { RED_CLASSES, type RedClass } from '../../../../test-output/evidence.js'
import { ownSteps } from '../../../../test-output/steps.js'
import { hasRegex, hasTestOutput, isGreen, outputOf, type Leg } from '../../leg.js'
import { failed, RUN_AGAIN, type Fault } from './fault.js'
import { skippedTests } from './skips.js'
import { hiddenFailure, toleratedSteps } from './steps.js'

export const REDS: Record<RedClass, Fault> = {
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
    fix: 'This says nothing about the release. Clear the cause, so that a new run can give a verdict.',
  },
}
const OPEN_THE_LOG = `Open the log and fix the cause, ${RUN_AGAIN}.`

const failedSteps = ({ job }: Leg) => job.steps.filter(({ conclusion }) => conclusion === 'failure')

/** With a regex, a green job's other tests may fail in a report, or in a step that is allowed to. */
function failedTests(leg: Leg): number {
  const { results, junit, named } = leg
  if (!isGreen(leg) || !hasRegex(leg)) return results.count('failed')
  if (junit) return results.count('failed') - results.count('other-failed')
  const tolerated = named.length ? [] : toleratedSteps(leg)
  return results.count('failed') - outputOf(leg, ...tolerated).count('other-failed')
}

/** A harness that logs an infrastructure failure may go on to try another zone. */
function recovered(leg: Leg): boolean {
  const { results, printed, policy } = leg
  const gaveVerdict = results.has('passed') || policy.results === 'none'
  const troubled = failedTests(leg) > 0 || printed.has('unfinished') || skippedTests(leg) !== undefined
  return isGreen(leg) && gaveVerdict && !troubled && !hiddenFailure(leg, toleratedSteps(leg))
}

export const raisedClasses = (leg: Leg): RedClass[] =>
  RED_CLASSES.filter((kind) => leg.all.has(kind) && !(kind === 'infra' && recovered(leg)))

export function classFault({ all }: Leg, kind: RedClass): Fault {
  const [from, to] = [all.quotes('launch'), all.quotes('update')]
  const hop = kind !== 'infra' && from.length && to.length ? ` from ${quoteAll(from)} to ${quoteAll(to)}` : ''
  // A summary repeats the traceback's line, often cut short.
  const lines = all.quotes(kind)
  const isCutFrom = (line: string, other: string) => other !== line && other.startsWith(line.replace(/\.\.\.$/, ''))
  const evidence = lines.filter((line) => !lines.some((other) => isCutFrom(line, other)))
  return { ...REDS[kind], what: REDS[kind].what + hop, evidence }
}

function failedBeforeTests(leg: Leg, step: JobStep): boolean {
  const later = ownSteps(leg.job.steps).filter((other) => leg.job.steps.indexOf(other) > leg.job.steps.indexOf(step))
  const mayBeTests = leg.named.includes(step) || hasTestOutput(outputOf(leg, step)) || leg.results.has('failed')
  return !mayBeTests && later.some(({ conclusion }) => conclusion === 'skipped')
}

/** Why the job gave no verdict, where its shape says so. */
export function noVerdict(leg: Leg): string | undefined {
  const { job, log, printed, results } = leg
  if (isGreen(leg)) return undefined
  if (job.conclusion === 'cancelled') return 'the tests were cancelled or timed out'
  if (job.conclusion === 'timed_out' || printed.has('interrupted')) return 'the tests timed out or lost their runner'
  if (!job.steps.length && !log) return 'no step ever started'
  const [step] = failedSteps(leg)
  if (step)
    return failedBeforeTests(leg, step) ? `the step ${quote(step.name)} failed before the tests could run` : undefined
  const unfinished = job.steps.some(({ conclusion }) => !conclusion)
  return unfinished || !hasTestOutput(results) ? 'the runner was lost' : undefined
}

const raisedIn = (leg: Leg, step: JobStep) => outputOf(leg, step).has(...RED_CLASSES)
const thoughGreen = (leg: Leg) => (isGreen(leg) ? ', though the job reads green' : '')

function testFailed(leg: Leg, classified: boolean): Fault | undefined {
  const explained = classified ? leg.results.count('explained') : 0
  // A class that only the log shows cannot be tied to a case of the report.
  if (classified && !explained) return undefined
  const amount = failedTests(leg) - explained
  if (amount <= 0) return undefined
  const why = classified ? ' for another reason' : thoughGreen(leg)
  return failed(`${count(amount, 'test')} failed${why}`, OPEN_THE_LOG, leg.results.quotes('failed'))
}

/** A red that no class accounts for. `classified`: the leg raised one. */
export function otherRed(leg: Leg, classified: boolean): Fault | undefined {
  const inTests = testFailed(leg, classified)
  if (inTests) return inTests
  const isUnexplained = (step: JobStep) => !classified || !raisedIn(leg, step)
  const steps = failedSteps(leg)
  // A class that only the report shows accounts for the first.
  const step = classified && steps.every(isUnexplained) ? steps[1] : steps.find(isUnexplained)
  if (step) return failed(`the step ${quote(step.name)} failed`, OPEN_THE_LOG)
  if (!classified && !isGreen(leg)) return failed(`the result is ${quote(leg.job.conclusion ?? 'none')}`, OPEN_THE_LOG)
  const hidden = hiddenFailure(leg, toleratedSteps(leg).filter(isUnexplained))
  if (hidden || classified || !leg.results.has('uncounted-failure')) return hidden
  return failed(`tests failed${thoughGreen(leg)}`, OPEN_THE_LOG, leg.results.quotes('uncounted-failure'))
}
