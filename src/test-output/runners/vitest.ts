import type { Outcome } from '../names.js'
import { numbersFirst, type Runner } from './runner.js'

/** `a.test.ts (3 tests | 1 skipped) 2ms` */
const WHOLE_FILE = /^(.+?) +\((\d+ tests?.*|\d+)\)/
/** ` 12ms (retry x1)`, ` 1ms [no cluster]` */
const AFTER_TITLE = / \d+m?s(?: [[(].*)?$/

export const vitest: Runner = (output) => {
  const sessions = output.sessions()
  /** The file whose tests may follow by their titles alone. */
  let file: string | undefined
  /** Files and suites that failed outside their tests. */
  let brokenSuites = 0

  /** `a.test.ts > upgrade > keeps totals` */
  function test(outcome: Outcome, name: string): void {
    const [own, ...aliases] = name.split(' > ')
    sessions.names.add(outcome, { name, file: own, aliases })
  }

  function result(mark: string, text: string): void {
    const outcome = mark === '↓' ? 'skipped' : 'passed'
    const title = text.replace(AFTER_TITLE, '')
    if (/\(retry x\d+\)/.test(text)) output.see('rerun')
    if (output.indent > 1) {
      if (sessions.isOpen) sessions.names.add(outcome, { name: title, file, list: 'titles' })
    } else if (text.includes(' > ')) test(outcome, title)
    else wholeFile(text, outcome)
  }

  function wholeFile(text: string, outcome: Outcome): void {
    const [, path, counts = ''] = WHOLE_FILE.exec(text) ?? []
    if (!path) return
    file = path
    const { skipped } = numbersFirst(counts)
    if (skipped) sessions.names.add('skipped', { file, count: skipped, list: 'files', line: output.line })
    if (outcome === 'passed') sessions.names.add(outcome, { file })
  }

  function end(counts: string): void {
    const totals = numbersFirst(counts)
    if (counts.includes('expected fail')) {
      output.see('hidden-skip')
      output.hint('vitest does not say which tests are marked `fails`, so leave them out of this job.')
    }
    sessions.endOrEmpty({ ...totals, failed: totals.failed + brokenSuites })
    brokenSuites = 0
  }

  return {
    rules: [
      ['R', /RUN {2}v\d+\.\d+\.\d+ /, () => sessions.begin()],
      ['✓√↓', /([✓√↓]) +(.+)/, result],
      // FAIL  a.test.ts > keeps totals, or for a file that does not load FAIL  a.test.ts [ a.test.ts ]
      [
        'F',
        /FAIL {2}(.+ > .+|.+(?= \[ .+ \]$))/,
        (name) => {
          output.nowIn(name)
          test('failed', name)
        },
      ],
      // Tests  1 passed | 1 skipped (2)
      ['T', /Tests {2}((?:\d+ [a-z ]+(?: \| )?)+ \(\d+\)|no tests)$/, end],
      ['E', /Errors {2}(\d+) errors?$/, (count) => output.see('failed', Number(count))],
      [
        '⎯',
        /⎯+ Failed Suites (\d+) /,
        (count) => {
          brokenSuites = Number(count)
        },
      ],
      ['N', /No test files found, exiting/, () => sessions.endOrEmpty({})],
    ],
  }
}
