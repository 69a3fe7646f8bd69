// One field against its earlier self.
import { groupBy } from '../../../collections.js'
import type { Place } from '../../../errors.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll } from '../../../text.js'
import { finding } from '../codes.js'
import { defaultOf } from '../reader/defaults.js'
import type { Field, Message } from '../reader/model.js'
import { sameType, type Resolved, type Resolver } from '../reader/resolve.js'

/** `before` gives a type that has moved to a new package its new name. */
export interface Resolvers {
  before: Resolver
  after: Resolver
}

const NEW_NUMBER = 'Restore it. To change a field, add one with a new number and reserve the old number.'

export const incompatible = (subject: string, what: string, fix: string, place: Place): Finding =>
  finding('proto.incompatible', `${quote(subject)} ${what}.`, fix, { subject, ...place })

/** A file's `message_encoding` does not apply to scalars and enums. */
const isGroup = ({ delimited }: Field, { kind }: Resolved) => delimited && kind !== 'scalar' && kind !== 'enum'

/** `repeated a.T`, `map<string, int32>`; with `showKind`, `enum a.T` */
function describeType(field: Field, type: Resolved, showKind: boolean): string {
  const kind = showKind && type.type ? `${type.type.kind} ` : ''
  const name = kind + (type.type?.name ?? field.type)
  if (field.keyType) return quote(`map<${field.keyType}, ${name}>`)
  const label = field.cardinality === 'singular' ? '' : `${field.cardinality} `
  return quote(`${label}${isGroup(field, type) ? 'group ' : ''}${name}`)
}

/** The default as the reader of the file knows it. */
function describeDefault({ default: written }: Field, { type }: Resolved): string {
  if (written !== undefined) return quote(written)
  const [first] = type?.members ?? []
  return first ? `its enum's first value, ${quote(first.name)}` : 'none'
}

/** How a field's type, cardinality or default changed, if one did. `fix` is the way out of a new type. */
export function judgeField(subject: string, was: Field, is: Field, resolve: Resolvers, fix = NEW_NUMBER): Finding[] {
  const [from, to] = [resolve.before(was.scope, was.type), resolve.after(is.scope, is.type)]
  const place = { file: is.scope.file.path, line: is.line }
  const hasSameShape =
    was.cardinality === is.cardinality && was.keyType === is.keyType && isGroup(was, from) === isGroup(is, to)
  if (!hasSameShape || !sameType(from, to)) {
    const showKind = from.kind !== to.kind
    const change = `(number ${was.number}) changed from ${describeType(was, from, showKind)} to ${describeType(is, to, showKind)}`
    const isShadowed = was.type === is.type && from.type && to.type && to.type.name.length > from.type.name.length
    const unshadow = `The name ${quote(is.type)} means another type now. Write ${quote(`.${from.names.join()}`)}, or rename the nearer type.`
    return [incompatible(subject, change, isShadowed ? unshadow : fix, place)]
  }
  const hasDefault = is.cardinality === 'singular' || is.cardinality === 'required'
  // An enum that only one side could see says nothing of the other's numbers.
  const [oldEnum, newEnum] = from.type && to.type ? [from.type, to.type] : []
  if (!hasDefault || defaultOf(was, oldEnum) === defaultOf(is, newEnum)) return []
  const change = `changed its default from ${describeDefault(was, from)} to ${describeDefault(is, to)}, so stored messages that lack it change their meaning`
  return [incompatible(subject, change, 'Restore the default, and set the new value in code.', place)]
}

/** A finding names a few fields of a oneof. */
const FIELDS_NAMED = 4

/** `kept` has each field that both have, as it was and as it is. */
export function* judgeOneofs(before: Message, after: Message, kept: [Field, Field][]): Generator<Finding> {
  const moved = kept.filter(([old, now]) => old.oneof !== now.oneof)
  if (!moved.length) return
  const [was, is] = [groupBy(before.members, ({ oneof }) => oneof), groupBy(after.members, ({ oneof }) => oneof)]
  const counterpart = new Map([...kept, ...kept.map(([old, now]) => [now, old] as const)])

  /** The fields of a oneof that are not in `other` on the other side. A oneof may be renamed. */
  function apart(oneofs: typeof was, oneof: string | undefined, other: string | undefined): Field[] {
    const fields = oneof ? (oneofs.get(oneof) ?? []) : []
    return other ? fields.filter((field) => counterpart.has(field) && counterpart.get(field)?.oneof !== other) : fields
  }
  const namesBeside = (field: Field, fields: Field[]) =>
    fields.slice(0, FIELDS_NAMED + 1).flatMap((other) => (other === field ? [] : other.name))

  for (const group of groupBy(moved, (pair) => pair.map(({ oneof }) => oneof).join()).values()) {
    const [from, to] = group[0].map(({ oneof }) => oneof)
    const [oldOthers, newOthers] = [apart(was, from, to), apart(is, to, from)]
    for (const [old, now] of group) {
      const [left, joined] = [namesBeside(old, oldOthers), namesBeside(now, newOthers)]
      if (!left.length && !joined.length) continue
      const what = joined.length
        ? `joined the oneof ${quote(now.oneof ?? '')} with ${quoteAll(joined)}`
        : `left the oneof that it shared with ${quoteAll(left)}`
      const place = { file: after.file.path, line: now.line }
      yield incompatible(`${after.name}.${now.name}`, `${what}, so a stored value can be lost`, NEW_NUMBER, place)
    }
  }
}
