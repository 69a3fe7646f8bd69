import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { Evidence } from '../src/test-output/evidence.js'
import { readJUnit } from '../src/test-output/junit.js'
import { readLog } from '../src/test-output/log.js'
import { RuleFinder } from '../src/test-output/rule-finder.js'
import { isTestTask } from '../src/test-output/runners/tasks.js'
import { outputByStep, ownSteps, parallelPeriods } from '../src/test-output/steps.js'
import { checkout, greenJob, job, logOf, passing, pytest, schedule, step, zip } from './support/nightly.js'
import { read, ROOT } from './support/run.js'

const classes = {
  compatibility: ['UpdateCompatibilityFailure'],
  'state-loss': ['StateLossFailure'],
  infra: ['InfraFailure'],
}
const COUNTED = ['passed', 'failed', 'skipped', 'other-failed', 'other-skipped', 'explained']
const SIGNALS =
  `rerun uncounted-failure uncounted-skip unnamed proof proof-failed proof-skipped replayed proof-replayed task-replayed
  task-ran empty not-run unfinished quiet step-failed compatibility state-loss infra cross-version bootstrap`.split(
    /\s+/,
  )

/** Such as "2 passed, 1 skipped, proof". */
const seen = (evidence) =>
  [
    ...COUNTED.filter((signal) => evidence.has(signal)).map((signal) => `${evidence.count(signal)} ${signal}`),
    ...SIGNALS.filter((signal) => evidence.has(signal)),
  ].join(', ')
const OUTPUT = '__tests__/fixtures/output'
const captured = (name) => read(`${OUTPUT}/${name.includes('.') ? name : `${name}.txt`}`)
const bytesOf = (output) => Buffer.concat([...logOf(schedule(greenJob(output), 1.8e12))])
const scan = async (chunks, tests) =>
  Evidence.merge((await readLog(chunks, { classes, tests })).segments.map(({ evidence }) => evidence))
const shows = async (output, tests) => seen(await scan([bytesOf(output)], tests))
const lines = (...all) => all.join('\n')

