// The test of a database through the CLI, with real commands.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  forDriver,
  secretsOf,
  serverIn,
  variablesOf,
  withDatabase,
} from '../../src/upgrade/database/postgres/address.js'
import { ROOT } from '../support/run.js'
import { upgrade } from '../upgrade/project.js'
import { ACCOUNTS } from './support.js'

const formats = { main: { migrations: { folder: 'db', tool: 'golang-migrate' } } }
const released = { 'db/1_first.up.sql': ACCOUNTS }
const project = (next, keys, policy) => ({
  upgrade: { database: 'sqlite', ...keys },
  policy: { formats, ...policy },
  released,
  change: { 'db/2_next.up.sql': next },
})
const REQUIRED = 'ALTER TABLE account ADD owner text NOT NULL'
const waiving = (code, subject) => ({ waivers: [{ code, subject, reason: 'Nobody has an account yet.' }] })

test('what only generated rows cause can be waived, and a pass counts the tables', async () => {
  const { said, report } = await upgrade(
    project(`${REQUIRED}; DROP TABLE post`, {}, waiving('upgrade.refused', 'account.owner')),
  )
  expect(said).toBe('pass policy.waived upgrade.dropped')
  expect(report).toMatchObject({ tables: 2, filled: 2 })
})

test('a broken script cannot be waived', async () => {
  expect((await upgrade(project('CRATE', {}, waiving('upgrade.refused', '*')))).said).toContain('block upgrade.refused')
})

/** As an app that was killed leaves it: all three tables are only in the write-ahead log, and one needs FTS4. */
const UNCLOSED = Object.fromEntries(
  ['app.sqlite', 'app.sqlite-wal'].map((name) => [name, readFileSync(join(ROOT, '__tests__/database/unclosed', name))]),
)
const COPY = '[ -e "$DATABASE_FILE" ] || { cp app.sqlite "$DATABASE_FILE"; cp app.sqlite-wal "$DATABASE_FILE-wal"; }'

test("it reads the app's write-ahead log, and each migrate starts from the state that goes with its database", async () => {
  const migrate = `echo "$UPGRADE_SIDE" >> "$UPGRADE_STATE/runs"; echo state: $(cat "$UPGRADE_STATE/runs"); ${COPY}`
  const { said, report, stderr } = await upgrade({ upgrade: { database: 'sqlite', migrate }, released: UNCLOSED })
  expect(said).toBe('pass')
  expect(report).toMatchObject({ tables: 2, filled: 2 })
  expect(stderr.match(/(?<=state: ).*/g)).toEqual(['old', 'new', 'old new', 'old new'])
})

test('a fresh install has what setup puts into the state', async () => {
  const keys = { setup: 'touch "$UPGRADE_STATE/settings"', migrate: `cat "$UPGRADE_STATE/settings"; ${COPY}` }
  expect((await upgrade({ upgrade: { database: 'sqlite', ...keys }, released: UNCLOSED })).said).toBe('pass')
})

test('an old read may change the database', async () => {
  const read = 'wc -c < "$DATABASE_FILE"; echo spoiled > "$DATABASE_FILE"'
  expect((await upgrade(project('SELECT 1', { read }))).said).toBe('pass')
})

test('a failure that only warns, and leaves nothing to compare, is no pass', async () => {
  const needsCascade = `INSERT INTO account VALUES (1, 'a', NULL); INSERT INTO post VALUES (1, 1, ''); DELETE FROM account;
    INSERT INTO account VALUES (1, 'a', NULL); INSERT INTO post VALUES (1, 1, '')`
  const spec = project(needsCascade)
  // So a fresh install gets through without the cascade.
  spec.change['db/1_first.up.sql'] = ACCOUNTS.replace('post (id integer PRIMARY KEY', 'post (id integer')
  expect((await upgrade(spec)).said).toBe('error upgrade.no-verdict upgrade.risk')
})

test('a file that is no database gives no verdict', async () => {
  const { said } = await upgrade(project('', { migrate: 'seq 1000 > "$DATABASE_FILE"' }))
  expect(said).toBe('error upgrade.no-verdict')
})

describe("PostgreSQL's address", () => {
  const at = (url) => serverIn({ UPGRADE_POSTGRES_URL: url })

  test.each([
    undefined,
    ' ',
    'mysql://a@127.0.0.1/b',
    'postgres:///b',
    'host=127.0.0.1',
    'postgres://a:op/en@127.0.0.1/b',
  ])('%j is refused, and not repeated', (url) => {
    const refuse = () => serverIn({ UPGRADE_POSTGRES_URL: url, DATABASE_URL: 'postgres://a@127.0.0.1/b' })
    expect(refuse).toThrow('`UPGRADE_POSTGRES_URL` is not')
    expect(refuse).not.toThrow('127.0.0.1')
  })

  test("commands are told only of the test's own database", () => {
    expect(
      variablesOf(withDatabase(at(' postgres://me:a%40b@[::1]/real?dbname=real&sslmode=require\n'), 'own')),
    ).toEqual({
      DATABASE_URL: 'postgresql://me:a%40b@[::1]/own?sslmode=require',
      PGHOST: '::1',
      PGPORT: '5432',
      PGUSER: 'me',
      PGPASSWORD: 'a@b',
      PGDATABASE: 'own',
      PGSSLMODE: 'require',
    })
  })

  test.each([
    ['postgres://me:a%40b@127.0.0.1', ['a@b', 'a%40b']],
    ['postgres://me:50%@127.0.0.1', ['50%', '50%25']],
    ['postgres://127.0.0.1?password=a+b', ['a b', 'a%20b', 'a+b']],
    ['postgres://me@127.0.0.1', []],
  ])('the secrets of %s', (url, secrets) => expect([...new Set(secretsOf(at(url)))]).toEqual(secrets))

  test('the driver takes no port from the environment, and needs no TLS for `prefer`', () => {
    expect(forDriver(at('postgres://127.0.0.1/a?sslmode=prefer'))).toBe(
      'postgres://127.0.0.1/a?uselibpqcompat=true&port=5432',
    )
  })
})
