// Upgrades with generated rows. After a failure it tries again with plainer rows, or fewer, so that it hides no other.
import type { Finding } from '../../report/report.js'
import { count, wildcard } from '../../text.js'
import { storedTables, type Catalogue, type Table } from './catalogue.js'
import type { SqlError } from './engine.js'
import type { Refusal } from './migrator.js'
import { fill } from './rows/fill.js'
import { withHindsight } from './rows/plan.js'
import { countRows, type Counts } from './rows/read.js'
import { VARIED_ROWS } from './rows/table-rows.js'
import { forAnyRow, needsValue, onlyForGeneratedRows, tablesIn, unexplained } from './rules/any-row.js'
import { mentions, type Change } from './rules/change.js'
import { wordsOf } from './rules/refusals.js'
import { mayLackValue, newColumns, newlyRequired, nullIn } from './rules/required.js'
import { cascades, clearedReferences, notFilled, otherLosses } from './rules/rows.js'
import { keepingLive, upgrade, type Trial, type Workbench } from './trial.js'

/** How often tables that a failure names are left empty, before all are. */
const MOST_RETRIES = 4

/** It follows a failure that was passed over, and no row causes it. */
const isEcho = ({ cause }: Refusal, at: number): boolean => at > 0 && cause === 'statement'

/** Beside rows that a command has made, only empty tables are filled: one of the others is its tool's history. */
function tablesToFill({ installed, written, migrator }: Workbench, change: Change): Table[] {
  const { old, upgraded, growth } = change
  const gaining = newColumns(change).map(({ table }) => table.key)
  // A history may still be empty. It shows by growing with the upgrade.
  const mayBeHistory = ({ key }: Table) => !migrator.scripts && Boolean(growth.get(key)) && !gaining.includes(key)
  const { counts } = written ?? installed
  return storedTables(old)
    .filter(({ key }) => (migrator.scripts && !written) || !counts.get(key))
    .filter((table) => !mayBeHistory(table))
    .map((table) => withHindsight(table, old, upgraded))
}

interface Try extends Trial {
  tables: Table[]
  /** Why a table took no row. */
  errors: Map<string, SqlError>
  before: Counts
}

function tryWith(bench: Workbench, tables: Table[], amount: number, lastStep?: string): Promise<Try> {
  const { engine, live, written, installed } = bench
  const { restore, catalogue } = written ?? installed
  const rows = amount === 1 ? 'one plain row' : 'generated rows'
  const title = tables.length ? `${rows} in ${count(tables.length, 'table')}` : 'no generated rows'
  return bench.timed(`new: upgrade with ${title}`, async () => {
    await restore()
    const filled = await live.open(async (connection) => {
      const errors = await fill({ engine, connection, catalogue }, tables, amount)
      if (lastStep) await connection.run(lastStep)
      return { errors, before: await countRows(connection, catalogue) }
    })
    return { ...filled, ...(await upgrade(bench, true)), tables }
  })
}

/** Goes on until a try gets through: with one plain row a table, then with none in the tables at fault. */
async function retriesAfter(varied: Try, bench: Workbench, change: Change): Promise<{ plain?: Try; later: Try[] }> {
  const isUncertain = varied.refusals.some((refusal, at) => !isEcho(refusal, at) && !forAnyRow(refusal, change))
  const plain = isUncertain ? await tryWith(bench, varied.tables, 1) : undefined
  const later: Try[] = []
  let last = plain ?? varied
  while (last.refusals.length && last.tables.length) {
    const named = last.refusals.flatMap((refusal) => tablesIn(refusal, change)).map(({ key }) => key)
    const others = last.tables.filter(({ key }) => !named.includes(key))
    last = await tryWith(bench, others.length < last.tables.length && later.length < MOST_RETRIES ? others : [], 1)
    later.push(last)
  }
  return { plain, later }
}

/** Where a statement that was passed over names a table, that may be why its rows are gone. */
function lossesIn({ before, after, refusals, tables }: Try, change: Change): Finding[] {
  if (!after) return []
  const tally = { before, after: after.counts, drops: after.drops }
  const isSpoiled = ({ subject = '' }: Finding) =>
    refusals.some(({ statement }) => mentions(statement?.code ?? '', subject))
  if (refusals.length) return cascades(tally, change).filter((found) => !isSpoiled(found))
  return [
    ...cascades(tally, change),
    ...otherLosses(tables, 'generated', tally, change),
    ...clearedReferences(tally, change),
  ]
}

