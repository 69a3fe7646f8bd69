// Which definition of one commit is which of another.
import { groupBy } from '../../../collections.js'
import { localName, parentOf, sharedLength, type Extension, type ProtoFile, type Type } from './model.js'
import type { Schema } from './resolve.js'

export interface Placed<Item> {
  item: Item
  file: ProtoFile
}
export interface Pair<Item> {
  before: Placed<Item>
  after?: Placed<Item>
}

const placedIn = <Item>({ files }: Schema, itemsOf: (file: ProtoFile) => Item[]): Placed<Item>[] =>
  files.flatMap((file) => itemsOf(file).map((item) => ({ item, file })))

/** Unrelated files may use one name, so a definition is looked for in its own file, and then among those that moved. */
function pair<Item>(
  before: Placed<Item>[],
  after: Placed<Item>[],
  keyOf: (placed: Placed<Item>) => string,
): Pair<Item>[] {
  const place = (placed: Placed<Item>) => `${placed.file.path}\0${keyOf(placed)}`
  const stayed = new Map(after.map((placed) => [place(placed), placed]))
  const stood = new Set(before.map(place))
  const moved = groupBy(
    after.filter((placed) => !stood.has(place(placed))),
    keyOf,
  )
  return before.map((old) => ({ before: old, after: stayed.get(place(old)) ?? moved.get(keyOf(old))?.[0] }))
}

const nameInPackage = ({ item, file }: Placed<Type>) => localName(item.name, file)
const isNested = (type: Placed<Type>) => nameInPackage(type).includes('.')

/** How likely it is that one file became the other. */
function likeness(old: ProtoFile, now: ProtoFile): number {
  if (old.path === now.path) return Infinity
  // In `a.v1` and `a.v2` becoming `b.v1` and `b.v2`, the ends of the packages tell.
  const [from, to] = [old.package.split('.').reverse(), now.package.split('.').reverse()]
  return sharedLength(old.path, now.path) + sharedLength(from.join('.'), to.join('.'))
}

/** Of more namesakes than this, only those in the same file are paired. */
const MOST_GUESSES = 100

/** Gives each arrival to the gone type that it is most like. All have one name. */
function pairNamesakes(gone: Pair<Type>[], arrivals: Placed<Type>[]): void {
  const byPath = groupBy(arrivals, ({ file }) => file.path)
  const candidates = gone.flatMap((lost) => {
    const among = arrivals.length > MOST_GUESSES ? (byPath.get(lost.before.file.path) ?? []) : arrivals
    return among.map((arrival) => ({ lost, arrival, score: likeness(lost.before.file, arrival.file) }))
  })
  const taken = new Set<Placed<Type>>()
  for (const { lost, arrival } of candidates.sort((a, b) => b.score - a.score)) {
    if (lost.after ?? taken.has(arrival)) continue
    lost.after = arrival
    taken.add(arrival)
  }
}

/** A type that is gone, and has the same name in a new package, is the same type. Its nested types follow it. */
function followIntoPackages(pairs: Pair<Type>[], after: Placed<Type>[]): void {
  const gone = pairs.filter((one) => !one.after)
  if (!gone.length) return
  const paired = new Set(pairs.map((one) => one.after))
  const unpaired = after.filter((type) => !paired.has(type))
  const arrivals = groupBy(unpaired, nameInPackage)
  const outermost = gone.filter(({ before }) => !isNested(before))
  for (const [name, lost] of groupBy(outermost, ({ before }) => nameInPackage(before)))
    pairNamesakes(lost, arrivals.get(name) ?? [])

  const place = (file: ProtoFile, name: string) => `${file.path}\0${name}`
  const byPlace = new Map(unpaired.map((type) => [place(type.file, nameInPackage(type)), type]))
  const newFileOf = new Map<string, ProtoFile | undefined>()
  // A message is listed before the types in it.
  for (const one of gone) {
    const { file, item } = one.before
    const newFile = newFileOf.get(place(file, parentOf(item.name)))
    if (newFile) one.after = byPlace.get(place(newFile, nameInPackage(one.before)))
    newFileOf.set(place(file, item.name), one.after?.file)
  }
}

export function pairTypes(before: Schema, after: Schema): Pair<Type>[] {
  const typesOf = (schema: Schema) => placedIn(schema, ({ types }) => types)
  const current = typesOf(after)
  const pairs = pair(typesOf(before), current, ({ item }) => item.name)
  followIntoPackages(pairs, current)
  return pairs
}

/** An extension is known by its message and number. It may move to another scope, and name that message otherwise. */
export function pairExtensions(before: Schema, after: Schema): Pair<Extension>[] {
  const extensionsOf = (schema: Schema) => placedIn(schema, ({ extensions }) => extensions)
  const asWritten = ({ item, file }: Placed<Extension>) =>
    `${localName(item.scope, file)} ${item.extendee} ${item.number}`
  const loosely = ({ item }: Placed<Extension>) => `${item.extendee.replace(/.*\./, '')} ${item.number}`
  const current = extensionsOf(after)
  const exact = pair(extensionsOf(before), current, asWritten)
  const taken = new Set(exact.map((one) => one.after))
  const lost = exact.filter((one) => !one.after).map((one) => one.before)
  const free = current.filter((extension) => !taken.has(extension))
  return [...exact.filter((one) => one.after), ...pair(lost, free, loosely)]
}
