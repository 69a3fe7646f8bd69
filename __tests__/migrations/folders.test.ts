import { compare, compares, rowOf, weakens } from '../support/compare.js'
import { formatOf, history, rename, swap, under } from './support.js'

const reads =
  (...paths) =>
  ({ read }) =>
    expect(read.toSorted()).toEqual(paths)

const [METERS, UNITS, RATES] = [
  'CREATE TABLE meters (id INT);\n',
  'CREATE TABLE units (\n  id INT\n);\n',
  'CREATE TABLE rates (id INT);\n',
]
const flyway = history('flyway', { 'V1__meters.sql': METERS, 'V10__the_units.sql': UNITS, 'R__views.sql': 'SELECT 1;' })
const migrate = history('golang-migrate', {
  '01_meters.up.sql': METERS,
  '01_meters.down.sql': '',
  '05_units.up.sql': UNITS,
})

describe('a released migration', () => {
  compares([
    ['stays, and is not read', flyway({}), '', reads(), rowOf('migrations', true, '`db` has 3 migrations (0 new).')],
    [
      'changes',
      flyway({ 'V10__the_units.sql': `\n${UNITS.replace('INT', 'TEXT')}` }),
      'migration.edited 10',
      { file: 'db/V10__the_units.sql', line: 3, waivable: true },
      'changed since `v1.0.0`. Flyway will refuse to start',
      reads('db/V10__the_units.sql', 'db/V10__the_units.sql'),
    ],
    [
      'changes where the tool says nothing',
      migrate({ '05_units.up.sql': RATES }),
      'migration.edited 5',
      'will not run it again',
      'a new migration, with `migrate create`.',
      { otherSubjects: ['5', '05', '05_units.up', 'db/05_units.up.sql'] },
    ],
    [
      'can be waived as its name spells it',
      flyway({ 'V1_2__a.sql': RATES }, { files: { 'db/V1_2__a.sql': '' } }),
      'migration.edited 1.2',
      { otherSubjects: ['1.2', 'V1_2', '1_2', 'V1_2__a', 'db/V1_2__a.sql'] },
      'in a new migration.',
    ],
    [
      'is deleted',
      flyway({ 'V1__meters.sql': null }),
      'migration.removed 1',
      'is gone. Flyway will refuse',
      'a baseline script',
    ],
    [
      'is deleted where the tool says nothing',
      history('goose', { '1_a.sql': METERS, '2_b.sql': UNITS })({ '1_a.sql': null }),
      'migration.removed 1',
      'never gets it',
      ({ findings }) => expect(findings[0].fix).not.toContain('squash'),
    ],
    [
      'is renumbered',
      history('goose', { '1_a.sql': METERS })(rename('1_a.sql', '2_a.sql', METERS)),
      'migration.removed 1, migrates',
      'now has `2`. An existing database will take it for a new one',
      { file: 'db/2_a.sql' },
    ],
    [
      'is renumbered where the tool refuses',
      flyway(rename('V1__meters.sql', 'V11__meters.sql', METERS)),
      'migration.removed 1, migrates',
      'now has `11`. Flyway will refuse',
    ],
    [
      'changes in Latin-1',
      migrate(
        { '05_units.up.sql': Buffer.from("CREATE TYPE a AS ENUM '\xe8'", 'latin1') },
        { files: { 'db/05_units.up.sql': Buffer.from("CREATE TYPE a AS ENUM '\xe9'", 'latin1') } },
      ),
      'migration.edited 5',
    ],
    ['is saved as UTF-16', migrate({ '05_units.up.sql': Buffer.from(`\ufeff${UNITS}`, 'utf16le') }), ''],
    [
      'lies below `oldest`',
      migrate({ '01_meters.up.sql': null }, { format: formatOf('golang-migrate', {}, { oldest: 5 }) }),
      '',
    ],
    [
      'lies at `oldest`',
      migrate({ '01_meters.up.sql': null }, { format: formatOf('golang-migrate', {}, { oldest: 1 }), was: null }),
      'migration.removed 1',
    ],
    [
      'goes with a first policy’s `oldest`',
      migrate(
        { '01_meters.up.sql': null, '02_b.up.sql': null },
        { files: { 'db/02_b.up.sql': RATES }, format: formatOf('golang-migrate', {}, { oldest: 2 }), was: null },
      ),
      'migration.removed 2, breaking+entry',
    ],
    [
      'is the last, and `oldest` passes it',
      migrate({}, { format: formatOf('golang-migrate', {}, { oldest: 6 }) }),
      'format.migration-missing',
      '`v1.0.0` stored version 5',
    ],
  ])
})

