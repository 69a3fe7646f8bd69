import fc from 'fast-check'
import { languageOf, UNKNOWN } from '../src/source/languages/index.js'
import { scan } from '../src/source/lexer/scan.js'
import { readSource, withoutComments } from '../src/source/source.js'

/** In each sample, every `note` is in a comment and every `keep` is not. */
const SAMPLES = {
  'a.py': [
    'a = "# keep" # note',
    'def f():\n    r"""note\n    note"""  # note\n    return """keep"""',
    "class A:\n    'note'",
    'a = (\n    """keep"""\n)\nb = \\\n    """keep"""',
    '"""keep""".join(a)\nf"""{keep()}"""',
    "a = '''\n# keep\n\\''' keep'''",
  ],
  'a.go': ['a := `\\` + "//keep" // note', "a := '\"' /* note\nnote */ + keep"],
  'a.rs': ['/* /* note */ note */ keep', 'r#"" // keep"# // note', "fn f<'a>(keep: &'a u8) {} // note", '"a\n// keep"'],
  'a.cpp': [
    '// note \\\nnote\nkeep',
    '#if 0 // note\nnote\n#else\nkeep\n#endif',
    '#if 0\n#if A\n#else\n#endif\nnote\n#endif\nkeep',
    '#if 0\n  #  if A\n  #  endif\nnote\n#endif\nkeep',
    '#if 0 || A\nkeep\n#endif',
    'u8R"x(" )" // keep)x" // note',
  ],
  'config.h.in': ['keep /* note */'],
  'A.cs': [
    '@"C:\\" + "// keep" // note',
    '@"a "" // keep" // note',
    '$"{a["// keep"]} {{" // note',
    '"""\\""" // note',
  ],
  'A.java': ['"""\n// keep \\""" // keep""" // note'],
  'a.kt': ['"${a["// keep"]}" // note', '"""\\""" // note', '""""// keep"""" // note', 'fun `a // keep`() // note'],
  'a.swift': ['"\\(f("// keep"))" // note', '##""# // keep"## // note', '#"""\n"# // keep\n"""# // note'],
  'a.dart': ["r'\\' + '// keep' // note", "'${a['// keep']}' // note"],
  'build.gradle': ["include '**/*.keep' // note", "'''\n// keep''' /* note */"],
  'a.ts': [
    '`${f(a) + `// keep`}` // note',
    '`a ${b({ c: `// keep` })} // keep` // note',
    'return /[/*] keep/.test(a) // note',
    'a = b / c // note / note',
    'a(\n  /\\/\\/ keep/, // note\n)',
  ],
  'a.zig': ['\\\\ // keep\nkeep // note'],
  'a.php': [
    '<?php\n# note\n#[Keep(keep)]\n// note\n/* note */',
    '# keep <?php // note ?> # keep <?php # note',
    "<?php f(<<<'SQL'\n  # keep's\n  SQL); # note",
    '<?php "a\n# keep {$a["# keep"]}"; # note',
  ],
  'a.rb': [
    '=begin\nnote\n=end note\nkeep#note',
    'f(<<~A, <<-B) # note\n  # keep\n  A\n  # keep\n  B\n# note',
    '"#{a["# keep"]} # keep" # note',
    '%w[a [b] # keep] # note',
    'a % (b) # note',
    "a =~ /it's # keep/ # note",
    'A =\n  /a\n  b # keep\n/x # note',
    "a == ?# && keep && $' # note",
    'a <<b # note\n# note',
    "f <<~'A B'\nAB\n# keep\nA B\n# note",
    "f <<-'end;'\nend\n# keep\nend;\n# note",
    '__END__\n# keep',
  ],
  'a.ex': [
    '@doc """\nnote\n"""\nkeep # note',
    '~r/ # keep/ # note',
    '~S"""\n" # keep\n""" # note',
    '[?#, keep] # note',
  ],
  'a.lua': ['--[==[\n]] note\n]==] keep -- note', 'a = [[\n-- keep]] -- note', '"-- keep" /* keep */'],
  'a.sh': [
    'echo $# ${a#keep} \\# keep # note',
    "echo 'a\\' '\n# keep' $'\\' # keep' # note",
    "cat <<-'END' # note\n# keep's\n\tEND\n# note",
    'echo "$(f " # keep")" # note',
    'a=$((1 << b)) # note\nf <<<b\n# note',
  ],
  'a.pl': ['=pod\nnote\n=cut\n$#keep; qw(a # keep); # note'],
  'a.erl': ["[$%, '% keep'] % note"],
  'a.hs': ['{-# keep #-} {- {- note -} note -} a --> keep -- note'],
  'a.jl': ['#= #= note =# note =# keep # note'],
  'a.clj': ['[\\; keep "; keep"] ; note'],
  'a.sql': [
    "'it''s -- keep' -- note",
    "'\\' || '-- keep' /* note */",
    "E'\\' -- keep' -- note",
    'AS $a$ $$ -- keep $a$; -- note',
    '/*!50001 keep */ "a -- keep"\n# note\n#keep',
    "SELECT 'it\\'s -- keep' # note",
    'DELIMITER $$\n-- note\nkeep $$',
    "a #> '{keep}'",
  ],
  'a.yml': [
    "a: it's # note\nb: 'it''s # keep' # note\nc: a#keep",
    '- a: |\n    # keep\n\n    b # keep\n  c: 1 # note\n# note',
    'a: "b\n  # keep" # note',
  ],
  'a.toml': ["a = 'C:\\' # note\nb = '# keep'", 'a = """\n# keep"""" # note'],
  'main.tf': ['a = "${f("# keep")} $${" # note\n// note', 'a = <<-EOT\n  # keep\n  EOT\n/* note */'],
  'images/Dockerfile.dev': ['  # note\nRUN a # keep\nCOPY <<EOF /a\n# keep\nEOF\n# note'],
  Makefile: ['A = \\#keep # note \\\nnote\na:\n\tb # keep\n\t# note\ndefine B\n# keep\nendef'],
  'CMakeLists.txt': ['#[[ note\nnote ]] set(A [=[ # keep ]=] "# keep") # note'],
  'a.thrift': ['keep # note\n// note'],
  'pom.xml': ['<!-- note --><a><![CDATA[<!-- keep -->]]></a>'],
  'a.properties': ['! note\na = b # keep'],
  'setup.cfg': ['; note\n  # note\na = b ; keep'],
  '.env': ['A="b\n# keep" # note'],
  'bin/run': ['#!/usr/bin/env bash\necho // keep # note', '#!/usr/bin/python3\n"""note"""\na // keep'],
}
const samples = Object.entries(SAMPLES).flatMap(([path, texts]) => texts.map((text) => [path, text]))

