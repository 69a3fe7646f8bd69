import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { shorten } from '../src/init/globs.js'
import { isOwn } from '../src/init/paths.js'
import { firstHaving } from '../src/init/tuning.js'
import { FINDERS } from '../src/init/survey.js'
import { draftOf, policyText } from '../src/init/draft.js'
import { parsePolicy } from '../src/policy/parse.js'
import { Snapshot } from '../src/repository/snapshot.js'
import { parseVersion } from '../src/version.js'
import { GitStore } from './support/git-store.js'
import { BREAKING, FILES, migration, PIPELINE, POLICY, scenario, STATE, WHOLE_POLICY } from './support/project.js'
import { inCheckout } from './support/run.js'

const WORKFLOW = '.github/workflows/release-gate.yml'

/** What the checks find in these files, without git and without the trial on past releases. */
async function discover(texts, more = {}) {
  const git = new GitStore()
  const commit = git.commit(texts)
  const folder = async (sha) =>
    new Map(
      [...git.entriesOf(sha)].map(([name, one]) => [
        name,
        { sha: one.sha, kind: one.mode === '40000' ? 'folder' : 'file' },
      ]),
    )
  const repository = {
    root: (id) => folder(git.objects.get(id).tree),
    folder,
    blob: async ({ sha }) => git.objects.get(sha).body,
  }
  const paths = Object.keys(texts).sort()
  const project = {
    files: new Snapshot(repository, commit),
    paths,
    ownPaths: paths.filter(isOwn),
    isOwn,
    defaultBranches: ['main'],
    releases: [],
    olderButHigher: [],
    otherTags: [],
    packageFolders: [],
    read: async (path) => texts[path] ?? '',
    search: async ({ pattern, extensions, among = isOwn }) =>
      paths
        .filter(
          (path) =>
            extensions.includes(path.split('.').at(-1)) && among(path) && new RegExp(pattern, 'i').test(texts[path]),
        )
        .map((path) => ({ path, text: texts[path] })),
    ...more,
  }
  const found = await Promise.all(Object.values(FINDERS).map((find) => find(project)))
  const tunings = more.judge
    ? await Promise.all(found.map(({ tune }) => tune?.(draftOf(found.flatMap((one) => one.settings ?? [])))))
    : []
  const settings = [...found, ...tunings].flatMap((one) => one?.settings ?? [])
  // Whatever is found must make a policy that the gate takes.
  parsePolicy(POLICY, policyText(settings))
  return { surfaces: {}, ...draftOf(settings), doubts: found.flatMap(({ doubts = [] }) => doubts) }
}
const readable = { judge: async () => ({ findings: [] }) }

