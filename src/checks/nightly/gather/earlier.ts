// What other tries on the same code showed. They are read newest first, and only until one is sure to block.
import { memo, readUntil } from '../../../async.js'
import { groupBy } from '../../../collections.js'
import type { Job, Run } from '../../../github/workflows.js'
import { gatheredOnce } from '../../scope.js'
import { ofThisCode, type Earlier } from '../facts.js'
import { hasRun, isRed, type JobsOfRun } from '../jobs.js'
import { anyRaised, isUnknownRed, LASTING_CLASSES, upgradeTestFailed } from '../lasting-reds.js'
import type { Leg } from '../leg.js'
import type { NightlyReader, Search } from './reader.js'
import { sameCodeRuns } from './same-code-runs.js'

export const RUNS_A_BATCH = 8
/** For a release that is blocked anyway, the newest few only complete the report. */
const RUNS_TO_REPORT = 4
/** In how many runs the logs of green jobs are read: always, and where the workflow can hide a failure. */
const GREEN_LOGS = { always: 2, whereHidden: 20 }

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
  const older = runs.slice(GREEN_LOGS.always, GREEN_LOGS.whereHidden)
  const ifHidden = async (run: Run) =>
    (await reader.workflowAt(run.head_sha).mayHideFailures()) ? greenLegsOf(reader)(run) : []
  const legs = await Promise.all([...runs.slice(0, GREEN_LOGS.always).map(greenLegsOf(reader)), ...older.map(ifHidden)])
  return legs.flat()
}

/** Whether an earlier red could be all that stands between the release and a pass, or a new run. */
export function mayStillPass(search: Search, isDeclared: boolean, needsNoProof: boolean): boolean {
  const legs = ofThisCode(search)?.legs
  if (!legs) return needsNoProof
  if (anyRaised(legs, 'state-loss')) return false
  if (anyRaised(legs, 'compatibility')) return isDeclared
  return needsNoProof || !legs.some(({ job }) => isRed(job))
}

/** A red that is waived or only warns may have a worse one behind it. So may a red that the judged run shows too. */
function isSureToBlock({ subject }: NightlyReader, earlier: Leg[], judged: Leg[]): boolean {
  const mayBeWaived = subject.policy.waivers.some(({ code }) => code === 'nightly.retried')
  const failed = (leg: Leg) => leg.all.has('proof-failed') && upgradeTestFailed(leg)
  return (
    LASTING_CLASSES.some((kind) => anyRaised(earlier, kind) && !anyRaised(judged, kind)) ||
    earlier.some((leg) => (!subject.releasePullRequest && isUnknownRed(leg)) || (!mayBeWaived && failed(leg)))
  )
}

/** Where no run tested the judged code, this looks for the reds that a new run would meet. */
export async function readEarlier(reader: NightlyReader, search: Search, isDeclared: boolean): Promise<Earlier> {
  const { head, options, releasePullRequest = false } = reader.subject
  const judged = ofThisCode(search)
  const commit = judged?.run.head_sha ?? head.files.commit
  const replaced = judged?.executions.filter((job) => hasRun(job) && !judged.current.includes(job)) ?? []
  const [attempts, runs] = await Promise.all([
    judged ? readTries(reader, replaced, judged) : [],
    reader.branches().then(({ names }) => sameCodeRuns(reader, commit, judged?.run, names)),
  ])

  const earlier: Earlier = { legs: attempts, onTestedCommit: [] }
  const decides = (legs: Leg[]) => isSureToBlock(reader, legs, judged?.legs ?? [])
  const needsNoProof = (options.startNightly && !options.startsNothing) || reader.policy.waivable || releasePullRequest
  const mayPass = mayStillPass(search, isDeclared, needsNoProof)
  const wanted = mayPass ? runs : runs.slice(0, RUNS_TO_REPORT)
  for (let at = 0; at < wanted.length && !decides(earlier.legs); at += RUNS_A_BATCH) {
    const batch = await Promise.all(wanted.slice(at, at + RUNS_A_BATCH).map((run) => reader.jobsOf(run)))
    const reds = await readUntil(
      batch.filter(({ executions }) => executions.some(isRed)),
      (jobs) => readTries(reader, jobs.executions.filter(isRed), jobs),
      (sofar) => decides(sofar.flat()),
      1,
    )
    earlier.legs.push(...reds.flat())
    const ends = batch.flatMap(({ run, current }) => current.filter(hasRun).map((job) => ({ run, job })))
    earlier.onTestedCommit.push(...ends.filter(({ run }) => run.head_sha === commit))
  }
  if (mayPass && !decides(earlier.legs)) earlier.legs.push(...(await readGreenLegs(reader, runs)))
  return earlier
}
