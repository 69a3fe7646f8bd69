import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { Evidence } from '../src/checks/nightly/results/evidence.js'
import { readJUnit } from '../src/checks/nightly/results/junit.js'
import { readLog } from '../src/checks/nightly/results/log.js'
import { outputByStep } from '../src/checks/nightly/results/steps.js'
import { greenJob, job, logOf, passing, pytest, schedule, step, zip } from './support/nightly.js'
import { read } from './support/run.js'

const classes = {
  compatibility: ['UpdateCompatibilityFailure'],
  'state-loss': ['StateLossFailure'],
  infra: ['InfraFailure'],
}
const SIGNALS =
  'passed failed skipped rerun empty not-run unfinished quiet cached compatibility state-loss infra explained cross-version bootstrap'.split(
    ' ',
  )
const seen = (evidence) => SIGNALS.filter((signal) => evidence.count(signal)).join(' ')
const captured = (name) => read(`__tests__/fixtures/output/${name}`)
const bytesOf = (output) => Buffer.concat([...logOf(schedule(greenJob(output), 1.8e12))])
const scan = async (chunks, tests) =>
  Evidence.merge((await readLog(chunks, { classes, tests })).map(({ evidence }) => evidence))

// What the real runners printed for one small suite.
const CAPTURED = {
  'pytest-pass': 'passed cross-version',
  'pytest-pass-xdist': 'passed',
  'pytest-pass-cov': 'passed cross-version',
  'pytest-skip': 'passed skipped',
  'pytest-xfail': 'passed skipped',
  'pytest-none': 'empty',
  'pytest-collect': 'not-run',
  'pytest-rerun': 'passed rerun',
  'pytest-compat': 'passed failed compatibility explained cross-version',
  'pytest-compat-native': 'passed failed compatibility explained cross-version',
  'pytest-compat-line': 'passed failed compatibility explained',
  'pytest-mixed': 'failed compatibility explained cross-version',
  'go-pass': 'passed',
  'go-pass-json': 'passed',
  'go-cached': 'passed cached',
  'go-quiet': 'empty quiet',
  'go-skip': 'passed skipped',
  'go-skip-json': 'passed skipped',
  'go-none': 'empty',
  'go-compat': 'passed failed compatibility explained',
  'go-compat-json': 'passed failed compatibility explained',
  'cargo-pass': 'passed',
  'cargo-skip': 'passed skipped',
  'cargo-none': 'empty',
  'cargo-loss': 'failed state-loss explained',
  'jest-pass': 'passed',
  'jest-skip': 'passed skipped',
  'jest-infra': 'passed failed infra explained',
  'jest-rerun': 'passed rerun infra explained',
  'vitest-pass': 'passed',
  'vitest-skip': 'passed skipped',
  'vitest-infra': 'passed failed infra explained',
}

test.each(Object.entries(CAPTURED))('%s shows: %s', async (name, signals) => {
  const evidence = await scan([bytesOf(captured(`${name}.txt`))], 'upgrade|Upgrade')
  expect(seen(evidence)).toBe(signals)
  if (name.includes('-pass')) expect(evidence.count('wanted')).toBeGreaterThan(0)
  if (signals.includes('failed'))
    expect(evidence.count('failed') - evidence.count('explained')).toBe(name === 'pytest-mixed' ? 1 : 0)
})

const CHATTER = [
  'Successfully installed pytest-9.0.3',
  'Installed 42 packages in 12ms',
  'Resolved 3 packages in 0.52s',
  'added 423 packages in 12s',
  '0 upgraded, 2 newly installed, 0 to remove',
  'Checks: 12 passed',
  '5 passed health checks in 3.0s',
  'ok  downloading',
  'ok: [worker-1]',
  '3 workers running, 0 failed to start',
  'Requirement already satisfied: skipped 2 files',
  '+ grep -F "[SELF-UPDATE (BOOTSTRAP)]" out',
  'from harness import InfraFailure',
  '  12 |   throw new StateLossFailure("x")',
  'test_maps_StateLossFailure done',
  'print("[CROSS-VERSION]")',
  '____ Deploy ____',
  '✨ déjà vu',
]
const surefire = (counts, ...more) =>
  ['[INFO]  T E S T S', ...more, '[INFO] Results:', `[INFO] Tests run: ${counts}`].join('\n')

