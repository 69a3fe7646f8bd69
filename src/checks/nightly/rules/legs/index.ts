// What the executions of the job in one run prove together.
import { groupBy, unique } from '../../../../collections.js'
import type { Finding, Outputs } from '../../../../report/report.js'
import { count, quote, quoteAll } from '../../../../text.js'
import { finding } from '../../codes.js'
import type { Leg } from '../../gather/legs.js'
import type { NightlyPolicy } from '../../policy.js'
import { Evidence, type RedClass } from '../../results/evidence.js'
import { judgeLeg, noVerdict } from './leg.js'
import { doubtBesideRed, LOG_GONE } from './proof.js'
import { shownBy } from './shown.js'

const LABELS = {
  'cross-version': '`CROSS-VERSION`',
  bootstrap: '`SELF-UPDATE (BOOTSTRAP)`: it updated this code to itself',
  unlabelled: 'no label',
}

export interface Proof extends Pick<Outputs, 'evidence' | 'tests'> {
  findings: Finding[]
  /** For the row: "2 tests passed, with no label". Absent where no log was read. */
  summary?: string
  /** What the legs printed of the update that they tried. */
  banner: { bootstrap: boolean; launchVersions: string[] }
  /** Why a compatibility red may not be declared. Continues "The notes declare this, but ". */
  doubt?: string
}

export const urlOf = ({ job, run }: Leg): string => job.html_url ?? run.html_url

/** The lines in which a leg raised a class. Undefined where it did not. */
export function redIn(leg: Leg, kind: RedClass): string[] | undefined {
  const { all } = shownBy(leg)
  return all.count(kind) ? all.quotes(kind) : undefined
}

/** Whether a leg failed, and nothing is left to show of which kind its red was. */
export function isUnknownRed(leg: Leg): boolean {
  if (leg.log || leg.junit?.evidence.count('failed')) return false
  const untouched = leg.named.length > 0 && leg.named.every(({ conclusion }) => conclusion === 'skipped')
  const stepFailed = leg.job.steps.some(({ conclusion }) => conclusion === 'failure')
  return !untouched && (noVerdict(leg, shownBy(leg)) === undefined || stepFailed)
}

/** `stale`: the run is too old, which already explains a log that is gone. */
export function judgeLegs(all: Leg[], policy: NightlyPolicy, stale: boolean): Proof {
  const findings: Finding[] = []
  const legs = all.filter(({ job }) => job.status === 'completed').map((leg) => ({ leg, shown: shownBy(leg) }))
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

  const printed = Evidence.merge(legs.map(({ shown }) => shown.all))
  // After an infra red the nightly must run again anyway, so its banner is beside the point.
  const broken = new Set(faults.filter(({ code }) => code === 'nightly.infra').map(({ leg }) => leg))
  const banner = Evidence.merge(legs.filter(({ leg }) => !broken.has(leg)).map(({ shown }) => shown.all))

  const label = printed.count('bootstrap')
    ? 'bootstrap'
    : printed.count('cross-version')
      ? 'cross-version'
      : 'unlabelled'
  const evidence = legs.some(({ leg }) => leg.log) ? label : undefined
  const results = Evidence.merge(unique(legs.map(({ shown }) => shown.results)))
  const others = (['failed', 'skipped'] as const).map((signal) =>
    results.count(signal) ? `, ${results.count(signal)} ${signal}` : '',
  )
  const proof =
    policy.results && !faults.length
      ? `the step ${quote(policy.step ?? '')} succeeded`
      : `${count(results.count('passed'), 'test')} passed${others.join('')}`
  return {
    findings,
    evidence,
    summary: evidence && `${proof}, with ${LABELS[evidence]}`,
    banner: {
      bootstrap: banner.count('bootstrap') > 0,
      launchVersions: banner.count('cross-version') ? banner.quotes('launch') : [],
    },
    doubt: legs.map(({ leg, shown }) => doubtBesideRed(leg, shown)).find(Boolean),
  }
}
