import fc from 'fast-check'
import { languageOf, LOOSE_SQL, MYSQL, POSTGRES, SQLITE } from '../src/source/languages/index.js'
import { isImplied, withBlocks } from '../src/source/lexer/indentation.js'
import { joinAngles, joinAnnotations, joinOperators, endsTypes } from '../src/source/lexer/join.js'
import { normalText, piecesOf } from '../src/source/lexer/normal-text.js'
import { packingFinder, underConditions } from '../src/source/lexer/preprocessor.js'
import { splitAtBlocks, splitStatements } from '../src/source/lexer/statements.js'
import { stringValue } from '../src/source/lexer/strings.js'
import { after, before, CLOSERS, everyList, oneOf, splitAt } from '../src/source/lexer/token.js'
import { LIMITS } from '../src/limits.js'
import { tokenize } from '../src/source/lexer/tokenize.js'
import { tokensOf } from '../src/source/lexer/tokens.js'
import { readSource } from '../src/source/source.js'

const DIALECTS = { loose: LOOSE_SQL, mysql: MYSQL, postgres: POSTGRES, sqlite: SQLITE }
const language = (name) => DIALECTS[name] ?? languageOf(`a.${name}`)
// A copy, so that no pattern is remembered from another test.
const flat = (name, text, options) => [...tokensOf(text, { ...language(name) }, options)]
const tree = (name, text) => tokenize(text, language(name))
const nested = (name, text) => tree(name, text).tokens

/** Tokens with a space between them. A group shows its brackets, and a fault its line: `(a)!1`. */
const shown = (tokens) =>
  tokens
    .map(({ kind, text, items, brokenAt }) => {
      const whole = kind === 'group' ? `${text}${shown(items)}${CLOSERS[text]}` : text
      return brokenAt ? `${whole}!${brokenAt}` : whole
    })
    .join(' ')