// What the real runners printed for one small suite, in which the upgrade test passes, is skipped, fails or is run again.
// In "other" it passes and another test is skipped.
const CAPTURED = {
  'cargo-loss': '1 failed, 1 explained, proof-failed, state-loss',
  'cargo-none': 'empty',
  'cargo-other': '1 passed, 1 skipped, 1 other-skipped, proof, cross-version',
  'cargo-pass': '2 passed, proof',
  'cargo-skip': '1 passed, 1 skipped, proof, proof-skipped',
  'ctest-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'ctest-none': 'empty',
  'ctest-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'ctest-pass': '2 passed, proof',
  'ctest-rerun': '2 passed, rerun, proof',
  'ctest-skip': '1 passed, 1 skipped, proof-skipped',
  'dotnet-brief-none': 'empty',
  'dotnet-brief-skip': '1 passed, 1 skipped, unnamed, proof-skipped',
  'dotnet-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'dotnet-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'dotnet-pass': '2 passed, proof',
  'dotnet-skip': '1 passed, 1 skipped, proof-skipped',
  'ginkgo-json': '2 passed, 1 skipped, unnamed',
  'ginkgo-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'ginkgo-other': '2 passed, 1 skipped, 1 other-skipped, proof',
  'ginkgo-pass': '3 passed, proof',
  'ginkgo-rerun': '3 passed, rerun, unnamed',
  'ginkgo-skip': '2 passed, 1 skipped, proof-skipped',
  'ginkgo-succinct': '2 passed, 2 skipped, unnamed',
  'go-cached': '3 passed, replayed, proof-replayed',
  'go-compat-json': '1 passed, 1 failed, 1 explained, proof, proof-failed, compatibility',
  'go-compat': '1 passed, 1 failed, 1 explained, proof, proof-failed, compatibility',
  'go-none': 'empty',
  'go-pass-json': '3 passed, proof',
  'go-pass': '3 passed, proof',
  'go-quiet': 'empty, quiet',
  'go-skip-json': '2 passed, 1 skipped, proof, proof-skipped',
  'go-skip': '2 passed, 1 skipped, proof, proof-skipped',
  'gradle-cached': 'task-replayed',
  'gradle-loss-plain': '1 passed, 1 failed, 1 explained, unnamed, proof-failed, task-ran, state-loss',
  'gradle-loss': '1 passed, 1 failed, 1 explained, proof-failed, task-ran, state-loss',
  'gradle-pass': '2 passed, proof, task-ran',
  'gradle-quiet': 'task-ran',
  'gradle-skip': '1 passed, 1 skipped, proof-skipped, task-ran',
  'jest-infra': '1 passed, 1 failed, 1 explained, proof, proof-failed, infra',
  'jest-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'jest-pass': '2 passed, proof',
  'jest-rerun': '2 passed, 1 explained, rerun, proof, infra',
  'jest-skip': '1 passed, 1 skipped, proof, proof-skipped',
  'minitest-skip': 'uncounted-skip',
  'mocha-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'mocha-none': 'empty',
  'mocha-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'mocha-pass': '2 passed, proof',
  'mocha-skip': '1 passed, 1 skipped, proof-skipped',
  'nextest-filter': '1 passed, 1 skipped, proof',
  'nextest-live': '2 passed, proof, cross-version',
  'nextest-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'nextest-none': '2 skipped',
  'nextest-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'nextest-pass': '2 passed, proof, cross-version',
  'nextest-rerun': '2 passed, rerun, proof',
  'nextest-skip': '1 passed, 1 skipped',
  'node-spec-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'node-spec-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'node-spec-pass': '2 passed, proof',
  'node-spec-skip': '1 passed, 1 skipped, proof-skipped',
  'node-tap-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'node-tap-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'node-tap-pass': '2 passed, proof',
  'node-tap-skip': '1 passed, 1 skipped, proof-skipped',
  'phpunit-skip': 'uncounted-skip',
  'playwright-dot': '1 passed, 1 skipped, unnamed',
  'playwright-line': '2 passed, proof',
  'playwright-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'playwright-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'playwright-pass': '2 passed, proof',
  'playwright-rerun': '1 passed, rerun, proof',
  'playwright-skip': '1 passed, 1 skipped, proof-skipped',
  'pytest-collect': 'not-run',
  'pytest-compat-line': '1 passed, 1 failed, 1 explained, proof, proof-failed, compatibility',
  'pytest-compat-native': '1 passed, 1 failed, 1 explained, proof, proof-failed, compatibility, cross-version',
  'pytest-compat': '1 passed, 1 failed, 1 explained, proof, proof-failed, compatibility, cross-version',
  'pytest-mixed': '2 failed, 1 explained, proof-failed, compatibility, cross-version',
  'pytest-none': 'empty',
  'pytest-other-all': '1 passed, 1 skipped, 1 other-skipped, proof, cross-version',
  'pytest-other-live': '1 passed, 1 skipped, 1 other-skipped, proof, cross-version',
  'pytest-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'pytest-pass-cov': '2 passed, proof, cross-version',
  'pytest-pass-xdist': '2 passed, proof',
  'pytest-pass': '2 passed, proof, cross-version',
  'pytest-rerun': '2 passed, rerun, proof',
  'pytest-skip': '1 passed, 1 skipped, unnamed',
  'pytest-xfail': '1 passed, 1 skipped, proof, proof-skipped',
  'rspec-dots': '1 passed, 1 skipped, 1 other-skipped, unnamed',
  'rspec-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'rspec-none': 'empty',
  'rspec-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'rspec-pass': '2 passed, proof',
  'rspec-skip': '1 passed, 1 skipped, proof-skipped',
  'turbo-cached': '2 passed, replayed, proof-replayed, task-replayed',
  'turbo-group': '2 passed, replayed, proof-replayed, task-replayed',
  'turbo-hash': 'task-replayed',
  'turbo-pass': '2 passed, proof, task-ran',
  'unittest-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'unittest-none': 'empty',
  'unittest-other': '1 passed, 1 skipped, 1 other-skipped, proof, cross-version',
  'unittest-pass': '2 passed, proof, cross-version',
  'unittest-quiet': '1 passed, 1 skipped, unnamed',
  'unittest-skip': '1 passed, 1 skipped, proof-skipped',
  'vitest-infra': '1 passed, 1 failed, 1 explained, proof-failed, infra',
  'vitest-other-files': '1 passed, 1 skipped, 1 other-skipped',
  'vitest-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'vitest-pass': '2 passed, proof',
  'vitest-skip': '1 passed, 1 skipped, proof, proof-skipped',
}

