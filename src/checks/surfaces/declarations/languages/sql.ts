// `CREATE TABLE`, in a file of SQL or in the strings of a program.
import { once } from '../../../../async.js'
import { Constants, expressionAt, isString, partsOf, textOf } from '../constants.js'
import { declare, member, unclear, type Declaration, type Member } from '../declaration.js'
import { SQL } from '../syntax/dialects.js'
import { spell } from '../syntax/spell.js'
import { before, everyList, isGroup, isWord, oneOf, splitAt, startsLine, type Tokens } from '../syntax/token.js'
import { tokenize } from '../syntax/tokenize.js'

export const MAY_CREATE_TABLE = /create(?:\s|\\n)+(?:\w+\s+){0,4}table\b/i

const isTableModifier = oneOf('or replace global local temp temporary unlogged virtual external foreign')
const isCondition = oneOf('if not exists')
const startsConstraint = oneOf('constraint primary foreign unique check exclude like fulltext spatial')
const startsOptions = oneOf(
  'without strict engine default charset collate partition partitioned inherits with using order primary',
)
const endsOptions = oneOf('; create alter drop insert update select go commit end')
const copiesAnother = oneOf('as like partition of clone')
const mayPrecedeStatement = oneOf('; begin then else')

/** SQL ignores the case of a name, and has three ways to quote one. `text[]` is an array. */
function plain(tokens: Tokens): Tokens {
  return tokens.map((token) => {
    if (isGroup(token, '[') && token.items.some(isWord))
      return { ...token, kind: 'word', text: spell(token.items).toLowerCase(), items: [] }
    if (token.kind === 'group') return { ...token, items: plain(token.items) }
    return isWord(token) && !token.text.startsWith('${')
      ? { ...token, text: token.text.replace(/["`]/g, '').toLowerCase() }
      : token
  })
}

function columnOf(entry: Tokens): Member {
  const [first, second] = entry
  // `${columns}` and `%s` may stand for any columns.
  const isFilledIn = entry.length === 1 && first?.text.startsWith('${')
  if (!first || isFilledIn || !(isWord(first) || first.kind === 'string')) return unclear(entry)
  const isIndex = oneOf('key index')(first) && entry.some((token) => isGroup(token, '(') && token.items.some(isWord))
  if (first.text === 'constraint' && second) return member(second, entry)
  return member(startsConstraint(first) || isIndex ? { ...first, text: spell(entry) } : first, entry)
}

/** The table of the statement that starts with `create`, if it makes one. */
function readTable(statement: Tokens): Declaration[] {
  const keywordAt = statement.findIndex((token, at) => at > 0 && !isTableModifier(token))
  if (statement[keywordAt]?.text !== 'table') return []
  const named = statement.slice(statement.findIndex((token, at) => at > keywordAt && !isCondition(token)))
  const length = named.findIndex((token, at) => at % 2 === 1 && token.text !== '.')
  const names = named
    .slice(0, length)
    .filter(({ text }) => text !== '.')
    .map((token) => ({ ...token, text: token.text.replaceAll('"', '') }))
  const [name, rest] = [names.at(-1), named.slice(length)]
  if (length === -1 || !name || name.kind === 'mark' || /[$%{]/.test(name.text)) return []

  const scope = names.slice(0, -1).map(({ text }) => text)
  const lead = before(rest, (token) => isGroup(token, '('))
  const list = rest[lead.length]
  if (copiesAnother(rest[0])) return [declare('table', scope, name, [], { traits: [spell(rest)] })]
  if (!list || (lead.length > 0 && !oneOf('using on')(lead[0]))) return []
  const tail = rest.slice(lead.length + 1)
  const traits = [spell(lead), startsOptions(tail[0]) ? spell(before(tail, endsOptions)) : ''].filter(Boolean)
  const annotations = statement.slice(1, keywordAt).map(({ text }) => text)
  return [
    declare('table', scope, name, [list], { members: splitAt(list.items, ',').map(columnOf), traits, annotations }),
  ]
}

/** Words such as "could not create table a (…)" start no statement. */
export function tablesInSql(sql: string): Declaration[] {
  return everyList(tokenize(sql, SQL).tokens).flatMap((list) => {
    const starts = list.flatMap((token, at) => {
      const previous = list[at - 1]
      const mayStart =
        !previous || startsLine(token) || mayPrecedeStatement({ ...previous, text: previous.text.toLowerCase() })
      return token.text.toLowerCase() === 'create' && mayStart ? at : []
    })
    return starts.flatMap((start, at) => readTable(plain(before(list.slice(start, starts[at + 1]), oneOf(';')))))
  })
}

/** Lines are counted from that of the string, which is exact where it is written over several. */
function movedTo(line: number, table: Declaration): Declaration {
  const move = (inner: number) => inner + line - 1
  const members = table.members.map((column) => ({ ...column, line: move(column.line) }))
  return { ...table, members, line: move(table.line), unclearAt: table.unclearAt && move(table.unclearAt) }
}

/** The strings of `"CREATE TABLE a (", "b INT", ")"`, which the program joins, or else the one expression. */
function joinedStrings(list: Tokens, from: number): Tokens[] {
  const expressions: Tokens[] = []
  let [at, depth] = [from, 0]
  do {
    const expression = expressionAt(list, at)
    expressions.push(expression)
    at += expression.length + 1
    for (const { text } of expression.filter(isString)) depth += text.split('(').length - text.split(')').length
  } while (depth > 0 && list[at - 1]?.text === ',' && isString(list[at]))
  return expressions
}

/** What is done to the last string, as by `.format(…)` or `% name`, is no part of the text. */
function withoutMethods(expression: Tokens): Tokens {
  const end = expression.findLastIndex(isString) + 1
  return expression[end]?.text === '+' ? expression : expression.slice(0, end)
}

export function tablesInStrings(tokens: Tokens): Declaration[] {
  const constants = once(() => new Constants(tokens))
  return everyList(tokens).flatMap((list) => {
    let end = 0
    return list.flatMap((token, at) => {
      if (at < end || !isString(token) || !MAY_CREATE_TABLE.test(token.text)) return []
      const expressions = joinedStrings(list, at)
      end = at + expressions.flat().length + expressions.length - 1
      const texts = expressions.map((expression) => textOf(constants().expand(partsOf(withoutMethods(expression)))))
      return tablesInSql(texts.join('\n')).map((table) => movedTo(token.line, table))
    })
  })
}
