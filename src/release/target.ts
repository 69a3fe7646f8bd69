// What is being judged: the mode, the tag and the commit.
import { isOrdinaryPreview } from '../checks/check.js'
import { announcedVersion } from '../checks/notes/gather.js'
import { ConfigError } from '../errors.js'
import type { Heading, Mode } from '../report/report.js'
import { Snapshot } from '../repository/snapshot.js'
import type { Request, Sources } from '../request.js'
import { compare, finalOf, inSameLine, isFinal, parseAnyTag, parseTag, type Version } from '../version.js'
import { predatesGate } from './adoption.js'
import type { History, VersionTag } from './history.js'
import { wasReleased } from './released.js'

export interface Target {
  mode: Mode
  commit: string
  tag?: string
  /** Absent for a tag that is no version, and in a preview with nothing to release. */
  version?: Version
  tagPrefix?: string
  /** Set while the policy is unread and the tag has a prefix of its own, which may be another package's. */
  prefixUnknown?: boolean
  /** A tag from before the gate, judged by hand. It is never given a record, and never deleted. */
  predatesGate?: boolean
  /** A past release in an audit. */
  past?: boolean
  /** A preview of a pull request that itself announces `version`. */
  releasePullRequest?: boolean
  /** A preview on the default branch, or of a pull request into it. */
  onDefaultBranch?: boolean
}

/** The version that this commit is released as. An ordinary preview has none, even if the changelog announces one. */
export const settledVersion = (target: Target): Version | undefined =>
  isOrdinaryPreview(target) ? undefined : target.version

export const headingOf = ({ mode, tag, version, commit }: Partial<Target> = {}): Heading => ({
  mode,
  tag,
  version: version?.text,
  commit,
})

/** The tag that a push or a run is on, as far as it is known before the policy is read. */
export function pinnedTarget({ tag, commit, pinned }: Pick<Request, 'tag' | 'commit' | 'pinned'>): Target | undefined {
  if (tag === undefined || !pinned) return undefined
  const usual = parseTag(tag, undefined)
  const version = usual ?? parseAnyTag(tag)
  // Only the other tags can tell whether `v1.3` floats.
  return { mode: pinned, commit, tag, version: version?.twoPart ? undefined : version, prefixUnknown: !usual }
}

/** The tag that the request names, if it names one. */
export async function namedTarget({ repository, github }: Sources, request: Request): Promise<Target | undefined> {
  const { tag, pinned, push, config, policyCommit } = request
  if (tag === undefined) return undefined
  const existing = pinned ? undefined : (await repository.tags()).find(({ name }) => name === tag)
  const commit = existing ? await repository.commitOf(existing) : request.commit
  const target = pinnedTarget({ tag, commit, pinned: pinned ?? (existing ? 'release' : 'candidate') })
  if (policyCommit) return target && { ...target, past: true }
  if (target?.mode !== 'release' || push || !github) return target
  const [record, predates] = await Promise.all([
    github.record(commit, tag),
    predatesGate(new Snapshot(repository, commit), config.path),
  ])
  return { ...target, predatesGate: predates && record === undefined }
}

/** Whether this tag is a release of the version, or of one after it. A pre-release of a later version is neither. */
async function outranks(history: History, tag: VersionTag, version: Version): Promise<boolean> {
  const counts = isFinal(tag.version) || compare(finalOf(tag.version), finalOf(version)) === 0
  return counts && !history.isWithdrawn(tag.version) && wasReleased(history, tag)
}

async function isNew(history: History, version: Version, among = history.versions): Promise<boolean> {
  if (history.isWithdrawn(version)) return false
  const atOrAbove = among.filter((tag) => compare(tag.version, version) >= 0)
  return !(await history.find(atOrAbove, (tag) => outranks(history, tag, version)))
}

/** A base whose changelog is missing or unreadable announces nothing. */
async function baseAnnounces(history: History, base: string, version: Version): Promise<boolean> {
  try {
    const announced = await announcedVersion(history.revisionAt(base).files, history.loaded.policy)
    return announced !== undefined && compare(announced, version) === 0
  } catch (thrown) {
    if (thrown instanceof ConfigError) return false
    throw thrown
  }
}

/** A release branch announces a version that is new only among those of its line: 1.3.x, or else 1.x. */
function tagsOfLine({ versions }: History, version: Version): VersionTag[] {
  const ofMinor = versions.filter((tag) => inSameLine(tag.version, version))
  const ofMajor = versions.filter((tag) => tag.version.order.major === version.order.major)
  return [ofMinor, ofMajor].find((line) => line.length > 0) ?? versions
}

async function previewOfPullRequest(history: History, preview: Target, announced: Version, base?: string) {
  const among = preview.onDefaultBranch ? history.versions : tagsOfLine(history, announced)
  if (!(await isNew(history, announced, among))) return preview
  const releasePullRequest = base !== undefined && !(await baseAnnounces(history, base, announced))
  return { ...preview, version: announced, releasePullRequest }
}

/** With no tag named, the changelog says whether this commit is about to be released. */
async function impliedTarget(history: History, request: Request): Promise<Target> {
  const { commit, branch, defaultBranch } = request
  const preview: Target = { mode: 'preview', commit, onDefaultBranch: branch !== undefined && branch === defaultBranch }
  const announced = await announcedVersion(history.revisionAt(commit).files, history.loaded.policy)
  if (request.pullRequest) return announced ? previewOfPullRequest(history, preview, announced, request.base) : preview
  if (announced && (await isNew(history, announced)))
    return { mode: 'candidate', commit, tag: history.tagFor(announced.text), version: announced }
  if (request.ifNoRelease === 'preview') return preview
  const says = announced ? `ends at ${announced.text}, which is not above every release` : 'announces no new version'
  throw new ConfigError(
    `There is nothing to release: the ref is not a tag, and the changelog ${says}.`,
    'Run the gate on a tag or set `tag`. To check ordinary commits too, set `if-no-release: preview`.',
  )
}

/** The target as the policy and the other tags make it. */
export async function settleTarget(history: History, request: Request, named: Target | undefined): Promise<Target> {
  const tagPrefix = history.loaded.policy['tag-prefix']
  if (named?.tag === undefined) return { ...(await impliedTarget(history, request)), tagPrefix }
  const version = history.parse(named.tag)
  const floats = version && (await history.floats(version, () => Promise.resolve(named.commit)))
  return { ...named, tagPrefix, prefixUnknown: false, version: floats ? undefined : version }
}
