import type { NamedTest, Outcome } from '../names.js'
import { numbersFirst, type Runner } from './runner.js'

/** Any other word is a failure: `FAIL`, `TIMEOUT`, `SIGABRT`, `LEAK-FAIL`. */
const OUTCOMES: Record<string, Outcome> = { PASS: 'passed', LEAK: 'passed', SKIP: 'skipped' }
/** Under `on-timeout = "pass"`, a test that never ended is counted with those that passed. */
const TIMED_OUT = /^(?:TIMEOUT-PASS|TMPASS)$/

export const nextest: Runner = (output) => {
  const sessions = output.sessions()
  /** The last word on each test. */
  const results = new Map<string, { word: string; test: NamedTest }>()

  function begin(): void {
    sessions.begin()
    output.inner = 'nextest'
  }

  function result(word: string, binary: string, test: string): void {
    const name = `${binary} ${test}`
    output.nowIn(name)
    if (sessions.isOpen && word !== 'START') results.set(name, { word, test: { name, aliases: [binary, test] } })
  }

  function end(counts: string): void {
    const totals = numbersFirst(counts)
    let timedOut = 0
    for (const { word, test } of results.values()) {
      const isTimeout = TIMED_OUT.test(word)
      sessions.names.add(isTimeout ? 'skipped' : (OUTCOMES[word] ?? 'failed'), test)
      if (!isTimeout) continue
      timedOut++
      if (output.mayBeProof(test)) output.see('hidden-skip', 1, `${test.name ?? ''} timed out`)
    }
    sessions.endOrEmpty({ ...totals, passed: totals.passed - timedOut, skipped: totals.skipped + timedOut })
    results.clear()
    output.inner = undefined
  }

  return {
    rules: [
      ['S', /Starting \d+ tests? across \d+ binar/, begin],
      // Summary [   0.011s] 2/3 tests run: 2 passed (1 flaky), 0 skipped
      ['S', /Summary \[[^\]]*\] +[\d/]+ tests? run: (.*)/, end],
      // TRY 2 PASS [   0.004s] (2/2) meter::upgrade keeps_totals
      ['AFLPSTX', /(?:TRY \d+ )?([AFLPSTX][A-Z+-]+) \[[ \d.s]*\] (?:\([^)]*\) )?(\S+) +(\S+)$/, result],
    ],
  }
}