describe('tokens', () => {
  test.each([
    ['ts', 'a.b = $c + 0XfF;', 'word:a mark:. word:b mark:= word:$c mark:+ number:0xff separator:;'],
    ['java', "é 1.5F 10X 'a';", "word:é number:1.5F number:10X number:'a' mark:;"],
    ['ts', "#a = /['/]/ / b", "word:#a mark:= number:/['/]/ mark:/ word:b"],
    ['rs', "&'a r#type '\\u{1F600}' '😀'", "mark:& word:'a word:r#type number:'\\u{1F600}' number:'😀'"],
    ['cpp', "1'000'000 'RI\"F'", "number:1'000'000 number:'RI\"F'"],
    ['cs', '@class', 'word:@class'],
    ['kt', "`it's` 1;", "word:`it's` number:1 separator:;"],
    ['rb', 'valid? a!=b', 'word:valid? word:a mark:!= word:b'],
    ['sql', '"a""b" `c` \'d\' $$;$$', 'word:"a""b" word:`c` string:"d" string:";"'],
    ['sql', '/*!5 a */ /* b */', 'string:"5 a "'],
    ['mysql', '"a" `b` # c', 'string:"a" word:`b`'],
    ['postgres', '/* /* */ */ a # "b" $f$ $$ $f$', 'word:a mark:# word:"b" string:" $$ "'],
    ['sqlite', "/* /* */ [a;b] E'\\' $$", 'word:[a;b] word:E string:"\\\\" word:$$'],
    ['loose', '$$ ${a} " #t # b', 'word:$$ word:${a} mark:" mark:# word:t'],
    ['py', 'if"a" bar"b"', 'word:if string:"a" word:bar string:"b"'],
    ['rs', "b'a' c// d", "word:b number:'a' word:c"],
    ['php', 'a<?php b ?>', 'string:"" mark:< mark:? word:php word:b string:""'],
  ])('.%s: %j', (name, text, expected) => {
    expect(
      flat(name, text)
        .map((token) => `${token.kind}:${token.text}`)
        .join(' '),
    ).toBe(expected)
  })

  test.each([
    ['java', ':: -> => ... && || << == != === !== <= += -= :=', ':: -> => ... && || << == != === !== <= += -= :='],
    ['rs', '>> >= <<T as U', '> > > = < < T as U'],
    ['tsx', "<a>don't (see https://a)</a>", "< a > don ' t ( see https : / / a ) < / a >"],
    ['tsx', '<A\n  />}</B>', '< A / > } < / B >'],
    ['js', "return'}'", 'return "}"'],
    ['c', 'a // b \\\nstruct c;\nd // e', 'a d'],
    ['c', '#  define A(b) \\\n  (b) /* c\n */ + 1 // d\ne # f', '#define A(b)(b) + 1 e # f'],
    ['c', '#if 0\n#if A\n#else\n#endif\nb\n#elif C\nd\n#endif', '#if 0 #elif C d #endif'],
    ['cs', "  #if false // a\n  it's\n  #endif\nb", '#if 0 #endif b'],
    ['c', '#if 0 /* a */ || B\nc\n#endif', '#if 0 || B c #endif'],
    ['py', '@a\n#b\nc', '@ a c'],
    ['go', '#a b', '# a b'],
    ['rb', 'f(<<~A, <<B)\n  a\n  A\nb\nB\nc', 'f ( "  a\\n" , "b\\n" ) c'],
    ['rb', 'f(<<A, "b\nA\nc")\nd', 'f ( "" , "b\\nA\\nc" ) d'],
    ['php', "<?php f(<<<'A'\n a\n A);", '< ? php f ( " a\\n" ) ;'],
  ])('.%s: %j is %j', (name, text, expected) => expect(shown(flat(name, text))).toBe(expected))

  test.each([
    ['ts', 'a "b\nc', 'a "b"!1 c'],
    ['ts', 'a\n`b\nc', 'a "b\\nc"!2'],
    ['ts', '`${ `${ a', '"${ `${ a"!1'],
    ['go', 'a\n/* b\nc', 'a /*!2'],
    ['c', 'a\n#if 0\nb', 'a #if 0!2'],
    ['rb', 'a <<B\nc\nd', 'a "c\\nd"!1'],
    ['rb', 'a\n<<B', 'a ""!2'],
    ['sql', "'ab", '"ab"!1'],
    ['py', '# /// script\n# a', ''],
  ])('.%s: what %j leaves open', (name, text, expected) => expect(shown(flat(name, text))).toBe(expected))

  test.each([
    ['py', String.raw`'a\'"' """a'\"""" u'a\'"'`, `"a'""`],
    ['py', String.raw`r'\n' R"\n" '\\n'`, String.raw`"\\n"`],
    ['py', `'''a\nb''' 'a\\nb' 'a\\n\\\nb'`, String.raw`"a\nb"`],
    ['py', `b'a' Rb"a" BR'a'`, 'b"a"'],
    ['py', `f"{a['b']}'{{'}}" F'''{a["b"]}'{{'}}'''`, `f"{a["b"]}'{{'}}"`],
    ['py', `"\${a['b']}"`, `"\${a['b']}"`],
    ['ts', "`${ab('c')}'` `${ab(\"c\")}\\'`", '"${ab("c")}\'"'],
    ['ts', '`\\`` "`"', '"`"'],
    ['rs', String.raw`br##"a"#\"## b"a\"#\\"`, String.raw`b"a"#\\"`],
    ['cpp', String.raw`R"x()"\)x" ")\"\\"`, String.raw`")"\\"`],
    ['cpp', 'LR"(a)" L"a"', 'l"a"'],
    ['cs', String.raw`@"""\a" "\"\\a"`, String.raw`""\\a"`],
    ['cs', '$@"{f("a")}{{" @$"{f("a")}{{" $"{f("a")}{{"', '$"{f("a")}{{"'],
    ['kt', '"""a"""" "a\\""', '"a""'],
    ['kt', '"""${f("""a""")}"""', '"${f("""a""")}"'],
    ['kt', '$$"""${"""', '$$"${"'],
    ['scala', '"""${""" "${"', '"${"'],
    ['sql', "'a''b' $x$a'b$x$", `"a'b"`],
    ['sql', "E'a\\'''' e'a'''''", `e"a''"`],
    ['mysql', `'a\\'''' "a''"`, `"a''"`],
    ['rb', '%w[a [b]] %w(a [b]) %w|a [b]|', '%w"a [b]"'],
    ['rb', '"#{f("}") { a }} #{b}"', '"#{f("}") { a }} #{b}"'],
    ['rb', '%(a) %[a]', '%"a"'],
    ['ts', `"a''b"`, `"a''b"`],
    ['py', `'a""b' """a""b"""`, '"a""b"'],
    ['ex', '~r/a/ ~r{a}', '~r"a"'],
  ])('.%s: each of %j is the string %s', (name, text, expected) => {
    expect(new Set(flat(name, text).map((token) => shown([token])))).toEqual(new Set([expected]))
  })

  test("a string's value has no escapes of layout", () => {
    expect(stringValue(flat('py', String.raw`f'a\n\r\t\\n\d"'`)[0])).toBe('a\n\r\t\\n\\d"')
  })

  test.each([
    ['py', ' a b\n\n   c "d" \\\n e\nf', 'a@1>1 b@1 c@3>3 "d"@3 e@4 f@5>0'],
    ['py', 'a\n\\\n b', 'a@1>0 b@3>1'],
    ['py', '"""\n""" a\n b"c"', '"\\n"@1>0 a@2 b"c"@3>1'],
    ['go', 'a /*\n*/ b', 'a@1>0 b@2>3'],
    ['c', 'a /*\n*/ b', 'a@1>0 b@2'],
    ['c', 'a\n/*\n*/ b\n#if 0\n#endif\nc', 'a@1>0 b@3>3 #if 0@4>0 #endif@5>0 c@6>0'],
    ['php', '<?a <<<B\n B;\n c', '<@1>0 ?@1 a@1 ""@1 ;@2 c@3>1'],
    ['rb', '<<B\nB\n c', '""@1>0 c@3>1'],
  ])('.%s: the lines and indents of %j', (name, text, expected) => {
    const place = ({ text: written, line, indent }) => `${written}@${line}${indent === undefined ? '' : `>${indent}`}`
    expect(flat(name, text).map(place).join(' ')).toBe(expected)
  })

  test('comments are tokens only for those who ask, and start no line', () => {
    expect(flat('sql', '-- a\n/* b */ c', { comments: true })).toMatchObject([
      { kind: 'comment', text: '-- a', line: 1 },
      { kind: 'comment', text: '/* b */', line: 2 },
      { kind: 'word', indent: 8 },
    ])
    expect(shown(flat('c', '#if A // b', { comments: true }))).toBe('// b #if A')
  })

  test('a directive has its words, and its place', () => {
    const [{ kind, items, start, end }, lone] = flat('c', ' #define A 1\n#')
    expect([kind, shown(items), start, end, lone.end]).toEqual(['directive', 'define A 1', 1, 12, 14])
    expect(flat('c', '#if 0\n#endif')[0].kind).toBe('directive')
  })

  test('two walks do not disturb each other', () => {
    const other = tokensOf('long words stand here', language('go'))
    const both = Array.from(tokensOf('a b c', language('go')), ({ text }) => text + other.next().value.text)
    expect(both).toEqual(['along', 'bwords', 'cstand'])
  })
})

