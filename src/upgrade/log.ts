// What the test prints as it goes. The gate reads this log, so no text of the project's may pass for the test's own.
import { USUAL_CLASSES } from '../checks/nightly/policy.js'
import type { Policy } from '../policy/schema.js'
import { unpainted, type Paint } from '../report/terminal.js'
import type { RedClass } from '../test-output/evidence.js'
import { QUOTED } from '../test-output/prefixes.js'
import { escapeRegExp } from '../text.js'

interface Screen {
  write: (text: string) => void
  paint?: Paint
  /** On a terminal: shows a line that the next one replaces. An empty one clears it. */
  progress?: (line: string) => void
}

type Classes = Record<RedClass, string[]>

/** What the gate, or GitHub's runner, would act on in the middle of a line. */
const MARKS = [
  ...Object.values(USUAL_CLASSES),
  'CROSS-VERSION',
  'SELF-UPDATE',
  'launch version:',
  'update version:',
  // The gate reads no class beside this.
  'DID NOT RAISE',
  // It takes this for the start of a colour, which could join the halves of a mark.
  '^[[',
  '##[',
]

function duration(ms: number): string {
  const seconds = Math.round(ms / 1000)
  return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`
}

export class Log {
  readonly paint: Paint
  private readonly secrets: string[] = []
  private marks = MARKS
  private classes: Classes[] = []
  private running?: { title: string; start: number; announced?: boolean }

  constructor(private readonly screen: Screen) {
    this.paint = screen.paint ?? unpainted
  }

  /** From now on, commands' output shows `***` for this. */
  hide(secret: string): void {
    if (secret) this.secrets.push(secret)
    this.secrets.sort((a, b) => b.length - a.length)
  }

  readonly mask = (text: string): string => this.secrets.reduce((sofar, one) => sofar.replaceAll(one, '***'), text)

  /** A policy may have its own names for the classes of red. */
  learnClasses({ nightly }: Policy): void {
    this.classes = (nightly || []).map(({ classes }) => classes)
    const names = this.classes.flatMap((classes) => Object.values(classes).flat())
    // Of `acme.errors.Lost`, the gate looks for `Lost`.
    this.marks = [...MARKS, ...names.map((name) => name.replace(/^.*[.:]/, '')).filter(Boolean)]
  }

  /** The usual name, unless every nightly of the policy has replaced it. */
  nameOf(kind: RedClass): string {
    const known = this.classes.flatMap((classes) => classes[kind])
    return known.includes(USUAL_CLASSES[kind]) ? USUAL_CLASSES[kind] : (known[0] ?? USUAL_CLASSES[kind])
  }

  /** For a sentence that quotes the project's text: respells the last character of each mark in it. */
  defuse(text: string, respell = (last: string) => `·${last}`): string {
    const marks = new RegExp(this.marks.map(escapeRegExp).join('|'), 'g')
    return text.replace(marks, (mark) => mark.slice(0, -1) + respell(mark.slice(-1)))
  }

  /** The test's own words. */
  say(...lines: string[]): void {
    this.screen.progress?.('')
    this.screen.write(`${lines.join('\n')}\n`)
    this.showProgress()
  }

  /** The project's output. The gate passes over each line that has the gutter. */
  quote(lines: string[]): void {
    if (!lines.length) return
    this.announce()
    const gutter = `${this.paint('dim', QUOTED)} `
    this.say((gutter + lines.join(`\n${gutter}`)).replaceAll('##[', '## ['))
  }

  /** Shows a phase while it runs, and then its time. */
  readonly timed = async <Result>(title: string, work: () => Promise<Result>): Promise<Result> => {
    const [outer, start] = [this.running, performance.now()]
    this.running = { title: this.defuse(title), start }
    this.showProgress()
    const ticker = setInterval(() => (this.screen.progress ? this.showProgress() : this.announce()), 1000)
    try {
      return await work()
    } finally {
      clearInterval(ticker)
      this.running = outer
      this.say(`${this.defuse(title)} ${this.paint('dim', `(${duration(performance.now() - start)})`)}`)
    }
  }

  /** Names the phase above its output, and in a log also while it is silent. */
  private announce(): void {
    const { running } = this
    if (!running || running.announced) return
    running.announced = true
    this.say(`${running.title} …`)
  }

  private showProgress(): void {
    const { running } = this
    if (running) this.screen.progress?.(`${running.title} … ${duration(performance.now() - running.start)}`)
  }
}
