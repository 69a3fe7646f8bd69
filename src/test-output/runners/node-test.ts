// node:test, with its spec and TAP reporters.
import type { Outcome } from '../names.js'
import { nested, type Runner } from './runner.js'

const MARKS: Record<string, Outcome> = { '✔': 'passed', '✖': 'failed', '﹣': 'skipped', '⚠': 'skipped' }

/** A file in which no test ran, as after a filter, is reported as a test that passed. */
export const isFileWithoutTests = (title: string): boolean => /^\S+\.[cm]?[jt]s$/.test(title)

const noResults = () => ({ passed: 0, failed: 0, skipped: 0, failedParents: 0, files: 0 })

export const nodeTest: Runner = (output) => {
  const sessions = output.sessions()
  /** The suites and tests that have begun, outermost first. */
  let open: { indent: number; title: string; hasTests: boolean }[] = []
  let listed = noResults()
  let totals: Map<string, number> | undefined
  /** After the totals, the failures are printed again. */
  let repeating = false

  function begin(title: string): void {
    repeating = false
    output.inner = 'node:test'
    open = open.filter(({ indent }) => indent < output.indent)
    open.push({ indent: output.indent, title, hasTests: false })
  }

  function result(outcome: Outcome, title: string): void {
    if (outcome === 'failed') output.nowIn(title)
    if (repeating && outcome === 'failed') return
    repeating = false
    const isParent = open.some((one) => one.indent === output.indent && one.title === title && one.hasTests)
    open = open.filter(({ indent }) => indent < output.indent)
    for (const parent of open) parent.hasTests = true
    // A suite passes though all its tests were skipped.
    if (isParent) {
      if (outcome === 'failed') listed.failedParents++
    } else if (outcome === 'passed' && !open.length && isFileWithoutTests(title)) listed.files++
    else {
      listed[outcome]++
      sessions.names.add(outcome, nested([...open.map((parent) => parent.title), title]))
    }
  }

  function end(): void {
    if (!totals) return
    const sum = (...keys: string[]) => keys.reduce((all, key) => all + (totals?.get(key) ?? 0), 0)
    const failures = sum('fail', 'cancelled')
    const counts = {
      passed: sum('pass') - listed.files,
      // A test fails with its subtest, which is one failure.
      failed: failures && Math.max(1, Math.min(failures, listed.failed), failures - listed.failedParents),
      // The totals leave out a suite that was skipped whole.
      skipped: Math.max(sum('skipped', 'todo'), listed.skipped),
    }
    // A suite without tests looks like a test that passed.
    const falseNames = Math.max(0, listed.passed - counts.passed)
    if (falseNames) output.hint('Remove the `describe` that holds no test: node prints it like a test that passed.')
    if (listed.files) sessions.end(counts, { falseNames })
    else sessions.endOrEmpty(counts, { falseNames })
    output.inner = undefined
    totals = undefined
    open = []
    listed = noResults()
  }

  return {
    rules: [
      // ﹣ keeps totals (0.19ms) # no cluster
      [
        '✔✖﹣⚠',
        /([✔✖﹣⚠]) (.+) \([\d.]+ms\)( # .*)?$/,
        (mark, title, note) => result(note ? 'skipped' : (MARKS[mark] ?? 'failed'), title),
      ],
      // A test that was cancelled has no time.
      [
        '✖',
        /✖ (?!failing tests:)(.+)/,
        (title) => {
          if (open.length) result('failed', title)
        },
      ],
      // Older versions close a suite with its mark and its time.
      ['▶', /▶ .+ \([\d.]+ms\)$/, () => undefined],
      ['#▶', /(?:▶|# Subtest:) (.+)/, begin],
      // not ok 2 - keeps totals # TODO
      [
        'no',
        /(not )?ok \d+ - (.+?)( # (?:SKIP|TODO)\b.*)?$/,
        (not, title, note) => {
          if (!open.length) return
          if (note) result('skipped', title)
          else result(not ? 'failed' : 'passed', title)
        },
      ],
      [
        '✖',
        /✖ failing tests:$/,
        () => {
          repeating = true
        },
      ],
      [
        '#ℹ',
        /([ℹ#]) tests \d+$/,
        (mark) => {
          if (mark === 'ℹ' || output.inner === 'node:test') totals = new Map()
        },
      ],
      ['#ℹ', /[ℹ#] (pass|fail|cancelled|skipped|todo) (\d+)$/, (key, count) => totals?.set(key, Number(count))],
      ['#ℹ', /[ℹ#] duration_ms [\d.]+$/, end],
    ],
  }
}
