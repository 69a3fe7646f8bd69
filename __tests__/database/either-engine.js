// What holds for every engine.
import { ACCOUNTS, has, rowsIn, sees } from './support.js'

const REQUIRED = 'ALTER TABLE account ADD owner text NOT NULL;'
const UNIQUE = 'CREATE UNIQUE INDEX account_name ON account (name);'
/** It fails for every generated row, and for no empty table. */
export const REFUSES_ROWS = `CREATE TABLE named (name text CHECK (name = 'real'));
INSERT INTO named SELECT name FROM account;`
const edited = (from, to) => ({ change: { 'db/1_first.up.sql': ACCOUNTS.replace(from, to) } })

const IF_ABSENT = ACCOUNTS.replaceAll('TABLE', 'TABLE IF NOT EXISTS')
export const byApp = (sql, old = IF_ABSENT) => ({ app: { old, new: `${old} ${sql}` } })
export const silently = (sql) => ({ ...byApp(sql), shown: () => 'step 2 failed' })
/** As an app that throws an error of its own over a made-up value, and shows the database's other errors. */
export const choking = (sql) => ({
  ...byApp(`${REFUSES_ROWS} ${sql}`),
  shown: (words) => (/check/i.test(words) ? 'ValueError' : words),
})
const WRITE = "INSERT INTO account VALUES (1, 'a', NULL), (2, 'a', NULL); INSERT INTO post VALUES (1, 1, 'x');"
const ONE_ACCOUNT = "INSERT INTO account VALUES (1, 'a', NULL)"