describe('the tree', () => {
  test.each([
    ['go', 'a(b, [c],) {d,}', 'a (b , [c]) {d}'],
    ['rs', '(a,)', '(a ,)'],
    ['sqlite', 'a [(] "("', 'a [(] "("'],
    ['go', '{ a(\n[ } b', '{a ([]!2)!2}!2 b', 2],
    ['go', '{\n) } b', '{}!2 b', 2],
    ['go', '(\n] )', '()!2', 2],
    ['go', 'a\n(\n} )', 'a ()!3', 3, 3],
    ['go', '}\n}\n{}', '{}', 1, 2],
    ['go', 'a\n{\nb', 'a {b}!2', 2],
    ['go', '{\n"a\n}', '{"a"!2}!2', 2],
    ['c', '#if A\nf() {\n#elif B\ng() {\n#else\nh {\n#endif\n}', '#if A f () {#elif B g ( ) { #else h { #endif}'],
    ['c', '#if A\n(a)\n#else\n(b)\n#endif\n(c)', '#if A (a) #else (b) #endif (c)'],
    ['c', '#if A\n{\n#define B\n(a)\n#endif\n}', '#if A {#define B (a) #endif}'],
    ['c', '#if A\n{\n#else\n#if B\n#endif\n{\n#endif\n}', '#if A {#else #if B #endif { #endif}'],
    ['c', '#endif\n#else\n(a)', '#endif #else (a)'],
  ])('.%s: %j', (name, text, expected, brokenAt = undefined, strayAt = undefined) => {
    const found = tree(name, text)
    expect([shown(found.tokens), found.brokenAt, found.strayAt]).toEqual([expected, brokenAt, strayAt])
  })

  test('lists every directive, and keeps the place of a group', () => {
    const { tokens, directives } = tree('c', '#a\n  { b\n#c\n}')
    expect([shown(directives), tokens[1].line, tokens[1].indent]).toEqual(['#a #c', 2, 2])
  })

  const suites = (depth) => Array.from({ length: depth }, (_, at) => `${' '.repeat(at)}if a:\n`).join('')
  test.each([
    ['go', '('.repeat(100), '('.repeat(101)],
    ['py', suites(100), suites(101)],
  ])('.%s nests up to the limit', (name, deepest, deeper) => {
    expect(() => tree(name, deepest)).not.toThrow()
    expect(() => tree(name, deeper)).toThrow('limit of 100 levels')
  })

  test('has helpers to search it', () => {
    const tokens = nested('go', ', a, (b, [c]) (),, d')
    const isComma = oneOf(';  ,')
    expect(splitAt(tokens, ',').map(shown)).toEqual(['a', '(b , [c]) ()', 'd'])
    expect([...everyList(tokens)].slice(1).map(shown)).toEqual(['b , [c]', 'c'])
    expect([before(tokens.slice(1), isComma), before(tokens.slice(1, 2), isComma)].map(shown)).toEqual(['a', 'a'])
    expect([after(tokens.slice(-3), isComma), after(tokens.slice(-1), isComma)].map(shown)).toEqual([', d', ''])
    expect(isComma(undefined)).toBe(false)
  })
})

