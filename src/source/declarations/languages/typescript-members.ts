// The members of a class, an interface or an object type.
import { accessorAnnotations, countedAnnotations, withoutAnnotations } from '../annotations.js'
import {
  declareConstant,
  declareFunction,
  member,
  NOTHING,
  ofDeclarations,
  ofMembers,
  together,
  unclear,
} from '../declaration.js'
import type { Contents, Member } from '../declaration.js'
import { isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { after, before, everyList, has, isGroup, oneOf, splitAt, type Tokens } from '../../lexer/token.js'
import {
  isEquals,
  isParentheses,
  joinTokens,
  withoutModifiers,
  unquoted,
  plainType,
  valueText,
  functionBody,
} from './typescript-syntax.js'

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
  const runsOn = has(rest, '...') || (rest.filter(oneOf(':')).length > 1 && !has(rest, 'extends'))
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

function readMember(statement: Tokens, scope: string[]): Contents {
  const plain = withoutModifiers(statement)
  const [name, ...rest] = plain.filter((token, at) => at > 2 || !(token.text === '?' || isGroup(token, '<')))
  if (!name || isParentheses(name) || isBlock(name)) return NOTHING
  const last = plain.at(-1)
  const isMethod = isParentheses(rest[0])
  const methodBody = isBlock(last) && plain.at(-2)?.text !== ':' ? last.items : undefined
  const body = isMethod ? methodBody : functionBody(after(plain, isEquals))
  const declarations = body ? [declareFunction(scope, unquoted(name), body, statement)] : []
  if (name.text === 'constructor' && isMethod) {
    const parameters = splitAt(joinTokens(rest[0]?.items ?? []), ',')
    return {
      members: parameters.filter((parameter) => makesProperty(withoutAnnotations(parameter)[0])).map(propertyOf),
      declarations,
    }
  }
  const isStatic = has(
    before(statement, (token) => token === name),
    'static',
  )
  if (isStatic && !isMethod && !body)
    return ofDeclarations([declareConstant(scope, name, valueText(after(plain, isEquals)))])
  if (!isMethod && !body) return ofMembers([propertyOf(statement)])
  // A serialiser can be told to write what a getter returns. In an interface, a getter is a property.
  const annotations = accessorAnnotations(statement)
  const isGetter = has(statement.slice(0, statement.indexOf(name)), 'get') && (annotations.length > 0 || !body)
  const signature = normalText(plainType(plain.slice(0, body && -1)))
  return { members: isGetter ? [member(name, ...annotations, `get ${signature}`)] : [], declarations }
}

export function readMembers(entries: Tokens[], scope: string[]): Contents {
  const { members, declarations } = together(entries.map((entry) => readMember(entry, scope)))
  const declared = new Set(members.map(({ name }) => name))
  const constructors = declarations.filter(({ path }) => path.at(-1) === 'constructor')
  const assigned = constructors.flatMap(({ body = [] }) => assignedToThis(body))
  const others = new Map(assigned.filter(({ name }) => !declared.has(name)).map((field) => [field.name, field]))
  return { members: [...members, ...others.values()], declarations }
}
