// What an `INSERT` gives one column, as far as its text shows.
import { escapeRegExp } from '../../../text.js'
import { withoutTexts, type Statement } from '../scripts/statements.js'
import { mentions } from './change.js'

/** `insert into new_account ( id , name ) select id , null from account`. The list of columns may be missing. */
const INSERT =
  /\binsert (?:or \w+ )?into (?<into>(?:\S+ \. )?\S+) (?:\( (?!select )(?<list>[^()]*)\) )?(?:[( ]*select (?:distinct )?(?<select>[^;]*))?/g
/** Brackets with none in them: `( a , b )`, or `cast ( null as text )` */
const BRACKETS = /(?:\bcast )?\(([^()]*)\)/g
/** In a table's definition, what takes no value: `primary key …`, or the computed `total integer as …` */
const TAKES_NO_VALUE = /^(?:constraint|primary|unique|check|foreign)\b| as …/

/** The items of a list, which ends at `from` or at its closing bracket. What stands in brackets becomes `…`, unless it is NULL. */
function itemsOf(list: string): string[] {
  let flat = list
  while (flat.match(BRACKETS)) {
    flat = flat.replace(BRACKETS, (_, inside: string) => (/^ null (?:as |$)/.test(inside) ? 'null' : '…'))
  }
  const [items = ''] = flat.split(/ from |\)/)
  return items.split(',').map((item) => item.trim())
}

/** The columns that the last of these statements to create the table gave it. */
function columnsCreated(table: string, earlier: Statement[]): string[] {
  const start = new RegExp(String.raw`^create (?:\w+ )?table (?:if not exists )?${escapeRegExp(table)} \(`)
  const create = earlier.findLast(({ code }) => start.test(code))
  const items = create ? itemsOf(withoutTexts(create).replace(start, '')) : []
  return items.filter((item) => !TAKES_NO_VALUE.test(item)).map((item) => item.replace(/ .*/, ''))
}

/** After a `*`, places are counted from the end. */
function itemFor(column: string, columns: string[], items: string[]): string | undefined {
  const at = columns.indexOf(column)
  const star = items.findIndex((item) => item.endsWith('*'))
  if (star === -1 || at < star) return items[at]
  return items[Math.max(star, at - columns.length + items.length)]
}

/**
 * For each `INSERT` of the statement into this table: what it selects for the column, `null` if it leaves the column out,
 * or an empty text where that does not show.
 */
export function valuesInserted(table: string, column: string, statement: Statement, earlier: Statement[]) {
  return [...withoutTexts(statement).matchAll(INSERT)].flatMap(({ groups: { into = '', list, select = '' } = {} }) => {
    if (!mentions(into, table)) return []
    if (list !== undefined && !mentions(list, column)) return 'null'
    const columns = list === undefined ? columnsCreated(into, earlier) : itemsOf(list)
    return itemFor(column.toLowerCase(), columns, itemsOf(select)) ?? ''
  })
}
