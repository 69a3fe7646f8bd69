import type { Outcome } from '../names.js'
import { nested, numbersFirst, type Runner } from './runner.js'

/** Colour codes as `go test -json` writes them. */
const ESCAPED_COLOUR = /\\u001b\[[\d;]*m/g
const MOST_TITLE_LINES = 6

export const ginkgo: Runner = (output) => {
  const sessions = output.sessions()
  let suite: string | undefined
  let specs = 0
  /** With -v each spec has a block between dashes: its title, its location, and a mark before or after them. */
  let spec: { title: string[]; located: boolean; outcome?: Outcome } = { title: [], located: false }

  function nextSpec(): void {
    if (spec.located && spec.outcome && spec.title.length) sessions.names.add(spec.outcome, nested(spec.title))
    spec = { title: [], located: false }
    output.nowIn(`Ginkgo's spec ${++specs}`)
  }

  function begin(): void {
    const outer = output.onOtherLine
    nextSpec()
    output.onOtherLine = (line) => {
      if (!sessions.isOpen) output.onOtherLine = outer
      else if (line && !spec.located && spec.title.length < MOST_TITLE_LINES) spec.title.push(line.trim())
    }
  }

  function end(counts: string): void {
    const totals = numbersFirst(counts.replace(ESCAPED_COLOUR, ''))
    nextSpec()
    sessions.close()
    sessions.count(totals, sessions.names, { suite })
    sessions.forgetNames()
    if (totals.failed) output.inner = 'ginkgo failed'
    if (!totals.passed && !totals.failed && !totals.skipped) output.see('empty')
    suite = undefined
  }

  const mark = (outcome: Outcome) => () => {
    spec.outcome ??= outcome
  }

  return {
    rules: [
      // Running Suite: Meter Suite - /home/runner/meter
      [
        /Running Suite: (.+?)(?: - \S+)?$/,
        (name) => {
          suite = name
          sessions.begin()
        },
      ],
      [/Will run \d+ of \d+ specs$/, begin],
      [
        /-{30}$|Summarizing \d+ Failure/,
        () => {
          if (sessions.isOpen) nextSpec()
        },
      ],
      [
        /\/[\w./@-]+\.go:\d+$/,
        () => {
          spec.located = true
        },
      ],
      [/•!? (?:Failure|Panic|\[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED)\])/, mark('failed')],
      [/[SP] \[(?:SKIPP|PENDING)/, mark('skipped')],
      [/•(?: \[.*\])?$/, mark('passed')],
      // SUCCESS! -- 1 Passed | 0 Failed | 0 Pending | 1 Skipped
      [/(?:SUCCESS|FAIL)!(?: - .*?)? -- (\d+ Passed .*)/, end],
      [/(?:\{|\*\*\*)"Time":.*"Output":"[^"]*(?:SUCCESS|FAIL)!.* -- (.*\d Passed.*)/, end],
      // With several suites: [1798890556] Meter Suite - 2/3 specs •S• SUCCESS! 1ms PASS
      [
        /\[\d+\] (.+) - (\d+)\/(\d+) specs (?:- \d+ \w+ )?([•SP]*)/,
        (name, chosen, all, marks) => {
          const passed = marks.replaceAll(/[SP]/g, '').length
          const skipped = Math.max(Number(all) - Number(chosen), marks.length - passed)
          sessions.count({ passed, skipped }, output.newNames(), { suite: name })
        },
      ],
    ],
  }
}
