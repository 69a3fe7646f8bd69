// One upgrade of the previous release's database.
import { count } from '../../text.js'
import type { Log } from '../log.js'
import type { Session } from '../session.js'
import { storedTables, type Catalogue, type Table } from './catalogue.js'
import type { Connection, Database, Engine, SqlError } from './engine.js'
import type { Migrator, Refusal } from './migrator.js'
import { fill } from './rows/fill.js'
import { countRows, type Counts } from './rows/read.js'
import { assertIsAboutMigrations } from './rules/refusals.js'
import type { Tally } from './rules/rows.js'

export interface Parts {
  session: Session
  engine: Engine
  migrator: Migrator
  /** The database that commands are told of. Every trial runs in it. */
  live: Database
}

export interface Contents {
  catalogue: Catalogue
  counts: Counts
}

/** A database of the previous release. */
export interface Saved extends Contents {
  /** Makes the live database that one again. */
  restore: () => Promise<void>
}

export interface Written extends Saved {
  /** Each table that `write` gave rows, with their primary keys. */
  own: Map<Table, string[]>
}

/** All that the trials of one test share. */
export interface Workbench extends Parts {
  timed: Log['timed']
  installed: Saved
  written?: Written
  foreignKeys?: boolean
}

export interface Trial {
  refusals: Refusal[]
  /** Absent if the migrations stopped at a failure. */
  after?: Contents & Pick<Tally, 'drops'>
}

export interface FilledTrial extends Trial {
  /** Those that were offered generated rows. */
  tables: Table[]
  /** Why a table took no row. */
  errors: Map<string, SqlError>
  before: Counts
}

export async function readContents({ engine, migrator }: Parts, connection: Connection): Promise<Contents> {
  const catalogue = await engine.readCatalogue(connection)
  // The tool's own table is no part of the schema.
  catalogue.tables.delete(migrator.scripts?.history ?? '')
  const withRows = storedTables(catalogue).filter(({ wasEmpty }) => !wasEmpty)
  return { catalogue, counts: await countRows(connection, catalogue, withRows) }
}

export const contentsOf = (parts: Parts, database: Database): Promise<Contents> =>
  database.open((connection) => readContents(parts, connection))

/** Returns what makes the live database as it is now. */
export async function save({ engine, live }: Parts, purpose: string): Promise<() => Promise<void>> {
  const copy = engine.database(purpose)
  await copy.reset(live)
  return () => live.reset(copy)
}

/** Upgrades the live database as it is. */
export async function upgrade(bench: Workbench, carriesOn = false): Promise<Trial> {
  const { engine, migrator, live, foreignKeys } = bench
  const { refusals, cascadingDrops } = await migrator.upgrade({ foreignKeys, carriesOn })
  const [first] = refusals
  // With generated rows, the same statements have already run once. So only the server itself can be at fault.
  if (first && (!carriesOn || first.cause === 'server')) assertIsAboutMigrations(first, engine, migrator)
  if (first && !(carriesOn && migrator.scripts)) return { refusals }
  const drops = cascadingDrops ?? (engine.foreignKeys !== undefined && foreignKeys !== false)
  return { refusals, after: { ...(await contentsOf(bench, live)), drops } }
}

/** Gives each of these tables `amount` generated rows, and upgrades. `trap` is SQL that runs in between. */
export function upgradeFilled(bench: Workbench, tables: Table[], amount: number, trap?: string): Promise<FilledTrial> {
  const { engine, live, written, installed } = bench
  const { restore, catalogue } = written ?? installed
  const rows = amount === 1 ? 'one plain row' : 'generated rows'
  const title = tables.length ? `${rows} in ${count(tables.length, 'table')}` : 'no generated rows'
  return bench.timed(`new: upgrade with ${title}${trap ? ', and a trap that may make it fail' : ''}`, async () => {
    await restore()
    const filled = await live.open(async (connection) => {
      const errors = await fill({ engine, connection, catalogue }, tables, amount)
      const before = await countRows(connection, catalogue)
      if (trap) await connection.run(trap)
      return { errors, before }
    })
    return { ...filled, ...(await upgrade(bench, true)), tables }
  })
}