/** Where parents were left empty, a foreign key may refuse a command for that reason alone. */
const despiteOrphans = (refusal: Refusal, change: Change): Finding | undefined =>
  !refusal.statement && change.wording.stillReferredTo?.test(wordsOf(refusal)) ? undefined : forAnyRow(refusal, change)

/** A command does not tell which statement failed. So a trap ends a second run, should a backfill start. */
async function withRowOnlyIn(table: Table, bench: Workbench, change: Change): Promise<Finding | undefined> {
  const [refusal] = (await tryWith(bench, [table], 1)).refusals
  if (!refusal) return undefined
  const empty = nullIn(refusal, change.wording)
  const required = newlyRequired(change).flatMap((one) => (one.table.key === table.key ? one.column : []))
  // The password is masked in the output, also where it is a part of a name.
  const named = new RegExp(`^${wildcard(empty?.column ?? '')}$`)
  const column = required.find(({ name }) => named.test(name))
  if (!column) return despiteOrphans(refusal, change) ?? unexplained(refusal, table, required, change)
  const [again] = (await tryWith(bench, [table], 1, bench.engine.stopBackfill(table, column))).refusals
  const failsAlike = again && nullIn(again, change.wording)?.column === empty?.column
  return failsAlike ? needsValue(refusal, { table: table.name, column: column.name }) : undefined
}

/** Where a command got through only with a table left empty, the new columns of that table are still to be tried. */
async function newColumnsIn(untried: Table[], bench: Workbench, change: Change): Promise<Finding[]> {
  const gaining = newColumns(change).filter(({ column }) => column.required || mayLackValue(column, change))
  const suspects = untried.filter(({ key }) => gaining.some(({ table }) => table.key === key))
  if (bench.migrator.scripts || !suspects.length) return []
  const findings: (Finding | undefined)[] = []
  await keepingLive(bench, 'upgraded', async () => {
    for (const table of suspects) findings.push(await withRowOnlyIn(table, bench, change))
  })
  return findings.filter((found) => found !== undefined)
}

export interface Generated {
  findings: Finding[]
  filled: number
  /** Of the database that is left in the live one. */
  catalogue?: Catalogue
  /** Why the last try failed, which had no generated rows. */
  refusals: Refusal[]
}

export async function withGeneratedRows(bench: Workbench, change: Change): Promise<Generated> {
  const tables = tablesToFill(bench, change)
  const varied = await tryWith(bench, tables, VARIED_ROWS)
  const { plain, later } = await retriesAfter(varied, bench, change)
  const tries = [varied, plain ?? [], later].flat()
  const last = tries.at(-1) ?? varied

  const certain = [
    ...[...varied.refusals, ...(plain?.refusals ?? [])].flatMap((refusal) => forAnyRow(refusal, change) ?? []),
    ...later.flatMap(({ refusals }) => refusals).flatMap((refusal) => despiteOrphans(refusal, change) ?? []),
  ]
  const isBlamed = (table = '') => certain.some(({ otherSubjects }) => otherSubjects?.includes(table))
  const untried = tables.filter((table) => !last.tables.includes(table) && !isBlamed(table.name))
  certain.push(...(await newColumnsIn(untried, bench, change)))
  // Rows whose parent was left empty fail in ways of their own, so the later tries add no risk.
  const risksIn = (refusals: Refusal[], which: string) =>
    refusals
      .filter((refusal, at) => !isEcho(refusal, at) && !forAnyRow(refusal, change))
      .map((refusal) => onlyForGeneratedRows(refusal, change, which))
      .filter(({ subject }) => !isBlamed(subject))
  const empty = storedTables(change.old).filter(({ key }) => !varied.before.get(key))
  const findings = [
    ...certain,
    ...tries.flatMap((one) => lossesIn(one, change)),
    ...risksIn(plain?.refusals ?? [], 'made-up values'),
    ...risksIn(varied.refusals, 'NULLs, duplicates or other made-up values'),
    ...empty.map((table) => notFilled(table, varied.errors.get(table.key))),
  ]
  return {
    findings,
    filled: varied.before.size - empty.length,
    catalogue: last.after?.catalogue,
    refusals: last.refusals,
  }
}
