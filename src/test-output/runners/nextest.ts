import type { Outcome } from '../names.js'
import { numbersFirst, type Runner } from './runner.js'

const OUTCOMES: Record<string, Outcome> = { PASS: 'passed', LEAK: 'passed', SKIP: 'skipped' }

export const nextest: Runner = (output) => {
  const sessions = output.sessions()
  return {
    rules: [
      [
        /Starting \d+ tests? across \d+ binar/,
        () => {
          sessions.begin()
          output.inner = 'nextest'
        },
      ],
      // TRY 2 PASS [   0.004s] (2/2) meter::upgrade keeps_totals
      [
        /(?:TRY \d+ )?(START|PASS|LEAK|SKIP|FAIL|TIMEOUT|ABORT|SIG[A-Z]+) \[[^\]]*\] (?:\([^)]*\) )?(\S+) +(\S+)$/,
        (word, binary, test) => {
          const name = `${binary} ${test}`
          output.nowIn(name)
          if (word === 'START' || !sessions.isOpen) return
          sessions.names.add(OUTCOMES[word] ?? 'failed', { name, aliases: [binary, test] })
        },
      ],
      // Summary [   0.011s] 2/3 tests run: 2 passed (1 flaky), 0 skipped
      [
        /Summary \[[^\]]*\] +[\d/]+ tests? run: (.*)/,
        (counts) => {
          output.inner = undefined
          sessions.endOrEmpty(numbersFirst(counts))
        },
      ],
    ],
  }
}
