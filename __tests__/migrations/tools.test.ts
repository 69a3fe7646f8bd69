// What is particular to one tool: what it refuses, what it never runs, and what is said of it.
import { loadTool, recogniseTool } from '../../src/checks/migrations/tools/index.js'
import { compares } from '../support/compare.js'
import { formatOf, history, rename, swap, under, warns } from './support.js'

const [METERS, UNITS] = ['CREATE TABLE meters (id INT);\n', 'CREATE TABLE units (id INT);\n']
const flyway = history('flyway', { 'V1__meters.sql': METERS, 'V2__units.sql': UNITS })
const migrate = history('golang-migrate', { '1_meters.up.sql': `${METERS}UPDATE meters SET id = 1;\n` })
const revision = (more, body = 'fill(1)') =>
  `revision = 'b'\ndown_revision = None\n${more}\ndef upgrade():\n  ${body}\n`

describe('a repair', () => {
  const alembic = history('alembic', { 'b.py': revision('depends_on = None') })
  compares([
    [
      'warns',
      migrate({ '1_meters.up.sql': swap('= 1', '= 2') }),
      '',
      warns('migration.repaired 2'),
      ({ findings: [{ message, fix }] }) =>
        expect(message + fix).toMatch(/`v1.0.0`.*do not get the change.*`migrate create`/),
    ],
    [
      'is an edit beside a changed step',
      migrate({ '1_meters.up.sql': swap(/INT|1/g, '2') }),
      'migration.edited 1',
      { line: 1 },
      warns(),
    ],
    [
      'is an edit where there is a checksum',
      flyway({ 'V2__units.sql': `${UNITS}SELECT 1;` }),
      'migration.edited 2',
      { line: 2 },
    ],
    [
      'is an edit beside a new link',
      alembic({ 'b.py': revision('depends_on = "a"', 'fill(2)') }),
      'migration.edited b',
      'follows other',
      { line: 2 },
      warns(),
    ],
    [
      'is not needed for a newer template',
      alembic({ 'b.py': revision('branch_labels: str | None = None') }),
      '',
      warns(),
    ],
  ])
})

describe('an edit that makes the tool refuse the file', () => {
  const ruby = (name) => `module App\n  class ${name} < Migration\n  end\nend\n`
  const rails = history('rails', { '1_add_api_keys.rb': ruby('AddApiKeys') })
  const knex = history('knex', { 'a.js': 'exports.up = a\nexports.down = () => {}' })
  const dbmate = history('dbmate', { '1_a.sql': `-- migrate:up\n${METERS}-- migrate:down\n` })
  const goose = history('goose', { '1_a.sql': `-- +goose Up\n${METERS}`, '2_b.go': '// +goose up' })
  compares([
    [
      'Rails: the class is renamed',
      rails({ '1_add_api_keys.rb': ruby('AddKeys') }),
      'migration.edited 1',
      'Now it has no class that is named after the file, so Rails',
    ],
    [
      'Rails: the file is renamed',
      rails(rename('1_add_api_keys.rb', '1_add_keys.rb', ruby('AddApiKeys'))),
      'migration.edited 1',
    ],
    [
      'Rails: both are renamed',
      rails(rename('1_add_api_keys.rb', '1_add_keys.engine.rb', ruby('AddKeys'))),
      '',
      warns(),
    ],
    ['Rails: an acronym', rails({ '1_add_api_keys.rb': ruby('AddAPIKeys') }), ''],
    [
      'Knex: no way down',
      knex({ 'a.js': 'exports.up = a\n// exports.down = b' }),
      'migration.edited a.js',
      'exports no `down`',
    ],
    [
      'Knex: a way down that is not exported',
      knex({ 'a.js': 'exports.up = a\nconst down = () => {}' }),
      'migration.edited a.js',
    ],
    ...[
      'export async function down() {}',
      'export { down }',
      'export { undo as down }',
      'module.exports = { async down() {} }',
    ].map((down) => [`Knex: ${down}`, knex({ 'a.js': `exports.up = a\n${down}` }), '']),
    [
      'dbmate: no way down',
      dbmate({ '1_a.sql': swap('-- migrate:down', '') }),
      'migration.edited 1',
      '`-- migrate:down`',
    ],
    ['dbmate: no way up', dbmate({ '1_a.sql': swap('-- migrate:up', '') }), 'migration.edited 1', '`-- migrate:up`'],
    ['goose: no way up', goose({ '1_a.sql': METERS }), 'migration.edited 1', '`-- +goose Up`'],
    ['goose: Go needs no mark', goose({ '2_b.go': '' }), ''],
  ])
})

