import type { NamedTest, Outcome } from '../names.js'
import { outOf, wordsFirst, type Runner } from './runner.js'

/** ` ... skipped 'no cluster'`, after the name, the docstring or the test's own output */
const NOT_PASSED = /(?:^|\.\.\. )(?:(skipped\b|SKIP\b|expected failure$)|FAIL$|ERROR$|unexpected success$)/

/** Before Python 3.11 the brackets held the class alone. */
const named = (method: string, place: string): NamedTest => ({
  name: place.endsWith(`.${method}`) ? place : `${place}.${method}`,
  aliases: [method],
})

export const unittest: Runner = (output) => {
  const sessions = output.sessions()
  let names = output.newNames()
  let running: NamedTest | undefined
  let ran: string | undefined
  let passes = 0

  function settle(outcome: Outcome, line?: string): void {
    if (!running) return
    names.add(outcome, { ...running, line: line && `${running.name ?? ''}: ${line.replace(/^.*?\.\.\. /, '')}` })
    if (outcome === 'passed') passes++
    running = undefined
    output.onOtherLine = undefined
  }

  function watch(line: string): void {
    const found = NOT_PASSED.exec(line)
    if (found) settle(found[1] ? 'skipped' : 'failed', line)
    else if (line === 'ok' || line.endsWith('... ok')) settle('passed')
  }

  return {
    rules: [
      // test_totals (test_upgrade.Totals.test_totals) [a subtest] ... ok
      [
        'rst',
        /((?:test|setUp|runTest)\w*) \(([\w.]+)\)(?: [[(].*?[\])])?(?: \.\.\. .*)?$/,
        (method, place) => {
          // Its `ok` was lost in its output. If it did not pass after all, the totals show that.
          if (running?.name !== named(method, place).name) settle('passed')
          running = named(method, place)
          output.nowIn(running.name ?? '')
          output.onOtherLine = watch
          watch(output.line)
        },
      ],
      [
        'EF',
        /(?:ERROR|FAIL): (\w+) \(([\w.]+)\)/,
        (method, place) => {
          const test = named(method, place)
          output.nowIn(test.name ?? '')
          names.add('failed', { ...test, list: 'tracebacks' })
        },
      ],
      [
        'R',
        /Ran (\d+) tests? in [\d.]+s$/,
        (all) => {
          settle('passed')
          ran = all
          sessions.begin()
        },
      ],
      // FAILED (failures=1, skipped=2)
      [
        'FNOP',
        /(?:OK|PASSED|FAILED|NO TESTS RAN)(?: \((\w[\w ]*=\d.*)\))?$/,
        (counts) => {
          if (ran === undefined) return watch(output.line)
          const totals = outOf(ran, wordsFirst(counts))
          if (ran === '0' && !totals.skipped && !totals.failed) output.see('empty', 1, 'Ran 0 tests')
          sessions.close()
          // Skipped classes and subtests are among the skips, but not among the tests that ran.
          sessions.count({ ...totals, passed: Math.min(Number(ran), Math.max(totals.passed, passes)) }, names)
          passes = 0
          names = output.newNames()
          ran = undefined
        },
      ],
      // Python quotes the line of source below this one.
      [
        'F',
        /File "[^"]*", line \d+/,
        () => {
          output.quoting ??= 'next line'
        },
      ],
    ],
  }
}
