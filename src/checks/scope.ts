// What a check may read while it gathers.
import { ConfigError } from '../errors.js'
import type { Workflows } from '../github/workflows.js'
import type { Mode } from '../report/report.js'
import type { Snapshot } from '../repository/snapshot.js'
import { compare, finalOf, parseLooseVersion, type Version } from '../version.js'
import type { Locator } from './locator.js'

/** One commit, with the policy that it holds. */
export interface Revision<Policy> {
  /** A tag's name, or a short commit. */
  label: string
  version?: Version
  files: Snapshot
  /** A policy that cannot be read is an answer here, since nobody can mend a past release. */
  policy: () => Promise<Policy | ConfigError | undefined>
}

export interface Release<Policy> extends Revision<Policy> {
  version: Version
  /** It has neither a policy file nor a workflow that runs the gate. */
  predatesGate: () => Promise<boolean>
}

/** What the nightly must have tested, whatever its `covers` says. */
export interface Coverage {
  /** Each is a list of globs, with exclusions of its own. */
  files: string[][]
  /** No change to one of these values is harmless, even if it looks like the release's version. */
  versions: { format: string; locator: Locator }[]
}

/** One difference between the previous release's policy and today's. */
export interface PolicyChange {
  path: string[]
  was: unknown
  is: unknown
  weakens: boolean
}

export interface PolicyOrigin {
  /** Where the policy file is, or would be. */
  path: string
  exists: boolean
  /** The keys that the file sets one way and an input another. */
  overridden: { key: string; input: string; written: unknown; value: unknown }[]
  /** How the file differs from a release's. A release with no policy file had the defaults. */
  changesSince: (release: Release<unknown>) => Promise<PolicyChange[]>
}

/** Where the judged tag stood before. */
export interface TagPast {
  /** Another commit, at which it passed the gate. */
  passedAt?: string
  /** The token may not list runs, so a tag that was deleted in between would go unseen. */
  runsHidden?: boolean
}

/** The commit that is judged, and all that does not depend on what it is compared with. */
export interface Subject<Policy> {
  /** With the inputs laid over it. */
  policy: Policy
  mode: Mode
  /** A preview of a pull request that itself announces the version of `head`. */
  releasePullRequest?: boolean
  tag?: string
  head: Revision<Policy>
  /** It is a past release, held to today's policy. Only its files are judged. */
  past: boolean
  coverage: Coverage
  revisionAt: (commit: string) => Revision<Policy>
  /** Absent offline. */
  github?: { workflows: Workflows; releaseNotes: (tag: string) => Promise<string | undefined> }
  options: { notes?: string; waitMinutes: number; startNightly: boolean; startsNothing?: boolean; branch?: string }
  progress: (line: string) => void
  /** How the policy came to be, for the check that compares it. */
  policyOrigin: PolicyOrigin
  tagPast: () => Promise<TagPast>
}

/** A subject, and the release that it is compared with. */
export interface Scope<Policy> extends Subject<Policy> {
  previous?: Release<Policy>
  /** The same object in every scope of one run, so that what needs no previous release is gathered once. */
  subject: Subject<Policy>
  /** Only what changed since `previous` is judged, with the bump and the notes that this needs. */
  changesOnly: boolean
  /** The releases of the previous release's minor line that came before it. */
  earlierInLine: () => Promise<Release<Policy>[]>
  /** The tags above the previous release that were passed over, and that have a GitHub Release all the same. */
  publishedAnyway: () => Promise<Release<Policy>[]>
  /** The latest pre-releases of the judged version that were not refused. A preview takes those that it contains. */
  preReleases: () => Promise<Release<Policy>[]>
}

/** Whether a revision is a release from before `since`. */
export function isBelow({ version }: { version?: Version }, since: string | undefined): boolean {
  const first = parseLooseVersion(since ?? '')
  return version !== undefined && first !== undefined && compare(finalOf(version), finalOf(first)) < 0
}

/** The formats or surfaces that apply to the judged commit. */
export function inForce<Spec extends { since?: string }>(
  { head }: Pick<Subject<unknown>, 'head'>,
  specs: Record<string, Spec>,
): [name: string, spec: Spec][] {
  return Object.entries(specs).filter(([, spec]) => !isBelow(head, spec.since))
}

export async function policyOf<Policy>(revision: Revision<Policy>): Promise<Policy | undefined> {
  const own = await revision.policy()
  return own instanceof ConfigError ? undefined : own
}

/** How a revision's own policy says to read something. Where that is silent, today's policy says it. */
export async function specAt<Policy, Spec>(
  revision: Revision<Policy>,
  today: Spec,
  pick: (policy: Policy) => Spec | undefined,
): Promise<Spec> {
  const policy = await policyOf(revision)
  return (policy === undefined ? undefined : pick(policy)) ?? today
}

/** Whether an earlier release had a policy, and that policy did not have this format or surface. */
export async function isNewSince<Policy>(
  revision: Revision<Policy>,
  pick: (policy: Policy) => unknown,
): Promise<boolean> {
  const policy = await policyOf(revision)
  return policy !== undefined && pick(policy) === undefined
}

/** For facts that several checks need: they are gathered once for each scope or subject. */
export function gatheredOnce<From extends object, Facts>(gather: (from: From) => Facts): (from: From) => Facts {
  const known = new WeakMap<From, Facts>()
  return (from) => {
    if (!known.has(from)) known.set(from, gather(from))
    return known.get(from) as Facts
  }
}
