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

/** Where several have one identity, the likeliest are paired first. */
const LIKENESSES: ((migration: Migration, id: string) => string)[] = [
  ({ file }, id) => `${id} ${file.name}`,
  ({ file }, id) => `${id} ${file.sha}`,
  (_, id) => id,
]

/** The identity that a migration may take without being another. */
function otherIdOf({ id, laterId = id, mayRiseTo }: Migration, namesake?: Migration): string {
  if (!mayRiseTo || !namesake) return laterId
  const hasRisen = compareFormatVersions(namesake.id, id) > 0
  return hasRisen && compareFormatVersions(namesake.id, mayRiseTo) < 0 ? namesake.id : id
}

export function matchMigrations(before: Migration[], after: Migration[]): Matching {
  const ids = new Set(after.map(({ id }) => id))
  const byName = new Map(after.map((now) => [now.file.name, now]))
  const idToday = (old: Migration) => (ids.has(old.id) ? old.id : otherIdOf(old, byName.get(old.file.name)))
  const [left, added] = [new Set(before), new Set(after)]
  const kept: Pair[] = []
  for (const likeness of LIKENESSES) {
    const candidates = groupBy(added, (now) => likeness(now, now.id))
    for (const old of left) {
      const now = candidates.get(likeness(old, idToday(old)))?.pop()
      if (!now) continue
      kept.push({ old, now })
      left.delete(old)
      added.delete(now)
    }
  }
  return { kept, gone: [...left].filter((old) => !ids.has(idToday(old))), added: [...added] }
}
