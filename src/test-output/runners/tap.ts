// The Test Anything Protocol, as bats and `release-gate upgrade` print it.
import type { Outcome } from '../names.js'
import type { Runner } from './runner.js'

export const tap: Runner = (output) => {
  const sessions = output.sessions()
  let totals = { passed: 0, failed: 0, skipped: 0 }
  /** The plan stands before the results or after them. */
  let planned: number | undefined
  let lastNumber = 0

  function endIfComplete(): void {
    if (planned !== lastNumber) return
    sessions.endOrEmpty(totals)
    totals = { passed: 0, failed: 0, skipped: 0 }
    planned = undefined
    lastNumber = 0
  }

  function plan(count: string): void {
    if (output.indent || output.inner === 'node:test') return
    if (!lastNumber || lastNumber !== Number(count)) sessions.begin()
    planned = Number(count)
    endIfComplete()
  }

  function result(not: string, number: string, name: string, directive: string): void {
    if (output.inner === 'node:test') return
    const ranAs: Outcome = not ? 'failed' : 'passed'
    const outcome = directive ? 'skipped' : ranAs
    if (outcome === 'failed') output.nowIn(name)
    totals[outcome]++
    sessions.names.add(outcome, { name, line: output.line })
    if (!output.indent) lastNumber = Number(number)
    endIfComplete()
  }

  return {
    rules: [
      ['1', /1\.\.(\d+)(?: # .*)?$/, plan],
      // ok 2 keeps totals # skip no cluster
      ['no', /(not )?ok (\d+) (?:- )?(.*?)(?: #.*?\b(skip|SKIP|todo|TODO).*| # .*)?$/, result],
    ],
    finish() {
      if (sessions.isOpen) sessions.count(totals, sessions.names, { line: '' })
    },
  }
}
