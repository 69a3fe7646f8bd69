import fc from 'fast-check'
import { compareOutputs } from '../../src/upgrade/compare.js'
import { assertRanRelease, assertStable, assertToken, describeComparison, lossesOf } from '../../src/upgrade/reading.js'

const compare = (before, after) => compareOutputs(Buffer.from(before), Buffer.from(after))
const subjects = (list) => list.map(({ subject }) => subject)
const same = (text) => text

test.each([
  ['another order', 'a\nb\n', 'b\na', [], []],
  ['blank lines, and another line end', '\ufeffa\r\n \r\nb\r\n', 'a\nb\n\n', [], []],
  ['a new line', 'a', 'a\nb', [], ['b']],
  ['a changed line', 'a=1', 'a=2', ['a=1'], ['a=2']],
  ['another indent', ' a', 'a', [' a'], ['a']],
  ['a line once more', 'a', 'a\na', ['a'], []],
  ['a line once less', 'a\na', 'a', ['a'], []],
  ['no output', '{"a":1}', '', ['{"a":1}'], []],
  ['a lone number is a line', '12', '12.0', ['12'], ['12.0']],
  ['so is a lone null', 'null', '{}', ['null'], ['{}']],
  ['JSON beside a new line', '{"a":1}', 'starting\n{"a":1}', [], ['starting']],
  ['JSON in another layout', '\ufeff{"a":1,"b":"é"}', '{\n "b": "\\u00e9",\n "a": 1\n}', [], []],
  ['a new field', '{"a":[{"b":1}]}', '{"a":[{"b":1,"c":2}]}', [], ['a[0].c']],
  ['a changed value', '{"a":{"b":5}}', '{"a":{"b":0}}', ['a.b'], []],
  ['a number turned into text', '{"a":5}', '{"a":"5"}', ['a'], []],
  ['text that looks like a tagged number', '{"a":5}', '{"a":"#5"}', ['a'], []],
  ['digits in text', '{"a":"1.0 \\" 2"}', '{"a":"1 \\" 2"}', ['a'], []],
  ['a null that is left out', '{"a":null}', '{}', ['a'], []],
  ['an empty object that is gone', '{"a":{}}', '{"a":null}', ['a'], []],
  ['an object turned into a list', '{"a":{}}', '{"a":[]}', ['a'], []],
  ['a longer list', '{"a":[1]}', '{"a":[1,2]}', ['a'], []],
  ['a shorter list at the top', '[1,2]', '[1]', ['.'], []],
  ['a list in another order', '[1,2]', '[2,1]', ['[0]', '[1]'], []],
  ['a key that every object inherits', '{"__proto__":{},"constructor":1}', '{}', ['__proto__', 'constructor'], []],
  ['a rounded id', '[9007199254740993]', '[9007199254740992]', ['[0]'], []],
  ['the same numbers', '[1.50,100,0,-2e-2,0.5]', '[15e-1,1E+2,-0.0,-0.02,5e-1]', [], []],
  ['other numbers', '[10,1,1.5,101]', '[1,-1,15,11]', ['[0]', '[1]', '[2]', '[3]'], []],
  ['zeros in other places', '[1001,1.01,120]', '[1010,1.1,1.2]', ['[0]', '[1]', '[2]'], []],
  ['a list turned into text of its length', '{"a":[1,2]}', '{"a":"x"}', ['a'], []],
  ['a bad byte in place of the sign for one', '\ufffd', Buffer.from([0xe4]), ['ï¿½'], ['ä']],
  ['bytes that are not UTF-8', Buffer.from([0xe4]), Buffer.from([0xe5]), ['ä'], ['å']],
])('%s', (_, before, after, lost, added) => {
  const result = compare(before, after)
  expect([subjects(result.lost), subjects(result.added)]).toEqual([lost, added])
})

test('no depth is too much', () => {
  const nested = (value) => `${'['.repeat(20_000)}${value}${']'.repeat(20_000)}`
  expect(compare(nested(1), nested(2)).lost).toHaveLength(1)
})

test('JSON loses nothing to its layout or a new field, and loses a value that changes', () => {
  const holds = (value) => {
    const before = JSON.stringify({ value, last: 1 })
    expect(compare(before, JSON.stringify({ more: 0, last: 1, value }, null, 2)).lost).toEqual([])
    expect(subjects(compare(before, JSON.stringify({ value, last: 2 })).lost)).toEqual(['last'])
  }
  fc.assert(fc.property(fc.jsonValue(), holds), { seed: 1, numRuns: 100 })
})

