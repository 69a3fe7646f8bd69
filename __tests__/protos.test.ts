import { mkdirSync, writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import fc from 'fast-check'
import { needsImports, exportChanges } from '../src/checks/protos/reader/reach.js'
import { parseProto } from '../src/checks/protos/reader/parser.js'
import { withoutImports } from '../src/checks/protos/imports.js'
import { covers } from '../src/checks/protos/policy.js'
import { addedFields } from '../src/checks/protos/rules/index.js'
import { judgeSchemas } from '../src/checks/protos/rules/schemas.js'
import { uncovered, within } from '../src/checks/protos/rules/ranges.js'
import { reachedFiles } from '../src/checks/protos/unchanged.js'
import { LIMITS } from '../src/limits.js'
import { Snapshot } from '../src/repository/snapshot.js'
import { BREAKING, STATE, extend, POLICY, replace } from './support/project.js'
import { judges, outputs } from './support/table.js'
import { execute, inScratch, ROOT } from './support/run.js'
import { schemaPair } from './support/schemas.js'

const schema = (text) => withoutImports([parseProto('a.proto', text)])
const judged = (before, after) => judgeSchemas(schema(before), schema(after))
const verdict = (before, after) =>
  judged(before, after)
    .map(({ code, needsEntry }) => code?.slice(6) ?? (needsEntry ? 'entry' : 'bump'))
    .join(' ')

const KITCHEN_SINK = `syntax = "proto2"; import public "b.proto"; import weak "c" ".proto";
option (a.b).c = { d: [1, -2.5e-3, inf] e < f: "}" > [x.y/z.W] { } };
/* message Hidden { */ message M { // }
  option deprecated = true; ;
  optional group Part = 1 [deprecated = true] { required int32 id = 2 [default = -0x10]; }
  oneof pick { option (o) = 1; group Inner = 3 {} . p . M self = 4; }
  map<string, M.E> by_name = 5; optional string message = 6 [default = 'a\\'b' "c", (x) = { y: 1 }];
  enum E { option allow_alias = true; A = 0; B = 0; reserved = -1; reserved 5 to max, -9; reserved "C"; }
  extensions 100 to 199, 300 [verification = UNVERIFIED]; reserved 010, 1000 to max; reserved "old";
  extend M { repeated group Tag = 100 {} }
}
service S { rpc Do (stream M) returns (stream .p.M) { option (http) = { get: "/" }; }; rpc No (M) returns (M); }
package p;`

test('the parser reads every construct', () => {
  const { types, extensions, imports } = parseProto('a.proto', KITCHEN_SINK)
  expect(types.map(({ name }) => name)).toEqual(['p.M', 'p.M.Part', 'p.M.Inner', 'p.M.E', 'p.M.Tag'])
  expect(types[0].members.map(({ name, line }) => `${name}:${line}`)).toEqual([
    'part:5',
    'inner:6',
    'self:6',
    'by_name:7',
    'message:7',
  ])
  expect(types[0].reserved).toEqual([
    [8, 8],
    [1000, 536870911],
  ])
  expect([extensions[0].number, imports[1].path]).toEqual([100, 'c.proto'])
  expect(verdict(KITCHEN_SINK, KITCHEN_SINK)).toBe('')
})

test.each([
  'message M { int32 a = 1 }',
  'message M { int32 a = 1;',
  'syntax = "proto4";',
  'widget W {}',
  '/* open',
  'message M { int32 a = 1; int32 b = 1; }',
  'message M { int32 a = 1.5; }',
  '<<<<<<< HEAD',
  'message M {'.repeat(101),
])('%j is refused', (text) => {
  expect(() => parseProto('a.proto', text)).toThrow(/should be|unknown syntax|never closed|two fields|limit of 100/)
})

test('a file of too many statements is refused', () => {
  const { entries } = LIMITS
  LIMITS.entries = 4
  try {
    expect(() => parseProto('a.proto', 'message M { bool a = 1; reserved 2, 3; }')).not.toThrow()
    expect(() => parseProto('a.proto', 'message M { bool a = 1; reserved 2, 3, 4; }')).toThrow('limit of 4 statements')
  } finally {
    LIMITS.entries = entries
  }
})

const edition = (body) => `edition = "2023"; ${body}`
test.each([
  [
    'a nested type now shadows the outer one',
    'message T {} message M { T t = 1; }',
    'message T {} message M { message T {} T t = 1; }',
    'incompatible',
  ],
  ['a message becomes an enum', 'message T {}', 'enum T { A = 0; }', 'incompatible'],
  ['presence alone changes', 'message M { int32 a = 1; }', 'message M { optional int32 a = 1; }', ''],
  ['a field gets a oneof of its own', 'message M { int32 a = 1; }', 'message M { oneof o { int32 a = 1; } }', ''],
  [
    'a oneof is renamed',
    'message M { oneof o { int32 a = 1; int32 b = 2; } }',
    'message M { oneof p { int32 a = 1; int32 b = 2; } }',
    '',
  ],
  [
    'a field moves between oneofs',
    'message M { oneof o { int32 a = 1; int32 b = 2; } oneof p { int32 c = 3; } }',
    'message M { oneof o { int32 a = 1; } oneof p { int32 b = 2; int32 c = 3; } }',
    'incompatible',
  ],
  [
    'a field takes a new number and reserves the old',
    'message M { int32 a = 1; }',
    'message M { reserved 1; int64 a = 2; }',
    'bump',
  ],
  ['enum values swap numbers', 'enum E { A = 0; B = 1; }', 'enum E { B = 0; A = 1; }', 'incompatible incompatible'],
  [
    'a field joins a new one in a oneof',
    'message M { int32 a = 1; }',
    'message M { oneof o { int32 a = 1; int32 b = 2; } }',
    'incompatible',
  ],
  ['an alias goes', 'enum E { A = 0; B = 0; }', 'enum E { A = 0; }', ''],
  ['a reserved range is respelled', 'message M { reserved 1 to 3; }', 'message M { reserved 3, 1, 2; }', ''],
  ['a message goes with its nested types', 'message M { message N {} enum E { A = 0; } }', '', 'entry'],
  [
    'a group becomes a message',
    'message M { optional group G = 1 {} }',
    'message M { message G {} optional G g = 1; }',
    'incompatible',
  ],
  [
    'a group moves to editions',
    'message M { required group G = 1 {} }',
    edition(
      'message M { message G {} G g = 1 [features = { message_encoding: DELIMITED, field_presence: LEGACY_REQUIRED }]; }',
    ),
    '',
  ],
  [
    'an extension turns delimited',
    edition('message M { extensions 1; } extend M { M m = 1; }'),
    edition('message M { extensions 1; } extend M { M m = 1 [features.message_encoding = DELIMITED]; }'),
    'incompatible',
  ],
  [
    'a file turns delimited',
    edition('message M { M m = 1; int32 a = 2; }'),
    edition('message M { M m = 1; int32 a = 2; } option features.message_encoding = DELIMITED;'),
    'incompatible',
  ],
  [
    'an extension is retyped',
    'message M {} extend M { int32 a = 9; }',
    'message M {} extend M { bool a = 9; }',
    'incompatible',
  ],
  ['an extension goes', 'message M {} extend M { int32 a = 9; }', 'message M {}', 'incompatible'],
  [
    'an outside type is respelled',
    'package a; message M { google.protobuf.Any x = 1; }',
    'package a; message M { .google.protobuf.Any x = 1; }',
    '',
  ],
  [
    'an outside type changes',
    'message M { google.protobuf.Any x = 1; }',
    'message M { google.protobuf.Empty x = 1; }',
    'incompatible',
  ],
])('%s', (_, before, after, expected) => expect(verdict(before, after)).toBe(expected))

const field = (declaration, more = '') => `message M { optional ${declaration}; } ${more}`
const KINDS = 'enum E { A = 1; B = 2; }'

test.each([
  ['int32', '1', '2', true],
  ['int32', undefined, '1', true],
  ['int32', '-1', '1', true],
  ['int32', undefined, '0', false],
  ['sfixed64', '-16', '-0x10', false],
  ['uint32', '8', '010', false],
  ['uint64', '18446744073709551615', '18446744073709551614', true],
  ['double', '1000', '1e+3', false],
  ['float', undefined, '0.0', false],
  ['double', 'inf', '-inf', true],
  ['double', 'inf', 'nan', true],
  ['bool', undefined, 'false', false],
  ['bool', 'true', undefined, true],
  ['string', undefined, '""', false],
  ['string', '"a"', '"A"', true],
  ['bytes', '"AAé\\n\'"', "'\\x41' '\\101\\u00e9\\012\\''", false],
  ['E', undefined, 'A', false],
  ['E', undefined, 'B', true],
  ['Outside', 'A', 'B', true],
])('the default of a %s goes from %s to %s: %s', (type, before, after, blocks) => {
  const [was, is] = [before, after].map((value) => field(`${type} a = 1${value ? ` [default = ${value}]` : ''}`, KINDS))
  expect(verdict(was, is)).toBe(blocks ? 'incompatible' : '')
})

test.each([
  [field('E a = 1 [default = B]', KINDS), field('E a = 1 [default = C]', 'enum E { A = 1; C = 2; }'), ''],
  [
    field('E a = 1', KINDS),
    field('E a = 1', 'enum E { B = 2; A = 1; }'),
    "default from its enum's first value, `A` to",
  ],
  [`message M { repeated E a = 1; } ${KINDS}`, 'message M { repeated E a = 1; } enum E { B = 2; A = 1; }', ''],
  ['message M { required bool a = 1; }', 'message M { required bool a = 1 [default = true]; }', 'from none to `true`'],
  [field('int32 a = 1'), 'message M { repeated int32 a = 1; }', '(number 1) changed from `int32` to `repeated int32`'],
  ['message M { map<int32, M> a = 1; }', 'message M { map<bool, M> a = 1; }', '`map<int32, M>` to `map<bool, M>`'],
  [field('M a = 1'), field('E a = 1', KINDS), 'from `message M` to `enum E`. Restore it.'],
  [field('M a = 1'), field('Longer a = 1', 'message Longer {}'), 'from `M` to `Longer`. Restore it.'],
  [
    'message M { optional group G = 1 {} }',
    'message M { message G {} G g = 1; }',
    'from `group M.G` to `M.G`. Restore',
  ],
  [edition(field('E a = 1', KINDS)), edition(field('E a = 1 [features.message_encoding = DELIMITED]', KINDS)), ''],
  ['message T {} message M { T t = 1; }', 'message T {} message M { message T {} T t = 1; }', 'Write `.T`, or rename'],
  ['message M { required bool a = 1; }', 'message M { reserved 1; }', '`M.a` was required and is gone'],
  ['message M {}', 'message M { required bool a = 1; }', '`M.a` is new and required'],
  [field('bool a = 1'), 'message M { reserved 2; }', '`M.a` was removed without reserving its number, 1'],
  [field('bool a = 1'), 'message M { reserved 1; }', 'the field `M.a` was removed'],
  [KINDS, 'enum E { A = 1; reserved 2; }', 'the value `E.B` was removed'],
  [KINDS, 'enum E { A = 1; B = 3; }', '`E.B` changed its number from 2 to 3'],
  [KINDS, 'enum E { A = 1; B = 2; C = 3; }', 'The enum value `E.C` is new'],
  ['message M { reserved 1; }', field('bool a = 1'), '`M.a` takes the reserved number 1'],
  ['message M { reserved 1 to 9; }', 'message M { reserved 2 to 4; }', '`M` no longer reserves 1 and 5 to 9'],
  [
    'message M { oneof o { bool a = 1; bool b = 2; } }',
    'message M { bool a = 1; oneof o { bool b = 2; } }',
    'left the oneof that it shared with `b`',
  ],
  [
    'message M { bool a = 1; oneof o { bool b = 2; } }',
    'message M { oneof o { bool a = 1; bool b = 2; } }',
    'joined the oneof `o` with `b`',
  ],
  ['message M { oneof o { bool a = 1; } }', 'message M { oneof p { bool a = 1; bool b = 2; } }', ''],
  ['message M {} extend M { bool a = 9; }', 'message M { reserved 9; }', 'the extension `a` was removed'],
  ['message M {} extend M { bool a = 9; }', '', 'the message `M` was deleted'],
  [...Array(2).fill('message A { message M {} extend M { bool a = 9; } } message M {} extend M { bool b = 9; }'), ''],
  ['message M {} extend M { bool a = 9; }', 'message M { extend .M { bool b = 9; } }', ''],
  [edition('message M {}'), 'edition = "2026"; export message M {}', ''],
  ['extend a.M { bool a = 9; }', 'extend b.M { bool a = 9; }', '`a` no longer extends `a.M` at 9'],
])('%s to %s says %j, and no more', (before, after, words) => {
  const said = judged(before, after).map(({ message, fix, why }) => why ?? `${message} ${fix}`)
  expect(said).toEqual(words ? [expect.stringContaining(words)] : [])
})

const lines = (...parts) => parts.join('\n')
const BLOCKS = 'proto.incompatible'

test.each([
  ['message M {\nbool a = 1; }', 'message M {\nbool a = 2; }', { code: BLOCKS, subject: 'M.a', line: 2 }],
  ['message M {\nbool a = 1; }', '\nmessage M {\n}', { code: BLOCKS, subject: 'M.a', line: 2 }],
  ['message M { bool a = 1; }', '\nmessage M { reserved 1; }', { bump: 'breaking', line: 2 }],
  ['message M {} extend M { bool a = 9; }', 'message M { reserved 9; }', { bump: 'breaking' }],
  ['message M {}', '\nenum M { A = 0; }', { code: BLOCKS, subject: 'M', line: 2 }],
  ['enum E { A = 0; }', 'enum E { A = 0;\nB = 1; }', { code: 'proto.enum-added', subject: 'E.B', line: 2 }],
  [
    'message M { oneof o { bool a = 1; } bool b = 2; oneof q { bool c = 3; } }',
    lines('message M { oneof p { bool a = 1; } oneof q { bool c = 3;', 'bool b = 2; } }'),
    { code: BLOCKS, subject: 'M.b', line: 2 },
  ],
])('%j to %j has its subject and place', (before, after, expected) => {
  expect(judged(before, after)).toMatchObject([{ file: 'a.proto', ...expected }])
})

test('a finding names five fields of a oneof at the most', () => {
  const fields = [...'bcdefgh'].map((name, at) => `bool ${name} = ${at + 2};`).join(' ')
  const [{ message }] = judged('message M { bool a = 1; }', `message M { oneof o { ${fields} bool a = 1; } }`)
  expect(message).toContain('with `b`, `c`, `d`, `e` and `f`,')
})

test("a default by name is not held against an enum's numbers that only one side sees", () => {
  const text = field('E a = 1 [default = B]')
  expect([verdict(text, text + KINDS), verdict(text + KINDS, text)]).toEqual(['', 'entry'])
})

test('the added fields are those that nothing else is said of', () => {
  const before = schema(
    'package p; message M { reserved 5; bool a = 1; bool b = 2; } enum E { A = 0; } enum K { B = 0; } message G {}',
  )
  const after = schema(
    lines(
      'package p; message M { reserved 1;',
      'bool a = 3; bool b = 4; bool c = 5; } enum E { A = 0; C = 1; } message K { bool k = 1; }',
    ),
  )
  expect(addedFields({ changes: { before, after } })).toEqual([
    { subject: 'p.M.a', otherSubjects: ['M.a'], file: 'a.proto', line: 2 },
  ])
  expect(addedFields({})).toEqual([])
})

test("the nightly must have tested each format's protos", () => {
  expect(covers({ formats: { wire: { protos: ['wire/**'] }, other: {} } })).toEqual({ files: [['wire/**']] })
})

test('reserved ranges behave as sets of numbers', () => {
  const ranges = fc.array(
    fc.tuple(fc.nat(20), fc.nat(3)).map(([first, more]) => [first, first + more]),
    { maxLength: 5 },
  )
  const all = Array.from({ length: 26 }, (_, at) => at - 1)
  const numbers = (list) => all.filter((number) => list.some(([first, last]) => first <= number && number <= last))
  fc.assert(
    fc.property(ranges, ranges, (these, those) => {
      expect(all.filter(within(these))).toEqual(numbers(these))
      const gaps = uncovered(these, those)
      expect(numbers(gaps)).toEqual(numbers(these).filter((number) => !numbers(those).includes(number)))
      expect(gaps.filter(([first, last], at) => first > last || first <= gaps[at - 1]?.[1] + 1)).toEqual([])
    }),
    { seed: 20270102, numRuns: 300 },
  )
})

describe('a type in a new package', () => {
  const files = (texts) => withoutImports(Object.entries(texts).map(([path, text]) => parseProto(path, text)))
  const said = (before, after) =>
    judgeSchemas(files(before), files(after)).map(({ code, subject, why }) => why ?? `${code} ${subject}`)
  const BODY = 'message M { message N { M m = 1; } N n = 1; } extend M { optional M.N x = 9; }'

  test.each([
    ['keeps its fields', { a: `package a; ${BODY}` }, { a: `package b; ${BODY}` }, ['proto.renamed a']],
    ['gets its first package', { a: BODY }, { z: `package b; ${BODY}` }, ['proto.renamed b']],
    [
      'is still compared, with its nested types',
      { a: `package a; ${BODY}` },
      { z: `package b; ${BODY.replace('M m', 'bool m')}` },
      ['proto.renamed a', 'proto.incompatible b.M.N.m'],
    ],
    [
      'loses a nested type',
      { a: 'package a; message M { message N {} }' },
      { a: 'package b; message M {}' },
      ['the message `a.M.N` was deleted', 'proto.renamed a'],
    ],
    [
      'is not one that was there before',
      { a: 'package a; message M {}', b: 'package b; message M {}' },
      { b: 'package b; message M {}' },
      ['the message `a.M` was deleted'],
    ],
    [
      'is the namesake in its own file',
      { a1: 'package a; message M { bool x = 1; }', a2: 'package c; message M { int32 x = 1; }' },
      { a2: 'package a.a; message M { int32 x = 1; }' },
      ['the message `a.M` was deleted', 'proto.renamed c'],
    ],
    [
      'or in the package that ends alike',
      { a: 'package a.v1; message M { bool x = 1; }', b: 'package a.v2; message M { int32 x = 1; }' },
      { c: 'package b.v2; message M { int32 x = 1; }', d: 'package b.v1; message M { bool x = 1; }' },
      ['proto.renamed a.v1', 'proto.renamed a.v2'],
    ],
    [
      'a namesake that stayed does not stand in for one that is gone',
      { a: 'message M {}', b: 'message M {}' },
      { b: 'message M {}' },
      ['the message `M` was deleted'],
    ],
    [
      'nor does another extension',
      { a: 'extend M { bool a = 9; } message S { extend x.M { bool b = 9; } extend M { bool c = 8; } }' },
      { a: 'extend M { bool a = 9; } message S { extend M { bool d = 7; } }' },
      ['proto.incompatible S.b', 'proto.incompatible S.c'],
    ],
  ])('%s', (_, before, after, expected) => expect(said(before, after)).toEqual(expected))

  test('of very many namesakes, each is followed in its own file', () => {
    const all = (name) =>
      Object.fromEntries(Array.from({ length: 101 }, (_, at) => [at, `package ${name}${at}; message M {}`]))
    expect(said(all('a'), all('b')).filter((words) => words.startsWith('proto.renamed'))).toHaveLength(101)
  })

  test('the warning names the outermost types and both packages', () => {
    expect(judged(`package a; ${BODY} ${KINDS}`, `${BODY} ${KINDS}`)).toMatchObject([
      {
        message: expect.stringContaining('`M` and `E` moved from the package `a` to no package.'),
        file: 'a.proto',
        line: 1,
      },
    ])
  })
})

describe('what else must be read', () => {
  const IMPORTS = 'import "b.proto"; '
  const inP = (body, imports = '') => `package p; ${imports}message M { ${body} } message T { message U {} }`

  test.each([
    [inP('bool a = 1; T b = 2; T gone = 3;'), inP('int32 a = 1; T b = 2;'), false],
    [inP('bool a = 1;'), inP('T a = 1;'), true],
    [inP('T a = 1;'), inP('.p.T a = 1;'), true],
    [inP('X a = 1;'), inP('X a = 1 [features.message_encoding = DELIMITED];'), true],
    [inP('X a = 1;'), inP('X a = 1 [default = A];'), true],
    [inP('X a = 1;'), inP('X a = 1; message X {}'), true],
    [inP('X a = 1;'), inP('X a = 1;'), false],
    [inP('X a = 1;', 'import "c.proto"; '), inP('X a = 1;', IMPORTS), true],
    [inP('T.U a = 1;'), inP('T.U a = 1;', IMPORTS), false],
    ['extend M { X a = 9; X gone = 8; }', 'extend M { X a = 9; }', false],
    ['extend M { X a = 9; }', 'extend M { Y a = 9; }', true],
    ['enum M { A = 1; }', 'message M { X a = 1; }', false],
  ])('%s to %s needs the imports: %s', (before, after, needs) => {
    expect(needsImports(schema(before), schema(after))).toBe(needs)
  })

  test.each([
    [inP('bool a = 1;'), inP('bool b = 2; message N {}', IMPORTS), []],
    ['message A {}', 'message B {}', []],
    ['import public "a"; import public "b";', 'import public "b"; import public "a"; enum E {}', []],
    [KINDS, 'enum E { A = 1; C = 3; }', []],
    ['package p; message A {} message B {}', 'package p; message B {} enum C { D = 0; }', [[['A', 'C'], true]]],
    [`message M { ${KINDS} }`, 'message M { enum E { B = 2; } }', [[['E'], false]]],
    ['package p;', 'package q;', [[undefined, false]]],
  ])('%s to %s can reach other files by %j', (before, after, expected) => {
    const changes = exportChanges(schema(before).files, schema(after).files)
    expect(changes.map(({ names, staysInPackage }) => [names, staysInPackage])).toEqual(expected)
  })

  const user = (type, more = 'import"a/b/base.proto";') => `${more} message M { ${type} a = 1; bool b = 2; }`
  const TEXTS = {
    'x/a/b/near.proto': user('Item.Part'),
    'x/far.proto': user('Coupon', 'import public"user.proto"; import "base.proto";'),
    'x/other.proto': `${user('Other')} // Item`,
    'x/scalar.proto': user('bool'),
    'x/second-hand.proto': user('Item', 'import "near.proto";'),
    'x/unread.proto': 'import "base.proto"; broken',
  }
  const ripple = (path, names, staysInPackage = true) => ({ file: { path, package: 'a.b' }, names, staysInPackage })
  const BASE = ripple('x/a/b/base.proto', ['Item', 'Coupon'])

  test.each([
    ['no change, no file', [], 0, 0, []],
    ['all of 300 files', [BASE], 294, 300, ['near', 'far']],
    ["of more, the package's folder", [BASE], 295, 1, ['near']],
    ["or each package's", [BASE, ripple('y/a/b/more.proto', ['Tax'])], 295, 1, ['near']],
    ['all, for a folder with another name', [ripple('x/a/ab/base.proto', ['Item'])], 295, 301, ['near']],
    [
      'all, for any name',
      [BASE, ripple(BASE.file.path, undefined, false)],
      295,
      301,
      ['near', 'far', 'other', 'unread'],
    ],
  ])('%s', async (_, changes, fillers, reads, reached) => {
    const paths = [...Object.keys(TEXTS), ...Array.from({ length: fillers }, (_, at) => `z/${at}.proto`)]
    const seen = new Set()
    const repository = { blob: async ({ path }) => seen.add(path) && Buffer.from(TEXTS[path] ?? '') }
    const files = paths.map((path) => ({ path }))
    const { parsed, problems } = await reachedFiles(new Snapshot(repository, 'head'), files, changes, [])
    const found = [...parsed.map(({ path }) => path), ...problems.map(({ file }) => file)]
    expect([seen.size, found.map((path) => posix.basename(path, '.proto'))]).toEqual([reads, reached])
  })
})

describe('through the action', () => {
  const policy = "formats: { wire: { protos: 'wire/**' } }\n"
  const [OUTER, NEAR, USER] = ['wire/shop/item.proto', 'wire/shop/cart/base.proto', 'wire/shop/cart/cart.proto']
  const SHOP = {
    [OUTER]: 'package shop; message Item { optional bool a = 1; } enum Size { S = 1; L = 2; }',
    [NEAR]: 'package shop.cart; message Base {}',
    [USER]:
      'package shop.cart; import "shop/item.proto"; import "shop/cart/base.proto";\nmessage Cart { optional Item item = 1; optional Size size = 2; }',
    'wire/broken.proto': 'Item is not read',
  }
  const shop = (change, files, more) => ({ policy, files: { ...SHOP, ...files }, change, ...more })
  const shadow = extend(NEAR, ' message Item {}')
  const many = Object.fromEntries(Array.from({ length: 301 }, (_, at) => [`wire/other/${at}.proto`, `// ${at}`]))
  const firstPolicy = (more) => ({
    change: { 'wire/a.proto': '', [POLICY]: policy.replace('{ protos', `{ ${more}, protos`) },
    inputs: { 'schema-file': '' },
  })
  const BLOCK = 'block proto.incompatible'
  const findings =
    (...expected) =>
    (result) =>
      expect(result.report.findings).toMatchObject(expected)
  const row = (result, detail) => (run) =>
    expect(run.report.checks.find(({ name }) => name === 'Protos')).toMatchObject({ result, detail })
  const waiving = (subject) =>
    extend(POLICY, `waivers: [{ version: 2.2.0, code: proto.incompatible, subject: ${subject}, reason: Unused. }]`)

  judges([
    ['a new message', shop(extend(NEAR, ' message Coupon {}')), 'pass', row('passed', '1 of 4 files changed.')],
    ['no protos', {}, 'pass', row('not checked', 'No format sets `protos`.')],
    [
      'a first release',
      shop(undefined, {}, { past: [] }),
      'pass',
      row('not checked', expect.stringContaining('no previous')),
    ],
    [
      'a nearer type shadows one that an unchanged file uses',
      shop(shadow),
      BLOCK,
      findings({ subject: 'shop.cart.Cart.item', file: USER, line: 2 }),
      row('blocked', expect.stringContaining('1 of 4 files changed.')),
    ],
    [
      'through a file that changed too',
      shop([extend('wire/far.proto', ' message Item {}'), extend(NEAR, ' // a')], {
        'wire/far.proto': 'package shop.cart;',
        [NEAR]: 'import "shop/item.proto"; import public "far.proto";',
      }),
      BLOCK,
    ],
    ['a new field reads no import', shop(replace(USER, '}', 'optional bool c = 3; }'), { [NEAR]: 'broken' }), 'pass'],
    ['a file that breaks has not lost its types', shop(extend(NEAR, ' }')), 'block proto.unreadable'],
    [
      'a folder that moved, with its glob',
      {
        policy,
        files: { 'wire/a.proto': field('bool a = 1') },
        change: [replace(POLICY, 'wire/**', 'api/**'), { 'wire/a.proto': null, 'api/a.proto': field('int32 a = 1') }],
      },
      BLOCK,
    ],
    ['a new format', { policy: 'formats: {}\n', change: { 'wire/a.proto': '', [POLICY]: policy } }, 'pass'],
    ['a first policy', { files: SHOP, change: { [POLICY]: policy }, inputs: { 'schema-file': '' } }, 'pass'],
    ['a first policy, with `since`', firstPolicy('since: 2.2.0'), 'pass'],
    [
      'a first policy, whose format had a version before',
      firstPolicy(`version: { file: ${STATE}, symbol: CURRENT_STATE_SCHEMA_VERSION }`),
      'block proto.unreadable',
    ],
    ['among many files', shop(shadow, many), BLOCK],
    [
      'among many, in folders that are not named for packages',
      shop(extend('wire/x/base.proto', ' message Item {}'), {
        ...many,
        [NEAR]: null,
        'wire/x/base.proto': SHOP[NEAR],
        [USER]: SHOP[USER].replace('shop/cart/base', 'x/base'),
      }),
      BLOCK,
    ],
    [
      'through a public import',
      shop(extend('wire/far.proto', ' message Item {}'), {
        'wire/far.proto': 'package shop.cart;',
        [NEAR]: 'import public "far.proto";',
      }),
      BLOCK,
    ],
    [
      'in a file that changed too, through one that did not',
      shop([extend('wire/far.proto', ' message Item {}'), extend(USER, ' // a')], {
        'wire/far.proto': 'package shop.cart;',
        [NEAR]: 'import public "far.proto";',
      }),
      BLOCK,
    ],
    [
      'by a new public import',
      shop(extend(NEAR, ' import public "far.proto";'), { 'wire/far.proto': 'package shop.cart; message Item {}' }),
      BLOCK,
    ],
    [
      'by a change of package',
      shop(replace(NEAR, 'shop.till', 'shop.cart'), { [NEAR]: 'package shop.till; message Item {}' }),
      BLOCK,
    ],
    [
      'a deleted type uncovers another',
      shop({ [NEAR]: SHOP[NEAR] }, { [NEAR]: `${SHOP[NEAR]} message Item {}` }, { notes: BREAKING }),
      BLOCK,
    ],
    ['a full name is safe', shop(shadow, { [USER]: SHOP[USER].replace('Item item', '.shop.Item item') }), 'pass'],
    ["another first value is a field's new default", shop(replace(OUTER, 'S = 1; L = 2;', 'L = 2; S = 1;')), BLOCK],
    ['a default that only spells out the first value', shop(replace(USER, '= 2', '= 2 [default = S]')), 'pass'],
    ['a waiver may leave off the package', shop([shadow, waiving('Cart.item')]), 'pass'],
    ['but not the message', shop([shadow, waiving('item')]), BLOCK],
    [
      'a package is renamed',
      shop(
        [OUTER, NEAR, USER].map((path) => replace(path, 'package shop', 'package store')),
        {},
        { tag: 'v2.1.1' },
      ),
      'pass',
      outputs({ warnings: 'proto.renamed' }),
    ],
    [
      'a narrower glob leaves out a file, whose types are not deleted',
      shop(replace(POLICY, 'wire/**', 'wire/shop/cart/**')),
      'block policy.weakened',
    ],
    [
      'a narrower glob after a file is deleted',
      shop([replace(POLICY, 'wire/**', 'wire/shop/**'), { 'wire/broken.proto': null }], { 'wire/broken.proto': '' }),
      'pass',
    ],
    [
      '`protos` is dropped',
      shop(replace(POLICY, "protos: 'wire/**'", 'golden: tests/golden/v3')),
      'block policy.weakened',
    ],
    [
      'a deleted message',
      shop(replace(NEAR, 'message Base {}', ''), {}, { tag: 'v2.1.1' }),
      'block version.bump-too-small,changelog.breaking-missing',
      findings({ file: NEAR }, {}),
    ],
    [
      'a deleted file is not pointed at',
      shop({ 'wire/old.proto': null }, { 'wire/old.proto': 'message Old {}' }, { tag: 'v2.1.1', notes: BREAKING }),
      'block version.bump-too-small',
      ({ report }) => expect(report.findings[0].file).not.toBe('wire/old.proto'),
    ],
    [
      'a file that is broken now and was before',
      shop(extend('wire/broken.proto', '.')),
      'block proto.unreadable',
      findings({
        file: 'wire/broken.proto',
        line: 1,
        message: expect.stringMatching(/^`wire\/broken.proto` has .* \(line 1\), so/),
      }),
    ],
    [
      'a file that was broken before',
      shop({ 'wire/broken.proto': '' }),
      'block proto.unreadable',
      findings({ subject: 'wire/broken.proto', message: expect.stringMatching(/^At `v2.1.0`, /) }),
    ],
    ['a glob that matches nothing', { policy }, 'block proto.unreadable', findings({ subject: 'wire' })],
    [
      'a first policy whose protos the previous release did not have there',
      { change: { ...SHOP, 'wire/broken.proto': null, [POLICY]: policy }, inputs: { 'schema-file': '' } },
      'block proto.unreadable',
      findings({ subject: 'wire', message: expect.stringContaining('matches no file at `v2.1.0`') }),
    ],
  ])
})

const pairs = fc.sample(schemaPair, { seed: 20270102, numRuns: 600 })

test('a schema compared with itself gives nothing, whatever its layout', () => {
  for (const [, text] of pairs) {
    const respaced = text.replace(/([;{}=,])/g, ' /* $1 */ $1 // "\n')
    expect(judged(text, respaced)).toEqual([])
  }
})

test('a file that is cut short is refused, or has lost whole definitions only', () => {
  for (const [at, [text]] of pairs.entries()) {
    const cut = text.slice(0, (at * 7) % text.length)
    const open = cut.split('{').length > cut.split('}').length
    if (open) expect(() => parseProto('a.proto', cut)).toThrow('should be')
  }
})

test('buf breaking agrees on which generated pairs are incompatible', () =>
  inScratch(async (folder) => {
    const use = [
      'FIELD_SAME_TYPE',
      'FIELD_WIRE_JSON_COMPATIBLE_CARDINALITY',
      'MESSAGE_SAME_REQUIRED_FIELDS',
      'RESERVED_MESSAGE_NO_DELETE',
      'RESERVED_ENUM_NO_DELETE',
      'FIELD_NO_DELETE_UNLESS_NUMBER_RESERVED',
      'ENUM_VALUE_NO_DELETE_UNLESS_NUMBER_RESERVED',
    ]
    const named = pairs.map((pair, at) => pair.map((text) => text.replaceAll('PACKAGE', `p${at}.v1`)))
    for (const [side, name] of ['old', 'new'].entries()) {
      mkdirSync(join(folder, name))
      writeFileSync(join(folder, name, 'buf.yaml'), JSON.stringify({ version: 'v2', breaking: { use } }))
      named.forEach((pair, at) => writeFileSync(join(folder, name, `${at}.proto`), pair[side]))
    }
    const { stdout, stderr } = await execute(
      join(ROOT, 'node_modules/.bin/buf'),
      ['breaking', 'new', '--against', 'old', '--error-format', 'json'],
      { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } },
    )
    const found = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect([stderr, ...new Set(found.map(({ type }) => type))].sort()).toEqual(['', ...use].sort())

    const theirs = new Set(found.map(({ path }) => parseInt(path.replace(/^\D*/, ''))))
    const ours = (pair) => judged(...pair).some(({ code }) => code === 'proto.incompatible')
    expect(named.filter((pair, at) => ours(pair) !== theirs.has(at))).toEqual([])
    expect(theirs.size).toBeGreaterThan(150)
    expect(theirs.size).toBeLessThan(450)
  }))
