// What the gate concluded. The summary, the annotations, the terminal and the JSON file all show this one value.
import { unique } from '../collections.js'
import { GateError, messageOf, type Place } from '../errors.js'
import { quote } from '../text.js'
import type { Bump } from '../version.js'
import { CHECK_OF_FAMILY, CHECKS, CODES, type CheckName, type Code } from './codes.js'

export interface Finding extends Place {
  code: Code
  severity: 'block' | 'warning'
  /** Plain text. Names and users' text stand between backticks. */
  message: string
  fix: string
  /** What a waiver names. */
  subject?: string
  /** Lines quoted from a log, a report or the notes. */
  evidence?: string[]
  url?: string
}
export type Details = Omit<Finding, 'code' | 'severity' | 'message' | 'fix'>

export const finding = (code: Code, message: string, fix: string, details?: Details): Finding => ({
  code,
  severity: CODES[code],
  message,
  fix,
  ...details,
})

export interface Check {
  name: CheckName
  result: 'passed' | 'blocked' | 'not checked'
  detail: string
}

export type Mode = 'release' | 'candidate' | 'preview'

export interface Heading {
  mode?: Mode
  tag?: string
  version?: string
  commit?: string
}

export interface Report extends Heading {
  verdict: 'pass' | 'block' | 'error'
  previousTag?: string
  requiredBump?: Bump
  /** The lowest tag that has the required bump. */
  leastTag?: string
  migrationRelease?: boolean
  evidence?: 'cross-version' | 'bootstrap' | 'unlabelled'
  runUrl?: string
  releaseNotes?: string
  checks: Check[]
  findings: Finding[]
  /** What was done about the verdict, or is left to do. */
  notices: Notice[]
}

export interface Notice {
  text: string
  /** Shell commands, to be shown exactly. */
  command?: string
}

export const codesOf = ({ findings }: Pick<Report, 'findings'>, severity: Finding['severity']): Code[] =>
  unique(findings.filter((found) => found.severity === severity).map(({ code }) => code))

export const checkOf = (code: Code): CheckName | undefined => CHECK_OF_FAMILY[code.split('.')[0] ?? '']

export const notChecked = (detail: string): Check[] => CHECKS.map((name) => ({ name, result: 'not checked', detail }))

export function errorFinding(thrown: unknown): Finding {
  if (thrown instanceof GateError) return finding(thrown.code, thrown.message, thrown.fix, thrown.place)
  const fix = 'Run it again. If this stays, report it as a bug in Release Gate.'
  return finding('error.github', `The gate stopped on something unexpected: ${quote(messageOf(thrown))}.`, fix)
}

export const errorReport = (thrown: unknown, heading: Heading): Report => ({
  verdict: 'error',
  ...heading,
  checks: notChecked('The gate stopped first.'),
  findings: [errorFinding(thrown)],
  notices: [],
})

export const toJson = (report: Report): string => `${JSON.stringify(report, null, 2)}\n`
