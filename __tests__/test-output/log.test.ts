import fc from 'fast-check'
import { listRules, RuleFinder } from '../../src/test-output/rule-finder.js'
import { pytest } from '../support/nightly.js'
import { captured, capturedLogs, evidenceIn, lines, scan, seen, shows, testTyped } from './support.js'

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
  // MORE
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
    { seed: 20270102, numRuns: 100 },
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

test('each rule says how all its lines begin or end', () => {
  const [short, long] = [new RuleFinder(Infinity), new RuleFinder(0)]
  // fast-check cannot make text for these, and leaving them out only widens a pattern.
  const plain = ({ source }) => source.replace(/\\b|\(\?[=!](?:\\.|[^)])*\)/g, '')
  const samples = listRules().flatMap(({ pattern }) =>
    fc.sample(fc.stringMatching(new RegExp(`^(?:${plain(pattern)})`), { size: 'xsmall' }), { seed: 1, numRuns: 20 }),
  )
  const found = (finder) =>
    samples.filter((line) => /^\S/.test(line)).map((line) => [line, finder.rulesFor(line).match(line).length])
  expect(found(long)).toEqual(found(short))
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

describe('size', () => {
  test('a line past the limit is refused', async () => {
    await expect(scan(Array(17).fill(Buffer.alloc(2 ** 20, 'x')))).rejects.toThrow('limit of 16 MiB')
  })

  test('a parameter id of 1 MB is read to its end', async () => {
    const id = `tests/test_upgrade.py::test_a[${'x'.repeat(1e6)} InfraFailure: x]`
    expect(await shows(pytest('1 skipped', `${id} SKIPPED (no cluster)`))).toBe('1 skipped, proof-skipped')
  })

  test('each of many failed go tests counts once, and its parent not at all', async () => {
    const failures = Array.from({ length: 3000 }, (_, at) => `--- FAIL: TestUpgrade/${at} (0.00s)`)
    expect(await shows(lines('--- FAIL: TestUpgrade (0.00s)', ...failures), 'Upgrade')).toBe(
      '3000 failed, proof-failed',
    )
  })
})
