// Kotlin's classes, objects, enums, type aliases and functions.
import {
  accessorAnnotations,
  countedAnnotations,
  storageMarkers,
  isAnnotation,
  isMarkedNotStored,
  storageAnnotations,
  withoutAnnotations,
} from '../annotations.js'
import {
  declarationsIn,
  declare,
  declareAlias,
  declareConstant,
  member,
  membersIn,
  unclear,
  wordsOf,
} from '../declaration.js'
import type { Declaration, Found, Member } from '../declaration.js'
import { joinAngles, joinAnnotations, joinRuns, isBlock, endsTypes } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import {
  after,
  before,
  has,
  isGroup,
  isWord,
  oneOf,
  splitAt,
  startsLine,
  type Token,
  type Tokens,
} from '../../lexer/token.js'
import type { Tree } from '../../lexer/tokenize.js'
import { baseName, enumMembersOf, serialVersionOf, storedFieldsOfEnum, typeParameters } from './fields.js'
import { isColon, isEquals, isParentheses, isSemicolon } from './marks.js'

const isKeyword = oneOf('val var fun class interface object typealias init constructor')
const isProperty = oneOf('val var')
const isModifier = oneOf(`public protected private internal open final abstract override sealed data value inline enum
  annotation inner companion const lateinit suspend operator infix tailrec external expect actual vararg`)
const endsType = oneOf('= by get set')

/** `context(…)` leads a declaration as an annotation does. */
const joinContexts = (tokens: Tokens) =>
  joinRuns(tokens, 'annotation', (at) =>
    tokens[at]?.text === 'context' && startsLine(tokens[at]) && isGroup(tokens[at + 1], '(') ? 2 : 0,
  )

const joinTokens = (tokens: Tokens) => joinAngles(joinAnnotations(joinContexts(tokens)), endsTypes)

/** Most keywords also stand inside expressions: `A::class`, `object : B {}`, `fun(x) = x`, `a.init()`. */
function startsDeclaration(tokens: Tokens, at: number, current: Tokens): boolean {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]]
  if (!isKeyword(token) || previous?.text === '::' || previous?.text === '.') return false
  if (token?.text === 'object') return isWord(next) || previous?.text === 'companion'
  if (token?.text === 'fun') return !isGroup(next, '(') || previous?.text !== '='
  if (token?.text === 'interface') return previous?.text !== 'fun'
  if (token?.text === 'init') return isBlock(next)
  if (token?.text !== 'constructor') return true
  const followsClassName =
    current.findLast((other) => isKeyword(other) || isBlock(other) || isParentheses(other))?.text === 'class'
  return isGroup(next, '(') && !followsClassName
}

/** Each declaration runs to the next one, so line breaks hardly matter. */
function splitDeclarations(tokens: Tokens): Tokens[] {
  const statements: Token[][] = []
  let current: Token[] = []
  tokens.forEach((token, at) => {
    if (startsDeclaration(tokens, at, current)) {
      // In `val a = value`, a word that may be a modifier ends its line.
      const leads = (other: Token, place: number) =>
        isAnnotation(other) || (isModifier(other) && (startsLine(other) || !startsLine(current[place + 1] ?? token)))
      const lead = current.splice(current.findLastIndex((other, place) => !leads(other, place)) + 1)
      statements.push(current)
      current = lead
    }
    if (!isSemicolon(token)) current.push(token)
  })
  return [...statements, current].filter((statement) => statement.length > 0)
}

