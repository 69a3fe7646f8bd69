// The JUnit reports that executions of the nightly's job uploaded.
import { groupBy } from '../../../collections.js'
import { Unreadable } from '../../../errors.js'
import type { Artifact, Job, Workflows } from '../../../github/workflows.js'
import { quote, quoteAll } from '../../../text.js'
import { Evidence, type Expectations } from '../../../test-output/evidence.js'
import { showsUpgradeTest, type JUnit, type Role } from '../leg.js'

export interface Upload {
  artifact: Artifact
  evidence: Evidence
  reports: number
  problem?: string
}

const DAY_MS = 24 * 3600_000

export const loadJUnit = () => import('../../../test-output/junit.js')
const startOf = (job: Job) => job.started_at ?? 0

/** Artifacts name no job and no attempt, so they are tied to executions by when they were made. */
export function artifactsOf(jobs: Job[], executions: Job[], candidates: Artifact[]): Artifact[] {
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

/** The job that ended soonest after the upload is the likeliest to have made it. */
export function uploaderOf({ created_at }: Artifact, jobs: Job[]): Job | undefined {
  const running = jobs.filter((job) => startOf(job) <= created_at && created_at <= (job.completed_at ?? 0))
  return running.toSorted((a, b) => (a.completed_at ?? 0) - (b.completed_at ?? 0))[0]
}

/** `jobs` are the executions that may have made it. */
export async function readUpload(
  workflows: Workflows,
  artifact: Artifact,
  jobs: Job[],
  expected: Expectations,
): Promise<Upload> {
  const unusable = (problem: string) => ({ artifact, evidence: new Evidence(), reports: 0, problem })
  const bytes = artifact.expired ? undefined : await workflows.download(artifact)
  if (!bytes) return unusable('has expired')
  const { readJUnit } = await loadJUnit()
  try {
    const notBefore = Math.min(...jobs.map(startOf)) - DAY_MS
    return { artifact, ...readJUnit(artifact.name, bytes, { ...expected, notBefore }) }
  } catch (thrown) {
    if (thrown instanceof Unreadable) return unusable(thrown.message)
    throw thrown
  }
}

export interface Uploads {
  /** The name that the policy gives. */
  name: string
  listed: Artifact[]
  /** Some artifact has that name, though perhaps from another attempt. */
  anyNamed: boolean
  own: Upload[]
}

/** `roles` are those of the executions that ran. All but a called workflow's other jobs must have a report. */
export function junitOf({ name, listed, anyNamed, own }: Uploads, roles: Map<Job, Role>, anyLeg: boolean): JUnit {
  const jobs = [...roles.keys()].filter((job) => roles.get(job) !== 'other job')
  const amongOthers = jobs.length < roles.size && !anyLeg
  const evidence = Evidence.merge(own.map((upload) => upload.evidence))
  const theirs = amongOthers ? own.filter((upload) => showsUpgradeTest(upload.evidence)) : own
  const parts = jobs.length > 1 && !anyLeg ? theirs.map((upload) => upload.evidence) : [evidence]
  const missing = (problem: string): JUnit => ({ evidence, parts, problem, missing: true })

  const others = listed.length ? `; the run has ${quoteAll(listed.map((artifact) => artifact.name))}` : ''
  if (!anyNamed) return missing(`was not uploaded, or has expired${others}`)
  const unusable = own.find(({ problem }) => problem)
  if (unusable) return { evidence, parts, problem: unusable.problem }
  const late = jobs.find((job) => !own.some(({ artifact }) => artifact.created_at >= startOf(job)))
  if (late) return missing(`is older than this try of ${quote(late.name)}`)
  const reports = own.reduce((sum, upload) => sum + upload.reports, 0)
  if (!reports) return { evidence, parts, problem: 'holds no JUnit XML' }
  // One artifact under a fixed name may hold the merged reports of all legs.
  const covered = name.includes('*') || own.length > 1 ? theirs.length : reports
  if (jobs.length > 1 && covered < jobs.length)
    return missing(`has the reports of ${covered} of the ${jobs.length} legs`)
  return { evidence, parts }
}
