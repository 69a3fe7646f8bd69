// `CREATE TABLE` in SQL, and the types that its columns may have.
import { flatMap } from '../../../collections.js'
import { declare, declareConstant, member, TABLE, unclear, type Declaration, type Member } from '../declaration.js'
import { LOOSE_SQL } from '../../languages/index.js'
import { joinAngles } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import {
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
import { tokenize } from '../../lexer/tokenize.js'
import { isParentheses, isSemicolon } from './marks.js'

export const MAY_CREATE_TABLE = /create(?:\s|\\n)+(?:\w+\s+){0,4}table\b/i

const isTableModifier = oneOf('or replace global local temp temporary unlogged virtual external foreign')
const isCondition = oneOf('if not exists')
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
      return { ...token, kind: 'word', text: normalText(token.items).toLowerCase(), items: [] }
    if (token.kind === 'group') return { ...token, items: plain(token.items) }
    return isWord(token) && !token.text.startsWith('${')
      ? { ...token, text: token.text.replace(/["`]/g, '').toLowerCase() }
      : token
  })
}

const startsConstraint = oneOf('constraint primary foreign unique check exclude fulltext spatial key index')
const isSerial = oneOf('serial smallserial bigserial serial2 serial4 serial8')

/** A column may be called `key` too, but seldom names others in parentheses. */
const isConstraint = (entry: Tokens) =>
  startsConstraint(entry[0]) && entry.some((token) => isParentheses(token) && token.items.some(isWord))

/** The column without these words, if it has them. What `on conflict` follows stays where it is. */
function without(column: Tokens, phrase: string): Tokens | undefined {
  const words = phrase.split(' ')
  const start = column.findIndex((_, at) => at > 0 && words.every((word, offset) => column[at + offset]?.text === word))
  return start === -1 || has(column, 'conflict') ? undefined : column.toSpliced(start, words.length)
}

/** `primary key(id)` for `id int primary key`, and so for `unique`. */
function keysOf(column: Tokens): string[] {
  const phrases = ['primary key', 'unique'].filter((phrase) => without(column, phrase))
  return phrases.map((phrase) => `${phrase}(${column[0]?.text ?? ''})`)
}

function columnOf(written: Tokens, constraints: string[]): Member {
  const [name, type] = written
  // `${columns}` may stand for any columns.
  const isFilledIn = !type && name?.text.startsWith('${')
  if (!name || isFilledIn || !(isWord(name) || name.kind === 'string')) return unclear(written)
  // A serial is never null, and nor is a key of one column. SQLite allows a null in a key of several.
  const isImplied = isSerial(type) || constraints.some((text) => text.endsWith(`primary key(${name.text})`))
  const rest = ['primary key', 'unique', 'not null'].reduce((left, phrase) => without(left, phrase) ?? left, written)
  return member(name, rest, without(written, 'not null') && !isImplied ? 'not null' : '')
}

/** The order of constraints does not count. */
function columnsOf(list: Token): { columns: Member[]; constraints: string[] } {
  // The comma of `map<text, blob>` ends no column.
  const joined = joinAngles(list.items, () => false)
  const entries = splitAt(joined, ',')
  const constraints = entries.flatMap((entry) => (isConstraint(entry) ? normalText(entry) : keysOf(entry))).sort()
  const columns = entries.filter((entry) => !isConstraint(entry)).map((entry) => columnOf(entry, constraints))
  return { columns, constraints }
}

/** The table or type of the statement that starts with `create`, if it makes one. */
function readCreate(statement: Tokens): Declaration[] {
  const keywordAt = statement.findIndex((token, at) => at > 0 && !isTableModifier(token))
  const keyword = statement[keywordAt]
  if (!oneOf('table type domain')(keyword)) return []
  const named = statement.slice(statement.findIndex((token, at) => at > keywordAt && !isCondition(token)))
  const length = named.findIndex((token, at) => at % 2 === 1 && token.text !== '.')
  const names = named
    .slice(0, length)
    .filter(({ text }) => text !== '.')
    .map((token) => ({ ...token, text: token.text.replaceAll('"', '') }))
  const [name, rest] = [names.at(-1), named.slice(length)]
  if (length === -1 || !name || name.kind === 'mark' || /[$%{]/.test(name.text)) return []

  const scope = names.slice(0, -1).map(({ text }) => text)
  if (keyword?.text !== 'table') return [declareConstant(scope, name, rest)]
  const modifiers = statement.slice(1, keywordAt)
  const annotations = modifiers.some(oneOf('temp temporary')) ? modifiers.map(({ text }) => text) : [TABLE]
  const lead = before(rest, isParentheses)
  const list = rest[lead.length]
  if (copiesAnother(rest[0])) return [declare('table', scope, name, [], { traits: [normalText(rest)], annotations })]
  if (!list || (lead.length > 0 && !oneOf('using on')(lead[0]))) return []
  const tail = rest.slice(lead.length + 1)
  const traits = [normalText(lead), startsOptions(tail[0]) ? normalText(before(tail, endsOptions)) : ''].filter(Boolean)
  const { columns, constraints } = columnsOf(list)
  return [declare('table', scope, name, [list], { members: columns, traits: [...constraints, ...traits], annotations })]
}

/** Words such as "could not create table a (…)" start no statement. */
export function readSql(sql: string): Declaration[] {
  return flatMap(everyList(tokenize(sql, LOOSE_SQL).tokens), (list) => {
    const starts = list.flatMap((token, at) => {
      const previous = list[at - 1]
      const mayStart =
        !previous || startsLine(token) || mayPrecedeStatement({ ...previous, text: previous.text.toLowerCase() })
      return token.text.toLowerCase() === 'create' && mayStart ? at : []
    })
    return starts.flatMap((start, at) => readCreate(plain(before(list.slice(start, starts[at + 1]), isSemicolon))))
  })
}
