// One execution of the job, with its evidence put together as the rules ask about it.
import type { JobStep } from '../../../../github/workflows.js'
import type { Leg } from '../../gather/legs.js'
import { Evidence, RED_CLASSES } from '../../../../test-output/evidence.js'

export interface LegFacts extends Leg {
  green: boolean
  /** The policy names the upgrade test by a regex. */
  hasRegex: boolean
  /** What the steps that count printed. */
  printed: Evidence
  /** The test results: the artifact's if the policy names one, else the log's. */
  results: Evidence
  /** Classes and labels count from both. */
  all: Evidence
}

export function factsOf(leg: Leg): LegFacts {
  const printed = Evidence.merge(leg.log?.parts ?? [])
  const results = leg.junit?.evidence ?? printed
  return {
    ...leg,
    green: leg.job.conclusion === 'success',
    hasRegex: typeof leg.policy.tests === 'string',
    printed,
    results,
    all: Evidence.merge([printed, results]),
  }
}

export const outputOf = ({ log }: Leg, ...steps: JobStep[]): Evidence =>
  Evidence.merge(steps.flatMap((step) => log?.byStep.get(step) ?? []))

export const hasTestOutput = (output: Evidence): boolean =>
  output.has('started', 'passed', 'failed', 'skipped', ...RED_CLASSES)

export const hasLabel = ({ all }: LegFacts): boolean => all.has('cross-version', 'bootstrap')

/** Whether any test that passed will do as the upgrade test. */
export const anyTestWillDo = (leg: LegFacts): boolean =>
  leg.policy.tests === false || (leg.policy.tests === undefined && hasLabel(leg))