describe('a script that would never run', () => {
  const journal = (...tags) => ({
    'meta/_journal.json': JSON.stringify({ entries: tags.map((tag, at) => ({ tag, when: at + 1 })) }),
  })
  const drizzle = history('drizzle', { '0_a.sql': METERS, ...journal('0_a') })
  const listed = { '2_c.sql': 'DROP INDEX IF EXISTS a;--> statement-breakpoint\nSELECT 1;', ...journal('0_a', '2_c') }
  const knex = history('knex', { 'a.js': '' })
  const stray = { files: { 'db/2_b.sql': UNITS } }
  compares([
    [
      'golang-migrate',
      migrate({ '2_b.sql': UNITS }),
      'migration.unreadable',
      '`1_name.up.sql`',
      { file: 'db/2_b.sql' },
    ],
    ['golang-migrate: a dump', migrate({ 'schema.sql': UNITS }), ''],
    ['was released, and changes', migrate({ '2_b.sql': METERS }, stray), ''],
    ['was released, and another comes', migrate({ '3_c.sql': METERS }, stray), 'migration.unreadable'],
    [
      'was a migration',
      migrate(rename('2_b.up.sql', '2_b.sql', UNITS), { files: { 'db/2_b.up.sql': UNITS } }),
      'migration.removed 2',
    ],
    ['Drizzle: a new one takes its steps', drizzle({ '1_b.sql': 'drop index a', ...listed }), 'migrates'],
    [
      'Drizzle: a new one takes some of them',
      drizzle({ '1_b.sql': 'drop index a; drop index b', ...listed }),
      'migration.unreadable, migrates',
    ],
    ['Drizzle: it is empty', drizzle({ '1_b.sql': '', ...listed }), 'migration.unreadable, migrates'],
    ['Drizzle 1.0', history('drizzle', { '1_a/migration.sql': METERS })({ '2_b.sql': UNITS }), 'migration.unreadable'],
    [
      'Prisma',
      history('prisma', { 'a/migration.sql': METERS })({ '2_b.sql': UNITS, 'seed.sql': '' }),
      'migration.unreadable',
    ],
    ['refinery', history('refinery', { 'V1__a.sql': METERS })({ 'V2_b.sql': UNITS }), 'migration.unreadable'],
    ['Ecto', history('ecto', { '1_a.exs': 'a' })({ '2_b.ex': 'b' }), 'migration.unreadable'],
    ['Knex', knex({ 'b.mjs': 'b' }), 'migration.unreadable, migrates', '`loadExtensions`'],
    [
      'Knex, with a knexfile',
      knex({ 'b.mjs': 'b' }, { files: { 'knexfile.js': 'a' } }),
      'migration.unreadable, migrates',
    ],
    [
      'Knex is told to load it',
      knex({ 'b.mjs': 'b' }, { files: { 'knexfile.ts': "loadExtensions: ['.js', '.mjs']" } }),
      'migrates',
    ],
    ['Knex has loaded others', knex({ 'b.mjs': 'b' }, { files: { 'db/c.mjs': 'c' } }), 'migrates'],
    ['Knex has no others', history('knex', {})({ 'b.mjs': 'b' }), 'migrates'],
  ])
})

