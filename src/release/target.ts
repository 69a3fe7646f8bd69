// What is being judged: the mode, the tag and the commit, and the policy that sets the rules.
import { early } from '../async.js'
import { ConfigError } from '../errors.js'
import { POLICY_PATH } from '../policy/defaults.js'
import { applyOverrides, type Overrides, type Rulebook } from '../policy/overrides.js'
import type { Mode } from '../report/report.js'
import type { Repository } from '../repository/repository.js'
import { Snapshot } from '../repository/snapshot.js'
import { quote } from '../text.js'
import { compare, finalOf, isFinal, parseTag, type Version } from '../version.js'
import type { History } from './history.js'
import { announcedVersion, type Changelog } from '../checks/notes/gather.js'
import { loadPolicyParser, readPolicy } from '../checks/revision.js'

export interface Request {
  commit: string
  tag?: string
  /** Set where `commit` is to be judged wherever the tag points: as the release, or as a candidate for it. */
  pinned?: 'release' | 'candidate'
  pullRequest?: boolean
  ifNoRelease: 'fail' | 'preview'
  previousTag?: string
  /** With `text`, the policy is that and not the commit's file. */
  config: { path: string; text?: string }
  overrides: Overrides
  notes?: string
  waitMinutes: number
}

export interface Target {
  mode: Mode
  commit: string
  tag?: string
  /** Absent for a tag that is no version, and in a preview with nothing to release. */
  version?: Version
  tagPrefix?: string
}

/** A tag by name. Its version is read with the default prefix until the policy is known. */
export async function namedTarget(
  repository: Repository,
  { tag, commit, pinned }: Pick<Request, 'tag' | 'commit' | 'pinned'>,
): Promise<Target | undefined> {
  if (tag === undefined) return undefined
  const existing = pinned ? undefined : (await repository.tags()).find(({ name }) => name === tag)
  return {
    mode: pinned ?? (existing ? 'release' : 'candidate'),
    commit: existing ? await repository.commitOf(existing) : commit,
    tag,
    version: parseTag(tag, undefined),
  }
}

export async function loadRulebook(
  repository: Repository,
  commit: string,
  { config, overrides }: Pick<Request, 'config' | 'overrides'>,
): Promise<Rulebook> {
  const { path, text } = config
  if (text !== undefined) return applyOverrides(path, (await loadPolicyParser()).parsePolicy(path, text), overrides)
  repository.preload(commit, path)
  // Without `schema-file` there must be a policy, so its parser loads while GitHub answers.
  if (!overrides['schema-file']) setTimeout(() => void loadPolicyParser(), 20).unref()
  const files = new Snapshot(repository, commit)
  const file = await files.file(path)
  if (file) return applyOverrides(path, await readPolicy(files, file), overrides)
  if (path !== POLICY_PATH)
    throw new ConfigError(`The policy ${quote(path)} is not in this commit.`, 'Correct `config`, or commit the file.')
  const misnamed = path.replace(/yml$/, 'yaml')
  if (await files.file(misnamed)) {
    throw new ConfigError(
      `${quote(misnamed)} would be ignored: the policy is ${quote(path)}.`,
      'Rename it, or name it with `config`.',
      { file: misnamed },
    )
  }
  return applyOverrides(path, undefined, overrides)
}

/** With no tag named, the changelog says whether this commit is about to be released. */
export async function impliedTarget(history: History, reading: Promise<Changelog>, request: Request): Promise<Target> {
  const { commit, pullRequest, ifNoRelease } = request
  const [latest] = history.finals
  if (latest) void early(history.wasReleased(latest))
  const announced = announcedVersion(await reading)
  let version = announced && !history.isWithdrawn(announced) ? announced : undefined
  for (const tag of history.versions) {
    if (!version || compare(tag.version, version) < 0) break
    // A pre-release of a later version does not outrank this one.
    const outranks = isFinal(tag.version) || compare(finalOf(tag.version), finalOf(version)) === 0
    if (outranks && !history.isWithdrawn(tag.version) && (await history.wasReleased(tag))) version = undefined
  }
  if (version && !pullRequest) return { mode: 'candidate', commit, tag: history.tagFor(version.text), version }
  if (pullRequest || ifNoRelease === 'preview') return { mode: 'preview', commit, version }
  throw new ConfigError(
    `There is nothing to release: the ref is not a tag, and the changelog ${announced ? `ends at ${announced.text}, which is not above every release` : 'announces no new version'}.`,
    'Run the gate on a tag or set `tag`. To check ordinary commits too, set `if-no-release: preview`.',
  )
}
