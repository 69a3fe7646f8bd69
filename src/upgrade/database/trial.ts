// One upgrade of a copy of the previous release's database.
import type { Session } from '../session.js'
import type { Catalogue } from './catalogue.js'
import type { Connection, Database, Engine } from './engine.js'
import type { Migrator, Refusal } from './migrator.js'
import { countRows, type Counts } from './rows/read.js'
import { assertIsAboutMigrations } from './rules/refusals.js'
import type { Tally } from './rules/rows.js'

export interface Contents {
  catalogue: Catalogue
  counts: Counts
}

/** A database of the previous release. It is only ever copied. */
export interface Saved extends Contents {
  database: Database
}

/** All that the trials of one test share. */
export interface Workbench {
  engine: Engine
  migrator: Migrator
  timed: Session['timed']
  /** The database that commands are told of. Every trial runs in it. */
  live: Database

  installed: Saved
  written?: Saved
  foreignKeys?: boolean
}

export interface Trial {
  refusals: Refusal[]
  /** Absent if the migrations stopped at a failure. */
  after?: Contents & Pick<Tally, 'drops'>
}

/** The tool's own table is no part of the schema. */
export async function catalogueOf(connection: Connection, engine: Engine, { scripts }: Migrator): Promise<Catalogue> {
  const catalogue = await engine.readCatalogue(connection)
  if (scripts?.history) catalogue.tables.delete(scripts.history)
  return catalogue
}

export const contentsOf = (database: Database, engine: Engine, migrator: Migrator): Promise<Contents> =>
  database.open(async (connection) => {
    const catalogue = await catalogueOf(connection, engine, migrator)
    return { catalogue, counts: await countRows(connection, catalogue) }
  })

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
