import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { shorten } from '../src/init/globs.js'
import { isOwn } from '../src/init/paths.js'
import { firstReadable, sinceOf } from '../src/init/tuning.js'
import { FINDERS } from '../src/init/survey.js'
import { draftOf, policyText } from '../src/init/draft.js'
import { parsePolicy } from '../src/policy/parse.js'
import { parseVersion } from '../src/version.js'
import { GitStore } from './support/git-store.js'
import { BREAKING, FILES, PIPELINE, POLICY, scenario, STATE } from './support/project.js'
import { projectOf } from './support/init.js'
import { inCheckout } from './support/run.js'

const WORKFLOW = '.github/workflows/release-gate.yml'

/** What the finders see in these files. Only with a `judge` is it tried on past releases. */
async function discover(texts, more = {}) {
  const project = projectOf(texts, more)
  const found = await Promise.all(Object.values(FINDERS).map((find) => find(project)))
  const tunings = more.judge
    ? await Promise.all(found.map(({ tune }) => tune?.(draftOf(found.flatMap((one) => one.settings ?? [])))))
    : []
  const settings = [...found, ...tunings].flatMap((one) => one?.settings ?? [])
  // Whatever is found must make a policy that the gate takes.
  parsePolicy(POLICY, policyText(settings))
  return { surfaces: {}, ...draftOf(settings), offers: [...found, ...tunings].flatMap((one) => one?.offers ?? []) }
}
const readable = { judge: async () => ({ findings: [] }) }

test.each([
  ['src/store/disk.go', true],
  ['app/src/main/java/com/example/demo/Notes.java', true],
  ['src/latest/contest.py', true],
  ['vendor/lib/db.go', false],
  ['lib/stub/migrations/1_a.sql', false],
  ['shop-examples/src/main/java/Job.java', false],
  ['src/shop/_demo.py', false],
  ['app/src/androidTest/java/Notes.kt', false],
  ['Shop.Tests/Db.cs', false],
  ['store/disk_test.go', false],
  ['api/state_pb2.py', false],
])("%s is the project's own: %s", (path, own) => expect(isOwn(path)).toBe(own))

test('a glob stands for three paths or more, and for nothing unwanted', () => {
  const wanted = ['db/a/up', 'db/b/up', 'db/c/up']
  expect(shorten(wanted, ['db/d/down'])).toEqual(['db/*/up'])
  expect(shorten(wanted, ['db/d/up'])).toEqual(wanted)
  expect(shorten(wanted.slice(1), [])).toEqual(wanted.slice(1))
})

test.each([
  [0, undefined],
  [1, '1.1.0'],
  [3, '2.0.0'],
])('`since` for what the first %i of four releases lack is %s', async (lacking, since) => {
  const releases = ['1.0.0', '1.1.0', '1.2.0', '2.0.0'].map((text) => ({ version: parseVersion(text) }))
  expect(await sinceOf(releases, async (release) => releases.indexOf(release) >= lacking)).toBe(since)
})

test('what only the next release can read starts with the last one, so that older ones are not blocked', async () => {
  const releases = ['1.0.0', '1.1.0'].map((text) => ({ version: parseVersion(text) }))
  const judge = async (_, { release } = {}) => ({ findings: release ? [{ code: 'migration.unreadable' }] : [] })
  expect(await firstReadable({ releases, judge }, {})).toEqual({ since: '1.1.0' })
})

