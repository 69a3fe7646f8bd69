// For each code, the ways out that its "Next:" offers. A way has:
// - `says`: the words that it follows. The groups of a regex reach `act` as `copied`;
// - `act`: what a team does on reading them;
// - `given`: how the code's scenario differs, where the words have a condition;
// - `stays`: the finding is a warning that only informs.
import { banner, bareJob, greenJob, passing, raising, redJob } from '../support/nightly.js'
import {
  API,
  BREAKING,
  extend,
  FIX,
  migration,
  PIPELINE,
  POLICY,
  PROTO,
  raise,
  replace,
  STATE,
  WHOLE_POLICY,
} from '../support/project.js'
import { COMMANDS, DATA, reads } from '../upgrade/project.js'

const way = (says, act, given) => ({ says, act, given })
const informs = (says) => ({ says, act() {}, stays: true })

const commit =
  (...edits) =>
  ({ team }) =>
    team.commit(...edits)
const set =
  (path, value) =>
  ({ team }) =>
    team.set(path, value)
const restore =
  (path) =>
  ({ team }) =>
    team.restore(path)
const night =
  (jobs) =>
  ({ team }) =>
    team.runNightly(jobs)
const both =
  (...acts) =>
  (tools) =>
    acts.forEach((act) => act(tools))
const note = (text) => commit(replace('CHANGELOG.md', '\n\n### ', `\n\n${text}\n\n### `))
const noteTheWords = ({ team, copied: [words] }) => note(`- ${words}: see the manual.`)({ team })

/** The previous release had a policy, so a looser one shows. */
const guarded = (more) => ({ policy: WHOLE_POLICY, ...more })
const fixTheCode = both(commit(extend(PIPELINE, 'FIXED = True\n')), night())
const START = /Start one with `gh workflow run nightly.yml --ref main`/

const VERSION_AND_NOTES = {
  'version.invalid': [way('Tag a full version', ({ team }) => team.releaseAs('v2.2.0'))],
  'version.moved': [
    way(/Put it back with `.*git tag -f (\S+) (\w+) .* under a new version/, ({ team, copied: [tag, commit] }) => {
      team.releaseAs('v2.2.1')
      team.git.tag(tag, commit)
      team.options.payload = {}
    }),
  ],
  'version.off-branch': [
    way('Merge it into `main` and tag it there', commit()),
    way('add that to `nightly.branch`', ({ team }) => {
      team.set('nightly.branch', ['main', 'stable'])
      team.git.refs.set('refs/heads/stable', team.commits.release).set('refs/heads/main', team.commits.change)
      team.runNightly(greenJob(), { branch: 'stable' })
    }),
  ],
  'version.mismatch': [
    way(/Set it to (\S+),/, ({ team, copied }) => team.commit(replace('pyproject.toml', '2.2.0.dev0', copied[0]))),
    way('use `{ file, symbol }`', set('manifests', { file: 'about.py', symbol: 'VERSION' }), {
      late: { 'pyproject.toml': '[project]\ndynamic = ["version"]\n', 'about.py': 'VERSION = "2.2.0"\n' },
    }),
  ],
  'version.bump-too-small': [
    way(/Release it as `(.*?)`/, ({ team, copied: [tag] }) => team.releaseAs(tag)),
    way('', ({ waive }) => waive(), { change: {} }),
  ],
  'changelog.breaking-missing': [
    way(/under the section 2.2.0, add the heading `(.*?)`/, ({ team, copied: [heading] }) =>
      note(`### ${heading}\n\n- Drain the job first.`)({ team }),
    ),
  ],
  'changelog.note-missing': [way(/with the words `(.*?)`/, noteTheWords)],
  'changelog.no-section': [
    way(/Add a heading such as `(.*?)`/, ({ team, copied: [heading] }) =>
      team.commit(replace('CHANGELOG.md', '\n', `\n\n${heading}\n\n${FIX}\n`)),
    ),
  ],
}

const nextBaseline = [
  way(/installs `v(.*?)`.* Start one with/, ({ team, copied: [version] }) =>
    team.runNightly(greenJob(passing(banner(version)))),
  ),
  way(
    /installs `(.*?)`; if that was never published, list it under `withdrawn`/,
    ({ team, copied: [tag] }) => both(set('withdrawn', tag), night(greenJob(passing(banner('2.0.0')))))({ team }),
    { past: ['v2.0.0', 'v2.1.0'] },
  ),
]

