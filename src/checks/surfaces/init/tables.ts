// Tables that the source creates. `CREATE TABLE IF NOT EXISTS` does nothing to a database that has the old table.
import { posix } from 'node:path'
import { groupBy, unique } from '../../../collections.js'
import { Unreadable } from '../../../errors.js'
import { count, quoteAll } from '../../../text.js'
import type { Project, SourceFile } from '../../discovery.js'
import { oneOrList, shorten } from '../../discovery/globs.js'
import { isInside, SOURCE_EXTENSIONS } from '../../discovery/paths.js'
import { findRoomDatabases } from '../../formats/init/room.js'
import { findFolderFormats } from '../../migrations/init/formats.js'
import { readDeclarations, type Declaration } from '../declarations/index.js'
import type { FoundSurface } from './surface.js'
import { formatOfTables, type TableFile } from './table-formats.js'

/** `users_new`, `tmp_users`: a table that lives only while another is rebuilt. */
const SCRATCH = /^_*(?:new|old|te?mp|backup)(?:_|$)|_(?:new|old|te?mp|backup|bak|copy)\d*$/
/** What a tool wrote from the migrations, and rewrites in its own way. */
const DUMP =
  /\b(?:database|mysql|mariadb) dump\b|\bdumped (?:by|from)\b|\bdo not edit\b|\bauto-?generated\b|\bschema_migrations\b/i
/** Scripts that are run by hand or on an empty database. */
const SIDE_FOLDER = /(?:^|\/)(?:scripts?|tools|hack|dev|ci|docker|deploy|contrib|seeds?|management\/commands)\//
/** Rust keeps a file's tests at its end. */
const RUST_TESTS = /^#\[cfg\((?:all\()?test\b.*\]\s*(?:#\[.*\]\s*)*(?:pub\S* )?mod \w+ \{[^]*/m

function isLasting({ kind, path, annotations, members, unclearAt }: Declaration): boolean {
  const isTemporary = annotations.some((word) => word.startsWith('temp')) || SCRATCH.test(path.at(-1) ?? '')
  return kind === 'table' && !isTemporary && members.length > 0 && !unclearAt
}

function tablesIn({ path, text }: SourceFile): TableFile[] {
  try {
    const { declarations } = readDeclarations(path, path.endsWith('.rs') ? text.replace(RUST_TESTS, '') : text)
    const tables = unique(declarations.filter(isLasting).flatMap((table) => table.path.at(-1) ?? []))
    return tables.length ? [{ path, text, tables }] : []
  } catch (thrown) {
    if (thrown instanceof Unreadable) return []
    throw thrown
  }
}

/** `shop_*` for `shop_users`, `shop_orders` and `shop_items`, so that new tables are guarded too. */
function symbolsFor(files: TableFile[]): string[] {
  const tables = unique(files.flatMap((file) => file.tables)).sort()
  const prefix = /^[a-z\d]+_/.exec(tables[0] ?? '')?.[0]
  if (!prefix || tables.length < 3 || !tables.every((table) => table.startsWith(prefix))) return tables
  const matchesOthers = ({ path, text }: TableFile) =>
    readDeclarations(path, text).declarations.some((one) => one.path.at(-1)?.startsWith(prefix) && !isLasting(one))
  return files.some(matchesOthers) ? tables : [`${prefix}*`]
}

export async function findTables(project: Project): Promise<FoundSurface[]> {
  const [sources, { formats, troubled }, databases] = await Promise.all([
    project.search({
      pattern: 'create +([a-z]+ +)?table',
      extensions: [...SOURCE_EXTENSIONS, 'sql', 'sq', 'cql', 'ddl'],
    }),
    findFolderFormats(project),
    findRoomDatabases(project),
  ])
  const histories = [...formats.flatMap(({ folders }) => folders), ...troubled]
  const isOwnSchema = ({ path, text }: SourceFile) => {
    const isMigration = histories.some((folder) => isInside(path, folder.path) && !folder.strays.includes(path))
    // Room's tables are its entities. Its SQL only rebuilds them.
    const isRooms = databases.length > 0 && /\bandroidx\.(?:room|sqlite)/.test(text)
    const isDump = posix.extname(path) === '.sql' && DUMP.test(text)
    return !isMigration && !isRooms && !isDump && !SIDE_FOLDER.test(path)
  }
  const files = sources.filter(isOwnSchema).flatMap(tablesIn)
  const formatOf = await formatOfTables(project, files)
  const groups = groupBy(files, (file) => formatOf.get(file))
  return [...groups].map(([format, group]) => {
    const paths = group.map(({ path }) => path)
    const unwanted = project.paths.filter((path) => !paths.includes(path))
    const globs = shorten(paths, unwanted)
    return {
      name: groups.size > 1 && format ? `tables of ${format}` : 'tables',
      says: `${count(unique(group.flatMap(({ tables }) => tables)).length, 'table')} created in ${quoteAll(globs, 2)}`,
      why: 'An existing database keeps its old tables, whatever these statements say now.',
      where: { files: oneOrList(globs), symbols: oneOrList(symbolsFor(group)) },
      format,
      note: 'schema change',
    }
  })
}
