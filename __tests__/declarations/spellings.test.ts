// What each reader makes of the less usual ways to write a declaration.
import { readDeclarations } from '../../src/source/declarations/index.js'
import { normalText } from '../../src/source/lexer/normal-text.js'

function shown({ kind, path, traits, members, body, unclearAt }) {
  const hinted = ({ text, hints }) => [text, hints?.annotated, hints?.assigned].filter(Boolean).join(' ~')
  const contents = body ? [normalText(body.items)] : [...traits, ...members.map(hinted)]
  return `${kind} ${path.join('.')}${unclearAt ? ' ?' : `[${contents.join(' | ')}]`}`
}

/** A row is a text, and then each of its declarations. `?` is one that is not understood. */
const reads = (path, rows) =>
  test.each(rows.map(([text, ...expected]) => ({ text, expected })))(`${path}: $text`, ({ text, expected }) =>
    expect(readDeclarations(path, text).declarations.map(shown)).toEqual(expected),
  )

reads('a.rs', [
  ['cfg_if! { if #[cfg(a)] { struct A(u8); } else { struct A(i8); } }', 'type A[(#[cfg(a)]) | u8]', 'type A[i8]'],
  ['#![no_std] union A { a: u8 }', 'type A[union | a: u8]'],
  ['struct A(pub (u8, i8), pub(in a) u8) where F: Fn(u8);', 'type A[(u8, i8) | u8]'],
  ['struct A<F> where F: Fn(u8);', 'type A[]'],
  ['struct A { a: B<{ N }, { M }> }', 'type A[a: B< { N }, { M } >]'],
  [
    'struct A { u8 } struct B(a: u8); struct C { a: } struct D { #[a] }',
    'type A ?',
    'type B ?',
    'type C ?',
    'type D ?',
  ],
  [
    'enum A; enum B { C [u8] } enum D { E(u8) F } enum G { H { u8 } } enum I { 1 }',
    ...[...'ABDGI'].map((name) => `enum ${name} ?`),
  ],
  ['enum A { #[a] #[b] B(u8, i8) = 1, C { a: u8, b: i8 } }', 'enum A[#[a] #[b] B(u8, i8) = 1 | C { a: u8, b: i8 }]'],
  [
    'f! { #[repr(C)] struct A: u8 { const B = 1; } struct C: u8 { B = 1; } }',
    'enum A[#[repr(C)] | : u8 | B = 1]',
    'enum C ?',
  ],
  ['trait T { type A; fn f(); fn g() { 1 } }', 'function T.g[1]'],
  [
    'impl<T> A<T> where T: for<X> B { type C = u8; fn f() { 1 } } impl B for (u8, i8) { fn g() { 2 } }',
    'function A.f[1]',
    'function (u8, i8).g[2]',
  ],
  [
    '#[cfg_attr(a, serde(b, c))] #[serde = "d"] struct A { #[a] #[b] c: u8 }',
    'type A[#[serde = "d"] | #[serde(b)] | #[serde(c)] | #[a] #[b] c: u8]',
  ],
  ['const _: () = a; use a::B; extern { struct C; } f!(); g!(aB); const;', 'constant _[= a]'],
])

