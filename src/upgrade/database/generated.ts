// Upgrades with generated rows. After a failure it tries again with plainer rows, or fewer, so that it hides no other.
import type { Finding } from '../../report/report.js'
import { storedTables, type Catalogue, type Table } from './catalogue.js'
import type { Refusal } from './migrator.js'
import { tryNewColumns } from './new-columns.js'
import { withHindsight } from './rows/plan.js'
import { VARIED_ROWS } from './rows/table-rows.js'
import { forAnyOrphan, forAnyRow, onlyForGeneratedRows, tablesIn } from './rules/any-row.js'
import { mentions, type Change } from './rules/change.js'
import { newColumns } from './rules/required.js'
import { cascades, clearedReferences, notFilled, otherLosses } from './rules/rows.js'
import { upgradeFilled, type FilledTrial, type Workbench } from './trial.js'

/** How often tables that a failure names are left empty, before all are. */
const MOST_RETRIES = 4

/** One that follows a failure that was passed over, and that no row causes, is only its echo. */
const uncertainIn = ({ refusals }: FilledTrial, change: Change): Refusal[] =>
  refusals.filter((refusal, at) => (at === 0 || refusal.cause !== 'statement') && !forAnyRow(refusal, change))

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

/** Leaves the tables at fault empty, until a trial gets through. */
async function withFewerTables(failed: FilledTrial, bench: Workbench, change: Change): Promise<FilledTrial[]> {
  const trials: FilledTrial[] = []
  for (let last = failed; last.refusals.length && last.tables.length; trials.push(last)) {
    const named = last.refusals.flatMap((refusal) => tablesIn(refusal, change)).map(({ key }) => key)
    const others = last.tables.filter(({ key }) => !named.includes(key))
    const isWorthTrying = others.length < last.tables.length && trials.length < MOST_RETRIES
    last = await upgradeFilled(bench, isWorthTrying ? others : [], 1)
  }
  return trials
}

/** Where a statement that was passed over names a table, that may be why its rows are gone. */
function lossesIn({ before, after, refusals, tables }: FilledTrial, change: Change): Finding[] {
  if (!after) return []
  const tally = { before, after: after.counts, drops: after.drops }
  const isSpoiled = ({ subject = '' }: Finding) =>
    refusals.some(({ statement }) => mentions(statement?.code ?? '', subject))
  const lost = cascades(tally, change).filter((found) => !isSpoiled(found))
  if (refusals.length) return lost
  return [...lost, ...otherLosses(tables, 'generated', tally, change), ...clearedReferences(tally, change)]
}

interface Generated {
  findings: Finding[]
  filled: number
  /** Of the database that is left in the live one. */
  catalogue?: Catalogue
  /** Why the last trial failed, which had no generated rows. */
  refusal?: Refusal
}

export async function withGeneratedRows(bench: Workbench, change: Change): Promise<Generated> {
  const tables = tablesToFill(bench, change)
  const varied = await upgradeFilled(bench, tables, VARIED_ROWS)
  const plain = uncertainIn(varied, change).length ? await upgradeFilled(bench, tables, 1) : undefined
  const whole = plain ? [varied, plain] : [varied]
  const partial = await withFewerTables(plain ?? varied, bench, change)
  const last = partial.at(-1) ?? plain ?? varied

  const certain = [
    ...whole.flatMap(({ refusals }) => refusals).flatMap((refusal) => forAnyRow(refusal, change) ?? []),
    ...partial.flatMap(({ refusals }) => refusals).flatMap((refusal) => forAnyOrphan(refusal, change) ?? []),
  ]
  const isBlamed = (table = '') => certain.some(({ otherSubjects }) => otherSubjects?.includes(table))
  const untried = tables.filter((table) => !last.tables.includes(table) && !isBlamed(table.name))
  if (!bench.migrator.scripts) certain.push(...(await tryNewColumns(untried, bench, change)))
  // Rows whose parent was left empty fail in ways of their own, so the partial trials add no risk.
  const risksIn = (trial: FilledTrial, which: string) =>
    uncertainIn(trial, change)
      .map((refusal) => onlyForGeneratedRows(refusal, change, which))
      .filter(({ subject }) => !isBlamed(subject))
  const empty = storedTables(change.old).filter(({ key }) => !varied.before.get(key))
  const findings = [
    ...certain,
    ...[...whole, ...partial].flatMap((trial) => lossesIn(trial, change)),
    ...(plain ? risksIn(plain, 'made-up values') : []),
    ...risksIn(varied, 'NULLs, duplicates or other made-up values'),
    ...empty.map((table) => notFilled(table, varied.errors.get(table.key))),
  ]
  const filled = varied.before.size - empty.length
  return { findings, filled, catalogue: last.after?.catalogue, refusal: last.refusals[0] }
}
