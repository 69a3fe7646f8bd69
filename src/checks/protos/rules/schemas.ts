// The types and extensions of one commit against those of another.
import { memo } from '../../../async.js'
import { groupBy } from '../../../collections.js'
import type { Place } from '../../../errors.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll } from '../../../text.js'
import type { Demand, Result } from '../../outcome.js'
import { finding } from '../codes.js'
import { localName, parentOf, qualify, type Extension, type Type } from '../reader/model.js'
import { pairExtensions, pairTypes, type Pair } from '../reader/pairs.js'
import { resolver, sameType, type Schema } from '../reader/resolve.js'
import { incompatible, judgeField, type Resolvers } from './fields.js'
import { judgeType } from './members.js'
import { within } from './ranges.js'

interface Comparison {
  types: Pair<Type>[]
  /** By a type's name today, or its last. */
  byName: Map<string, Pair<Type>>
  resolve: Resolvers
  reservedIn: (type: Type) => (number: number) => boolean
  /** A file that is gone is no place to point at. */
  placeOf: (path: string) => Place
}

function comparisonOf(before: Schema, after: Schema): Comparison {
  const types = pairTypes(before, after)
  const nameNow = (pair: Pair<Type>) => (pair.after ?? pair.before).item.name
  const newNames = new Map(types.map((pair) => [pair.before.item, nameNow(pair)]))
  const resolveBefore = resolver(before)
  const present = new Set(after.files.map(({ path }) => path))
  return {
    types,
    byName: new Map(types.map((pair) => [nameNow(pair), pair])),
    reservedIn: memo((type: Type) => within(type.reserved)),
    placeOf: (file) => (present.has(file) ? { file } : {}),
    resolve: {
      after: resolver(after),
      before(file, scope, written) {
        const resolved = resolveBefore(file, scope, written)
        const name = resolved.type && newNames.get(resolved.type)
        return name ? { ...resolved, names: [name] } : resolved
      },
    },
  }
}

/** A deleted message speaks for the types in it. */
function deletions({ types, placeOf }: Comparison): Demand[] {
  const deleted = types.filter(({ after }) => !after).map(({ before }) => before)
  const names = new Set(deleted.map(({ item }) => item.name))
  return deleted
    .filter(({ item }) => !names.has(parentOf(item.name)))
    .map(({ item: { kind, name }, file }) => ({
      bump: 'breaking',
      needsEntry: true,
      why: `the ${kind} ${quote(name)} was deleted`,
      ...placeOf(file.path),
    }))
}

const packageName = (name: string) => (name ? `the package ${quote(name)}` : 'no package')

/** One warning for all the types that went from one package to another. */
function renames({ types }: Comparison): Finding[] {
  const moved = types.flatMap(({ before, after }) =>
    after && after.item.name !== before.item.name ? { from: before.file.package, ...after } : [],
  )
  return Array.from(groupBy(moved, ({ from, file }) => `${from} ${file.package}`).values(), (group) => {
    const [{ from, item, file }] = group
    const names = group.map((type) => localName(type.item.name, type.file)).filter((name) => !name.includes('.'))
    const message = `${quoteAll(names)} moved from ${packageName(from)} to ${packageName(file.package)}. The stored bytes are compared as before, but an \`Any\` stores the full name.`
    const fix = 'If one of them is ever stored in an `Any`, keep the old package.'
    return finding('proto.renamed', message, fix, { subject: from || file.package, file: file.path, line: item.line })
  })
}

function judgeExtension(
  { before: old, after: now }: Pair<Extension>,
  { byName, resolve, reservedIn, placeOf }: Comparison,
): Result[] {
  const { scope, name, number, extendee } = old.item
  const subject = qualify(scope, name)
  const target = resolve.before(old.file, scope, extendee)
  if (now && sameType(target, resolve.after(now.file, now.item.scope, now.item.extendee)))
    return judgeField(subject, old, now, resolve, 'Restore it, and add an extension with a new number.')

  const place = placeOf(old.file.path)
  const [host] = target.names.flatMap((candidate) => byName.get(candidate) ?? [])
  // It went with the message that it extended.
  if (host && !host.after) return []
  if (host?.after && reservedIn(host.after.item)(number))
    return [{ bump: 'breaking', why: `the extension ${quote(subject)} was removed`, ...place }]
  const what = `no longer extends ${quote(extendee)} at ${number}, and that number is not reserved`
  return [incompatible(subject, what, `Restore it, or reserve ${number} in ${quote(extendee)}.`, place)]
}

export function judgeSchemas(before: Schema, after: Schema): Result[] {
  const comparison = comparisonOf(before, after)
  return [
    ...deletions(comparison),
    ...renames(comparison),
    ...comparison.types.flatMap((pair) =>
      pair.after ? [...judgeType(pair.before, pair.after, comparison.resolve)] : [],
    ),
    ...pairExtensions(before, after).flatMap((pair) => judgeExtension(pair, comparison)),
  ]
}
