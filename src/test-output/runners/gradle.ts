import { USUAL_NAME, type Outcome } from '../names.js'
import { numbersFirst, outOf, type Runner } from './runner.js'
import { isTestTask } from './tasks.js'

export const gradle: Runner = (output) => {
  const sessions = output.sessions()
  let names = output.newNames()
  /** Gradle lists single tests if `testLogging` asks, and gives totals only for a task that failed. */
  let listed = { passed: 0, failed: 0, skipped: 0 }
  let totals: typeof listed | undefined

  function task(path: string, state: string): void {
    if (!isTestTask(path.slice(path.lastIndexOf(':') + 1))) return
    // An earlier run of the task in this job makes it up to date. It does not explain the cache, since a filter may differ.
    if (state === 'FROM-CACHE') output.see('task-replayed', 1, `${path} (${state})`)
    else if (state === 'UP-TO-DATE') output.see('task-replayed', 1, path)
    else if (state === '' || state === 'FAILED') output.see('task-ran', 1, path)
    else if (state === 'SKIPPED' && USUAL_NAME.test(path)) output.see('empty')
  }

  function test(name: string, word: string): void {
    const outcome = word.toLowerCase() as Outcome
    if (outcome === 'failed') output.nowIn(name)
    listed[outcome]++
    const aliases = name.split(' > ')
    names.add(outcome, { name, aliases: [...aliases, aliases.join('.')] })
  }

  function total(all: string, counts: string): void {
    const { passed = 0, failed = 0, skipped = 0 } = outOf(all, numbersFirst(counts))
    totals ??= { passed: 0, failed: 0, skipped: 0 }
    totals.passed += passed
    totals.failed += failed
    totals.skipped += skipped
  }

  function end(): void {
    sessions.count(totals ?? listed, names, { line: '' })
    if (totals) output.see('uncounted-skip', listed.skipped - totals.skipped, '')
    names = output.newNames()
    listed = { passed: 0, failed: 0, skipped: 0 }
    totals = undefined
  }

  return {
    rules: [
      [/> Task (:\S+)(?: ([A-Z-]+))?$/, task],
      // Older versions print the path alone.
      [/(:[\w:.-]+) (UP-TO-DATE|FROM-CACHE)$/, task],
      // UpgradeTest > keepsTotals() PASSED
      [/([\w$.]+?(?: [\w$. ]{0,100}?)? > .*) (PASSED|FAILED|SKIPPED)$/, test, 'D'],
      [/(\d+) tests? completed(, \d+ (?:failed|skipped).*)/, total],
      [/BUILD (?:SUCCESSFUL|FAILED) in /, end],
    ],
    finish: end,
  }
}
