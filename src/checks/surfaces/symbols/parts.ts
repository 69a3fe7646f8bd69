// Follows a symbol, in both releases side by side, into the types and constants that it is made of.
import { memo } from '../../../async.js'
import type { Declared, SourceFile } from '../../../source/declarations/index.js'
import { Lookup, type Meaning } from '../../../source/declarations/lookup.js'
import { referencesOf } from '../../../source/declarations/references.js'
import type { Pairing } from '../../../pairing.js'
import { lastNameOf, pairNamesakes, type Namesakes } from './layouts.js'

/** One declaration in the two releases. */
export interface Pair {
  was: Namesakes
  is: Namesakes
  /** The name of the symbol that it is, or that led to it. */
  symbol: string
}

/** A part that only one release has in the surface's files, though its holder names it in both. */
export interface LonePart {
  part: Declared
  isNew: boolean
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

/** Tells which parts of a holder decide its bytes. */
type Counts = (part: Declared, holder: Declared) => boolean

/** A function also names types that it does not write. */
const countsInFunction: Counts = ({ kind, isCode }) => kind === 'constant' && !isCode

/** `z.object({ id: makeId() })` is made by a function, and so is `typeof makeId`. A field that one fills is not. */
const countsInType: Counts = ({ isCode }, { kind, members }) =>
  !isCode || kind === 'alias' || kind === 'constant' || members.some(({ text }) => text.includes('typeof '))

/** Names that only one release mentions are not followed: the holder itself differs there. */
export function followParts(symbols: Pair[], oldLookup: Lookups, lookup: Lookups): { parts: Pair[]; lone: LonePart[] } {
  const haveNotMet = firstMeeting()
  // C's tag and typedef are two names for the same members.
  const contentOf = ([first]: Namesakes) => first.members[0] ?? first
  const isNewPair = (was: Namesakes, is: Namesakes) => haveNotMet(contentOf(was), contentOf(is))
  for (const { was, is } of symbols) isNewPair(was, is)
  const parts: Pair[] = []
  const lone = new Map<Declared, LonePart>()
  const addLone = (part: Declared, isNew: boolean, { symbol }: Pair) => lone.set(part, { part, isNew, symbol })

  /** The queue grows as it is read. */
  function walk(queue: Pair[], counts: Counts): void {
    const isNewMeaning = firstMeeting()

    function enqueue({ pairs }: Pairing<Namesakes>, { symbol }: Pair): void {
      for (const [was, is] of pairs.filter((pair) => isNewPair(...pair))) {
        parts.push({ was, is, symbol })
        queue.push({ was, is, symbol })
      }
    }

    function followName(old: Meaning, now: Meaning, holder: Pair): void {
      const [was = [], is = []] = [old, now].map(({ found }) => found.filter((part) => counts(part, holder.is[0])))
      const pairing = pairNamesakes(was, is, () => '')
      enqueue(pairing, holder)
      // Go may keep an enum's constants apart from its type, so they can go while that stays.
      const gone = pairing.lost.filter(([{ kind }]) => !now.found.length || (kind === 'enum' && !old.isGuess))
      for (const [part] of gone) addLone(part, false, holder)
      if (is[0] && !old.found.length && !now.isGuess) addLone(is[0], true, holder)
    }

    /** A sealed type is one of its subtypes. Like an enum, it may gain one. */
    function followSubtypes(holder: Pair): void {
      const [[was], [is]] = [holder.was, holder.is]
      const pairing = pairNamesakes(oldLookup(was).subtypesOf(was), lookup(is).subtypesOf(is), lastNameOf)
      enqueue(pairing, holder)
      for (const [part] of pairing.lost) addLone(part, false, holder)
    }

    for (const holder of queue) {
      const oldUsers = usersOf(holder.was)
      for (const [name, user] of usersOf(holder.is)) {
        const oldUser = oldUsers.get(name)
        if (!oldUser) continue
        const [old, now] = [oldLookup(oldUser).meaningOf(name, oldUser), lookup(user).meaningOf(name, user)]
        // Whether a function counts depends on its holder.
        if (isNewMeaning(old.found, now.found) || now.found[0]?.isCode) followName(old, now, holder)
      }
      if (holder.was[0].sealed) followSubtypes(holder)
    }
  }

  const functions = symbols.filter(({ is }) => is[0].kind === 'function')
  const types = symbols.filter(({ is }) => is[0].kind !== 'function')
  walk(types, countsInType)
  walk(functions, countsInFunction)
  return { parts, lone: [...lone.values()] }
}
