// Which run is judged, through the whole gate. rules.test.ts tests each rule alone.
import { banner, bareJob, checkout, greenJob, passing } from '../support/nightly.js'
import { BREAKING, extend, PIPELINE, POLICY, PROTO, raise, replace, STATE, WHOLE_POLICY } from '../support/project.js'
import { faults } from '../support/table.js'
import { decides } from './direct.js'
import {
  asks,
  atMost,
  bench,
  BENCH,
  byHand,
  candidate,
  CODE,
  compat,
  DISPATCHABLE,
  failed,
  fixes,
  green,
  infra,
  lacks,
  leg,
  loss,
  movedOn,
  night,
  nightly,
  reports,
  says,
  times,
  withBench,
  WORKFLOW,
} from './nights.js'

describe('the run', () => {
  const pushes = (count) => times(count, () => night(green, 1, { event: 'push', on: 'first' }))
  const PAGES = /nightly.yml\/runs/
  const others = (count, hours) => times(count, () => night(green, hours, { on: 'first', event: 'push' }))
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
    [
      'is on the first page, and no more than two are read',
      { runs: [night(green, 1), night(green, 2, { on: 'v2.1.0' }), ...others(250, 2)], change: CODE },
      'pass',
      asks(PAGES, 2),
    ],
    [
      'is stale, if it is among the newest 500',
      { runs: [...others(499, 60), night(green, 70)], change: CODE },
      'block nightly.stale',
    ],
    ['is missing after those', { runs: [...others(500, 60), night(green, 70)], change: CODE }, 'block nightly.missing'],
    ['is found after those within the age limit', { runs: [...others(500, 1), night(green, 9)], change: CODE }, 'pass'],
    [
      "is the commit's own on a later page",
      { late: CODE, runs: [night(green, 1), ...others(120, 2), byHand(green, 9)] },
      'pass',
    ],
    [
      "is on a later page than a fork's",
      { runs: [night(green, 1, { fork: true }), ...others(520, 2), night(green, 9)], change: CODE },
      'pass',
    ],
    [
      "is the commit's own on the third page",
      { late: CODE, runs: [night(green, 1), ...others(220, 2), byHand(green, 9)] },
      'pass',
    ],
    [
      'is listed no further than it is looked for',
      { late: CODE, runs: [night(green, 1), ...others(50, 2), ...others(250, 400)] },
      'block nightly.untested',
      asks(PAGES, 1),
    ],
    [
      'is not that of a pull request into a branch',
      { runs: [night(green, 5), night(loss, 9, { event: 'pull_request_target' })] },
      'pass',
    ],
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

describe('the nightly is left out', () => {
  const leftOut = (why, spec) => [
    why,
    { jobs: loss, policy: WHOLE_POLICY, ...spec },
    'pass',
    why,
    ({ report }) => expect(report.checks[0].result).toBe('not checked'),
    asks(/\/jobs/, 0),
  ]
  decides([
    leftOut('The policy says `nightly: false`', { policy: nightly(false) }),
    leftOut('A preview', { ...candidate, notes: null, request: { pullRequest: true } }),
    leftOut('Offline', { offline: true }),
    leftOut('An audit', {
      policy: nightly({ covers: 'not/yet' }),
      prepare({ commits }) {
        this.request = { policyCommit: commits.release }
      },
    }),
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
  const LOSS_WAIVER = 'waivers: [{ code: upgrade.lost, subject: totals, reason: Dropped on purpose. }]\n'
  const UPGRADE = `${WHOLE_POLICY}upgrade:\n  write: a\n  read: b\n`
  const upgrading = (was, is) => ({ policy: UPGRADE + was, late: { [POLICY]: `${UPGRADE}  ${is}` } })
  const checkedOut = (edit) => ({
    runs: [],
    prepare: ({ git, hub, commits }) => {
      const jobs = greenJob(`${checkout({ branch: 'main', commit: git.commit(edit) })}\n${passing()}`)
      hub.addRun({ jobs, commit: commits.change })
    },
  })
  decides([
    [
      'is on another line of history',
      { runs: [], prepare: elsewhere },
      UNTESTED,
      'another line',
      lacks('nightly.ignore'),
    ],
    ['has another format version', { late: raise(4), notes: BREAKING }, UNTESTED, '3 there, 4 here'],
    [
      "has a format version that looks like the release's",
      {
        files: { [STATE]: 'CURRENT_STATE_SCHEMA_VERSION = "2.1"' },
        late: replace(STATE, '2.1', '2.2'),
        notes: BREAKING,
      },
      UNTESTED,
      lacks('nightly.ignore'),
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
    [
      'lacks a version of another name, below the last tag with the prefix',
      {
        ...changes('a.py', 'KAFKA_VERSION = "2.9.0"', 'KAFKA_VERSION = "2.11.0"'),
        policy: `${WHOLE_POLICY}tag-prefix: core-v`,
        past: ['core-v1.0.0', 'core-v2.9.0', 'core-v2.10.0'],
        tag: 'core-v2.11.0',
      },
      UNTESTED,
    ],
    [
      "lacks an edit of a format's file beside another",
      { policy: WHOLE_POLICY, late: [extend(STATE, 'X = 1\n'), { 'a.c': '' }] },
      UNTESTED,
      lacks('nightly.ignore'),
    ],
    ['lacks a version in hexadecimal', changes('v.h', '#define N 0x020100', '#define N 0x020200'), UNTESTED],
    ...[
      ['2.1.0', 'pass'],
      ['2.0.0', UNTESTED],
    ].map(([was, said]) => [
      `lacks a version of another name, which was ${was}`,
      {
        ...changes('a.py', `KAFKA_VERSION = "${was}"`, 'KAFKA_VERSION = "2.2.0"'),
        past: ['v2.0.0', 'v2.1.0', 'v2.2.0-rc.1', 'v10.0.0', 'other-2.1.5'],
      },
      said,
    ]),
    ['has another binary file', changes('a.jar', 'V = "2.1.0"', 'V = "2.2.0"'), UNTESTED],
    [
      'has another submodule',
      changes('lib/core', { submodule: 'a'.repeat(40) }, { submodule: 'b'.repeat(40) }),
      UNTESTED,
    ],
    [
      'has another submodule, which `covers` names',
      {
        ...changes('lib/core', { submodule: 'a'.repeat(40) }, { submodule: 'b'.repeat(40) }),
        policy: nightly({ covers: ['proto', 'lib/core'] }),
      },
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
    ['has another `upgrade`', upgrading('', 'verify: c'), UNTESTED, POLICY, lacks('nightly.ignore')],
    ['was green under a waiver that is gone', upgrading(LOSS_WAIVER, ''), UNTESTED, POLICY],
    ['was green without a waiver that is new', upgrading('', `\n${LOSS_WAIVER}`), 'pass'],
    ['is offered `ignore`', { policy: WHOLE_POLICY, late: { 'a.c': '' } }, UNTESTED, 'nightly.ignore'],
    ['is what the branch had become by its checkout', checkedOut(CODE), UNTESTED, 'the branch `main` at'],
    [
      'is not known to have moved, where its commit is not',
      { jobs: greenJob(`${checkout({ branch: 'main' })}\n${passing()}`) },
      'pass',
    ],
    [
      'has not moved with another branch that it checked out too',
      {
        runs: [],
        prepare: ({ git, hub, commits }) => {
          const old = checkout({ branch: 'old', commit: git.commit(CODE, { branch: 'old' }) })
          const jobs = greenJob([old, checkout({ branch: 'main', commit: commits.release }), passing()].join('\n'))
          hub.addRun({ jobs, commit: commits.change })
        },
      },
      'pass',
    ],
    ['has a file where a link is now', changes('lib/a', '/opt/a', { linkTo: '/opt/a' }), UNTESTED],
    ['has a link where a file is now', changes('lib/a', { linkTo: '/opt/a' }, '/opt/a'), UNTESTED],
    ['lacks a link in a new folder', { late: { 'lib/a': { linkTo: '/opt/a' } } }, UNTESTED, 'lib/a'],
    ['has a link that stays', { files: { 'lib/a': { linkTo: '/opt/a' } }, late: { 'lib/a.md': 'a' } }, 'pass'],
    [
      'has a link to a file that differs in a comment',
      {
        files: { 'lib/a.py': { linkTo: 'b.py' }, 'lib/b.py': '# b', 'lib/c.py': '# c' },
        late: { 'lib/a.py': { linkTo: 'c.py' } },
      },
      UNTESTED,
    ],
    [
      'lacks a link outside `covers`',
      { policy: nightly({ covers: 'proto' }), late: { 'lib/a': { linkTo: '/opt/a' } } },
      'pass',
    ],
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
  const asksForNoBranches = asks(/matching-refs\/heads/, 0)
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
    ['is named by the policy', patch('lts-2', { policy: LTS }), 'pass', asksForNoBranches],
    [
      'is not the default where the policy leaves that out',
      { policy: nightly({ branch: 'lts' }) },
      'block nightly.missing,version.off-branch',
    ],
    [
      'is not named for the line, where the policy has a glob',
      patch('release/2.1', { policy: GLOB }),
      'block version.off-branch,nightly.infra',
    ],
    ...[
      ['is at the commit', 'hotfix/z', () => undefined],
      ['is named for the line', 'hotfix/2.1', ({ git }) => git.commit({ 'a.md': 'a' }, { branch: 'hotfix/2.1' })],
    ].map(([how, branch, moveOn]) => [
      `is asked before others that match if it ${how}`,
      patch(branch, {
        policy: GLOB,
        runs: [byHand(green, 1, { branch: 'v2.1.1' })],
        prepare: (world) => {
          onlyOn(branch)(world)
          moveOn(world)
          times(20, (at) => world.git.refs.set(`refs/heads/hotfix/1${at}`, world.commits.first))
        },
      }),
      'pass',
      asks(/ref\/heads/, 9),
    ]),
    [
      'is none, and few are asked',
      {
        policy: ANY,
        runs: [night(green, 1), ...times(12, (at) => night(green, 9, { branch: `b${at}`, on: 'first' }))],
        late: { 'tests/a.py': '' },
        prepare: (world) => {
          onlyOn()(world)
          times(20, (at) => world.git.refs.set(`refs/heads/b${at}`, world.commits.first))
        },
      },
      'pass',
      asks(/ref\/heads/, 8),
    ],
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
    [
      'names a tag at the commit, for a candidate',
      untested({
        ...candidate,
        prepare: (world) => (
          world.git.tag('here', undefined, null),
          moves(world),
          world.git.tag('later', undefined, null)
        ),
      }),
      'block nightly.untested',
      fixes('--ref here`'),
    ],
    [
      'names the tag at the commit among others',
      untested({
        ...candidate,
        prepare: (world) => (world.git.tag('z', undefined, null), moves(world), world.git.tag('a', undefined, null)),
      }),
      'block nightly.untested',
      fixes('--ref z`'),
    ],
    [
      'is not looked for where another nightly blocks',
      { policy: nightly([{}, BENCH]), runs: [night(green, 5), bench(infra)], prepare: withBench },
      'block nightly.infra',
      asks(/nightly.yml$/, 0),
      asks(/bench.yml$/, 1),
    ],
    [
      'names no tag that has moved away',
      untested({
        request: { tag: 'v2.2.0', pinned: 'candidate' },
        prepare: (world) => (moves(world), world.git.tag('v2.2.0')),
      }),
      'block nightly.untested',
      fixes('git push origin'),
    ],
    [
      'does not ask for the trigger of a file that is gone',
      { late: [CODE, { [WORKFLOW]: null }] },
      'block nightly.untested',
      lacks('by hand'),
    ],
    [
      'is not looked for where only another check blocks',
      { change: raise(4) },
      'block changelog.breaking-missing',
      asks(/nightly.yml$/, 0),
    ],
    ['asks for the trigger', { late: CODE }, 'block nightly.untested', '`workflow_dispatch:` under', '--ref main'],
  ])
})

describe('requests', () => {
  function asPullRequest({ commits }) {
    this.request = { pullRequest: true, base: commits.change }
  }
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
    [
      'are few for a green after 330 failures',
      { runs: [night(green, 1), ...often(failed)] },
      'block nightly.retried',
      asks(/logs/, 2),
    ],
    [
      'go to four other runs where the release is blocked anyway',
      { runs: often(infra).slice(0, 9) },
      'block nightly.infra',
      asks(/logs/, 5),
    ],
    [
      'go to no other run after a red attempt',
      { runs: [{ attempts: [loss, green], hours: 3 }, night(infra, 9)] },
      'block nightly.retried',
      asks(/logs/, 2),
    ],
    [
      'go to no workflow file for a plain green',
      {},
      'pass',
      ({ hub }, { git, commits }) => {
        const { sha } = git.entryAt(commits.change, WORKFLOW)
        asks(new RegExp(sha), 0)({ hub })
      },
    ],
    ['go to no log of a job that was skipped', { jobs: bareJob('skipped') }, 'block nightly.skipped', asks(/logs/, 0)],
    [
      'go to no manifest for a comment',
      { files: { 'ui/package.json': '{}' }, late: extend(PIPELINE, '# a\n') },
      'pass',
      (result, { git }) => asks(new RegExp(git.entryAt(git.head, 'ui/package.json').sha), 0)(result),
    ],
    [
      'go to no green log where the release is blocked anyway',
      { runs: [night(infra, 1), night([leg('a'), leg('b', infra)], 9)] },
      'block nightly.infra,nightly.missing',
      asks(/logs/, 2),
    ],
    [
      'go no further than a red whose log is gone',
      { runs: [night(green, 1), night({ ...failed, log: 410 }, 5), night(loss, 9)] },
      'block nightly.unproven',
    ],
    [
      'go no further than a failure, where only something else is waived',
      {
        policy: `${WHOLE_POLICY}waivers: [{ code: golden.modified, subject: a, reason: Fine. }]`,
        runs: [night(green, 1), night(failed, 5), night(loss, 9)],
      },
      'block nightly.retried',
      lacks('state-loss'),
    ],
    [
      'go to no workflow file for a red',
      {
        policy: nightly({ step: 'Upgrade tests', results: 'none' }),
        jobs: failed,
        tagged: false,
        prepare: asPullRequest,
      },
      'block nightly.failed',
      (result, { git }) => asks(new RegExp(git.entryAt(git.head, WORKFLOW).sha), 0)(result),
      asks(/actions\/workflows(\?|\/nightly.yml$)/, 0),
    ],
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
