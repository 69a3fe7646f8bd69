// `npm run test:postgres` runs this folder. It needs a server: see scripts/postgres.sh.
import { byApp, choking, FILLING, REFUSES_ROWS, RULES, silently } from '../database/either-engine.js'
import { ACCOUNTS, has, judges, rowsIn, sees } from '../database/support.js'

const backfill = (update) =>
  `ALTER TABLE account ADD owner text; ${update}; ALTER TABLE account ALTER owner SET NOT NULL;`
const LATER_DEFAULT = "ALTER TABLE account ALTER owner SET DEFAULT ''"
const PASSING_DEFAULT =
  "ALTER TABLE account ADD owner text NOT NULL DEFAULT ''; ALTER TABLE account ALTER owner DROP DEFAULT"
const MISSES = backfill("UPDATE account SET owner = name WHERE name = 'real'")
const filling = (name, schema, from, amount = 4) => [name, { schema, look: rowsIn(from) }, '', sees(amount)]
const TYPES =
  `smallint, bigint, numeric(3,2), real, money, boolean, char(1), uuid, json, jsonb, date, time, timetz, timestamptz, interval,
  bytea, inet, cidr, macaddr, tsvector, xml, bit(3), point, int4range, tstzrange, text[], uuid[], name`.split(/,\s+/)

describe('rules', () => judges('postgres', RULES))

const installs =
  (amount) =>
  ({ phases }) =>
    expect(phases.filter((title) => title.includes('install'))).toHaveLength(amount)
const [isRehearsed, isInstalledTwice] = [installs(1), installs(2)]
const TEAM = `${ACCOUNTS} CREATE TABLE team (id serial, name text);`
const ADD_TEAM = "INSERT INTO team (name) VALUES ('new');"
const addsTeam = (name, next, id, schema = TEAM) => [
  name,
  { schema, next, look: "SELECT id AS n FROM team WHERE name = 'new'" },
  '',
  sees(id),
]
const drizzle = (first, second) => {
  const journal = (...tags) => JSON.stringify({ entries: tags.map((tag, when) => ({ tag, when: when + 1 })) })
  return {
    tool: 'drizzle',
    old: { 'db/a.sql': first, 'db/meta/_journal.json': journal('a') },
    change: { 'db/b.sql': second, 'db/meta/_journal.json': journal('a', 'b') },
  }
}
const inTurn = (first, second) => ({ change: { 'db/7_a.up.sql': first, 'db/8_b.up.sql': second } })
const DEFERRED = 'CREATE TABLE t (a int REFERENCES account INITIALLY DEFERRED); INSERT INTO t VALUES (1001)'

describe('a rehearsal in place of a second install', () =>
  judges('postgres', [
    ...[
      addsTeam('leaves no row, and puts an unused sequence back', ADD_TEAM, 1),
      addsTeam('puts a used one back', ADD_TEAM, 2, `${TEAM} INSERT INTO team DEFAULT VALUES`),
      addsTeam('puts a restarted one back', ADD_TEAM, 50, `${TEAM} ALTER SEQUENCE team_id_seq RESTART 50`),
      addsTeam('passes over a commit', `BEGIN; ${ADD_TEAM} COMMIT;`, 1),
      addsTeam('builds an index in its transaction', `CREATE INDEX CONCURRENTLY i ON team (name); ${ADD_TEAM}`, 1),
      ['keeps what Drizzle has not yet committed', drizzle(TEAM, ADD_TEAM), '', has({ tables: 3 })],
      ['may have a time limit', { next: "SET LOCAL lock_timeout = '5s'" }, ''],
      ['needs no sequence', { next: 'ALTER TABLE account ADD note text' }, ''],
    ].map((row) => [...row, isRehearsed]),
    ...[
      addsTeam('is not tried on a script that rolls back', `BEGIN; ROLLBACK; ${ADD_TEAM}`, 1),
      addsTeam('leaves no trace where it fails', `${ADD_TEAM} VACUUM team`, 1),
      ['hides no broken script', { next: 'ALTER TABLE absent ADD note text' }, 'refused', 'even with no rows'],
      ['hides no deferred key that only a generated row satisfies', { next: DEFERRED }, 'refused'],
      ['hides none that a later script mends', inTurn(DEFERRED, 'DELETE FROM t'), 'refused'],
      ...['SET LOCAL search_path = shop', "SELECT set_config('search_path', 'shop', true)"].map((setting) => [
        `lets no later script have ${setting}`,
        inTurn(`CREATE SCHEMA shop; ${setting}`, 'CREATE TABLE t (a int)'),
        '',
      ]),
      [
        'lets no temporary table outlive its script',
        inTurn('CREATE TEMP TABLE post (a int) ON COMMIT DROP', 'ALTER TABLE post RENAME TO entry'),
        'dropped:post',
      ],
      [
        'has the session that an older script left',
        { schema: `${ACCOUNTS} SELECT set_config('search_path', '', false)`, next: 'ALTER TABLE post ADD note text' },
        'refused',
        'on a fresh install',
      ],
      [
        "has Drizzle's one transaction",
        drizzle(
          `${TEAM} CREATE TYPE e AS ENUM ('a'); ALTER TYPE e ADD VALUE 'b'`,
          "ALTER TABLE team ADD k e DEFAULT 'b'",
        ),
        'refused',
        'on a fresh install',
      ],
    ].map((row) => [...row, isInstalledTwice]),
  ]))

