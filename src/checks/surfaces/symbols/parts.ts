// Follows a symbol, in both releases side by side, into the types and constants that it is made of.
import { memo } from '../../../async.js'
import type { Declared, SourceFile } from '../../../source/declarations/index.js'
import { Lookup, type Meaning } from '../../../source/declarations/lookup.js'
import { referencesOf } from '../../../source/declarations/references.js'
import { pairNamesakes, type Namesakes } from './layouts.js'

/** One declaration in the two releases. */
export interface Pair {
  was: Namesakes
  is: Namesakes
  /** The name of the symbol that it is, or that led to it. */
  symbol: string
}

/** A part that only one release has in the surface's files, though its holder did not change. */
export interface LonePart {
  part: Declared
  what: 'left' | 'entered'
  symbol: string
}

/** Gives true the first time that it sees these two together. */
function firstMeeting(): (a: object, b: object) => boolean {
  const met = memo<object, Set<object>>(() => new Set())
  return (a, b) => !met(a).has(b) && Boolean(met(a).add(b))
}

/** Gives the lookup of a declaration's family of languages, in one release. */
export type Lookups = (declared: Declared) => Lookup

export function lookupsIn(files: SourceFile[]): Lookups {
  const lookupFor = memo((family: SourceFile['family']) => new Lookup(files.filter((file) => file.family === family)))
  return ({ file }) => lookupFor(file.family)
}

const usersOf = (namesakes: Namesakes) =>
  new Map(namesakes.flatMap((user) => referencesOf(user).map((name) => [name, user] as const)))

const isPlainConstant = ({ kind, isCode }: Declared) => kind === 'constant' && !isCode

/** Names that only one release mentions are not followed: the holder itself differs there. */
export function followParts(symbols: Pair[], oldLookup: Lookups, lookup: Lookups) {
  const haveNotMet = firstMeeting()
  // C's tag and typedef are two names for one list of members.
  const isNew = (was: Declared, is: Declared) => haveNotMet(was.members, is.members)
  const parts: Pair[] = []
  const lone: LonePart[] = []
  for (const { was, is } of symbols) isNew(was[0], is[0])

  /** The queue grows as it is read. `counts` tells which parts of a holder decide its bytes. */
  function walk(queue: Pair[], counts: (part: Declared, holder: Declared) => boolean): void {
    const isNewMeaning = firstMeeting()
    function follow(old: Meaning, now: Meaning, { is: [holder], symbol }: Pair): Namesakes[] {
      if (!isNewMeaning(old.found, now.found) && !now.found[0]?.isCode) return []
      const [was = [], is = []] = [old, now].map(({ found }) => found.filter((part) => counts(part, holder)))
      if (was[0] && !now.found.length && !old.isGuess) lone.push({ part: was[0], what: 'left', symbol })
      if (is[0] && !old.found.length && !now.isGuess) lone.push({ part: is[0], what: 'entered', symbol })
      const { pairs, lost } = pairNamesakes(was, is, ({ path }) => (holder.sealed ? (path.at(-1) ?? '') : ''))
      for (const pair of pairs.filter(([a, b]) => isNew(a[0], b[0]))) {
        parts.push({ was: pair[0], is: pair[1], symbol })
        queue.push({ was: pair[0], is: pair[1], symbol })
      }
      return lost
    }

    for (const pair of queue) {
      const [oldUsers, [was], [is]] = [usersOf(pair.was), pair.was, pair.is]
      for (const [name, user] of usersOf(pair.is)) {
        const oldUser = oldUsers.get(name)
        if (oldUser) follow(oldLookup(oldUser).meaningOf(name, oldUser), lookup(user).meaningOf(name, user), pair)
      }
      if (!was.sealed) continue
      // A sealed type is one of its subtypes. Like an enum, it may gain one.
      const lost = follow(
        { found: oldLookup(was).subtypesOf(was), isGuess: true },
        { found: lookup(is).subtypesOf(is), isGuess: true },
        pair,
      )
      for (const [part] of lost) lone.push({ part, what: 'left', symbol: pair.symbol })
    }
  }

  const isFunction = ({ is }: Pair) => is[0].kind === 'function'
  // `z.object({ id: makeId() })` is made by a function. A field that a function fills is not.
  walk(
    symbols.filter((pair) => !isFunction(pair)),
    (part, holder) =>
      !part.isCode ||
      holder.kind === 'alias' ||
      holder.kind === 'constant' ||
      holder.members.some(({ text }) => text.includes('typeof ')),
  )
  // A function also names types that it does not write.
  walk(symbols.filter(isFunction), isPlainConstant)
  return { parts, lone }
}
