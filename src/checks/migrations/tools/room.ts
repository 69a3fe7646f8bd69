import { isRecord } from '../../../collections.js'
import { lineFinder } from '../../../text.js'
import { inCode } from '../edits/code.js'
import type { Script } from '../edits/script.js'
import { inLines, type Edit } from '../edits/text.js'
import { byNumber, directlyIn, named } from './helpers.js'
import type { Tool } from './tool.js'

const HASH = /"identityHash"\s*:\s*"([^"\n]*)"/

const listIn = (owner: unknown, key: string): Record<string, unknown>[] =>
  isRecord(owner) && Array.isArray(owner[key]) ? owner[key].filter(isRecord) : []

/** The clauses of a `CREATE`. Room does not mind their order, and its versions differ in spaces and `IF NOT EXISTS`. */
const clausesOf = ({ createSql }: Record<string, unknown>): string[] =>
  String(createSql)
    .replace(/IF NOT EXISTS|\s/g, '')
    .replace(/\((.*)\)/, ',$1,')
    .split(/,(?![^(]*\))/)

/** A newer Room leaves out what has its default, such as `"notNull": false`. */
function tablesOf({ text }: Script): string {
  let database: unknown
  try {
    database = (JSON.parse(text) as Record<string, unknown>).database
  } catch {
    return text
  }
  const tables = [...listIn(database, 'entities'), ...listIn(database, 'views')].map((table) => [
    table.tableName ?? table.viewName,
    clausesOf(table).sort(),
    listIn(table, 'fields')
      .map(({ columnName, affinity, notNull = false }) => [columnName, affinity, notNull])
      .sort(),
    listIn(table, 'indices').map(clausesOf).sort(),
  ])
  return JSON.stringify(tables.sort())
}

function difference(before: Script, after: Script): Edit | undefined {
  const [old, now] = [HASH.exec(before.text), HASH.exec(after.text)]
  if (!old || !now) return inCode(before, after, {})
  if (old[1] !== now[1]) return { line: lineFinder(after.text)(now.index) }
  const effect =
    'Its tables differ though its hash does not, so Room will generate and test migrations from a schema that no database has'
  return tablesOf(before) === tablesOf(after) ? undefined : { ...inLines(before, after), effect }
}

export const tool: Tool = {
  title: 'Room',
  read: (folder) =>
    named(directlyIn(folder), /^(?<id>\d+)\.json$/).map((one) => ({
      ...byNumber(one),
      // Nothing migrates to the first version.
      kind: one.id === '1' ? 'baseline' : undefined,
    })),
  // `schemas/` holds a folder for each database class.
  historyInEachFolder: true,
  difference,
  hasChecksum: true,
  says: {
    edited: 'Room will throw when it opens a database that was created with the released schema',
    removed: 'Room needs it to generate and test the migrations from that version',
  },
  mend: { create: 'a higher `version` in `@Database`' },
}
