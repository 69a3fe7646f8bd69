import { banner, bareJob, greenJob, job, passing, pytest, raising, redJob, step, zip } from './support/nightly.js'
import {
  BREAKING,
  extend,
  migration,
  PIPELINE,
  PROTO,
  raise,
  replace,
  scenario,
  WHOLE_POLICY,
} from './support/project.js'
import { runAction } from './support/run.js'
import { faults, judges, outputs } from './support/table.js'

const REFUSED = 'UpdateCompatibilityFailure: the coder of Sum changed'
const [compat, loss, infra] = [REFUSED, 'StateLossFailure: totals are gone', 'InfraFailure: no quota'].map((error) =>
  redJob(raising(error)),
)
const nightly = (keys) => `${WHOLE_POLICY}nightly: ${JSON.stringify(keys)}\n`
const named = { 'nightly-step': 'Upgrade*' }
const leg = (name, base = greenJob()) => ({ ...base, name: `dataflow (${name})` })

describe('a green job', () => {
  judges([
    [
      'with tests that passed',
      {},
      'pass',
      outputs({ evidence: 'unlabelled', 'run-url': expect.stringContaining('/actions/runs/') }),
    ],
    ['skipped in a green run', { jobs: [greenJob('', { name: 'lint' }), bareJob('skipped')] }, 'block nightly.skipped'],
    [
      'with a skipped step',
      { jobs: job('success', [step('Unit', 'success', passing()), step('Upgrade tests', 'skipped')]) },
      'block nightly.skipped',
      'Upgrade tests',
    ],
    [
      'with a skipped test',
      { jobs: greenJob(pytest('1 passed, 1 skipped', 'SKIPPED [1] tests/a.py:3: PROJECT is unset')) },
      'block nightly.skipped',
      'PROJECT is unset',
    ],
    [
      'whose second session selected nothing',
      { jobs: greenJob(`${passing()}\n${pytest('9 deselected')}`) },
      'block nightly.skipped',
    ],
    ['with no results', { jobs: greenJob('Nothing to do') }, 'block nightly.unproven'],
    ['whose log has expired', { jobs: greenJob(passing(), { log: 410 }) }, 'block nightly.unproven'],
    ['whose steps GitHub no longer lists', { jobs: bareJob('success') }, 'block nightly.unproven'],
    [
      'with a crash under continue-on-error',
      {
        jobs: job('success', [
          step('Unit', 'success', passing()),
          step('Upgrade tests', 'success', 'Killed', { exit: 1 }),
        ]),
      },
      'block nightly.failed',
      'continue-on-error',
    ],
    ['with a failed test behind || true', { jobs: greenJob(raising('KeyError: 1')) }, 'block nightly.failed'],
    [
      'whose session was stopped early',
      { jobs: greenJob(pytest('1 passed', '!!!!! _pytest.outcomes.Exit: no credentials !!!!!')) },
      'block nightly.unproven',
    ],
    [
      'with a skipped step of its own called Post',
      { jobs: job('success', [step('Post upgrade check', 'skipped'), step('Upgrade tests', 'success', passing())]) },
      'block nightly.skipped',
    ],
    [
      'whose step wildcard fits a Post step too',
      {
        inputs: { 'nightly-step': '*tests' },
        jobs: job('success', [step('Upgrade tests', 'success', passing()), step('Post Upgrade tests', 'skipped')]),
      },
      'pass',
    ],
    ['with a rerun test', { jobs: greenJob(pytest('2 passed, 1 rerun')) }, 'block nightly.retried'],
    [
      'whose other steps do not count',
      {
        inputs: named,
        jobs: job('success', [
          step('Unit', 'success', pytest('1 skipped'), { exit: 1 }),
          step('Upgrade tests', 'success', passing()),
          step('Debug', 'skipped'),
        ]),
      },
      'pass',
    ],
    [
      'whose named step borrows no results',
      {
        inputs: named,
        jobs: job('success', [
          step('A', 'success', passing()),
          step('Upgrade tests', 'success', 'No secret', { seconds: 0.1 }),
          step('B', 'success', passing()),
        ]),
      },
      'block nightly.unproven',
    ],
    ['without the named step', { inputs: { 'nightly-step': 'Soak' } }, 'block nightly.missing', 'Upgrade tests'],
    [
      'after a build that left its tests out',
      {
        jobs: job('success', [
          step('Build', 'success', '[INFO] Tests are skipped.'),
          step('Test', 'success', passing()),
        ]),
      },
      'pass',
    ],
    [
      'before a step that left its tests out',
      {
        jobs: job('success', [
          step('Unit', 'success', passing()),
          step('Test', 'success', '[INFO] Tests are skipped.'),
        ]),
      },
      'block nightly.skipped',
    ],
    [
      'of a plain script',
      { policy: nightly({ step: 'Upgrade tests', results: 'none' }), jobs: greenJob('done') },
      'pass',
    ],
    [
      'of a plain script that failed quietly',
      {
        policy: nightly({ step: 'Upgrade tests', results: 'none' }),
        jobs: job('success', [step('Upgrade tests', 'success', 'no', { exit: 1 })]),
      },
      'block nightly.failed',
    ],
    ['that ran the named test', { policy: nightly({ tests: 'test_upgrade' }) }, 'pass'],
    [
      'that ran other tests',
      { policy: nightly({ tests: 'test_drain' }) },
      'block nightly.skipped',
      'tests/test_upgrade.py',
    ],
    [
      'that names no tests',
      { policy: nightly({ tests: 'test_upgrade' }), jobs: greenJob('2 passed in 1.00s') },
      'block nightly.unproven',
    ],
    ['without a required label', { policy: nightly({ 'require-label': true }) }, 'block nightly.unproven'],
  ])
})

