import { noCounts, type Outcome } from '../names.js'
import { DIGITS, nested, type Runner } from './runner.js'

const OUTCOMES: Record<string, Outcome> = { pass: 'passed', fail: 'failed', error: 'failed' }
const outcomeOf = (word: string) => OUTCOMES[word] ?? 'skipped'

export const bun: Runner = (output) => {
  const sessions = output.sessions()
  let totals = noCounts()
  let file: string | undefined
  let results = 0
  /** At the end, the skipped and the failed tests may be listed again. */
  let repeating = false

  /** A test's error stands above its result. */
  const nextTest = () => output.nowIn(`Bun's test ${++results}`)

  function begin(): void {
    sessions.begin()
    totals = noCounts()
    repeating = false
    nextTest()
  }

  function result(word: string, title: string, attempt: string): void {
    if (repeating) return
    if (attempt && word === 'pass') output.see('rerun')
    sessions.names.add(outcomeOf(word), nested(title.split(' > '), file))
    nextTest()
  }

  function total(count: string, word: string): void {
    totals[outcomeOf(word)] += Number(count)
  }

  return {
    rules: [
      ['b', /bun test v\d/, begin],
      [
        { last: ':' },
        /(\S+\.[cm]?[jt]sx?):$/,
        (path) => {
          file = path
        },
      ],
      // (pass) state > keeps totals (attempt 2) [0.15ms]
      ['(', /\((pass|fail|skip|todo)\) (.+?)( \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/, result],
      [
        DIGITS,
        /\d+ tests? (?:skipped|todo|failed):$/,
        () => {
          repeating = true
        },
      ],
      [DIGITS, /(\d+) (pass|fail|skip|todo|error)s?$/, total],
      ['R', /Ran \d+ tests? across \d+ files?\./, () => sessions.endOrEmpty(totals)],
      [
        'Te',
        /error: regex .* matched 0 tests|The following filters did not match any test/,
        () => sessions.endOrEmpty({}),
      ],
    ],
  }
}
