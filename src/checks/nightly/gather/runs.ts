// A workflow's list of runs, read no further than a question needs.
import { now } from '../../../clock.js'
import type { Run } from '../../../github/workflows.js'

const HOUR_MS = 3600_000
/** How long a red is remembered. */
export const WINDOW_HOURS = 14 * 24
/** Of the runs in that time, this many are always listed. */
export const RUNS_AT_LEAST = 200
/** Runs that start together are listed in any order. */
const SAME_TIME_MS = 10 * 60_000

/** A fork's run can be on a branch called `main` too, and a pull request's tests a merge that no branch has. */
export const isOwn = ({ head_repository, repository, event }: Run): boolean =>
  head_repository?.id === repository.id && !event.startsWith('pull_request')

export const newestFirst = (a: Run, b: Run): number =>
  b.created_at - a.created_at || b.run_number - a.run_number || b.id - a.id

export const hoursSince = ({ created_at }: Run): number => (now() - created_at) / HOUR_MS

/** No order is promised, so a list is cut short only where it shows one. */
export const isInOrder = (runs: Run[]): boolean =>
  runs.every((run, at) => run.created_at <= (runs[at - 1] ?? run).created_at + SAME_TIME_MS)

export const reachesBack = (runs: Run[], hours: number): boolean => runs.some((run) => hoursSince(run) > hours)
