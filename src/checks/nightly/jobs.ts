// The executions of the nightly's job in one run.
import { groupBy } from '../../collections.js'
import type { Job, Run } from '../../github/workflows.js'
import { wildcard } from '../../text.js'

export interface JobsOfRun {
  run: Run
  /** How many jobs the run lists, of any name and attempt. */
  listed: number
  /** The names of all jobs of the latest attempt. */
  names: string[]
  /** Every execution of the job, in any attempt. Copies that a re-run carried over stand once. */
  executions: Job[]
  /** The executions that count now. */
  current: Job[]
  unfinished: boolean
}

export const isRunning = ({ status }: Pick<Job, 'status'>): boolean => status !== 'completed'
export const hasRun = (job: Job): boolean => !isRunning(job) && job.conclusion !== 'skipped'
export const isRed = (job: Job): boolean => hasRun(job) && job.conclusion !== 'success'

/** For a step or an artifact. The name may hold `*`. */
export const nameMatcher = (name: string): RegExp => new RegExp(`^${wildcard(name)}$`)

/** The job itself, its matrix legs, and either side of a reusable workflow: `a`, `a (3.12)`, `a / b`, `b / a`. */
export const jobMatcher = (name: string): RegExp =>
  new RegExp(String.raw`(?:^| / )${wildcard(name)}(?: \(.*(?:\)|\.\.\.))?(?: / |$)`)

/** "Re-run failed jobs" lists the others again under new ids, with their old start and sometimes without their steps. */
function originalOf(job: Job, all: Job[]): Job {
  const sameStart = (other: Job) =>
    other.name === job.name && other.started_at === job.started_at && other.conclusion === job.conclusion
  const twins = all.filter((other) => other.run_attempt === job.run_attempt && sameStart(other))
  const earlier = all
    .filter((other) => other.run_attempt < job.run_attempt && sameStart(other))
    .sort((a, b) => a.run_attempt - b.run_attempt)
  return (job.started_at ? earlier[twins.indexOf(job)] : undefined) ?? job
}

/** `all` are the run's jobs of every attempt. */
export function sortJobs(run: Run, all: Job[], name: string): JobsOfRun {
  const matcher = jobMatcher(name)
  const matching = all.filter((job) => matcher.test(job.name))
  const attempt = all.reduce((latest, job) => Math.max(latest, job.run_attempt), run.run_attempt)
  const latest = all.filter((job) => job.run_attempt === attempt)

  const current = [...groupBy(matching, (job) => job.name).values()].flatMap((tries) => {
    const last = Math.max(...tries.map((job) => job.run_attempt))
    const lastTries = tries.filter((job) => job.run_attempt === last)
    if (last === attempt) return lastTries
    // A leg that ran, and that the latest attempt fails to list, still counts.
    return latest.length ? lastTries.filter(({ conclusion }) => conclusion !== 'skipped') : []
  })
  // A job is listed only once those that it needs are done, so a running run may have more to come.
  const moreToCome = !current.length || current.some((job) => job.run_attempt < attempt) || !latest.some(isRunning)
  return {
    run,
    listed: all.length,
    names: latest.map((job) => job.name),
    executions: matching.filter((job) => originalOf(job, matching) === job),
    current: current.map((job) => originalOf(job, matching)),
    unfinished: current.some(isRunning) || (isRunning(run) && moreToCome),
  }
}
