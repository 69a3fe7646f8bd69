// Which of several declarations a name leads to. Each `uN` in the files is a place that the test edits in turn.
import { saidOfFiles } from './compare.js'

/** The numbers of the places at which an edit changes the symbol `E`. */
function placesSeen(files) {
  const places = Object.values(files).flatMap((text) => text.match(/\bu[0-79]\b/g) ?? [])
  const edited = (place) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(place, 'other')]))
  return places.filter((place) => saidOfFiles('E', files, edited(place))).join(' ')
}

/** `user` is the file of `E`. Each row has its text, the places that count, and maybe more files. */
function lookups(user, files, rows) {
  test.each(rows.map(([text, seen, more]) => ({ text, seen, more })))(`${user}: $text`, ({ text, seen, more }) =>
    expect(placesSeen({ ...files, ...more, [user]: text })).toBe(seen),
  )
}

lookups(
  'app/src/store/entry.rs',
  {
    'app/src/store/mod.rs': 'struct M(u1);',
    'app/src/meta.rs': 'struct M(u2); struct Result(u3);',
    'crates/base-types/src/id.rs': 'struct M(u4);',
  },
  [
    ['struct E(M); struct M(u0);', 'u0'],
    ['mod a { struct E(M); struct M(u0); } struct M(u5);', 'u0'],
    ['mod a { struct M(u0); } struct E(a::M);', 'u0'],
    ['mod a { use super::M; struct E(M); } struct M(u0);', 'u0'],
    ['mod a { struct E(super::M); } struct M(u0);', 'u1 u0'],
    ['mod a { use crate::meta::M; struct E(M); }', 'u2'],
    ['use crate::meta::M; struct E(Vec<M>);', 'u2'],
    ['fn f() { use lib::M; } use crate::meta::*; struct E(M);', 'u2'],
    ['use crate::{meta::{self, M as N}, x::Y}; struct E(N);', 'u2'],
    ['use crate::meta::{self}; struct E(meta::M);', 'u2'],
    ['use super::M; struct E(M);', 'u1'],
    ['use super::*; struct E(M);', 'u1'],
    ['use self::inner::M; struct E(M);', 'u5', { 'app/src/store/entry/inner.rs': 'struct M(u5);' }],
    ['struct E(meta::M);', 'u5', { 'app/src/store/entry/meta.rs': 'struct M(u5);' }],
    ['struct E(crate::meta::M);', 'u2'],
    ['struct E(meta::M);', 'u2'],
    ['use crate::N; struct E(N);', 'u2', { 'app/src/lib.rs': 'pub use meta::M as N;' }],
    ['use crate::M; struct E(M);', 'u2', { 'app/src/main.rs': 'pub use meta::*; use crate::store::entry::*;' }],
    ['use crate::M; struct E(M);', 'u1 u2 u4'],
    ['use base_types::M; struct E(M);', 'u4'],
    ['struct E(base_types::M);', 'u4'],
    ['struct E(our_types::M);', 'u4'],
    ['struct E(id_lib::M);', ''],
    ['struct E(base_types::other::Result);', 'u3'],
    ['use self::{inner::{M}}; struct E(M);', 'u5', { 'app/src/store/entry/inner.rs': 'struct M(u5);' }],
    ['use chrono::M; struct E(M);', ''],
    ['use chrono as time; struct E(time::M);', '', { 'app/src/x.rs': 'struct time(u5);' }],
    ['struct E(chrono::M);', ''],
    ['struct E(M);', 'u1 u2 u4'],
    ['struct E(Result<u8>);', ''],
    ['struct E(M);', 'u1 u2 u4', { 'app/m.py': 'class M:\n  a: u5', 'app/src/f.rs': 'fn M() { u6 }' }],
    ['struct E { M: u8 }', ''],
    ['enum E { M, N { m: u8 } } const m: u8 = u0;', ''],
    ['enum E { M(M) } struct M(u0);', 'u0'],
    ['struct E<\'M> { #[serde(rename = "M")] a: &\'M str }', ''],
    ['#[serde(try_from = "meta::M")] struct E;', 'u2'],
    ['struct E([u8; Self::N]); impl E { const N: usize = LEN; const O: usize = u5; } const LEN: usize = u0;', 'u0'],
    ['struct E(A); struct A(Option<Box<B>>); struct B(A, E, u0);', 'u0'],
    ['struct E(Id); new_id!(Id, u0); new_id!(Other, u5); log!(id, u6);', 'u0'],
    ['struct E(Id); struct Id; display!(Id, u0);', ''],
    ['fn E(m: M) { put(M, MAGIC, f()) } static MAGIC: u8 = u0; fn f() { u5 }', 'u0'],
  ],
)

