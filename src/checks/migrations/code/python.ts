import { groupBy } from '../../../collections.js'
import { partsOf, plainPunctuation, plainStrings } from './style.js'
import {
  bracketsOf,
  closes,
  dropAll,
  endOfBlock,
  findAll,
  opens,
  splitAtSemicolons,
  tokenize,
  without,
  type Span,
  type Token,
} from './tokens.js'

const OPENS_BLOCK = /^(?:def|class|if|elif|else|for|while|with|try|except|finally)$/

/**
 * Only a statement's first token has an indent: a line inside brackets, or after a backslash, goes on. The `b` of
 * `if a: b` is indented as if it stood on the next line.
 */
export function pythonTokens(text: string): Token[] {
  const tokens = tokenize('.py', text)
  let depth = 0
  let header: Token | undefined
  for (const [at, token] of tokens.entries()) {
    const previous = tokens[at - 1]?.text
    if (depth > 0 || previous === '\\') token.indent = undefined
    if (header && depth === 0 && previous === ':' && token.text !== '=') token.indent ??= (header.indent ?? 0) + 1
    if (token.indent !== undefined) header = OPENS_BLOCK.test(token.text) ? token : undefined
    depth += Number(opens(token)) - Number(closes(token))
  }
  return splitAtSemicolons(tokens.filter(({ text: mark }) => mark !== '\\'))
}

export interface Assignment {
  span: Span
  indent: number
  line: number
  value: Token[]
}

/** Every `name = value`, `name += value` and `name: Type = value`. */
export function assignmentsTo(tokens: Token[], name: string): Assignment[] {
  const target = new RegExp(String.raw`^${name} (?::[^=\n]*|\+ )?=(?! =)`, 'gm')
  return findAll(tokens, target).map(([start, equals]) => {
    const { indent = 0, line = 1 } = tokens[start] ?? {}
    const end = endOfBlock(tokens, start)
    return { span: [start, end], indent, line, value: tokens.slice(equals, end) }
  })
}

export const stringsIn = (tokens: Token[]): string[] =>
  tokens.filter(({ isString }) => isString).map((token) => partsOf(token).body)

/** Without the top-level functions that `mayGo` picks, unless the code that stays leads to them. */
export function withoutFunctions(tokens: Token[], mayGo: (name: string) => boolean): Token[] {
  const nameAt = ([start]: Span) => tokens[start + 1]?.text ?? ''
  const spans = findAll(tokens, /^def \w+/gm)
    .filter((span) => tokens[span[0]]?.indent === 0 && mayGo(nameAt(span)))
    .map(([start]): Span => [start, endOfBlock(tokens, start)])
  const unused = groupBy(spans, nameAt)
  // The list grows while it is walked.
  const reached = [without(tokens, spans)]
  for (const code of reached) {
    for (const { text } of code) {
      for (const span of unused.get(text) ?? []) reached.push(tokens.slice(...span))
      unused.delete(text)
    }
  }
  return without(tokens, [...unused.values()].flat())
}

/** Moving a line into or out of a block changes what runs, so each block's end is a token. */
function markBlockEnds(tokens: Token[]): Token[] {
  const indents = [0]
  return tokens.flatMap((token) => {
    const { indent, line } = token
    if (indent === undefined) return [token]
    const ends: Token[] = []
    while (indent < (indents.at(-1) ?? 0)) {
      indents.pop()
      ends.push({ text: 'end of block', line })
    }
    if (indent > (indents.at(-1) ?? 0)) indents.push(indent)
    return [...ends, token]
  })
}

/** `"a" "b"` is `"ab"`. */
function joinStrings(tokens: Token[]): Token[] {
  const joined: Token[] = []
  for (const token of tokens) {
    const last = joined.at(-1)
    const goesOn = last?.isString && token.isString && token.indent === undefined
    if (goesOn && last.text[0] === token.text[0]) last.text += token.text.slice(token.text.indexOf('"') + 1)
    else joined.push({ ...token })
  }
  return joined
}

/** The types in `def up(apps: Apps, size: int = 1) -> None:`. */
function signatureTypes(tokens: Token[]): Span[] {
  const brackets = bracketsOf(tokens)
  const until = (from: number, end: number, mark: string): Span => {
    let at = from + 1
    while (at < end && tokens[at]?.text !== mark && tokens[at]?.indent === undefined)
      at = (brackets.get(at)?.close ?? at) + 1
    return [from, at]
  }
  const signatures = findAll(tokens, /\bdef \w+ \(/g).flatMap(([, end]) => brackets.get(end - 1) ?? [])
  return signatures.flatMap(({ open, commas, close }) => {
    const types = [open, ...commas].flatMap((start, at): Span[] => {
      const end = commas[at] ?? close
      const [, colon] = until(start, end, ':')
      const isDefault = until(start, end, '=')[1] < colon
      return colon < end && !isDefault ? [until(colon, end, '=')] : []
    })
    return tokens[close + 1]?.text === '-' ? [...types, until(close + 1, tokens.length, ':')] : types
  })
}

const NOISE = [
  /^(?:import|from) .*/gm,
  /(?<=^class \w+ )\( object \)/gm,
  /(?<=^\w+ ):[^=\n]*(?== (?!=))/gm, // The type in `size: int = 1`.
]

export function pythonContent(tokens: Token[]): Token[] {
  const code = dropAll(without(tokens, signatureTypes(tokens)), NOISE)
  return markBlockEnds(plainPunctuation(joinStrings(plainStrings(code)))).filter(({ text }) => text !== 'pass')
}
