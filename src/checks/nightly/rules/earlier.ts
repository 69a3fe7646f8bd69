// A red belongs to the code: running the same code again does not undo it.
import { groupBy } from '../../../collections.js'
import type { Job } from '../../../github/workflows.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll, short } from '../../../text.js'
import { finding } from '../codes.js'
import { ofThisCode, type NightlyFacts } from '../facts.js'
import { hasRun, isRed } from '../jobs.js'
import { anyRaised, isKnownByLabel, isUnknownRed, LASTING_CLASSES, upgradeTestFailed } from '../lasting-reds.js'
import { urlOf, type Leg } from '../leg.js'
import { nameOf } from '../policy.js'
import { howToStart } from './advice.js'
import type { Proof } from './legs/index.js'

const NEW_CODE = 'in a commit that changes code, tests or the nightly, and run the nightly on it'

const nameTry = ({ job, run }: Leg) =>
  `attempt ${job.run_attempt} of run #${run.run_number}, at ${quote(short(run.head_sha))}`

/** A red that the judged run shows itself is its own finding. */
function earlierClasses(earlier: Leg[], judged: Leg[]): Finding[] {
  return LASTING_CLASSES.filter((kind) => !anyRaised(judged, kind)).flatMap((kind) => {
    const red = earlier.find((leg) => leg.all.has(kind))
    if (!red) return []
    const message = `This code had a ${kind} red in ${nameTry(red)}. Running the same code again does not undo that.`
    const details = { evidence: red.all.quotes(kind).slice(0, 1), url: urlOf(red) }
    return finding('nightly.retried', message, `Fix the cause ${NEW_CODE}.`, details)
  })
}

/** Only a green run shows that a failure may have been a flake. */
function earlierFailure({ earlier, policy }: NightlyFacts, judged: Leg[], proof: Proof | undefined): Finding[] {
  const isOtherJob = ({ job }: Leg) => judged.some((leg) => leg.role === 'other job' && leg.job.name === job.name)
  const hasFailed = (leg: Leg) =>
    (leg.all.has('proof-failed') || !isOtherJob(leg)) && upgradeTestFailed(leg, [leg, ...judged].some(isKnownByLabel))
  const red = earlier.legs.find(hasFailed)
  const failsNow = proof?.findings.some(({ code }) => code === 'nightly.failed') && judged.some(hasFailed)
  if (!red || failsNow) return []
  const test = policy.results ? `The step ${quote(policy.step ?? '')}` : 'The upgrade test'
  const message = `${test} failed on this code in ${nameTry(red)}. Running the same code again does not undo that.`
  const ifFlake = proof?.proven ? 'waive this' : 'get a green run of this code, and then waive this'
  const fix = `Fix the cause ${NEW_CODE}. If the log shows that it was a flake, ${ifFlake}.`
  const evidence = red.all.quotes(red.all.has('proof-failed') ? 'proof-failed' : 'failed').slice(0, 3)
  const waiver = proof?.proven && { waivable: true, subject: nameOf(policy) }
  return [finding('nightly.retried', message, fix, { evidence, url: urlOf(red), ...waiver })]
}

function earlierUnknown(earlier: Leg[]): Finding[] {
  const red = earlier.find(isUnknownRed)
  if (!red) return []
  const details = { url: urlOf(red) }
  const failed = (log: string) =>
    `This code failed in ${nameTry(red)}, whose log is ${log}. It may have been the upgrade test that failed.`
  return red.pending
    ? [finding('nightly.pending', failed('not there yet'), 'Run the gate again soon.', details)]
    : [finding('nightly.unproven', failed('gone'), `Start afresh ${NEW_CODE}.`, details)]
}

/** `proof` is the judged run's. */
export function judgeEarlierReds(facts: NightlyFacts, proof?: Proof): Finding[] {
  const { legs } = facts.earlier
  const run = ofThisCode(facts.search)
  const judged = run?.legs ?? []
  const failure = earlierFailure(facts, judged, run?.unfinished === false ? proof : undefined)
  return [...earlierClasses(legs, judged), ...failure, ...earlierUnknown(legs)]
}

/** A matrix that never got its legs is one job without steps: `dataflow`, or `dataflow (${{ matrix.python }})`. */
const isPlaceholder = ({ name, steps }: Job, legs: string[]) =>
  !steps.length && (name.includes('${{') || legs.some((leg) => leg.startsWith(`${name} `)))

/** To run only the legs that were green would hide the red one. */
export function judgeMissingLegs(facts: NightlyFacts): Finding[] {
  const judged = ofThisCode(facts.search)
  if (!judged || judged.unfinished) return []
  const legs = judged.current.filter(hasRun).map(({ name }) => name)
  // A run without the job has a finding of its own, but an emergency could waive that.
  const ranOtherJobs = !judged.current.length && judged.names.length > 0 && judged.run.conclusion !== 'cancelled'
  if (!legs.length && !(facts.emergencyAgreed && ranOtherJobs)) return []
  const lastEnds = [...groupBy(facts.earlier.onTestedCommit, ({ job }) => job.name).values()].map(([last]) => last)
  const missing = lastEnds.filter(({ job }) => isRed(job) && !legs.includes(job.name) && !isPlaceholder(job, legs))
  const [first] = missing
  if (!first) return []
  const names = quoteAll(missing.map(({ job }) => job.name))
  const message = `${names} was red on this commit in run #${first.run.run_number}, and did not run in the newest run.`
  const fix = `Run the whole nightly again. ${howToStart(facts)}`
  return [finding('nightly.missing', message, fix, { url: first.run.html_url })]
}
