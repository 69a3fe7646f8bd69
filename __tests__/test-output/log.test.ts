import fc from 'fast-check'
import { readLog } from '../../src/test-output/log.js'
import { pytest } from '../support/nightly.js'
import { captured, capturedLogs, classes, evidenceIn, lines, scan, seen, shows, testTyped } from './support.js'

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

testTyped([
  [CHATTER.join('\n'), ''],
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
  ...[
    'InfraFailure',
    'E   a.b.InfraFailure',
    'Caused by: a.Harness$InfraFailure: x',
    'panic: InfraFailure("x")',
    'Error: a::InfraFailure { key: 7 }',
    'InfraFailure [ERR_QUOTA]: x',
    'Meter.InfraFailure : x',
    '    a.InfraFailure at UpgradeTest.java:15',
    'UpgradeIT.a:12 » InfraFailure x',
    "    name: 'InfraFailure'",
    'FAILED a.py::b[1] - InfraFailure',
    'import: InfraFailure: x',
    'log("a") InfraFailure: x',
    'was PASSED InfraFailure: x',
    'see a.py::b[1] InfraFailure: x',
    '1 + 1 InfraFailure: x',
    'reraise InfraFailure: x',
  ].map((line) => [line, '1 explained, infra']),
  ...[
    'InfraFailure("x")',
    'InfraFailure::new',
    'see InfraFailure',
    'Error: InfraFailure is a class',
    'MyInfraFailure: x',
    'InfraFailure at a.java:1 maybe',
    '  ✓ maps InfraFailure: quota',
    'ok 1 maps InfraFailure: quota',
    'Failed: DID NOT RAISE InfraFailure: x',
    'tests/a.py::test_maps[InfraFailure: quota]',
    '>   raise InfraFailure: x',
    'if (a) { throw InfraFailure: x',
    'a|grep InfraFailure: x',
    'label = f"[CROSS-VERSION]"',
    'a if b else "[CROSS-VERSION]"',
    'log( "a \\" [CROSS-VERSION]")',
    '++ a [CROSS-VERSION]',
    '  12 │ // [CROSS-VERSION]',
    '12| new [CROSS-VERSION]',
  ].map((line) => [line, '']),
  ['E   InfraFailure  ', '1 explained, infra'],
  ['  InfraFailure("x")', ''],
  // Only so much of a line is looked at for signs of code.
  [`raise ${'x'.repeat(300)} [CROSS-VERSION]`, 'cross-version'],
  [`12 | ${'x'.repeat(300)} "a" [CROSS-VERSION]`, 'cross-version'],
  ['12 | [CROSS-VERSION] "a"', 'cross-version'],
  [`${' '.repeat(300)}1 | a\n  2 | [CROSS-VERSION]`, 'cross-version'],
  ['a\n┆ b\n1 skipped in 0.1s', '1 skipped'],
  // A service called `test` is not cargo's word.
  ['test | upgrade ... ok\ntest result: ok. 1 passed; 0 failed; 0 ignored;', '1 passed, unnamed'],
  ['#1 1 skipped in 0.1s\n##[Unknown]1 skipped in 0.1s', ''],
  ['##[group]Run  x \n x\n[CROSS-VERSION]\n##[endgroup]', ''],
  ['##[warning]Run x\nx\n[CROSS-VERSION]', 'cross-version'],
  ['##[error]gone\n##[end-action id=a]\n##[end-action id=a;outcome=success]', ''],
  ['[a] [b] [c] [d] 1 skipped in 0.1s', '1 skipped'],
  ['[a] [b] [c] [d] [e] 1 skipped in 0.1s', ''],
  // The source that a traceback quotes is no result.
  ['File "a.py", line 1\n    1 skipped in 0.1s', ''],
  ['File "a.py", line 1\n  1 skipped in 0.1s', '1 skipped'],
  ['InfraFailure: a\n--- FAIL: TestA (0.00s)\nInfraFailure: a', '1 failed, 1 other-failed, 1 explained, infra'],
  ['[CROSS-VERSION] upgrade', 'cross-version'],
  ['  | "[CROSS-VERSION]"', 'cross-version'],
  ['##[group]Run x\n\x1b[36;1mx [CROSS-VERSION]\x1b[0m\nenv:\n  A: [CROSS-VERSION]\n##[endgroup]', ''],
  ['##[group]Run the tests\n[CROSS-VERSION]', 'cross-version'],
  ['^[[1m1 passed in 0.1s^[[0m', '1 passed, unnamed'],
  ['##[warning]1 skipped in 0.1s', '1 skipped'],
  ['##[error]Process completed with exit code 1.', 'step-failed'],
  ['##[group]Run a/b@v1\nwith:\n##[endgroup]\n##[error]gone', 'step-failed'],
  ['##[group]Run a/b@v1\nenv:\n##[endgroup]\n##[error]gone', 'step-failed'],
  [
    '##[group]Run a/b@v1\n##[endgroup]\n##[error] [notice] new pip\n##[warning]gone\nPost job cleanup.\n##[error]gone',
    '',
  ],
  ['##[end-action id=a;outcome=failure]', 'step-failed'],
  ['##[end-action id=a;outcome=cancelled]', 'step-failed'],
  [
    lines(
      'Running Suite: Meter',
      'Will run 1 of 1 specs',
      '[slow] Upgrade',
      'a.go:1',
      '•',
      'SUCCESS! -- 1 Passed | 0 Failed',
    ),
    '1 passed, proof',
  ],
  [lines('--- PASS: TestSum (0.00s)', 'ok  \tgithub.com/acme/migrator/sum\t0.1s'), '1 passed'],
  ...['Savepoint', 'UpdateCompat', 'Backward_compat', 'BackwardsCompat'].map((name) => [
    `--- PASS: Test${name} (0.00s)`,
    '1 passed, proof',
  ]),
])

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
  '[Tests] ',
  '[store]: ',
  'API-1  | ',
  'Store:test: ',
  '@acme/store: ',
  '    [exec] ',
  '2: ',
]

