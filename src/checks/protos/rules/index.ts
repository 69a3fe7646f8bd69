import type { Place } from '../../../errors.js'
import type { Finding } from '../../../report/report.js'
import type { Problem } from '../../../repository/snapshot.js'
import { count, quote, quoteAll } from '../../../text.js'
import type { Context } from '../../check.js'
import { describeProblem, NO_PREVIOUS, outcome, unchecked, type Outcome, type Result } from '../../outcome.js'
import { finding } from '../codes.js'
import type { ProtoChanges, ProtoFacts } from '../gather.js'
import type { Policy } from '../policy.js'
import { scopesFrom } from '../reader/model.js'
import { pairTypes } from '../reader/pairs.js'
import { additionsTo } from './members.js'
import { judgeSchemas } from './schemas.js'

/** A waiver may leave off a name's package. */
function shortSubjects({ before, after }: ProtoChanges): (subject?: string) => { otherSubjects: string[] } {
  const packages = new Set([...before.files, ...after.files].map((file) => file.package).filter(Boolean))
  return (subject = '') => {
    const outer = scopesFrom(subject).filter((name) => name !== subject && packages.has(name))
    return { otherSubjects: outer.map((name) => subject.slice(name.length + 1)) }
  }
}

function* judgeProblems({ before, after }: ProtoChanges['problems'], previous: string): Generator<Finding> {
  const describe = (problem: Problem) =>
    `${describeProblem(problem)}${problem.line ? ` (line ${problem.line})` : ''}, so it cannot be compared.`
  for (const problem of after) {
    const { file, line } = problem
    const fix = 'Correct the file. If protoc accepts it, report that as a bug in Release Gate.'
    yield finding('proto.unreadable', describe(problem), fix, { subject: file, file, line })
  }
  const reported = new Set(after.map(({ file }) => file))
  for (const problem of before.filter(({ file }) => !reported.has(file))) {
    const fix = 'Compare the two versions yourself, then waive this.'
    yield finding('proto.unreadable', `At ${quote(previous)}, ${describe(problem)}`, fix, { subject: problem.file })
  }
}

function* judgeFormat({ name, globs, count, noneBefore, changes }: ProtoFacts, previous: string): Generator<Result> {
  if (!count) {
    const message = `${quoteAll(globs)}, the \`protos\` of ${quote(name)}, matches no .proto file.`
    const fix = 'Correct the glob. It starts at the root of the repository.'
    yield finding('proto.unreadable', message, fix, { subject: name })
  }
  if (noneBefore) {
    const message = `${quoteAll(globs)} matches no file at ${quote(previous)}, so there is nothing to compare with.`
    yield finding('proto.unreadable', message, 'If the files have moved, list their old place too.', { subject: name })
  }
  if (!changes) return
  yield* judgeProblems(changes.problems, previous)
  const shorten = shortSubjects(changes)
  for (const result of judgeSchemas(changes.before, changes.after))
    yield 'code' in result ? { ...result, ...shorten(result.subject) } : result
}

export interface AddedField extends Place {
  subject: string
  otherSubjects: string[]
}

/** The fields that messages gained. */
export function addedFields({ changes }: ProtoFacts): AddedField[] {
  if (!changes) return []
  const shorten = shortSubjects(changes)
  return pairTypes(changes.before, changes.after)
    .flatMap(({ was, is }) => (is?.kind === was.kind ? additionsTo(was, is) : []))
    .filter((addition) => !addition.finding)
    .map(({ subject, file, line }) => ({ subject, file, line, ...shorten(subject) }))
}

export function judgeProtos(formats: ProtoFacts[], { previous }: Context<Policy>): Outcome {
  if (!formats.length) return unchecked('No format sets `protos`.')
  const results = formats.flatMap((format) => [...judgeFormat(format, previous?.label ?? '')])
  if (!previous) return unchecked(NO_PREVIOUS, results)
  const changed = formats.reduce((sum, { changes }) => sum + (changes?.count ?? 0), 0)
  const all = formats.reduce((sum, format) => sum + format.count, 0)
  return outcome(`${changed} of ${count(all, 'file')} changed.`, results)
}
