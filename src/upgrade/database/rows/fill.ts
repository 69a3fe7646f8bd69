// Fills tables with generated rows.
import { unique } from '../../../collections.js'
import { columnsOf, type Catalogue, type ForeignKey, type Table } from '../catalogue.js'
import type { Connection, Engine, SqlError } from '../engine.js'
import { isRequired, parentsFirst } from './plan.js'
import { readKeys, seeingAllRows, without } from './read.js'
import { insertSomeRow, type Picks } from './search.js'
import { rowsFor, SPARSE_ROW, VARIED_ROWS, writableColumns, type Choices, type Key } from './table-rows.js'

/** Once a row is in, the others start from it. They get fewer tries, since a table may be meant to hold only one. */
const TRIES = { firstRow: 600, laterRow: 30 }

interface Target {
  engine: Engine
  connection: Connection
  catalogue: Catalogue
}

function insertOf({ engine }: Target, table: Table, rows: Choices[], picks: Picks = new Map()): string {
  const columns = writableColumns(table)
  const valuesOf = (row: Choices) => columns.map(({ key }) => row.get(key)?.[picks.get(key) ?? 0] ?? 'NULL')
  return `INSERT INTO ${table.sql} (${columns.map(({ sql }) => sql).join(', ')}) ${engine.insertOption}
    VALUES ${rows.map((row) => `(${valuesOf(row).join(', ')})`).join(', ')}`
}

/** Runs all of the statements or none, in one round trip. Returns whether they ran. */
async function runTogether({ run }: Connection, statements: string[]): Promise<boolean> {
  const error = await run(['BEGIN', ...statements, 'COMMIT'].join(';\n'))
  if (error) await run('ROLLBACK')
  return !error
}

/** The columns of the CHECK that refused. Where none is named, any column, and those under a constraint first. */
function suspectsOf(table: Table, { constraint }: SqlError): string[] {
  // Of `"kind" IN (…)`, SQLite gives only `kind`.
  const named = table.checks.filter(
    ({ name }) => constraint && (name === constraint || name.startsWith(`"${constraint}"`)),
  )
  const inChecks = (named.length ? named : table.checks).flatMap(({ columns }) => columns)
  return unique(named.length ? inChecks : [...inChecks, ...table.uniques.flat(), ...table.columns.keys()])
}

/** Returns why the table took no row. */
async function insertOneByOne(target: Target, table: Table, rows: Choices[]): Promise<SqlError | undefined> {
  let picks: Picks | undefined
  for (const row of rows) {
    const search = {
      insert: (tried: Picks) => target.connection.run(insertOf(target, table, [row], tried)),
      suspects: (error: SqlError) => suspectsOf(table, error),
      choices: (column: string) => row.get(column)?.length ?? 0,
    }
    const found = await insertSomeRow(search, picks ?? new Map(), picks ? TRIES.laterRow : TRIES.firstRow)
    if (!('words' in found)) picks ??= found
    else if (!picks) return found
  }
  return undefined
}

/** Triggers stay unless they refuse, since they may keep another table in step. */
async function fillTable(target: Target, table: Table, rows: Choices[]): Promise<SqlError | undefined> {
  if (!(await target.connection.run(insertOf(target, table, rows)))) return undefined
  const error = await insertOneByOne(target, table, rows)
  if (!error || !table.triggers) return error
  return without(target.connection, [table.triggers], () => insertOneByOne(target, table, rows))
}

async function parentRows({ engine, connection, catalogue }: Target, key: ForeignKey): Promise<Key[]> {
  const parent = catalogue.tables.get(key.parent)
  return parent ? readKeys(engine, connection, parent, key.parentColumns, VARIED_ROWS) : []
}

/** Points a table's rows at a parent that was filled after it. Within one table, a row refers to the one before it. */
async function closeCycle(target: Target, table: Table, foreignKey: ForeignKey): Promise<void> {
  const equal = (keys: string[], values: Key) => columnsOf(table, keys).map(({ sql }, at) => `${sql} = ${values[at]}`)
  const parents = await parentRows(target, foreignKey)
  const rows = await readKeys(target.engine, target.connection, table, table.primaryKey, VARIED_ROWS)
  for (const [at, row] of rows.entries()) {
    const parent = parents[foreignKey.parent === table.key ? at - 1 : at % parents.length]
    if (!parent || (at === SPARSE_ROW && !isRequired(table, foreignKey))) continue
    await target.connection.run(`UPDATE ${table.sql} SET ${equal(foreignKey.columns, parent).join(', ')}
      WHERE ${equal(table.primaryKey, row).join(' AND ')}`)
  }
}

/** The values that these columns were sent, unless the engine chooses one of them. */
function keysAmong(rows: Choices[] | undefined, columns: string[]): Key[] | undefined {
  const keys = rows?.map((row) => columns.map((column) => row.get(column)?.[0] ?? 'NULL'))
  return keys?.flat().every((value) => value.startsWith("'")) ? keys : undefined
}

/** Returns, for each table that took no row, why. A row may refer to a parent that has none. */
export function fill(target: Target, tables: Table[], amount: number): Promise<Map<string, SqlError>> {
  const { connection, catalogue } = target
  const errors = new Map<string, SqlError>()
  /** The rows that went in just as they were offered, so that their keys need not be read back. */
  const sent = new Map<string, Choices[]>()
  const open: [Table, ForeignKey][] = []
  const toRestore: string[] = []

  async function offerTo(table: Table): Promise<Choices[]> {
    const parents = new Map<ForeignKey, Key[]>()
    for (const foreignKey of table.foreignKeys) {
      const known = keysAmong(sent.get(foreignKey.parent), foreignKey.parentColumns)
      const keys = known ?? (await parentRows(target, foreignKey))
      parents.set(foreignKey, keys)
      if (keys.length) continue
      open.push([table, foreignKey])
      const obstacle = isRequired(table, foreignKey) && foreignKey.obstacle
      if (obstacle && !(await connection.run(obstacle.lift))) toRestore.push(obstacle.restore)
    }
    return rowsFor(table, parents, amount)
  }

  /** In one round trip, if they all take their rows. */
  async function fillTogether(level: Table[]): Promise<void> {
    const offers: [Table, Choices[]][] = []
    for (const table of level) offers.push([table, await offerTo(table)])
    const inserts = offers.map(([table, rows]) => insertOf(target, table, rows))
    const allFit = await runTogether(connection, inserts)
    for (const [table, rows] of offers) {
      const error = allFit ? undefined : await fillTable(target, table, rows)
      if (error) errors.set(table.key, error)
      if (allFit && !table.triggers) sent.set(table.key, rows)
    }
  }

  return seeingAllRows(connection, catalogue, async () => {
    for (const level of parentsFirst(tables)) await fillTogether(level)
    for (const [table, foreignKey] of open) await closeCycle(target, table, foreignKey)
    for (const sql of toRestore) await connection.run(sql)
    return errors
  })
}
