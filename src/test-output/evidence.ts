import { oneLine } from '../text.js'

export const RED_CLASSES = ['state-loss', 'compatibility', 'infra'] as const
export type RedClass = (typeof RED_CLASSES)[number]

export type Signal =
  | RedClass
  // Tests, as their runners counted them.
  | 'passed'
  | 'failed'
  | 'skipped'
  | 'ignored-example' // cargo counts it with the skipped tests, which it is not
  | 'rerun'
  | 'explained' // failed, and by one of the classes
  | 'uncounted-failure' // these two are reported by a tool whose results are not read
  | 'uncounted-skip'
  | 'hidden-skip' // it did not pass, but the runner's JUnit report will say that it did
  // Which tests they were. The proof is the upgrade test.
  | 'named' // passed, under a known name
  | 'unnamed' // passed, under none
  | 'proof'
  | 'proof-file' // the pytest file that holds it
  | 'proof-failed'
  | 'proof-skipped'
  | 'other-failed'
  | 'other-skipped'
  // Results that came from a cache.
  | 'replayed'
  | 'proof-replayed' // the proof, or tests without names
  | 'task-replayed' // these two quote a build tool's test tasks by name
  | 'task-ran'
  | 'last-task-replayed' // a step's last task, whose name says neither that it tests nor that it builds
  // Test sessions that prove nothing.
  | 'started'
  | 'empty'
  | 'not-run' // a build that was told to leave its tests out
  | 'unfinished'
  | 'quiet'
  | 'output-hidden' // a build tool ran a test task, and kept its output to itself
  | 'hint' // its quotes say how to run this runner so that its output shows more
  // The nightly's own banner.
  | 'cross-version'
  | 'bootstrap'
  | 'launch'
  | 'update'
  // The step itself.
  | 'step-failed'
  | 'interrupted'
  | 'inner-ran' // these two count the steps of a composite action
  | 'inner-skipped'

export interface Expectations {
  classes: Record<RedClass, string[]>
  /** A regex for the upgrade test, `false` for any test, or nothing for the usual names. */
  tests?: string | false
}

const FEW_QUOTES = 8
/** Rules compare these by name, and need more than a sample. */
const MANY_QUOTES: Partial<Record<Signal, number>> = {
  'task-ran': 5000,
  'task-replayed': 5000,
  'proof-file': 100,
  launch: 100,
}

/** What a log or a report showed: how often each signal, and the first few lines that did. Its size is bounded. */
export class Evidence {
  private readonly signals = new Map<Signal, { count: number; quotes: Set<string> }>()

  /** A part that is given twice counts once. */
  static merge(parts: Iterable<Evidence>): Evidence {
    const all = new Evidence()
    for (const part of new Set(parts)) {
      for (const [signal, { count, quotes }] of part.signals) {
        all.add(signal, undefined, count)
        for (const text of quotes) all.note(signal, text)
      }
    }
    return all
  }

  add(signal: Signal, line?: string, count = 1): void {
    const seen = this.signals.get(signal) ?? { count: 0, quotes: new Set() }
    this.signals.set(signal, seen)
    seen.count += count
    if (line && seen.quotes.size < (MANY_QUOTES[signal] ?? FEW_QUOTES)) seen.quotes.add(oneLine(line, 600))
  }

  /** Keeps a line to show with a signal that is counted elsewhere. */
  note(signal: Signal, line: string): void {
    this.add(signal, line, 0)
  }

  count(signal: Signal): number {
    return this.signals.get(signal)?.count ?? 0
  }

  /** Whether any of these was seen. */
  has(...signals: Signal[]): boolean {
    return signals.some((signal) => this.count(signal) > 0)
  }

  quotes(signal: Signal): string[] {
    return [...(this.signals.get(signal)?.quotes ?? [])]
  }
}