lookups(
  'app/store/entry.go',
  {
    'app/store/meta.go': 'package store\ntype M struct { A u1 }',
    'app/other/meta.go': 'package other\ntype M struct { A u2 }\ntype O u3',
    'app/api/v1/meta.go': 'package apiv1\ntype M struct { A u4 }',
    'root.go': 'package app\ntype M struct { A u5 }',
  },
  [
    ['package store\ntype E struct { M M }', 'u1'],
    ['package store\ntype E struct { M }', 'u1'],
    ['package store\ntype E struct { M int `json:"O"` }', ''],
    ['package store\ntype E struct { A O }', ''],
    ['package store\nimport "x.example/app/other"\ntype E struct { A []other.M }', 'u2'],
    ['package store\nimport (\n"fmt"\no "x.example/app/other"\n)\ntype E map[string]o.M', 'u2'],
    ['package store\nimport . "x.example/app/other"\ntype E struct { A O }', 'u3'],
    ['package store\nimport pb "x.example/app/api/v1"\ntype E struct { *pb.M }', 'u4'],
    ['package store\nimport "x.example/app/api/v1"\ntype E struct { A apiv1.M }', 'u4'],
    ['package store\nimport "x.example/app/v2"\ntype E struct { A app.M }', 'u5'],
    ['package store\nimport "time"\ntype E struct { A time.M }', ''],
    ['package store\ntype E struct { A K }\ntype K u0', 'u6 u0', { 'app/store/k.go': 'package store\nconst A K = u6' }],
  ],
)

lookups(
  'a/E.java',
  {
    'a/M.java': 'package x.a; class M { u1 m; static class In { u2 i; } static final int N = u3; static int S = u4; }',
    'b/M.kt': 'package x.b\nclass M(val m: u5)\nclass O(val o: u6)\nconst val TOP = u7',
  },
  [
    ['package x.a; class E { M a; }', 'u1'],
    ['package x.a; class E { M.In a; }', 'u2'],
    ['package x.a; class E { Data a; } class Data { u0 d; }', 'u0'],
    ['package x.a; class E { int M; O o; }', ''],
    ['package x.a; class E { @M int a; transient M b; static M c; M d() {} }', ''],
    ['package x.a; class E { @Size(max = M.N) int a; }', 'u3'],
    ['package x.a; class E extends M { In a; }', 'u1 u2'],
    ['package x.a; class E implements K { @Size(N) int a; } interface K { int N = u0, O = u9; }', 'u0'],
    ['package x.a; class E<T extends M> { T a; }', 'u1'],
    ['package x.a; import x.b.M; class E { M a; }', 'u5'],
    ['package x.a; import x.b\n.M; class E { M a; }', 'u5'],
    ['package x.a; import x.b.*; class E { M a; O b; }', 'u1 u6'],
    ['package x.a; import lib.M; class E { M a; }', ''],
    ['package x.a; import a.M; class E { M a; }', ''],
    ['package x.c; import static x.a.M.N; class E { @Size(N) int a; }', 'u3'],
    ['package x.c; class E { x.b.M a; }', 'u5'],
    ['package x.c; class E { M a; }', ''],
    ['package x.a; class E { sealed interface S {} S s; record A(u0 a) implements S {} record B(u9 b) {} }', 'u0'],
    ['package x.a; class E { interface S {} S s; record A(u0 a) implements S {} }', ''],
  ],
)

