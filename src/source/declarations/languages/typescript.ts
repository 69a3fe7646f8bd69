// TypeScript's and JavaScript's classes, interfaces, enums, type aliases, constants and functions.
import { storageAnnotations } from '../annotations.js'
import {
  declarationsIn,
  declare,
  declareConstant,
  member,
  membersIn,
  wordsOf,
  type Declaration,
} from '../declaration.js'
import { isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { after, before, has, isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tokenize.js'
import { baseName, enumMembersOf, typeParameters } from './fields.js'
import { readMembers } from './typescript-members.js'
import {
  statementsOf,
  withoutModifiers,
  withPlainKey,
  plainType,
  entriesOf,
  valueText,
  functionBody,
} from './typescript-syntax.js'
import { isEquals } from './marks.js'

const isVariable = oneOf('const let var')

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
function readFunction(statement: Tokens, name: Token, body: Tokens, scope: string[]): Declaration[] {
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
      return block && block === statement.at(-1) ? readFunction(statement, name, block.items, scope) : []
    default:
      return []
  }
}

function readScope(tokens: Tokens, scope: string[]): Declaration[] {
  return statementsOf(tokens).flatMap((statement) => readStatement(statement, scope))
}

export const readTypeScript = ({ tokens }: Tree): Declaration[] => readScope(tokens, [])