const NIGHTLY = {
  'nightly.missing': [
    way('If the job is newer than this run, run the nightly again', night()),
    way('set `nightly-job` (`nightly.job` in the policy) to the name', set('nightly.job', 'upgrade'), guarded()),
    way(
      'Set `nightly-workflow`',
      set('nightly.workflow', 'nightly.yml'),
      guarded({ policy: `${WHOLE_POLICY}nightly: { workflow: old.yml }`, jobs: greenJob() }),
    ),
    way('says `nightly: false`', set('nightly', false), guarded({ prepare: ({ hub }) => void (hub.workflows = {}) })),
    way(
      'add `push` to `nightly.events`',
      set('nightly.events', 'push'),
      guarded({ runs: [{ jobs: greenJob(), event: 'push' }] }),
    ),
  ],
  'nightly.pending': [
    way('Run the gate again when it has', ({ team }) => {
      team.hub.runs.length = 0
      team.runNightly()
    }),
  ],
  'nightly.stale': [way(START, night())],
  'nightly.skipped': [
    way('Select the upgrade test, then run the nightly again', night()),
    way('If it did run, set `nightly-tests`', set('nightly.tests', 'test_units'), guarded()),
    way('', night(), { jobs: bareJob('skipped') }),
  ],
  'nightly.unproven': [
    way('have the runner print the names of tests', night()),
    way('set `nightly-tests: false`', set('nightly.tests', false), guarded()),
    way(
      'set `nightly.step` and `results: none`',
      set('nightly', { step: 'Upgrade tests', results: 'none' }),
      guarded({ jobs: greenJob('All is well.') }),
    ),
  ],
  'nightly.compatibility': [
    way('Fix it in a new commit, then run the nightly again', fixTheCode),
    way(
      /If a migration makes it unavoidable, write `(.*?)` in the notes/,
      ({ team, copied: [words] }) => note(`${words}. Drain the job, then start 2.2.0.`)({ team }),
      guarded({ change: migration(4), notes: BREAKING }),
    ),
  ],
  'nightly.state-loss': [way('Fix the loss in a new commit, then run the nightly again', fixTheCode)],
  'nightly.infra': [way(START, night())],
  'nightly.failed': [way(/fix the cause/i, fixTheCode)],
  'nightly.retried': [
    way('Fix the cause in a commit that changes code', fixTheCode),
    way('', ({ waive }) => waive(), {
      runs: [{ jobs: redJob(raising('TimeoutError: slow')), hours: 29 }, { jobs: greenJob() }],
    }),
  ],
  'nightly.bootstrap': nextBaseline,
  'nightly.wrong-baseline': nextBaseline,
  'nightly.untested': [
    way(START, night()),
    way(
      'list them under `nightly.ignore`',
      set('nightly.ignore', 'deploy'),
      guarded({ late: { 'deploy/chart.yaml': 'replicas: 2\n' } }),
    ),
  ],
  'nightly.declared': [informs('Make sure that operators see those steps')],
}

const STEP = '\n@upgrades(Usage, since=3)\ndef step(usage): ...\n'
const GOLDEN = 'tests/golden/v3/usage.bin'

/** This release takes back what a refused tag did. */
const UNDONE = {
  past: ['v2.1.0', { tag: 'v2.1.1', change: replace(PROTO, 'int64', 'double'), record: 'failure' }],
  change: replace(PROTO, 'double', 'int64'),
}

const FORMATS = {
  'format.unreadable': [
    way('Declare the version once, as a literal number', restore(STATE)),
    way(
      'or the policy so that it points there',
      set('formats.usage.version.file', 'src/meter/layout.py'),
      guarded({ change: [raise('LAYOUT'), { 'src/meter/layout.py': 'CURRENT_STATE_SCHEMA_VERSION = 3\n' }] }),
    ),
  ],
  'format.downgraded': [way(/Restore (\d+)\./, ({ team, copied: [version] }) => team.commit(raise(version)))],
  'format.migration-missing': [way('Add it: the gate looks for', commit(extend(STATE, STEP)))],
  'format.unchecked': [
    way('Set `migrations` and `golden` for this format', ({ team }) => {
      team.commit({ [POLICY]: WHOLE_POLICY })
      team.inputs = {}
    }),
  ],
  'golden.modified': [
    way(
      'Restore it from that tag, and put new bytes in a new file',
      both(restore(GOLDEN), commit({ 'tests/golden/v3/more.bin': '+' })),
    ),
  ],
  'golden.missing': [
    way(/Commit what .* under `(.*?)`/, ({ team, copied: [folder] }) => team.commit({ [`${folder}/usage.bin`]: '4' })),
  ],
  'proto.unreadable': [way('Correct the file', restore(PROTO))],
  'proto.incompatible': [
    way('Restore it', restore(PROTO)),
    way(
      'add one with a new number and reserve the old number',
      commit(replace(PROTO, 'double total = 1;', 'reserved 1;\n  double exact_total = 3;')),
    ),
    way(
      /^If `(.*?)` was never published, delete that tag/,
      ({ team, copied: [tag] }) => team.git.refs.delete(`refs/tags/${tag}`),
      UNDONE,
    ),
    way(
      /^If `(.*?)` was never .* list it under `withdrawn`/,
      ({ team, copied: [tag] }) => team.set('withdrawn', tag),
      UNDONE,
    ),
  ],
  'proto.enum-added': [informs('Check that the previous release copes')],
  'proto.renamed': [way('keep the old package', restore(PROTO))],
}

