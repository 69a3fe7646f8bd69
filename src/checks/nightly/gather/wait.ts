// Waits for the nightlies, at a bounded cost in requests.
import { now, sleep } from '../../../clock.js'
import { quote } from '../../../text.js'
import { gatheredOnce, type Subject } from '../../scope.js'
import type { Policy } from '../policy.js'
import { ofThisCode } from '../facts.js'
import { hasRun, isRunning } from '../jobs.js'
import type { FoundRun, NightlyReader, Search } from './reader.js'
import { hoursSince } from './runs.js'

/** What has nearly ended is seen soon. */
const FIRST_PAUSES_SECONDS = [3, 5, 10]
/** That is 144 an hour, which leaves room for the first polls and for the logs. */
const SECONDS_A_REQUEST = 25
const JOBS_A_PAGE = 100
/** How long a push may take to show its run. `start-nightly` can do without that run, and needs its time for its own. */
const LISTING_SECONDS = { usually: 120, beforeStarting: 10 }

export interface Searched<Found = Search> {
  reader: NightlyReader
  search: Found
}

/** One for all the waiting of a run of the gate. A pull request does not wait. */
export const deadlineOf = gatheredOnce(
  ({ options, releasePullRequest }: Subject<Policy>) => now() + (releasePullRequest ? 0 : options.waitMinutes * 60_000),
)

/** A run of other code is no proof however it ends. */
function isAwaited(searched: Searched): searched is Searched<FoundRun> {
  const { search } = searched
  if (search.found !== 'run' || search.difference) return false
  return search.unfinished || search.legs.some(({ pending }) => pending)
}

function requestsToPoll({ reader, search }: Searched<FoundRun>): number {
  const jobPages = Math.max(1, Math.ceil(search.listed / JOBS_A_PAGE))
  const run = search.current.some(isRunning) ? 0 : 1
  const artifacts = reader.policy.junit && search.current.some(hasRun) ? 1 : 0
  // A log that is not there is asked for twice.
  const logs = 2 * search.legs.filter(({ job, log }) => hasRun(job) && !log).length
  return jobPages + run + artifacts + logs
}

function stageOf({ current, unfinished }: FoundRun): string {
  if (!unfinished) return 'ended, and its results are not there yet'
  if (current.length > 1) return `${current.filter((job) => !isRunning(job)).length} of ${current.length} jobs done`
  const step = current[0]?.steps.find(({ status }) => status === 'in_progress')
  return step ? `at ${quote(step.name)}` : 'queued'
}

function describeWait(awaited: Searched<FoundRun>[], leftMs: number): string {
  const runs = awaited.map(
    ({ reader, search }) => `${quote(reader.policy.job)} (${stageOf(search)}) ${search.run.html_url}`,
  )
  return `Waiting for ${runs.join(' and ')} up to ${Math.ceil(leftMs / 60_000)} min more. Stopping the gate stops no run.`
}

async function readAgain({ reader, search }: Searched<FoundRun>): Promise<FoundRun> {
  // While a leg runs, the jobs say all there is to know.
  if (search.current.some(isRunning)) {
    const next = await reader.read({ ...search.run })
    if (next.current.some(isRunning)) return next
  }
  const run = (await reader.workflows.run(search.run.id)) ?? { ...search.run }
  reader.followed.set(run.id, run)
  // Jobs that were listed before the run ended may lack some.
  reader.workflows.forget()
  return reader.read(run)
}

async function poll(searched: Searched): Promise<Searched> {
  if (!isAwaited(searched)) return searched
  const { reader } = searched
  const next = { reader, search: await readAgain(searched) }
  // A newer run may have begun in the meantime, and cancelled this one.
  return isAwaited(next) ? next : { reader, search: await reader.find() }
}

/** A green, recent run of the same code leaves no reason to wait for another. */
function looksLikeProof(search: Search, maxAgeHours: number): boolean {
  const judged = ofThisCode(search)
  return judged?.run.conclusion === 'success' && hoursSince(judged.run) <= maxAgeHours
}

/** The gate and ordinary CI start from the same push, so the gate may look before the commit's run is listed. */
async function findOnceListed(reader: NightlyReader): Promise<Search> {
  const { subject, policy, workflows } = reader
  const search = await reader.find()
  const isWorthWaiting = search.found !== 'no workflow' && !looksLikeProof(search, policy['max-age-hours'])
  const seconds = subject.options.startNightly ? LISTING_SECONDS.beforeStarting : LISTING_SECONDS.usually
  const until = Math.min(deadlineOf(subject), now() + seconds * 1000)
  if (!policy.events.includes('push') || !isWorthWaiting || now() >= until) return search

  if ((await reader.recentRuns()).some(reader.isOfJudged)) return search
  for (let polls = 0; now() < until; polls++) {
    subject.progress(`Waiting for GitHub to list a run of ${quote(policy.workflow)} for this commit.`)
    await sleep(Math.min(until - now(), (FIRST_PAUSES_SECONDS[polls] ?? SECONDS_A_REQUEST) * 1000))
    workflows.forget()
    if ((await reader.newestRuns()).some(reader.isOfJudged)) break
  }
  return reader.find()
}

export async function findAndWait(subject: Subject<Policy>, readers: NightlyReader[]): Promise<Searched[]> {
  const deadline = deadlineOf(subject)
  let all = await Promise.all(readers.map(async (reader) => ({ reader, search: await findOnceListed(reader) })))
  for (let polls = 0; all.some(isAwaited) && now() < deadline; polls++) {
    const awaited = all.filter(isAwaited)
    const requests = awaited.reduce((sum, one) => sum + requestsToPoll(one), 0)
    const seconds = FIRST_PAUSES_SECONDS[polls] ?? requests * SECONDS_A_REQUEST
    subject.progress(describeWait(awaited, deadline - now()))
    await sleep(Math.min(deadline - now(), seconds * 1000))
    subject.github?.workflows.forget()
    all = await Promise.all(all.map(poll))
  }
  return all
}
