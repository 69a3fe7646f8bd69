// The repository's tags as versions, and the commits behind them.
import { memo, once } from '../async.js'
import type { Release, Revision } from '../checks/scope.js'
import { ConfigError } from '../errors.js'
import { earlierPolicy } from '../policy/load.js'
import type { LoadedPolicy } from '../policy/overrides.js'
import type { Policy } from '../policy/schema.js'
import type { Tag } from '../repository/repository.js'
import { Snapshot } from '../repository/snapshot.js'
import type { Sources } from '../request.js'
import { short } from '../text.js'
import { compare, FINAL_WORD, inSameLine, isFinal, parseTag, spells, type Version } from '../version.js'
import { predatesGate } from './adoption.js'

export interface VersionTag extends Tag {
  version: Version
}

/** Highest first. An audit asks for the same list with each release. */
const versionsAmong = memo((tags: Tag[]) =>
  memo((prefix: string | undefined) =>
    tags
      .flatMap((tag): VersionTag[] => {
        const version = parseTag(tag.name, prefix)
        return version ? [{ ...tag, version }] : []
      })
      .sort((a, b) => compare(b.version, a.version) || (a.name < b.name ? 1 : -1)),
  ),
)

export class History {
  /** Every tag that is a version here, highest first. */
  readonly versions: VersionTag[]
  /** Those that are neither pre-releases nor withdrawn. */
  readonly finals: VersionTag[]
  readonly revisionAt: (commit: string) => Revision<Policy>
  readonly open: (tag: VersionTag) => Promise<Release<Policy>>

  constructor(
    readonly sources: Sources,
    readonly tags: Tag[],
    readonly loaded: LoadedPolicy,
  ) {
    this.versions = versionsAmong(tags)(loaded.policy['tag-prefix'])
    this.finals = this.versions.filter(({ version }) => isFinal(version) && !this.isWithdrawn(version))
    this.revisionAt = memo((commit: string) => {
      const files = new Snapshot(sources.repository, commit)
      const policy = once(async () => {
        const own = await earlierPolicy(files, loaded)
        return own instanceof ConfigError ? own : own?.policy
      })
      return { label: short(commit), files, policy }
    })
    this.open = memo(async (tag: VersionTag) => {
      const revision = this.revisionAt(await this.commitOf(tag))
      const predates = once(() => predatesGate(revision.files, loaded.path))
      return { ...revision, label: tag.name, version: tag.version, predatesGate: predates }
    })
  }

  commitOf(tag: Tag): Promise<string> {
    return this.sources.repository.commitOf(tag)
  }

  /** What the gate last said of a tag. Offline, no tag has a record. */
  async record(tag: Tag): Promise<string | undefined> {
    return this.sources.github?.record(await this.commitOf(tag), tag.name)
  }

  parse(name: string): Version | undefined {
    return parseTag(name, this.loaded.policy['tag-prefix'])
  }

  isWithdrawn(version: Version): boolean {
    return this.loaded.policy.withdrawn.some((text) => spells(text, version))
  }

  /** The finals below a version, highest first. */
  below(version: Version): VersionTag[] {
    const first = this.finals.findIndex((tag) => compare(tag.version, version) < 0)
    return first === -1 ? [] : this.finals.slice(first)
  }

  /** `v1.3` is the release 1.3.0, unless that has a tag of its own or another 1.3.x is on its commit. */
  async floats(version: Version, commitOfTag: () => Promise<string>): Promise<boolean> {
    if (!version.twoPart) return false
    const line = this.versions.filter((tag) => !tag.version.twoPart && inSameLine(tag.version, version))
    if (line.some((tag) => compare(tag.version, version) === 0)) return true
    const patches = line.filter((tag) => isFinal(tag.version))
    const [commit, ...others] = await Promise.all([commitOfTag(), ...patches.map((tag) => this.commitOf(tag))])
    return others.includes(commit)
  }

  /** The first of these tags that passes a test and does not float. Each test may cost a request. */
  async find(
    tags: readonly VersionTag[],
    test: (tag: VersionTag) => Promise<boolean>,
  ): Promise<VersionTag | undefined> {
    for (const tag of tags) {
      if (!(await this.floats(tag.version, () => this.commitOf(tag))) && (await test(tag))) return tag
    }
    return undefined
  }

  /** Spelled like the project's latest tag. */
  tagFor(version: string): string {
    const [latest] = this.versions
    const usualPrefix = latest && !latest.name.startsWith('v') ? '' : 'v'
    const finalWord = /^[\d.]+$/.test(version) ? FINAL_WORD.exec(this.finals[0]?.version.text ?? '')?.[0] : undefined
    return (this.loaded.policy['tag-prefix'] ?? usualPrefix) + version + (finalWord ?? '')
  }
}
