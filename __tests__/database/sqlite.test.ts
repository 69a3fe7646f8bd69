import { byApp, choking, FILLING, REFUSES_ROWS, RULES, silently } from './either-engine.js'
import { ACCOUNTS, has, judges, rowsIn, sees } from './support.js'

const REBUILD = `CREATE TABLE new_account (id integer PRIMARY KEY, name text NOT NULL, mail text);
INSERT INTO new_account SELECT * FROM account;
DROP TABLE account;
ALTER TABLE new_account RENAME TO account;`
const WITH_OWNER = REBUILD.replace('mail text', 'mail text, owner text NOT NULL')
const OMITS_OWNER = WITH_OWNER.replace('SELECT *', '(id, name) SELECT id, name')
const ADD_OWNER = 'ALTER TABLE account ADD owner text;'
const MISSES = "UPDATE account SET owner = 'x' WHERE name = 'real';"
const ON = { 'foreign-keys': true }
const TREE = 'CREATE TABLE node (id integer PRIMARY KEY, parent REFERENCES node ON DELETE CASCADE);'
const UNKNOWN = { 'foreign-keys': undefined }
const KEYS_OFF = 'PRAGMA foreign_keys = OFF;\n'
const rebuild = (next, more) => ({ next, keys: ON, ...more })
const onDelete = (action) => ({ schema: ACCOUNTS.replace('NOT NULL REF', 'REF').replace('CASCADE', action) })
const asTool = (tool, first, second, script, text = ACCOUNTS) => ({
  tool,
  keys: ON,
  old: { [first]: text },
  change: { [second]: script },
})

describe('rules', () => judges('sqlite', RULES))
describe('filling', () => judges('sqlite', FILLING))

