// JUnit XML, in a zip or bare.
import { unzipSync } from 'fflate'
import { SaxesParser, type SaxesTagPlain } from 'saxes'
import { ConfigError, messageOf, Unreadable } from '../../../errors.js'
import { inMiB, LIMITS } from '../../../limits.js'
import { quote } from '../../../text.js'
import { matchingNames } from '../../../readers/pattern.js'
import { Evidence, type Expectations, type Signal } from './evidence.js'
import { isQuotedSource, Marks } from './marks.js'

const SLICE = 2 ** 20
const CASES_PER_CHECK = 5000
const OUTCOMES = new Map<string, Signal>([
  ...['failure', 'error', 'failed'].map((name) => [name, 'failed'] as const),
  ...['skipped', 'disabled', 'notrun', 'ignored'].map((name) => [name, 'skipped'] as const),
  ...['flakyFailure', 'flakyError', 'rerunFailure', 'rerunError', 'rerun'].map((name) => [name, 'rerun'] as const),
])

interface Case {
  title: string
  /** The spellings that `tests` may match. */
  names: string[]
  outcomes: Map<Signal, string>
  /** Lines that raised a class. */
  raised: string[]
}

class ReportReader {
  isReport = false
  private readonly marks: Marks
  private readonly path: string[] = []
  private readonly suites: { attributes: Record<string, string>; seen: Evidence }[] = []
  private cases: Case[] = []
  private current?: Case

  constructor(
    private readonly expected: Expectations,
    private readonly evidence: Evidence,
  ) {
    this.marks = new Marks(expected)
  }

  open({ name, attributes }: SaxesTagPlain): void {
    if (this.path.push(name) > LIMITS.nesting)
      throw new Error(`it nests deeper than the limit of ${LIMITS.nesting} levels`)
    const { classname = '', file = '', message = '', type = '' } = attributes
    if (name === 'testsuite' || name === 'testsuites') {
      this.isReport = true
      this.suites.push({ attributes, seen: new Evidence() })
    } else if (name === 'testcase') {
      const title = [classname, attributes.name].filter(Boolean).join('.')
      const asPath = `${classname.replaceAll('.', '/')}.py::${attributes.name ?? ''}`
      const names = this.expected.tests
        ? [title, attributes.name ?? '', classname, file, asPath, this.suites.at(-1)?.attributes.file ?? '']
        : []
      this.current = { title, names, outcomes: new Map(), raised: [] }
      const outcome = OUTCOMES.get(attributes.status ?? '') ?? OUTCOMES.get(attributes.result ?? '')
      if (outcome) this.current.outcomes.set(outcome, '')
      // pytest writes the test that it was stopped in without a name.
      if (!title) this.current.outcomes.set('skipped', 'a test that did not finish')
    } else {
      const outcome = OUTCOMES.get(name)
      if (!outcome) return
      if (!this.current) return this.evidence.add(outcome, message)
      this.current.outcomes.set(outcome, message.split('\n')[0] ?? '')
      if (outcome === 'failed')
        this.text(`${message.replace(/\n\s*/g, ' ')}\n${type && !message.includes(type) ? `${type}: ${message}` : ''}`)
    }
  }

  text(text: string): void {
    if (!this.marks.mayBeIn(text)) return
    const inFailure = OUTCOMES.get(this.path.at(-1) ?? '') === 'failed'
    if (!inFailure && !this.path.at(-1)?.startsWith('system-')) return
    const traceback = inFailure && /^(?:E {3}|Traceback )/m.test(text)
    for (const line of text.split('\n')) {
      if (!this.marks.mayBeIn(line) || (traceback && isQuotedSource(line) && !/^\s*\w+ version:/.test(line))) continue
      if (this.current) this.current.raised.push(line)
      else this.marks.read(line, this.evidence)
    }
  }

