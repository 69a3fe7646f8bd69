// PostgreSQL. Every database that this touches has a name that it made up itself.
import { randomBytes } from 'node:crypto'
import { POSTGRES } from '../../../source/languages/index.js'
import type { Session } from '../../session.js'
import { quoteName, quoteText, type Column, type Table } from '../catalogue.js'
import type { Connection, Database, Engine, Wording } from '../engine.js'
import { secretsOf, serverIn, variablesOf, withDatabase } from './address.js'
import { readCatalogue } from './catalogue.js'
import { connected } from './connection.js'
import { rehearse } from './rehearse.js'

const SERVER_LACKS = [
  /extension \S+ is not available|could not open extension control file/,
  /role \S+ (?:does not exist|already exists)/,
  /permission denied (?:for|to) |must be (?:superuser|owner of|member of|able to SET ROLE)/,
  /connection to server .* failed|server closed the connection|too many clients|out of shared memory/,
]
const WORDING: Wording = {
  own: /contains null values|violates .* constraint|could not create unique index|invalid input|ERROR: {2}|is not a table|on relation/,
  // `column "owner" of relation "account" contains null values`, also with `\"` as in JSON.
  nullIn:
    /column \\?"(?<column>[^"\\]+)\\?"(?: of relation \\?"(?<table>[^"\\]+)\\?")? (?:contains null|violates not-null)/,
  lacks: new RegExp(SERVER_LACKS.map(({ source }) => source).join('|')),
  toProvide:
    'Give the server of `UPGRADE_POSTGRES_URL` what production has: the extension, the role or the right. A command that creates a role must allow for one that is there.',
}

/** A database cannot be copied or dropped while an app that a command started is still connected. */
const disconnect = ({ select }: Connection, name: string) =>
  select(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = ${quoteText(name)} AND usename = session_user`)

async function drop(connection: Connection, name: string): Promise<void> {
  await disconnect(connection, name)
  await connection.select(`DROP DATABASE IF EXISTS ${name}`)
}

/** A template leaves out what `ALTER DATABASE … SET` has stored, such as the search path. */
async function copy(connection: Connection, source: string, name: string): Promise<void> {
  await disconnect(connection, source)
  await connection.select(`CREATE DATABASE ${name} TEMPLATE ${source}`)
  const settings = await connection.select<{ key: string; value: string }>(`
    SELECT option_name AS key, option_value AS value FROM pg_db_role_setting, pg_options_to_table(setconfig)
    WHERE setrole = 0 AND setdatabase = (SELECT oid FROM pg_database WHERE datname = ${quoteText(source)})`)
  for (const { key, value } of settings) {
    await connection.select(`SELECT set_config(${quoteText(key)}, ${quoteText(value)}, true);
      ALTER DATABASE ${name} SET ${quoteName(key)} FROM CURRENT`)
  }
}

const stopBackfill = (table: Table, column: Column): string => `
  CREATE FUNCTION release_gate_stop() RETURNS trigger LANGUAGE plpgsql AS $stop$ BEGIN
    IF EXISTS (SELECT FROM pg_attribute WHERE attrelid = TG_RELID AND attname = ${quoteText(column.name)})
    THEN RAISE 'the upgrade test has seen the backfill, and stops here'; END IF;
    RETURN NULL;
  END $stop$;
  CREATE TRIGGER release_gate_stop BEFORE UPDATE ON ${table.sql} EXECUTE FUNCTION release_gate_stop()`

export function openPostgres(session: Session): Engine {
  const server = serverIn(session.env)
  for (const secret of secretsOf(server)) session.log.hide(secret)

  const prefix = `release_gate_${randomBytes(6).toString('hex')}`
  const made = new Set<string>()
  const resets: Promise<void>[] = []
  let hasEnded = false
  // Work that is no longer waited for must not keep a database from being dropped.
  function assertGoesOn(): void {
    if (hasEnded) throw new Error('The test has ended.')
  }
  session.atEnd.push(async () => {
    hasEnded = true
    // Ctrl-C may come while a database is being created.
    await Promise.allSettled(resets)
    const drops = [...made].map((name) => connected(server, (connection) => drop(connection, name)))
    await Promise.allSettled(drops)
    await Promise.all(drops)
  })

  function database(purpose: string): Database {
    const name = `${prefix}_${purpose}`
    const url = withDatabase(server, name)
    const make = async (connection: Connection, source?: Database) => {
      assertGoesOn()
      if (made.has(name)) await drop(connection, name)
      made.add(name)
      await (source ? copy(connection, source.id, name) : connection.select(`CREATE DATABASE ${name}`))
    }
    const timeoutMs = Math.min(Math.ceil(session.upgrade['timeout-minutes'] * 60_000), 2 ** 31 - 1)
    return {
      id: name,
      variables: variablesOf(url),
      reset(source) {
        const reset = connected(server, (connection) => make(connection, source))
        resets.push(reset)
        return reset
      },
      open: (use) =>
        connected(url, async (connection) => {
          assertGoesOn()
          await connection.select(`SET synchronous_commit = off; SET jit = off; SET statement_timeout = ${timeoutMs}`)
          return use(connection)
        }),
    }
  }

  return {
    language: POSTGRES,
    wording: WORDING,
    database,
    readCatalogue,
    literalFunction: 'quote_nullable',
    insertOption: 'OVERRIDING SYSTEM VALUE',
    stopBackfill,
    rehearse,
    standIns: new Set(),
  }
}