describe("Python's blocks", () => {
  test.each([
    ['a; b\nc', 'a ; b ; c ;'],
    ['class A:\n  "doc"\n  def f(): b; c\n  d = (\n1)\ne', 'class A : {def f () : {b ; c ;} ; d = (1) ;} ; e ;'],
    ['if a:\n if b:\n  c\nd', 'if a : {if b : {c ;} ;} ; d ;'],
    ['match a:\n b', 'match a : {b ;} ;'],
    ['a: int\nfor b in c', 'a : int ; for b in c ;'],
    ['async = lambda: 1', 'async = lambda : 1 ;'],
    ['if a: b = 1', 'if a : {b = 1 ;} ;'],
    ['"a" + b', '"a" + b ;'],
    ['if a:\nb', 'if a : {}!2 ; b ;'],
    ['if a:\n if b:\n c', 'if a : {if b : {}!3 ; c ;}!3 ;'],
    ['if a:\n   b\n c', 'if a : {b ;}!3 ; c ;'],
    ['if a:\n b\n  c\n   d', 'if a : {b ; c ; d ;}!3 ;'],
    ['if a:\n "b\nc', 'if a : {"b"!2 ;}!2 ; c ;'],
    ['a\nif b:', 'a ; if b : {}!2 ;'],
    [') a', 'a ;'],
    ['match a:\n case 1: b\n case 2:\n  c', 'match a : {case 1 : {b ;} ; case 2 : {c ;} ;} ;'],
    ['case: int = 1\nmatch: str', 'case : int = 1 ; match : str ;'],
    ['if lambda: a: b\nelse: c; d;\ne', 'if lambda : a : {b ;} ; else : {c ; d ;} ; e ;'],
    ['lambda\nif a[1:] < (lambda: b): c', 'lambda ; if a [1 :] < (lambda : b) : {c ;} ;'],
    ['if a: "doc"\n"b" "c"; "d".e("f")', 'if a : {} ; "d" . e ("f") ;'],
    ['if a:\n if b: c\n  d', 'if a : {if b : {c ;}!3 ; d ;}!3 ;'],
    ['a = {(;\n}\nb = (]\n}\n)\nc', 'a = {(;)!1}!1 ; b = ()!3 ; c ;'],
    ['', ''],
  ])('%j', (text, expected) => expect(shown(nested('py', text))).toBe(expected))

  test('what stands for the layout has no width', () => {
    const tokens = [...withBlocks(flat('py', 'if a:\n {}'))]
    expect(tokens.filter(isImplied).map(({ text, start }) => text + start)).toEqual(['{5', ';9', '}9', ';9'])
  })

  test('a statement ends on its last line, and only its `;` counts in its text', () => {
    const tokens = nested('py', 'if a \\\n:\n b \\\n c')
    expect([tokens[3].line, tokens[3].items[2].line, normalText(tokens)]).toEqual([2, 4, 'if a: { b c; }'])
  })
})

