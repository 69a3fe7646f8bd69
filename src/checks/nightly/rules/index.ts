import { groupBy, unique } from '../../../collections.js'
import type { Leg } from '../gather/legs.js'
import type { NightlyFacts } from '../gather/index.js'
import { Evidence } from '../results/evidence.js'
import { finding, type Finding, type Report } from '../../../report/report.js'
import { count, quote, quoteAll, short } from '../../../text.js'
import { judgeHop, type Hop } from './hop.js'
import { judgeLeg, noVerdict } from './legs/leg.js'
import { doubtBesideRed, LOG_GONE } from './legs/proof.js'
import { describeAge, judgeRun } from './run.js'
import { shownBy, type Shown } from './legs/shown.js'
import { outcome, type Outcome } from '../../outcome.js'

const LABELS = {
  'cross-version': '`CROSS-VERSION`',
  bootstrap: '`SELF-UPDATE (BOOTSTRAP)`: it updated this code to itself',
  unlabelled: 'no label',
}
const NEW_COMMIT = 'push a new commit, and run the nightly on it'

const urlOf = ({ job, run }: Leg) => job.html_url ?? run.html_url
const nameTry = ({ job, run }: Leg) => `attempt ${job.run_attempt} of run #${run.run_number}`

/** Whether a red that left no log still shows by its shape that it never reached a verdict. */
function endedEarly(leg: Leg, shown: Shown): boolean {
  const untouched = leg.named.length > 0 && leg.named.every(({ conclusion }) => conclusion === 'skipped')
  return (
    untouched ||
    (noVerdict(leg, shown) !== undefined && !leg.job.steps.some(({ conclusion }) => conclusion === 'failure'))
  )
}

function* earlierReds(earlier: Leg[], now: Evidence): Generator<Finding> {
  const tries = earlier.map((leg) => ({ leg, shown: shownBy(leg) }))
  const kinds = (['state-loss', 'compatibility'] as const).filter((kind) => !now.count(kind))
  for (const kind of kinds) {
    const [red, ...more] = tries.filter(({ shown }) => shown.all.count(kind))
    if (!red) continue
    const message = `The tested commit had a ${kind} red in ${nameTry(red.leg)}${more.length ? ` and ${count(more.length, 'other job')}` : ''}. Running the same code again does not undo that.`
    yield finding('nightly.retried', message, `Fix the cause, ${NEW_COMMIT}.`, {
      evidence: red.shown.all.quotes(kind).slice(0, 1),
      url: urlOf(red.leg),
    })
  }
  const unknown = tries.find(
    ({ leg, shown }) => !leg.log && !leg.junit?.evidence.count('failed') && !endedEarly(leg, shown),
  )
  if (unknown) {
    const message = `The tested commit failed in ${nameTry(unknown.leg)}, whose log is gone. It may have been a compatibility or state-loss red.`
    yield finding('nightly.unproven', message, `To start afresh, ${NEW_COMMIT}.`, { url: urlOf(unknown.leg) })
  }
}

export function judgeNightly(
  facts: NightlyFacts,
  hop: Hop,
): Outcome & Pick<Report, 'evidence' | 'runUrl'> & { doubt?: string } {
  const { policy, search } = facts
  const findings = [...judgeRun(facts)]
  if (search.found !== 'run') return outcome(`No run of ${quote(policy.workflow)} to judge.`, findings)

  const legs = facts.legs.filter(({ job }) => job.status === 'completed').map((leg) => ({ leg, shown: shownBy(leg) }))
  const stale = findings.some(({ code }) => code === 'nightly.stale')
  const faults = legs.flatMap(({ leg, shown }) => judgeLeg(leg, shown, policy).map((fault) => ({ ...fault, leg })))
  for (const group of groupBy(faults, ({ code, what }) => code + what).values()) {
    const [{ code, what, fix, leg }] = group
    // A stale run's log has often expired, which is the same fault.
    if (stale && what === LOG_GONE) continue
    const jobs = `In the job${group.length > 1 ? 's' : ''} ${quoteAll(
      group.map((fault) => fault.leg.job.name),
      3,
    )}`
    const evidence = unique(group.flatMap((fault) => fault.evidence ?? [])).slice(0, 8)
    findings.push(finding(code, `${jobs}, ${what}.`, fix, { evidence, url: urlOf(leg) }))
  }

  const { run } = search
  const all = Evidence.merge(legs.map(({ shown }) => shown.all))
  // After an infra red the nightly must run again anyway, so its banner is beside the point.
  const broken = new Set(faults.filter(({ code }) => code === 'nightly.infra').map(({ leg }) => leg))
  const banner = Evidence.merge(legs.filter(({ leg }) => !broken.has(leg)).map(({ shown }) => shown.all))
  findings.push(...earlierReds(facts.earlier, all), ...judgeHop(run, banner, hop))

  const label = all.count('bootstrap') ? 'bootstrap' : all.count('cross-version') ? 'cross-version' : 'unlabelled'
  const evidence = legs.some(({ leg }) => leg.log) ? label : undefined
  const results = Evidence.merge(unique(legs.map(({ shown }) => shown.results)))
  const others = (['failed', 'skipped'] as const).map((signal) =>
    results.count(signal) ? `, ${results.count(signal)} ${signal}` : '',
  )
  const proof =
    policy.results && !faults.length
      ? `the step ${quote(policy.step ?? '')} succeeded`
      : `${count(results.count('passed'), 'test')} passed${others.join('')}`
  const detail = `Run #${run.run_number}, ${describeAge(facts.ageHours)} old, at ${quote(short(run.head_sha))}${evidence ? `: ${proof}, with ${LABELS[evidence]}` : ''}.`
  const doubt = legs.map(({ leg, shown }) => doubtBesideRed(leg, shown)).find(Boolean)
  return { ...outcome(detail, findings), evidence, runUrl: run.html_url, doubt }
}

/** The one red that can pass: a refused update that the release announces, when nothing else blocks. */
export function acceptDeclared(findings: Finding[], declaration: string | undefined, doubt?: string): Finding[] {
  const blocks = findings.filter(({ severity }) => severity === 'block')
  if (!declaration || blocks.some(({ code }) => code !== 'nightly.compatibility')) return findings
  if (doubt) {
    const fix = `The notes declare this, but ${doubt}, so it may not be the only red. Mend that, then run the nightly again.`
    return findings.map((found) => (blocks.includes(found) ? { ...found, fix } : found))
  }
  return findings.map((found) =>
    blocks.includes(found)
      ? finding(
          'nightly.declared',
          `${found.message} The notes declare this: ${quote(declaration)}`,
          'Make sure that operators see those steps before they update.',
          { evidence: found.evidence, url: found.url },
        )
      : found,
  )
}
