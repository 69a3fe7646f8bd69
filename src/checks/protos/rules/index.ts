import type { Context } from '../../check.js'
import type { Policy } from '../policy.js'
import type { ProtoChanges, ProtoFacts } from '../gather.js'
import { parentOf, qualify } from '../reader/model.js'
import { pairExtensions, pairTypes } from '../reader/pairs.js'
import { resolver, sameType } from '../reader/resolve.js'
import { finding } from '../codes.js'
import { count, quote, quoteAll } from '../../../text.js'
import {
  describeProblem,
  NO_PREVIOUS,
  outcome,
  placeIfCurrent,
  unchecked,
  type Outcome,
  type Result,
} from '../../outcome.js'
import { incompatible, judgeType, retyping, type AddedField } from './members.js'

export function* judgeProtoChanges(
  { before, after }: Pick<ProtoChanges, 'before' | 'after'>,
  added: AddedField[],
): Generator<Result> {
  const resolve = { before: resolver(before), after: resolver(after) }
  const present = new Set(after.files.map(({ path }) => path))
  const placeOf = (file: string) => (present.has(file) ? { file } : {})
  const pairs = pairTypes(before, after)
  const deleted = new Set(pairs.filter((pair) => !pair.after).map((pair) => pair.before.item.name))

  for (const { before: old, after: now } of pairs) {
    const { name, kind } = old.item
    if (!now) {
      if (!deleted.has(parentOf(name)))
        yield {
          bump: 'breaking',
          needsEntry: true,
          why: `the ${kind} ${quote(name)} was deleted`,
          ...placeOf(old.file.path),
        }
    } else if (now.item.kind !== kind) {
      yield incompatible(
        name,
        `changed from ${kind} to ${now.item.kind}`,
        'Restore it, and give the new type a new name.',
        { file: now.file.path, line: now.item.line },
      )
    } else yield* judgeType(old, now, resolve, added)
  }

  for (const { before: old, after: now } of pairExtensions(before, after)) {
    const { scope, name, number, extendee } = old.item
    const subject = qualify(scope, name)
    const target = resolve.before(old.file, scope, extendee)
    if (now && sameType(target, resolve.after(now.file, now.item.scope, now.item.extendee))) {
      const change = retyping(old, now, resolve)
      if (change)
        yield incompatible(subject, change, 'Restore it, and add an extension with a new number.', {
          file: now.file.path,
          line: now.item.line,
        })
      continue
    }
    const host = pairs.find((pair) => target.names.includes(pair.before.item.name))
    if (host && !host.after) continue
    if (host?.after?.item.reserved.some(([first, last]) => first <= number && number <= last)) {
      yield { bump: 'breaking', why: `the extension ${quote(subject)} was removed`, ...placeOf(old.file.path) }
    } else {
      yield incompatible(
        subject,
        `no longer extends ${quote(extendee)} at ${number}, and that number is not reserved`,
        `Restore it, or reserve ${number} in ${quote(extendee)}.`,
        placeOf(old.file.path),
      )
    }
  }
}

function* judgeFormatProtos(protos: ProtoFacts, previousTag?: string): Generator<Result> {
  const { name, globs } = protos
  if (!protos.count) {
    const message = `${quoteAll(globs)}, the \`protos\` of ${quote(name)}, matches no .proto file.`
    yield finding('proto.unreadable', message, 'Correct the glob. It starts at the root of the repository.', {
      subject: name,
    })
  }
  if (protos.noneBefore) {
    const message = `${quoteAll(globs)} matches no file at ${quote(previousTag ?? '')}, so there is nothing to compare with.`
    yield finding('proto.unreadable', message, 'If the files have moved, list their old place too.', { subject: name })
  }
  if (!protos.changes) return
  const { before, after } = protos.changes.problems
  const onlyBefore = before.filter(({ file }) => !after.some((problem) => problem.file === file))
  for (const [problem, at] of [
    ...after.map((found) => [found] as const),
    ...onlyBefore.map((found) => [found, previousTag] as const),
  ]) {
    const message = `${at ? `At ${quote(at)}, ` : ''}${describeProblem(problem)}${problem.line ? ` (line ${problem.line})` : ''}, so it cannot be compared.`
    const fix = at
      ? 'Compare the two versions yourself, then waive this.'
      : 'Correct the file. If protoc accepts it, report that as a bug in Release Gate.'
    yield finding('proto.unreadable', message, fix, { subject: problem.file, ...placeIfCurrent(problem, at) })
  }
  yield* judgeProtoChanges(protos.changes, [])
}

/** A waiver may leave off a name's package. */
function withShortSubjects<Item extends { subject?: string }>(item: Item, { changes }: ProtoFacts): Item {
  const { subject = '' } = item
  const packages = changes?.before.files.map((file) => file.package).filter((name) => subject.startsWith(`${name}.`))
  return { ...item, otherSubjects: packages?.map((name) => subject.slice(name.length + 1)) }
}

/** The fields that messages gained. */
export function addedFields(protos: ProtoFacts): AddedField[] {
  const added: AddedField[] = []
  if (protos.changes) Array.from(judgeProtoChanges(protos.changes, added))
  return added.map((field) => withShortSubjects(field, protos))
}

export function judgeProtos(formats: ProtoFacts[], { previous }: Context<Policy>): Outcome {
  if (!formats.length) return unchecked('No format sets `protos`.')
  const results = formats.flatMap((format) =>
    [...judgeFormatProtos(format, previous?.label)].map((result) =>
      'code' in result ? withShortSubjects(result, format) : result,
    ),
  )
  if (!previous) return unchecked(NO_PREVIOUS, results)
  const changed = formats.reduce((sum, { changes }) => sum + (changes?.after.files.length ?? 0), 0)
  const all = formats.reduce((sum, format) => sum + format.count, 0)
  return outcome(`${changed} of ${count(all, 'file')} changed.`, results)
}
