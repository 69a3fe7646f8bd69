import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { changedDefinitions } from '../src/checks/protos/reader/pairs.js'
import { parseProto } from '../src/checks/protos/reader/parser.js'
import { judgeProtoChanges } from '../src/checks/protos/rules/index.js'
import { execute, inScratch, ROOT } from './support/run.js'
import { schemaPair } from './support/schemas.js'

const schema = (text) => ({ files: [parseProto('a.proto', text)], importOf: () => undefined })
const judged = (before, after) => [...judgeProtoChanges({ before: schema(before), after: schema(after) }, [])]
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

const pairs = fc.sample(schemaPair, { seed: 20270102, numRuns: 600 })

test('a schema compared with itself gives nothing, whatever its layout', () => {
  for (const [, text] of pairs) {
    const respaced = text.replace(/([;{}=,])/g, ' /* $1 */ $1 // "\n')
    expect(judged(text, respaced)).toEqual([])
    expect(changedDefinitions(schema(text).files, schema(respaced).files)).toEqual([])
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
