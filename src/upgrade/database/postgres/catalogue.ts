import { groupBy } from '../../../collections.js'
import { byKey, quoteName } from '../catalogue.js'
import type { Catalogue, Column, ForeignKey, Obstacle, Table } from '../catalogue.js'
import type { Connection } from '../engine.js'
import { COLUMNS, CONSTRAINTS, INDEXES, OTHER_DEFINITIONS, TABLES, TRIGGERS } from './queries.js'
import type { ColumnRow, ConstraintRow, IndexRow, TableRow, TriggerRow } from './queries.js'

/** By `confdeltype`. */
const ON_DELETE: Record<string, ForeignKey['onDelete']> = { c: 'cascade', n: 'set', d: 'set' }

const nameOf = ({ schema, name }: TableRow): string => (schema === 'public' ? name : `${schema}.${name}`)

function columnOf(row: ColumnRow): Column {
  const isNumbered = row.isIdentity || row.default?.startsWith('nextval(')
  const automatic = row.isComputed ? 'computed' : isNumbered ? 'number' : undefined
  // `NULL::character varying` is no default.
  const value = automatic || row.default?.startsWith('NULL::') ? undefined : (row.default ?? undefined)
  return { ...row, key: row.name, sql: quoteName(row.name), default: value, automatic, labels: row.labels ?? [] }
}

/** Rows whose parent could not be filled stay, so then the key comes back unchecked. */
function foreignKeyObstacle(table: string, { name, sql }: ConstraintRow): Obstacle {
  const add = `ALTER TABLE ${table} ADD CONSTRAINT ${quoteName(name)} ${sql}`
  return {
    lift: `ALTER TABLE ${table} DROP CONSTRAINT ${quoteName(name)}`,
    restore: `DO $add$ BEGIN ${add}; EXCEPTION WHEN foreign_key_violation THEN ${add} NOT VALID; END $add$`,
  }
}

function triggersObstacle(table: string, triggers: TriggerRow[]): Obstacle | undefined {
  const active = triggers.filter(({ isOn }) => isOn)
  const alter = (verb: string) =>
    `ALTER TABLE ${table} ${active.map(({ name }) => `${verb} TRIGGER ${quoteName(name)}`).join(', ')}`
  return active.length ? { lift: alter('DISABLE'), restore: alter('ENABLE') } : undefined
}

const rowSecurityObstacle = (table: string): Obstacle => ({
  lift: `ALTER TABLE ${table} NO FORCE ROW LEVEL SECURITY`,
  restore: `ALTER TABLE ${table} FORCE ROW LEVEL SECURITY`,
})

export async function readCatalogue({ select }: Connection): Promise<Catalogue> {
  async function byTable<Row extends { oid: number }>(query: string): Promise<(oid: number) => Row[]> {
    const groups = groupBy(await select<Row>(query), ({ oid }) => oid)
    return (oid) => groups.get(oid) ?? []
  }
  const rows = await select<TableRow>(TABLES)
  const columnsIn = await byTable<ColumnRow>(COLUMNS)
  const constraintsIn = await byTable<ConstraintRow>(CONSTRAINTS)
  const indexesIn = await byTable<IndexRow>(INDEXES)
  const triggersIn = await byTable<TriggerRow>(TRIGGERS)
  const others = await select<{ sql: string }>(OTHER_DEFINITIONS)

  const names = new Map(rows.map((row) => [row.oid, nameOf(row)]))
  const keysAt = (oid: number, numbers: number[] | null | undefined) =>
    (numbers ?? []).flatMap((wanted) => columnsIn(oid).find(({ number }) => number === wanted)?.name ?? [])

  function tableOf(row: TableRow): Table {
    const { oid } = row
    const sql = `${quoteName(row.schema)}.${quoteName(row.name)}`
    const columns = byKey(columnsIn(oid).map(columnOf))
    const constraints = (wanted: ConstraintRow['kind']) => constraintsIn(oid).filter(({ kind }) => kind === wanted)
    const inExpression = (text: string | null) => (text?.match(/\w+/g) ?? []).filter((word) => columns.has(word))
    const bounds = row.bounds ? [{ name: '', columns: keysAt(oid, row.partitionKey), sql: row.bounds }] : []
    return {
      name: nameOf(row),
      key: nameOf(row),
      sql,
      columns,
      primaryKey: keysAt(oid, constraints('p')[0]?.columns),
      uniques: indexesIn(oid)
        .filter(({ isUnique }) => isUnique)
        .map((index) => [...keysAt(oid, index.columns), ...inExpression(index.expressions)]),
      foreignKeys: constraints('f').map((key) => ({
        columns: keysAt(oid, key.columns),
        parent: names.get(key.parent) ?? '',
        parentColumns: keysAt(key.parent, key.parentColumns),
        onDelete: ON_DELETE[key.onDelete] ?? 'refuse',
        obstacle: foreignKeyObstacle(sql, key),
      })),
      checks: [...constraints('c').map((check) => ({ ...check, columns: keysAt(oid, check.columns) })), ...bounds],
      wasEmpty: row.wasEmpty,
      triggers: triggersObstacle(sql, triggersIn(oid)),
      rowSecurity: row.forcesRowSecurity ? rowSecurityObstacle(sql) : undefined,
    }
  }

  const definitionsOf = (row: TableRow) => [
    // Filling may have left a foreign key unchecked.
    ...constraintsIn(row.oid).map(({ sql }) => `${nameOf(row)}: ${sql.replace(/ NOT VALID$/, '')}`),
    // `CREATE INDEX entry_kind_idx ON …` loses its name.
    ...indexesIn(row.oid).map(({ sql }) => sql.replace(/INDEX .*? ON /, 'INDEX ON ')),
    ...triggersIn(row.oid).map(({ sql }) => sql),
  ]
  return {
    tables: byKey(rows.map(tableOf)),
    definitions: [...rows.flatMap(definitionsOf), ...others.map(({ sql }) => sql)],
  }
}
