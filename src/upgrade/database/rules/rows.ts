// Rows that are gone after the upgrade.
import { finding } from '../../../checks/upgrade/codes.js'
import type { Finding } from '../../../report/report.js'
import { count, quote } from '../../../text.js'
import { bareName, storedTables, type Table } from '../catalogue.js'
import type { SqlError } from '../engine.js'
import type { Statement } from '../scripts/statements.js'
import type { Counts } from '../rows/read.js'
import { isPartOf, isRebuilt, mentions, placeOf, tableDroppedBy, TURN_KEYS_OFF, type Change } from './change.js'

export interface Tally {
  before: Counts
  after: Counts
  /** Each `DROP TABLE` that obeyed foreign keys. Of a command, only whether it may have run one. */
  drops: Statement[] | boolean
  /** By table, how many rows of `write` are gone although the migrations' own rows make up the number. */
  replaced?: Counts
}

const KEEP_ROWS = 'Keep them in the migration. If they are meant to go, waive it.'
const CHECK_REAL_ROWS = 'Check that real rows are meant to go too. `upgrade.write` tests with rows of your own.'
/** What may take rows away. */
const REMOVES = /\b(?:delete from|truncate|drop table)\b/

/** Rows that a migration brings and later removes are no loss. */
function rowsGone({ key }: Table, { before, after, replaced }: Tally, { growth }: Change): number {
  const left = after.get(key)
  if (left === undefined) return 0
  const expected = (before.get(key) ?? 0) + Math.min(growth.get(key) ?? 0, 0)
  return Math.max(expected - left, replaced?.get(key) ?? 0)
}

/** The tables whose rows take this table's with them, the nearest first. In a tree, that is the table itself. */
function cascadingParents(table: Table, { old, upgraded }: Change): string[] {
  const parentsOf = (child: string) =>
    [old, upgraded]
      .flatMap(({ tables }) => tables.get(child)?.foreignKeys ?? [])
      .flatMap(({ parent, onDelete }) => (onDelete === 'cascade' ? parent : []))
  const parents = new Set(parentsOf(table.key))
  for (const known of parents) for (const parent of parentsOf(known)) parents.add(parent)
  return [...parents]
}

/** The statement that dropped a table while foreign keys were on. It may have been renamed first, to `account_old`. */
function dropOf(table: string, { drops }: Tally, { old }: Change): Statement | undefined {
  if (!Array.isArray(drops)) return undefined
  const dropsIt = (name: string) => name === table || (!old.tables.has(name) && isPartOf(name, table))
  return drops.find((statement) => dropsIt(tableDroppedBy(statement)))
}

/** Whether the rows that a table has lost went with the drop of this parent. */
function wentWith(parent: string, table: string, tally: Tally, change: Change): boolean {
  const { drops, after } = tally
  if (!drops || !isRebuilt(parent, change)) return false
  // Where both are made anew and the parent stays empty, that was meant.
  const bothStartOver =
    isRebuilt(table, change) && (after.get(parent) ?? 0) <= Math.max(change.growth.get(parent) ?? 0, 0)
  // A cascade spares only the one row that refers to nothing. Where more are left, a command has removed the others.
  if (drops === true) return !bothStartOver && (after.get(table) ?? 0) <= 1 + Math.max(change.growth.get(table) ?? 0, 0)
  const [ofParent, ofTable] = [dropOf(parent, tally, change), dropOf(table, tally, change)]
  const tableWentFirst = ofParent && ofTable && drops.indexOf(ofTable) <= drops.indexOf(ofParent)
  return ofParent !== undefined && !(bothStartOver && tableWentFirst)
}

function lostToCascade(table: Table, tally: Tally, change: Change): Finding | undefined {
  const parent = cascadingParents(table, change).find((key) => wentWith(key, table.key, tally, change))
  if (parent === undefined) return undefined
  const statement = dropOf(parent, tally, change)
  return finding(
    'upgrade.lost',
    `${quote(statement?.file ?? 'migrate')} drops ${quote(change.old.tables.get(parent)?.name ?? parent)} while foreign keys are on, and the rows of ${quote(table.name)} go with it by \`ON DELETE CASCADE\`.`,
    `${TURN_KEYS_OFF} Or copy those rows aside, and put them back.`,
    { ...placeOf(statement), subject: table.name },
  )
}

/** `ON DELETE SET NULL` keeps the rows, so no count shows it. */
export const clearedReferences = (tally: Tally, change: Change): Finding[] =>
  storedTables(change.old).flatMap((table) =>
    table.foreignKeys.flatMap(({ columns, parent, onDelete }) => {
      const statement = onDelete === 'set' && parent !== table.key && dropOf(parent, tally, change)
      if (!statement || !change.upgraded.tables.has(parent)) return []
      const subject = `${table.name}.${columns.join()}`
      const message = `${quote(statement.file)} drops ${quote(parent)} while foreign keys are on, which clears ${quote(subject)} in every row.`
      return finding('upgrade.risk', message, TURN_KEYS_OFF, { ...placeOf(statement), subject })
    }),
  )

export const cascades = (tally: Tally, change: Change): Finding[] =>
  storedTables(change.old).flatMap((table) => {
    const isEmptied = tally.after.get(table.key) === 0 && Boolean(tally.before.get(table.key))
    return isEmptied || rowsGone(table, tally, change) > 0 ? (lostToCascade(table, tally, change) ?? []) : []
  })

/** For the tables that hold rows of `write`, or else generated ones. A cascade has its own finding. */
export function otherLosses(tables: Table[], whose: 'write' | 'generated', tally: Tally, change: Change): Finding[] {
  return tables.flatMap((table) => {
    const gone = rowsGone(table, tally, change)
    if (gone <= 0 || lostToCascade(table, tally, change)) return []
    const statement = change.pending?.find(({ code }) => REMOVES.test(code) && mentions(code, bareName(table)))
    const details = { ...placeOf(statement), subject: table.name }
    const removes = `${statement ? quote(statement.file) : 'The upgrade'} removes ${count(gone, 'row')} of ${tally.before.get(table.key) ?? 0} from ${quote(table.name)}`
    if (whose === 'write') return finding('upgrade.lost', `${removes}, which \`write\` had filled.`, KEEP_ROWS, details)
    return finding('upgrade.risk', `${removes}, which the test had filled.`, CHECK_REAL_ROWS, details)
  })
}

export const notFilled = (table: Table, error?: SqlError): Finding =>
  finding(
    'upgrade.risk',
    `${quote(table.name)} took no generated row, so it was migrated empty${error ? `: ${quote(error.words)}` : ''}.`,
    'Give it rows with `upgrade.write`.',
    { subject: table.name },
  )