lookups('E.kt', { 'M.kt': 'package b\nclass M(val m: u1)\nval TOP = u2\nvar NOT = u3' }, [
  ['import b.M as N\nclass E(val a: N?)', 'u1'],
  ['import b.*\nclass E(@Name("$TOP") val a: Int, @Name(NOT) val b: Int)', 'u2'],
  ['import b.*\nclass E(@Name("${TOP}s") val a: Int)', 'u2'],
  ['import b.*\nclass E(@Name("TOP") val a: Int)', ''],
  ['@Entity(T) class E { companion object { const val T = u0\n const val U = u4 } }', 'u0'],
  ['@Entity(N.T) class E\nobject N { val T = u0\n val U = u4 }', 'u0'],
  ['class E(val s: S)\nsealed class S { class A(val a: u0) : S() }\nclass B(val b: u4) : S()', 'u0 u4'],
  [
    'class E(val s: S) { sealed class S }\nclass A(val a: u0) : E.S()\nclass B { class S\n class C(val c: u4) : S() }',
    'u0',
  ],
  ['import b.M\nclass E : M { constructor() : super() }', 'u1'],
  ['import b.M\nclass E : M { constructor() : this() }', ''],
  ['import b.M\n@TypeConverters(M::class) class E(@Serializable(with = M::class) val a: Int)', ''],
  ['import b.M\n@Database(entities = [M::class]) class E', 'u1'],
])

lookups(
  'E.cs',
  { 'A.cs': 'namespace X.A { class M { u1 m; } }', 'B.cs': 'namespace X.B; class M { u2 m; const int N = u3; }' },
  [
    ['namespace X.A.Deep; class E { M M { get; } }', 'u1'],
    ['using X.B; namespace X.A; class E { M a; }', 'u1'],
    ['global using X.B; class E { M a; }', 'u2'],
    ['namespace Y { using X.B; class E { M a; } }', 'u2'],
    ['using N = X.A.M; class E { N a; }', 'u1'],
    ['using static X.B.M; class E { [Max(N)] int a; } class Z { const int N = u0; }', 'u3'],
    [
      'class E { [Max(Z.N)] int a; [Max(Z.S)] int b; } class Z { static readonly int N = u0; static int S = u4; }',
      'u0',
    ],
    ['class E { M a; N b; }', 'u1 u2'],
    ['class E { [Max(M.N)] int a; }', 'u3'],
    ['class E { P a; } partial class P { u0 a; }', 'u4 u0', { 'P.cs': 'partial class P { u4 b; }' }],
    ['class E { P a; } class P { u0 a; }', 'u0', { 'P.cs': 'class P { u4 b; }' }],
  ],
)

lookups('e.h', { 'a/one.h': 'struct m { u1 a; };', 'b/two.h': 'struct m { u2 a; };\n#define FIELDS u3 x;' }, [
  ['#include "a/one.h"\nstruct E { struct m a; };', 'u1'],
  ['#include <b/two.h>\nstruct E { m a; };', 'u2'],
  ['#include <two.h>\nstruct E { m a; };', 'u2'],
  ['#include "all.h"\nstruct E { struct m a; };', 'u1 u2'],
  ['typedef struct m m;\nstruct E { m a; };', 'u1 u2'],
  ['struct E { FIELDS };', 'u3'],
  ['enum E { LIST(X) };\n#define LIST(F) F(u0)', 'u0'],
  ['enum { A = u0, B, COUNT, LATER = u4 };\nstruct E { char a[COUNT]; };', 'u0'],
  ['enum class K { N = u0 }; enum L { N = u4 };\nstruct E { char a[K::N]; };', 'u0'],
  ['namespace n { const int A = u0; constexpr int B{u4}; struct E { char a[A][B]; }; }', 'u0 u4'],
  ['namespace n { const int A = u0; } using namespace n; struct E { char a[A]; };', 'u0'],
  ['namespace n { struct k { u0 a; }; } using namespace n; struct E { k a; std::m b; };', 'u0'],
])

