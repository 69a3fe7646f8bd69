// Streams a job's log into evidence, cut where each step's output begins.
import { StringDecoder } from 'node:string_decoder'
import { ConfigError } from '../../../errors.js'
import { inMiB, LIMITS } from '../../../limits.js'
import type { Evidence, Expectations, RedClass } from './evidence.js'
import { isQuotedSource, Marks } from './marks.js'
import { RUNNERS } from './runners.js'
import { Tally } from './tally.js'

export interface Segment {
  /** The times of its first and last lines; NaN where they carry none. */
  start: number
  end: number
  /** It opens with a script's echo, so its step has no other segment. An action's step may. */
  script: boolean
  evidence: Evidence
}

const STAMP = /^\ufeff?(?:(\d{4}-\d\d-\d\dT[\d:.]+Z)(?: |$))?/
const STAMP_LENGTH = '2027-01-02T03:04:05.1234567Z '.length
const ANSI = /\x1b\[[\d;?]*[ -/]*[@-~]/g
/** Indent, and what docker compose, turbo, pnpm or Maven's clock put before a runner's lines. */
const MARGIN = /^\s*(?:(?:[a-z@][\w./-]*(?: +\| (?<=[-_]\d+ +\| )|[: ]test[\w:-]*: )|\d[\d:.,T -]{7,26}Z? (?=\[))\s*)?/
const MESSAGE_GOES_ON = /^E? {2,12}(?!at )[A-Za-z[]/
const BANNER_LINE = /(?:launch|update) version:|CROSS-VERSION|SELF-UPDATE/
const BOUNDARY = /^(?:##\[group\]Run |Post job cleanup\.$|Cleaning up orphan processes$)/
/** No runner's own line is longer, so longer ones are not matched in full. */
const HEAD = 2000

const ROWS = Object.entries(RUNNERS).flatMap(([runner, rows]) =>
  rows.map(([pattern, take]) => ({ runner, take, pattern: new RegExp(`^(?:${pattern.source})`) })),
)
/** Rules out almost every line in one test. */
const ANY_ROW = new RegExp(
  `^(?:${[BOUNDARY, ...ROWS.map(({ pattern }) => pattern)].map(({ source }) => source.slice(1)).join('|')})`,
)

const timeOf = (raw: string) => Date.parse(STAMP.exec(raw)?.[1] ?? '')

class LogReader {
  private readonly segments: Segment[] = []
  private readonly marks: Marks
  private tally: Tally
  private start = NaN
  private lastStamped = ''
  /** A line that opens a step, if the next one shows that the runner wrote it and not the step's own script. */
  private header?: { start: number; previousEnd: number; command: string }
  private inEcho = false
  private script = false
  private raised?: RedClass

  constructor(private readonly expected: Expectations) {
    this.marks = new Marks(expected)
    this.tally = new Tally(expected.tests)
  }

  /** `text` holds whole lines. */
  read(text: string): void {
    const marked = this.marks.mayBeIn(text)
    let escape = -1
    for (let at = 0, end; at < text.length; at = end + 1) {
      end = text.indexOf('\n', at)
      const raw = text.slice(at, text[end - 1] === '\r' ? end - 1 : end)
      // Three characters tell the usual timestamp, and spare millions of lines a regex.
      const usual = raw[10] === 'T' && raw[STAMP_LENGTH - 2] === 'Z' && raw[STAMP_LENGTH - 1] === ' '
      const skip = usual ? STAMP_LENGTH : (STAMP.exec(raw)?.[0].length ?? 0)
      if (escape < at) escape = text.indexOf('\x1b', at) >>> 0
      const body = raw.slice(skip)
      this.line(escape < end ? body.replace(ANSI, '') : body, raw, marked)
      if (skip > 1) this.lastStamped = raw
    }
  }

  finish(): Segment[] {
    this.cut(NaN, timeOf(this.lastStamped))
    return this.segments
  }

  private cut(start: number, previousEnd: number, script = true): void {
    this.segments.push({ start: this.start, end: previousEnd, script: this.script, evidence: this.tally.finish() })
    this.tally = new Tally(this.expected.tests)
    this.start = start
    this.script = script
  }

  private line(line: string, raw: string, marked: boolean): void {
    if (this.header) {
      const { start, previousEnd, command } = this.header
      this.header = undefined
      const script = raw.includes('\x1b[36;1m') || line.trim() === command
      this.inEcho = script || /^(?:with:|env:|##\[endgroup\])$/.test(line)
      if (this.inEcho) this.cut(start, previousEnd, script)
    }
    if (this.inEcho) return void (this.inEcho = line !== '##[endgroup]')

    const { tally } = this
    const isSource = tally.sourceFollows && line.startsWith('    ')
    tally.sourceFollows = false
    const first = line.charAt(0)
    // No margin starts with a capital or a bracket, as most lines do.
    const margin = first >= 'A' && first <= '[' ? 0 : (MARGIN.exec(line)?.[0].length ?? 0)
    // go prints a result right after output that did not end its line.
    const result = tally.isOpen('go') ? line.search(/--- (?:PASS|FAIL|SKIP): \S+ \([\d.]+s\)$/) : -1
    const head = result === -1 ? line.slice(margin, margin + HEAD) : line.slice(result)
    const quoted = isSource || (tally.phase === 'traceback' && isQuotedSource(line))
    if (ANY_ROW.test(head) && !(quoted && !head.startsWith('File "'))) this.row(head, raw)
    const raised = marked && !quoted && this.marks.mayBeIn(line) ? this.marks.read(line, tally.evidence) : undefined
    if (raised) tally.explain()
    // The service's reason may stand on a later line of the message, below the banner.
    const continued = !raised && this.raised && !quoted && MESSAGE_GOES_ON.test(line) ? this.raised : undefined
    if (continued && !BANNER_LINE.test(line)) tally.evidence.add(continued, line.replace(/^E /, ''), 0)
    this.raised = raised ?? continued
  }

  private row(line: string, raw: string): void {
    if (BOUNDARY.test(line)) {
      const [start, previousEnd] = [timeOf(raw), timeOf(this.lastStamped)]
      if (line.startsWith('#')) this.header = { start, previousEnd, command: line.replace(BOUNDARY, '').trim() }
      else this.cut(start, previousEnd)
      return
    }
    for (const { runner, pattern, take } of ROWS) {
      const match = pattern.exec(line)
      if (!match) continue
      this.tally.enter(runner, line)
      return take(this.tally, ...match.slice(1).map((group: string | undefined) => group ?? ''))
    }
  }
}

/** The first segment is the runner's own set-up. An empty log gives none. */
export async function readLog(
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  expected: Expectations,
): Promise<Segment[] | undefined> {
  const reader = new LogReader(expected)
  const decoder = new StringDecoder()
  let [rest, length] = ['', 0]
  for await (const chunk of body) {
    const text = decoder.write(chunk)
    const [first, last] = [text.indexOf('\n'), text.lastIndexOf('\n')]
    if (rest.length + (first === -1 ? text.length : first) > LIMITS.logLineBytes) {
      throw new ConfigError(
        `The nightly's log has a line longer than the limit of ${inMiB(LIMITS.logLineBytes)}.`,
        'Send that output to a file and upload it as an artifact, then run the nightly again.',
      )
    }
    length += text.length
    if (first === -1) {
      rest += text
      continue
    }
    reader.read(rest + text.slice(0, first + 1))
    reader.read(text.slice(first + 1, last + 1))
    rest = text.slice(last + 1)
  }
  reader.read(`${rest}\n`)
  return length > 1 ? reader.finish() : undefined
}
