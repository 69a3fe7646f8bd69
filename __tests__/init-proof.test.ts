// Which upgrade test `init` writes, offers or sets up.
import { findNightly } from '../src/init/nightly/index.js'
import { findUpgradeTest } from '../src/init/upgrade.js'
import { projectOf } from './support/init.js'

const DAILY = { schedule: [{ cron: '0 3 * * *' }], workflow_dispatch: null }
const workflow = (jobs, { on = DAILY, file = 'ci.yml', name } = {}) => ({
  [`.github/workflows/${file}`]: JSON.stringify({ name, on, jobs }),
})
const running = (run, name = 'Try', more) => ({
  steps: [{ run: 'pip install --upgrade pytest' }, { name, run }],
  ...more,
})
const suite = workflow({ lint: running('ruff'), unit: running('pytest') })

async function find(files, choice, more) {
  const { settings, offers } = await findNightly(projectOf(files, more), choice)
  const flags = offers.flatMap(
    ({ command }) => command?.replace('release-gate init ', '').replaceAll('--nightly-', '') ?? [],
  )
  return {
    nightly: settings[0].value,
    flags,
    warnings: offers.filter(({ command }) => !command).map(({ text }) => text),
  }
}

describe('it offers, and does not write', () => {
  test.each([
    ['a job', workflow({ 'check-upgrade': running('make it') }), 'workflow ci.yml job check-upgrade'],
    [
      'a step',
      workflow({ e2e: running('pytest old', 'Version skew tests') }),
      "workflow ci.yml job e2e step 'Version skew tests'",
    ],
    ['a script', workflow({ e2e: running('./ci/upgrade-test.sh') }), 'workflow ci.yml job e2e step Try results none'],
    [
      'a leg',
      workflow({ e2e: running('make it', 'Try', { strategy: { matrix: { suite: ['smoke', 'upgrade'] } } }) }),
      "workflow ci.yml job 'e2e*upgrade*'",
    ],
    [
      'a workflow, by one job',
      workflow({ images: running('make'), test: running('make it') }, { name: 'Upgrades' }),
      'workflow ci.yml job test',
    ],
    [
      'the job of a called workflow',
      {
        ...workflow({ all: { uses: './.github/workflows/part.yml' } }),
        ...workflow({ upgrade: running('make it') }, { on: 'workflow_call', file: 'part.yml' }),
      },
      "workflow ci.yml job 'all* / upgrade'",
    ],
    ['a file of tests', { ...suite, 'tests/test_migration.py': '' }, 'workflow ci.yml job unit tests test_migration'],
    [
      'a test',
      { ...suite, 'tests/test_db.py': 'def test_upgrade_v1(): ...' },
      'workflow ci.yml job unit tests test_upgrade',
    ],
    [
      "Go's functions",
      { ...suite, 'db/compat_test.go': 'func TestOld(t *T) {}' },
      'workflow ci.yml job unit tests TestOld',
    ],
  ])('%s', async (_, files, offer) => {
    expect(await find(files)).toMatchObject({ nightly: false, flags: [offer] })
  })

  test.each(['Upload upgrade test logs', 'Run migrations', 'Upgrade pip', 'Deskew tests', 'FeedUpdaterTest'])(
    'not the step %s',
    async (name) => {
      expect((await find(workflow({ unit: running('make it', name) }))).flags).toEqual([])
    },
  )

  test('five at most, the best first, and one of them a test', async () => {
    const names = ['upgrade-deps', 'migrate-db', 'compat', 'lint-migrations', 'upgrade', 'upgrade-tests']
    const jobs = Object.fromEntries(names.map((name) => [name, running('pytest')]))
    const { flags } = await find({ ...workflow(jobs), 'tests/test_upgrade.py': '' })
    expect(flags.map((line) => line.split(' ').at(-1))).toEqual([
      'upgrade-tests',
      'upgrade',
      'compat',
      'migrate-db',
      'test_upgrade',
    ])
  })
})

