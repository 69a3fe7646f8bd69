// Upgrades with the rows of `write` alone. They are real, so whatever befalls them is certain.
import type { Finding } from '../../report/report.js'
import { storedTables, type Table } from './catalogue.js'
import type { Database } from './engine.js'
import { readKeys, seeingAllRows, type Counts } from './rows/read.js'
import type { Change } from './rules/change.js'
import { refused } from './rules/refusals.js'
import { cascades, otherLosses } from './rules/rows.js'
import { upgrade, type Contents, type Workbench, type Written } from './trial.js'

export const tablesWritten = (installed: Contents, written: Contents): Table[] =>
  storedTables(written.catalogue).filter(({ key }) => (written.counts.get(key) ?? 0) > (installed.counts.get(key) ?? 0))

/** Where the migrations add rows of their own, a count can hide a loss. The primary keys show it. */
async function replacedRows(bench: Workbench, written: Written, after: Contents, change: Change): Promise<Counts> {
  const keysIn = (database: Database, { catalogue }: Contents, table: Table) =>
    database.open(async (connection) => {
      const keys = await seeingAllRows(connection, catalogue, () =>
        readKeys(bench.engine, connection, table, table.primaryKey),
      )
      return new Set(keys.map(String))
    })
  const replaced: Counts = new Map()
  for (const table of tablesWritten(bench.installed, written)) {
    const [later, growth] = [after.catalogue.tables.get(table.key), change.growth.get(table.key) ?? 0]
    const short = (written.counts.get(table.key) ?? 0) + growth - (after.counts.get(table.key) ?? 0)
    if (!later || growth <= 0 || short <= 0) continue
    const [was, is] = [await keysIn(written.database, written, table), await keysIn(bench.live, after, later)]
    replaced.set(table.key, was.size ? Math.min([...was].filter((key) => !is.has(key)).length, short) : short)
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
