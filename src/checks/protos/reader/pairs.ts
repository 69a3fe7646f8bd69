// Which definition of one commit is which of another.
import { groupBy } from '../../../collections.js'
import { localName, parentOf, sharedLength, type Extension, type ProtoFile, type Type } from './model.js'
import type { Schema } from './resolve.js'

export interface Pair<Item> {
  was: Item
  /** Absent where it is gone. */
  is?: Item
}

const lostOf = <Item>(pairs: Pair<Item>[]) => pairs.filter(({ is }) => !is)

function unpaired<Item>(pairs: Pair<Item>[], after: Item[]): Item[] {
  const paired = new Set(pairs.map(({ is }) => is))
  return after.filter((item) => !paired.has(item))
}

/** Unrelated files may use one name, so a definition is looked for in its own file, and then among those that moved. */
function pairBy<Item extends { file: ProtoFile }>(keyOf: (item: Item) => string, pairs: Pair<Item>[], after: Item[]) {
  const byPath = groupBy(after, ({ file }) => file.path)
  for (const [path, lost] of groupBy(pairs, ({ was }) => was.file.path)) {
    const stayed = new Map<string, Item>()
    for (const item of byPath.get(path) ?? []) stayed.set(keyOf(item), item)
    for (const pair of lost) pair.is = stayed.get(keyOf(pair.was))
  }
  const lost = lostOf(pairs)
  if (!lost.length) return
  const moved = groupBy(unpaired(pairs, after), keyOf)
  for (const pair of lost) pair.is = moved.get(keyOf(pair.was))?.[0]
}

/** How likely it is that one file became the other. */
function likeness(old: ProtoFile, now: ProtoFile): number {
  if (old.path === now.path) return Infinity
  // In `a.v1` and `a.v2` becoming `b.v1` and `b.v2`, the ends of the packages tell.
  const [from, to] = [old.package.split('.').reverse(), now.package.split('.').reverse()]
  return sharedLength(old.path, now.path) + sharedLength(from.join('.'), to.join('.'))
}

/** Of more namesakes than this, only those in the same file are paired. */
const MOST_GUESSES = 100

/** Gives each arrival to the lost type that it is most like. All have one name. */
function pairNamesakes(lost: Pair<Type>[], arrivals: Type[]): void {
  const byPath = groupBy(arrivals, ({ file }) => file.path)
  const candidates = lost.flatMap((pair) => {
    const among = arrivals.length > MOST_GUESSES ? (byPath.get(pair.was.file.path) ?? []) : arrivals
    return among.map((arrival) => ({ pair, arrival, score: likeness(pair.was.file, arrival.file) }))
  })
  const taken = new Set<Type>()
  for (const { pair, arrival } of candidates.sort((a, b) => b.score - a.score)) {
    if (pair.is ?? taken.has(arrival)) continue
    pair.is = arrival
    taken.add(arrival)
  }
}

/** A type that is gone, and has the same name in a new package, is the same type. Its nested types follow it. */
function followIntoPackages(lost: Pair<Type>[], arrivals: Type[]): void {
  const byName = groupBy(arrivals, localName)
  for (const [name, namesakes] of groupBy(lost, ({ was }) => localName(was)))
    if (!name.includes('.')) pairNamesakes(namesakes, byName.get(name) ?? [])

  const place = (file: ProtoFile, name: string) => `${file.path}\0${name}`
  const byPlace = new Map(arrivals.map((type) => [place(type.file, localName(type)), type]))
  const newFileOf = new Map<string, ProtoFile | undefined>()
  // A message is listed before the types in it.
  for (const pair of lost) {
    const { file, name } = pair.was
    const newFile = newFileOf.get(place(file, parentOf(name)))
    if (newFile) pair.is = byPlace.get(place(newFile, localName(pair.was)))
    newFileOf.set(place(file, name), pair.is?.file)
  }
}

export function pairTypes(before: Schema, after: Schema): Pair<Type>[] {
  const pairs = before.files.flatMap(({ types }) => types).map((was): Pair<Type> => ({ was, is: undefined }))
  const current = after.files.flatMap(({ types }) => types)
  pairBy(({ name }) => name, pairs, current)
  const lost = lostOf(pairs)
  if (lost.length) followIntoPackages(lost, unpaired(pairs, current))
  return pairs
}

/** An extension is known by its message and number. It may move to another scope, and name that message otherwise. */
export function pairExtensions(before: Schema, after: Schema): Pair<Extension>[] {
  const pairs = before.files.flatMap(({ extensions }) => extensions).map((was): Pair<Extension> => ({ was }))
  const current = after.files.flatMap(({ extensions }) => extensions)
  pairBy(({ scope, extendee, number }) => `${localName(scope)} ${extendee} ${number}`, pairs, current)
  pairBy(({ extendee, number }) => `${extendee.replace(/.*\./, '')} ${number}`, lostOf(pairs), unpaired(pairs, current))
  return pairs
}