test.each(PREFIXES)('results are read behind %j', async (prefix) => {
  const log = captured('rspec-loss').replace(/^/gm, prefix).replace(/ +$/gm, '')
  expect(await shows(log)).toBe('1 passed, 1 failed, 1 explained, proof-failed, state-loss')
})

test('chunk sizes, line ends, prefixes, masked braces and chatter do not change what a log shows', async () => {
  const chatter = fc.array(fc.constantFrom(...CHATTER), { maxLength: 5 })
  const shape = fc.record({
    name: fc.constantFrom(...capturedLogs().filter((name) => !/^turbo|^nx|github|^bun/.test(name))),
    prefix: fc.constantFrom('', '', ...PREFIXES),
    before: chatter,
    after: chatter,
    size: fc.integer({ min: 20, max: 300 }),
    windows: fc.boolean(),
    masked: fc.boolean(),
  })
  await fc.assert(
    fc.asyncProperty(shape, async ({ name, prefix, before, after, size, windows, masked }) => {
      const output = captured(name).replace(/^/gm, prefix)
      const all = lines(...before, masked ? output.replace(/[{}]/g, '***') : output, ...after)
      const text = all.replace(/^/gm, '2027-03-04T05:06:07.1234567Z ')
      const bytes = Buffer.from(windows ? text.replaceAll('\n', '\r\n') : text)
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      )
      expect(seen(await scan(chunks))).toBe(await shows(captured(name)))
    }),
    { seed: 20270102, numRuns: 50, endOnFailure: true },
  )
})

test('the outputs of two programs stay apart where their lines alternate', async () => {
  const [cached, fresh] = [
    ['a:test: ', 'hit, replaying logs', 'mocha-pass'],
    ['b:test: ', 'miss, executing', 'rspec-other'],
  ].map(([prefix, cache, name]) => lines(`cache ${cache} 1f`, captured(name)).replace(/^/gm, prefix).split('\n'))
  const evidence = await evidenceIn(lines(...fresh.flatMap((line, at) => [line, cached[at] ?? ''])))
  expect([evidence.quotes('proof'), evidence.quotes('proof-replayed')]).toEqual([
    ['Upgrade keeps totals'],
    ['a:test came from a cache'],
  ])
})

