import { golden } from '../src/checks/golden/index.js'
import { compares, policyOf, rowOf, weakens } from './support/compare.js'

const at = (number) => ({ 'v.py': `V = ${number}` })
const formatOf = (template, more) => ({
  version: { file: 'v.py', symbol: 'V' },
  needs: 'nothing',
  golden: template,
  ...more,
})
const files = { ...at(2), 'g/v1/a': 'one', 'g/v2/a': 'two' }
const changing = (change, more) => ({ format: formatOf('g/v{version}'), files, change, ...more })

describe('released files', () => {
  const oldest = (number) => ({ format: formatOf('g/v{version}', { oldest: number }) })
  const unversioned = { format: { golden: 'g/v{version}', oldest: 3 } }
  compares([
    ['stay', changing({}), '', rowOf('golden', true, '2 files of `v1.0.0` compared.')],
    ['change', changing({ 'g/v1/a': 'x' }), 'golden.modified g/v1/a', 'changed since `v1.0.0`', { file: 'g/v1/a' }],
    [
      'all go',
      changing({ 'g/v1/a': null, 'g/v2/a': null }),
      'golden.modified g/v1/a, golden.modified g/v2/a',
      'is gone',
    ],
    [
      'move with the policy',
      changing(
        { 'g/v1/a': null, 'g/v2/a': null, 'h/1/a': 'one', 'h/2/a': 'two' },
        { format: formatOf('h/{version}'), was: formatOf('g/v{version}') },
      ),
      '',
      weakens(),
    ],
    ['stay under a wider template', changing({}, { format: formatOf('g'), was: formatOf('g/v{version}') }), ''],
    [
      'leave the policy',
      changing({}, { format: formatOf(undefined), was: formatOf('g') }),
      '',
      weakens('golden'),
      rowOf('golden', false, 'No format sets `golden`.'),
    ],
    ['are said to be none', changing({}, { format: formatOf(false), was: formatOf('g') }), '', weakens('golden')],
    ['never were any', changing({}, { format: formatOf(false), was: formatOf(undefined) }), '', weakens()],
    ['were said to be none', changing({ 'g/v1/a': 'x' }, { was: formatOf(false) }), 'golden.modified g/v1/a'],
    ['go below `oldest`', changing({ 'g/v1/a': null }, oldest(2)), ''],
    ['go at `oldest`', changing({ 'g/v1/a': null, 'g/v2/a': null }, oldest(2)), 'golden.modified g/v2/a'],
    [
      'go below another format’s `oldest`',
      changing({ 'g/v1/a': null }, { others: { log: formatOf(undefined, { oldest: 2 }) } }),
      'golden.modified g/v1/a',
    ],
    [
      'go from one folder for all versions',
      changing({ 'g/v1/a': null }, { format: formatOf('g', { oldest: 2 }) }),
      'golden.modified g/v1/a',
    ],
    ['change below `oldest`', changing({ 'g/v1/a': 'x' }, oldest(2)), 'golden.modified g/v1/a'],
    ['go below a first policy’s `oldest`', changing({ 'g/v1/a': null }, { ...oldest(2), was: null }), 'breaking+entry'],
    ['stay below a first policy’s `oldest`', changing({}, { ...oldest(2), was: null }), ''],
    [
      'all go below `oldest`',
      changing({ 'g/v1/a': null, 'g/v2/a': null }, { ...unversioned, was: null }),
      'golden.missing g/v{version}',
    ],
  ])
})

describe('a new version', () => {
  const flat = { format: formatOf('g') }
  compares([
    ['has files', changing([at(3), { 'g/v3.0/a': '', 'g/v3.0/b': 'x' }]), 'migrates'],
    [
      'has none',
      changing([at(4), { 'g/v4/a': 'x' }]),
      'golden.missing g/v3, migrates',
      'has no golden',
      { file: 'v.py' },
    ],
    [
      'has only empty ones',
      changing([at(3), { 'g/v3/a': '' }]),
      'golden.missing g/v3, migrates',
      'has only empty',
      { file: 'g/v3/a' },
    ],
    [
      'has empty ones that were written ahead',
      changing(at(3), { files: { ...files, 'g/v3/a': '' } }),
      'golden.missing g/v3, migrates',
    ],
    [
      'is known by its folder alone',
      changing({ 'g/v3/a': '' }, { format: { golden: 'g/v{version}' } }),
      'golden.missing g/v3',
    ],
    ['is not one whose empty files were released', changing({}, { files: { ...files, 'g/v1/a': '' } }), ''],
    ['adds a file to one folder for all', changing([at(4), { 'g/b': 'x' }], flat), 'migrates'],
    [
      'is another format’s',
      changing(
        { 'w.py': 'W = 2' },
        {
          files: { ...files, 'w.py': 'W = 1' },
          others: { log: { version: { file: 'w.py', symbol: 'W' }, needs: 'nothing' } },
          format: formatOf('g'),
        },
      ),
      'migrates',
    ],
    ['adds none there', changing(at(4), flat), 'golden.missing g, migrates', 'Version 4'],
    ['adds an empty one there', changing([at(3), { 'g/b': '' }], flat), 'golden.missing g, migrates'],
    ['lies past the limit', changing(at(1003)), 'format.migration-missing, migrates'],
    ['lies at the limit', changing(at(1002), flat), 'golden.missing g, migrates'],
  ])
})

describe('a template that matches nothing', () => {
  const wrong = { format: formatOf('gold/v{version}') }
  compares([
    [
      'in either release',
      changing({}, wrong),
      'golden.missing gold/v{version}',
      rowOf('golden', false, '`golden` matches no file at `v1.0.0`.'),
    ],
    [
      'in a first release',
      changing({}, { ...wrong, first: true }),
      'golden.missing gold/v{version}',
      rowOf('golden', false, 'There is no previous release to compare with.'),
    ],
    ['only in the previous release', changing({ 'gold/v2/a': 'x' }, wrong), ''],
  ])
})

describe('a new field', () => {
  const adding = (change) => ({
    format: formatOf('g/v{version}', { protos: 'a.proto' }),
    files: { ...files, 'a.proto': 'syntax = "proto3"; message A {}' },
    change: [{ 'a.proto': 'syntax = "proto3"; message A { bool b = 1; }' }, change],
  })
  compares([
    ['has a file', adding({ 'g/v2/b': 'x', 'g/v2/c': '' }), ''],
    ['has none', adding({}), 'golden.missing A.b', 'under `g/v2`'],
    ['has an empty one', adding({ 'g/v2/b': '' }), 'golden.missing A.b'],
    ['has none, in a version that has none', adding(at(3)), 'golden.missing g/v3, migrates'],
  ])
})

test('the policy takes no other slot, and makes the nightly cover the files', () => {
  expect(() => policyOf({ golden: 'g/{to}' })).toThrow('takes only `{version}`')
  expect(golden.covers(policyOf({ golden: 'g/v{version}' })).files).toEqual([['g/v*', 'g/v*/**']])
  expect(golden.covers(policyOf({ protos: 'p' })).files).toEqual([])
})
