// The rows of `write`. They are real, so whatever befalls them in an upgrade is certain.
import type { Finding } from '../../report/report.js'
import { need } from '../failures.js'
import { NoVerdict } from '../session.js'
import { columnsOf, storedTables, type Table } from './catalogue.js'
import { readKeys, seeingAllRows, type Counts } from './rows/read.js'
import type { Change } from './rules/change.js'
import { refused } from './rules/refusals.js'
import { cascades, otherLosses } from './rules/rows.js'
import { contentsOf, save, upgrade, type Contents, type Parts, type Workbench, type Written } from './trial.js'

/** The primary keys in the live database, by the table's key. */
const primaryKeysIn = ({ engine, live }: Parts, { catalogue, counts }: Contents) =>
  live.open((connection) =>
    seeingAllRows(connection, catalogue, async () => {
      const keys = new Map<string, Set<string>>()
      for (const table of storedTables(catalogue).filter(({ key }) => counts.get(key))) {
        keys.set(table.key, new Set((await readKeys(engine, connection, table, table.primaryKey)).map(String)))
      }
      return keys
    }),
  )

export async function write(parts: Parts, installed: Contents): Promise<Written> {
  const seeded = await primaryKeysIn(parts, installed)
  await need(parts.session.old, 'write')
  const restore = await save(parts, 'written')
  const contents = await contentsOf(parts, parts.live)
  const hasGrown = ({ key }: Table) => (contents.counts.get(key) ?? 0) > (installed.counts.get(key) ?? 0)
  const tables = storedTables(contents.catalogue).filter(hasGrown)
  if (!tables.length) {
    throw new NoVerdict(
      '`write` added no row to the database, so it tests nothing.',
      'Make it insert into the database in `DATABASE_URL`. Or leave `upgrade.write` out, and every table gets generated rows.',
    )
  }
  const all = await primaryKeysIn(parts, contents)
  const ownIn = ({ key }: Table) => [...(all.get(key) ?? [])].filter((row) => !seeded.get(key)?.has(row))
  return { ...contents, restore, own: new Map(tables.map((table) => [table, ownIn(table)])) }
}

/** Where the migrations add rows, a count can hide a loss. The primary keys show it. */
async function replacedRows(parts: Parts, written: Written, after: Contents, change: Change): Promise<Counts> {
  const left = await primaryKeysIn(parts, after)
  const replaced: Counts = new Map()
  for (const [table, own] of written.own) {
    const { key } = table
    const missing = own.filter((row) => !left.get(key)?.has(row)).length
    const hasIds = columnsOf(table, table.primaryKey).every(({ type }) => /int|uuid/.test(type))
    const growth = change.growth.get(key) ?? 0
    const short = (written.counts.get(key) ?? 0) + growth - (after.counts.get(key) ?? 0)
    // Where other ids are still there, the rows were not just numbered anew.
    if (hasIds && missing < own.length) replaced.set(key, missing)
    else if (growth > 0 && short > 0) replaced.set(key, own.length ? Math.min(missing, short) : short)
  }
  return replaced
}

/** Upgrades with those rows alone. `after` is absent if the migrations failed. */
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
  const tables = [...written.own.keys()]
  return { findings: [...cascades(tally, change), ...otherLosses(tables, 'write', tally, change)], after }
}