  close({ name }: SaxesTagPlain): void {
    this.path.pop()
    if (name === 'testcase' && this.current) {
      for (const { seen } of this.suites) for (const outcome of this.current.outcomes.keys()) seen.add(outcome)
      if (this.cases.push(this.current) >= CASES_PER_CHECK) this.flush()
      this.current = undefined
    }
    const suite = name === 'testsuite' || name === 'testsuites' ? this.suites.pop() : undefined
    if (!suite || this.expected.tests) return
    // A suite that failed to load has a count, and no case to show for it.
    const { attributes, seen } = suite
    for (const [signal, keys] of [
      ['failed', ['failures', 'errors']],
      ['skipped', ['skipped', 'disabled']],
    ] as const) {
      const key = keys.find((counter) => Number(attributes[counter]) > 0)
      if (!key || seen.count(signal) || seen.count('rerun')) continue
      this.evidence.add(signal, `${attributes.name ?? name}: ${key}="${attributes[key] ?? ''}"`)
      for (const outer of this.suites) outer.seen.add(signal)
    }
  }

  flush(): void {
    const { evidence, expected } = this
    const wanted =
      expected.tests &&
      new Set(
        matchingNames(
          expected.tests,
          this.cases.flatMap(({ names }) => names.filter(Boolean)),
        ),
      )
    for (const { title, names, outcomes, raised } of this.cases) {
      const counts = !wanted || names.some((name) => wanted.has(name))
      if (!outcomes.size) evidence.add('named', title)
      if (!counts) continue
      if (!outcomes.has('failed') && !outcomes.has('skipped'))
        for (const signal of ['passed', 'wanted'] as const) evidence.add(signal)
      for (const [outcome, message] of outcomes) evidence.add(outcome, message ? `${title}: ${message}` : title)
      const classified = raised.filter((line) => this.marks.read(line, evidence)).length > 0
      if (classified && outcomes.has('failed')) evidence.add('explained')
    }
    this.cases = []
  }
}

function readReport(name: string, bytes: Uint8Array, expected: Expectations, evidence: Evidence): boolean {
  const reader = new ReportReader(expected, evidence)
  const parser = new SaxesParser({ position: false, xmlns: false })
  const decoder = new TextDecoder()
  parser.on('opentag', (tag) => reader.open(tag))
  parser.on('closetag', (tag) => reader.close(tag))
  parser.on('text', (text) => reader.text(text))
  parser.on('cdata', (text) => reader.text(text))
  parser.on('error', (error) => {
    // Runners copy colour codes into reports, though XML forbids them.
    if (
      !/^(?:disallowed character|malformed character entity|an XML declaration must be at the start)/.test(
        error.message,
      )
    )
      throw error
  })
  try {
    for (let at = 0; at < bytes.length; at += SLICE)
      parser.write(decoder.decode(bytes.subarray(at, at + SLICE), { stream: true }))
    parser.close()
  } catch (thrown) {
    if (thrown instanceof ConfigError) throw thrown
    throw new Unreadable(`holds ${quote(name)}, which is cut short or is not UTF-8 XML: ${quote(messageOf(thrown))}`)
  }
  reader.flush()
  return reader.isReport
}

function unzip(name: string, bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0
  const filter = (file: { name: string; originalSize: number }) => {
    if (!/\.xml$/i.test(file.name) || /(?:^|\/)\._/.test(file.name)) return false
    if ((total += file.originalSize) <= LIMITS.artifactBytes) return true
    throw new ConfigError(
      `The artifact ${quote(name)} unzips to more than the limit of ${inMiB(LIMITS.artifactBytes)} of XML.`,
      'Keep captured output out of the JUnit reports, or upload only those of the upgrade tests.',
    )
  }
  try {
    return unzipSync(bytes, { filter })
  } catch (thrown) {
    throw thrown instanceof ConfigError ? thrown : new Unreadable(`is a damaged zip: ${quote(messageOf(thrown))}`)
  }
}

/** `reports` counts the files that are JUnit reports; other XML is passed over. */
export function readJUnit(
  name: string,
  bytes: Uint8Array,
  expected: Expectations,
): { evidence: Evidence; reports: number } {
  const zipped = bytes[0] === 0x50 && bytes[1] === 0x4b
  const files = Object.entries(zipped ? unzip(name, bytes) : { [name]: bytes })
  const evidence = new Evidence()
  return { evidence, reports: files.filter(([path, xml]) => readReport(path, xml, expected, evidence)).length }
}