describe('normal text', () => {
  test.each([
    ['ts', 'a=b ( c,d ) [ e ] . f ;', 'a = b(c, d)[e].f'],
    ['java', 'a{ } b{c;d}', 'a {} b { c; d }'],
    ['java', 'int [] a ; List<A , > b', 'int[] a; List<A> b'],
    ['cpp', 'a*b , c->d , e=*f , g.&h', 'a *b, c->d, e = *f, g.&h'],
    ['kt', 'a : B ? c', 'a: B? c'],
    ['ts', 'a = (b + c); f(d, (e), (g))', 'a = b + c f(d, e, g)'],
    ['ts', 'a = (b) + c', 'a = (b) + c'],
    ['ts', 'a >= (b)', 'a> = (b)'],
    ['ts', 'a = [b]', 'a = [b]'],
    ['ts', 'a = ()', 'a = ()'],
    ['ts', '(a) => b', 'a => b'],
    ['ts', 'async (a) => b', 'async a => b'],
    ['ts', 'f(a) => b', 'f(a) => b'],
    ['ts', 'f = (a: A) => b', 'f = (a: A) => b'],
    ['ts', '(a)', '(a)'],
    ['ts', 'return (a)\nb', 'return a b'],
    ['ts', 'return (a) b', 'return(a) b'],
    ['ts', 'return (a)\nas B', 'return(a) as B'],
    ['ts', 'return (a)\n.b', 'return(a).b'],
    ['ts', 'a = (b)\nc', 'a = (b) c'],
    ['ts', '(a, b)', '(a, b)'],
    ['ts', 'return (a, b)', 'return(a, b)'],
    ['py', 'from a import (b, c,)', 'from a import b, c;'],
    ['py', 'for (a, b) in (c, d): pass', 'for a, b in(c, d): { pass; }'],
    ['java', 'for (a) b', 'for(a) b'],
    ['py', 'f(a) in b', 'f(a) in b;'],
    ['py', 'return (a, b)', 'return a, b;'],
    ['py', 'return (a, b) + c', 'return(a, b) + c;'],
    ['py', 'a in (b, c)', 'a in(b, c);'],
    ['py', 'a = (b, c)', 'a = (b, c);'],
    ['py', 'a = (b,), (c, d,), [e,], f(g,)(h,), i in (j,)', 'a = (b,), (c, d), [e], f(g)(h), i in(j,);'],
    ['rs', '(a b c,)', '(a b c,)'],
    ['ts', '({ a }, [{ b }])', '({ a }, [{ b }])'],
    ['ts', '= (a, b) + [c]d', '= (a, b) + [c] d'],
    ['rs', '(a,) f!(b,)', '(a,) f!(b)'],
    ['cs', '#region A\na\n#if B\n#pragma c', 'a #if B'],
    ['ts', '#line', '#line'],
  ])('.%s: %j is %j', (name, text, expected) => expect(normalText(nested(name, text))).toBe(expected))

  test('a closing bracket is on the line of the last thing in it', () => {
    expect(piecesOf(nested('go', '{\na\n}')).map(({ line }) => line)).toEqual([1, 2, 2])
  })
})