test.each(Object.entries(CAPTURED))('%s shows: %s', async (name, signals) =>
  expect(await shows(captured(name))).toBe(signals),
)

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
  'OK',
  '3 workers running, 0 failed to start',
  'Requirement already satisfied: skipped 2 files',
  '+ grep -F "[SELF-UPDATE (BOOTSTRAP)]" out',
  'from harness import InfraFailure',
  '  12 |   throw new StateLossFailure("x")',
  'test_maps_StateLossFailure done',
  'print("[CROSS-VERSION]")',
  '____ Deploy ____',
  '✔ Applied the migrations',
  'Failed to reach the cache',
  '✨ déjà vu',
]
const surefire = (counts, ...more) =>
  lines('[INFO]  T E S T S', ...more, '[INFO] Results:', `[INFO] Tests run: ${counts}`)
const oneClass = (name, skipped = 0) =>
  `[INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: ${skipped}, Time elapsed: 1 s -- in ${name}`
const goTest = (name, result = 'PASS') => lines(`=== RUN   ${name}`, `--- ${result}: ${name} (0.00s)`)
const cargoResult = (passed, ignored = 0) =>
  lines(
    `running ${passed + ignored} tests`,
    `test result: ok. ${passed} passed; 0 failed; ${ignored} ignored; 0 measured`,
  )
const running = (file) => `     Running ${file} (target/debug/deps/x-1)`

