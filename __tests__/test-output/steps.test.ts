import fc from 'fast-check'
import { Evidence } from '../../src/test-output/evidence.js'
import { readLog } from '../../src/test-output/log.js'
import { ownSteps, parallelPeriods, segmentsByStep } from '../../src/test-output/steps.js'
import { checkout, job, logOf, pytest, schedule, step } from '../support/nightly.js'
import { classes, lines, seen } from './support.js'

const evidenceOf = (segments) => Evidence.merge(segments.map(({ evidence }) => evidence))
const listed = ({ steps }) =>
  steps.map(({ name, conclusion, start, end }) => ({
    name,
    conclusion,
    started_at: start - (start % 1000),
    completed_at: end - (end % 1000),
  }))

/** How many tests passed in each step, between the runner's own. */
async function passesBySteps(steps, offset = 0, setUp = []) {
  const spec = job('success', steps)
  spec.steps.splice(1, 0, ...setUp)
  const timed = schedule(spec, 1.8e12 + offset)
  const all = listed(timed)
  const { segments } = await readLog(logOf(timed), { classes }, parallelPeriods(all))
  const byStep = segmentsByStep(all, segments)
  return all
    .slice(2 + setUp.length, -2)
    .map((one) => (byStep.has(one) ? evidenceOf(byStep.get(one)).count('passed') : undefined))
}
const passes = (count, more) => step(`s${count}`, 'success', pytest(`${count} passed`), more)

test('each gets its own output, however the seconds fall and whatever the runner builds first', async () => {
  const kinds = fc.array(
    fc.record({
      seconds: fc.constantFrom(0.1, 0.4, 3, 90),
      skipped: fc.boolean(),
      uses: fc.constantFrom(undefined, 'a/b@v1'),
    }),
    { minLength: 1, maxLength: 8 },
  )
  const setUp = fc.subarray([step('Build acme/scan@v1'), step('Pull ghcr.io/acme/scan:1')])
  await fc.assert(
    fc.asyncProperty(kinds, fc.integer({ min: 0, max: 999 }), setUp, async (specs, offset, first) => {
      const steps = specs.map(({ skipped, ...more }, at) =>
        skipped ? step('off', 'skipped', '', { seconds: 0 }) : passes(at + 1, more),
      )
      expect(await passesBySteps(steps, offset, first)).toEqual(
        specs.map(({ skipped }, at) => (skipped ? undefined : at + 1)),
      )
    }),
    { seed: 20270102, numRuns: 40, endOnFailure: true },
  )
})

const composite = (seconds, ...inner) => step('composite', 'success', '', { uses: './run', inner, seconds })

test.each([
  ['a composite keeps its steps', [composite(60, passes(1), passes(2)), passes(4)], [3, 4]],
  [
    'a composite keeps its steps within one second',
    [composite(0.1, passes(1), passes(2)), passes(4, { seconds: 0.1 })],
    [3, 4],
  ],
  [
    'what may belong to either of two composites counts for both',
    [composite(0.1, passes(1, { uses: 'a/b@v1' })), composite(0.1)],
    [1, 1],
  ],
  [
    'steps in parallel share their output',
    [passes(1), passes(2), passes(4, { beside: true, seconds: 90 }), passes(8)],
    [1, 6, 6, 8],
  ],
  [
    'a parallel group prints nothing',
    [step('Parallel group', 'success', '', { seconds: 60 }), passes(1, { beside: true }), passes(2, { beside: true })],
    [undefined, 3, 3],
  ],
  [
    "a step of the user's may be called Build",
    [step('Build docs', 'success', pytest('1 passed'), { seconds: 0.1 }), passes(2, { seconds: 0.1 })],
    [1, 2],
  ],
])('%s', async (_, steps, expected) => expect(await passesBySteps(steps)).toEqual(expected))

test('a session goes on across the header of a step that starts beside it', async () => {
  const at = (second, text) => `${new Date(1.8e12 + second * 1000).toISOString()} ${text}\n`
  const header = (second) => at(second, '##[group]Run x\nx\n##[endgroup]')
  const log = [
    at(0, 'start'),
    header(1),
    at(2, '=== test session starts ===\ntests/test_upgrade.py .'),
    header(5),
    at(9, '=== 1 passed in 7.0s ==='),
  ]
  const { segments } = await readLog([Buffer.from(log.join(''))], { classes }, [{ from: 1.8e9 + 1, to: 1.8e9 + 9 }])
  expect(segments.map(({ evidence }) => seen(evidence))).toEqual(['', '1 passed, proof', '1 passed, proof'])
})

test('a step keeps its output where the next one prints before its header', async () => {
  const at = (second, text) => `${new Date(1.8e12 + second * 1000).toISOString()} ${text}\n`
  const log = [
    at(0, 'start'),
    at(1, '##[group]Run x\nx\n##[endgroup]\n1 skipped in 0.1s'),
    at(4, 'Download action'),
    at(4, '##[group]Run ./a\n##[endgroup]'),
  ]
  const steps = [
    [0, 1],
    [1, 1],
    [1, 9],
  ].map(([from, to]) => ({ name: 'a', started_at: 1.8e12 + from * 1000, completed_at: 1.8e12 + to * 1000 }))
  const { segments } = await readLog([Buffer.from(log.join(''))], { classes })
  expect([...segmentsByStep(steps, segments).values()].map((parts) => seen(evidenceOf(parts)))).toEqual([
    '',
    '1 skipped',
    '',
  ])
})

