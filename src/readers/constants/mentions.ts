// The places where a name stands in code, each with what is around it.
import { escapeRegExp } from '../../text.js'
import type { Source } from '../source.js'

/** How far from the name a declaration may reach. */
export const REACH = 400

export interface Mention {
  path: string
  source: Source
  symbol: string
  start: number
  end: number
  /** The masked text of its statement before it, on its own line. */
  lead: string
  /** The masked text after it. */
  rest: string
  /** The innermost open bracket. Go's `const (` opens a block, and counts as `{`. */
  bracket?: string
  /** `Store` for `Store.NAME` and `Store->NAME`. */
  owner?: string
  /** Where the last line that opens an import starts. */
  importLine?: number
}

function leadOf(masked: string, start: number): string {
  let from = start
  while (from > 0 && start - from < REACH && !'\n;{}'.includes(masked.charAt(from - 1))) from--
  return masked.slice(from, start)
}

/** Gives the innermost open bracket at each of a rising series of offsets. */
function bracketFinder(masked: string): (offset: number) => string | undefined {
  const brackets = /\b(?:const|var)\s*\(|[()[\]{}]/g
  const open: string[] = []
  let next = brackets.exec(masked)
  return (offset) => {
    for (; next && next.index < offset; next = brackets.exec(masked)) {
      const [bracket] = next
      if (')]}'.includes(bracket)) open.pop()
      else open.push(bracket.length > 1 ? '{' : bracket)
    }
    return open.at(-1)
  }
}

/** Gives the start of the last line that opens an import, at each of a rising series of offsets. */
function importFinder(masked: string): (offset: number) => number | undefined {
  // `from a`, `try: from a`, `pub(crate) use a`
  const imports = /^[ \t]*(?:\w+: *|pub\S* +)?(?:from|import|use) /gm
  let [last, next]: (RegExpExecArray | null)[] = [null, imports.exec(masked)]
  return (offset) => {
    for (; next && next.index < offset; next = imports.exec(masked)) last = next
    return last?.index
  }
}

/** `Store.` or `Store->` before a name. After `exports.` the name is the file's own. */
const OWNER = /(?:\.|->)$(?<=(\w*)(?:\.|->))(?<!\bexports\.)/

/** Also those that are a whole string, as in `define('NAME', 3)`. */
export function* mentionsOf(path: string, source: Source, symbol: string): Generator<Mention> {
  const { code, masked } = source
  const [bracketAt, importAt] = [bracketFinder(masked), importFinder(masked)]
  for (const { index: start } of code.matchAll(new RegExp(`(?<![\\w$])${escapeRegExp(symbol)}(?![\\w$])`, 'g'))) {
    const end = start + symbol.length
    const isInString = masked[start] === '"'
    if (isInString && (masked[start - 2] === '"' || masked[end + 1] === '"')) continue
    const [lead, rest] = [leadOf(masked, start), masked.slice(end, end + REACH)]
    const [bracket, importLine, owner] = [bracketAt(start), importAt(start), OWNER.exec(lead)?.[1]]
    yield { path, source, symbol, start, end, lead, rest, bracket, importLine, owner }
  }
}