describe('a rebuild', () =>
  judges('sqlite', [
    ['cascades', rebuild(REBUILD), 'lost:post', '`account`', has({ findings: [{ code: 'upgrade.lost', line: 3 }] })],
    [
      'cascades two levels down',
      rebuild(REBUILD, { schema: `${ACCOUNTS} CREATE TABLE vote (post_id REFERENCES post ON DELETE CASCADE)` }),
      'lost:post lost:vote',
    ],
    [
      'cascades from a table that was renamed first',
      rebuild(
        `ALTER TABLE account RENAME TO account_old; CREATE TABLE account AS SELECT * FROM account_old; DROP TABLE account_old;`,
      ),
      'lost:post',
    ],
    [
      'cascades within a tree',
      rebuild(
        `${TREE.replace('node', 'fresh')} INSERT INTO fresh SELECT * FROM node; DROP TABLE node; ALTER TABLE fresh RENAME TO node;`,
        { schema: TREE },
      ),
      'lost:node',
    ],
    ['starts a tree over', rebuild(`DROP TABLE node; ${TREE}`, { schema: TREE }), 'risk:node'],
    ['starts both tables over', rebuild(`DROP TABLE post; DROP TABLE account; ${ACCOUNTS}`), 'risk:account risk:post'],
    [
      'starts both over, by the app',
      byApp(`DROP TABLE post; DROP TABLE account; ${ACCOUNTS}`),
      'risk:account risk:post',
    ],
    [
      'comes after the parent is dropped for good',
      rebuild(
        'DROP TABLE account; CREATE TABLE fresh AS SELECT * FROM post; DROP TABLE post; ALTER TABLE fresh RENAME TO post;',
      ),
      'lost:post dropped:account',
    ],
    ['cascades behind a risk', rebuild(`${REFUSES_ROWS} ${REBUILD}`), 'lost:post risk:account'],
    [
      'puts the rows back',
      rebuild(`CREATE TEMP TABLE kept AS SELECT * FROM post; ${REBUILD} INSERT INTO post SELECT * FROM kept;`),
      '',
    ],
    ['has foreign keys off', rebuild(REBUILD, { keys: { 'foreign-keys': false } }), ''],
    ['cannot turn them off in a transaction', rebuild(KEYS_OFF + REBUILD), 'lost:post'],
    ['opens its own transaction', rebuild(`${KEYS_OFF} BEGIN; ${REBUILD} COMMIT;`), ''],
    ["leaves the tool's transaction", rebuild(`COMMIT; ${KEYS_OFF} BEGIN; ${REBUILD}`), ''],
    [
      'has them off, and empties a table on purpose',
      rebuild(`${KEYS_OFF} BEGIN; ${REBUILD} DELETE FROM post; COMMIT;`),
      'risk:post',
    ],
    [
      'may have them on, which changes nothing',
      { next: 'DELETE FROM post; ALTER TABLE account ADD a NOT NULL', keys: UNKNOWN },
      'refused:account.a risk:post',
    ],
    [
      'may have them on, and fails only then',
      { next: "INSERT INTO post VALUES (1, 1, '')", keys: UNKNOWN },
      'risk',
      'Only if foreign keys are on',
    ],
    [
      'may have them off, and fails only then',
      { next: 'DELETE FROM account; ALTER TABLE post ADD a NOT NULL', keys: UNKNOWN },
      'risk:post.a risk:account risk:post',
      'Only if foreign keys are off',
    ],
    [
      'may have them on',
      { next: REBUILD, keys: UNKNOWN },
      'risk:post',
      'Only if foreign keys are on',
      '`upgrade.foreign-keys: true`',
    ],
    ['is stopped by a foreign key', rebuild(REBUILD, onDelete('RESTRICT')), 'refused:account'],
    ['clears references', rebuild(REBUILD, onDelete('SET NULL')), 'risk:post.account_id'],
    [
      'leaves a required column out',
      rebuild(OMITS_OWNER, { keys: { 'foreign-keys': false } }),
      'refused:account.owner',
    ],
    [
      'copies a column that nothing has filled',
      { next: `ALTER TABLE account ADD owner text; ${WITH_OWNER.replace('*', 'id, name, mail, owner')}` },
      'refused:account.owner',
    ],
    ['selects NULL for a required column', { next: WITH_OWNER.replace('*', '*, NULL') }, 'refused:account.owner'],
    ['copies all, with one that nothing has filled', { next: ADD_OWNER + WITH_OWNER }, 'refused:account.owner'],
    ['copies all, after a backfill that misses', { next: ADD_OWNER + MISSES + WITH_OWNER }, 'risk:account'],
    [
      'copies all, and gives a column a new name',
      { next: REBUILD.replace('mail text', 'owner text NOT NULL') },
      'risk:account dropped:account.mail',
    ],
    ['by a silent app leaves a required column out', silently(OMITS_OWNER), 'refused:account.owner risk'],
    ['by a silent app follows a backfill that misses', silently(ADD_OWNER + MISSES + WITH_OWNER), 'risk'],
    [
      'by a silent app has a default, and meets made-up values',
      silently(REFUSES_ROWS + OMITS_OWNER.replace('owner text', 'owner text DEFAULT (random())')),
      'risk',
    ],
    ['by an app that chokes on a value gives old rows one', choking(WITH_OWNER.replace('*', "*, 'x'")), 'risk'],
    [
      'by the app names a column that holds the password',
      { ...byApp(OMITS_OWNER), shown: (words) => words.replace('own', '***') },
      'refused:account.owner',
    ],
    ['by the app cascades', byApp(`PRAGMA foreign_keys = ON; ${REBUILD}`), 'lost:post'],
    ['by the app has them off', byApp(REBUILD), ''],
    [
      'by the app is stopped',
      byApp(
        `PRAGMA foreign_keys = ON; ${REBUILD}`,
        onDelete('RESTRICT').schema.replaceAll('TABLE', 'TABLE IF NOT EXISTS'),
      ),
      'refused:account',
    ],
    ['by the app leaves a required column out', byApp(OMITS_OWNER), 'refused:account.owner'],
    ['by the app follows a backfill that misses', byApp(ADD_OWNER + MISSES + WITH_OWNER), 'risk:account'],
    ['by the app is not why a duplicate is gone', byApp(`${REBUILD} DELETE FROM post WHERE id = 1002`), 'risk:post'],
    ['is not why the app empties a table', byApp('DELETE FROM post'), 'risk:post'],
  ]))