describe('a required column', () =>
  judges('postgres', [
    ['is filled first', { next: backfill('UPDATE account SET owner = name') }, ''],
    ['is filled from one that may be NULL', { next: backfill('UPDATE account SET owner = mail') }, 'risk:account'],
    ['has a backfill that misses', { next: MISSES }, 'risk:account'],
    ['has the same, by the app', byApp(MISSES), 'risk:account'],
    ['has no backfill', { next: backfill('SELECT 1') }, 'refused:account.owner'],
    ['has none, by the app', byApp(backfill('SELECT 1')), 'refused:account.owner'],
    ['has none, by a silent app', silently(backfill('SELECT 1')), 'refused:account.owner risk'],
    ['has one that misses, by a silent app', silently(MISSES), 'risk'],
    [
      'has a default for a while, by a silent app that meets made-up values',
      silently(REFUSES_ROWS + PASSING_DEFAULT),
      'risk',
    ],
    ['is numbered, by the same', silently(`${REFUSES_ROWS} ALTER TABLE account ADD owner serial`), 'risk'],
    ['is not reached by an app that chokes on a value', choking(backfill('SELECT 1')), 'risk'],
    ['gets only a later default', { next: backfill(LATER_DEFAULT) }, 'refused:account.owner'],
    ['gets the same, by the app', byApp(backfill(LATER_DEFAULT)), 'refused:account.owner'],
    ['is called type', { next: backfill('SELECT 1').replaceAll('owner', 'type') }, 'refused:account.type'],
    [
      'has a namesake with a default',
      { next: backfill('CREATE TABLE team (owner text, n int DEFAULT 0)') },
      'refused:account.owner',
    ],
    ['is an old one', { next: 'ALTER TABLE account ALTER mail SET NOT NULL' }, 'risk:account'],
    [
      'is an old one, renamed',
      { next: 'ALTER TABLE account RENAME mail TO owner; ALTER TABLE account ALTER owner SET NOT NULL' },
      'risk:account dropped:account.mail',
    ],
    [
      'is added in a block',
      { next: 'DO $$ BEGIN\n ALTER TABLE account ADD COLUMN "Owner" numeric(9, 2)\n NOT NULL; END $$' },
      'refused:account.Owner',
    ],
    [
      'gets its default too late',
      { next: "ALTER TABLE account ADD owner text NOT NULL; ALTER TABLE account ALTER owner SET DEFAULT ''" },
      'refused:account.owner',
    ],
    [
      'is in another schema',
      { schema: 'CREATE SCHEMA shop; CREATE TABLE shop.t (a int)', next: 'ALTER TABLE shop.t ADD b int NOT NULL' },
      'refused:shop.t.b',
    ],
  ]))