describe('a pre-release', () => {
  const [shipped, changed] = [{ 'V3__a.sql': METERS }, { 'V3__a.sql': UNITS }]
  const after = (...candidates) => ({ preReleases: candidates.map((files) => under('db', files)) })
  compares([
    [
      'freezes what it shipped',
      flyway(changed, after(shipped)),
      'migration.edited 3, migrates',
      'changed since `v1.1.0-rc.1`',
    ],
    ['misses what it shipped', flyway({ 'V3__a.sql': null }, after(shipped)), 'migration.removed 3'],
    [
      'knows it by its name',
      flyway(rename('V3__a.sql', 'V3__b.sql', METERS), after(shipped)),
      'migration.removed 3, migrates',
    ],
    [
      'comes before a new one',
      flyway({ 'V2.5__a.sql': UNITS }, after(shipped)),
      'migration.out-of-order 2.5, migrates',
      '`v1.1.0-rc.1`',
    ],
    [
      'does not repeat what the release finds',
      flyway({ 'V1.5__a.sql': UNITS }, after(shipped)),
      'migration.out-of-order 1.5, migrates',
    ],
    [
      'may come after a new one, if the app allows',
      flyway(
        { 'V2.5__a.sql': UNITS },
        { ...after(shipped), format: formatOf('flyway', { 'out-of-order': 'allowed' }) },
      ),
      'migrates',
    ],
    ['leaves it a migration release', flyway({}, after(shipped)), 'migrates'],
    ['is named once', flyway(changed, after(shipped, {})), 'migration.edited 3, migrates', '`v1.1.0-rc.2`'],
    ['is not the last to count', flyway({}, after(shipped, changed)), 'migration.edited 3, migrates', '`v1.1.0-rc.1`'],
    [
      'may be corrected back to the release',
      flyway({ 'V1__meters.sql': METERS }, after({ 'V1__meters.sql': UNITS })),
      '',
    ],
    [
      'freezes nothing without a checksum',
      migrate({ '2_a.up.sql': UNITS }, after({ '2_a.up.sql': METERS })),
      'migrates',
    ],
  ])
})

describe('Doctrine', () => {
  const php = (name, space = 'namespace App\\Db;') =>
    `<?php\n${space}\n// class Old extends A\nfinal class ${name} extends AbstractMigration {\n  public function getDescription(): string { return 'a'; }\n}\n`
  const doctrine = history('doctrine', { 'Version5.php': php('Version5') })
  compares([
    ['an early one', doctrine({ 'Version1.php': php('Version1') }), 'migrates'],
    ['one in a year’s folder', doctrine({ '2024/Add2fa.php': php('Add2fa') }), 'migrates'],
    ['one that is misnamed', doctrine({ 'Migration6.php': php('Migration6') }), 'migration.unreadable', '`Version`'],
    [
      'helpers',
      doctrine({ 'VersionBase.php': php('A').replace('final', 'abstract'), 'Helper.php': php('Helper'), '1.php': '' }),
      '',
    ],
    ['its file is renamed', doctrine(rename('Version5.php', 'Version6.php', php('Version5'))), ''],
    ['its description changes', doctrine({ 'Version5.php': swap("'a'", "'b'") }), '', warns()],
    [
      'its namespace goes',
      doctrine({ 'Version5.php': php('Version5', '') }),
      'migration.removed App\\Db\\Version5, migrates',
      'now has `Version5`. Doctrine will take it for a new one',
    ],
    ['a class twice', doctrine({ 'Version6.php': php('Version5') }), 'migration.conflict App\\Db\\Version5, migrates'],
    ['a file that is no text', doctrine({ 'Version6.php': '\0' }), 'migration.unreadable'],
  ])
})