export const RULES = [
  ['nothing changes', {}, '', has({ tables: 2, filled: 2, migrated: true })],
  ['a column with a default', { next: "ALTER TABLE account ADD owner text NOT NULL DEFAULT '';" }, ''],
  [
    'a required column',
    { next: `\n${REQUIRED}` },
    'refused:account.owner',
    has({ findings: [{ file: 'db/7_next.up.sql', line: 2 }] }),
  ],
  [
    'a required column in a new table',
    { next: 'CREATE TABLE tag (id integer); ALTER TABLE tag ADD name text NOT NULL;' },
    '',
  ],
  [
    'a required column, once the rows are deleted',
    { next: 'DELETE FROM post; ALTER TABLE post ADD owner text NOT NULL;' },
    'risk:post',
  ],
  ['a broken script', { next: 'ALTER TABEL account;' }, 'refused', 'even with no rows', has({ migrated: false })],
  ['only a fresh install fails', edited('CREATE', 'CRATE'), 'refused', 'on a fresh install', has({ migrated: true })],
  ['duplicates', { next: UNIQUE, look: rowsIn('account') }, 'risk:account', 'duplicates', sees(1)],
  ['made-up values', { next: REFUSES_ROWS, look: rowsIn('account') }, 'risk:account', 'with made-up values', sees(0)],
  ['a risk hides no fault in its own table', { next: `${REFUSES_ROWS} ${REQUIRED}` }, 'refused:account.owner'],
  ['a risk hides no loss in another', { next: `${REFUSES_ROWS} DELETE FROM post;` }, 'risk:post risk:account'],
  [
    'a copy into a new table that leaves a required column out',
    { next: 'CREATE TABLE fresh (id integer, owner text NOT NULL); INSERT INTO fresh (id) SELECT id FROM post;' },
    'refused:fresh.owner',
  ],
  [
    'a copy that selects NULL for one',
    {
      next: 'CREATE TABLE new_post (id integer, owner text NOT NULL); INSERT INTO new_post SELECT id, NULL FROM post;',
    },
    'refused:post.owner',
  ],
  [
    'a copy that meets a NULL',
    { next: 'CREATE TABLE fresh (title text NOT NULL, a text); INSERT INTO fresh SELECT title, NULL FROM post;' },
    'risk:post',
  ],
  [
    'a migration removes its own row',
    { schema: `${ACCOUNTS} ${ONE_ACCOUNT}`, next: 'DELETE FROM account WHERE id = 1' },
    '',
  ],
  [
    'a dropped column and table',
    { next: 'ALTER TABLE account DROP COLUMN mail; DROP TABLE post;' },
    'dropped:account.mail dropped:post',
    '7_next',
  ],

  [
    'a released script gains a column',
    edited('mail text', 'mail text, phone text UNIQUE'),
    'drift:account.phone',
    '1_first',
  ],
  ['a released script gains a table', edited(/$/, 'CREATE TABLE tag (id integer PRIMARY KEY);'), 'drift:tag'],
  ['a released script loses a column', edited(', mail text', ''), 'risk', 'only upgraded: account.mail text'],
  ['a released script gains an index', edited(/$/, UNIQUE), 'risk', 'only fresh'],
  ['a released script gains a default', edited('mail text', "mail text DEFAULT 'x'"), 'risk', "default 'x'"],
  ['a released script is reformatted', edited(/, /g, ',\n  '), ''],

  ['the old release is broken', { schema: 'DROP TABLE nowhere' }, 'no-verdict', '1_first', '`withdrawn`'],
  ['the old release makes no table', { schema: 'SELECT 1' }, 'no-verdict', 'made no table'],
  ['the old release had no folder', { old: {}, next: ACCOUNTS }, '', has({ tables: 0, migrated: true })],
  ['the first script is broken', { old: {}, next: 'CRATE' }, 'refused', has({ migrated: false })],

  ['write keeps its rows', { write: WRITE, look: rowsIn('account') }, '', sees(2)],
  ['write leaves a table empty', { write: ONE_ACCOUNT, look: rowsIn('post') }, '', sees(4)],
  ['read sees no generated row', { write: ONE_ACCOUNT, keys: { read: 'read' }, look: rowsIn('post') }, '', sees(0)],
  ['write makes a table of its own', { write: 'CREATE TABLE own (a integer); INSERT INTO own VALUES (1)' }, ''],
  [
    "one of write's rows gives way to a derived one",
    { write: WRITE, next: "DELETE FROM account WHERE id = 2; INSERT INTO account SELECT 99, 'x', NULL FROM account" },
    'lost:account',
  ],
  [
    "a migration replaces its own row beside write's",
    {
      schema: `${ACCOUNTS} INSERT INTO account VALUES (7, 'x', NULL)`,
      write: WRITE,
      next: 'UPDATE account SET id = 8 WHERE id = 7',
    },
    '',
  ],
  ['write adds no row', { write: 'SELECT 1' }, 'no-verdict', 'added no row'],
  ['write fails', { write: 'CRATE' }, 'no-verdict', '`write` exited'],
  ["write's rows are refused", { write: WRITE, next: UNIQUE }, 'refused', 'rows of `write`', has({ migrated: false })],
  ["write's rows are deleted", { write: WRITE, next: 'DELETE FROM post' }, 'lost:post', '7_next'],
  [
    "write's row is replaced",
    { write: ONE_ACCOUNT, next: `DELETE FROM post; DELETE FROM account; ${ONE_ACCOUNT.replace('1', '9')}` },
    'lost:account risk:post',
  ],
  [
    "write's row makes a seed needless",
    { write: ONE_ACCOUNT, next: "INSERT INTO account SELECT 9, 'b', NULL WHERE NOT EXISTS (SELECT 1 FROM account)" },
    '',
  ],

  ['the app changes nothing', byApp(''), '', has({ tables: 2, filled: 2 })],
  ['the app makes no table', byApp('', 'SELECT 1;'), 'no-verdict', '`DATABASE_URL`'],
  [
    'the app only creates what is missing',
    { app: { old: IF_ABSENT, new: IF_ABSENT.replace('mail text', 'mail text, phone text') } },
    'drift:account.phone',
  ],
  ['the app adds a required column', byApp(REQUIRED), 'refused:account.owner'],
  [
    'the app hides that it could not',
    { app: { old: IF_ABSENT, new: [IF_ABSENT, REQUIRED, 'SELECT 1'] } },
    'drift:account.owner',
  ],
  [
    "the app's history gets no rows while it is empty",
    byApp(
      'INSERT INTO applied SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM applied)',
      `${IF_ABSENT} CREATE TABLE IF NOT EXISTS applied (n integer);`,
    ),
    'risk:applied',
    has({ filled: 2 }),
  ],
  ['the app does not say why it fails', silently(REQUIRED), 'refused:account.owner risk', "hides the database's error"],
  [
    'the app does not say that it meets made-up values',
    silently(`${REFUSES_ROWS} ALTER TABLE account ADD a text`),
    'risk',
  ],
  [
    'the app does not say why, in the table without the required column',
    silently(`${REFUSES_ROWS} ALTER TABLE post ADD owner text NOT NULL;`),
    'refused:post.owner risk',
  ],
  ['the app meets duplicates', byApp(UNIQUE), 'risk:account'],
  [
    "the app's risk hides no fault",
    byApp(`${REFUSES_ROWS} ALTER TABLE post ADD owner text NOT NULL;`),
    'refused:post.owner risk',
  ],
  [
    "the app's history gets no rows",
    {
      ...byApp(
        '',
        `${IF_ABSENT} CREATE TABLE IF NOT EXISTS version (n integer); DELETE FROM version; INSERT INTO version VALUES (1);`,
      ),
      look: rowsIn('version'),
    },
    '',
    sees(1),
  ],
]

