// What wrappers put before a runner's lines.

/** `release-gate upgrade` puts this before what the project's commands print. Nothing in such a line counts. */
export const QUOTED = '┆'

/** Lines behind these come from several programs at once. The group tells which. */
const SOURCES = [
  /(#\d+) \d+\.\d+(?: |$)/, // docker build: `#12 3.141 `
  // docker compose: `tests-1  | `, maybe with a time. Not Deno's summary, `ok | 3 passed`.
  /(?!ok \|)([a-z][\w.-]*) +\|(?: \d{4}-[\d-]+T[\d:.]+Z)?(?: |$)/,
  /((?:[a-z@][\w@./-]*|\/\/)[:#][a-z][\w:-]*):(?: |$)/, // turbo: `store:test: `, `store#test: `, and `//:test: ` for the root
  /([a-z@.][\w@./-]* (?:test|e2e)[\w:-]*):(?: |$)/, // pnpm: `packages/store test: `
  /(\d{1,4}):(?: |$)/, // ctest -V: `2: `
  /(\[\d{1,2}\]) /, // concurrently: `[0] `
]
const SOURCE = new RegExp(`^(?:${SOURCES.map(({ source }) => source).join('|')})`)
/** Spares most lines the list above: each source is a word with `:`, `|` or a number close behind it. */
const MAY_BE_SOURCE = /^(?:[#[]\d|\d+:(?: |$)|[a-z@./][\w@./-]*?(?:[:#][a-z]| +\|| test| e2e))/
/** Maven's and Ant's: `[INFO] `, `4512 [WARNING] `, `03:04:05,678 [main] [ERROR] `, `    [junit] ` */
const LEVEL =
  /(?:\d[\d:.,TZ -]{0,27} )?(?:\[[\w -]{1,40}\] )??\[(?:INFO|WARN|WARNING|ERROR)\](?: |$)| +\[(?:exec|java|junit)\] /y

export interface Prefix {
  /** The program that printed the line. */
  name: string
  /** The same, with the wrapper that it ran in. */
  key: string
  length: number
}

function firstPrefix(line: string): Prefix | undefined {
  const match = MAY_BE_SOURCE.test(line) ? SOURCE.exec(line) : null
  if (!match) return undefined
  const name = match.slice(1).find(Boolean) ?? ''
  return { name, key: name, length: match[0].length }
}

/** One wrapper may run in another, as turbo in a container. */
export function sourcePrefix(line: string): Prefix | undefined {
  const outer = firstPrefix(line)
  const inner = outer && firstPrefix(line.slice(outer.length))
  if (!inner) return outer
  return { name: inner.name, key: `${outer.name} ${inner.name}`, length: outer.length + inner.length }
}

/** Spares most lines both regexes. */
export const startsWithCapital = (line: string): boolean => line.charCodeAt(0) >= 0x41 && line.charCodeAt(0) <= 0x5a

export function withoutLevel(line: string): string {
  LEVEL.lastIndex = 0
  return line.includes('[') && LEVEL.test(line) ? line.slice(LEVEL.lastIndex) : line
}
