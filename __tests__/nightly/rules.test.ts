// The nightly's rules on facts that are made by hand. runs.test.ts tests how the facts are gathered.
import { mistakes } from '../../src/checks/nightly/policy.js'
import { mayStillPass } from '../../src/checks/nightly/gather/earlier.js'
import { findingsOf, judgeNightlies } from '../../src/checks/nightly/rules/index.js'
import { sortJobs } from '../../src/checks/nightly/jobs.js'
import { describeAge } from '../../src/checks/nightly/rules/run.js'
import { toStart, whyNotStart } from '../../src/checks/nightly/rules/start.js'
import { parsePolicy } from '../../src/policy/parse.js'
import { comparePolicies } from '../../src/policy/schema.js'
import { matchesGlobs } from '../../src/checks/nightly/same-code/paths.js'
import { parseVersion } from '../../src/version.js'
import { legsOf } from '../support/legs.js'
import { banner, bareJob, greenJob, job, passing, raising, redJob, step } from '../support/nightly.js'

const [compat, loss, infra] = ['UpdateCompatibility', 'StateLoss', 'Infra'].map((kind) =>
  redJob(raising(`${kind}Failure: why`, `${kind}Failure: also`)),
)
const failed = redJob(raising('AssertionError: 12 rows are gone'))
const green = greenJob()
const running = job(null, [step('Upgrade tests', null)])
const leg = (name, base = green) => ({ ...base, name: `dataflow (${name})` })
const printing = (...args) => greenJob(passing(banner(...args)))
const release = (text) => ({ label: `v${text}`, version: parseVersion(text) })
const policyOf = (nightly) => parsePolicy('p.yml', JSON.stringify({ nightly })).policy
const OTHER_CODE = { unrelated: false, versions: [], files: ['a.py'], canBeIgnored: true }
const OTHER_VERSION = { unrelated: false, versions: [{ format: 'db', judged: '2' }], files: [] }
const OTHER_LINE = { unrelated: true, versions: [], files: [] }
const NO_RUN = { search: { found: 'no run', runs: [] } }
const NO_WORKFLOW = { search: { found: 'no workflow', workflows: [{ path: '.github/workflows/ci.yml' }] } }
const RUN = { id: 7, run_number: 12, head_sha: 'ab'.repeat(20), html_url: 'https://example.com/7' }

/** `before` are jobs of earlier tries, and `ends` those of the tested commit's other runs, newest first. */
async function factsOf({
  jobs = green,
  before = [],
  ends = [],
  keys = {},
  found,
  conclusion = 'success',
  hours,
  ...more
}) {
  const [legs, earlier, ended] = await Promise.all([jobs, before, ends].map((list) => legsOf({ jobs: list, hours })))
  const current = legs.map((one) => one.job)
  const unfinished = current.some(({ status }) => status !== 'completed')
  return {
    policy: policyOf(keys).nightly[0],
    commit: 'cd'.repeat(20),
    branches: { names: ['main'], allowed: true },
    search: { found: 'run', run: { ...RUN, conclusion }, names: [], current, legs, unfinished, ...found },
    ageHours: 5,
    earlier: { legs: earlier, onTestedCommit: ended.map((one) => ({ run: RUN, job: one.job })) },
    previous: release('2.1.0'),
    published: [],
    startingPoint: { ref: { name: 'main' }, state: 'active' },
    ...more,
  }
}

const judge = (nightlies, context) =>
  judgeNightlies({ nightlies }, { mode: 'release', demands: [], blocks: [], ...context })

/** A row is a name, the facts, and the codes without `nightly.`. Then texts that must be said; with `!`, must not. */
const finds = (rows) =>
  test.each(rows.map(([name, spec, codes, ...texts]) => [name, { spec, codes, texts }]))(
    '%s',
    async (_, { spec, codes, texts }) => {
      const [{ findings, detail }] = judge([await factsOf(spec)], spec.context)
      expect(findings.map(({ code }) => code.replace('nightly.', '')).join(' ')).toBe(codes)
      const said = [detail, ...findings.flatMap(({ message, fix }) => [message, fix])].join(' ')
      expect(texts.filter((text) => said.includes(text.replace(/^!/, '')) === text.startsWith('!'))).toEqual([])
      const isAboutRun = ({ code }) => !spec.search && !spec.start && code !== 'version.off-branch'
      expect(findings.filter((found) => isAboutRun(found) && !found.url)).toEqual([])
    },
  )