reads('a.go', [
  ['type A interface { B(); C }\ntype D struct', 'type A[]', 'type D ?'],
  [
    'type A = B\ntype C [N]B\ntype D [a.N]B\ntype E[T ~int] []T\ntype 1',
    'alias A[= B]',
    'alias C[= [N] B]',
    'alias D[= [a.N] B]',
    'alias E[= [] T]',
  ],
  ['type A struct { a.B; C[T]; D []T; *E `a:"b"   c:"d" ` }', 'type A[a.B | C[T] | D []T | *E a:"b" c:"d"]'],
  ['type A struct { a, 1 int }\ntype B struct { a, b }\ntype C struct { a = b }', 'type A ?', 'type B ?', 'type C ?'],
  ['func a()\nfunc (b B) c() { d }\nvar e = func() {}', 'function B.c[d]'],
  ['const a, b = 1, 2', 'constant a[= 1, 2]', 'constant b[= 1, 2]'],
  [
    'const (\na = K(1)\nb\nc = 2\nd\n)',
    'enum K[a = K(1) | b]',
    'constant a[= K(1)]',
    'constant b[= K(1)]',
    'constant c[= 2]',
    'constant d[= 2]',
  ],
  ['const a uint8 = 1\nconst b = f(1) + 1', 'constant a[= 1]', 'constant b[= f(1) + 1]'],
  [
    'const (\na uint16 = 1 << (iota)\nb\n)',
    'enum a[a uint16 = 1<<(iota) | b]',
    'constant a[= 1<<(iota)]',
    'constant b[= 1<<(iota) (iota is 1)]',
  ],
  [
    'const (\nx = 9\na K = iota\n)\ntype K int\ntype L int',
    'alias L[= int]',
    'enum K[= int | a K = iota (iota is 1)]',
    'constant x[= 9]',
    'constant a[= iota (iota is 1)]',
  ],
  [
    'const (\n_ = iota\n_\na\n)',
    'enum _[_ = iota | _]',
    'enum a[a (iota is 2)]',
    'constant _[= iota]',
    'constant _[= iota (iota is 1)]',
    'constant a[= iota (iota is 2)]',
  ],
  ['const (\na K = 1\n1', 'enum K ?', 'constant a[= 1]'],
])

reads('A.java', [
  ['class A { static ObjectStreamField[] serialPersistentFields = { b }; }', 'type A[serialPersistentFields = { b }]'],
  ['class A { static { a(); } { b(); } abstract void c(); static final int D; }', 'type A[]'],
  ['class A;', 'type A ?'],
  ['class A implements Serializable, Externalizable {}', 'type A[implements Externalizable | implements Serializable]'],
  [
    'enum A { B(), C { }, @Deprecated D } enum E { F G } enum H { I(1)(2) } enum J { 1 }',
    'enum A[B | C | D]',
    'enum E ?',
    'enum H ?',
    'enum J ?',
  ],
  [
    '@Node("a") @Shown(size = 1) @Since("1") @Documented @Immutable @Hash(collection = "b") class A {}',
    'type A[@Hash(collection = "b") | @Node("a")]',
  ],
  [
    'class A { @Size(max = 9, message = "b") @Min(message = "c", value = 1) @NotNull(message = "d") int a; }',
    'type A[@Min(value = 1) @NotNull @Size(max = 9) int a]',
  ],
  [
    'class A { @ToString.Exclude @lombok.Getter @a.Name @NameAttribute @Attribute int a; }',
    'type A[@Attribute @NameAttribute @a.Name int a]',
  ],
  [
    'interface A { @Attribute(attributeName = "a") B getA(); @Valid(message = "b") B isB(); }',
    'type A[@Attribute(attributeName = "a") B getA()]',
  ],
  [
    'class A { boolean on; @JsonIgnore boolean isOn(); @JsonIgnore boolean onis(); }',
    'type A[@JsonIgnore boolean isOn() | boolean on]',
  ],
  ['class A { A(@Id int a, @Lob B b); }', 'type A[A(@Id, @Lob)]'],
  [
    '@Value.Immutable interface A { int a(); } @AutoValue.Builder interface B { A build(); }',
    'type A[int a()]',
    'type B[]',
  ],
])