// Typed, not captured.
test.each([
  [CHATTER.join('\n'), ''],
  [surefire('1, Failures: 0, Errors: 0, Skipped: 0', oneClass('a.UpgradeIT')), '1 passed, proof'],
  [
    surefire('2, Failures: 0, Errors: 0, Skipped: 1', oneClass('a.UpgradeIT'), oneClass('a.SumIT', 1)),
    '1 passed, 1 skipped, 1 other-skipped, proof',
  ],
  [
    surefire(
      '1, Failures: 0, Errors: 0, Skipped: 0',
      'Running a.UpgradeIT',
      'Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 1 sec',
    ),
    '1 passed, proof',
  ],
  [surefire('2, Failures: 0, Errors: 0, Skipped: 0, Flakes: 1'), '2 passed, rerun, unnamed'],
  [
    surefire(
      '1, Failures: 0, Errors: 1, Skipped: 0',
      '[ERROR] a.UpgradeIT.totals -- Time elapsed: 1 s <<< ERROR!',
      '[ERROR]   UpgradeIT.totals:12 » StateLossFailure totals are gone',
    ),
    '1 failed, 1 explained, proof-failed, state-loss',
  ],
  [
    surefire('1, Failures: 0, Errors: 1, Skipped: 0', 'Caused by: a.Harness$InfraFailure: no quota'),
    '1 failed, 1 explained, infra',
  ],
  ['[INFO] Tests are skipped.', 'not-run'],
  [
    lines(surefire('2, Failures: 0, Errors: 0, Skipped: 0'), '[INFO] Tests are skipped.'),
    '2 passed, uncounted-skip, unnamed',
  ],
  ['    [junit] Tests run: 2, Failures: 0, Errors: 0, Skipped: 1, Time elapsed: 1 sec', 'uncounted-skip'],

  [lines('##[group]Run the tests', pytest('1 skipped'), '##[endgroup]'), '1 skipped'],
  [lines(passing(), '===== test session starts =====', 'Killed'), '2 passed, proof, unfinished'],
  [pytest('1 passed, 1 xpassed, 3 warnings'), '1 passed, 1 skipped, unnamed'],
  [pytest('2 passed, 1 error'), '2 passed, 1 failed, unnamed'],
  [
    pytest('3 passed, 1 skipped', 'tests/test_sum.py ..  [ 50%]', 's  [ 75%]', 'tests/test_upgrade.py .  [100%]'),
    '3 passed, 1 skipped, 1 other-skipped, proof',
  ],
  [pytest('1 passed, 1 skipped', 'tests/test_upgrade.py .s  [100%]'), '1 passed, 1 skipped, proof, proof-skipped'],
  [
    pytest(
      '1 passed, 1 skipped',
      '=== short test summary info ===',
      'PASSED tests/test_a.py::test_upgrade[1]',
      'SKIPPED [1] tests/test_a.py:9: no cluster',
    ),
    '1 passed, 1 skipped, proof',
  ],
  [
    pytest(
      '1 passed, 1 skipped',
      '=== short test summary info ===',
      'PASSED tests/test_a.py::test_upgrade',
      'SKIPPED [1] tests/conftest.py:9: no cluster',
    ),
    '1 passed, 1 skipped, proof',
  ],
  [
    pytest(
      '1 passed',
      'tests/test_sum.py .',
      '---------- coverage: platform linux ----------',
      'src/migrate.py   10   0   100%',
    ),
    '1 passed',
  ],
  [
    pytest('1 passed', 'tests/test_sum.py .', '===== starting up =====', 'tests/test_upgrade.py waiting'),
    '1 passed, proof',
  ],
  ['tests/a.py::test_maps[InfraFailure: quota] PASSED', ''],
  [pytest('1 passed', 'tests/test_sum.py hello', 'src/migrate.py applies nothing', '.'), '1 passed'],
  [lines('==== Stage two ====', '____ Deploy ____', '  0 passing (1ms)', '  1 pending'), '1 skipped'],
  ['E   harness.StateLossFailure', '1 explained, state-loss'],

  ['Test Suites: 1 failed, 1 passed, 2 total\nTests:       1 passed, 1 total', '1 passed, 1 failed, unnamed'],
  [' ✓ a.test.ts > totals (retry x1) 3ms\n      Tests  1 passed (1)', '1 passed, rerun'],
  [lines('✔ Applied the migrations', '  ..', '  2 passing (1ms)'), '2 passed, unnamed'],
  [lines('  - one', '  - two', '', '  0 passing (1ms)', '  1 pending'), '1 skipped'],
  [
    lines('﹣ upgrade (0.1ms) # SKIP', '✔ adds (0.1ms)', 'ℹ tests 1', 'ℹ pass 1', 'ℹ skipped 0', 'ℹ duration_ms 9'),
    '1 passed, 1 skipped, proof-skipped',
  ],
  ['Running 2 tests using 1 worker\n  1 did not run\n  1 passed (1.2m)', '1 passed, 1 skipped, unnamed'],
  [
    lines(
      '',
      'Running migrations:',
      '  Applying 0001',
      '',
      '..',
      '',
      'Finished in 1 second (files took 1 second to load)',
      '1 example, 0 failures',
    ),
    '1 passed, unnamed',
  ],
  [
    lines(
      'passed Upgrades (2ms)',
      'Test run summary: Passed!',
      '  total: 2',
      '  failed: 0',
      '  succeeded: 1',
      '  skipped: 1',
      '  duration: 1s',
    ),
    '1 passed, 1 skipped, proof',
  ],
  ['Test summary: total: 2, failed: 0, succeeded: 1, skipped: 1, duration: 1.2s', '1 passed, 1 skipped, unnamed'],

  [lines(goTest('TestA'), '=== RUN   TestB'), '1 passed, unfinished'],
  ['=== RUN   TestA\nwaiting...--- SKIP: TestA (0.00s)', '1 skipped, 1 other-skipped'],
  [lines(goTest('TestUpgrade'), 'ok  \tmeter/up\t0.1s [no tests to run]'), 'empty'],
  [
    lines(goTest('TestA'), goTest('TestB', 'SKIP'), 'ok  \tmeter/upgrade\t0.1s'),
    '1 passed, 1 skipped, proof, proof-skipped',
  ],
  [
    lines(goTest('TestA'), 'ok  \tmeter/sum\t(cached)', goTest('TestUpgrade'), 'ok  \tmeter/up\t0.1s'),
    '2 passed, proof, replayed',
  ],
  [lines(goTest('TestA', 'SKIP'), 'DONE 1 tests, 1 skipped in 0.3s'), '1 skipped, 1 other-skipped, uncounted-skip'],
  [
    lines(goTest('TestA', 'SKIP'), 'ok  \tmeter\t0.1s', 'DONE 1 tests, 1 skipped in 0.3s'),
    '1 skipped, 1 other-skipped',
  ],
  [lines(running('src/lib.rs'), running('tests/upgrade.rs'), cargoResult(1), cargoResult(0)), '1 passed, unnamed'],
  [
    lines(
      running('tests/upgrade.rs'),
      cargoResult(1),
      '   Doc-tests meter',
      'test src/lib.rs - open (line 1) ... ignored',
      cargoResult(0, 1),
    ),
    '1 passed, proof',
  ],

  [lines('> nx run store:test  [local cache]', passing()), '2 passed, replayed, proof-replayed, task-replayed'],
  [
    lines(
      '##[group]🔁 > nx run store:build  [remote cache]',
      '##[endgroup]',
      '##[group]✅ > nx run store:test',
      passing(),
    ),
    '2 passed, proof, task-ran',
  ],
  [
    lines(
      '> nx run store:build  [existing outputs match the cache, left as is]',
      ' NX   Successfully ran target build',
      passing(),
    ),
    '2 passed, proof',
  ],
  [lines('##[group]store:build', 'cache hit, replaying logs 1f', '##[endgroup]', passing()), '2 passed, proof'],
  [
    lines('##[group]store:test', 'cache hit, replaying logs 1f', '##[group]inner', '##[endgroup]', passing()),
    '2 passed, replayed, proof-replayed, task-replayed',
  ],
  ['> Task :upgradeTest SKIPPED', 'empty'],
  ['TAP version 13\nok 1 - upgrade from 1.3.0\n1..1\n# tests 1\n# pass 1\n# fail 0', '1 passed, proof'],
  ['┆ A > b SKIPPED\n    ┆ StateLossFailure: x\n##[error]┆ [CROSS-VERSION]', ''],

  ['{"level":"error","msg":"StateLossFailure: totals are gone"}', '1 explained, state-loss'],
  ['Could not import the last release, so SELF-UPDATE (BOOTSTRAP)', 'bootstrap'],
  ['1 | [SELF-UPDATE (BOOTSTRAP)]', 'bootstrap'],
  ['1 | starting\n2 | [SELF-UPDATE (BOOTSTRAP)]', 'bootstrap'],
  ['  1 | [SELF-UPDATE (BOOTSTRAP)]', 'bootstrap'],
  ['  1 | const banner = `\n  2 | [SELF-UPDATE (BOOTSTRAP)]', ''],
  ['> 2 | [SELF-UPDATE (BOOTSTRAP)]', ''],
  ['12 |     println!("[SELF-UPDATE (BOOTSTRAP)]");', ''],
  ['##[error]src/a.ts(1,1): a problem matcher speaks, in a script', ''],
])('%j shows: %s', async (output, signals) => expect(await shows(output)).toBe(signals))

