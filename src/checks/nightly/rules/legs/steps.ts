// Steps that were skipped, or that failed under `continue-on-error`.
import type { JobStep } from '../../../../github/workflows.js'
import { quoteAll } from '../../../../text.js'
import { ownSteps } from '../../../../test-output/steps.js'
import { isChore } from './chores.js'
import { hasTestOutput, outputOf, type LegFacts } from './facts.js'
import { failed, NAME_THE_TEST, RUN_AGAIN, skipped, type Fault } from './fault.js'

/** Whether the proof may depend on this step. */
function matters(leg: LegFacts, step: JobStep): boolean {
  if (leg.named.length) return leg.named.includes(step)
  if (leg.hasRegex) return false
  const isKnownChore = isChore(step.name) || leg.chores?.includes(step.name)
  return !isKnownChore || hasTestOutput(outputOf(leg, step))
}

const wayOut = ({ named }: LegFacts) => (named.length ? '' : ` If it does not run the upgrade test, ${NAME_THE_TEST}.`)
const theSteps = (steps: JobStep[]) => `the step ${quoteAll(steps.map(({ name }) => name))}`

/** GitHub lists these as a success, and only the log knows better. */
export const toleratedSteps = (leg: LegFacts): JobStep[] =>
  ownSteps(leg.job.steps).filter(
    (step) => step.conclusion === 'success' && outputOf(leg, step).has('step-failed', 'interrupted'),
  )

export function hiddenFailure(leg: LegFacts, tolerated: JobStep[]): Fault | undefined {
  const steps = tolerated.filter((step) => matters(leg, step))
  if (!steps.length) return undefined
  const output = outputOf(leg, ...steps)
  return failed(
    `${theSteps(steps)} failed, and \`continue-on-error\` hid it`,
    `Fix that step, ${RUN_AGAIN}.${wayOut(leg)}`,
    [...output.quotes('step-failed'), ...output.quotes('interrupted')],
  )
}

function wasSkipped(leg: LegFacts, step: JobStep): boolean {
  const output = outputOf(leg, step)
  const allInnerSkipped = output.has('inner-skipped') && !output.has('inner-ran')
  return step.conclusion === 'skipped' || allInnerSkipped
}

/** The steps that were skipped or tolerated, and that block unless they turn out to be chores. */
export const doubtfulSteps = (leg: LegFacts): JobStep[] =>
  [...ownSteps(leg.job.steps).filter((step) => wasSkipped(leg, step)), ...toleratedSteps(leg)].filter((step) =>
    matters(leg, step),
  )

export function skippedSteps(leg: LegFacts): Fault | undefined {
  const own = ownSteps(leg.job.steps)
  // What a failure made the runner skip is not a fault of its own.
  const firstRed = own.findIndex(({ conclusion }) => conclusion === 'failure')
  const beforeRed = firstRed === -1 ? own : own.slice(0, firstRed)
  const steps = beforeRed.filter((step) => wasSkipped(leg, step) && matters(leg, step))
  if (!steps.length) return undefined
  return skipped(`${theSteps(steps)} was skipped`, `Make its \`if:\` hold, ${RUN_AGAIN}.${wayOut(leg)}`)
}
