// The parts that every runner's reader stands on, each by itself.
import { Evidence } from '../../src/test-output/evidence.js'
import { Keywords } from '../../src/test-output/keywords.js'
import { Lines, readPieces } from '../../src/test-output/lines.js'
import { TestNames } from '../../src/test-output/names.js'
import { Outline } from '../../src/test-output/outline.js'
import { Output } from '../../src/test-output/output.js'
import { prefixOf } from '../../src/test-output/prefixes.js'
import { RuleFinder } from '../../src/test-output/rule-finder.js'
import { classes, seen } from './support.js'

describe('pieces', () => {
  async function piecesOf(...chunks) {
    const pieces = []
    await readPieces(
      chunks.map((chunk) => Buffer.from(chunk)),
      (piece) => pieces.push(piece),
    )
    return pieces.filter(Boolean)
  }

  test.each([
    [['one\ntwo\nthree\nfour'], ['one\n', 'two\nthree\n', 'four\n']],
    [['o', 'n', 'e\n'], ['one\n']],
    [
      ['a\nb', 'c\n'],
      ['a\n', 'bc\n'],
    ],
    [[[0xc3], [0xa9]], ['é\n']],
  ])('%j gives whole lines', async (chunks, pieces) => expect(await piecesOf(...chunks)).toEqual(pieces))

  test('a line may reach the limit, and no more', async () => {
    const longest = Buffer.alloc(2 ** 24, 'x')
    expect(await piecesOf(longest, '\nnext\n')).toHaveLength(2)
    await expect(piecesOf(longest, 'x')).rejects.toThrow('limit of 16 MiB')
  })
})

describe('lines', () => {
  const STAMP = '2027-01-02T03:04:05.1234567Z'

  test.each([
    [`${STAMP} a\r\n${STAMP} \n${STAMP}\n\nb\n`, ['a', '', '', '', 'b']],
    [`\ufeff${STAMP} a\n2027-01-02T03:04:05Z b\n\ufeffc\n`, ['a', 'b', 'c']],
    ['a\n\x1b[1;32mb\x1b[0m\nc\n\x1b[Kd\n', ['a', 'b', 'c', 'd']],
    // Each is one character short of a timestamp.
    ...[STAMP.replace('T', ' ') + ' a', STAMP.replace('Z', '0') + ' a', `${STAMP}a`].map((line) => [
      `${line}\n`,
      [line],
    ]),
    [`a\n${STAMP.slice(2)} b\n`, ['a', `${STAMP.slice(2)} b`]],
  ])('%j has the lines %j', (piece, expected) => {
    const left = [...expected]
    new Lines().each(piece, (line) => expect(line).toBe(left.shift()))
    expect(left).toEqual([])
  })

  test('a line has its own time, and that of the last one before it that had any', () => {
    const [lines, times] = [new Lines(), []]
    const at = (second) => `1970-01-01T00:00:0${second}Z`
    for (const piece of [`a\n${at(1)} b\n${at(2)} c\n`, `\ufeffd\ne\n${at(3)} f\n`])
      lines.each(piece, () => times.push(`${lines.previousTime} ${lines.time}`))
    expect(times).toEqual(['NaN NaN', 'NaN 1000', '1000 2000', '2000 NaN', '2000 NaN', '2000 3000'])
  })
})

test.each([
  ['store: a', { name: 'store', length: 7 }],
  ['other: a', undefined],
  ['store a', undefined],
])('where nx has announced a project, %j has the prefix %j', (line, prefix) =>
  expect(prefixOf(line, new Map([['store', undefined]]))).toEqual(prefix),
)

test('a line is taken by the first rule of each runner that matches its start or its end', () => {
  const finder = new RuleFinder()
  const takers = (line) => [...finder.match(line)].map(([runner, { groups }]) => [runner.name, ...groups])
  expect(takers('✖ a (1ms)')).toEqual([['nodeTest', '✖', 'a', '']])
  expect(takers('✓ a ... ok (1s)').map(([name]) => name)).toEqual(['jest', 'mocha', 'vitest', 'deno'])
  expect(['$ a', 'a.js:'].map((line) => finder.takes(line))).toEqual([false, true])
})

test.each([
  ['a.StateLossFailure', 'Failur', 'StateLoss Fail'],
  ['DataGoneErr', 'DataGo', 'GoneErr'],
  ['lost_state', 'lost_s', '_state'],
])('a text is searched for %s only if it holds %j', (name, fragment, other) => {
  const keywords = new Keywords({ classes: { ...classes, compatibility: [], 'state-loss': [name], infra: [] } })
  expect([keywords.mayBeIn(fragment), keywords.mayBeIn(other)]).toEqual([true, false])
})

test('evidence counts every signal, and keeps eight quotes, or more where rules compare them', () => {
  const evidence = new Evidence()
  for (let at = 0; at < 9; at++) for (const signal of ['failed', 'launch']) evidence.add(signal, `line ${at}`)
  expect([evidence.count('failed'), evidence.quotes('failed').length, evidence.quotes('launch').length]).toEqual([
    9, 8, 9,
  ])
  expect([evidence.has('passed', 'failed'), evidence.has('passed', 'skipped')]).toEqual([true, false])
})

