// Tells TypeScript's statements apart, and gives its types and values one spelling.
import type { Body } from '../declaration.js'
import { withoutAnnotations } from '../annotations.js'
import { joinAngles, joinAnnotations, isBlock, endsTypes } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { splitStatements } from '../../lexer/statements.js'
import { stringValue } from '../../lexer/strings.js'
import { after, has, isGroup, isWord, oneOf, splitAt, startsLine, type Token, type Tokens } from '../../lexer/token.js'
import { isParentheses } from './marks.js'

const isModifier = oneOf(
  'export default declare abstract async public protected private readonly override static accessor get set *',
)
const joinsTerms = oneOf('extends implements as satisfies in instanceof is else catch finally from')
const awaitsTerm = oneOf('extends implements keyof typeof new as satisfies class interface enum function export')
const followsName = oneOf(': ? ! = ( <')

export const joinTokens = (tokens: Tokens): Tokens => joinAngles(joinAnnotations(tokens), endsTypes)

export function statementsOf(tokens: Tokens): Tokens[] {
  const joined = joinTokens(tokens)
  // A member may be called `from` or `in`.
  const names = new Set(joined.filter((_, at) => followsName(joined[at + 1]) && !isGroup(joined[at + 1], '<')))
  return splitStatements(joined, (last, next) => {
    const mayEnd = last.kind !== 'annotation' && !awaitsTerm(last) && (last.kind !== 'mark' || last.text === '!')
    if (!mayEnd || (joinsTerms(next) && !names.has(next))) return false
    if (isBlock(last) && (isWord(next) || next.kind === 'annotation')) return true
    return startsLine(next) && !isBlock(next) && (next.kind !== 'mark' || (next.text === '*' && isBlock(last)))
  })
}

/** A modifier's word is a name where no other name follows it. */
export function withoutModifiers(statement: Tokens): Tokens {
  const plain = withoutAnnotations(statement)
  const start = plain.findIndex((token, at) => !isModifier(token) || !plain[at + 1] || followsName(plain[at + 1]))
  return plain.slice(start)
}

export const unquoted = (token: Token): Token =>
  token.kind === 'string' ? { ...token, kind: 'word', text: stringValue(token) } : token

/** `a: B` for `'a': B` */
export const withPlainKey = (entry: Tokens): Tokens => entry.map((token, at) => (at ? token : unquoted(token)))

/** A type without the `|` that may lead it, and with the members of its object types in one style. */
export function plainType(tokens: Tokens): Tokens {
  return tokens.flatMap((token, at): Token | Token[] => {
    const leads = at === 0 || (tokens[at - 1]?.kind === 'mark' && tokens[at - 1]?.text !== '>')
    if (leads && (token.text === '|' || token.text === '&')) return []
    if (token.kind !== 'group') return token
    if (!isBlock(token)) return { ...token, items: plainType(token.items) }
    const entries = entriesOf(token).map((entry) => normalText(plainType(withPlainKey(entry))))
    return { ...token, kind: 'word', text: `{ ${entries.join('; ')} }`, items: [] }
  })
}

export const entriesOf = (block: Token): Tokens[] =>
  statementsOf(block.items).flatMap((statement) => splitAt(statement, ','))

/** A value without the help texts of a schema, such as `.describe("…")`. */
function withoutHelp(value: Tokens): Tokens {
  const startsHelp = (at: number) =>
    value[at]?.text === '.' && value[at + 1]?.text === 'describe' && isParentheses(value[at + 2])
  return value
    .filter((_, at) => !startsHelp(at) && !startsHelp(at - 1) && !startsHelp(at - 2))
    .map((token, at, all) => {
      if (token.kind === 'group') return { ...token, items: withoutHelp(token.items) }
      // A formatter may quote a key.
      return all[at + 1]?.text === ':' && (!at || all[at - 1]?.text === ',') ? unquoted(token) : token
    })
}

export const valueText = (value: Tokens): string => normalText(withoutHelp(value))

/** The body of `(…) => …` or `function (…) { … }`, if the value is one. */
export function functionBody(value: Tokens): Body | undefined {
  const plain = value[0]?.text === 'async' ? value.slice(1) : value
  if (plain[0]?.text === 'function') return plain.findLast(isBlock)
  const isArrow = has(plain, '=>') && (plain[1]?.text === '=>' || plain[0]?.kind === 'group')
  if (!isArrow) return undefined
  const body = after(plain, oneOf('=>'))
  return body.length === 1 && isBlock(body[0]) ? body[0] : { items: body }
}
