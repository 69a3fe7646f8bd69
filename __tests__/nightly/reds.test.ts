// Reds of the same code, and what can and cannot pass in spite of them.
import { banner, bareJob, greenJob, job, passing, pytest, raising, redJob, step } from '../support/nightly.js'
import { BREAKING, extend, migration, PIPELINE, POLICY, replace, STATE, WHOLE_POLICY } from '../support/project.js'
import { faults } from '../support/table.js'
import { decides } from './direct.js'
import {
  atMost,
  byHand,
  CODE,
  compat,
  failed,
  green,
  hidden,
  infra,
  leg,
  loss,
  MINUTE,
  movedOn,
  night,
  nightly,
  otherFailed,
  reports,
  running,
  says,
  times,
  withBench,
  WORKFLOW,
} from './nights.js'

describe('an earlier try on the same code', () => {
  const then = (jobs, more) => ({ runs: [night(green, 5), night(jobs, 29, more)] })
  const before = (late, jobs = loss) => ({ late, runs: [byHand(green, 1), night(jobs, 5)] })
  const greens = (count) => times(count, (at) => night(green, 5 + at))
  const hiddenLoss = night(loss, 99, { conclusion: 'success' })
  const elsewhere = (count, hours = 9) =>
    times(count, () => night(green, hours, { event: 'pull_request', on: 'first' }))
  /** The red's code was changed, and restored after these runs. */
  const behind = (count, between, red) => ({
    runs: [byHand(green, 1)],
    prepare: ({ git, hub, commits }) => {
      for (const at of times(count, Number)) {
        const commit = git.commit(extend(PIPELINE, `TRY = ${at}\n`), { branch: 'tries' })
        hub.addRun({ ...night(infra, 5 + at), ...between, commit })
      }
      hub.addRun({ ...night(loss, 80), ...between, ...red, commit: commits.change })
    },
  })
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
    [
      'is behind 250 other runs',
      { runs: [night(green, 1), ...elsewhere(250), night(loss, 99)] },
      'block nightly.retried',
    ],
    [
      'is behind those, and a run of other code on a later commit',
      {
        runs: [byHand(green, 1), ...elsewhere(150)],
        prepare: (world) => {
          movedOn(CODE, night(green, 20))(world)
          for (const run of [...elsewhere(100, 30), night(loss, 99)])
            world.hub.addRun({ ...run, commit: world.commits[run.on ?? 'change'] })
        },
      },
      'block nightly.retried',
    ],
    [
      'is not looked for behind a nightly of older code',
      { change: CODE, runs: [night(green, 1), night(green, 2, { on: 'v2.1.0' }), ...elsewhere(250), night(loss, 99)] },
      'pass',
    ],
    [
      'is looked for behind a nightly of a commit that is gone',
      { runs: [night(green, 1), night(green, 2, { commit: 'f'.repeat(40) }), ...elsewhere(250), night(loss, 99)] },
      'block nightly.retried',
    ],
    ['was a push, behind seven reds of other code', behind(7, { event: 'push' }), 'block nightly.retried'],
    ['was a push, behind eight', behind(8, { event: 'push' }), 'pass'],
    ['was on another branch, behind three', behind(3, { event: 'push', branch: 'x' }), 'block nightly.retried'],
    ['was on another branch, behind four', behind(4, { event: 'push', branch: 'x' }), 'pass'],
    [
      'was on another branch, behind reds of this one',
      behind(5, { event: 'push' }, { branch: 'x' }),
      'block nightly.retried',
    ],
    [
      'was on this branch, behind reds of another',
      behind(9, { event: 'push', branch: 'x' }, { branch: 'main' }),
      'block nightly.retried',
    ],
    [
      'was a push, behind greens of other code',
      behind(9, { event: 'push', jobs: green }, { jobs: loss }),
      'block nightly.retried',
    ],
    ['was hidden, on the commit before', { runs: [byHand(green, 1), night(hidden, 9)] }, 'block nightly.retried'],
    ['is just under 14 days old', then(compat, { hours: 14 * 24 - 1 }), 'block nightly.retried'],
    ['is just over 14 days old', then(compat, { hours: 14 * 24 + 1 }), 'pass'],
    [
      'came before only the version, prose and a comment',
      before([{ 'docs/a.html': 'a' }, extend(PIPELINE, '# Mended?\n')]),
      'block nightly.retried',
    ],
    [
      'came before the tested commit, and only the release changed a test',
      { late: { 'tests/wait.py': 'N = 1' }, runs: [night(green, 5), night(loss, 9, { on: 'v2.1.0' })] },
      'block nightly.retried',
    ],
    [
      'came before the next development version in source code',
      {
        files: { 'a.py': 'V = "2.1.0"' },
        late: { 'a.py': 'V = "2.2.0"' },
        runs: [night(loss, 9)],
        prepare: movedOn({ 'a.py': 'V = "2.3.0.dev0"' }, night(green, 1)),
      },
      'block nightly.retried',
    ],
    ['came before a change of code', before(CODE), 'pass'],
    ['came before a change of tests', before({ 'tests/wait.py': 'N = 1' }), 'pass'],
    ['was a nightly, behind thirteen reds of other code', behind(13, {}), 'block nightly.retried'],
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
    [
      'is no pass where GitHub fails to list that commit',
      {
        ...then(loss, { on: 'first' }),
        prepare: ({ hub, commits }) => hub.faults.push({ when: new RegExp(`trees/${commits.first}`), status: 500 }),
      },
      'error error.github',
    ],
    [
      "came before a format's version that looks like the release's",
      {
        files: { [STATE]: 'CURRENT_STATE_SCHEMA_VERSION = "2.1"' },
        notes: BREAKING,
        ...before(replace(STATE, '2.1', '2.2')),
      },
      'pass',
    ],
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
  const called = (first) => ({
    policy: nightly({ tests: 'upgrade' }),
    runs: [{ attempts: [first, reusable(greenJob('ok'))] }],
  })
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
    ["is not that of a called workflow's other job", called(reusable(redJob('1 failed in 1.00s'))), 'pass'],
    [
      "is that of the called workflow's own job, without a name",
      called([{ ...redJob('1 failed in 1.00s'), name: 'dataflow / up' }]),
      RETRIED,
      '1 failed in',
    ],
    ['is that of its other job, by name', called(reusable(failed)), RETRIED],
    [
      'is said once where one leg shows it now',
      { runs: [night([leg('a'), leg('b', failed)], 1), night(failed, 9, { on: 'release' })] },
      'block nightly.failed',
    ],
    [
      'is said where a cancellation hides it now',
      { runs: [night({ ...failed, conclusion: 'cancelled' }, 1), night(failed, 9)] },
      `${RETRIED},nightly.infra`,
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
    [
      'is not cleared by a version in hexadecimal',
      before({ 'v.h': '#define N 0x020200' }, { files: { 'v.h': '#define N 0x020100' } }),
      RETRIED,
    ],
    [
      "is not cleared by a version's part beside a new blank line",
      before({ 'v.txt': 'major=2\nminor=2\n' }, { files: { 'v.txt': 'major=2\nminor=1' } }),
      RETRIED,
    ],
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
      'is not cleared by an edit beside an old waiver of `upgrade`',
      before(extend(POLICY, 'withdrawn: [0.9.0]\n'), { policy: UPGRADE.policy + LOSS_WAIVER }),
      RETRIED,
    ],
    [
      'is not cleared by an `upgrade` that may have been there',
      before({ [POLICY]: UPGRADE.policy }, { ...UPGRADE, change: { [POLICY]: '[' } }),
      RETRIED,
    ],
    ['is not cleared by a first policy', before({ [POLICY]: WHOLE_POLICY }, { policy: undefined }), RETRIED],
    [
      'is cleared by a first policy with `upgrade`',
      before({ [POLICY]: UPGRADE.policy }, { policy: undefined }),
      'pass',
    ],
    [
      'is not cleared by dropping a waiver of `upgrade`',
      before({ [POLICY]: UPGRADE.policy }, { policy: UPGRADE.policy + LOSS_WAIVER }),
      RETRIED,
    ],
    ["is not cleared by a bot's settings", before({ '.github/release-drafter.yml': 'a: 1' }), RETRIED],
    [
      'is cleared by settings that the workflow names',
      before(
        { '.github/compose.yml': 'a: 1' },
        { files: { [WORKFLOW]: 'run: docker compose -f .github/compose.yml up' } },
      ),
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
  const skipsIt = step('Tests', 'success', pytest('1 skipped', 'tests/test_upgrade.py s'))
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
    [
      'waives a run that failed to start',
      agreed([night([], 1, { conclusion: 'startup_failure' }), night(infra, 9)]),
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
    [
      'is not agreed by a release without a policy',
      { change: { [POLICY]: nightly(AGREED) + WAIVERS }, runs: [night(infra, 1)] },
      'block nightly.infra',
    ],
    [
      'leaves the reds of older code alone, unless that code stands in',
      agreed([night(green, 1), night(loss, 9)], {
        late: CODE,
        change: { [POLICY]: nightly(AGREED) + WAIVERS.replace('untested', 'stale') },
      }),
      'block nightly.untested',
    ],
    ['is not agreed in the same release', from({}, AGREED, [night(infra, 1)]), 'block nightly.infra'],
    ['is not agreed for a first release', agreed([night(infra, 1)], { past: [] }), 'block nightly.infra'],
    [
      'is agreed for a nightly that was renamed',
      from({ ...AGREED, job: 'old' }, AGREED, []),
      'block policy.weakened',
      'is waived',
    ],
    [
      'is not agreed for a new one beside it',
      from(AGREED, [AGREED, { ...OTHER, ...AGREED }], []),
      'block nightly.missing',
    ],
    [
      'is not agreed by one that was dropped',
      from([{}, { ...OTHER, ...AGREED }], AGREED, []),
      'block nightly.missing,policy.weakened',
    ],
    ['is not agreed by a release without a nightly', from(false, AGREED, []), 'block nightly.missing'],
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
    ...[
      ['before a step that failed', job('failure', [skipsIt, step('Push', 'failure'), step('Sign', 'skipped')])],
      ["beside another test's outage", job('failure', [skipsIt, step('Soak', 'failure', 'InfraFailure: no quota')])],
      [
        'of its step, before a cancellation',
        job('cancelled', [step('Upgrade tests', 'skipped'), step('Soak', 'cancelled')]),
      ],
    ].map(([how, jobs]) => [`covers no skip ${how}`, agreed([night(jobs, 1)]), 'block nightly.skipped']),
    [
      'covers no skip in a step that was renamed',
      from({ ...AGREED, step: 'Old' }, { ...AGREED, step: 'Old' }, [night(job('success', [skipsIt]), 1)]),
      'block nightly.skipped',
    ],
    [
      'waives what a cancellation skipped',
      agreed([night(job('cancelled', [step('Build', 'cancelled'), step('Upgrade tests', 'skipped')]), 1)]),
      ...waives('infra'),
    ],
    [
      'covers no red of the older code',
      agreed([night(infra, 1), night(loss, 9)], { late: CODE }),
      'block nightly.retried',
    ],
    ['covers none that was run again', agreed([{ attempts: [loss, green] }], { late: CODE }), 'block nightly.retried'],
    [
      'covers no failure of the older code before a cancellation',
      agreed([night({ ...failed, conclusion: 'cancelled' }, 1)], { late: CODE }),
      'block nightly.infra,nightly.untested',
    ],
    ['covers no red job that was renamed', agreed([night({ ...loss, name: 'upgrade' }, 1)]), 'block nightly.missing'],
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
    reports({ findings: codes.map((code) => ({ code: `nightly.${code}`, severity: 'warning' })) }),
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
      'is blocked by a red behind one whose log is gone',
      request([night(green, 1), night({ ...failed, log: 410 }, 5), night(loss, 9)]),
      'block nightly.retried',
    ],
    [
      'is blocked by a hidden red behind one whose log is gone',
      request([night(green, 1), night({ ...failed, log: 410 }, 5), night(hidden, 9)]),
      'block nightly.retried',
    ],
    [
      'is blocked by a red behind a doubtful bump',
      request([night(loss, 5)], { files: { 'v.h': 'N 0x020100' }, late: { 'v.h': 'N 0x020200' } }),
      'block nightly.retried',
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
    ['is not checked where a private repository hides its runs', request([], refuses(404)), 'pass', 'actions: read'],
    ['is no pass where GitHub fails', request([night(loss, 5)], refuses(500)), 'error error.github'],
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
    ...['continue-on-error: true', 'run: a || true', 'run: a | /bin/tee b', 'uses: a/b/.github/workflows/c.yml@v1'].map(
      (line) => [
        `is looked for in a workflow with ${line}`,
        { ...after(4), files: { [WORKFLOW]: line } },
        'block nightly.retried',
      ],
    ),
    ['is so for twenty runs', { ...after(20), files: { [WORKFLOW]: 'run: a || true' } }, 'block nightly.retried'],
    ['is so for no more', { ...after(21), files: { [WORKFLOW]: 'run: a || true' } }, 'pass', atMost(90)],
    ['is cleared by new code', { runs: [night(green, 2), night(hidden, 30, { on: 'v2.1.0' })], change: CODE }, 'pass'],
    ['is no red where its log is gone', { runs: [night(green, 2), night({ ...hidden, log: 410 }, 30)] }, 'pass'],
  ])
})
