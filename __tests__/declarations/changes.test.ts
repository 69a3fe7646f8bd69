// The kind, the subject and the place of each change.
import { compareSymbols } from '../../src/checks/surfaces/symbols/changes.js'
import { readSymbolFile } from '../../src/checks/surfaces/symbols/files.js'
import { said, saidOfFiles } from './compare.js'

function compare(symbol, ...sides) {
  const read = (files) => Object.entries(files).map(([path, text]) => readSymbolFile(path, text, [symbol]))
  return compareSymbols([symbol], ...sides.map(read))
}

test.each([
  ['*', 'struct A;', '\nstruct A(u8);', 'changed A a.rs 2'],
  ['*', 'struct A;', '\nstruct B;', 'removed A a.rs, added B a.rs 2'],
  ['@Pod', '', 'mod m { #[derive(Pod)] struct A; }', 'added A a.rs 1'],
  ['A', 'struct A(M);\nstruct M;', 'struct A(M);', 'changed M a.rs'],
  ['A', 'struct A(M);', 'struct A(M);\nstruct M;', 'changed M a.rs 2'],
  ['f', 'fn f() {\na;\nb;\n}', 'fn f() {\na;\nc;\n}', 'changed f a.rs 3'],
  ['A', 'struct A;\nstruct A(u8);', '\n\nstruct A;', 'changed A a.rs 3'],
])('%s: %j to %j', (symbol, before, after, expected) => {
  const { changes } = compare(symbol, { 'a.rs': before }, { 'a.rs': after })
  const shown = changes.map(({ kind, subject, place }) => [kind, subject, ...Object.values(place)].join(' '))
  expect(shown.join(', ')).toBe(expected)
})

test.each([
  ['#[deprecated] #[repr(C)]', 'deprecated'],
  ['#[not_deprecated]', 'declared'],
  ['', 'declared'],
])('a symbol with %j is %s', (marks, value) => {
  const { changes } = compare('A', { 'a.rs': `mod m { ${marks} struct A; }` }, {})
  expect(changes[0].name).toEqual({ name: 'm.A', value, file: 'a.rs', line: 1 })
})

test('an open comment may hide a symbol, in either release', () => {
  const [whole, cut] = [{ 'a.rs': 'struct A;' }, { 'a.rs': '\n/* struct A;' }]
  const problem = { file: 'a.rs', line: 2, reason: expect.stringContaining('may hide `A`') }
  expect(compare('A', whole, cut)).toMatchObject({ problemBefore: undefined, problemAfter: problem })
  expect(compare('A', cut, whole)).toMatchObject({ problemBefore: problem, problemAfter: undefined })
})

test.each([
  ['a.rs', '#[a] #[b] struct A;', 'struct A;', '`A` lost `#[a] #[b]`'],
  ['a.rs', 'struct A;', '#[a] #[b] struct A;', '`A` gained `#[a] #[b]`'],
  ['a.rs', 'struct A;', 'struct A; struct A(u8);', '`A` gained another declaration, `(u8)`'],
  [
    'a.sql',
    'CREATE TABLE A (b, c); CREATE TABLE A (d UNIQUE, e)',
    'CREATE TABLE A (b, c)',
    '`a` lost its other declaration, `(d, e, unique(d))`',
  ],
  ['a.rs', 'struct A(u8); struct A(i8);', 'struct A(i8); struct A(u8);', ''],
  ['a.rs', 'struct A(u8, i8);', 'struct A(u8, u16);', '`A` changed `i8` to `u16`'],
  ['a.rs', 'struct A(u8, i8);', 'struct A(u16, i16);', '`A` changed `u8` to `u16` and changed `i8` to `i16`'],
  ['a.rs', 'enum A { B }', 'struct A { b: u8 }', '`A` gained `b: u8` and lost `B`'],
  ['a.rs', 'enum A {}', 'struct A(u8);', '`A` gained `u8`'],
  ['a.rs', 'fn A() { b }', 'struct A;', '`A` lost `b`'],
  ['a.rs', 'struct A;', 'fn A() { b }', '`A` gained `b`'],
  ['a.rs', 'fn A() {\na;\n}', 'fn A() {\na;\na;\n}', '`A` gained `a;`'],
  ['a.rs', 'fn A() {\na;\nb;\nc;\nd;\n}', 'fn A() {\nx;\nc;\nd;\n}', '`A` changed `a; b;` to `x;`'],
  [
    'a.py',
    'class A:\n def __init__(s): s.a: B = []',
    'class A:\n def __init__(s): s.a = {}',
    '`A` changed `self.a` from `list` to `dict`',
  ],
  [
    'a.py',
    'class A:\n class Meta:\n  a = 1\n  b = 1\n  c = 1',
    'class A:\n class Meta:\n  c = 1\n  a = 1\n  b = 1',
    '',
  ],
  ['a.py', 'class A(Model): pass', 'class B: pass\nclass A(B, Model): pass', ''],
  ['a.py', 'class A(Model): pass', 'B = 1\nclass A(B, Model): pass', '`A` gained `(B)`'],
  ['a.sql', 'CREATE TABLE A (KEY b (c))', 'CREATE TABLE A (KEY b (d, e))', '`a` changed `key b(c)` to `key b(d, e)`'],
  ['a.sql', 'CREATE TABLE A (key b(1))', 'CREATE TABLE A (key b(2))', '`a` changed `key b(1)` to `key b(2)`'],
  ['a.sql', 'CREATE TABLE A (b c(d))', 'CREATE TABLE A (b c(e))', '`a` changed `b c(d)` to `b c(e)`'],
  ['a.h', 'struct A { int a : B; };', 'struct A { int a : C; };', '`A` changed `int a: B` to `int a: C`'],
])('in %s, %j to %j', (path, before, after, expected) => expect(said(path, 'A', before, after)).toBe(expected))

