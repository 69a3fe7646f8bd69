// Whether a command fails for a new column that old rows get no value for. It shows no statement, so traps must tell.
import type { Finding } from '../../report/report.js'
import { wildcard } from '../../text.js'
import type { Column, Table } from './catalogue.js'
import type { Refusal } from './migrator.js'
import { forAnyOrphan, needsValue, needsValueUnsaid } from './rules/any-row.js'
import { isRebuilt, type Change } from './rules/change.js'
import { wordsOf } from './rules/refusals.js'
import { mayLackValue, newColumns, nullIn } from './rules/required.js'
import { save, upgradeFilled, type Workbench } from './trial.js'

/** A view in the table's place makes the database refuse the very step that changes the table. */
async function hidesErrors(table: Table, bench: Workbench): Promise<boolean> {
  const trap = `CREATE TABLE release_gate_rows AS SELECT * FROM ${table.sql};
    ALTER TABLE ${table.sql} RENAME TO release_gate_aside; CREATE VIEW ${table.sql} AS SELECT * FROM release_gate_rows`
  const { refusals } = await upgradeFilled(bench, [], 1, trap)
  return refusals.some((refusal) => !bench.engine.wording.own.test(wordsOf(refusal)))
}

/** With no rows, only the trap can make the command fail. */
async function showsBackfill(table: Table, column: Column, bench: Workbench, change: Change): Promise<boolean> {
  // SQLite has added it just as it is now.
  if (!isRebuilt(table.key, change)) return false
  if (column.default !== undefined || column.wasAddedWithDefault) return true
  const { refusals } = await upgradeFilled(bench, [], 1, bench.engine.stopBackfill(table, column))
  return refusals.length > 0
}

/** Where a command does show the database's errors, a failure without one is its own, as over a made-up value. */
async function behindHiddenError(refusal: Refusal, table: Table, columns: Column[], bench: Workbench, change: Change) {
  if (change.wording.own.test(wordsOf(refusal)) || !(await hidesErrors(table, bench))) return undefined
  for (const column of columns.filter((one) => mayLackValue(one, change))) {
    if (await showsBackfill(table, column, bench, change)) continue
    return needsValueUnsaid(refusal, { table: table.name, column: column.name })
  }
  return undefined
}

async function withRowOnlyIn(table: Table, columns: Column[], bench: Workbench, change: Change) {
  const [refusal] = (await upgradeFilled(bench, [table], 1)).refusals
  if (!refusal) return undefined
  const empty = nullIn(refusal, change.wording)?.column
  // The password is masked in the output, also where it is a part of a name.
  const named = new RegExp(`^${wildcard(empty ?? '')}$`)
  const column = columns.find(({ name }) => named.test(name))
  if (!column) return forAnyOrphan(refusal, change) ?? behindHiddenError(refusal, table, columns, bench, change)
  // A backfill may only have missed the generated row. The trap would end it in other words.
  const [again] = (await upgradeFilled(bench, [table], 1, bench.engine.stopBackfill(table, column))).refusals
  const failsAlike = again && nullIn(again, change.wording)?.column === empty
  return failsAlike ? needsValue(refusal, { table: table.name, column: column.name }) : undefined
}

/** For the tables that had to be left empty before the command got through. */
export async function tryNewColumns(untried: Table[], bench: Workbench, change: Change): Promise<Finding[]> {
  const needsOne = (column: Column) => !column.automatic && (column.required || mayLackValue(column, change))
  const added = newColumns(change).filter(({ column }) => needsOne(column))
  const findings: Finding[] = []
  let putBack: (() => Promise<void>) | undefined
  for (const table of untried) {
    const columns = added.filter((one) => one.table.key === table.key).map(({ column }) => column)
    if (!columns.length) continue
    putBack ??= await save(bench, 'upgraded')
    const found = await withRowOnlyIn(table, columns, bench, change)
    if (found) findings.push(found)
  }
  await putBack?.()
  return findings
}
