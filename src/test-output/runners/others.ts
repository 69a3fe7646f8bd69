// Runners whose results are no proof. What they skip or fail must still be seen, beside a known runner or in a script.
import type { Totals } from '../names.js'
import { numbersFirst, wordsFirst, type Runner } from './runner.js'

export const others: Runner = (output) => {
  function see({ failed = 0, skipped = 0 }: Totals): void {
    const { evidence } = output.step
    // A wrapper may repeat what a known runner has counted.
    if (skipped !== evidence.count('skipped')) output.see('uncounted-skip', skipped)
    if (failed !== evidence.count('failed')) output.see('uncounted-failure', failed)
  }
  const byNumber = (counts: string) =>
    see(numbersFirst(counts.replace(/\b(?:excluded|undefined|pending specs?)\b/g, 'skipped')))
  const byWord = (counts: string) => see(wordsFirst(counts.replace(/\b(?:Incomplete|canceled)\b/g, 'skipped')))
  const skipped = (count: string) => see({ skipped: Number(count) })

  return {
    rules: [
      // minitest, test-unit, ExUnit, bats, Robot and Jasmine: 2 runs, 0 assertions, 0 failures, 0 errors, 1 skips
      [/\d+ (?:runs|tests?|specs?|doctests?), (\d+ (?:assertions?|failures?|tests?|passed)\b.*)/, byNumber],
      // gotestsum: DONE 5 tests, 1 skipped in 0.3s
      [/DONE (?:\d+ runs, )?\d+ tests?(, .*) in /, byNumber],
      // Cucumber: 3 scenarios (1 skipped, 2 passed)
      [/\d+ [Ss]cenarios? \((.*)\)$/, byNumber],
      // behave: 3 scenarios passed, 0 failed, 1 skipped
      [/\d+ scenarios? passed, (.*)/, byNumber],
      // Deno: ok | 2 passed | 0 failed | 1 ignored (4ms)
      [/(?:ok|FAILED) \| (\d+ passed.*)/, byNumber],
      // Pest: Tests:    1 skipped, 2 passed (3 assertions)
      [/Tests: +(\d.*) \(\d+ assertions?\)$/, byNumber],
      // XCTest: Executed 3 tests, with 1 test skipped and 0 failures
      [/Executed \d+ tests?, with (\d+) tests? skipped/, skipped],
      // Karma: Chrome 120 (Linux): Executed 2 of 3 (skipped 1) SUCCESS
      [/(?:Chrome|Firefox|Safari).*: Executed \d+ of \d+ .*\(skipped (\d+)\) (?:SUCCESS|ERROR)/, skipped],
      // Bazel: Executed 1 out of 2 tests: 1 test passes and 1 was skipped.
      [/Executed \d+ out of \d+ tests?: .*\b(\d+) (?:was|were) skipped/, skipped],
      // AVA and Bun: 1 test skipped, 1 skip
      [/(\d+) (?:tests? (?:skipped|todo)|skip|todo)$/, skipped],
      // GoogleTest: [  SKIPPED ] 1 test, listed below:
      [/\[ {2}SKIPPED \] (\d+) tests?, listed/, skipped],
      // JUnit's console: [         1 tests skipped         ]
      [/\[ +(\d+) tests (?:skipped|aborted) +\]$/, skipped],
      // tape, node-tap and Automake: # skip  1
      [/# (?:skip|SKIP:) +(\d+)$/, skipped],
      // lab: 3 tests passed (1 skipped)
      [/\d+ (?:of \d+ )?tests? (?:passed|failed) \((\d+) skipped\)/, skipped],
      // Catch2: test cases: 3 | 2 passed | 1 skipped
      [/test cases: +\d+ (\|.*)/, byNumber],
      // Dart: 00:01 +2 ~1: All tests passed!
      [/[\d:]+ \+\d+ ~(\d+): All (?:other )?tests passed!/, skipped],
      // Gradle's test-logger plugin: SUCCESS: Executed 3 tests in 2s (1 skipped)
      [/SUCCESS: Executed \d+ tests? in .*\((\d+) skipped\)$/, skipped],
      // PHPUnit: Tests: 2, Assertions: 1, Skipped: 1.
      [/Tests: \d+, Assertions: \d+(, .*)/, byWord],
      // TestNG: Total tests run: 3, Passes: 2, Failures: 0, Skips: 1
      [/Total tests run: \d+(, .*)/, byWord],
      // ScalaTest: Tests: succeeded 2, failed 0, canceled 1, ignored 0, pending 0
      [/(?:\[info\] )?Tests: succeeded \d+(, .*)/, (counts) => byWord(counts.replace(/ (?=\d)/g, '='))],
    ],
  }
}