reads('a.kt', [
  [
    'class A { val a = "a"; val b = true; val c = -1_0; val d = 1.5f; val e = 1.55; val f = 10L }',
    'type A[a: String | b: Boolean | c: Int | d: Float | e: Double | f: Long]',
  ],
  [
    'class A { val a = b1; val b = 1 + 2; val c = f("a"); val d = isTrue; val e = 1u; val f by lazy { 1 } }',
    'type A[a = b1 | b = 1 + 2 | c = f("a") | d = isTrue | e = 1u | f by lazy { 1 }]',
  ],
  [
    'class A { val a = b\n private set\n val c = d.get()\n get() = field\n val e: a.get? = null }',
    'type A[a = b | c = d.get() | e: a.get?]',
  ],
  ['class A { val <T> List<T>.a: Int get() = 1\n val b: Int by c.get()\n const val d = 1 }', 'type A[b: Int]'],
  ['class A { val a }\nclass B { val b c }\nclass C { c }', 'type A ?', 'type B ?', 'type C ?'],
  [
    'class A { val a = object : B {}\n val b = fun(c) = c\n val c = d.init { }\n val d = init }',
    'type A[a = object: B {} | b = fun(c) = c | c = d.init {} | d = init]',
  ],
  ['fun interface A { fun f() }\nobject B { val a = 1 }', 'type A[]', 'type B[a: Int]', 'constant B.a[= 1]'],
  ['class A private constructor(val a: Int) {\n context(B)\n fun f() = 1 }', 'type A[a: Int]', 'function A.f[1]'],
  [
    'class A(@Json("a") a: Int, @Json("b") val b: Int) : B by c, Serializable, Parcelable, D',
    'type A[: Parcelable | : Serializable | @Json("a") | @Json("b") b: Int]',
  ],
  ['class A<T>(val a: T) where T : B, T : Serializable', 'type A[a: T]'],
  ['@SerialName("a") data object A', 'type A[@SerialName("a")]'],
  [
    'class A { @Id fun b(): B { c }\n @Id @Lob fun a()\n @Id class C }',
    'type A[@Id @Lob a() | @Id b(): B]',
    'function A.b[c]',
    'type A.C[@Id]',
  ],
  [
    'class A { companion object { val a: Int = 1\n val b: Int get() = 2 } }',
    'type A[]',
    'constant A.a[= 1]',
    'constant A.b[= 2]',
  ],
])

reads('a.cs', [
  ['using Id = System.Int32; using A.B;', 'constant Id[= System.Int32]'],
  [
    'class A : IOBase, IList, ISerializable {} interface IA : IList {} record B(int a) : C(a);',
    'type A[: IOBase | : ISerializable]',
    'type IA[: IList]',
    'type B[: C | int a]',
  ],
  [
    'class A(int a) { [JsonConstructor] A([JsonProperty("b")] int b); int[] c; }',
    'type A[[JsonProperty("b")] | int[] c]',
  ],
  [
    'class A { int a { get => b; set => b = value; } int c { get { } init { } } int d { get => 1; } readonly int e; }',
    'type A[int a | int c | int e]',
  ],
  [
    'class A { int this[int i] { get; } static int a = 1; void F() { b; } [Id] int c => 1; }',
    'type A[[Id] int c]',
    'function A.F[b;]',
  ],
  ['namespace A.B { namespace C { class D {} } } class E {}', 'type A.B.C.D[]', 'type E[]'],
  ['class A { void F<T>() where T : class where U : B { } [A] [B] int c; }', 'type A[[A] [B] int c]', 'function A.F[]'],
])