test.each([
  [CHATTER.join('\n'), ''],
  [
    surefire(
      '2, Failures: 0, Errors: 0, Skipped: 0',
      '[INFO] Tests run: 2, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 1 s -- in a.UpgradeIT',
    ),
    'passed',
  ],
  [
    surefire(
      '2, Failures: 0, Errors: 0, Skipped: 0, Flakes: 1',
      '[ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 1 s <<< FAILURE! -- in a.UpgradeIT',
    ),
    'passed rerun',
  ],
  [
    surefire(
      '1, Failures: 0, Errors: 1, Skipped: 0',
      '[ERROR]   UpgradeIT.totals:12 » StateLossFailure totals are gone',
    ),
    'failed state-loss explained',
  ],
  [
    surefire('1, Failures: 0, Errors: 1, Skipped: 0', 'Caused by: a.Harness$InfraFailure: no quota'),
    'failed infra explained',
  ],
  ['[INFO] Tests are skipped.', 'not-run'],
  [`${surefire('2, Failures: 0, Errors: 0, Skipped: 0')}\n[INFO] Tests are skipped.`, 'passed skipped'],
  ['tests-1  | ===== 1 passed, 1 skipped in 3.10s =====', 'passed skipped'],
  [`##[group]Run the tests\n${pytest('1 skipped')}\n##[endgroup]`, 'skipped'],
  [`${passing()}\n===== test session starts =====\nKilled`, 'passed unfinished'],
  [pytest('1 passed, 1 xpassed, 3 warnings'), 'passed skipped'],
  [pytest('2 passed, 1 error'), 'passed failed'],
  ['Test Suites: 1 failed, 1 passed, 2 total\nTests:       1 passed, 1 total', 'passed failed'],
  [' ✓ a.test.ts > totals (retry x1) 3ms\n      Tests  1 passed (1)', 'passed rerun'],
  ['{"level":"error","msg":"StateLossFailure: totals are gone"}', 'state-loss explained'],
  ['=== RUN   TestA\n--- PASS: TestA (0.00s)\n=== RUN   TestB', 'passed unfinished'],
  ['=== RUN   TestA\nwaiting...--- SKIP: TestA (0.00s)', 'skipped'],
  ['store:test: Tests:       1 skipped, 1 total', 'skipped'],
  ['packages/store test: Tests:       1 passed, 1 total', 'passed'],
  ['03:04:05,678 [INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0', 'passed'],
  ['Could not import the last release, so SELF-UPDATE (BOOTSTRAP)', 'bootstrap'],
  ['tests/a.py::test_maps[InfraFailure: quota] PASSED', ''],
  ['E   harness.StateLossFailure', 'state-loss explained'],
])('%j shows: %s', async (output, signals) => expect(seen(await scan([bytesOf(output)]))).toBe(signals))

test('chunk sizes, line ends and chatter do not change what a log shows', async () => {
  const chatter = fc.array(fc.constantFrom(...CHATTER), { maxLength: 5 })
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(CAPTURED)),
      chatter,
      chatter,
      fc.integer({ min: 1, max: 300 }),
      fc.boolean(),
      async (name, before, after, size, windows) => {
        const text = bytesOf([...before, captured(`${name}.txt`), ...after].join('\n')).toString()
        const bytes = Buffer.from(windows ? text.replaceAll('\n', '\r\n') : text)
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        )
        expect(seen(await scan(chunks))).toBe(CAPTURED[name])
      },
    ),
    { seed: 20270102, numRuns: 200 },
  )
})

test('each step gets its own output, however the seconds fall', async () => {
  const kinds = fc.array(fc.record({ seconds: fc.constantFrom(0.1, 0.4, 3, 90), skipped: fc.boolean() }), {
    minLength: 1,
    maxLength: 8,
  })
  await fc.assert(
    fc.asyncProperty(kinds, fc.integer({ min: 0, max: 999 }), async (specs, offset) => {
      const steps = specs.map((spec, at) =>
        step(`s${at}`, spec.skipped ? 'skipped' : 'success', pytest(`${at + 1} passed`), {
          seconds: spec.skipped ? 0 : spec.seconds,
        }),
      )
      const timed = schedule(job('success', steps), 1.8e12 + offset)
      const listed = timed.steps.map(({ name, conclusion, start, end }) => ({
        name,
        conclusion,
        started_at: start - (start % 1000),
        completed_at: end - (end % 1000),
      }))
      const byStep = outputByStep(listed, await readLog(logOf(timed), { classes }))
      expect(listed.slice(2, -2).map((one) => byStep.get(one)?.count('passed'))).toEqual(
        specs.map(({ skipped }, at) => (skipped ? undefined : at + 1)),
      )
    }),
    { seed: 20270102, numRuns: 300 },
  )
})

