// The ways in which languages give a name its value. Versions and texts are both read from these.
import { C, ELIXIR, PYTHON, type Language } from '../languages/index.js'
import { endsTypes, joinAngles } from '../lexer/join.js'
import { stringValue } from '../lexer/strings.js'
import { after, has, isGroup, isWord, oneOf, startsLine, type Token, type Tokens } from '../lexer/token.js'
import { areModifiers, assignedAt, type Definition } from './assignments.js'
import { expressionAt, statementUpTo, type List } from './lists.js'

/** The words before the name of something that can own constants. */
export const TYPE_KEYWORDS = 'class object struct interface enum module namespace'

/** Reads a definition that is written without `=`, if this word starts it. */
type Form = (token: Token, list: List, at: number, language: Language) => Definition | undefined

const declared = ({ text, start }: Token, value?: Tokens): Definition | undefined =>
  value?.length ? { name: text, start, kind: 'declaration', value } : undefined

/** `#define NAME 3`, but not `#define NAME(a) 3` */
function macro({ items: [keyword, name, ...value] }: Token): Definition | undefined {
  return keyword?.text === 'define' && name && name.end !== value[0]?.start ? declared(name, value) : undefined
}

const isDefine = oneOf('define Define DEFINE')
const leadsToMethod = oneOf('. -> ::')

/** PHP's `define('NAME', 3)` and Erlang's `-define(NAME, 3)` */
const defineCall: Form = (token, { tokens }, at) => {
  if (!isDefine(token) || leadsToMethod(tokens[at - 1])) return undefined
  const items = tokens[at + 1]?.items ?? []
  const [name, comma] = items
  if (!name || comma?.text !== ',') return undefined
  if (name.kind === 'string') return declared({ ...name, text: stringValue(name) }, expressionAt(items, 2))
  return tokens[at - 1]?.text === '-' ? declared(name, expressionAt(items, 2)) : undefined
}

/** Elixir's `@name 3` */
const attribute: Form = (token, { tokens }, at, language) => {
  const isAttribute = language === ELIXIR && tokens[at - 1]?.text === '@' && startsLine(tokens[at - 1])
  return isAttribute && !startsLine(tokens[at + 1]) ? declared(token, expressionAt(tokens, at + 1)) : undefined
}

/** `int`, `UInt16`, `SchemaVersion`, and Dart's `get` */
const PROPERTY_TYPE = /^(?:u?int\d*|u?long|u?short|s?byte|string|get|\w*Version)$/i

/** `int NAME => 3`, and `int NAME { get… }` with `get => 3`, `get { return 3; }`, or `get;` and `= 3` after it */
const property: Form = (token, { tokens }, at) => {
  const next = tokens[at + 1]
  const accessors = isGroup(next, '{') && has(next.items, 'get') ? next.items : undefined
  if (next?.text !== '=>' && !accessors) return undefined
  const type = tokens[at - 1]?.text === '?' ? tokens[at - 2] : tokens[at - 1]
  if (!PROPERTY_TYPE.test(type?.text ?? '')) return undefined
  if (!accessors) return declared(token, expressionAt(tokens, at + 2))
  if (tokens[at + 2]?.text === '=') return declared(token, expressionAt(tokens, at + 3))
  const getter = after(accessors, oneOf('get'))
  const [body] = getter
  if (body?.text === '=>') return declared(token, expressionAt(getter, 1))
  return body?.items[0]?.text === 'return' ? declared(token, expressionAt(body.items, 1)) : undefined
}

const isConst = oneOf('const constexpr')

/** C++'s `int NAME{3}` and `const int NAME(3)` */
const initializer: Form = (token, { tokens }, at, language) => {
  const group = tokens[at + 1]
  const holdsNumber = isGroup(group, '(') && group.items[0]?.kind === 'number'
  if (language !== C || !group || !(holdsNumber || isGroup(group, '{'))) return undefined
  const modifiers = statementUpTo(tokens, at).slice(0, -1)
  const isDeclared = holdsNumber ? modifiers.some(isConst) : modifiers.length > 0 && !has(group.items, ';')
  return isDeclared && areModifiers(modifiers) ? declared(token, group.items) : undefined
}

/** `NAME: 3` in an object. Python would take the name for a variable. */
const member: Form = (token, { tokens, outer }, at, language) => {
  if (tokens[at + 1]?.text !== ':' || language === PYTHON) return undefined
  const isMember = at === 0 || startsLine(token) || (outer && tokens[at - 1]?.text === ',')
  const { text: name, start } = token
  return isMember ? { name, start, kind: 'member', value: expressionAt(tokens, at + 2) } : undefined
}

const FORMS = [defineCall, attribute, property, initializer, member]

/** Those of this list alone. In a call, `name = 3` is an argument. */
export function definitionsIn(list: List, language: Language): Definition[] {
  if (list.role === 'expression') return list.tokens.flatMap((token, at) => defineCall(token, list, at, language) ?? [])
  const joined = { ...list, tokens: joinAngles(list.tokens, endsTypes) }
  const definitions: (Definition | undefined)[] = []
  joined.tokens.forEach((token, at) => {
    if (token.text === '=' || token.text === ':=') definitions.push(...assignedAt(token, joined, at, language))
    else if (token.kind === 'directive') definitions.push(macro(token))
    else if (isWord(token)) for (const form of FORMS) definitions.push(form(token, joined, at, language))
  })
  return definitions.filter((found) => found !== undefined)
}