reads('a.h', [
  [
    'struct A { khash_t(a) *b; bitmap(c, 4); static_assert(d); operator int(); A(); ~A(); explicit(e) A(int); };',
    'type A[khash_t(a) *b | bitmap(c, 4)]',
  ],
  ['typedef struct { int a; } *A, B[2];', 'type A[* | int a]', 'type B[[2] | int a]'],
  ['typedef struct a { int b; } a, A, *B;', 'type a[int b]', 'type A[int b]', 'alias B[= a *]'],
  [
    'typedef struct a b; typedef struct a *a_p, c; typedef a a; typedef int (*f)(int);',
    'alias b[= struct a]',
    'alias a_p[= struct a *]',
    'alias c[= struct a]',
    'alias a[= a]',
    'alias f[= int(*f)(int)]',
  ],
  ['template <class T> requires (B<T> && C) struct A<T> { int a; };', 'type A[<T> | int a]'],
  [
    'template <int N> struct A<N, N >= 3> { int a; };\ntemplate <bool B = N < 3> struct C : D { };',
    'type A ?',
    'type C ?',
  ],
  [
    'template <class T, bool B = N < 3> void f() { g(); }\nstruct A {}; struct C<N < 3>;',
    'constant B[= N<3> void f() { g(); }]',
    'type A[]',
  ],
  [
    'struct A { struct : B { int a; } __packed b, c; union { int d; }; static struct { int e; } f; };',
    'type A[struct { __packed; : B; int a } b, c | union { int d }]',
  ],
  [
    'struct A { struct B { int a; }; enum { C }; enum class D; class E; struct F g{}; };',
    'type A[struct F g]',
    'type A.B[int a]',
    'constant A.C[= 0]',
  ],
  ['struct A { struct { int + ; } a; };\nstruct B { union {\n#include "c"\n}; };', 'type A ?', 'type B ?'],
  [
    'struct MY_PACKED A { PACKET a; };\nstruct alignas(8) [[nodiscard]] B final {};',
    'type A[MY_PACKED | PACKET a]',
    'type B[alignas(8)]',
  ],
  ['struct n::A { int a; };\nnamespace a::b { struct B {}; }', 'type n.A[int a]', 'type a.b.B[]'],
  [
    '#pragma pack(1)\nenum A { B = 1, C, LIST(D) };',
    'enum A[B = 1 | C | LIST(D)]',
    'constant B[= 1]',
    'constant C[= B + 1]',
    'constant LIST(D)[= C + 1]',
  ],
  [
    'struct A { PyObject_HEAD; head; Q_OBJECT UPROPERTY(); [[a]]; decltype(b) c; int d : f(1); };',
    'type A[PyObject_HEAD | head | decltype(b) c | int d: f(1)]',
  ],
  [
    'struct A { int (*f(void))(int); int (*a)[2]; int CRC(); B<C> GET_IT(); int b GUARDED_BY(c); };',
    'type A[int(*a)[2] | int b GUARDED_BY(c)]',
  ],
  ['struct A { public slots: int a; B(C) b; };', 'type A[int a | B(C) b]'],
  ['struct A { FIELD(a)\n int b; LIST_OF(c) d; };', 'type A[FIELD(a) | int b | LIST_OF(c) d]'],
  [
    'A::~A() { a; }\nvoid f() try { b; } catch (C) { d; }\nstruct A *g() { e; }\nint h();',
    'function A.~A[a;]',
    'function f[d;]',
    'function g[e;]',
  ],
  [
    '#define A\n#undef B 1\nusing namespace c; extern int d; const int e = 1; int f = 2;',
    'constant e[= 1]',
    'constant A[= ]',
  ],
])

