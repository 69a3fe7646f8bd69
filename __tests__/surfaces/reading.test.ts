// Which of the files that did not change are read.
import { compareSides } from '../../src/checks/surfaces/compare.js'

/** Gives the comparison, and the unchanged files that were read, in their order. */
async function compare(selector, files, change) {
  const read = []
  const sideOf = (texts) => ({
    selector,
    files: Object.entries(texts).map(([path, sha]) => ({ path, sha })),
    commit: {
      async read({ path, sha }, reader) {
        if (!(path in change)) read.push(path)
        try {
          return { value: await reader(sha) }
        } catch ({ message }) {
          return { problem: { file: path, reason: message } }
        }
      },
    },
  })
  return { ...(await compareSides('stored', sideOf(files), sideOf({ ...files, ...change }), new Set())), read }
}

const many = (extension) => Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`f${at}.${extension}`, '']))

test('the search starts at a likely name, and ends once each symbol is found', async () => {
  const files = { ...many('rs'), 'cache_entry.rs': 'struct CacheEntry; struct Row;' }
  const { read } = await compare({ symbols: ['CacheEntry', 'Row'] }, files, {})
  expect([read[0], read.length]).toEqual(['cache_entry.rs', 8])
})

test('a likely name may be that of the scope, in any spelling', async () => {
  const files = { ...many('rs'), 'x.rs': '', 'page-store.rs': 'mod page_store { struct Row; }' }
  expect((await compare({ symbols: ['page_store::Row'] }, files, {})).read[0]).toBe('page-store.rs')
})

test.each([
  ['a method', 'class A { void f() { a(); } }', 'a()', 'b()', 0],
  ['a method that is added', 'class A { }', '{ }', '{ void f() {} }', 0],
  ['a table', 'class A { void f() { g("CREATE TABLE t (a)"); } }', '(a)', '(b)', 0],
  ['a symbol', 'class A { int a; }', 'int', 'long', 0],
  ['a symbol that a column elsewhere may list', 'enum A { B }', 'B', 'B, C', 20],
  ['the name of an empty type', 'class A {} class B {}', 'B', 'C', 20],
  ['another type', 'class A {} class B { int a; }', 'int', 'long', 20],
  ['a comment beside what is not understood', 'class A {} class B { int + a; } // a', '// a', '// b', 20],
  ['a comment beside a partial symbol', 'partial class A {} class B {} // a', '// a', '// b', 20],
  ['a comment beside another partial class', 'class A {} partial class B {} // a', '// a', '// b', 0],
])('a change of %s', async (_, text, from, to, count) => {
  const files = { 'a.cs': text, ...many('cs'), ...many('go'), ...many('json') }
  expect((await compare({ symbols: ['A'] }, files, { 'a.cs': text.replace(from, to) })).read).toHaveLength(count)
})

test('a name that the search finds may need a constant of a later file', async () => {
  const files = { 'Job.java': 'a.uid(Names.SUM);', ...many('java'), 'Names.java': 'class Names { String SUM = "s"; }' }
  const { after, read } = await compare({ preset: 'flink-uids' }, files, {})
  expect([after.problem, read.length]).toEqual([undefined, 22])
})

test('the search goes on until each release has a name', async () => {
  const files = { 'Job.java': 'a.uid("a");', ...many('java'), 'Last.java': 'b.uid("b");' }
  const { after, read } = await compare({ preset: 'flink-uids' }, files, { 'Job.java': '' })
  expect([after.hasNames, read.length]).toEqual([true, 21])
})

test('the search goes on until each symbol is found, and tells of a file that may hide one', async () => {
  const files = { 'a.rs': 'struct A;', 'garbled.rs': 'struct B { c!() }', ...many('rs') }
  const { after, missing, read } = await compare({ symbols: ['A', 'B'] }, files, {})
  expect([after.problem.file, missing, read.length]).toEqual(['garbled.rs', ['B'], 22])
})

test('a file is read for what it adds, loses or imports', async () => {
  const files = { 'a.rs': 'use b::M; struct A(M);', 'b.rs': 'struct M;', ...many('rs') }
  for (const change of [{ 'a.rs': 'use c::M; struct A(M);' }, { 'new.rs': '' }])
    expect((await compare({ symbols: ['A'] }, files, change)).read).toContain('f19.rs')
})