test.each([
  ['src/store/disk.go', true],
  ['app/src/main/java/com/example/demo/Notes.java', true],
  ['src/latest/contest.py', true],
  ['vendor/lib/db.go', false],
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
  [4, '2.0.1'],
])('`since` for what the first %i of four releases lack is %s', async (lacking, since) => {
  const releases = ['1.0.0', '1.1.0', '1.2.0', '2.0.0'].map((text) => ({ version: parseVersion(text) }))
  expect(await firstHaving(releases, async (release) => releases.indexOf(release) >= lacking)).toBe(since)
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
    ['src/wal.c', '#define WAL_VERSION 3007000'],
    ['src/about.py', 'VERSION = 3'],
    ['examples/db.py', 'SCHEMA_VERSION = 3'],
  ])('%s has none: %s', async (file, text) => {
    const { formats, doubts } = await discover({ [file]: text })
    expect([formats, doubts]).toEqual([{}, []])
  })

  test.each([
    ['src/keep.py', 'CACHE_VERSION = 3'],
    ['scripts/timings.py', 'SCHEMA_VERSION = 3'],
    ['src/report.py', 'FORMAT_VERSION = 3'],
    ['src/keep.py', 'SCHEMA_VERSION = "1.2.3"'],
  ])('%s is only offered: %s', async (file, text) => {
    const { formats, doubts } = await discover({ [file]: text })
    expect([formats, doubts.map(({ add }) => add.value.file)]).toEqual([{}, [file]])
  })

  test("a migration's own number is no version", async () => {
    const { formats } = await discover({ 'migrations/v2-tags.js': 'const schemaVersion = 2' })
    expect(Object.keys(formats)).toEqual(['database'])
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

  test('protos need no constant', async () => {
    expect((await discover({ 'pb/entry.proto': 'message Entry {}' })).formats).toEqual({
      'stored messages': { protos: 'pb/**/*.proto' },
    })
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
    ['django', { 'db/0001_initial.py': 'class Migration(migrations.Migration):\n    dependencies = []' }],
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
    expect(surfaces.tables).toMatchObject({ symbols: 'a', format: 'numbered migrations', changed: 'migration' })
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
    [IN_PARTS, 'db/schema/**/*.sql'],
    [TIMESTAMPED, 'db/migrations/Version20*.php'],
    [{ 'shop--1.0--1.1.sql': SQL, 'shop.sql': '' }, '*--*--*.sql'],
  ])('%j can only be frozen', async (files, golden) => {
    expect(Object.values((await discover(files)).formats)).toEqual([{ golden }])
  })

  test.each([
    [IN_PARTS, []],
    [TIMESTAMPED, [{ add: { value: { golden: 'db/migrations/Version20*.php' } } }]],
  ])('%j is not frozen if releases edit it', async (files, doubts) => {
    const found = await discover(files, afterEdits)
    expect(found.formats).toEqual({})
    expect(found.doubts).toMatchObject(doubts)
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
    expect(surfaces).toMatchObject({
      'Notes entities': { files: 'app/Note.kt', symbols: ['Note', 'Place'], format: 'Notes', changed: 'migration' },
      'Notes entity list': { format: 'Notes' },
    })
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
    expect(surfaces).toEqual({
      'tables of schema': {
        files: 'mail/db.py',
        symbols: 'mail',
        format: 'schema',
        removed: 'migration',
        changed: 'migration',
      },
      // In capitals it cannot mean the function.
      tables: {
        files: ['jobs/db.ts', 'jobs/run.ts'],
        symbols: ['JOB', 'run'],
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
    ['db/updates/latest-dev.sql', 'CREATE TABLE a (id INT);', 0],
  ])('%s: %s', async (path, text, guarded) => {
    const surfaces = Object.values((await discover({ [path]: text })).surfaces)
    expect(surfaces).toHaveLength(guarded)
    for (const { pattern } of surfaces) expect(new RegExp(pattern).exec(text).groups.value).toBe(/\(.*\)/.exec(text)[0])
  })

  test.each([
    [8, '', false],
    [9, '', true],
    [9, 'CREATE TEMP TABLE work (id INT);', false],
  ])('%i tables beside %j are written as `*`: %s', async (number, more, isWild) => {
    const tables = Array.from({ length: number }, (_, at) => `CREATE TABLE t${at} (id INT);`)
    const { surfaces } = await discover({ 'sql/tables.sql': tables.join('\n') + more })
    expect(surfaces.tables.symbols === '*').toBe(isWild)
  })

  test('a schema is no dump for a word far below its head', async () => {
    const text = `CREATE TABLE a (id INT);${'\n'.repeat(1000)}-- This is dumped by the backup job.`
    expect((await discover({ 'sql/tables.sql': text })).surfaces.tables.symbols).toBe('a')
  })

  test.each([
    [{ 'shop/open.py': 'Base.metadata.create_all(engine)' }, { files: 'shop/models.py', symbols: 'Order' }],
    [{}, undefined],
    [
      { 'shop/open.py': 'Base.metadata.create_all(engine)', 'db/1f_a.py': 'revision = "1f"\ndown_revision = None' },
      undefined,
    ],
  ])('models beside %j', async (files, models) => {
    const source = 'class Base:\n    pass\nclass Order(Base):\n    __tablename__ = "orders"\n    id = Column(Integer)'
    expect((await discover({ 'shop/models.py': source, ...files })).surfaces.models).toEqual(models)
  })

  test.each([
    ['`Note` gained `pinned: Boolean`', true],
    ['`Note` changed `@A id` to `@B id`', false],
  ])('beside exported schemas, entities after the alarm %s are kept: %s', async (message, kept) => {
    const files = { file: async () => undefined, glob: async () => [] }
    const releases = ['1.0.0', '1.0.1'].map((tag) => ({ tag, version: parseVersion(tag), files }))
    const alarm = { code: 'surface.needs-migration', severity: 'block', message }
    const judge = async (_, { previous } = {}) => ({ tag: '1.0.1', findings: previous ? [alarm] : [] })
    const { surfaces } = await discover(room('3', { 'app/schemas/shop.Notes/3.json': '{}' }), { releases, judge })
    expect(surfaces['Notes entities'] !== undefined).toBe(kept)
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

  test('beside a service, protos with no request or response are guarded', async () => {
    const { formats } = await discover({
      'shop.proto': 'service Shop {}',
      'calls.proto': 'message BuyRequest {}',
      'options.proto': 'extend google.protobuf.FieldOptions {}',
      'config.proto': 'message Server {}',
      'lease.proto': 'message Lease {}',
    })
    expect(formats).toEqual({ 'stored messages': { protos: 'lease.proto' } })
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
          'job/src/main/**/*.java',
          'base/src/main/**/*.java',
          '!job/src/main/java/shop/Other.java',
          '!job/src/main/java/shop/examples/Try.java',
        ],
      },
      'operator ids': { preset: 'flink-uids', files: 'job/src/main/**/*.java' },
    })
  })
})

describe('the nightly', () => {
  const DAILY = { schedule: [{ cron: '0 3 * * *' }] }
  const UPGRADE = { 'tests/test_upgrade.py': '@pytest.mark.slow\ndef test_opens_old_database(): ...' }
  const workflow = (run, { on = DAILY, job = 'test', ...rest } = {}) => ({
    '.github/workflows/ci.yml': JSON.stringify({
      on,
      jobs: { [job]: { steps: [{ run: 'pip install --upgrade pytest' }, { name: 'Try', run }], ...rest } },
    }),
  })
  const nightly = async (files, more) => (await discover(files, more)).nightly

  test.each([
    ['pytest', {}],
    ['uv run pytest -m "slow and not gpu" tests', {}],
    ['cd tests && python -m pytest -k upgrade', {}],
    ['make ci', { Makefile: 'RUN = pytest\nci: unit\nunit:\n\t@$(RUN) tests\n' }],
    ['just all', { justfile: 'all:\n    ./ci/all.sh\n', 'ci/all.sh': 'pytest' }],
    ['npm run all', { 'package.json': '{ "scripts": { "all": "pytest" } }' }],
    ['tox -e slow', { 'tox.ini': '[testenv:slow]\ncommands = pytest {posargs:tests}\n' }],
    ['nox -s slow', { 'noxfile.py': 'def slow(session):\n    session.run("pytest", "tests")\n' }],
  ])('`%s` runs the upgrade test', async (run, files) => {
    expect(await nightly({ ...UPGRADE, ...files, ...workflow(run) })).toEqual({
      workflow: 'ci.yml',
      job: 'test',
      step: 'Try',
      tests: 'test_upgrade',
    })
  })

  test.each([
    ['pytest -m "not slow"', {}],
    ['pytest -m gpu', {}],
    ['pytest other', {}],
    ['pytest --ignore tests/test_upgrade.py', {}],
    ['echo pytest', {}],
    ['', { steps: [{ name: 'Install tools', run: 'pytest --version' }] }],
    ["bash -c 'python -m pytest other'", {}],
    ['./ci/pass-on.sh $SUITE', {}],
    ['make loop', {}],
    ['make others', {}],
    ['pytest --ignore-glob tests/test_upgrade.py', {}],
    ['pytest', { job: 'chaos' }],
    ['pytest', { job: 'canary' }],
    ['pytest', { on: 'pull_request' }],
    ['pytest', { on: { push: { tags: ['v*'] } } }],
    ['pytest', { on: { push: { branches: ['next'] } } }],
    ['pytest', { if: "github.event_name == 'pull_request'" }],
    ['pytest ${{ matrix.suite }}', {}],
    ['./ci/run.sh', { job: 'test-upgrade-deps' }],
    ['./ci/run.sh', { job: 'upgrade' }],
  ])('`%s` with %j does not', async (run, options) => {
    expect(
      await nightly({
        ...UPGRADE,
        'other/test_a.py': '',
        'ci/pass-on.sh': 'pytest "$@"',
        Makefile: 'loop:\n\tmake loop\nothers:\n\tpytest $(FLAGS) other\n',
        ...workflow(run, options),
      }),
    ).toBe(false)
  })

  test.each([
    ['cargo test', { 'tests/backward_compat.rs': '// the file format' }, 'backward_compat'],
    ['cargo test', { 'tests/compat.rs': '// opens the format of an older release' }, 'compat'],
    ['cargo test', { 'tests/compat.rs': '// the format on each platform' }, undefined],
    ['pytest', { 'tests/test_cross_version.py': '# the database' }, 'test_cross_version'],
    ['cargo test soak', { 'tests/backward_compat.rs': '// the file format' }, undefined],
    ['cargo test --features soak backward', { 'tests/backward_compat.rs': '// the file format' }, 'backward_compat'],
    ['cargo test -- --ignored', { 'tests/backward_compat.rs': '// the file format' }, undefined],
    [
      'go test example.org/shop/server/web',
      { 'web/a.go': '', 'db/upgrade_test.go': '// schema\nfunc TestUpgradeV1(t *T) {}' },
      undefined,
    ],
    ['cargo test --lib', { 'tests/backward_compat.rs': '// the file format' }, undefined],
    [
      'go test -v ./...',
      { 'db/upgrade_test.go': '// schema\nfunc TestUpgradeV1(t *T) {}\nfunc TestOther(t *T) {}' },
      'TestUpgradeV1',
    ],
    ['go test ./...', { 'db/upgrade_test.go': '//go:build e2e\n// schema\nfunc TestUpgradeV1(t *T) {}' }, undefined],
    ['go test ./...', { 'cli/agent_upgrade_test.go': '// state\nfunc TestUpgrade(t *T) {}' }, undefined],
    ['go test -run ^TestSoak$ ./...', { 'db/upgrade_test.go': '// schema\nfunc TestUpgradeV1(t *T) {}' }, undefined],
    ['npx mocha', { 'test/migration.test.js': 'describe("schema migration", () => {})' }, 'schema migration'],
    ['./mvnw verify', { 'src/test/java/SavepointIT.java': 'import org.apache.flink.A;' }, 'SavepointIT'],
    ['./mvnw verify -DskipTests', { 'src/test/java/SavepointIT.java': 'import org.apache.flink.A;' }, undefined],
  ])('`%s` beside %j names %s', async (run, files, tests) => {
    expect((await nightly({ ...files, ...workflow(run) })).tests).toBe(tests)
  })

  test.each([
    ['./ci/upgrade-test.sh', {}, { results: 'none' }],
    ['./ci/run.sh', { job: 'update-downgrade-test' }, { job: 'update-downgrade-test', results: 'none' }],
    ['./ci/run.sh', { job: 'upgrade-test' }, { job: 'upgrade-test', results: 'none' }],
    ['pytest other', { job: 'upgrade-test' }, { job: 'upgrade-test', tests: false }],
    ['make test-cloud', { job: 'dataflow' }, { job: 'dataflow', tests: 'test_upgrade' }],
    ['pytest other other/test_old_migrations.py', {}, { tests: 'test_old_migrations' }],
    ['pytest', { on: ['push', 'workflow_dispatch'] }, { tests: 'test_upgrade', events: ['push', 'workflow_dispatch'] }],
    ['pytest', { on: { ...DAILY, push: null }, if: "github.event_name == 'schedule'" }, { tests: 'test_upgrade' }],
    ['pytest', { on: { schedule: [{ cron: '0 3 * * 1' }] } }, { tests: 'test_upgrade', 'max-age-hours': 192 }],
  ])('`%s` with %j', async (run, options, keys) => {
    const files = { ...UPGRADE, 'other/test_a.py': '', ...workflow(run, options) }
    expect(await nightly(files)).toEqual({ workflow: 'ci.yml', job: 'test', step: 'Try', ...keys })
  })

  const GO = { 'db/upgrade_test.go': '// schema\nfunc TestUpgradeV1(t *T) {}' }
  const SPEC = { 'e2e/upgrade.spec.ts': '// the database' }

  test.each([
    ['pytest', UPGRADE, undefined],
    ['pytest -q', UPGRADE, '`-rA`'],
    ['pytest -qv', UPGRADE, undefined],
    ['pytest -n 4', UPGRADE, '`-rA`'],
    ['pytest -n 4 --verbose', UPGRADE, undefined],
    ['pytest -q -rA', UPGRADE, undefined],
    ['pytest', { ...UPGRADE, 'pyproject.toml': 'addopts = [\n  "-n", "auto",\n]' }, '`-rA`'],
    ['go test ./...', GO, '`-v -count=1`'],
    ['go test -v ./...', GO, '`-count=1`'],
    ['go test -v -count=1 ./...', GO, undefined],
    ['gotestsum -- -count=1 ./...', GO, '`--format standard-verbose`'],
    ['gotestsum -f standard-verbose -- -count=1 ./...', GO, undefined],
    ['cargo test -q', { 'tests/upgrade.rs': '// the file format' }, '`-q`'],
    ['npx vitest --reporter=dot', SPEC, 'default reporter'],
    ['npx playwright test', SPEC, '`--reporter=list`'],
    ['npx playwright test --reporter=html,list', SPEC, undefined],
  ])('`%s` beside %j needs %s', async (run, files, advice) => {
    const found = await discover({ ...files, ...workflow(run) })
    expect(found.nightly.job).toBe('test')
    expect(found.doubts).toEqual(advice ? [{ text: expect.stringContaining(advice) }] : [])
  })

  test.each([
    ['pytest', undefined],
    ['pytest -m slow', 'test_upgrade'],
  ])('where the settings leave slow tests out, `%s` names %s', async (run, tests) => {
    const settings = { 'pytest.ini': '[pytest]\naddopts = -m "not slow"\n' }
    expect((await nightly({ ...UPGRADE, ...settings, ...workflow(run) })).tests).toBe(tests)
  })

  test.each([
    [{ steps: [{ name: 'Try', run: 'pytest', if: "matrix.os == 'linux'" }] }],
    [{ job: 'compat-test', steps: [{ name: 'Try', run: './ci/run.sh' }] }],
  ])('%j is only offered', async (options) => {
    const found = await discover({ ...UPGRADE, ...workflow('', options) })
    expect([found.nightly, found.doubts.map(({ add }) => add.value.step)]).toEqual([false, ['Try']])
  })

  test('it warns of a job that another job may skip', async () => {
    const { doubts } = await discover({ ...UPGRADE, ...workflow('pytest', { if: 'needs.changes.outputs.code' }) })
    expect(doubts).toEqual([{ text: expect.stringContaining('skipped') }])
  })

  test('a label in the source is required, and one package is all that is covered', async () => {
    const files = { ...UPGRADE, 'tests/banner.py': 'print("[CROSS-VERSION]")', ...workflow('pytest') }
    const found = await discover(files, { packageFolders: ['packages/core'] })
    expect(found.nightly).toMatchObject({ 'require-label': true, covers: ['packages/core'] })
    expect(found.doubts).toEqual([{ text: expect.stringContaining('-rA') }])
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
        stdout: expect.stringMatching(/Protos +1 file[^]*Replace `OWNER`/),
      })
      expect(written(POLICY)).toMatchObject({
        manifests: ['pyproject.toml'],
        nightly: { workflow: 'nightly.yml', job: 'dataflow', step: 'Upgrade tests' },
        formats: { 'state schema': { golden: 'tests/golden/v{version}', protos: 'proto/**/*.proto' } },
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

  test.each([
    ['breaking', '1.3', `## 1.3.0\n\n${BREAKING}`],
    ['minor', '1.3', '## 1.3.0\n\n- More.'],
    ['nothing', '1.2.1', '## 1.2.1\n\n- More.'],
  ])('picks `needs: %s` after %s, and dates what older releases lacked', (needs, tag, notes) =>
    inHistory(
      [
        [{ 'README.md': 'Shop' }, '1.1'],
        [step(1), '1.2'],
        [{ ...step(2), 'docs/changes.md': notes }, tag],
        [{ 'wal.py': 'WAL_VERSION = 1' }],
      ],
      async ({ cli, written }) => {
        expect((await cli('init --yes')).stdout).toMatch(new RegExp(`needs: ${needs}[^]*${tag} +pass`))
        expect(written(POLICY)).toMatchObject({
          changelog: 'docs/changes.md',
          formats: { database: { needs, since: '1.2' }, wal: { since: tag === '1.3' ? '1.3.1' : '1.2.2' } },
        })
        expect(written(WORKFLOW).on.push.tags).toEqual(['[0-9]+.[0-9]+*'])
      },
    ),
  )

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
