// The rows that one table is offered.
import { memo } from '../../../async.js'
import { columnsOf, type Column, type ForeignKey, type Table } from '../catalogue.js'
import { labelsOf, valuesFor } from './values.js'

/** A row of literals, in the order of a foreign key's columns. */
export type Key = string[]

/** For each column, the values that it may get, the likeliest first. */
export type Choices = Map<string, string[]>

/** Of four rows, the second repeats the first as far as it may, and the last is NULL wherever it may be. */
export const VARIED_ROWS = 4
export const SPARSE_ROW = 3
const TWIN_ROW = 1

export const writableColumns = ({ columns }: Table): Column[] =>
  [...columns.values()].filter(({ automatic }) => automatic !== 'computed')

/** SQLite gives `'1001'` back as `1001`. */
const isSame = (a = '', b = ''): boolean => a.replaceAll("'", '') === b.replaceAll("'", '')

/** One column of each unique index, if possible one with values to spare. */
function columnsThatDiffer(table: Table): Set<string> {
  const references = table.foreignKeys.flatMap(({ columns }) => columns)
  const isPlentiful = (column: Column) => !column.type.startsWith('bool') && !labelsOf(column, table.checks).length
  const differing = new Set(writableColumns(table).flatMap(({ automatic, key }) => (automatic ? key : [])))
  for (const keys of table.uniques.toSorted((a, b) => a.length - b.length)) {
    if (keys.some((key) => differing.has(key))) continue
    const plentiful = columnsOf(table, keys).filter(isPlentiful)
    const chosen =
      plentiful.findLast(({ key }) => !references.includes(key))?.key ?? plentiful.at(-1)?.key ?? keys.at(-1)
    if (chosen !== undefined) differing.add(chosen)
  }
  return differing
}

/** `parents` has the rows that each foreign key may refer to. */
export function rowsFor(table: Table, parents: Map<ForeignKey, Key[]>, amount: number): Choices[] {
  const differing = columnsThatDiffer(table)
  const checksOf = memo((key: string) => table.checks.filter(({ columns }) => columns.includes(key)))
  const turnOf = (row: number, keys: string[]) =>
    row === TWIN_ROW && !keys.some((key) => differing.has(key)) ? 0 : row

  function references(row: number): Choices {
    const values: Choices = new Map()
    // The widest first, since keys that share a column must agree on it.
    for (const foreignKey of table.foreignKeys.toSorted((a, b) => b.columns.length - a.columns.length)) {
      const { columns, parent } = foreignKey
      const fits = (key: Key) => columns.every((column, at) => isSame(values.get(column)?.[0] ?? key[at], key[at]))
      const keys = (parents.get(foreignKey) ?? []).filter(fits)
      // Two keys to one table get different rows, as for a sender and a receiver.
      const sibling = table.foreignKeys.filter((other) => other.parent === parent).indexOf(foreignKey)
      const start = (turnOf(row, columns) + sibling) % keys.length
      const inTurn = [...keys.slice(start), ...keys.slice(0, start)]
      for (const [at, column] of columns.entries()) {
        const choices = inTurn.map((key) => key[at] ?? 'NULL')
        if (!values.get(column)?.length) values.set(column, choices)
      }
    }
    return values
  }

  return Array.from({ length: amount }, (_, row) => {
    const referred = references(row)
    const choicesOf = (column: Column): string[] => {
      const { key } = column
      const inParents = referred.get(key)
      const madeUp = () => valuesFor(column, checksOf(key), turnOf(row, [key]), differing.has(key))
      const values = inParents?.length ? inParents : madeUp()
      if (column.required || table.primaryKey.includes(key)) return values
      const [first = 'NULL', ...others] = values
      return row === SPARSE_ROW || inParents?.length === 0 ? ['NULL', ...values] : [first, 'NULL', ...others]
    }
    return new Map(writableColumns(table).map((column) => [column.key, choicesOf(column)]))
  })
}
