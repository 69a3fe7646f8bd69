import fc from 'fast-check'
import { inCode } from '../../src/checks/migrations/edits/code.js'
import { tool as alembic } from '../../src/checks/migrations/tools/alembic.js'
import { tool as numbered } from '../../src/checks/migrations/tools/numbered.js'
import { tool as ecto } from '../../src/checks/migrations/tools/ecto.js'
import { tool as efcore } from '../../src/checks/migrations/tools/efcore.js'
import { tool as django } from '../../src/checks/migrations/tools/django.js'

/** Each row is a name and two texts. */
function language(path, { harmless, edits }, tool = {}) {
  const between = (a, b) => inCode({ path, text: a }, { path, text: b }, tool)
  test.each(harmless)('%s is free', (_, before, after) => {
    expect([between(before, after), between(after, before)]).toEqual([undefined, undefined])
  })
  test.each(edits)('%s is not free', (_, before, after) => {
    expect([between(before, after)?.line, between(after, before)?.line]).toEqual([
      expect.any(Number),
      expect.any(Number),
    ])
  })
}

describe('SQL', () => {
  const goose = (up, down) => `-- +goose Up\n${up}\n-- +goose Down\n${down}\n`
  language(
    '1.sql',
    {
      harmless: [
        ['layout and comments', 'create table t(a int,b int);', '/* a */ create table t (\n  a int, -- b\n  b int\n)'],
        ['keywords in capitals', 'Drop table if exists t;;', 'DROP TABLE IF EXISTS t;'],
        ['the way down', goose('a;', 'b;'), goose('a;', 'c;')],
        ['dbmate’s way down', '-- migrate:up\na;\n-- migrate:down\nb;', '--  migrate:up\na;\n'],
        ['a function’s layout', 'do $$ begin a; end $$;', 'DO $x$\nBEGIN\n  a; -- b\nEND\n$x$;'],
        ['a name’s quotes and a trailing comma', 'create table "t" (a int)', 'create table `t` (a int,)'],
        ['a lint’s directive', 'a;', '-- atlas:nolint\na;'],
      ],
      edits: [
        ['a statement more', 'a;', 'a; b;'],
        ['a lost semicolon', 'a; b;', 'a b;'],
        ['a space in a string', "select 'a b'", "select 'a  b'"],
        ['a comment in a string', "select 'a\n-- b'", "select 'a\n-- c'"],
        ['a string’s case', "select 'A'", "select 'a'"],
        ['a string in dollars', 'select $$a b$$', 'select $$a  b$$'],
        ['a string for a name', "select 'a'", 'select "a"'],
        ['a table’s case', 'create table LOCKS (a int)', 'create table locks (a int)'],
        ['a function’s body', 'do $$ a $$', 'do $$ b $$'],
        ['a moved direction', goose('a;', 'b;'), goose('a; b;', '')],
        ['a second way up', goose('a;', '-- +goose Up\nb;'), goose('a;', '-- +goose Up\nc;')],
        ['no transaction', goose('a;', ''), goose('-- +goose NO TRANSACTION\na;', '')],
        ['an option', '-- migrate:up\na;', '-- migrate:up transaction:false\na;'],
        ['what only MySQL reads', 'a /*!50100 b */;', 'a;'],
      ],
    },
    numbered,
  )

  test('the line is where they first differ', () => {
    const line = (a, b) => inCode({ path: 'a.sql', text: a }, { path: 'a.sql', text: b }, {}).line
    expect([line('do $$ a b $$', '\ndo $$\na\nc $$'), line('a;\nb;\nc', 'a;\nb'), line('a', '')]).toEqual([4, 2, 1])
  })
})

