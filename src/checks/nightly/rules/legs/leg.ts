// One execution of the nightly's job: why it is red, or why its green is no proof.
import { quote, quoteAll } from '../../../../text.js'
import { NEEDS_WAIVER } from '../../../outcome.js'
import { isGreen, type Leg } from '../../leg.js'
import { otherCheckout } from './checkout.js'
import { RUN_AGAIN, skipped, type Fault } from './fault.js'
import { missingProof } from './proof.js'
import { classFault, noVerdict, otherRed, raisedClasses, REDS } from './reds.js'
import { skippedTests } from './skips.js'
import { skippedSteps } from './steps.js'

const JOB_SKIPPED = skipped(
  'nothing ran: it was skipped, and GitHub shows such a run as green',
  `Find out why its \`if:\` or \`needs:\` did not hold (often a missing secret or variable), ${RUN_AGAIN}.`,
)

const present = (...faults: (Fault | undefined)[]) => faults.filter((fault) => fault !== undefined)

function notThereYet({ pending, policy }: Leg): Fault {
  const what = pending === 'log' ? 'its log' : `the artifact ${quote(policy.junit ?? '')}`
  return {
    code: 'nightly.pending',
    what: `GitHub does not serve ${what} yet`,
    fix: 'Run the gate again in a few minutes, or set `wait-minutes`.',
  }
}

function stepIsMissing({ policy, named, job }: Leg): Fault | undefined {
  if (!policy.step || named.length || !job.steps.length) return undefined
  const names = job.steps.map(({ name }) => name)
  return {
    code: 'nightly.missing',
    what: `no step is called ${quote(policy.step)}. Its steps are ${quoteAll(names)}`,
    fix: `Set \`nightly-step\` (\`nightly.step\` in the policy) to one of those. ${NEEDS_WAIVER}`,
  }
}

/** pytest leaves its reruns out of a JUnit report, so the log has a say even then. */
function passedOnRetry(leg: Leg): Fault | undefined {
  const { results, printed } = leg
  const reruns = [results, printed].find((evidence) => evidence.has('rerun'))
  if (!reruns || !isGreen(leg) || results.has('failed')) return undefined
  return {
    code: 'nightly.retried',
    what: 'a test passed only when it was run again',
    fix: `Find out why it failed first, and turn retries off for these tests, ${RUN_AGAIN}.`,
    evidence: reruns.quotes('rerun'),
  }
}

/** An emergency can waive an outage or a missing step, so a skip must not hide behind those. */
function skipsBeside(leg: Leg): Fault[] {
  if (!leg.policy.waivable || leg.role === 'other job') return []
  return present(skippedSteps(leg), leg.results.has('proof-skipped') ? skippedTests(leg) : undefined)
}

export function judgeLeg(leg: Leg): Fault[] {
  const { job, role } = leg
  const mustProve = role === 'proof'
  if (job.conclusion === 'skipped') return role === 'other job' ? [] : [JOB_SKIPPED]
  const stopped = noVerdict(leg)
  const retried = mustProve ? passedOnRetry(leg) : undefined
  const classes = retried ? [] : raisedClasses(leg)
  const reds = present(retried, ...classes.map((kind) => classFault(leg, kind)))
  const unclassified = otherRed(leg, classes.length > 0)
  const missing = mustProve && !stopped ? stepIsMissing(leg) : undefined
  // Without the step, only what makes the whole job red is known to matter.
  if (missing) return present(missing, ...reds, ...skipsBeside(leg), isGreen(leg) ? undefined : unclassified)
  if (leg.pending) return [...reds.filter(({ code }) => code !== 'nightly.infra'), notThereYet(leg)]
  if (classes.includes('infra')) return [...reds, ...skipsBeside(leg)]
  if (stopped) return [...reds, ...skipsBeside(leg), { ...REDS.infra, what: stopped }]

  if (role === 'other job') return present(...reds, unclassified)
  const faults = present(...reds, unclassified, skippedSteps(leg), skippedTests(leg))
  return present(...faults, faults.length ? undefined : missingProof(leg), mustProve ? otherCheckout(leg) : undefined)
}
