// Makes a report short enough for a person. The JSON report keeps every finding and every list whole.
import { groupBy } from '../collections.js'
import type { Finding, Report } from './report.js'

/** From this many on, findings of one kind are shown as one, with this many examples. */
export const MANY = 5
/** How many characters a list may take. */
const ROOM = { inMessage: 400, inRow: 160 }

/** A finding, or several of one kind. */
export interface Shown extends Finding {
  alike?: Finding[]
}

function asOne(alike: [Finding, ...Finding[]]): Shown {
  const [first] = alike
  const { code, severity, waivable, waived, url } = first
  const fix = alike.every((found) => found.fix === first.fix) ? first.fix : `For the first: ${first.fix}`
  const message = `${alike.length} findings of this kind.`
  return { code, severity, waivable, waived, url, message, fix, alike }
}

export function groupFindings(findings: Finding[]): Shown[] {
  const kinds = groupBy(findings, ({ code, severity, waivable, waived }) =>
    JSON.stringify([code, severity, waivable, waived]),
  )
  return [...kinds.values()].flatMap((alike) => (alike.length < MANY ? alike : [asOne(alike)]))
}

/** Up to the next comma or the end of a sentence, outside backticks: "it differs in `a, b.py`, " */
const CLAUSE = /(?:`[^`]*`|[^])+?(?:, |\. |$)/g

function shortenList(items: string[], room: number): string {
  let taken = 0
  const kept = items.filter((item, at) => (taken += item.length) <= room || at < 2)
  const left = items.length - kept.length
  return left > 2 ? `${kept.join('')}${left} more, ` : items.join('')
}

/** Leaves out the middle of each long list: "`a`, `b`, 40 more, `y` and `z`." */
export function shortenLists(text: string, room = ROOM.inMessage): string {
  let shortened = ''
  let items: string[] = []
  for (const [clause] of text.matchAll(CLAUSE)) {
    if (clause.endsWith(', ')) items.push(clause)
    else [shortened, items] = [shortened + shortenList(items, room) + clause, []]
  }
  return shortened + shortenList(items, room)
}

export interface ShortReport extends Report {
  findings: Shown[]
}

const shortened = (found: Finding) => ({ ...found, message: shortenLists(found.message), fix: shortenLists(found.fix) })

export const shortenReport = (report: Report): ShortReport => ({
  ...report,
  checks: report.checks.map((row) => ({ ...row, detail: shortenLists(row.detail, ROOM.inRow) })),
  findings: groupFindings(report.findings.map(shortened)),
  notices: report.notices.map((notice) => ({ ...notice, text: shortenLists(notice.text) })),
})
