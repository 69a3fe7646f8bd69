// The test's report, and the lines in which the gate reads it: a label, a class for a red, and the result as TAP.
import { shortenReport } from '../report/shorten.js'
import { isBlock, toJson, type Finding, type Report } from '../report/report.js'
import { renderFinding } from '../report/terminal.js'
import type { RedClass } from '../test-output/evidence.js'
import { QUOTED } from '../test-output/prefixes.js'
import { count, quote } from '../text.js'
import type { Log } from './log.js'
import { versionOf, type Releases } from './releases.js'

export interface Result {
  releases?: Releases
  findings: Finding[]
  /** Why the test did not reach its end. */
  stoppedBy?: Finding
  /** A sentence on what `read` showed. */
  compared?: string
  counts?: { tables: number; filled: number }
}

export interface UpgradeReport extends Report {
  headline: string
  tables?: number
  filled?: number
}

const CLASSES: Record<string, RedClass> = {
  'upgrade.lost': 'state-loss',
  'upgrade.refused': 'compatibility',
  'upgrade.drift': 'compatibility',
}
const classOf = ({ code }: Finding) => CLASSES[code] ?? 'infra'

export const labelOf = ({ head, previous }: Releases): string =>
  previous
    ? `[CROSS-VERSION] launch version: ${versionOf(previous)}, update version: ${versionOf(head)}`
    : 'SELF-UPDATE (BOOTSTRAP): there is no earlier release, so both sides are this commit'

function headlineOf(verdict: Report['verdict'], releases: Releases | undefined): string {
  const hop = releases?.previous && `from ${quote(releases.previous.label)} to ${quote(releases.head.label)}`
  const upgrade = releases ? `the upgrade ${hop ?? 'of this commit to itself'}` : 'the upgrade'
  if (verdict === 'error') return `No verdict: ${upgrade} could not be tested`
  return verdict === 'pass' ? `Passed: ${upgrade} works` : `Failed: ${upgrade} is not safe`
}

export function reportOf({ releases, findings, stoppedBy, compared, counts }: Result): UpgradeReport {
  const blocks = findings.filter(isBlock)
  // What went wrong later does not take back a loss that was seen.
  const unlessBlocked = stoppedBy ? 'error' : 'pass'
  const verdict = blocks.length ? 'block' : unlessBlocked
  const causes = blocks.length || !stoppedBy ? blocks : [stoppedBy]
  const filled =
    counts &&
    (counts.tables
      ? `${counts.filled} of ${count(counts.tables, 'table')} held rows.`
      : 'The previous release has no migrations, so only a fresh install was tested.')
  const result = ({ pass: 'passed', block: 'blocked', error: 'not checked' } as const)[verdict]
  return {
    verdict,
    headline: headlineOf(verdict, releases),
    commit: releases?.target.commit,
    version: releases?.head.version?.text,
    previousTag: releases?.previous?.label,
    evidence: releases && (releases.previous ? 'cross-version' : 'bootstrap'),
    ...counts,
    checks: [{ name: 'Upgrade test', result, detail: [filled, compared].filter(Boolean).join(' ') }],
    findings: [...causes, ...findings.filter((found) => !isBlock(found))],
    notices: [],
  }
}

export function printReport(report: UpgradeReport, log: Log): void {
  const { verdict, headline, checks, findings, notices, previousTag } = report
  const { paint } = log
  for (const found of shortenReport(report).findings) {
    // Evidence is the project's output, so it gets the gutter.
    const text = renderFinding(found, report, paint)
      .join('\n')
      .replace(/^(\S* {4})\|/gm, `$1${QUOTED}`)
    log.say('', log.defuse(text))
  }
  for (const { text } of notices) log.say('', log.defuse(text))

  const blocks = findings.filter(isBlock)
  const firstOfEachClass = new Map(blocks.toReversed().map((found) => [classOf(found), found]))
  // The gate would pass over a line that holds the gutter.
  const classLines = [...firstOfEachClass].map(
    ([kind, { message }]) => `${log.nameOf(kind)}: ${log.defuse(message).replaceAll(QUOTED, '|')}`,
  )
  log.say(
    '',
    paint('bold', paint(verdict === 'pass' ? 'green' : 'red', headline)),
    ...checks.flatMap(({ detail }) => (detail ? log.defuse(detail) : [])),
    '',
    `${verdict === 'pass' ? 'ok' : 'not ok'} 1 - upgrade${previousTag ? ` from ${previousTag}` : ''}`,
    ...classLines,
    '1..1',
  )
}

/** It may end up in the log too. An escape hides a mark from the gate, and changes no value. */
export const inertJson = (report: UpgradeReport, log: Log): string =>
  log.defuse(toJson(report), (last) => `\\u${last.charCodeAt(0).toString(16).padStart(4, '0')}`)