// Typed, not captured.
test.each([
  '4 tests, 0 failures, 1 excluded',
  '3 specs, 0 failures, 1 pending spec',
  '3 scenarios (1 skipped, 2 passed)',
  '3 scenarios passed, 0 failed, 1 skipped',
  'ok | 2 passed | 0 failed | 1 ignored (4ms)',
  '  Tests:    1 skipped, 2 passed (3 assertions)',
  'Executed 3 tests, with 1 test skipped and 0 failures',
  'Chrome 120 (Linux): Executed 2 of 3 (skipped 1) SUCCESS',
  'Executed 1 out of 2 tests: 1 test passes and 1 was skipped.',
  '  1 test skipped',
  '  4 skipped',
  '[  SKIPPED ] 1 test, listed below:',
  '[         1 tests skipped         ]',
  '# skip  1',
  '# SKIP:  1',
  '3 tests, 2 passed, 0 failed, 1 skipped',
  '3 tests passed (1 skipped)',
  'test cases: 3 | 2 passed | 1 skipped',
  '00:02 +2 ~1: All tests passed!',
  'SUCCESS: Executed 3 tests in 2s (1 skipped)',
  'Total tests run: 3, Passes: 2, Failures: 0, Skips: 1',
  '[info] Tests: succeeded 2, failed 0, canceled 0, ignored 0, pending 1',
])('%j is a skip, though its runner gives no proof', async (line) => {
  expect(await shows(line)).toBe('uncounted-skip')
  expect(await shows(line.replace(/\b[14]\b(?!,| out| test passes)/g, '0'))).toBe('')
})

