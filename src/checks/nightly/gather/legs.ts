// What each execution of the nightly's job printed and uploaded.
import { early } from '../../../async.js'
import { now } from '../../../clock.js'
import type { Artifact, Job, Run, Workflows } from '../../../github/workflows.js'
import { Evidence } from '../../../test-output/evidence.js'
import { readLog, type Log } from '../../../test-output/log.js'
import { ownSteps, parallelPeriods, segmentsByStep } from '../../../test-output/steps.js'
import { hasRun, isRunning, nameMatcher, type JobsOfRun } from '../jobs.js'
import { hasLabel, showsUpgradeTest, type JUnit, type Leg } from '../leg.js'
import type { NightlyPolicy } from '../policy.js'
import { artifactsOf, junitOf, loadJUnit, readUpload, uploaderOf, type Upload, type Uploads } from './artifacts.js'
import { roleFinder } from './roles.js'

type LoggedLeg = Pick<Leg, 'job' | 'named' | 'log' | 'printed'>
type Within = Pick<JobsOfRun, 'run' | 'executions'>
export type LegReader = (jobs: Job[], within: Within) => Promise<Leg[]>

/** How long GitHub may take to serve a log or list an artifact. */
const JUST_ENDED_MS = 5 * 60_000

/** Enterprise Server lists an artifact only once its whole run has ended. */
function pendingOf({ job, log }: LoggedLeg, run: Run, junit?: JUnit): Leg['pending'] {
  const mayChange = isRunning(run) || now() - (job.completed_at ?? 0) < JUST_ENDED_MS
  // A job that never started, or was cancelled, has no verdict whatever is still to come.
  if (!mayChange || !hasRun(job) || !job.steps.length || job.conclusion === 'cancelled') return undefined
  if (!log) return 'log'
  return junit?.missing ? 'artifact' : undefined
}

/** The jobs whose log or artifact shows the upgrade test, whether or not it passed. */
function jobsWithUpgradeTest(legs: LoggedLeg[], uploads: Upload[], { results, tests }: NightlyPolicy): Job[] {
  const isInLog = ({ named, printed }: LoggedLeg) =>
    results ? named.length > 0 : showsUpgradeTest(printed) || (tests === undefined && hasLabel(printed))
  const byLog = legs.filter(isInLog).map(({ job }) => job)
  if (byLog.length) return byLog
  const jobs = legs.map(({ job }) => job)
  return uploads
    .filter(({ evidence }) => showsUpgradeTest(evidence))
    .flatMap(({ artifact }) => uploaderOf(artifact, jobs) ?? [])
}

/** The reader remembers what it has downloaded, so a wait asks again only for what was missing. */
export function legReader(workflows: Workflows, policy: NightlyPolicy): LegReader {
  const { junit, step } = policy
  const logs = new Map<number, Log | undefined>()
  const downloads = new Map<number, Promise<Upload>>()
  if (junit) void early(loadJUnit())

  async function logOf(job: Job): Promise<Log | undefined> {
    if (!hasRun(job)) return undefined
    const log =
      logs.get(job.id) ?? (await workflows.log(job, (body) => readLog(body, policy, parallelPeriods(job.steps))))
    logs.set(job.id, log)
    return log
  }

  function uploadOf(artifact: Artifact, ran: Job[]): Promise<Upload> {
    const upload = downloads.get(artifact.id) ?? readUpload(workflows, artifact, ran, policy)
    downloads.set(artifact.id, upload)
    return upload
  }

  async function readLeg(job: Job): Promise<LoggedLeg> {
    const named = step ? ownSteps(job.steps).filter(({ name }) => nameMatcher(step).test(name)) : []
    const log = await logOf(job)
    if (!log) return { job, named, printed: new Evidence() }
    const byStep = segmentsByStep(job.steps, log.segments)
    const segments = named.length ? named.flatMap((one) => byStep.get(one) ?? []) : log.segments
    const parts = segments.map(({ evidence }) => evidence)
    return { job, named, log: { parts, byStep, checkouts: log.checkouts }, printed: Evidence.merge(parts) }
  }

  async function readUploads(ran: Job[], { run, executions }: Within): Promise<Uploads | undefined> {
    if (!junit || !ran.length) return undefined
    const listed = await workflows.artifacts(run)
    const named = listed.filter(({ name }) => nameMatcher(junit).test(name))
    const own = await Promise.all(artifactsOf(ran, executions, named).map((artifact) => uploadOf(artifact, ran)))
    return { name: junit, listed, anyNamed: named.length > 0, own }
  }

  return async (jobs, within) => {
    const { run } = within
    const ran = jobs.filter(hasRun)
    const [legs, uploads] = await Promise.all([Promise.all(jobs.map(readLeg)), readUploads(ran, within)])
    const roleOf = roleFinder(jobs, jobsWithUpgradeTest(legs, uploads?.own ?? [], policy), policy)
    const reports = uploads && junitOf(uploads, new Map(ran.map((job) => [job, roleOf(job)])), policy.legs === 'any')
    return legs.map((leg): Leg => {
      const role = roleOf(leg.job)
      const own = role === 'proof' ? reports : undefined
      const results = own?.evidence ?? leg.printed
      const all = Evidence.merge([leg.printed, results])
      return { ...leg, policy, run, role, junit: own, results, all, pending: pendingOf(leg, run, own) }
    })
  }
}
