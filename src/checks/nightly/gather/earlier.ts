// What other tries on the same code showed. They are read newest first, and only until one decides.
import { memo, readUntil } from '../../../async.js'
import { groupBy } from '../../../collections.js'
import type { Job, Run } from '../../../github/workflows.js'
import { gatheredOnce } from '../../scope.js'
import type { Earlier } from '../facts.js'
import { judgeEarlierReds, mayStillPass, ofThisCode } from '../rules/earlier.js'
import { hasRun, isRed, type JobsOfRun } from '../rules/jobs.js'
import type { Leg } from './legs.js'
import type { NightlyReader, Search } from './reader.js'
import { sameCodeRuns } from './same-code-runs.js'

export const RUNS_A_BATCH = 8
const RUNS_TO_REPORT = 4
/** A pipe or `continue-on-error` can hide a red in a green job. A quiet fortnight has too many of those to read all. */
const RUNS_READ_THOUGH_GREEN = 2

/** Artifacts belong to an attempt, so each attempt is read by itself. */
async function readTries(reader: NightlyReader, jobs: Job[], within: JobsOfRun): Promise<Leg[]> {
  const attempts = [...groupBy(jobs, (job) => job.run_attempt).values()]
  return (await Promise.all(attempts.map((tries) => reader.legsOf(tries, within)))).flat()
}

const greenLegsOf = gatheredOnce((reader: NightlyReader) =>
  memo(async (run: Run) => {
    const jobs = await reader.jobsOf(run)
    const green = jobs.executions.filter(({ conclusion }) => conclusion === 'success')
    return readTries(reader, green, jobs)
  }),
)

/** `runs` are the other runs of the same code, newest first. */
export async function readGreenLegs(reader: NightlyReader, runs: Run[]): Promise<Leg[]> {
  return (await Promise.all(runs.slice(0, RUNS_READ_THOUGH_GREEN).map(greenLegsOf(reader)))).flat()
}

/** Where no run tested the judged code, this looks for the reds that a new run would meet. */
export async function readEarlier(reader: NightlyReader, search: Search, isDeclared: boolean): Promise<Earlier> {
  const { head, options } = reader.subject
  const judged = ofThisCode(search)
  const commit = judged?.run.head_sha ?? head.files.commit
  const replaced = judged?.executions.filter((job) => hasRun(job) && !judged.current.includes(job)) ?? []
  const [attempts, runs] = await Promise.all([
    judged ? readTries(reader, replaced, judged) : [],
    reader.branches().then(({ names }) => sameCodeRuns(reader, commit, judged?.run, names)),
  ])

  const earlier: Earlier = { legs: attempts, onTestedCommit: [] }
  const decides = (legs: Leg[]) => judgeEarlierReds(legs, judged?.legs ?? []).length > 0
  // For a release that is blocked anyway, the newest few only complete the report.
  const mayPass = mayStillPass(search, isDeclared, options.startNightly && !options.startsNothing)
  const wanted = mayPass ? runs.length : Math.min(runs.length, RUNS_TO_REPORT)
  for (let at = 0; at < wanted && !decides(earlier.legs); at += RUNS_A_BATCH) {
    const batch = await Promise.all(
      runs.slice(at, Math.min(wanted, at + RUNS_A_BATCH)).map((run) => reader.jobsOf(run)),
    )
    const reds = await readUntil(
      batch.filter(({ executions }) => executions.some(isRed)),
      (jobs) => readTries(reader, jobs.executions.filter(isRed), jobs),
      (sofar) => decides(sofar.flat()),
      1,
    )
    earlier.legs = earlier.legs.concat(reds.flat())
    const ends = batch.flatMap(({ run, current }) => current.filter(hasRun).map((job) => ({ run, job })))
    earlier.onTestedCommit = earlier.onTestedCommit.concat(ends.filter(({ run }) => run.head_sha === commit))
  }
  if (!mayPass || decides(earlier.legs)) return earlier
  return { ...earlier, legs: earlier.legs.concat(await readGreenLegs(reader, runs)) }
}
