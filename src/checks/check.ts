// What a check is. One that lacks a required part does not compile.
import type { Details, Finding, Mode } from '../report/report.js'
import type { Version } from '../version.js'
import type { Keys } from './keys.js'
import type { Demand, Outcome } from './outcome.js'
import type { Coverage, Scope } from './scope.js'

export interface Check<Policy, Facts> {
  /** Its row in the summary. */
  title: string
  codes: Codes
  /** Its keys at the top of the policy, and in each format. A key says what weakens it. */
  keys: Keys
  formatKeys: Keys
  /** What is wrong between keys, once the inputs are laid over the file. */
  mistakes(policy: Policy): Mistake[]
  /** What the nightly must have tested for this check to mean anything. */
  covers(policy: Policy): Partial<Coverage>
  /** Whether it judges what changed between two releases, and so must hold against the nearest tag too. */
  judgesChanges: boolean
  /** The checks whose demands and blocks its rules see, with those that they depend on in turn. */
  dependsOn?: AnyCheck[]
  /** All of its reading. */
  gather(scope: Scope<Policy>): Promise<Facts>
  /** Its rules, which are pure. Each outcome is a row. */
  judge(facts: Facts, context: Context<Policy>): Outcome[]
  /** May act once it knows all that blocks the release. It returns new facts if it did. */
  remedy?(facts: Facts, blocks: Finding[], scope: Scope<Policy>): Promise<Facts | undefined>
}

export type AnyCheck = Check<unknown, unknown>

export interface Waiver {
  /** Without one, it holds until a release has had it. */
  version?: string
  code: string
  subject: string[]
  reason: string
}

export interface Mistake {
  path: PropertyKey[]
  /** Continues a sentence that starts with the key. */
  complaint: string
  fix?: string
}

/** What rules know beside their own facts. */
export interface Context<Policy> {
  policy: Policy
  mode: Mode
  /** A preview of a pull request that itself announces `version`. */
  releasePullRequest?: boolean
  /** Absent in a preview with nothing to release. */
  version?: Version
  previous?: { label: string; version: Version }
  /** Only what changed since `previous` is judged, with the bump and the notes that this needs. */
  changesOnly: boolean
  /** Writes a version as the project's tags do. */
  tagFor: (version: string) => string
  /** From the checks that this one depends on. Waivers are already applied to the blocks. */
  demands: Demand[]
  blocks: Finding[]
}

/** A change under review, which has no version or notes of its own yet. */
export const isOrdinaryPreview = (judged: { mode: Mode; releasePullRequest?: boolean }): boolean =>
  judged.mode === 'preview' && !judged.releasePullRequest

/** By a finding's code. docs/findings.md explains each. */
export type Codes = Record<
  string,
  {
    /** `releases`: in an ordinary preview it only warns. */
    blocks: 'always' | 'releases' | 'never'
    /**
     * `true`: every finding of the code. Otherwise only one that the check marks `waivable`.
     * A release that needs a waiver `in an emergency` is shown to have no proof.
     */
    waivable?: true | 'sometimes' | 'in an emergency'
  }
>

/** Gives a check its own `finding`, which takes no other check's code. */
export const findingOf =
  <Own extends Codes>(codes: Own) =>
  (code: keyof Own & string, message: string, fix: string, details?: Details): Finding => ({
    code,
    severity: codes[code]?.blocks === 'never' ? 'warning' : 'block',
    message,
    fix,
    ...details,
    ...(codes[code]?.waivable === true && { waivable: true }),
  })