lookups(
  'app/store/entry.py',
  {
    'app/store/meta.py': 'class M:\n  a: u1\nSIZE = u2',
    'app/other/meta.py': 'class M:\n  a: u3',
    'app/other/__init__.py': 'from .meta import M as N',
  },
  [
    ['from .meta import M\nclass E:\n  a: list[M]', 'u1'],
    ['from . import meta\nclass E:\n  a: "meta.M"', 'u1'],
    ['from ..other.meta import (M as K, L)\nclass E:\n  a: Optional["K"]', 'u3'],
    ['from ...app.other.meta import M\nclass E:\n  a: M', 'u3'],
    ['from .meta import M\nclass E:\n  a: Literal["M"]', ''],
    ['from other import N\nclass E:\n  a: N', 'u3'],
    ['import app.other.meta\nclass E:\n  a: app.other.meta.M', 'u3'],
    ['import os, app.other.meta as m\nclass E:\n  a: m.M', 'u3'],
    ['if TYPE_CHECKING:\n  from .meta import *\nclass E:\n  a: M', 'u1'],
    ['def f():\n  from .meta import M\nclass E:\n  a: M', 'u1 u3'],
    ['try:\n  from .meta import M\nexcept:\n  M = u0\nclass E:\n  a: M', 'u1 u0'],
    ['from .meta import M\nclass E:\n  a: M\n  class M:\n    a: u0', 'u0'],
    ['from lib import M\nclass E:\n  a: M', ''],
    ['from app import M\nclass E:\n  a: M', 'u1 u3'],
    ['from .meta import SIZE\nclass E:\n  a = Column(String(SIZE))', 'u2'],
    ['from .meta import SIZE\nclass E:\n  a = Column(default=SIZE)', ''],
    ['class E:\n  N = u0\n  O = u4\n  a = Column(String(N))', 'u0'],
    ['class E:\n  a: size', '', { 'app/x.py': 'size = u4' }],
    ['from .meta import M\nclass E:\n  def __init__(self):\n    self.a = M()', 'u1'],
    ['from .meta import M\nclass E:\n  def __init__(self, a: M = None):\n    self.b = a', 'u1'],
  ],
)

lookups(
  'web/src/store/entry.ts',
  {
    'web/src/store/meta.ts': 'export interface M { a: u1 }\nexport default class D { a: u2 }',
    'web/src/other/meta.d.ts': 'interface M { a: u3 }\ninterface Date { a: u4 }\nexport { M as Renamed }',
    'packages/shared/m.ts': 'export type M = u5',
  },
  [
    ["import { M } from './meta.js'\ntype E = M[]", 'u1'],
    ["import type { M as N, O } from '../other/meta'\ntype E = N", 'u3'],
    ["import { type M } from '../other/meta';type E = M", 'u3'],
    ["import { Renamed } from '../other/meta'\ntype E = Renamed", 'u3'],
    ["import Any, { O } from './meta'\ntype E = Any", 'u2'],
    ["import D from './unread'\ntype E = D", 'u2'],
    ["import * as all from './meta'\ntype E = all.M", 'u1'],
    ["import { M } from '.'\ntype E = M", 'u1', { 'web/src/store/index.ts': "export * from './meta'" }],
    ["import { N } from '..'\ntype E = N", 'u3', { 'web/src/index.ts': "export { M as N } from './other/meta'" }],
    ["import { M } from '@/store/meta'\ntype E = M", 'u1'],
    ["import { M } from '~/unread'\ntype E = M", 'u1 u3 u5'],
    ["import { M } from 'other/meta'\ntype E = M", 'u3'],
    ["import { M } from '@org/shared'\ntype E = M", 'u5'],
    ["import { M } from 'library'\ntype E = M", ''],
    ["const { M: N } = require('./meta')\ntype E = N", 'u1'],
    ["const all = require('../other/meta')\ntype E = all.M", 'u3'],
    ["const D = require('./meta')\ntype E = D", 'u2'],
    ["const N = require('./low').low\ntype E = N", 'u6', { 'web/src/store/low.js': 'const low = u6' }],
    ["const { M } = require('library')\ntype E = M", ''],
    ["import * as all from './meta'\nconst { M } = all\ntype E = typeof M", 'u1'],
    ['const all = { A: u0 }, { A, B = u6 } = all\ntype E = typeof A', 'u0'],
    ['type E = { a: Date }', ''],
    ['const A = z.object({ b: B }), B = z.enum([u0])\ntype E = z.infer<typeof A>', 'u0'],
    ['const E = z.object({ a: u0 })\ntype E = z.infer<typeof E>', 'u0'],
    ['const min = u0, id = u6\nconst E = z.object({ id: z.number().min(1) })', ''],
    ['function make(): u0 { return u6 }\ntype E = ReturnType<typeof make>', 'u0 u6'],
    ['const id = () => u0\nconst E = z.object({ a: id() })', 'u0'],
    ['const id = () => u0\nclass E { a: ReturnType<typeof id> }', 'u0'],
    ['const a = u0\nconst E = b ? a : c', 'u0'],
    ['const id = () => u0\nclass E { a = id() }', ''],
    ['const id = () => u0\nconst N = u6\nfunction E() { id(N) }', 'u6'],
    ['class E { static N = u0; static O = u6; @Column({ length: E.N }) a: string }', 'u0'],
  ],
)