describe('Room', () => {
  const [ID, TEXT] = [
    { columnName: 'id', affinity: 'INTEGER' },
    { columnName: 'text', affinity: 'TEXT' },
  ]
  const note = {
    tableName: 'note',
    createSql: 'CREATE TABLE note (id INTEGER, text TEXT, UNIQUE(id, text))',
    fields: [ID, TEXT],
  }
  const tag = {
    tableName: 'tag',
    createSql: 'CREATE TABLE tag (id)',
    indices: [{ createSql: 'CREATE  INDEX a' }, { createSql: 'CREATE INDEX b' }],
  }
  const exported = (entities, views = []) => ({
    '1.json': JSON.stringify({ database: { identityHash: 'aa', entities, views } }),
  })
  const room = history('room', exported([note, tag]))
  const changes = (more) => room(exported([{ ...note, ...more }, tag]))
  compares([
    [
      'a column’s type',
      changes({ createSql: note.createSql.replace('TEXT', 'BLOB') }),
      'migration.edited 1',
      'though its hash does not',
    ],
    ['a key’s order', changes({ createSql: note.createSql.replace('id, text)', 'text, id)') }), 'migration.edited 1'],
    ['a field', changes({ fields: [ID, { ...TEXT, notNull: true }] }), 'migration.edited 1'],
    ['an index', changes({ indices: tag.indices }), 'migration.edited 1'],
    ['a table’s name', changes({ tableName: 'memo' }), 'migration.edited 1'],
    ['a view', room(exported([note, tag], [{ viewName: 'a', createSql: 'a' }])), 'migration.edited 1'],
    ['a merge conflict', room({ '1.json': swap(/^/, '<<<<<<<') }), 'migration.edited 1'],
    [
      'an export by another version',
      room(
        exported([
          { ...tag, indices: [{ createSql: 'CREATE INDEX b' }, { createSql: 'CREATE INDEX IF NOT EXISTS a' }] },
          {
            ...note,
            createSql: 'CREATE TABLE note (text TEXT, id INTEGER, UNIQUE(id, text))',
            fields: [{ ...TEXT, notNull: false }, ID],
            indices: [],
          },
        ]),
      ),
      '',
    ],
  ])
})

describe('a Rails database and its dump', () => {
  const loses = (folder, dump) =>
    history(
      'rails',
      { '1_a.rb': 'a', '2_b.rb': 'b' },
      `db/${folder}`,
    )({ '1_a.rb': null }, { files: { [`db/${dump}`]: '' } })
  compares([
    ['its own', loses('pets_migrate', 'pets_structure.sql'), ''],
    ['another’s', loses('migrate', 'queue_schema.rb'), 'migration.removed 1', "that database's own dump"],
    ['the primary’s', loses('pets_migrate', 'schema.rb'), 'migration.removed 1'],
    ['the primary’s, for what runs after a deployment', loses('post_migrate', 'schema.rb'), ''],
    ['the primary’s, for a subfolder', loses('migrate/2020', 'schema.rb'), ''],
    [
      'its own, with nothing left',
      history(
        'rails',
        { '1_a.rb': 'a' },
        'db/pets_migrate',
      )({ '1_a.rb': null }, { files: { 'db/pets_schema.rb': '' } }),
      '',
    ],
  ])
})

describe('what a message says', () => {
  const django = (body) => `class Migration:\n    operations = [${body}]\n`
  const orm = (name) => `export class ${name}1700000000000\n  implements MigrationInterface {}`
  compares([
    [
      'Flyway starts without its newest script',
      flyway({ 'V2__units.sql': null }),
      'migration.removed 2',
      'future migration',
    ],
    [
      'but not where a later one comes',
      flyway({ 'V2__units.sql': null, 'V3__a.sql': '' }),
      'migration.removed 2, migrates',
      'refuse to start',
    ],
    [
      'Django runs a renamed one again',
      history('django', { '0001_a.py': django('') }, 'shop/migrations')(rename('0001_a.py', '0001_b.py', django('a'))),
      'migration.removed shop.0001_a, migrates',
      'Django will run it again',
    ],
    [
      'TypeORM runs a renamed one again',
      history('typeorm', { '1700000000000-A.ts': orm('A') })(
        rename('1700000000000-A.ts', '1700000000000-B.ts', orm('B')),
      ),
      'migration.removed A1700000000000, migrates',
      'run it again',
    ],
    [
      'Alembic refuses one id twice',
      history('alembic', { 'b.py': revision('') })({ 'c.py': revision('') }),
      'migration.conflict b, migrates',
      'will refuse',
    ],
    [
      'a format may have no migrations',
      { format: { ...formatOf('flyway'), migrations: false, golden: 'a' }, files: { a: 'a' } },
      '',
    ],
  ])
})