reads('a.ts', [
  [
    'class A { a; constructor() { this.a = 1; if (b) { this.c = 1; this.c = 2 } this.d(); e.f = 1 } g() { this.h = 1 } }',
    'type A[a | this.c]',
    'function A.constructor[this.a = 1 if(b) { this.c = 1 this.c = 2 } this.d() e.f = 1]',
    'function A.g[this.h = 1]',
  ],
  [
    'class A { a = -1.5; b = true; c = b1; d = "a" + b; e = isTrue; f? = 1x; g: H = 1 }',
    'type A[a: number | b: boolean | c = b1 | d = "a" + b | e = isTrue | f? = 1x | g: H]',
  ],
  [
    'class A { get; static: B; readonly?: C; set = 1; async<T>(): D; *e() { f } }',
    'type A[get | static: B | readonly?: C | set: number]',
    'function A.e[f]',
  ],
  ['interface A { (a): B; new (a): C; d?<T>(): { e: F }; g: H extends I ? J : K }', 'type A[g: H extends I? J: K]'],
  [
    'class A { a: }\nclass B { b c }\nclass C { + }\nclass D { d: E f: G }\nclass H',
    ...[...'ABCDH'].map((name) => `type ${name} ?`),
  ],
  ['class A { a!\n b: C\n in: D\n @E() f() {} @Id() g }', 'type A[a | b: C | in: D | @Id g]', 'function A.f[]'],
  [
    'class A { @Column({ comment: "a" }) a; @Column({ type: "b", comment: "c" }) b }',
    'type A[@Column a | @Column({ type: "b" }) b]',
  ],
  ['class A extends B<C>\n implements D\n{ static { e } }', 'type A[extends B<C>]'],
  [
    'type A = & B<C> | (| D)\ntype E = { [K in F]: G }\ntype H = { a: 1 } & I\ntype J',
    'alias A[= B<C> | (D)]',
    'alias E[= { [K in F]: G }]',
    'alias H[= { a: 1 }&I]',
    'enum J ?',
  ],
  [
    "type A = 1 | 'b'\ntype C = 1 | D\ntype E = 'a'[0]\ntype F = { [a: G]: { 'b': 'c' } }",
    'enum A[1 | "b"]',
    'alias C[= 1 | D]',
    'alias E[= "a"[0]]',
    'type F[[a: G]: { b: "c" }]',
  ],
  ["enum A { 'b' = 'c' }\nenum D", 'enum A[b = "c"]', 'enum D ?'],
  [
    "declare global { class A {} }\ndeclare module 'b' { class B {} }\nmodule C.D { class E {} }",
    'type A[]',
    'type B[]',
    'type C.D.E[]',
  ],
  [
    'function a(): { b: C }\nfunction* d() { e }',
    'function a[b: C]',
    'constant a[= (): { b: C }]',
    'function d[e]',
    'constant d[= () { e }]',
  ],
  ['let a = async function () { b }', 'function a[b]', 'constant a[= = async function() { b }]'],
  ['var a: B = c.d((e) => f), { g } = h', 'constant a[: B = c.d(e => f)]', 'constant g[= h.g]'],
  [
    'export const { a, b: { c }, d = 1, ...e } = f, [, g] = h, { i } = require("j")',
    'constant a[= f.a]',
    'constant c[= f.b.c]',
    'constant d[= f.d ?? 1]',
    'constant e[= f as { a, b: { c }, d = 1, ...e }]',
    'constant g[= h as [, g]]',
  ],
  ['const a = { b: c.describe, "d": "e", ...f.g("h") }', 'constant a[= { b: c.describe, d: "e", ...f.g("h") }]'],
])

const initialises = (...lines) =>
  `class A:\n def __init__(self, p: P = 1):\n${lines.map((line) => `  ${line}\n`).join('')}`
test.each([
  [
    initialises('self.a = "a"', 'self.b = b"a"', 'self.c = 1', 'self.d = 1.5'),
    'self.a ~str | self.b ~bytes | self.c ~int | self.d ~float',
  ],
  [
    initialises('self.a = {1}', 'self.b = {1: 2}', 'self.c = (1)', 'self.d = 1 + 2'),
    'self.a ~set | self.b ~dict | self.c | self.d',
  ],
  [
    initialises('self.a = x.y.deque()', 'self.b = makeList()', 'self.c = listed()', 'self.d = p'),
    'self.a ~deque | self.b | self.c | self.d ~P',
  ],
  [
    initialises('self.a: B', 'self.b', '(self.c, self.d) = []', 'self.e = self.f = 1', 'self.g.h = x.i = self[j] = 1'),
    'self.a ~B | self.c | self.d | self.e ~int | self.f ~int',
  ],
  [
    'class A:\n a = field()\n b: B = x.Field(default=1)\n c: Final = 1\n D: E = 1\n _f_ = 1',
    'a | b: B | c: Final | D: E',
  ],
  [
    'class A:\n a = fields.Str("a")\n b = x.ib()\n c = CharField("C", "d")\n e = Field("e")',
    'a = fields.Str("a") | b = x.ib() | c = CharField("d") | e = Field("e")',
  ],
  [
    'class A(Model):\n a = key()\n B = f()\n objects = g()\n c = 1\n d = property(e)\n f: int',
    '(Model) | f: int | a = key()',
  ],
  ['class A(B):\n C = 1, "c"\n D = (2)\n _order_ = 3', '(B) | C = 1, "c" | D = 2'],
  ['class A:\n a = Field(choices=B.choices)\n b = Field(choices=Ab.all())\n c = Field(choices=[Ab])', 'a | b | c'],
  ['class A(Choices):\n B = "b"\n C = 1, 2', '(Choices) | B = "b" | C = 1, 2'],
  ['@serializable\n@attr.s\nclass A(object, metaclass=ABCMeta):\n B = 1', '@serializable'],
  ['class A:\n __slots__ = "a"\n def Meta(): b = 1\n class Other:\n  c = 1', '__slots__ = "a"'],
])('a.py: %s', (text, contents) =>
  expect(shown(readDeclarations('a.py', text).declarations[0]).replace(/^\w+ A/, '')).toBe(`[${contents}]`),
)