describe('the run', () => {
  const noJob = (conclusion, ...names) => ({ jobs: [], conclusion, found: { names } })
  const only = (event, keys) => ({
    keys,
    search: { found: 'no run', runs: [{ event, head_branch: 'x' }, { event: 'create' }] },
  })
  const offBranch = { branches: { names: ['main', 'lts'], allowed: false } }
  finds([
    ['is green', {}, '', 'Run #12, 5 h old, at `abababa`: 2 tests passed'],
    ['is at the age limit', { ageHours: 48 }, ''],
    ['is over it', { ageHours: 48.01 }, 'stale', '!disabled', '!enable'],
    ['is stale, and nothing is known of its workflow', { ageHours: 49, startingPoint: undefined }, 'stale'],
    [
      'is stale for inactivity',
      { ageHours: 49, startingPoint: { state: 'disabled_inactivity' } },
      'stale',
      '60 days',
      '`gh workflow enable nightly.yml && ',
    ],
    ['is stale, and its log gone', { ageHours: 49, jobs: { ...green, log: 410 } }, 'stale', '`abababa`.'],
    [
      'is missing, and disabled',
      { ...NO_RUN, startingPoint: { state: 'disabled_manually' } },
      'missing',
      'is disabled',
      '!60 days',
    ],
    [
      'is missing',
      NO_RUN,
      'missing',
      'on `main` that `schedule` or `workflow_dispatch` started. Start',
      '!ordinary CI',
      'No run of',
    ],
    ['is only ever a push', only('push'), 'missing', '`push on x`', 'ordinary CI'],
    ['is a push on another branch', only('push', { events: 'push' }), 'missing', '!ordinary CI'],
    ['is only ever a release', only('release'), 'missing', '!ordinary CI'],
    ['is of no workflow', NO_WORKFLOW, 'missing', 'has `ci.yml`'],
    ['is of no workflow at all', { search: { found: 'no workflow', workflows: [] } }, 'missing', 'has none'],
    ['has no jobs', noJob('success'), 'missing', 'no jobs'],
    ['lacks the job', noJob('failure', 'lint'), 'missing', 'It has `lint`'],
    ['lacks the job among skipped ones', noJob('skipped', 'lint'), 'missing'],
    ['was skipped whole', noJob('skipped'), 'skipped'],
    ['failed before any job', noJob('failure'), 'infra', '`failure`'],
    ['ended nobody knows how', noJob(null), 'infra', '`unknown`'],
    ['failed to start', noJob('startup_failure', 'lint'), 'infra'],
    ['was cancelled before the job', noJob('cancelled', 'lint'), 'infra'],
    ['has not reached the job', { jobs: [], found: { unfinished: true } }, 'pending'],
    ['is unfinished, and of other code', { jobs: running, found: { difference: OTHER_CODE } }, 'untested'],
    ['is off the branch', offBranch, 'version.off-branch', '`main` or `lts`', 'named for its line'],
    ['is off the named branch', { ...offBranch, keys: { branch: 'main' } }, 'version.off-branch', '`lts`. Merge'],
    ['is off the branch, for a candidate', { ...offBranch, context: { mode: 'candidate' } }, ''],
    ['was started', { start: { outcome: 'started' } }, '', 'started by the gate'],
    ['was asked for', { ...NO_RUN, start: { outcome: 'unconfirmed' } }, 'pending'],
    ['was asked for, and showed after all', { start: { outcome: 'unconfirmed' } }, '', '5 h old'],
  ])

  test('has an age', () => {
    expect([-1, 9.94, 10.4, 71, 72].map(describeAge)).toEqual(['0 h', '9.9 h', '10 h', '71 h', '3 days'])
  })

  test('has a row for each nightly, and the outputs of the first', async () => {
    const [first, second] = await Promise.all([{}, { keys: { job: 'bench' } }].map(factsOf))
    const outputs = { runUrl: RUN.html_url, evidence: 'unlabelled' }
    expect(judge([first])).toMatchObject([{ title: undefined, url: RUN.html_url, outputs }])
    expect(judge([first, second])).toMatchObject([
      { outputs },
      { title: 'Nightly: bench in nightly.yml', outputs: undefined },
    ])
    expect(judgeNightlies({ leftOut: 'Offline.' }, {})).toMatchObject([{ checked: false, detail: 'Offline.' }])
  })
})

