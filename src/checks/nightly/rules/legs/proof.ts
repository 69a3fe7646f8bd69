// A job reads green and nothing is known against it. What is still missing before that counts as proof?
import type { Leg } from '../../gather/legs.js'
import type { NightlyPolicy } from '../../policy.js'
import type { Evidence, Signal } from '../../results/evidence.js'
import { quote } from '../../../../text.js'
import type { Fault, Shown } from './shown.js'

const unproven = (what: string, fix: string, evidence?: string[]): Fault => ({
  code: 'nightly.unproven',
  what,
  fix,
  evidence,
})
const skipped = (what: string, fix: string, evidence?: string[]): Fault => ({
  code: 'nightly.skipped',
  what,
  fix,
  evidence,
})

const DOUBTS: [Signal, what: string, fix: string][] = [
  ['quiet', 'go test ran without `-v`, which hides skipped tests', 'Use `go test -v`, then run the nightly again.'],
  [
    'cached',
    'go test replayed cached results, so the tests did not run that night',
    'Use `go test -v -count=1`, then run the nightly again.',
  ],
  [
    'unfinished',
    'a test session began and did not finish',
    'Find out why it stopped, and why the step still passed (a pipe without `pipefail`, or `|| true`).',
  ],
]
const NONE_SELECTED = 'no test was selected'
const SELECT = "Correct the test command's paths and filters, then run the nightly again."

function doubtIn(log: Evidence, harmless?: Signal): Fault | undefined {
  const [signal, what = '', fix = ''] = DOUBTS.find(([doubt]) => doubt !== harmless && log.count(doubt)) ?? []
  return signal && unproven(what, fix, log.quotes(signal))
}

function inLog(parts: Evidence[], log: Evidence): Fault | undefined {
  // A build that leaves its tests out is fine before the step that runs them, but not after it.
  const afterLastPass = parts.slice(parts.findLastIndex((part) => part.count('passed')) + 1)
  const idle = log.count('empty') ? log.quotes('empty') : afterLastPass.flatMap((part) => part.quotes('not-run'))
  if (idle.length && !log.count('quiet')) return skipped(NONE_SELECTED, SELECT, idle)
  const doubt = doubtIn(log)
  if (doubt ?? log.count('passed')) return doubt
  return unproven(
    'the log shows no test results, though the job reads green',
    'Run pytest, `go test -v`, cargo test, jest, vitest or Surefire there; or name a JUnit artifact with `nightly.junit`; or, for a plain script, set `nightly.step` and `results: none`.',
  )
}

function inTests(results: Evidence, { tests, junit }: NightlyPolicy): Fault | undefined {
  if (!tests) return results.count('passed') ? undefined : skipped(NONE_SELECTED, SELECT)
  if (results.count('wanted')) return undefined
  const verbose = 'Make the runner print the names of tests (`pytest -v`, `jest --verbose`)'
  if (!junit && !results.count('named')) {
    return unproven(
      `the log names no tests, so ${quote(tests)} cannot be checked`,
      `${verbose}, then run the nightly again.`,
    )
  }
  return skipped(
    `no test that matches ${quote(tests)} passed${results.count('named') ? '. These did' : ''}`,
    `Select it again, or correct \`nightly.tests\`.${junit ? '' : ` ${verbose} if it shows only files.`}`,
    results.quotes('named'),
  )
}

function inResults(leg: Leg, { log }: Shown, policy: NightlyPolicy): Fault | undefined {
  const { junit } = leg
  if (!junit) return inLog(leg.log?.parts ?? [], log) ?? inTests(log, policy)
  if (junit.problem) {
    const fix =
      'Upload every JUnit report under that name (with `if-no-files-found: error`), then run the nightly again.'
    return unproven(`the artifact ${quote(policy.junit ?? '')} ${junit.problem}`, fix)
  }
  // pytest's --setup-only reports as passed the tests that it never ran.
  if (log.count('empty') && !log.count('passed') && !log.count('quiet'))
    return skipped(NONE_SELECTED, SELECT, log.quotes('empty'))
  // A report shows the skips that a quiet log hides, but not a session that crashed before it wrote one.
  return doubtIn(log, 'quiet') ?? junit.parts.map((part) => inTests(part, policy)).find(Boolean)
}

/** Why a compatibility red may not be the whole story, which keeps it from being declared. */
export function doubtBesideRed({ junit }: Leg, { log }: Shown): string | undefined {
  if (log.count('unfinished')) return 'a test session did not finish'
  const explained = log.count('failed') > 0 && log.count('failed') <= log.count('explained')
  return junit?.problem && !explained ? `the JUnit artifact ${junit.problem}` : undefined
}

export const LOG_GONE = 'the log is gone, so nothing shows that the tests ran'

export function missingProof(leg: Leg, shown: Shown, policy: NightlyPolicy): Fault[] {
  if (!leg.log) return [unproven(LOG_GONE, 'Run the nightly again.')]
  if (!leg.job.steps.length)
    return [unproven('GitHub lists no steps, so a skipped one would not show', 'Run the nightly again.')]
  const fault = policy.results === 'none' ? undefined : inResults(leg, shown, policy)
  if (fault) return [fault]
  if (!policy['require-label'] || shown.all.count('cross-version') || shown.all.count('bootstrap')) return []
  return [
    unproven(
      'neither `[CROSS-VERSION]` nor `SELF-UPDATE (BOOTSTRAP)` was printed',
      "Have the test print its label. pytest shows a passing test's output only with `-rA` or `-s`.",
    ),
  ]
}
