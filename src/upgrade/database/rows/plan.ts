// Which tables are filled, in what order, and what the new schema tells about their columns.
import { columnsOf, type Catalogue, type ForeignKey, type Table } from '../catalogue.js'
import { isText } from './values.js'

export const isRequired = (table: Table, { columns }: ForeignKey): boolean =>
  columnsOf(table, columns).some(({ required }) => required)

/** A foreign key or a type that the new release declares is one that real rows already have. */
export function withHindsight(table: Table, old: Catalogue, upgraded: Catalogue): Table {
  const later = upgraded.tables.get(table.key)
  const declared = table.foreignKeys.flatMap(({ columns }) => columns)
  const learned = (later?.foreignKeys ?? []).filter(
    ({ columns, parent, parentColumns }) =>
      columns.every((key) => table.columns.has(key) && !declared.includes(key)) &&
      parentColumns.every((key) => old.tables.get(parent)?.columns.has(key)),
  )
  const columns = [...table.columns].map(([key, column]) => {
    const now = later?.columns.get(key)
    const isCast = now && isText(column) && !isText(now) && !column.type.includes('(1)')
    return [key, isCast ? { ...column, type: now.type, labels: now.labels } : column] as const
  })
  const foreignKeys = [...table.foreignKeys, ...learned.map((key) => ({ ...key, obstacle: undefined }))]
  return { ...table, columns: new Map(columns), foreignKeys }
}

/** In levels, each of which refers only to those before it. A cycle is entered at a table whose references may be NULL for a while, if it has one. */
export function parentsFirst(tables: Table[]): Table[][] {
  const waiting = new Map(tables.map((table) => [table.key, table]))
  const awaited = (table: Table) =>
    table.foreignKeys.filter(({ parent }) => parent !== table.key && waiting.has(parent))
  const levels: Table[][] = []
  while (waiting.size) {
    const left = [...waiting.values()]
    const ready = left.filter((table) => !awaited(table).length)
    const parents = new Set(left.flatMap(awaited).map(({ parent }) => parent))
    const inCycles = left.filter(({ key }) => parents.has(key))
    const entries = inCycles.filter((table) => !awaited(table).some((key) => isRequired(table, key)))
    const level = ready.length ? ready : [...entries, ...inCycles].slice(0, 1)
    levels.push(level)
    for (const { key } of level) waiting.delete(key)
  }
  return levels
}