test.each([
  ['drizzle', ['meta/_journal.json']],
  ['drizzle', ['1_a/migration.sql', '1_a/snapshot.json']],
  ['prisma', ['1_a/migration.sql']],
  ['diesel', ['1_a/up.sql'], '', 'diesel = "2"'],
  [undefined, ['1_a/up.sql'], '', 'sqlx = "1"'],
  ['sqlx', ['a', '1_a.sql'], '', 'sqlx = "1"'],
  ['goose', ['1_a.sql'], '-- +goose Up'],
  ['dbmate', ['1_a.sql'], '-- migrate:up'],
  ['refinery', ['V1__a.sql'], '', 'refinery = "1"'],
  ['flyway', ['V1__a.sql']],
  ['golang-migrate', ['1_a.up.sql']],
  ['atlas', ['1_a.sql', 'atlas.sum']],
  ['alembic', ['a.py'], 'down_revision = None'],
  ['django', ['0001_a.py'], 'class Migration(migrations.Migration):'],
  ['rails', ['1_a.rb'], 'class A < ActiveRecord::Migration[7.1]'],
  ['doctrine', ['Version1.php'], 'use Doctrine\\Migrations\\AbstractMigration;'],
  [undefined, ['Version1.php'], 'use Doctrine\\DBAL\\Types;'],
  ['laravel', ['2024_01_31_1_a.php']],
  ['ecto', ['1_a.exs']],
  ['efcore', ['A.cs'], 'MigrationBuilder'],
  ['typeorm', ['a.ts'], 'MigrationInterface'],
  ['knex', ['a.js'], 'exports.up = (knex) => {}'],
])('%s is the tool of %j', async (tool, names, text = '', crate = '') => {
  expect(await recogniseTool(names, text, [crate])).toBe(tool)
})

test('the way down is blanked, and every line keeps its number', async () => {
  const { upPart } = (await loadTool('goose')).sql
  expect(upPart('a\n-- +goose Down\nb\n-- +goose UP\nc')).toBe('a\n\n\n-- +goose UP\nc')
})

describe('the names that a tool reads', () => {
  const read = async (tool, names) => {
    const files = names.map((name) => ({ name, path: name }))
    const entries = await (await loadTool(tool)).read({ path: '.', files })
    return entries.map(({ id, number, neverRuns }) => (neverRuns ? 'never runs' : (number ?? id ?? 'refused')))
  }
  test.each([
    ['atlas', ['10.20_a.sql', '1_a.sql', 'a1_b.sql', '1a_b.sql'], ['10.20', '1', 'a1', '1a']],
    ['flyway', ['V1.00.0__a.sql', 'V1.0.10__a.sql', 'B2__a.sql', 'R__a_b.sql'], ['1', '1.0.10', 'B2', 'R__a_b']],
    ['flyway', ['V7_a.sql', 'V7ab.sql', 'aV7_a.sql', 'V7_a.sql.conf'], ['never runs']],
    ['golang-migrate', ['1_ab.up.sql', 'a1.sql', '2_a.sql.bak', '3-a.up.sql'], ['1', 'never runs']],
    ['refinery', ['V10__ab.sql', 'aV1_a.sql', 'V1_a.sql.bak'], ['10']],
    ['ecto', ['10_ab.ex', 'a1_a.ex'], ['never runs']],
    ['prisma', ['a/migration.sql', 'a/notes.md', 'b/migration/.sql', 'a1.sql', '1.sql.bak'], ['a', 'refused']],
    ['sqlx', ['a1_a.sql', '1a_a.sql'], ['refused', 'refused']],
    ['room', ['10.json', 'a1.json', '1.json.bak'], ['10']],
  ])('%s in %j', async (tool, names, expected) => expect(await read(tool, names)).toEqual(expected))
})