describe('a new migration', () => {
  const next = { 'V11__rates.sql': RATES }
  const needing = (needs) => flyway(next, { format: formatOf('flyway', {}, { needs }) })
  const since = formatOf('flyway', {}, { since: '1.1.0' })
  compares([
    [
      'makes a migration release',
      flyway(next),
      'migrates',
      reads(),
      ({ demands }) =>
        expect(demands).toEqual([
          { migrates: 'db', why: '`db` has 1 new migration (`V11__rates.sql`)', file: 'db/V11__rates.sql' },
        ]),
      rowOf('migrations', true, '`db` has 4 migrations (1 new).'),
    ],
    ['needs a break by default', needing(undefined), 'migrates+breaking+entry'],
    ['needs a minor', needing('minor'), 'migrates+minor'],
    ['needs a note', needing({ note: 'back up' }), 'migrates+breaking+back up'],
    ['is no migration release in a first release', flyway(next, { first: true }), ''],
    ['is one in a new folder', { format: formatOf('flyway'), change: under('db', next) }, 'migrates'],
    ['is none where `since` says that the format is new', { format: since, change: under('db', next) }, ''],
    [
      'is one despite `since`, if the folder had others',
      flyway(
        {},
        { format: { ...since, migrations: { folder: ['db', 'more'], tool: 'flyway' } }, change: under('more', next) },
      ),
      'migrates',
    ],
    [
      'is exempt below `since`',
      flyway({ 'V1__meters.sql': null }, { format: formatOf('flyway', {}, { since: '1.2.0' }) }),
      '',
    ],
    [
      'sorts early',
      flyway({ 'V9__late.sql': RATES }),
      'migration.out-of-order 9, migrates',
      'sorts before `V10__the_units.sql`',
      'a number above `10`',
      'refuse to start',
      { file: 'db/V9__late.sql' },
    ],
    [
      'sorts early where that is allowed',
      flyway({ 'V9__late.sql': RATES }, { format: formatOf('flyway', { 'out-of-order': 'allowed' }) }),
      'migrates',
    ],
    [
      'sorts before one that is deleted',
      migrate({ '05_units.up.sql': null, '04_a.up.sql': RATES }),
      'migration.removed 5, migration.out-of-order 4, migrates',
    ],
    [
      'takes a released number',
      flyway({ 'V1__a.sql': RATES }),
      'migration.conflict 1, migrates',
      { file: 'db/V1__a.sql' },
      '2 migrations have the identity `1`: `db/V1__a.sql` and `db/V1__meters.sql`. Flyway will refuse to start',
      ({ findings }) => expect(findings[0].fix).not.toContain('databases'),
    ],
    ['shares a number in a first release', flyway({ 'V1.0__a.sql': RATES }, { first: true }), 'migration.conflict 1'],
    [
      'shares a number across subfolders',
      flyway({ 'mysql/V11__a.sql': RATES, 'pg/V11__a.sql': RATES }),
      'migration.conflict 11, migrates',
      'list each under `folder`',
    ],
    ['follows an old conflict', flyway(next, { files: { 'db/V1__a.sql': RATES } }), 'migrates'],
    [
      'joins an old conflict',
      flyway({ 'V1__b.sql': '' }, { files: { 'db/V1__a.sql': RATES } }),
      'migration.conflict 1, migrates',
    ],
    [
      'resolves an old conflict',
      migrate(rename('05_a.up.sql', '06_a.up.sql', RATES), { files: { 'db/05_a.up.sql': RATES } }),
      'migrates',
    ],
    [
      'takes the number of one that is renamed',
      migrate({ ...rename('05_units.up.sql', '05_b.up.sql', UNITS), '05_c.up.sql': RATES }),
      'migration.conflict 5, migrates',
      { file: 'db/05_c.up.sql' },
    ],
  ])

  test('comes after ten thousand others', async () => {
    const files = Object.fromEntries(Array.from({ length: 10_000 }, (_, at) => [`V${at + 1}__a.sql`, METERS]))
    const { said } = await compare(history('flyway', files)({ 'V10001__a.sql': RATES }))
    expect(said).toBe('migrates')
  })
})

describe('folders', () => {
  const scripts = { '1_meters.sql': METERS, '2_units.sql': UNITS }
  const other = { '1_meters.sql': RATES, '2_units.sql': `${RATES}--` }
  const gone = { '1_meters.sql': null, '2_units.sql': null }
  const at = (folder) => formatOf('sqlx', { folder })
  const moved = (to, more = {}) => ({
    format: at('new'),
    was: null,
    files: under('old', scripts),
    change: [under('old', gone), under('new', to)],
    ...more,
  })
  const two = [under('db/a', scripts), under('db/b', other)]
  compares([
    ['moved with the policy', moved(scripts, { was: at('old') }), '', weakens()],
    ['moved before there was a policy', moved(scripts), ''],
    ['moved out of the root', moved(scripts, { files: scripts, change: [gone, under('new', scripts)] }), ''],
    ['moved and renamed', moved({ '1_a.sql': METERS, '2_b.sql': UNITS }), ''],
    ['moved and edited', moved(other), 'migration.edited 1, migration.edited 2'],
    ['moved, less one', moved({ '2_units.sql': UNITS }), 'migration.removed 1'],
    [
      'moved into a subfolder, beside another database',
      {
        format: at('db/*'),
        was: at('db'),
        files: under('db', scripts),
        change: [under('db', gone), under('db/a', other), under('db/b', scripts)],
      },
      'migrates',
      ({ demands }) => expect(demands[0].file).toBe('db/a/1_meters.sql'),
    ],
    [
      'another database’s, while the old files went elsewhere',
      moved(other, { change: [under('old', gone), under('new', other), under('elsewhere', scripts)] }),
      'migrates',
    ],
    ['copied', moved(scripts, { change: under('new', scripts) }), 'migrates'],
    [
      'split',
      {
        format: at('*'),
        files: under('old', scripts),
        change: { 'old/1_meters.sql': null, 'new/1_meters.sql': METERS },
      },
      'migration.removed 1, migrates',
    ],
    [
      'moved with a folder for each migration',
      {
        format: formatOf('diesel'),
        was: null,
        files: { 'old/1_a/up.sql': METERS, 'x/2_b/up.sql': '' },
        change: { 'old/1_a/up.sql': null, 'x/2_b/up.sql': null, 'db/1_a/up.sql': UNITS },
      },
      'migration.edited 1',
    ],
    [
      'are histories of their own',
      { format: at('db/*'), files: two, change: { 'db/a/3_a.sql': '', 'db/b/3_b.sql': '' } },
      'migrates',
    ],
    [
      'one of which is deleted',
      { format: at('db/*'), files: two, change: under('db/b', gone) },
      'migration.removed 1, migration.removed 2',
    ],
    [
      'one of which is deleted, and leaves the policy',
      { format: at('db/a'), was: at(['db/a', 'db/b']), files: two, change: under('db/b', gone) },
      'migration.removed 1, migration.removed 2',
      weakens(),
    ],
    [
      'one of which only leaves the policy',
      { format: at(['db/*', '!db/b']), was: at('db/*'), files: two },
      '',
      weakens('migrations.folder'),
    ],
    [
      'one of which joins the policy',
      { format: at('db/*'), was: at('db/a'), files: two, change: { 'db/b/1_meters.sql': '' } },
      'migration.edited 1',
      weakens(),
    ],
    [
      'that lie inside each other',
      {
        format: formatOf('flyway', { folder: ['db', 'db/a'] }),
        files: { 'db/V1__a.sql': '', 'db/a/V1__a.sql': '' },
        first: true,
      },
      '',
    ],
    ['that is the root', { format: at('.'), files: scripts, change: { '1_meters.sql': '' } }, 'migration.edited 1'],
    [
      'that does not exist',
      { format: at('db') },
      'migration.unreadable',
      'no migration in `db`: there is no file there',
    ],
    [
      'that a past release did not have yet',
      { format: at('db'), past: true },
      '',
      rowOf('migrations', false, '`db` was not checked, since its folder had no file yet.'),
    ],
    ['that a past first release did not have', { format: at('db'), past: true, first: true }, 'migration.unreadable'],
    [
      'that a past release lost',
      { format: at('db'), past: true, files: under('db', scripts), change: under('db', gone) },
      'migration.unreadable',
    ],
    [
      'that a past release brought',
      { format: at(['db', 'later']), past: true, change: under('db', scripts) },
      'migrates',
    ],
    [
      'of another tool',
      { format: formatOf('flyway'), files: under('db', scripts) },
      'migration.unreadable',
      'Flyway would not run `db/1_meters.sql`',
    ],
    ['of which one is empty', { format: at(['db', 'later']), files: under('db', scripts) }, ''],
  ])
})

