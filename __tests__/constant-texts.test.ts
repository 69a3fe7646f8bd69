import { readConstant } from '../src/source/constant.js'
import { Constants, expand, mayBeShared, namesOfCode, partsOf, textOf } from '../src/source/constants/texts.js'
import { languageOf } from '../src/source/languages/index.js'
import { everyList } from '../src/source/lexer/token.js'
import { tokenize } from '../src/source/lexer/tokenize.js'

const tokensIn = (extension, text) => tokenize(text, languageOf(`a.${extension}`)).tokens

/** The text that the sample passes to `use(…)`. */
function used(extension, text) {
  const tokens = tokensIn(extension, text)
  const [call] = [...everyList(tokens)].flatMap((list) => list.filter((_, at) => list[at - 1]?.text === 'use'))
  return textOf(new Constants(tokens, languageOf(`a.${extension}`)).expand(partsOf(call.items)))
}

test.each([
  ['java', 'use("a" + ("b" + c) + d.e + f("g") + (h).i + [j])', 'ab${c}${d.e}${f("g")}${(h).i}${[j]}'],
  ['kt', 'val B = "b"\nval c = "c"\nuse("a$B-${ c }-{B}-{c}-{BB}.")', 'ab-c-{B}-{c}-${BB}.'],
  ['py', 'b = "c"\nuse(f"a{b}")', 'ac'],
  ['scala', 'use(s"a" + s + t"b" + s.u)', 'a${s}${t}b${s.u}'],
  ['kt', 'use("a".trimIndent() + b.trim() + "c".other())', 'a${b.trim()}${"c".other()}'],
  ['c', '#define B "b"\n#undef B "c"\n#define\nuse("a" B "c")', 'abc'],
  ['php', '<?php $b = "b"; use("a" . $b . "c");', 'abc'],
  ['go', 'const (\nA string = "a"\n)\nfunc f() { b := A; use(b) }', 'a'],
  ['rs', 'const A: &str = "a"; fn f() { use(A) }', 'a'],
  ['c', 'x: y; const char A[] = "a", B = "b"; use(A + B)', 'ab'],
  ['cs', 'string A = "a"; use(A)', 'a'],
  ['ts', 'a: 1\nB = "b" +\n c\n + "d"\n"e"\nf()\nuse(B)', 'b${c}de'],
  ['java', 'A =\n new\n B(); use(A)', '${new B()}'],
  ['kt', 'f(a = "a")\nuse(a)', '${a}'],
  ['ts', 'a = "x"\nfunction f() {\n a = "y"\n use(a)\n}\nfunction g() {\n a = "z" }', 'y'],
  ['ts', 'function f() {\n a = "y"\n g(\nh)\n}\nuse(a)', '${a}'],
  ['ts', 'use(a)\nfunction f() { a = "y" }', '${a}'],
  ['ts', 'function f() {\n a = "y"\n g(1,\n use(a))\n}', 'y'],
  ['ts', 'function f() { A = "y" }\nuse(A)', 'y'],
  ['ts', 'A = "x"; A = "y"; A = "x"; use(A)', 'x|y'],
  ['py', 'def f(self):\n  self.a = "x"\ndef g(self):\n  use(self.a + other.a)', 'x${other.a}'],
  ['kt', 'object B { val a = "x" }\nval a = "y"\nuse(B.a + "," + this.a + Self::a + cls.a)', 'y|x,yyy'],
  ['go', 'const A Kind = "a"\nuse(A + Kind)', 'a${Kind}'],
  ['php', '<?php define("A", "a"); use(A);', 'a'],
  ['py', 'd, e = f()\nuse(d + e)', '${d}${e}'],
  ['py', 'A, b = "a", "b"\nC = D = "c"\nuse(A + b + C + D)', 'abcc'],
  ['ts', 'const { A = "a" } = b, c = { D: "d" }; use(A + D)', '${A}${D}'],
  ['java', '{ Map<A, B> C = new Map<A, B>(), d; } use(C)', '${new Map<A, B>()}'],
  ['ts', 'A = B\nB = A\nuse(A)', '${A}'],
])('.%s: %j is %s', (extension, text, expected) => expect(used(extension, text)).toBe(expected))

test('a name that is assigned very often is no constant, and a text does not grow without end', () => {
  expect([200, 201].map((times) => used('ts', `${'A = "a";'.repeat(times)} use(A)`))).toEqual(['a', '${A}'])
  const hole = { code: 'A', line: 1 }
  expect(expand([hole], () => [Array(100).fill(hole)]).length).toBeLessThan(10_200)
})

test('other files can name constants of text', () => {
  const text = 'A = "a"; B = A + "b"; c = "c"; d = A; E = f; G = H.I; J = 1; J = "j"'
  const shared = new Constants(tokensIn('ts', text), languageOf('a.ts')).shared()
  expect([...shared].map(([name, parts]) => `${name}=${textOf(parts)}`)).toEqual(['A=a', 'c=c', 'G=${H.I}', 'J=${1}|j'])
  expect(['A', 'a::_B', 'A.b', 'a', 'a.b', 'A()'].filter(mayBeShared)).toEqual(['A', 'a::_B', 'A.b'])
  expect(['a.b::c', 'a()'].map(namesOfCode)).toEqual([['a', 'b', 'c'], []])
})

test.each([
  ['c', '#if 0\n#if B\n#endif\n#define A "dead"\n#endif\n#define A "live"'],
  ['cpp', '// old \\\nauto A = "dead";\nauto A = "live";'],
  ['cs', '#if false\nconst string A = "dead";\n#endif\nconst string A = "live";'],
  ['py', '"""\nA = "dead"\n"""\nA = "live"'],
  ['rb', 'f(<<~B)\n  A = "dead"\nB\nA = "live"'],
])('.%s: a version and a text agree on %j', (extension, text) => {
  const { value } = readConstant(`a.${extension}`, text, 'A')
  expect([value, used(extension, `${text}\nuse(A)`)]).toEqual(['live', 'live'])
})
