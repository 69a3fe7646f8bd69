// A migration's code as a row of tokens, in which comments and layout no longer show.
import { readSource } from '../../../source/source.js'
import { lineFinder } from '../../../text.js'

export interface Token {
  /** A word, one mark, or a string as it is written. */
  text: string
  line: number
  /** Only the first token of a line has one. */
  indent?: number
  isString?: boolean
}

/** A string with its prefix (`rb"…"`, `$@"…"`), a word, or one mark. It runs on text whose strings are masked. */
const TOKEN = /(?:[rbfuRBFU$@]{1,2})?"+|[\p{L}\p{N}_$]+|\S/gu

export function tokenize(path: string, text: string): Token[] {
  const { code, masked } = readSource(path, text)
  const lineAt = lineFinder(code)
  const tokens: Token[] = []
  let end = 0
  for (const { 0: found, index } of masked.matchAll(TOKEN)) {
    const gap = masked.slice(end, index)
    const isHeredoc = found.startsWith('"') && !/["'`]/.test(code.charAt(index))
    const startsLine = end === 0 || (gap.includes('\n') && !isHeredoc)
    end = index + found.length
    tokens.push({
      text: code.slice(index, end),
      line: lineAt(index),
      indent: startsLine ? gap.length - gap.lastIndexOf('\n') - 1 : undefined,
      isString: found.endsWith('"'),
    })
  }
  return tokens
}

/** What follows a `;` is as good as a line of its own, so `import a; run()` is not all import. */
export function splitAtSemicolons(tokens: Token[]): Token[] {
  let indent = 0
  return tokens.map((token, at) => {
    indent = token.indent ?? indent
    return tokens[at - 1]?.text === ';' ? { ...token, indent } : token
  })
}

export const statementTokens = (path: string, text: string): Token[] => splitAtSemicolons(tokenize(path, text))

export const opens = ({ text }: Token): boolean => text === '(' || text === '[' || text === '{'
export const closes = ({ text }: Token): boolean => text === ')' || text === ']' || text === '}'
export const isWord = (token?: Token): boolean => !token?.isString && /^[\w$]/.test(token?.text ?? '')

export interface Bracket {
  open: number
  close: number
  /** The commas that stand directly inside it. */
  commas: number[]
}

/** Each pair of brackets, by the place of the opening one. One that is never closed is left out. */
export function bracketsOf(tokens: Token[]): Map<number, Bracket> {
  const pairs = new Map<number, Bracket>()
  const pending: Omit<Bracket, 'close'>[] = []
  for (const [at, token] of tokens.entries()) {
    if (opens(token)) pending.push({ open: at, commas: [] })
    if (token.text === ',') pending.at(-1)?.commas.push(at)
    const closed = closes(token) ? pending.pop() : undefined
    if (closed) pairs.set(closed.open, { ...closed, close: at })
  }
  return pairs
}

/** From the first place up to, but without, the second. */
export type Span = [start: number, end: number]

export function without(tokens: Token[], spans: Span[]): Token[] {
  const dropped = new Uint8Array(tokens.length)
  for (const [start, end] of spans) dropped.fill(1, start, end)
  return tokens.filter((_, at) => !dropped[at])
}

/**
 * The tokens that a global regex matches in their outline. There, one space or line break stands before each token,
 * and every string is a lone quote: `import { a } from "`.
 */
export function findAll(tokens: Token[], pattern: RegExp): Span[] {
  const words = tokens.map(
    ({ text, indent, isString }) => (indent === undefined ? ' ' : '\n') + (isString ? '"' : text),
  )
  let [passed, offset] = [0, 0]
  const tokensBefore = (limit: number) => {
    while (passed < words.length && offset + 1 < limit) offset += words[passed++]?.length ?? 0
    return passed
  }
  return [...words.join('').matchAll(pattern)].map(({ 0: found, index }) => [
    tokensBefore(index),
    tokensBefore(index + found.length),
  ])
}

export const dropAll = (tokens: Token[], patterns: RegExp[]): Token[] =>
  patterns.reduce((left, pattern) => without(left, findAll(left, pattern)), tokens)

/** Where the block that starts a line at `start` ends: at the next line that is indented no further. */
export function endOfBlock(tokens: Token[], start: number): number {
  const indent = tokens[start]?.indent ?? 0
  let end = start + 1
  while (end < tokens.length && (tokens[end]?.indent ?? Infinity) > indent) end++
  return end
}

/** The line of `after` where the two first differ, or nothing if they are the same. */
export function firstDifference(before: Token[], after: Token[]): number | undefined {
  const differing = after.find(({ text }, at) => text !== before[at]?.text)
  if (differing) return differing.line
  return before.length > after.length ? (after.at(-1)?.line ?? 1) : undefined
}
