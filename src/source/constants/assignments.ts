// What stands on the two sides of an `=`.
import { GO, PYTHON, RUBY, type Language } from '../languages/index.js'
import { joinAnnotations } from '../lexer/join.js'
import { before, has, isWord, oneOf, splitAt, startsLine, type Token, type Tokens } from '../lexer/token.js'
import { bracketOf, declares, expressionAt, statementUpTo, type List } from './lists.js'

export interface Definition {
  name: string
  /** The offset of the name. */
  start: number
  /** An `assignment` sets what is declared elsewhere. A `local` is `NAME := 3`, and a `member` is `NAME: 3`. */
  kind: 'declaration' | 'assignment' | 'local' | 'member'
  /** `Store` for `Store.NAME = 3`. */
  owner?: string
  /** Absent where the code does not show it. */
  value?: Tokens
}

const isModifyingMark = oneOf(':: * & . ? < #')
const startsOtherStatement = oneOf(`if elif while until return assert for in and or not when yield await import from del
  print echo switch match`)

/** `public static final int`, `const Map<A, B> &`, `#[cfg(unix)] pub(crate) const` */
export const areModifiers = (tokens: Tokens): boolean =>
  tokens.every((token) => (token.kind === 'mark' ? isModifyingMark(token) : !startsOtherStatement(token)))

const leadsToMember = oneOf('. ->')

/** `Store` for `Store.NAME` and `Store->NAME`. */
export function ownerOf(tokens: Tokens, at: number): string | undefined {
  const mark = tokens[at - 1]
  return leadsToMember(mark) && mark?.end === tokens[at]?.start ? (tokens[at - 2]?.text ?? '') : undefined
}

/** What a module of JavaScript or Lua puts there is its own. */
const isOwnModule = (owner: string) => ['exports', 'M', '_M'].includes(owner)
const isAccessLabel = oneOf('public protected private')
/** `NAME[]`, `NAME <const>`, `NAME?` */
const isSuffix = oneOf('[ < ?')
/** After these, a name before `=` is given no value: `type NAME = …`, `lambda NAME=1`, `case NAME: a = 1` */
const bindsNoValue = oneOf('type lambda case')

/** The tokens up to the name in `int NAME[]`, `val NAME: Int` or `public: int NAME`. */
function upToName(target: Tokens): Tokens {
  const unlabelled = isAccessLabel(target[0]) && target[1]?.text === ':' ? target.slice(2) : target
  const untyped = before(unlabelled, ({ text }) => text === ':')
  const isElement = untyped.at(-1)?.text === '[' && (untyped.length === 2 || leadsToMember(untyped.at(-3)))
  return isSuffix(untyped.at(-1)) && !isElement ? untyped.slice(0, -1) : untyped
}

/** The same for `const NAME int`, or `NAME int` in a group. */
const upToGoName = (target: Tokens): Tokens => target.slice(0, declares(target[0]) ? 2 : 1)

function definitionOf(named: Tokens): Definition | undefined {
  const [modifiers, name] = [named.slice(0, -1), named.at(-1)]
  if (!isWord(name) || modifiers.some(bindsNoValue)) return undefined
  const owner = ownerOf(named, modifiers.length)
  const found = { name: name.text, start: name.start }
  if (owner !== undefined && !isOwnModule(owner)) return { ...found, kind: 'assignment', owner }
  return { ...found, kind: areModifiers(modifiers) ? 'declaration' : 'assignment' }
}

/** One for each name in `A, B = …`. Of `int A = 1, B = …` and `A = B = …`, only the last. */
function targetsBefore(tokens: Tokens, at: number, hasTuples: boolean): Tokens[] {
  // Kotlin's `val NAME: Int get() = 3`
  const isGetter = tokens[at - 2]?.text === 'get' && tokens[at - 1]?.text === '('
  const lead = joinAnnotations(statementUpTo(tokens, at - (isGetter ? 3 : 1)))
  const earlier = lead.findLastIndex(({ text }) => text === '=')
  const targets = splitAt(lead.slice(earlier + 1), ',')
  return hasTuples && earlier === -1 ? targets : targets.slice(-1)
}

/** How many names `A = B = C = 3` may pass through. */
const MOST_ALIASES = 8

/** The expression after the `=`, or all of the tuple in `… = 1, 2`. */
function valueAfter(tokens: Tokens, at: number, hasTuples: boolean): Tokens {
  const isAlias = (name: number) => isWord(tokens[name]) && !startsLine(tokens[name]) && tokens[name + 1]?.text === '='
  let from = at + 1
  while (isAlias(from) && from < at + 2 * MOST_ALIASES) from += 2
  let end = from + expressionAt(tokens, from).length
  while (hasTuples && tokens[end]?.text === ',') {
    const item = expressionAt(tokens, end + 1)
    // The comma may also stand before another declaration: `A = 1, B = 2`
    if (!item.length || startsLine(item[0]) || tokens[end + 1 + item.length]?.text === '=') break
    end += 1 + item.length
  }
  return tokens.slice(from, end)
}

/** Whether this `=` is no part of `>=`, `*=` or `=~`. Make's `?=` assigns. */
function assigns(previous: Token | undefined, sign: Token, next: Token | undefined): boolean {
  const isMatch = next?.text === '~' && next.start === sign.end
  return (previous?.kind !== 'mark' || previous.text === '?') && !isMatch
}

/** What the `=` or `:=` at this place defines. */
export function assignedAt(sign: Token, list: List, at: number, language: Language): Definition[] {
  const { tokens } = list
  if (!assigns(tokens[at - 1], sign, tokens[at + 1])) return []
  // In other braces a comma ends a member, as in `enum { A, B = 2, C }`.
  const hasTuples = !list.outer || language === PYTHON || language === GO
  const targets = targetsBefore(tokens, at, hasTuples)
  const rest = valueAfter(tokens, at, hasTuples)
  // Ruby joins two strings only on one line.
  const isOneLine =
    language.oneLineValues || (language === RUBY && rest[0]?.kind === 'string' && rest[1]?.kind === 'string')
  const whole = isOneLine ? before(rest, startsLine) : rest
  const values = targets.length > 1 ? splitAt(whole, ',') : [whole]
  const typeIsLast = language === GO && (declares(targets[0]?.[0]) || bracketOf(list)?.text === '(')
  return targets.flatMap((target, place): Definition[] => {
    const found = definitionOf(typeIsLast ? upToGoName(target) : upToName(target))
    // `{ NAME: a => b = 1 }` has no type after its colon.
    if (!found || has(target, '=>')) return []
    // The default in `const { NAME = 3 } = a` may not hold, and `NAME, other = load()` shows no value.
    const isDefault = list.role === 'object' && target.length === 1
    const value = isDefault || targets.length !== values.length ? undefined : values[place]
    if (sign.text === ':=') return [{ ...found, kind: 'local', value }]
    return [{ ...found, kind: value ? found.kind : 'assignment', value }]
  })
}