test('a failure is seen too in a runner that gives no proof', async () => {
  expect(await shows('Tests: 2, Assertions: 1, Errors: 1.')).toBe('uncounted-failure')
})

const PREFIXES = [
  '#12 3.141 ',
  'tests-1  | ',
  'db_1 | ',
  'runner | ',
  'tests-1  | 2027-03-04T05:06:07.123456789Z ',
  '//:test: ',
  'store#test: ',
  '#9 0.412 store:test: ',
  '@acme/store:test:e2e: ',
  'packages/store test: ',
  '[INFO] ',
  '4512 [WARNING] ',
  '03:04:05,678 [main] [INFO] ',
  '[1] ',
  '2: ',
]
const UNWRAPPED = Object.keys(CAPTURED).filter((name) => !name.startsWith('turbo'))

test('chunk sizes, line ends, prefixes, masked braces and chatter do not change what a log shows', async () => {
  const chatter = fc.array(fc.constantFrom(...CHATTER), { maxLength: 5 })
  const shape = fc.record({
    name: fc.constantFrom(...UNWRAPPED),
    prefix: fc.constantFrom('', '', ...PREFIXES),
    before: chatter,
    after: chatter,
    size: fc.integer({ min: 1, max: 300 }),
    windows: fc.boolean(),
    masked: fc.boolean(),
  })
  await fc.assert(
    fc.asyncProperty(shape, async ({ name, prefix, before, after, size, windows, masked }) => {
      const output = captured(name).replace(/^/gm, prefix)
      const text = bytesOf(lines(...before, masked ? output.replace(/[{}]/g, '***') : output, ...after)).toString()
      const bytes = Buffer.from(windows ? text.replaceAll('\n', '\r\n') : text)
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      )
      expect(seen(await scan(chunks))).toBe(CAPTURED[name])
    }),
    { seed: 20270102, numRuns: 300 },
  )
})

test('the outputs of two programs stay apart where their lines alternate', async () => {
  const [cached, fresh] = [
    ['a:test: ', 'hit, replaying logs', 'mocha-pass'],
    ['b:test: ', 'miss, executing', 'rspec-other'],
  ].map(([prefix, cache, name]) => lines(`cache ${cache} 1f`, captured(name)).replace(/^/gm, prefix).split('\n'))
  const evidence = await scan([bytesOf(lines(...fresh.flatMap((line, at) => [line, cached[at] ?? ''])))])
  expect([evidence.quotes('proof'), evidence.quotes('proof-replayed')]).toEqual([
    ['Upgrade keeps totals'],
    ['a:test came from a cache'],
  ])
})

