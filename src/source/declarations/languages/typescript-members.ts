// The members of a class, an interface or an object type.
import { accessorAnnotations, countedAnnotations, withoutAnnotations } from '../annotations.js'
import { declarationsIn, declare, declareConstant, member, membersIn, unclear } from '../declaration.js'
import type { Found, Member } from '../declaration.js'
import { isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { after, before, everyList, has, isGroup, oneOf, splitAt, type Tokens } from '../../lexer/token.js'
import { joinTokens, withoutModifiers, unquoted, plainType, valueText, functionBody } from './typescript-syntax.js'
import { isColon, isEquals, isParentheses } from './marks.js'

const makesProperty = oneOf('public protected private readonly override')

/** With no type written, the first value decides it. */
function inferredType(value: Tokens): string {
  const text = normalText(value)
  if (/^-?\d[\d_.]*$/.test(text)) return ': number'
  if (/^(true|false)$/.test(text)) return ': boolean'
  return value.length === 1 && value[0]?.kind === 'string' ? ': string' : ` = ${text}`
}

/** `name?: Type = value`, or `[key: string]: Type` */
function propertyOf(statement: Tokens): Member {
  const plain = withoutModifiers(statement)
  const [first, ...rest] = before(plain, isEquals).filter(({ text }) => text !== '!')
  const value = after(plain, isEquals)
  const isTyped = has(rest.slice(0, 2), ':') && rest.at(-1)?.text !== ':'
  const runsOn = has(rest, '...') || (rest.filter(isColon).length > 1 && !has(rest, 'extends'))
  if (!first || first.kind === 'mark' || runsOn || (!isTyped && rest.some(({ text }) => text !== '?')))
    return unclear(statement)
  const name = { ...first, text: normalText([unquoted(first)]) }
  const type = normalText(plainType(rest)) + (isTyped || !value.length ? '' : inferredType(value))
  return member(name, countedAnnotations(statement).join(' '), name.text + type)
}

/** JavaScript declares a field by assigning to it. */
function assignedToThis(body: Tokens): Member[] {
  const isAssigned = (list: Tokens, at: number) => list[at - 2]?.text === 'this' && isEquals(list[at + 1])
  const names = everyList(body).flatMap((list) => list.filter((_, at) => isAssigned(list, at)))
  return names.map((name) => member(name, `this.${name.text}`))
}

function readMember(statement: Tokens, scope: string[]): Found[] {
  const plain = withoutModifiers(statement)
  const [name, ...rest] = plain.filter((token, at) => at > 2 || !(token.text === '?' || isGroup(token, '<')))
  if (!name || isParentheses(name) || isBlock(name)) return []
  const last = plain.at(-1)
  const isMethod = isParentheses(rest[0])
  const methodBody = isBlock(last) && plain.at(-2)?.text !== ':' ? last.items : undefined
  const value = after(plain, isEquals)
  const body = isMethod ? methodBody : functionBody(value)
  const functions = body ? [declare('function', scope, unquoted(name), statement, { body })] : []
  if (name.text === 'constructor' && isMethod) {
    const parameters = splitAt(joinTokens(rest[0]?.items ?? []), ',')
    return [...parameters.filter((one) => makesProperty(withoutAnnotations(one)[0])).map(propertyOf), ...functions]
  }
  const modifiers = statement.slice(0, statement.indexOf(name))
  if (!isMethod && !body)
    return [has(modifiers, 'static') ? declareConstant(scope, name, valueText(value)) : propertyOf(statement)]
  // A serialiser can be told to write what a getter returns. In an interface, a getter is a property.
  const annotations = accessorAnnotations(statement)
  const isGetter = has(modifiers, 'get') && (annotations.length > 0 || !body)
  const signature = normalText(plainType(plain.slice(0, body && -1)))
  return isGetter ? [member(name, ...annotations, `get ${signature}`), ...functions] : functions
}

export function readMembers(entries: Tokens[], scope: string[]): Found[] {
  const found = entries.flatMap((entry) => readMember(entry, scope))
  const declared = new Set(membersIn(found).map(({ name }) => name))
  const constructors = declarationsIn(found).filter(({ path }) => path.at(-1) === 'constructor')
  const assigned = constructors.flatMap(({ body = [] }) => assignedToThis(body))
  const others = new Map(assigned.filter(({ name }) => !declared.has(name)).map((field) => [field.name, field]))
  return [...found, ...others.values()]
}
