// dotnet test, on VSTest or Microsoft.Testing.Platform.
import type { Outcome, Totals } from '../names.js'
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
    if (!summary.passed && !summary.failed && !summary.skipped) sessions.idle()
    sessions.count(summary, sessions.names, { suite: assembly })
    sessions.forgetNames()
    totals = undefined
  }

  return {
    rules: [
      // Passed Meter.UpgradeTests.KeepsTotals [4 ms]
      [/(Passed|Failed|Skipped) (.+) \[(?:< )?\d[\d a-z]*\]$/, result],
      [/(Skipped) (\w+\.\w+\.[\w.]+(?:\(.*\))?)$/, result],
      // skipped KeepsTotals (0ms)
      [/(passed|failed|skipped) (.+) \(\d[\d a-z]*s\)$/, result],
      // Passed!  - Failed:     0, Passed:     1, Skipped:     1, Total:     2, Duration: 4 ms - Meter.Tests.dll (net10.0)
      [
        /(?:Passed|Failed|Skipped)! +- (Failed: +\d.*?)(?: - (\S+)\.dll.*)?$/,
        (counts, assembly) => end(wordsFirst(counts), assembly),
      ],
      // Test summary: total: 2, failed: 0, succeeded: 1, skipped: 1, duration: 1.2s
      [/Test summary: (total: \d.*)/, (counts) => end(wordsFirst(counts.replace('succeeded', 'passed')))],
      [
        /Total tests: \d+$|Test run summary: /,
        () => {
          totals = {}
        },
      ],
      [
        /(Passed|succeeded|[Ff]ailed|[Ss]kipped): (\d+)$/,
        (word, count) => {
          if (totals) totals[word.toLowerCase().replace('succeeded', 'passed') as Outcome] = Number(count)
        },
      ],
      [
        /(?:Total time|duration): \d/,
        () => {
          if (totals) end(totals)
        },
      ],
      [/No test (?:is available in|matches the given testcase filter) /, () => sessions.idle()],
      [/Test Run Aborted\.$|The active test run was aborted/, () => output.see('unfinished')],
    ],
    finish() {
      if (totals) end(totals)
    },
  }
}