test('a task that turbo replays inside a container is known by its own name', async () => {
  const output = lines('cache hit, replaying logs 1f', captured('mocha-pass')).replace(/^/gm, 'web-1  | a:test: ')
  expect((await scan([bytesOf(output)])).quotes('proof-replayed')).toEqual(['a:test came from a cache'])
})

test('sorting the rules by first and last character, as a long log does, loses no match', () => {
  const [short, long] = [new RuleFinder(Infinity), new RuleFinder(0)]
  const all = readdirSync(join(ROOT, OUTPUT)).flatMap((name) => captured(name).split('\n'))
  all.push('meter.UpgradeIT.keepsTotals -- Time elapsed: 1.2 s <<< FAILURE!', 'UpgradeTest > keepsTotals() SKIPPED')
  const matches = (finder) =>
    [...new Set(all)].map((line) => line.trimStart()).map((line) => finder.rulesFor(line).match(line))
  expect(matches(long)).toEqual(matches(short))
})

test.each([
  ['^keeps totals$', 'mocha-pass', true],
  ['^TestUpgrade$', 'go-pass', true],
  ['test_upgrade\\.py::test_launch', 'pytest-pass-xdist', true],
  ['UpgradeTest\\.keepsTotals', 'gradle-pass', true],
  ['test_drain', 'pytest-pass', false],
  [false, 'pytest-pass', true],
])('tests: %j finds proof in %s: %j', async (tests, name, found) => {
  expect((await scan([bytesOf(captured(name))], tests)).has('proof')).toBe(found)
})

test.each([
  ...[
    'test',
    'integTest',
    'testDebugUnitTest',
    'test:e2e',
    'e2e',
    'upgrade',
    'checkpointTest',
    'mapperTest',
    'javaRestTest',
    'test:migrate',
  ].map((task) => [task, true]),
  ...[
    'build',
    'latest',
    'attestation',
    'compileTestJava',
    'testClasses',
    'checkstyleTest',
    'testFixturesJar',
    'jacocoTestReport',
    'spotbugsTest',
    'javaPreCompileDebugUnitTest',
    'flywayMigrate',
    'db:migrate',
  ].map((task) => [task, false]),
])('the task %s runs tests: %j', (task, runs) => expect(isTestTask(task)).toBe(runs))

describe('size', () => {
  test('a line past the limit is refused', async () => {
    await expect(scan(Array(17).fill(Buffer.alloc(2 ** 20, 'x')))).rejects.toThrow('limit of 16 MiB')
  })

  test('a parameter id of 10 MB is read to its end', async () => {
    const id = `tests/test_upgrade.py::test_a[${'x'.repeat(1e7)} InfraFailure: x]`
    expect(await shows(pytest('1 skipped', `${id} SKIPPED (no cluster)`))).toBe('1 skipped, proof-skipped')
  })

  test('each of many failed go tests counts once, and its parent not at all', async () => {
    const failures = Array.from({ length: 3000 }, (_, at) => goTest(`TestUpgrade/${at}`, 'FAIL'))
    expect(await shows(lines(goTest('TestUpgrade', 'FAIL'), ...failures), 'Upgrade')).toBe('3000 failed, proof-failed')
  })
})

