// A waiver as it is written in a policy.
import type { Waiver } from '../checks/check.js'
import { unique } from '../collections.js'
import type { Finding } from '../report/report.js'

/** Stands in what the gate prints for people to copy. No policy may keep it. */
export const REASON_TO_FILL_IN = 'WHY'

export const subjectsOf = (findings: Finding[]): string[] =>
  unique(findings.map(({ subject = '' }) => (subject.trim() ? subject : '*')))

/** What JSON leaves as it is, though YAML or a terminal would not. */
const UNPRINTABLE = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g
/** `meter.Usage.total`, `db/V3__unit.sql` */
const PLAIN = /^(?!(?:true|false|null)$)[a-z][\w./-]*$/i

const inQuotes = (text: string) =>
  JSON.stringify(text).replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)

const inYaml = (text: string) => (PLAIN.test(text) ? text : inQuotes(text))

function fieldsOf({ version, code, subject, reason }: Waiver): [name: string, values: string[]][] {
  const fields = { version: version === undefined ? [] : [version], code: [code], subject, reason: [reason] }
  return Object.entries(fields).filter(([, values]) => values.length > 0)
}

function inBraces(waiver: Waiver, write: (text: string) => string): string {
  const fields = fieldsOf(waiver).map(([name, values]) => {
    const list = values.map(write).join(', ')
    return `${write(name)}: ${values.length > 1 ? `[${list}]` : list}`
  })
  return `{ ${fields.join(', ')} }`
}

export const inFlowStyle = (waiver: Waiver): string => inBraces(waiver, inYaml)

export const inJson = (waiver: Waiver): string => inBraces(waiver, inQuotes)

/** The lines of an item of a block list, with each subject on its own so that a review shows it. */
export function inBlockStyle(waiver: Waiver): string[] {
  const lines = fieldsOf(waiver).flatMap(([name, values]) => {
    const written = values.map(inYaml)
    return values.length > 1 ? [`${name}:`, ...written.map((one) => `  - ${one}`)] : [`${name}: ${written.join()}`]
  })
  return lines.map((line, at) => (at === 0 ? `- ${line}` : `  ${line}`))
}
