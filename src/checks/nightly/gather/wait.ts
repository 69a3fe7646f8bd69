// Waits for the nightlies, at a bounded cost in requests.
import { now, sleep } from '../../../clock.js'
import { quote } from '../../../text.js'
import { gatheredOnce, type Subject } from '../../scope.js'
import type { Policy } from '../policy.js'
import { hasRun, isRunning } from '../rules/jobs.js'
import type { FoundRun, NightlyReader, Search } from './reader.js'

/** What has nearly ended is seen soon. */
const FIRST_PAUSES_SECONDS = [3, 5, 10]
/** That is 144 an hour, which leaves room for the first polls and for the logs. */
const SECONDS_A_REQUEST = 25
const JOBS_A_PAGE = 100

export interface Searched<Found = Search> {
  reader: NightlyReader
  search: Found
}

/** One for all the waiting of a run of the gate. */
export const deadlineOf = gatheredOnce(({ options }: Subject<Policy>) => now() + options.waitMinutes * 60_000)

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
  const logs = search.legs.filter(({ job, log }) => hasRun(job) && !log).length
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
  reader.remember(run)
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

export async function findAndWait(subject: Subject<Policy>, readers: NightlyReader[]): Promise<Searched[]> {
  const deadline = deadlineOf(subject)
  let all = await Promise.all(readers.map(async (reader) => ({ reader, search: await reader.find() })))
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