describe('steps', () => {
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
    const byStep = outputByStep(all, segments)
    return all
      .slice(2 + setUp.length, -2)
      .map((one) => (byStep.has(one) ? Evidence.merge(byStep.get(one)).count('passed') : undefined))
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
      { seed: 20270102, numRuns: 200 },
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
      [
        step('Parallel group', 'success', '', { seconds: 60 }),
        passes(1, { beside: true }),
        passes(2, { beside: true }),
      ],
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
    expect([...outputByStep(steps, segments).values()].map((parts) => seen(Evidence.merge(parts)))).toEqual([
      '',
      '1 skipped',
      '',
    ])
  })

  test('a script is kept with its shell, unless it is very long', async () => {
    const scripts = ['./a.sh | tee log\nshell: none', 'x'.repeat(16_000)]
    const steps = scripts.map((script) => step('a', 'success', '', { script }))
    const { segments } = await readLog(logOf(schedule(job('success', steps), 1.8e12)), { classes })
    expect(segments.flatMap(({ script }) => script ?? [])).toEqual([
      { text: scripts[0], shell: '/usr/bin/bash -e {0}' },
    ])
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
    expect((await readLog([bytesOf(output)], { classes })).checkouts).toEqual([
      { repository: 'example/meter', branch: 'next', commit },
      { repository: 'acme/tools', commit },
    ])
  })
})

describe('JUnit', () => {
  const suite = (...cases) =>
    `<?xml version="1.0"?><testsuites><testsuite name="outer"><testsuite name="inner">${cases.join('')}</testsuite></testsuite></testsuites>`
  const one = (inside = '', attributes = '') =>
    `<testcase classname="a.UpgradeIT" name="totals" ${attributes}>${inside}</testcase>`
  const other = (inside = '') => `<testcase classname="a.Sum" name="adds">${inside}</testcase>`
  const junit = (content, tests) =>
    readJUnit('results', Buffer.from(content), { classes, tests, notBefore: Date.UTC(2027, 0, 1) })

  test.each([
    [suite(one()), '1 passed, proof'],
    [suite(other()), '1 passed'],
    [`<testsuite name="Upgrades">${other()}</testsuite>`, '1 passed, proof'],
    [`<testsuites name="Upgrade job"><testsuite>${other()}</testsuite></testsuites>`, '1 passed'],
    [suite(one('<skipped/>')), '1 skipped, proof-skipped'],
    [suite(other('<skipped/>'), '<testcase/>'), '2 skipped, 1 other-skipped'],
    [suite(one('', 'status="notrun"')), '1 skipped, proof-skipped'],
    [suite(one('<flakyFailure type="a.InfraFailure" message="x"/>')), '1 passed, rerun, proof'],
    [
      suite(one('<error type="a.StateLossFailure" message="gone">\x1b[31mat a.B&#x1b;</error>')),
      '1 failed, 1 explained, proof-failed, state-loss',
    ],
    [suite(one('<system-out><![CDATA[[SELF-UPDATE (BOOTSTRAP)]]]></system-out>')), '1 passed, proof, bootstrap'],
    [`\ufeff<testsuite errors="1">${one()}</testsuite>`, '1 passed, 1 failed, proof'],
    [`<testsuite timestamp="2027-01-01T00:00:00">${one()}</testsuite>`, '1 passed, proof'],
    [`<testsuite timestamp="2026-12-31T23:59:59">${one()}</testsuite>`, '1 passed, replayed, proof-replayed'],
    [`<testsuite timestamp="2027-01-01T00:30:00+01:00">${other()}</testsuite>`, '1 passed, replayed'],
    [captured('pytest-compat.xml'), '1 passed, 1 failed, 1 explained, proof, proof-failed, compatibility'],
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
    expect([seen(evidence), reports]).toEqual(['1 passed, 1 skipped, proof, proof-skipped', 2])
  })

  test('with a regex, other cases are counted and no more', () => {
    const xml = suite(one(), other('<failure type="InfraFailure" message="x"/><rerun/>'))
    expect(seen(junit(xml, 'UpgradeIT').evidence)).toBe('1 passed, 1 failed, 1 other-failed, proof')
  })

  test("pytest's classes stand for its files", () => {
    expect(junit(captured('pytest-compat.xml'), 'tests/test_upgrade.py').evidence.quotes('proof-file')).toEqual([
      'tests/test_upgrade.py',
    ])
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
