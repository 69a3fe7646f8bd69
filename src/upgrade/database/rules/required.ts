// A new required column that old rows get no value for. A backfill that only misses generated rows is no such fault.
import { escapeRegExp } from '../../../text.js'
import { bareName, columnsNotIn, storedTables, type Column, type Table } from '../catalogue.js'
import type { Wording } from '../engine.js'
import type { Refusal } from '../migrator.js'
import type { Statement } from '../scripts/statements.js'
import { isPartOf, mentions, type Change } from './change.js'
import { valuesInserted } from './copies.js'
import { wordsOf } from './refusals.js'

export interface ColumnName {
  table: string
  column: string
}

interface NewColumn {
  table: Table
  column: Column
}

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

/** Where an engine adds no column with a default such as `random()` or `CURRENT_TIMESTAMP`, that is as bad as none. */
export const mayLackValue = ({ required, default: value }: Column, { wording }: Change): boolean =>
  value === undefined ? required : wording.cannotAdd !== undefined && /\(|^current_/i.test(value)

/** The statement adds it as required, or copies rows with NULL for it. Or it needs a new column that nothing has filled. */
export function wasNeverFilled({ table, column }: ColumnName, statement: Statement, change: Change): boolean {
  const { code } = statement
  const name = escapeRegExp(column.toLowerCase())
  const adds = String.raw`\badd (?:column )?(?:if not exists )?${name} `
  if (new RegExp(adds + REQUIRED).test(code)) return true

  const { pending = [] } = change
  const earlier = pending.slice(0, pending.indexOf(statement))
  const values = valuesInserted(table, column, statement, earlier)
  // `null`, `null as owner` or `null :: text`
  if (values.length && values.every((value) => /^null\b/.test(value))) return true

  const added = newColumns(change).find((one) => one.column.name === column && isPartOf(table, bareName(one.table)))
  const mayFill = (other: Statement) => mentions(other.code, column) && MAY_FILL.test(other.code)
  if (!added || added.column.automatic || earlier.some(mayFill)) return false
  if (code.includes(' set not null')) return !mayFill(statement)
  // A `*` goes by place, and may bring an old column under the new name.
  const names = earlier.some((other) => new RegExp(adds).test(other.code)) ? [name, '\\*'] : [name]
  // `owner` or `a . owner`, straight `from account a`
  const itself = new RegExp(String.raw`^(?:\w+ \. )?(?:${names.join('|')})$`)
  const fromItsTable = new RegExp(String.raw` from ${escapeRegExp(added.table.key)}(?: as)?(?: \w+)?$`)
  return fromItsTable.test(code) && values.some((value) => itself.test(value))
}
