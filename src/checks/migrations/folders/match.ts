// Which released migration is which of today's.
import { groupBy } from '../../../collections.js'
import { compareFormatVersions } from '../../../format-version.js'
import type { Migration } from '../tools/tool.js'

export interface Pair {
  old: Migration
  now: Migration
}

export interface Matching {
  kept: Pair[]
  /** No migration has their identity any more. */
  gone: Migration[]
  added: Migration[]
}

/** No two in a folder may share it. */
export const identityOf = ({ id, part }: Migration): string => (part?.variant ? `${id} (${part.variant})` : id)

export const contentOf = ({ file, part }: Migration): string => part?.checksum ?? file.sha

const placeOf = ({ file, part }: Migration) => `${file.name} ${part?.variant ?? ''}`

/** Where several have one identity, the likeliest are paired first. */
const LIKENESSES: ((migration: Migration) => string)[] = [
  (migration) => `${placeOf(migration)} ${contentOf(migration)}`,
  placeOf,
  contentOf,
  () => '',
]

/** Finds the identity that a released migration has today. */
function identityFinder(after: Migration[]): (old: Migration) => string {
  const ids = new Set(after.map(({ id }) => id))
  const byAlias = new Map(after.flatMap(({ id, aliases = [] }) => aliases.map((alias) => [alias, id] as const)))
  const byName = new Map(after.map((now) => [now.file.name, now.id]))
  return ({ id, aliases = [], mayRiseTo, file }) => {
    const known = [id, ...aliases].find((one) => ids.has(one)) ?? byAlias.get(id)
    const namesake = byName.get(file.name)
    if (known !== undefined || !mayRiseTo || !namesake) return known ?? id
    return compareFormatVersions(namesake, id) > 0 && compareFormatVersions(namesake, mayRiseTo) < 0 ? namesake : id
  }
}

export function matchMigrations(before: Migration[], after: Migration[]): Matching {
  const idToday = identityFinder(after)
  const [left, added] = [new Set(before), new Set(after)]
  const kept: Pair[] = []
  for (const likeness of LIKENESSES) {
    const candidates = groupBy(added, (now) => `${now.id} ${likeness(now)}`)
    for (const old of left) {
      const now = candidates.get(`${idToday(old)} ${likeness(old)}`)?.pop()
      if (!now) continue
      kept.push({ old, now })
      left.delete(old)
      added.delete(now)
    }
  }
  const standing = new Set(after.map(identityOf))
  // What ran on every database, and now has a variant for each, must be the same in all of them.
  const wasForAll = new Map(kept.filter(({ old }) => old.part?.variant === '').map(({ old, now }) => [now.id, old]))
  for (const now of added) {
    const old = standing.has(now.id) ? undefined : wasForAll.get(now.id)
    if (old && added.delete(now)) kept.push({ old, now })
  }
  return {
    kept,
    gone: [...left].filter((old) => !standing.has(identityOf({ ...old, id: idToday(old) }))),
    added: [...added],
  }
}