test('a task that turbo replays inside a container is known by its own name', async () => {
  const output = lines('cache hit, replaying logs 1f', captured('mocha-pass')).replace(/^/gm, 'web-1  | a:test: ')
  expect((await evidenceIn(output)).quotes('proof-replayed')).toEqual(['a:test came from a cache'])
})

test.each([
  ['^keeps totals$', 'mocha-pass', true],
  ['^TestUpgrade$', 'go-pass', true],
  ['test_upgrade\\.py::test_launch', 'pytest-pass-xdist', true],
  ['UpgradeTest\\.keepsTotals', 'gradle-pass', true],
  ['test_drain', 'pytest-pass', false],
  [false, 'pytest-pass', true],
])('tests: %j finds proof in %s: %j', async (tests, name, found) => {
  expect((await evidenceIn(captured(name), tests)).has('proof')).toBe(found)
})

test.each([
  ['launch', '  launch version: "1.3.0", update version: 1.4.0.', ['1.3.0']],
  ['update', '(update version:1.4.0.)', ['1.4.0']],
  ['launch', 'launch version: ${from}', []],
  [
    'infra',
    'E   InfraFailure: a\nE     launch version: 1\nE     no quota\n    at b\n  later',
    ['InfraFailure: a', 'no quota'],
  ],
  ['infra', 'InfraFailure: a\n  b\nc\n  d', ['InfraFailure: a', 'b']],
  ['infra', 'E   InfraFailure', []],
  ['infra', 'E   InfraFailure: ', []],
  ['infra', 'InfraFailure: a\n  THE b', ['InfraFailure: a', 'THE b']],
  ['infra', 'InfraFailure: a\n  File "a.py", line 1\n    source', ['InfraFailure: a', 'File "a.py", line 1']],
  // turbo names a task in the title of the outermost group.
  ...[
    ['##[endgroup]\n##[group]a:test\n##[group]b:test\n##[endgroup]', ['a:test']],
    ['##[group]a:test\n##[endgroup]', []],
    ['##[warning]a:test', []],
  ].map(([before, tasks]) => ['task-replayed', `${before}\ncache hit, replaying logs 1f`, tasks]),
  ['replayed', 'cache hit, replaying logs 1f\n1 passed in 0.1s', ['came from a cache']],
  ['proof-file', '= test session starts =\ntest_upgrade.py .\n1 passed in 0.1s', ['test_upgrade.py']],
  ['proof-file', 'PASS upgrade.test.js\nTests: 1 passed, 1 total', []],
  ['interrupted', "##[error]The background step 'a' has timed out.", ["The background step 'a' has timed out."]],
  [
    'interrupted',
    '##[error]The operation was canceled.\n##[error]Then The operation was canceled.',
    ['The operation was canceled.'],
  ],
  [
    'named',
    Array.from({ length: 9 }, (_, at) => `--- PASS: T${at} (0.00s)`).join('\n'),
    ['T0', 'T1', 'T2', 'T3', 'T4', 'T5', 'T6', 'T7'],
  ],
])('%s is quoted from %j as %j', async (signal, log, quotes) =>
  expect((await evidenceIn(log)).quotes(signal)).toEqual(quotes),
)

test('a class may have any name, with its package', async () => {
  const classes = { compatibility: [], 'state-loss': ['a.b.Lost', 'harness::DataGoneError'], infra: [] }
  const log = lines('Lost: a', 'DataGoneError: b', 'InfraFailure: c', '» version')
  const { segments } = await readLog([Buffer.from(log)], { classes })
  expect([seen(segments[0].evidence), segments[0].evidence.count('state-loss')]).toEqual(['1 explained, state-loss', 2])
})