test('the parts of a partial class may stand in any order, and each counts', () => {
  const parts = (...texts) =>
    Object.fromEntries(texts.map((text, at) => [`${at}.cs`, text.replace('#', 'partial class A')]))
  const [a, b, c] = ['[Table] # { int a; }', '[Key] # { int b; }', '# {}']
  for (const order of [
    [b, c, a],
    [c, b, a],
    [b, a, c],
  ])
    expect(saidOfFiles('A', parts(a, b, c), parts(...order))).toBe('')
  expect(saidOfFiles('A', parts(a, b), parts(a))).toBe('`A` lost `int b` and lost `[Key]`')
})

test('namesakes that move are told apart by what they hold', () => {
  const [a, b] = ['struct A(u8);', 'struct A(i8);']
  expect(saidOfFiles('A', { 'a.rs': a, 'b.rs': b }, { 'c.rs': b, 'd.rs': a })).toBe('')
})

test('a constant that is only guessed, or has two values, is not written out', () => {
  const [plain, named] = [{ 'a.rs': 'struct A([u8; 1]);' }, 'struct A([u8; N]);']
  const CHANGED = '`A` changed `[u8; 1]` to `[u8; N]`'
  expect(saidOfFiles('A', plain, { 'a.rs': named, 'b.rs': 'const N: u8 = 1;' })).toBe(CHANGED)
  expect(saidOfFiles('A', plain, { 'a.rs': `${named} const N: u8 = 1; const N: u8 = 2;` })).toBe(CHANGED)
})

test.each([
  [
    'A.java',
    'import java.util.Date; class A { Date a; }',
    'util',
    'sql',
    '`A` holds `java.sql.Date` in place of `java.util.Date`',
  ],
  ['A.java', 'import javax.b.C; class A { C a; }', 'javax', 'jakarta', ''],
  ['A.java', 'import b.c.D; class A { void A() { new D(); } }', '.c.', '.e.', ''],
  ['A.java', 'class A { int a; int getA() {} }', 'int get', '@Transient $&', '`A` gained `@Transient int getA()`'],
  ['A.java', 'class A { int a; int getB() {} }', 'int get', '@Transient $&', ''],
  ['a.rs', 'use b::Tree as M; struct A(M);', 'Tree', 'Hash', '`A` holds `b.Hash` in place of `b.Tree`'],
  ['a.rs', 'use b::c::M; struct A(M);', 'b::c', 'd', ''],
  ['a.rs', 'use b::Tree as M; fn A() { M }', 'Tree', 'Hash', ''],
])('in %s, %s: %s becomes %s', (path, text, from, to, expected) =>
  expect(said(path, 'A', text, text.replace(from, to))).toBe(expected),
)