test.each([
  ['a=123\nb', 'a=0\nb', 'the line `a=*` is gone', ['- a=123', '+ a=0']],
  ['a', 'a\na\na', 'the line `a` is printed 3 times, and was printed once', ['+ a']],
  ['a\na', 'a', 'the line `a` is printed once, and was printed twice', ['- a']],
  ['{"k123":"x"}', '{"k123":[1],"n":1}', 'the value `k*` has changed', ['- k123: "x"', '+ k123: a list of 1']],
  ['[1.50]', '[2]', 'the value `[0]` has changed', ['- [0]: 1.50', '+ [0]: 2']],
  ['{"a":{"b":1,"c":2}}', '{}', 'the value `a` is gone', ['- a: {b, c}']],
])('the finding for %j and %j', (before, after, message, evidence) => {
  expect(lossesOf(compare(before, after), '123', same)).toMatchObject([
    { code: 'upgrade.lost', waivable: true, message: `After the upgrade, ${message}.`, evidence },
  ])
})

test('a diff is short, and losses past the first thousand cannot be waived unseen', () => {
  const lines = (amount, name) => Array.from({ length: amount }, (_, at) => `${name}${at}`).join('\n')
  const losses = (amount) => lossesOf(compare(lines(amount, 'a'), lines(7, 'b')), 'x', same)
  expect(losses(1000).map(({ waivable }) => waivable)).toEqual(Array(1000).fill(true))
  const [rest, first, second, ...others] = losses(1002)
  expect(rest).toMatchObject({
    code: 'upgrade.lost',
    severity: 'block',
    waivable: false,
    message: expect.stringContaining('1002 lines'),
  })
  expect(first.evidence.slice(-2)).toEqual(['+ b5', '+ … and 1 more'])
  expect([second.evidence, others.length]).toEqual([['- a1'], 998])
})

test('a secret is masked in a loss', () => {
  const found = lossesOf(compare('pw=sesame', ''), 'x', (text) => text.replace('sesame', '***'))
  expect(found).toMatchObject([{ subject: 'pw=***', evidence: ['- pw=***'] }])
})

test.each([
  ['a\na\nb', 'a\na\nb\nc', 'The old `read` printed 3 lines. The new one lost none, and added `c`.'],
  ['[1,{"a":2}]', '[1,{}]', 'The old `read` printed 2 values. The new one lost 1.'],
])('the sentence for %j and %j', (before, after, sentence) => {
  expect(describeComparison(compare(before, after), same)).toBe(sentence)
})

describe('a test that could not have failed', () => {
  const [a, ab, ba] = ['a', 'a\nb', 'b\na'].map((text) => Buffer.from(text))

  test('quotes what was printed', () => {
    const evidenceOf = (check) => {
      try {
        check()
      } catch ({ finding }) {
        return finding.evidence
      }
    }
    expect(evidenceOf(() => assertToken(Buffer.from('total=0\n\n'), '123', same))).toEqual(['total=0'])
    expect(evidenceOf(() => assertStable(Buffer.from('{"a":1}'), Buffer.from('{"b":2}'), same))).toEqual([
      '- a: 1',
      '+ b: 2',
    ])
  })

  test('lacks the token', () => {
    expect(() => assertToken(ab, 'b', same)).not.toThrow()
    expect(() => assertToken(a, 'b', same)).toThrow('UPGRADE_TOKEN')
  })

  test('prints more or less the second time, whatever the order', () => {
    expect(() => assertStable(ab, ba, same)).not.toThrow()
    expect(() => assertStable(a, ab, same)).toThrow('two runs')
    expect(() => assertStable(ab, a, same)).toThrow('two runs')
  })

  test('prints all of the state without the release, even beside a complaint', () => {
    expect(() => assertRanRelease({ name: 'old' }, ab, a)).not.toThrow()
    expect(() => assertRanRelease({ name: 'old' }, a, ab)).toThrow('no code of the previous release')
    expect(() => assertRanRelease({ name: 'new' }, a, a)).toThrow('no code of this commit')
  })
})
