// What each test runner prints. A row's pattern must match from the start of the line; the first row that does wins.
import type { Signal } from './evidence.js'
import type { Tally } from './tally.js'

export type Row = [pattern: RegExp, take: (tally: Tally, ...groups: string[]) => void]

const OUTCOMES = new Map<string, Signal>([
  ['passed', 'passed'],
  ...['failed', 'error', 'errors', 'subtests failed'].map((word) => [word, 'failed'] as const),
  ...['skipped', 'subtests skipped', 'xfailed', 'xpassed', 'ignored', 'todo', 'pending', 'expected fail'].map(
    (word) => [word, 'skipped'] as const,
  ),
  ...['rerun', 'reruns', 'retried', 'flaky'].map((word) => [word, 'rerun'] as const),
])

/** Counts a summary such as "1 failed, 2 passed", and returns how many tests it covers. */
function counts(tally: Tally, summary: string): number {
  let total = 0
  for (const [, amount, word = ''] of summary.matchAll(/\b(\d+) ([a-z]+(?: [a-z]+)?)/g)) {
    const signal = OUTCOMES.get(word)
    if (!signal) continue
    tally.see(signal, Number(amount))
    total += Number(amount)
  }
  return total
}

const summary: Row[1] = (tally, text = '') => {
  tally.close()
  if (!counts(tally, text)) tally.see('empty')
}
const passedName: Row[1] = (tally, name = '') => tally.evidence.addPassedName(name)
const nowIn: Row[1] = (tally, name = '') => void (tally.test = name)
const detail =
  (signal: Signal): Row[1] =>
  (tally) =>
    tally.detail(signal)
const see =
  (signal: Signal): Row[1] =>
  (tally) =>
    tally.see(signal)

const pytest: Row[] = [
  [
    /=+ test session starts =+$/,
    (tally) => {
      tally.open()
      tally.phase = 'progress'
    },
  ],
  [
    /(?:=+ )?((?:\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?|rerun|subtests \w+)(?:, \d+ [a-z -]+?)*)|no tests ran) in \d[\d.]* ?s(?:econds)?(?: \([\w:, ]+\))?(?: =+)?$/,
    (tally, text = '') => {
      tally.phase = undefined
      summary(tally, text)
    },
  ],
  [
    /(?:=+ )?(?:[\d/]+|no) tests? collected\b.* in \d[\d.]*s/,
    (tally) => {
      tally.close()
      tally.idle('not-run')
    },
  ],
  [
    /_+ (?:ERROR at \w+ of )?([^_ ].*|_\S+) _+$/,
    (tally, name = '') => {
      if (tally.phase !== 'report' && tally.phase !== 'traceback') return
      tally.phase = 'traceback'
      tally.test = name
    },
  ],
  [/(?:={3,} .* =+|-{3,} (?:Captured|coverage:) .* -+)$/, (tally) => void (tally.phase = 'report')],
  [
    /(?:FAILED|ERROR) \S+?\.py::([^\s[]+(?:\[.*?\](?= - |$))?)/,
    (tally, name = '') => {
      tally.test = name.replaceAll('::', '.')
      tally.detail('failed')
    },
  ],
  [/(?:SKIPPED|XFAIL|XPASS) \S.*\.py/, detail('skipped')],
  [/(?:\[gw\d+\] (?:\[ *\d+%\] )?)?PASSED (\S+\.py::.*)/, passedName],
  // A progress line, with or without -v. With -s the test's own output follows the name; the summary then says whether all passed.
  [
    /(\S+?\.py(?:::\S+)?) (.*)/,
    (tally, name = '', rest = '') => {
      if (/\b(?:SKIPPED|XFAIL|XPASS)\b/.test(rest)) tally.detail('skipped')
      else if (
        /^\.+ *(?:\[.*\])?$|\bPASSED\b/.test(rest) ||
        (tally.phase === 'progress' && !/^[sxXFE]+ *(?:\[.*\])?$/.test(rest))
      )
        passedName(tally, name)
    },
  ],
  [/test\S*? failed \(\d+ runs? remaining out of \d+\)/, see('rerun')],
  [/!{3,} (?:_pytest\.outcomes\.Exit|Exit|KeyboardInterrupt)\b/, see('unfinished')],
  [/File "[^"]*", line \d+/, (tally) => void (tally.sourceFollows = true)],
]