describe('what a tool reads in its files', () => {
  async function read(tool, texts, path = 'shop/migrations') {
    const files = Object.keys(texts).map((name) => ({ name, path: name }))
    const readFile = async ({ name }, reader) => {
      try {
        return { value: reader(texts[name]) }
      } catch ({ message }) {
        return { problem: { file: name, reason: message } }
      }
    }
    return (await loadTool(tool)).read({ path, files, read: readFile })
  }
  const alembic = (id, parent = 'None') => `revision = ${id}\ndown_revision = ${parent}\n`
  const django = (attributes) => `class Migration:\n    ${attributes}\n`
  const journal = (...entries) => ({ 'meta/_journal.json': JSON.stringify({ entries }) })
  const orm = (name) => `class ${name} implements MigrationInterface {}`
  const refused = (words) => ({ reason: expect.stringContaining(words) })

  test.each([
    ['alembic', { 'a.py': `${alembic('"a"')}def upgrade():\n  revision = "b"` }, [{ id: 'a' }]],
    ['alembic', { 'a.py': alembic('None') }, [refused('one name')]],
    ['alembic', { 'a.py': alembic('("a", "b")') }, [refused('one name')]],
    [
      'alembic',
      { 'a.py': alembic('"a"'), 'x/b.py': alembic('"b"', '"a"'), 'x/c.py': alembic('"c"', '"b"') },
      [{ id: 'a' }, { id: 'b' }, { id: 'c' }],
    ],
    ['drizzle', journal({ tag: 1, when: 1 }), [refused('in entry 1')]],
    [
      'drizzle',
      { ...journal({ tag: '0010_a2', when: 0 }, { tag: 'b3', when: 0 }), '0010_a2.sql': '', 'b3.sql': '' },
      [{ aliases: ['19700101000000_a2'] }, { aliases: ['19700101000000b3'], mayRiseTo: undefined }],
    ],
    ['drizzle', { ...journal(), 'seed1.sql': '', '1_a.sql.bak': '' }, []],
    ['django', { '0001_a.py': 'class Migration(SchemaMigration):\n  pass' }, [refused('is for South')]],
    ['typeorm', { 'a.ts': orm('Add2') }, [refused('no timestamp')]],
    ['typeorm', { 'a.ts': orm('A1700000000000Again') }, [refused('no timestamp')]],
    ['typeorm', { '2fa.ts': '', 'for-1700000000000.ts': '' }, []],
    ['doctrine', { 'Version1.php': '<?php class\n\t A extends B {}', 'Version2.php.bak': '' }, [{ id: 'A' }]],
    [
      'doctrine',
      { 'Version1.php': '<?php # class A extends B\n', 'old2024/A1.php': '<?php class A extends B {}' },
      [{ neverRuns: true }],
    ],
    [
      'django',
      { '0002_b.py': `FIRST = [("shop", "0001_a"), ("size", "up_0001_a")]\n${django('dependencies = FIRST')}` },
      [{ parents: ['0001_a'], outsideParents: [] }],
    ],
    [
      'django',
      { '0002_b.py': django('dependencies = [("auth", "0001_a"), ("shop", "0001_a")]') },
      [{ label: 'shop', parents: ['0001_a'], outsideParents: ['auth.0001_a'] }],
    ],
    ['django', { '0002_b.py': django('dependencies = [("auth", "0001_a")]') }, [{ label: undefined }]],
    [
      'django',
      { '0001_a.py': django('dependencies = []'), '0001_b.py': django('dependencies = []') },
      [{ label: 'shop' }, { label: 'shop' }],
    ],
    [
      'django',
      { '0001_a.py': django('replaces = [("old", "0001_a"), ("shop", "0001_a"), ("shop", "0002_b")]') },
      [{ fullName: 'shop.0001_a', replaces: ['0002_b'] }],
    ],
    ['django', { '0001_a.py': django('replaces = [("store", "0002_b")]') }, [{ fullName: 'store.0001_a' }]],
    ['django', { '0001_a.py': django('dependencies = [("auth", "0001_a")]') }, [{ label: undefined, parents: [] }]],
    ['django', { '0001_a.py': django('dependencies = [(APP, "0007_a")]') }, [{ outsideParents: ['.0007_a'] }]],
  ])('%s in %j', async (tool, texts, expected) => expect(await read(tool, texts)).toMatchObject(expected))

  test('Atlas orders only plain numbers as numbers', async () => {
    const entries = await read('atlas', { '10.20_a.sql': '', '3.sql': '', 'a.sql': '', '1.a.sql': '' })
    expect(entries.map(({ number }) => number)).toEqual(['10.20', '3', undefined, undefined])
  })
})

