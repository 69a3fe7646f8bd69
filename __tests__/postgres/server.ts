// What the test does to the server, seen from outside.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { serverIn } from '../../src/upgrade/database/postgres/address.js'
import { connected } from '../../src/upgrade/database/postgres/connection.js'
import { ACCOUNTS } from '../database/support.js'
import { BUILT } from '../support/run.js'
import { inProject, upgrade } from '../upgrade/project.js'

const server = serverIn(process.env)
const ask = (sql) => connected(server, ({ select }) => select(sql))
const exists = async (name) => (await ask(`SELECT FROM pg_database WHERE datname ^@ '${name}'`)).length > 0
/** The start of the names of one run's databases. */
const prefixIn = (output) => /release_gate_[\da-f]+/.exec(output)[0]

const project = (keys, next = '', url = server.href) => ({
  upgrade: { database: 'postgres', ...keys },
  policy: { formats: { main: { migrations: { folder: 'db', tool: 'golang-migrate' } } } },
  released: { 'db/1_first.up.sql': ACCOUNTS },
  change: { 'db/2_next.up.sql': next },
  env: { UPGRADE_POSTGRES_URL: url },
})
const setup = 'echo "$DATABASE_URL $PGPASSWORD"'

test.each([
  ['a pass', 'SELECT 1', 'pass'],
  ['a block', 'CRATE', 'block upgrade.refused'],
  ['no verdict', 'CREATE EXTENSION no_such_thing', 'error upgrade.no-verdict'],
])('after %s, its databases are gone and the password was not shown', async (_, next, expected) => {
  const { said, stdout, stderr } = await upgrade(project({ setup }, next))
  expect(said).toBe(expected)
  expect(await exists(prefixIn(stderr))).toBe(false)
  expect(stdout + stderr).not.toContain(server.password)
})

test('it leaves a database that only looks like its own', async () => {
  await ask('CREATE DATABASE release_gate_000000000000_live')
  try {
    expect((await upgrade(project())).said).toBe('pass')
    expect(await exists('release_gate_000000000000_live')).toBe(true)
  } finally {
    await ask('DROP DATABASE release_gate_000000000000_live')
  }
})

test('an app that stays connected does not keep a database from being copied', async () => {
  const migrate =
    "psql -Xc 'CREATE TABLE IF NOT EXISTS t (a int)'; psql -Xc 'SELECT pg_sleep(60)' >/dev/null 2>&1 & sleep 0.5"
  expect((await upgrade(project({ migrate }))).said).toBe('pass')
})

test('a wrong password is no verdict', async () => {
  const url = Object.assign(new URL(server), { password: 'mistyped' }).href
  const { said, stdout } = await upgrade(project({}, '', url))
  expect(said).toBe('error upgrade.no-verdict')
  expect(stdout).not.toContain('mistyped')
})

test('after Ctrl-C in the middle of a script, its databases are gone', () =>
  inProject(project({}, 'SELECT pg_sleep(100)'), async ({ folder, env }) => {
    const child = spawn(process.execPath, [join(BUILT, 'dist/cli.js'), 'upgrade', '--offline'], { cwd: folder, env })
    const ended = once(child, 'close')
    let output = ''
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (bytes) => (output += bytes))
    let sleeping = []
    while (child.exitCode === null && !sleeping.length) {
      await sleep(100)
      sleeping = await ask(
        "SELECT datname FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND query ~ 'pg_sleep.100'",
      )
    }
    child.kill('SIGINT')
    await ended
    expect(output).toContain('interrupted')
    expect(await exists(prefixIn(sleeping[0].datname))).toBe(false)
  }))