describe('PostgreSQL itself', () =>
  judges('postgres', [
    [
      'text that is cast gets values of its new type',
      { next: 'ALTER TABLE account ALTER name TYPE uuid USING name::uuid' },
      '',
    ],
    [
      'a reference that is declared later',
      {
        schema: `CREATE TABLE p (id uuid PRIMARY KEY); CREATE TABLE t (p text)`,
        next: 'ALTER TABLE t ALTER p TYPE uuid USING p::uuid, ADD FOREIGN KEY (p) REFERENCES p',
      },
      '',
    ],
    ['an index is built concurrently', { next: 'SELECT 1; CREATE INDEX CONCURRENTLY i ON account (mail);' }, ''],
    [
      'a label is used in the transaction that adds it',
      { schema: `${ACCOUNTS} CREATE TYPE e AS ENUM ('a')`, next: "ALTER TYPE e ADD VALUE 'b'; SELECT 'b'::e" },
      'refused',
      'unsafe use',
    ],
    [
      'an enum differs',
      {
        schema: `${ACCOUNTS} CREATE TYPE e AS ENUM ('a')`,
        change: { 'db/1_first.up.sql': `${ACCOUNTS} CREATE TYPE e AS ENUM ('a', 'b')` },
      },
      'risk',
      "label 'b' of e",
    ],
    [
      "a copy keeps the database's settings",
      {
        schema: `${ACCOUNTS} CREATE SCHEMA shop; CREATE TABLE shop.t (a int); DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET search_path = shop, public', current_database()); END $$`,
        next: 'DO $$ BEGIN IF EXISTS (SELECT FROM account) THEN PERFORM FROM t; END IF; END $$',
      },
      '',
      has({ filled: 3 }),
    ],
    [
      'a script counts on the session of an older one',
      { schema: `${ACCOUNTS} CREATE TEMP TABLE notes (a int)`, next: 'DROP TABLE notes' },
      'refused',
      'even with no rows',
    ],
    ['an extension is missing', { next: 'CREATE EXTENSION no_such_thing' }, 'no-verdict', 'no_such_thing'],
    ['a role is missing', { next: 'GRANT SELECT ON account TO no_such_role' }, 'no-verdict', 'no_such_role'],
    ['a right is missing', { next: 'CREATE ROLE boss SUPERUSER' }, 'no-verdict'],
    ['the app lacks an extension', byApp('CREATE EXTENSION no_such_thing'), 'no-verdict'],
    ['a script does not end', { next: 'SELECT pg_sleep(60)', keys: { 'timeout-minutes': 0.02 } }, 'refused', 'timeout'],
  ]))

describe('filling', () =>
  judges('postgres', [
    ...FILLING,
    filling(
      'every usual type',
      `CREATE TABLE t (${TYPES.map((type, at) => `c${at} ${type} NOT NULL`).join(', ')})`,
      't',
    ),
    filling(
      'an identity',
      'CREATE TABLE t (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY); INSERT INTO t DEFAULT VALUES',
      't',
      5,
    ),
    filling(
      'an enum',
      "CREATE TYPE e AS ENUM ('a', 'b', 'c', 'd', 'e'); CREATE TABLE t (a e NOT NULL)",
      "t WHERE a IN ('a', 'c', 'e')",
    ),
    filling(
      'a domain',
      "CREATE DOMAIN d AS text NOT NULL CHECK (VALUE ~ '^[a-f]{8}$'); CREATE TABLE t (a d UNIQUE)",
      't',
    ),
    filling('a range of addresses', 'CREATE TABLE t (a inet NOT NULL, b inet NOT NULL, CHECK (a < b))', 't'),
    filling(
      'a partition',
      "CREATE TABLE t (a date NOT NULL) PARTITION BY RANGE (a); CREATE TABLE p PARTITION OF t FOR VALUES FROM ('2020-01-01') TO ('2021-01-01')",
      'p',
    ),
    filling(
      'a cycle of required keys',
      `CREATE TABLE a (id int PRIMARY KEY, b uuid NOT NULL); CREATE TABLE b (id uuid PRIMARY KEY, a int NOT NULL REFERENCES a);
      ALTER TABLE a ADD FOREIGN KEY (b) REFERENCES b`,
      "a, pg_constraint WHERE conname = 'a_b_fkey' AND convalidated",
    ),
    filling(
      'a trigger that refuses',
      `${ACCOUNTS} CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END';
      CREATE TRIGGER t BEFORE INSERT ON post FOR EACH ROW EXECUTE FUNCTION f()`,
      "post, pg_trigger WHERE tgname = 't' AND tgenabled = 'O'",
    ),
    [
      'forced row security',
      {
        schema: `${ACCOUNTS} ALTER TABLE account ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY`,
        look: rowsIn('account'),
      },
      '',
      sees(0),
      has({ filled: 2 }),
    ],
  ]))