describe('a file that is not understood', () => {
  const sqlx = history('sqlx', { '1_meters.sql': METERS })
  const odd = { 'db/seed_data.sql': RATES }
  compares([
    [
      'is new',
      sqlx({}, { change: odd }),
      'migration.unreadable',
      { file: 'db/seed_data.sql' },
      '`!db/seed_data.sql`',
      ({ findings }) => expect(findings[0].waivable).toBeUndefined(),
    ],
    ['is in a first release', sqlx({}, { files: odd, first: true }), 'migration.unreadable'],
    [
      'was released',
      sqlx({}, { files: odd }),
      '',
      rowOf('migrations', true, '`db` has 1 migration (0 new, and 1 file not read).'),
    ],
    ['was released, and changes', sqlx({ 'seed_data.sql': UNITS }, { files: odd }), 'migration.unreadable'],
    [
      'is all that there is',
      { format: formatOf('sqlx'), files: odd },
      'migration.unreadable',
      'does not start with a number',
    ],
    [
      'is left out',
      sqlx({}, { change: odd, format: formatOf('sqlx', { folder: ['db', '!db/seed_*'] }), was: formatOf('sqlx') }),
      '',
      weakens(),
    ],
    [
      'hides no deletion',
      sqlx({ '1_meters.sql': null, '2_a.sql': UNITS }, { change: odd }),
      'migration.unreadable, migration.removed 1, migrates',
    ],
  ])
})

