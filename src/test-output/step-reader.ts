// Reads what one step printed: hands each line to the runners, and looks for classes and labels in it.
import { Evidence, type Expectations, type RedClass } from './evidence.js'
import { copy } from './lines.js'
import { isQuotedSource, type Marks } from './marks.js'
import { Output, type Step } from './output.js'
import { QUOTED, sourcePrefix, startsWithCapital, withoutLevel, type Prefix } from './prefixes.js'
import type { RuleFinder } from './rule-finder.js'
import type { Runner } from './runners/runner.js'

/** No runner's own line is longer, but for a name in its middle. */
const LONGEST_LINE = 2000
const SPACE = 0x20
const MOST_SOURCES = 500
const MOST_EXPLAINED = 10_000
/** `E     the coder of Sum changed`, and not a stack's `    at Object.run` */
const MESSAGE_GOES_ON = /^E? {2,12}(?!at )[A-Za-z[]/
const BANNER_LINE = /(?:launch|update) version:|CROSS-VERSION|SELF-UPDATE/

interface Source {
  output: Output
  /** A runner starts when its first line comes. */
  started: Map<Runner, ReturnType<Runner>>
}

export class StepReader {
  readonly evidence = new Evidence()
  private readonly step: Step
  private readonly own: Source
  private readonly sources = new Map<string, Source>()
  /** The tests in which a class was raised. */
  private readonly explained = new Set<string>()
  private groupDepth = 0
  private raised?: RedClass
  private previous = ''

  constructor(
    { tests }: Expectations,
    private readonly marks: Marks,
    private readonly finder: RuleFinder,
  ) {
    this.step = { evidence: this.evidence, tests, test: '' }
    this.own = { output: new Output(this.step), started: new Map() }
  }

  openGroup(title: string): void {
    if (this.groupDepth++ === 0) this.own.output.title = title
  }

  closeGroup(): void {
    if (this.groupDepth === 0 || --this.groupDepth > 0) return
    this.own.output.title = ''
    this.own.output.replay = undefined
  }

  /** `mayHaveMarks` is false where the caller has ruled out classes and labels. */
  read(whole: string, mayHaveMarks: boolean): void {
    if (whole.includes(QUOTED)) return
    const isPlain = whole === '' || startsWithCapital(whole)
    const prefix = isPlain ? undefined : sourcePrefix(whole)
    const source = prefix ? this.sourceOf(prefix) : this.own
    const { output } = source
    const line = isPlain ? whole : withoutLevel(prefix ? whole.slice(prefix.length) : whole)
    const quoted =
      output.quoting === 'next line' ? line.startsWith('    ') : output.quoting !== undefined && isQuotedSource(line)
    if (output.quoting === 'next line') output.quoting = undefined
    if (!quoted) this.readResults(source, line)

    const hasMarks = mayHaveMarks && !quoted && this.marks.mayBeIn(line)
    const raised = hasMarks ? this.marks.read(line, this.evidence, this.previous) : undefined
    if (raised && this.explained.size < MOST_EXPLAINED) this.explained.add(this.step.test)
    this.raised = raised ?? (this.raised && !quoted ? this.continueMessage(this.raised, line) : undefined)
    this.previous = line
  }

  finish(): void {
    for (const { output, started } of [this.own, ...this.sources.values()]) {
      for (const runner of started.values()) runner.finish?.()
      output.finish()
    }
    // What was raised before any test was named is most likely raised again below.
    if (this.explained.size > 1) this.explained.delete('')
    this.evidence.add('explained', undefined, this.explained.size)
  }

  private readResults({ output, started }: Source, line: string): void {
    let text = line.charCodeAt(0) > SPACE ? line : line.trimStart()
    const indent = line.length - text.length
    if (text.length > LONGEST_LINE) text = text.slice(0, LONGEST_LINE * 0.75) + text.slice(-LONGEST_LINE * 0.25)
    const rules = this.finder.rulesFor(text)
    if (!rules.takes(text)) {
      output.outline.add(indent, text)
      output.onOtherLine?.(text)
      return
    }
    output.line = copy(text)
    output.indent = indent
    for (const { runner, index, groups } of rules.match(output.line)) {
      const own = started.get(runner) ?? runner(output)
      started.set(runner, own)
      const [, take] = own.rules[index] ?? []
      take?.(...groups)
    }
    output.outline.addResult(indent)
  }

  /** The service's reason may stand on a later line of the message, below the banner. */
  private continueMessage(raised: RedClass, line: string): RedClass | undefined {
    if (!MESSAGE_GOES_ON.test(line)) return undefined
    if (!BANNER_LINE.test(line)) this.evidence.note(raised, line.replace(/^E /, ''))
    return raised
  }

  private sourceOf({ name, key }: Prefix): Source {
    const known = this.sources.get(key)
    if (known) return known
    if (this.sources.size >= MOST_SOURCES) return this.own
    const added: Source = { output: new Output(this.step), started: new Map() }
    added.output.title = copy(name)
    this.sources.set(copy(key), added)
    return added
  }
}
