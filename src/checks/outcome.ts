// What a check's rules give.
import type { Place } from '../errors.js'
import type { Finding, Outputs } from '../report/report.js'
import { quote } from '../text.js'
import type { Bump } from '../version.js'

/** What a change asks of the version number and the notes. */
export interface Demand extends Place {
  /** A clause: "`state` went from 1 to 2". */
  why: string
  /** `breaking` is whichever bump the policy sets for it. */
  bump?: Bump | 'breaking'
  /** Set where only an entry of this type in the notes asks for the bump. */
  entryType?: string
  needsEntry?: boolean
  /** Text that the notes must hold. */
  needsNote?: string
  /** The format for which this makes a migration release. */
  migrates?: string
  /** The notes tell operators what to do about it, as a surface's `{ note }` asks. */
  noted?: boolean
}

export interface Outcome {
  /** False where there was nothing to check. That must never look like a pass. */
  checked: boolean
  /** For the row: what was verified, or why nothing was. */
  detail: string
  findings: Finding[]
  demands: Demand[]
  /** For a check with several rows. */
  title?: string
  url?: string
  outputs?: Outputs
}

export type Result = Finding | Demand

export function outcome(detail: string, results: Iterable<Result>): Outcome {
  const all = [...results]
  return {
    checked: true,
    detail,
    findings: all.filter((result) => 'code' in result),
    demands: all.filter((result) => 'why' in result),
  }
}

export const unchecked = (detail: string, results: Iterable<Result> = []): Outcome => ({
  ...outcome(detail, results),
  checked: false,
})

export const NO_PREVIOUS = 'There is no previous release to compare with.'

/** Ends advice to change a key in a way that the next run would report as `policy.weakened`. */
export const NEEDS_WAIVER =
  'That weakens the policy, so after a release under the gate it needs a waiver: `release-gate waive` writes one.'

export const describeProblem = ({ file, reason }: { file: string; reason: string }): string =>
  `${quote(file)} ${reason}`

/** A past release's lines are not those of the judged commit, so a problem there is given no place. */
export const placeIfCurrent = ({ file, line }: Place, at?: string): Place => (at ? {} : { file, line })
