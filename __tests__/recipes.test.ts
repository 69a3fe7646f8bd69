// Each recipe of docs/recipes.md, taken from the page, in a project whose earlier releases predate the gate.
import { FakeGitHub } from './support/fake-github.js'
import { GitStore } from './support/git-store.js'
import { greenJob, passing, pytest } from './support/nightly.js'
import { BREAKING, extend, FIX, POLICY, replace } from './support/project.js'
import { read, runAction } from './support/run.js'

const POLICIES = Object.fromEntries(
  read('docs/recipes.md')
    .split('\n## ')
    .slice(1)
    .map((section) => [section.split('\n')[0], /```yaml\n([^]*?)```/.exec(section)[1]]),
)

/**
 * The history is 1.3.0 with `files`, then `earlier`, the `change` that the nightly tests, and the release with `late`.
 * `run` has options of `addRun`.
 */
async function release(policy, { files, earlier, change, late, run, branch = 'main', ...names }) {
  const { prefix = 'v', version = '1.3.1', changelog = 'CHANGELOG.md', notes = FIX } = names
  const git = new GitStore()
  const hub = new FakeGitHub(git)
  const first = git.commit([{ [changelog]: `# Changelog\n\n## 1.3.0\n\n${FIX}\n` }, files])
  git.tag(`${prefix}1.3.0`)
  earlier?.(git)
  const tested = git.commit([{ [POLICY]: policy }, change], { branch, parent: first })
  const released = git.commit([replace(changelog, '\n', `\n\n## ${version}\n\n${notes}\n`), late], { branch })
  git.tag(prefix + version, released)
  if (run) {
    const { workflow } = hub.addRun({ commit: tested, branch, ...run })
    hub.workflows[workflow] = 'active'
  }
  return (await runAction({ hub, tag: prefix + version, commits: { release: released } }, { direct: true })).said
}

const MINOR = { version: '1.4.0' }
const ANNOUNCED = { ...MINOR, notes: BREAKING }
const runOf = (name, output, more = {}) => ({ jobs: greenJob(output, { name }), ...more })

const V3 = 'db/migration/V3__unit.sql'
const INDEX = 'create index by_unit on usage (unit);\n'
const flyway = {
  project: {
    files: {
      'db/migration/V1__usage.sql': 'create table usage (total int);\n',
      [V3]: 'alter table usage add unit text;\n',
    },
  },
  releases: [
    ['a new migration in a minor', 'pass', { ...MINOR, change: { 'db/migration/V4__index.sql': INDEX } }],
    ['one in a patch', 'block version.bump-too-small', { change: { 'db/migration/V4__index.sql': INDEX } }],
    ['an early one', 'block migration.out-of-order', { ...MINOR, change: { 'db/migration/V2__index.sql': INDEX } }],
    ['an edited one', 'block migration.edited', { change: extend(V3, INDEX) }],
  ],
}

const [DATABASE, ENTITY] = ['app/src/main/java/db/Notes.kt', 'app/src/main/java/db/Note.kt']
const schema = (number, hash) => ({ [`app/schemas/db.Notes/${number}.json`]: `{ "identityHash": "${hash}" }\n` })
const newColumn = replace(ENTITY, 'text: String', 'text: String, val pinned: Boolean')
const room = {
  project: {
    files: {
      [DATABASE]: '@Database(entities = [Note::class], version = 2)\nabstract class Notes : RoomDatabase()\n',
      [ENTITY]: '@Entity\ndata class Note(@PrimaryKey val id: Long, val text: String) {\n}\n',
      ...schema(2, 'aa'),
    },
  },
  releases: [
    ['a new method', 'pass', { change: replace(ENTITY, '{\n', '{\n  fun title() = text.take(20)\n') }],
    ['a column with its version', 'pass', { change: [newColumn, replace(DATABASE, '= 2', '= 3'), schema(3, 'bb')] }],
    ['a column alone', 'block surface.needs-migration', { change: newColumn }],
    ['an overwritten schema', 'block migration.edited', { change: schema(2, 'bb') }],
  ],
}

const JOB = 'src/main/java/meter/Totals.java'
const newUid = replace(JOB, '"totals"', '"sums"')
const flink = {
  project: {
    files: {
      [JOB]: `class Totals {
  ValueStateDescriptor<Long> sum = new ValueStateDescriptor<>("sum", Long.class);
  void build(DataStream<Reading> readings) { readings.process(this).uid("totals").name("Totals"); }
}\n`,
    },
    run: runOf(
      'restore',
      `[INFO] Running meter.SavepointIT
[INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 41.2 s -- in meter.SavepointIT
[INFO] Results:
[INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0
[INFO] BUILD SUCCESS`,
    ),
  },
  releases: [
    ['a new display name', 'pass', { change: replace(JOB, '"Totals"', '"Sums"') }],
    ['a renamed state', 'block changelog.breaking-missing', { ...MINOR, change: replace(JOB, '"sum"', '"total"') }],
    ['a retyped state', 'block changelog.breaking-missing', { ...MINOR, change: replace(JOB, /Long/g, 'Double') }],
    ['a new uid', 'block surface.note-missing', { ...MINOR, change: newUid }],
    ['one with its note', 'pass', { ...MINOR, change: newUid, notes: '- Restore with `--allowNonRestoredState`.' }],
  ],
}

