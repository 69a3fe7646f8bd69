// The types of FlatBuffers and Thrift. A field's id, default and attributes all count.
import {
  declare,
  declareAlias,
  declareConstant,
  member,
  unclear,
  type Declaration,
  type Member,
} from '../declaration.js'
import { joinAngles, isBlock } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { splitStatements } from '../../lexer/statements.js'
import { after, before, isWord, oneOf, splitAt, startsLine, type Token, type Tokens } from '../../lexer/token.js'
import type { Tree } from '../../lexer/tokenize.js'
import { isEquals, isParentheses } from './marks.js'

const isFlatBuffersType = oneOf('table struct enum union')
const startsThriftDefinition = oneOf('struct union exception enum typedef const service namespace include')

/** `name: type = 1 (id: 2)` */
function flatBuffersField(field: Tokens): Member {
  const [name, colon, type] = field
  const isOneField = field.filter(({ text }) => text === ':').length === 1
  return isWord(name) && colon?.text === ':' && type && isOneField ? member(name, field) : unclear(field)
}

function enumMember(entry: Tokens): Member {
  const [name] = entry
  return isWord(name) ? member(name, entry) : unclear(entry)
}

export function readFlatBuffers({ tokens }: Tree): Declaration[] {
  let scope: string[] = []
  return splitStatements(tokens, isBlock).flatMap((statement) => {
    const [keyword, name, ...rest] = statement
    if (keyword?.text === 'namespace') scope = normalText(statement.slice(1)).split('.')
    if (!keyword || !isFlatBuffersType(keyword) || !isWord(name)) return []
    const items = rest.find(isBlock)?.items
    const isEnum = keyword.text === 'enum' || keyword.text === 'union'
    const entryOf = (entry: Tokens) => ({ ...enumMember(entry), embedded: keyword.text === 'union' })
    return declare(isEnum ? 'enum' : 'type', scope, name, statement, {
      members: isEnum ? splitAt(items ?? [], ',').map(entryOf) : splitAt(items ?? [], ';').map(flatBuffersField),
      traits: [keyword.text, normalText(before(rest, isBlock))].filter(Boolean),
      isCut: !items,
    })
  })
}

/** `1: optional list<i32> name = [] (note = "a")` */
function thriftField(field: Tokens): Member {
  const declared = field.slice(0, field.findLastIndex(isWord) + 1)
  const name = before(declared, isEquals).findLast(isWord)
  return name && declared.length > 1 ? member(name, field) : unclear(field)
}

/** Commas and semicolons between members are optional. */
function thriftMembers(items: Tokens, isEnum: boolean): Member[] {
  const ids = new Set(items.filter((_, at) => items[at + 1]?.text === ':'))
  const startsMember = (last: Token, next: Token) => {
    if (last.kind === 'mark') return false
    return isEnum ? isWord(next) : ids.has(next) || (!ids.size && startsLine(next))
  }
  const entries = splitStatements(items, startsMember).flatMap((statement) => splitAt(statement, ','))
  return entries.map(isEnum ? enumMember : thriftField)
}

export function readThrift({ tokens }: Tree): Declaration[] {
  const joinTokens = (list: Tokens) => joinAngles(list, isBlock)
  return splitStatements(joinTokens(tokens), (_, next) => startsThriftDefinition(next)).flatMap((statement) => {
    const [keyword, ...rest] = statement.filter(({ text }) => text !== ',')
    const alias = keyword?.text === 'typedef' && rest.findLast(isWord)
    if (alias) return declareAlias([], alias, rest.toSpliced(rest.indexOf(alias), 1))
    const constant = keyword?.text === 'const' && before(rest, isEquals).at(-1)
    if (constant) return declareConstant([], constant, after(rest, isEquals))
    const [name] = rest
    if (!keyword || !oneOf('struct union exception enum')(keyword) || !isWord(name)) return []
    const block = rest.find(isBlock)
    const isEnum = keyword.text === 'enum'
    return declare(isEnum ? 'enum' : 'type', [], name, statement, {
      members: thriftMembers(joinTokens(block?.items ?? []), isEnum),
      traits: [keyword.text, normalText(rest.filter(isParentheses))].filter(Boolean),
      isCut: !block,
    })
  })
}