describe('the update that was tested', () => {
  const bootstrap = printing('2.2.0', 'SELF-UPDATE (BOOTSTRAP)')
  const published = [release('2.1.1')]
  finds([
    ['is from the previous release', { jobs: printing('v2.1.0'), published }, ''],
    ['is from another', { jobs: printing('2.1.1') }, 'wrong-baseline', 'from `2.1.1`'],
    ['is from a refused tag with a Release', { jobs: printing('2.1.1'), published }, ''],
    ['is from older releases too', { jobs: [leg('a', printing('2.1.0')), leg('b', printing('2.0.0'))] }, ''],
    ['is only from older ones', { jobs: [leg('a', printing('1.9')), leg('b', printing('2.0.0'))] }, 'wrong-baseline'],
    ...['2.2.0', 'main'].map((other) => [
      `is from ${other} too`,
      { jobs: [leg('a', printing('2.1.0')), leg('b', printing(other))] },
      'wrong-baseline',
      `from \`${other}\`, but`,
    ]),
    ['is from an older one so far', { jobs: [leg('a', running), leg('b', printing('2.0.0'))] }, 'pending'],
    ['is from an older one, beside no verdict', { jobs: [leg('a', infra), leg('b', printing('2.0.0'))] }, 'infra'],
    [
      'is from an older one, beside a log that is still to come',
      { jobs: [leg('a', { ...green, log: 404 }), leg('b', printing('2.0.0'))], hours: 0.02 },
      'pending',
    ],
    ['is from itself', { jobs: bootstrap }, 'bootstrap'],
    ['is from itself, for a first release', { jobs: bootstrap, previous: undefined }, ''],
    [
      'is from itself, after a refused tag with a Release',
      { jobs: bootstrap, previous: undefined, published },
      'bootstrap',
    ],
    ['is to code from before the previous release', { predatesPrevious: true }, 'wrong-baseline', 'older than'],
    ['is to other files', { found: { difference: OTHER_CODE } }, 'untested', 'in `a.py`', '`nightly.ignore`', 'waive'],
    ['is to another version', { found: { difference: OTHER_VERSION } }, 'untested', '`db` (none there, 2 here)'],
    [
      'is to another line of history',
      { found: { difference: OTHER_LINE } },
      'untested',
      'another line',
      '!nightly.ignore',
    ],
  ])
})