describe('a red job', () => {
  judges([
    [
      'compatibility',
      { jobs: redJob(`${banner('2.1.0')}\n${raising(REFUSED)}`) },
      'block nightly.compatibility',
      'from `2.1.0` to `9.9.9.dev0`',
      'the coder of Sum changed',
    ],
    [
      'with its reason on a later line',
      {
        jobs: redJob(
          raising('UpdateCompatibilityFailure: refused\nE       launch version: 2.1.0\nE       Sum has another coder'),
        ),
      },
      'block nightly.compatibility',
      'Sum has another coder',
    ],
    ['state loss', { jobs: loss }, 'block nightly.state-loss'],
    ['infra', { jobs: infra }, 'block nightly.infra'],
    [
      'by a class of its own',
      { policy: nightly({ classes: { infra: ['quota.Exhausted'] } }), jobs: redJob(raising('quota.Exhausted: CPUS')) },
      'block nightly.infra',
    ],
    ['unclassified', { jobs: redJob(raising('KeyError: 1')) }, 'block nightly.failed'],
    [
      'before the tests',
      { jobs: job('failure', [step('Log in', 'failure', 'denied'), step('Upgrade tests', 'skipped')]) },
      'block nightly.infra',
      'Log in',
    ],
    [
      'in the named step, with no output',
      { inputs: named, jobs: job('failure', [step('Upgrade tests', 'failure', 'no make'), step('Upload', 'skipped')]) },
      'block nightly.failed',
    ],
    [
      'after the tests',
      { jobs: job('failure', [step('Upgrade tests', 'success', passing()), step('Tear down', 'failure', 'busy')]) },
      'block nightly.failed',
      'Tear down',
    ],
    [
      'by a step timeout',
      {
        jobs: redJob(
          "===== test session starts =====\n##[error]The action 'Upgrade tests' has timed out after 9 minutes.",
        ),
      },
      'block nightly.infra',
    ],
    ['cancelled', { jobs: job('cancelled', [step('Upgrade tests', 'cancelled')]) }, 'block nightly.infra'],
    ['never started', { jobs: bareJob('failure') }, 'block nightly.infra'],
    [
      'in one leg of a long matrix',
      {
        jobs: [...Array.from({ length: 110 }, (_, at) => bareJob('success', `unit (${at})`)), leg('a'), leg('b', loss)],
      },
      'block nightly.state-loss',
      'dataflow (b)',
    ],
    [
      'beside the job',
      { jobs: [greenJob(passing(), { name: 'nightly / dataflow (3.13)' }), { ...loss, name: 'dataflow-soak' }] },
      'pass',
    ],
  ])
})

