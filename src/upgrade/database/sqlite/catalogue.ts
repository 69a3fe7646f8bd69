import { groupBy } from '../../../collections.js'
import { SQLITE } from '../../../source/languages/index.js'
import { tokensOf } from '../../../source/lexer/tokens.js'
import { byKey, quoteName, quoteText } from '../catalogue.js'
import type { Catalogue, Check, Column, ForeignKey, Table } from '../catalogue.js'
import type { Connection } from '../engine.js'

/** The start of a trigger's name, where it only marks its table. */
export const MARK = 'release_gate_mark_'

interface SchemaRow {
  type: 'table' | 'index' | 'trigger' | 'view'
  name: string
  tbl_name: string
  sql: string
}
interface ColumnRow {
  name: string
  type: string
  notnull: number
  dflt_value: string | null
  /** Its place in the primary key, from 1. */
  pk: number
  hidden: number
}
interface ForeignKeyRow {
  id: number
  table: string
  from: string
  to: string | null
  on_delete: string
}
interface IndexRow {
  index: string
  /** None for an expression. */
  column: string | null
}

/** It leaves out a virtual table's own storage. Where only the app has the module, that is known by its name. */
const SCHEMA = `SELECT * FROM sqlite_schema s WHERE sql NOTNULL AND name NOT GLOB 'sqlite_*'
  AND tbl_name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow')
  AND NOT EXISTS (SELECT 1 FROM sqlite_schema v WHERE v.sql GLOB 'CREATE VIRTUAL*' AND s.tbl_name GLOB v.name || '_*'
    AND v.sql NOT LIKE '%USING fts5%' AND v.sql NOT LIKE '%USING rtree%')`
const ON_DELETE: Record<string, ForeignKey['onDelete']> = {
  CASCADE: 'cascade',
  'SET NULL': 'set',
  'SET DEFAULT': 'set',
}
/** In `DEFAULT pending`, the word is a string. In `DEFAULT true` and `DEFAULT CURRENT_DATE` it is not. */
const BARE_WORD = /^(?!(?:true|false|current_\w+)$)[a-z_]\w*$/i

