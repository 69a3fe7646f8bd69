// The lists of a tree of tokens, each with what its brackets are for.
import { GO, TYPESCRIPT, type Language } from '../languages/index.js'
import { oneOf, startsLine, type Token, type Tokens } from '../lexer/token.js'

export interface List {
  tokens: Tokens
  /** A `block` has statements or members. An `object` is TypeScript's literal, or the pattern that takes one apart. */
  role: 'block' | 'object' | 'expression'
  /** Where its bracket stands. The file's own list has none. */
  outer?: Position
}

export interface Position {
  list: List
  at: number
}

export const bracketOf = ({ outer }: List): Token | undefined => outer?.list.tokens[outer.at]

export const declares = oneOf('const let var val')
const separatesItems = oneOf(', : ...')
export const isBeforeItem = (token: Token | undefined): boolean => !token || separatesItems(token)

function roleOf({ list, at }: Position, language: Language): List['role'] {
  const [previous, bracket] = [list.tokens[at - 1], list.tokens[at]?.text]
  // const ( A = 1; B = 2 )
  if (bracket === '(' && language === GO && declares(previous)) return 'block'
  if (bracket?.startsWith('#define')) return 'block'
  if (bracket !== '{') return 'expression'
  const isObject = declares(previous) || (list.role !== 'block' && isBeforeItem(previous))
  return language === TYPESCRIPT && isObject ? 'object' : 'block'
}

function* listsFrom(list: List, language: Language): Generator<List> {
  yield list
  for (const [at, { items }] of list.tokens.entries()) {
    const outer = { list, at }
    if (items.length) yield* listsFrom({ tokens: items, role: roleOf(outer, language), outer }, language)
  }
}

export const listsOf = (tokens: Tokens, language: Language): Generator<List> =>
  listsFrom({ tokens, role: 'block' }, language)

const endsStatement = oneOf('; { }')
const LONGEST_LEAD = 100

/** The statement up to and with the token at `last`, as far as it stands on that token's line. */
export function statementUpTo(tokens: Tokens, last: number, reach = LONGEST_LEAD): Tokens {
  let first = last
  const floor = Math.max(0, last - reach)
  while (first > floor && !startsLine(tokens[first]) && !endsStatement(tokens[first - 1])) first--
  return tokens.slice(first, last + 1)
}

const endsExpression = oneOf('; , = := +=')
const isOperator = oneOf('+ - * / % ^ | || & && ? << . == === != !== <= and or as')

/** The expression that starts at `from`. It goes on over a line break where an operator or a string says so. */
export function expressionAt(tokens: Tokens, from: number): Tokens {
  let end = from
  for (let at = from, token = tokens[at]; token && !endsExpression(token); token = tokens[++at]) {
    // An `#if` belongs to it only if more of it follows.
    if (token.kind === 'directive') continue
    const last = tokens[end - 1]
    const joinsStrings = token.kind === 'string' && (last?.kind === 'string' || last?.kind === 'word')
    // At the end of a line, `>` more likely closes a list of types.
    const goesOn = isOperator(last) || isOperator(token) || token.text === '>' || joinsStrings || last?.text === 'new'
    if (end > from && startsLine(token) && !goesOn) break
    end = at + 1
  }
  return tokens.slice(from, end)
}
