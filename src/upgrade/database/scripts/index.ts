// Migrating with a folder of SQL scripts, as its tool would.
import type { History } from '../../../checks/migrations/folders/list.js'
import type { Migration } from '../../../checks/migrations/tools/tool.js'
import { finding } from '../../../checks/upgrade/codes.js'
import { unique } from '../../../collections.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll } from '../../../text.js'
import type { Session } from '../../session.js'
import type { Database, Engine } from '../engine.js'
import type { BeforeCommit, Migrator, Way } from '../migrator.js'
import { apply, inBulk, type Script } from './apply.js'
import { findFolder, forFreshInstall, forUpgrade, SET_MIGRATE, type ScriptFolder } from './folder.js'
import { readRelease, type Release } from './read.js'
import type { Statement } from './statements.js'

/** `42_postmigrate.go`, but not its test */
const NUMBERED_CODE = /^\d+_[^/.]*(?<!_test)\.(?:go|rs|py|rb|[cm]?[jt]s)$/

const codeIn = ({ files }: History): string | undefined => files.find(({ name }) => NUMBERED_CODE.test(name))?.path

function* warningsAbout({ before, after }: ScriptFolder, statements: Statement[]): Generator<Finding> {
  const known = new Set(before.problems.map(({ file }) => file))
  for (const { file, reason } of after.problems) {
    const message = `${quote(file)} ${reason}. It was left out of the test.`
    if (!known.has(file)) yield finding('upgrade.risk', message, 'Mend it, or remove it.', { file })
  }
  const names = unique(statements.flatMap(({ placeholders }) => placeholders))
  const fix = `If that matters: ${SET_MIGRATE}`
  if (names.length) yield finding('upgrade.risk', `The test put \`1\` in the place of ${quoteAll(names)}.`, fix)
  const code = codeIn(after)
  if (code) yield finding('upgrade.risk', `The test did not run the folder's code, such as ${quote(code)}.`, fix)
}

export async function byScripts(session: Session, engine: Engine, live: Database): Promise<Migrator> {
  const folder = await findFolder(session)
  const { before, after, sql } = folder
  const [old, now] = await Promise.all([
    readRelease(session.old.files, before, folder, engine.language),
    readRelease(session.new.files, after, folder, engine.language),
  ])
  const scriptsOf = ({ scripts }: Release, migrations: Migration[]) =>
    migrations.flatMap(({ file }) => scripts.get(file.path) ?? [])
  // Its checksum is taken with the values in place, and a timestamp is the usual way to make it run each time.
  const hasPlaceholder = (one: Migration) =>
    scriptsOf(now, [one]).some(({ text }) => sql.placeholder && text.match(sql.placeholder))
  const oldInstall = scriptsOf(old, forFreshInstall(before.migrations, folder, old.checkpoints))
  const newInstall = scriptsOf(now, forFreshInstall(after.migrations, folder, now.checkpoints))
  const pending = scriptsOf(now, forUpgrade(folder, now.checkpoints, hasPlaceholder))
  const foreignKeys = session.upgrade['foreign-keys'] ?? sql.foreignKeys

  const applyTo = (database: Database, scripts: Script[], way: Way, first?: string) =>
    database.open(async (connection) => {
      if (engine.foreignKeys) await connection.run(engine.foreignKeys.turn(way.foreignKeys ?? false))
      if (first) await connection.run(first)
      return apply(connection, scripts, sql.transaction, way)
    })
  const { history } = sql
  const makeHistory = history && `CREATE TABLE ${history.table} (${history.columns})`

  async function install(database: Database, scripts: Script[], beforeCommit?: BeforeCommit) {
    const refusalOf = async (all: Script[]) =>
      (await applyTo(database, all, { foreignKeys, beforeCommit }, makeHistory)).refusals[0]
    if (sql.transaction === 'one script') {
      if (!(await refusalOf(inBulk(scripts)))) return undefined
      await database.reset()
    }
    return refusalOf(scripts)
  }

  const statementsIn = (scripts: Script[]) => scripts.flatMap(({ statements }) => statements)
  const upgraded = [...oldInstall, ...pending]
  const hasRun = new Set(statementsIn(upgraded).map(({ code }) => code))
  const hadScripts =
    oldInstall.length > 0 || before.problems.length > 0 || before.files.some(({ name }) => name.endsWith('.sql'))
  return {
    installOld: hadScripts ? (beforeCommit) => install(live, oldInstall, beforeCommit) : undefined,
    installNew: (database) => install(database, newInstall),
    upgrade: (way) => applyTo(live, pending, way),
    foreignKeys,
    scripts: {
      history: sql.history?.table,
      pending: statementsIn(pending),
      onlyFresh: statementsIn(newInstall).filter(({ code }) => !hasRun.has(code)),
      isLikeFresh:
        upgraded.length === newInstall.length && upgraded.every(({ text }, at) => text === newInstall[at]?.text),
      code: codeIn(after),
      warnings: [...warningsAbout(folder, statementsIn(newInstall))],
    },
  }
}
