// Reads one release's scripts.
import { readScript } from '../../../checks/migrations/edits/script.js'
import type { History } from '../../../checks/migrations/folders/list.js'
import type { Migration } from '../../../checks/migrations/tools/tool.js'
import type { Snapshot } from '../../../repository/snapshot.js'
import type { Language } from '../../../source/languages/index.js'
import { quote } from '../../../text.js'
import { NoVerdict } from '../../session.js'
import type { Script } from './apply.js'
import { SET_MIGRATE, type ScriptFolder } from './folder.js'
import { statementsOf, type Statement } from './statements.js'

/** `.sql`, `.psql`, `.pgsql` or `.sqlite` */
const SQL_FILE = /\.(?:(?:p|pg)?sql|sqlite)$/i
/** Its rows follow in the script, as no SQL. */
const COPY_FROM_SCRIPT = /^copy .* from stdin\b/

export interface Release {
  /** By their paths. */
  scripts: Map<string, Script & { text: string }>
  checkpoints: Migration[]
}

const needsMigrate = (file: string, why: string) => new NoVerdict(`${quote(file)} ${why}.`, SET_MIGRATE, { file })

function withStandIns(statement: Statement, placeholder?: RegExp): Statement {
  if (!placeholder) return statement
  const placeholders = [...statement.sql.matchAll(placeholder)].map(([whole]) => whole)
  return { ...statement, sql: statement.sql.replace(placeholder, '1'), placeholders }
}

export async function readRelease(
  files: Snapshot,
  history: History,
  { tool, sql }: ScriptFolder,
  language: Language,
): Promise<Release> {
  const byName = new Map(history.files.map((file) => [file.name, file]))

  async function wantsNoTransaction(name: string, text: string): Promise<boolean> {
    const { settings, noTransaction } = sql
    const beside = settings && byName.get(settings.name(name))
    if (beside && settings.noTransaction.test((await readScript(files, beside)).text)) return true
    return noTransaction?.test(text) ?? false
  }

  async function read(migration: Migration) {
    const { path, name } = migration.file
    if (!SQL_FILE.test(path)) throw needsMigrate(path, 'is a migration in code, which only the app can run')
    const { text } = await readScript(files, migration.file)
    // An engine would stop reading there, and say nothing.
    if (text.includes('\0'))
      throw new NoVerdict(`${quote(path)} holds a NUL character.`, 'Save it as UTF-8.', { file: path })
    const statements = statementsOf(path, sql.upPart?.(text) ?? text, language).map((one) =>
      withStandIns(one, sql.placeholder),
    )
    if (statements.some(({ code }) => COPY_FROM_SCRIPT.test(code)))
      throw needsMigrate(path, 'holds `COPY … FROM stdin`, which needs its tool')
    return { migration, text, statements, wantsNoTransaction: await wantsNoTransaction(name, text) }
  }

  const scripts = await Promise.all(history.migrations.map(read))
  return {
    scripts: new Map(scripts.map((script) => [script.migration.file.path, script])),
    checkpoints: scripts.filter(({ text }) => tool.squash?.isCheckpoint?.(text)).map(({ migration }) => migration),
  }
}
