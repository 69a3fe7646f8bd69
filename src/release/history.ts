// The repository's releases, and which of its tags were really released.
import { early, memo, once } from '../async.js'
import { ConfigError } from '../errors.js'
import { compareFormatVersions } from '../format-version.js'
import type { Rulebook } from '../policy/overrides.js'
import { readNotes, sectionsBetween } from '../checks/notes/changelog/notes.js'
import type { Repository, Tag } from '../repository/repository.js'
import { Snapshot } from '../repository/snapshot.js'
import { bumpBetween, compare, isFinal, parseTag, satisfies, spells, type Version } from '../version.js'
import { changelogFiles, readChangelog } from '../checks/notes/gather.js'
import { ownPolicy, policyOf, type Revision } from '../checks/revision.js'
import { readFormatVersion } from '../checks/values.js'

export interface VersionTag extends Tag {
  version: Version
}
export interface Release extends Revision {
  version: Version
}

/** The state of a tag's record at a commit, if it has one. */
export type RecordReader = (commit: string, tag: string) => Promise<string | undefined>

export class History {
  /** Every tag that is a version here, highest first. */
  readonly versions: VersionTag[]
  /** Those that can be a previous release. */
  readonly finals: VersionTag[]
  readonly revisionAt: (commit: string) => Omit<Revision, 'label'>
  readonly open: (tag: VersionTag) => Promise<Release>
  readonly wasReleased: (tag: VersionTag) => Promise<boolean>
  private readonly record: (tag: VersionTag) => Promise<string | undefined>

  constructor(
    readonly repository: Repository,
    readonly tags: Tag[],
    readonly rulebook: Rulebook,
    records?: RecordReader,
  ) {
    const { policy, path } = rulebook
    this.versions = tags
      .flatMap((tag) => {
        const version = parseTag(tag.name, policy['tag-prefix'])
        return version ? [{ ...tag, version }] : []
      })
      .sort((a, b) => compare(b.version, a.version) || (a.name < b.name ? 1 : -1))
    this.finals = this.versions.filter(({ version }) => isFinal(version) && !this.isWithdrawn(version))
    this.revisionAt = memo((commit: string) => {
      const files = new Snapshot(repository, commit)
      return { files, policy: once(() => early(ownPolicy(files, path, policy))) }
    })
    this.open = memo(async (tag: VersionTag) => {
      const revision = this.revisionAt(await repository.commitOf(tag))
      void revision.policy()
      return { ...revision, label: tag.name, version: tag.version }
    })
    this.record = memo(async (tag: VersionTag) => records?.(await repository.commitOf(tag), tag.name))
    this.wasReleased = memo((tag: VersionTag) => early(this.judgeTag(tag)))
  }

  isWithdrawn(version: Version): boolean {
    return this.rulebook.policy.withdrawn.some((text) => spells(text, version))
  }

  below(version: Version): VersionTag[] {
    return this.finals.filter((tag) => compare(tag.version, version) < 0)
  }

  /** Spelled like the project's latest tag. */
  tagFor(version: string): string {
    const [latest] = this.versions
    return (this.rulebook.policy['tag-prefix'] ?? (latest && !latest.name.startsWith('v') ? '' : 'v')) + version
  }

  private async judgeTag(tag: VersionTag): Promise<boolean> {
    // Whatever the record says, the tag before is needed next: to compare with, or to take this one's place.
    const lower = isFinal(tag.version) ? this.below(tag.version) : []
    const [next, beforeThat] = lower
    if (next) void early(Promise.all([this.open(tag), this.open(next), this.record(next)]))
    if (beforeThat) void early(this.repository.commitOf(beforeThat))
    const record = await this.record(tag)
    if (record !== undefined) return record === 'success'
    // A migration that was refused under one tag is still unannounced under the next.
    for (const before of lower) {
      if (((await this.record(before)) ?? 'success') !== 'success') continue
      return !(await this.migratedUnannounced(...(await Promise.all([this.open(tag), this.open(before)]))))
    }
    return true
  }

  /** Whether the gate would have refused this tag, for when its record has expired. */
  private async migratedUnannounced(release: Release, before: Release): Promise<boolean> {
    const { policy } = this.rulebook
    void early(
      changelogFiles(release, policy).then((files) => Promise.all(files.map((file) => this.repository.blob(file)))),
    )
    const raised = await Promise.all(
      Object.entries(policy.formats ?? {}).map(async ([name, format]) => {
        const [from, to] = await Promise.all([
          readFormatVersion(before, name, format),
          readFormatVersion(release, name, format),
        ])
        return from.value !== undefined && to.value !== undefined && compareFormatVersions(to.value, from.value) > 0
      }),
    )
    if (!raised.includes(true)) return false
    const { bumps } = (await policyOf(release)) ?? policy
    if (!satisfies(bumpBetween(before.version, release.version), bumps.breaking ?? 'minor')) return true
    try {
      const { files, sections } = await readChangelog(release, policy)
      const { entries } = readNotes(sectionsBetween(sections, before.version, release.version))
      return files.length > 0 && !entries.some(({ breaking }) => breaking)
    } catch (thrown) {
      // An unreadable changelog announced nothing.
      if (thrown instanceof ConfigError && thrown.place.file) return true
      throw thrown
    }
  }
}
