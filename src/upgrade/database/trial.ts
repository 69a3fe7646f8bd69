// One upgrade of a copy of the previous release's database.
import type { Session } from '../session.js'
import { storedTables, type Catalogue } from './catalogue.js'
import type { Connection, Database, Engine } from './engine.js'
import type { Migrator, Refusal } from './migrator.js'
import { countRows, type Counts } from './rows/read.js'
import { assertIsAboutMigrations } from './rules/refusals.js'
import type { Tally } from './rules/rows.js'

export interface Contents {
  catalogue: Catalogue
  counts: Counts
}

/** A database of the previous release. */
export interface Saved extends Contents {
  /** Makes the live database that one again. */
  restore: () => Promise<void>
  /** Its copy. There always is one where `write` is set. */
  database?: Database
}

export interface Written extends Saved {
  database: Database
}

/** All that the trials of one test share. */
export interface Workbench {
  engine: Engine
  migrator: Migrator
  timed: Session['log']['timed']
  /** The database that commands are told of. Every trial runs in it. */
  live: Database

  installed: Saved
  written?: Written
  /** Set where a fresh install has shown what an upgrade with no rows would. */
  likeFresh?: Contents
  foreignKeys?: boolean
}

export interface Trial {
  refusals: Refusal[]
  /** Absent if the migrations stopped at a failure. */
  after?: Contents & Pick<Tally, 'drops'>
}

export async function readContents(connection: Connection, engine: Engine, migrator: Migrator): Promise<Contents> {
  const catalogue = await engine.readCatalogue(connection)
  // The tool's own table is no part of the schema.
  catalogue.tables.delete(migrator.scripts?.history ?? '')
  const withRows = storedTables(catalogue).filter(({ wasEmpty }) => !wasEmpty)
  return { catalogue, counts: await countRows(connection, catalogue, withRows) }
}

export const contentsOf = (database: Database, engine: Engine, migrator: Migrator): Promise<Contents> =>
  database.open((connection) => readContents(connection, engine, migrator))

/** Afterwards, the live database is as it was before. */
export async function keepingLive<Result>(
  { engine, live }: Workbench,
  purpose: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const kept = engine.database(purpose)
  await kept.reset(live)
  const result = await work()
  await live.reset(kept)
  return result
}

/** Upgrades the live database as it is. */
export async function upgrade({ engine, migrator, live, foreignKeys }: Workbench, carriesOn = false): Promise<Trial> {
  const { refusals, cascadingDrops } = await migrator.upgrade(live, { foreignKeys, carriesOn })
  const [first] = refusals
  // With generated rows, the same statements have already run once. So only the server itself can be at fault.
  if (first && (!carriesOn || first.cause === 'server')) assertIsAboutMigrations(first, engine, migrator)
  if (first && !(carriesOn && migrator.scripts)) return { refusals }
  const drops = cascadingDrops ?? (engine.foreignKeys !== undefined && foreignKeys !== false)
  return { refusals, after: { ...(await contentsOf(live, engine, migrator)), drops } }
}
