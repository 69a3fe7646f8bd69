// A new required column that old rows get no value for. A backfill that only misses generated rows is no such fault.
import { escapeRegExp } from '../../../text.js'
import { bareName, columnsNotIn, storedTables, type Column, type Table } from '../catalogue.js'
import type { Wording } from '../engine.js'
import type { Refusal, Statement } from '../migrator.js'
import { isPartOf, mentions, type Change } from './change.js'
import { wordsOf } from './refusals.js'

export interface ColumnName {
  table: string
  column: string
}

interface NewColumn {
  table: Table
  column: Column
}

/** `insert into new_account ( id , name )` */
const INSERT = /\binsert (?:or \w+ )?into (?<table>(?:\w+ ?\. ?)?\w+) ?\((?<columns>[^()]*)\)/g
/** What follows a column's name in `add column owner numeric ( 9 , 2 ) not null`. */
const REQUIRED = String.raw`(?:(?!generated)[^,;()]|\([^()]*\))*?\b(?:not null|primary key)`
/** What may give a column its values, as `update … set owner` does. `on update cascade` does not, nor does a later default. */
const MAY_FILL = /(?<!\bon )\bupdate\b|\b(?:insert|merge|rename)\b|\btype .* using\b/

/** The required column that a failure found empty. */
export function nullIn(refusal: Refusal, wording: Wording): ColumnName | undefined {
  const { table = '', column } = refusal.nullIn ?? wording.nullIn.exec(wordsOf(refusal))?.groups ?? {}
  return column === undefined ? undefined : { table, column }
}

/** The new columns of tables that the previous release has. */
export const newColumns = ({ old, upgraded }: Change): NewColumn[] =>
  storedTables(upgraded).flatMap((table) => columnsNotIn(old, table).map((column) => ({ table, column })))

export const newlyRequired = (change: Change): NewColumn[] =>
  newColumns(change).filter(({ column }) => column.required && !column.automatic)

/** Where an engine adds no column with a default such as `random()` or `CURRENT_TIMESTAMP`, that is as bad as none. */
export const mayLackValue = ({ required, default: value }: Column, { wording }: Change): boolean =>
  value === undefined ? required : wording.cannotAdd !== undefined && /\(|^current_/i.test(value)

/** The statement adds it as required, or copies rows without it. Or it requires a column that nothing has filled. */
export function wasNeverFilled({ table, column }: ColumnName, statement: Statement, change: Change): boolean {
  const { code } = statement
  const name = escapeRegExp(column.toLowerCase())
  if (new RegExp(String.raw`\badd (?:column )?(?:if not exists )?${name} ${REQUIRED}`).test(code)) return true

  const inserts = [...code.matchAll(INSERT)].filter(({ groups }) => mentions(groups?.table ?? '', table))
  if (inserts.length && inserts.every(({ groups }) => !mentions(groups?.columns ?? '', column))) return true

  const added = newlyRequired(change).find((one) => one.column.name === column && isPartOf(table, bareName(one.table)))
  if (!added) return false
  // `select id , owner from account`
  const copy = String.raw`\bselect (?:\w+ , )*${name}(?: , \w+)* from ${escapeRegExp(added.table.key)}$`
  const mayFill = (other: Statement) => mentions(other.code, column) && MAY_FILL.test(other.code)
  const needsIt = new RegExp(copy).test(code) || (code.includes(' set not null') && !mayFill(statement))
  const { pending = [] } = change
  return needsIt && !pending.slice(0, pending.indexOf(statement)).some(mayFill)
}
