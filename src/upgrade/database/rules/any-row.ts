// A migration that fails with generated rows. Only a failure that any row would cause is certain, and blocks.
import { finding } from '../../../checks/upgrade/codes.js'
import type { Finding } from '../../../report/report.js'
import { quote } from '../../../text.js'
import { bareName, storedTables, type Table } from '../catalogue.js'
import type { Refusal } from '../migrator.js'
import { isPartOf, isRebuilt, mentions, tableDroppedBy, TURN_KEYS_OFF, type Change } from './change.js'
import { detailsOf, fails, wordsOf } from './refusals.js'
import { mayLackValue, newColumns, nullIn, wasNeverFilled, type ColumnName } from './required.js'

const OR_WAIVE = 'If no real database has a row there, waive it.'
/** `alter table main . account add column owner …` */
const ADDS = /^alter table (?:\S+ \. )?(?<table>\S+) add (?:column )?(?<column>\S+)/

/** The previous release's tables that a failure is most likely about, in the order in which it names them. */
export function tablesIn(refusal: Refusal, { old }: Change): Table[] {
  const [code, words] = [refusal.statement?.code ?? '', wordsOf(refusal).toLowerCase()]
  const namedIn = (text: string, isIn: typeof mentions) => {
    const placeOf = (table: Table) => text.indexOf(bareName(table).toLowerCase())
    const named = storedTables(old).filter((table) => isIn(text, bareName(table)))
    return named.sort((a, b) => placeOf(a) - placeOf(b) || b.name.length - a.name.length)
  }
  const guesses = [namedIn(code, mentions), namedIn(words, mentions), namedIn(words, isPartOf)]
  return guesses.find((tables) => tables.length) ?? []
}

export const needsValue = (refusal: Refusal, { table, column }: ColumnName): Finding =>
  finding(
    'upgrade.refused',
    fails(refusal, `to add ${quote(`${table}.${column}`)} as soon as the table has a row`),
    `Give the column a constant default. Or add it as optional, fill it, and then require it. ${OR_WAIVE}`,
    { ...detailsOf(refusal), subject: `${table}.${column}`, otherSubjects: [table], waivable: true },
  )

/** Its command hides the database's error, and no trap has found a backfill. */
export function needsValueUnsaid(refusal: Refusal, name: ColumnName): Finding {
  const found = needsValue(refusal, name)
  const hidden =
    "`migrate` hides the database's error. If old rows do get a value, have it print that, so that the test can tell."
  return { ...found, fix: `${found.fix} ${hidden}` }
}

/** SQLite does not say which column it cannot add. The statement does, or else the catalogue. */
function columnNotAdded(refusal: Refusal, change: Change): ColumnName {
  const stated = ADDS.exec(refusal.statement?.code ?? '')?.groups
  const added = newColumns(change)
  const likely = stated
    ? added.filter(({ table, column }) => table.key === stated.table && column.key === stated.column)
    : added.filter(({ column }) => mayLackValue(column, change))
  const found = likely.find(({ column }) => mentions(wordsOf(refusal), column.name)) ?? likely[0]
  return { table: found?.table.name ?? stated?.table ?? '*', column: found?.column.name ?? stated?.column ?? '*' }
}

/** Of a command, all that is known is that it rebuilds a table which others refer to. */
function stoppedDrop(refusal: Refusal, change: Change): Finding | undefined {
  const { statement } = refusal
  if (statement && !statement.code.startsWith('drop table ')) return undefined
  const guarded = storedTables(change.old).flatMap(({ key, foreignKeys }) =>
    foreignKeys.filter(({ parent, onDelete }) => onDelete === 'refuse' && parent !== key).map(({ parent }) => parent),
  )
  const key = statement ? tableDroppedBy(statement) : guarded.find((parent) => isRebuilt(parent, change))
  if (key === undefined) return undefined
  const subject = change.old.tables.get(key)?.name ?? key
  const message = fails(refusal, `to drop ${quote(subject)} as soon as a row refers to it`)
  const details = { ...detailsOf(refusal), subject, waivable: true }
  return finding('upgrade.refused', message, `${TURN_KEYS_OFF} ${OR_WAIVE}`, details)
}

/** The finding for a failure that any row would cause, as far as its words and its statement show that. */
export function forAnyRow(refusal: Refusal, change: Change): Finding | undefined {
  const { cannotAdd, stillReferredTo } = change.wording
  if (stillReferredTo?.test(wordsOf(refusal))) return stoppedDrop(refusal, change)
  if (cannotAdd?.test(wordsOf(refusal))) return needsValue(refusal, columnNotAdded(refusal, change))
  const empty = nullIn(refusal, change.wording)
  if (!empty || !refusal.statement || !wasNeverFilled(empty, refusal.statement, change)) return undefined
  // A rebuild fails in its copy, such as `new_account`.
  const named = tablesIn(refusal, change)
  const table =
    named.find((one) => bareName(one) === empty.table) ?? named.find((one) => empty.table.includes(one.name))
  return needsValue(refusal, { ...empty, table: table?.name ?? empty.table })
}

/** The same where parents were left empty. A foreign key may then refuse a command for that reason alone. */
export const forAnyOrphan = (refusal: Refusal, change: Change): Finding | undefined =>
  !refusal.statement && change.wording.stillReferredTo?.test(wordsOf(refusal)) ? undefined : forAnyRow(refusal, change)

export function onlyForGeneratedRows(refusal: Refusal, change: Change, which: string): Finding {
  const [table] = tablesIn(refusal, change)
  return finding(
    'upgrade.risk',
    fails(refusal, `on generated rows${table ? ` of ${quote(table.name)}` : ''} with ${which}`),
    'If real rows can be like that, mend them in the migration first. `upgrade.write` tests with rows of your own.',
    { ...detailsOf(refusal), subject: table?.name ?? refusal.statement?.file },
  )
}
