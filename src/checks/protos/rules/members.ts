// One message or enum against its earlier self.
import { groupBy } from '../../../collections.js'
import type { Place } from '../../../errors.js'
import type { Field, Member, Range, Type } from '../reader/model.js'
import type { Placed } from '../reader/pairs.js'
import { sameType, type Resolver } from '../reader/resolve.js'
import type { Finding } from '../../../report/report.js'
import { finding } from '../codes.js'
import { quote, quoteAll, series } from '../../../text.js'
import type { Result } from '../../outcome.js'

export interface AddedField extends Place {
  subject: string
}
export interface Resolvers {
  before: Resolver
  after: Resolver
}

const NEW_NUMBER = 'Restore it. To change a field, add one with a new number and reserve the old number.'

export const incompatible = (subject: string, what: string, fix: string, place: Place): Finding =>
  finding('proto.incompatible', `${quote(subject)} ${what}.`, fix, { subject, ...place })

const isReserved = (ranges: Range[], number: number) =>
  ranges.some(([first, last]) => first <= number && number <= last)

/** The parts of `ranges` that `cover` leaves out. */
function uncovered(ranges: Range[], cover: Range[]): Range[] {
  const sorted = cover.toSorted(([a], [b]) => a - b)
  return ranges.flatMap(([first, last]) => {
    const gaps: Range[] = []
    let next = first
    for (const [from, to] of sorted) {
      if (from > last) break
      if (from > next) gaps.push([next, from - 1])
      next = Math.max(next, to + 1)
    }
    return next <= last ? [...gaps, [next, last] as Range] : gaps
  })
}

/** How a field's type or cardinality changed, if it did. */
export function retyping(old: Placed<Field>, now: Placed<Field>, resolve: Resolvers): string | undefined {
  const [was, is] = [old.item, now.item]
  const [from, to] = [resolve.before(old.file, was.scope, was.type), resolve.after(now.file, is.scope, is.type)]
  const grouped = (field: Field, kind?: string) => field.delimited && kind !== 'scalar' && kind !== 'enum'
  const same = sameType(from, to) && was.keyType === is.keyType && grouped(was, from.kind) === grouped(is, to.kind)
  if (same && was.cardinality === is.cardinality) return undefined
  const spell = (field: Field, { names, kind }: typeof from) => {
    const name =
      (from.kind === to.kind || kind === 'scalar' || !kind ? '' : `${kind} `) + (kind ? names.join() : field.type)
    const label = field.cardinality === 'singular' ? '' : `${field.cardinality} `
    return quote(
      field.keyType ? `map<${field.keyType}, ${name}>` : `${label}${grouped(field, kind) ? 'group ' : ''}${name}`,
    )
  }
  return `(number ${was.number}) changed from ${spell(was, from)} to ${spell(is, to)}`
}

function* judgeOneofs(before: Type, after: Type, kept: [Field, Field][], file: string): Generator<Finding> {
  if (before.kind !== 'message' || after.kind !== 'message') return
  const [was, is] = [groupBy(before.members, ({ oneof }) => oneof), groupBy(after.members, ({ oneof }) => oneof)]
  const counterpart = new Map([...kept, ...kept.map(([old, now]) => [now, old] as const)])
  /** The fields that share a oneof with this one on its side and not on the other. A oneof may be renamed. */
  const parted = (field: Field, oneofs: typeof was, other: Field) =>
    (field.oneof ? (oneofs.get(field.oneof) ?? []) : [])
      .filter(
        (mate) =>
          mate !== field && (!other.oneof || (counterpart.has(mate) && counterpart.get(mate)?.oneof !== other.oneof)),
      )
      .map(({ name }) => name)

  for (const [old, now] of kept.filter(([a, b]) => a.oneof !== b.oneof)) {
    const [left, joined] = [parted(old, was, now), parted(now, is, old)]
    if (!left.length && !joined.length) continue
    const what = joined.length
      ? `joined the oneof ${quote(now.oneof ?? '')} with ${quoteAll(joined)}`
      : `left the oneof that it shared with ${quoteAll(left)}`
    yield incompatible(`${after.name}.${now.name}`, `${what}, so a stored value can be lost`, NEW_NUMBER, {
      file,
      line: now.line,
    })
  }
}