describe('names', () => {
  function reported(outcome, tests, total) {
    const [names, evidence] = [new TestNames(undefined), new Evidence()]
    for (const test of tests) names.add(outcome, test)
    names.report(evidence, { [outcome]: total }, {})
    return evidence
  }

  test.each([
    [[{ file: 'a.py', count: 2 }, { name: 'b' }], 3, '3 other-skipped'],
    // More are listed than the total allows, so none is known to be another test's.
    [[{ file: 'a.py', count: 2 }, { name: 'b' }], 2, ''],
    [[{ file: 'a.py' }, { file: 'a.py', name: 'upgrade' }], 2, 'proof-skipped'],
  ])('skips of %j, %d in all, show: %s', (tests, total, signals) =>
    expect(seen(reported('skipped', tests, total))).toBe(signals),
  )

  test('a few names are kept, and the proof is found after a thousand others', () => {
    const tests = Array.from({ length: 1010 }, (_, at) => ({ name: at < 995 ? 'sum' : 'upgrade' }))
    const evidence = reported('passed', tests, tests.length)
    expect([evidence.count('named'), evidence.count('proof')]).toEqual([8, 8])
  })
})

describe('outline', () => {
  /** A line that starts with ✓ is a runner's. */
  function outlineOf(text) {
    const outline = new Outline()
    for (const line of text.split('\n')) {
      const indent = Math.max(0, line.search(/\S/))
      if (line.includes('✓')) outline.addResult(indent)
      else outline.add(indent, line.trim())
    }
    return outline
  }

  test.each([
    ['  a\n    b\n      c', 6, ['a', 'b']],
    ['  a\n    b\n    c', 6, ['a', 'c']],
    ['  a\n    ✓ t\n  b', 4, ['b']],
    ['  a\n  b', 4, ['b']],
    ['  a\n   odd', 4, ['a']],
    ['  a\n      too deep', 8, ['a']],
    // What a test prints is no heading, and nor is what is indented below it.
    ['  a\nnoise\n  more', 4, ['a']],
    ['  a\nnoise\n    b', 6, ['a', 'b']],
    ['  a\n\nfile', 4, []],
    ['file\n    too deep', 6, []],
  ])('in %j, a test at indent %d stands under %j', (text, indent, suites) =>
    expect(outlineOf(text).above(indent)).toEqual(suites),
  )

  test.each([
    ['A\n  b\n    c\n    d\n  e\n\nF\n  g', ['A b c', 'A b d', 'A e', 'F g']],
    ['A\n  b\nnoise\n   odd\n      too deep\n\n  c', ['A b', 'A c']],
    ['A\n  b\n  ✓ t\n  c', ['A b', 'A c']],
    ['  b\n\nA\n  c', ['A c']],
    // Each of these ends a run of blocks.
    ['A\n  b\n\nalone\n\nC\n  d', ['C d']],
    ['A\n  b\n✓ t\n\nC\n  d', ['C d']],
    ['A\n  b\n..*\n  c', []],
    ['A\n  b\n\n..*', []],
  ])('%j has the leaves %j', (text, leaves) =>
    expect(
      outlineOf(text)
        .leaves()
        .map((path) => path.join(' ')),
    ).toEqual(leaves),
  )

  test('blocks that go on for tens of thousands of lines are some other output', () => {
    const outline = outlineOf('A\n  b')
    const leavesAfter = (noise, ...lines) => {
      for (let at = 0; at < noise; at++) outline.add(1, 'noise')
      for (const [indent, text] of lines) outline.add(indent, text)
      return outline.leaves().length
    }
    const block = [
      [0, ''],
      [0, 'C'],
      [2, 'd'],
    ]
    expect([leavesAfter(19_999, ...block), leavesAfter(0, ...block), leavesAfter(39_999), leavesAfter(1)]).toEqual([
      2, 1, 1, 0,
    ])
  })
})

describe('sessions', () => {
  function start(tests) {
    const output = new Output({ evidence: new Evidence(), tests })
    return { output, evidence: output.step.evidence, own: output.sessions(), other: output.sessions() }
  }

  test('names from before a session are not its own, unless it runs inside another', () => {
    const { evidence, own } = start()
    own.names.add('passed', { name: 'before' })
    own.begin()
    own.names.add('passed', { name: 'outer' })
    own.begin()
    own.end({ passed: 1 })
    expect([evidence.quotes('named'), evidence.count('started')]).toEqual([['outer'], 2])
  })

  test("a runner's summary takes the names from those that have no session under way", () => {
    const { output, evidence, own, other } = start()
    const idle = output.sessions()
    own.begin()
    own.names.add('passed', { name: 'kept' })
    idle.names.add('passed', { name: 'dropped' })
    for (const sessions of [other, own, idle]) sessions.end({ passed: 1 })
    expect(evidence.quotes('named')).toEqual(['kept'])
  })

  test('a summary with no start does not finish a later session', () => {
    const { output, evidence, own } = start()
    own.end({})
    own.begin()
    output.finish()
    expect(seen(evidence)).toBe('unfinished')
  })

  test('a count of nothing keeps no quote', () => {
    const { output, evidence } = start()
    output.see('failed', 0, 'a')
    expect(evidence.quotes('failed')).toEqual([])
  })

  test.each([
    [undefined, true],
    [false, true],
    ['^sum$', true],
    ['upgrade', false],
  ])('with the tests %j, `sum` may be the proof: %j', (tests, may) =>
    expect(start(tests).output.mayBeProof({ name: 'sum' })).toBe(may),
  )
})
