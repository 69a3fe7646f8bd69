// Tables that the source creates. `CREATE TABLE IF NOT EXISTS` does nothing to a database that has the old table.
import { posix } from 'node:path'
import { groupBy, unique } from '../../collections.js'
import { escapeGlob } from '../../glob.js'
import { count, quoteSome } from '../../text.js'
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
/** Where a program notes which migrations it has run. */
const BOOKKEEPING = /(?:^|_)migrations?$/
/** `db/old_migrations/add-users.sql`, `v1.17/add-users.sql` or `shop--1.0--1.1.sql` is a step, and not the schema. */
const LOOSE_MIGRATION =
  /(?:migration|update|upgrade|delta|\/v?\d+\.\d+)s?\/(?!.*(?:schema|init|latest(?!-)|install)[^/]*$).*\.sql$|\d--\d/i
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

/** A project that has rebuilt `users` as `users_new` will do so with other tables, so `!*_new` is left out. */
function scratchNames(files: TableFile[]): string[] {
  const names = files
    .flatMap(({ path, text }) => declarationsIn(path, text).filter(({ kind }) => kind === 'table'))
    .map(nameOf)
  const marks = names.flatMap((name) => {
    const mark = SCRATCH.exec(name)?.[0]
    if (mark === undefined) return []
    return name.startsWith(mark) ? `!${mark}*` : `!*${mark}`
  })
  return unique(marks)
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
      says: `tables with computed names in ${quoteSome(paths, 2)}`,
      why: WHY,
      where: { files: oneOrList(paths.map(escapeGlob)), pattern: BUILT_TABLE },
      formats: [format],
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
  const surfaces = [...groups].map(([format, group]): FoundSurface => {
    const own = new Set(group.map(({ path }) => path))
    const elsewhere = [...sources.filter((source) => !isOwnSchema(source)), ...files]
      .map(({ path }) => path)
      .filter((path) => !own.has(path))
    const globs = globsFor(project, group, elsewhere)
    const tables = unique(group.flatMap((file) => file.tables))
    return {
      name: groups.size > 1 && format ? `tables of ${format}` : 'tables',
      says: `${count(tables.length, 'table')} created in ${quoteSome(
        globs.filter((glob) => !glob.startsWith('!')),
        2,
      )}`,
      why: WHY,
      where: { files: oneOrList(globs), symbols: oneOrList(['@table', ...scratchNames(group)]) },
      formats: [format],
      addsByMigration: true,
      note: 'schema change',
    }
  })
  return [...surfaces, ...(await builtTables(project, sources.filter(isOwnSchema)))]
}
