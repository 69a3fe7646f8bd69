// Tables that the source creates. `CREATE TABLE IF NOT EXISTS` does nothing to a database that has the old table.
import { posix } from 'node:path'
import { groupBy, unique } from '../../collections.js'
import { escapeGlob } from '../../glob.js'
import { count, quoteAll } from '../../text.js'
import type { Project, SourceFile } from '../discovery.js'
import { oneOrList, shorten } from '../globs.js'
import { isInside, isSideCode, SOURCE_EXTENSIONS } from '../paths.js'
import { findRoomDatabases } from '../formats/room.js'
import type { FoundFolder } from '../migrations/folders.js'
import { findFolderFormats } from '../migrations/formats.js'
import type { Declaration } from '../../source/declarations/index.js'
import { BUILT_TABLE, buildsOwnTables } from './built-tables.js'
import { declarationsIn } from './declared.js'
import type { FoundSurface } from './surface.js'
import { formatOfTables, type TableFile } from './table-formats.js'

const OTHER_EXTENSIONS = 'sql sq cql ddl mts cxx exs clj cr fs groovy hs jl ml nim pl vala vb'.split(' ')
/** `users_new`, `tmp_users`: a table that lives only while another is rebuilt. */
const SCRATCH = /^_*(?:new|old|te?mp|backup)(?:_|$)|_(?:new|old|te?mp|backup|bak|copy)\d*$/
/** What a tool wrote from the migrations, and rewrites in its own way. */
const DUMP = /\b(?:database|mysql|mariadb) dump\b|\bdumped (?:by|from)\b|\bdo not edit\b|\bauto-?generated\b/i
const HEADER_LENGTH = 1000
/** A longer list is not read, and not kept up. */
const MOST_LISTED = 8
/** Where a program notes which migrations it has run. */
const BOOKKEEPING = /(?:^|_)migrations?$/
/** `db/old_migrations/add-users.sql` or `shop--1.0--1.1.sql` is a step, and not the schema. */
const LOOSE_MIGRATION =
  /(?:migration|update|upgrade|delta)s?\/(?!.*(?:schema|init|latest(?!-)|install)[^/]*$).*\.sql$|\d--\d/i
/** Rust keeps a file's tests at its end. */
const RUST_TESTS = /^#\[cfg\((?:a(?:ll|ny)\()?test\b.*\]\s*(?:#\[.*\]\s*)*(?:pub\S* )?mod \w+ \{[^]*/m

const WHY = 'An existing database keeps its old tables, whatever these statements say now.'

function isLasting({ kind, path, annotations, members, unclearAt }: Declaration): boolean {
  const isTemporary = annotations.some((word) => word.startsWith('temp')) || SCRATCH.test(path.at(-1) ?? '')
  // A policy cannot name a table that needs quotes.
  return kind === 'table' && /^\w+$/.test(path.at(-1) ?? '') && !isTemporary && members.length > 0 && !unclearAt
}

const nameOf = ({ path }: Declaration) => path.at(-1) ?? ''

function tablesIn({ path, text }: SourceFile): TableFile[] {
  const declarations = declarationsIn(path, path.endsWith('.rs') ? text.replace(RUST_TESTS, '') : text)
  const tables = unique(declarations.filter(isLasting).map(nameOf))
  return tables.every((name) => BOOKKEEPING.test(name)) ? [] : [{ path, text, tables }]
}

/** A glob for a folder of such files also finds a table whose file is renamed. Go keeps its tests in that folder. */
function globsFor({ paths, isOwn }: Project, files: TableFile[], notSchemas: string[]): string[] {
  const isGoTest = (path: string) => path.endsWith('_test.go')
  const unwanted = [...notSchemas, ...paths.filter((path) => !isOwn(path) && !isGoTest(path))]
  const globs = shorten(
    files.map(({ path }) => path),
    unwanted,
  )
  return globs.some((glob) => glob.endsWith('*.go')) ? [...globs, '!**/*_test.go'] : globs
}