describe('joined tokens', () => {
  const textsOf = (tokens, kind) => tokens.filter((token) => token.kind === kind).map(({ text }) => text)

  test.each([
    ['@A(b) c @d.e.F g(h)', ['@A(b)', '@d.e.F']],
    ['@field:A @[B C] @get:[D E] f', ['@field: A', '@[B C]', '@get: [D E]']],
    ['@A: 1 @B c [d] @interface E', ['@A', '@B']],
    ['@A. (b) @', ['@A', '@']],
  ])('the annotations of %j', (text, expected) => {
    expect(textsOf(joinAnnotations(nested('kt', text)), 'annotation')).toEqual(expected)
  })

  test('a run replaces its tokens, and keeps their fault', () => {
    expect(shown(joinAnnotations(nested('kt', 'a @B(c) d @E(\n"f\n)')))).toBe('a @B(c) d @E("f")!2')
  })

  test.each([
    ['a operator>=(b) operator()(c) f(d)', ['a', 'operator> =', 'operator()', 'f']],
    ['a b c d e f g operator h i j k l (m)', [...'abcdefg', 'operator', ...'hijkl']],
    ['operator; f(a)', ['operator', 'f']],
    ['operator a b c d e (f)', ['operator', 'a', 'b', 'c', 'd', 'e']],
  ])('the names of %j', (text, expected) => {
    expect(textsOf(joinOperators(nested('cpp', text)), 'word')).toEqual(expected)
  })

  test.each([
    ['A<B, C<D>> e', 'A <B , C <D>> e'],
    ['<A> b > c', '<A> b > c'],
    ['a < b || c > d', 'a < b || c > d'],
    ['1 < b > c', '1 < b > c'],
    ['a < b\nc > d', 'a < b c > d'],
    ['A<B,\nC\nextends D\n>', 'A <B , C extends D>'],
    ['\na<b>', 'a <b>'],
  ])('the angles of %j', (text, expected) => {
    expect(shown(joinAngles(nested('ts', text), endsTypes))).toBe(expected)
  })

  test('angles nest only up to the limit', () => {
    const joined = joinAngles(nested('ts', 'a<'.repeat(101) + '>'.repeat(101)), () => false)
    expect([[...everyList(joined)].length, joined.at(-1).text]).toEqual([101, '>'])
  })
})

test('statements end at a semicolon, and at a block that is no value', () => {
  const tokens = nested('cs', 'a;; b {} c = d {} e; f => {} g; h {} = i; j {} k')
  expect(splitAtBlocks(tokens).map(shown)).toEqual(['a', 'b {}', 'c = d {} e', 'f => {} g', 'h {} = i', 'j {}', 'k'])
  expect(splitAtBlocks(nested('cs', 'a {} b')).map(shown)).toEqual(['a {}', 'b'])
  expect(splitStatements(nested('go', 'a b'), (last) => last.text === 'a').map(shown)).toEqual(['a', 'b'])
})

