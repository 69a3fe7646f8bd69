// What a database holds, in the same terms for every engine. Tables and columns are found by their `key`.

/** Two statements: one takes away what would refuse generated rows, and the other puts it back. */
export interface Obstacle {
  lift: string
  restore: string
}

interface Named {
  /** As messages and waivers spell it. */
  name: string
  /** Its name, in lower case where the engine ignores case. */
  key: string
  /** As a statement spells it. */
  sql: string
}

export interface Column extends Named {
  /** In lower case. For a domain, the type beneath it. */
  type: string
  required: boolean
  /** An expression. */
  default?: string
  /** Old rows got a value from a default, which may have been dropped since. */
  wasAddedWithDefault?: boolean
  /** The engine gives it a value: the next `number`, or one `computed` from other columns. */
  automatic?: 'number' | 'computed'
  /** The labels of its enum. */
  labels: string[]
}

export interface ForeignKey {
  columns: string[]
  parent: string
  parentColumns: string[]
  onDelete: 'cascade' | 'refuse' | 'set'
  obstacle?: Obstacle
}

/** A CHECK, or the bounds of a table's partitions. */
export interface Check {
  /** What the engine calls it when it refuses a row. */
  name: string
  columns: string[]
  sql: string
}

export interface Table extends Named {
  columns: Map<string, Column>
  primaryKey: string[]
  /** The columns of each unique index. */
  uniques: string[][]
  foreignKeys: ForeignKey[]
  checks: Check[]
  triggers?: Obstacle
  rowSecurity?: Obstacle
  /** A module holds its rows, as for a full-text index. It is neither filled nor counted. */
  isVirtual?: boolean
  /** It was seen to have no row when the catalogue was read, which saves counting them then. */
  wasEmpty?: boolean
  /** It still has the mark of `markTable`, so it was not dropped and made again. */
  isMarked?: boolean
}

export interface Catalogue {
  tables: Map<string, Table>
  /** Each index, constraint, view and the like, as one line that has no name made up by the engine. */
  definitions: string[]
}

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`

export const quoteText = (text: string): string => `'${text.replaceAll("'", "''")}'`

export const byKey = <Item extends Named>(items: Item[]): Map<string, Item> =>
  new Map(items.map((item) => [item.key, item]))

/** `entry` of `audit.entry`, as a statement or a message may name it. */
export const bareName = ({ name }: { name: string }): string => name.slice(name.indexOf('.') + 1)

export const storedTables = ({ tables }: Catalogue): Table[] => [...tables.values()].filter((table) => !table.isVirtual)

export const columnsOf = (table: Table, keys: string[]): Column[] => keys.flatMap((key) => table.columns.get(key) ?? [])

/** The columns of a table that another catalogue's table of that name lacks. */
export function columnsNotIn(other: Catalogue, table: Table): Column[] {
  const known = other.tables.get(table.key)?.columns
  return known ? [...table.columns.values()].filter(({ key }) => !known.has(key)) : []
}