describe('tools that go by names', () => {
  const sqlx = history('sqlx', { '01_meters.sql': METERS, '05_units.up.sql': UNITS, '05_units.down.sql': '' })
  const refinery = history('refinery', {
    'V1__meters.sql': METERS,
    'V5__units.rs': 'fn migration() -> String { "a\n  b".into() }',
  })
  const diesel = history('diesel', { '2024-01-05_units/up.sql': UNITS, '2024-01-05_units/down.sql': '' })
  const prisma = history('prisma', { '5_units/migration.sql': UNITS, 'migration_lock.toml': '' })
  const goose = history('goose', { '005_units.sql': UNITS })
  const dbmate = history('dbmate', { '05_units.sql': UNITS })
  const atlas = history('atlas', { '10_meters.sql': METERS, '50_units.sql': UNITS, 'atlas.sum': 'a' })
  const knex = history('knex', { 'b.js': 'exports.up = a' })
  const room = history('room', { '1.json': '{\n"identityHash": "aa", "a": 1}', '2.json': '{"a": 1}' })
  const numbered = history('numbered', { '001_2fa.sql': METERS, 'v5/up.sql': UNITS })
  const checkpoint = { '60_all.sql': '-- atlas:checkpoint\n' }
  compares([
    ['Flyway: a space', flyway({ 'V1__meters.sql': METERS.replace(';', '; ') }), 'migration.edited 1'],
    [
      'Flyway: line ends, empty lines and a BOM',
      flyway({ 'V10__the_units.sql': `\ufeff${UNITS.replaceAll('\n', '\r\n\r\n')}` }),
      '',
    ],
    [
      'Flyway: a comment in a class',
      flyway({ 'V2__A.java': 'class A {} // a' }, { files: { 'db/V2__A.java': 'class A {}' } }),
      '',
    ],
    [
      'Flyway: other words',
      flyway(rename('V1__meters.sql', 'V1__gauges.sql', METERS)),
      'migration.removed 1',
      'knows it as `meters`, not `gauges`. Flyway will refuse',
      { file: 'db/V1__gauges.sql' },
    ],
    [
      'Flyway: one underscore',
      flyway({ 'V11_rates.sql': RATES }),
      'migration.unreadable',
      'will never run, since it is not named',
    ],
    ['Flyway: a small v', flyway({ 'v11__rates.sql': RATES }), 'migration.unreadable'],
    [
      'Flyway: a released one loses an underscore',
      flyway(rename('V1__meters.sql', 'V1_meters.sql', METERS)),
      'migration.removed 1',
    ],
    ['Flyway: another spelling', flyway(rename('V10__the_units.sql', 'a/V010_0__the units.sql', UNITS)), ''],
    ['Flyway: repeatable scripts change and come', flyway({ 'R__views.sql': '', 'R__more.sql': '' }), ''],
    ['Flyway: a repeatable script goes', flyway({ 'R__views.sql': null }), 'migration.removed R__views'],
    [
      'Flyway: a baseline, an undo and a callback',
      flyway({ 'B10__all.sql': '', 'U10__a.sql': '', 'afterMigrate.sql': '' }),
      '',
    ],
    [
      'Flyway: a baseline in place of the old ones',
      flyway({ 'B10__all.sql': '', 'V1__meters.sql': null }),
      'migration.removed 1',
    ],
    ['Flyway: a version alone', flyway({ 'V10.1.sql': '' }), 'migrates'],
    ['Flyway: a broken version', flyway({ 'V11..2__a.sql': '' }), 'migration.unreadable'],
    ['sqlx: line ends', sqlx({ '01_meters.sql': METERS.replace('\n', '\r\n') }), 'migration.edited 1', { line: 1 }],
    [
      'sqlx: a new name, a down file, a dump and a subfolder',
      sqlx({
        ...rename('01_meters.sql', '1_a.sql', METERS),
        '05_units.down.sql': RATES,
        'schema.sql': '',
        'a/7_a.sql': '',
      }),
      '',
    ],
    ['sqlx: an early one', sqlx({ '03_a.sql': '' }), 'migrates'],
    ['refinery: a comment', refinery({ 'V1__meters.sql': `${METERS}-- a` }), 'migration.edited 1'],
    ['refinery: a comment in a module', refinery({ 'V5__units.rs': (text) => `// a\n${text}` }), ''],
    ['refinery: an indent in a module’s SQL', refinery({ 'V5__units.rs': swap('  b', 'b') }), 'migration.edited 5'],
    ['refinery: another name', refinery(rename('V1__meters.sql', 'V1__a.sql', METERS)), 'migration.removed 1'],
    ['refinery: early ones', refinery({ 'V2__a.sql': '', 'U3__a.sql': '' }), 'migration.out-of-order 2, migrates'],
    [
      'Diesel: other words and dashes',
      diesel({
        ...rename('2024-01-05_units/up.sql', '20240105_a/up.sql', UNITS),
        '2024-01-05_units/down.sql': null,
        '.keep/a': '',
      }),
      '',
    ],
    [
      'Diesel: one version twice',
      diesel({ '20240105_a/up.sql': '' }),
      'migration.conflict 20240105, migrates',
      ({ findings }) => expect(findings[0].fix).not.toContain('databases'),
    ],
    [
      'Diesel: an edit',
      diesel({ '2024-01-05_units/up.sql': '' }),
      'migration.edited 20240105',
      { otherSubjects: ['20240105', '2024-01-05', '2024-01-05_units/up', 'db/2024-01-05_units/up.sql'] },
    ],
    ['Diesel: no up.sql', diesel({ '2025_a/down.sql': '' }), 'migration.unreadable'],
    [
      'Prisma: line ends and the lock file',
      prisma({ '5_units/migration.sql': UNITS.replaceAll('\n', '\r\n'), 'migration_lock.toml': 'a' }),
      '',
    ],
    ['Prisma: a BOM', prisma({ '5_units/migration.sql': `\ufeff${UNITS}` }), 'migration.edited 5_units'],
    [
      'Prisma: from Latin-1 to UTF-8',
      history('prisma', { 'a/migration.sql': Buffer.from('-- é', 'latin1') })({ 'a/migration.sql': '-- é' }),
      'migration.edited a',
    ],
    ['Flyway: UTF-16', flyway({ 'V1__meters.sql': Buffer.from(`\ufeff${METERS}`, 'utf16le') }), 'migration.edited 1'],
    ['Prisma: a comment', prisma({ '5_units/migration.sql': `${UNITS}-- a` }), 'migration.edited 5_units'],
    [
      'Prisma: other words',
      prisma(rename('5_units/migration.sql', '5_a/migration.sql', UNITS)),
      'migration.removed 5_units, migrates',
    ],
    ['golang-migrate: a down file alone', migrate({ '07_a.down.sql': '', '01_meters.down.sql': null }), ''],
    ['goose: helpers and tests', goose({ 'embed.go': '', '006_a_test.go': '' }), ''],
    ['goose: an early one in Go', goose({ '004_a.go': '' }), 'migration.out-of-order 4, migrates'],
    ['dbmate: an early one', dbmate({ '04.sql': '' }), 'migrates'],
    ['dbmate: other padding', dbmate(rename('05_units.sql', '5_units.sql', UNITS)), 'migration.removed 05, migrates'],
    ['Atlas: a comment, summed again', atlas({ '10_meters.sql': `${METERS}-- a`, 'atlas.sum': 'b' }), ''],
    ['Atlas: a comment, not summed', atlas({ '10_meters.sql': `${METERS}-- a` }), 'migration.edited 10'],
    [
      'Atlas: an order by text',
      atlas({ '100_a.sql': '', '6_b.sql': '', '4a_c.sql': '' }),
      'migration.out-of-order 100, migration.out-of-order 4a, migrates',
    ],
    ['Atlas: one version twice', atlas({ '50_a.sql': '' }), 'migration.conflict 50, migrates', 'can record only one'],
    ['Atlas: a checkpoint', atlas({ ...checkpoint, '10_meters.sql': null }), ''],
    [
      'Atlas: files go after a checkpoint',
      atlas({ '10_meters.sql': null, '70_a.sql': null }, { files: under('db', { ...checkpoint, '70_a.sql': '' }) }),
      'migration.removed 70',
    ],
    [
      'Knex: another extension',
      knex(rename('b.js', 'b.ts', 'exports.up = a')),
      'migration.removed b.js, migrates',
      { otherSubjects: ['b.js', 'b', 'db/b.js'] },
    ],
    ['Knex: other files', knex({ 'README.md': '', 'a.d.ts': '', 'lib/a.js': '' }), ''],
    ['Room: another hash', room({ '1.json': swap('aa', 'bb') }), 'migration.edited 1', { line: 2 }],
    ['Room: the same hash', room({ '1.json': swap('1', '2'), '2.json': '{ "a": 1 }' }), ''],
    ['Room: no hash', room({ '1.json': '{}', '2.json': '{"a": 2}' }), 'migration.edited 1, migration.edited 2'],
    ['Room: a first export', { format: formatOf('room'), change: { 'db/1.json': '{}' } }, ''],
    [
      'Room: a folder for each database',
      history('room', { 'a.Notes/1.json': '{}', 'a.Notes/2.json': '{}', 'a.Cache/1.json': '{}' })({
        'a.Cache/2.json': '{}',
        'a.Notes/2.json': '{"a": 1}',
      }),
      'migration.edited 2, migrates',
      { file: 'db/a.Notes/2.json' },
    ],
    ['Room: the next version', room({ '3.json': '{}' }), 'migrates'],
    ['numbered: a comment', numbered({ '001_2fa.sql': `${METERS}-- a` }), 'migration.edited 1'],
    ...[
      ['a comment and the way down of a program', '1.js', 'a(1) // b\nfunction down() {}', ''],
      ['a program’s code', '1.js', 'a(2)', 'migration.edited 1'],
      ['the layout of a shell script', '1.sh', 'a( 1 )', 'migration.edited 1'],
    ].map(([name, file, text, said]) => [
      `numbered: ${name}`,
      history('numbered', { [file]: 'a(1)' })({ [file]: text }),
      said,
    ]),
    [
      'numbered: the number in an attribute',
      history('numbered', { '1.cs': '[Migration(1)] class A {}' })({ '1.cs': '[Migration(2)] class A {}' }),
      'migration.edited 1',
    ],
    [
      'numbered: files that do not run',
      numbered({ 'v5/down.sql': '', 'README.md': '', '_all.sql': '', 'seeds/a.sql': '' }),
      '',
    ],
    [
      'numbered: a late file in a released folder',
      numbered({ 'v5/more.sql': '' }),
      'migration.out-of-order 5/more.sql, migrates',
      'shares the number `5` with `v5/up.sql`',
    ],
    ['numbered: dates', numbered({ '2024-01-31-a.sql': '', '2024-02-01-b.sql': '' }), 'migrates'],
    [
      'numbered: times of one day',
      numbered({
        '20240131T0800-a.ts': '',
        '20240131T0900-b.ts': '',
        '2024-01-31T08-a.ts': '',
        '2024-01-31T09-b.ts': '',
      }),
      'migrates',
    ],
    ['numbered: no number', numbered({ 'rates.sql': '' }), 'migration.unreadable'],
  ])
})

