// Counts the cases of a JUnit report, and tells the upgrade test's from the others.
import type { Evidence, Expectations } from './evidence.js'
import type { Keywords } from './keywords.js'
import { proofNames } from './names.js'

export type Trouble = 'failed' | 'skipped' | 'rerun'

/** What a case takes from the suites around it. */
export interface Surroundings {
  /** The suites' names and files, which `tests` may match. */
  names: string[]
  isPytest: boolean
  /** The nearest suite's stamp, if that is too old. */
  stale?: string
}

export interface Case {
  title: string
  /** Some runners list their own set-up, or a file, among the tests. */
  isTest: boolean
  /** The spellings that `tests` may match. */
  names: string[]
  classname: string
  file?: string
  surroundings: Surroundings
  troubles: Map<Trouble, string>
  /** Lines that may hold a class or a label. */
  keywordLines: string[]
}

/** A user's regex runs under a stopwatch, which costs too much to start for each case. */
const CASES_PER_CHECK = 5000

/** `tests.test_upgrade.TestTotals` is in `tests/test_upgrade.py`. */
const moduleFile = (classname: string) => `${classname.replace(/\.[A-Z].*/, '').replaceAll('.', '/')}.py`

const hasFailed = ({ troubles }: Case) => troubles.has('failed')

/** go's `TestA/b` is in `TestA`, and Deno's `a > b` in `a`. */
const parentsOf = (title: string) => [...title.matchAll(/\/| > /g)].map(({ index }) => title.slice(0, index))

export class Cases {
  private cases: Case[] = []

  constructor(
    private readonly expected: Expectations,
    private readonly keywords: Keywords,
    private readonly evidence: Evidence,
  ) {}

  add(one: Case): void {
    if (one.isTest || hasFailed(one)) this.cases.push(one)
    else for (const line of one.keywordLines) this.keywords.read(line, this.evidence)
    if (this.cases.length >= CASES_PER_CHECK) this.flush()
  }

  flush(): void {
    const { cases, expected } = this
    const names: string[] = []
    for (const one of cases) names.push(...one.names)
    for (const around of new Set(cases.map(({ surroundings }) => surroundings))) names.push(...around.names)
    const matching = proofNames(expected.tests, names)
    const matches = (name: string) => matching.has(name)
    const failedParents = new Set(cases.filter(hasFailed).flatMap(({ title }) => parentsOf(title)))
    for (const one of cases) {
      // A test fails with its subtest, which is one failure.
      if (hasFailed(one) && failedParents.has(one.title)) continue
      const mayBeProof = matching.size > 0 && one.title !== ''
      this.count(one, mayBeProof && (one.names.some(matches) || one.surroundings.names.some(matches)))
    }
    this.cases = []
  }

  private count(one: Case, isProof: boolean): void {
    const { evidence } = this
    const { title, troubles, keywordLines } = one
    const describe = (trouble: Trouble) => [title, troubles.get(trouble)].filter(Boolean).join(': ')
    if (!troubles.has('failed') && !troubles.has('skipped')) this.countPass(one, isProof)
    for (const trouble of ['failed', 'skipped'] as const) {
      if (!troubles.has(trouble)) continue
      evidence.add(trouble, describe(trouble))
      if (title) evidence.add(`${isProof ? 'proof' : 'other'}-${trouble}`, describe(trouble))
    }
    // With a regex, what other tests printed and whether they were run again is beside the point.
    if (typeof this.expected.tests === 'string' && !isProof) return
    if (troubles.has('rerun')) evidence.add('rerun', describe('rerun'))
    const raised = keywordLines.filter((line) => this.keywords.read(line, evidence))
    if (raised.length && troubles.has('failed')) evidence.add('explained')
  }

  private countPass({ title, classname, file, surroundings }: Case, isProof: boolean): void {
    const { stale, isPytest } = surroundings
    const { evidence } = this
    evidence.add('passed')
    if (stale) evidence.add('replayed', `A report is stamped ${stale}`)
    else evidence.add('named', title)
    if (!isProof) return
    if (stale) return evidence.add('proof-replayed', `The report of ${title} is stamped ${stale}`)
    evidence.add('proof', title)
    if (isPytest) evidence.add('proof-file', file ?? moduleFile(classname))
  }
}
