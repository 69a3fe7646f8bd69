// What each execution of the nightly's job printed and uploaded.
import { now } from '../../../clock.js'
import type { Job, JobStep, Run, Workflows } from '../../../github/workflows.js'
import { wildcard } from '../../../text.js'
import type { NightlyPolicy } from '../policy.js'
import type { Checkout } from '../../../test-output/checkouts.js'
import type { Evidence } from '../../../test-output/evidence.js'
import { readLog, type Log } from '../../../test-output/log.js'
import { outputByStep, ownSteps, parallelPeriods } from '../../../test-output/steps.js'
import { artifactsOf, junitOf, uploaderOf, uploadReader, type JUnit, type Upload, type Uploads } from './artifacts.js'
import { provingJobs, showsUpgradeTest } from './proving-jobs.js'
import type { RunJobs } from './runs.js'

/** One execution of the job: a leg of its matrix, or a job of the workflow that it calls. */
export interface Leg {
  policy: NightlyPolicy
  run: Run
  job: Job
  /** The steps that `step` names. Empty without it. */
  named: JobStep[]
  /** Absent where the log is gone. `parts` are the outputs that count, in order. */
  log?: { parts: Evidence[]; byStep: Map<JobStep, Evidence[]>; checkouts: Checkout[] }
  junit?: JUnit
  /** False for a job that only stands beside the upgrade test's, and need only not be red. */
  mustProve: boolean
  /** What is not there yet, and may still come. */
  pending?: 'log' | 'artifact'
  /** A file by which the upgrade test can update the code to itself, where no label says whether it did. */
  bootstrapIn?: string
  /** The steps that only their workflow shows to be chores. */
  chores?: string[]
}

type LoggedLeg = Pick<Leg, 'job' | 'named' | 'log'>

/** How long GitHub may take to serve a log or list an artifact. */
const JUST_ENDED_MS = 5 * 60_000

const exactly = (name: string) => new RegExp(`^${wildcard(name)}$`)
const hasRun = ({ status, conclusion }: Job) => status === 'completed' && conclusion !== 'skipped'

/** Enterprise Server lists an artifact only once its whole run has ended. */
function pendingOf({ job, log }: LoggedLeg, run: Run, junit?: JUnit): Leg['pending'] {
  const mayChange = run.status !== 'completed' || now() - (job.completed_at ?? 0) < JUST_ENDED_MS
  // A job that never started, or was cancelled, has no verdict whatever is still to come.
  if (!mayChange || !hasRun(job) || !job.steps.length || job.conclusion === 'cancelled') return undefined
  if (!log) return 'log'
  return junit?.missing ? 'artifact' : undefined
}

/** The jobs whose log or artifact shows the upgrade test, whether or not it passed. */
function jobsWithUpgradeTest(legs: LoggedLeg[], uploads: Upload[]): Job[] {
  const jobs = legs.map(({ job }) => job)
  const byLog = legs.filter(({ log }) => log?.parts.some(showsUpgradeTest)).map(({ job }) => job)
  if (byLog.length) return byLog
  return uploads
    .filter(({ evidence }) => showsUpgradeTest(evidence))
    .flatMap(({ artifact }) => uploaderOf(artifact, jobs) ?? [])
}

/** The reader remembers what it has downloaded, so a wait asks again only for what was missing. */
export function legReader(
  workflows: Workflows,
  policy: NightlyPolicy,
): (jobs: Job[], within: RunJobs) => Promise<Leg[]> {
  const { classes, tests, junit, step } = policy
  const readUpload = junit ? uploadReader(workflows, { classes, tests }) : undefined
  const logs = new Map<number, Log>()

  async function readLeg(job: Job): Promise<LoggedLeg> {
    const named = step ? ownSteps(job.steps).filter(({ name }) => exactly(step).test(name)) : []
    if (!hasRun(job)) return { job, named }
    const log =
      logs.get(job.id) ??
      (await workflows.log(job, (body) => readLog(body, { classes, tests }, parallelPeriods(job.steps))))
    if (!log) return { job, named }
    logs.set(job.id, log)
    const byStep = outputByStep(job.steps, log.segments)
    const parts = named.length
      ? named.flatMap((one) => byStep.get(one) ?? [])
      : log.segments.map(({ evidence }) => evidence)
    return { job, named, log: { parts, byStep, checkouts: log.checkouts } }
  }

  async function readUploads(ran: Job[], { artifacts, executions }: RunJobs): Promise<Uploads | undefined> {
    if (!junit || !readUpload || !ran.length) return undefined
    const listed = await artifacts
    const named = listed.filter(({ name }) => exactly(junit).test(name))
    const own = await Promise.all(artifactsOf(ran, executions, named).map((artifact) => readUpload(artifact, ran)))
    return { name: junit, listed, anyNamed: named.length > 0, own }
  }

  return async (jobs, within) => {
    const { run } = within
    const [legs, uploads] = await Promise.all([
      Promise.all(jobs.map(readLeg)),
      readUploads(jobs.filter(hasRun), within),
    ])
    const proving = typeof tests === 'string' ? provingJobs(jobs, jobsWithUpgradeTest(legs, uploads?.own ?? [])) : jobs
    const reports = uploads && junitOf(uploads, proving.filter(hasRun), proving.length < jobs.length)
    return legs.map((leg): Leg => {
      const mustProve = proving.includes(leg.job)
      const own = mustProve ? reports : undefined
      return { ...leg, policy, run, mustProve, junit: own, pending: pendingOf(leg, run, own) }
    })
  }
}
