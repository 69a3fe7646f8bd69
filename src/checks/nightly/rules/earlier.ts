// A red belongs to the code: running the same code again does not undo it.
import { groupBy } from '../../../collections.js'
import type { Job } from '../../../github/workflows.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll, short } from '../../../text.js'
import { finding } from '../codes.js'
import type { Earlier } from '../facts.js'
import type { Leg } from '../gather/legs.js'
import type { FoundRun, Search } from '../gather/reader.js'
import { hasRun, isRed } from './jobs.js'
import { isUnknownRed, redIn, urlOf } from './legs/index.js'

const VERDICTS = ['state-loss', 'compatibility'] as const
const NEW_CODE = 'in a commit that changes more than prose, comments and the version, and run the nightly on it'

const nameTry = ({ job, run }: Leg) =>
  `attempt ${job.run_attempt} of run #${run.run_number}, at ${quote(short(run.head_sha))}`
const shows = (legs: Leg[], kind: (typeof VERDICTS)[number]) => legs.some((leg) => redIn(leg, kind))

/** The judged run, if it tested the judged code. */
export const ofThisCode = (search: Search): FoundRun | undefined =>
  search.found === 'run' && !search.difference ? search : undefined

/** Whether an earlier red could be all that stands between the release and a pass, or a new run. */
export function mayStillPass(search: Search, isDeclared: boolean, mayStart: boolean): boolean {
  const legs = ofThisCode(search)?.legs
  if (!legs) return mayStart
  if (shows(legs, 'state-loss')) return false
  if (shows(legs, 'compatibility')) return isDeclared
  return mayStart || !legs.some(({ job }) => isRed(job))
}

/** `judged` are the legs of the judged run. A red that it shows itself is its own finding. */
export function judgeEarlierReds(earlier: Leg[], judged: Leg[]): Finding[] {
  const retried = VERDICTS.filter((kind) => !shows(judged, kind)).flatMap((kind) => {
    const red = earlier.find((leg) => redIn(leg, kind))
    if (!red) return []
    const message = `This code had a ${kind} red in ${nameTry(red)}. Running the same code again does not undo that.`
    return finding('nightly.retried', message, `Fix the cause ${NEW_CODE}.`, {
      evidence: redIn(red, kind)?.slice(0, 1),
      url: urlOf(red),
    })
  })
  const unknown = earlier.find((leg) => isRed(leg.job) && isUnknownRed(leg))
  if (!unknown) return retried
  const url = urlOf(unknown)
  const failed = `This code failed in ${nameTry(unknown)}`
  const doubt = 'It may have been a compatibility or state-loss red.'
  return retried.concat(
    unknown.pending
      ? finding('nightly.pending', `${failed}, whose log is not there yet. ${doubt}`, 'Run the gate again soon.', {
          url,
        })
      : finding('nightly.unproven', `${failed}, whose log is gone. ${doubt}`, `Start afresh ${NEW_CODE}.`, { url }),
  )
}

/** A matrix that never got its legs is one job without steps: `dataflow`, or `dataflow (${{ matrix.python }})`. */
const isPlaceholder = ({ name, steps }: Job, legs: string[]) =>
  !steps.length && (name.includes('${{') || legs.some((leg) => leg.startsWith(`${name} `)))

/** To run only the legs that were green would hide the red one. */
export function judgeMissingLegs({ onTestedCommit }: Earlier, { current, unfinished }: FoundRun): Finding[] {
  const legs = current.filter(hasRun).map(({ name }) => name)
  if (unfinished || !legs.length) return []
  const lastEnds = [...groupBy(onTestedCommit, ({ job }) => job.name).values()].map(([last]) => last)
  const missing = lastEnds.filter(({ job }) => isRed(job) && !legs.includes(job.name) && !isPlaceholder(job, legs))
  const [first] = missing
  if (!first) return []
  const names = quoteAll(missing.map(({ job }) => job.name))
  const message = `${names} was red on this commit in run #${first.run.run_number}, and did not run in the newest run.`
  return [finding('nightly.missing', message, 'Run the whole nightly again.', { url: first.run.html_url })]
}
