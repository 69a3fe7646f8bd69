// The report as plain lines, for a terminal and for the step's log.
import { shortenReport, type Shown } from './shorten.js'
import { isBlock, type Report, type Row } from './report.js'
import { context, examplesOf, headline, placeOf, waysToWaive } from './wording.js'

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 }
export type Paint = (style: keyof typeof STYLES, text: string) => string

export const coloured: Paint = (style, text) => `\x1b[${STYLES[style]}m${text}\x1b[0m`
export const unpainted: Paint = (_, text) => text

const RESULT_STYLES: Record<Row['result'], keyof typeof STYLES> = {
  passed: 'green',
  blocked: 'red',
  'not checked': 'dim',
}

export function renderCause(found: Shown, paint: Paint): string[] {
  const { code, message, evidence = [] } = found
  const title = isBlock(found) ? paint('red', `x ${code}`) : paint('yellow', `! ${code}`)
  return [
    `${title}  ${placeOf(found)}`.trimEnd(),
    `  ${message}`,
    ...examplesOf(found).map((example) => `    ${example}`),
    ...evidence.map((quoted) => paint('dim', `    | ${quoted}`)),
  ]
}

export const renderNext = ({ fix }: Shown, paint: Paint): string => `  ${paint('bold', 'Next:')} ${fix}`

export function renderFinding(found: Shown, report: Report, paint: Paint): string[] {
  const { command, line } = waysToWaive(found, report)
  return [
    ...renderCause(found, paint),
    renderNext(found, paint),
    ...(command ? ['  If it is safe, waive it:', `    ${command}`] : []),
    ...(line ? [`  ${command ? 'Or' : 'If it is safe,'} add to \`waivers\`:`, `    ${line}`] : []),
    ...(found.url ? [paint('dim', `  ${found.url}`)] : []),
  ]
}

export function renderText(whole: Report, paint: Paint): string {
  const report = shortenReport(whole)
  const style = report.verdict === 'pass' ? 'green' : 'red'
  const width = Math.max(...report.checks.map(({ name }) => name.length)) + 1
  const rows = report.checks.map(
    ({ name, result, detail }) => `  ${name.padEnd(width)}${paint(RESULT_STYLES[result], result.padEnd(13))}${detail}`,
  )
  const paragraphs = [
    [paint('bold', paint(style, headline(whole))), context(report)],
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
