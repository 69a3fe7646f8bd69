import type { Outcome, TestNames } from '../names.js'
import { DIGITS, nested, type Runner } from './runner.js'

export const mocha: Runner = (output) => {
  const sessions = output.sessions()
  /** The session whose first total has been printed. Its others follow, and then its failures. */
  let ended: TestNames | undefined

  const test = (outcome: Outcome) => (title: string) => {
    if (output.indent < 2) return
    sessions.names.add(outcome, nested([...output.outline.above(output.indent), title]))
  }

  return {
    rules: [
      ['✔✓√', /[✔✓√] (.+?)(?: \(\d+ms\))?$/, test('passed')],
      ['-', /- (.+)/, test('skipped')],
      // 1) keeps totals, both where it failed and above its error
      [
        DIGITS,
        /(\d+)\) (.+)/,
        (number, title) => {
          if (output.indent < 2) return
          output.nowIn(`failure ${number}`)
          if (output.indent > 2) test('failed')(title)
        },
      ],
      [
        DIGITS,
        /(\d+) passing \([\d.]+ ?(?:ms|[smhd])\)$/,
        (count) => {
          const passed = Number(count)
          ended = sessions.end({ passed })
          if (!passed) sessions.idle()
        },
      ],
      [
        DIGITS,
        /(\d+) (pending|failing)$/,
        (count, word) => {
          if (!ended) return
          sessions.count({ [word === 'failing' ? 'failed' : 'skipped']: Number(count) }, ended)
        },
      ],
    ],
  }
}