describe('the run', () => {
  const noise = (count) =>
    Array.from({ length: count }, () => ({ jobs: greenJob(), event: 'push', hours: 1, on: 'first' }))
  judges([
    ['never happened', { runs: [] }, 'block nightly.missing', 'gh workflow run nightly.yml --ref main'],
    ['is of no workflow', { inputs: { 'nightly-workflow': 'soak.yml' } }, 'block nightly.missing', 'nightly.yml'],
    ['lacks the job', { jobs: greenJob(passing(), { name: 'upgrade' }) }, 'block nightly.missing', 'upgrade'],
    ['failed to start', { runs: [{ jobs: [], conclusion: 'startup_failure' }] }, 'block nightly.infra'],
    [
      'is stale, and its schedule off',
      {
        runs: [{ jobs: greenJob('', { log: 410 }), hours: 2000 }],
        prepare: ({ hub }) => (hub.workflows['nightly.yml'] = 'disabled_inactivity'),
      },
      'block nightly.stale',
      'gh workflow enable',
    ],
    ['is unfinished', { jobs: job(null, [step('Upgrade tests', null)]) }, 'block nightly.pending'],
    ['has not reached the job', { jobs: bareJob(null, 'build') }, 'block nightly.pending'],
    [
      'may have more legs to come',
      { runs: [{ jobs: greenJob(passing(), { name: 'dataflow / unit' }), running: true }] },
      'block nightly.pending',
    ],
    [
      'is the newest, wherever it is listed',
      { runs: [{ jobs: greenJob(), hours: 30, on: 'v2.1.0' }, ...noise(120), { jobs: infra }] },
      'block nightly.infra',
    ],
    [
      'is not a fork, a push or another branch',
      {
        runs: [
          { jobs: greenJob(), hours: 1, fork: true },
          { jobs: greenJob(), hours: 1, branch: 'x' },
          ...noise(1),
          { jobs: infra },
        ],
      },
      'block nightly.infra',
    ],
    [
      "is on the repository's default branch",
      {
        runs: [{ jobs: greenJob(), branch: 'trunk' }],
        prepare: ({ hub, git }) => git.refs.set(`refs/heads/${(hub.defaultBranch = 'trunk')}`, git.head),
      },
      'pass',
    ],
  ])

  test('wait-minutes waits for it, and says so', async () => {
    const world = scenario({ jobs: job(null, [step('Upgrade tests', null)]) })
    const finish = () =>
      world.hub.requests.some(({ line }) => line.includes('/jobs?')) &&
      ((world.hub.runs = []), world.hub.addRun({ jobs: greenJob() }), false)
    world.hub.faults.push({ when: (line) => line.includes('/runs?') && finish() })
    const { said, stdout } = await runAction(world, { inputs: { 'wait-minutes': '1' } })
    expect([said, stdout]).toEqual(['pass', expect.stringContaining('Waiting for `dataflow`')])
  })
})