reads('a.py', [
  ['@typing.overload\ndef a(): b\n@overloaded\ndef c(): d', 'function c[d;]'],
  ['def a()\nclass B', 'function a ?', 'type B ?'],
  ['a = b = 1\n(c, d) = 2, 3', 'constant a[= b = 1]', 'constant b[= b = 1]', 'constant c[= 2]', 'constant d[= 3]'],
  ['class A(Enum):\n B, C = range(2)', 'enum A[(Enum) | B = B, C = range(2) | C = B, C = range(2)]'],
  ['class A:\n b:', 'type A ?'],
  [
    '_Row = "a"\nSIZE = "b"\naRow = 1\na.b = 1\nc: D\ntype = 1',
    'alias _Row[= a]',
    'constant SIZE[= "b"]',
    'constant aRow[= 1]',
    'constant type[= 1]',
  ],
  ['class A:\n Row = 1\n b: C = 2', 'type A[b: C]', 'constant A.Row[= 1]'],
  ['class A(Enum):\n def __init__(self): self.a = 1', 'enum A[(Enum)]', 'function A.__init__[self.a = 1;]'],
])

reads('a.sql', [
  ['CREATE TABLE a (b map<text, blob>, c int)', 'table a[b map<text, blob> | c int]'],
  [
    'CREATE TABLE a LIKE b; CREATE VIEW c (d); CREATE TABLE e; CREATE TABLE f g (h); CREATE TABLE ${i} (j); CREATE TABLE % (k)',
    'table a[like b]',
  ],
  [
    "CREATE TABLE 'a' ('b', KEY c (d), key e, index f(9), ${G} INT) garbage; CREATE TABLE h (1)",
    'table a[key c(d) | "b" | key e | index f(9) | ${G}int]',
    'table h ?',
  ],
  ['CREATE TABLE a ON CLUSTER b (c) ENGINE = D\nINSERT e', 'table a[on cluster b | engine = d | c]'],
  ['IF a THEN CREATE TABLE b (c) CREATE TABLE d (e); cannot create table f (g)', 'table b[c]'],
])

reads('a.fbs', [
  [
    'table A { a; } table B { b: } table C { 1: d; } enum E { 1 } table F; attribute g;',
    'type A ?',
    'type B ?',
    'type C ?',
    'enum E ?',
    'type F ?',
  ],
])

reads('a.thrift', [
  [
    'struct A {\n i32 a\n i32 b\n} (c = "d")\nexception B { e }\nunion C\nservice D {}',
    'type A[struct | (c = "d") | i32 a | i32 b]',
    'type B ?',
    'type C ?',
  ],
  ['enum A { B = C, D }\nconst list<i32> E = [1],', 'enum A[enum | B = C | D]', 'constant E[= [1]]'],
])

reads('a.prisma', [['model A { a B @id c }\nmodel C { 1 }\nmodel D', 'type A ?', 'type C ?', 'type D ?']])