describe('tools with a dump of the schema', () => {
  const rails = history('rails', { '9_meters.rb': 'a', '20_units.rb': 'b', '30_rates.rb': 'c' }, 'db/migrate')
  const laravel = history('laravel', { '1_a.php': 'a', '2_b.php': 'b' }, 'database/migrations')
  const ecto = history('ecto', { '1_a.exs': 'a', '2_b.exs': 'b', '.formatter.exs': '' }, 'repo/migrations')
  const schema = { files: { 'db/schema.rb': '' } }
  const dump = (...ids) => ({
    change: {
      'database/schema/mysql-schema.sql': ids.map((id) => `INSERT INTO \`migrations\` VALUES ('${id}');`).join('\n'),
    },
  })
  const pruned = { '1_a.php': null, '2_b.php': null }
  compares([
    ['Rails: the oldest go', rails({ '9_meters.rb': null, '20_units.rb': null }, schema), ''],
    ['Rails: the oldest go with no dump', rails({ '9_meters.rb': null }), 'migration.removed 9'],
    ['Rails: a later one goes', rails({ '20_units.rb': null }, schema), 'migration.removed 20'],
    [
      'Rails: the policy names the folder that holds the dump',
      history('rails', { 'migrate/1_a.rb': 'a', 'migrate/2_b.rb': 'b', 'schema.rb': '' })({ 'migrate/1_a.rb': null }),
      '',
    ],
    [
      'Rails: the oldest is renumbered',
      rails({ ...rename('9_meters.rb', '40_meters.rb', 'a'), '50_b.rb': 'd' }, schema),
      'migration.removed 9, migrates',
    ],
    ['Rails: other words', rails(rename('9_meters.rb', 'old/9_a.engine.rb', 'a'), schema), ''],
    ['Rails: one name twice', rails({ '40_units.rb': '' }), 'migration.conflict 40, migrates', 'have the name `units`'],
    [
      'Rails: names that it refuses',
      rails({ '40_Units.rb': '', '4x_a.rb': '', 'helper.rb': '' }),
      'migration.unreadable, migration.unreadable',
    ],
    [
      'Rails: a mistyped folder',
      rails({}, { ...schema, format: formatOf('rails', { folder: 'db/migrations' }) }),
      'migration.unreadable',
    ],
    ['Laravel: all are pruned', laravel(pruned, dump('1_a', '2_b')), ''],
    ['Laravel: the dump lacks one', laravel(pruned, dump('1_a')), 'migration.removed 2_b'],
    ['Laravel: the later one goes', laravel({ '2_b.php': null }, dump('1_a', '2_b')), 'migration.removed 2_b'],
    ['Ecto: the oldest goes', ecto({ '1_a.exs': null }, { change: { 'repo/structure.sql': '' } }), ''],
    ['Ecto: one name twice', ecto({ '3_a.exs': '' }), 'migration.conflict 3, migrates'],
  ])
})

