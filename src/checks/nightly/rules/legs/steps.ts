// Steps that were skipped, that failed under `continue-on-error`, or that selected no test.
import type { JobStep } from '../../../../github/workflows.js'
import { USUAL_NAME } from '../../../../test-output/names.js'
import { ownSteps } from '../../../../test-output/steps.js'
import { quoteAll } from '../../../../text.js'
import { hasRegex, hasTestOutput, outputOf, ranNoTest, type Leg } from '../../leg.js'
import { isChore } from './chores.js'
import { failed, NAME_THE_TEST, RUN_AGAIN, skipped, type Fault } from './fault.js'

/** Whether the proof may depend on this step. */
function matters(leg: Leg, step: JobStep): boolean {
  if (leg.named.length) return leg.named.includes(step)
  if ((hasRegex(leg) || leg.role === 'shard') && !USUAL_NAME.test(step.name)) return false
  return (
    leg.role !== 'other job' && (hasTestOutput(outputOf(leg, step)) || !isChore(step.name, leg.definitions?.get(step)))
  )
}

function wayOut(leg: Leg): string {
  if (leg.named.length) return ''
  const cure = hasRegex(leg)
    ? 'name the step that does with `nightly-step` (`nightly.step` in the policy)'
    : NAME_THE_TEST
  return ` If it does not run the upgrade test, ${cure}.`
}

export const theSteps = (steps: JobStep[]): string => `the step ${quoteAll(steps.map(({ name }) => name))}`

/** GitHub lists these as a success, and only the log knows better. */
export const toleratedSteps = (leg: Leg): JobStep[] =>
  ownSteps(leg.job.steps).filter(
    (step) => step.conclusion === 'success' && outputOf(leg, step).has('step-failed', 'interrupted'),
  )

export function hiddenFailure(leg: Leg, tolerated: JobStep[]): Fault | undefined {
  // A shard may skip steps, but may not fail any.
  const isInShard = (step: JobStep) => leg.role === 'shard' && !isChore(step.name, leg.definitions?.get(step))
  const steps = tolerated.filter((step) => matters(leg, step) || isInShard(step))
  if (!steps.length) return undefined
  const output = outputOf(leg, ...steps)
  return failed(
    `${theSteps(steps)} failed, and \`continue-on-error\` hid it`,
    `Fix that step, ${RUN_AGAIN}.${wayOut(leg)}`,
    [...output.quotes('step-failed'), ...output.quotes('interrupted')],
  )
}

function wasSkipped(leg: Leg, step: JobStep): boolean {
  const output = outputOf(leg, step)
  const allInnerSkipped = output.has('inner-skipped') && !output.has('inner-ran')
  return step.conclusion === 'skipped' || allInnerSkipped
}

export function skippedSteps(leg: Leg): Fault | undefined {
  const own = ownSteps(leg.job.steps)
  // What a failure or a cancellation made the runner skip is not a fault of its own.
  const firstRed = own.findIndex(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped')
  const beforeRed = firstRed === -1 ? own : own.slice(0, firstRed)
  const steps = beforeRed.filter((step) => wasSkipped(leg, step) && matters(leg, step))
  if (!steps.length) return undefined
  return skipped(`${theSteps(steps)} was skipped`, `Make its \`if:\` hold, ${RUN_AGAIN}.${wayOut(leg)}`)
}

/** A regex may match a helper's test in one step, while the upgrade test's own step ran nothing. */
export function emptyUpgradeSteps(leg: Leg): Fault | undefined {
  const steps = ownSteps(leg.job.steps).filter(
    (step) => ranNoTest(outputOf(leg, step)) && USUAL_NAME.test(step.name) && matters(leg, step),
  )
  if (!steps.length) return undefined
  const fix = `Correct its paths and filters, ${RUN_AGAIN}.${wayOut(leg)}`
  return skipped(`${theSteps(steps)} selected no test`, fix, outputOf(leg, ...steps).quotes('empty'))
}