reads('b.h', [
  [
    'struct A { unsigned int GET_IT(); Status GET_IT(); B *GET_IT(); static B GET_IT(); const B CRC(); mutable int a; };',
    'type A[int a]',
  ],
  [
    'struct A { int a[2] GUARDED_BY(b); template <class T> WRAP(c) d(); decltype(e) f; volatile decltype(g) h; };',
    'type A[int a[2] GUARDED_BY(b) | decltype(e) f | decltype(g) h]',
  ],
  ['struct A final {}; struct B C { int a; }; struct PACK D {};', 'type A[]', 'type C[int a]', 'type D[PACK]'],
  [
    'struct A {} __pack; struct B {} packed; struct C {} __packet; struct D {} __other;',
    'type A[__pack]',
    'type B[]',
    'type C[]',
    'type D[]',
  ],
  [
    'enum A { B C_D, E = F_G }; enum H { i j };',
    'enum A[B C_D | E = F_G]',
    'constant B[= 0]',
    'constant E[= F_G]',
    'enum H ?',
    'constant i[= 0]',
  ],
  ['enum class A { B };', 'enum A[B]', 'constant A.B[= 0]'],
  [
    'constexpr bool a = b < c || d; using E = F<G>; constexpr bool h = i<j> || k;',
    'constant a[= b<c || d]',
    'alias E[= F<G>]',
    'constant h[= i<j> || k]',
  ],
  ['struct A { int val; B<C> var; int c = d{} + e{}; };', 'type A[int val | B<C> var | int c]'],
  ['struct A { struct { int a; int + ; } b; };', 'type A ?'],
  ['typedef struct a { struct b {} c; } A;', 'type a[struct {  } c]', 'type A[struct {  } c]', 'type a.b[]'],
  ['typedef struct a *a; typedef const b b;', 'alias a[= struct a *]', 'alias b[= const b]'],
  ['struct A {\n#if B\nlong\n#endif\nint\n#if C\na;\n#endif\n};', 'type A[long int a (#if C, #if B)]'],
  ['f(a) { b; }', 'function f[b;]'],
])

reads('b.kt', [
  ['class A { val Int.a: B = 1\n val <T> c: D = 1\n val e: final = 1\n val f: G private set }', 'type A[e: | f: G]'],
  [
    'class A { val a = b +\n c\n @B @C val d: E\n val f = fun() {}\n fun(g) = 1\n constructor(h: I) { }\n val j: K }',
    'type A[a = b + c | @B @C d: E | f = fun() {} | j: K]',
  ],
  ['class A : B(), Serializable by c { val d = value\n val e = 1 }', 'type A[: B | d = value | e: Int]'],
  [
    'class A : B(val)\nenum class C { D }\nfun interface E\ninterface F',
    'type A[: B]',
    'enum C[D]',
    'type E[]',
    'type F[]',
  ],
  ['class A { val a: B\n constructor(c: D) : this() }', 'type A[a: B]'],
  ['class A { class 1 }', 'type A ?'],
])

reads('b.cs', [
  [
    'class A : BIList { void F([Json("a")] int a); } enum B { [C] [D] E = { } } record F;',
    'type A[: BIList]',
    'enum B[[C] [D] E = {}]',
    'type F[]',
  ],
])

reads('b.go', [
  ['type A struct { a,\n b int }', 'type A[a int | b int]'],
  [
    'const a int = 1\nconst b float64 = 1\nconst c point = 1\nconst d runes = 1',
    'enum point[c point = 1]',
    'enum runes[d runes = 1]',
    ...[...'abcd'].map((name) => `constant ${name}[= 1]`),
  ],
])

reads('b.rs', [
  [
    '#[cfg(test)] struct A; #[cfg(test)] mod b { struct C; } const D: fn() = e; #[a] #![b] struct F;',
    'constant D[= e]',
    'type F[#[a]]',
  ],
  [
    'const A: u8 = b < { c }; struct D<E>(u8); impl<T> (u8, i8) { fn f() { g } }',
    'constant A[= b< { c }]',
    'type D[u8]',
    'function <T>(u8, i8).f[g]',
  ],
])