describe('version constants', () => {
  test.each([
    ['src/db.py', 'CURRENT_SCHEMA_VERSION: int = 4', { symbol: 'CURRENT_SCHEMA_VERSION' }],
    ['repo/config.go', 'const (\n\tMinRepoVersion = 1\n\tMaxRepoVersion = 3\n)', { symbol: 'MaxRepoVersion' }],
    ['src/open.ts', 'export const dbVersion = 12', { symbol: 'dbVersion' }],
    ['src/page.h', '#define DISK_FORMAT_VERSION 2', { symbol: 'DISK_FORMAT_VERSION' }],
    ['src/Database.java', 'class Database { \n  static final int VERSION = 2040000;\n}', { symbol: 'VERSION' }],
    ['page.go', '// Version is that of the file format.\nconst Version uint32 = 2', { symbol: 'Version' }],
    ['src/page.rs', 'pub(crate) const FORMAT_V1: u8 = 1;\npub(crate) const FORMAT_V2: u8 = 2;', { pick: 'highest' }],
    ['src/page.rs', 'pub enum FormatVersion {\n    V1,\n    V2,\n}', { pick: 'highest' }],
    ['src/env.py', '# Increase this when the pickled fields change.\nENV_VERSION = 9', { symbol: 'ENV_VERSION' }],
    ['src/db.py', 'RETRIES = 4\nSCHEMA_VERSION = 5\nTIMEOUT = 30', { symbol: 'SCHEMA_VERSION' }],
    ['src/open.py', 'db.execute("PRAGMA user_version = 3")', { pick: 'highest' }],
    ['package.json', '{ "queue": { "schema": 21 }, "dependencies": { "schema": "2" } }', { key: 'queue.schema' }],
  ])('%s: %s', async (file, text, way) => {
    expect(Object.values((await discover({ [file]: text })).formats)).toMatchObject([{ version: { file, ...way } }])
  })

  test.each([
    ['src/fan.cpp', 'const uint32_t SAVED_STATE_VERSION = 0x5C1E90F3;'],
    ['src/net.py', 'WIRE_FORMAT_VERSION = 3'],
    ['src/reset.py', 'db.execute("PRAGMA user_version = 0")'],
    ['src/db.py', 'POSTGRES_DB_VERSION = 16'],
    ['src/db.py', 'MIN_SCHEMA_VERSION = 2'],
    ['src/db.rs', 'const FORMAT_VERSION_OFFSET: usize = 8;'],
    ['src/db.py', 'def read():\n    schema_version = 1'],
    [
      'src/keys.rs',
      'const OWNER: u8 = 4;\n/// Its key.\nconst STORE_VERSION: u8 = 5;\n\nconst CLOCK: u8 = 6;\nmatch key {\n  STORE_VERSION => {}\n}',
    ],
    ['src/page.go', 'const fileHeaderSizeV2 = 48'],
    ['src/net.py', '# Increase this when the wire format changes.\nPEER_VERSION = 9'],
    ['src/env.py', '# Increase this for each release.\nENV_VERSION = 9'],
    ['src/net.rs', 'pub enum ApiVersion {\n    V1,\n    V2,\n}'],
    ['src/testsupport/db.py', 'SCHEMA_VERSION = 3'],
    ['src/about.py', 'VERSION = 3'],
    ['examples/db.py', 'SCHEMA_VERSION = 3'],
  ])('%s has none: %s', async (file, text) => {
    const { formats, offers } = await discover({ [file]: text })
    expect([formats, offers]).toEqual([{}, []])
  })

  test.each([
    ['src/keep.py', 'CACHE_VERSION = 3'],
    ['scripts/timings.py', 'SCHEMA_VERSION = 3'],
    ['src/report.py', 'FORMAT_VERSION = 3'],
    ['src/testrecords/file.py', 'SCHEMA_VERSION = 3'],
    ['src/keep.py', 'SCHEMA_VERSION = "1.2.3"'],
  ])('%s is only offered: %s', async (file, text) => {
    const { formats, offers } = await discover({ [file]: text })
    expect([formats, offers.map(({ add }) => add.value.file)]).toEqual([{}, [file]])
  })

  test("a migration's own number is no version", async () => {
    const { formats } = await discover({ 'migrations/v2-tags.js': 'const schemaVersion = 2' })
    expect(Object.keys(formats)).toEqual(['database'])
  })

  test.each([
    ['src/snapshot/v1/convert.rs', undefined],
    ['src/snapshot/v1/state.bin', 'src/snapshot/v{version}'],
    ['tests/snapshot/v1/state.py', 'tests/snapshot/v{version}'],
  ])('%s is frozen by %s', async (path, golden) => {
    const { formats } = await discover({ 'src/lib.rs': 'const SNAPSHOT_FORMAT_VERSION: u32 = 1;', [path]: '' })
    expect(Object.values(formats).map((format) => format.golden)).toEqual([golden])
  })

  test('golden files go to the format that has their version, and protos to that of state', async () => {
    const { formats } = await discover({
      'src/keep.py': 'STATE_VERSION = 2\nWAL_VERSION = 7',
      'tests/golden/v7/log.bin': 'x',
      'protos/state.proto': 'message State {}',
      'api/shop.proto': 'service Shop {}',
      'api/order.proto': 'message Order {}',
    })
    expect(formats).toMatchObject({
      state: { protos: 'protos/**/*.proto' },
      wal: { golden: 'tests/golden/v{version}' },
    })
  })

  test.each([
    ['pb/store/entry.proto', 'message Entry {}', true],
    ['pb/entry.proto', '// Persisted in the journal.\nmessage Entry {}', true],
    ['pb/entry.proto', '// These messages are stored.\nmessage Entry {}', true],
    ['pb/state.proto', '// Persisted in the journal.\nmessage PendingRequest {}', true],
    ['pb/entry.proto', '// This is never stored.\nmessage Entry {}', false],
    ['pb/entry.proto', 'message Entry {}', false],
    ['pb/entry.proto', '// The state of the engine.\nmessage Entry {}', false],
    ['pb/state.proto', 'message StateRequest {}', false],
    ['pb/state.proto', 'service Shop {}', false],
  ])('%s with %j is written, and not only offered: %s', async (path, text, isWritten) => {
    const { formats, offers } = await discover({ [path]: text })
    const protos = 'pb/**/*.proto'
    expect([formats, offers.map(({ add }) => add.value)]).toEqual(
      isWritten ? [{ 'stored messages': { protos } }, []] : [{}, [{ protos }]],
    )
  })
})

