// TypeScript's and JavaScript's classes, interfaces, enums, type aliases and functions.
import { accessorAnnotations, countedAnnotations, storageAnnotations, withoutAnnotations } from '../annotations.js'
import {
  declare,
  declareConstant,
  declareFunction,
  member,
  NOTHING,
  ofDeclarations,
  ofMembers,
  together,
  unclear,
} from '../declaration.js'
import type { Contents, Declaration, Member } from '../declaration.js'
import { joinAngles, joinAnnotations, isBlock, startsAnotherLine } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { splitStatements } from '../../lexer/statements.js'
import { stringValue } from '../../lexer/strings.js'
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
import type { Tree } from '../../lexer/tree.js'
import { baseName, enumMembersOf, typeParameters } from './fields.js'

const isModifier = oneOf(
  'export default declare abstract async public protected private readonly override static accessor get set *',
)
const makesProperty = oneOf('public protected private readonly override')
const joinsTerms = oneOf('extends implements as satisfies in instanceof is else catch finally from')
const awaitsTerm = oneOf('extends implements keyof typeof new as satisfies class interface enum function export')
const followsName = oneOf(': ? ! = ( <')
const isEquals = oneOf('=')
const isParentheses = (token: Token | undefined) => isGroup(token, '(')

const joinTokens = (tokens: Tokens) => joinAngles(joinAnnotations(tokens), startsAnotherLine)

function statementsOf(tokens: Tokens): Tokens[] {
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
function withoutModifiers(statement: Tokens): Tokens {
  const plain = withoutAnnotations(statement)
  const start = plain.findIndex((token, at) => !isModifier(token) || !plain[at + 1] || followsName(plain[at + 1]))
  return plain.slice(start)
}

const unquoted = (token: Token): Token =>
  token.kind === 'string' ? { ...token, kind: 'word', text: stringValue(token) } : token

/** A type without the `|` that may lead it, and with the members of its object types in one style. */
function plainType(tokens: Tokens): Tokens {
  return tokens.flatMap((token, at): Token | Token[] => {
    const leads = at === 0 || (tokens[at - 1]?.kind === 'mark' && tokens[at - 1]?.text !== '>')
    if (leads && (token.text === '|' || token.text === '&')) return []
    if (token.kind !== 'group') return token
    if (!isBlock(token)) return { ...token, items: plainType(token.items) }
    const entries = entriesOf(token).map((entry) =>
      normalText(plainType(entry.map((part, place) => (place ? part : unquoted(part))))),
    )
    return { ...token, kind: 'word', text: `{ ${entries.join('; ')} }`, items: [] }
  })
}

const entriesOf = (block: Token) => statementsOf(block.items).flatMap((statement) => splitAt(statement, ','))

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

const valueText = (value: Tokens) => normalText(withoutHelp(value))

/** The body of `(…) => …` or `function (…) { … }`, if the value is one. */
function functionBody(value: Tokens): Tokens | undefined {
  const plain = value[0]?.text === 'async' ? value.slice(1) : value
  if (plain[0]?.text === 'function') return plain.findLast(isBlock)?.items
  const isArrow = has(plain, '=>') && (plain[1]?.text === '=>' || plain[0]?.kind === 'group')
  if (!isArrow) return undefined
  const body = after(plain, oneOf('=>'))
  return body.length === 1 && isBlock(body[0]) ? body[0].items : body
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

function parametersAfter(name: Token, statement: Tokens): string[] {
  const list = statement[statement.indexOf(name) + 1]
  return typeParameters(list && { ...list, items: plainType(list.items) })
}

function readType(statement: Tokens, name: Token, scope: string[]): Declaration[] {
  const block = statement.findLast(isBlock)
  const inner = together((block ? entriesOf(block) : []).map((entry) => readMember(entry, [...scope, name.text])))
  const bases = splitAt(
    before(after(statement, oneOf('extends')), (token) => token === block || token.text === 'implements'),
    ',',
  )
  const type = declare('type', scope, name, statement, {
    members: inner.members,
    traits: [
      ...storageAnnotations(statement),
      ...parametersAfter(name, statement),
      ...bases.map((base) => `extends ${normalText(plainType(base))}`),
    ],
    bases: bases.map(baseName),
    unclearAt: block ? undefined : name.line,
  })
  return [type, ...inner.declarations]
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
  return [
    declare(isEnum ? 'enum' : 'alias', scope, name, statement, {
      members,
      traits,
      unclearAt: target.length ? undefined : name.line,
    }),
  ]
}

/** `typeof` can make a type of a function, and a schema can be built by one. So it is a constant too. */
function readFunction(statement: Tokens, name: Token, body: Tokens, scope: string[]): Declaration[] {
  const value = declareConstant(scope, name, valueText(statement.slice(statement.indexOf(name) + 1)))
  return [declareFunction(scope, name, body, statement), { ...value, isCode: true }]
}

/** `name = value` or `name: Type = value` */
function readVariable(declarator: Tokens, scope: string[]): Declaration[] {
  const [name, ...type] = before(declarator, isEquals)
  if (!isWord(name)) return []
  const value = after(declarator, isEquals)
  const body = functionBody(value)
  if (body) return readFunction(declarator, name, body, scope)
  const text = `${normalText(plainType(type))} = ${valueText(value)}`.trim()
  return [declare('constant', scope, name, declarator, { traits: [text] })]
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
  if (!isWord(name)) return []
  switch (keyword?.text) {
    case 'class':
    case 'interface':
      return readType(statement, name, scope)
    case 'type':
      return readAlias(statement, name, scope)
    case 'enum': {
      const entries = splitAt(block?.items ?? [], ',').map((entry) =>
        entry.map((part, at) => (at ? part : unquoted(part))),
      )
      return [
        declare('enum', scope, name, statement, {
          members: entries.flatMap(enumMembersOf),
          unclearAt: block ? undefined : name.line,
        }),
      ]
    }
    case 'namespace':
    case 'module':
      return readScope(block?.items ?? [], [
        ...scope,
        ...plain
          .slice(1)
          .filter(isWord)
          .map(({ text }) => text),
      ])
    case 'function':
      return block && block === statement.at(-1) ? readFunction(statement, name, block.items, scope) : []
    case 'const':
    case 'let':
    case 'var':
      return splitAt(plain.slice(1), ',').flatMap((declarator) => readVariable(declarator, scope))
    default:
      return []
  }
}

function readScope(tokens: Tokens, scope: string[]): Declaration[] {
  return statementsOf(tokens).flatMap((statement) => readStatement(statement, scope))
}

export const readTypeScript = ({ tokens }: Tree): Declaration[] => readScope(tokens, [])
