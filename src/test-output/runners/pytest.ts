import type { Outcome } from '../names.js'
import { DIGITS, numbersFirst, type Runner } from './runner.js'

const PROGRESS_LETTERS: Record<Outcome, RegExp> = { passed: /\./g, failed: /[FE]/g, skipped: /[sxX]/g }
/** `..s.F      [ 50%]`, and `R  [100%]. [100%]` after a rerun */
const ONLY_LETTERS = /^(?:[.sxXFER,u-]| |\[[ \d%/]+\])+$/
/** `SKIPPED (no cluster)  [ 50%]`, and a subtest's `SUBSKIPPED[restores]` */
const VERBOSE_WORD = /\b(?:SUB)?(?:PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)\b/
/** `tests/test_upgrade.py`, and not the `conftest.py` whose fixture called skip() */
const TEST_FILE = /(?:^|[\\/])(?:test[^\\/]*|[^\\/]*_tests?)\.py$/
const PATH_CHARACTERS = `abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ${DIGITS}_./\\-`

function outcomeOf(word: string): Outcome {
  if (word.endsWith('PASSED')) return 'passed'
  return word.endsWith('FAILED') || word === 'ERROR' ? 'failed' : 'skipped'
}

export const pytest: Runner = (output) => {
  const sessions = output.sessions()
  let phase: 'progress' | 'report' | undefined
  /** The section is one with a heading for each test. */
  let listsTests = false
  /** The file whose letters may go on in the next line. */
  let lastFile: string | undefined

  function enter(next: typeof phase): void {
    phase = next
    lastFile = undefined
    output.quoting = undefined
  }

  /** `id` is `tests/a.py::Class::test`, or a file alone. */
  function add(outcome: Outcome, id: string, list: string, count = 1): void {
    const [file = '', ...path] = id.split('::')
    const name = path.length ? id : undefined
    sessions.names.add(outcome, { name, file, aliases: path, list, count, line: output.line })
  }

  function letters(file: string, text: string): void {
    lastFile = file
    for (const [outcome, letter] of Object.entries(PROGRESS_LETTERS) as [Outcome, RegExp][]) {
      const count = text.match(letter)?.length
      if (count) add(outcome, file, 'progress', count)
    }
  }

  function progress(id: string, rest: string): void {
    const word = VERBOSE_WORD.exec(rest)?.[0]
    lastFile = undefined
    if (word) return add(outcomeOf(word), id, 'progress')
    if (phase === 'report') return
    if (ONLY_LETTERS.test(rest)) return letters(id, rest)
    // With -s the test's own output follows its name. If it did not pass after all, the totals show that.
    if (phase === 'progress' && (id.includes('::') || TEST_FILE.test(id))) add('passed', id, 'progress')
  }

  function summary(word: string, id: string): void {
    const outcome = outcomeOf(word)
    if (outcome === 'failed') output.nowIn(id.split('::').slice(1).join('.'))
    add(outcome, id.trim(), 'summary')
  }

  return {
    rules: [
      [
        '=',
        /=+ test session starts =+$/,
        () => {
          sessions.begin()
          enter('progress')
        },
      ],
      // ===== 1 failed, 2 passed in 3.10s (0:00:03) =====
      [
        `${DIGITS}=n`,
        /(?:=+ )?(\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?|rerun|subtests \w+)(?:, \d+ [a-z -]+?)*|no tests ran) in \d[\d.]* ?s(?:econds)?(?: \([\w:, ]+\))?(?: =+)?$/,
        (counts) => {
          enter(undefined)
          sessions.endOrEmpty(numbersFirst(counts))
        },
      ],
      // 2/40 tests collected (38 deselected) in 0.1s
      [
        `${DIGITS}/=n`,
        /(?:=+ )?(?:[\d/]+|no) tests? collected\b.* in \d[\d.]*s/,
        () => {
          enter(undefined)
          sessions.end({})
          sessions.idle('not-run')
        },
      ],
      // _____ ERROR at setup of test_totals _____
      [
        '_',
        /_+ (?:ERROR at \w+ of )?([^_ ].*|_\S+) _+$/,
        (test) => {
          if (phase !== 'report' || !listsTests) return
          output.quoting = 'indented lines'
          output.nowIn(test)
        },
      ],
      // ===== FAILURES =====, or ----- Captured stdout call -----
      [
        '-=',
        /(?:={3,} (.*) =+|-{3,} (?:Captured|coverage:) .* -+)$/,
        (title) => {
          if (title) listsTests = /^(?:ERRORS|X?FAILURES|X?PASSES|RERUNS)$/.test(title)
          // A test may print such a banner too, and -s shows it.
          if (phase !== 'progress' || /^(?:[A-Z]*|.* summary.*|slowest .*|tests coverage)$/.test(title)) enter('report')
        },
      ],
      // [gw1] [ 50%] PASSED tests/a.py::test_totals
      [
        '[',
        /\[gw\d+\] (?:\[[ \d%/]+\] )?([A-Z]+)(?:[[(].*?[\])])? (\S+\.py::.*)/,
        (word, id) => {
          if (VERBOSE_WORD.test(word)) add(outcomeOf(word), id.trim(), 'progress')
        },
      ],
      // FAILED tests/a.py::test_totals[old - new] - KeyError: 1
      ['EFPSX', /(PASSED|FAILED|ERROR|XFAIL|XPASS|SKIPPED) (\S+?\.py::[^\s[]+(?:\[.*?\](?= - |$))?)/, summary],
      // ERROR tests/test_a.py - ImportError, for a file that does not load
      ['E', /ERROR (\S+?\.py)(?: - |$)/, (file) => add('failed', file, 'summary')],
      // SKIPPED [2] tests/test_a.py:13: no cluster
      [
        'S',
        /SKIPPED \[(\d+)\] (\S+?\.py)/,
        (count, file) => {
          if (TEST_FILE.test(file)) add('skipped', file, 'summary', Number(count))
          else output.step.evidence.note('skipped', output.line)
        },
      ],
      // tests/a.py ..s, or tests/a.py::test_totals PASSED
      [PATH_CHARACTERS, /([\w./\\-]+?\.py(?:::\S+)?) (.*)/, progress],
      // ..s.....  [ 80%]
      [
        '.EFRXsx',
        /([.sxXFER]+) *\[[ \d%/]+\]$/,
        (text) => {
          if (lastFile) letters(lastFile, text)
        },
      ],
      // test_totals failed (1 runs remaining out of 2), from the flaky plugin
      ['t', /test\S*? failed \(\d+ runs? remaining out of \d+\)/, () => output.see('rerun')],
      ['!', /!{3,} (?:_pytest\.outcomes\.Exit|Exit|KeyboardInterrupt)\b/, () => output.see('unfinished')],
    ],
  }
}