/** `others` is all else that these files declare. A symbol must name none of that, or it would be guarded too. */
function symbolsFor(tables: string[], others: Declaration[]): string[] {
  if (tables.length > MOST_LISTED && !others.length) return ['*']
  const unclear = new Set(others.filter(({ kind, unclearAt }) => kind === 'table' && unclearAt).map(nameOf))
  const inCode = new Set(others.filter(({ kind }) => kind !== 'table').map(nameOf))
  // `shop_*` for `shop_users`, `shop_orders` and `shop_items` guards new tables too.
  const prefix = /^[a-z\d]+_/.exec(tables[0] ?? '')?.[0] ?? ''
  const hasPrefix = (name: string) => name.startsWith(prefix)
  if (tables.length >= 3 && prefix && tables.every(hasPrefix) && !others.map(nameOf).some(hasPrefix))
    return [`${prefix}*`]
  // A table's name matches in any case, and a function's does not.
  return tables.filter((name) => !unclear.has(name)).map((name) => (inCode.has(name) ? name.toUpperCase() : name))
}

async function whereOf(project: Project, group: TableFile[], notSchemas: string[]) {
  const globs = globsFor(project, group, notSchemas)
  const matched = await project.files.glob(globs)
  const declared = await Promise.all(matched.map(async ({ path }) => declarationsIn(path, await project.read(path))))
  const tables = unique(group.flatMap((file) => file.tables)).sort()
  return {
    globs,
    tables,
    symbols: symbolsFor(
      tables,
      declared.flat().filter((one) => !isLasting(one)),
    ),
  }
}

/** Without a tool, only its scripts are migrations: they may lie beside the schema, or at the root. */
const holds = ({ tool, files, path }: FoundFolder, file: string) => (tool ? isInside(file, path) : files.includes(file))

async function builtTables(project: Project, sources: SourceFile[]): Promise<FoundSurface[]> {
  const hasNamedTable = ({ path, text }: SourceFile) => declarationsIn(path, text).some(({ kind }) => kind === 'table')
  const files = sources
    .filter((source) => !source.path.endsWith('.sql') && buildsOwnTables(source) && !hasNamedTable(source))
    .map((source) => ({ ...source, tables: [] }))
  const formatOf = await formatOfTables(project, files)
  return [...groupBy(files, (file) => formatOf.get(file))].map(([format, group]) => {
    const paths = group.map(({ path }) => path)
    return {
      name: format ? `statements of ${format}` : 'table statements',
      says: `tables with computed names in ${quoteAll(paths, 2)}`,
      why: WHY,
      where: { files: oneOrList(paths.map(escapeGlob)), pattern: BUILT_TABLE },
      format,
      note: 'schema change',
    }
  })
}

export async function findTables(project: Project): Promise<FoundSurface[]> {
  const [sources, { formats, troubled }, databases] = await Promise.all([
    project.search({
      pattern: 'create +([a-z]+ +)?table',
      extensions: [...SOURCE_EXTENSIONS, ...OTHER_EXTENSIONS],
    }),
    findFolderFormats(project),
    findRoomDatabases(project),
  ])
  const histories = [...formats.flatMap(({ folders }) => folders), ...troubled]
  const isOwnSchema = ({ path, text }: SourceFile) => {
    const isStray = histories.some(({ strays }) => strays.includes(path))
    const isMigration = !isStray && (LOOSE_MIGRATION.test(path) || histories.some((folder) => holds(folder, path)))
    // Room's tables are its entities. Its SQL only rebuilds them.
    const isRooms = databases.length > 0 && /\bandroidx\.(?:room|sqlite)/.test(text)
    const isDump =
      posix.extname(path) === '.sql' && (DUMP.test(text.slice(0, HEADER_LENGTH)) || /\bschema_migrations\b/.test(text))
    return !isMigration && !isRooms && !isDump && !isSideCode(path)
  }
  const files = sources.filter(isOwnSchema).flatMap(tablesIn)
  const formatOf = await formatOfTables(project, files)
  const groups = groupBy(files, (file) => formatOf.get(file))
  const surfaces = [...groups].map(async ([format, group]): Promise<FoundSurface[]> => {
    const own = new Set(group.map(({ path }) => path))
    const elsewhere = [...sources.filter((source) => !isOwnSchema(source)), ...files]
      .map(({ path }) => path)
      .filter((path) => !own.has(path))
    const { globs, tables, symbols } = await whereOf(project, group, elsewhere)
    const surface = {
      name: groups.size > 1 && format ? `tables of ${format}` : 'tables',
      says: `${count(tables.length, 'table')} created in ${quoteAll(
        globs.filter((glob) => !glob.startsWith('!')),
        2,
      )}`,
      why: WHY,
      where: { files: oneOrList(globs), symbols: oneOrList(symbols) },
      format,
      note: 'schema change',
    }
    return symbols.length ? [surface] : []
  })
  return (await Promise.all([...surfaces, builtTables(project, sources.filter(isOwnSchema))])).flat()
}
