// Finds the run and the jobs to judge, and the earlier tries on the same commit.
import { early } from '../../../async.js'
import { now, sleep } from '../../../clock.js'
import { groupBy } from '../../../collections.js'
import type { Artifact, Job, Run, Workflow, Workflows } from '../../../github/workflows.js'
import type { NightlyPolicy } from '../policy.js'
import { quote, wildcard } from '../../../text.js'

const RETRY_WINDOW_MS = 14 * 24 * 3600_000
const RUNS_SEARCHED = 1000
const POLL_SECONDS = [5, 10, 20, 30]

export interface RunJobs {
  run: Run
  /** Every execution of the job, in any attempt. Copies that a re-run carried over stand once. */
  executions: Job[]
  artifacts: Promise<Artifact[]>
}

export interface Newest extends RunJobs {
  /** The executions that count now. */
  legs: Job[]
  /** The jobs of the latest attempt. */
  jobs: Job[]
  unfinished: boolean
  /** The other recent runs of the same commit. */
  others: Promise<RunJobs[]>
}

export type RunSearch =
  | { found: 'no workflow'; branch: string; workflows: Workflow[] }
  | { found: 'no run'; branch: string; runs: Run[] }
  | ({ found: 'run'; branch: string } & Newest)

/** The job itself, its matrix legs, and either side of a reusable workflow. */
const jobMatcher = (name: string): RegExp =>
  new RegExp(String.raw`(?:^| / )${wildcard(name)}(?: \(.*(?:\)|\.\.\.))?(?: / |$)`)

const isOwn = (run: Run) => run.head_repository?.id === run.repository.id
const newestFirst = (a: Run, b: Run) => b.created_at - a.created_at || b.run_number - a.run_number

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

async function readJobs(workflows: Workflows, policy: NightlyPolicy, run: Run) {
  const artifacts = early(policy.junit ? workflows.artifacts(run) : Promise.resolve([]))
  const all = await workflows.jobs(run)
  const matcher = jobMatcher(policy.job)
  const matching = all.filter(({ name }) => matcher.test(name))
  return { run, all, matching, executions: matching.filter((job) => originalOf(job, matching) === job), artifacts }
}

async function readNewest(workflows: Workflows, policy: NightlyPolicy, run: Run, runs: Run[]): Promise<Newest> {
  const related = runs.filter((other) => other.id !== run.id && other.head_sha === run.head_sha && isOwn(other))
  const recent = related.filter(
    ({ event, created_at }) => !event.startsWith('pull_request') && created_at > now() - RETRY_WINDOW_MS,
  )
  const others = early(Promise.all(recent.map((other) => readJobs(workflows, policy, other))))
  const { all, matching, executions, artifacts } = await readJobs(workflows, policy, run)

  const attempt = all.reduce((latest, job) => Math.max(latest, job.run_attempt), run.run_attempt)
  const jobs = all.filter((job) => job.run_attempt === attempt)
  const current = [...groupBy(matching, ({ name }) => name).values()].flatMap((tries) => {
    const last = Math.max(...tries.map((job) => job.run_attempt))
    // A leg that ran, and that the latest attempt fails to list, still counts.
    return tries.filter(
      (job) => job.run_attempt === last && (last === attempt || (jobs.length > 0 && job.conclusion !== 'skipped')),
    )
  })
  // A job is listed only once those that it needs are done, so a running run may have more to come.
  const moreToCome =
    !current.length ||
    current.some((job) => job.run_attempt < attempt) ||
    jobs.every(({ status }) => status === 'completed')
  const unfinished = current.some(({ status }) => status !== 'completed') || (run.status !== 'completed' && moreToCome)
  return { run, jobs, legs: current.map((job) => originalOf(job, matching)), executions, artifacts, unfinished, others }
}

export interface RunQuery {
  workflows: Workflows
  policy: NightlyPolicy
  branch: Promise<string>
  /** Called as soon as the run is known, before its jobs are. */
  onRun: (run: Run) => void
}

export async function findRun({ workflows, policy, branch: naming, onRun }: RunQuery): Promise<RunSearch> {
  const branch = await naming
  const isNightly = (run: Run) =>
    isOwn(run) && run.head_branch === branch && ['schedule', 'workflow_dispatch'].includes(run.event)
  // No order is promised, so the list is cut short only where it shows one.
  const enough = (runs: Run[]) =>
    runs.every((run, at) => run.created_at <= (runs[at - 1] ?? run).created_at) &&
    (runs.at(-1)?.created_at ?? 0) < now() - RETRY_WINDOW_MS &&
    (runs.some(isNightly) || runs.length >= RUNS_SEARCHED)

  const runs = await workflows.runs(policy.workflow, enough)
  if (!runs) return { found: 'no workflow', branch, workflows: await workflows.all() }
  const [run] = runs.filter(isNightly).sort(newestFirst)
  if (!run) return { found: 'no run', branch, runs }
  onRun(run)
  return { found: 'run', branch, ...(await readNewest(workflows, policy, run, runs)) }
}

export async function waitForRun(
  query: RunQuery,
  first: Promise<RunSearch>,
  minutes: number,
  progress: (line: string) => void,
): Promise<RunSearch> {
  const deadline = now() + minutes * 60_000
  let search = await first
  for (let polls = 0; search.found === 'run' && search.unfinished && now() < deadline; polls++) {
    const left = deadline - now()
    progress(
      `Waiting for ${quote(query.policy.job)} in run #${search.run.run_number}: ${Math.ceil(left / 60_000)} min left.`,
    )
    await sleep(Math.min(left, (POLL_SECONDS[polls] ?? 30) * 1000))
    query.workflows.forget()
    search = await findRun(query)
  }
  return search
}
