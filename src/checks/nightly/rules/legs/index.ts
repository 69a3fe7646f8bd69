// What the executions of the job in one run prove together.
import { groupBy, unique } from '../../../../collections.js'
import type { Finding, Outputs } from '../../../../report/report.js'
import { count, quote, quoteAll } from '../../../../text.js'
import { finding } from '../../codes.js'
import type { Leg } from '../../gather/legs.js'
import type { NightlyPolicy } from '../../policy.js'
import { Evidence, type RedClass } from '../../../../test-output/evidence.js'
import { doubtBesideRed } from './declared.js'
import { factsOf, type LegFacts } from './facts.js'
import type { Fault } from './fault.js'
import { judgeLeg } from './leg.js'
import { LOG_GONE } from './proof.js'
import { noVerdict, raisedClasses } from './reds.js'

const LABELS = {
  'cross-version': '`CROSS-VERSION`',
  bootstrap: '`SELF-UPDATE (BOOTSTRAP)`: it updated this code to itself',
  unlabelled: 'no label',
}
const MOST_EVIDENCE = 8

export interface Proof extends Pick<Outputs, 'evidence' | 'tests'> {
  findings: Finding[]
  /** For the row: "2 tests passed, with no label". Absent where no log was read. */
  summary?: string
  /** What the legs printed of the update that they tried. */
  banner: { bootstrap: boolean; launchVersions: string[] }
  /** Why a compatibility red may not be declared. Continues "The notes declare this, but ". */
  doubt?: string
}

type LegFault = Fault & { leg: LegFacts }

export const urlOf = ({ job, run }: Leg): string => job.html_url ?? run.html_url

/** The lines in which a leg raised a class. Undefined where it did not. */
export function redIn(leg: Leg, kind: RedClass): string[] | undefined {
  const facts = factsOf(leg)
  return raisedClasses(facts).includes(kind) ? facts.all.quotes(kind) : undefined
}

/** Whether a leg failed, and nothing is left to show of which kind its red was. */
export function isUnknownRed(leg: Leg): boolean {
  if (leg.log || leg.junit?.evidence.has('failed')) return false
  const untouched = leg.named.length > 0 && leg.named.every(({ conclusion }) => conclusion === 'skipped')
  const stepFailed = leg.job.steps.some(({ conclusion }) => conclusion === 'failure')
  return !untouched && (noVerdict(factsOf(leg)) === undefined || stepFailed)
}

function findingsOf(faults: LegFault[]): Finding[] {
  return [...groupBy(faults, ({ code, what }) => code + what).values()].map((group) => {
    const [{ code, what, fix, leg }] = group
    const names = group.map((fault) => fault.leg.job.name)
    const evidence = unique(group.flatMap((fault) => fault.evidence ?? [])).slice(0, MOST_EVIDENCE)
    const jobs = names.length > 1 ? 'jobs' : 'job'
    return finding(code, `In the ${jobs} ${quoteAll(names, 3)}, ${what}.`, fix, { evidence, url: urlOf(leg) })
  })
}

function labelOf(shown: Evidence): keyof typeof LABELS {
  if (shown.has('bootstrap')) return 'bootstrap'
  return shown.has('cross-version') ? 'cross-version' : 'unlabelled'
}

const totalsOf = (results: Evidence) => ({
  passed: results.count('passed'),
  failed: results.count('failed'),
  skipped: results.count('skipped') + results.count('ignored-example'),
})

function describeTests(results: Evidence, label: keyof typeof LABELS, proven: boolean): string {
  const others = (['failed', 'skipped'] as const)
    .filter((outcome) => results.has(outcome))
    .map((outcome) => `, ${results.count(outcome)} ${outcome}`)
  const totals = `${count(results.count('passed'), 'test')} passed${others.join('')}, with ${LABELS[label]}`
  // Where a label stands for the name, any test is the proof.
  const proof = results.quotes(results.has('proof') ? 'proof' : 'named')
  return proven && proof.length ? `${totals}. The proof is ${quoteAll(proof, 3)}` : totals
}

function bannerOf(legs: LegFacts[], faults: LegFault[]): Proof['banner'] {
  // After an infra red the nightly must run again anyway, so its banner is beside the point.
  const broken = new Set(faults.filter(({ code }) => code === 'nightly.infra').map(({ leg }) => leg))
  const shown = Evidence.merge(legs.filter((leg) => !broken.has(leg)).map(({ all }) => all))
  return { bootstrap: shown.has('bootstrap'), launchVersions: shown.has('cross-version') ? shown.quotes('launch') : [] }
}

/** `stale`: the run is too old, which already explains a log that is gone. */
export function judgeLegs(all: Leg[], policy: NightlyPolicy, stale: boolean): Proof {
  const legs = all.filter(({ job }) => job.status === 'completed').map(factsOf)
  const faults = legs.flatMap((leg) => judgeLeg(leg).map((fault) => ({ ...fault, leg })))
  const proof = {
    findings: findingsOf(faults.filter(({ what }) => !stale || what !== LOG_GONE)),
    banner: bannerOf(legs, faults),
    doubt: legs.map(doubtBesideRed).find(Boolean),
  }
  if (!legs.some(({ log }) => log)) return proof

  const results = Evidence.merge(legs.map((leg) => leg.results))
  const label = labelOf(Evidence.merge(legs.map((leg) => leg.all)))
  const proven = faults.length === 0
  const summary =
    policy.results && proven
      ? `the step ${quote(policy.step ?? '')} succeeded, with ${LABELS[label]}`
      : describeTests(results, label, proven)
  return { ...proof, summary, evidence: label, tests: totalsOf(results) }
}