describe('it writes', () => {
  const dataflow = (options, more) => workflow({ dataflow: running('make it', 'Cloud tests', more) }, options)
  const label = 'print("[CROSS-VERSION]")'

  test.each([
    [{}, {}],
    [{ on: ['push', 'workflow_dispatch'] }, { events: ['push', 'workflow_dispatch'] }],
    [{ on: { push: { tags: ['v*'] }, ...DAILY } }, {}],
    [{ on: { push: { 'branches-ignore': ['ma*'] }, ...DAILY } }, {}],
    [{ on: { schedule: [{ cron: '0 3 * * 1' }] } }, { 'max-age-hours': 192 }],
  ])('a job called dataflow, with %j', async (options, keys) => {
    expect((await find(dataflow(options))).nightly).toEqual({
      workflow: 'ci.yml',
      job: 'dataflow',
      step: 'Cloud tests',
      ...keys,
    })
  })

  test.each([
    [{ 'tests/test_hop.py': label }, 'test_hop'],
    [{ 'tests/cloud/test_update_compat.py': '', 'tests/cloud/_update/banner.py': label }, 'test_update_compat'],
  ])('a test that prints the label: %j', async (files, tests) => {
    const { nightly } = await find({ ...suite, ...files }, undefined, { packageFolders: ['core'] })
    expect(nightly).toEqual({ workflow: 'ci.yml', job: 'unit', tests, 'require-label': true, covers: ['core'] })
  })

  test.each([
    [
      { job: 'unit', tests: 'hop' },
      { job: 'unit', tests: 'hop' },
    ],
    [
      { workflow: 'ci.yml', job: 'unit (3.12)', tests: 'false' },
      { job: 'unit (3.12)', tests: false },
    ],
    [
      { job: 'lint', step: 'Try', results: 'none' },
      { job: 'lint', step: 'Try', results: 'none' },
    ],
  ])('what was chosen: %j', async (choice, keys) => {
    expect(await find(suite, choice)).toEqual({ nightly: { workflow: 'ci.yml', ...keys }, flags: [], warnings: [] })
  })

  test('no step, where another may be the test', async () => {
    const steps = ['Unit tests', 'Update the job'].map((name) => ({ name, run: 'make it' }))
    expect((await find(workflow({ dataflow: { steps } }))).nightly).toEqual({ workflow: 'ci.yml', job: 'dataflow' })
  })

  test.each(['# print("[CROSS-VERSION]")', 'print("[cross-version]")'])('nothing for %s', async (text) => {
    expect((await find({ ...suite, 'tests/test_cli.py': text })).nightly).toBe(false)
  })

  test("the name that GitHub shows, for a job's id", async () => {
    const jobs = { unit: { name: '${{ matrix.os }}' }, hop: { name: 'From the last release' } }
    expect((await find(workflow(jobs), { job: 'hop' })).nightly.job).toBe('From the last release')
  })

  test('no job that does not exist', async () => {
    await expect(find(suite, { job: 'uni' })).rejects.toMatchObject({
      fix: expect.stringContaining('`lint` or `unit`'),
    })
  })

  test.each([
    [{ on: { workflow_dispatch: { inputs: { from: { required: true } } }, push: null } }, {}, 'cannot start'],
    [{}, { if: 'needs.changes.outputs.code' }, 'skipped'],
  ])('a warning for %j, %j', async (options, more, warning) => {
    expect((await find(dataflow(options, more))).warnings).toEqual([expect.stringContaining(warning)])
  })
})

describe('the upgrade test of a database', () => {
  const table = (column) => `CREATE TABLE a (id ${column});`
  const setUp = (files) => findUpgradeTest(projectOf(files), { formats: { database: { migrations: {} } } })

  test.each([
    [{ 'db/V1__a.sql': table('bigserial') }, { database: 'postgres' }],
    [{ 'db/V1__a.sql': table('integer primary key autoincrement') }, { database: 'sqlite' }],
    [{ 'db/V1__a.sql': table('int'), 'pom.xml': '<artifactId>postgresql</artifactId>' }, { database: 'postgres' }],
    [
      { 'db/0_a/migration.sql': table('serial'), 'db/migration_lock.toml': 'provider = "sqlite"' },
      { database: 'sqlite' },
    ],
    [
      { 'db/mysql/1_a.up.sql': table('int'), 'db/pg/1_a.up.sql': table('int') },
      { database: 'postgres', folder: 'db/pg' },
    ],
    [{ 'db/V1__a.sql': table('int auto_increment'), 'pom.xml': 'postgresql' }, undefined],
    [{ 'db/V1__a.sql': table('int'), 'pom.xml': 'postgresql sqlite' }, undefined],
    [{ 'db/V1__a.sql': table('serial'), 'app/V1__a.sql': table('serial'), 'app/V2__b.java': '' }, undefined],
    [{ 'migrations/1_a/a.mysql.sql': table('int'), 'migrations/1_a/a.postgres.sql': table('serial') }, undefined],
    [
      { 'db/V1__a.sql': table('serial'), 'migrations/1-a.sql': table('serial'), 'migrations/1-b.sql': table('int') },
      undefined,
    ],
    [{ 'db/V1__a.sql': table('serial'), 'db/V2__leave_mysql_for_postgres.sql': '' }, { database: 'postgres' }],
    [{ 'db/V1__a.sql': table('int'), 'Shop.csproj': 'Microsoft.Data.Sqlite' }, { database: 'sqlite' }],
    [{ 'db/V1__a.sql': table('integer autoincrement'), 'db/V2__b.sql': 'ALTER TABLE a MODIFY id bigint;' }, undefined],
    [{ 'db/V1__a.sql': 'CREATE FUNCTION f() RETURNS jsonb;' }, undefined],
    [{ 'db/V1__a.sql': table('serial'), 'db/V2__b.sql': 'ALTER TABLE users ADD b int;' }, undefined],
    [{ 'db/V9__a.sql': '-- Old rows.\nDELETE FROM a;', 'db/V10__b.sql': table('serial') }, undefined],
    [
      { 'db/V9__a.sql': table('serial'), 'db/V10__b.sql': 'ALTER TABLE ONLY public."a" ADD b int;' },
      { database: 'postgres' },
    ],
    [{ 'db/V1__a.sql': table('serial'), 'db/R__rows.sql': 'DELETE FROM a;' }, { database: 'postgres' }],
    [{ 'db/V1__a.sql': `ALTER TABLE IF EXISTS old RENAME TO b;\n${table('serial')}` }, { database: 'postgres' }],
  ])('%j gets %j', async (files, upgrade) => {
    expect((await setUp(files)).settings?.[0].value).toEqual(upgrade)
  })

  test("the project's own upgrade.yml is left alone", async () => {
    const { files } = await setUp({ 'db/V1__a.sql': table('serial'), ...workflow({}, { file: 'upgrade.yml' }) })
    expect(files.map(({ path }) => path)).toEqual(['.github/workflows/release-gate-upgrade.yml'])
  })

  test("migrations in code get an offer, with the tool's own check", async () => {
    const { settings, offers } = await setUp({ 'db/1f_a.py': 'revision = "1f"\ndown_revision = None' })
    expect([settings, offers[0].add.value.verify]).toEqual([undefined, expect.stringContaining('alembic check')])
  })
})
