// Which released migration is which of today's.
import { groupBy } from '../../../collections.js'
import { compareFormatVersions } from '../../../format-version.js'
import { pairUp } from '../../../pairing.js'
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

function pairNamesakes(before: [Migration, ...Migration[]], after: Migration[] = []): [Migration, Migration][] {
  const [[old, otherOld], [now, otherNow]] = [before, after]
  // Nearly all are alone, and a folder may have very many.
  return now && !otherOld && !otherNow ? [[old, now]] : pairUp(before, after, ...LIKENESSES).pairs
}

/** Finds the identity that a released migration has today. */
function identityFinder(after: Migration[], today: Map<string, unknown>): (old: Migration) => string {
  const byAlias = new Map(after.flatMap(({ id, aliases = [] }) => aliases.map((alias) => [alias, id] as const)))
  const byName = groupBy(after, ({ file }) => file.name)
  return ({ id, aliases = [], mayRiseTo, file }) => {
    const known = [id, ...aliases].find((one) => today.has(one)) ?? byAlias.get(id)
    const namesake = byName.get(file.name)?.at(-1)?.id
    if (known !== undefined || !mayRiseTo || !namesake) return known ?? id
    return compareFormatVersions(namesake, id) > 0 && compareFormatVersions(namesake, mayRiseTo) < 0 ? namesake : id
  }
}

export function matchMigrations(before: Migration[], after: Migration[]): Matching {
  const today = groupBy(after, ({ id }) => id)
  const idToday = identityFinder(after, today)
  const [left, added] = [new Set(before), new Set(after)]
  const kept: Pair[] = []
  for (const [id, released] of groupBy(before, idToday)) {
    for (const [old, now] of pairNamesakes(released, today.get(id))) {
      kept.push({ old, now })
      left.delete(old)
      added.delete(now)
    }
  }
  const stands = (id: string, identity: string) => today.get(id)?.some((now) => identityOf(now) === identity)
  // What ran on every database, and now has a variant for each, must be the same in all of them.
  for (const { old, now } of kept.filter(({ old, now }) => old.part?.variant === '' && !stands(now.id, now.id)))
    for (const variant of today.get(now.id) ?? []) if (added.delete(variant)) kept.push({ old, now: variant })
  return {
    kept,
    gone: [...left].filter((old) => !stands(idToday(old), identityOf({ ...old, id: idToday(old) }))),
    added: [...added],
  }
}
