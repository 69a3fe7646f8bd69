// What a runner's rules are given: the output that they read, and the sessions that they count in it.
import { matchingNames } from '../source/pattern.js'
import type { Evidence, Expectations, Signal } from './evidence.js'
import { hasTests, OUTCOMES, spellings, TestNames, type Context, type NamedTest, type Totals } from './names.js'
import { Outline } from './outline.js'

/** What a step's outputs share. */
export interface Step {
  evidence: Evidence
  tests?: Expectations['tests']
  /** The test that is running, or whose failure is being printed. A class that is raised is put down to it. */
  test?: string
  /** The latest task of a build tool, if it came from a cache and its name does not say what it does. */
  lastTaskReplayed?: string
}

/** The lines of one program: a step's own, or those behind one prefix. */
export class Output {
  /** The current line, without its prefix and indent. */
  line = ''
  indent = 0
  readonly outline = new Outline()
  /** Its prefix, or the title of the group that it is in: turbo names its task there. */
  title?: string
  /** The line that said that what follows comes from a cache. */
  replay?: string
  /** The same, said by the program that runs this one. */
  outerReplay?: string
  /** The projects that nx has announced, whose names it may put before their lines, each with its `replay`. */
  readonly projects = new Map<string, string | undefined>()
  /** Where source code is being quoted, in which nothing counts. */
  quoting?: 'next line' | 'indented lines'
  /** A runner that prints a result after the test's own output sets this, to see the lines that no rule takes. */
  onOtherLine?: (line: string) => void
  /** The runner under way prints lines that are also another's: nextest cargo's, and node:test TAP. */
  inner?: 'nextest' | 'node:test'
  private readonly runners: Sessions[] = []

  constructor(readonly step: Step) {}

  /** Why the current line is known to come from a cache. */
  get cached(): string | undefined {
    return this.replay ?? this.outerReplay
  }

  /** Each runner asks for this once. */
  sessions(): Sessions {
    const sessions = new Sessions(this)
    this.runners.push(sessions)
    return sessions
  }

  newNames(): TestNames {
    return new TestNames(this.step.tests)
  }

  see(signal: Signal, count = 1, line = this.line): void {
    if (count > 0) this.step.evidence.add(signal, line, count)
  }

  /** Says how to run the runner so that it shows what is missing. */
  hint(sentence: string): void {
    this.see('hint', 1, sentence)
  }

  /** Only a regex rules that out. */
  mayBeProof(test: NamedTest): boolean {
    const { tests } = this.step
    return typeof tests !== 'string' || matchingNames(tests, spellings(test)).length > 0
  }

  nowIn(test: string): void {
    this.step.test = test
  }

  /** Runners mark tests alike. Once one has claimed the names so far, they are not another's. */
  forgetNames(): void {
    for (const sessions of this.runners) if (!sessions.isOpen) sessions.forgetNames()
  }

  finish(): void {
    for (const sessions of this.runners) sessions.finish()
  }
}

/** One runner's sessions in one output. */
export class Sessions {
  private open = 0
  private hasResults = false
  private withoutTests?: { signal: Signal; line: string }
  private current?: TestNames

  constructor(private readonly output: Output) {}

  /** The names of the session under way. */
  get names(): TestNames {
    this.current ??= this.output.newNames()
    return this.current
  }

  get isOpen(): boolean {
    return this.open > 0
  }

  forgetNames(): void {
    this.current = undefined
  }

  begin(): void {
    if (!this.isOpen) this.forgetNames()
    this.output.see('started')
    this.open++
  }

  close(): void {
    if (this.isOpen) this.open--
  }

  /** The session's summary. Returns its names, for totals that follow on later lines. */
  end(totals: Totals, context?: Context): TestNames {
    const { names } = this
    this.close()
    this.count(totals, names, context)
    this.output.forgetNames()
    return names
  }

  /** Like `end`, for a runner that should have had tests to run. */
  endOrEmpty(totals: Totals, context?: Context): void {
    if (!hasTests(totals)) this.output.see('empty')
    this.end(totals, context)
  }

  count(totals: Totals, names: TestNames, context: Context & { line?: string } = {}): void {
    const { output } = this
    names.report(output.step.evidence, totals, { replay: output.cached, ...context })
    for (const signal of [...OUTCOMES, 'rerun'] as const) output.see(signal, totals[signal] ?? 0, context.line)
    if (hasTests(totals)) this.hasResults = true
  }

  /** A package or module without tests. That is normal, unless the runner found none anywhere. */
  idle(signal: 'empty' | 'not-run' = 'empty'): void {
    this.withoutTests ??= { signal, line: this.output.line }
  }

  finish(): void {
    const { evidence } = this.output.step
    if (this.isOpen) evidence.add('unfinished')
    if (this.withoutTests && !this.hasResults) evidence.add(this.withoutTests.signal, this.withoutTests.line)
  }
}