describe('Python', () => {
  language('1.py', {
    harmless: [
      ['quotes and wrapping', "f(u'a', 'it\\'s', [1_000])", 'f(\n  "a",\n  "it\'s",\n  [1000,],\n)'],
      ['a split string', 'x = "ab"', 'x = (\n  "a"\n  f"b"\n)'],
      ['a backslash', 'if a and \\\n b:\n  c', 'if (a and b):\n    c'],
      ['imports and docstrings', 'def f():\n  a', '"""Doc."""\nfrom a import (\n b,\n)\ndef f():\n  import c\n  a'],
      [
        'types',
        'class A(object):\n  n = 1\n  def f(a, *b, c={1: 2}): d',
        'class A:\n  n: int = 1\n  def f(a: D[a, b], *b: B, c: C = {1: 2}) -> L[a]: d',
      ],
      ['a newer type', 'cast(List[Tuple[a]], b)', 'cast(list[tuple[a]], b)'],
      ['the order of functions', 'def b(): c\ndef a(): d\ne', 'def a(): d\ndef b(): c\ne'],
      ['an indent in a long string', 'f("""\n  a\n""")', 'f("""\n\n      a \n    """)'],
    ],
    edits: [
      ['a line that leaves a block', 'if a:\n  b\n  c', 'if a:\n  b\nc'],
      ['the order of two with one name', 'def a(): b\ndef a(): c', 'def a(): c\ndef a(): b'],
      ['what a decorator is for', '@c\ndef a(): d\ndef b(): d', '@c\ndef b(): d\ndef a(): d'],
      ['a call between functions', 'def a(): d\nc()\ndef b(): d', 'def b(): d\nc()\ndef a(): d'],
      ['a tuple', 'x = ("a",)', 'x = ("a")'],
      ['a group', 'x = (a + b) * c', 'x = a + b * c'],
      ['a group in a comparison', 'x == (a or b)', 'x == a or b'],
      ['a call', 'f(a())', 'f(a)'],
      ['a filled string', 'b(f"{a}")', 'b("{a}")'],
      ['a space in a string', 'f("a b")', 'f("a  b")'],
      ['a default', 'def f(a: A = 1): b', 'def f(a: A = 2): b'],
      ['a default function', 'def f(a=lambda: 1): b', 'def f(a=lambda: 2): b'],
      ['a branch on one line', 'else: a = 1', 'else: b = 1'],
    ],
  })
})

describe('Alembic', () => {
  const script = (up, down) => `revision = 'a'\ndef upgrade():\n  ${up}\ndef downgrade():\n  ${down}\n`
  language(
    '1.py',
    {
      harmless: [
        ['the way down', script('a', 'b'), script('a', 'c')],
        [
          'a newer template',
          script('a', 'b'),
          `depends_on: str | None = None\n${script('a', 'b').replace(' =', ': str =')}`,
        ],
      ],
      edits: [
        ['a way down that the way up calls', script('downgrade()', 'b'), script('downgrade()', 'c')],
        ['a local variable', script('revision = 1', 'b'), script('revision = 2', 'b')],
      ],
    },
    alembic,
  )
})

describe('Django', () => {
  const script = (helper, undo, call = 'RunPython(fill, undo)') =>
    `def helper():\n  ${helper}\ndef fill():\n  helper()\ndef undo():\n  ${undo}\nclass Migration:\n  operations = [${call}]\n`
  language(
    '1.py',
    {
      harmless: [
        [
          'the reverse function',
          script('a', 'b'),
          script('a', 'c', 'RunPython(fill, reverse_code=undo, elidable=True,)'),
        ],
        ['reverse SQL', 'RunSQL("a")', 'RunSQL("a", "b")'],
      ],
      edits: [
        ['a helper of the way up', script('a', 'b'), script('c', 'b')],
        ['another argument', 'RunPython(a, atomic=True)', 'RunPython(a, atomic=False)'],
        ['a third argument', 'RunSQL("a", "b", [c])', 'RunSQL("a", "b", [d])'],
      ],
    },
    django,
  )
})

