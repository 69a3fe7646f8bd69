import type { Outcome, TestNames } from '../names.js'
import { DIGITS, type Runner } from './runner.js'

/** `[chromium] › e2e/upgrade.spec.ts:4:1 › keeps totals` */
const TEST = String.raw`((?:\[[^\]]+\] › )?(\S+?):\d+:\d+ › .+?)`
const TOTALS = {
  failed: 'failed',
  interrupted: 'failed',
  flaky: 'rerun',
  skipped: 'skipped',
  'did not run': 'skipped',
  passed: 'passed',
}

const named = (name: string, file: string) => ({ name, file, aliases: name.split(' › ') })

export const playwright: Runner = (output) => {
  const sessions = output.sessions()
  /** Each total has a line of its own, and the passes come last. */
  let ended: TestNames | undefined

  /** The tests that ended with a cross and have no failure to show. They were expected to fail, and count as passed. */
  const crossed = new Map<string, string>()

  const test = (outcome: Outcome) => (name: string, file: string) => sessions.names.add(outcome, named(name, file))

  function failure(name: string, file: string): void {
    output.nowIn(name)
    test('failed')(name, file)
    // The heading may go on with the step that failed.
    for (const title of crossed.keys()) if (`${name} › `.startsWith(`${title} › `)) crossed.delete(title)
  }

  function countExpectedFailures(): number {
    const { size } = crossed
    const names = output.newNames()
    for (const [name, file] of crossed) names.add('skipped', named(name, file))
    sessions.count({ skipped: size }, names, { line: '' })
    crossed.clear()
    return size
  }

  function total(count: string, word: string): void {
    const totals = { [TOTALS[word as keyof typeof TOTALS]]: Number(count) }
    if (word === 'passed') totals.passed = Math.max(0, Number(count) - countExpectedFailures())
    if (sessions.isOpen) ended = sessions.end(totals)
    else if (ended) sessions.count(totals, ended)
    // Some reporters of mocha print the same line.
    else if (word === 'skipped' && output.indent) output.see('uncounted-skip', Number(count))
    if (word === 'passed') ended = undefined
  }

  return {
    rules: [
      ['R', /Running [1-9]\d* tests? using \d+ workers?/, () => sessions.begin()],
      ['o✓', new RegExp(String.raw`(?:✓|ok) +(?:\d+ )?${TEST}(?: \([\d.]+m?[smh]\))?$`), test('passed')],
      [
        'x✘',
        new RegExp(String.raw`[✘x] +(?:\d+ )?${TEST}(?: \(retry #\d+\))?(?: \([\d.]+m?[smh]\))?$`),
        (name, file) => crossed.set(name, file),
      ],
      ['-', new RegExp(String.raw`- +(?:\d+ )?${TEST}$`), test('skipped')],
      // The line reporter names a test as it starts. If it did not pass after all, the totals show that.
      ['[', new RegExp(String.raw`\[\d+/\d+\] ${TEST}$`), test('passed')],
      [DIGITS, new RegExp(String.raw`\d+\) ${TEST}[ ─]*$`), failure],
      [DIGITS, /(\d+) (failed|interrupted|flaky|skipped|did not run)$/, total],
      [DIGITS, /(\d+) (passed) \([\d.]+m?[smhd]\)$/, total],
    ],
  }
}