test.each([
  ['B.scala', '*', '@Entity class B(a: Int)', true],
  ['B.swift', '@Entity', '@Entity struct B {}', true],
  ['B.dart', '*Row', 'class BRow {}', true],
  ['B.scala', '*Row', 'class B', false],
  ['B.scala', '@Entity', 'class B', false],
  ['B.scala', 'B', 'class B', false],
  ['B.scala', '!*', 'class B // !', false],
  ['B.scala', '@table', 'class B(table: C)', false],
  ['B.scala', '@model', 'class B(model: C)', false],
  ['B.scala', '*', 'val b = 1', false],
  ['B.scala', '*', 'class B { val s = "CREATE TABLE c (d)" }', false],
  ['B.rb', '*', 'class B', false],
])('%s may hide a match of %s in %j: %s', (path, symbol, text, hides) => {
  const reading = expect(() => readSymbolFile(path, text, [symbol]))
  if (hides) reading.toThrow('types are not read')
  else reading.not.toThrow()
})

test.each([
  ['a serial not null, b int', 'a SERIAL, b int', ''],
  ['a int not null, primary key (a)', 'a int primary key', ''],
  ['a int not null, constraint b primary key (a)', 'a int, constraint b primary key (a)', ''],
  ['a int not null unique default 1, b int, check (b)', 'a int default 1 not null, check (b), b int, unique (a)', ''],
  ['a int not null, b int primary key', 'a int, b int primary key', '`a` changed `a int not null` to `a int`'],
  ['a, b not null, primary key (a, b)', 'a, b, primary key (a, b)', '`a` changed `b not null` to `b`'],
  ['a not null unique', 'a unique', '`a` changed `a not null` to `a`'],
  ['a primary key, b', 'a, b primary key', '`a` changed `primary key(a)` to `primary key(b)`'],
  ['a unique', 'a', '`a` lost `unique(a)`'],
  ['"unique" int, b', 'b, "unique" int', '`a` moved `b` before `unique`'],
  [
    'a unique on conflict fail not null',
    'a not null on conflict fail unique',
    '`a` changed `a unique on conflict fail not null` to `a not null on conflict fail unique`',
  ],
])('the columns (%s) become (%s)', (before, after, expected) =>
  expect(said('a.sql', 'A', `CREATE TABLE A (${before})`, `CREATE TABLE A (${after})`)).toBe(expected),
)

describe('a condition', () => {
  const either = (one, other) => `#if X\n${one}\n#else\n${other}\n#endif\n`
  const HOLDS = 'struct A { T a; };'
  const changes = (path, text) => said(path, 'A', text, text.replaceAll('X', 'Y')) !== ''
  test.each([
    ['a.h', either('typedef int T;', 'typedef long T;') + HOLDS],
    ['a.h', `typedef\n${either('int', 'long')} T; ${HOLDS}`],
    ['a.h', either('#define T int', '#define T long') + HOLDS],
    ['a.h', either('struct A { int a; };', 'struct A {};')],
    ['a.h', either('namespace n { using A = int; }', 'namespace n { using A = long; }')],
    ['a.h', either('int A() { a; }', 'int A() { b; }')],
    ['a.h', `struct A\n${either(': B', '')} {};`],
    ['a.h', `struct A {}\n${either('__packed', '')};`],
    ['a.h', `#define W X\n${either('typedef int T;', 'typedef long T;').replace('X', 'W')}${HOLDS}`],
    ['a.cs', either('using T = int;', 'using T = long;') + 'class A { T a; }'],
    ['a.cs', `class A\n${either(': B', '')} {}`],
    ['a.rs', '#[cfg(X)] type T = u8; #[cfg(not(X))] type T = u16; struct A(T);'],
    ['a.rs', '#[cfg(X)] mod m { struct A(u8); } #[cfg(b)] mod m { struct A; }'],
    ['a.py', 'if X:\n N = 1\nelse:\n N = 2\nclass A:\n a = Column(String(N))'],
  ])('counts in %s: %j', (...row) => expect(changes(...row)).toBe(true))

  test.each([
    ['a.h', `#ifndef X\n#define X\n${either('typedef int T;', 'typedef long T;').replace('X', 'Z')}${HOLDS}\n#endif`],
    ['a.h', `#ifndef X\ntypedef int (*T)(void); struct A : B { T a; } __packed;\n#endif`],
    ['a.rs', '#[cfg(X)] type T = u8; #[cfg(X)] struct A(T);'],
    ['a.py', 'if X:\n class A:\n  if X:\n   a: int'],
  ])('that chooses nothing does not in %s: %j', (...row) => expect(changes(...row)).toBe(false))

  test('may ask for a macro that has no value', () => {
    const type = 'struct A {\n#ifdef WIDE\nint a;\n#endif\n};'
    expect(said('a.h', 'A', `#define WIDE\n${type}`, type)).toContain('`WIDE`, a part of `A`, is no longer declared')
  })
})