describe('Ruby', () => {
  const methods = (up, down) =>
    `class A < M\n  def down\n    ${down}\n  rescue\n    ${down}\n  end\n  def up\n    ${up}\n  end\nend\n`
  const heredoc = (line) => `execute <<~SQL\n${line}\nSQL\n`
  language('1.rb', {
    harmless: [
      ['style', "add :a, [:b, :c], ['d'], :null => false", 'add(\n  :a,\n  %i[b c],\n  %w[d],\n  null: false,\n)'],
      ['the way down', methods('a', heredoc('b')), 'require "x"\nclass B < M\n  def up\n    a\n  end\nend'],
      [
        'a reversible block',
        'reversible do |d|\n  d.down { a }\nend',
        'reversible do |d|\n  d.down do\n    b\n  end\nend',
      ],
      ['a heredoc’s indent', heredoc('a'), heredoc('    a')],
      ['the first versioned base', 'class A < Migration\nend', 'class A < Migration[4.2]\nend'],
    ],
    edits: [
      ['the way up', methods('a', 'b'), methods('c', 'b')],
      ['a way down that the way up calls', methods('down', 'b'), methods('down', 'c')],
      ['what follows a short way down', 'def down; end\ndef up; a; end', 'def down; end\ndef up; b; end'],
      ['a hash sign in a heredoc', heredoc('a #{b}'), heredoc('a #{c}')],
      ['quotes that expand', '"#{a}"', "'#{a}'"],
      ['another base', 'class A < Migration[6.1]\nend', 'class A < Migration[7.0]\nend'],
    ],
  })
})

describe('Elixir', () => {
  language('1.exs', {
    harmless: [
      [
        'style',
        'defmodule A.B do\n  def up do\n    add :a\n  end\nend',
        'defmodule A.C do\n  @moduledoc false\n  alias A.{\n B, C\n  }\n  def up() do\n    add(:a)\n  end\n  def down, do: :ok\nend',
      ],
    ],
    edits: [['an attribute', '@disable_ddl_transaction true', '']],
  })
})

describe('JavaScript and TypeScript', () => {
  const up = 'exports.up = (db) => db.a()'
  language('1.ts', {
    harmless: [
      [
        'style',
        "'use strict'\nconst a = require('a')\nf({ 'b': `c` }, t => t)",
        'import {\n a,\n} from "a";\nf({ b: "c", }, (t) => t);',
      ],
      ['a function down', up, `exports.down = async function (db) {\nawait db.b();\n};\n${up}`],
      ['an arrow down', up, `export const down = (db) =>\n  db\n    .b()\n${up}`],
      ['a member down', 'x = { up() { a } }', 'x = { down: async (db) => { b }, up() { a } }'],
      [
        'a method down',
        'class A {\n  async up(q) { a }\n}',
        'class A {\n  public async up(q): Promise<void> { a }\n  public async down(q): Promise<void> { b }\n}',
      ],
    ],
    edits: [
      ['what follows down', `exports.down = () => {}\n${up}`, `exports.down = () => {}\n${up}.b()`],
      ['data called down', 'f({ down: 1, b: { down: Low } })', 'f({ down: 1, b: { down: High } })'],
      [
        'a way down that the way up calls',
        'function up() {\n  down()\n}\nfunction down() { a }',
        'function up() {\n  down()\n}\nfunction down() { b }',
      ],
      ['a template', 'f(`${a}`)', "f('${a}')"],
      ['a URL', 'f("a://b")', 'f("a://c")'],
      ['a late import', "import('a')", "import('b')"],
    ],
  })
})