describe('an earlier try', () => {
  const gone = (base) => ({ ...base, log: 410 })
  finds([
    ['lost state', { before: [green, loss] }, 'retried', 'state-loss red in attempt 1'],
    ['was refused', { before: compat }, 'retried'],
    ['was an infra red', { before: infra }, ''],
    ['was the red that shows now', { jobs: [leg('a'), leg('b', loss)], before: loss }, 'state-loss'],
    [
      'was the red that other code shows',
      { jobs: loss, before: loss, found: { difference: OTHER_CODE } },
      'state-loss untested retried',
    ],
    ['lost state, and no run counts', { ...NO_RUN, before: loss }, 'missing retried'],
    ['was green, and its log is gone', { before: gone(green) }, ''],
    ['was red, and its log is gone', { before: [loss, gone(compat)] }, 'retried unproven'],
    ['was red, and its log is still to come', { before: gone(compat), hours: 0.02 }, 'pending'],
    [
      'had a red leg that this run lacks',
      { jobs: leg('a'), ends: [leg('a'), leg('b', infra)] },
      'missing',
      '`dataflow (b)` was red',
      'gh workflow run',
    ],
    [
      'had one that this run skips',
      { jobs: [leg('a'), leg('b', bareJob('skipped'))], ends: leg('b', infra) },
      'skipped missing',
    ],
    ['had one that never started', { jobs: leg('a'), ends: leg('b', bareJob('failure')) }, 'missing'],
    ['had one that was green since', { jobs: leg('a'), ends: [leg('b'), leg('b', infra)] }, ''],
    ['had one that is green now', { jobs: leg('b'), ends: leg('b', infra) }, ''],
    ['had one that may still come', { jobs: [leg('a'), leg('b', running)], ends: leg('b', infra) }, 'pending'],
    [
      'had one, and this run is of other code',
      { jobs: leg('a'), ends: leg('b', infra), found: { difference: OTHER_CODE } },
      'untested',
    ],
    ['was red, and this run skipped the job', { jobs: bareJob('skipped'), ends: infra }, 'skipped'],
    [
      'was a matrix that never got its legs',
      {
        jobs: [leg('a'), { ...green, name: 'upgrade' }],
        ends: [bareJob('cancelled'), leg('${{ matrix.os }}', bareJob('cancelled'))],
      },
      '',
    ],
    ['ran without a matrix', { jobs: leg('a'), ends: infra }, 'missing'],
  ])

  test.each([
    // With neither, with a declaration, and with start-nightly.
    ['a green', {}, [true, true, true]],
    ['an infra red', { jobs: [leg('a'), leg('b', infra)] }, [false, false, true]],
    ['a refused update', { jobs: compat }, [false, true, false]],
    ['a state loss', { jobs: loss }, [false, false, false]],
    ['a run of other code', { found: { difference: OTHER_CODE } }, [false, false, true]],
  ])('is looked for to the end after %s only if the release may still pass', async (_, spec, expected) => {
    const { search } = await factsOf(spec)
    expect(
      [
        [false, false],
        [true, false],
        [false, true],
      ].map((ways) => mayStillPass(search, ...ways)),
    ).toEqual(expected)
  })
})

describe('a declared incompatible update', () => {
  const declared = (more, context) => ({
    jobs: compat,
    declaration: 'Drain first.',
    context: { demands: [{}, { migrates: 'db' }], ...context },
    ...more,
  })
  finds([
    ['is a warning', declared(), 'declared', 'Drain first.'],
    ['is one for a noted change', declared({}, { demands: [{ noted: true }] }), 'declared'],
    ['needs the declaration', declared({ declaration: undefined }), 'compatibility'],
    ['needs a migration', declared({}, { demands: [{}] }), 'compatibility'],
    ['needs the other checks to pass', declared({}, { blocks: [{}] }), 'compatibility'],
    ['does not cover state loss', declared({ jobs: loss }), 'state-loss'],
    ['does not cover an earlier one', declared({ before: loss }), 'compatibility retried'],
    [
      'does not cover an infra red beside it',
      declared({ jobs: [leg('a', compat), leg('b', infra)] }),
      'compatibility infra',
    ],
    ['does not cover a stale run', declared({ ageHours: 49 }), 'stale compatibility'],
    [
      'does not cover a session that crashed',
      declared({ jobs: redJob(`${raising('UpdateCompatibilityFailure: why')}\n==== test session starts ====`) }),
      'compatibility',
      'may not be the only red',
    ],
  ])
})

describe('the advice', () => {
  const pushOnly = (more) => ({ keys: { events: ['push', 'schedule'] }, jobs: infra, conclusion: 'failure', ...more })
  finds([
    ['is a command', { jobs: infra }, 'infra', 'with `gh workflow run nightly.yml --ref main`', '!started no run'],
    ['is none after a verdict', { jobs: loss }, 'state-loss', '!gh workflow run'],
    [
      'makes a branch',
      { ...NO_RUN, startingPoint: {} },
      'missing',
      `\`git push origin ${'cd'.repeat(20)}:refs/heads/nightly-cdcdcdc && gh workflow run nightly.yml --ref nightly-cdcdcdc\``,
    ],
    [
      'asks for the trigger',
      { ...NO_RUN, startingPoint: { lacksTrigger: true } },
      'missing',
      '`workflow_dispatch:` under',
      '--ref main`',
    ],
    [
      'says why none was started',
      { jobs: infra, start: { outcome: 'not started', why: 'one is' } },
      'infra',
      'started no run: one is. Start',
    ],
    ['is the command after a started run', { jobs: infra, start: { outcome: 'started' } }, 'infra', '!started no run'],
    ['is a re-run where no dispatch counts', pushOnly({ ageHours: 48 }), 'infra', '`gh run rerun 7`'],
    ['is the command where start-nightly lets one count', pushOnly({ mayStart: true }), 'infra', 'gh workflow run'],
    ['is no re-run of a stale run', pushOnly({ ageHours: 49 }), 'stale infra', '!gh ', '`push` or `schedule`'],
    ['is no re-run of other code', pushOnly({ found: { difference: OTHER_CODE } }), 'infra untested', '!gh '],
    ['is no re-run of a green', pushOnly({ jobs: printing('2.0.0'), conclusion: 'success' }), 'wrong-baseline', '!gh '],
  ])
})

