import type { Outcome } from '../names.js'
import { nested, numbersFirst, type Runner } from './runner.js'

export const jest: Runner = (output) => {
  const sessions = output.sessions()
  let file: string | undefined
  /** A file that does not load fails no test. */
  const brokenFiles = new Set<string | undefined>()
  let someFileFailed = false
  /** A test with several errors has a heading for each, and a long run repeats them all at its end. */
  let failure = { title: '', list: '' }

  const test = (outcome: Outcome) => (title: string) => {
    if (file && output.indent)
      sessions.names.add(outcome, nested([...output.outline.above(output.indent), title], file))
  }

  function end(counts: string): void {
    const totals = numbersFirst(counts)
    for (const name of brokenFiles) if (name) sessions.names.add('failed', { name })
    const failed = totals.failed + brokenFiles.size
    sessions.endOrEmpty({ ...totals, failed: Math.max(failed, Number(someFileFailed)) })
    file = undefined
    failure = { title: '', list: '' }
    brokenFiles.clear()
    someFileFailed = false
  }

  return {
    rules: [
      // PASS unit src/upgrade.test.js (5.2 s)
      [
        'FP',
        /(PASS|FAIL) +((?:\S+ +)?\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/,
        (word, path) => {
          file = path
          if (word === 'PASS') sessions.names.add('passed', { file, list: 'files' })
        },
      ],
      ['✓√', /[✓√] (.+?)(?: \([\d.]+ m?s\))?$/, test('passed')],
      // ○ skipped keeps totals, and from the GitHub reporter ○ keeps totals (1 ms)
      ['○✎', /[○✎] (?:skipped |todo )?(.+?)(?: \([\d.]+ m?s\))?$/, test('skipped')],
      [
        'E',
        /Errors thrown in (\S+)$/,
        (path) => {
          file = path
        },
      ],
      [
        '●',
        /● Test suite failed to run/,
        () => {
          output.nowIn(file ?? '')
          brokenFiles.add(file)
        },
      ],
      // ● upgrade › keeps totals
      [
        '●',
        /● (?!Console$)(.+)/,
        (title) => {
          output.nowIn(title)
          if (title !== failure.title)
            sessions.names.add('failed', { ...nested(title.split(' › '), file), list: failure.list })
          failure.title = title
        },
      ],
      [
        'S',
        /Summary of all failing tests$/,
        () => {
          failure = { title: '', list: 'summary' }
        },
      ],
      [
        'T',
        /Test Suites: +\d+ failed, /,
        () => {
          someFileFailed = true
        },
      ],
      ['T', /Tests: +((?:\d+ (?:failed|skipped|todo|pending|passed), )*\d+ total)$/, end],
      ['N', /No tests found(?:,| related|$)/, () => output.see('empty')],
      ['R', /RETRY \d+\s*$/, () => output.see('rerun')],
    ],
  }
}
