import { early } from '../../../async.js'
import { groupBy } from '../../../collections.js'
import type { Job, Run, Workflows } from '../../../github/workflows.js'
import { gatherNotes } from '../../notes/gather.js'
import { gatheredOnce, type Scope, type Subject } from '../../scope.js'
import type { NightlyPolicy, Policy } from '../policy.js'
import { gatherDrift, type Drift } from './drift.js'
import type { Version } from '../../../version.js'
import { prefetchTestFiles, withHiddenLabels } from './hidden-label.js'
import { legReader, type Leg } from './legs.js'
import { findRun, waitForRun, type RunJobs, type RunSearch } from './runs.js'

/** What one nightly's runs show. */
export interface RunFacts {
  policy: NightlyPolicy
  search: RunSearch
  ageHours: number
  /** The workflow's state, asked for only where its schedule seems to have stopped. */
  state?: string
  legs: Leg[]
  /** Other executions on the tested commit that did not succeed. */
  earlier: Leg[]
}

interface NightlyReader {
  branch: Promise<string>
  /** The commit of the newest run, known a trip before its jobs. A wait may end on another. */
  likelyCommit: Promise<string | undefined>
  /** Waits for the job if asked to, then downloads its evidence. */
  read(waitMinutes: number, progress: (line: string) => void): Promise<RunFacts>
}

const isRed = ({ status, conclusion }: Job) =>
  status === 'completed' && conclusion !== 'success' && conclusion !== 'skipped'

/** Starts looking for the run. That is cheap, so it need not wait until a release is known to be at hand. */
function startNightly(workflows: Workflows, policy: NightlyPolicy): NightlyReader {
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

  async function read(waitMinutes: number, progress: (line: string) => void): Promise<RunFacts> {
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

export interface Hop {
  previous?: { label: string; version: Version }
  /** Refused tags that were published all the same. */
  published: { label: string; version: Version }[]
  drift?: Drift
  /** The tested commit is a strict ancestor of the previous release. */
  predatesPrevious?: boolean
}

export type NightlyFacts =
  | { leftOut: string }
  | {
      leftOut?: undefined
      runs: RunFacts
      hop: Hop
      /** Set where the tag is not on the nightly's branch. */
      offBranch?: { name: string; commit: string }
      /** What the notes tell operators to do about an update that the service refuses. */
      declaration?: string
    }

/** All that needs no previous release. The prefetcher starts it early. */
export const readNightlies = gatheredOnce(async (subject: Subject<Policy>) => {
  const { policy, github, mode, past, head, options, progress } = subject
  const { nightly } = policy
  if (!nightly) return 'The policy says `nightly: false`.'
  if (past) return 'An audit does not look at the nightly.'
  if (mode === 'preview') return 'A preview does not look at the nightly.'
  if (!github) return 'Offline, the nightly and the records of tags are left out.'
  const reader = startNightly(github.workflows, nightly)
  const { commit, repository } = head.files
  void reader.likelyCommit.then((tested) => tested && prefetchTestFiles(repository, tested, nightly))
  const [runs, , offBranch] = await Promise.all([
    reader.read(options.waitMinutes, progress),
    reader.likelyCommit.then((tested) => (tested ? gatherDrift(tested, subject, nightly) : undefined)),
    reader.branch.then(async (name) =>
      mode !== 'release' || (await repository.onBranch(commit, name)) ? undefined : { name, commit },
    ),
  ])
  const tested = runs.search.found === 'run' ? runs.search.run.head_sha : undefined
  return { runs, offBranch, tested, drift: tested ? await gatherDrift(tested, subject, nightly) : undefined }
})

export async function gatherNightly(scope: Scope<Policy>): Promise<NightlyFacts> {
  const { previous, head } = scope
  const [read, { declaration }] = await Promise.all([readNightlies(scope.subject), gatherNotes(scope)])
  if (typeof read === 'string') return { leftOut: read }
  const { runs, offBranch, tested, drift } = read
  const [relation, published] = await Promise.all([
    previous && tested && head.files.repository.relation(tested, previous.files.commit),
    scope.publishedAnyway(),
  ])
  const legs = previous || published.length ? await withHiddenLabels(runs.legs, head.files.repository) : runs.legs
  return {
    runs: { ...runs, legs },
    offBranch,
    declaration,
    hop: { previous, published, drift, predatesPrevious: relation === 'ancestor' },
  }
}