describe('start-nightly', () => {
  const startedAmong = async (specs, ...otherBlocks) => {
    const nightlies = await Promise.all(specs.map(factsOf))
    const wanted = toStart(nightlies, [...nightlies.flatMap(findingsOf), ...otherBlocks])
    return nightlies.map((one) => wanted.includes(one))
  }
  test.each([
    ['a missing run', NO_RUN, true],
    ['a stale run', { ageHours: 49 }, true],
    ['an infra red', { jobs: infra }, true],
    ['a red of other files', { jobs: loss, found: { difference: OTHER_CODE } }, true],
    ['a red of another version', { jobs: loss, found: { difference: OTHER_VERSION } }, true],
    ['a green on another line of history', { found: { difference: OTHER_LINE } }, true],
    ['a red of the same files there', { jobs: loss, found: { difference: OTHER_LINE } }, false],
    ['a green', {}, false],
    ['a stale verdict', { jobs: compat, ageHours: 49 }, false],
    [
      'a job that checks out another branch',
      {
        jobs: greenJob(
          `Syncing repository: example/meter\n[command]/usr/bin/git checkout --progress --force -B dev refs/remotes/origin/dev\n${passing()}`,
        ),
      },
      false,
    ],
    ['a run from an older release', { jobs: printing('2.0.0') }, true],
    ['a self-update', { jobs: printing('2.2.0', 'SELF-UPDATE (BOOTSTRAP)') }, true],
    ['a run without the job', { jobs: [], found: { names: ['lint'] } }, true],
    ['a run without a leg that was red', { jobs: leg('a'), ends: leg('b', infra) }, true],
    ['an infra red, after a failed test', { jobs: infra, before: failed }, false],
    ['a failed test that was then cancelled', { jobs: job('cancelled', failed.steps.slice(2, 3)) }, false],
    ['a skip', { jobs: bareJob('skipped') }, false],
    ['a run under way', { jobs: running }, false],
    ['no workflow', NO_WORKFLOW, false],
    ['no run, after a verdict', { ...NO_RUN, before: loss }, false],
    ['other code, after a verdict', { jobs: loss, before: loss, found: { difference: OTHER_CODE } }, false],
  ])('replaces %s: %j', async (_, spec, starts) => expect(await startedAmong([spec])).toEqual([starts]))

  test('starts none for what is waived', async () => expect(toStart([await factsOf(NO_RUN)], [])).toEqual([]))

  test('starts only if the release could then pass', async () => {
    expect(await startedAmong([NO_RUN, {}, { jobs: running }, { jobs: infra }])).toEqual([true, false, false, true])
    expect(await startedAmong([NO_RUN, { jobs: loss }])).toEqual([false, false])
    expect(await startedAmong([NO_RUN], { code: 'version.mismatch', message: 'Other.' })).toEqual([false])
  })

  test.each([
    [{ status: 'queued', event: 'push' }, 99, 'active', 'run #12 of this commit is under way'],
    [{}, 48, 'active', 'run #12 was already started on this commit'],
    [{}, 48.01, 'active', undefined],
    [{ event: 'schedule' }, 1, undefined, undefined],
    [{}, 99, 'disabled_manually', 'the workflow is disabled'],
  ])('after %j of %d h ago, in the state %s', async (more, ageHours, state, why) => {
    const run = { ...RUN, status: 'completed', event: 'workflow_dispatch', ...more }
    expect(whyNotStart([{ run, ageHours }], { 'max-age-hours': 48 }, state)).toBe(why)
  })
})

