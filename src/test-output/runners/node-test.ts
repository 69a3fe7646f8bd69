// node:test, with its spec and TAP reporters.
import type { Outcome } from '../names.js'
import { nested, type Runner } from './runner.js'

const MARKS: Record<string, Outcome> = { '✔': 'passed', '✖': 'failed', '﹣': 'skipped', '⚠': 'skipped' }

export const nodeTest: Runner = (output) => {
  const sessions = output.sessions()
  /** The suites and tests that have begun, outermost first. */
  let open: { indent: number; title: string; hasTests: boolean }[] = []
  let listed = { passed: 0, failed: 0, skipped: 0, failedParents: 0 }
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
      return
    }
    listed[outcome]++
    sessions.names.add(outcome, nested([...open.map((parent) => parent.title), title]))
  }

  function end(): void {
    if (!totals) return
    const sum = (...keys: string[]) => keys.reduce((all, key) => all + (totals?.get(key) ?? 0), 0)
    const failures = sum('fail', 'cancelled')
    sessions.endOrEmpty({
      passed: sum('pass'),
      // A test fails with its subtest, which is one failure.
      failed: failures && Math.max(1, Math.min(failures, listed.failed), failures - listed.failedParents),
      // The totals leave out a suite that was skipped whole.
      skipped: Math.max(sum('skipped', 'todo'), listed.skipped),
    })
    output.inner = undefined
    totals = undefined
    open = []
    listed = { passed: 0, failed: 0, skipped: 0, failedParents: 0 }
  }

  return {
    rules: [
      // ﹣ keeps totals (0.19ms) # no cluster
      [
        /([✔✖﹣⚠]) (.+) \([\d.]+ms\)( # .*)?$/,
        (mark, title, note) => result(note ? 'skipped' : (MARKS[mark] ?? 'failed'), title),
      ],
      // Older versions close a suite with its mark and its time.
      [/▶ .+ \([\d.]+ms\)$/, () => undefined],
      [/(?:▶|# Subtest:) (.+)/, begin],
      // not ok 2 - keeps totals # TODO
      [
        /(not )?ok \d+ - (.+?)( # (?:SKIP|TODO)\b.*)?$/,
        (not, title, note) => {
          if (!open.length) return
          if (note) result('skipped', title)
          else result(not ? 'failed' : 'passed', title)
        },
      ],
      [
        /✖ failing tests:$/,
        () => {
          repeating = true
        },
      ],
      [
        /([ℹ#]) tests \d+$/,
        (mark) => {
          if (mark === 'ℹ' || output.inner === 'node:test') totals = new Map()
        },
      ],
      [/[ℹ#] (pass|fail|cancelled|skipped|todo) (\d+)$/, (key, count) => totals?.set(key, Number(count))],
      [/[ℹ#] duration_ms [\d.]+$/, end],
    ],
  }
}
