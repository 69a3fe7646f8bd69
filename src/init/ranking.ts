/** Sorts by the first merit in which two items differ. */
export function bestFirst<Item>(items: Item[], merits: ((item: Item) => boolean | number)[]): Item[] {
  const lead = (a: Item, b: Item) => merits.map((merit) => Number(merit(b)) - Number(merit(a))).find(Boolean) ?? 0
  return items.toSorted(lead)
}
