// What the gate concluded. The summary, the annotations, the terminal and the JSON file all show this one value.
import { unique } from '../collections.js'
import { GateError, messageOf, type Place } from '../errors.js'
import { quote } from '../text.js'
import type { Bump } from '../version.js'

export interface Details extends Place {
  /** What a waiver names. */
  subject?: string
  /** Shorter names that a waiver may give instead. They do not reach the report. */
  otherSubjects?: string[]
  /** Whether a waiver, or the policy's `warn`, can reach it. */
  waivable?: boolean
  /** Lines quoted from a log, a report or the notes. */
  evidence?: string[]
  url?: string
}

export interface Finding extends Details {
  code: string
  severity: 'block' | 'warning'
  /** Plain text. Names and users' text stand between backticks. */
  message: string
  fix: string
  /** For `policy.waived`: what it stands for. */
  waived?: { code: string; reason: string }
}

/** One line of the summary's table. */
export interface Row {
  name: string
  result: 'passed' | 'blocked' | 'not checked'
  detail: string
  url?: string
}

export type Mode = 'release' | 'candidate' | 'preview'

export interface Heading {
  mode?: Mode
  tag?: string
  version?: string
  commit?: string
}

/** What checks add to the report beside their findings. */
export interface Outputs {
  requiredBump?: Bump
  /** The lowest tag that has the required bump. */
  leastTag?: string
  migrationRelease?: boolean
  evidence?: 'cross-version' | 'bootstrap' | 'unlabelled'
  /** As the runners counted them, in the steps that count. */
  tests?: { passed: number; failed: number; skipped: number }
  runUrl?: string
  releaseNotes?: string
  /** The lack of a nightly's proof was waived. */
  emergency?: true
  /** A run of the nightly on this commit has not ended. It is not in the JSON. */
  nightlyUnderWay?: true
}

export interface Report extends Heading, Outputs {
  verdict: 'pass' | 'block' | 'error'
  /** In place of the gate's own. */
  headline?: string
  previousTag?: string
  checks: Row[]
  findings: Finding[]
  /** The command that waives what blocks, where any of that can be waived. */
  waive?: string
  /** What was done about the verdict, or is left to do. */
  notices: Notice[]
}

export interface Notice {
  text: string
  /** Shell commands, to be shown exactly. */
  command?: string
}

export const isBlock = ({ severity }: Finding): boolean => severity === 'block'

export const codesOf = ({ findings }: Pick<Report, 'findings'>, severity: Finding['severity']): string[] =>
  unique(findings.filter((found) => found.severity === severity).map(({ code }) => code))

export function errorFinding(thrown: unknown): Finding {
  if (thrown instanceof GateError) {
    const { code, message, fix, place } = thrown
    return { code, severity: 'block', message, fix, ...place }
  }
  return {
    code: 'error.internal',
    severity: 'block',
    message: `The gate stopped on a fault of its own: ${quote(messageOf(thrown))}.`,
    fix: 'Report it as a bug in Release Gate, with the stack: re-run the job with debug logging, or pass `--debug` to the CLI.',
  }
}

export const toJson = (report: Report): string =>
  `${JSON.stringify({ ...report, nightlyUnderWay: undefined }, null, 2)}\n`
