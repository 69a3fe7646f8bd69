import fc from 'fast-check'
import { POSTGRES, SQLITE } from '../../src/source/languages/index.js'
import { textMatching } from '../../src/upgrade/database/rows/patterns.js'
import { statementsOf } from '../../src/upgrade/database/scripts/statements.js'
import { ACCOUNTS, has, judges, sees } from './support.js'

const LATE = 'CREATE TABLE late (n integer);'
/** Scripts that note the order in which they ran. */
const LOG = 'CREATE TABLE log (n text);'
const logs = (name) => `INSERT INTO log VALUES ('${name}');`
const look = "SELECT n FROM log WHERE n GLOB '[a-z]*' ORDER BY rowid"
const flyway = (old, change) => ({ tool: 'flyway', look, old: { 'db/V1__log.sql': LOG, ...old }, change })
const backDated = { old: { 'db/1_a.up.sql': ACCOUNTS, 'db/5_b.up.sql': '' }, change: { 'db/3_late.up.sql': LATE } }
const twoFolders = { migrations: { folder: ['db/*'] }, old: { 'db/a/1_a.up.sql': ACCOUNTS, 'db/b/1_b.up.sql': LATE } }
const journal = (...entries) => ({
  'db/meta/_journal.json': JSON.stringify({ entries: entries.map(([tag, when]) => ({ tag, when })) }),
})

describe('which scripts run', () =>
  judges('sqlite', [
    [
      'by number',
      flyway({}, { 'db/V10__c.sql': logs('c'), 'db/V9__b.sql': logs('b'), 'db/V1.1__a.sql': logs('a') }),
      '',
      sees('a', 'b', 'c'),
    ],
    [
      'a repeatable one last, and again once it has changed',
      flyway(
        { 'db/R__a.sql': logs('a'), 'db/R__b.sql': logs('b') },
        { 'db/R__b.sql': logs('bb'), 'db/V2__c.sql': logs('c') },
      ),
      '',
      sees('a', 'b', 'c', 'bb'),
    ],
    [
      'a repeatable one with a timestamp each time',
      flyway({ 'db/R__a.sql': `-- \${flyway:timestamp}\n${logs('a')}` }),
      '',
      sees('a', 'a'),
    ],
    ['a baseline only on a fresh install', flyway({}, { 'db/B1__all.sql': LOG + LATE }), 'drift:late', 'B1__all'],
    [
      'nothing that the old baseline stood for',
      flyway({ 'db/B2__all.sql': LOG, 'db/V2__a.sql': logs('a'), 'db/V3__b.sql': logs('b') }),
      '',
      sees('b'),
    ],
    [
      'a checkpoint only on a fresh install',
      { tool: 'atlas', old: { 'db/1_a.sql': LOG }, change: { 'db/2_b.sql': `-- atlas:checkpoint\n${LOG}` } },
      '',
    ],
    ['golang-migrate skips a back-dated one', backDated, 'drift:late', '3_late'],
    ['unless the app allows any order', { ...backDated, migrations: { 'out-of-order': 'allowed' } }, ''],
    ['sqlx runs it', { ...backDated, tool: 'sqlx' }, ''],
    [
      'Drizzle goes by its journal',
      {
        tool: 'drizzle',
        old: { 'db/b.sql': LOG, ...journal(['b', 5]) },
        change: { 'db/a.sql': logs('a') + LATE, ...journal(['b', 5], ['a', 4]) },
      },
      'drift:late',
    ],
    [
      'Prisma runs a renamed one again',
      {
        tool: 'prisma',
        old: { 'db/1_a/migration.sql': LOG },
        change: { 'db/1_a/migration.sql': null, 'db/1_b/migration.sql': LOG },
      },
      'refused',
      'already exists',
    ],
    [
      "a script may alter the tool's own table",
      { next: 'ALTER TABLE schema_migrations ADD note text' },
      '',
      has({ tables: 2 }),
    ],
    [
      'a script as Windows saves it',
      { next: Buffer.from(`\ufeff${LATE}\r\nCRATE\r\n`, 'utf16le') },
      'refused',
      has({ findings: [{ line: 2 }] }),
    ],
    ['a placeholder', flyway({}, { 'db/V2__a.sql': logs('a${name}') }), 'risk', '`${name}`', sees('a1')],
    [
      'a placeholder that 1 does not fit',
      flyway({}, { 'db/V2__a.sql': 'DROP TABLE ${schema}.log' }),
      'no-verdict',
      '`upgrade.migrate`',
    ],
    ['one that the tool would never run', flyway({}, { 'db/V2_a.sql': LATE }), 'risk', 'left out'],
    ['a migration in code', flyway({}, { 'db/V2__a.java': '' }), 'no-verdict', '`upgrade.migrate`'],
    ['numbered code that the tool ignores', { change: { 'db/2_after.go': '' } }, 'risk', '2_after.go'],
    [
      'a failure beside such code',
      { change: { 'db/2_after.go': '', 'db/3_a.up.sql': 'DROP TABLE made' } },
      'no-verdict',
      '2_after.go',
    ],
    ['a script with a NUL', { next: 'SELECT 1;\0 CRATE' }, 'no-verdict', 'UTF-8'],
    ['rows that follow COPY', { next: 'COPY account FROM stdin;\n1\ta\n\\.' }, 'no-verdict', '`upgrade.migrate`'],
  ]))