describe('migration folders', () => {
  const SQL = 'ALTER TABLE a ADD b INT;'
  const crate = (name) => ({ 'Cargo.toml': `[dependencies]\n${name} = "1"` })

  test.each([
    ['flyway', { 'db/V1__a.sql': SQL }],
    ['flyway', { 'db/2030/V1__a.sql': SQL, 'db/2031/V2__a.sql': SQL }],
    ['refinery', { 'db/V1__a.sql': SQL, ...crate('refinery') }],
    ['sqlx', { 'db/1_a.up.sql': SQL, ...crate('sqlx') }],
    ['diesel', { 'db/2030-01-01-000000_demo/up.sql': SQL, ...crate('diesel') }],
    ['prisma', { 'db/0_init/migration.sql': SQL }],
    ['drizzle', { 'db/0000_a.sql': SQL, 'db/meta/_journal.json': '{"entries":[{"tag":"0000_a","when":1}]}' }],
    ['golang-migrate', { 'db/1_a.up.sql': SQL, 'db/1_a.down.sql': SQL }],
    ['goose', { 'db/001_ab_test.sql': `-- +goose Up\n${SQL}` }],
    ['goose', { 'db/001_a.go': 'func init() { goose.AddMigrationContext(up, down) }' }],
    ['dbmate', { 'db/001_a.sql': `-- migrate:up\n${SQL}` }],
    ['atlas', { 'db/001_a.sql': SQL, 'db/atlas.sum': 'h1:' }],
    ['knex', { 'db/001_a.js': 'exports.up = (knex) => knex.raw("")' }],
    ['typeorm', { 'db/1900000000000-A.ts': 'export class A1900000000000 implements MigrationInterface {}' }],
    ['rails', { 'db/001_a.rb': 'class A < ActiveRecord::Migration[8.0]\nend' }],
    ['laravel', { 'db/2030_01_01_000000_a.php': '<?php' }],
    ['ecto', { 'db/001_a.exs': 'defmodule A do\nend' }],
    [
      'efcore',
      { 'db/20300101000000_A.cs': '[Migration("20300101000000_A")] class A { void Up(MigrationBuilder b) {} }' },
    ],
    ['alembic', { 'db/1f_a.py': 'revision = "1f"\ndown_revision = None' }],
    [
      'doctrine',
      { 'db/Version2030.php': '<?php class Version2030 extends Doctrine\\Migrations\\AbstractMigration {}' },
    ],
    [
      'liquibase',
      { 'db/all.yaml': 'databaseChangeLog: []', 'db/v1/1.sql': '--liquibase formatted sql\n--changeset a:1' },
    ],
    ['numbered', { 'db/1.sql': SQL, 'db/2.sql': SQL }],
  ])('%s in %j', async (tool, files) => {
    expect((await discover(files)).formats).toEqual({ database: { migrations: { folder: 'db', tool } } })
  })

  test.each([
    [{ 'tests/migrations/V1__a.sql': SQL }],
    [{ 'db/seeds/1_a.sql': SQL, 'db/seeds/2_a.sql': SQL }],
    [{ 'db/schema/10-a.sql': 'CREATE INDEX a ON b (c);', 'db/schema/20-b.sql': 'CREATE INDEX b ON c (d);' }],
    [{ 'lessons/01_a.py': 'print(1)', 'lessons/02_b.py': 'print(2)' }],
  ])('%j is none', async (files) => expect((await discover(files)).formats).toEqual({}))

  test('each dialect is a history, each tool a format, and a whole schema beside them is no migration', async () => {
    const dialects = ['mysql', 'pg', 'sqlite'].flatMap((name) => [
      [`store/migration/${name}/1_a.sql`, SQL],
      [`store/migration/${name}/latest.sql`, 'CREATE TABLE a (b INT);'],
    ])
    const { formats, surfaces } = await discover(
      { ...Object.fromEntries(dialects), 'web/db/0_init/migration.sql': SQL },
      readable,
    )
    expect(formats).toMatchObject({
      'numbered migrations': { migrations: { folder: ['store/migration/*', '!store/migration/*/latest.sql'] } },
      'prisma migrations': { migrations: { folder: 'web/db' } },
    })
    expect(surfaces.tables).toMatchObject({
      symbols: '@table',
      format: 'numbered migrations',
      added: 'migration',
      changed: 'migration',
    })
  })

  test.each([
    [{ 'db/V1__a.sql': SQL, 'application.properties': 'spring.flyway.out-of-order=true' }],
    [{ 'migrations/20300101120000_a.sql': SQL }],
  ])('%j permits any order', async (files) => {
    expect((await discover(files, readable)).formats.database.migrations['out-of-order']).toBe('allowed')
  })

  /** A release in which each of these files had other bytes. */
  const afterEdits = {
    releases: [
      {
        tag: 'v1.0.0',
        version: parseVersion('1.0.0'),
        files: { file: async () => ({ sha: 'earlier' }), glob: async () => [] },
      },
    ],
  }
  const TIMESTAMPED = { 'db/migrations/Version20300101.php': '<?php', 'db/migrations/Version20300102.php': '<?php' }
  const IN_PARTS = { 'db/schema/v1-a.sql': SQL, 'db/schema/v1-b.sql': SQL }

  test.each([
    [{ 'migrations/001-a.sql': SQL, 'migrations/001-b.sql': SQL }, 'migrations/**/*.sql'],
    [{ 'migrations/1_a.mysql.up.sql': SQL, 'migrations/1_a.pg.up.sql': SQL }, 'migrations/**/*.sql'],
    [IN_PARTS, 'db/schema/**/*.sql'],
    [TIMESTAMPED, 'db/migrations/Version20*.php'],
    [{ 'shop--1.0--1.1.sql': SQL, 'shop.sql': '', 'downgrades/shop--1.1--1.0.sql': SQL }, '*--*--*.sql'],
  ])('%j can only be frozen', async (files, golden) => {
    expect(Object.values((await discover(files)).formats)).toEqual([{ golden }])
  })

  test.each([
    [IN_PARTS, []],
    [TIMESTAMPED, [{ add: { value: { golden: 'db/migrations/Version20*.php' } } }]],
  ])('%j is not frozen if releases edit it', async (files, offers) => {
    const found = await discover(files, afterEdits)
    expect(found.formats).toEqual({})
    expect(found.offers).toMatchObject(offers)
  })

  test.each([
    [{}, 'migrations'],
    [afterEdits, ['migrations', '!migrations/000_combined.sql']],
  ])('a combined schema is a migration only while releases leave it alone', async (past, folder) => {
    const { formats } = await discover({ 'migrations/000_combined.sql': SQL, 'migrations/001_a.sql': SQL }, past)
    expect(formats.database.migrations.folder).toEqual(folder)
  })
})

