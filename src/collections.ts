export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Unlike an array's, it holds only one of the items at a time. */
export function flatMap<Item, Result>(items: Iterable<Item>, map: (item: Item) => Result[]): Result[] {
  const results: Result[] = []
  for (const item of items) for (const result of map(item)) results.push(result)
  return results
}

const NOTHING: readonly never[] = []

/** A copy to keep. A list that has grown holds room for a dozen more, and a file may give a million lists. */
export const tight = <Item>(list: readonly Item[] = NOTHING): readonly Item[] => (list.length ? list.slice() : NOTHING)

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)]

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date)

/** Sorts by the first merit in which two items differ. */
export function bestFirst<Item>(items: Item[], merits: ((item: Item) => boolean | number)[]): Item[] {
  const lead = (a: Item, b: Item) => merits.map((merit) => Number(merit(b)) - Number(merit(a))).find(Boolean) ?? 0
  return items.toSorted(lead)
}
