import { formats } from '../src/checks/formats/index.js'
import { compares, policyOf, rowOf, weakens } from './support/compare.js'

const version = { file: 'v.py', symbol: 'V' }
const at = (number, more = '') => ({ 'v.py': `\nV = ${number}\n${more}` })
const going = (from, to, more) => ({ format: { version }, files: at(from), change: at(to), ...more })

describe('a version', () => {
  const needing = (needs) => going(1, 2, { format: { version, needs } })
  compares([
    ['stays', going(2, 2), '', rowOf('formats', true, '`db` stays at 2.')],
    [
      'rises',
      going(9, 10),
      'migrates+breaking+entry',
      rowOf('formats', true, '`db` goes from 9 to 10.'),
      ({ demands }) =>
        expect(demands).toMatchObject([{ why: '`db` went from version 9 to 10', file: 'v.py', line: 2 }]),
    ],
    ['rises, and needs a minor', needing('minor'), 'migrates+minor'],
    ['rises, and needs a note', needing({ note: 'stop first' }), 'migrates+breaking+stop first'],
    ['rises, and needs nothing', needing('nothing'), 'migrates'],
    ['falls', going(2, 1), 'format.downgraded', 'what `v1.0.0` stored', { file: 'v.py', line: 2 }],
    [
      'is a word',
      going(1, '"two"'),
      'format.unreadable',
      { file: 'v.py', line: 2 },
      rowOf('formats', true, '`db` is unreadable.'),
    ],
    ['was a word', going('"one"', 2), 'format.unreadable', 'at `v1.0.0`', rowOf('formats', true, '`db` is at 2.')],
    ['is the first', going(1, 2, { first: true }), '', rowOf('formats', true, '`db` is at 2.')],
    ['is new, with no policy before', going(1, 2, { files: {}, was: null }), 'format.unreadable'],
    ['is new by `since`', going(1, 2, { files: {}, was: null, format: { version, since: '1.1.0' } }), ''],
    ['was a word before the policy had it', going('"one"', 2, { was: { protos: 'p' } }), 'format.unreadable'],
    ['was missing under the policy', going(1, 2, { files: {} }), 'format.unreadable'],
    [
      'falls, as it comes into the policy',
      going(2, 1, { was: null, format: { version, since: '1.1.0' } }),
      'format.downgraded',
    ],
    [
      'is new with its format',
      going(1, 1, { others: { log: { version: { file: 'w.py', symbol: 'W' } } }, change: { 'w.py': 'W = 1' } }),
      '',
    ],
    ['is new in the policy', going(1, 2, { files: {}, was: { protos: 'p' } }), '', weakens('protos')],
    [
      'is not asked for',
      { format: { golden: 'g' }, files: { 'g/a': 'a' } },
      '',
      rowOf('formats', false, 'No format sets `version`.'),
    ],
  ])
})

describe('several files', () => {
  const format = { version: { file: ['new.py', 'gone.py', 'v.py'], symbol: 'V' }, needs: 'nothing' }
  const changing = (change) => ({ format, files: { ...at(1), 'new.py': 'X = 1' }, change })
  compares([
    ['the first that declares it counts', changing({ 'new.py': 'V = 2' }), 'migrates'],
    ['a later one is not judged', changing({ 'new.py': 'V = 1', ...at('next()') }), ''],
    ['one that only imports it is passed over', changing({ 'new.py': 'from v import V', ...at(2) }), 'migrates'],
    ['one that computes it is not', changing({ 'new.py': 'V = next()' }), 'format.unreadable', { file: 'new.py' }],
    [
      'none declares it',
      changing({ 'v.py': '' }),
      'format.unreadable',
      '`new.py` has no declaration of `V`, nor does `v.py`.',
    ],
    [
      'none exists',
      changing({ 'v.py': null, 'new.py': null }),
      'format.unreadable',
      '`new.py` does not exist, nor does `gone.py` or `v.py`.',
    ],
  ])
})

describe('`pick: highest`', () => {
  const listed = { file: 'v.py', pattern: 'V = (\\S+)' }
  const format = { version: { ...listed, pick: 'highest' }, needs: 'nothing' }
  compares([
    [
      'compares numbers',
      { format, files: at(9), change: at(9, 'V = 10\nV = 2') },
      'migrates',
      ({ demands }) => expect(demands[0].line).toBe(3),
    ],
    ['takes no word', { format, files: at(9), change: at(9, 'V = ten') }, 'format.unreadable', '`ten`', { line: 3 }],
    ['needs a match', { format, files: at(9), change: { 'v.py': '' } }, 'format.unreadable'],
    [
      'may come with the second version',
      { format, was: { ...format, version: listed }, files: at(1), change: at(1, 'V = 2') },
      'migrates',
      weakens(),
    ],
    ['is needed for two', { format: { version: listed }, files: at(1), change: at(1, 'V = 2') }, 'format.unreadable'],
  ])
})

