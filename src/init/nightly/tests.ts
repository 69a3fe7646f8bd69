// Tests whose names say that they try an upgrade, and the job that most likely runs one.
import { posix } from 'node:path'
import { gatheredOnce } from '../../checks/scope.js'
import { bestFirst, unique } from '../../collections.js'
import { readSource } from '../../source/source.js'
import { escapeRegExp } from '../../text.js'
import type { Project, SourceFile } from '../discovery.js'
import { isForeign, isInside, isInTestFolder, isTestFile, SOURCE_EXTENSIONS, stemOf } from '../paths.js'
import type { WorkflowJob } from './jobs.js'
import { SAYS_CHORE, SAYS_OTHERWISE, SAYS_TEST, SAYS_UPGRADE, strengthOf } from './names.js'

export interface UpgradeTest {
  path: string
  /** A regex for what its runner prints. */
  pattern: string
  printsLabel: boolean
}

const MOST_READ = 200
const LABEL = String.raw`SELF-UPDATE \(BOOTSTRAP\)|\[CROSS-VERSION\]`
/** `def test_upgrade`, `func TestUpgrade`, without the rest of the name. It keeps to what git can search for. */
const UPGRADE_FUNCTION = '(def|func|fn|void|fun) (test[a-z0-9_]*(upgrade|backwards?_?compat|version_?skew))'
const GO_TEST = /^func (Test(?!Main\()\w+)\(/gm
const SPEAKS_OF_STORAGE = /schema|database|sql|storage|persist|disk|savepoint|checkpoint|file.format/i

/** A word that a job's commands hold if it runs such a file. */
const RUNNERS: [file: RegExp, command: RegExp][] = [
  [/\.py$/, /pytest|unittest|\btox\b|\bnox\b|manage\.py test/],
  [/\.go$/, /go test|gotestsum|ginkgo/],
  [/\.rs$/, /cargo (?:\+\S+ )?(?:test|nextest)/],
  [/\.(?:java|kt|scala)$/, /mvnw?\b|gradle|\bsbt\b/],
  [/\.[cm]?[jt]s$/, /jest|vitest|mocha|playwright|(?:npm|pnpm|yarn|bun|node) (?:run |--)?test/],
  [/\.(?:cs|rb|php)$/, /dotnet test|rspec|phpunit/],
]

export const callsARunner = (script: string): boolean => RUNNERS.some(([, command]) => command.test(script))

const isTest = (path: string) =>
  !isForeign(path) && (isTestFile(path) || (path.endsWith('.rs') && isInTestFolder(path)))

/** Go prints its tests' functions, and no file. */
function namesIn({ path, text }: SourceFile, printsLabel: boolean): string[] {
  const isNamedFile = SAYS_UPGRADE.test(stemOf(path))
  const functions = Array.from(text.matchAll(new RegExp(UPGRADE_FUNCTION, 'gi')), ([, , name = '']) => name)
  if (functions.length && (path.endsWith('.go') || !isNamedFile)) return functions
  if (!isNamedFile && !printsLabel) return []
  return path.endsWith('.go') ? Array.from(text.matchAll(GO_TEST), ([, name = '']) => name) : [stemOf(path)]
}

/** `test_upgrade` matches `test_upgrade_twice` too. */
function patternFor(names: string[]): string {
  const needed = unique(names).filter((name) => !names.some((other) => other !== name && name.includes(other)))
  return needed.slice(0, 3).map(escapeRegExp).join('|')
}

/** The likeliest first. */
export const findUpgradeTests = gatheredOnce(async ({ paths, read, search }: Project): Promise<UpgradeTest[]> => {
  const extensions = SOURCE_EXTENSIONS
  const [mentioning, byFunction] = await Promise.all([
    search({ pattern: LABEL, extensions, among: (path) => isTest(path) || (isInTestFolder(path) && !isForeign(path)) }),
    search({ pattern: UPGRADE_FUNCTION, extensions, among: isTest }),
  ])
  const labelled = mentioning.filter(({ path, text }) => new RegExp(LABEL).test(readSource(path, text).code))
  const byFile = paths.filter(
    (path) => SAYS_UPGRADE.test(stemOf(path)) && extensions.includes(posix.extname(path).slice(1)) && isTest(path),
  )
  const likeliest = bestFirst(byFile, [(path) => strengthOf(stemOf(path))]).slice(0, MOST_READ)
  const candidates = unique([...[...labelled, ...byFunction].map(({ path }) => path).filter(isTest), ...likeliest])

  // A helper may print the label, for the upgrade test in whose folder it lies.
  const printsLabel = (path: string) =>
    labelled.some((file) => file.path === path) ||
    (strengthOf(stemOf(path)) > 1 &&
      labelled.some((file) => !isTest(file.path) && isInside(file.path, posix.dirname(path))))
  const describe = async (path: string) => {
    const text = await read(path)
    return {
      path,
      text,
      printsLabel: printsLabel(path),
      pattern: patternFor(namesIn({ path, text }, printsLabel(path))),
    }
  }
  const tests = (await Promise.all(candidates.map(describe))).filter(({ pattern }) => pattern)
  return bestFirst(tests, [
    (test) => test.printsLabel,
    ({ path, pattern }) => !SAYS_OTHERWISE.test(`${stemOf(path)} ${pattern}`),
    ({ text }) => SPEAKS_OF_STORAGE.test(text),
    ({ pattern }) => strengthOf(pattern),
    ({ path }) => SAYS_UPGRADE.test(stemOf(path)),
    ({ path }) => isInTestFolder(path),
    ({ pattern }) => -pattern.length,
  ])
})

/** If it is the wrong job, the gate finds no such test in its log, and says so. */
export function likeliestJobFor({ path }: UpgradeTest, jobs: WorkflowJob[]): WorkflowJob | undefined {
  const [, runner] = RUNNERS.find(([file]) => file.test(path)) ?? []
  const commandsOf = ({ steps }: WorkflowJob) => steps.map(({ script }) => script).join('\n')
  const testing = jobs.filter(
    (job) => runner?.test(commandsOf(job)) || SAYS_TEST.test(`${job.name} ${commandsOf(job)}`),
  )
  return bestFirst(testing, [
    ({ workflow }) => workflow.onPush || workflow.crons.length > 0,
    (job) => commandsOf(job).includes(stemOf(path)),
    (job) => runner?.test(commandsOf(job)) ?? false,
    ({ name }) => SAYS_TEST.test(name) && !SAYS_OTHERWISE.test(name),
    ({ name }) => !SAYS_OTHERWISE.test(name) && !SAYS_CHORE.test(name),
    ({ name }) => -name.length,
  ])[0]
}
