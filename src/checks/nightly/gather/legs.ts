// What each execution of the nightly's job printed and uploaded.
import { now, sleep } from '../../../clock.js'
import { early, memo, once } from '../../../async.js'
import { groupBy } from '../../../collections.js'
import { Unreadable } from '../../../errors.js'
import type { Artifact, Job, JobStep, Run, Workflows } from '../../../github/workflows.js'
import type { NightlyPolicy } from '../policy.js'
import { Evidence } from '../results/evidence.js'
import { readLog } from '../results/log.js'
import { outputByStep, ownSteps } from '../results/steps.js'
import { quote, quoteAll, wildcard } from '../../../text.js'
import type { RunJobs } from './runs.js'

export interface Leg {
  run: Run
  job: Job
  /** The steps that `step` names. Empty without it. */
  named: JobStep[]
  /** Absent where the log is gone. `parts` are the outputs that count, in order. */
  log?: { parts: Evidence[]; byStep: Map<JobStep, Evidence> }
  junit?: JUnit
}

/** `problem` continues a sentence about the artifact. */
export interface JUnit {
  evidence: Evidence
  /** What must each be proof: every artifact of a matrix, or else all as one. */
  parts: Evidence[]
  problem?: string
}

const FRESH_MS = 3 * 60_000
const RELIST_SECONDS = [2, 8, 20]

const loadJUnit = once(() => early(import('../results/junit.js')))

/** Artifacts name no job and no attempt, so they are tied to executions by when they were made. */
function artifactsOf(jobs: Job[], { executions }: RunJobs, candidates: Artifact[]): Artifact[] {
  const startOf = (job: Job) => job.started_at ?? 0
  const attemptStarts = [...groupBy(jobs, (job) => job.run_attempt).values()].map((group) =>
    Math.min(...group.map(startOf)),
  )
  const lastAttempt = Math.max(...jobs.map((job) => job.run_attempt))
  const replacedAt = Math.min(...executions.filter((job) => job.run_attempt > lastAttempt).map(startOf))
  const made = candidates.filter(({ created_at }) => created_at < replacedAt)
  return [...groupBy(made, ({ name }) => name).values()].flatMap((group) => {
    const newest = Math.max(...group.map(({ created_at }) => created_at))
    const starts = attemptStarts.filter((start) => start <= newest)
    return starts.length ? group.filter(({ created_at }) => created_at >= Math.max(...starts)) : []
  })
}

/** A fresh upload can take a while to be listed. */
async function listedArtifacts(
  workflows: Workflows,
  jobs: Job[],
  within: RunJobs,
  wanted: RegExp,
): Promise<Artifact[]> {
  const justEnded = jobs.some(({ completed_at }) => now() - (completed_at ?? 0) < FRESH_MS)
  let all = await within.artifacts
  for (const seconds of justEnded ? RELIST_SECONDS : []) {
    if (all.some(({ name }) => wanted.test(name))) break
    await sleep(seconds * 1000)
    workflows.forget()
    all = await workflows.artifacts(within.run)
  }
  return all
}

export function legReader(
  workflows: Workflows,
  policy: NightlyPolicy,
): (jobs: Job[], within: RunJobs) => Promise<Leg[]> {
  const exactly = (name: string) => new RegExp(`^${wildcard(name)}$`)
  const { classes, junit, step } = policy
  const tests = policy.tests || undefined
  if (junit) void loadJUnit()

  const readArtifact = memo(async (artifact: Artifact) => {
    const [bytes, { readJUnit }] = await Promise.all([
      artifact.expired ? undefined : workflows.download(artifact),
      loadJUnit(),
    ])
    if (!bytes) return new Unreadable('has expired')
    try {
      return readJUnit(artifact.name, bytes, { classes, tests })
    } catch (thrown) {
      if (thrown instanceof Unreadable) return thrown
      throw thrown
    }
  })

  async function readJUnitOf(name: string, jobs: Job[], within: RunJobs): Promise<JUnit> {
    const all = await listedArtifacts(workflows, jobs, within, exactly(name))
    const named = all.filter((artifact) => exactly(name).test(artifact.name))
    const own = artifactsOf(jobs, within, named)
    const read = await Promise.all(own.map(readArtifact))
    const good = read.flatMap((result) => (result instanceof Unreadable ? [] : result))
    const evidence = Evidence.merge(good.map((result) => result.evidence))
    const reports = good.reduce((sum, result) => sum + result.reports, 0)
    const late = jobs.find((job) => !own.some(({ created_at }) => created_at >= (job.started_at ?? 0)))
    // One artifact under a fixed name may hold the merged reports of all legs.
    const uploads = name.includes('*') || own.length > 1 ? own.length : reports
    const others = all.length ? `; the run has ${quoteAll(all.map((artifact) => artifact.name))}` : ''
    const problems = [
      !named.length && `was not uploaded, or has expired${others}`,
      read.find((result) => result instanceof Unreadable)?.message,
      late && `is older than this try of ${quote(late.name)}`,
      !reports && 'holds no JUnit XML',
      uploads < jobs.length && `has the reports of ${uploads} of the ${jobs.length} legs`,
    ]
    const parts = jobs.length > 1 ? good.map((result) => result.evidence) : [evidence]
    return { evidence, parts, problem: problems.find((problem) => typeof problem === 'string') }
  }

  async function readLeg(job: Job, run: Run): Promise<Leg> {
    const named = step ? ownSteps(job.steps).filter(({ name }) => exactly(step).test(name)) : []
    if (job.status !== 'completed' || job.conclusion === 'skipped') return { run, job, named }
    const segments = await workflows.log(job, (body) => readLog(body, { classes, tests: junit ? undefined : tests }))
    if (!segments) return { run, job, named }
    const byStep = outputByStep(job.steps, segments)
    const parts = named.length
      ? named.flatMap((one) => byStep.get(one) ?? [])
      : segments.map(({ evidence }) => evidence)
    return { run, job, named, log: { parts, byStep } }
  }

  return async (jobs, within) => {
    const ran = jobs.filter(({ status, conclusion }) => status === 'completed' && conclusion !== 'skipped')
    const [legs, results] = await Promise.all([
      Promise.all(jobs.map((job) => readLeg(job, within.run))),
      junit && ran.length ? readJUnitOf(junit, ran, within) : undefined,
    ])
    return legs.map((leg) => ({ ...leg, junit: results }))
  }
}
