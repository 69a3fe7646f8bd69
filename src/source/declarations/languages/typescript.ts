// TypeScript's and JavaScript's classes, interfaces, enums, type aliases and functions.
import { countedAnnotations, storageAnnotations, withoutAnnotations } from '../annotations.js'
import {
  declare,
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
import { baseName, enumMembersOf } from './fields.js'

const isModifier = oneOf(
  'export default declare abstract async public protected private readonly override static accessor get set *',
)
const makesProperty = oneOf('public protected private readonly override')
const joinsTerms = oneOf('extends implements as satisfies in instanceof is else catch finally from')
const awaitsTerm = oneOf('extends implements keyof typeof new as satisfies class interface enum function export')
const followsName = oneOf(': ? ! = ( <')
const isEquals = oneOf('=')
const isParentheses = (token: Token | undefined) => isGroup(token, '(')

const fold = (tokens: Tokens) => joinAngles(joinAnnotations(tokens), startsAnotherLine)

function statementsOf(tokens: Tokens): Tokens[] {
  const folded = fold(tokens)
  // A member may be called `from` or `in`.
  const names = new Set(folded.filter((_, at) => followsName(folded[at + 1]) && !isGroup(folded[at + 1], '<')))
  return splitStatements(folded, (last, next) => {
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
    const parameters = splitAt(fold(rest[0]?.items ?? []), ',')
    return {
      members: parameters.filter((parameter) => makesProperty(withoutAnnotations(parameter)[0])).map(propertyOf),
      declarations,
    }
  }
  const isStatic = has(
    before(statement, (token) => token === name),
    'static',
  )
  return isMethod || body || isStatic ? ofDeclarations(declarations) : ofMembers([propertyOf(statement)])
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
    traits: [...storageAnnotations(statement), ...bases.map((base) => `extends ${normalText(plainType(base))}`)],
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
  const traits = isEnum ? [] : [`= ${normalText(plainType(target))}`]
  return [
    declare(isEnum ? 'enum' : 'alias', scope, name, statement, {
      members,
      traits,
      unclearAt: target.length ? undefined : name.line,
    }),
  ]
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
      return block && block === statement.at(-1) ? [declareFunction(scope, name, block.items, statement)] : []
    case 'const':
    case 'let':
    case 'var': {
      const body = functionBody(after(plain, isEquals))
      return body ? [declareFunction(scope, name, body, statement)] : []
    }
    default:
      return []
  }
}

function readScope(tokens: Tokens, scope: string[]): Declaration[] {
  return statementsOf(tokens).flatMap((statement) => readStatement(statement, scope))
}

export const readTypeScript = ({ tokens }: Tree): Declaration[] => readScope(tokens, [])
