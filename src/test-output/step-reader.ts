// Reads what one step printed: hands each line to the runners, and looks for classes and labels in it.
import { Evidence, type Expectations, type RedClass } from './evidence.js'
import type { Keywords } from './keywords.js'
import { copy } from './lines.js'
import { Output, type Step } from './output.js'
import { prefixOf } from './prefixes.js'
import { isTracebackSource } from './quoted-code.js'
import type { RuleFinder } from './rule-finder.js'
import type { Reader, Rule, Runner } from './runners/runner.js'

/** Of a longer line, the start and the end are read. No runner's own line is longer, but for a name in its middle. */
const [KEPT_AT_START, KEPT_AT_END] = [1500, 500]
const SPACE = 0x20
const MOST_PROGRAMS = 500
const MOST_PREFIXES = 4
/** `E     the coder of Sum changed`, and not a stack's `    at Object.run` */
const MESSAGE_GOES_ON = /^E? {2,12}(?!at )[A-Za-z[]/
const LABEL_LINE = /(?:launch|update) version:|CROSS-VERSION|SELF-UPDATE/

/** The step's own script, or what prints behind one prefix. */
interface Program {
  output: Output
  /** A runner starts when its first line comes. */
  runners: Map<Runner, Reader>
  /** The programs that it runs, by the names in their prefixes. */
  inner: Map<string, Program>
}

export class StepReader {
  readonly evidence = new Evidence()
  private readonly step: Step
  private readonly programs: Program[] = []
  private readonly own: Program
  /** The tests in which a class was raised. */
  private readonly explained = new Set<string | undefined>()
  private groupDepth = 0
  private raised?: RedClass
  private previous = ''

  constructor(
    { tests }: Expectations,
    private readonly keywords: Keywords,
    private readonly finder: RuleFinder,
  ) {
    this.step = { evidence: this.evidence, tests }
    this.own = this.addProgram()
  }

  openGroup(title: string): void {
    if (this.groupDepth++ === 0) this.own.output.title = title
  }

  closeGroup(): void {
    if (this.groupDepth === 0 || --this.groupDepth > 0) return
    this.own.output.title = undefined
    this.own.output.replay = undefined
  }

  /** `mayHaveKeywords` is false where the caller has ruled out classes and labels. */
  read(whole: string, mayHaveKeywords: boolean): void {
    let program = this.own
    let line = whole
    for (let depth = 0; depth < MOST_PREFIXES; depth++) {
      const prefix = prefixOf(line, program.output.projects)
      if (!prefix) break
      if (prefix.name) {
        // `[slow] Upgrade` may as well be the title of a test.
        if (line.startsWith('[')) this.readResults(program, line)
        program = this.programIn(program, prefix.name)
      }
      line = line.slice(prefix.length)
    }

    const isSource = this.isQuotedSource(program.output, line)
    if (!isSource) this.readResults(program, line)
    const hasKeywords = mayHaveKeywords && !isSource && this.keywords.mayBeIn(line)
    const raised = hasKeywords ? this.keywords.read(line, this.evidence, this.previous) : undefined
    if (raised) this.explained.add(this.step.test)
    this.raised = raised ?? (this.raised && !isSource ? this.continueMessage(this.raised, line) : undefined)
    this.previous = line
  }

  finish(): void {
    for (const { output, runners } of this.programs) {
      for (const runner of runners.values()) runner.finish?.()
      output.finish()
    }
    if (this.step.lastTaskReplayed) this.evidence.add('last-task-replayed', this.step.lastTaskReplayed)
    // What was raised before any test was named is most likely raised again below.
    if (this.explained.size > 1) this.explained.delete(undefined)
    this.evidence.add('explained', undefined, this.explained.size)
  }

  private isQuotedSource(output: Output, line: string): boolean {
    if (output.quoting !== 'next line') return output.quoting !== undefined && isTracebackSource(line)
    output.quoting = undefined
    return line.startsWith('    ')
  }

  private readResults({ output, runners }: Program, line: string): void {
    let text = line !== '' && line.charCodeAt(0) > SPACE ? line : line.trimStart()
    const indent = line.length - text.length
    if (text.length > KEPT_AT_START + KEPT_AT_END) text = text.slice(0, KEPT_AT_START) + text.slice(-KEPT_AT_END)
    if (text === '' || !this.finder.takes(text)) {
      output.outline.add(indent, text)
      output.onOtherLine?.(text)
      return
    }
    output.line = copy(text)
    output.indent = indent
    for (const [runner, { index, groups }] of this.finder.match(output.line)) {
      const started = runners.get(runner) ?? runner(output)
      runners.set(runner, started)
      const [, , take] = started.rules[index] as Rule
      take(...groups)
    }
    output.outline.addResult(indent)
  }

  /** The service's reason may stand on a later line of the message, below the label. */
  private continueMessage(raised: RedClass, line: string): RedClass | undefined {
    if (!MESSAGE_GOES_ON.test(line)) return undefined
    if (!LABEL_LINE.test(line)) this.evidence.note(raised, line.replace(/^E /, ''))
    return raised
  }

  private addProgram(title?: string): Program {
    const added: Program = { output: new Output(this.step), runners: new Map(), inner: new Map() }
    added.output.title = title
    this.programs.push(added)
    return added
  }

  private programIn(outer: Program, name: string): Program {
    let inner = outer.inner.get(name)
    if (!inner) {
      if (this.programs.length >= MOST_PROGRAMS) return outer
      inner = this.addProgram(copy(name))
      outer.inner.set(copy(name), inner)
    }
    const { projects, cached } = outer.output
    inner.output.outerReplay = projects.has(name) ? projects.get(name) : cached
    return inner
  }
}