test('a script is kept with its shell, unless it is very long', async () => {
  const scripts = ['./a.sh | tee log\nshell: none', 'x'.repeat(16_000)]
  const steps = scripts.map((script) => step('a', 'success', '', { script }))
  const { segments } = await readLog(logOf(schedule(job('success', steps), 1.8e12)), { classes })
  expect(segments.flatMap(({ script }) => script ?? [])).toEqual([{ text: scripts[0], shell: '/usr/bin/bash -e {0}' }])
})

test("only the runner's Post steps are not the workflow's", () => {
  const names = [
    'Cache',
    'Post Cache',
    'Test',
    'Post results',
    'Post Cache',
    'Post Run a/b@v1',
    'Stop containers',
    'Complete job',
  ]
  expect(ownSteps(names.map((name) => ({ name }))).map(({ name }) => name)).toEqual(names.slice(0, 4))
})

test('checkouts are read with their branch and commit, quoted or not', async () => {
  const commit = 'c0'.repeat(20)
  const output = lines(checkout({ branch: 'next' }), checkout({ repository: 'acme/tools', commit: `'${commit}'` }))
  expect((await readLog([Buffer.from(output)], { classes })).checkouts).toEqual([
    { repository: 'example/meter', branch: 'next', commit },
    { repository: 'acme/tools', commit },
  ])
})

const timed = (...periods) =>
  periods.map(([from, to]) => ({ name: 'a', started_at: 1.8e12 + from * 1000, completed_at: to && 1.8e12 + to * 1000 }))
const segment = (start, end = start, kind = 'action') => ({
  start: 1.8e12 + start * 1000,
  end: 1.8e12 + end * 1000,
  kind,
})

// The first step is the runner's set-up. Each of the others has a segment of its own, and one more may lie between two.
const IN_TURN = [
  [-1, -1],
  [0, 10],
  [10, 20],
]
const SIDE_BY_SIDE = [
  [-1, -1],
  [1, 10],
  [1, 20],
]
test.each([
  [9, 9, IN_TURN, [1]],
  [10, 10, IN_TURN, [1, 2]],
  [10, 11, IN_TURN, [2]],
  [9, 11, IN_TURN, [1, 2]],
  [9, 12, IN_TURN, [2]],
  [8, 12, IN_TURN, [1]],
  [11, 22, IN_TURN, [1, 2]],
  [12, 22, IN_TURN, [2]],
  [1, 15, SIDE_BY_SIDE, [1, 2]],
  [0, 15, SIDE_BY_SIDE, [2]],
  [
    10,
    15,
    [
      [-1, -1],
      [1, 10],
      [10, 20],
      [20, 40],
      [30, 40],
    ],
    [2],
  ],
  [
    10,
    15,
    [
      [-1, -1],
      [1, 10],
      [1, 10],
      [10, 20],
    ],
    [3],
  ],
  [2, 15, [...SIDE_BY_SIDE, [20, 40], [30, 40]], [1, 2]],
])('output from second %d to %d, among the steps %j, belongs to %j', (start, end, periods, owners) => {
  const steps = timed(...periods)
  const own = periods.map(([from]) => segment(from))
  const between = segment(start, end)
  const byStep = segmentsByStep(steps, own.toSpliced(owners[0] === 3 ? 3 : 2, 0, between))
  expect(steps.flatMap((one, at) => (byStep.get(one).includes(between) ? [at] : []))).toEqual(owners)
})

test('the set-up takes no step of the workflow, and segments keep their order', () => {
  const [steps, segments] = [timed([1, 1], [1, 1]), [segment(1), segment(1), segment(1)]]
  expect([...segmentsByStep(steps, segments).values()].map((own) => own.map((one) => segments.indexOf(one)))).toEqual([
    [0],
    [1, 2],
  ])
  expect([segmentsByStep([], segments).size, segmentsByStep(steps, []).size]).toEqual([0, 0])
})

test('a period of parallel steps reaches from the first start to the last end', () => {
  const periods = parallelPeriods(timed([1, 2], [3, 20], [4, 9], [15, 30], [30, 31], [30, undefined]))
  expect(periods).toEqual([{ from: 1.8e9 + 3, to: 1.8e9 + 30, steps: 3 }])
})

test("the runner's own steps are not the workflow's", () => {
  const names = ['Initialize containers', 'Cache', 'Test', 'Warm Cache']
  expect(ownSteps(names.map((name) => ({ name }))).map(({ name }) => name)).toEqual(names.slice(1))
})

test('a checkout ends with its commit or its step, and a hundred are kept', async () => {
  const read = async (...all) => (await readLog([Buffer.from(lines(...all))], { classes })).checkouts
  const [commit, later] = ['c0'.repeat(20), 'd1'.repeat(20)]
  expect(await read('Syncing repository: a b', 'Starting', checkout({}), later)).toEqual([
    { repository: 'example/meter', commit },
  ])
  expect(await read('Syncing repository: a/b', 'Post job cleanup.', later)).toEqual([{ repository: 'a/b' }])
  expect(await read(...Array(101).fill(checkout({})))).toHaveLength(100)
})
