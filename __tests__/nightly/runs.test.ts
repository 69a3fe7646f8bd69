// Which run is judged, through the whole gate. rules.test.ts tests each rule alone.
import { banner, bareJob, checkout, greenJob, job, passing, pytest, raising, redJob, step } from '../support/nightly.js'
import {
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
import { faults } from '../support/table.js'
import { decides, gate } from './direct.js'

const REFUSED = 'UpdateCompatibilityFailure: the coder of Sum changed'
const [compat, loss, infra] = [REFUSED, 'StateLossFailure: totals are gone', 'InfraFailure: no quota'].map((error) =>
  redJob(raising(error)),
)
const failed = redJob(raising('AssertionError: 12 rows are gone'))
const otherFailed = redJob(pytest('1 failed', 'tests/test_sum.py F'))
const green = greenJob()
const hidden = greenJob(raising('StateLossFailure: totals are gone'))
const running = job(null, [step('Upgrade tests', null)])
const WORKFLOW = '.github/workflows/nightly.yml'
const DISPATCHABLE = { [WORKFLOW]: 'on: [schedule, workflow_dispatch]\n' }
const CODE = extend(PIPELINE, 'LATE = True\n')
const MINUTE = 60_000

const nightly = (keys) => `${WHOLE_POLICY}nightly: ${JSON.stringify(keys)}\n`
const leg = (name, base = green) => ({ ...base, name: `dataflow (${name})` })
const night = (jobs, hours, more) => ({ jobs, hours, ...more })
const byHand = (jobs, hours, more) => night(jobs, hours, { event: 'workflow_dispatch', on: 'release', ...more })
const times = (length, make) => Array.from({ length }, (_, at) => make(at))
const atMost =
  (most) =>
  ({ hub }) =>
    expect(hub.requests.length).toBeLessThanOrEqual(most)
const lacks =
  (text) =>
  ({ text: all }) =>
    expect(all).not.toContain(text)
const fixes =
  (text) =>
  ({ report }) =>
    expect(report.findings.map(({ fix }) => fix).join('\n')).toContain(text)
const says =
  (text) =>
  ({ report }) =>
    expect(report.findings.map(({ message }) => message).join('\n')).toContain(text)
const reports =
  (expected) =>
  ({ report }) =>
    expect(report).toMatchObject(expected)
const withBench = ({ hub }) => (hub.workflows['bench.yml'] = 'active')
const candidate = { tagged: false }
/** Main moves on after the release, and these runs test it. */
const movedOn =
  (edit, ...runs) =>
  ({ git, hub }) => {
    const commit = git.commit(edit)
    for (const run of runs) hub.addRun({ ...run, commit })
  }

describe('the run', () => {
  const pushes = (count) => times(count, () => night(green, 1, { event: 'push', on: 'first' }))
  const inState =
    (state) =>
    ({ hub }) =>
      (hub.workflows['nightly.yml'] = state)
  decides([
    [
      'is linked',
      {},
      'pass',
      reports({ runUrl: expect.stringContaining('/actions/runs/') }),
      '5 h old',
      lacks('dataflow in'),
    ],
    [
      'is of no workflow',
      { inputs: { 'nightly-workflow': 'soak.yml' } },
      'block nightly.missing',
      says('has `nightly.yml`'),
    ],
    [
      'never happened',
      { runs: [] },
      'block nightly.missing',
      lacks('Its runs'),
      lacks('ordinary CI'),
      lacks('disabled'),
    ],
    [
      'lacks the job',
      { jobs: { ...green, name: 'dataflow-soak' } },
      'block nightly.missing',
      says('has `dataflow-soak`'),
    ],
    ['is just within the age limit', { runs: [night(green, 47.9)] }, 'pass', '48 h old'],
    ['is just over it', { runs: [night(green, 48.1)] }, 'block nightly.stale'],
    [
      'is stale, and its schedule off',
      { files: DISPATCHABLE, runs: [night({ ...green, log: 410 }, 2000)], prepare: inState('disabled_inactivity') },
      'block nightly.stale',
      '83 days old',
      '60 days',
      fixes('`gh workflow enable nightly.yml && gh workflow run nightly.yml --ref main`'),
    ],
    [
      'is listed at the second asking',
      { prepare: faults({ when: /nightly.yml\/runs/, json: { workflow_runs: [] }, times: 1 }) },
      'pass',
    ],
    ['has its log at the second asking', { prepare: faults({ when: /logs/, status: 404, times: 1 }) }, 'pass'],
    ['has no log at the third', { prepare: faults({ when: /logs/, status: 404, times: 2 }) }, 'block nightly.unproven'],
    ['is unfinished in another job', { jobs: [green, bareJob(null, 'bench')] }, 'pass'],
    [
      'is the newest, wherever it is listed',
      { runs: [night(green, 30), ...pushes(120), night(infra, 5)] },
      'block nightly.infra',
    ],
    [
      'is not a fork, a push or another branch',
      { runs: [night(green, 1, { fork: true }), night(green, 1, { branch: 'x' }), ...pushes(1), night(infra, 5)] },
      'block nightly.infra',
    ],
    [
      'is a push where `events` says so',
      { policy: nightly({ events: 'push' }), runs: [night(green, 1, { event: 'push' }), night(infra, 0.5)] },
      'pass',
    ],
    [
      "is on the repository's default branch",
      {
        runs: [{ jobs: green, branch: 'trunk' }],
        prepare: ({ hub, git }) => git.refs.set(`refs/heads/${(hub.defaultBranch = 'trunk')}`, git.head),
      },
      'pass',
    ],
    [
      'is of the judged commit under any ref',
      { late: CODE, runs: [byHand(green, 1, { branch: 'v2.2.0' }), night(green, 5)] },
      'pass',
    ],
    [
      "is the commit's own where the newest tested other code",
      { runs: [byHand(green, 9)], prepare: movedOn(CODE, night(loss, 1)) },
      'pass',
    ],
    [
      'is the newest where that tested the same code',
      { runs: [byHand(green, 9)], prepare: movedOn({ 'docs/a.md': 'a' }, night(infra, 1)) },
      'block nightly.infra',
    ],
    ['is no older one of the same code', { prepare: movedOn(CODE, night(green, 1)) }, 'block nightly.untested'],
    [
      "is not the commit's own push",
      { late: CODE, runs: [night(green, 5), byHand(green, 9, { event: 'push' })] },
      'block nightly.untested',
    ],
  ])
})

describe('an earlier try on the same code', () => {
  const then = (jobs, more) => ({ runs: [night(green, 5), night(jobs, 29, more)] })
  const before = (late, jobs = loss) => ({ late, runs: [byHand(green, 1), night(jobs, 5)] })
  const greens = (count) => times(count, (at) => night(green, 5 + at))
  const hiddenLoss = night(loss, 99, { conclusion: 'success' })
  const carried = { ...bareJob('success'), carried: true }
  decides([
    [
      'was a compatibility red',
      { runs: [{ attempts: [compat, green] }] },
      'block nightly.retried',
      'attempt 1',
      'the coder of Sum',
    ],
    [
      'was a state loss in an attempt that read green',
      { runs: [{ attempts: [greenJob(raising('StateLossFailure: x')), green] }] },
      'block nightly.retried',
    ],
    ['was a state loss in a run that read green', then(loss, { conclusion: 'success' }), 'block nightly.retried'],
    ['was so among the eight newest greens', { runs: [...greens(8), hiddenLoss] }, 'block nightly.retried'],
    [
      'was so long ago, in a workflow with continue-on-error',
      { files: extend(WORKFLOW, '    continue-on-error: true\n'), runs: [...greens(12), hiddenLoss] },
      'block nightly.retried',
    ],
    [
      "was another run's first attempt",
      { runs: [...greens(12), { attempts: [loss, green], hours: 99 }] },
      'block nightly.retried',
    ],
    ['was a push on another branch', then(loss, { event: 'push', branch: 'x' }), 'block nightly.retried'],
    ['was a pull request', then(loss, { event: 'pull_request' }), 'pass'],
    ["was a fork's", then(loss, { fork: true }), 'pass'],
    ['was an infra red', { runs: [{ attempts: [infra, green] }] }, 'pass'],
    [
      'was behind many infra reds',
      { runs: [night(green, 1), ...times(9, (at) => night(infra, 5 + at)), night(loss, 99)] },
      'block nightly.retried',
    ],
    [
      'was worse than the red that shows now',
      { runs: [night(infra, 1), night(loss, 9)] },
      'block nightly.infra,nightly.retried',
    ],
    ['is just under 14 days old', then(compat, { hours: 14 * 24 - 1 }), 'block nightly.retried'],
    ['is just over 14 days old', then(compat, { hours: 14 * 24 + 1 }), 'pass'],
    [
      'came before only the version, prose and a comment',
      before([{ 'docs/a.html': 'a' }, extend(PIPELINE, '# Mended?\n')]),
      'block nightly.retried',
    ],
    ['came before a change of code', before(CODE), 'pass'],
    ['came before a change of tests', before({ 'tests/wait.py': 'N = 1' }), 'pass'],
    ['came before other code, which was reverted', { runs: [], prepare: reverted }, 'block nightly.retried'],
    [
      'came before the next development version',
      { runs: [night(loss, 9)], prepare: movedOn(replace('pyproject.toml', '2.2.0', '2.3.0.dev0'), night(green, 1)) },
      'block nightly.retried',
    ],
    [
      "came later, from the judged commit's new test",
      { late: { 'tests/more.py': 'N = 1' }, runs: [byHand(loss, 1, { event: 'push' }), night(green, 5)] },
      'block nightly.retried',
    ],
    [
      'came before a test that main mended',
      { runs: [byHand(loss, 9)], prepare: movedOn({ 'tests/wait.py': 'N = 1' }, night(green, 1)) },
      'pass',
    ],
    ['is of a commit that is gone', then(loss, { commit: 'f'.repeat(40) }), 'pass'],
    ['has lost its log', then({ ...compat, log: 410 }), 'block nightly.unproven'],
    ['had lost its runner', then(job('failure', [step('Upgrade tests', null)], { log: 404 })), 'pass'],
    [
      'stands for a copy without steps',
      {
        runs: [
          {
            attempts: [
              [green, bareJob('failure', 'lint')],
              [carried, bareJob('failure', 'lint')],
              [carried, bareJob('success', 'lint')],
            ],
          },
        ],
      },
      'pass',
    ],
    [
      'stands for a leg that the re-run does not list',
      { runs: [{ attempts: [[leg('a'), leg('b', infra)], [leg('a')]] }] },
      'block nightly.infra',
    ],
  ])

  function reverted({ git, hub, commits }) {
    hub.addRun({ ...night(green, 1), commit: commits.release })
    for (const hours of times(13, (at) => 5 + at)) {
      const commit = git.commit(extend(PIPELINE, `TRY = ${hours}\n`), { branch: 'tries' })
      hub.addRun({ ...night(infra, hours), commit })
    }
    hub.addRun({ ...night(loss, 80), commit: commits.change })
  }

  const onlyA = (...earlier) => ({ runs: [night(leg('a'), 1), ...earlier.map((jobs, at) => night(jobs, 9 + at))] })
  decides([
    [
      'had a red leg that this run lacks',
      onlyA([leg('a'), leg('b', infra)]),
      'block nightly.missing',
      says('`dataflow (b)` was red'),
      'gh workflow run',
    ],
    ['had one that was skipped since', onlyA(leg('b', bareJob('skipped')), leg('b', infra)), 'block nightly.missing'],
    ['had one that was green since', onlyA(leg('b'), leg('b', infra)), 'pass'],
    ['had one on another commit', { runs: [byHand(leg('a'), 1), night(leg('b', infra), 9)] }, 'pass'],
  ])
})

describe('a failure of the upgrade test', () => {
  const RETRIED = 'block nightly.retried'
  const FLAKE = "waivers: [{ code: nightly.retried, subject: '*', reason: The emulator was down. }]\n"
  const waived = (...runs) => ({ policy: WHOLE_POLICY, change: extend(POLICY, FLAKE), runs })
  const before = (late, more) => ({ policy: WHOLE_POLICY, late, runs: [byHand(green, 1), night(failed, 5)], ...more })
  const labelled = greenJob(pytest('1 passed', 'tests/test_sum.py .', banner('2.1.0')))
  const reusable = (lint) => [
    { ...green, name: 'dataflow / up' },
    { ...lint, name: 'dataflow / lint' },
  ]
  const UPGRADE = { policy: `${WHOLE_POLICY}upgrade: { write: a, read: b }\n` }
  const LOSS_WAIVER = 'waivers: [{ code: upgrade.lost, subject: totals, reason: Dropped on purpose. }]\n'
  const CALLS = { [WORKFLOW]: 'jobs: { dataflow: { uses: ./.github/workflows/up.yml } }' }
  decides([
    [
      'outlasts a green re-run',
      { runs: [{ attempts: [failed, green] }] },
      RETRIED,
      'attempt 1',
      reports({
        findings: [
          { waivable: true, subject: 'dataflow in nightly.yml', evidence: ['tests/test_upgrade.py F   [100%]'] },
        ],
      }),
    ],
    ['counts after the green run too', { runs: [byHand(failed, 1, { event: 'push' }), night(green, 5)] }, RETRIED],
    ['is said once where it shows now', { runs: [night(failed, 1), night(failed, 9)] }, 'block nightly.failed'],
    ["is said beside another test's", { runs: [night(otherFailed, 1), night(failed, 9)] }, `${RETRIED},nightly.failed`],
    ["is not another test's", { runs: [{ attempts: [otherFailed, green] }] }, 'pass'],
    ['is that of any test where only a label is the proof', { runs: [{ attempts: [otherFailed, labelled] }] }, RETRIED],
    [
      "is not that of a called workflow's other job",
      {
        policy: nightly({ tests: 'upgrade' }),
        runs: [{ attempts: [reusable(redJob('1 failed in 1.00s')), reusable(greenJob('ok'))] }],
      },
      'pass',
    ],
    ['can be waived', waived({ attempts: [failed, green] }), 'pass', 'The emulator was down'],
    [
      'cannot be waived without a green run',
      waived(night(infra, 1), night(failed, 9)),
      `${RETRIED},nightly.infra`,
      'get a green run',
    ],
    [
      'cannot be waived while a leg runs',
      waived(night([leg('a'), leg('b', running)], 1), night(failed, 9)),
      `${RETRIED},nightly.pending`,
    ],
    [
      'cannot be waived by a run of other code',
      { ...waived(night(failed, 9)), prepare: movedOn(CODE, night(green, 1)) },
      `${RETRIED},nightly.untested`,
    ],
    [
      'is waived without a state loss behind it',
      waived(night(green, 1), night(failed, 9), night(loss, 20)),
      RETRIED,
      'state-loss red',
    ],
    [
      'is waived without a retry in the run',
      waived(night(greenJob(pytest('2 passed, 1 rerun', 'tests/test_upgrade.py R..')), 1)),
      RETRIED,
    ],

    ['is cleared by new code', before(CODE), 'pass'],
    ['is not cleared by housekeeping', before({ '.gitignore': '*.log', AUTHORS: 'a' }), RETRIED],
    [
      'is not cleared by an ignored file',
      before({ 'charts/a.yaml': 'a' }, { policy: nightly({ ignore: 'charts' }) }),
      RETRIED,
    ],
    ['is not cleared by a build number', before({ 'b.py': 'BUILD = 8' }, { files: { 'b.py': 'BUILD = 7' } }), RETRIED],
    ['is not cleared by the policy', before(extend(POLICY, 'withdrawn: [0.9.0]\n')), RETRIED],
    [
      'is not cleared by mending an unreadable policy',
      before({ [POLICY]: WHOLE_POLICY }, { change: { [POLICY]: '[' } }),
      RETRIED,
    ],
    [
      'is not cleared by a waiver of something else',
      before(extend(POLICY, 'waivers: [{ code: proto.incompatible, subject: a, reason: Fine. }]\n')),
      RETRIED,
    ],
    ['is cleared by a change of `upgrade`', before(replace(POLICY, 'read: b', 'read: c'), UPGRADE), 'pass'],
    ['is cleared by a waiver of `upgrade`', before(extend(POLICY, LOSS_WAIVER), UPGRADE), 'pass'],
    [
      'is not cleared by an edit beside `upgrade`',
      before(extend(POLICY, FLAKE.replace('*', 'other')), UPGRADE),
      RETRIED,
    ],
    [
      'is cleared by a first policy with `upgrade`',
      before({ [POLICY]: UPGRADE.policy }, { policy: undefined }),
      'pass',
    ],
    ["is cleared by the nightly's workflow", before(extend(WORKFLOW, 'env: { A: 1 }\n')), 'pass'],
    ['is cleared by one that it calls', before({ '.github/workflows/up.yml': 'a: 1' }, { files: CALLS }), 'pass'],
    ['is not cleared by another workflow', before({ '.github/workflows/docs.yml': 'a: 1' }, { files: CALLS }), RETRIED],
  ])
})

describe('an emergency', () => {
  const CODES = ['missing', 'stale', 'infra', 'untested', 'wrong-baseline']
  const WAIVERS = `waivers: ${JSON.stringify(CODES.map((code) => ({ code: `nightly.${code}`, subject: '*', reason: 'Outage.' })))}\n`
  const AGREED = { waivable: true }
  const from = (was, is, runs, more) => ({
    policy: nightly(was),
    change: { [POLICY]: nightly(is) + WAIVERS },
    runs,
    prepare: withBench,
    ...more,
  })
  const agreed = (runs, more) => from(AGREED, AGREED, runs, more)
  const waives = (code) => ['pass', reports({ emergency: true }), `\`nightly.${code}\` is waived`]
  const lint = { ...green, name: 'lint' }
  const OTHER = { workflow: 'bench.yml', job: 'bench' }
  decides([
    ['waives no run', agreed([]), ...waives('missing')],
    ['waives an old run', agreed([night(green, 99)]), ...waives('stale')],
    ['waives an outage', agreed([night(infra, 1), night(infra, 9)]), ...waives('infra')],
    [
      'waives an outage before the job',
      agreed([night(bareJob('cancelled', 'build'), 1), night(infra, 9)]),
      ...waives('infra'),
    ],
    ['waives other code', agreed([night(green, 1)], { late: CODE }), ...waives('untested')],
    ['waives another baseline', agreed([night(greenJob(passing(banner('2.0.0'))), 1)]), ...waives('wrong-baseline')],
    [
      'starts no run',
      agreed([], { inputs: { 'start-nightly': 'true' } }),
      'pass',
      ({ hub }) => expect(hub.dispatched).toEqual([]),
    ],
    ['is not agreed in the same release', from({}, AGREED, [night(infra, 1)]), 'block nightly.infra'],
    ['is not agreed for a first release', agreed([night(infra, 1)], { past: [] }), 'block nightly.infra'],
    ['is not agreed without the key', from(AGREED, {}, []), 'error error.config', 'nightly.waivable'],
    [
      'is agreed for each nightly',
      from([AGREED, OTHER], [{ ...OTHER, ...AGREED }, AGREED], []),
      'block nightly.missing',
      'is waived',
    ],
    [
      'is no longer agreed for one that dropped it',
      from([AGREED, { ...OTHER, ...AGREED }], [AGREED, OTHER], []),
      'block nightly.missing',
    ],
    ['covers no skip', agreed([night(bareJob('skipped'), 99)]), 'block nightly.skipped'],
    ['covers no red of an old run', agreed([night(loss, 99)]), 'block nightly.state-loss'],
    [
      'covers no red behind an outage',
      agreed([...times(6, (at) => night(infra, 1 + at)), night(failed, 9)]),
      'block nightly.retried',
    ],
    [
      'covers no red of a run that does not count',
      agreed([night(loss, 1, { event: 'push' })]),
      'block nightly.retried',
    ],
    [
      'covers no failure before a cancellation',
      agreed([night({ ...failed, conclusion: 'cancelled' }, 1)]),
      'block nightly.infra',
      'may have failed as well',
    ],
    [
      'covers no red whose log is gone',
      agreed([night(job('failure', [step('Tests', 'failure'), step('Upload', 'skipped')], { log: 410 }), 1)]),
      'block nightly.infra',
    ],
    [
      'covers no leg that was red',
      agreed([night(leg('a'), 1), night([leg('a'), leg('b', otherFailed)], 9)]),
      'block nightly.missing',
    ],
    [
      'covers no job that was red',
      agreed([night([lint, bareJob('failure', 'docs')], 1), night(otherFailed, 9)]),
      'block nightly.missing',
      'was red on this commit',
    ],
  ])
})

describe('a release pull request', () => {
  const request = (runs, more) => ({
    runs,
    tagged: false,
    inputs: { 'start-nightly': 'true', 'wait-minutes': '9' },
    ...more,
    prepare(world) {
      this.request = { pullRequest: true, base: world.commits.change, branch: more?.branch }
      more?.prepare?.(world)
    },
  })
  const row =
    (result) =>
    ({ report, hub }) => {
      expect(report.checks[0].result).toBe(result)
      expect([hub.clock.elapsed < MINUTE, hub.dispatched]).toEqual([true, []])
    }
  const warns = (...codes) => [
    'pass',
    reports({ findings: codes.map((code) => ({ code: `nightly.${code}` })) }),
    row('not checked'),
  ]
  const refuses = (status) => ({ prepare: faults({ when: /actions/, status }) })
  decides([
    ['passes after a green', request([night(green, 5)]), 'pass', row('passed')],
    ['is blocked by a state loss', request([night(loss, 5)]), 'block nightly.state-loss', row('blocked')],
    ['is blocked by a refusal', request([night(compat, 5)]), 'block nightly.compatibility'],
    ['is blocked by a failure', request([night(otherFailed, 5)]), 'block nightly.failed'],
    [
      'is blocked by a red behind outages',
      request([...times(6, (at) => night(infra, 1 + at)), night(failed, 9)]),
      'block nightly.retried',
    ],
    ['is warned of no run', request([]), ...warns('missing'), 'after the merge'],
    ['is warned of a skip', request([night(bareJob('skipped'), 5)]), ...warns('skipped')],
    ['is warned of a run under way', request([night(running, 1)]), ...warns('pending')],
    ['is warned of a red of other code', request([night(loss, 5)], { late: CODE }), ...warns('state-loss', 'untested')],
    [
      'is warned of a red whose log is gone',
      request([night(green, 1), night({ ...loss, log: 410 }, 5)]),
      ...warns('unproven'),
    ],
    [
      'may declare a refusal, though that run is old',
      request([night(compat, 99)], {
        policy: WHOLE_POLICY,
        change: migration(4),
        notes: `${BREAKING}\n\nIn-place update: unsupported. Drain it.`,
      }),
      ...warns('stale', 'declared'),
    ],
    [
      'looks at the branch that it goes into',
      request([night(green, 1, { on: 'v2.1.0' }), night(loss, 5, { branch: 'lts' })], { branch: 'lts' }),
      'block nightly.state-loss',
    ],
    [
      'is not checked without the permission',
      request([night(loss, 5)], refuses(403)),
      'pass',
      'actions: read',
      row('not checked'),
    ],
    ['is no pass where GitHub fails', request([night(loss, 5)], refuses(500)), 'error error.github'],
  ])
})

describe('the update that was tested', () => {
  const printing = (...args) => greenJob(passing(banner(...args)))
  const bootstrap = printing('2.2.0', 'SELF-UPDATE (BOOTSTRAP)')
  const refused = (past, jobs) => ({ past: [...past, { tag: 'v2.1.0', record: 'failure' }], jobs })
  const published = { prepare: ({ hub }) => hub.releases.push({ tag: 'v2.1.0' }) }
  decides([
    ['is from the previous release', { jobs: printing('v2.1.0') }, 'pass', reports({ evidence: 'cross-version' })],
    ['is from a refused tag', refused(['v2.0.0'], printing('2.1.0')), 'block nightly.wrong-baseline'],
    ['is from a refused tag with a Release', { ...refused(['v2.0.0'], printing('2.1.0')), ...published }, 'pass'],
    ['is from itself, for a first release', { past: [], jobs: bootstrap }, 'pass', 'SELF-UPDATE (BOOTSTRAP)'],
    [
      'is from itself, after a refused tag with a Release',
      { ...refused([], bootstrap), ...published },
      'block nightly.bootstrap',
    ],
    ['is to the commit of the previous release', { runs: [{ jobs: green, on: 'v2.1.0' }] }, 'pass'],
    ['is to an older commit', { runs: [{ jobs: green, on: 'first' }] }, 'block nightly.wrong-baseline'],
  ])
})

/** The only run is of the same files, on a line of history of its own. */
const elsewhere = ({ git, hub, commits }) =>
  hub.addRun({ jobs: green, commit: git.commit({ 'a.md': 'a' }, { branch: 'x', parent: commits.change }) })

describe('the tested code', () => {
  const changes = (path, was, is, more) => ({ files: { [path]: was, ...more }, late: { [path]: is } })
  const many = (text) => Object.fromEntries(times(200, (at) => [`src/f${1000 + at}.py`, `${text}\nN = ${at}\n`]))
  const lock = (name, version) => `[[package]]\nname = "${name}"\nversion = "${version}"\n`
  const UNTESTED = 'block nightly.untested'
  const checkedOut = (edit) => ({
    runs: [],
    prepare: ({ git, hub, commits }) => {
      const jobs = greenJob(`${checkout({ branch: 'main', commit: git.commit(edit) })}\n${passing()}`)
      hub.addRun({ jobs, commit: commits.change })
    },
  })
  decides([
    ['is on another line of history', { runs: [], prepare: elsewhere }, UNTESTED, 'another line'],
    ['has another format version', { late: raise(4), notes: BREAKING }, UNTESTED, '3 there, 4 here'],
    [
      "has a format version that looks like the release's",
      {
        files: { [STATE]: 'CURRENT_STATE_SCHEMA_VERSION = "2.1"' },
        late: replace(STATE, '2.1', '2.2'),
        notes: BREAKING,
      },
      UNTESTED,
    ],
    [
      'lacks an edit and a file',
      { late: [CODE, { 'a.c': '' }] },
      UNTESTED,
      '`a.c`',
      ({ report }) => expect(report.findings[0].file).toBe(PIPELINE),
    ],
    ['has a file that is gone', changes('a.c', '', null), UNTESTED],
    [
      'lacks only comments, prose and tests',
      { policy: WHOLE_POLICY, late: [extend(PROTO, '// a\n'), { 'docs/a.py': 'a', 'tests/a.py': 'a' }] },
      'pass',
    ],
    ['lacks a comment in 200 files', { files: many('# a'), late: many('# b') }, 'pass', atMost(30)],
    [
      'lacks one edit among them',
      { files: many('# a'), late: [many('# b'), { 'src/f1199.py': 'N = 0' }] },
      UNTESTED,
      'f1199',
    ],
    [
      'lacks edits of 200 files',
      { files: many('A'), late: many('B') },
      UNTESTED,
      ({ hub }) => expect(hub.requests.filter(({ body }) => body.includes('object(')).length).toBe(1),
    ],
    ["lacks its own lock entry's version", changes('uv.lock', lock('meter', '2.1.0'), lock('meter', '2.2.0')), 'pass'],
    [
      "lacks another package's",
      changes('uv.lock', lock('arrow', '2.1.0'), lock('arrow', '2.2.0'), {
        'vendor/arrow/setup.py': 'setup(name="arrow")',
      }),
      UNTESTED,
    ],
    ['has another binary file', changes('a.jar', 'V = "2.1.0"', 'V = "2.2.0"'), UNTESTED],
    [
      'has another submodule',
      changes('lib/core', { submodule: 'a'.repeat(40) }, { submodule: 'b'.repeat(40) }),
      UNTESTED,
    ],
    [
      'has another submodule among its tests',
      changes('tests/core', { submodule: 'a'.repeat(40) }, { submodule: 'b'.repeat(40) }),
      'pass',
    ],
    ['has a link that leads elsewhere', changes('lib/a', { linkTo: '/opt/a' }, { linkTo: '/opt/b' }), UNTESTED],
    [
      'links to a test file that changed',
      changes('tests/a.sql', 'A', 'B', { 'lib/a.sql': { linkTo: '../tests/a.sql' } }),
      UNTESTED,
      'lib/a.sql',
    ],
    ['lacks an ignored edit', { policy: nightly({ ignore: '*.c' }), late: { 'a.c': '' } }, 'pass'],
    [
      "lacks an ignored edit of a format's file",
      { policy: nightly({ ignore: 'src' }), late: extend(STATE, 'X = 1\n') },
      UNTESTED,
      lacks('nightly.ignore'),
    ],
    ['is offered `ignore`', { policy: WHOLE_POLICY, late: { 'a.c': '' } }, UNTESTED, 'nightly.ignore'],
    ['is what the branch had become by its checkout', checkedOut(CODE), UNTESTED, 'the branch `main` at'],
    ['may have become the same code by then', checkedOut({ 'a.md': 'a' }), 'pass'],
    ['lacks an edit outside `covers`', { policy: nightly({ covers: 'proto' }), late: { 'a.c': '' } }, 'pass'],
    [
      'lacks an edit of prose in `covers`',
      { policy: nightly({ covers: 'docs' }), ...changes('docs/a.md', 'a', 'b') },
      UNTESTED,
    ],
    [
      'lacks a golden file outside `covers`',
      { policy: nightly({ covers: [] }), late: { 'tests/golden/v3/more.bin': 'a' } },
      UNTESTED,
    ],
    [
      'is named by a `covers` that matches nothing',
      { policy: nightly({ covers: 'meter/**' }) },
      'error error.config',
      'meter/**',
    ],
  ])
})

describe('the branch', () => {
  /** Main stops before the change, which these branches hold. */
  const onlyOn =
    (...names) =>
    ({ git, commits }) => {
      git.refs.set('refs/heads/main', commits['v2.1.0'])
      for (const name of names) git.refs.set(`refs/heads/${name}`, commits.release)
    }
  const patch = (branch, more) => ({
    tag: 'v2.1.1',
    runs: [night(infra, 1, { on: 'v2.1.0' }), night(green, 5, { branch })],
    prepare: onlyOn(branch),
    ...more,
  })
  const LTS = nightly({ branch: ['main', 'refs/heads/lts-{major}'] })
  const [GLOB, ANY] = [['main', 'hotfix/*'], '**'].map((branch) => nightly({ branch }))
  const asksForNoBranches = ({ hub }) =>
    expect(hub.requests.filter(({ line }) => line.includes('matching-refs/heads'))).toEqual([])
  decides([
    ['is the default, and no other is asked for', {}, 'pass', asksForNoBranches],
    ['is named for the line', patch('release/2.1'), 'pass'],
    ['matches a glob', patch('hotfix/timers', { policy: GLOB }), 'pass'],
    [
      'matches no glob',
      patch('topic/timers', { policy: GLOB }),
      'block version.off-branch,nightly.infra',
      '`main` or `hotfix/*`',
    ],
    [
      'is the last of many that match',
      patch('hotfix/z', {
        policy: GLOB,
        runs: [byHand(green, 1, { branch: 'v2.1.1' })],
        prepare: (world) => {
          onlyOn('hotfix/z')(world)
          world.git.commit({ 'a.md': 'a' }, { branch: 'hotfix/z' })
          times(12, (at) => world.git.refs.set(`refs/heads/hotfix/${at}`, world.commits.first))
        },
      }),
      'pass',
    ],
    ['is any, and the default is asked first', { policy: ANY }, 'pass', asksForNoBranches],
    [
      'is any that has runs',
      patch('topic', {
        policy: ANY,
        prepare: (world) => {
          onlyOn('topic')(world)
          world.git.commit({ 'a.md': 'a' }, { branch: 'topic' })
          times(99, (at) => world.git.refs.set(`refs/heads/a${at}`, world.commits.first))
        },
      }),
      'pass',
      atMost(45),
    ],
    ['is none, after a run of the same code', { policy: ANY, prepare: onlyOn() }, 'pass'],
    ['is none, after a run of other code', { policy: ANY, late: CODE, prepare: onlyOn() }, 'block nightly.untested'],
    ['is named for another', patch('release/2.0'), 'block version.off-branch,nightly.infra', 'named for its line'],
    [
      'is any other, for a candidate',
      patch('topic', { ...candidate, runs: [byHand(green, 1, { branch: 'topic' })] }),
      'pass',
    ],
    ['is named by the policy', patch('lts-2', { policy: LTS }), 'pass'],
    [
      'is not among those of the policy',
      patch('release/2.1', { policy: LTS }),
      'block version.off-branch,nightly.infra',
      lacks('named for its line'),
    ],
    [
      'has no nightly of its own',
      patch('2.1.x', { runs: [night(green, 1, { on: 'v2.1.0' })] }),
      'block nightly.missing',
      '`2.1.x`',
    ],
    [
      'is the default where that has the commit too',
      {
        policy: LTS,
        runs: [night(green, 1, { branch: 'lts-2' }), night(infra, 5)],
        prepare: ({ git }) => git.refs.set('refs/heads/lts-2', git.head),
      },
      'block nightly.infra',
    ],
  ])
})

const BENCH = { workflow: 'bench.yml', job: 'bench', tests: 'upgrade' }
const bench = (base, hours = 6) => night({ ...base, name: 'bench' }, hours, { workflow: 'bench.yml' })

describe('several nightlies', () => {
  const both = (...runs) => ({ policy: nightly([{}, BENCH]), runs, prepare: withBench })
  const rows =
    (...expected) =>
    ({ report }) =>
      expect(report.checks.slice(0, 2).map(({ name, result }) => `${name} ${result}`)).toEqual(expected)
  decides([
    [
      'each have a row',
      both(night(green, 5), bench(loss)),
      'block nightly.state-loss',
      rows('Nightly: dataflow in nightly.yml passed', 'Nightly: bench in bench.yml blocked'),
    ],
    [
      "give the first's outputs",
      both(night(green, 5), bench(green)),
      'pass',
      ({ report, hub }) => expect(report.runUrl).toContain(`/${hub.runs[0].id}`),
    ],
  ])
})

describe('the advice', () => {
  const untested = (more) => ({ files: DISPATCHABLE, late: CODE, ...more })
  const moves = movedOn({ 'a.md': 'a' })
  decides([
    [
      'names the branch while that is at the commit',
      untested(),
      'block nightly.untested',
      fixes('with `gh workflow run nightly.yml --ref main`'),
    ],
    [
      'names the tag once it has moved on',
      untested({ prepare: moves }),
      'block nightly.untested',
      fixes('--ref v2.2.0`'),
    ],
    [
      'quotes any other branch for the shell',
      untested({
        ...candidate,
        prepare: (world) => (world.git.refs.set('refs/heads/a&b', world.git.head), moves(world)),
      }),
      'block nightly.untested',
      ({ text }) => expect(text).toMatch(/--ref (['"])a&b\1/),
    ],
    [
      'makes a branch where none is left',
      untested({ ...candidate, prepare: moves }),
      'block nightly.untested',
      (result, { commits }) => {
        const branch = `nightly-${commits.release.slice(0, 7)}`
        fixes(`git push origin ${commits.release}:refs/heads/${branch} && gh workflow run nightly.yml --ref ${branch}`)(
          result,
        )
      },
    ],
    ['asks for the trigger', { late: CODE }, 'block nightly.untested', '`workflow_dispatch:` under', '--ref main'],
  ])
})

/** Gives a run these jobs after some minutes. */
const becomes = (hub, jobs, minutes, pick = () => hub.runs[0]) =>
  hub.clock.at(minutes * MINUTE, () => {
    const run = pick()
    const { attempts } = hub.addRun({ jobs, hours: 0.2 })
    hub.runs.pop()
    run.attempts = attempts
  })

describe('a wait', () => {
  const waiting = (jobs, prepare, more) => ({ jobs, prepare, inputs: { 'wait-minutes': '90' }, ...more })
  const took =
    (least, most) =>
    ({ hub }) => {
      expect(hub.clock.elapsed / MINUTE).toBeGreaterThanOrEqual(least)
      expect(hub.clock.elapsed / MINUTE).toBeLessThanOrEqual(most)
    }
  decides([
    [
      'ends with the job, and shows the link and the step',
      waiting(running, ({ hub }) => becomes(hub, green, 2)),
      'pass',
      took(2, 2.5),
      ({ progress, hub }) =>
        expect(progress[0]).toMatch(new RegExp(`Waiting for .dataflow. .at .Upgrade tests.*/runs/${hub.runs[0].id}`)),
    ],
    [
      'sees a queued job through',
      waiting(bareJob(null, 'build'), ({ hub }) => becomes(hub, loss, 2)),
      'block nightly.state-loss',
      took(2, 3),
    ],
    [
      'ends at its limit',
      waiting(running, undefined, { inputs: { 'wait-minutes': '1' } }),
      'block nightly.pending',
      took(1, 1),
    ],
    ['is not for other code', waiting(running, undefined, { late: CODE }), 'block nightly.untested', took(0, 0)],
    [
      'goes on until the log is there',
      waiting(green, ({ hub }) => hub.clock.at(MINUTE, () => delete hub.runs[0].attempts[0][0].log), {
        runs: [night({ ...green, log: 404 }, 0.02)],
      }),
      'pass',
      took(1, 2.1),
    ],
    [
      'goes over to the run that cancelled it',
      waiting(running, ({ hub }) => {
        becomes(hub, job('cancelled', []), 1)
        hub.clock.at(MINUTE, () => hub.addRun(night(green, 0.1)))
      }),
      'pass',
    ],
  ])

  const PUSH = { policy: nightly({ events: 'push' }), late: CODE, runs: [night(green, 5, { event: 'push' })] }
  const listedAfter =
    (seconds) =>
    ({ hub }) =>
      hub.clock.at(seconds * 1000, () => hub.addRun(night(green, 0, { event: 'push' })))
  decides([
    ["is for a push's run to be listed", waiting(green, listedAfter(30), PUSH), 'pass', took(0.5, 1)],
    ['is so for two minutes', waiting(green, listedAfter(121), PUSH), 'block nightly.untested', took(2, 2), atMost(50)],
    [
      'is so within its limit',
      waiting(green, listedAfter(61), { ...PUSH, inputs: { 'wait-minutes': '1' } }),
      'block nightly.untested',
      took(1, 1),
    ],
    [
      'is so after an old run',
      waiting(green, listedAfter(1), { ...PUSH, late: [], runs: [night(green, 49, { event: 'push' })] }),
      'pass',
    ],
    [
      'is so after an infra red',
      waiting(green, listedAfter(1), { ...PUSH, late: [], runs: [night(infra, 5, { event: 'push' })] }),
      'pass',
    ],
    ['is not so after a green of the same code', waiting(green, undefined, { ...PUSH, late: [] }), 'pass', took(0, 0)],
    [
      "is not so where the commit's run has ended",
      waiting(green, undefined, { ...PUSH, runs: [byHand(infra, 1, { event: 'push' })] }),
      'block nightly.infra',
      took(0, 0),
    ],
    [
      'is not so for a workflow that is not there',
      waiting(green, undefined, { ...PUSH, policy: nightly({ events: 'push', workflow: 'a.yml' }) }),
      'block nightly.missing',
      took(0, 0),
    ],
  ])

  test.each([
    ['a job', { jobs: running }],
    [
      'two nightlies, one queued',
      { policy: nightly([{}, BENCH]), runs: [night(bareJob(null, 'build'), 1), bench(running)] },
    ],
  ])('for %s costs at most 180 requests an hour', async (_, spec) => {
    const world = scenario(spec)
    withBench(world)
    const { said, hub } = await gate(world, { inputs: { 'wait-minutes': '60' } })
    expect([said, hub.clock.elapsed]).toEqual(['block nightly.pending', 60 * MINUTE])
    expect(hub.requests.filter(({ line }) => line.includes('/actions/')).length).toBeLessThanOrEqual(180)
  })
})

describe('start-nightly', () => {
  const starting = ({ result = green, prepare, inputs, ...more } = {}) => ({
    late: CODE,
    inputs: { 'start-nightly': 'true', 'wait-minutes': '30', ...inputs },
    prepare: (world) => {
      const { hub } = world
      hub.onDispatch = ({ workflow }) => {
        const name = workflow === 'bench.yml' ? 'bench' : 'dataflow'
        const at = hub.runs.length
        becomes(
          hub,
          [result].flat().map((one) => ({ ...one, name: one.name.replace('dataflow', name) })),
          3,
          () => hub.runs[at],
        )
        return { jobs: { ...running, name } }
      }
      prepare?.(world)
    },
    ...more,
  })
  const tested = (...runs) => starting({ late: undefined, runs })
  const starts =
    (...refs) =>
    ({ hub }) =>
      expect(hub.dispatched).toEqual(refs)
  const [once, none] = [starts('refs/heads/main'), starts()]
  const dispatches = (fault) => faults({ when: /dispatches/, ...fault })
  const both = (more) => starting({ policy: nightly([{}, BENCH]), prepare: withBench, ...more })

  decides([
    ['tests untested code', starting(), 'pass', once, 'started by the gate'],
    ['starts the first run', tested(), 'pass', once],
    ['replaces an infra red', tested(night(infra, 5)), 'pass', once],
    ['tests the code that mends a red', starting({ jobs: loss }), 'pass', once],
    ['does not wait for other code', starting({ jobs: running }), 'pass', once],
    ['judges what it started', starting({ result: loss }), 'block nightly.state-loss', once],
    ['starts no second after an infra red', starting({ result: infra }), 'block nightly.infra', once],
    [
      'uses the tag where the branch has moved on',
      starting({ prepare: movedOn(extend(PIPELINE, 'B\n')) }),
      'pass',
      starts('refs/tags/v2.2.0'),
    ],
    [
      'counts whatever `events` says, and waits only briefly for a push',
      starting({ policy: nightly({ events: 'push' }) }),
      'pass',
      once,
      ({ hub }) => expect(hub.clock.elapsed).toBeLessThan(4 * MINUTE),
    ],
    [
      'lets no manual run of another commit count',
      starting({
        late: undefined,
        policy: nightly({ events: 'schedule' }),
        runs: [byHand(green, 1, { on: 'change', branch: 'x' }), night(otherFailed, 5)],
      }),
      'block nightly.failed',
      none,
    ],
    [
      'lets no push of the judged commit count',
      tested(byHand(green, 1, { event: 'push' }), night(otherFailed, 5)),
      'block nightly.failed',
      none,
    ],
    ['replaces a run from an older release', tested(night(greenJob(passing(banner('2.0.0'))), 5)), 'pass', once],
    ['replaces a run that lacks the job', tested(night({ ...green, name: 'lint' }, 5)), 'pass', once],
    [
      'waits as long as GitHub asks',
      starting({ prepare: dispatches({ status: 429, headers: { 'retry-after': '40' }, times: 2 }) }),
      'pass',
      once,
      ({ hub }) => expect(hub.clock.slept.slice(0, 2)).toEqual([40_000, 40_000]),
    ],
    [
      'does so twice at the most',
      starting({ prepare: dispatches({ status: 429, headers: { 'retry-after': '1' }, times: 3 }) }),
      'error error.github',
      none,
    ],
    [
      'counts its run when the gate runs again',
      { ...tested(byHand(green, 1)), policy: nightly({ events: 'push' }) },
      'pass',
      none,
    ],
    ['is needed for that', { runs: [byHand(green, 1)], policy: nightly({ events: 'push' }) }, 'block nightly.missing'],
    ['is pending with no time to wait', starting({ inputs: { 'wait-minutes': '0' } }), 'block nightly.pending', once],
    [
      'finds the run that Enterprise Server does not name',
      starting({ prepare: ({ hub }) => (hub.enterprise = true) }),
      'pass',
      once,
    ],
    ['finds the run after a lost answer', starting({ prepare: dispatches({ lost: true }) }), 'pass', once],
    [
      'finds a run that is listed late',
      starting({ prepare: faults({ when: /runs\/\d+$/, status: 404, times: 2 }) }),
      'pass',
      once,
    ],
    [
      'asks once, though no run comes of it',
      starting({ prepare: dispatches({ status: 502 }) }),
      'block nightly.pending',
      ({ hub }) => expect(hub.requests.filter(({ line }) => line.includes('dispatches'))).toHaveLength(1),
    ],
    [
      'says why GitHub refused',
      starting({ prepare: ({ hub }) => delete hub.onDispatch }),
      'error error.config',
      'workflow_dispatch',
    ],
    [
      'sees that its run is of another commit',
      starting({
        prepare: ({ hub, git }) =>
          (hub.onDispatch = () => ({ jobs: green, commit: git.commit(extend(PIPELINE, 'B\n')) })),
      }),
      'block nightly.untested',
      once,
    ],
    ['starts each nightly that lacks proof', both(), 'pass', starts('refs/heads/main', 'refs/heads/main')],
    ['starts only the one that lacks it', both({ late: undefined }), 'pass', once],
    [
      'starts a shared workflow once',
      starting({ policy: nightly([{ job: 'dataflow (a)' }, { job: 'dataflow (b)' }]), result: [leg('a'), leg('b')] }),
      'pass',
      once,
    ],
    [
      'starts one beside one that is under way',
      both({ late: undefined, runs: [bench(running)] }),
      'block nightly.pending',
      once,
    ],
    [
      'starts none beside a red one',
      both({ late: undefined, runs: [bench(loss)] }),
      'block nightly.missing,nightly.state-loss',
      none,
    ],

    ['is off by default', starting({ inputs: { 'start-nightly': '' } }), 'block nightly.untested', none],
    ['leaves proof alone', tested(night(green, 5)), 'pass', none],
    ['retries no verdict', tested(night(compat, 5)), 'block nightly.compatibility', none],
    [
      'retries no verdict behind infra reds',
      tested(...times(6, (at) => night(infra, 5 + at)), night(loss, 29)),
      'block nightly.infra,nightly.retried',
      none,
    ],
    [
      'retries no verdict behind a run of other code',
      starting({ late: undefined, jobs: loss, prepare: movedOn(CODE, night(green, 1)) }),
      'block nightly.retried,nightly.untested',
      none,
    ],
    [
      'waits for the other blocks to go',
      starting({ change: raise(4) }),
      'block changelog.breaking-missing,nightly.untested',
      none,
    ],
    [
      'starts none while a run is under way',
      starting({ runs: [byHand(running, 1, { event: 'push' }), night(green, 5)] }),
      'block nightly.untested',
      none,
      'under way',
    ],
    [
      'starts none within the age limit of the last',
      tested(byHand(infra, 47.9)),
      'block nightly.infra',
      none,
      'already started',
    ],
    ['starts one after it', tested(byHand(infra, 48.1)), 'pass', once],
    ['starts one after a dispatch of another commit', tested(byHand(infra, 5, { on: 'change' })), 'pass', once],
    [
      'starts none without a ref',
      starting({ ...candidate, prepare: movedOn({ 'a.md': 'a' }) }),
      'block nightly.untested',
      none,
      'no branch or tag',
    ],
  ])
})

describe('requests', () => {
  const often = (jobs) => times(330, (at) => night(jobs, 2 + at))
  /** A run on each of 2,000 pushes, of which every tenth is red. */
  const busy = (...newest) => ({
    policy: nightly({ events: 'push' }),
    runs: newest.map((run) => ({ ...run, event: 'push' })),
    prepare: ({ git, hub, commits }) => {
      for (let at = 0; at < 2000; at++) {
        const commit = at < 150 ? git.commit(extend(PIPELINE, `N = ${at}\n`), { branch: 'past' }) : commits['v2.1.0']
        hub.addRun({ ...night(at % 10 ? green : loss, 3 + at / 10), commit, event: 'push' })
      }
    },
    change: CODE,
  })
  decides([
    [
      'are few for a green after 330 reds',
      { runs: [night(green, 1), ...often(loss)] },
      'block nightly.retried',
      atMost(50),
    ],
    ['are few for 330 refused updates', { runs: often(compat) }, 'block nightly.compatibility', atMost(50)],
    ['are few for 330 infra reds', { runs: often(infra) }, 'block nightly.infra', atMost(50)],
    ['are few for 330 greens', { runs: often(green) }, 'pass', atMost(40)],
    ['are few with a run on every push', busy(byHand(green, 1)), 'pass', atMost(55)],
    ['still find the red there', busy(byHand(green, 1), night(loss, 2)), 'block nightly.retried', atMost(65)],
  ])
})

describe('the policy', () => {
  const from = (was, is, more) => ({
    policy: nightly(was),
    change: { [POLICY]: nightly(is) },
    runs: [night(green, 5), bench(green)],
    prepare: withBench,
    ...more,
  })
  const weakens = (subject) => [
    'block policy.weakened',
    ({ report }) => expect(report.findings[0].subject).toBe(subject),
  ]
  const LONGER = { 'max-age-hours': 49 }
  const waiver = 'waivers: [{ version: 2.2.0, code: policy.weakened, subject: nightly.job, reason: Renamed. }]\n'
  decides([
    ['weakens with a longer age limit', from({}, LONGER), ...weakens('nightly.max-age-hours')],
    ['weakens with a first `covers` that lacks source', from({}, { covers: STATE }), ...weakens('nightly.covers')],
    ['weakens without one of two', from([{}, BENCH], BENCH), ...weakens('nightly')],
    [
      'takes a waiver for that',
      from({ job: 'old' }, {}, { change: { [POLICY]: nightly([{}, BENCH]) + waiver } }),
      'pass',
    ],
  ])
})

describe('a declared incompatible update', () => {
  const declared = (more) => ({
    policy: WHOLE_POLICY,
    change: migration(4),
    notes: `${BREAKING}\n\nIn-place update: unsupported. Drain the job first.`,
    jobs: compat,
    ...more,
  })
  decides([
    [
      'passes with a warning',
      declared(),
      'pass',
      reports({ findings: [{ code: 'nightly.declared' }] }),
      'Drain the job first',
    ],
    [
      'passes after the same red on earlier nights',
      declared({ runs: [{ jobs: compat }, { jobs: compat, hours: 29 }] }),
      'pass',
    ],
    [
      'passes for a noted rename',
      declared({
        change: replace(PIPELINE, '"usage"', '"use"'),
        notes: 'In-place update: unsupported. Pass --transform_name_mapping.',
      }),
      'pass',
    ],
    [
      'does not cover a state loss many runs ago',
      declared({ runs: [...times(10, (at) => night(compat, 5 + at)), night(loss, 99)] }),
      'block nightly.compatibility,nightly.retried',
    ],
    ['does not cover another fault', declared({ tag: 'v2.1.1' }), 'block version.bump-too-small,nightly.compatibility'],
  ])
})

describe('a red that a green job hid', () => {
  const after = (greens) => ({ runs: [...times(greens, (at) => night(green, 2 + at)), night(hidden, 30)] })
  decides([
    ['counts in the run before', after(1), 'block nightly.retried'],
    ['counts two runs back', after(2), 'block nightly.retried'],
    ['is not looked for further back', after(3), 'pass'],
    ...['continue-on-error: true', 'run: a || true', 'run: a | tee b', 'uses: a/b/.github/workflows/c.yml@v1'].map(
      (line) => [
        `is looked for in a workflow with ${line}`,
        { ...after(4), files: { [WORKFLOW]: line } },
        'block nightly.retried',
      ],
    ),
    ['is so for twenty runs', { ...after(20), files: { [WORKFLOW]: 'run: a || true' } }, 'block nightly.retried'],
    ['is so for no more', { ...after(21), files: { [WORKFLOW]: 'run: a || true' } }, 'pass', atMost(70)],
    ['is cleared by new code', { runs: [night(green, 2), night(hidden, 30, { on: 'v2.1.0' })], change: CODE }, 'pass'],
    ['is no red where its log is gone', { runs: [night(green, 2), night({ ...hidden, log: 410 }, 30)] }, 'pass'],
  ])
})

describe('a run of the judged commit is under way', () => {
  const underWay =
    (value) =>
    ({ report }) =>
      expect(report.nightlyUnderWay).toBe(value)
  const beside = (run) => ({ runs: [run, night(infra, 5)] })
  decides([
    [
      'whatever started it',
      beside(byHand(running, 1, { event: 'pull_request' })),
      'block nightly.infra',
      underWay(true),
    ],
    ['not if it has ended', beside(byHand(green, 1, { event: 'push' })), 'block nightly.infra', underWay(undefined)],
    [
      "not if it is another's",
      beside(night(running, 1, { event: 'push' })),
      'block nightly.infra',
      underWay(undefined),
    ],
    [
      'in any of the nightlies',
      { policy: nightly([{}, BENCH]), runs: [{ ...bench(running), on: 'release', event: 'push' }], prepare: withBench },
      'block nightly.missing',
      underWay(true),
    ],
  ])
})

test('a run that the gate started counts in a read-only run too', async () => {
  const world = scenario({ policy: nightly({ events: 'schedule' }), runs: [byHand(green, 1)] })
  expect((await gate(world, { request: { startNightly: true, startsNothing: true } })).said).toBe('pass')
})
