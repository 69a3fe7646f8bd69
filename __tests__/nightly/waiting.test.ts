// Waiting for a run, and starting one.
import { banner, bareJob, greenJob, job, passing } from '../support/nightly.js'
import { extend, PIPELINE, raise, scenario } from '../support/project.js'
import { faults } from '../support/table.js'
import { decides, gate } from './direct.js'
import {
  asks,
  atMost,
  bench,
  BENCH,
  byHand,
  candidate,
  CODE,
  compat,
  green,
  infra,
  leg,
  loss,
  MINUTE,
  movedOn,
  night,
  nightly,
  otherFailed,
  running,
  times,
  withBench,
} from './nights.js'

/** Gives a run these jobs after some minutes. */
const becomes = (hub, jobs, minutes, pick = () => hub.runs[0]) =>
  hub.clock.at(minutes * MINUTE, () => {
    const run = pick()
    const { attempts } = hub.addRun({ jobs, hours: 0.2 })
    hub.runs.pop()
    run.attempts = attempts
  })

/** The first pauses, in seconds. */
const pauses =
  (...seconds) =>
  ({ hub }) =>
    expect(hub.clock.slept.slice(0, seconds.length)).toEqual(seconds.map((one) => one * 1000))

describe('a wait', () => {
  const waiting = (jobs, prepare, more) => ({ jobs, prepare, inputs: { 'wait-minutes': '90' }, ...more })
  const briefly = (jobs, more) => ({ jobs, inputs: { 'wait-minutes': '2' }, ...more })
  const shows =
    (...texts) =>
    ({ progress }) =>
      texts.forEach((text) => expect(progress[0]).toContain(text))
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
      'asks soon, and then every 25 seconds',
      briefly(running),
      'block nightly.pending',
      pauses(3, 5, 10, 25, 25),
      asks(/runs\/\d+$/, 0),
      shows('(at `Upgrade tests`)', 'up to 2 min more'),
    ],
    [
      'asks for a queued run too',
      briefly(bareJob(null, 'build')),
      'block nightly.pending',
      pauses(3, 5, 10, 50),
      shows('(queued)'),
    ],
    ['shows a job without steps as queued', briefly(bareJob(null)), 'block nightly.pending', shows('(queued)')],
    [
      'counts the legs',
      briefly([leg('a'), leg('b', running), leg('c', running)]),
      'block nightly.pending',
      shows('(1 of 3 jobs done)'),
      pauses(3, 5, 10, 25),
      asks(/logs/, 1),
    ],
    [
      'asks less often for more pages of jobs',
      briefly([running, ...times(100, (at) => bareJob('success', `other ${at}`))]),
      'block nightly.pending',
      pauses(3, 5, 10, 50),
    ],
    [
      'asks less often for an artifact too',
      briefly(undefined, { policy: nightly({ junit: 'results' }), runs: [night([green, bareJob(null, 'lint')], 1)] }),
      'block nightly.pending',
      pauses(3, 5, 10, 75),
      shows('(ended, and its results are not there yet)'),
    ],
    [
      'downloads each artifact once',
      briefly(undefined, {
        policy: nightly({ junit: 'results' }),
        runs: [
          night([leg('a'), leg('b', running)], 1, { artifacts: [{ name: 'results', bytes: Buffer.from('<a/>') }] }),
        ],
      }),
      'block nightly.pending,nightly.unproven',
      asks(/artifacts\/\d/, 1),
    ],
    [
      'does not ask for one before a leg has ended',
      briefly(running, { policy: nightly({ junit: 'results' }) }),
      'block nightly.pending',
      pauses(3, 5, 10, 25),
      asks(/artifacts/, 1),
    ],
    [
      'asks less often for a log too',
      briefly([leg('a', { ...green, log: 404 }), leg('b', running)]),
      'block nightly.pending',
      pauses(1, 3, 1, 5, 1, 10, 1, 75),
    ],
    [
      "goes on for one leg's log",
      briefly(undefined, { runs: [night([leg('a'), leg('b', { ...green, log: 404 })], 0.02)] }),
      'block nightly.pending',
      took(2, 2.1),
    ],
    [
      'outlasts a run that is not served for a moment',
      waiting(running, (world) => (becomes(world.hub, green, 1), faults({ when: /runs\/\d+$/, status: 404 })(world))),
      'block nightly.pending',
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
    [
      'is so for two minutes',
      waiting(green, listedAfter(121), PUSH),
      'block nightly.untested',
      pauses(3, 5, 10, 25),
      took(2, 2),
      atMost(50),
    ],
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
      waiting(green, undefined, { ...PUSH, runs: [byHand(infra, 1, { event: 'push' }), ...PUSH.runs] }),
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
      'uses any other branch where there is no tag',
      starting({
        ...candidate,
        prepare: (world) => (world.git.refs.set('refs/heads/x', world.git.head), movedOn({ 'a.md': 'a' })(world)),
      }),
      'pass',
      starts('refs/heads/x'),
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
      pauses(40, 40),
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
    [
      'finds the run after a lost answer',
      starting({ prepare: dispatches({ lost: true }) }),
      'pass',
      once,
      'started by the gate',
    ],
    [
      'finds a run that is listed late',
      starting({ prepare: faults({ when: /runs\/\d+$/, status: 404, times: 2 }) }),
      'pass',
      once,
      pauses(0, 2, 4),
    ],
    [
      'asks once, though no run comes of it',
      starting({ prepare: dispatches({ status: 502 }) }),
      'block nightly.pending',
      asks(/dispatches/, 1),
      pauses(0, 2, 4, 10, 20, 30, 60),
    ],
    ...[
      [0, 6],
      [0.5, 16],
    ].map(([minutes, seconds]) => [
      `looks for it for ${seconds} s, with ${minutes} min to wait`,
      starting({ prepare: dispatches({ status: 502 }), inputs: { 'wait-minutes': minutes } }),
      'block nightly.pending',
      ({ hub }) => expect(hub.clock.elapsed).toBe(seconds * 1000),
    ]),
    ...[
      ['one that was there before', { hours: 0.5 }, 0],
      ['a push', { event: 'push' }, 1],
      ["another branch's", { branch: 'x' }, 1],
      ['an old one', { hours: 1.1 }, 1],
    ].map(([what, more, listedAt]) => [
      `does not take ${what} for the run that it asked for`,
      starting({
        prepare: (world) => {
          const add = () => world.hub.addRun({ ...byHand(green, 0), commit: world.commits.change, ...more })
          dispatches({ status: 502 })(world)
          if (listedAt) world.hub.clock.at(listedAt, add)
          else add()
        },
      }),
      'block nightly.pending',
    ]),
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
    [
      'judges that run whatever `events` says',
      starting({
        policy: nightly({ events: 'schedule' }),
        runs: [],
        prepare: ({ hub, git }) =>
          (hub.onDispatch = () => ({ jobs: green, commit: git.commit(extend(PIPELINE, 'B\n')) })),
      }),
      'block nightly.untested',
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
      'cannot be started by hand',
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
    [
      'on the second page',
      { runs: [...times(150, () => night(infra, 1)), byHand(running, 2, { event: 'push' })] },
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
