// Which tags an audit judges, and why it ignores the others.
import { ConfigError } from '../../errors.js'
import type { History, VersionTag } from '../../release/history.js'
import { count, quote, quoteAll } from '../../text.js'
import { compare, isFinal, parseAnyTag } from '../../version.js'

export interface Ignored {
  tag: string
  reason: 'not a version' | 'another prefix' | 'pre-release' | 'withdrawn' | 'floating' | 'same version as another'
}

export interface Selection {
  /** Lowest first. The first is only compared with. */
  releases: VersionTag[]
  ignored: Ignored[]
}

async function selectAll(history: History): Promise<Selection> {
  const ignored = history.tags
    .filter(({ name }) => !history.parse(name))
    .map(({ name }): Ignored => ({ tag: name, reason: parseAnyTag(name) ? 'another prefix' : 'not a version' }))
  const releases: VersionTag[] = []
  for (const tag of history.versions) {
    const higher = releases.at(-1)
    const ignore = (reason: Ignored['reason']) => ignored.push({ tag: tag.name, reason })
    if (!isFinal(tag.version)) ignore('pre-release')
    else if (history.isWithdrawn(tag.version)) ignore('withdrawn')
    else if (await history.floats(tag.version, () => history.commitOf(tag))) ignore('floating')
    else if (higher && compare(higher.version, tag.version) === 0) ignore('same version as another')
    else releases.push(tag)
  }
  return { releases: releases.reverse(), ignored }
}

function startingAt(from: string, { releases, ignored }: Selection): VersionTag[] {
  const refuse = (fault: string) => {
    const some = quoteAll(
      releases.slice(-4, -1).map(({ name }) => name),
      'or',
    )
    return new ConfigError(
      `\`--from\` names ${quote(from)}, which ${fault}.`,
      `Name a release to start from, such as ${some}.`,
    )
  }
  const at = releases.findIndex(({ name }) => name === from)
  const reason = ignored.find(({ tag }) => tag === from)?.reason
  if (at === -1) throw refuse(reason ? `an audit ignores (${reason})` : 'is not a tag of this clone')
  if (at === releases.length - 1) throw refuse('is the last release, so none comes after it')
  return releases.slice(at)
}

export async function selectReleases(history: History, from: string | undefined): Promise<Selection> {
  const all = await selectAll(history)
  if (all.releases.length >= 2) return from === undefined ? all : { ...all, releases: startingAt(from, all) }
  const others = all.ignored.length ? ` It ignores ${quoteAll(all.ignored.map(({ tag }) => tag))}.` : ''
  throw new ConfigError(
    `An audit needs two releases, and this clone has ${count(all.releases.length, 'release tag')}.${others}`,
    'Run `git fetch --tags`, or check `tag-prefix`.',
  )
}