test.each([
  ['diesel', '1_setup.sql/up.sql', '1_setup.sql/metadata.toml'],
  ['flyway', 'V1__a.sql', 'V1__a.sql.conf'],
])('%s has the settings of %s in %s', async (tool, script, settings) =>
  expect((await loadTool(tool)).sql.settings.name(script)).toBe(settings),
)

test.each([
  ['goose', '1_a.sql', '\t--+goose  up\n', false],
  ['goose', '1_a.sql', 'SELECT 1; -- +goose Up\n', true],
  ['rails', '20240131_step_2_of_3.rb', 'class Helper\nend\nclass  Step2Of3\nend', false],
])('%s refuses %s with %j: %s', async (tool, path, text, isRefused) =>
  expect((await loadTool(tool)).refuses({ path, text }) !== undefined).toBe(isRefused),
)

test('one crate of a workspace is enough to show the tool', async () =>
  expect(await recogniseTool(['1_a.sql'], '', ['serde = "1"', 'sqlx = "1"'])).toBe('sqlx'))

describe('Django', () => {
  const migration = (operation) => `class Migration:\n    operations = [\n        ${operation},\n    ]\n`
  const becomes = (old, now) => history('django', { '0001_a.py': migration(old) })({ '0001_a.py': migration(now) })
  const constraint = (check) => `migrations.AddConstraint("a", models.CheckConstraint(${check}))`
  const EDITED = 'migration.edited ..0001_a'
  compares([
    ['another condition', becomes(constraint('check=Q(a=1)'), constraint('condition=Q(a=2)')), EDITED],
    [
      'another model',
      becomes('migrations.RemoveField(model_name="a")', 'migrations.RemoveField(model_name="b")'),
      EDITED,
    ],
    [
      'arguments without names trade places',
      becomes('migrations.AddField(models.MyField(1, 2))', 'migrations.AddField(models.MyField(2, 1))'),
      EDITED,
    ],
    ['an imported RunPython is repaired', becomes('RunPython(a)', 'RunPython(b)'), '', warns('migration.repaired 3')],
    ...[
      ['models.ForeignKey("a")', 'models.ForeignKey("a", on_delete=django.db.models.deletion.CASCADE)', ''],
      ['models.ForeignKey("a", on_delete=CASCADE)', 'models.ForeignKey("a", on_delete=DB_CASCADE)', EDITED],
      ['models.FileField(upload_to=a)', 'models.FileField(upload_to=b, storage=c)', ''],
      ['bases=(models.Model,)', 'bases=(Mixin, models.Model), managers=[]', ''],
      ['bases=(models.Model,)', 'bases=("shop.place",)', EDITED],
      ['bases=("shop.place",)', 'bases=(Mixin, "shop.place")', ''],
      ['options={"db_table": "bases = a"}', 'options={"db_table": "bases = b"}', EDITED],
    ].map(([old, now, said]) => [
      `${old} becomes ${now}`,
      becomes(`migrations.CreateModel(${old})`, `migrations.CreateModel(${now})`),
      said,
    ]),
    ['an operation of its own only ends like that', becomes('SafeRunSQL(a)', 'SafeRunSQL(b)'), EDITED],
  ])
})

compares([
  [
    'Go says `any`',
    history('numbered', { '1_a.go': 'func up() {\n\ta = map[string]interface{}{}\n\tb()\n}' })({
      '1_a.go': swap('interface{}', 'any'),
    }),
    '',
  ],
  [
    'Knex finds a knexfile in plain JavaScript',
    history('knex', { 'a.js': '' })({ 'b.mjs': 'b' }, { files: { 'knexfile.js': "loadExtensions: ['.mjs']" } }),
    'migrates',
  ],
])
