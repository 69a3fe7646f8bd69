// Finds the run of one nightly that is judged, and reads it.
import { early, memo, once } from '../../../async.js'
import type { Job, Run, Workflow, Workflows } from '../../../github/workflows.js'
import type { Subject } from '../../scope.js'
import { isRunning, sortJobs, type JobsOfRun } from '../jobs.js'
import type { Leg } from '../leg.js'
import type { NightlyPolicy, Policy } from '../policy.js'
import { findBranches } from './branches.js'
import { legReader, type LegReader } from './legs.js'
import { isInOrder, isOwn, newestFirst, reachesBack, RUNS_AT_LEAST, WINDOW_HOURS } from './runs.js'
import { codeComparer, type CodeDifference } from './same-code.js'
import { WorkflowFiles } from './workflow-files.js'

/** Once the list is past the age limit, a run that is not among this many is missing, and not just stale. */
const RUNS_SEARCHED = 500

export interface FoundRun extends JobsOfRun {
  found: 'run'
  legs: Leg[]
  /** Set where it tested other code than the judged commit's. */
  difference?: CodeDifference
}

export type Search = { found: 'no workflow'; workflows: Workflow[] } | { found: 'no run'; runs: Run[] } | FoundRun

export class NightlyReader {
  readonly code: ReturnType<typeof codeComparer>
  readonly legsOf: LegReader
  readonly isOfJudged = ({ head_sha }: Run): boolean => head_sha === this.subject.head.files.commit
  readonly branches = once(() => findBranches(this))
  /** Remembered for each copy of a run, so a fresh copy is read afresh. */
  readonly read = memo((run: Run) => this.readAfresh(run))
  readonly workflowAt = memo(
    (commit: string) => new WorkflowFiles(this.subject.revisionAt(commit).files, this.policy.workflow),
  )
  /** The runs that the gate has started or waited for, by id. They count, and the list may lag behind them. */
  readonly followed = new Map<number, Run>()

  constructor(
    readonly subject: Subject<Policy>,
    readonly workflows: Workflows,
    readonly policy: NightlyPolicy,
  ) {
    this.code = codeComparer(subject, policy, this.workflowAt)
    this.legsOf = legReader(workflows, policy)
  }

  /** The repository's own runs, newest first. Undefined where there is no such workflow. */
  async runs(enough: (listed: Run[]) => boolean): Promise<Run[] | undefined> {
    return (await this.allRuns(enough))?.filter(isOwn).sort(newestFirst)
  }

  /** Those of the list's first page. */
  async newestRuns(): Promise<Run[]> {
    return (await this.runs(() => true)) ?? []
  }

  /** Whether a run of the judged commit has not ended, whatever started it. */
  async isUnderWay(): Promise<boolean> {
    const runs = await this.allRuns((listed) => listed.length >= RUNS_AT_LEAST || reachesBack(listed, WINDOW_HOURS))
    return (runs ?? []).some((run) => this.isOfJudged(run) && isRunning(run))
  }

  /** All that are within the age limit, and maybe more. */
  async recentRuns(): Promise<Run[]> {
    return (await this.runs((listed) => reachesBack(listed, this.policy['max-age-hours']))) ?? []
  }

  /** Whether a run may be the proof. */
  counts(run: Run, branches: string[]): boolean {
    const { event, head_branch, id } = run
    const isOfJudged = this.isOfJudged(run)
    // When the gate runs again, nothing tells the run that it started from one that a person did.
    const mayBeStarted = isOfJudged && event === 'workflow_dispatch' && this.subject.options.startNightly
    if (this.followed.has(id) || mayBeStarted) return true
    return this.policy.events.some((one) => one === event) && (isOfJudged || branches.includes(head_branch ?? ''))
  }

  async find(): Promise<Search> {
    const { names } = await this.branches()
    const runs = await this.runs(
      (listed) =>
        listed.some((run) => isOwn(run) && this.counts(run, names)) ||
        (listed.length >= RUNS_SEARCHED && reachesBack(listed, this.policy['max-age-hours'])),
    )
    if (!runs) return { found: 'no workflow', workflows: await this.workflows.all() }
    const newest = runs.find((run) => this.counts(run, names))
    if (!newest) return { found: 'no run', runs }
    if (!(await this.code.differenceFrom(newest.head_sha))) return this.read(newest)

    const own = (await this.recentRuns()).find((run) => this.isOfJudged(run) && this.counts(run, names))
    return this.read(own ?? newest)
  }

  async jobsOf(run: Run): Promise<JobsOfRun> {
    return sortJobs(run, await this.workflows.jobs(run), this.policy.job)
  }

  /** A log does not show what a skipped step is, or whether an action may fail unnoticed. */
  needsDefinitions({ conclusion, steps }: Job): boolean {
    const skipsAStep = steps.some((step) => step.conclusion === 'skipped')
    return skipsAStep || (conclusion === 'success' && this.policy.results === 'none')
  }

  private async allRuns(enough: (listed: Run[]) => boolean): Promise<Run[] | undefined> {
    const listed = await this.workflows.runs(this.policy.workflow, (sofar) => isInOrder(sofar) && enough(sofar))
    // A list that grows between pages repeats runs.
    return listed && [...new Map([...listed.map((run) => [run.id, run] as const), ...this.followed]).values()]
  }

  private async readAfresh(run: Run): Promise<FoundRun> {
    const jobs = await this.jobsOf(run)
    // Asked for now, the workflow arrives before the log.
    if (jobs.current.some((job) => this.needsDefinitions(job))) void early(this.workflowAt(run.head_sha).jobs())
    const [legs, difference] = await Promise.all([
      this.legsOf(jobs.current, jobs),
      this.code.differenceFrom(run.head_sha),
    ])
    return { ...jobs, found: 'run', legs, difference }
  }
}