describe('tools that go by what a file says', () => {
  const journal = (...entries) => ({
    'meta/_journal.json': JSON.stringify({ entries: entries.map(([tag, when]) => ({ tag, when })) }),
  })
  const [first, second] = [
    ['0_meters', 1000],
    ['1_units', 5000],
  ]
  const drizzle = history('drizzle', { '0_meters.sql': METERS, '1_units.sql': UNITS, ...journal(first, second) })
  const misdated = { files: under('db', { 'late.sql': RATES, ...journal(first, ['late', 500], second) }) }
  const redated = (when) => drizzle(journal(first, ['late', when], second), misdated)
  const converted = {
    'meta/_journal.json': null,
    '19700101000001_meters/migration.sql': METERS,
    '19700101000005_units/migration.sql': UNITS,
  }

  const orm = (name, member = '') =>
    `export class ${name} implements MigrationInterface {\n${member}\n  async up(q) {\n    name = 'local'\n  }\n}\n`
  const [STAMP, LATER] = ['1700000000000', '1800000000000']
  const typeorm = history('typeorm', { 'a.ts': orm(`A${STAMP}`) })

  const designer = (id) => `[DbContext(typeof(Db))]\n[Migration("${id}")]\npartial class A {}`
  const [ID, NEXT] = ['20240101000000_A', '20250101000000_B']
  const efcore = history('efcore', {
    [`${ID}.cs`]: 'class A {}',
    [`${ID}.Designer.cs`]: designer(ID),
    'DbModelSnapshot.cs': '',
  })
  compares([
    [
      'TypeORM: a name on the line of its class',
      history('typeorm', { 'a.ts': `class A${STAMP} { name = 'A${STAMP}' }` })({ 'a.ts': swap("'A", "'B") }),
      `migration.removed A${STAMP}, migrates`,
    ],
    ['EF Core: the designer file goes', efcore({ [`${ID}.Designer.cs`]: null }), 'migration.unreadable', 'never runs'],
    ['Drizzle: a script that is not listed', drizzle({ '2_a.sql': RATES }), 'migration.unreadable', 'does not list it'],
    [
      'Drizzle: a new name',
      drizzle({ ...rename('1_units.sql', '1_a.sql', UNITS), ...journal(first, ['1_a', 5000]) }),
      '',
    ],
    [
      'Drizzle: dated early',
      drizzle({ '2_a.sql': '', ...journal(first, second, ['2_a', 4999]) }),
      'migration.out-of-order 4999, migrates',
    ],
    [
      'Drizzle: dated alike',
      drizzle({ '2_a.sql': '', ...journal(first, second, ['2_a', 5000]) }),
      'migration.conflict 5000, migrates',
    ],
    ['Drizzle: dated anew', drizzle(journal(first, ['1_units', 6000])), 'migration.removed 5000, migrates'],
    [
      'Drizzle: dated anew, before the last',
      drizzle(journal(['0_meters', 2000], second)),
      'migration.removed 1000, migration.out-of-order 2000, migrates',
    ],
    ['Drizzle: a misdated one is mended', redated(1001), ''],
    ['Drizzle: a misdated one is dated last', redated(5001), 'migration.removed 500, migrates'],
    [
      'Drizzle: a misdated one is dated earlier',
      redated(499),
      'migration.removed 500, migration.out-of-order 499, migrates',
    ],
    ['Drizzle: a misdated one goes', drizzle(journal(first, second), misdated), 'migration.removed 500'],
    ['Drizzle: a released script goes', drizzle({ '1_units.sql': null }), 'migration.removed 5000'],
    ['Drizzle: a new script is missing', drizzle(journal(first, second, ['2_a', 6000])), 'migration.unreadable'],
    ['Drizzle: no JSON', drizzle({ 'meta/_journal.json': '<<<<<<<' }), 'migration.unreadable', 'not valid JSON'],
    ['Drizzle: no entries', drizzle({ 'meta/_journal.json': 'null' }), 'migration.unreadable', '`entries`'],
    [
      'Drizzle: no date, beside another folder',
      drizzle(journal(first, ['1_units', '5000']), {
        format: formatOf('drizzle', { folder: '*' }),
        files: { 'b/1_a/migration.sql': '' },
      }),
      'migration.unreadable',
      'entry 2',
    ],
    ['Drizzle: the layout of 1.0', drizzle(converted), ''],
    [
      'Drizzle: the layout of 1.0, with an early one',
      drizzle({ ...converted, '1_a/migration.sql': '', '2_b/snapshot.json': '' }),
      'migrates',
    ],
    [
      'TypeORM: a new file and class, under the old name',
      typeorm(rename('a.ts', 'b.ts', orm('B', `  name = 'A${STAMP}'`))),
      '',
    ],
    ['TypeORM: a new class', typeorm({ 'a.ts': orm(`B${STAMP}`) }), `migration.removed A${STAMP}, migrates`],
    [
      'TypeORM: one name twice',
      typeorm({ 'b.js': orm('B', `  constructor() { this.name = 'A${STAMP}' }`) }),
      `migration.conflict A${STAMP}, migrates`,
    ],
    [
      'TypeORM: helpers',
      typeorm({
        'index.ts': 'class Helper {}',
        'base.ts': 'abstract class B implements MigrationInterface {}',
        'a.spec.ts': orm(`C${LATER}`),
      }),
      '',
    ],
    [
      'TypeORM: no timestamp',
      typeorm({ 'b.ts': orm('B'), [`${LATER}-c.ts`]: '' }),
      'migration.unreadable, migration.unreadable',
    ],
    [
      'EF Core: the snapshot and a helper',
      efcore({ 'DbModelSnapshot.cs': 'a', 'Helper.cs': '' }),
      '',
      reads('db/Helper.cs'),
    ],
    ['EF Core: a designer file’s model', efcore({ [`${ID}.Designer.cs`]: `${designer(ID)} a` }), ''],
    ['EF Core: another id', efcore({ [`${ID}.Designer.cs`]: designer(NEXT) }), `migration.removed ${ID}, migrates`],
    ['EF Core: a released id, inline', efcore({ 'B.cs': designer(ID) }), `migration.conflict ${ID}, migrates`],
    [
      'EF Core: no id',
      efcore({ [`${NEXT}.cs`]: `// [Migration("${NEXT}")]` }),
      'migration.unreadable',
      'never runs it',
    ],
  ])
})