describe('PHP', () => {
  language('1.php', {
    harmless: [
      [
        'style',
        '<?php\nclass A extends M {\n function up() { new \\App\\B(); f("c"); }\n}',
        "<?php\ndeclare(strict_types=1);\nuse App\\B;\nreturn new class extends M {\n function up(): void { new B; f('c',); }\n public function down(): void { d(); }\n};",
      ],
      ['a newer way to fill a string', '<?php f("a ${b}");', '<?php f("a {$b}");'],
      [
        'the order and visibility of methods',
        '<?php class A { protected static function b() { c(function () {}); } function up() {} }',
        '<?php class A { function up() {} private static function b() { c(static function () {}); } }',
      ],
    ],
    edits: [
      ['a string that is not filled', "<?php f('${a}');", "<?php f('{$a}');"],
      ['quotes that expand', '<?php f("$a");', "<?php f('$a');"],
      ['what a closure uses', '<?php f(function ()\nuse ($a) { b(); });', '<?php f(function ()\nuse ($a) { c(); });'],
    ],
  })
})

describe('C#', () => {
  language(
    '1.cs',
    {
      harmless: [
        [
          'style',
          'using A;\nnamespace B\n{\n  public partial class C { void Up() { d(); } }\n}',
          '#nullable disable\nnamespace E.F;\n[Migration("1")]\nclass G {\n  void Up() { d(); }\n  protected override void Down(M m)\n  {\n    h();\n  }\n}',
        ],
      ],
      edits: [['a using statement', 'using var a = B();', 'using var a = C();']],
    },
    efcore,
  )
})

describe('Go', () => {
  const script = (up, down) => `package a\nfunc downUsers(tx T) error { ${down} }\nfunc download() { ${up} }\n`
  language('1.go', {
    harmless: [
      ['imports and the way down', script('a', 'b'), `import (\n"c"\n)\n${script('a', 'c')}`],
      ['`any`', 'var a map[b]interface{}', 'var a map[b]any'],
      [
        'a closing line',
        'if _, e := a(b().\nC(D{"e": f})); e != nil {}',
        'if _, e := a(b().\nC(D{"e": f}),\n); e != nil {}',
      ],
    ],
    edits: [
      ['a function whose name starts alike', script('a', 'b'), script('c', 'b')],
      ['a raw string', 'f("\\n")', 'f(`\\n`)'],
    ],
  })
})

describe.each([
  ['1.go', 'package a; import "lib"; func up() { forth() }; func down() { back() }'],
  ['1.java', 'package a; import lib.B; class V1 { void up() { forth(); } }'],
  ['1.py', 'import lib; forth()'],
  ['1.js', 'const a = require("lib"); import b from "lib"; exports.up = () => forth(); exports.down = () => back()'],
  ['1.php', '<?php use lib; class A extends M { function up() { forth(); } function down() { back(); } }'],
  ['1.cs', 'using a; using lib; class A { void Up() { forth(); } void Down() { back(); } }'],
  ['1.rb', 'require "lib"; class A < M; def down; back; end; def up; forth; end; end'],
  ['1.exs', 'defmodule A do use M; import lib; def down, do: back(); def up do forth() end end'],
])('%s on one line', (path, text) => {
  language(path, {
    harmless: [['an import or the way down', text, text.replace(/lib|back/g, 'other')]],
    edits: [['the way up', text, text.replace('forth', 'other')]],
  })
})

describe.each([
  ['1.rb', 'class A < M\ndef down\nback\nend\ndef up\nforth\nend\nend'],
  ['1.exs', 'defmodule A do\ndef down do\nback()\nend\ndef up do\nexecute("forth", "back")\nend\nend'],
])('%s with no indent', (path, text) => {
  language(
    path,
    {
      harmless: [['the way down', text, text.replaceAll('back', 'other')]],
      edits: [['the way up', text, text.replace('forth', 'other')]],
    },
    ecto,
  )
})

describe('a Python block on its header’s line', () => {
  language('1.py', {
    harmless: [['spreading it out', 'if a[1:]: b(); c = 1\nelse: d = 2', 'if a[1:]:\n  b()\n  c = 1\nelse:\n  d = 2']],
    edits: [['a statement that leaves it', 'if a: b(); c()', 'if a: b()\nc()']],
  })
})

