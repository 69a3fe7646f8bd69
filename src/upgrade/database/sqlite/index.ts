// SQLite, as WebAssembly. A database is a file in the scratch folder, so that commands can open it too.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import loadSqlite, { type Sqlite3Static } from '@sqlite.org/sqlite-wasm'
import { once } from '../../../async.js'
import { SQLITE } from '../../../source/languages/index.js'
import type { Session } from '../../session.js'
import { quoteName } from '../catalogue.js'
import type { Database, Engine, Wording } from '../engine.js'
import { MARK, readCatalogue } from './catalogue.js'
import { connectionTo } from './connection.js'

/** An app may leave committed rows in the write-ahead log, or half a transaction for the journal to undo. */
const SUFFIXES = ['', '-wal', '-journal']

const WORDING: Wording = {
  own: /constraint failed|annot add a |no such (?:table|column)|duplicate column|DROP VIEW|\bviews? .*may not be|is a view/,
  // `NOT NULL constraint failed: new_account.owner`. A masked password shows as `***`.
  nullIn: /NOT NULL constraint failed: (?<table>[^.\s]+)\.(?<column>[\p{L}\w*]+)/u,
  // `no such module: vec0`
  lacks: /no such (?:module|tokenizer): /,
  toProvide: 'The built-in SQLite takes no extension. Have `upgrade.migrate` run the app, with one that has it.',
  // `Cannot add a NOT NULL column with default value NULL`, or `… a column with non-constant default`
  cannotAdd: /[Cc]annot add a (?:[A-Z ]+ )?column/,
  stillReferredTo: /FOREIGN KEY constraint failed/,
}

const load = once(async (): Promise<Sqlite3Static> => {
  const sqlite = await loadSqlite()
  // It would print each error that it also throws.
  sqlite.config.warn = () => undefined
  return sqlite
})

function remove(file: string): void {
  for (const suffix of [...SUFFIXES, '-shm']) if (existsSync(file + suffix)) rmSync(file + suffix)
}

export async function openSqlite({ scratch, signal }: Session): Promise<Engine> {
  const sqlite = await load()
  const standIns = new Set<string>()

  const database = (purpose: string, file = join(scratch, `${purpose}.sqlite`)): Database => ({
    id: file,
    variables: { DATABASE_FILE: file, DATABASE_URL: `sqlite:///${file}` },
    async reset(source) {
      signal.throwIfAborted()
      remove(file)
      for (const suffix of SUFFIXES) {
        if (source && existsSync(source.id + suffix)) await copyFile(source.id + suffix, file + suffix)
      }
    },
    // WebAssembly sees only files of its own, in memory. So the bytes go in, and come out again if they may have changed.
    async open(use) {
      signal.throwIfAborted()
      const inMemory = `/${purpose}.sqlite`
      for (const suffix of SUFFIXES) {
        const bytes = existsSync(file + suffix) ? readFileSync(file + suffix) : []
        sqlite.capi.sqlite3_js_posix_create_file(inMemory + suffix, new Uint8Array(bytes))
      }
      const handle = new sqlite.oo1.DB(inMemory, 'w')
      try {
        const connection = connectionTo(sqlite, handle, standIns)
        const result = await use(connection)
        if (connection.hasRun() && !connection.inTransaction()) {
          remove(file)
          writeFileSync(file, sqlite.capi.sqlite3_js_db_export(handle))
        }
        return result
      } finally {
        handle.close()
      }
    },
  })

  return {
    language: SQLITE,
    wording: WORDING,
    database,
    readCatalogue,
    literalFunction: 'quote',
    insertOption: '',
    // A backfill must add the column first, which then fails. A rebuild that leaves the column out does not notice.
    stopBackfill: (table, column) => `ALTER TABLE ${table.sql} ADD ${column.sql}`,
    foreignKeys: {
      turn: (on) => `PRAGMA foreign_keys = ${on ? 'ON' : 'OFF'}`,
      markTable: ({ name, sql }) =>
        `CREATE TRIGGER ${quoteName(MARK + name)} AFTER INSERT ON ${sql} WHEN 0 BEGIN SELECT 1; END`,
    },
    standIns,
  }
}
