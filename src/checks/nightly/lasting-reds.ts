// What a leg shows about the code itself, so that running the same code again does not undo it.
import type { JobStep } from '../../github/workflows.js'
import type { Evidence, RedClass } from '../../test-output/evidence.js'
import { USUAL_NAME } from '../../test-output/names.js'
import { isRed } from './jobs.js'
import { anyTestWillDo, hasTestOutput, outputOf, showsUpgradeTest, type Leg } from './leg.js'

export const LASTING_CLASSES = ['state-loss', 'compatibility'] as const

export const anyRaised = (legs: Leg[], kind: RedClass): boolean => legs.some(({ all }) => all.has(kind))

/** Whether a leg failed, and nothing is left to show of which kind its red was. */
export function isUnknownRed({ job, log, named, results }: Leg): boolean {
  if (!isRed(job) || log || results.has('failed')) return false
  if (named.length && named.every(({ conclusion }) => conclusion === 'skipped')) return false
  const stepFailed = job.steps.some(({ conclusion }) => conclusion === 'failure')
  return stepFailed || (job.conclusion === 'failure' && hasTestOutput(results))
}

/** Where only a label stands for the upgrade test's name, no failed test is known to be another. */
export const isKnownByLabel = (leg: Leg): boolean => anyTestWillDo(leg) && !showsUpgradeTest(leg.all)

function hasFailed(leg: Leg, step: JobStep): boolean {
  const output = outputOf(leg, step)
  return !output.has('interrupted') && (step.conclusion === 'failure' || output.has('step-failed'))
}

/** Where the log is not meant to show results, and no report does, the test's step must speak for the test. */
function testStepFailed(leg: Leg): boolean {
  const { policy, log, junit, printed, named, job } = leg
  const hasNoResults = policy.results === 'none' || (junit?.problem !== undefined && !printed.has('passed', 'failed'))
  const steps = policy.step ? named : job.steps.filter(({ name }) => USUAL_NAME.test(name))
  return log !== undefined && hasNoResults && steps.some((step) => hasFailed(leg, step))
}

/** A session that crashes, or a runner whose results are not read, names no test. */
function failedWithoutNames({ printed, results }: Leg): boolean {
  const crashed = printed.has('unfinished') && printed.has('step-failed') && !printed.has('interrupted')
  return !results.has('proof') && (crashed || printed.has('uncounted-failure'))
}

/** Runners do not say which test they ran again, so this is known only where all tests are the upgrade test. */
const passedOnRetry = (output: Evidence) =>
  output.has('rerun') && output.has('proof') && output.count('named') <= output.count('proof')

/**
 * Whether the upgrade test, or the step of `results: none`, failed with no class.
 * A failed test counts unless it is known to be another. With `anyTest`, none is.
 */
export function upgradeTestFailed(leg: Leg, anyTest = isKnownByLabel(leg)): boolean {
  const { all, printed, policy } = leg
  const results = leg.results.has('failed') ? leg.results : printed
  const others = anyTest || policy.results ? 0 : results.count('other-failed')
  const failed = results.count('failed') - others
  // A class that is tied to no test may account for all of them.
  if (all.has('infra', ...LASTING_CLASSES)) return results.has('explained') && failed > results.count('explained')
  return failed > 0 || failedWithoutNames(leg) || passedOnRetry(all) || testStepFailed(leg)
}
