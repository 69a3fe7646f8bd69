// Compares two lists of nightlies. Their order does not matter, and a single nightly is a list of one.
import { isDeepStrictEqual } from 'node:util'
import { weakerIfDropped, type Comparison } from '../keys.js'

/** For each old entry's place, that of the entry which it became. */
function pairUp<Entry>(was: Entry[], is: Entry[], nameOf: (entry: Entry) => string): Map<number, number> {
  const pairs = new Map<number, number>()
  const likenesses = [isDeepStrictEqual, (a: Entry, b: Entry) => nameOf(a) === nameOf(b), () => true]
  for (const isLike of likenesses) {
    for (const [from, old] of was.entries()) {
      const to = is.findIndex((entry, at) => ![...pairs.values()].includes(at) && isLike(old, entry))
      if (to !== -1 && !pairs.has(from)) pairs.set(from, to)
    }
  }
  return pairs
}

export const entryByEntry =
  <Entry>(compare: Comparison<Entry | undefined>, nameOf: (entry: Entry) => string): Comparison<Entry[] | false> =>
  async (was, is, at) => {
    if (!was || !is) return weakerIfDropped(was, is, at)
    const changes = [...pairUp(was, is, nameOf)].map(([from, to]) => {
      // The first entry's keys are spelled as those of a single nightly: `nightly.job`, beside `nightly.2.job`.
      const path = from === 0 || to === 0 ? at.path : [...at.path, String(to + 1)]
      return compare(was[from], is[to], { ...at, path })
    })
    const resized = { path: at.path, was: was.map(nameOf), is: is.map(nameOf), weakens: is.length < was.length }
    return (await Promise.all(changes)).flat().concat(is.length === was.length ? [] : resized)
  }
