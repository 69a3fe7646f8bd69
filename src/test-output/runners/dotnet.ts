// dotnet test, on VSTest or Microsoft.Testing.Platform.
import { hasTests, type Outcome, type Totals } from '../names.js'
import { wordsFirst, type Runner } from './runner.js'

export const dotnet: Runner = (output) => {
  const sessions = output.sessions()
  /** A summary with a line for each total is under way. */
  let totals: Totals | undefined

  function result(word: string, name: string): void {
    const outcome = word.toLowerCase() as Outcome
    if (outcome === 'failed') output.nowIn(name)
    sessions.names.add(outcome, { name, aliases: [name.replace(/\(.*/, '').split('.').at(-1) ?? ''] })
  }

  function end(summary: Totals, assembly?: string): void {
    if (!hasTests(summary)) sessions.idle()
    sessions.count(summary, sessions.names, { suites: [assembly] })
    sessions.forgetNames()
    totals = undefined
  }

  return {
    rules: [
      // Passed Meter.UpgradeTests.KeepsTotals [4 ms]
      ['FPS', /(Passed|Failed|Skipped) (.+) \[(?:< )?\d[\d a-z]*\]$/, result],
      ['S', /(Skipped) (\w+\.\w+\.[\w.]+(?:\(.*\))?)$/, result],
      // passed (try 2) KeepsTotals (0ms)
      ['fps', /(passed|failed|skipped) (?:\(try \d+\) )?(.+) \(\d[\d a-z]*s\)$/, result],
      // Passed!  - Failed:     0, Passed:     1, Skipped:     1, Total:     2, Duration: 4 ms - Meter.Tests.dll (net10.0)
      [
        'FPS',
        /(?:Passed|Failed|Skipped)! +- (Failed: +\d.*?)(?: - (\S+)\.dll.*)?$/,
        (counts, assembly) => end(wordsFirst(counts), assembly),
      ],
      // Test summary: total: 2, failed: 0, succeeded: 1, skipped: 1, duration: 1.2s
      ['T', /Test summary: (total: \d.*)/, (counts) => end(wordsFirst(counts.replace('succeeded', 'passed')))],
      [
        'T',
        /Total tests: \d+$|Test run summary: /,
        () => {
          totals = {}
        },
      ],
      [
        'FPSfs',
        /(Passed|succeeded|[Ff]ailed|[Ss]kipped): (\d+)$/,
        (word, count) => {
          if (totals) totals[word.toLowerCase().replace('succeeded', 'passed') as Outcome] = Number(count)
        },
      ],
      // flaky: 1 (passed after retry)
      ['f', /flaky: (\d+) \(passed after retry\)/, (count) => output.see('rerun', Number(count))],
      [
        'Td',
        /(?:Total time|duration): \d/,
        () => {
          if (totals) end(totals)
        },
      ],
      ['N', /No test (?:is available in|matches the given testcase filter) /, () => sessions.idle()],
      ['T', /Test Run Aborted\.$|The active test run was aborted/, () => output.see('unfinished')],
    ],
    finish() {
      if (totals) end(totals)
    },
  }
}
