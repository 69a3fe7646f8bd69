// The report as plain lines, for a terminal and for the step's log.
import type { Finding, Report, Row } from './report.js'
import { context, headline, placeOf, waiverFor } from './wording.js'

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 }
export type Paint = (style: keyof typeof STYLES, text: string) => string

export const coloured: Paint = (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m`
export const unpainted: Paint = (_, text) => text

const RESULT_STYLES: Record<Row['result'], keyof typeof STYLES> = {
  passed: 'green',
  blocked: 'red',
  'not checked': 'dim',
}

export function renderFinding(found: Finding, report: Report, paint: Paint): string[] {
  const { code, severity, message, fix, evidence = [], url } = found
  const waiver = waiverFor(found, report)
  return [
    `${paint(severity === 'block' ? 'red' : 'yellow', `${severity === 'block' ? 'x' : '!'} ${code}`)}  ${placeOf(found)}`.trimEnd(),
    `  ${message}`,
    ...evidence.map((line) => paint('dim', `    | ${line}`)),
    `  ${paint('bold', 'Next:')} ${fix}`,
    ...(waiver ? ['  If it is safe, add to `waivers`:', `    ${waiver}`] : []),
    ...(url ? [paint('dim', `  ${url}`)] : []),
  ]
}

export function renderText(report: Report, paint: Paint): string {
  const style = report.verdict === 'pass' ? 'green' : 'red'
  const width = Math.max(...report.checks.map(({ name }) => name.length)) + 1
  const rows = report.checks.map(
    ({ name, result, detail }) => `  ${name.padEnd(width)}${paint(RESULT_STYLES[result], result.padEnd(13))}${detail}`,
  )
  const paragraphs = [
    [paint('bold', paint(style, headline(report))), context(report)],
    report.verdict === 'error' ? [] : rows,
    ...report.findings.map((found) => renderFinding(found, report, paint)),
    ...report.notices.map(({ text, command }) => [
      text,
      command ? `  ${command.replace(/[\0-\x08\x0b-\x1f\x7f]/g, ' ')}` : '',
    ]),
  ]
  return `${paragraphs
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n')}\n`
}
