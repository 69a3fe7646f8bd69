import { hasTests, type Outcome, type Totals } from '../../names.js'
import type { Output } from '../../output.js'
import { nested, numbersFirst, type Reader, type Rule } from '../runner.js'
import type { Packages } from './packages.js'

/** `[BeforeSuite]` and `[ReportAfterSuite] upgrade report` are listed like specs, and are none. */
export const SUITE_NODE = /^\[(?:\w*(?:Before|After)Suite|DeferCleanup \(Suite\))\]/
/** `/home/runner/meter/e2e_test.go:8` */
const LOCATION = /^\S+\.go:\d+$/
/** Colour codes as `go test -json` writes them. */
const ESCAPED_COLOUR = /\\u001b\[[\d;]*m/g
const MOST_TITLE_LINES = 6

/** With -v each spec has a block between dashes: its title, its location, and a sign of its outcome before or after them. */
class Spec {
  readonly title: string[] = []
  outcome?: Outcome
  private unplaced: string[] = []

  read(line: string): void {
    // With -vv each part of the title has a location of its own.
    const mostLines = this.title.length ? 1 : MOST_TITLE_LINES
    if (this.unplaced.length > mostLines) return
    if (LOCATION.test(line)) this.title.push(...this.unplaced.splice(0))
    else if (line) this.unplaced.push(line.trim())
  }

  /** What follows repeats the title. */
  endTitle(): void {
    if (this.title.length) this.unplaced = ['', '']
  }
}

export function ginkgo(output: Output, packages: Packages): Reader & { endInJson: Rule[2] } {
  const sessions = output.sessions()
  let title: string | undefined
  let spec = new Spec()
  let blocks = 0
  let listed = 0
  /** With several suites, one that passes gives no totals, but a sign for each spec. */
  let brief: { all: number; leftOut: number; skipped: number; rerun: number } | undefined

  function nextSpec(): void {
    const { outcome, title: path } = spec
    if (outcome && path[0] && (outcome === 'failed' || !SUITE_NODE.test(path[0]))) {
      sessions.names.add(outcome, nested(path))
      listed++
    }
    spec = new Spec()
    output.nowIn(`Ginkgo's spec ${++blocks}`)
  }

  function beginSpecs(): void {
    const outer = output.onOtherLine
    nextSpec()
    output.onOtherLine = (line) => {
      if (sessions.isOpen) return spec.read(line)
      output.onOtherLine = outer
      outer?.(line)
    }
  }

  function end(totals: Totals, key = ''): void {
    const { passed = 0, skipped = 0 } = totals
    nextSpec()
    if (!hasTests(totals)) output.see('empty')
    if (listed < passed + skipped) output.hint('Run Ginkgo with `-vv`, which names every spec, also a skipped one.')
    packages.addSuite(key, { title, totals, names: sessions.names, line: output.line })
    sessions.close()
    sessions.forgetNames()
    title = undefined
    brief = undefined
    listed = 0
  }

  /** A suite also fails by a node that is no spec. */
  function totalsOf(counts: string): Totals {
    const totals = numbersFirst(counts.replace(ESCAPED_COLOUR, ''))
    return output.line.includes('FAIL!') && !totals.failed ? { ...totals, failed: 1 } : totals
  }

  function beginBrief(name: string, chosen: string, all: string, rest: string): void {
    title = name
    brief = { all: Number(all), leftOut: Number(all) - Number(chosen), skipped: 0, rerun: 0 }
    sessions.begin()
    beginSpecs()
    signs(rest)
  }

  /** `••S• SUCCESS! 1ms PASS` */
  function signs(text: string): void {
    if (text === '•') settle('passed')
    if (!brief) return
    brief.skipped += /^[•SP]*(?= |$)/.exec(text)?.[0].replaceAll('•', '').length ?? 0
    if (!text.includes('SUCCESS!')) return
    const skipped = Math.max(brief.leftOut, brief.skipped)
    end({ passed: brief.all - skipped, skipped, rerun: brief.rerun })
  }

  function settle(outcome: Outcome, countAs?: 'skipped' | 'rerun'): void {
    spec.outcome ??= outcome
    spec.endTitle()
    if (brief && countAs) brief[countAs]++
  }

  return {
    rules: [
      // Running Suite: Meter Suite - /home/runner/meter
      [
        'R',
        /Running Suite: (.+?)(?: - \S+)?$/,
        (name) => {
          title = name
          sessions.begin()
        },
      ],
      ['W', /Will run \d+ of \d+ specs$/, beginSpecs],
      // [1798890556] Meter Suite - 2/3 specs - 4 procs •S• SUCCESS! 1ms PASS
      ['[', /\[\d+\] (.+) - (\d+)\/(\d+) specs ?(?:- \d+ \w+ ?)?(.*)/, beginBrief],
      [
        '-S',
        /-{30}$|Summarizing \d+ Failure/,
        () => {
          if (sessions.isOpen) nextSpec()
        },
      ],
      // • [FAILED] [0.1 seconds], or [BeforeSuite] [FAILED] [0.1 seconds]
      ['[•', /(?:•!?|\[\w+\]) (?:Failure|Panic|\[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED)\])/, () => settle('failed')],
      ['PS', /[SP] \[(?:SKIPP|PENDING)/, () => settle('skipped', 'skipped')],
      ['↺', /↺ \[FLAKEY TEST/, () => settle('passed', 'rerun')],
      ['•', /• \[.*\]$/, () => settle('passed')],
      // SUCCESS! -- 1 Passed | 0 Failed | 0 Pending | 1 Skipped
      ['FS', /(?:SUCCESS|FAIL)!(?: - .*?)? -- (\d+ Passed .*|A BeforeSuite .*)/, (counts) => end(totalsOf(counts))],
      ['PS•', /([•SP]+$|(?:[•SP]+ )?SUCCESS! \d.*)/, signs],
    ],
    endInJson: (key, counts) => end(totalsOf(counts), key),
  }
}
