// The databases that start empty: the previous release's, and a fresh one of this commit.
import type { Finding } from '../../report/report.js'
import { quote } from '../../text.js'
import { noVerdict } from '../failures.js'
import { NoVerdict, type Session } from '../session.js'
import { storedTables, type Catalogue } from './catalogue.js'
import type { Database, Engine } from './engine.js'
import type { Migrator } from './migrator.js'
import { assertIsAboutMigrations, oldDoesNotInstall, refused } from './rules/refusals.js'
import { catalogueOf, contentsOf, type Saved } from './trial.js'
import { tablesWritten } from './written.js'

export interface Parts {
  session: Session
  engine: Engine
  migrator: Migrator
  live: Database
}

export type Fresh = { catalogue: Catalogue; failure?: undefined } | { catalogue?: undefined; failure: Finding }

async function save({ engine, migrator, live }: Parts, purpose: string): Promise<Saved> {
  const database = engine.database(purpose)
  await database.reset(live)
  return { ...(await contentsOf(live, engine, migrator)), database }
}

export async function installOld(parts: Parts): Promise<Saved> {
  const { session, engine, migrator, live } = parts
  const refusal = await migrator.installOld?.(live)
  if (refusal) {
    assertIsAboutMigrations(refusal, engine, migrator)
    throw oldDoesNotInstall(refusal, session.old.label)
  }
  const installed = await save(parts, 'installed')
  if (storedTables(installed.catalogue).length) return installed
  const mend = migrator.scripts
    ? 'If that release had another tool, set `upgrade.migrate`.'
    : 'Make `upgrade.migrate` use the database in `DATABASE_URL`.'
  throw new NoVerdict(
    `The previous release, ${quote(session.old.label)}, made no table, so the test could not have failed.`,
    `${mend} If that release is broken, list it under \`withdrawn\`.`,
  )
}

export async function write(parts: Parts, installed: Saved): Promise<Saved> {
  const { old } = parts.session
  const failure = await old.run('write', parts.live.variables)
  if (failure) throw noVerdict(old, 'write', failure)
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
  if (!refusal) return { catalogue: await database.open((connection) => catalogueOf(connection, engine, migrator)) }
  assertIsAboutMigrations(refusal, engine, migrator)
  return { failure: refused(refusal, 'on a fresh install') }
}