test('any text is like itself, and unlike itself with a call in front', () => {
  const piece = fc.constantFrom(
    ...'( ) [ ] { } " \' ` , ; : = # def down end import a $$ \\ <<A -- /*'.split(' '),
    '\n',
    '\n  ',
  )
  const path = fc.constantFrom('a.sql', 'a.py', 'a.rb', 'a.exs', 'a.js', 'a.cs', 'a.go')
  const property = fc.property(path, fc.array(piece, { maxLength: 30 }), (name, pieces) => {
    const script = { path: name, text: pieces.join(' ') }
    expect(inCode(script, script, { code: {} })).toBeUndefined()
    expect(inCode(script, { path: name, text: `run(1, 2)\n${script.text}` }, { code: {} }).line).toBe(1)
  })
  fc.assert(property, { seed: 12, numRuns: 500 })
})

describe('what only a closer look tells apart', () => {
  language('1.go', {
    harmless: [['a comment for a linter', 'var a = 1', '//nolint:all\nvar a = 1']],
    edits: [
      ['another embedded script', '//go:embed a.sql\nvar up string', '//go:embed b.sql\nvar up string'],
      ['a build tag', 'package a\nvar a = 1', '//go:build ignore\n\npackage a\nvar a = 1'],
    ],
  })
  language('1.py', {
    harmless: [
      ['a set in braces', 'f(set([("a", "b")]))', 'f({("a", "b")})'],
      ['an indented text', 'f(r"""\n  a\n  b""")', 'f(r"""a\n    b""")'],
    ],
    edits: [
      ['an empty set and an empty map', 'f(set([]))', 'f({})'],
      ['what follows a colon in a call', 'f(a, lambda b, c: d)', 'f(a, lambda b, c: e)'],
      ['a text that stops being raw', 'f(r"""\n\\d""")', 'f("""\n\\d""")'],
    ],
  })
  language('1.rb', {
    harmless: [['quotes around a hash sign', 'f("#a")', "f('#a')"]],
    edits: [['a condition that leaves its block', 'a do\n  b\nend if c\nd', 'a do\n  b\nend\nd if c']],
  })
  language('1.js', {
    harmless: [
      ['quotes around a dollar', 'f("${a}")', "f('${a}')"],
      ['a loop’s layout', 'for (a = 0; a < 1; a++) b()', 'for (a = 0;\n  a < 1;\n  a++) b();'],
    ],
    edits: [['parentheses around a later argument', 'f((a, b), c)', 'f(a, b, c)']],
  })
  language('1.php', {
    harmless: [['a long name that is filled in', '<?php f("${name}");', '<?php f("{$name}");']],
    edits: [['a name that is no longer filled in', '<?php f("$name");', "<?php f('$name');"]],
  })
  language('1.sql', {
    harmless: [['a GO with spaces behind it', 'a\nGO  \nb', 'a;\nb']],
    edits: [
      ['a GO that is a name', 'select a\ngo  , b', 'select a; , b'],
      ['a GO at the end of a line', 'select a go\nb', 'select a; b'],
      ['the case of a text in dollars', 'select plpgsql, ask $$A$$', 'select plpgsql, ask $$a$$'],
    ],
  })
})

test.each([
  ['1.sql', 'a;\n\nDO $$\nBEGIN\n  b;\n  X;\nEND $$;', 6],
  ['1.py', 'a()\n\n\nif b:\n  X()', 5],
])('an edit in %s has its own line', (path, text, line) =>
  expect(inCode({ path, text }, { path, text: text.replace('X', 'Y') }, {})).toMatchObject({ line }),
)

test.each([
  ['1.sh', true],
  ['1.go', false],
])('a comment in the numbered %s is an edit: %s', (path, isEdit) => {
  const mark = path.endsWith('.go') ? '//' : '#'
  expect(numbered.difference({ path, text: 'a\n' }, { path, text: `a\n${mark} b\n` }) !== undefined).toBe(isEdit)
})