describe('`oldest`', () => {
  const [low, other] = [
    { file: 'v.py', symbol: 'LOW' },
    { file: 'v.py', symbol: 'OTHER' },
  ]
  const from = (was, is, before = '', after = before, more = {}) => ({
    was: { version, oldest: was },
    format: { version, oldest: is },
    files: at(5, before),
    change: at(5, after),
    ...more,
  })
  compares([
    [
      'is set',
      from(undefined, 2),
      'breaking+entry',
      weakens(),
      ({ demands }) =>
        expect(demands).toMatchObject([{ why: '`db` no longer reads versions below 2', file: 'policy.yml' }]),
    ],
    [
      'is raised, whatever `needs` says',
      from(2, 3, '', '', { format: { version, oldest: 3, needs: 'nothing' } }),
      'breaking+entry',
    ],
    ['stays', from(2, '02'), ''],
    ['is lowered', from(3, 2), '', weakens()],
    ['is dropped', from(3, undefined), '', weakens()],
    ['is in a first release', from(undefined, 2, '', '', { first: true }), ''],
    ['is a constant that rises', from(low, low, 'LOW = 1', 'LOW = 2'), 'breaking+entry'],
    ['is a new constant', from(low, low, '', 'LOW = 2', { was: null }), 'breaking+entry'],
    [
      'is a constant that is gone',
      from(low, low, 'LOW = 1', ''),
      'format.unreadable',
      'The oldest version',
      { file: 'v.py' },
    ],
    ['is a number that a past release never had', from(9, 9, '', '', { was: null, past: true }), ''],
    ['is a constant that a past release never had', from(low, low, '', '', { was: null, past: true }), ''],
    [
      'is a constant that a past release raised',
      from(low, low, 'LOW = 1', 'LOW = 2', { was: null, past: true }),
      'breaking+entry',
    ],
    ['becomes a constant', from(2, low, '', 'LOW = 2'), '', weakens()],
    ['becomes the same number', from(low, 2, 'LOW = 2'), '', weakens()],
    ['becomes a number, as the constant goes', from(low, 2, 'LOW = 2', ''), '', weakens()],
    ['becomes a number, as the constant rises', from(low, 2, 'LOW = 2', 'LOW = 3'), '', weakens('oldest')],
    ['is dropped, as the constant is computed', from(low, undefined, 'LOW = 2', 'LOW = a()'), '', weakens('oldest')],
    ['moves', from(low, other, 'LOW = 2', 'OTHER = 2'), '', weakens()],
    ['moves to a constant of the same value', from(low, other, 'LOW = 2', 'LOW = 2\nOTHER = 2'), '', weakens()],
    ['moves away from a constant that rises', from(low, other, 'LOW = 2', 'LOW = 3\nOTHER = 2'), '', weakens('oldest')],
  ])
})

describe('the policy', () => {
  const [note, values] = [{ note: 'a' }, ['nothing', 'minor', { note: 'a' }, 'breaking']]
  const needs = (was, is, ...keys) => [
    `${JSON.stringify(was)} becomes ${JSON.stringify(is)}`,
    going(1, 1, { was: { version, needs: was }, format: { version, needs: is } }),
    '',
    weakens(...keys),
  ]
  const other = { version: { file: 'v.py', symbol: 'W' } }
  compares([
    ...values.slice(1).map((was) => needs(was, 'nothing', 'needs')),
    ...values.slice(1).map((is) => needs('nothing', is)),
    needs('minor', note),
    needs('minor', 'breaking'),
    needs(note, 'minor', 'needs'),
    needs(note, 'breaking', 'needs'),
    needs('breaking', note, 'needs'),
    needs(note, { note: 'b' }),
    ['the version moves', going(1, 1, { was: { version }, format: other, change: { 'v.py': 'W = 1' } }), '', weakens()],
    [
      'the old place holds another value',
      going(1, 1, { was: { version }, format: other, change: at(2, 'W = 1') }),
      '',
      weakens('version'),
    ],
    ['the version is dropped', going(1, 1, { was: { version }, format: { protos: 'p' } }), '', weakens('version')],
  ])

  test.each([
    [{ version, oldest: 'two' }, 'must be a number or a locator'],
    [{ version: { ...version, pick: 'highest' } }, 'needs `pattern`'],
  ])('refuses %j', (format, complaint) => expect(() => policyOf(format)).toThrow(complaint))

  test('refuses a format that guards nothing', () => {
    const mistakes = (format) => formats.mistakes(policyOf(format))
    expect(mistakes({ oldest: 1, since: '1.0.0' })).toMatchObject([{ path: ['formats', 'db'] }])
    expect(mistakes({ golden: 'g' })).toEqual([])
    expect(mistakes({ golden: false })).toHaveLength(1)
  })

  test('makes the nightly cover the constants', () => {
    const covered = (format) => formats.covers(policyOf(format))
    expect(covered({ version, oldest: { file: 'low.py', symbol: 'LOW' } })).toMatchObject({
      files: [['v.py'], ['low.py']],
      versions: [{ format: 'db' }],
    })
    expect(covered({ golden: 'g', oldest: 1 })).toEqual({ files: [], versions: [] })
  })
})
