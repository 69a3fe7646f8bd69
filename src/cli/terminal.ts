import { stackOf } from '../errors.js'
import { coloured, unpainted } from '../report/terminal.js'

const { stdout, stderr, env } = process

export const paint = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb' ? coloured : unpainted

export const print = (text: string): void => void stdout.write(text)

/** With `--debug`, what was thrown goes to standard error with its stack. */
export const debugLog =
  ({ has }: { has: (flag: string) => boolean }) =>
  (thrown: unknown): void => {
    if (has('debug')) stderr.write(`${stackOf(thrown)}\n`)
  }

/** How many rows the last progress line took beyond its first. */
let extraRows = 0

/** On a terminal each line replaces the last, and an empty one clears it. Elsewhere nothing is shown. */
export function progress(line: string): void {
  if (!stderr.isTTY) return
  const up = extraRows ? `\x1b[${extraRows}A` : ''
  stderr.write(`${up}\r\x1b[J${line}`)
  extraRows = stderr.columns ? Math.max(0, Math.ceil(line.length / stderr.columns) - 1) : 0
}

/** For a wait, which may be long: in a log too it shows the run's link. */
export function waitProgress(line: string): void {
  if (stderr.isTTY) progress(line)
  else stderr.write(`${line}\n`)
}

/** Folds long lines at spaces on a terminal, and keeps their indent. A pipe gets them whole. */
export function fit(text: string): string {
  const width = Math.min(stdout.isTTY ? stdout.columns : 0, 120)
  if (width < 40) return text
  const visible = (part: string) => part.replace(/\x1b\[\d+m/g, '')
  const fold = (line: string) => {
    if (/^\s*(git |https?:)|\{ version: /.test(visible(line))) return line
    const indent = ' '.repeat(/^.* {2}(?=\S)/.exec(visible(line).slice(0, 32))?.[0].length ?? 0)
    const lines = ['']
    for (const word of line.split(/(?<= )(?=\S)/)) {
      const last = lines.pop() ?? ''
      lines.push(
        ...(visible(last + word).trimEnd().length > width && last.trim()
          ? [last.trimEnd(), indent + word]
          : [last + word]),
      )
    }
    return lines.join('\n')
  }
  return text.split('\n').map(fold).join('\n')
}