describe("a tool's transactions", () => {
  const script = KEYS_OFF + REBUILD
  const journal = (...tags) => JSON.stringify({ entries: tags.map((tag, when) => ({ tag, when: when + 1 })) })
  const diesel = asTool('diesel', 'db/1_a/up.sql', 'db/2_b/up.sql', script)
  judges('sqlite', [
    ['sqlx turns foreign keys on', { tool: 'sqlx', next: script }, 'lost:post'],
    ['sqlx is told to use none', { tool: 'sqlx', next: `-- no-transaction\n${script}` }, ''],
    ['Prisma uses none', asTool('prisma', 'db/1/migration.sql', 'db/2/migration.sql', script), ''],
    ['Flyway sees the pragma', asTool('flyway', 'db/V1__a.sql', 'db/V2__b.sql', script), ''],
    ['Diesel uses one', diesel, 'lost:post'],
    [
      'Diesel is told to use none',
      { ...diesel, change: [diesel.change, { 'db/2_b/metadata.toml': 'run_in_transaction = false' }] },
      '',
    ],
    [
      'goose runs no way down',
      asTool(
        'goose',
        'db/1_a.sql',
        'db/2_b.sql',
        `-- +goose NO TRANSACTION\n-- +goose Up\n${script}\n-- +goose Down\nDROP TABLE post;`,
      ),
      '',
    ],
    [
      'Drizzle uses one for all',
      {
        tool: 'drizzle',
        keys: ON,
        old: { 'db/a.sql': ACCOUNTS, 'db/meta/_journal.json': journal('a') },
        change: {
          'db/b.sql': 'SELECT 1\n--> statement-breakpoint\nSELECT 2',
          'db/c.sql': script,
          'db/meta/_journal.json': journal('a', 'b', 'c'),
        },
      },
      'lost:post',
    ],
    ['VACUUM cannot run in one', { next: 'VACUUM;' }, ''],
    [
      'a deferred key fails at the end',
      rebuild('CREATE TABLE t (a REFERENCES account DEFERRABLE INITIALLY DEFERRED); INSERT INTO t VALUES (5);'),
      'refused',
    ],
  ])
})

describe('SQLite itself', () =>
  judges('sqlite', [
    [
      'a default that is no constant',
      { next: 'ALTER TABLE Account ADD made text DEFAULT CURRENT_TIMESTAMP' },
      'refused:account.made',
    ],
    [
      'the same, by the app',
      byApp('ALTER TABLE post ADD a text; ALTER TABLE account ADD made text DEFAULT (random())'),
      'refused:account.made',
    ],
    [
      'the same, by a silent app',
      silently('ALTER TABLE account ADD made text DEFAULT (random())'),
      'refused:account.made risk',
    ],
    [
      'a name with an umlaut',
      {
        next: 'ALTER TABLE account ADD größe; CREATE TABLE t (größe NOT NULL); INSERT INTO t (größe) SELECT mail FROM account',
      },
      'risk:account',
    ],
    ['names ignore case', { change: { 'db/1_first.up.sql': ACCOUNTS.toUpperCase() } }, ''],
    ['strings in double quotes', { next: 'UPDATE account SET mail = "none"' }, ''],
    [
      "an app's function and collation",
      { next: 'UPDATE account SET name = slug(name); CREATE INDEX i ON account (name COLLATE human);' },
      'risk',
      '`slug` and `human`',
    ],
    ['a module that is missing', { next: 'CREATE VIRTUAL TABLE v USING vec0(a)' }, 'no-verdict', 'vec0'],
    [
      'a full-text index stays in step',
      {
        schema: `${ACCOUNTS} CREATE VIRTUAL TABLE found USING fts5(title); CREATE TRIGGER t AFTER INSERT ON post BEGIN INSERT INTO found VALUES (new.title); END;`,
        look: rowsIn('found'),
      },
      '',
      sees(4),
      has({ tables: 2 }),
    ],
    [
      'a trigger that refuses is put back',
      {
        schema: `${ACCOUNTS} CREATE TRIGGER t BEFORE INSERT ON post BEGIN SELECT raise(ABORT, 'no'); END;`,
        look: rowsIn("post, sqlite_schema WHERE type = 'trigger'"),
      },
      '',
      sees(4),
    ],
    [
      'strict types',
      {
        schema:
          'CREATE TABLE t (a BLOB PRIMARY KEY, b REAL NOT NULL, c INT NOT NULL, d TEXT NOT NULL DEFAULT pending) STRICT',
        look: rowsIn("t WHERE d = 'pending'"),
      },
      '',
      sees(4),
    ],
    [
      'a cycle',
      {
        schema:
          'CREATE TABLE a (id integer PRIMARY KEY, b REFERENCES b); CREATE TABLE b (id integer PRIMARY KEY, a NOT NULL REFERENCES a)',
        look: rowsIn('a JOIN b ON b.id = a.b'),
      },
      '',
      sees(3),
    ],
  ]))
