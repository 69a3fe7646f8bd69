// The rules for a format's migration folders. They are the same for every tool.
import type { Finding } from '../../../report/report.js'
import { count, quote, quoteAll } from '../../../text.js'
import { isRetired, retirementDemand, type Oldest } from '../../formats/oldest.js'
import { migrationDemand } from '../../formats/rules.js'
import { describeProblem, NEEDS_WAIVER, type Result } from '../../outcome.js'
import { finding } from '../codes.js'
import type { FolderFacts } from '../folders/compare.js'
import type { FoldersFacts } from '../folders/gather.js'
import { graphOf } from '../folders/graph.js'
import type { History } from '../folders/list.js'
import { migrationsOf } from '../policy.js'
import type { MigrationFacts } from '../gather/index.js'
import type { FolderFile, Migration, Tool, Unread } from '../tools/tool.js'
import type { FolderCase } from './case.js'
import { cycles, duplicates, heads, linkedEarly, sortedEarly } from './order.js'
import { edited, orphaned, orphanedByOtherApp, removed, renamed } from './released.js'
import { restatements, squashed } from './squash.js'

function caseOf(facts: FolderFacts, tool: Tool, previousTag: string, oldest?: Oldest): FolderCase {
  const { before, after, added, gone } = facts
  const graphs = { old: graphOf(before.migrations), now: graphOf(after.migrations) }
  const [restated, free] = [restatements(facts), squashed(facts, graphs, tool)]
  // What cannot be read may well be there, and has its own finding.
  const unread = new Set(after.problems.filter(({ lost, neverRuns }) => !lost && !neverRuns).map(({ file }) => file))
  const isUnread = ({ file }: Migration) => unread.has(`${after.path}/${file.name}`)
  const isListUnread = unread.size > 0 && !after.migrations.length
  const isLost = (old: Migration) => !free.has(old) && !isUnread(old) && !isRetired(old.number, oldest)
  return {
    ...facts,
    tool,
    graphs,
    previousTag,
    fresh: added.filter((migration) => !restated.has(migration) && migration.kind !== 'repeatable'),
    lost: isListUnread ? [] : gone.filter(isLost),
  }
}

const unreadable = (problem: Unread): Finding =>
  finding(
    'migration.unreadable',
    `${describeProblem(problem)}.`,
    `Mend it. If it is no migration, move it, or add ${quote(`!${problem.file}`)} to the list under \`folder\`.`,
    { file: problem.file, line: problem.line },
  )

const filesOf = ({ files }: History) => new Map(files.map((file) => [file.path, file]))

/** A file that the previous release had just so is not this release's fault. */
function newProblems({ before, after, leftovers }: FolderFacts): Unread[] {
  if (!after.problems.length) return []
  const [oldFiles, files] = [filesOf(before), filesOf(after)]
  const keyOf = ({ reason, neverRuns }: Unread, file?: FolderFile) =>
    neverRuns ? file?.name : `${file?.sha ?? ''} ${reason}`
  const known = new Set(before.problems.map((problem) => keyOf(problem, oldFiles.get(problem.file))))
  // What was a released migration is reported as gone, unless it runs from another place.
  const running = new Set(after.migrations.map(({ file }) => file.path))
  const released = new Set<string | undefined>(before.migrations.flatMap(({ id, file }) => [id, file.sha]))
  return after.problems.filter((problem) => {
    const file = files.get(problem.file)
    const wasReleased = released.has(problem.neverRuns && !running.has(problem.file) ? file?.sha : problem.lost)
    return !known.has(keyOf(problem, file)) && !wasReleased && !leftovers.includes(problem.file)
  })
}

