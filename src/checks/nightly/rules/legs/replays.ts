// Results that a cache gave say nothing about that night.
import { USUAL_NAME } from '../../../../test-output/names.js'
import type { Leg } from '../../leg.js'
import { RUN_AGAIN, unproven, type Fault } from './fault.js'

const NO_CACHE = `Run the tests without a cache (\`go test -count=1\`, \`turbo --force\`, \`nx --skip-nx-cache\`, \`gradle test --rerun\`), ${RUN_AGAIN}.`

/** A task that ran and was then found up to date did run. */
function replayedTasks({ printed }: Leg): string[] {
  const ran = new Set(printed.quotes('task-ran'))
  // Where no test ran at all, a task of any name may have been the test.
  const unnamed = printed.has('passed', 'task-ran') ? [] : printed.quotes('last-task-replayed')
  return [...printed.quotes('task-replayed').filter((task) => !ran.has(task)), ...unnamed]
}

/** A replay blocks, unless it is known to be of other tests than the upgrade test. */
export function replay(leg: Leg): Fault | undefined {
  const { all, results, printed, policy } = leg
  const tasks = replayedTasks(leg)
  const isUpgrade = (task: string) => USUAL_NAME.test(task)
  const mayBeProof = all.has('proof-replayed') || tasks.some(isUpgrade)

  // A report cannot say which task wrote it, so only the log shows that the upgrade test's own task ran.
  const ranInLog = printed.has('proof') || printed.quotes('task-ran').some(isUpgrade)
  const tasksAreOthers = !tasks.length || (policy.tests !== false && ranInLog)
  const resultsAreOthers = !all.has('replayed') || results.has('proof')
  if (!mayBeProof && tasksAreOthers && resultsAreOthers) return undefined

  const lines = all.quotes(all.has('proof-replayed') ? 'proof-replayed' : 'replayed')
  const evidence = lines.length ? lines : tasks.map((task) => `${task} came from a cache`)
  return unproven(
    'test results came from a cache or an earlier run, so those tests did not run that night',
    NO_CACHE,
    evidence,
  )
}
