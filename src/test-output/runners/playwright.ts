import type { Outcome, TestNames } from '../names.js'
import type { Runner } from './runner.js'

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

export const playwright: Runner = (output) => {
  const sessions = output.sessions()
  /** Each total has a line of its own, and the passes come last. */
  let ended: TestNames | undefined

  const test = (outcome: Outcome) => (name: string, file: string) => {
    sessions.names.add(outcome, { name, file, aliases: name.split(' › ') })
  }

  function total(count: string, word: string): void {
    const totals = { [TOTALS[word as keyof typeof TOTALS]]: Number(count) }
    if (sessions.isOpen) ended = sessions.end(totals)
    else if (ended) sessions.count(totals, ended)
    // Some reporters of mocha print the same line.
    else if (word === 'skipped' && output.indent) output.see('uncounted-skip', Number(count))
    if (word === 'passed') ended = undefined
  }

  return {
    rules: [
      [/Running [1-9]\d* tests? using \d+ workers?/, () => sessions.begin()],
      [new RegExp(String.raw`(?:✓|ok) +(?:\d+ )?${TEST}(?: \([\d.]+m?[smh]\))?$`), test('passed')],
      [new RegExp(String.raw`- +(?:\d+ )?${TEST}$`), test('skipped')],
      // The line reporter names a test as it starts. If it did not pass after all, the totals show that.
      [new RegExp(String.raw`\[\d+/\d+\] ${TEST}$`), test('passed')],
      [
        new RegExp(String.raw`\d+\) ${TEST}[ ─]*$`),
        (name, file) => {
          output.nowIn(name)
          test('failed')(name, file)
        },
      ],
      [/(\d+) (failed|interrupted|flaky|skipped|did not run)$/, total],
      [/(\d+) (passed) \([\d.]+m?[smhd]\)$/, total],
    ],
  }
}
