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
  before: string
  /** The masked text after it. */
  after: string
  /** The innermost open bracket. Go's `const (` opens a block, and counts as `{`. */
  bracket?: string
  /** `Store` for `Store.NAME` and `Store->NAME`. */
  owner?: string
  /** Where the last line that opens an import starts. */
  importLine?: number
}

/** Gives where the last match before an offset starts, for a rising series of offsets. */
function lastMatchFinder(masked: string, pattern: RegExp): (offset: number) => number | undefined {
  const matches = masked.matchAll(pattern)
  let next = matches.next()
  let last: number | undefined
  return (offset) => {
    for (; !next.done && next.value.index < offset; next = matches.next()) last = next.value.index
    return last
  }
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

/** `from a`, `try: from a`, `pub(crate) use a` */
const IMPORT_LINE = /^[ \t]*(?:\w+: *|pub\S* +)?(?:from|import|use) /gm

/** `Store.` or `Store->` before a name. After `exports.` the name is the file's own. */
const OWNER = /(\w*)(?:\.|->)$(?<!\bexports\.)/

/** Also those that are a whole string, as in `define('NAME', 3)`. */
export function* mentionsOf(path: string, source: Source, symbol: string): Generator<Mention> {
  const { code, masked } = source
  const bracketAt = bracketFinder(masked)
  const importAt = lastMatchFinder(masked, IMPORT_LINE)
  const boundaryAt = lastMatchFinder(masked, /[\n;{}]/g)
  for (const { index: start } of code.matchAll(new RegExp(`(?<![\\w$])${escapeRegExp(symbol)}(?![\\w$])`, 'g'))) {
    const end = start + symbol.length
    const isInString = masked[start] === '"'
    if (isInString && (masked[start - 2] === '"' || masked[end + 1] === '"')) continue
    const statement = (boundaryAt(start) ?? -1) + 1
    const [before, after] = [masked.slice(Math.max(statement, start - REACH), start), masked.slice(end, end + REACH)]
    // Far into a statement, only a name that is given something can matter.
    if (start - statement > REACH && !/^ ?[^\w\s]{0,3}=/.test(after)) continue
    const [bracket, importLine, owner] = [bracketAt(start), importAt(start), OWNER.exec(before.slice(-80))?.[1]]
    yield { path, source, symbol, start, end, before, after, bracket, importLine, owner }
  }
}