function noMigrations({ name, spec }: MigrationFacts, { tool, folders }: FoldersFacts): Finding[] {
  const problems = folders.flatMap(({ after }) => after.problems)
  if (problems.length) return problems.map(unreadable)
  const [example] = folders.flatMap(({ after }) => after.files)
  const found = example
    ? `${tool.title} would not run ${quote(example.path)} or any other file there`
    : 'there is no file there'
  const message = `${quote(name)} has no migration in ${quoteAll(migrationsOf(spec).folder ?? [], 'or')}: ${found}.`
  const fix = `Correct \`folder\` in the policy, as after a move. Or correct \`tool\`. ${NEEDS_WAIVER}`
  return [finding('migration.unreadable', message, fix)]
}

function* judgeFolder(folder: FolderCase, allowsAnyOrder: boolean): Generator<Finding> {
  const problems = newProblems(folder)
  yield* problems.map(unreadable)
  const order = allowsAnyOrder ? [] : [sortedEarly, linkedEarly]
  // A graph that lacks a node would mislead.
  const graph = problems.length ? [] : [orphaned, cycles, heads]
  for (const rule of [edited, renamed, removed, ...order, duplicates, ...graph]) yield* rule(folder)
}

/** A pre-release freezes what it was the first to ship. Each migration is reported once, against the latest that differs. */
function* changedSincePreReleases(
  { tool, preReleases }: FoldersFacts,
  cases: FolderCase[],
  allowsAnyOrder: boolean,
  oldest?: Oldest,
): Generator<Finding> {
  if (!preReleases.length) return
  const rules = [edited, renamed, removed, ...(allowsAnyOrder ? [] : [sortedEarly])]
  const keyOf = ({ after }: FolderFacts, subject = '') => `${after.path} ${subject}`
  const judged = new Set(
    cases.flatMap((folder) => {
      const early = [...sortedEarly(folder)].map(({ subject }) => subject)
      return [...folder.before.migrations.map(({ id }) => id), ...early].map((id) => keyOf(folder, id))
    }),
  )
  for (const { tag, folders: compared } of preReleases) {
    for (const facts of compared) {
      const folder = caseOf(facts, tool, tag, oldest)
      for (const found of rules.flatMap((rule) => [...rule(folder)])) {
        if (!judged.has(keyOf(folder, found.subject))) yield found
        judged.add(keyOf(folder, found.subject))
      }
    }
  }
}

export function* judgeFolders(format: MigrationFacts, facts: FoldersFacts, previousTag: string): Generator<Result> {
  const { name, spec, oldest } = format
  const { tool, folders } = facts
  if (!folders.some(({ after }) => after.migrations.length || after.isSquashed)) {
    yield* noMigrations(format, facts)
    return
  }
  const cases = folders.map((folder) => caseOf(folder, tool, previousTag, oldest))
  const allowsAnyOrder = migrationsOf(spec)['out-of-order'] === 'allowed'
  for (const folder of cases) yield* judgeFolder(folder, allowsAnyOrder)
  yield* orphanedByOtherApp(cases)
  yield* changedSincePreReleases(facts, cases, allowsAnyOrder, oldest)
  if (cases.some(({ gone }) => gone.some(({ number }) => isRetired(number, oldest)))) yield* retirementDemand(oldest)

  const files = cases.flatMap(({ fresh }) => fresh.map(({ file }) => file))
  const isFirst = format.isFirst && !folders.some(({ before }) => before.migrations.length)
  if (isFirst || !files[0]) return
  const names = files.map((file) => file.name)
  const why = `${quote(name)} has ${count(files.length, 'new migration')} (${quoteAll(names)})`
  yield migrationDemand(name, spec.needs, why, { file: files[0].path })
}

/** For the summary's row. */
export function describeFolders(name: string, { folders }: FoldersFacts): string {
  const total = (sizeOf: (folder: FolderFacts) => number) => folders.reduce((sum, folder) => sum + sizeOf(folder), 0)
  const unread = total(({ after }) => after.problems.length)
  const all = total(({ after }) => after.migrations.length)
  const notRead = unread ? `, and ${count(unread, 'file')} not read` : ''
  return `${quote(name)} has ${count(all, 'migration')} (${total(({ added }) => added.length)} new${notRead})`
}
