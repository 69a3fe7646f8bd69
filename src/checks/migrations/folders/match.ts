// Which released migration is which of today's.
import { groupBy } from '../../../collections.js'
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

export function matchMigrations(before: Migration[], after: Migration[]): Matching {
  const ids = new Set(after.map(({ id }) => id))
  const idToday = ({ id, laterId = id }: Migration) => (ids.has(id) ? id : laterId)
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
