import fc from 'fast-check'
import { compareFormatVersions, stepsBetween } from '../src/format-version.js'
import { LIMITS } from '../src/limits.js'
import { readConstant } from '../src/source/constant.js'
import { describeSearch, locateNames, locateValue } from '../src/source/locate.js'
import { parseStructured } from '../src/source/structured.js'
import { readManifest } from '../src/checks/version/manifest.js'
import { compare, parseTag, parseVersion } from '../src/version.js'

const valueOf = (extension, text) => readConstant(`state.${extension}`, text, 'VER')?.value

const DECLARATIONS = {
  py: [
    'VER = #',
    'VER: Annotated[int, Field(ge=1)] = #',
    'OLDEST, VER = 1, #',
    'alias = VER = #',
    'VER = alias = #',
    'VER: Final[int] = #  # was 1',
    'class A:\n    VER: ClassVar[int] = #',
    'VER = (\n    #\n)',
    'VER = \\\n    #',
    "VER = '#'",
    'VER: "Final" = #',
  ],
  go: [
    'const VER = #',
    'const VER uint16 = #',
    'const (\n\tmagic = 1\n\tVER   = uint32(#)\n)',
    'var VER state.Version = #',
    'const VER = `#`',
  ],
  rs: [
    'pub const VER: u32 = #;',
    'pub(in crate::a) const VER: u8 = #;',
    'pub(crate) static VER: &\'static str = "#";',
    'const VER: u8 = #_u8;',
    'impl A { pub const VER: Version = Version(#); }',
    'const VER: u32 =\n    #;',
  ],
  java: [
    'public static final int VER = #;',
    '@VisibleForTesting static final long VER = #L;',
    'static final byte VER = (byte) #;',
    'int A = 1, VER = #;',
  ],
  kt: [
    'const val VER = #',
    'val VER: Long\n    get() = #',
    'companion object { const val VER: Int = # }',
    'val VER: UInt get() = #u',
    'internal const val VER = #.toByte()',
  ],
  ts: [
    'export const VER = # as const',
    'export const VER: number = #;',
    'class A { static readonly VER = #n }',
    'enum A {\n  VER = #,\n}',
    'export default { VER: #, other: 1 }',
  ],
  h: [
    '#define VER #',
    'enum { A, VER = #, B };',
    '#  define VER (#UL) /* now */',
    '#define VER \\\n  #',
    '#define VER UINT32_C(#)',
    'enum { MAGIC = 1, VER = # };',
  ],
  cpp: [
    'inline constexpr std::uint32_t VER = #u;',
    'static constexpr int VER{#};',
    'const char VER[] = "#";',
    'const int Store::VER = #;',
    'constexpr auto VER = static_cast<uint8_t>(#);',
  ],
}
const slashes = [
  '// VER = 1',
  '/* VER = 1\nVER = 2 */',
  'log("VER = 1");',
  'if (VER == 1) {}',
  'int MIN_VER = 1;',
  'int VER_2 = 1;',
  'x = other.VER;',
  'if (VER >= 1) { y = VER; }',
]
const DECOYS = {
  py: [
    '# VER = 1',
    '"""\nVER = 1\n"""',
    "doc = '''\nVER = 1\n'''",
    'if VER == 1: pass',
    'MIN_VER = 1',
    'class B:\n    VER = VER',
    'f(\n    VER=1,\n)',
    'from a import VER as OLD',
    'a.VER = 1',
    "s = '#'",
    'x = {VER: 1}',
    'if VER: y = 1',
  ],
  go: [...slashes, 'var s = `\nVER = 1\n`', 'switch VER {\n}', "var c = '\"'"],
  rs: [
    ...slashes,
    '/* /* */ const VER: u8 = 1; */',
    'let s = r#"" const VER: u8 = 1;"#;',
    "fn f<'a>(x: &'a str) {}",
    'match v { VER => 1 }',
  ],
  java: [...slashes, 'String s = """\nVER = 1;\n""";', 'switch (v) { case VER: x = 1; }'],
  kt: [...slashes, '/* /* */ val VER = 1 */'],
  ts: [...slashes, 'const s = `\nVER = 1\n`', 'const r = /["/*]/', "import { VER as OLD } from './a'"],
  h: [...slashes, '#if 0\n#define VER 1\n#endif', '#ifndef VER', '#define VER_MAJOR 1'],
  cpp: [...slashes, 'auto s = R"(" VER = 1;)";', "int n = 1'000;"],
}
const fill = (template, value) => template.replace(/#(?!\s*define| was)/, value)

test.each(Object.entries(DECLARATIONS).flatMap(([extension, all]) => all.map((text) => [extension, text])))(
  '.%s: %j',
  (extension, text) => {
    expect(valueOf(extension, fill(text, 12))).toBe('12')
  },
)

test('the declaration is found, with its line, among any decoys', () => {
  const cases = fc.constantFrom(...Object.keys(DECLARATIONS)).chain((extension) => {
    const decoys = fc.array(fc.constantFrom(...DECOYS[extension]), { maxLength: 6 })
    return fc.tuple(
      fc.constant(extension),
      decoys,
      fc.constantFrom(...DECLARATIONS[extension]),
      decoys,
      fc.integer({ min: 3, max: 250 }),
    )
  })
  fc.assert(
    fc.property(cases, ([extension, before, declaration, after, value]) => {
      const line = [...before, declaration.split('VER')[0]].join('\n').split('\n').length
      const text = [...before, fill(declaration, value), ...after].join('\n')
      expect(readConstant(`state.${extension}`, text, 'VER')).toEqual({ value: String(value), line })
      expect(valueOf(extension, [...before, ...after].join('\n'))).toBeUndefined()
    }),
    { seed: 20270102, numRuns: 1000 },
  )
})

test.each([
  ['0x1F', '31'],
  ['0x0000_00ffu32', '255'],
  ['0b101', '5'],
  ["1'000", '1000'],
  ['1.10', '1.10'],
  ['"0.10.2"', '0.10.2'],
])('the literal %s is %s', (text, value) => {
  expect(valueOf('cpp', `const auto VER = ${text};`)).toBe(value)
})

test.each([
  ['py', 'VER = 1 + len(STEPS)'],
  ['py', 'VER = 1 + sys.version_info[1]'],
  ['py', 'VER = BASE'],
  ['py', 'VER = 1, 2'],
  ['py', 'VER = 1 if OLD else 2'],
  ['py', 'VER = f"{A}"'],
  ['py', 'VER = bump(1)'],
  ['java', 'int VER = 1\n    + 1;'],
  ['go', 'const VER = iota'],
  ['h', '#define VER (1) + (2)'],
  ['h', '#ifdef X\n#define VER 1\n#else\n#define VER 2\n#endif'],
  ['py', 'VER = 1\nif NEW: VER = 2'],
  ['h', '#if A\n#define VER 1\n#elif B\n#define VER OTHER\n#endif'],
  ['h', '#define VER 1\n#if A\n#undef VER\n#define VER 2\n#endif'],
  ['c', 'int VER =\n#if A\n  1\n#else\n  2\n#endif\n;'],
  ['c', 'int VER = 1\n#if A\n  + 1\n#endif\n;'],
  ['c', 'int VER = ~0;'],
  ['cs', '#if A\nconst int VER = 1;\n#else\nconst int VER = 2;\n#endif'],
  ['swift', '#if A\nlet VER = 1\n#else\nlet VER = 2\n#endif'],
  ['rs', '#[cfg(a)]\nconst VER: u8 = 1;\n#[cfg(not(a))] const VER: u8 = 2;'],
  ['properties', 'VER=\nOTHER=2'],
  ['rb', 'VER = 1, OTHER'],
  ...['% 2', '^ 2', '>> 2', '== a ? 1 : 2'].map((rest) => ['java', `int VER = 1\n  ${rest};`]),
  ['lua', 'local VER = 1\n  or 2'],
  ['rs', 'const VER: u8 = 1\n  as u8 + 1;'],
  ['cs', 'const int VER = 1;\nclass A { int VER { set; get; } = 2; }'],
  ['php', '<?php const VER = 1; if (a) (define("VER", 2));'],
])('.%s: %j is computed or ambiguous', (extension, text) => {
  expect(() => valueOf(extension, text)).toThrow(/computes|more than one value/)
})

test.each([
  ['cs', 'class S { public static int VER => 12; }'],
  ['cs', 'public ushort VER { get; } = 12;'],
  ['cs', 'public int VER\n{\n  get { return 12; }\n}'],
  ['cs', 'const int VER = 12;\nvar a = b switch {\n  VER => 1,\n};'],
  ['dart', 'int get VER => 12;'],
  ['php', "<?php\n# define('VER', 1);\ndefined('VER') or define('VER', 12);\n$a->define('VER', 2);"],
  ['php', '<?php \\define( "VER", "12" ); log("VER", 1); define("MY VER", 1);'],
  ['php', '<?php class A { public const int VER = 12; const B = [self::VER => 1]; }'],
  ['PHP', "<?php define('VER', 12);"],
  ['rb', '=begin\nVER = 1\n=end\nVER = "12".freeze'],
  ['lua', '--[[\nVER = 1\n]]\nlocal VER <const> = 12'],
  ['lua', 'M.VER = 12'],
  ['ex', '@VER 12\ndef version, do: @VER\n'],
  ['hrl', '-define(VER, 12).'],
  ['js', 'exports.VER = 12\nexport { VER }'],
  ['mk', 'VER := 12'],
  ['mk', 'VER = 12\n.PHONY: a\n-include b'],
  ['sh', 'export VER=12\n./run'],
  ['sh', 'VER="12"\n"$RUN" a'],
  ['toml', 'VER = "12"\n"a" = 1'],
  ['ts', 'const VER = 12\na[0][VER] = 1\nb()[VER] = 1\nc[VER] = 1'],
  ['go', 'const VER = 12\nfunc f() { VER := 1 }'],
  ['kt', 'import a.Store.Companion.VER\nconst val VER = 12'],
  ['java', 'import static a.Store.VER;\nclass Store { static final int VER = 12; }'],
  ['rs', 'const VER: u8 = 12;\nmod tests {\n    use super::VER;\n    use super::{a, VER};\n}'],
  ['py', 'from a import b\nVER = 12\nc = b, VER\n__all__ = ["VER"]\nf = lambda VER=1: 2'],
  ['py', 'VER = 12\nclass A: pass\nA.VER = VER\nother.VER = 1\nif A.VER == 1: pass'],
])('.%s: %j declares it', (extension, text) => expect(valueOf(extension, text)).toBe('12'))

test.each([
  ['py', 'from a import VER', 'imports'],
  ['py', 'try: from .a import b, VER  # new', 'imports'],
  ['py', 'from a import (\n    b,\n    NEW as VER,\n)', 'imports'],
  ['py', 'import a.b as VER', 'imports'],
  ['ts', "import b, {\n  c,\n  VER,\n} from './a'", 'imports'],
  ['ts', "import VER from './a'", 'imports'],
  ['java', 'import static a.Other.VER;', 'imports'],
  ['rs', 'pub(crate) use next::{a, VER};', 'imports'],
  ['py', 'VER += 1', 'assigns'],
  ['rb', 'VER ||= 2', 'assigns'],
  ['c', '++VER;', 'assigns'],
  ['c', 'case 1: VER = 2;', 'assigns'],
  ['js', 'fresh && (VER = 2);', 'assigns'],
  ['js', "const { a, VER } = require('./a')", 'assigns'],
  ['py', 'VER, a = load()', 'assigns'],
  ['py', 'if a:\n  first, VER,second,third=b.load()', 'assigns'],
  ['py', 'if a:\n  for first, VER in ALL: pass', 'assigns'],
  ['py', 'if a:\n  with b as VER: pass', 'assigns'],
  ['py', 'f(VER:=2)', 'assigns'],
  ['py', 'globals()["VER"]=2', 'assigns'],
  ['c', 'f( --VER);', 'assigns'],
  ['c', 'if(VER = 2) {}', 'assigns'],
  ['js', 'let{VER}=a', 'assigns'],
  ['js', 'const { VER, a: b } = c', 'assigns'],
  ['py', 'a, VER = load()', 'assigns'],
  ['py', 'if (VER := load()): pass', 'assigns'],
  ['py', 'for VER in ALL: pass', 'assigns'],
  ['py', 'with a() as VER: pass', 'assigns'],
  ['py', 'globals()["VER"] = 2', 'assigns'],
  ['py', 'class A: pass\nA.VER = 2', 'assigns'],
  ['py', 'cls.VER += 1', 'assigns'],
  ['js', 'exports.VER++', 'assigns'],
  ['java', 'void f() { this.VER = 2; }', 'assigns'],
  ['py', 'def f(self):\n  self.VER = "2"', 'assigns'],
  ['cpp', 'void f() { this->VER = 2; }', 'assigns'],
  ['php', 'function f() { $this->VER = 2; }', 'assigns'],
  ['rs', 'use a::{b::{c, VER}, d};', 'imports'],
  ['php', 'use const A\\VER;', 'imports'],
  ['py', 'from a import b, \\\n  VER', 'imports'],
  ['py', '(a, VER) = b', 'assigns'],
  ['py', 'a, VER, b = 1, 2', 'assigns'],
  ['kt', 'val (a, VER) = b', 'assigns'],
  ['ts', 'const { VER } = config', 'assigns'],
  ['ts', 'const { VER = 3 } = config', 'assigns'],
  ['ts', 'export const {\n  a,\n  VER = 3,\n}: Config = load()', 'assigns'],
  ['ts', 'const { a: { b: VER = 3 } } = config', 'assigns'],
  ['ts', 'const { a: [VER], ...b } = config', 'assigns'],
  ['ts', 'const { ...VER } = config', 'assigns'],
  ['ts', 'const [a, VER = 3] = pair', 'assigns'],
  ['ts', 'f({ VER } = a)', 'assigns'],
  ['ts', 'function open(a, { VER = 3 }) {}', 'assigns'],
  ['rb', '@VER = 2', 'assigns'],
  ['c', 'if (a) VER = 2;', 'assigns'],
  ['c', 'VER *= 2;', 'assigns'],
  ['c', '#define RAISE() VER = 2', 'assigns'],
  ['js', 'VER >>>= 2', 'assigns'],
  ['js', 'f(() => VER = 2)', 'assigns'],
  ['js', '[VER] = a', 'assigns'],
  ['py', '[a, VER] = b', 'assigns'],
  ['py', 'for (a, VER) in b: pass', 'assigns'],
  ['py', 'async for VER in a: pass', 'assigns'],
  ['rs', 'use NEXT as VER;', 'imports'],
  ['rs', '#[cfg(a)] use b::VER;', 'imports'],
])('.%s: %j also %s it', (extension, rival, verb) => {
  expect(() => valueOf(extension, `VER = 1;\n${rival}\n`)).toThrow(`declares \`VER\` on line 1 and also ${verb} it`)
  expect(() => valueOf(extension, `${rival}\n;VER = 1;`)).toThrow('ambiguous')
  expect(valueOf(extension, rival)).toBeUndefined()
})

test.each([
  ['c', '#if 0\n#if A\n#endif\n#define VER 1\n#else\n#define VER 12\n#endif'],
  ['c', '// old \\\n#define VER 1\n#define VER 12'],
  ['c', '#ifdef A\n#define VER 12\n#else\n#define VER 0xC\n#endif'],
  ['cpp', 'const int VER(12);'],
  ['py', 'VER = 12\ndef f(self):\n  self.VER = read()\n  other.VER = 1'],
  ['rb', 'VER = "12"\n"a".each_char { |b| b }'],
  ['c', 'int VER = 12;\nf(++a, VER); a--VER; if (b || (c == VER)) {}'],
  ['py', 'if a:\n  A,VER,B=1,12,3'],
  ['py', 'VER = 12\nf(VER)\na, b = g()\nwith c as d, VER: pass\nprint(VER, e := 1)\nglobals()["a"] = VER'],
  ['go', 'const(\n  VER = 12\n)'],
  ['php', '<?php define("VER", 12); define("VERY VER", 1); define("VER 2", 1);'],
  ['ts', 'const VER = 12\nconst { a = VER } = b, s = " VER = 1"\nlet c = { VER }\n;({ d } = e)'],
  ['cpp', 'int VER {12}; int f() { return VER(1); }'],
  ['cpp', 'const int VER(int a);\nint VER(1);\nint VER = 12;'],
  ['java', '@A(b = 1)  static  int VER = Integer.valueOf( 12 );'],
  ['py', 'VER, OLD = 12, 1\nA, B = 1, 2'],
  ['py', 'A, B, VER, C = 1, 2, 12, 3'],
  ['py', 'VER = 12\n[VER]\n{\n  VER: 1\n}\nf(a, VER, b = g())\nVERY = VER\n$VER = 1'],
  ['py', 'VER = 12\nb = "VER"\nc = "VER = 1"\nd = "a VER"\ne = g(VER)\nh["VER"] = 1\nglobals()["VER"] == 1'],
  ['py', 'VER = 12\nfor a in VER: pass\nwith VER as a: pass\nfrom VER import a\nimport VER.a'],
  ['py', 'VER = 12\nclass A: pass\nA.VER = VER ; b = 1\nA.VER  =  VER\nc = 1'],
  ['ts', 'const VER = 12\ntype VER = 1\nconst { a } = { VER }\nif (VER == 1) f({ VER })'],
  ['h', '#ifndef VER\n#define VER 12\n#endif'],
  ['h', '#define VER(a) 1\n#define VER\n#undef VER 1\n#define VER 12'],
  ['h', 'enum {\n  VER = 12\n#if A\n  , B\n#endif\n};'],
  ['h', 'enum { A, VER = 12, B };\nint a[] = { [VER] = 1 };\nb[VER] = 1; VER[0] = 1; a.VER[0] = 1;'],
  ['rc', '#define VER 12'],
  ['cpp', 'class A { public: static const Map<B, C> VER = 12; };'],
  ['cpp', 'int VER = 12; VER{1}; struct VER { int a; }; a + const VER(1); int VER[1]{};'],
  ['kt', '@get:JvmName("a") val VER: Int? = 12\nfun f(VER) = 1'],
  ['mk', 'VER ?= 12'],
  ['go', 'var A, VER uint8 = 1, 12'],
  ['go', 'const (\n  A, VER Version = 1, 12\n)'],
  ['go', 'func f() { if VER := 12; a {} }'],
  ['rb', 'A = 1, VER = 12, B = 2\nVER =~ c\nd VER: 1'],
  ['lua', 'f({ VER = 12 })'],
  ['js', 'VER = 12,\n  a\nb = { VER: c >= 1 }\nd = { VER: e => f = 1 }'],
  ['js', 'const VER = 12\nimport("a").then(() => f(VER))\nconst { [VER]: b, c = g(VER), VER: d } = e'],
  ['ts', 'f({ a: 1, VER: 12 })\nb ? VER : 1'],
  ['ts', 'f(() => {\n  var a = 1,\n    VER = 12\n})'],
  ['cs', 'int? VER { get => 12; }\nbool VER => 1;\nint VER { set; } = 1;\nint VER { get { f(); } }'],
  ['php', '<?php\nconst VER = 12; define(VER, 1); define("VER"); ?> a <?php'],
  ['ex', '@VER 12\nf(@VER - 1)\n@VER\n1\na = @VER - 1'],
  ['ts', 'const a = { VER: b }, c = { VER: 12 }'],
  ['ts', 'const a = { VER: 1 }\nconst VER = 12\nf(VER = 1)'],
  ['ts', 'a = { VER: 12 }\nswitch (c) { default VER: 1 }'],
  ['go', 'const VER = 12\nfunc f() {\nfor VER, a := range b {}\n}'],
  ['java', 'import static a.Store.VER;\nenum Store { A; int VER = 12; }'],
  ['java', 'int VER = 12;\nvoid f() { g(other.VER); other->VER = 1; }'],
])('.%s: %j has one value', (extension, text) => expect(valueOf(extension, text)).toBe('12'))

test.each([
  ['rb', 'VER = 1 +\n  2', '`1 +   2`'],
  ['py', 'VER = f(1,\n 2)\nB = 1', '`f(1,  2)`'],
  ['kt', 'val VER = 1  \n  .next()', '`1     .next()`'],
  ['ts', 'const a = { VER = b[1]; c }', '`b[1]`'],
  ['py', 'VER = "a\\n"', '`"a\\n"`'],
])('.%s: %j names what it is computed from', (extension, text, expression) => {
  expect(() => valueOf(extension, `\n${text}`)).toThrow(
    expect.objectContaining({ message: `computes \`VER\` from ${expression}, which is not a literal`, line: 2 }),
  )
})

test.each([
  ['VER = 1\nVER = 2', 'gives `VER` more than one value: `1` on line 1 and `2` on line 2'],
  ['a = { VER: 1 }\nb = { VER: 2 }', 'gives `VER` more than one value: `1` on line 1 and `2` on line 2'],
  ['VER = 1\nVER++\nimport VER from "a"', 'declares `VER` on line 1 and also assigns it on line 2'],
])('%j names both places', (text, message) => {
  expect(() => valueOf('js', text)).toThrow(
    expect.objectContaining({ message: expect.stringContaining(message), line: 2 }),
  )
})

test('a name far into a statement still counts where it is given something', () => {
  const long = `VER = 1\nif (${'a && '.repeat(100)}`
  expect(valueOf('js', `${long}VER)`)).toBe('1')
  expect(() => valueOf('js', `${long}(VER = 2)) {}`)).toThrow('also assigns')
  expect(() => valueOf('py', `from a import (\n${'b,\n'.repeat(2000)}VER)\nVER = 1`)).toThrow('also imports')
  expect(() => valueOf('py', `from a import ${'bcd, '.repeat(400)}VER\nVER = 1`)).toThrow('also imports')
  expect(valueOf('py', `${'a = 1\n'.repeat(2000)}VER = 1`)).toBe('1')
  expect(() => valueOf('py', `${'a = 1\n'.repeat(2000)}from a import VER\nVER = 1`)).toThrow('also imports')
})

test('a name may hold marks', () => {
  expect(readConstant('a.properties', 'app_v=1\napp.v=2', 'app.v')).toEqual({ value: '2', line: 2 })
  expect(readConstant('a.cpp', 'const int Store::V = 3;', 'Store::V').value).toBe('3')
})

test('a statement at the edge of an excerpt counts only as a whole', () => {
  for (const gap of [3988, 3990, 3994, 3996, 4380, 4388, 4394]) {
    const text = `f(VER)\n${'a'.repeat(gap)}\nVER = 1234567890\ng(${'b, '.repeat(1500)}\nVER = 1)`
    expect(readConstant('a.py', text, 'VER')).toEqual({ value: '1234567890', line: 3 })
  }
})

test.each([
  ['py', `a = """${'b\n'.repeat(300)}"""; VER = 12`],
  ['py', `a = "${'VER = 1; '.repeat(99)}"\nVER = 12`],
  ['js', `f("(", function (a) {\n${'b\n'.repeat(300)}VER = 12\n})`],
  ['php', '<?php define(\n"VER", 12);'],
])('.%s: the lines above a name do not hide it (%#)', (extension, text) => {
  expect(valueOf(extension, text)).toBe('12')
})

test.each([
  ['a.properties', 'VER=1.2.3-rc1', '1.2.3-rc1'],
  ['a.py', 'VER = "1a"', '1a'],
])('%s: %j is %s', (path, text, value) => expect(readConstant(path, text, 'VER').value).toBe(value))

test.each([
  ['a.json', '{ "store": { "v": 1.10 } } // note'],
  ['a.yml', 'store:\n  v: 1.10'],
  ['a.toml', '[store]\nv = 1.10 # note'],
  ['a.json', '{ "store.v": "1.10" }'],
])('%s keeps 1.10 apart from 1.1', async (path, text) => {
  expect((await locateValue(path, text, { key: 'store.v' })).value).toBe('1.10')
})

test.each([
  ['{\n"v": 1,\n"a": {\n"v-b": 2,\n"v": 30 } }', 'a.v', { value: '30', line: 5 }],
  ['{ "a": { "c": 1 }, "a.b": true }', 'a.b', { value: 'true', line: 1 }],
  ['{ "a": [1e3, -0 ] }', 'a.1', { value: '-0', line: 1 }],
  ['{ "a": null, "ab": 1, "": 2 }', 'a.b', undefined],
  ['{ "a": "bc" }', 'a.0', undefined],
])('in %j, the key %s', async (text, key, expected) => {
  expect(await locateValue('a.json', text, { key })).toEqual(expected)
})

test('a key leads to one value, in the form that it was written in', async () => {
  await expect(locateValue('a.yml', 'b: 1\na: [1]', { key: 'a' })).rejects.toMatchObject({
    message: 'has no single value under `a`',
    line: 2,
  })
  expect((await locateValue('a.toml', 'a = 18014398509481985', { key: 'a' })).value).toBe('18014398509481985')
  expect(await parseStructured('a.json', '[1.10]')).toEqual([1.1])
  expect((await parseStructured('a.toml', 'a = 1.10')).a).toBe(1.1)
  expect(await parseStructured('a.yml', '[1.10, !A b]')).toEqual(['1.10', 'b'])
})

test('`pick` takes the highest number, and no word', async () => {
  const highest = (text) => locateValue('a.py', text, { pattern: 'V =(.+)', pick: 'highest' })
  expect(await highest('V = 9\nV = 10 \nV = 2')).toEqual({ value: '10', line: 2 })
  await expect(highest('V = 1\nV = b')).rejects.toMatchObject({ line: 2 })
  expect(await locateValue('a.py', '\n\n V', { pattern: String.raw`\s*(a)?V` })).toEqual({ value: '', line: 3 })
})

test('a symbol is a constant', async () => {
  expect(await locateValue('a.py', 'A = 1', { symbol: 'A' })).toEqual({ value: '1', line: 1 })
})

test('a search is described by what it looks for', () => {
  expect([{ symbol: 'A' }, { key: 'a' }, { pattern: '(a)' }].map(describeSearch)).toEqual([
    'declaration of `A`',
    'key `a`',
    'match of `(a)`',
  ])
})

test('a pattern passes over comments, and refuses two values', async () => {
  const way = { pattern: String.raw`user_version = (\d+)` }
  expect(await locateValue('a.sql', '-- user_version = 1\nPRAGMA user_version = 2;', way)).toEqual({
    value: '2',
    line: 2,
  })
  await expect(locateValue('a.sql', 'user_version = 1;\nuser_version = 2;', way)).rejects.toThrow('more than one value')
})

test('a key gives list items, map keys and dotted names', async () => {
  const names = await locateNames('a.json', '{ "kinds": ["a", 4], "codes": { "x": { "y": 1 } } }', { key: '.' })
  expect(names.filter(({ parent }) => !parent).map(({ name, value }) => [name, value])).toEqual([
    ['kinds.a', undefined],
    ['kinds.4', undefined],
    ['codes.x.y', '1'],
  ])
})

const namesOf = (path, text) => locateNames(path, text, { key: '.' })

test.each([
  [
    'a.json',
    '{"a": #}',
    ['1', '"1"', '1.0', '1.10', '1.1', 'true', '"true"', 'null', '"null"', '""', '[]', '{}', '"[…]"'],
  ],
  [
    'a.json',
    '{"a": [#]}',
    ['18014398509481984', '18014398509481985', '"18014398509481985"', '[1]', '["1"]', '{"b":1}'],
  ],
  ['a.toml', 'a = #', ['1', '"1"', '1.0', '0.10000000000000000001', '0.1', '18014398509481985', '18014398509481984']],
  ['a.toml', '[3.11]\na = { b = [\n  [#],\n] }', ['1.1', '1.10', '1e1', 'inf', '2027-01-02', '"2027-01-02"']],
  ['a.yml', 'a: #', ['1', '"1"', '1.0', '01', 'true', "'true'", '', "''", '!Ref b', '!Sub b', 'b', '1.10', '1.1']],
])('%s: in %j, each value differs from the others', async (path, template, values) => {
  const seen = await Promise.all(values.map((value) => namesOf(path, template.replace('#', value))))
  expect(new Set(seen.map((names) => JSON.stringify(names))).size).toBe(values.length)
})

test.each([
  ['a.json', '{"a": "\\u0062", "c": [{"x": 1, "y": 2}]}', '{"a": "b", "c": [{"y": 2, "x": 1}]} // c'],
  ['a.toml', "a = 0x10\nb = 1_0.5\nc = 'd'", 'a = 16\nb = +10.5\nc = "d"'],
  ['a.yml', 'a: [0x10, ~, True, b, !!str 1, !!int "2"]\n1: c', 'a: [16, null, true, "b", "1", 2]\n"1": c'],
  ['a.yml', 'a: &a { b: 1 }\nc: { <<: *a }\nd: &a [&a 1, *a]', 'a: { b: 1 }\nc: { b: 1 }\nd: [1, 1]'],
])('%s: %j is only spelled otherwise than %j', async (path, before, after) => {
  expect(await namesOf(path, before)).toEqual(await namesOf(path, after))
})

test.each([
  ['a.yml', 'a:\n  - b\n  - [2, "3", c]\n  - { y: [], x: ~ }', 'a=[…]* a.b a.[2,"3","c"] a.{"x":null,"y":[]}'],
  ['a.yml', '- { name: a, id: 1 }\n- { name: [b] }', 'a={…}* a.name=a a.id=1 {"name":["b"]}'],
  ['a.yml', 'a: {}\nb: !Ref C_d\nc: 0O17\nd: +1\ne:\nf: 1e+3', 'a={…} b=!Ref C_d c=15 d=1 e=null f=1e+3'],
  ['a.yml', 'a: "!b"\nb: "12:30"\nc: a[\nd: !!int 0x1g', 'a="!b" b="12:30" c=a[ d=0x1g'],
  ['a.toml', 'a = 2027-01-02\nb = [\n[1.10],\n]\n[[1.10]]', '1={…}* 1.10=[…]* 1.10.{} a=2027-01-02 b=[…]* b.[1.10]'],
  ['a.json', '[{ "id": null }, null, { "a": 1.5 }]', 'null={…}* null.id=null null {"a":1.5}'],
  ['a.json', '"a"', ''],
  ['a.json', '{ "a": "2027-01-02", "b": "1-01-02", "c": 1.10 /* 1.10 */ }', 'a="2027-01-02" b=1-01-02 c=1.10'],
  ['a.toml', 'a = 18014398509481985\nb = 1.10\n  [1.10]', '1={…}* 1.10={…} a=18014398509481985 b=1.10'],
])('the names of %s: %j', async (path, text, expected) => {
  const shown = ({ name, value, parent }) => `${name}${value === undefined ? '' : `=${value}`}${parent ? '*' : ''}`
  expect((await namesOf(path, text)).map(shown).join(' ')).toBe(expected)
})

test('names nest up to the limit, and stand on the line of their key', async () => {
  const maps = (depth) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`
  expect(await namesOf('a.json', maps(101))).toHaveLength(101)
  await expect(namesOf('a.json', maps(102))).rejects.toThrow('limit of 100')
  await expect(namesOf('a.json', `[${maps(102)}]`)).rejects.toThrow('limit of 100')
  expect(await locateNames('a.yml', 'a: 1\nb: [c]', { key: 'b' })).toEqual([{ name: 'c', file: 'a.yml', line: 2 }])
})

test('a list of maps goes by their names, and a header is no number', async () => {
  const names = await namesOf('a.toml', '[3.11]\na = [{ id = 7, b = "deprecated" }]')
  expect(names.at(-1)).toMatchObject({ name: '3.11.a.7.b', value: 'deprecated' })
})

test.each([
  ['a bracket below its key', 'a: [\n  b,\n]', ['a=[…]', 'a.b']],
  [
    'a template',
    'a: {{ b }}\nc: [{{ d }}, {{ e }}]',
    ['a={…}', 'a.{ b }=null', 'c=[…]', 'c.{"{ d }":null}', 'c.{"{ e }":null}'],
  ],
  ['a merge of a tagged value', '<<: !include a.yml\nb: 1', ['<<=!include a.yml', 'b=1']],
  ['keys that look like other values', '1.10: 1.10\n~:\n!k a: !!str 1', ['1.10=1.10', '~=null', 'a="1"']],
  ['tags on lists and maps', 'a: !If [b]\nc: !Sub { d: !Ref }', ['a=[…]', 'a.b', 'c={…}', 'c.d=!Ref ']],
  [
    'an anchor that is used very often',
    `a: &a b\nc: [${'*a,'.repeat(200)}]`,
    ['a=b', 'c=[…]', ...Array(200).fill('c.b')],
  ],
])('YAML with %s', async (_, text, expected) => {
  const names = await locateNames('a.yml', text, { key: '.' })
  expect(names.map(({ name, value }) => (value === undefined ? name : `${name}=${value}`))).toEqual(expected)
})

/** Each line holds the one before it twice. */
const doubledBy = (value, times = 40) =>
  `a0: &a0 ${value}\n${Array.from({ length: times }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]\n`).join('')}`

test.each([
  ['a.yml', 'x: 1\na: &a [b, *a]', 'has an alias inside the list or map that it stands for', undefined],
  ['a.yml', 'a: 1\na: 2', 'duplicated mapping key', 2],
  ['a.yml', 'a: 1\n---\nb: 2', 'holds several YAML documents', undefined],
  ['a.yml', '? { a: 1 }\n: 2', 'has a map as a key', undefined],
  ['a.yml', doubledBy('x'), 'has aliases that take it over the limit', undefined],
  ['a.yml', doubledBy('x'.repeat(2 ** 20), 5), 'has aliases that take it over the limit', undefined],
  ['a.yml', doubledBy('x', 101).replace(/, \*\w+/g, ''), 'nests deeper', undefined],
  ['a.yml', doubledBy(`{ ${'x'.repeat(1000)}: a }`, 15), 'has aliases that take it over the limit', undefined],
  ['a.yml', '['.repeat(9000) + ']'.repeat(9000), 'nesting', 1],
  ['a.yml', 'a: 1\nb: c: d', 'is not valid YAML', 2],
  ['a.toml', 'a = 1\nb = 1.', 'is not valid TOML', 2],
  ['a.json', '['.repeat(9000) + ']'.repeat(9000), 'nests deeper', undefined],
  ['a.json', '{\n"a": 1,\n}', 'is not valid JSON', 3],
  ['a.txt', '{}', 'is not named as', undefined],
  ['a.toml', `${'\n'.repeat(11)}a = `, 'is not valid TOML', 12],
  ['a.json', '\n{\u00a0}', '(line 2 has a no-break or zero-width space)', 2],
  ['a.yml', 'a: 1\n```', '(line 2 has a Markdown fence)', 2],
  ['a.json', '', 'is not valid JSON: `Unexpected end of JSON input`', undefined],
  ['a.yml', ' '.repeat(2 ** 24 + 1), 'over the limit of 16 MiB', undefined],
])('%s is unreadable (%#)', async (path, text, message, line) => {
  await expect(namesOf(path, text)).rejects.toMatchObject({ message: expect.stringContaining(message), line })
})

test.each([
  ['a.toml', '[a.b]\nc = { d = "=,.[{" } # =\n', 'e = 1', '5 keys and items'],
  ['a.yml', '- a-b: [c:d, "e: f"]\n  # g\n- h\n', '- i', '5 keys and items'],
  ['a.yml', '? a\n: {"b":1, c}\n', 'd: e', '5 keys and items'],
  ['a.json', '[1, 2, 3, 4, 5]', undefined, '5 names'],
  ['a.json', '[[[{ "[": {} }]]]', ' []', '5 keys and items'],
])('%s: %j has as many entries as may be', async (path, text, more, limit) => {
  const { entries } = LIMITS
  LIMITS.entries = 5
  try {
    await namesOf(path, text)
    await expect(namesOf(path, more ? text + more : text.replace(']', ', 6]'))).rejects.toThrow(`limit of ${limit}`)
  } finally {
    LIMITS.entries = entries
  }
})

test('a formatter that wraps a value does not change it', async () => {
  const [{ value }] = await locateNames('a.py', 'CELL = Coder(\n    Usage,  # stored\n    strict=True,\n)\n', {
    pattern: String.raw`(?<name>CELL) = (?<value>[^]*\))`,
  })
  expect(value).toBe('Coder(Usage, strict=True)')
  const pattern = String.raw`(?:(?<name>[A-Z])|-)(?: =(?<value>[^;]*))?;`
  expect(await locateNames('a.c', 'A = a \n  \n b\n .c;\n-;\nB = b ;\nC;', { pattern })).toMatchObject([
    { name: 'A', value: 'a b.c', line: 1 },
    { name: 'B', value: ' b ', line: 6 },
    { name: 'C', value: undefined, line: 7 },
  ])
})

test.each([
  ['pyproject.toml', '[tool.poetry]\nversion = "2.2.0"', { value: '2.2.0', line: 2 }],
  ['a/package.json', '{\n"version": "2.2.0" }', { value: '2.2.0', line: 2 }],
  ['Cargo.toml', '[package]\nversion.workspace = true', 'inherited'],
])('the manifest %s', async (path, text, expected) => expect(await readManifest(path, text)).toEqual(expected))

test('versions sort the same in SemVer and PEP 440', () => {
  const ascending = [
    '1.9.0',
    '1.10.0.dev1',
    '1.10.0a2',
    '1.10.0-alpha.10',
    '1.10.0b1',
    '1.10.0-rc.1',
    '1.10.0rc2',
    '1.10.0',
  ].map(parseVersion)
  expect(ascending.toReversed().sort(compare)).toEqual(ascending)
  expect(compare(parseVersion('1.4.0rc1'), parseVersion('1.4.0-rc.1'))).toBe(0)
  expect(['v1', 'vv1.4.0', 'cli-v1.4.0', 'v1.4.0.1.2'].filter((tag) => parseTag(tag, undefined))).toEqual([])
})

test('format versions compare as numbers, and step by their last one', () => {
  expect([compareFormatVersions('0.9', '0.10'), compareFormatVersions('1', '1.0')]).toEqual([-1, 0])
  expect([...stepsBetween('1', '3'), ...stepsBetween('0.9', '1.0')].map(({ from, to }) => `${from}>${to}`)).toEqual([
    '1>2',
    '2>3',
    '0.9>1.0',
  ])
})

test.each([
  ['7 + sys.version_info.major', '10'],
  ['7 + (sys.version_info[0] - 2)', '8'],
])("Python's major version is known, so %s is %s", (sum, value) => expect(valueOf('py', `VER = ${sum}`)).toBe(value))
