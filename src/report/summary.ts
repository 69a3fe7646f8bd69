// The job summary. Users' text reaches it only inside code spans and code blocks, where nothing is markup.
import { count } from '../text.js'
import { shortenReport, type Shown } from './shorten.js'
import type { Notice, Report, Row } from './report.js'
import { context, examplesOf, headline, placeOf, waysToWaive } from './wording.js'

/** GitHub silently drops a summary over 1 MiB. */
const BUDGET_BYTES = 900_000
const VERDICT_ICONS = { pass: '✅', block: '⛔', error: '❗' }
const RESULTS: Record<Row['result'], string> = {
  passed: '✅ passed',
  blocked: '⛔ **blocked**',
  'not checked': '➖ not checked',
}

function inline(text: string): string {
  const parts = text.replaceAll('\n', ' ').split('`')
  return parts.map((part, at) => (at % 2 ? `\`${part}\`` : part.replace(/[\\<>&[\]*_~#@$]/g, '\\$&'))).join('')
}

const cell = (text: string) => inline(text).replaceAll('\\|', '\\ |').replaceAll('|', '\\|')

function block(language: string, text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text}\n${fence}`
}

const link = (label: string, url: string) =>
  `[${label}](${url.replace(/[\s()<>|\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`)})`

export interface Links {
  /** The page of findings. */
  docs?: string
  /** The repository's web address. */
  repository?: string
}

function section(found: Shown, report: Report, links: Links): string {
  const { code, severity, message, fix, evidence, url, file, line } = found
  const place = placeOf(found) && `\`${placeOf(found).replaceAll('`', "'")}\``
  const path = file?.split('/').map(encodeURIComponent).join('/')
  const source =
    path &&
    links.repository &&
    report.commit &&
    `${links.repository}/blob/${report.commit}/${path}${line ? `#L${line}` : ''}`
  const references = [
    source ? link(place, source) : place,
    url && link('Open the nightly', url),
    links.docs && link('About this finding', `${links.docs}#${code.replace('.', '')}`),
  ]
  const waive = waysToWaive(found, report)
  return [
    `### ${severity === 'block' ? VERDICT_ICONS[report.verdict] : '⚠️'} \`${code}\``,
    inline(message),
    examplesOf(found)
      .map((example) => `- ${inline(example)}`)
      .join('\n'),
    evidence?.length && block('text', evidence.join('\n')),
    `**Next:** ${inline(fix)}`,
    waive.command && `If it is safe, waive it:\n\n${block('sh', waive.command)}`,
    waive.line &&
      `${waive.command ? 'Or' : 'If it is safe,'} add this to the policy's \`waivers\`:\n\n${block('yaml', waive.line)}`,
    references.filter(Boolean).join(' · '),
  ]
    .filter(Boolean)
    .join('\n\n')
}

const notice = ({ text, command }: Notice) => inline(text) + (command ? `\n\n${block('sh', command)}` : '')

export function renderSummary(whole: Report, links: Links = {}): string {
  const report = shortenReport(whole)
  const rows = report.checks.map(({ name, result, detail, url }) => {
    const label = url ? link(cell(name), url) : cell(name)
    return `| ${label} | ${RESULTS[result]} | ${cell(detail)} |`
  })
  const head = [
    `## ${VERDICT_ICONS[report.verdict]} ${inline(whole.headline ?? headline(whole))}`,
    inline(context(report)),
  ]
  const table = ['| Check | Result | Detail |', '| --- | --- | --- |', ...rows].join('\n')
  const tail = report.notices.length ? ['### Notices', ...report.notices.map(notice)] : []

  const sections: string[] = []
  let bytes = Buffer.byteLength([...head, table, ...tail].join('\n\n'))
  for (const found of report.findings) {
    const text = section(found, report, links)
    if ((bytes += Buffer.byteLength(text) + 2) > BUDGET_BYTES) break
    sections.push(text)
  }
  const left = report.findings.length - sections.length
  if (left) sections.push(`${count(left, 'more finding')} did not fit here. The \`report\` file has them all.`)
  // An error's cause comes before a table that only says "not checked".
  const body = report.verdict === 'error' ? [...sections, table] : [table, ...sections]
  return `${[...head, ...body, ...tail].filter(Boolean).join('\n\n')}\n`
}