describe('the jobs of a run', () => {
  /** `a@2:7` is the job `a` of attempt 2, started at 7. `!` ends a red one, `?` a running one and `-` a skipped one. */
  const jobOf = (text, id) => {
    const [, name, attempt, start, mark] = /^(.*)@(\d):(\d)(.?)$/.exec(text)
    const conclusion = { '': 'success', '!': 'failure', '-': 'skipped', '?': null }[mark]
    return {
      id,
      name,
      run_attempt: +attempt,
      started_at: +start,
      conclusion,
      status: conclusion ? 'completed' : 'queued',
    }
  }
  const ids = (jobs) => jobs.map(({ id }) => id).join('')
  test.each([
    // The jobs, the run's attempt and whether it runs; the places of the current jobs and of all executions, and whether it is unfinished.
    ['a@1:1,a (x)@1:1,a / b@1:1,b / a@1:1,a (long...@1:1,ab@1:1,ba@1:1', 1, false, '01234', '01234', false],
    ['a@1:1!,a@2:2', 2, false, '1', '01', false],
    ['a@1:1!,a@2:2', 1, false, '1', '01', false],
    ['a@1:1,a@2:2', 2, false, '1', '01', false],
    ['a@1:1!,a@2:1', 2, false, '1', '01', false],
    ['a@1:0-,a@2:0-', 2, false, '1', '01', false],
    ['a@2:1,a@3:1,a@1:1', 3, false, '2', '2', false],
    ['a (x)@1:1,a (y)@1:1,a (y)@2:1,a (x)@2:2', 2, false, '31', '013', false],
    ['a@1:1,a@1:1,a@2:1,a@2:1', 2, false, '01', '01', false],
    ['a (x)@1:1!,a@1:0-,b@2:2', 2, false, '0', '01', false],
    ['a@1:1', 2, false, '', '0', false],
    ['a (x)@1:1,a (y)@1:1?', 1, false, '01', '01', true],
    ['a@1:1,b@1:1?', 1, true, '0', '0', false],
    ['a@1:1', 1, true, '0', '0', true],
    ['b@1:1?', 1, true, '', '', true],
    ['a (x)@1:1,a (y)@2:2,b@2:2?', 2, true, '01', '01', true],
    ['b@1:1?,a@2:2', 2, true, '1', '1', true],
  ])('%s in attempt %d', (list, run_attempt, runs, current, executions, unfinished) => {
    const jobs = list.split(',').map(jobOf)
    const sorted = sortJobs({ run_attempt, status: runs ? 'in_progress' : 'completed' }, jobs, 'a')
    expect([ids(sorted.current), ids(sorted.executions), sorted.unfinished]).toEqual([current, executions, unfinished])
  })

  test('are named as the latest attempt has them', () => {
    expect(sortJobs({ run_attempt: 2 }, ['b@1:1', 'c@2:2'].map(jobOf), 'a').names).toEqual(['c'])
  })
})