describe('Alembic', () => {
  const revision = (id, parent, body = 'pass') => ({
    [`${id}.py`]: `revision = '${id}'\ndown_revision = ${parent}\ndef upgrade():\n    ${body}\n`,
  })
  const alembic = history('alembic', {
    '__init__.py': '',
    ...revision('a', 'None'),
    ...revision('b', "'a'"),
    ...revision('c', "'b'"),
  })
  const fork = { files: under('db', revision('x', "'b'")) }
  compares([
    ['a new head', alembic(revision('d', "'c'")), 'migrates', reads('db/a.py', 'db/b.py', 'db/c.py', 'db/d.py')],
    [
      'two heads',
      alembic(revision('0', "'b'")),
      'migration.conflict 0, migrates',
      '2 heads',
      '`alembic upgrade head` will fail',
      '`alembic merge heads`',
      { file: 'db/0.py', line: 2, otherSubjects: ['0', 'db/0.py', 'c'] },
    ],
    ['two heads in a first release', alembic({}, { ...fork, first: true }), 'migration.conflict x'],
    ['two heads, as before', alembic(revision('d', "'c'"), fork), 'migrates'],
    ['a merge', alembic({ ...revision('d', "'b'"), ...revision('e', "(\n'c',\n'd',\n)") }), 'migrates'],
    [
      'a merge is deleted',
      alembic({ 'm.py': null }, { files: [fork.files, under('db', revision('m', "('c', 'x')"))] }),
      'migration.removed m, migration.conflict x',
    ],
    [
      'a missing parent',
      alembic(revision('e', "'d'")),
      'migration.removed e, migrates',
      'follows `d`',
      { line: 2, otherSubjects: ['e', 'db/e.py', 'd'] },
    ],
    [
      'a missing parent and a fork',
      alembic({ ...revision('e', "'d'"), ...revision('f', "'b'") }),
      'migration.removed e, migration.conflict f, migrates',
    ],
    ['a parent that was missing before', alembic({}, { files: under('db', revision('e', "'d'")) }), ''],
    [
      'a fork after a parent that was missing before',
      alembic(revision('f', "'b'"), { files: under('db', revision('e', "'d'")) }),
      'migration.conflict f, migrates',
    ],
    [
      'a missing parent turns up',
      alembic(revision('d', "'c'"), {
        files: under('db', revision('e', "'d'")),
        format: formatOf('alembic', { 'out-of-order': 'allowed' }),
      }),
      'migrates',
    ],
    ['one goes from the middle', alembic({ 'b.py': null }), 'migration.removed b'],
    [
      'one is cut out',
      alembic({ 'b.py': null, ...revision('c', "'a'") }),
      'migration.edited c, migration.removed b',
      'follows other migrations',
      { line: 2 },
    ],
    [
      'one is put in',
      alembic({ ...revision('n', "'a'"), ...revision('b', "'n'") }),
      'migration.edited b, migration.out-of-order n, migrates',
      ({ findings }) => expect(findings[1].message).toMatch(/before `b`.*never run it/),
    ],
    [
      'the oldest are squashed',
      alembic({ 'a.py': null, 'b.py': null, ...revision('c', 'None', 'op.create_table(b)') }),
      '',
    ],
    ['the first is rewritten', alembic(revision('a', 'None', 'op.create_table(b)')), 'migration.edited a'],
    [
      'a new root leaves one behind',
      alembic({ 'b.py': null, ...revision('c', 'None') }),
      'migration.edited c, migration.removed b, migration.conflict a',
    ],
    [
      'a squash cuts off a branch',
      alembic({ 'a.py': null, 'b.py': null, ...revision('c', 'None') }, fork),
      'migration.removed x',
    ],
    [
      'a cycle',
      alembic({ ...revision('d', "'e'"), ...revision('e', "'f'"), ...revision('f', "('c', 'e')") }),
      'migration.conflict e, migrates',
      'a cycle through `e` and `f`',
    ],
    ['one that follows itself', alembic(revision('d', "'d'")), 'migration.conflict d, migrates'],
    ['a cycle, as before', alembic({}, { files: under('db', revision('d', "'d'")) }), ''],
    ['one id twice', alembic({ 'c2.py': revision('c', "'b'")['c.py'] }), 'migration.conflict c, migrates'],
    [
      'a computed id',
      alembic({ 'b.py': swap("'b'", "PREFIX + 'b'") }),
      'migration.unreadable',
      { file: 'db/b.py', line: 1 },
    ],
    [
      'no id',
      alembic({ 'd.py': "def f():\n    revision = 'd'", 'e.py': 'revision = None' }),
      'migration.unreadable, migration.unreadable',
    ],
    [
      'a fork beside a file that was never read',
      alembic(revision('d', "'b'"), { files: { 'db/helper.py': '' } }),
      'migration.conflict d, migrates',
    ],
    ['an archive below it', alembic({ 'c.py': swap('pass', 'pass '), 'old/z.py': revision('z', 'None')['z.py'] }), ''],
    ['a history that goes on below it', alembic(under('2025', revision('d', "'c'"))), 'migrates'],
    ['a history that is all below it', history('alembic', under('2025', revision('a', 'None')))({}), ''],
  ])

  test('a chain of five thousand that closes', async () => {
    const chain = Array.from({ length: 5000 }, (_, at) => revision(`r${at}`, `'r${(at + 1) % 5000}'`))
    const { said } = await compare(history('alembic', Object.assign({}, ...chain))({}, { first: true }))
    expect(said).toBe('migration.conflict r0')
  })
})

describe('Django', () => {
  const links = (names) =>
    names.map((name) => (name.includes('.') ? name : `shop.${name}`).replace(/(.*)\.(.*)/, '("$1", "$2")')).join(', ')
  const step = (name, after = [], more = {}) => {
    const lines = Object.entries({ dependencies: after, ...more }).map(
      ([key, names]) => `    ${key} = [${links(names)}]\n`,
    )
    return { [`${name}.py`]: `class Migration(migrations.Migration):\n${lines.join('')}    operations = []\n` }
  }
  const released = { '__init__.py': '', ...step('1'), ...step('2', ['1']), ...step('3', ['2', 'auth.1']) }
  const django = history('django', released, 'shop/migrations')
  const squash = step('s', [], { replaces: ['1', '2'] })
  const squashed = { files: under('shop/migrations', squash) }
  const originals = { '1.py': null, '2.py': null }
  const inEach = formatOf('django', { folder: '*/migrations' })
  const mailFollows = (name) => ({ format: inEach, change: under('mail/migrations', step('1', [name])) })
  const renamed = Object.fromEntries(
    Object.entries(released).map(([name, text]) => [name, text.replaceAll('shop', 'store')]),
  )
  const emptied = Object.fromEntries(Object.keys(released).map((name) => [name, null]))
  compares([
    ['two leaves', django(step('4', ['2'])), 'migration.conflict shop.4, migrates', '--merge'],
    ['another app’s migration of the same name', django(step('4', ['auth.3'])), 'migration.conflict shop.4, migrates'],
    [
      'two leaves, under a label that is not the folder’s',
      history('django', released, 'app/migrations')(step('4', ['2'])),
      'migration.conflict shop.4, migrates',
    ],
    [
      'a label in a variable',
      django({
        '4.py': 'class Migration:\n    dependencies = [(APP, "3"), swappable(settings.USER), ("auth", "__first__")]',
      }),
      'migrates',
    ],
    [
      'dependencies that code works out',
      django({
        '0004_a.py': step('a', ['3'])['a.py'],
        '5.py': 'AFTER = [("shop", "0004_a")]\nclass Migration:\n    dependencies = AFTER',
      }),
      'migrates',
    ],
    [
      'dependencies that are not spelled',
      django({ '4.py': 'class Migration:\n    dependencies = last()' }),
      'migration.unreadable',
    ],
    ['a helper', django({ 'helper.py': '', '_helper.py': '' }), 'migration.unreadable'],
    [
      'one that runs before a released one',
      django(step('4', ['1'], { run_before: ['2'] })),
      'migration.out-of-order shop.4, migrates',
    ],
    ['a squash', django(squash), ''],
    ['a squash in place of the originals', django({ ...squash, ...originals }), ''],
    [
      'a squash of a new one too',
      django({ ...step('4', ['3']), ...step('s', [], { replaces: ['1', '2', '3', '4'] }), ...step('5', ['4']) }),
      'migrates',
      ({ demands }) => expect(demands[0].why).toContain('3 new'),
    ],
    [
      'a squash of a new one too, without an original',
      django({ '3.py': null, ...step('s', ['2'], { replaces: ['3', '4'] }), ...step('4', ['3']) }),
      'migration.removed shop.3, migrates',
    ],
    [
      'a squash of a released one and a new one, before a released one',
      django({ ...step('n', ['1']), ...step('s', [], { replaces: ['1', 'n'] }) }),
      'migrates',
    ],
    [
      'a squash becomes an ordinary migration',
      django({ ...originals, ...step('s'), ...step('3', ['s', 'auth.1']) }, squashed),
      '',
    ],
    ['a squash is squashed', django(step('t', [], { replaces: ['s', '3'] }), squashed), ''],
    ['a squash is taken back', django({ 's.py': null }, squashed), ''],
    [
      'a squash is taken back with an original',
      django({ 's.py': null, '1.py': null }, squashed),
      'migration.removed shop.1, migration.removed shop.s',
    ],
    [
      'the first is deleted',
      django({ '1.py': null, ...step('2') }),
      'migration.edited shop.2, migration.removed shop.1',
    ],
    ['another app is squashed', django(step('3', ['2', 'auth.1_squashed_2'])), ''],
    ['it follows another migration of another app', django(step('3', ['2', 'auth.2'])), 'migration.edited shop.3'],
    [
      'it follows one more app’s squash',
      django(step('3', ['2', 'auth.1', 'mail.1_squashed_2'])),
      'migration.edited shop.3',
    ],
    [
      'the only migration follows a missing one of its own app',
      history('django', {}, 'shop/migrations')(step('0012_tax', ['0011_price'])),
      'migration.removed shop.0012_tax, migrates',
      'follows `0011_price`',
    ],
    [
      'the first migration follows another app that is called like its folder',
      history('django', {}, 'auth/migrations')(step('0001_initial', ['auth.0012_user'])),
      'migrates',
    ],
    ['another app follows one that is there', django({}, mailFollows('shop.3')), 'migrates'],
    [
      'another app follows one that is missing',
      django({}, mailFollows('shop.4')),
      'migration.removed mail.1, migrates',
      'follows `shop.4`, which `shop/migrations` does not hold',
    ],
    [
      'another app follows one that was squashed',
      django({ ...squash, ...originals }, mailFollows('shop.2')),
      'migrates',
    ],
    [
      'another app follows one that is gone',
      django({ '3.py': null }, mailFollows('shop.3')),
      'migration.removed shop.3, migrates',
    ],
    [
      'another app follows one that is not understood',
      django({ '4.py': '' }, mailFollows('shop.4')),
      'migration.unreadable, migrates',
    ],
    [
      'a second migration shows the label',
      history('django', step('1'), 'app/migrations')(step('2', ['1'])),
      'migrates',
    ],
    [
      'the label is no longer shown',
      history('django', { ...step('1'), ...step('2', ['1']) }, 'shop/migrations')({ '2.py': null }),
      'migration.removed shop.2',
    ],
    [
      'the app moves, and keeps its label',
      django(emptied, { format: inEach, change: under('store/migrations', released) }),
      '',
    ],
    [
      'the app gets another label',
      django(emptied, { format: inEach, change: under('store/migrations', renamed) }),
      'migration.removed shop.1, migration.removed shop.2, migration.removed shop.3',
      'run it again',
    ],
    [
      'the app gets another label in Django’s way',
      django(emptied, {
        format: inEach,
        change: under('store/migrations', {
          ...step('1', [], { replaces: ['1'] }),
          ...step('2', ['store.1'], { replaces: ['2'] }),
          ...step('3', ['store.2', 'auth.1'], { replaces: ['3'] }),
        }),
      }),
      '',
    ],
  ])
})

