// One message or enum against its earlier self.
import type { Place } from '../../../errors.js'
import type { Finding } from '../../../report/report.js'
import { quote, series } from '../../../text.js'
import type { Result } from '../../outcome.js'
import { finding } from '../codes.js'
import type { Field, Member, Range, Type } from '../reader/model.js'
import { incompatible, judgeField, judgeOneofs, type Resolvers } from './fields.js'
import { uncovered, within } from './ranges.js'

const isField = (member: Member): member is Field => 'cardinality' in member
const isRequired = (member: Member) => isField(member) && member.cardinality === 'required'

function judgeRemoval(subject: string, old: Member, isReserved: boolean, place: Place): Result {
  if (isRequired(old)) {
    const fix = 'Restore it: older readers refuse a message without it.'
    return incompatible(subject, 'was required and is gone', fix, place)
  }
  if (isReserved)
    return { bump: 'breaking', why: `the ${isField(old) ? 'field' : 'value'} ${quote(subject)} was removed`, ...place }
  const what = `was removed without reserving its number, ${old.number}`
  return incompatible(subject, what, `Restore it, or add \`reserved ${old.number};\`.`, place)
}

function* judgeOldMembers(was: Type, is: Type, resolve: Resolvers): Generator<Result> {
  const file = is.file.path
  const byNumber = new Map<number, Member>(is.members.map((member) => [member.number, member]))
  const byName = new Map<string, Member>(is.members.map((member) => [member.name, member]))
  const isReserved = within(is.reserved)
  const kept: [Field, Field][] = []
  for (const old of was.members) {
    const subject = `${is.name}.${old.name}`
    const [now, namesake] = [byNumber.get(old.number), byName.get(old.name)]
    if (namesake && namesake.number !== old.number && !isReserved(old.number)) {
      const what = `changed its number from ${old.number} to ${namesake.number}`
      yield incompatible(subject, what, `Give it ${old.number} again.`, { file, line: namesake.line })
    } else if (!now) yield judgeRemoval(subject, old, isReserved(old.number), { file, line: is.line })
    else if (isField(old) && isField(now)) {
      kept.push([old, now])
      yield* judgeField(subject, old, now, resolve)
    }
  }
  if (was.kind === 'message' && is.kind === 'message') yield* judgeOneofs(was, is, kept)
}

/** Those with a new number. */
function newMembers(was: Type, is: Type): Member[] {
  const numbers = new Set(was.members.map(({ number }) => number))
  return is.members.filter(({ number }) => !numbers.has(number))
}

/** The same, without those that only changed their number, which is said once. */
function addedMembers(was: Type, is: Type): Member[] {
  const isReserved = within(is.reserved)
  const renumbered = new Set(was.members.filter(({ number }) => !isReserved(number)).map(({ name }) => name))
  return newMembers(was, is).filter(({ name }) => !renumbered.has(name))
}

/** Where it gives nothing, the member is a field that may be added. */
function judgeAddition(subject: string, member: Member, wasReserved: boolean, place: Place): Finding | undefined {
  if (wasReserved) {
    const what = `takes the reserved number ${member.number}, which stored data may still hold`
    return incompatible(subject, what, 'Reserve it again, and use a number that was never used.', place)
  }
  if (isRequired(member))
    return incompatible(subject, 'is new and required, and stored messages lack it', 'Make it optional.', place)
  if (isField(member)) return undefined
  const message = `The enum value ${quote(subject)} is new, and old readers do not know it.`
  const fix = 'Check that the previous release copes with a value that it does not know, in case of a rollback.'
  return finding('proto.enum-added', message, fix, { subject, ...place })
}

export interface Addition extends Place {
  subject: string
  finding?: Finding
}

export function additionsTo(was: Type, is: Type): Addition[] {
  const wasReserved = within(was.reserved)
  return addedMembers(was, is).map((member) => {
    const [subject, place] = [`${is.name}.${member.name}`, { file: is.file.path, line: member.line }]
    return { subject, ...place, finding: judgeAddition(subject, member, wasReserved(member.number), place) }
  })
}

function* judgeReserved(was: Type, is: Type, place: Place): Generator<Finding> {
  // A number that a member takes has a finding of its own.
  const taken = newMembers(was, is).map(({ number }): Range => [number, number])
  const released = uncovered(was.reserved, [...is.reserved, ...taken])
  if (!released.length) return
  const numbers = series(released.map(([first, last]) => (first === last ? String(first) : `${first} to ${last}`)))
  yield incompatible(is.name, `no longer reserves ${numbers}`, 'Reserve it again, so that it is never reused.', place)
}

export function* judgeType(was: Type, is: Type, resolve: Resolvers): Generator<Result> {
  const place = { file: is.file.path, line: is.line }
  if (was.kind !== is.kind) {
    const fix = 'Restore it, and give the new type a new name.'
    yield incompatible(is.name, `changed from ${was.kind} to ${is.kind}`, fix, place)
    return
  }
  yield* judgeOldMembers(was, is, resolve)
  yield* additionsTo(was, is).flatMap((addition) => addition.finding ?? [])
  yield* judgeReserved(was, is, place)
}
