// Upgrades with the rows of `write` alone. They are real, so whatever befalls them is certain.
import type { Finding } from '../../report/report.js'
import { columnsOf, storedTables, type Table } from './catalogue.js'
import type { Database } from './engine.js'
import { readKeys, seeingAllRows, type Counts } from './rows/read.js'
import type { Change } from './rules/change.js'
import { refused } from './rules/refusals.js'
import { cascades, otherLosses } from './rules/rows.js'
import { upgrade, type Contents, type Workbench, type Written } from './trial.js'

export const tablesWritten = (installed: Contents, written: Contents): Table[] =>
  storedTables(written.catalogue).filter(({ key }) => (written.counts.get(key) ?? 0) > (installed.counts.get(key) ?? 0))

/** Where the migrations add rows, a count can hide a loss. The primary keys show it. */
async function replacedRows(bench: Workbench, written: Written, after: Contents, change: Change): Promise<Counts> {
  const { engine, installed, live } = bench
  async function keysIn(database: Database | undefined, { catalogue }: Contents, { key }: Table): Promise<Set<string>> {
    const table = catalogue.tables.get(key)
    if (!database || !table) return new Set()
    const keys = await database.open((connection) =>
      seeingAllRows(connection, catalogue, () => readKeys(engine, connection, table, table.primaryKey)),
    )
    return new Set(keys.map(String))
  }
  const replaced: Counts = new Map()
  for (const table of tablesWritten(installed, written)) {
    const seeded = await keysIn(installed.database, installed, table)
    const own = [...(await keysIn(written.database, written, table))].filter((key) => !seeded.has(key))
    const left = await keysIn(live, after, table)
    const missing = own.filter((key) => !left.has(key)).length
    const hasIds = columnsOf(table, table.primaryKey).every(({ type }) => /int|uuid/.test(type))
    const growth = change.growth.get(table.key) ?? 0
    const short = (written.counts.get(table.key) ?? 0) + growth - (after.counts.get(table.key) ?? 0)
    // Where other ids are still there, the rows were not just numbered anew.
    if (hasIds && missing < own.length) replaced.set(table.key, missing)
    else if (growth > 0 && short > 0) replaced.set(table.key, own.length ? Math.min(missing, short) : short)
  }
  return replaced
}

/** `after` is absent if the migrations failed. */
export async function withWrittenRows(
  bench: Workbench,
  written: Written,
  change: Change,
): Promise<{ findings: Finding[]; after?: Contents }> {
  await written.restore()
  const { refusals, after } = await bench.timed('new: upgrade with the rows of write', () => upgrade(bench))
  if (!after) return { findings: refusals.map((refusal) => refused(refusal, 'on the rows of `write`')) }
  const replaced = await replacedRows(bench, written, after, change)
  const tally = { before: written.counts, after: after.counts, drops: after.drops, replaced }
  const tables = tablesWritten(bench.installed, written)
  return { findings: [...cascades(tally, change), ...otherLosses(tables, 'write', tally, change)], after }
}
