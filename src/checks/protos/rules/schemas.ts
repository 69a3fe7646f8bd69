// The types and extensions of one commit against those of another.
import { memo, once } from '../../../async.js'
import { groupBy } from '../../../collections.js'
import type { Place } from '../../../errors.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll } from '../../../text.js'
import type { Demand, Result } from '../../outcome.js'
import { finding } from '../codes.js'
import { localName, parentOf, qualify, type Extension, type ProtoFile, type Type } from '../reader/model.js'
import { pairExtensions, pairTypes, type Pair } from '../reader/pairs.js'
import { sameType, type Schema } from '../reader/resolve.js'
import { incompatible, judgeField, type Resolvers } from './fields.js'
import { judgeType } from './members.js'
import { within } from './ranges.js'

type PlaceOf = (file: ProtoFile) => Place

/** A deleted message speaks for the types in it. */
function deletions(types: Pair<Type>[], placeOf: PlaceOf): Demand[] {
  const deleted = types.filter(({ is }) => !is).map(({ was }) => was)
  const names = new Set(deleted.map(({ name }) => name))
  return deleted
    .filter(({ name }) => !names.has(parentOf(name)))
    .map(({ kind, name, file }) => ({
      bump: 'breaking',
      needsEntry: true,
      why: `the ${kind} ${quote(name)} was deleted`,
      ...placeOf(file),
    }))
}

const packageName = (name: string) => (name ? `the package ${quote(name)}` : 'no package')

/** One warning for all the types that went from one package to another. */
function renames(renamed: Map<Type, Type>): Finding[] {
  return Array.from(groupBy(renamed, ([was, is]) => `${was.file.package} ${is.file.package}`).values(), (group) => {
    const [[was, { file, line }]] = group
    const names = group.map(([, is]) => localName(is)).filter((name) => !name.includes('.'))
    const message = `${quoteAll(names)} moved from ${packageName(was.file.package)} to ${packageName(file.package)}. The stored bytes are compared as before, but an \`Any\` stores the full name.`
    const fix = 'If one of them is ever stored in an `Any`, keep the old package.'
    return finding('proto.renamed', message, fix, { subject: was.file.package || file.package, file: file.path, line })
  })
}

function judgeExtensions(pairs: Pair<Extension>[], types: Pair<Type>[], resolve: Resolvers, placeOf: PlaceOf) {
  // By a type's name today, or its last.
  const byName = once(() => new Map(types.map((pair) => [(pair.is ?? pair.was).name, pair])))
  const reservedIn = memo((type: Type) => within(type.reserved))

  return pairs.flatMap(({ was, is }): Result[] => {
    const { scope, name, number, extendee, file } = was
    const subject = qualify(scope.name, name)
    const target = resolve.before(scope, extendee)
    if (is && sameType(target, resolve.after(is.scope, is.extendee)))
      return judgeField(subject, was, is, resolve, 'Restore it, and add an extension with a new number.')

    const [host] = target.names.flatMap((candidate) => byName().get(candidate) ?? [])
    // It went with the message that it extended.
    if (host && !host.is) return []
    if (host?.is && reservedIn(host.is)(number))
      return [{ bump: 'breaking', why: `the extension ${quote(subject)} was removed`, ...placeOf(file) }]
    const what = `no longer extends ${quote(extendee)} at ${number}, and that number is not reserved`
    return [incompatible(subject, what, `Restore it, or reserve ${number} in ${quote(extendee)}.`, placeOf(file))]
  })
}

export function judgeSchemas(before: Schema, after: Schema): Result[] {
  const types = pairTypes(before, after)
  const renamed = new Map(types.flatMap(({ was, is }) => (is && is.name !== was.name ? [[was, is] as const] : [])))
  const resolve: Resolvers = {
    after: after.resolve,
    before(scope, written) {
      const resolved = before.resolve(scope, written)
      const today = resolved.type && renamed.get(resolved.type)
      return today ? { ...resolved, names: [today.name] } : resolved
    },
  }
  // A file that is gone is no place to point at.
  const present = new Set(after.files.map(({ path }) => path))
  const placeOf: PlaceOf = ({ path }) => (present.has(path) ? { file: path } : {})
  return [
    ...deletions(types, placeOf),
    ...renames(renamed),
    ...types.flatMap(({ was, is }) => (is ? [...judgeType(was, is, resolve)] : [])),
    ...judgeExtensions(pairExtensions(before, after), types, resolve, placeOf),
  ]
}
