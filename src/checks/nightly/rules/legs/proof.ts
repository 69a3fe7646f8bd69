// A job reads green and nothing is known against it. What is still missing before that counts as proof?
import { NIGHTLY_JOB } from '../../../../policy/defaults.js'
import { quote } from '../../../../text.js'
import type { Evidence } from '../../../../test-output/evidence.js'
import { USUAL_NAME } from '../../../../test-output/names.js'
import { NEEDS_WAIVER } from '../../../outcome.js'
import { jobMatcher } from '../../jobs.js'
import { anyTestWillDo, hasLabel, hasRegex, ranNoTest, type Leg } from '../../leg.js'
import { NAME_THE_TEST, RUN_AGAIN, skipped, unproven, type Fault } from './fault.js'
import { stepCannotFail } from './plain-step.js'
import { replay } from './replays.js'
import { emptyUpgradeSteps } from './steps.js'

type Case = (leg: Leg) => Fault | undefined

export const LOG_GONE = 'the log is gone, so nothing shows that the tests ran'

const noneSelected = (evidence?: string[]) =>
  skipped('no test was selected', `Correct the test command's paths and filters, ${RUN_AGAIN}.`, evidence)

const logIsGone: Case = ({ log }) => (log ? undefined : unproven(LOG_GONE, 'Run the nightly again.'))

const stepsAreGone: Case = ({ log }) =>
  log?.byStep.size
    ? undefined
    : unproven('GitHub lists no steps, so a skipped one would not show', 'Run the nightly again.')

const reportIsUnusable: Case = ({ junit, policy }) => {
  if (!junit?.problem) return undefined
  const fix = `Upload every JUnit report under that name (with \`if-no-files-found: error\`), ${RUN_AGAIN}.`
  return unproven(`the artifact ${quote(policy.junit ?? '')} ${junit.problem}`, fix)
}

const hasNamedProof = (leg: Leg) => hasRegex(leg) && leg.printed.has('proof')

const sessionRanNothing: Case = (leg) => {
  const { log, printed, junit } = leg
  if (hasNamedProof(leg)) return emptyUpgradeSteps(leg)
  if (printed.has('quiet')) return undefined
  // A report does not outweigh a log in which nothing ran: pytest's --setup-only reports such tests as passed.
  if (junit && (printed.has('passed') || !printed.has('empty'))) return emptyUpgradeSteps(leg)
  if (printed.has('empty')) return noneSelected(printed.quotes('empty'))
  // A build that leaves its tests out is fine before the step that runs them, but not after it.
  const parts = log?.parts ?? []
  const afterLastPass = parts.slice(parts.findLastIndex((part) => part.has('passed')) + 1)
  const leftOut = afterLastPass.flatMap((part) => part.quotes('not-run'))
  return leftOut.length ? noneSelected(leftOut) : undefined
}

/** A report shows the skips that a quiet log hides. Once the named test has passed, other packages may be quiet. */
const goWasQuiet: Case = (leg) => {
  const { printed, junit } = leg
  if (junit || !printed.has('quiet') || hasNamedProof(leg)) return undefined
  return unproven(
    'go test ran without `-v`, which hides skipped tests',
    `Use \`go test -v -count=1\`, ${RUN_AGAIN}.`,
    printed.quotes('quiet'),
  )
}

const sessionDidNotFinish: Case = ({ printed }) => {
  if (!printed.has('unfinished')) return undefined
  const fix = 'Find out why it stopped, and why the step still passed (a pipe without `pipefail`, or `|| true`).'
  return unproven('a test session began and did not finish', fix, printed.quotes('unfinished'))
}

const logHasNoResults: Case = ({ printed, junit }) => {
  if (junit || printed.has('passed')) return undefined
  const upload = 'Upload the JUnit XML as an artifact, and name it with `nightly.junit`.'
  if (printed.has('task-ran'))
    return unproven('the build ran its test tasks, but printed no results', upload, printed.quotes('task-ran'))
  const fix = `${upload} Or run the tests with a runner that prints its results; or, for a plain script, set \`nightly.step\` and \`results: none\`. ${NEEDS_WAIVER}`
  return unproven('the log shows no test results, though the job reads green', fix)
}

