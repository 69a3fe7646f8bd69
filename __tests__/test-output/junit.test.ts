import { zipSync } from 'fflate'
import { readJUnit } from '../../src/test-output/junit.js'
import { zip } from '../support/nightly.js'
import { captured, classes, seen } from './support.js'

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
  [`<testsuites><testsuite name="Upgrades">${other()}</testsuite></testsuites>`, '1 passed, proof'],
  [suite(one('<flakyFailure/>'), other('<flakyFailure/>')).replace('<flakyFailure/>', ''), '2 passed, rerun, proof'],
  [
    `<testsuite><properties><property name="DryRun" value="true"/><property name="fail"/></properties>${one()}</testsuite>`,
    '1 skipped, proof-skipped',
  ],
  [`<testsuite name="Upgrades"><testcase/>${other()}</testsuite>`, '1 passed, 1 skipped, proof'],
  [suite(one('<failure>E a\n  InfraFailure: x</failure>')), '1 failed, 1 explained, proof-failed, infra'],
  [suite(one('<failure>E   a\n    log(launch version: 1) InfraFailure: x</failure>')), '1 failed, proof-failed'],
  [one(), '1 passed, proof'],
  ...['disabled', 'ignored'].map((result) => [suite(one('', `result="${result}"`)), '1 skipped, proof-skipped']),
  [suite(one('', 'status="failed"')), '1 failed, proof-failed'],
  ...['flakyError', 'rerunFailure', 'rerunError'].map((name) => [
    `<testsuite failures="1">${one(`<${name}/>`)}</testsuite>`,
    '1 passed, rerun, proof',
  ]),
  [
    `<testsuites failures="1"><testsuite failures="1" disabled="1">${one()}</testsuite></testsuites>`,
    '1 passed, 1 failed, 1 skipped, proof',
  ],
  [suite('<error message="no driver"/>'), '1 failed'],
  [`<testsuite file="upgrade.js">${other()}</testsuite>`, '1 passed, proof'],
  [`<testsuite name="Upgrades"><testcase/></testsuite>`, '1 skipped'],
  [
    `<testsuites timestamp="2026-01-01T00:00:00.5"><testsuite>${one()}</testsuite></testsuites>`,
    '1 passed, replayed, proof-replayed',
  ],
  [suite('<testcase classname="a" name="upgrade.js"/>'), '1 passed, proof'],
  [suite('<testcase name="[BeforeSuite]"><system-err>[CROSS-VERSION]</system-err></testcase>'), 'cross-version'],
  [
    suite('<testcase name="a"><failure/></testcase><testcase name="a > upgrade"><failure/></testcase>'),
    '1 failed, proof-failed',
  ],
  [suite('<testcase name="a"/><testcase name="a/upgrade"><failure/></testcase>'), '1 passed, 1 failed, proof-failed'],
  [
    suite(
      '<system-out>a\n[CROSS-VERSION]</system-out>',
      one('<skipped type="InfraFailure" message="x">InfraFailure: x</skipped>'),
    ),
    '1 skipped, proof-skipped, cross-version',
  ],
  [suite(one('<system-out>E   a\n  InfraFailure: x</system-out>')), '1 passed, proof, infra'],
  [suite(one('<failure>Traceback (most recent call last):\n  InfraFailure: x</failure>')), '1 failed, proof-failed'],
  [suite(one('<failure>no Traceback here\n  InfraFailure: x</failure>')), '1 failed, 1 explained, proof-failed, infra'],
  [suite(one('<failure message="a:&#10;  InfraFailure"/>')), '1 failed, 1 explained, proof-failed, infra'],
  [`\n${suite(one('<properties><property name="DryRun" value="false"/></properties>'), one())}`, '2 passed, proof'],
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
])('%j shows: %s', (xml, signals) => expect(seen(junit(xml).evidence)).toBe(signals))

