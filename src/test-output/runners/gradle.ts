import { noCounts, OUTCOMES, USUAL_NAME, type Counts, type Outcome } from '../names.js'
import { DIGITS, numbersFirst, outOf, type Runner } from './runner.js'
import { kindOfTask, noteTask } from './tasks.js'

export const gradle: Runner = (output) => {
  const sessions = output.sessions()
  let names = output.newNames()
  /** Gradle lists single tests if `testLogging` asks, and gives totals only for a task that failed. */
  let listed = noCounts()
  let totals: Counts | undefined

  function task(path: string, state: string): void {
    const name = path.slice(path.lastIndexOf(':') + 1)
    output.step.lastTaskReplayed = undefined
    // An earlier run of the task in this job makes it up to date. It does not explain the cache, since a filter may differ.
    if (state === 'FROM-CACHE') return noteTask(output, name, `${path} (${state})`, true)
    if (kindOfTask(name) !== 'test') return
    if (state === '' || state === 'FAILED' || state === 'UP-TO-DATE')
      noteTask(output, name, path, state === 'UP-TO-DATE')
    else if (USUAL_NAME.test(path) && state === 'SKIPPED') output.see('empty')
  }

  function test(name: string, word: string): void {
    const outcome = word.toLowerCase() as Outcome
    if (outcome === 'failed') output.nowIn(name)
    listed[outcome]++
    const aliases = name.split(' > ')
    names.add(outcome, { name, aliases: [...aliases, aliases.join('.')] })
  }

  function total(all: string, counts: string): void {
    const ofTask = outOf(all, numbersFirst(counts))
    totals ??= noCounts()
    for (const outcome of OUTCOMES) totals[outcome] += ofTask[outcome]
  }

  function end(): void {
    sessions.count(totals ?? listed, names, { line: '' })
    if (totals) output.see('uncounted-skip', listed.skipped - totals.skipped, '')
    names = output.newNames()
    listed = noCounts()
    totals = undefined
  }

  return {
    rules: [
      ['>', /> Task (:\S+)(?: ([A-Z-]+))?$/, task],
      // Older versions print the path alone.
      [':', /(:[\w:.-]+) (UP-TO-DATE|FROM-CACHE)$/, task],
      // UpgradeTest > keepsTotals() PASSED
      [{ last: 'D' }, /([\w$.]+?(?: [\w$. ]{0,100}?)? > .*) (PASSED|FAILED|SKIPPED)$/, test],
      [DIGITS, /(\d+) tests? completed(, \d+ (?:failed|skipped).*)/, total],
      ['B', /BUILD (?:SUCCESSFUL|FAILED) in /, end],
    ],
    finish: end,
  }
}