const filling = (name, schema, from, amount) => [name, { schema, look: rowsIn(from) }, '', sees(amount)]
const withCheck = (check, columns = 'a text NOT NULL') =>
  filling(check, `CREATE TABLE t (${columns}, CHECK (${check}))`, 't', 4)

export const FILLING = [
  withCheck("a IN ('in', 'out')"),
  withCheck('length(a) = 64', 'a text NOT NULL UNIQUE'),
  withCheck("a LIKE 'key-%'", 'a text NOT NULL UNIQUE'),
  withCheck('a BETWEEN 3 AND 9', 'a integer NOT NULL'),
  withCheck('a < b', 'a timestamp NOT NULL, b timestamp NOT NULL'),
  withCheck('(a IS NULL) <> (b IS NULL)', 'a text, b text'),
  withCheck(
    "(a = 'x' AND b IS NULL AND c = 7) OR (a = 'y' AND b = 'z' AND c = 8)",
    'a text NOT NULL, b text, c integer NOT NULL',
  ),
  filling(
    'the first, middle and last label',
    "CREATE TABLE t (a text NOT NULL CHECK (a IN ('p', 'q', 'r', 's', 't')))",
    "(SELECT DISTINCT a FROM t WHERE a IN ('p', 'r', 't')) d",
    3,
  ),
  filling('a table for one row', 'CREATE TABLE t (id integer PRIMARY KEY CHECK (id = 1))', 't', 1),
  filling('a short unique text', 'CREATE TABLE t (a varchar(2) PRIMARY KEY)', 't WHERE length(a) = 2', 4),
  filling('a unique expression', 'CREATE TABLE t (a text NOT NULL); CREATE UNIQUE INDEX i ON t (lower(a))', 't', 4),
  filling('a generated column', 'CREATE TABLE t (a integer, b integer GENERATED ALWAYS AS (a + 1) STORED)', 't', 4),
  filling('a tree', 'CREATE TABLE t (id integer PRIMARY KEY, parent integer REFERENCES t)', 't WHERE parent < id', 2),
  filling(
    'a sender and a receiver',
    `${ACCOUNTS} CREATE TABLE t (a integer NOT NULL REFERENCES account, b integer NOT NULL REFERENCES account, CHECK (a <> b))`,
    't',
    4,
  ),
  filling(
    'a key of two columns',
    `CREATE TABLE p (a integer, b text, PRIMARY KEY (a, b));
    CREATE TABLE t (a integer NOT NULL, b text NOT NULL, FOREIGN KEY (a, b) REFERENCES p)`,
    't JOIN p USING (a, b)',
    4,
  ),
  filling(
    'names that need quotes',
    'CREATE TABLE "Odd ""one""" ("select" text NOT NULL, "it\'s" integer PRIMARY KEY)',
    '"Odd ""one"""',
    4,
  ),
  [
    'no row fits',
    { schema: `${ACCOUNTS} CREATE TABLE t (a integer NOT NULL CHECK (a <> a))` },
    'risk:t',
    'took no generated row',
    has({ tables: 3, filled: 2 }),
  ],
]
