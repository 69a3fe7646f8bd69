// The parts of a file around a name. Only they become tokens, so a constant is quick to find in a file of any size.
import { escapeRegExp } from '../../text.js'
import { PHP, type Language } from '../languages/index.js'
import type { Source } from '../source.js'

/** How far from the name a declaration may reach. */
const REACH = 400
/** Mentions this close to the first share its excerpt, which reaches as far back along its line. */
const SHARED = 4000
/** The brackets further out than these say nothing about a name. */
const MOST_BRACKETS = 20

export interface Excerpt {
  /** It opens the brackets that are open where it starts. */
  text: string
  /** What to add to an offset in `text` for that in the file's code. */
  shift: number
  /** Whether a token that starts here is its own. At its edges, a statement may be cut. */
  covers: (start: number) => boolean
}

/** The lexer takes `app.version` for three tokens, so an excerpt has a letter in place of each mark of the name. */
export const asOneWord = (symbol: string): string => symbol.replace(/[^\w$]/g, 'ÿ')

/** Gives the brackets that are open at each of a rising series of offsets, each with the words before it. */
function openerFinder(masked: string): (offset: number) => string {
  const brackets = masked.matchAll(/[()[\]{}]/g)
  const open: number[] = []
  let next = brackets.next()
  const withLead = (bracket: number, at: number, all: number[]) => {
    const lead = masked.slice(Math.max((all[at - 1] ?? -1) + 1, bracket - REACH / 2), bracket)
    return `${lead.replace(/[()[\]{}"]/g, '_')}${masked.charAt(bracket)}\n`
  }
  return (offset) => {
    for (; !next.done && next.value.index < offset; next = brackets.next()) {
      if (')]}'.includes(next.value[0])) open.pop()
      else open.push(next.value.index)
    }
    return open.slice(-MOST_BRACKETS).map(withLead).join('')
  }
}

/** The start of a mention's line, or of as much of it as is in reach; but not inside a string. */
function lineStart(masked: string, mention: number): number {
  const floor = Math.max(0, mention - SHARED)
  let start = floor + masked.slice(floor, mention).replaceAll('\\\n', '  ').lastIndexOf('\n') + 1
  while (start < mention - 1 && masked[start] === '"') start++
  return start
}

export function* excerptsAround({ code, masked }: Source, language: Language, symbol: string): Generator<Excerpt> {
  const mentions = new RegExp(String.raw`(?<![\w$])${escapeRegExp(symbol)}(?![\w$])`, 'g')
  const openersAt = openerFinder(masked)
  let last = -1
  for (const { index: first } of code.matchAll(mentions)) {
    // A whole string may be the name, as in `define('NAME', 3)`.
    const isInString = masked[first] === '"' && masked[first - 2] === '"'
    if (first <= last || isInString) continue
    const end = (last = code.lastIndexOf(symbol, first + SHARED))
    const start = lineStart(masked, first)
    const opening = (language === PHP ? '<?php;\n' : '') + openersAt(start)
    const text = code.slice(start, end + symbol.length + REACH).replace(mentions, () => asOneWord(symbol))
    const shift = start - opening.length
    // The token of a string starts at its quote.
    const from = masked[first] === '"' ? first - 1 : first
    yield { text: opening + text, shift, covers: (offset) => from <= offset + shift && offset + shift <= end }
  }
}