describe('the policy', () => {
  const PATHS = [
    'VERSION',
    'src/state.py',
    'src/io/a.py',
    'src/a.c',
    'src/tests/a.py',
    'tests/a.py',
    'a.md',
    'other.py',
  ]
  const at = {
    path: [],
    files: { glob: async (globs) => PATHS.filter((path) => matchesGlobs(path, globs)).map((path) => ({ path })) },
    coverage: { versions: [{ locator: { file: ['src/state.py', 'VERSION'] } }] },
  }
  const BENCH = { workflow: 'bench.yml', job: 'bench' }
  const LONGER = { 'max-age-hours': 49 }
  const SCRIPT = { step: 'a', results: 'none' }
  test.each([
    // What it was, what it is, and the keys that changed. `!` marks those that weaken the gate.
    [{}, LONGER, '!nightly.max-age-hours'],
    [{}, { 'max-age-hours': 47 }, 'nightly.max-age-hours'],
    [{}, { events: ['schedule', 'push'] }, '!nightly.events'],
    [{}, { events: 'schedule' }, 'nightly.events'],
    [{ branch: 'main' }, { branch: 'refs/heads/main' }, ''],
    [{}, { legs: 'any' }, '!nightly.legs'],
    [{ legs: 'any' }, {}, 'nightly.legs'],
    [{}, { waivable: true }, 'nightly.waivable'],
    [{}, { ignore: 'charts' }, '!nightly.ignore'],
    [{ ignore: 'charts' }, { ignore: ['charts', 'deploy'] }, '!nightly.ignore'],
    [{ ignore: ['charts', 'deploy'] }, { ignore: 'charts' }, 'nightly.ignore'],
    [{ ignore: 'charts' }, { ignore: ['charts', '!charts/db'] }, 'nightly.ignore'],
    [{ ignore: ['charts', '!charts/db'] }, { ignore: 'charts' }, '!nightly.ignore'],
    [{ ignore: ['charts', '!charts/db'] }, {}, 'nightly.ignore'],
    [{}, { tests: false }, '!nightly.tests'],
    [{}, { tests: '.' }, '!nightly.tests'],
    [{}, { tests: 'upgrade' }, 'nightly.tests'],
    [{ tests: 'upgrade' }, { tests: 'test_' }, '!nightly.tests'],
    [{ tests: false }, {}, 'nightly.tests'],
    [{ step: 'a' }, SCRIPT, '!nightly.results'],
    [SCRIPT, { step: 'a' }, 'nightly.results'],
    [{ 'require-label': true }, {}, '!nightly.require-label'],
    [{}, { classes: { 'state-loss': 'Lost' } }, '!nightly.classes.state-loss'],
    [{}, { covers: ['src/*.py', 'VERSION'] }, '!nightly.covers'],
    [{}, { covers: 'src' }, '!nightly.covers'],
    [{}, { covers: ['src/**/*.py', '!src/tests', 'VERSION'] }, 'nightly.covers'],
    [{ covers: ['src', 'a.md'] }, { covers: 'src' }, '!nightly.covers'],
    [{ covers: 'src/a.c' }, { covers: 'src' }, 'nightly.covers'],
    [{ covers: 'tests/a.py' }, { covers: 'tests' }, 'nightly.covers'],
    [{ covers: 'src' }, {}, 'nightly.covers'],
    [{ covers: ['src', 'tests'] }, {}, '!nightly.covers'],
    [{ covers: '*.md' }, {}, '!nightly.covers'],
    [[{}, BENCH], false, '!nightly'],
    [false, {}, 'nightly'],
    [[{}, BENCH], BENCH, '!nightly'],
    [{}, [BENCH, {}], 'nightly'],
    [[{}, BENCH, { ...BENCH, ...LONGER }], [{ ...BENCH, ...LONGER }, BENCH, {}], ''],
    [[{}, BENCH], [{}, { ...BENCH, ...LONGER }], '!nightly.2.max-age-hours'],
    [{}, [BENCH, LONGER], '!nightly.max-age-hours nightly'],
    [[{}, BENCH], [{ ...BENCH, ...LONGER }, {}], '!nightly.max-age-hours'],
    [{ job: 'old' }, [{}], '!nightly.job'],
  ])('from %j to %j', async (was, is, expected) => {
    const changes = await comparePolicies(policyOf(was), policyOf(is), at)
    expect(changes.map(({ path, weakens }) => (weakens ? '!' : '') + path.join('.')).join(' ')).toBe(expected)
  })

  test.each([
    [[], 'is empty'],
    [{ events: [] }, 'is empty'],
    [{ events: 'pull_request_target' }, 'on no branch'],
    [{ events: 'pushes' }, 'The nearest is `push`'],
    [{ branch: 'lts-{patch}' }, 'takes only'],
    [{ 'max-age-hours': 0 }, 'above 0'],
    [[{}, { jobs: 'a' }], 'Did you mean `job`'],
  ])('refuses %j', (nightly, text) => expect(() => policyOf(nightly)).toThrow(text))

  test.each([
    [false, []],
    [[{}, SCRIPT], []],
    [{ results: 'none' }, ['nightly.results needs `nightly.step`']],
    [{ ...SCRIPT, tests: 'a' }, ['nightly.results cannot go with `junit` or `tests`']],
    [[{}, { ...SCRIPT, junit: 'a' }], ['nightly.1.results cannot go with `junit` or `tests`']],
  ])('finds the mistakes of %j', (nightly, expected) => {
    expect(mistakes(policyOf(nightly)).map(({ path, complaint }) => `${path.join('.')} ${complaint}`)).toEqual(expected)
  })
})