const keyOf = (name: string): string => name.toLowerCase()
const named = (name: string) => ({ name, key: keyOf(name), sql: quoteName(name) })
const unquoted = (word: string): string => word.replace(/^["`[]|["`\]]$/g, '')
const wordsIn = (sql: string): string[] => [...tokensOf(sql, SQLITE)].map(({ text }) => keyOf(unquoted(text)))

function columnOf(row: ColumnRow, isOnlyKey: boolean): Column {
  const type = row.type.toLowerCase()
  const given = row.dflt_value?.toUpperCase() === 'NULL' ? undefined : (row.dflt_value ?? undefined)
  const isRowId = isOnlyKey && type === 'integer'
  return {
    ...named(row.name),
    type,
    required: row.notnull === 1 || isRowId,
    default: given && BARE_WORD.test(given) ? quoteText(given) : given,
    automatic: row.hidden ? 'computed' : isRowId ? 'number' : undefined,
    labels: [],
  }
}

/** SQLite keeps them only in the text of `CREATE TABLE`. One with no name is called by its expression. */
function checksIn(create: string, columns: Map<string, Column>): Check[] {
  const tokens = [...tokensOf(create, SQLITE)]
  return tokens.flatMap(({ text }, at) => {
    if (keyOf(text) !== 'check') return []
    let depth = 0
    const closer = tokens.slice(at + 1).find((token) => {
      depth += Number(token.text === '(') - Number(token.text === ')')
      return depth === 0
    })
    const sql = create.slice(tokens[at + 1]?.end, closer?.start).trim()
    const name = keyOf(tokens[at - 2]?.text ?? '') === 'constraint' ? unquoted(tokens[at - 1]?.text ?? '') : sql
    return [{ name, sql, columns: wordsIn(sql).filter((word) => columns.has(word)) }]
  })
}

async function foreignKeysOf({ select }: Connection, table: string): Promise<ForeignKey[]> {
  const rows = await select<ForeignKeyRow>(`
    SELECT id, "table", "from", on_delete,
      coalesce("to", (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)) AS "to"
    FROM pragma_foreign_key_list(${quoteText(table)}) k ORDER BY id DESC, seq`)
  return [...groupBy(rows, ({ id }) => id).values()].map((parts) => ({
    columns: parts.map(({ from }) => keyOf(from)),
    parent: keyOf(parts[0].table),
    parentColumns: parts.map(({ to }) => keyOf(to ?? '')),
    onDelete: ON_DELETE[parts[0].on_delete] ?? 'refuse',
  }))
}

/** `attached` are its indexes and triggers. */
async function tableOf(connection: Connection, { name, sql }: SchemaRow, attached: SchemaRow[]): Promise<Table> {
  const table = { ...named(name), columns: new Map(), primaryKey: [], uniques: [], foreignKeys: [], checks: [] }
  // Its module may be one that only the app has.
  if (sql.startsWith('CREATE VIRTUAL')) return { ...table, isVirtual: true }

  const rows = await connection.select<ColumnRow>(`SELECT * FROM pragma_table_xinfo(${quoteText(name)})`)
  const inKey = rows.filter(({ pk }) => pk).sort((a, b) => a.pk - b.pk)
  const primaryKey = inKey.map((row) => keyOf(row.name))
  const columns = byKey(rows.map((row) => columnOf(row, row.pk > 0 && inKey.length === 1)))
  const indexed = await connection.select<IndexRow>(`
    SELECT i.name AS "index", c.name AS "column"
    FROM pragma_index_list(${quoteText(name)}) i, pragma_index_info(i.name) c WHERE "unique"`)
  const keysOf = ({ index, column }: IndexRow) =>
    column === null
      ? wordsIn(attached.find((row) => row.name === index)?.sql ?? '').filter((word) => columns.has(word))
      : [keyOf(column)]
  const indexes = [...groupBy(indexed, ({ index }) => index).values()]
  const triggers = attached.filter(({ type }) => type === 'trigger')
  const obstacle = {
    lift: triggers.map((trigger) => `DROP TRIGGER ${quoteName(trigger.name)};`).join('\n'),
    restore: triggers.map((trigger) => `${trigger.sql};`).join('\n'),
  }
  return {
    ...table,
    columns,
    primaryKey,
    uniques: [primaryKey, ...indexes.map((parts) => parts.flatMap(keysOf))],
    foreignKeys: await foreignKeysOf(connection, name),
    checks: checksIn(sql, columns),
    triggers: triggers.length ? obstacle : undefined,
    isMarked: triggers.some((trigger) => trigger.name === MARK + name),
  }
}

/** What only the text of `CREATE TABLE` says. */
const constraintsOf = ({ key, uniques, foreignKeys, checks }: Table): string[] => [
  ...uniques.filter((columns) => columns.length).map((columns) => `${key}: unique (${columns.join(', ')})`),
  ...foreignKeys.map(
    ({ columns, parent, onDelete }) => `${key}: (${columns.join(', ')}) references ${parent}, ${onDelete}`,
  ),
  ...checks.map(({ sql }) => `${key}: check ${wordsIn(sql).join(' ')}`),
]

export async function readCatalogue(connection: Connection): Promise<Catalogue> {
  const rows = await connection.select<SchemaRow>(SCHEMA)
  const others = rows.filter(({ type }) => type !== 'table')
  const attached = groupBy(others, ({ tbl_name }) => keyOf(tbl_name))
  const tables: Table[] = []
  for (const row of rows.filter(({ type }) => type === 'table')) {
    tables.push(await tableOf(connection, row, attached.get(keyOf(row.name)) ?? []))
  }
  const definitions = others.filter(({ name }) => !name.startsWith(MARK)).map(({ sql }) => wordsIn(sql).join(' '))
  return { tables: byKey(tables), definitions: [...tables.flatMap(constraintsOf), ...definitions] }
}
