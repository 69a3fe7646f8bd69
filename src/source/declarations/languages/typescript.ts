// TypeScript's and JavaScript's classes, interfaces, enums, type aliases, constants and functions.
import { flatMap } from '../../../collections.js'
import { accessorAnnotations, countedAnnotations, storageAnnotations, withoutAnnotations } from '../annotations.js'
import { declarationsIn, declare, declareConstant, member, membersIn, unclear, wordsOf } from '../declaration.js'
import type { Body, Declaration, Found, Member } from '../declaration.js'
import { isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { after, before, everyList, has, isGroup, isWord, oneOf, splitAt } from '../../lexer/token.js'
import type { Token, Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tokenize.js'
import { baseName, enumMembersOf, typeParameters } from './fields.js'
import {
  joinTokens,
  statementsOf,
  unquoted,
  withoutModifiers,
  withPlainKey,
  plainType,
  entriesOf,
  valueText,
  functionBody,
} from './typescript-syntax.js'
import { isColon, isEquals, isParentheses } from './marks.js'

const isVariable = oneOf('const let var')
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
  const names = flatMap(everyList(body), (list) => list.filter((_, at) => isAssigned(list, at)))
  return names.map((name) => member(name, `this.${name.text}`))
}

function readMember(statement: Tokens, scope: string[]): Found[] {
  const plain = withoutModifiers(statement)
  const [name, ...rest] = plain.filter((token, at) => at > 2 || !(token.text === '?' || isGroup(token, '<')))
  if (!name || isParentheses(name) || isBlock(name)) return []
  const last = plain.at(-1)
  const isMethod = isParentheses(rest[0])
  const methodBody = isBlock(last) && plain.at(-2)?.text !== ':' ? last : undefined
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

function readMembers(entries: Tokens[], scope: string[]): Found[] {
  const found = entries.flatMap((entry) => readMember(entry, scope))
  const declared = new Set(membersIn(found).map(({ name }) => name))
  const constructors = declarationsIn(found).filter(({ path }) => path.at(-1) === 'constructor')
  const assigned = constructors.flatMap(({ body }) => assignedToThis(body?.items ?? []))
  const others = new Map(assigned.filter(({ name }) => !declared.has(name)).map((field) => [field.name, field]))
  return [...found, ...others.values()]
}

function parametersAfter(name: Token, statement: Tokens): string[] {
  const list = statement[statement.indexOf(name) + 1]
  return typeParameters(list && { ...list, items: plainType(list.items) })
}

function readType(statement: Tokens, name: Token, scope: string[]): Declaration[] {
  const block = statement.findLast(isBlock)
  const inner = readMembers(block ? entriesOf(block) : [], [...scope, name.text])
  const endsBases = (token: Token) => token === block || token.text === 'implements'
  const bases = splitAt(before(after(statement, oneOf('extends')), endsBases), ',')
  const type = declare('type', scope, name, statement, {
    members: membersIn(inner),
    traits: [
      ...storageAnnotations(statement),
      ...parametersAfter(name, statement),
      ...bases.map((base) => `extends ${normalText(plainType(base))}`),
    ],
    bases: bases.map(baseName),
    isCut: !block,
  })
  return [type, ...declarationsIn(inner)]
}

/** An object type has members, and a union of literals is an enum. */
function readAlias(statement: Tokens, name: Token, scope: string[]): Declaration[] {
  const target = after(statement, isEquals)
  const [first] = target
  // `{ [K in Keys]: T }` is computed from other types.
  const isMapped = first?.items.some((token) => isGroup(token, '[') && has(token.items, 'in'))
  if (target.length === 1 && isBlock(first) && !isMapped) return readType(statement, name, scope)
  const choices = splitAt(target, '|')
  const isEnum = choices.every(([only, other]) => !other && (only?.kind === 'string' || only?.kind === 'number'))
  const members = isEnum ? choices.flat().map((choice) => member(choice, [choice])) : []
  const traits = isEnum ? [] : [...parametersAfter(name, statement), `= ${normalText(plainType(target))}`]
  return [declare(isEnum ? 'enum' : 'alias', scope, name, statement, { members, traits, isCut: !target.length })]
}

/** `typeof` can make a type of a function, and a schema can be built by one. So it is a constant too. */
function readFunction(statement: Tokens, name: Token, body: Body, scope: string[]): Declaration[] {
  const value = declareConstant(scope, name, valueText(statement.slice(statement.indexOf(name) + 1)))
  return [declare('function', scope, name, statement, { body }), { ...value, isCode: true }]
}

/** The names in `{ a, b: { c }, d = 1, ...e }` or `[f, g]`, each with the way to its part of `value`. */
function namesInPattern(pattern: Token | undefined, value: string): { name: Token; value: string }[] {
  if (pattern?.kind !== 'group') return pattern ? [{ name: pattern, value }] : []
  return splitAt(pattern.items, ',').flatMap((entry) => {
    const [declared, fallback] = [before(entry, isEquals), after(entry, isEquals)]
    // What goes by its place, or takes the rest, depends on all of the pattern.
    const hasKey = isBlock(pattern) && !has(declared, '...')
    const part = hasKey ? `${value}.${normalText(declared.slice(0, 1))}` : `${value} as ${normalText([pattern])}`
    return namesInPattern(declared.at(-1), fallback.length ? `${part} ?? ${valueText(fallback)}` : part)
  })
}

/** `name = value`, `name: Type = value` or `{ a, b } = value` */
function readVariable(declarator: Tokens, scope: string[]): Declaration[] {
  const [target, ...type] = before(declarator, isEquals)
  const value = after(declarator, isEquals)
  // It is an import.
  if (value[0]?.text === 'require' && value.length === 2) return []
  const body = functionBody(value)
  if (body && isWord(target)) return readFunction(declarator, target, body, scope)
  return namesInPattern(target, `${normalText(plainType(type))} = ${valueText(value)}`.trim()).map((one) =>
    declare('constant', scope, one.name, declarator, { traits: [one.value] }),
  )
}

function readStatement(statement: Tokens, scope: string[]): Declaration[] {
  const plain = withoutModifiers(statement).filter(
    (token, at, all) => token.text !== '*' || all[at - 1]?.text !== 'function',
  )
  const [keyword, name] = plain[1]?.text === 'enum' ? plain.slice(1) : plain
  const block = statement.findLast(isBlock)
  // `declare global { … }` and `declare module 'name' { … }`
  if (keyword?.text === 'global' || (keyword?.text === 'module' && !isWord(name)))
    return readScope(block?.items ?? [], scope)
  if (isVariable(keyword)) return splitAt(plain.slice(1), ',').flatMap((declarator) => readVariable(declarator, scope))
  if (!isWord(name)) return []
  switch (keyword?.text) {
    case 'class':
    case 'interface':
      return readType(statement, name, scope)
    case 'type':
      return readAlias(statement, name, scope)
    case 'enum': {
      const members = splitAt(block?.items ?? [], ',')
        .map(withPlainKey)
        .flatMap(enumMembersOf)
      return [declare('enum', scope, name, statement, { members, isCut: !block })]
    }
    case 'namespace':
    case 'module':
      return readScope(block?.items ?? [], [...scope, ...wordsOf(plain.slice(1))])
    case 'function':
      return block && block === statement.at(-1) ? readFunction(statement, name, block, scope) : []
    default:
      return []
  }
}

function readScope(tokens: Tokens, scope: string[]): Declaration[] {
  return statementsOf(tokens).flatMap((statement) => readStatement(statement, scope))
}

export const readTypeScript = ({ tokens }: Tree): Declaration[] => readScope(tokens, [])