describe('what must not pass for a squash or a move', () => {
  const revision = (id, parent, body = 'a') => ({
    [`${id}.py`]: `revision = '${id}'\ndown_revision = ${parent}\n${body}\n`,
  })
  const laravel = history('laravel', { '1_a.php': 'a', '2_b.php': 'b' }, 'database/migrations')
  const at = (folder, rest) => formatOf('sqlx', { folder }, rest)
  const django = (app) => `class Migration:\n    dependencies = [("${app}", "1_squashed")]`
  compares([
    [
      'the only revision is rewritten',
      history('alembic', revision('a', 'None'))(revision('a', 'None', 'op.b()')),
      'migration.edited a',
    ],
    [
      'a revision is rewritten as its parent goes',
      history('alembic', { ...revision('a', 'None'), ...revision('b', "'a'") })({
        'a.py': null,
        ...revision('b', "'a'", 'op.b()'),
      }),
      'migration.edited b, migration.removed a',
    ],
    [
      'a revision follows itself and a released one',
      history('alembic', revision('a', 'None'))(revision('b', "('a', 'b')")),
      'migration.conflict b, migrates',
    ],
    [
      'a dump with a schema’s name lacks one',
      laravel(
        { '1_a.php': null },
        { change: { 'database/schema/pgsql-schema.sql': 'COPY public.migrations (id) FROM stdin;' } },
      ),
      'migration.removed 1_a',
    ],
    [
      'one app’s squash is traded for another’s',
      history('django', { '1.py': django('auth') }, 'shop/migrations')({ '1.py': django('admin') }),
      'migration.edited shop.1',
    ],
    [
      'the likelier of two old folders',
      {
        format: at('new'),
        was: null,
        files: { 'a/1_a.sql': 'x', 'b/2_b.sql': 'y', 'b/3_c.sql': 'z' },
        change: { 'a/1_a.sql': null, 'b/2_b.sql': null, 'b/3_c.sql': null, 'new/1_a.sql': 'w', 'new/2_b.sql': 'y' },
      },
      'migration.removed 3, migrates',
    ],
    [
      'a gone file of another name',
      { format: at('new'), was: null, files: { 'a/1_a.sql': 'x' }, change: { 'a/1_a.sql': null, 'new/1_b.sql': 'y' } },
      'migrates',
    ],
    [
      'an edited one whose old bytes another folder always had',
      {
        format: at('new'),
        was: null,
        files: { 'a/1_a.sql': 'x', 'b/1_a.sql': 'x' },
        change: { 'a/1_a.sql': null, 'new/1_a.sql': 'y' },
      },
      'migration.edited 1',
    ],
    [
      'a first `oldest` that retires in one folder of two',
      {
        format: at('*', { oldest: 2 }),
        was: null,
        files: { 'a/1_a.sql': 'x', 'a/2_b.sql': 'y', 'b/2_b.sql': 'z' },
        change: { 'a/1_a.sql': null },
      },
      'breaking+entry',
    ],
    [
      'an `oldest` at the highest number',
      { format: at('db', { oldest: 10 }), files: under('db', { '10_a.sql': '', '8_a.sql': '', '9_a.sql': '' }) },
      '',
    ],
  ])
})
