// The results of go's packages. They wait for the package's last line, which says whether a cache gave them.
import { parentsOf, type NamedTest, type Outcome, type TestNames, type Totals } from '../../names.js'
import type { Output, Sessions } from '../../output.js'

/** The specs of one Ginkgo suite. */
export interface Suite {
  title?: string
  totals: Totals
  names: TestNames
  line: string
}

interface Package {
  names: TestNames
  passed: number
  skipped: number
  failed: Set<string>
  running: Set<string>
  /** The suites that a go test ran, each with that test's name. */
  suites: (Suite & { wrapper: string })[]
  /** The next result is that of a go test which only ran a suite. */
  wrapperIsNext: boolean
  /** The latest suite failed, which accounts for the failure of that test and of the package. */
  suiteFailed: boolean
  /** What follows `ok` and its name. */
  remark: string
}

export const goTest = (name: string, ...aliases: string[]): NamedTest => ({
  name,
  aliases: [...parentsOf(name), ...aliases],
})

/** A test fails with its subtest, which is one failure. */
export function withoutParents(tests: Set<string>): string[] {
  const parents = new Set([...tests].flatMap(parentsOf))
  return [...tests].filter((test) => !parents.has(test))
}

/** With -json, packages interleave and `key` is the name. Without it, the one under way has no name until it ends. */
export class Packages {
  /** How many results have been counted. */
  counted = 0
  private readonly sessions: Sessions
  private readonly open = new Map<string, Package>()

  constructor(private readonly output: Output) {
    this.sessions = output.sessions()
  }

  get(key: string): Package {
    const own = this.open.get(key) ?? {
      names: this.output.newNames(),
      passed: 0,
      skipped: 0,
      failed: new Set(),
      running: new Set(),
      suites: [],
      wrapperIsNext: false,
      suiteFailed: false,
      remark: '',
    }
    this.open.set(key, own)
    return own
  }

  begin(key: string, test: string): void {
    this.sessions.begin()
    this.output.nowIn(test)
    this.get(key).running.add(test)
  }

  result(key: string, test: string, outcome: Outcome): void {
    const own = this.get(key)
    this.sessions.close()
    own.running.delete(test)
    const isWrapper = own.wrapperIsNext
    own.wrapperIsNext = false
    if (outcome !== 'failed') {
      if (isWrapper) return
      own[outcome]++
      own.names.add(outcome, goTest(test))
    } else if (!isWrapper || !own.suiteFailed) {
      this.output.nowIn(test)
      own.failed.add(test)
    }
  }

  addSuite(key: string, suite: Suite): void {
    const own = this.get(key)
    const wrapper = [...own.running].at(-1)
    // Without -v, go prints nothing of a test that passes.
    own.wrapperIsNext = wrapper !== undefined || Boolean(suite.totals.failed)
    own.suiteFailed = Boolean(suite.totals.failed)
    if (wrapper) own.suites.push({ ...suite, wrapper })
    else this.countSuite(suite, [], this.output.cached)
  }

  passed(key: string, name: string): void {
    const { passed, skipped, suites, remark } = this.get(key)
    if (!passed && !skipped && !suites.length && !remark.includes('[no tests to run]')) {
      if (key === '') this.output.see('quiet')
      if (remark.includes('(cached)')) this.replayedUnseen()
    }
    this.count(key, name)
  }

  failed(key: string, name: string): void {
    const own = this.get(key)
    // A timeout or a crash ends the package, with no result for the tests under way.
    if (!own.failed.size) own.failed = own.running
    if (!own.failed.size && !own.suiteFailed) this.output.see('failed')
    this.count(key, name)
  }

  /** A package came from the cache, and nothing shows which tests it holds. */
  replayedUnseen(): void {
    this.output.see('task-replayed', 1, 'A go package')
  }

  withoutTests(): void {
    this.sessions.idle()
  }

  forget(key: string): void {
    this.open.delete(key)
  }

  finish(): void {
    for (const key of [...this.open.keys()]) this.count(key, key)
  }

  private count(key: string, name: string): void {
    const own = this.get(key)
    const { names, skipped, remark } = own
    this.forget(key)
    const causes = withoutParents(own.failed)
    for (const test of causes) names.add('failed', goTest(test))
    // A parent passes though the filter left it no subtest.
    const ranNone = remark.includes('[no tests to run]')
    if (ranNone) this.withoutTests()
    const replay = remark.includes('(cached)') ? `ok ${name} (cached)` : this.output.cached
    const totals = { passed: ranNone ? 0 : own.passed, skipped, failed: causes.length }
    this.sessions.count(totals, names, { suites: [name], replay, line: '' })
    this.counted += own.passed + skipped + causes.length + own.suites.length
    for (const suite of own.suites) this.countSuite(suite, [suite.wrapper, name], replay)
  }

  private countSuite({ title, totals, names, line }: Suite, around: string[], replay?: string): void {
    this.sessions.count(totals, names, { suites: [title, ...around], replay, line })
  }
}
