import { groupBy } from './collections.js'

export interface Pairing<Item> {
  pairs: [Item, Item][]
  lost: Item[]
  gained: Item[]
}

/** Finds each item of `before` again in `after`, by the first of the keys under which one is still free. */
export function pairUp<Item>(before: Item[], after: Item[], ...keys: ((item: Item) => string)[]): Pairing<Item> {
  const partners = new Map<Item, Item>()
  const free = new Set(after)
  for (const keyOf of keys) {
    if (!free.size) break
    const waiting = groupBy([...free].reverse(), keyOf)
    for (const item of before.filter((other) => !partners.has(other))) {
      const partner = waiting.get(keyOf(item))?.pop()
      if (partner === undefined) continue
      partners.set(item, partner)
      free.delete(partner)
    }
  }
  const pairs = before.flatMap((item): [Item, Item][] => {
    const partner = partners.get(item)
    return partner === undefined ? [] : [[item, partner]]
  })
  return { pairs, lost: before.filter((item) => !partners.has(item)), gained: [...free] }
}
