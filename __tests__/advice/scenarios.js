// One small release for each code. The keys are those of `scenario`, and `prepare`, which changes the world and may
// return options for `runAction`.
import { banner, bareJob, greenJob, passing, pytest, raising, redJob } from '../support/nightly.js'
import {
  API,
  BREAKING,
  extend,
  migration,
  PIPELINE,
  POLICY,
  PROTO,
  raise,
  replace,
  scenario,
  STATE,
  WHOLE_POLICY,
} from '../support/project.js'
import { UPGRADE } from './upgrade-scenarios.js'

const policy = WHOLE_POLICY
const VERSION = `version: { file: ${STATE}, symbol: CURRENT_STATE_SCHEMA_VERSION }`
const failing = (error) => redJob(raising(error))
const REFUSED = failing('UpdateCompatibilityFailure: the coder of step Sum has changed')
const LOST = failing('StateLossFailure: key 7 is empty after the update')

const NOTES = {
  'version.invalid': { tag: 'v2.2.x' },
  'version.moved': {
    prepare({ hub, commits }) {
      hub.statuses.push({ sha: commits.change, context: 'release-gate/v2.2.0', state: 'success' })
      return { payload: { before: commits.change, forced: true } }
    },
  },
  'version.off-branch': { prepare: ({ git, commits }) => void git.refs.set('refs/heads/main', commits.change) },
  'version.mismatch': { policy, late: replace('pyproject.toml', '2.2.0', '2.2.0.dev0') },
  'version.bump-too-small': { tag: 'v2.1.1', change: migration(4), notes: BREAKING },
  'changelog.breaking-missing': {
    change: migration(4),
    notes: '### Changed\n\n- Stored usage gains a unit. Drain the job before you roll back.',
  },
  'changelog.note-missing': {
    policy: `formats: { usage: { ${VERSION}, needs: { note: Take a backup } } }`,
    change: migration(4),
  },
  'changelog.no-section': { notes: null },
}

const NIGHTLY = {
  'nightly.missing': { jobs: [greenJob('', { name: 'lint' }), greenJob(passing(), { name: 'upgrade' })] },
  'nightly.pending': { jobs: bareJob(null) },
  'nightly.stale': { runs: [{ jobs: greenJob(), hours: 9 * 24 }] },
  'nightly.skipped': { jobs: greenJob(pytest('2 passed', 'tests/test_units.py ..   [100%]')) },
  'nightly.unproven': { jobs: greenJob('..   [100%]\n2 passed in 612.40s (0:10:12)') },
  'nightly.compatibility': { jobs: REFUSED },
  'nightly.state-loss': { jobs: LOST },
  'nightly.infra': { jobs: failing('InfraFailure: the quota for workers is used up') },
  'nightly.failed': { jobs: failing('AssertionError: assert 41 == 42') },
  'nightly.retried': { runs: [{ on: 'change', jobs: LOST, hours: 29 }, { jobs: greenJob() }] },
  'nightly.bootstrap': { jobs: greenJob(passing(banner('2.2.0', 'SELF-UPDATE (BOOTSTRAP)'))) },
  'nightly.wrong-baseline': { jobs: greenJob(passing(banner('2.0.0'))) },
  'nightly.untested': { runs: [{ on: 'change', jobs: greenJob() }], late: replace(PIPELINE, 'Total()', 'Total(2)') },
  'nightly.declared': {
    policy,
    change: migration(4),
    notes: `${BREAKING}\n\nIn-place update: unsupported. Drain the job, then start 2.2.0.`,
    jobs: REFUSED,
  },
}

const FORMATS = {
  'format.unreadable': { change: raise('len(STEPS)') },
  'format.downgraded': { change: raise(2) },
  'format.migration-missing': { policy, change: raise(4), notes: BREAKING },
  'format.unchecked': { change: migration(4), notes: BREAKING },
  'golden.modified': { policy, change: { 'tests/golden/v3/usage.bin': Buffer.from([8, 43]) } },
  'golden.missing': { policy, change: [migration(4), { 'tests/golden/v4/usage.bin': null }], notes: BREAKING },
  'proto.unreadable': { policy, change: replace(PROTO, 'total = 1;', 'total = 1') },
  'proto.incompatible': {
    policy: 'formats: { usage: { protos: proto } }',
    change: replace(PROTO, 'int64 total', 'double total'),
  },
  'proto.enum-added': {
    policy,
    files: extend(PROTO, '\nenum Unit {\n  WATT = 0;\n}\n'),
    change: replace(PROTO, 'WATT = 0;', 'WATT = 0;\n  JOULE = 1;'),
  },
  'proto.renamed': { policy, change: replace(PROTO, 'package meter', 'package meter.v1') },
}

