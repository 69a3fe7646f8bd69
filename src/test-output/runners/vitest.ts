import type { Outcome } from '../names.js'
import { numbersFirst, type Runner } from './runner.js'

/** `a.test.ts (3 tests | 1 skipped) 2ms` */
const WHOLE_FILE = /^(.+?) +\((\d+ tests?.*|\d+)\)/

export const vitest: Runner = (output) => {
  const sessions = output.sessions()

  /** `a.test.ts > upgrade > keeps totals` */
  function test(outcome: Outcome, name: string): void {
    const [file, ...aliases] = name.split(' > ')
    sessions.names.add(outcome, { name, file, aliases })
  }

  function result(mark: string, text: string): void {
    const outcome = mark === '↓' ? 'skipped' : 'passed'
    if (/\(retry x\d+\)/.test(text)) output.see('rerun')
    // Below a file's line, some of its tests may stand by their titles alone.
    if (output.indent > 1) {
      if (outcome === 'passed' && sessions.isOpen) sessions.names.add(outcome, { name: text })
      return
    }
    if (text.includes(' > ')) return test(outcome, text.replace(/ \d+m?s$/, ''))
    const [, file, counts = ''] = WHOLE_FILE.exec(text) ?? []
    if (!file) return
    const { skipped } = numbersFirst(counts)
    if (skipped) sessions.names.add('skipped', { file, count: skipped, list: 'files', line: output.line })
    if (outcome === 'passed') sessions.names.add(outcome, { file })
  }

  return {
    rules: [
      [/RUN {2}v\d+\.\d+\.\d+ /, () => sessions.begin()],
      [/([✓√↓]) +(.+)/, result],
      [
        /FAIL {2}(.+ > .+)/,
        (name) => {
          output.nowIn(name)
          test('failed', name)
        },
      ],
      // Tests  1 passed | 1 skipped (2)
      [/Tests {2}((?:\d+ [a-z ]+(?: \| )?)+ \(\d+\)|no tests)$/, (counts) => sessions.endOrEmpty(numbersFirst(counts))],
      [/Errors {2}(\d+) errors?$/, (count) => output.see('failed', Number(count))],
      [/⎯+ Failed Suites \d+ /, () => output.see('failed')],
      [/No test files found, exiting/, () => sessions.endOrEmpty({})],
    ],
  }
}
