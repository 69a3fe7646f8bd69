// Which tests passed, failed and were skipped, and whether the upgrade test is among them.
import { matchingNames } from '../source/pattern.js'
import type { Evidence, Expectations } from './evidence.js'

/** What an upgrade test is usually called: `test_upgrade.py`, `SavepointIT`, `update_compat`. */
export const USUAL_NAME = /upgrad|migrat|savepoint|(?:update|backwards?|state|version).?compat/i
/** `github.com/acme/migrator` opens the name of each of its packages, and says nothing of their tests. */
const GO_MODULE = /^(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)\/[^/]+\/[^/]+/

export const OUTCOMES = ['passed', 'failed', 'skipped'] as const
export type Outcome = (typeof OUTCOMES)[number]
export type Counts = Record<Outcome | 'rerun', number>
export type Totals = Partial<Counts>

export const noCounts = (): Counts => ({ passed: 0, failed: 0, skipped: 0, rerun: 0 })
export const hasTests = (totals: Totals): boolean => OUTCOMES.some((outcome) => totals[outcome])

export interface NamedTest {
  /** Absent where the runner names only the file. */
  name?: string
  /** Its file or class. */
  file?: string
  /** Other spellings that a regex may match. */
  aliases?: string[]
  /** How many tests this stands for. */
  count?: number
  /** A runner that lists its tests twice tells the lists apart here, so that no test counts twice. */
  list?: string
  /** What to quote, if more than the name. */
  line?: string
}

/** How many tests wait to be matched together. */
export const BATCH = 1000
const MOST_KEPT = 8

/** Tells which of these names are the upgrade test's. A user's regex runs under a stopwatch, so it gets them all at once. */
export function proofNames(tests: Expectations['tests'], names: string[]): { has: (name: string) => boolean } {
  if (tests === false) return { has: () => true }
  if (tests === undefined) return { has: (name) => USUAL_NAME.test(name.replace(GO_MODULE, '')) }
  return new Set(names.length ? matchingNames(tests, names) : [])
}

export const given = (names: (string | undefined)[]): string[] => names.filter((name): name is string => Boolean(name))
export const spellings = ({ name, file, aliases = [] }: NamedTest) => given([name, file, ...aliases])
const titleOf = ({ name, file }: NamedTest) => name ?? file ?? ''

/** go's `TestA/b/c` is in `TestA` and `TestA/b`, and Deno's `a > b` in `a`. */
export const parentsOf = (test: string): string[] =>
  [...test.matchAll(/\/| > /g)].map(({ index }) => test.slice(0, index))

/** One list of tests with one outcome. */
class List {
  proofs = 0
  others = 0
  /** Tests that are known only by a file, whose name is not the proof's. */
  readonly byFile = new Map<string, number>()

  get size(): number {
    return [...this.byFile.values()].reduce((sum, count) => sum + count, this.proofs + this.others)
  }

  /** A test in a file that holds the proof may be the proof. */
  othersBeside(proofFiles: Set<string>): number {
    return [...this.byFile].reduce((sum, [file, count]) => (proofFiles.has(file) ? sum : sum + count), this.others)
  }
}

class Named {
  readonly lists = new Map<string, List>()
  readonly first: NamedTest[] = []
  readonly firstProofs: NamedTest[] = []

  add(test: NamedTest, isProof: boolean): void {
    const { name, file = '', count = 1, list: key = '' } = test
    const list = this.lists.get(key) ?? new List()
    this.lists.set(key, list)
    if (isProof) list.proofs += count
    else if (name !== undefined) list.others += count
    else list.byFile.set(file, (list.byFile.get(file) ?? 0) + count)
    if (this.first.length < MOST_KEPT) this.first.push(test)
    if (isProof && this.firstProofs.length < MOST_KEPT) this.firstProofs.push(test)
  }
}

export interface Context {
  /** The package, binary or suite of all these tests, where the runner names it apart from them. */
  suites?: (string | undefined)[]
  /** How many of the names that passed are known to be no tests, though not which. */
  falseNames?: number
  /** The line that shows that a cache gave these results. */
  replay?: string
}

/** The names that one test session printed. They count only once the session gives its totals. */
export class TestNames {
  private waiting: [Outcome, NamedTest][] = []
  private readonly named = { passed: new Named(), failed: new Named(), skipped: new Named() }
  private readonly proofFiles = new Set<string>()

  constructor(private readonly tests: Expectations['tests']) {}

  add(outcome: Outcome, test: NamedTest): void {
    this.waiting.push([outcome, test])
    if (this.waiting.length >= BATCH) this.match()
  }

  report(evidence: Evidence, totals: Totals, context: Context): void {
    this.match()
    const suites = given(context.suites ?? [])
    const matching = proofNames(this.tests, suites)
    const proofSuite = suites.find((suite) => matching.has(suite))
    if (totals.passed) this.reportPasses(evidence, totals.passed, context, proofSuite)
    for (const outcome of ['failed', 'skipped'] as const) {
      const total = totals[outcome] ?? 0
      if (total) this.reportOthers(evidence, outcome, total, proofSuite)
    }
  }

  private match(): void {
    const matching = proofNames(
      this.tests,
      this.waiting.flatMap(([, test]) => spellings(test)),
    )
    for (const [outcome, test] of this.waiting) {
      const isProof = spellings(test).some((spelling) => matching.has(spelling))
      this.named[outcome].add(test, isProof)
      if (isProof && test.file) this.proofFiles.add(test.file)
    }
    this.waiting = []
  }

  private reportPasses(evidence: Evidence, total: number, { replay, falseNames = 0 }: Context, suite?: string): void {
    const { first, firstProofs } = this.named.passed
    const isDoubtful = firstProofs.length > 0 && firstProofs.length <= falseNames
    const proofs = isDoubtful ? [] : firstProofs.map(titleOf)
    if (suite && !proofs.length) proofs.push(suite)
    if (replay) {
      evidence.add('replayed', replay)
      if (proofs.length || !first.length) evidence.add('proof-replayed', replay)
      return
    }
    if (isDoubtful || (!first.length && !suite)) evidence.add('unnamed', undefined, total)
    for (const test of first) evidence.add('named', titleOf(test))
    for (const title of proofs) evidence.add('proof', title)
    for (const file of this.proofFiles) if (file.endsWith('.py')) evidence.add('proof-file', file)
  }

  private reportOthers(evidence: Evidence, outcome: 'failed' | 'skipped', total: number, proofSuite?: string): void {
    const { first, firstProofs, lists } = this.named[outcome]
    for (const test of [...firstProofs, ...first]) evidence.note(outcome, test.line ?? titleOf(test))
    const proofs = proofSuite ? total : Math.max(0, ...[...lists.values()].map((list) => list.proofs))
    // A list that is longer than the total holds lines that only look like tests.
    const trusted = [...lists.values()].filter((list) => list.size <= total)
    const others = Math.max(0, ...trusted.map((list) => list.othersBeside(this.proofFiles)))
    evidence.add(`proof-${outcome}`, undefined, proofs)
    evidence.add(`other-${outcome}`, undefined, Math.max(0, Math.min(others, total - proofs)))
    for (const test of proofSuite ? first : firstProofs) evidence.note(`proof-${outcome}`, test.line ?? titleOf(test))
  }
}
