// An audit's results for a terminal.
import { groupBy } from '../../collections.js'
import { codesOf, type Report } from '../../report/report.js'
import { renderFinding } from '../../report/terminal.js'
import { count, oneLine, quoteAll } from '../../text.js'
import { fit, paint } from '../terminal.js'
import type { Ignored } from './releases.js'

const MOST_FINDINGS = 5

function tableOf(reports: Report[]): string {
  const width = (pick: (report: Report) => string | undefined, title: string) =>
    reports.reduce((most, report) => Math.max(most, pick(report)?.length ?? 0), title.length) + 2
  const [first, second] = [width(({ tag }) => tag, 'Release'), width(({ previousTag }) => previousTag, 'After')]
  const row = (tag: string, after: string, verdict: string, codes: string) =>
    `${oneLine(tag).padEnd(first)}${oneLine(after).padEnd(second)}${verdict}  ${codes}`.trimEnd()
  const rows = reports.map((report) => {
    const { tag = '', previousTag = '', verdict } = report
    const painted = paint(verdict === 'pass' ? 'green' : 'red', verdict.padEnd(7))
    return row(tag, previousTag, painted, codesOf(report, 'block').join(', '))
  })
  return [paint('bold', row('Release', 'After', 'Verdict', 'Reasons')), ...rows].join('\n')
}

/** A past release cannot be mended, so the way out is shown only where it lies in the policy. */
function detailsOf(report: Report): string {
  const blocks = report.findings.filter(({ severity }) => severity === 'block')
  const lines = blocks.slice(0, MOST_FINDINGS).flatMap((found) => {
    const showsFix = /unreadable|error/.test(found.code)
    return renderFinding(found, report, paint).slice(0, showsFix ? 3 : 2)
  })
  const more = blocks.length > MOST_FINDINGS ? [`  And ${blocks.length - MOST_FINDINGS} more: see --json.`] : []
  return fit([paint('bold', oneLine(report.tag ?? '')), ...lines, ...more].join('\n'))
}

function describeIgnored(ignored: Ignored[]): string[] {
  const lines = [...groupBy(ignored, ({ reason }) => reason)].map(
    ([reason, group]) => `  ${reason}: ${quoteAll(group.map(({ tag }) => tag))}`,
  )
  return ignored.length ? [fit([`Ignored ${count(ignored.length, 'tag')}:`, ...lines].join('\n'))] : []
}

export function renderAudit(reports: Report[], ignored: Ignored[]): string {
  const stopped = reports.filter(({ verdict }) => verdict !== 'pass')
  const errors = stopped.filter(({ verdict }) => verdict === 'error').length
  const unchecked = errors ? `, and ${errors} could not be checked` : ''
  const total = `${stopped.length - errors} of ${count(reports.length, 'release')} would have been blocked${unchecked}. The nightly was not checked.`
  return `${[tableOf(reports), ...stopped.map(detailsOf), ...describeIgnored(ignored), total].join('\n\n')}\n`
}
