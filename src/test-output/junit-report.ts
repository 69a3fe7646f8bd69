// The suites and cases of one JUnit report, as its XML goes by.
import type { SaxesTagPlain } from 'saxes'
import { LIMITS } from '../limits.js'
import type { Evidence, Expectations } from './evidence.js'
import { Cases, type Case, type Surroundings, type Trouble } from './junit-cases.js'
import { Keywords } from './keywords.js'
import { given } from './names.js'
import { isTracebackSource } from './quoted-code.js'
import { SUITE_NODE } from './runners/go/ginkgo.js'
import { isFileWithoutTests } from './runners/node-test.js'

export interface ReportExpectations extends Expectations {
  /** A suite that is stamped before this time did not run in the job. */
  notBefore?: number
}

const LONGEST_NAME = 2000
/** The names of elements, and the values of `status` and `result`. */
const TROUBLES = new Map<string, Trouble>([
  ...['failure', 'error', 'failed'].map((name) => [name, 'failed'] as const),
  ...['skipped', 'disabled', 'notrun', 'ignored'].map((name) => [name, 'skipped'] as const),
  ...['flakyFailure', 'flakyError', 'rerunFailure', 'rerunError', 'rerun'].map((name) => [name, 'rerun'] as const),
])
const COUNTERS = { failed: ['failures', 'errors'], skipped: ['skipped', 'disabled'] }

interface Suite {
  attributes: Record<string, string>
  seen: Set<Trouble>
  /** Ginkgo reports the specs of a dry run as passed. */
  isDryRun?: boolean
  surroundings: Surroundings
}

const NO_SUITE: Surroundings = { names: [], isPytest: false }

const spellings = (names: (string | undefined)[]) => given(names).map((name) => name.slice(0, LONGEST_NAME))

const isSuite = (element: string) => element === 'testsuite' || element === 'testsuites'

/** Most runners give no zone. The day of slack makes up for that. */
const timeOf = (stamp: string) => Date.parse(/T[\d:.]+$/.test(stamp) ? `${stamp}Z` : stamp)

export class ReportReader {
  isReport = false
  private readonly keywords: Keywords
  private readonly path: string[] = []
  private readonly suites: Suite[] = []
  readonly cases: Cases
  private current?: Case

  constructor(
    private readonly expected: ReportExpectations,
    private readonly evidence: Evidence,
  ) {
    this.keywords = new Keywords(expected)
    this.cases = new Cases(expected, this.keywords, evidence)
  }

  open({ name, attributes }: SaxesTagPlain): void {
    this.path.push(name)
    if (this.path.length > LIMITS.nesting) throw new Error(`it nests deeper than the limit of ${LIMITS.nesting} levels`)
    const trouble = TROUBLES.get(name)
    if (isSuite(name)) {
      this.isReport = true
      this.suites.push({ attributes, seen: new Set(), surroundings: this.surroundingsInside(attributes) })
    } else if (name === 'testcase') this.current = this.openCase(attributes)
    else if (name === 'property') this.readProperty(attributes)
    else if (trouble) this.openTrouble(trouble, attributes)
  }

  text(text: string): void {
    if (!this.keywords.mayBeIn(text)) return
    const inFailure = TROUBLES.get(this.path.at(-1) ?? '') === 'failed'
    if (!inFailure && !this.path.at(-1)?.startsWith('system-')) return
    const traceback = inFailure && /^(?:E {3}|Traceback )/m.test(text)
    for (const line of text.split('\n')) {
      if (!this.keywords.mayBeIn(line) || (traceback && isTracebackSource(line) && !/^\s*\w+ version:/.test(line)))
        continue
      if (this.current) this.current.keywordLines.push(line)
      else this.keywords.read(line, this.evidence)
    }
  }

  close({ name }: SaxesTagPlain): void {
    this.path.pop()
    if (name === 'testcase' && this.current) this.closeCase(this.current)
    const suite = isSuite(name) ? this.suites.pop() : undefined
    if (suite) this.closeSuite(suite)
  }

  private get surroundings(): Surroundings {
    return this.suites.at(-1)?.surroundings ?? NO_SUITE
  }

  private surroundingsInside({ name, file, timestamp }: Record<string, string>): Surroundings {
    const outer = this.surroundings
    // The name of `<testsuites>` stands for the whole run.
    const isOwn = this.suites.length > 0 || this.path[0] === 'testsuite'
    const isStale = timeOf(timestamp ?? '') < (this.expected.notBefore ?? -Infinity)
    const ownStale = isStale ? timestamp : undefined
    return {
      names: isOwn ? [...outer.names, ...spellings([name, file])] : outer.names,
      isPytest: outer.isPytest || Boolean(name?.startsWith('pytest')),
      stale: timestamp ? ownStale : outer.stale,
    }
  }

  private openCase({ name = '', classname = '', file, status = '', result = '' }: Record<string, string>): Case {
    const title = classname && name ? `${classname}.${name}` : classname || name
    // Only a regex can tell this spelling from the title.
    const asPath = typeof this.expected.tests === 'string' ? `${classname.replaceAll('.', '/')}.py::${name}` : undefined
    const troubles = new Map<Trouble, string>()
    const trouble = TROUBLES.get(status) ?? TROUBLES.get(result)
    if (trouble) troubles.set(trouble, '')
    // pytest writes the test that it was stopped in without a name.
    if (!title) troubles.set('skipped', 'a test that did not finish')
    if (this.suites.at(-1)?.isDryRun) troubles.set('skipped', 'it was a dry run')
    const isTest = !SUITE_NODE.test(name) && !(classname === 'test' && isFileWithoutTests(name))
    const names = spellings([title, name, classname, file, asPath])
    return { title, isTest, names, classname, file, surroundings: this.surroundings, troubles, keywordLines: [] }
  }

  private readProperty({ name, value }: Record<string, string>): void {
    const suite = this.suites.at(-1)
    if (suite && name === 'DryRun' && value === 'true') suite.isDryRun = true
    // Playwright's `test.fail()`
    if (name === 'fail') this.current?.troubles.set('skipped', 'it is expected to fail')
  }

  private openTrouble(trouble: Trouble, { message = '', type = '' }: Record<string, string>): void {
    if (!this.current) return this.evidence.add(trouble, message)
    this.current.troubles.set(trouble, message.split('\n')[0] ?? '')
    if (trouble !== 'failed') return
    this.text(message.replace(/\n\s*/g, ' '))
    if (type && !message.includes(type)) this.text(`${type}: ${message}`)
  }

  private closeCase(closed: Case): void {
    for (const { seen } of this.suites) for (const trouble of closed.troubles.keys()) seen.add(trouble)
    this.cases.add(closed)
    this.current = undefined
  }

  /** A suite that failed to load has a count, and no case to show for it. */
  private closeSuite({ attributes, seen }: Suite): void {
    const { name = '' } = attributes
    for (const trouble of ['failed', 'skipped'] as const) {
      const key = COUNTERS[trouble].find((counter) => Number(attributes[counter]) > 0)
      if (!key || seen.has(trouble) || seen.has('rerun')) continue
      this.evidence.add(trouble, `${name || 'a suite'}: ${key}="${attributes[key] ?? ''}"`)
      for (const outer of this.suites) outer.seen.add(trouble)
    }
  }
}
