// Go's types and functions. A type and the constants that have it are an enum.
import { groupBy } from '../../../collections.js'
import {
  declare,
  declareAlias,
  declareConstant,
  member,
  unclear,
  type Declaration,
  type Member,
} from '../declaration.js'
import { isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { splitStatements } from '../../lexer/statements.js'
import {
  after,
  before,
  everyList,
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
import { isEquals } from './marks.js'

const opensTypeBlock = oneOf('struct interface')

const statementsOf = (tokens: Tokens) =>
  splitStatements(tokens, (last, next) => startsLine(next) && last.kind !== 'mark')

/** `Base`, `*pkg.Base` or `Base[T]`, and not `name Type` or `name []Type`. */
function isEmbedded(field: Tokens): boolean {
  const [first, second] = field
  return first?.text === '*' || !second || second.text === '.' || (field.length === 2 && isGroup(second, '['))
}

/** A field's tokens, and its tag with single spaces. */
function splitTag(statement: Tokens): [Tokens, string] {
  const last = statement.at(-1)
  return last?.kind === 'string'
    ? [statement.slice(0, -1), last.text.slice(1, -1).replace(/ +/g, ' ').trim()]
    : [statement, '']
}

function fieldsOf(statement: Tokens): Member[] {
  const [field, tag] = splitTag(statement)
  const embedded = isEmbedded(field) && field.findLast(isWord)
  if (embedded) return [{ ...member(embedded, field, tag), embedded: true }]
  const typeAt = field.findIndex((token, at) => at % 2 === 1 && token.text !== ',')
  const names = field.slice(0, typeAt).filter(({ text }) => text !== ',')
  if (typeAt === -1 || !names.every(isWord) || field.some(oneOf('= : :='))) return [unclear(statement)]
  return names.map((name) => member(name, name.text, normalText(field.slice(typeAt)).replaceAll('] ', ']'), tag))
}

/** `Name struct { … }`, `Name[T any] …`, `Name = Other` or `Name uint8` */
function readType(statement: Tokens): Declaration[] {
  const [name, ...rest] = statement
  if (!isWord(name)) return []
  // `[T any]` and `[K, V any]` are parameters. `[2 * N]` and `[pkg.N]` are the size of an array.
  const second = isGroup(rest[0], '[') ? rest[0].items[1] : undefined
  const hasParameters = second !== undefined && (second.kind !== 'mark' || ',~'.includes(second.text))
  const target = rest.slice(hasParameters ? 1 : 0).filter((token) => !isEquals(token))
  const [keyword, block] = target
  const parameters = hasParameters ? splitAt(rest[0]?.items ?? [], ',').map(([first]) => first?.text) : []
  const traits = parameters.length > 1 ? [`[${parameters.join(', ')}]`] : []
  if (!opensTypeBlock(keyword)) return [declareAlias([], name, target, traits)]
  const fields = keyword?.text === 'struct' ? statementsOf(block?.items ?? []) : []
  return [declare('type', [], name, statement, { members: fields.flatMap(fieldsOf), traits, isCut: !isBlock(block) })]
}

/** `func (e *Entry[T]) Name(…) … { … }` */
function readFunction(statement: Tokens): Declaration[] {
  const receiver = isGroup(statement[1], '(') ? statement[1].items.findLast(isWord) : undefined
  const name = statement[receiver ? 2 : 1]
  const block = statement.at(-1)
  if (!isWord(name) || !isBlock(block)) return []
  return [declare('function', receiver ? [receiver.text] : [], name, statement, { body: block })]
}

interface Constant {
  /** The enum that it belongs to. */
  owner?: Token
  member: Member
  declarations: Declaration[]
}

/** One that repeats the line above it has the same type. A run of `iota` with no type goes by its first name. */
function readConstants(specs: Tokens[], brokenAt?: number): Constant[] {
  let owner: Token | undefined
  let repeated: Tokens = []
  return specs.flatMap((spec, place) => {
    const [name] = spec
    if (!isWord(name)) return []
    const value = after(spec, isEquals)
    if (value.length) repeated = value
    const counts = [...everyList(repeated)].some((list) => has(list, 'iota'))
    const targets = splitAt(before(spec, isEquals), ',')
    const written = targets.at(-1)?.slice(1).at(-1)
    const converted = value.length === 2 && isWord(value[0]) && isGroup(value[1], '(') ? value[0] : undefined
    if (value.length) owner = written ?? converted ?? (counts ? name : undefined)
    const followsBlanks = owner?.text === '_' && name.text !== '_'
    if (followsBlanks) owner = name
    // `iota` counts the lines above it, also those of other types.
    const count = counts && place > 0 ? `(iota is ${place})` : ''
    const text = member(name, spec, value.length || followsBlanks ? count : '')
    const entry = brokenAt ? { ...text, line: brokenAt, unclear: true } : text
    const names = targets.flatMap(([first]) => first ?? [])
    const declarations = names.map((one) => declareConstant([], one, `${normalText(repeated)} ${count}`.trim()))
    return { owner, member: entry, declarations }
  })
}

function withEnums(declarations: Declaration[], constants: Constant[]): Declaration[] {
  const enums = groupBy(
    constants.filter(({ owner }) => owner),
    ({ owner }) => owner?.text,
  )
  const aliases = new Map(declarations.filter(({ kind }) => kind === 'alias').map((alias) => [alias.path[0], alias]))
  const declared = [...enums.values()].flatMap((entries) => {
    const [{ owner }] = entries
    // Constants of a built-in type, such as `uint8`, are an enum only where they count.
    const isBuiltIn = /^(?:u?int\d*|string|byte|rune|bool|float\d+|uintptr|Duration)$/.test(owner?.text ?? '')
    if (!owner || (isBuiltIn && !entries[0].member.text.includes('iota'))) return []
    const name = isBuiltIn ? { ...owner, text: entries[0].member.name } : owner
    const alias = aliases.get(name.text)
    const members = entries.map((entry) => entry.member)
    return declare('enum', [], name, [], { members, traits: alias?.traits ?? [], line: alias?.line ?? name.line })
  })
  const others = declarations.filter(({ kind, path }) => kind !== 'alias' || !enums.has(path[0]))
  return [...others, ...declared, ...constants.flatMap((constant) => constant.declarations)]
}

export function readGo({ tokens }: Tree): Declaration[] {
  const statements = statementsOf(tokens)
  const specsOf = ([, ...rest]: Tokens) => (isGroup(rest[0], '(') ? statementsOf(rest[0].items) : [rest])
  const withKeyword = (keyword: string) => statements.filter(([first]) => first?.text === keyword)
  return withEnums(
    [...withKeyword('type').flatMap(specsOf).flatMap(readType), ...withKeyword('func').flatMap(readFunction)],
    withKeyword('const').flatMap((statement) => readConstants(specsOf(statement), statement[1]?.brokenAt)),
  )
}
