// An audit's results for a terminal.
import { groupBy } from '../../collections.js'
import { shortenReport, shortenLists } from '../../report/shorten.js'
import { codesOf, isBlock, type Report } from '../../report/report.js'
import { renderCause, renderNext } from '../../report/terminal.js'
import { count, oneLine, quoteAll } from '../../text.js'
import { fit, paint } from '../terminal.js'
import type { Ignored } from './releases.js'

export interface Audited extends Report {
  /** The titles of the checks that compared it with the release before. */
  compared: string[]
}

const hadNothingToCompare = ({ verdict, compared }: Audited) => verdict === 'pass' && !compared.length

function cellsOf(report: Audited): string[] {
  const { tag = '', previousTag = '', verdict, compared } = report
  return [
    oneLine(tag),
    oneLine(previousTag),
    compared.join(', ').toLowerCase() || 'nothing',
    hadNothingToCompare(report) ? 'not checked' : verdict,
    codesOf(report, 'block').join(', '),
  ]
}

function tableOf(reports: Audited[]): string {
  const titles = ['Release', 'After', 'Compared', 'Verdict', 'Reasons']
  const rows = [titles, ...reports.map(cellsOf)]
  const widths = titles.map((_, at) => rows.reduce((most, cells) => Math.max(most, cells[at]?.length ?? 0), 0))
  const lines = rows.map((cells) =>
    cells
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  )
  const [heading = '', ...rest] = lines
  const painted = rest.map((line, at) => (reports[at]?.verdict === 'pass' ? line : paint('red', line)))
  return [paint('bold', heading), ...painted].join('\n')
}

/** A past release cannot be mended, so the way out is shown only where it lies in the policy. */
function detailsOf(report: Report): string {
  const lines = shortenReport(report)
    .findings.filter(isBlock)
    .flatMap((found) => [
      ...renderCause(found, paint),
      ...(/unreadable|error/.test(found.code) ? [renderNext(found, paint)] : []),
    ])
  return fit([paint('bold', oneLine(report.tag ?? '')), ...lines].join('\n'))
}

function describeIgnored(ignored: Ignored[]): string[] {
  const lines = [...groupBy(ignored, ({ reason }) => reason)].map(
    ([reason, group]) => `  ${reason}: ${shortenLists(quoteAll(group.map(({ tag }) => tag)))}`,
  )
  return ignored.length ? [fit([`Ignored ${count(ignored.length, 'tag')}:`, ...lines].join('\n'))] : []
}

export function renderAudit(reports: Audited[], ignored: Ignored[]): string {
  const stopped = reports.filter(({ verdict }) => verdict !== 'pass')
  const errors = stopped.filter(({ verdict }) => verdict === 'error').length
  const unchecked = errors ? `, and ${errors} could not be checked` : ''
  const empty = reports.filter(hadNothingToCompare).length
  const uncompared = empty ? ` In ${empty}, the policy found nothing to compare.` : ''
  const total = `${stopped.length - errors} of ${count(reports.length, 'release')} would have been blocked${unchecked}.${uncompared} The nightly was not checked.`
  return `${[tableOf(reports), ...stopped.map(detailsOf), ...describeIgnored(ignored), total].join('\n\n')}\n`
}