describe('stored layouts', () => {
  const room = (version, more = {}) => ({
    'app/Notes.kt': `@Database(entities = [Note::class], version = ${version})\nabstract class Notes : RoomDatabase()`,
    'app/Note.kt': '@Entity\ndata class Note(val id: Long, @Embedded val place: Place)\nclass Place(val x: Int)',
    'ui/Note.kt': 'class Note(val title: String)',
    ...more,
  })

  test.each([
    ['3', {}, { file: 'app/Notes.kt', pattern: expect.any(String) }],
    [
      'Db.VERSION',
      { 'app/Db.kt': 'object Db {\n  const val VERSION = 3\n}' },
      { file: 'app/Db.kt', symbol: 'VERSION' },
    ],
    ['DB_VER_3', { 'app/Db.kt': 'const val DB_VER_3 = 3' }, { file: 'app/Notes.kt', pattern: expect.any(String) }],
  ])('Room with `version = %s`', async (given, files, version) => {
    const schemas = { 'app/schemas/shop.Notes/3.json': '{}' }
    const { formats, surfaces } = await discover(room(given, { ...files, ...schemas }), readable)
    expect(formats).toEqual({
      Notes: { version, migrations: { folder: 'app/schemas/shop.Notes', tool: 'room' }, needs: 'breaking' },
    })
    expect(surfaces.entities).toMatchObject({ symbols: '@Entity', format: 'Notes', added: 'migration' })
  })

  test.each([
    ['3', 'object : Migration(2, 3) {}', true],
    ['3', 'class Step extends Migration { Step() { super(DB_V2, DB_V3); } }', true],
    ['3', 'AutoMigration(from = 2, to = 3)', true],
    ['3', 'object : Migration(1, 2) {}', false],
    ['1', '', true],
    ['1', 'builder.fallbackToDestructiveMigration()', false],
  ])("Room's version %s beside %j needs its step: %s", async (version, text, needsStep) => {
    const { formats } = await discover(room(version, { 'app/Steps.kt': text }))
    expect(formats.Notes.migrations?.pattern !== undefined).toBe(needsStep)
  })

  test("tables take their own file's version, or else need a note", async () => {
    const { surfaces } = await discover(
      {
        'mail/db.py': 'SCHEMA_VERSION = 2\nSQL = "CREATE TABLE mail (id INT); CREATE TABLE mail_new (id INT)"',
        'jobs/db.ts': 'const sql = `CREATE TABLE job (id INT); CREATE TEMP TABLE work (id INT)`',
        'jobs/run.ts': 'export function job() {}\nconst sql = `CREATE TABLE run (id INT)`',
        'db/structure.sql': '-- PostgreSQL database dump\nCREATE TABLE dumped (id INT);',
      },
      readable,
    )
    const migration = { added: 'migration', removed: 'migration', changed: 'migration' }
    expect(surfaces).toEqual({
      'tables of schema': { files: 'mail/db.py', symbols: ['@table', '!*_new'], format: 'schema', ...migration },
      tables: {
        files: ['jobs/db.ts', 'jobs/run.ts'],
        symbols: '@table',
        removed: { note: 'schema change' },
        changed: { note: 'schema change' },
      },
    })
  })

  test.each([
    ['db/Notes.java', 'class Notes { String s = "CREATE TABLE " + Keys.NAME + " (" + Keys.ID + " INTEGER)"; }', 1],
    ['db/notes.py', 'sql = f"CREATE TABLE IF NOT EXISTS {name} (id INT, price DECIMAL(8, 2))"', 1],
    ['db/runner.py', 'sql = f"CREATE TABLE {name} (id INT, applied_at TEXT)"', 0],
    ['src/db.rs', '#[cfg(any(test, feature = "t"))]\nmod tests { const S: &str = "CREATE TABLE a (id INT)"; }', 0],
    ['db/sink.py', 'sql = f"CREATE TABLE {name} ({columns})"', 0],
    ['db/runner.py', 'sql = "CREATE TABLE shop_migrations (id INT)"', 0],
    ['db/runner.php', '<?php $sql = "CREATE TABLE [".$name."] (version INT DEFAULT 0)";', 0],
    ['db/versioned/v1.17/add-a.sql', 'CREATE TABLE a (id INT);', 0],
    ['db/updates/latest-dev.sql', 'CREATE TABLE a (id INT);', 0],
  ])('%s: %s', async (path, text, guarded) => {
    const surfaces = Object.values((await discover({ [path]: text })).surfaces)
    expect(surfaces).toHaveLength(guarded)
    for (const { pattern } of surfaces) expect(new RegExp(pattern).exec(text).groups.value).toBe(/\(.*\)/.exec(text)[0])
  })

  test('a schema is no dump for a word far below its head', async () => {
    const text = `CREATE TABLE a (id INT);${'\n'.repeat(1000)}-- This is dumped by the backup job.`
    expect((await discover({ 'sql/tables.sql': text })).surfaces.tables.files).toBe('sql/tables.sql')
  })

  const ORDER = 'class Order(Base):\n    __tablename__ = "orders"\n    id = Column(Integer)'
  const DJANGO = 'class Migration(migrations.Migration):\n    dependencies = []'
  const ALEMBIC = { 'db/versions/1f_a.py': 'revision = "1f"\ndown_revision = None' }

  test.each([
    [{ 'shop/orm.py': ORDER }, undefined],
    [
      { 'shop/orm.py': ORDER, 'shop/open.py': 'Base.metadata.create_all(engine)' },
      { files: 'shop/orm.py', changed: { note: 'schema change' } },
    ],
    [
      { 'shop/models/order.py': ORDER, 'db/copy.py': ORDER, ...ALEMBIC },
      { files: 'shop/models/**/*.py', added: 'migration' },
    ],
    [
      { 'db/schema.prisma': '', 'db/migrations/0_init/migration.sql': '' },
      { files: 'db/schema.prisma', format: 'database' },
    ],
    [
      { 'shop/models.py': '', 'shop/migrations/0001_initial.py': DJANGO },
      { files: ['*/models.py', '*/models/**/*.py'], symbols: '@model' },
    ],
  ])('the models of %j', async (files, models) => {
    expect((await discover(files, readable)).surfaces.models).toEqual(models && expect.objectContaining(models))
  })

  test('every Django app is guarded, and no folder of tests', async () => {
    const apps = ['shop', 'tests'].map((app) => [`src/${app}/migrations/0001_initial.py`, DJANGO])
    const { formats } = await discover(Object.fromEntries(apps))
    expect(formats.database.migrations.folder).toEqual(['src/*/migrations', '!src/tests/migrations'])
  })

  test.each([
    [10, 2, true],
    [10, 3, false],
    [9, 9, true],
  ])('of %i releases, a guard that would have blocked %i is written: %s', async (compared, blocked, isWritten) => {
    const files = { file: async () => undefined, glob: async () => [{}] }
    const releases = Array.from({ length: compared + 1 }, (_, at) => ({
      tag: String(at),
      version: parseVersion(`1.${at}.0`),
      files,
    }))
    const alarms = ['surface.note-missing', 'proto.incompatible'].map((code) => ({ code, severity: 'block' }))
    const judge = async (_, { release, previous } = {}) => ({
      findings: previous && release.tag <= blocked ? alarms : [],
    })
    const stored = { 'sql/tables.sql': 'CREATE TABLE a (id INT);', 'pb/state.proto': 'message State {}' }
    const { surfaces, formats, offers } = await discover(stored, { releases, judge })
    expect([Object.keys(surfaces), Object.keys(formats)]).toEqual(
      isWritten ? [['tables'], ['stored messages']] : [[], []],
    )
    expect(offers.filter(({ text }) => text.includes(`blocked ${blocked} of the last 10`))).toHaveLength(
      isWritten ? 0 : 2,
    )
  })

  test("a Flink serializer's bytes need its own version raised, and other state does not", async () => {
    const { formats, surfaces } = await discover(
      {
        'src/main/java/SinkStateSerializer.java': `class SinkStateSerializer implements SimpleVersionedSerializer<S> {
          public int getVersion() { return 2; }
          public byte[] serialize(S s) { return s.bytes; }
        }`,
        'src/main/java/Job.java': 'class Job { void open() { get(new ValueStateDescriptor<>("seen", Types.LONG)); } }',
      },
      readable,
    )
    expect(Object.keys(formats)).toEqual(['sink state serializer'])
    expect(surfaces).toMatchObject({
      'bytes of sink state serializer': { symbols: 'SinkStateSerializer.serialize*', changed: 'migration' },
      'flink state': { changed: { note: 'savepoint compatibility' } },
    })
  })

  test("Flink's names are guarded in the whole module, but for examples and constants from elsewhere", async () => {
    const job = (name) =>
      `import org.apache.flink.A;\nclass Job { void open() { get(new ValueStateDescriptor<>(${name}, Types.LONG)); } }`
    const { surfaces } = await discover({
      'job/src/main/java/shop/Job.java': job('Names.SEEN'),
      'job/src/main/java/shop/Other.java': job('Library.KEY'),
      'job/src/main/java/shop/examples/Try.java': job('"try"'),
      'job/src/main/java/shop/Main.java': 'import org.apache.flink.A;\nclass Main { void run() { in.uid("dedupe"); } }',
      'kube/src/main/java/shop/Events.java':
        'import org.apache.flink.A;\nclass Events { void run() { pod.setUid("a"); } }',
      'base/src/main/java/shop/Names.java': 'class Names { static final String SEEN = "seen"; }',
    })
    expect(surfaces).toEqual({
      'flink state': {
        preset: 'flink-state',
        files: [
          'job/src/main/**/*.{java,kt}',
          'base/src/main/**/*.{java,kt}',
          '!job/src/main/java/shop/Other.java',
          '!job/src/main/java/shop/examples/Try.java',
        ],
      },
      'operator ids': { preset: 'flink-uids', files: 'job/src/main/**/*.{java,kt}' },
    })
  })
})

