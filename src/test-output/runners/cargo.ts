import { hasTests, type Outcome, type TestNames, type Totals } from '../names.js'
import { numbersFirst, type Rule, type Runner } from './runner.js'

/** `src/lib.rs - open (line 12)` */
const DOC_EXAMPLE = /\(line \d+\)/

interface Binary {
  totals: Totals
  names: TestNames
  /** The file that cargo had announced last. */
  suite?: string
  line: string
  replay?: string
}

export const cargo: Runner = (output) => {
  const sessions = output.sessions()
  let announced: (string | undefined)[] = []
  let ended: Binary[] = []
  let names = output.newNames()
  let ignoredExamples = 0

  /** cargo announces a binary on stderr and the binary reports on stdout, so the log may shuffle the two. */
  function countBinaries(): void {
    const inOrder = announced.length === ended.length
    for (const [at, { totals, names: own, suite, ...context }] of ended.entries()) {
      sessions.count(totals, own, { ...context, suites: [inOrder ? announced[at] : suite] })
    }
    announced = []
    ended = []
  }

  function test(name: string, result: string): void {
    let outcome: Outcome = 'passed'
    if (result.startsWith('FAILED')) outcome = 'failed'
    if (result.startsWith('ignored')) outcome = 'skipped'
    if (outcome === 'skipped' && DOC_EXAMPLE.test(name)) ignoredExamples++
    // With --nocapture its output may stand in place of `ok`. If it did not pass after all, the totals show that.
    else names.add(outcome, { name, line: output.line })
  }

  function end(counts: string): void {
    const totals = numbersFirst(counts)
    totals.skipped = Math.max(0, totals.skipped - ignoredExamples)
    output.see('ignored-example', ignoredExamples)
    if (!hasTests(totals)) sessions.idle()
    sessions.close()
    ended.push({ totals, names, suite: announced.at(-1), line: output.line, replay: output.cached })
    names = output.newNames()
    ignoredExamples = 0
  }

  const rules: Rule[] = [
    ['F', /Finished .*target\(s\) in /, countBinaries],
    // Running tests/upgrade.rs (target/debug/deps/upgrade-53b1cadb)
    ['R', /Running (?:unittests )?(\S+\.rs) \(/, (file) => announced.push(file)],
    ['DR', /Running unittests \(|Running target[\\/]|Doc-tests \S+$/, () => announced.push(undefined)],
    ['r', /running \d+ tests?$/, () => sessions.begin()],
    ['t', /test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed; \d+ ignored);/, end],
    // A binary that crashes gives no result.
    [
      'p',
      /process didn't exit successfully: .*\(signal: /,
      () => {
        if (sessions.isOpen) end('1 failed')
      },
    ],
    ['t', /test (\S.*?) \.\.\. (.*)/, test],
    [
      '-',
      /---- (\S+) stdout ----$/,
      (name) => {
        output.nowIn(name)
        names.add('failed', { name, list: 'failures' })
      },
    ],
    // thread 'keeps_totals' (17687) panicked at tests/upgrade.rs:4:25:
    [
      't',
      /thread '([^']+)'.* panicked at /,
      (name) => {
        output.nowIn(name)
        names.add('failed', { name, list: 'panics' })
      },
    ],
  ]
  // nextest shows what each test's process printed, and counts it itself.
  const outsideNextest = ([edge, pattern, take]: Rule): Rule => [
    edge,
    pattern,
    (...groups) => {
      if (output.inner !== 'nextest') take(...groups)
    },
  ]
  return { rules: rules.map(outsideNextest), finish: countBinaries }
}