test("a composite action's inner steps stay with it", async () => {
  const at = (second) => 1.8e12 + second * 1000
  const inner = (from, to, text) =>
    `${new Date(at(from)).toISOString()} ##[group]Run x\nx\n##[endgroup]\n${new Date(at(to)).toISOString()} ${text}\n`
  const log = [
    'start\n',
    inner(1, 20, 'set up'),
    inner(20, 50, '3 passed in 30.0s'),
    inner(50, 60, '1 skipped in 1.0s'),
  ].join('')
  const steps = [
    [0, 1],
    [1, 50],
    [50, 60],
  ].map(([from, to]) => ({ conclusion: 'success', started_at: at(from), completed_at: at(to) }))
  expect([...outputByStep(steps, await readLog([Buffer.from(log)], { classes })).values()].map(seen)).toEqual([
    '',
    'passed',
    'skipped',
  ])
})

test('a composite action keeps what it printed in the second that the next step starts', async () => {
  const at = (ms) => new Date(1.8e12 + ms).toISOString()
  const opening = (ms, command, echo = command) => `${at(ms)} ##[group]Run ${command}\n${echo}\n##[endgroup]\n`
  const log = [
    'start\n',
    opening(1000, './unit', 'with:'),
    opening(9100, 'pytest'),
    `${at(9300)} 3 passed in 0.1s\n`,
    opening(9500, './upgrade.sh'),
  ].join('')
  const steps = [
    [0, 1],
    [1, 9],
    [9, 9],
  ].map(([from, to]) => ({ conclusion: 'success', started_at: 1.8e12 + from * 1000, completed_at: 1.8e12 + to * 1000 }))
  expect([...outputByStep(steps, await readLog([Buffer.from(log)], { classes })).values()].map(seen)).toEqual([
    '',
    'passed',
    '',
  ])
})

test('a line past the limit is refused', async () => {
  await expect(scan(Array(17).fill(Buffer.alloc(2 ** 20, 'x')))).rejects.toThrow('limit of 16 MiB')
})

describe('JUnit', () => {
  const suite = (...cases) =>
    `<?xml version="1.0"?><testsuites><testsuite name="outer"><testsuite name="inner">${cases.join('')}</testsuite></testsuite></testsuites>`
  const one = (inside = '', attributes = '') =>
    `<testcase classname="a.UpgradeIT" name="totals" ${attributes}>${inside}</testcase>`
  const junit = (content, tests) => readJUnit('results', Buffer.from(content), { classes, tests })

  test.each([
    [suite(one()), 'passed'],
    [suite(one('<skipped/>')), 'skipped'],
    [suite(one('', 'status="notrun"')), 'skipped'],
    [suite(one('<flakyFailure type="a.InfraFailure" message="x"/>')), 'passed rerun'],
    [
      suite(one('<error type="a.StateLossFailure" message="gone">\x1b[31mat a.B&#x1b;</error>')),
      'failed state-loss explained',
    ],
    [suite(one('<system-out><![CDATA[[SELF-UPDATE (BOOTSTRAP)]]]></system-out>')), 'passed bootstrap'],
    [`\ufeff<testsuite errors="1">${one()}</testsuite>`, 'passed failed'],
    [captured('pytest-compat.xml'), 'passed failed compatibility explained'],
  ])('%j shows: %s', (xml, signals) => expect(seen(junit(xml).evidence)).toBe(signals))

  test('a zip may hold several reports and other files', () => {
    const { evidence, reports } = junit(
      zip({
        'a/1.xml': suite(one()),
        'b/2.XML': suite(one('<skipped/>')),
        'coverage.xml': '<coverage/>',
        'out.txt': '<',
      }),
    )
    expect([seen(evidence), reports]).toEqual(['passed skipped', 2])
  })

  test('with `tests`, only the matching cases count', () => {
    const xml = suite(one(), '<testcase classname="a.Other" name="x"><failure/></testcase>')
    expect(seen(junit(xml, 'UpgradeIT').evidence)).toBe('passed')
    expect(junit(captured('pytest-compat.xml'), 'tests/test_upgrade.py').evidence.count('wanted')).toBe(1)
  })

  test('a report or a zip that is cut anywhere is refused', () => {
    const xml = suite(one(), one('<skipped/>'))
    for (const whole of [Buffer.from(xml), zip({ 'r.xml': xml })]) {
      for (let length = 0; length < whole.length - 2; length += 3)
        expect(() => junit(whole.subarray(0, length))).toThrow(/cut short|damaged/)
    }
  })

  test('a zip that claims more than the limit is refused before it is unzipped', () => {
    const bytes = zip({ 'r.xml': createHash('shake256', { outputLength: 2 ** 21 }).digest() })
    bytes.writeUInt32LE(2 ** 30, bytes.lastIndexOf('PK\x01\x02') + 24)
    expect(() => junit(bytes)).toThrow('limit of 512 MiB')
  })
})