test('a composite action counts its innermost steps', async () => {
  const [start, end] = ['##[start-action id=a]', (outcome) => `##[end-action id=a;outcome=${outcome}]`]
  const evidence = await evidenceIn(lines(start, start, end('skipped'), end('success'), start, end('success')))
  expect([evidence.count('inner-ran'), evidence.count('inner-skipped')]).toEqual([1, 1])
})

test('an empty log gives nothing', async () =>
  expect(await readLog([Buffer.from('\ufeff')], { classes })).toBeUndefined())

const segmentsOf = async (log, parallel) => (await readLog([Buffer.from(log)], { classes }, parallel)).segments

test("a log is cut at each step's header, and at the runner's clean-up", async () => {
  const script = lines('##[group]Run a', 'a', 'b', 'shell: sh', '##[endgroup]')
  const others = lines('##[group]Run a/b', 'with:', '##[endgroup]', '##[group]Run the tests', 'now', '##[endgroup]')
  const segments = await segmentsOf(lines(script, others, 'Post job cleanup.', 'Cleaning up orphan processes'))
  expect(segments.map(({ kind }) => kind)).toEqual(['runner', 'script', 'action', 'runner', 'runner'])
  expect(segments[1].script).toEqual({ text: 'a\nb', shell: 'sh' })
})

test("beside an action, an error may be the action's", async () => {
  const stamp = '2027-01-02T03:04:05.0Z'
  const log = lines(`${stamp} ##[group]Run a/b`, '##[endgroup]', `${stamp} ##[group]Run a`, 'a', '##[endgroup]')
  const errorAfter = async (parallel) => seen((await segmentsOf(`${log}\n##[error]gone`, parallel)).at(-1).evidence)
  expect([await errorAfter([]), await errorAfter([{ from: 0, to: Infinity }])]).toEqual(['', 'step-failed'])
})

describe('size', () => {
  test('past 5,000 steps, output counts for the last', async () => {
    const segments = await segmentsOf(`${'Post job cleanup.\n'.repeat(5000)}1 skipped in 0.1s`)
    expect([segments.length, seen(segments.at(-1).evidence)]).toEqual([5000, '1 skipped'])
  })

  test("past 500 programs, output counts as the step's own", async () => {
    const busy = (count) => Array.from({ length: count }, (_, at) => `[p${at}] a`)
    const session = ['= test session starts =', '[last] 1 passed in 0.1s']
    expect(await shows(lines(...busy(498), ...session))).toBe('1 passed, unnamed, unfinished')
    expect(await shows(lines(...busy(499), ...session))).toBe('1 passed, unnamed')
  })

  test.each([
    [`${'a'.repeat(1000)}Upgrade${'a'.repeat(3000)}`, '1 passed, proof'],
    [`${'a'.repeat(1600)}Upgrade${'a'.repeat(3000)}`, '1 passed'],
    [`${'a'.repeat(3000)}Upgrade${'a'.repeat(600)}`, '1 passed'],
    [`${'a'.repeat(3000)}Upgrade${'a'.repeat(400)}`, '1 passed, proof'],
  ])('of a very long line, the start and the end are read (%#)', async (name, signals) =>
    expect(await shows(`--- PASS: ${name} (0.00s)`)).toBe(signals),
  )

  test('a parameter id of 100 kB is read to its end', async () => {
    const id = `tests/test_upgrade.py::test_a[${'x'.repeat(1e5)} InfraFailure: x]`
    expect(await shows(pytest('1 skipped', `${id} SKIPPED (no cluster)`))).toBe('1 skipped, proof-skipped')
  })

  test('each of many failed go tests counts once, and its parent not at all', async () => {
    const failures = Array.from({ length: 300 }, (_, at) => `--- FAIL: TestUpgrade/${at} (0.00s)`)
    expect(await shows(lines('--- FAIL: TestUpgrade (0.00s)', ...failures), 'Upgrade')).toBe('300 failed, proof-failed')
  })
})