const GOLDEN = { 'tests/golden/v4/one.db': 'four' }
const storeReleases = (file) => {
  const wider = replace(file, /(?<=len:? u(int)?)32/, '64')
  const migrated = [wider, replace(file, '= 4', '= 5'), { 'tests/golden/v5/one.db': 'five' }]
  return [
    ['a comment', 'pass', { change: extend(file, '// The header comes first.\n') }],
    ['a wider field with its version', 'pass', { ...ANNOUNCED, change: migrated }],
    ['a wider field alone', 'block surface.needs-migration', { change: wider }],
    ['another encoder', 'block surface.needs-migration', { change: replace(file, 'little', 'big') }],
    ['new golden bytes', 'block golden.modified', { change: { 'tests/golden/v4/one.db': 'five' } }],
  ]
}
const rust = {
  project: {
    files: {
      'src/format.rs': `pub const FORMAT_VERSION: u32 = 4;
pub struct Header { len: u32 }
impl Header { fn encode(&self) -> Vec<u8> { little_endian(self.len) } }\n`,
      ...GOLDEN,
    },
    run: runOf(
      'upgrade',
      `running 1 test
test opens_old_files ... ok

test result: ok. 1 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.20s`,
    ),
  },
  releases: storeReleases('src/format.rs'),
}
const go = {
  adapt: (policy) =>
    policy.replaceAll('.rs', '.go').replace('FORMAT_VERSION', 'formatVersion').replace('opens_old_files', 'OldFiles'),
  project: {
    files: {
      'src/format.go': `package store
const formatVersion = 4
type Header struct { len uint32 }
func (h Header) encode() []byte { return littleEndian(h.len) }\n`,
      ...GOLDEN,
    },
    run: runOf(
      'upgrade',
      '=== RUN   TestOldFiles\n--- PASS: TestOldFiles (0.20s)\nPASS\nok  \texample.com/store\t0.2s',
    ),
  },
  releases: storeReleases('src/format.go'),
}

const monorepo = {
  project: {
    prefix: 'store-v',
    changelog: 'store/CHANGELOG.md',
    files: {
      'store/package.json': '{ "name": "store", "version": "1.3.0" }\n',
      'store/src/schema.ts': 'export const SCHEMA_VERSION = 2\n',
      'shared/src/keys.ts': 'export const separator = ":"\n',
    },
    earlier: (git) => git.tag('web-v7.0.0'),
    change: replace('store/package.json', '1.3.0', '1.3.1'),
    run: runOf('upgrade', passing()),
  },
  releases: [
    ["another package's code, after the nightly", 'pass', { late: { 'web/src/page.ts': 'render()\n' } }],
    ['covered code, after the nightly', 'block nightly.untested', { late: replace('shared/src/keys.ts', ':', '/') }],
    ['a forgotten manifest', 'block version.mismatch', { change: undefined }],
  ],
}

const raised = replace('src/state.py', '2', '3')
const branches = {
  project: {
    branch: 'lts-1-3',
    files: { 'src/state.py': 'SCHEMA_VERSION = 2\n' },
    earlier: (git) => git.tag('v1.4.0', git.commit(raised)),
    change: { 'src/fix.py': 'count_once()\n' },
    run: runOf('upgrade', passing(), { event: 'workflow_dispatch' }),
  },
  releases: [
    ['a backported fix', 'pass', {}],
    ['a backported migration', 'block version.bump-too-small', { change: raised, notes: BREAKING }],
    ["only main's nightly", 'block nightly.missing', { run: runOf('upgrade', passing(), { branch: 'main' }) }],
  ],
}

const ciRun = (upgrade, other, event = 'push') => ({
  run: runOf(
    'test',
    pytest(
      '1 passed, 1 skipped',
      `tests/test_db.py::test_upgrade ${upgrade}   [ 50%]`,
      `tests/test_ui.py::test_windows ${other}   [100%]`,
    ),
    { workflow: 'ci.yml', event },
  ),
})
const ordinaryCi = {
  project: { files: { 'src/app.py': 'serve()\n' } },
  releases: [
    ['another test skipped', 'pass', ciRun('PASSED', 'SKIPPED')],
    ['the upgrade test skipped', 'block nightly.skipped', ciRun('SKIPPED', 'PASSED')],
    ["a pull request's run", 'block nightly.missing', ciRun('PASSED', 'SKIPPED', 'pull_request')],
  ],
}

const RECIPES = [
  ['A migration folder', flyway],
  ['Room', room],
  ['Flink', flink],
  ['A Rust or Go store', rust],
  ['A Rust or Go store', go],
  ['A monorepo', monorepo],
  ['Release branches', branches],
  ['Ordinary CI as the proof', ordinaryCi],
]

test('every recipe is tested', () => {
  expect(new Set(RECIPES.map(([title]) => title))).toEqual(new Set(Object.keys(POLICIES)))
})

describe.each(RECIPES)('%s', (title, { project, releases, adapt = (policy) => policy }) => {
  test.each(releases)('%s: %s', async (_, expected, differences) => {
    expect(await release(adapt(POLICIES[title]), { ...project, ...differences })).toBe(expected)
  })
})