const UNIT = 'db/V3__unit.sql'
const move =
  (from, to) =>
  ({ team }) =>
    team.commit({ [from]: null, [to]: team.git.text(team.commits.release, from) })

const MIGRATIONS = {
  'migration.edited': [
    way(
      'Restore it from that tag, and make the change in a new migration',
      both(restore(UNIT), commit({ 'db/V4__short.sql': 'select 4;' })),
    ),
  ],
  'migration.repaired': [
    {
      ...way(
        'make it in a new migration too',
        commit({ 'db/4_unit.sql': "-- +goose Up\nupdate usage set unit = 'kWh';\n" }),
      ),
      stays: true,
    },
  ],
  'migration.removed': [
    way('Restore it from that tag', restore(UNIT)),
    way(
      'use a baseline script, `B<version>__name.sql`, and keep the old ones',
      both(restore(UNIT), commit({ 'db/B3__all.sql': 'select 3;' })),
    ),
  ],
  'migration.out-of-order': [
    way('Give it a number above `3`', move('db/V2__index.sql', 'db/V4__index.sql')),
    way('set `out-of-order: allowed` beside `tool`', set('formats.database.migrations.out-of-order', 'allowed')),
  ],
  'migration.conflict': [way('Give `db/V3__index.sql` another identity', move('db/V3__index.sql', 'db/V4__index.sql'))],
  'migration.unreadable': [
    way('Correct `folder`', set('formats.database.migrations.folder', 'db')),
    way('`tool`', set('formats.database.migrations.tool', 'flyway'), {
      policy: 'formats: { database: { migrations: { folder: db, tool: alembic } } }',
    }),
    way(
      /add `(!.*?)` to the list under `folder`/,
      ({ team, copied }) => team.set('formats.database.migrations.folder', ['db', ...copied]),
      {
        policy: 'formats: { database: { migrations: { folder: db, tool: flyway } } }',
        change: { 'db/V4_notes.sql': 'select 4;' },
      },
    ),
  ],
}

const CACHE = 'src/cache.rs'

const SURFACES = {
  'surface.unreadable': [way("Correct the surface's `symbols`", set('surfaces.records.symbols', 'Entry'))],
  'surface.forbidden': [way('Restore it', restore(CACHE))],
  'surface.needs-migration': [
    way('Raise the version in `src/cache.rs`', commit(replace(CACHE, '= 4', '= 5'))),
    way('undo the change', restore(CACHE)),
  ],
  'surface.not-deprecated': [
    way('Restore it and mark it `deprecated`', both(restore(API), commit(replace(API, 'stable', 'deprecated')))),
  ],
  'surface.note-missing': [way(/with the words `(.*?)`/, noteTheWords)],
}

const READS_ALL = commit(reads(`cat ${DATA}`))

const UPGRADE = {
  'upgrade.refused': [way("Have this commit open the previous release's state", READS_ALL)],
  'upgrade.lost': [way('Have this commit read what the previous release stored', READS_ALL)],
  'upgrade.drift': [
    way(
      'Add it in a new migration',
      commit(replace('db/1_accounts.up.sql', ', phone text', ''), {
        'db/2_phone.up.sql': 'ALTER TABLE account ADD COLUMN phone text;',
      }),
    ),
  ],
  'upgrade.risk': [
    way(
      'mend them in the migration first',
      commit(replace('db/2_mail.up.sql', /^/, 'UPDATE account SET mail = mail || id;\n')),
    ),
  ],
  'upgrade.dropped': [informs('Check that what it held has moved')],
  'upgrade.no-verdict': [
    way('Have `read` run what `setup` builds or installs inside the checkout', set('upgrade', COMMANDS)),
  ],
  'upgrade.cleanup': [informs('Remove by hand what it left')],
}

const POLICIES_AND_ERRORS = {
  'policy.weakened': [way('keep it and waive this', ({ waive }) => waive()), way('Restore it', restore(POLICY))],
  'policy.changed': [informs('Nothing')],
  'policy.waived': [informs('Nothing')],
  'error.config': [
    way('Correct the policy', commit(replace(POLICY, 'test:', 'tests:')), {
      policy: 'formats: {}\n',
      change: extend(POLICY, 'nightly: { test: upgrade }'),
    }),
  ],
  'error.github': [way('Run the gate again when GitHub answers', ({ team }) => (team.hub.faults.length = 0))],
  'error.internal': [way('Report it as a bug', ({ team }) => (team.options.payload = {}))],
}

export const WAYS = {
  ...VERSION_AND_NOTES,
  ...NIGHTLY,
  ...FORMATS,
  ...MIGRATIONS,
  ...SURFACES,
  ...UPGRADE,
  ...POLICIES_AND_ERRORS,
}
