// The runs of the last 14 days that tested the same code as a commit. A workflow may have thousands, so this looks
// outwards from that commit, and stops where the code is other code.
import { readUntil } from '../../../async.js'
import { unique } from '../../../collections.js'
import type { Run } from '../../../github/workflows.js'
import type { NightlyReader } from './reader.js'
import { hoursSince, reachesBack, RUNS_AT_LEAST, WINDOW_HOURS } from './runs.js'

/** How many of the nearest commits are compared at the least: of any run, and of each kind of red. */
const NEAREST = { earlier: 1, redOnSchedule: 14, redOnBranch: 8, redElsewhere: 4 }
const GREEN_RUNS_AT_LEAST = 8

const looksGreen = ({ conclusion, run_attempt }: Run) =>
  run_attempt === 1 && (conclusion === 'success' || conclusion === 'skipped')

async function isOlderCode(reader: NightlyReader, other: string, commit: string): Promise<boolean> {
  if (!(await reader.code.isKnown(other))) return false
  const [relation, unchanged] = await Promise.all([
    reader.subject.head.files.repository.relation(other, commit),
    reader.code.isUnchanged(other, commit),
  ])
  return relation === 'ancestor' && !unchanged
}

/** Back through the 14 days, or to a nightly from before this code was written. */
async function runsToSearch(reader: NightlyReader, commit: string, branches: string[]): Promise<Run[]> {
  for (let least = RUNS_AT_LEAST; ; least *= 2) {
    const list = { hasMore: false }
    // This is asked only while another page follows.
    const enough = (listed: Run[]) => {
      list.hasMore = listed.length >= least
      return list.hasMore || reachesBack(listed, WINDOW_HOURS)
    }
    const runs = (await reader.runs(enough)) ?? []
    const recent = runs.filter((run) => hoursSince(run) <= WINDOW_HOURS)
    if (!list.hasMore || reachesBack(runs, WINDOW_HOURS)) return recent
    const oldest = recent.findLast((run) => reader.counts(run, branches))
    if (oldest && (await isOlderCode(reader, oldest.head_sha, commit))) return recent
  }
}

/** The commits of these runs that have the same code. Each batch that ends on the same code is followed by another. */
async function unchangedAmong(reader: NightlyReader, runs: Run[], commit: string, first: number): Promise<string[]> {
  const commits = unique(runs.map(({ head_sha }) => head_sha)).filter((other) => other !== commit)
  const isUnchanged = async (other: string) =>
    (await reader.code.isKnown(other)) && reader.code.isUnchanged(other, commit)
  const answers = await readUntil(commits, isUnchanged, (sofar) => sofar.at(-1) === false, first)
  return commits.filter((_, at) => answers[at])
}

/** Newest first, and without green runs that cannot hide a red. `own` is the judged run, which is left out. */
export async function sameCodeRuns(reader: NightlyReader, commit: string, own: Run | undefined, named: string[]) {
  const branches = [...named, await reader.workflows.defaultBranch()]
  const runs = await runsToSearch(reader, commit, branches)
  // Runs that are near in time to a commit's first are near to it in history.
  const firstRun = runs.findLast(({ head_sha }) => head_sha === commit)
  const arrived = (firstRun ?? runs[0])?.created_at ?? 0
  const nearest = runs.toSorted((a, b) => Math.abs(a.created_at - arrived) - Math.abs(b.created_at - arrived))
  const isOnBranch = ({ head_branch }: Run) => branches.includes(head_branch ?? '')
  const earlier = nearest.filter((run) => isOnBranch(run) && run.created_at <= arrived)
  const reds = nearest.filter((run) => !looksGreen(run))

  const searches: [Run[], number][] = [
    [earlier, NEAREST.earlier],
    [reds.filter(({ event }) => event === 'schedule'), NEAREST.redOnSchedule],
    [reds.filter(isOnBranch), NEAREST.redOnBranch],
    [reds.filter((run) => !isOnBranch(run)), NEAREST.redElsewhere],
  ]
  const others = await Promise.all(searches.map(([some, first]) => unchangedAmong(reader, some, commit, first)))
  const commits = new Set([commit, ...others.flat()])
  // The judged commit's own tests may since have found what the tested commit's did not.
  const isLaterOnJudged = (run: Run) => reader.isOfJudged(run) && run.created_at > (own?.created_at ?? 0)
  const same = runs.filter((run) => run.id !== own?.id && (commits.has(run.head_sha) || isLaterOnJudged(run)))
  const olderGreens = new Set(same.filter(looksGreen).slice(GREEN_RUNS_AT_LEAST))
  if (!olderGreens.size || (await reader.workflowAt(commit).mayHideFailures())) return same
  return same.filter((run) => !olderGreens.has(run))
}
