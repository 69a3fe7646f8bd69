import type { Outcome } from '../names.js'
import { nested, numbersFirst, type Runner } from './runner.js'

const OUTCOMES: Record<string, Outcome> = { ok: 'passed', ignored: 'skipped' }

export const deno: Runner = (output) => {
  const sessions = output.sessions()
  let file: string | undefined
  /** A step's result stands above its test's, which passes though the step was ignored. */
  let ignoredSteps: string[] = []

  function result(title: string, word: string): void {
    const outcome = OUTCOMES[word] ?? 'failed'
    if (!file) return
    if (output.indent) {
      if (outcome === 'skipped') ignoredSteps.push(title)
      return
    }
    for (const step of ignoredSteps) sessions.names.add('skipped', nested([title, step], file))
    sessions.names.add(outcome, nested([title], file))
    ignoredSteps = []
  }

  function end(counts: string): void {
    const totals = numbersFirst(counts)
    const [, steps = 0] = /ignored \((\d+) steps?\)/.exec(counts) ?? []
    sessions.endOrEmpty({ ...totals, skipped: totals.skipped + Number(steps) })
    file = undefined
  }

  return {
    rules: [
      [
        'r',
        /running \d+ tests? from (\S+)$/,
        (path) => {
          if (!sessions.isOpen) sessions.begin()
          file = path
        },
      ],
      // ok | 2 passed | 0 failed | 0 ignored (1 step) (4ms)
      ['Fo', /(?:ok|FAILED) \| (\d+ passed.*)/, end],
      // keeps totals ... FAILED (due to 1 failed step) (7ms)
      [{ last: ')' }, /(.+?) \.\.\. (ok|ignored|FAILED|cancelled) \(.*s\)$/, result],
    ],
  }
}
