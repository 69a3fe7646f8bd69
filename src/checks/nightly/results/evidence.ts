import { oneLine } from '../../../text.js'
import { matchingNames } from '../../../readers/pattern.js'

export const RED_CLASSES = ['state-loss', 'compatibility', 'infra'] as const
export type RedClass = (typeof RED_CLASSES)[number]

export type Signal =
  | RedClass
  // Outcomes of tests.
  | 'passed'
  | 'failed'
  | 'skipped'
  | 'rerun'
  | 'explained' // failed, and by one of the classes
  | 'named' // passed, under a known name
  | 'wanted' // passed, and `tests` matches it
  // Test sessions that prove nothing.
  | 'started'
  | 'empty'
  | 'not-run' // a build that was told to leave its tests out
  | 'unfinished'
  | 'quiet'
  | 'cached'
  // The nightly's own banner.
  | 'cross-version'
  | 'bootstrap'
  | 'launch'
  | 'update'
  // The runner.
  | 'exit'
  | 'interrupted'

export interface Expectations {
  classes: Record<RedClass, string[]>
  tests?: string
}

const MOST_QUOTES = 8
const NAMES_PER_CHECK = 5000

/** What a log or a report showed: how often each signal, and the first few lines that did. Its size is bounded. */
export class Evidence {
  private readonly signals = new Map<Signal, { count: number; quotes: Set<string> }>()
  private names: string[] = []

  constructor(private readonly tests?: string) {}

  static merge(parts: Iterable<Evidence>): Evidence {
    const all = new Evidence()
    for (const part of parts) {
      part.checkNames()
      for (const [signal, { count, quotes }] of part.signals) {
        all.add(signal, undefined, count)
        for (const text of quotes) all.add(signal, text, 0)
      }
    }
    return all
  }

  /** With a count of 0 the line is kept as detail only. */
  add(signal: Signal, line?: string, count = 1): void {
    const seen = this.signals.get(signal) ?? { count: 0, quotes: new Set() }
    this.signals.set(signal, seen)
    seen.count += count
    if (line && seen.quotes.size < MOST_QUOTES) seen.quotes.add(oneLine(line, 600))
  }

  addPassedName(name: string): void {
    this.add('named', name)
    if (this.tests && this.names.push(name) >= NAMES_PER_CHECK) this.checkNames()
  }

  count(signal: Signal): number {
    if (signal === 'wanted') this.checkNames()
    return this.signals.get(signal)?.count ?? 0
  }

  quotes(signal: Signal): string[] {
    return [...(this.signals.get(signal)?.quotes ?? [])]
  }

  private checkNames(): void {
    if (this.tests && this.names.length)
      for (const name of matchingNames(this.tests, this.names)) this.add('wanted', name)
    this.names = []
  }
}