describe('the command', () => {
  /** Each step is a commit's edits and its tags. */
  const inHistory = (steps, use) => {
    const git = new GitStore()
    for (const [edits, ...tags] of steps) {
      git.commit(edits)
      for (const tag of tags) git.tag(tag)
    }
    return inCheckout({ ...scenario(), git }, withFiles(use))
  }
  const withFiles = (use) => (tools) =>
    use({ ...tools, written: (path) => parse(readFileSync(join(tools.folder, path), 'utf8')) })
  const inScenario = (spec, use) => inCheckout(scenario({ tagged: false, ...spec }), withFiles(use))
  const step = (number) => ({ [`migrations/${number}_a.sql`]: `ALTER TABLE a ADD c${number} INT;` })

  test('writes a policy that passes a clean release, and a workflow; but overwrites nothing', () =>
    inScenario({ policy: undefined }, async ({ cli, written }) => {
      expect(await cli('init --yes')).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/Nothing says that the messages of 1 .proto file[^]*Replace `OWNER`/),
      })
      expect(written(POLICY)).toMatchObject({
        manifests: ['pyproject.toml'],
        nightly: { workflow: 'nightly.yml', job: 'dataflow', step: 'Upgrade tests' },
        formats: { 'state schema': { golden: 'tests/golden/v{version}' } },
        surfaces: {
          'state cells': { format: 'state schema' },
          transforms: {},
          'public api': { removed: 'deprecation' },
        },
      })
      expect(written(WORKFLOW)).toMatchObject({
        on: { merge_group: null, push: { tags: ['v[0-9]+.[0-9]+.[0-9]+*'] }, workflow_run: { workflows: ['Nightly'] } },
        concurrency: { group: expect.stringContaining('github.sha'), 'cancel-in-progress': false },
      })
      expect((await cli(`check v2.2.0 --config ${POLICY}`)).code).toBe(0)
      expect(await cli('init --yes')).toMatchObject({ code: 2, stderr: expect.stringContaining('already exists') })
    }))

  test('the policy blocks what changed since the last release, even where a constant moved', () => {
    const change = {
      [STATE]: null,
      'src/main/java/com/example/State.java': 'class State { static final int CURRENT_STATE_SCHEMA_VERSION = 4; }',
      [PIPELINE]: FILES[PIPELINE].replace('"Sum"', '"Add"'),
    }
    return inScenario({ policy: undefined, change }, async ({ cli }) => {
      await cli('init --yes')
      expect((await cli(`check v2.2.0 --offline --config ${POLICY}`)).stdout).toMatch(
        /(?=[^]*went from version 3 to 4)[^]*surface.note-missing/,
      )
    })
  })

  test('with nothing to guard it shows how to name it, and writes nothing', () =>
    inHistory([[{ 'main.py': 'print(1)' }, 'v1.0.0']], async ({ cli, folder }) => {
      expect(await cli('init --yes')).toMatchObject({
        code: 2,
        stdout: expect.stringMatching(/nightly: \{[^]*SCHEMA_VERSION \}/),
      })
      expect(existsSync(join(folder, '.github'))).toBe(false)
    }))

  const [ANNOUNCED, SILENT] = [BREAKING, '- More.']
  test.each([
    ['breaking', { 1.3: ANNOUNCED, 1.4: ANNOUNCED, 1.5: ANNOUNCED, 1.6: ANNOUNCED, '1.6.1': SILENT }],
    ['minor', { 1.3: ANNOUNCED, 1.4: ANNOUNCED, 1.5: SILENT }],
    ['nothing', { 1.3: ANNOUNCED, 1.4: ANNOUNCED, '1.4.1': SILENT }],
    ['breaking', { '1.2.1': SILENT, '1.2.2': SILENT }],
  ])('picks `needs: %s` after %j, and dates what older releases lacked', (needs, releases) =>
    inHistory(
      [
        [{ 'README.md': 'Shop' }, '1.1'],
        [step(1), '1.2'],
        ...Object.entries(releases).map(([tag, notes], at) => [
          { ...step(at + 2), 'docs/changes.md': `## ${tag}\n\n${notes}` },
          tag,
        ]),
        [{ 'wal.py': 'WAL_VERSION = 1' }],
      ],
      async ({ cli, written }) => {
        expect((await cli('init --yes')).stdout).toMatch(/`wal` is left out.*your next version as its `since`/)
        const { changelog, formats } = written(POLICY)
        expect([changelog, formats]).toEqual([
          'docs/changes.md',
          { database: expect.objectContaining({ needs, since: '1.2' }) },
        ])
        expect(written(WORKFLOW).on.push.tags).toEqual(['[0-9]+.[0-9]+*'])
      },
    ),
  )

  test('a folder that moved since the last release is named at both places', () => {
    const script = 'CREATE TABLE a (id int);'
    const moved = { 'db/old/V1__a.sql': null, 'db/new/V1__a.sql': script }
    return inHistory([[{ 'db/old/V1__a.sql': script }, 'v1.0.0'], [moved]], async ({ cli, written }) => {
      await cli('init --yes')
      expect(written(POLICY).formats.database.migrations.folder).toEqual(['db/new', 'db/old'])
      expect((await cli(`check v1.0.1 --offline --config ${POLICY}`)).code).toBe(0)
    })
  })

  test('a folder of SQL gets its upgrade test, and a gate that starts and judges it', () =>
    inHistory([[{ 'db/V1__a.sql': 'CREATE TABLE a (id serial);' }, 'v1.0.0']], async ({ cli, written }) => {
      expect(await cli('init --yes')).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('release-gate upgrade'),
      })
      expect(written(POLICY)).toMatchObject({
        upgrade: { database: 'postgres' },
        nightly: { workflow: 'upgrade.yml', job: 'upgrade', events: ['schedule', 'push', 'workflow_dispatch'] },
      })
      expect(written('.github/workflows/upgrade.yml').jobs.upgrade.services).toHaveProperty('postgres')
      const { on, jobs } = written(WORKFLOW)
      expect(on.workflow_call.inputs['if-no-release'].default).toBe('fail')
      expect(jobs.gate).toMatchObject({
        permissions: { actions: 'write' },
        steps: [{ with: { 'start-nightly': true } }],
      })
    }))

  test("it shows what the chosen job's last run proves", () =>
    inScenario({ policy: undefined }, async ({ cli }) => {
      expect((await cli('init')).stdout).toMatch(/last run:\n.*Run #\d+.*\n +That is proof/)
      expect((await cli('init --nightly-job dataflow --nightly-tests soak')).stdout).toMatch(/last run:\n.*\n.*`soak`/)
      expect((await cli('init --offline')).stdout).not.toContain('last run')
    }))

  test("only offers a module's tags where the product has none but pre-releases", () =>
    inHistory(
      [
        [{ 'db/V1__a.sql': 'CREATE TABLE a (id int);' }, 'store/v1.0.0', 'v0.8.0-beta'],
        [{ a: '' }, 'store/v1.1.0', 'v0.9.0-beta'],
      ],
      async ({ cli, written }) => {
        expect((await cli('init --yes')).stdout).toMatch(/no final release tag yet[^]*--tag-prefix store\/v/)
        expect(written(POLICY)).not.toHaveProperty('tag-prefix')
      },
    ))

  test("takes one package's tags, and leaves out a package that is released apart", () => {
    const crate = (name, uses = '') => ({
      [`crates/${name}/Cargo.toml`]: `[package]\nname = "${name}"\nversion = "1.0.0"\n${uses}`,
      [`crates/${name}/src/lib.rs`]: `const ${name.toUpperCase()}_FORMAT_VERSION: u8 = 1;`,
    })
    const files = { ...crate('shop', '[dependencies]\nledger = "1"'), ...crate('ledger'), ...crate('mailer') }
    return inHistory(
      [
        [files, 'shop-v0.9.0'],
        [{ a: '' }, 'shop-v1.0.0', 'mailer-v1.0.0'],
      ],
      async ({ cli, written }) => {
        expect(await cli('init --tag-prefix cart-v')).toMatchObject({
          code: 2,
          stderr: expect.stringContaining('`shop-v` or `mailer-v`'),
        })
        expect(await cli('init')).toMatchObject({
          code: 2,
          stdout: expect.stringContaining('--tag-prefix mailer-v'),
          stderr: expect.stringContaining('--yes'),
        })
        await cli('init --yes')
        const { formats, 'tag-prefix': prefix } = written(POLICY)
        expect([prefix, Object.keys(formats)]).toEqual(['shop-v', ['ledger format', 'shop format']])
      },
    )
  })
})