reads('b.ts', [
  [
    'class A { a = trueish; b = untrue; @C @D e; f: G |\n H\n i() {}\n *j() {} }',
    'type A[a = trueish | b = untrue | @C @D e | f: G | H]',
    'function A.i[]',
    'function A.j[]',
  ],
  [
    'type A = B<C> | D\ninterface E extends F, G {}\nnamespace H { class I {} }\nfunction j(): K;\nclass {}',
    'alias A[= B<C> | D]',
    'type E[extends F | extends G]',
    'type H.I[]',
  ],
  [
    'class A { a = b => c; d = () => { e }; f = () => ({}) + g; h = i + j => k }',
    'type A[h = i + j => k]',
    'function A.a[c]',
    'function A.d[e]',
    'function A.f[({}) + g]',
  ],
  ['const a = [b, describe(c)], d = e * f', 'constant a[= [b, describe(c)]]', 'constant d[= e *f]'],
])

reads('b.py', [
  [
    'class A(B):\n C_ = 1\n _D = 1\n CHOICES_E = (1) + (2)\n F_CHOICES = 1',
    'enum A[(B) | C_ = 1 | _D = 1 | CHOICES_E = (1) + (2) | F_CHOICES = 1]',
  ],
  [
    'class A(Choices):\n B = 1, 2, "b"\n C = 1, _c("c")\n D = 1, d_("d")\n E = 1, _',
    'enum A[(Choices) | B = 1, 2 | C = 1, _c("c") | D = 1, d_("d") | E = 1, _]',
  ],
  [
    'class A:\n B: Final = 1\n c = Field(null=1, choices=app.StateKinds)\n __slots__ = (d) + e',
    'type A[c = Field(null = 1) ~app.StateKinds | __slots__ = (d) + e]',
    'constant A.B[= 1]',
  ],
  ['class A:\n b: = 1', 'type A ?', 'constant A.b[= 1]'],
  ['class A(B):\n def c(self): self.d = 1', 'type A[(B)]', 'function A.c[self.d = 1;]'],
  [
    '@overload\ndef a(): b\nXMLRow = c\nd = e(Column(f))\ng = Table("g", Column(h))',
    'alias XMLRow[= c]',
    'constant d[= e(Column(f))]',
    'type g["g" | Column(h)]',
  ],
  [
    'class A:\n @sa.orm.declared_attr\n def b(c):\n  if d: return Column(E)\n  return Column(F)',
    'type A[b = Column(E) or Column(F)]',
    'function A.b[if d: { return Column(E); } return Column(F);]',
  ],
  [
    'class A:\n def __init__(s): s.a = collections.OrderedDict()',
    'type A[self.a ~OrderedDict]',
    'function A.__init__[s.a = collections.OrderedDict();]',
  ],
])

reads('b.thrift', [['struct A { 1: i32 a 2: i32 b }', 'type A[struct | 1: i32 a | 2: i32 b]']])

reads('B.java', [
  [
    'class A { void f() { b.append("CREATE TABLE a "); b.append("(b c(1),"); b.append("d)"); b.append(" ENGINE = e"); } }',
    'type A[]',
    'function A.f[b.append("CREATE TABLE a "); b.append("(b c(1),"); b.append("d)"); b.append(" ENGINE = e");]',
    'table a[b c(1) | d]',
  ],
])

const tablesIn = (path, text) => readDeclarations(path, text).declarations.filter(({ kind }) => kind === 'table')
test.each([
  ['a.py', 'run(["CREATE TABLE a (b", "c)", "ENGINE = d"])', 'table a[b c]'],
  ['a.py', 'T = "b)"\nrun("CREATE TABLE a (" + T)', 'table a[b]'],
  ['a.py', 'run("CREATE TABLE a (b) STRICT" % c)', 'table a[strict | b]'],
  ['a.js', 'T = "b)"; s = "CREATE TABLE a ("; s += T', 'table a[b]'],
  ['a.js', 's = "CREATE TABLE a (b"; log("c)")', 'table a ?'],
  ['a.js', 's = "CREATE TABLE a (b"; { } s += "c)"', 'table a ?'],
  ['a.sh', 'psql <<SQL\n;CREATE TABLE a (b);\nSQL', 'table a[b]'],
  ['a.txt', 'CREATE TABLE a (b);', 'table a[b]'],
  ['a.txt', 'No tables.', ''],
])('the tables in %s of %j', (path, text, expected) => expect(tablesIn(path, text).map(shown).join()).toBe(expected))