export function* judgeType(
  before: Placed<Type>,
  after: Placed<Type>,
  resolve: Resolvers,
  added: AddedField[],
): Generator<Result> {
  const [was, is] = [before.item, after.item]
  const file = after.file.path
  const noun = is.kind === 'enum' ? 'value' : 'field'
  const subjectOf = ({ name }: Member) => `${is.name}.${name}`
  const byNumber = new Map<number, Member>(is.members.map((member) => [member.number, member]))
  const byName = new Map<string, Member>(is.members.map((member) => [member.name, member]))
  const isField = (member: Member): member is Field => 'cardinality' in member
  const kept: [Field, Field][] = []
  const renumbered = new Set<Member>()

  for (const old of was.members) {
    const [now, namesake] = [byNumber.get(old.number), byName.get(old.name)]
    const reserved = isReserved(is.reserved, old.number)
    if (namesake && namesake.number !== old.number && !reserved) {
      renumbered.add(namesake)
      yield incompatible(
        subjectOf(old),
        `changed its number from ${old.number} to ${namesake.number}`,
        `Give it ${old.number} again.`,
        { file, line: namesake.line },
      )
    } else if (now) {
      if (!isField(old) || !isField(now)) continue
      kept.push([old, now])
      const change = retyping({ item: old, file: before.file }, { item: now, file: after.file }, resolve)
      if (change) yield incompatible(subjectOf(old), change, NEW_NUMBER, { file, line: now.line })
    } else if (isField(old) && old.cardinality === 'required') {
      yield incompatible(
        subjectOf(old),
        'was required and is gone',
        'Restore it: older readers refuse a message without it.',
        { file, line: is.line },
      )
    } else if (reserved) {
      yield { bump: 'breaking', why: `the ${noun} ${quote(subjectOf(old))} was removed`, file, line: is.line }
    } else {
      yield incompatible(
        subjectOf(old),
        `was removed without reserving its number, ${old.number}`,
        `Restore it, or add \`reserved ${old.number};\`.`,
        { file, line: is.line },
      )
    }
  }
  yield* judgeOneofs(was, is, kept, file)

  const oldNumbers = new Set(was.members.map(({ number }) => number))
  const fresh = is.members.filter(({ number }) => !oldNumbers.has(number))
  for (const member of fresh) {
    const [subject, place] = [subjectOf(member), { file, line: member.line }]
    if (renumbered.has(member)) continue
    if (isReserved(was.reserved, member.number)) {
      yield incompatible(
        subject,
        `takes the reserved number ${member.number}, which stored data may still hold`,
        'Reserve it again, and use a number that was never used.',
        place,
      )
    } else if (!isField(member)) {
      const fix = 'Check that the previous release copes with a value that it does not know, in case of a rollback.'
      yield finding(
        'proto.enum-added',
        `The enum value ${quote(subject)} is new, and old readers do not know it.`,
        fix,
        { subject, ...place },
      )
    } else if (member.cardinality === 'required') {
      yield incompatible(subject, 'is new and required, and stored messages lack it', 'Make it optional.', place)
    } else added.push({ subject, ...place })
  }

  const released = uncovered(was.reserved, [...is.reserved, ...fresh.map(({ number }): Range => [number, number])])
  if (released.length) {
    const spelled = series(released.map(([first, last]) => (first === last ? String(first) : `${first} to ${last}`)))
    yield incompatible(is.name, `no longer reserves ${spelled}`, 'Reserve it again, so that it is never reused.', {
      file,
      line: is.line,
    })
  }
}
