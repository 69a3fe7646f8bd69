// What the repository's tags say about how it releases.
import type { Repository } from '../../repository/repository.js'
import { Snapshot } from '../../repository/snapshot.js'
import { compare, isFinal, nextVersion, parseAnyTag, type Version } from '../../version.js'

export interface PastRelease {
  prefix: string
  version: Version
  open: () => Promise<Snapshot>
}

const isUsual = ({ prefix }: PastRelease) => prefix === 'v' || prefix === ''

/** Oldest first: those with the usual prefix if there are any, else those with the newest tag's. */
export async function findReleases(repository: Repository): Promise<PastRelease[]> {
  const all = (await repository.tags()).flatMap((tag): PastRelease[] => {
    const version = parseAnyTag(tag.name)
    const open = async () => new Snapshot(repository, await repository.commitOf(tag))
    return version && isFinal(version) ? [{ prefix: tag.name.slice(0, -version.text.length), version, open }] : []
  })
  all.sort((a, b) => compare(a.version, b.version))
  return all.some(isUsual) ? all.filter(isUsual) : all.filter(({ prefix }) => prefix === all.at(-1)?.prefix)
}

export function tagPrefixOf(releases: PastRelease[]): string | undefined {
  const last = releases.at(-1)
  return last && !isUsual(last) ? last.prefix : undefined
}

/** The value for `since`: the first release that has something, found by bisection. Undefined if all do. */
export async function firstHaving(
  releases: PastRelease[],
  has: (files: Snapshot) => Promise<boolean>,
): Promise<string | undefined> {
  let [low, high] = [0, releases.length]
  while (low < high) {
    // The last release goes first: it is the one that the next is compared with.
    const middle = high === releases.length ? high - 1 : (low + high) >> 1
    const release = releases[middle]
    if (release && (await has(await release.open()))) high = middle
    else low = middle + 1
  }
  const without = releases[low - 1]
  return without && (releases[low]?.version.text ?? nextVersion(without.version, 'patch'))
}
