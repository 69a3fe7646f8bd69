// The databases that start empty: the previous release's, and a fresh one of this commit.
import { once } from '../../async.js'
import type { Finding } from '../../report/report.js'
import { quote } from '../../text.js'
import { need } from '../failures.js'
import { NoVerdict, type Session } from '../session.js'
import { storedTables } from './catalogue.js'
import type { Connection, Database, Engine } from './engine.js'
import type { Migrator } from './migrator.js'
import { assertIsAboutMigrations, oldDoesNotInstall, refused } from './rules/refusals.js'
import { rehearse } from './scripts/apply.js'
import { contentsOf, readContents, type Contents, type Saved, type Written } from './trial.js'
import { tablesWritten } from './written.js'

export interface Parts {
  session: Session
  engine: Engine
  migrator: Migrator
  live: Database
}

export type Fresh = { contents: Contents; failure?: undefined } | { contents?: undefined; failure: Finding }

async function save({ engine, migrator, live }: Parts, purpose: string): Promise<Written> {
  const database = engine.database(purpose)
  await database.reset(live)
  return { ...(await contentsOf(live, engine, migrator)), database, restore: () => live.reset(database) }
}

/**
 * To copy and drop a large database on a server takes longer than to install it. Most releases need no copy: their
 * fresh install runs the very statements of an upgrade with no rows, which leaves one trial, in the live database.
 */
export const needsOneTrial = ({ session: { upgrade }, engine, migrator }: Parts): boolean =>
  Boolean(migrator.scripts?.isLikeFresh) && !engine.foreignKeys && !upgrade.setup && !upgrade.write && !upgrade.read

async function saveOnDemand({ engine, migrator, live }: Parts): Promise<Saved> {
  const installAgain = once(async () => {
    const database = engine.database('installed')
    await database.reset()
    await migrator.installOld?.(database)
    return database
  })
  let isUsed = false
  async function restore(): Promise<void> {
    if (isUsed) await live.reset(await installAgain())
    isUsed = true
  }
  return { ...(await contentsOf(live, engine, migrator)), restore }
}

export async function installOld(parts: Parts): Promise<Saved> {
  const { session, engine, migrator, live } = parts
  const refusal = await migrator.installOld?.(live)
  if (refusal) {
    assertIsAboutMigrations(refusal, engine, migrator)
    throw oldDoesNotInstall(refusal, session.old.label)
  }
  const installed = await (needsOneTrial(parts) ? saveOnDemand(parts) : save(parts, 'installed'))
  if (storedTables(installed.catalogue).length) return installed
  const mend = migrator.scripts
    ? 'If that release had another tool, set `upgrade.migrate`.'
    : 'Make `upgrade.migrate` use the database in `DATABASE_URL`.'
  throw new NoVerdict(
    `The previous release, ${quote(session.old.label)}, made no table, so the test could not have failed.`,
    `${mend} If that release is broken, list it under \`withdrawn\`.`,
  )
}

export async function write(parts: Parts, installed: Saved): Promise<Written> {
  await need(parts.session.old, 'write')
  const written = await save(parts, 'written')
  if (tablesWritten(installed, written).length) return written
  throw new NoVerdict(
    '`write` added no row to the database, so it tests nothing.',
    'Make it insert into the database in `DATABASE_URL`. Or leave `upgrade.write` out, and every table gets generated rows.',
  )
}

export async function installFresh({ engine, migrator }: Parts, database: Database): Promise<Fresh> {
  await database.reset()
  const refusal = await migrator.installNew(database)
  if (!refusal) return { contents: await contentsOf(database, engine, migrator) }
  assertIsAboutMigrations(refusal, engine, migrator)
  return { failure: refused(refusal, 'on a fresh install') }
}

/** A second install is the dearest step. Where it would run the same statements, a rehearsal on the first shows as much. */
export const needsOneInstall = (parts: Parts): boolean =>
  needsOneTrial(parts) && Boolean(parts.migrator.scripts?.canBeRehearsed)

/** Undefined where the rehearsal fails. Only a real install can then tell why. */
export async function rehearseFresh({ engine, migrator, live }: Parts): Promise<Fresh | undefined> {
  const look = (connection: Connection) => readContents(connection, engine, migrator)
  const contents = await live.open((connection) => rehearse(connection, migrator.scripts?.pending ?? [], look))
  return contents && { contents }
}