test.each(samples)('%s: %j', (path, text) => {
  const { code } = readSource(path, text)
  expect(code).not.toContain('note')
  expect(code.match(/keep/g)).toEqual(text.match(/keep/g))
})

// Docstrings are strings to the scanner.
test.each(samples.filter(([, text]) => !/^(def|class|#!)/.test(text)))('the comments of %s: %j', (path, text) => {
  // Copies, so that no pattern is remembered from another test.
  const forms = languageOf(path, text).forms.map((form) => ({ ...form }))
  const comments = [...scan(text, forms)].filter(({ form }) => form.kind === 'comment')
  const inComments = comments.map(({ start, end }) => text.slice(start, end)).join(' ')
  expect(inComments.match(/note|keep/g)).toEqual(text.match(/note/g))
})

test.each([
  ['a.go', '//go:build WORD'],
  ['a.go', '// +build WORD'],
  ['a.go', '// #define WORD\nimport "C"'],
  ['a.py', '#!/usr/bin/WORD'],
  ['a.py', '# -*- coding: WORD -*-'],
  ['a.py', '# /// script\n# dependencies = ["WORD"]\n# ///'],
  ['a.rb', '# frozen_string_literal: WORD'],
  ['a.sql', '-- +goose WORD'],
  ['a.sql', '-- migrate:up WORD'],
  ['Dockerfile', '# syntax=WORD'],
  ['a.php', '<?php /** @ORM\\Column(type="WORD") */'],
  ['a.ts', '/// <reference path="WORD" />'],
  ['Package.swift', '// swift-tools-version:WORD'],
  ['a.yml', '# {{ include "WORD" }}'],
  ['a.tsx', '<a>ftp://WORD</a>'],
  ['a.tsx', '<a>all /* files</a>\nWORD'],
  ['a.sh', 'a \\\n  # WORD\n  b'],
  ['a.cs', '#if false\nWORD\n#endif'],
  ['a.unknown', '# WORD'],
  ['mail.blade.php', '# WORD'],
])('%s: %j may be code', (path, text) => {
  expect(withoutComments(path, text)).toContain('WORD')
  expect(readSource(path, text).code).not.toContain('WORD')
})

test.each([
  ['a.py', 'def f():\n    a = 1\n', '# A.\n\ndef f():\n    """B.\n\n    C."""\n    a = 1  # D\n', true],
  ['a.c', '  f(a, b);\n', '  /* A */ f(/* B */ a, /* C */ b /* D */); // E\n', true],
  ['a.go', 'a()\n', '// go: on\na()\n// The end', true],
  ['a.c', 'ab\n', 'a/**/b\n', false],
  ['a.py', 'a = """\nb"""\n', 'a = """\n\nb"""\n', false],
  ['a.py', 'if a:\n  b\n  c\n', 'if a:\n  b\nc\n', false],
  ['a.sh', 'a \\\nb\n', 'a \\\n\nb\n', false],
  ['a.unknown', 'a\n', 'a\n\n', false],
  ['a.py', 'a\nb', 'a\n  \t\n#!b\nb', true],
  ['a.c', 'a;\nb\n', 'a;/* A\n */\nb\n/* B', true],
  ['a.sh', 'a \\\n b\n', 'a \\\n b # A\n', true],
  ['a.go', 'a\nimport "b"', 'a // A\nimport "b"', true],
])('%s: %j and %j differ only in comments: %s', (path, before, after, same) => {
  expect(withoutComments(path, before) === withoutComments(path, after)).toBe(same)
})

test.each([
  ['a.c', '  /* A */ a /* B */\t b\t/* C */ ', '  a b'],
  ['a.c', '/* A */ a[ /* B */ b /* C */ ] /* D */ ;', 'a[b];'],
  ['a.c', 'a /* A\nBB */ b', 'a\nb'],
  ['a.c', 'a /* A */ /* B */ b', 'a  b'],
  ['a.py', 'f(")")\n[a]\nU"A" # B\n  "C"', 'f(")")\n[a]\n\n'],
  ['a.py', '[\n"a"\n]\n"b" c\nd "e"\n', '[\n"a"\n]\n"b" c\nd "e"\n'],
  ['a.js', '"a"\n', '"a"\n'],
])('%s: without its comments, %j is %j', (path, text, code) => expect(readSource(path, text).code).toBe(code))

test('strings are masked, and blank lines in them stay', () => {
  expect(readSource('a.py', 'a = "bc" # d\ne(f"g")').masked).toBe('a = """"\ne(f""")')
  expect(withoutComments('a.go', '\na\n \n`\n\n` //go:embed b\nc')).toBe('a\n`\n\n` //go:embed b\nc')
})

test('a long text loses nothing', () => {
  expect(readSource('a.py', 'a # b\n'.repeat(9000)).code).toBe('a\n'.repeat(9000))
})

test.each([
  ['a.h.in', '', 'a.c'],
  ['a.in.h', '', 'a.c'],
  ['a.py/Gemfile', '', 'a.rb'],
  ['run', '#!/usr/bin/env python3.12', 'a.py'],
  ['a.rb', '#!/bin/sh', 'a.rb'],
  ['a.inc.txt', '', 'a.txt'],
])('%s with %j is in the language of %s', (path, text, other) => {
  expect(languageOf(path, text)).toBe(languageOf(other))
})

test('a language is known by its name, or by its first line', () => {
  const known = [['a/B.PY'], ['run', '#!/bin/sh\n'], ['run', '#!/bin/fish\n'], ['a.py/notes'], ['a.txt']]
  expect(known.map(([path, text]) => languageOf(path, text) !== UNKNOWN)).toEqual([true, true, false, false, false])
})

test('any text keeps its lines, and its mask keeps its offsets', () => {
  const marks = [...'"\'`#/*\\\n\n {}()[]$<>|:a', '<<A', '\nA\n', '--', '"""', '${', '<?', '?>', '=begin', ': |\n ']
  const noise = fc.string({ unit: fc.constantFrom(...marks), maxLength: 40, size: 'max' })
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(SAMPLES)), noise, (path, text) => {
      const { code, masked } = readSource(path, text)
      expect(code.split('\n')).toHaveLength(text.split('\n').length)
      expect(masked.replace(/"/g, (_, at) => code[at])).toBe(code)
    }),
    { seed: 20270102, numRuns: 3000 },
  )
})
