// Where the CLI writes, and how it fits a terminal.
import { stackOf } from '../errors.js'
import { shortenLists } from '../report/shorten.js'
import { coloured, unpainted, type Paint } from '../report/terminal.js'

type Stream = Partial<Pick<NodeJS.WriteStream, 'isTTY' | 'columns'>> & { write(text: string): unknown }

/** Tests put their own in. */
export const streams: { out: Stream; error: Stream } = { out: process.stdout, error: process.stderr }

const wantsColour = () => streams.out.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'

export const paint: Paint = (style, text) => (wantsColour() ? coloured : unpainted)(style, text)

export const print = (text: string): void => void streams.out.write(text)

export const printError = (line: string): void => void streams.error.write(`release-gate: ${shortenLists(line)}\n`)

/** With `--debug`, what was thrown goes to standard error with its stack. */
export const debugLog =
  ({ has }: { has: (flag: string) => boolean }) =>
  (thrown: unknown): void => {
    if (has('debug')) streams.error.write(`${stackOf(thrown)}\n`)
  }

/** How many rows the last progress line took beyond its first. */
let extraRows = 0

/** On a terminal each line replaces the last, and an empty one clears it. Elsewhere nothing is shown. */
export function progress(line: string): void {
  const { isTTY, columns } = streams.error
  if (!isTTY) return
  const up = extraRows ? `\x1b[${extraRows}A` : ''
  streams.error.write(`${up}\r\x1b[J${line}`)
  extraRows = columns ? Math.max(0, Math.ceil(line.length / columns) - 1) : 0
}

/** For a wait, which may be long: in a log too it shows the run's link. */
export function waitProgress(line: string): void {
  if (streams.error.isTTY) progress(line)
  else streams.error.write(`${line}\n`)
}

const withoutColour = (text: string) => text.replace(/\x1b\[\d+m/g, '')

/** A command, a link, or a waiver such as `- { code: … }`. */
const TO_BE_COPIED = /^ *(?:git |release-gate |https?:|- \{ )/
/** Up to the last gap between columns: `  Nightly   blocked  ` */
const COLUMNS = /^.{0,29} {2}(?=\S)/

function wrap(line: string, width: number): string {
  if (TO_BE_COPIED.test(withoutColour(line))) return line
  const indent = ' '.repeat(COLUMNS.exec(withoutColour(line))?.[0].length ?? 0)
  const full: string[] = []
  let last = ''
  for (const word of line.split(/(?<= )(?=\S)/)) {
    if (withoutColour(last + word).trimEnd().length > width && last.trim()) {
      full.push(last.trimEnd())
      last = indent
    }
    last += word
  }
  return [...full, last].join('\n')
}

/** On a terminal, breaks long lines at spaces and keeps their indent. A pipe gets them whole. */
export function fit(text: string): string {
  const { isTTY, columns = 0 } = streams.out
  if (!isTTY || columns < 40) return text
  return text.replace(/.+/g, (line) => wrap(line, Math.min(columns, 120)))
}
