// Reads how many rows the tables have, and their keys.
import { columnsOf, storedTables, type Catalogue, type Obstacle, type Table } from '../catalogue.js'
import type { Connection, Engine } from '../engine.js'
import type { Key } from './table-rows.js'

/** By the table's key. */
export type Counts = Map<string, number>

/** SQLite joins at most 500 queries into one. */
const TABLES_A_QUERY = 200

export async function without<Result>(
  { run }: Connection,
  obstacles: Obstacle[],
  work: () => Promise<Result>,
): Promise<Result> {
  const lifted: Obstacle[] = []
  for (const obstacle of obstacles) if (!(await run(obstacle.lift))) lifted.push(obstacle)
  const result = await work()
  for (const { restore } of lifted) await run(restore)
  return result
}

/** Forced row security hides rows even from their table's owner. */
export function seeingAllRows<Result>(connection: Connection, catalogue: Catalogue, work: () => Promise<Result>) {
  const obstacles = storedTables(catalogue).flatMap(({ rowSecurity }) => rowSecurity ?? [])
  return without(connection, obstacles, work)
}

/** Any table that is not among `tables` counts as empty. */
export function countRows(
  connection: Connection,
  catalogue: Catalogue,
  tables = storedTables(catalogue),
): Promise<Counts> {
  return seeingAllRows(connection, catalogue, async () => {
    const amounts: number[] = []
    for (let from = 0; from < tables.length; from += TABLES_A_QUERY) {
      const queries = tables
        .slice(from, from + TABLES_A_QUERY)
        .map(({ sql }, at) => `SELECT ${from + at} AS place, CAST(count(*) AS integer) AS amount FROM ${sql}`)
      const rows = await connection.select<{ place: number; amount: number }>(queries.join(' UNION ALL '))
      for (const { place, amount } of rows) amounts[place] = amount
    }
    const counts = new Map(storedTables(catalogue).map(({ key }) => [key, 0]))
    for (const [at, { key }] of tables.entries()) counts.set(key, amounts[at] ?? 0)
    return counts
  })
}

/** The highest values of these columns, in rising order. Generated rows have higher ids than a migration's own. */
export async function readKeys(
  { literalFunction }: Engine,
  { select }: Connection,
  table: Table,
  keys: string[],
  most?: number,
): Promise<Key[]> {
  const columns = columnsOf(table, keys).map(({ sql }) => `t.${sql}`)
  if (!columns.length) return []
  const rows = await select<Record<string, string>>(`
    SELECT ${columns.map((column, at) => `${literalFunction}(${column}) AS k${at}`).join(', ')} FROM ${table.sql} t
    WHERE ${columns.map((column) => `${column} IS NOT NULL`).join(' AND ')}
    ORDER BY ${columns.map((column) => `${column} DESC`).join(', ')} ${most ? `LIMIT ${most}` : ''}`)
  return rows.map((row) => Object.values(row)).reverse()
}
