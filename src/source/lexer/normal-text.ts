// One spelling for tokens, whatever a formatter did to them. It is both compared and shown.
import { TextBuilder } from '../text-builder.js'
import { CLOSERS, has, isGroup, isWord, oneOf, startsLine, type Token, type Tokens } from './token.js'

export interface Piece {
  text: string
  line: number
}

const opensValue = oneOf('= += => : , return assert if elif while')
const endsValue = oneOf('; : , =')
/** With these before it, `=` and `:` are part of another operator. */
const startsOperator = oneOf('> ?')
const joinsValues = oneOf('as is in instanceof and or')
const isKeyword = oneOf('return in yield')

/** Formatters wrap a whole value in parentheses, as in `return (a + b)`, and a lone parameter, as in `(a) => b`. */
function isWrapping(tokens: Tokens, at: number): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]]
  if (!isGroup(token, '(') || !token.items.length) return false
  if (previous?.text === 'import' || (previous?.text === 'for' && next?.text === 'in')) return true
  // A tuple that is returned needs none.
  if (has(token.items, ',')) return isKeyword(previous) && previous?.text !== 'in' && next?.text === ';'
  if (next?.text === '=>') return token.items.length === 1 && (!isWord(previous) || previous.text === 'async')
  if (!opensValue(previous) || startsOperator(tokens[at - 2])) return false
  const startsStatement = isWord(next) && startsLine(next) && !joinsValues(next)
  return !next || endsValue(next) || (previous?.text === 'return' && startsStatement)
}

/** The comma of `(a,)` makes a tuple. That of `call(a,)` or `(a, b,)` does nothing. */
function withoutTrailingComma(group: Token, previous: Token | undefined): Tokens {
  const { items } = group
  if (items.at(-1)?.text !== ',') return items
  const isCall = previous?.kind === 'group' || previous?.text === '!' || (isWord(previous) && !isKeyword(previous))
  const isTuple = group.text === '(' && !isCall && items.filter(({ text }) => text === ',').length === 1
  return isTuple ? items : items.slice(0, -1)
}

/** Adds the tokens to a flat list. It goes no deeper than the tokenizer let brackets nest. */
function flatten(tokens: Tokens, pieces: Piece[]): Piece[] {
  tokens.forEach((token, at) => {
    const [previous, next] = [tokens[at - 1], tokens[at + 1]]
    if (token.kind === 'directive' && /^#(?:pragma|region|endregion|nullable|line)/.test(token.text)) return
    if (token.kind === 'separator' || (token.text === ',' && next?.text === '>')) return
    if (token.kind !== 'group') pieces.push(token)
    else if (isWrapping(tokens, at)) flatten(withoutTrailingComma(token, previous), pieces)
    else {
      pieces.push(token)
      flatten(withoutTrailingComma(token, previous), pieces)
      pieces.push({ text: CLOSERS[token.text] ?? '', line: pieces.at(-1)?.line ?? token.line })
    }
  })
  return pieces
}

export const piecesOf = (tokens: Tokens): Piece[] => flatten(tokens, [])

const SPACED = new Set(['=', '==', '===', '!=', '!==', '<=', '+=', '-=', ':=', '=>', '&&', '||', '|', '+', '{', '}'])
const STARTS_LIKE_A_WORD = /^[\w$"'`@#\u00c0-\ufefe]/
const ENDS_A_TERM = /[\w$"'`)>?\u00c0-\ufefe]$/

function needsSpace(left: string, right: string): boolean {
  if (',;)]'.includes(right) || '(['.includes(left) || left + right === '{}') return false
  if (',;:'.includes(left) || SPACED.has(left) || SPACED.has(right)) return true
  if ('*&'.includes(right)) return ENDS_A_TERM.test(left)
  return left !== '->' && (left.endsWith(']') || ENDS_A_TERM.test(left)) && STARTS_LIKE_A_WORD.test(right)
}

export function joinPieces(pieces: readonly Piece[]): string {
  const joined = new TextBuilder()
  let last = '('
  for (const { text } of pieces) {
    if (needsSpace(last, text)) joined.add(' ')
    joined.add(text)
    last = text
  }
  return joined.text()
}

export const normalText = (tokens: Tokens): string => joinPieces(piecesOf(tokens))
