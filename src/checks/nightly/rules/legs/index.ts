// What the executions of the job in one run prove together.
import { groupBy, unique } from '../../../../collections.js'
import type { Finding, Outputs } from '../../../../report/report.js'
import { Evidence } from '../../../../test-output/evidence.js'
import { count, quote, quoteAll } from '../../../../text.js'
import { NEEDS_WAIVER } from '../../../outcome.js'
import { finding } from '../../codes.js'
import { isRunning } from '../../jobs.js'
import { showsUpgradeTest, urlOf, type Leg } from '../../leg.js'
import type { NightlyPolicy } from '../../policy.js'
import type { Fault } from './fault.js'
import { judgeLeg } from './leg.js'
import { LOG_GONE } from './proof.js'

const LABELS = {
  'cross-version': '`CROSS-VERSION`',
  bootstrap: '`SELF-UPDATE (BOOTSTRAP)`: it updated this code to itself',
  unlabelled: 'no label',
}
const MOST_EVIDENCE = 8
const FOR_SHARDS = `If the legs are shards, of which one runs the upgrade test, set \`legs: any\` under \`nightly\`. ${NEEDS_WAIVER}`

/** What the legs printed of the update that they tried. */
export interface Labels {
  bootstrap: boolean
  launchVersions: string[]
  /** False where a leg gave no verdict, and so may have launched another version. */
  isComplete: boolean
}

export interface Proof extends Pick<Outputs, 'evidence' | 'tests'> {
  findings: Finding[]
  /** Some leg has ended, and nothing is against any. */
  proven: boolean
  /** For the row: "2 tests passed, with no label". Absent where no log was read. */
  summary?: string
  labels: Labels
}

type LegFault = Fault & { leg: Leg }

/** Adds to a fault's advice what the runner and the other legs suggest. */
function withHints(fault: Fault, leg: Leg, legs: Leg[]): LegFault {
  if (fault.code !== 'nightly.skipped' && fault.code !== 'nightly.unproven') return { ...fault, leg }
  const mayBeShard = fault.lacksTest && legs.some(({ results }) => showsUpgradeTest(results))
  const fix = [fault.fix, ...leg.printed.quotes('hint'), ...(mayBeShard ? [FOR_SHARDS] : [])].join(' ')
  return { ...fault, fix, leg }
}

function findingsOf(faults: LegFault[]): Finding[] {
  return [...groupBy(faults, ({ code, what }) => code + what).values()].map((group) => {
    const [{ code, what, fix, leg }] = group
    const names = group.map((fault) => fault.leg.job.name)
    const evidence = unique(group.flatMap((fault) => fault.evidence ?? [])).slice(0, MOST_EVIDENCE)
    const jobs = names.length > 1 ? 'jobs' : 'job'
    return finding(code, `In the ${jobs} ${quoteAll(names)}, ${what}.`, fix, { evidence, url: urlOf(leg) })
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
  return proven && proof.length ? `${totals}. The proof is ${quoteAll(proof)}` : totals
}

function labelsOf(legs: Leg[], faults: LegFault[]): Labels {
  const legsWith = (code: Fault['code']) => faults.filter((fault) => fault.code === code).map(({ leg }) => leg)
  // After an infra red the nightly must run again anyway, so its label is beside the point.
  const broken = legsWith('nightly.infra')
  const shown = Evidence.merge(legs.filter((leg) => !broken.includes(leg)).map(({ all }) => all))
  return {
    bootstrap: shown.has('bootstrap'),
    launchVersions: shown.has('cross-version') ? shown.quotes('launch') : [],
    isComplete: !broken.length && !legsWith('nightly.pending').length,
  }
}

/** `stale`: the run is too old, which already explains a log that is gone. */
export function judgeLegs(all: Leg[], policy: NightlyPolicy, stale: boolean): Proof {
  const legs = all.filter(({ job }) => !isRunning(job))
  const faults = legs.flatMap((leg) => judgeLeg(leg).map((fault) => withHints(fault, leg, legs)))
  const proven = legs.length > 0 && !faults.length
  const findings = findingsOf(faults.filter(({ what }) => !stale || what !== LOG_GONE))
  const proof = { findings, proven, labels: labelsOf(legs, faults) }
  if (!legs.some(({ log }) => log)) return proof

  const results = Evidence.merge(legs.map((leg) => leg.results))
  const label = labelOf(Evidence.merge(legs.map((leg) => leg.all)))
  const summary =
    policy.results && proven
      ? `the step ${quote(policy.step ?? '')} succeeded, with ${LABELS[label]}`
      : describeTests(results, label, proven)
  return { ...proof, summary, evidence: label, tests: totalsOf(results) }
}
