import type { Outcome } from '../names.js'
import { nested, numbersFirst, type Runner } from './runner.js'

export const jest: Runner = (output) => {
  const sessions = output.sessions()
  let file: string | undefined
  let someFileFailed = false
  /** A test with several errors has a heading for each, and a long run repeats them all at its end. */
  let failure = { title: '', list: '' }

  const test = (outcome: Outcome) => (title: string) => {
    if (file && output.indent)
      sessions.names.add(outcome, nested([...output.outline.above(output.indent), title], file))
  }

  return {
    rules: [
      // PASS unit src/upgrade.test.js (5.2 s)
      [
        /(PASS|FAIL) +((?:\S+ +)?\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/,
        (word, path) => {
          file = path
          if (word === 'PASS') sessions.names.add('passed', { file, list: 'files' })
        },
      ],
      [/[✓√] (.+?)(?: \([\d.]+ m?s\))?$/, test('passed')],
      [/[○✎] (?:skipped|todo) (.+)/, test('skipped')],
      [/● Test suite failed to run/, () => output.see('failed')],
      // ● upgrade › keeps totals
      [
        /● (?!Console$)(.+)/,
        (title) => {
          output.nowIn(title)
          if (title !== failure.title)
            sessions.names.add('failed', { ...nested(title.split(' › '), file), list: failure.list })
          failure.title = title
        },
      ],
      [
        /Summary of all failing tests$/,
        () => {
          failure = { title: '', list: 'summary' }
        },
      ],
      [
        /Test Suites: +\d+ failed, /,
        () => {
          someFileFailed = true
        },
      ],
      [
        /Tests: +((?:\d+ (?:failed|skipped|todo|pending|passed), )*\d+ total)$/,
        (counts) => {
          const totals = numbersFirst(counts)
          // A file that does not load fails no test.
          if (someFileFailed && !totals.failed && !output.step.evidence.has('failed')) totals.failed = 1
          sessions.endOrEmpty(totals)
          file = undefined
          failure = { title: '', list: '' }
          someFileFailed = false
        },
      ],
      [/No tests found(?:,| related|$)/, () => output.see('empty')],
      [/RETRY \d+\s*$/, () => output.see('rerun')],
    ],
  }
}
