import { early } from '../../../async.js'
import { groupBy } from '../../../collections.js'
import type { Job, Run, Workflows } from '../../../github/workflows.js'
import type { NightlyPolicy } from '../../../policy/schema.js'
import { legReader, type Leg } from './legs.js'
import { findRun, waitForRun, type RunJobs, type RunSearch } from './runs.js'

export interface NightlyFacts {
  policy: NightlyPolicy
  search: RunSearch
  ageHours: number
  /** The workflow's state, asked for only where its schedule seems to have stopped. */
  state?: string
  legs: Leg[]
  /** Other executions on the tested commit that did not succeed. */
  earlier: Leg[]
}

export interface NightlyReader {
  branch: Promise<string>
  /** The commit of the newest run, known a trip before its jobs. A wait may end on another. */
  likelyCommit: Promise<string | undefined>
  /** Waits for the job if asked to, then downloads its evidence. */
  read(waitMinutes: number, progress: (line: string) => void): Promise<NightlyFacts>
}

const isRed = ({ status, conclusion }: Job) =>
  status === 'completed' && conclusion !== 'success' && conclusion !== 'skipped'

/** Starts looking for the run. That is cheap, so it need not wait until a release is known to be at hand. */
export function startNightly(workflows: Workflows, policy: NightlyPolicy): NightlyReader {
  const branch = early(policy.branch ? Promise.resolve(policy.branch) : workflows.defaultBranch())
  let announce: (commit?: string) => void = () => undefined
  const likelyCommit = new Promise<string | undefined>((resolve) => (announce = resolve))
  const query = { workflows, policy, branch, onRun: (run: Run) => announce(run.head_sha) }
  const first = early(findRun(query).finally(() => announce()))
  const readLegs = legReader(workflows, policy)

  const readReds = async (within: RunJobs, current: Job[] = []) => {
    const reds = within.executions.filter((job) => isRed(job) && !current.includes(job))
    return (
      await Promise.all([...groupBy(reds, (job) => job.run_attempt).values()].map((jobs) => readLegs(jobs, within)))
    ).flat()
  }

  async function read(waitMinutes: number, progress: (line: string) => void): Promise<NightlyFacts> {
    const search = await waitForRun(query, first, waitMinutes, progress)
    if (search.found !== 'run') {
      return {
        policy,
        search,
        ageHours: 0,
        legs: [],
        earlier: [],
        state: search.found === 'no run' ? await workflows.state(policy.workflow) : undefined,
      }
    }
    const ageHours = (Date.now() - search.run.created_at) / 3600_000
    const [legs, attempts, runs, state] = await Promise.all([
      readLegs(search.legs, search),
      readReds(search, search.legs),
      search.others.then((others) => Promise.all(others.map((other) => readReds(other)))),
      ageHours > policy['max-age-hours'] ? workflows.state(policy.workflow) : undefined,
    ])
    return { policy, search, ageHours, state, legs, earlier: [...attempts, ...runs.flat()] }
  }

  return { branch, likelyCommit, read }
}
