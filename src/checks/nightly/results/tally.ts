import { Evidence, type Signal } from './evidence.js'

const MOST_FAILURES = 10_000

/** The running state of one step's output. The runners' rows fill it in, line by line. */
export class Tally {
  readonly evidence: Evidence
  line = ''
  /** The test whose output or failure is being printed. */
  test = ''
  /** Where pytest's output stands. */
  phase?: 'progress' | 'report' | 'traceback'
  /** The next line is source code. */
  sourceFollows = false
  /** go: results seen since the last package ended. */
  resultsInPackage = 0
  /** cargo: the test file that is running. */
  suite = ''
  /** go: the failed tests, without those that failed only through a subtest. */
  readonly failures = new Set<string>()
  private readonly explained = new Set<string>()
  private readonly runners = new Map<string, { open: number; results: number; idle?: [Signal, string] }>()
  private runner = this.stateOf('')

  constructor(tests: string | undefined) {
    this.evidence = new Evidence(tests)
  }

  enter(runner: string, line: string): void {
    this.runner = this.stateOf(runner)
    this.line = line
  }

  see(signal: Signal, count = 1): void {
    if (!count) return
    this.evidence.add(signal, this.line, count)
    if (signal === 'passed' || signal === 'failed' || signal === 'skipped') this.runner.results += count
  }

  /** Keeps the line to show with a signal that a summary will count. */
  detail(signal: Signal): void {
    this.evidence.add(signal, this.line, 0)
  }

  open(): void {
    this.see('started')
    this.runner.open++
  }

  isOpen(runner: string): boolean {
    return this.runner.open > 0 && this.runner === this.runners.get(runner)
  }

  close(): void {
    this.runner.open = Math.max(0, this.runner.open - 1)
  }

  /** A package or module without tests. That is normal, unless the runner found none anywhere. */
  idle(signal: 'empty' | 'not-run' = 'empty'): void {
    this.runner.idle ??= [signal, this.line]
  }

  explain(): void {
    if (this.explained.size < MOST_FAILURES) this.explained.add(this.test)
  }

  finish(): Evidence {
    const { evidence, explained } = this
    for (const { open, results, idle } of this.runners.values()) {
      if (open) evidence.add('unfinished')
      if (idle && !results) evidence.add(...idle)
    }
    if (explained.size > 1) explained.delete('')
    evidence.add('explained', undefined, explained.size)
    evidence.add('failed', undefined, this.failures.size)
    return evidence
  }

  private stateOf(runner: string) {
    const state = this.runners.get(runner) ?? { open: 0, results: 0 }
    this.runners.set(runner, state)
    return state
  }
}