describe('which folder', () =>
  judges('sqlite', [
    ['there are two', twoFolders, 'no-verdict', '`db/a` or `db/b`'],
    ['one is named', { ...twoFolders, keys: { folder: 'db/b' } }, '', has({ tables: 1 })],
    ['another is named', { keys: { folder: 'sql' } }, 'no-verdict', '`sql` is none'],
    ['it holds no migration', { migrations: { folder: ['sql'] } }, 'no-verdict', 'No folder'],
    [
      'it has moved',
      { old: { 'sql/1_a.up.sql': ACCOUNTS }, change: { 'sql/1_a.up.sql': null, 'db/1_a.up.sql': ACCOUNTS } },
      '',
      has({ tables: 2 }),
    ],
    ['it had another tool', { old: { 'db/V1__a.sql': ACCOUNTS }, next: ACCOUNTS }, 'no-verdict', 'another tool'],
    [
      'its tool runs code',
      { tool: 'knex', old: { 'db/1_a.js': 'exports.down = 1' } },
      'no-verdict',
      '`upgrade.migrate`',
    ],
  ]))

const PLAIN = ['SELECT 1', "SELECT ';', 'it''s;'", 'SELECT 1 /* ; */ + -- ;\n 2', 'SELECT "a;b"', 'BEGIN', 'END']
test.each([
  [
    'SQLite',
    SQLITE,
    [
      'SELECT [a;b], `c;d`',
      "SELECT '\\'",
      'CREATE TEMP TRIGGER t AFTER INSERT ON a BEGIN SELECT CASE WHEN 1 THEN 2 END; SELECT 2; END',
    ],
  ],
  [
    'PostgreSQL',
    POSTGRES,
    [
      "SELECT E'\\';', a[1] # 2",
      'SELECT /* /* ; */ ; */ 1',
      'DO $a$ BEGIN PERFORM $$;$$; END $a$',
      'CREATE RULE r AS ON INSERT TO a DO (SELECT 1; SELECT 2)',
      'CREATE TRIGGER t AFTER INSERT ON a EXECUTE FUNCTION f()',
      'CREATE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT 1; END',
      "CREATE FUNCTION f() RETURNS int AS 'SELECT 1 -- begin atomic x'",
    ],
  ],
])('statements of %s come apart as they were joined', (_, language, own) => {
  const statements = fc.array(fc.constantFrom(...PLAIN, ...own), { maxLength: 6 })
  const glue = fc.constantFrom(';', ';;\n', "; -- it's\n", '\n;/* ; */')
  const comeApart = fc.property(statements, glue, (parts, between) => {
    expect(statementsOf('a.sql', parts.join(between), language).map(({ sql }) => sql)).toEqual(parts)
  })
  fc.assert(comeApart, { seed: 1, numRuns: 200 })
})

test.each([
  '^[a-f0-9]{64}$',
  '^v\\d+\\.\\d+(-rc)?$',
  '^(?:red|green)_[A-Z]{2,3}$',
  '^[^@ ]+@[^@ ]+$',
  '^[a-z]([a-z-]*[a-z])?$',
])('a text is made up for %s', (pattern) => expect(textMatching(pattern, 1)).toMatch(new RegExp(pattern)))
