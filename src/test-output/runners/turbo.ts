import type { Runner } from './runner.js'
import { beginTask, kindOfTask } from './tasks.js'

export const turbo: Runner = (output) => {
  const { evidence } = output.step
  const testTasksShown = () => evidence.count('task-ran') + evidence.count('task-replayed')
  /** The test task that this run was asked for, and how many had been shown when it began. */
  let asked: { task: string; shownBefore: number } | undefined

  function begin(tasks: string): void {
    const task = tasks.split(', ').find((one) => kindOfTask(one) === 'test')
    asked = task ? { task, shownBefore: testTasksShown() } : undefined
  }

  /** `--output-logs=errors-only` hides a passing task, and even that it came from the cache. */
  function end(cached: string, all: string): void {
    output.replay = undefined
    if (asked?.shownBefore !== testTasksShown()) return
    if (all === '0') return output.see('empty', 1, `No package has the task ${asked.task}`)
    output.see(cached === '0' ? 'output-hidden' : 'task-replayed', 1, asked.task)
    output.hint('Run turbo with `--output-logs=full`, so that it shows what a passing task printed.')
  }

  return {
    rules: [
      // • Running build, test in 2 packages
      ['•', /• Running (.+?)(?: in \d+ packages?)?$/, begin],
      // cache hit, replaying logs f63c9943cbc152fd
      [
        'c',
        /cache (hit|miss|bypass)(?: \(outputs already on disk\))?, (?:replaying|suppressing|executing|force executing)/,
        (state) => beginTask(output, output.title ?? '', state === 'hit'),
      ],
      ['C', /Cached: +(\d+) cached, (\d+) total/, end],
    ],
  }
}