function upgradeTestIn(results: Evidence, leg: Leg): Fault | undefined {
  const { tests } = leg.policy
  if (!results.has('passed')) return noneSelected()
  if (results.has('proof') || anyTestWillDo(leg)) return undefined
  const printNames = 'have the runner print the names of tests (`pytest -v`, `jest --verbose`)'
  const wanted = tests ? `a test that matches ${quote(tests)}` : 'an upgrade test'
  if (results.has('unnamed')) {
    const fix = `To name the test, ${printNames}, ${RUN_AGAIN}. If the job runs no other tests, set \`nightly-tests: false\`. ${NEEDS_WAIVER}`
    return unproven(`tests passed without their names, so nothing shows that ${wanted} is among them`, fix)
  }
  const fix = tests
    ? `Select it again. If the log shows only files, ${printNames}. If it was renamed, correct \`nightly-tests\` (\`nightly.tests\` in the policy). ${NEEDS_WAIVER}`
    : `Select the upgrade test, ${RUN_AGAIN}. If it did run, ${NAME_THE_TEST}.`
  const what = tests
    ? `no test that matches ${quote(tests)} passed`
    : 'no test that is named like an upgrade test passed'
  const passed = results.quotes('named')
  return { ...skipped(passed.length ? `${what}. The tests below passed instead` : what, fix, passed), lacksTest: true }
}

const upgradeTestIsMissing: Case = (leg) =>
  (leg.junit?.parts ?? [leg.printed]).map((part) => upgradeTestIn(part, leg)).find(Boolean)

const isUpgradeName = (name: string) => USUAL_NAME.test(name) || jobMatcher(NIGHTLY_JOB).test(name.toLowerCase())

/** In a job for all tests, `TestWebsocketUpgrade` has a usual name too. */
const nameIsOnlyAGuess: Case = ({ policy, job, named, all, results }) => {
  if (policy.tests !== undefined || hasLabel(all) || [job, ...named].some(({ name }) => isUpgradeName(name)))
    return undefined
  const what = 'nothing says which test is the upgrade test. The tests below only have likely names'
  return unproven(what, `If one of them is the upgrade test, ${NAME_THE_TEST}.`, results.quotes('proof'))
}

const outputIsHidden: Case = ({ printed, junit }) => {
  if (junit || !printed.has('output-hidden') || printed.has('proof')) return undefined
  const fix = `Have the build tool show it, ${RUN_AGAIN}.`
  return unproven(
    "a build tool hid its test tasks' output, so a skip would not show",
    fix,
    printed.quotes('output-hidden'),
  )
}

const requiredLabelIsMissing: Case = (leg) => {
  if (!leg.policy['require-label']) return undefined
  if (!hasLabel(leg.all)) {
    const fix = "Have the test print its label. pytest shows a passing test's output only with `-rA` or `-s`."
    return unproven('neither `[CROSS-VERSION]` nor `SELF-UPDATE (BOOTSTRAP)` was printed', fix)
  }
  if (!leg.all.has('cross-version') || leg.all.has('launch')) return undefined
  return unproven(
    '`[CROSS-VERSION]` was printed without its launch version',
    `Have the test print \`launch version: X\` with it, ${RUN_AGAIN}.`,
  )
}

const labelMayBeHidden: Case = ({ bootstrapIn }) => {
  if (!bootstrapIn) return undefined
  return unproven(
    `no label was printed, and ${quote(bootstrapIn)} can print \`SELF-UPDATE (BOOTSTRAP)\`, so the test may have updated this code to itself`,
    `pytest hides a passing test's output. Run it with \`-rA\`, have the test print \`[CROSS-VERSION]\`, ${RUN_AGAIN}.`,
  )
}

const IN_RESULTS = [
  reportIsUnusable,
  sessionRanNothing,
  goWasQuiet,
  sessionDidNotFinish,
  logHasNoResults,
  upgradeTestIsMissing,
  nameIsOnlyAGuess,
]

/** A script needs no results, but its runner may say that it ran none of its tests. */
const scriptRanNoTest: Case = ({ printed }) => (ranNoTest(printed) ? noneSelected(printed.quotes('empty')) : undefined)

function casesOf({ role, policy }: Leg): Case[] {
  // A shard needs only to show that it skipped no upgrade test.
  if (role === 'shard') return [logIsGone, stepsAreGone, sessionDidNotFinish]
  const inResults = policy.results === 'none' ? [scriptRanNoTest, stepCannotFail] : IN_RESULTS
  return [logIsGone, stepsAreGone, replay, outputIsHidden, ...inResults, requiredLabelIsMissing, labelMayBeHidden]
}

/** The first case that applies. */
export const missingProof: Case = (leg) =>
  casesOf(leg)
    .map((faultIn) => faultIn(leg))
    .find(Boolean)
