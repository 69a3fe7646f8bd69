// Runners whose results are no proof. What they skip or fail must still be seen, beside a known runner or in a script.
import type { Totals } from '../names.js'
import { DIGITS, numbersFirst, wordsFirst, type Runner } from './runner.js'

export const others: Runner = (output) => {
  let ranSome = false
  /** The line of a runner that ran no test. */
  let ranNone: string | undefined

  function see({ failed = 0, skipped = 0 }: Totals): void {
    output.see('uncounted-skip', skipped)
    output.see('uncounted-failure', failed)
    if (/^(?:0 |Result: 0 |No tests)/.test(output.line)) ranNone = output.line
    else ranSome = true
  }
  const byNumber = (counts: string) =>
    see(numbersFirst(counts.replace(/\b(?:excluded|undefined|pending specs?)\b/g, 'skipped')))
  const byWord = (counts: string) => see(wordsFirst(counts.replace(/\b(?:Incomplete|canceled)\b/g, 'skipped')))
  const failed = (count: string) => see({ failed: Number(count) })
  const skipped = (count: string) => see({ skipped: Number(count) })

  return {
    rules: [
      // minitest, test-unit, ExUnit, bats, Robot and Jasmine: 2 runs, 0 assertions, 0 failures, 0 errors, 1 skips
      [DIGITS, /\d+ (?:runs|tests?|specs?|doctests?), (\d+ (?:assertions?|failures?|tests?|passed)\b.*)/, byNumber],
      // ExUnit since 1.20: Result: 1 passed, 1 skipped, and Failed: 1 test
      ['R', /Result: [\d/]+ (?:passed|tests)(,.*)?$/, byNumber],
      ['F', /Failed: (\d+) (?:tests?|doctests?|propert)/, failed],
      // Cucumber: 3 scenarios (1 skipped, 2 passed)
      [DIGITS, /\d+ [Ss]cenarios? \((.*)\)$/, byNumber],
      // behave: 3 scenarios passed, 0 failed, 1 skipped
      [DIGITS, /\d+ scenarios? passed, (.*)/, byNumber],
      // Pest: Tests:    1 skipped, 2 passed (3 assertions)
      ['T', /Tests: +(\d.*) \(\d+ assertions?\)$/, byNumber],
      // XCTest: Executed 3 tests, with 1 test skipped and 0 failures
      ['E', /Executed \d+ tests?, with (\d+) tests? skipped/, skipped],
      // Karma: Chrome 120 (Linux): Executed 2 of 3 (skipped 1) SUCCESS
      ['CFS', /(?:Chrome|Firefox|Safari).*: Executed \d+ of \d+ .*\(skipped (\d+)\) (?:SUCCESS|ERROR)/, skipped],
      // Bazel: Executed 1 out of 2 tests: 1 test passes and 1 was skipped.
      ['E', /Executed \d+ out of \d+ tests?: .*\b(\d+) (?:was|were) skipped/, skipped],
      // Bazel: //store:upgrade_test   (cached) PASSED in 0.1s
      [
        '/',
        /(\/\/\S*:\S+) +(\(cached\) )?PASSED in /,
        (id, cached) => output.see(cached ? 'task-replayed' : 'task-ran', 1, id),
      ],
      // AVA: 1 test skipped, 1 known failure, 1 test failed
      [DIGITS, /(\d+) (?:tests? (?:skipped|todo)|known failures?)$/, skipped],
      [DIGITS, /(\d+) tests? failed$/, failed],
      // GoogleTest: [  SKIPPED ] 1 test, listed below:
      ['[', /\[ {2}SKIPPED \] (\d+) tests?, listed/, skipped],
      // JUnit's console: [         1 tests skipped         ]
      ['[', /\[ +(\d+) tests (?:skipped|aborted) +\]$/, skipped],
      // tape, node-tap and Automake: # skip  1
      ['#', /# (?:skip|SKIP:) +(\d+)$/, skipped],
      // lab: 3 tests passed (1 skipped)
      [DIGITS, /\d+ (?:of \d+ )?tests? (?:passed|failed) \((\d+) skipped\)/, skipped],
      // Catch2: test cases: 3 | 2 passed | 1 skipped
      ['t', /test cases: +\d+ (\|.*)/, byNumber],
      // Dart: 00:01 +2 ~1: All tests passed!
      [`${DIGITS}:`, /[\d:]+ \+\d+ ~(\d+): All (?:other )?tests passed!/, skipped],
      // Gradle's test-logger plugin: SUCCESS: Executed 3 tests in 2s (1 skipped)
      ['S', /SUCCESS: Executed \d+ tests? in .*\((\d+) skipped\)$/, skipped],
      // PHPUnit: Tests: 2, Assertions: 1, Skipped: 1.
      ['T', /Tests: \d+, Assertions: \d+(, .*)/, byWord],
      ['NO', /OK \(\d+ tests?, \d+ assertions?\)$|No tests executed!$/, () => see({})],
      // TestNG: Total tests run: 3, Passes: 2, Failures: 0, Skips: 1
      ['T', /Total tests run: \d+(, .*)/, byWord],
      // ScalaTest: Tests: succeeded 2, failed 0, canceled 1, ignored 0, pending 0
      ['T', /Tests: succeeded \d+(, .*)/, (counts) => byWord(counts.replace(/ (?=\d)/g, '='))],
    ],
    finish() {
      if (ranNone && !ranSome) output.see('empty', 1, ranNone)
    },
  }
}
