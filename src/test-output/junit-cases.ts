// Counts the cases of a JUnit report, and tells the upgrade test's from the others.
import type { Evidence, Expectations } from './evidence.js'
import type { Keywords } from './keywords.js'
import { BATCH, parentsOf, proofNames } from './names.js'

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

/** `tests.test_upgrade.TestTotals` is in `tests/test_upgrade.py`. */
const moduleFile = (classname: string) => `${classname.replace(/\.[A-Z].*/, '').replaceAll('.', '/')}.py`

const hasFailed = ({ troubles }: Case) => troubles.has('failed')

export class Cases {
  /** Failures wait apart, so that one meets its subtests however many tests passed between them. */
  private readonly failed: Case[] = []
  private readonly others: Case[] = []

  constructor(
    private readonly expected: Expectations,
    private readonly keywords: Keywords,
    private readonly evidence: Evidence,
  ) {}

  add(one: Case): void {
    if (!one.isTest && !hasFailed(one)) {
      for (const line of one.keywordLines) this.keywords.read(line, this.evidence)
      return
    }
    const batch = hasFailed(one) ? this.failed : this.others
    batch.push(one)
    if (batch.length >= BATCH) this.countAll(batch.splice(0))
  }

  finish(): void {
    this.countAll([...this.failed, ...this.others])
  }

  private countAll(cases: Case[]): void {
    const names: string[] = []
    for (const one of cases) names.push(...one.names)
    for (const around of new Set(cases.map(({ surroundings }) => surroundings))) names.push(...around.names)
    const matching = proofNames(this.expected.tests, names)
    const matches = (name: string) => matching.has(name)
    const failedParents = new Set(cases.filter(hasFailed).flatMap(({ title }) => parentsOf(title)))
    for (const one of cases) {
      // A test fails with its subtest, which is one failure.
      if (hasFailed(one) && failedParents.has(one.title)) continue
      this.count(one, one.title !== '' && (one.names.some(matches) || one.surroundings.names.some(matches)))
    }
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