const LITERAL_TYPES: [RegExp, string][] = [
  [/^"/, 'String'],
  [/^(true|false)$/, 'Boolean'],
  [/^-?[\d_]+$/, 'Int'],
  [/^-?[\d_]+L$/, 'Long'],
  [/^-?[\d_.]+[fF]$/, 'Float'],
  [/^-?[\d_]+\.\d+$/, 'Double'],
]

/** With no type written, the first value decides it. */
function inferredType(value: Tokens): string {
  const text = normalText(value.slice(1))
  const [, type] = LITERAL_TYPES.find(([literal]) => value.length <= 3 && literal.test(text)) ?? []
  return type ? `: ${type}` : ` ${normalText(value)}`
}

/** What follows the `=` of a property, up to its accessors. */
const firstValue = (value: Tokens) =>
  before(value, (token) => startsLine(token) && (isModifier(token) || isAnnotation(token) || oneOf('get set')(token)))

function readProperty(statement: Tokens): Member[] {
  const [name, ...rest] = withoutAnnotations(after(statement, isProperty))
  const lead = before(statement, isProperty)
  if (name?.text === 'serialVersionUID') return serialVersionOf(statement)
  const isExtension = isGroup(name, '<') || has(before(rest, oneOf(': = by')), '.')
  if (isExtension || has(lead, 'const') || isMarkedNotStored(lead)) return []
  if (!isWord(name)) return [unclear(statement)]

  const endsAt = (token: Token, at: number) => endsType(token) && rest[at - 1]?.text !== '.'
  const typeLength = rest.some(endsAt) ? rest.findIndex(endsAt) : rest.length
  const [type, value] = [rest.slice(0, typeLength), rest.slice(typeLength)]
  const isComputed = value[0]?.text !== '=' && value[0]?.text !== 'by' && has(value, 'get')
  // A serialiser can be told to write a computed property.
  if (isComputed && !accessorAnnotations(statement).length) return []
  const written = type.filter((token, at) => !isModifier(token) || at < type.length - 1 || !value.length)
  if (written[0]?.text !== ':' && (written.length || !value.length)) return [unclear(statement)]
  const text = name.text + (written.length ? normalText(written) : inferredType(firstValue(value)))
  return [member(name, countedAnnotations(statement).join(' '), text)]
}

/** `@JsonProperty("a") fun getA(): String` */
function accessorOf(statement: Tokens): string[] {
  const annotations = statement.find(isKeyword)?.text === 'fun' ? accessorAnnotations(before(statement, isKeyword)) : []
  const signature = before(after(statement, isKeyword), oneOf('= {'))
  return annotations.length ? [[...annotations, normalText(signature)].join(' ')] : []
}

function readType(statement: Tokens, name: Token, scope: string[]): Declaration[] {
  const header = before(statement, (token) => isBlock(token) || token.text === 'where')
  const body = joinTokens(statement.findLast(isBlock)?.items ?? [])
  const isEnum = has(header, 'enum')
  const statements = splitDeclarations(isEnum ? after(body, isSemicolon) : body)
  const inner = statements.flatMap((one) => readStatement(one, [...scope, name.text], has(header, 'object')))

  const parameters = splitAt(joinTokens(before(header, isColon).find(isParentheses)?.items ?? []), ',')
  const fields = [...parameters.filter((one) => one.some(isProperty)).flatMap(readProperty), ...membersIn(inner)]
  const supertypes = splitAt(after(header, isColon), ',').filter((type) => !has(type, 'by'))
  // A class is called, and an interface is not. But a secondary constructor may do the calling.
  const callsLater = statements.some((one) => has(one, 'constructor') && has(one, 'super'))
  const isClass = (type: Tokens) => callsLater || type.some(isParentheses)
  const bases = supertypes.filter(isClass).map((type) => normalText(before(type, isParentheses)))
  const markers = storageMarkers(supertypes.filter((type) => !isClass(type)).map(baseName))
  const type = declare(isEnum ? 'enum' : 'type', scope, name, statement, {
    members: isEnum ? enumMembersOf(before(body, isSemicolon)) : fields,
    traits: [
      ...storageAnnotations(before(header, isKeyword)),
      ...typeParameters(header[header.indexOf(name) + 1]),
      ...[...bases, ...markers].map((base) => `: ${base}`),
      ...parameters.filter((parameter) => !parameter.some(isProperty)).flatMap(accessorAnnotations),
      ...statements.flatMap(accessorOf).sort(),
      ...(isEnum ? storedFieldsOfEnum(fields) : []),
    ],
    bases: supertypes.map(baseName),
    sealed: has(header, 'sealed'),
  })
  return [type, ...declarationsIn(inner)]
}

/** `fun <T> Receiver.name(…) { … }` or `… = value` */
function readFunction(statement: Tokens, scope: string[]): Declaration[] {
  const names = before(after(statement, isKeyword), isParentheses).filter(isWord)
  const name = names.at(-1)
  const body = has(statement, '=') ? { items: after(statement, isEquals) } : statement.find(isBlock)
  const receiver = wordsOf(names).slice(0, -1)
  return name && body ? [declare('function', [...scope, ...receiver], name, statement, { body })] : []
}

/** `isStatic` tells that the scope is a file or an object, where a `val` is a constant. */
function readStatement(statement: Tokens, scope: string[], isStatic: boolean): Found[] {
  const [keyword, name, third] = withoutAnnotations(statement).filter(
    (token, at, all) => !isModifier(token) || isKeyword(all[at - 1]),
  )
  if (has(before(statement, isKeyword), 'companion')) {
    // What it holds is static, and goes by the name of its class.
    const found = readStaticScope(statement.findLast(isBlock)?.items ?? [], scope)
    return [...membersIn(found).filter(({ name }) => name === 'serialVersionUID'), ...declarationsIn(found)]
  }
  if (isProperty(keyword)) {
    const value = isStatic && keyword?.text === 'val' ? firstValue(after(statement, isEquals)) : []
    return [...readProperty(statement), ...(name && value.length ? [declareConstant(scope, name, value)] : [])]
  }
  if (name?.text === 'interface' && isWord(third)) return readType(statement, third, scope)
  if (keyword?.text === 'fun') return readFunction(statement, scope)
  if (keyword?.text === 'init' || keyword?.text === 'constructor') return []
  if (!isKeyword(keyword) || !isWord(name)) return [unclear(statement)]
  if (keyword?.text !== 'typealias') return readType(statement, name, scope)
  return [declareAlias(scope, name, after(statement, isEquals), typeParameters(third))]
}

function readStaticScope(tokens: Tokens, scope: string[]): Found[] {
  return splitDeclarations(joinTokens(tokens)).flatMap((statement) => readStatement(statement, scope, true))
}

export const readKotlin = ({ tokens }: Tree): Declaration[] => declarationsIn(readStaticScope(tokens, []))