lookups('e.fbs', { 'm.fbs': 'namespace a; table M { a: u1; }' }, [
  ['union E { M }', 'u1'],
  ['enum E : byte { M }', ''],
])
lookups('e.thrift', { 'a.thrift': 'struct M { 1: u1 a }', 'b.thrift': 'struct M { 1: u2 a }' }, [
  ['const i32 N = u0\nstruct E { 1: b.M m, 2: i32 n = N }', 'u2 u0'],
])
lookups('e.sql', { 'types.sql': 'CREATE TYPE mood AS ENUM (u1); CREATE DOMAIN id AS u2; CREATE TABLE a (b u3);' }, [
  ['CREATE TABLE E (id MOOD REFERENCES a)', 'u1'],
])
lookups('Db.kt', { 'Names.kt': 'const val ID = u1\nconst val int = u2' }, [
  ['val s = "CREATE TABLE E ($ID int, a int)"', 'u1'],
  ['val s = "CREATE TABLE E (a int, UNIQUE ($ID))"', 'u1'],
])

describe('a part', () => {
  const entry = (imported) => ({ 'src/e.rs': `use ${imported}::M; struct E(M);` })
  const [A, B] = [{ 'src/a.rs': 'struct M(u8);' }, { 'src/b.rs': 'struct M(u16);' }]
  const sealed = (...names) => ({ 'a.kt': `sealed class E\n${names.map((name) => `class ${name} : E()\n`).join('')}` })
  const GO = { 'a.go': 'package a\ntype E []M', 'b.go': 'package a\ntype M int' }
  const LEFT = "`M`, a part of `E`, is no longer declared in the surface's files"
  test.each([
    ['moves', { ...entry('crate::a'), ...A }, { ...entry('crate::b'), 'src/b.rs': A['src/a.rs'] }, ''],
    [
      'gives way to a namesake',
      { ...entry('crate::a'), ...A, ...B },
      { ...entry('crate::b'), ...A, ...B },
      '`M`, a part of `E`, changed `u8` to `u16`',
    ],
    ['gives way to a library', { ...entry('crate::a'), ...A }, { ...entry('lib'), ...A }, LEFT],
    [
      "takes a library's place",
      { ...entry('lib'), ...A },
      { ...entry('crate::a'), ...A },
      "`M`, a part of `E`, took the place of one from outside the surface's files",
    ],
    ['that was only guessed goes', { ...entry('crate'), ...A }, entry('crate'), LEFT],
    ['loses a namesake', { ...entry('crate'), ...A, 'src/b.rs': 'enum M {}' }, { ...entry('crate'), ...A }, ''],
    ['loses its variant for a platform', { ...GO, 'c.go': GO['b.go'] }, GO, ''],
    ['loses its constants', { ...GO, 'c.go': 'package a\nconst A M = 1' }, GO, LEFT],
    ['that is only guessed comes', entry('crate'), { ...entry('crate'), ...A }, ''],
    [
      'is not understood',
      { ...entry('crate::a'), ...A },
      { ...entry('crate::a'), 'src/a.rs': '\nstruct M { a!() }' },
      'src/a.rs:2 declares `M` in a way that is not understood',
    ],
    [
      'was not understood',
      { ...entry('crate::a'), 'src/a.rs': 'struct M { a!() }' },
      { ...entry('crate::a'), ...A },
      'src/a.rs:1 declares `M` in a way that is not understood',
    ],
    [
      'that is not understood did not change, and what it holds did',
      { ...entry('crate::a'), 'src/a.rs': 'struct M { a!(N) }', 'src/n.rs': 'struct N(u8);' },
      { ...entry('crate::a'), 'src/a.rs': 'struct M { a!(N) }', 'src/n.rs': 'struct N(i8);' },
      '`N`, a part of `E`, changed `u8` to `i8`',
    ],
    ['goes with its field', { 'a.rs': 'struct E { a: M } struct M;' }, { 'a.rs': 'struct E {}' }, '`E` lost `a: M`'],
    ['is written out', { 'a.kt': 'const val T = "t"\n@Table(T) class E' }, { 'a.kt': '@Table("t") class E' }, ''],
    [
      'is renamed',
      { 'a.rs': 'const A: u8 = 1; struct E([u8; A]);' },
      { 'a.rs': 'const B: u8 = 1; struct E([u8; B]);' },
      '',
    ],
    [
      'is written into a string',
      { 'a.kt': 'const val T = 1\n@Table("T") class E' },
      { 'a.kt': '@Table("1") class E' },
      '`E` changed `@Table("T")` to `@Table("1")`',
    ],
    ['is renamed in its enum', { 'a.h': 'enum E { A };' }, { 'a.h': 'enum E { B };' }, '`E` gained `B` and lost `A`'],
    [
      'that is empty becomes a base',
      { 'a.py': 'class E: pass' },
      { 'a.py': 'class B: pass\nclass E(B): pass' },
      '`E` gained `(B)`',
    ],
    ['of a sealed type comes', sealed('A'), sealed('B', 'A'), ''],
    ['of a sealed type is renamed', sealed('M', 'A'), sealed('B', 'A'), LEFT],
  ])('%s', (_, before, after, expected) => expect(saidOfFiles('E', before, after)).toBe(expected))

  test('that is a symbol too is reported once, under its own name', () => {
    const text = (type) => ({ 'a.rs': `struct E(M); struct F(M); struct M(${type});` })
    expect(saidOfFiles('*', text('u8'), text('i8'))).toBe('`M` changed `u8` to `i8`')
    expect(saidOfFiles('E F', text('u8'), text('i8'))).toBe('`M`, a part of `E`, changed `u8` to `i8`')
    expect(saidOfFiles('*', text('u8'), { 'a.rs': 'struct E(M); struct F(M);' })).toBe('`M` was removed or renamed')
  })

  test('is found at the end of a long chain of holders, or of exports', () => {
    const chain = (type) => ({
      ...Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`src/m${at}.rs`, `pub use crate::m${at + 1}::*;`])),
      ...entry('crate::m0'),
      'src/m50.rs': `struct M(T0); ${Array.from({ length: 2000 }, (_, at) => `struct T${at}(T${at + 1});`).join(' ')} struct T2000(${type});`,
    })
    expect(saidOfFiles('E', chain('u8'), chain('i8'))).toBe('`T2000`, a part of `E`, changed `u8` to `i8`')
  })
})