describe('an earlier try on the same commit', () => {
  const then = (jobs, more) => ({ runs: [{ jobs: greenJob() }, { jobs, hours: 29, ...more }] })
  judges([
    ['was a compatibility red', { runs: [{ attempts: [compat, greenJob()] }] }, 'block nightly.retried', 'attempt 1'],
    ['was a state loss in a run that read green', then(loss, { conclusion: 'success' }), 'block nightly.retried'],
    ['was an infra red', { runs: [{ attempts: [infra, greenJob()] }] }, 'pass'],
    ['is over 14 days old', then(compat, { hours: 15 * 24 }), 'pass'],
    ['was on another commit', then(compat, { on: 'v2.1.0' }), 'pass'],
    ['has lost its log', then({ ...compat, log: 410 }), 'block nightly.unproven'],
    ['had lost its runner', then(job('failure', [step('Upgrade tests', null)], { log: 404 })), 'pass'],
    [
      'stands for a copy without steps',
      {
        runs: [
          {
            attempts: [
              [greenJob(), bareJob('failure', 'lint')],
              [{ ...bareJob('success'), carried: true }, bareJob('success', 'lint')],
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
    ['was a skipped matrix', { runs: [{ attempts: [[bareJob('skipped')], [leg('a')]] }] }, 'pass'],
  ])
})

describe('the hop', () => {
  const printing = (...args) => greenJob(passing(banner(...args)))
  const bootstrap = printing('2.2.0', 'SELF-UPDATE (BOOTSTRAP)')
  judges([
    ['from the previous release', { jobs: printing('v2.1.0') }, 'pass', outputs({ evidence: 'cross-version' })],
    ['from an older one', { jobs: printing('2.0.0') }, 'block nightly.wrong-baseline'],
    ['from itself', { jobs: bootstrap }, 'block nightly.bootstrap'],
    ['from itself, for a first release', { past: [], jobs: bootstrap }, 'pass', 'SELF-UPDATE (BOOTSTRAP)'],
    [
      'before the previous release existed',
      { runs: [{ jobs: greenJob(), on: 'first' }] },
      'block nightly.wrong-baseline',
    ],
    [
      'on another line of history',
      {
        runs: [],
        prepare: ({ git, hub, commits }) =>
          hub.addRun({ jobs: greenJob(), commit: git.commit({ a: 'a' }, { branch: 'x', parent: commits.change }) }),
      },
      'block nightly.untested',
    ],
    ['before the version was raised', { late: raise(4), notes: BREAKING }, 'block nightly.untested', '3 there, 4 here'],
    ['before covered code changed', { late: extend(PIPELINE, 'LATE = True\n') }, 'block nightly.untested', PIPELINE],
    ['before a covered file was added', { late: { 'src/meter/io/new.py': '' } }, 'block nightly.untested'],
    [
      'before a field was renamed',
      { policy: WHOLE_POLICY, late: replace(PROTO, 'unit', 'units') },
      'block nightly.untested',
      'meter.Usage',
    ],
    [
      'before only comments, docs and the version number changed',
      {
        policy: WHOLE_POLICY,
        files: { 'src/meter/about.py': 'V = "2.2.0.dev1"' },
        late: [extend(PROTO, '// note\n'), { 'docs/a.md': 'a', 'src/meter/about.py': 'V = "2.2.0"' }],
      },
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
  judges([
    ['passes with a warning', declared(), 'pass', outputs({ warnings: 'nightly.declared' }), 'Drain the job first'],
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
    ['needs a migration', declared({ change: {} }), 'block nightly.compatibility'],
    ['does not cover state loss', declared({ jobs: loss }), 'block nightly.state-loss'],
    [
      'does not cover an earlier state loss',
      declared({ runs: [{ attempts: [loss, compat] }] }),
      'block nightly.compatibility,nightly.retried',
    ],
    [
      'does not cover a second failed test',
      declared({ jobs: redJob(raising(REFUSED, 'KeyError: 1')) }),
      'block nightly.compatibility,nightly.failed',
    ],
    [
      'does not cover a session that crashed',
      declared({ jobs: redJob(`${raising(REFUSED)}\n==== test session starts ====`) }),
      'block nightly.compatibility',
      'may not be the only red',
    ],
    [
      'does not cover a tolerated step',
      declared({
        jobs: job('failure', [
          step('Soak', 'success', 'no', { exit: 1 }),
          step('Upgrade tests', 'failure', raising(REFUSED)),
        ]),
      }),
      'block nightly.compatibility,nightly.failed',
    ],
    ['does not cover another fault', declared({ tag: 'v2.1.1' }), 'block version.bump-too-small,nightly.compatibility'],
  ])
})

describe('a JUnit artifact', () => {
  const xml = (inside = '') =>
    `<testsuite><testcase classname="UpgradeIT" name="totals">${inside}</testcase></testsuite>`
  const upload = (inside, more) => ({ name: 'results', bytes: zip({ 'r.xml': xml(inside) }), ...more })
  const built = greenJob('BUILD SUCCESSFUL')
  const having = (artifacts, run = { jobs: built }, junit = 'results') => ({
    policy: nightly({ junit }),
    runs: [{ ...run, artifacts }],
  })
  const matrix = { jobs: [leg('a', built), leg('b', built)] }
  judges([
    ['is proof', having([upload()]), 'pass'],
    ['need not be zipped', having([{ name: 'results', bytes: Buffer.from(xml()) }]), 'pass'],
    ['shows a skip', having([upload('<skipped message="no cluster"/>')]), 'block nightly.skipped', 'no cluster'],
    ['shows a flake', having([upload('<flakyFailure message="x"/>')]), 'block nightly.retried'],
    [
      'does not hide a rerun in the log',
      having([upload()], { jobs: greenJob(pytest('1 passed, 1 rerun')) }),
      'block nightly.retried',
    ],
    [
      'does not hide a session that crashed',
      having([upload()], { jobs: greenJob('==== test session starts ====\nKilled') }),
      'block nightly.unproven',
    ],
    ['makes up for a quiet go log', having([upload()], { jobs: greenJob('ok  example.com/meter 0.5s') }), 'pass'],
    ['is absent', having([upload('', { name: 'coverage' })]), 'block nightly.unproven', 'coverage'],
    [
      'is listed late',
      {
        ...having([upload()], { jobs: built, hours: 0.02 }),
        prepare: faults({ when: /artifacts\?/, json: { artifacts: [] }, times: 1 }),
      },
      'pass',
    ],
    ['has expired', having([upload('', { expired: true })]), 'block nightly.unproven'],
    [
      "is an earlier attempt's",
      having([upload('', { attempt: 1 })], { attempts: [infra, built] }),
      'block nightly.unproven',
    ],
    [
      "replaces an earlier attempt's",
      having([upload(), upload('<error type="InfraFailure" message="x"/>', { attempt: 1 })], {
        attempts: [redJob('FAILED'), built],
      }),
      'pass',
    ],
    [
      "shows an earlier attempt's red",
      having([upload(), upload('<failure type="StateLossFailure" message="x"/>', { attempt: 1 })], {
        attempts: [redJob('FAILED'), built],
      }),
      'block nightly.retried',
    ],
    [
      'is empty for one leg',
      having(
        [upload('', { name: 'results-a' }), { name: 'results-b', bytes: Buffer.from('<testsuite/>') }],
        matrix,
        'results-*',
      ),
      'block nightly.skipped',
    ],
    [
      'is one for each leg',
      having([upload('', { name: 'results-a' }), upload('', { name: 'results-b' })], matrix, 'results-*'),
      'pass',
    ],
    [
      'is missing for one leg',
      having([upload('', { name: 'results-a' })], matrix, 'results-*'),
      'block nightly.unproven',
    ],
  ])
})
