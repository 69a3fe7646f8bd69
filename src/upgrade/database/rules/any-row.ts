// A migration that fails with generated rows. Only a failure that any row would cause is certain, and blocks.
import { finding } from '../../../checks/upgrade/codes.js'
import type { Finding } from '../../../report/report.js'
import { quote } from '../../../text.js'
import { bareName, storedTables, type Column, type Table } from '../catalogue.js'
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
  return finding('upgrade.refused', message, `${TURN_KEYS_OFF} ${OR_WAIVE}`, {
    ...detailsOf(refusal),
    subject,
    waivable: true,
  })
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

export function onlyForGeneratedRows(refusal: Refusal, change: Change, which: string): Finding {
  const [table] = tablesIn(refusal, change)
  return finding(
    'upgrade.risk',
    fails(refusal, `on generated rows${table ? ` of ${quote(table.name)}` : ''} with ${which}`),
    'If real rows can be like that, mend them in the migration first. `upgrade.write` tests with rows of your own.',
    { ...detailsOf(refusal), subject: table?.name ?? refusal.statement?.file },
  )
}

/** A command that hides the database's error may just as well have choked on a made-up value, so this only warns. */
export function unexplained(
  refusal: Refusal,
  table: Table,
  required: Column[],
  { wording }: Change,
): Finding | undefined {
  const column = required.find(({ default: value }) => value === undefined)
  if (!column || wording.own.test(wordsOf(refusal))) return undefined
  const subject = `${table.name}.${column.name}`
  return finding(
    'upgrade.risk',
    fails(refusal, `as soon as ${quote(table.name)} has a row, and it adds the required ${quote(subject)}`),
    "Check that old rows get a value. Have `migrate` print the database's error, so that the test can tell.",
    { ...detailsOf(refusal), subject },
  )
}
