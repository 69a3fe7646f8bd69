// C#'s classes, structs, records, enums and methods. A property that has no code of its own is a data member.
import { accessorAnnotations, isMarkedNotStored, storageAnnotations, withoutAnnotations } from '../annotations.js'
import {
  declarationsIn,
  declare,
  membersIn,
  textBeside,
  wordsOf,
  type Declaration,
  type Found,
} from '../declaration.js'
import { joinAngles, joinOperators, isBlock } from '../../lexer/join.js'
import { underConditions } from '../../lexer/preprocessor.js'
import { normalText } from '../../lexer/normal-text.js'
import { splitAtBlocks } from '../../lexer/statements.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tokenize.js'
import { baseName, constantsOf, enumMembersOf, fieldsOf, namedParameters, typeParameters } from './fields.js'
import { isColon, isParentheses } from './marks.js'

const isTypeKeyword = oneOf('class struct interface enum record')
const isModifier = oneOf(
  'public protected private internal readonly volatile virtual override sealed abstract new required unsafe partial',
)
const isNotData = oneOf('static const event delegate this')
const mayPrecedeType = oneOf('static const event delegate async extern ref')
const startsValue = oneOf('= =>')
const endsEntry = oneOf('; ,')

/** `[A]` and `[B(1)]` for `[A, B(1)]` */
const attributesIn = (list: Token): Token[] =>
  splitAt(list.items, ',').map((items) => ({ ...list, kind: 'annotation', text: `[${normalText(items)}]`, items }))

/** Brackets hold attributes at the start of a declaration. */
function joinAttributes(tokens: Tokens): Token[] {
  const joined: Token[] = []
  for (const token of tokens) {
    const previous = joined.at(-1)
    const atStart = !previous || endsEntry(previous) || isBlock(previous) || previous.kind === 'annotation'
    if (atStart && isGroup(token, '[')) joined.push(...attributesIn(token))
    else joined.push(token)
  }
  return joined
}

const joinTokens = (tokens: Tokens) => joinAngles(joinOperators(joinAttributes(underConditions(tokens))), isBlock)

function readType(statement: Tokens, name: Token, scope: string[]): Declaration[] {
  const header = before(statement, (token) => isBlock(token) || token.text === 'where')
  const body = joinTokens(statement.find(isBlock)?.items ?? [])
  const isEnum = has(header, 'enum')
  const inner = isEnum ? enumMembersOf(body) : readScope(body, [...scope, name.text])

  const parameters = before(header, isColon).find(isParentheses)
  const positional = has(header, 'record') ? splitAt(joinTokens(parameters?.items ?? []), ',').flatMap(fieldsOf) : []
  const constructors = body.filter((token, at) => body[at - 1]?.text === name.text && isParentheses(token))
  // By custom, `IName` is an interface, which brings no data to a class.
  const bases = splitAt(after(header, isColon), ',')
    .map((base) => before(base, isParentheses))
    .filter((base) => has(header, 'interface') || !/^I(?!Serializable)[A-Z][a-z]/.test(baseName(base)))
  const type = declare(isEnum ? 'enum' : 'type', scope, name, statement, {
    members: [...positional, ...membersIn(inner)],
    traits: [
      ...storageAnnotations(header),
      ...typeParameters(header[header.indexOf(name) + 1]),
      ...constructors.flatMap(({ items }) => namedParameters(joinTokens(items))),
      ...bases.map((base) => `: ${textBeside(name, base)}`),
    ],
    bases: bases.map(baseName),
    partial: has(header, 'partial'),
  })
  return [type, ...declarationsIn(inner)]
}

/** The name before the parameters. The parentheses of a tuple type follow no name. */
function methodName(head: Tokens): Token | undefined {
  const plain = head.filter((token) => !isGroup(token, '<'))
  return plain.find((token, at) => {
    const isName = isWord(token) && !isModifier(token) && !mayPrecedeType(token)
    return isName && isGroup(plain[at + 1], '(')
  })
}

/** `{ get; set; }` stores a value, and so does a property that can be set. One that only computes does not. */
function storesValue(accessors: Tokens): boolean {
  const hasCode = accessors.some((token) => isBlock(token) || token.text === '=>')
  return !hasCode || has(accessors, 'set') || has(accessors, 'init')
}

function readMember(statement: Tokens, scope: string[]): Found[] {
  const declared = before(statement, startsValue)
  const head = withoutAnnotations(before(declared, isBlock))
  const block = declared.find(isBlock)
  const expression = statement[declared.length]?.text === '=>' ? statement.slice(declared.length + 1) : undefined
  const method = methodName(head)
  if (method) {
    const body = block ?? (expression && { items: expression })
    return body ? [declare('function', scope, method, statement, { body })] : []
  }
  // `using Id = long;` is read like a constant.
  if (has(head, 'const') || has(head, 'using') || (has(head, 'static') && has(head, 'readonly')))
    return constantsOf(statement, scope)
  if (head.some(isNotData) || isMarkedNotStored(declared)) return []
  const isComputed = expression !== undefined || (block !== undefined && !storesValue(block.items))
  // A serialiser can be told to write a computed property.
  if (isComputed && !accessorAnnotations(declared).length) return []
  return fieldsOf((isComputed ? declared : statement).filter((token) => !isModifier(token)))
}

function readScope(joined: Tokens, outer: string[]): Found[] {
  let scope = outer
  return splitAtBlocks(joined).flatMap((statement) => {
    const head = withoutAnnotations(before(statement, (token) => startsValue(token) || token.text === 'where'))
    if (head[0]?.text === 'namespace') {
      const inner = [...outer, ...wordsOf(head.slice(1))]
      const block = statement.find(isBlock)
      if (block) return readScope(joinTokens(block.items), inner)
      scope = inner
      return []
    }
    const name = head.find((token, at) => isWord(token) && !isTypeKeyword(token) && isTypeKeyword(head[at - 1]))
    return name ? readType(statement, name, scope) : readMember(statement, scope)
  })
}

export const readCSharp = ({ tokens }: Tree): Declaration[] => declarationsIn(readScope(joinTokens(tokens), []))
