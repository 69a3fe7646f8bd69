// The columns and constraints of a table. Each way to write a key gives the same ones.
import { joinAngles } from '../../lexer/join.js'
import { normalText } from '../../lexer/normal-text.js'
import { has, isWord, oneOf, splitAt, type Token, type Tokens } from '../../lexer/token.js'
import { member, unclear, type Member } from '../declaration.js'
import { isParentheses } from './marks.js'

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
export function columnsOf(list: Token): { columns: Member[]; constraints: string[] } {
  // The comma of `map<text, blob>` ends no column.
  const joined = joinAngles(list.items, () => false)
  const entries = splitAt(joined, ',')
  const constraints = entries.flatMap((entry) => (isConstraint(entry) ? normalText(entry) : keysOf(entry))).sort()
  const columns = entries.filter((entry) => !isConstraint(entry)).map((entry) => columnOf(entry, constraints))
  return { columns, constraints }
}