test.each(
  Object.entries({
    'deno-step.xml': '3 passed, 1 skipped, proof, proof-skipped',
    'ginkgo2-absent.xml': '1 passed',
    'ginkgo2-dry.xml': '2 skipped, 1 other-skipped, proof-skipped',
    'ginkgo2-hook.xml': '1 failed, 1 other-failed',
    'gotestsum-retry.xml': '3 passed, 1 failed, proof, proof-failed',
    'gradle9-setup.xml': '1 skipped, proof-skipped',
    'mocha-setup.xml': '2 passed, 1 skipped, proof-skipped',
    'nextest-retry.xml': '2 passed, rerun, proof',
    'node24-filter.xml': '1 passed',
    'node24-todo.xml': '1 passed, 1 skipped, proof-skipped',
    'phpunit13-setup.xml': '1 passed, 1 skipped',
    'playwright-list.xml': '2 skipped, 1 other-skipped, proof-skipped',
    'playwright-xfail.xml': '1 passed, 1 skipped, proof-skipped',
    'pytest-compat.xml': '1 passed, 1 failed, 1 explained, proof, proof-failed, compatibility',
    'pytest-mixed.xml': '2 failed, 1 explained, proof-failed, compatibility',
    'pytest9-module.xml': '2 passed, 1 skipped, proof-skipped',
    'surefire-hook.xml': '1 failed, proof-failed',
    'surefire-retry.xml': '1 passed, rerun, proof',
    'vitest5-hook.xml': '2 passed, 1 failed, 2 skipped, proof-failed, proof-skipped',
  }),
)('%s shows: %s', (name, signals) => expect(seen(junit(captured(name)).evidence)).toBe(signals))

test.each([
  [suite(one('<failure message="gone&#10;more"/>')), 'proof-failed', ['a.UpgradeIT.totals: gone']],
  [suite(one('<failure message="gone"/>')), 'failed', ['a.UpgradeIT.totals: gone']],
  [suite(one('<flakyFailure message="gone"/>')), 'rerun', ['a.UpgradeIT.totals: gone']],
  [suite(one('', 'status="notrun"')), 'proof-skipped', ['a.UpgradeIT.totals']],
  [suite(one('<failure type="InfraFailure" message="InfraFailure: x"/>')), 'infra', ['InfraFailure: x']],
  [suite(one('<failure>E   a\n    launch version: 1.3.0</failure>')), 'launch', ['1.3.0']],
  [suite(other(), one()), 'named', ['a.Sum.adds', 'a.UpgradeIT.totals']],
  [suite(one()), 'proof-file', []],
  [`<testsuite name="pytest tests">${one()}</testsuite>`, 'proof-file', ['a.py']],
  [suite(one('<failure/>')), 'failed', ['a.UpgradeIT.totals']],
  [suite(one('<failure message="x"/>')).replace('name="totals"', ''), 'failed', ['a.UpgradeIT: x']],
  ['<testsuite errors="1"/>', 'failed', ['a suite: errors="1"']],
  [
    `<testsuite name="pytest"><testsuite>${one('', 'file="e2e/a.py"')}${one()}</testsuite></testsuite>`,
    'proof-file',
    ['e2e/a.py', 'a.py'],
  ],
  [captured('phpunit13-setup.xml'), 'skipped', ['UpgradeTest: skipped="1"']],
  [captured('surefire-hook.xml'), 'proof-failed', ['meter.UpgradeTest: no cluster']],
])('%# quotes as it should', (xml, signal, quotes) => expect(junit(xml).evidence.quotes(signal)).toEqual(quotes))

test('a letter may lie across the border of two slices', () => {
  const [head, tail] = ['<testsuite>', '<testcase name="é"/></testsuite>']
  const xml = head + ' '.repeat(2 ** 16 - 1 - head.length - tail.indexOf('é')) + tail
  expect(junit(xml).evidence.quotes('named')).toEqual(['é'])
})

test('a report of many cases is read to its end, and one that nests too deep is refused', () => {
  const [parent, subtest] = ['a', 'a/b'].map((name) => `<testcase name="${name}"><failure/></testcase>`)
  const many = suite(parent, other().repeat(1001), subtest, one())
  expect(seen(junit(many).evidence)).toBe('1002 passed, 1 failed, 1 other-failed, proof')
  const nested = (levels) => '<testsuite>'.repeat(levels) + '</testsuite>'.repeat(levels)
  expect(junit(nested(100)).reports).toBe(1)
  expect(() => junit(nested(101))).toThrow('limit of 100 levels')
})

test('a zip may hold several reports and other files', () => {
  const { evidence, reports } = junit(
    zip({
      'a/1.xml': suite(one()),
      'b/2.XML': suite(one('<skipped/>')),
      'coverage.xml': '<coverage/>',
      'out.xml.txt': '<',
      '._1.xml': '<',
      'a/._1.xml': '<',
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
    for (let length = 0; length < whole.length - 2; length += 7)
      expect(() => junit(whole.subarray(0, length))).toThrow(/cut short|damaged/)
  }
})

test('a zip that claims more than the limit is refused before it is unzipped', () => {
  const bytes = Buffer.from(zipSync({ 'r.xml': new Uint8Array(2 ** 21) }, { level: 0 }))
  bytes.writeUInt32LE(2 ** 30, bytes.lastIndexOf('PK\x01\x02') + 24)
  expect(() => junit(bytes)).toThrow('limit of 512 MiB')
})