const FOLDER = {
  policy: 'formats:\n  database:\n    migrations: { folder: db, tool: flyway }\n    needs: minor\n',
  files: {
    'db/V1__usage.sql': 'create table usage (total bigint);\n',
    'db/V3__unit.sql': 'alter table usage add unit text;\n',
  },
}
const INDEX = 'create index by_unit on usage (unit);\n'

const MIGRATIONS = {
  'migration.edited': { ...FOLDER, change: replace('db/V3__unit.sql', 'text', 'varchar(8)') },
  'migration.repaired': {
    policy: FOLDER.policy.replace('flyway', 'goose'),
    files: { 'db/3_unit.sql': "-- +goose Up\nalter table usage add unit text;\nupdate usage set unit = 'kwh';\n" },
    change: replace('db/3_unit.sql', 'kwh', 'kWh'),
  },
  'migration.removed': { ...FOLDER, change: { 'db/V3__unit.sql': null } },
  'migration.out-of-order': { ...FOLDER, change: { 'db/V2__index.sql': INDEX } },
  'migration.conflict': { ...FOLDER, change: { 'db/V3__index.sql': INDEX } },
  'migration.unreadable': { ...FOLDER, policy: FOLDER.policy.replace('folder: db', 'folder: sql') },
}

const CACHE = 'src/cache.rs'
const cache = (surface) => ({
  policy: `formats:
  cache: { version: { file: ${CACHE}, symbol: VERSION }, needs: minor }
surfaces:
  records: { files: ${CACHE}, ${surface} }`,
  files: { [CACHE]: 'const VERSION: u32 = 4;\n\nstruct Entry {\n    key: String,\n    size: u64,\n}\n' },
})

const SURFACES = {
  'surface.unreadable': cache('symbols: Entri'),
  'surface.forbidden': { ...cache('symbols: Entry'), change: replace(CACHE, 'u64', 'u32') },
  'surface.needs-migration': {
    ...cache('symbols: Entry, format: cache, changed: migration'),
    change: replace(CACHE, 'size', 'owner: u64,\n    size'),
  },
  'surface.not-deprecated': { policy, change: replace(API, '  "Meter": "stable",\n', ''), notes: BREAKING },
  'surface.note-missing': { policy, change: replace(PIPELINE, '"usage"', '"totals"') },
}

const POLICIES = {
  'policy.weakened': { policy, change: extend(POLICY, 'nightly: { max-age-hours: 168 }\n') },
  'policy.changed': { policy, change: extend(POLICY, 'nightly: { max-age-hours: 26 }\n') },
  'policy.waived': {
    ...MIGRATIONS['migration.edited'],
    late: extend(POLICY, "waivers: [{ version: 2.2.0, code: migration.edited, subject: '3', reason: It never ran }]"),
  },
}

const ERRORS = {
  'error.config': { policy: 'formats: {}\nnightly:\n  test: upgrade\n' },
  'error.github': {
    prepare: ({ hub }) =>
      void hub.faults.push({ when: /matching-refs\/tags/, status: 503, message: 'Service Unavailable' }),
  },
  'error.internal': {
    prepare: () => ({
      payload: {
        get before() {
          throw new TypeError('a planted fault')
        },
      },
    }),
  },
}

export const SCENARIOS = {
  ...NOTES,
  ...NIGHTLY,
  ...FORMATS,
  ...MIGRATIONS,
  ...SURFACES,
  ...UPGRADE,
  ...POLICIES,
  ...ERRORS,
}

const NOW = Date.parse('2027-01-02T09:00:00Z')

/** Most nightlies can also be started by hand, and the advice depends on that. */
const BY_HAND = replace('.github/workflows/nightly.yml', 'on: { ', 'on: { workflow_dispatch: {}, ')

/** The repository of a scenario, and the options of `runAction` for it. */
export function worldOf({ files, jobs = greenJob(), runs = [{ jobs }], prepare, ...release }) {
  const world = scenario({ ...release, files: [BY_HAND, files], runs: [] })
  const { hub, commits } = world
  hub.clock.elapsed = NOW - hub.clock.now()
  for (const { on = 'release', ...run } of runs) hub.addRun({ commit: commits[on], ...run })
  // With no `root`, src/ runs in this process.
  return { world, options: { root: null, ...prepare?.(world) } }
}
