// Streams a job's log into evidence, cut where each step's output begins.
import { Checkouts, type Checkout } from './checkouts.js'
import type { Evidence, Expectations } from './evidence.js'
import { Keywords } from './keywords.js'
import { copy, Lines, readPieces, type Bytes } from './lines.js'
import { QUOTED } from './prefixes.js'
import { RuleFinder } from './rule-finder.js'
import { StepReader } from './step-reader.js'
import { secondOf, type Period, type Segment } from './steps.js'

export interface Log {
  /** The first is the runner's own set-up. */
  segments: Segment[]
  checkouts: Checkout[]
}

/** The colour in which the runner echoes a script. */
const ECHO = '[36;1m'
const COMMAND = /^##\[([a-z-]+)(?: ([^\]]*))?\]/
const INTERRUPTED =
  /^(?:The (?:action|operation|background step) .*has timed out|The operation was canceled|The runner has received a shutdown signal)/
/** What pip, for one, writes to stderr: `[notice] A new release of pip is available` */
const NO_ERROR = /^\s*\[(?:notice|warning)\]/i
const CLEAN_UP = /^(?:Post job cleanup\.|Cleaning up orphan processes)$/
/** How the runner's own lines start. Millions of other lines are spared the comparisons with them. */
const [HASH, POST, CLEANING, SYNCING] = Buffer.from('#PCS')
const MOST_SEGMENTS = 5000
const LONGEST_SCRIPT = 16_000

class LogReader {
  private readonly segments: Segment[] = []
  private readonly checkouts = new Checkouts()
  private readonly lines = new Lines()
  private readonly finder = new RuleFinder()
  private readonly keywords: Keywords
  private step: StepReader
  private segment: Segment
  /** A line that opens a step, if the next one shows that the runner wrote it and not the step's own script. */
  private header?: { start: number; previousEnd: number; command: string }
  /** The piece that is being read holds quoted output. */
  private hasQuotes = false
  private inEcho = false
  /** The lines of the script that is being echoed, until its `shell:` line. */
  private script?: string
  /** An action may be what prints. Only a script says that it failed in so many words. */
  private inAction = false
  /** The steps in parallel whose output is being read. */
  private shared?: Period
  /** A step of a composite action has begun, and has no steps of its own so far. */
  private inInnermostStep = true

  constructor(
    private readonly expected: Expectations,
    private readonly parallel: Period[],
  ) {
    this.keywords = new Keywords(expected)
    this.step = new StepReader(expected, this.keywords, this.finder)
    this.segment = { start: NaN, end: NaN, kind: 'runner', evidence: this.step.evidence }
    this.segments.push(this.segment)
  }

  /** `text` holds whole lines. */
  read(text: string): void {
    const mayHaveKeywords = this.keywords.mayBeIn(text)
    this.hasQuotes = text.includes(QUOTED)
    this.lines.each(text, (line) => this.line(line, mayHaveKeywords))
  }

  finish(): Log {
    this.segment.end = this.lines.previousTime
    this.step.finish()
    return { segments: this.segments, checkouts: this.checkouts.all }
  }

  private line(line: string, mayHaveKeywords: boolean): void {
    if (this.header) this.confirmHeader(this.header, line)
    if (this.inEcho) return this.readEcho(line)
    if (this.hasQuotes && line.includes(QUOTED)) return
    const first = line === '' ? 0 : line.charCodeAt(0)
    if (first === HASH && line.startsWith('##[')) return this.command(line, mayHaveKeywords)
    if ((first === POST || first === CLEANING) && CLEAN_UP.test(line))
      return this.cut('runner', this.lines.time, this.lines.previousTime)
    if (first === SYNCING || this.checkouts.isUnderWay) this.checkouts.read(line)
    this.step.read(line, mayHaveKeywords)
  }

  private confirmHeader({ start, previousEnd, command }: NonNullable<LogReader['header']>, next: string): void {
    this.header = undefined
    const isScript = this.lines.raw.includes(ECHO) || next.trim() === command
    this.inEcho = isScript || ['with:', 'env:', '##[endgroup]'].includes(next)
    this.script = isScript ? '' : undefined
    if (this.inEcho) this.cut(isScript ? 'script' : 'action', start, previousEnd)
  }

  private readEcho(line: string): void {
    this.inEcho = line !== '##[endgroup]'
    if (this.script === undefined) return
    if (line.startsWith('shell: ') && !this.lines.raw.includes(ECHO)) {
      this.segment.script = { text: copy(this.script.trimEnd()), shell: copy(line.slice('shell: '.length)) }
      this.script = undefined
    } else this.script = this.script.length + line.length < LONGEST_SCRIPT ? `${this.script}${line}\n` : undefined
  }

  private cut(kind: Segment['kind'], start: number, previousEnd: number): void {
    if (this.segments.length >= MOST_SEGMENTS) return
    const period = this.parallel.find(({ from, to }) => from <= secondOf(start) && secondOf(start) < to)
    // Steps that run side by side print into one another, so they have one reader.
    const goesOn = period !== undefined && period === this.shared
    if (!goesOn) {
      this.step.finish()
      this.step = new StepReader(this.expected, this.keywords, this.finder)
      this.checkouts.endStep()
    }
    this.shared = period
    this.inAction = kind === 'action' || (goesOn && this.inAction)
    this.segment.end = previousEnd
    this.segment = { start, end: NaN, kind, evidence: this.step.evidence }
    this.segments.push(this.segment)
  }

  /** `##[error]text`, `##[end-action id=run;outcome=skipped]` */
  private command(line: string, mayHaveKeywords: boolean): void {
    const [tag = '', name, fields = ''] = COMMAND.exec(line) ?? []
    const text = line.slice(tag.length)
    if (name === 'endgroup') return this.step.closeGroup()
    if (name === 'start-action') this.inInnermostStep = true
    if (name === 'end-action') this.endInnerStep(fields, this.step.evidence)
    if (name === 'error') this.error(text, this.step.evidence)
    if (name === 'group' && text.startsWith('Run ')) {
      this.header = {
        start: this.lines.time,
        previousEnd: this.lines.previousTime,
        command: text.slice('Run '.length).trim(),
      }
      return
    }
    if (name === 'group') this.step.openGroup(text)
    // A problem matcher may have put the tag before a runner's line.
    this.step.read(text, mayHaveKeywords)
  }

  private endInnerStep(fields: string, evidence: Evidence): void {
    const outcome = /\boutcome=(\w+)/.exec(fields)?.[1]
    if (outcome === 'failure' || outcome === 'cancelled') evidence.add('step-failed', `A step of the action: ${fields}`)
    if (outcome === 'skipped') evidence.add('inner-skipped')
    else if (this.inInnermostStep) evidence.add('inner-ran')
    this.inInnermostStep = false
  }

  private error(text: string, evidence: Evidence): void {
    if (INTERRUPTED.test(text)) evidence.add('interrupted', text)
    else if (text.startsWith('Process completed with exit code ')) evidence.add('step-failed', text)
    else if (this.inAction && !NO_ERROR.test(text)) evidence.add('step-failed', text)
  }
}

/** `parallel` are the periods in which steps ran side by side. An empty log gives nothing. */
export async function readLog(body: Bytes, expected: Expectations, parallel: Period[] = []): Promise<Log | undefined> {
  const reader = new LogReader(expected, parallel)
  // A log that has passed through a terminal spells the escape character as `^[`.
  const length = await readPieces(body, (piece) => reader.read(piece.replaceAll('^[[', '\x1b[')))
  return length > 1 ? reader.finish() : undefined
}
