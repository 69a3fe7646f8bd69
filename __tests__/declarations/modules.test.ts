import { readDeclarations } from '../../src/source/declarations/index.js'

test.each([
  ['a/b.go', 'package c\nimport ("d/e"; f "g/v12"; "h/dev2"; "i/v2x")', '/a e=d/e f=g/v12 f=g dev2=h/dev2 v2x=i/v2x'],
  ['a.go', 'package c\nimport "d/e/f/v2"', ' v2=d/e/f/v2 f=d/e/f'],
  ['a/b/c/d.pyi', 'import e.f\nfrom ..g import H\nfrom . import i', '/a/b/c/d e=e H=/a/b/g/H i=/a/b/c/i'],
  [
    'a/b.mts',
    "import A, { B, type } from './c/index'\nimport { D } from '.'",
    '/a/b A=/a/c/default B=/a/c/B type=/a/c/type D=/a/D',
  ],
  ['a.ts', "import { A } from '..'\nimport { B } from '.'", '/a A=/../A B=/B'],
  [
    'a.ts',
    "import { A } from 'b/c/index'\nimport { D } from '@e/f/g'\nimport { H } from 'i#j'",
    '/a A=b/c/A D=@e/f/g/D H=i#j/H',
  ],
  ['a.js.ts', 'export { A, B as C }\nexport class D { E as F }', '/a.js C=/a.js/B'],
])('the module and the imports of %s: %j', (path, text, expected) => {
  const { name, imports } = readDeclarations(path, text).module
  expect([name.join('/'), ...imports.map((one) => `${one.name}=${one.from.join('/')}`)].join(' ')).toBe(expected)
})