const goResult: Row[1] = (tally, outcome = '', name = '') => {
  tally.resultsInPackage++
  tally.close()
  if (/pass/i.test(outcome)) passedName(tally, name)
  if (!/fail/i.test(outcome)) return tally.see(/pass/i.test(outcome) ? 'passed' : 'skipped')
  tally.test = name
  tally.detail('failed')
  tally.failures.delete(name.replace(/\/[^/]*$/, ''))
  if (![...tally.failures].at(-1)?.startsWith(`${name}/`)) tally.failures.add(name)
}
const goPackage: Row[1] = (tally, name = '', rest = '') => {
  if (rest.includes('[no tests to run]')) tally.idle()
  else if (!tally.resultsInPackage) tally.see('quiet')
  else if (rest.includes('(cached)')) tally.see('cached')
  else passedName(tally, name)
  tally.resultsInPackage = 0
}
const goRun: Row[1] = (tally, name = '') => {
  tally.open()
  tally.test = name
}
const goFailed: Row[1] = (tally) => tally.see('failed', tally.failures.size ? 0 : 1)
const go: Row[] = [
  [/=== RUN +(\S+)/, goRun],
  [/=== (?:CONT|NAME) +(\S+)/, nowIn],
  [/--- (PASS|FAIL|SKIP): (\S+) \(/, goResult],
  [/ok\s+(\S+)\s+((?:\d+\.\d+s|\(cached\))(?:\s.*)?)$/, goPackage],
  [/FAIL\s+\S+\s+\d+\.\d+s$/, goFailed],
  [/FAIL\s+\S+\s+\[(?:build|setup) failed\]$/, see('failed')],
  [/\?\s+\S+\s+\[no test files\]/, (tally) => tally.idle()],
  // go test -json
  [/\{"Time":"[^"]*","Action":"(pass|fail|skip)","Package":"[^"]*","Test":"([^"]*)"/, goResult],
  [/\{"Time":"[^"]*","Action":"run","Package":"[^"]*","Test":"([^"]*)"/, goRun],
  [/\{"Time":"[^"]*","Action":"fail"/, goFailed],
  [
    /\{"Time":"[^"]*","Action":"output","Package":"[^"]*","Output":"ok .*(\(cached\)|\[no tests to run\])/,
    (tally, note) => (note === '(cached)' ? tally.see('cached') : tally.idle()),
  ],
]

const cargo: Row[] = [
  [/Running (?:unittests )?(\S+\.rs) \(/, (tally, file = '') => void (tally.suite = file)],
  [/running \d+ tests?$/, (tally) => tally.open()],
  [
    /test result: (?:ok|FAILED)\. ((\d+) passed; \d+ failed; \d+ ignored);/,
    (tally, text = '', passed) => {
      tally.close()
      if (!counts(tally, text)) tally.idle()
      if (tally.suite && passed !== '0') passedName(tally, tally.suite)
      tally.suite = ''
    },
  ],
  [/test \S.* \.\.\. ignored/, detail('skipped')],
  [/test \S.* \.\.\. FAILED/, detail('failed')],
  [/test (\S.*?) \.\.\. /, passedName],
  [/---- (\S+) stdout ----$/, nowIn],
  [/thread '([^']+)'.* panicked at /, nowIn],
]

const jest: Row[] = [
  [/Tests: +((?:\d+ (?:failed|skipped|todo|pending|passed), )*\d+ total)$/, summary],
  // A file that does not load fails no test.
  [
    /Test Suites: +(\d+) failed, /,
    (tally) => tally.see('failed', tally.evidence.count('failed') || tally.test ? 0 : 1),
  ],
  [/No tests found(?:,| related|$)/, see('empty')],
  [/PASS +(\S.*)/, passedName],
  [/● Test suite failed to run/, see('failed')],
  [/● (?!Console$)(.+)/, nowIn],
  [/✕ /, detail('failed')],
  [/[○✎] (?:skipped|todo) /, detail('skipped')],
  [/RETRY \d+\s*$/, see('rerun')],
]

const vitest: Row[] = [
  [/Tests {2}((?:\d+ [a-z ]+(?: \| )?)+ \(\d+\)|no tests)$/, summary],
  [/Errors {2}(\d+ errors?)$/, (tally, text = '') => void counts(tally, text)],
  [/⎯+ Failed Suites \d+ /, see('failed')],
  [/No test files found, exiting/, see('empty')],
  [/RUN {2}v\d+\.\d+\.\d+ /, (tally) => tally.open()],
  [/FAIL {2}(.+ > .+)/, nowIn],
  [/[✓√].*\(retry x\d+\)/, see('rerun')],
  [/[✓√] +(.+)/, passedName],
  [/× /, detail('failed')],
  [/↓ /, detail('skipped')],
]

const surefire: Row[] = [
  [/(?:\[INFO\] +)?T E S T S$/, (tally) => tally.open()],
  [
    /(?:\[\w+\] )?Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: (\d+))?$/,
    (tally, ...groups) => {
      const [run = 0, failures = 0, errors = 0, skipped = 0, flakes = 0] = groups.map(Number)
      tally.close()
      tally.see('passed', Math.max(0, run - failures - errors - skipped))
      tally.see('failed', failures + errors)
      tally.see('skipped', skipped)
      tally.see('rerun', flakes)
      if (!run) tally.idle()
    },
  ],
  // One class. The total counts it again, and only the total knows a flake from a failure.
  [/(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: .* in (\S+)$/, passedName],
  [/(?:\[\w+\] )?Tests run: .* Skipped: [1-9]\d*, Time elapsed: /, detail('skipped')],
  [
    /\[ERROR\] (\S+) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!$/,
    (tally, name = '') => {
      tally.test = name
      tally.detail('failed')
    },
  ],
  [/\[INFO\] No tests to run\.$/, (tally) => tally.idle('not-run')],
  // A build may leave its tests out before they run. After some have, others were skipped.
  [
    /\[INFO\] Tests are skipped\.$/,
    (tally) => (tally.evidence.count('passed') ? tally.see('skipped') : tally.idle('not-run')),
  ],
]

const actions: Row[] = [
  [/##\[error\]Process completed with exit code \d+/, see('exit')],
  [
    /##\[error\](?:The (?:action|operation) .*has timed out|The operation was canceled|The runner has received a shutdown signal)/,
    see('interrupted'),
  ],
]

export const RUNNERS: Record<string, Row[]> = { go, cargo, jest, vitest, surefire, pytest, actions }
