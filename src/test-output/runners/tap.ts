// The Test Anything Protocol, as bats and `release-gate upgrade` print it.
import { noCounts, type Outcome } from '../names.js'
import type { Runner } from './runner.js'

export const tap: Runner = (output) => {
  const sessions = output.sessions()
  let totals = noCounts()
  /** The plan stands before the results or after them. */
  let planned: number | undefined
  let lastNumber = 0

  function endIfComplete(): void {
    if (planned !== lastNumber) return
    if (planned === 0) output.see('empty')
    sessions.end(totals)
    totals = noCounts()
    planned = undefined
    lastNumber = 0
  }

  function plan(count: string): void {
    if (output.indent || output.inner === 'node:test') return
    planned = Number(count)
    if (planned !== lastNumber) sessions.begin()
    endIfComplete()
  }

  function result(not: string, number: string, dash: string, name: string, directive: string): void {
    if (output.inner === 'node:test') return
    const ranAs: Outcome = not ? 'failed' : 'passed'
    const outcome = directive ? 'skipped' : ranAs
    if (outcome === 'failed') output.nowIn(name)
    // tape, with no dash and its plan last, lists assertions and not tests.
    if (dash || planned !== undefined) {
      totals[outcome]++
      sessions.names.add(outcome, { name, line: output.line })
    } else if (outcome !== 'passed') output.see(outcome === 'failed' ? 'uncounted-failure' : 'uncounted-skip')
    if (!output.indent) lastNumber = Number(number)
    endIfComplete()
  }

  return {
    rules: [
      ['1', /1\.\.(\d+)(?: # .*)?$/, plan],
      // ok 2 keeps totals # skip no cluster
      ['no', /(not )?ok (\d+) (- )?(.*?)(?: #.*?\b(skip|SKIP|todo|TODO).*| # .*)?$/, result],
    ],
    finish() {
      if (sessions.isOpen) sessions.count(totals, sessions.names, { line: '' })
    },
  }
}