describe('the preprocessor', () => {
  test('says what each token stands under', () => {
    const text = 'a\n#if A\nb\n#define X\n#ifdef B\nc\n#else\nd\n#endif\ne\n#endif\n#if 0\n#else\nf\n#endif\n#else\ng'
    expect(underConditions(nested('c', text)).map((token) => [token.text, token.condition])).toEqual([
      ['a', undefined],
      ['b', '#if A'],
      ['c', '#if A #ifdef B'],
      ['d', '#if A #ifdef B #else'],
      ['e', '#if A'],
      ['f', undefined],
      ['g', ' #else'],
    ])
  })

  test('says which packing holds below each line', () => {
    const packs = ['(1)', '(push)', '(push, a, 2)', '(4)', '(pop)', '()', '(pop)', '(pop)']
    const packingAt = packingFinder(
      tree('c', `${packs.map((pack) => `#pragma pack${pack}\n`).join('')}#a(8)`).directives,
    )
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(packingAt)).toEqual(['', '1', '1', '2', '4', '1', '', '1', '', ''])
  })
})

describe('any text', () => {
  const NAMES = 'c cs go java kt scala rs ts php py rb ex sql sh yml thrift unknown'.split(' ')
  const marks = [
    ...'"\'`#/*\\\n\n  {}()[]$@%<>:;a1r',
    ...['<<A', '<<<A', '\nA\n', '--', '"""', '${', '#{', '<?', '?>', '$$', '\n#if 0\n', '\n#if A', '\n#endif'],
  ]
  const noise = fc.string({ unit: fc.constantFrom(...marks), maxLength: 30, size: 'max' })
  const holds = (check) => () =>
    fc.assert(fc.property(fc.constantFrom(...NAMES), noise, check), { seed: 20270102, numRuns: 1000 })

  test(
    'is cut into tokens that lie in order, each on its line',
    holds((name, text) =>
      flat(name, text).every(
        ({ start, end, line }, at, all) =>
          (all[at - 1]?.end ?? 0) <= start && start < end && line === text.slice(0, start).split('\n').length,
      ),
    ),
  )

  test(
    'has the same words for the lexer as for those who search it without its comments',
    holds((name, text) => {
      const tokens = [...tokensOf(text, languageOf(`a.${name}`, text))].flatMap((token) => [token, ...token.items])
      const inTokens = tokens.filter(({ kind, text: word }) => kind === 'word' && !/^["`]/.test(word))
      const count = (code) => code.replace(/\b1[\w.']*/g, '').split('a').length
      return count(inTokens.map((token) => token.text).join(' ')) === count(readSource(`a.${name}`, text).masked)
    }),
  )

  test(
    'makes a tree that loses no token but brackets and punctuation',
    holds((name, text) => {
      const words = (tokens) => tokens.filter(({ kind }) => kind === 'word').length
      const all = flat(name, text).flatMap((token) => [token, ...token.items])
      return words([...everyList(nested(name, text))].flat()) === words(all)
    }),
  )

  test(
    'gives each word and string back from the tree as the lexer gave it, also through a copy of its group',
    holds((name, text) => {
      const isLeaf = ({ kind }) => ['word', 'number', 'string'].includes(kind)
      const leaves = (tokens) => tokens.flatMap((token) => (isLeaf(token) ? token : leaves({ ...token }.items)))
      const given = language(name).indentedBlocks ? [...withBlocks(flat(name, text))] : flat(name, text)
      expect(leaves(nested(name, text))).toEqual(leaves(given))
    }),
  )
})

test('a tree holds only so many tokens', () => {
  const { tokens } = LIMITS
  LIMITS.tokens = 8
  try {
    expect(tree('a.c', 'int a[b + 1]; // c').tokens).toHaveLength(4)
    expect(() => tree('a.c', 'int *a[b + 1];')).toThrow('over the limit of 8 tokens')
    expect(() => tree('a.c', '#define A 1, 2, 3, 4')).toThrow('over the limit of 8 tokens')
  } finally {
    LIMITS.tokens = tokens
  }
})
