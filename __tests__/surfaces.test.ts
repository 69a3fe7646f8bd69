import { describeChanges } from '../src/checks/surfaces/names.js'
import { KEYS } from '../src/checks/surfaces/policy.js'
import { presetNames, readPresetFile } from '../src/checks/surfaces/presets/index.js'
import { parsePolicy } from '../src/policy/parse.js'
import { BREAKING, PIPELINE, POLICY, PROTO, raise, RELEASE, replace, scenario, STATE } from './support/project.js'
import { inCheckout, runAction } from './support/run.js'
import { judges } from './support/table.js'
import { judgeAlone, judgesAlone } from './surfaces/alone.js'

const [CACHE, OTHER, JOB, NAMES] = ['src/cache.rs', 'src/other.rs', 'src/Job.java', 'src/Names.java']
const FILES = {
  [CACHE]:
    'const VERSION: u32 = 4;\nstruct Entry {\n  key: String,\n  size: u32,\n}\n#[deprecated]\nstruct Old { a: u8 }\n',
  [OTHER]: 'struct Meta { at: u64 }\n',
  'src/logo.png': Buffer.from([0, 1]),
  'db/1_first.sql': 'SELECT 1;',
}
const FORMATS = {
  cache: { version: { file: CACHE, symbol: 'VERSION' }, needs: 'nothing' },
  usage: { version: { file: STATE, symbol: 'CURRENT_STATE_SCHEMA_VERSION' }, needs: 'nothing' },
  db: { migrations: { folder: 'db', tool: 'numbered' }, needs: 'nothing' },
}
const ENTRY = { files: 'src/*.*', symbols: 'Entry' }

const policy = (surface, formats = FORMATS) =>
  JSON.stringify({ nightly: false, formats, surfaces: surface && { stored: surface } })
const release = (surface, change, { files, ...more } = {}) => ({
  policy: policy(surface),
  files: { ...FILES, ...files },
  runs: [],
  change,
  ...more,
})
const nowReads = (surface) => ({ [POLICY]: policy(surface) })
/** The previous release came before the gate. */
const adopted = (surface, change) => ({
  ...release(surface, [change, nowReads(surface)], { files: { [RELEASE]: 'on: push' } }),
  policy: undefined,
  inputs: { 'schema-file': '' },
})

/** Both the gate's report and the check's own outcome will do. */
const says = (code, expected) => (result) =>
  expect((result.report ?? result).findings.find((one) => one.code === code)).toMatchObject(expected)
const row = (expected) => (outcome) => expect(outcome).toMatchObject(expected)
const fix = (code, text) => says(code, { fix: expect.stringContaining(text) })

const grow = replace(CACHE, '  size', '  owner: u64,\n  size')
const remove = replace(CACHE, /struct Entry[^}]*\}/, '')
const raiseCache = replace(CACHE, '= 4', '= 5')
const [FORBIDDEN, UNREADABLE, MIGRATE, WEAKENED] = [
  'surface.forbidden',
  'surface.unreadable',
  'surface.needs-migration',
  'policy.weakened',
]

describe('symbols', () => {
  const partial = (member) => `partial class Entry { ${member} }`
  const PARTS = { files: { 'cs/A.cs': partial('int a;'), 'cs/B.cs': partial('int b;') } }
  const inParts = { files: 'cs', symbols: 'Entry' }
  const both = { ...ENTRY, symbols: ['Entry', 'Meta'] }
  judgesAlone([
    ['no surface', release(undefined), 'pass', row({ checked: false, detail: 'The policy declares no surface.' })],
    [
      'nothing changes',
      release(both),
      'pass',
      row({ checked: true, detail: 'No name removed or changed in `stored`.' }),
    ],
    [
      'a first release',
      release(ENTRY, grow, { past: [] }),
      'pass',
      row({ checked: false, detail: expect.stringContaining('no previous') }),
    ],
    ['a picture changes', release(ENTRY, { 'src/logo.png': Buffer.from([0, 2]) }), 'pass'],
    [
      'a removal is not a change',
      release({ ...ENTRY, changed: 'allowed' }, remove),
      `block ${FORBIDDEN}`,
      says(FORBIDDEN, { message: '`Entry` was removed or renamed, which the policy never allows.', file: CACHE }),
    ],
    [
      'a change is not a removal',
      release({ ...ENTRY, changed: 'allowed' }, grow),
      'pass',
      row({ checked: true, detail: 'Names removed or changed: 1 in `stored`.' }),
    ],
    [
      'a move to another file',
      release(ENTRY, [remove, { [OTHER]: 'struct Entry { key: String, size: u32 }' }]),
      'pass',
    ],
    [
      'a move with a change',
      release({ ...ENTRY, removed: 'allowed' }, [remove, { [OTHER]: 'struct Entry { key: String }' }]),
      `block ${FORBIDDEN}`,
      says(FORBIDDEN, { file: OTHER }),
    ],
    ['a new match of a wildcard', release({ ...ENTRY, symbols: '*' }, { 'src/new.rs': 'struct New;' }), 'pass'],
    [
      'a match that is renamed',
      release({ ...ENTRY, symbols: '*' }, replace(OTHER, 'Meta', 'Info')),
      `block ${FORBIDDEN}`,
    ],
    [
      'a symbol that is new',
      release({ ...ENTRY, symbols: 'New' }, { 'src/new.rs': 'struct New;' }),
      'pass',
      row({ checked: false }),
    ],
    [
      'a symbol that joins with its file',
      release({ ...ENTRY, files: CACHE }, [nowReads(both), replace(OTHER, 'u64', 'u32')]),
      `block ${FORBIDDEN}`,
    ],
    [
      'a new part of a partial class',
      release(inParts, { 'cs/C.cs': partial('int c;') }, PARTS),
      `block ${FORBIDDEN}`,
      says(FORBIDDEN, { file: 'cs/C.cs' }),
    ],
    [
      'a part with no members goes',
      release(inParts, { 'cs/C.cs': null }, { files: { ...PARTS.files, 'cs/C.cs': partial('') } }),
      'pass',
    ],
    [
      'a part that is renamed',
      release(inParts, { 'cs/A.cs': null, 'cs/Z.cs': partial('int a; void F() {}') }, PARTS),
      'pass',
    ],
  ])
})

describe('a part of a symbol in another file', () => {
  const files = {
    [CACHE]: `${FILES[CACHE]}struct Row(Mid);`,
    'src/mid.rs': 'use crate::other::Meta; struct Mid(Meta);',
  }
  const row = { ...ENTRY, symbols: 'Row' }
  const widen = replace(OTHER, 'u64', 'u128')
  const BINARY = Buffer.from([0])
  judgesAlone([
    [
      'changes',
      release(row, widen, { files }),
      `block ${FORBIDDEN}`,
      says(FORBIDDEN, {
        subject: 'Meta',
        file: OTHER,
        line: 1,
        message: expect.stringContaining('`Meta`, a part of `Row`, changed'),
      }),
    ],
    [
      'is imported from elsewhere',
      release(row, replace('src/mid.rs', 'other', 'b'), { files: { ...files, 'src/b.rs': 'struct Meta;' } }),
      `block ${FORBIDDEN}`,
    ],
    ['is deleted', release(row, { [OTHER]: null }, { files }), `block ${FORBIDDEN}`, 'no longer declared'],
    ['is not understood', release(row, replace(OTHER, ': u64', '!()'), { files }), `block ${UNREADABLE}`],
    [
      'is left out of `files`',
      release(row, nowReads({ ...row, files: ['src', `!${OTHER}`] }), { files }),
      `block ${WEAKENED}`,
    ],
    [
      'may be held by a file that cannot be read',
      release(ENTRY, widen, { files: { 'src/z.rs': BINARY } }),
      `block ${UNREADABLE}`,
    ],
    ['cannot be held by a file of another language', release(ENTRY, widen, { files: { 'src/z.go': BINARY } }), 'pass'],
    [
      'is not looked for where only a function and a symbol changed',
      release({ ...ENTRY, changed: 'allowed' }, [grow, replace(OTHER, /$/, 'fn f() {}')], {
        files: { 'src/z.rs': BINARY },
      }),
      'pass',
    ],
  ])
})

describe('a name that is added', () => {
  const marked = (added) => ({ files: 'src/*.*', symbols: '@Encode', added })
  const encoded = (name) => ({ [`src/${name}.rs`]: `\n#[derive(Encode)] struct ${name};` })
  const first = { files: encoded('A') }
  const structs = (files, name) => ({ files, pattern: `struct (?<name>${name})`, added: 'forbidden' })
  judgesAlone([
    [
      'needs its migration',
      release(marked('migration'), encoded('B'), first),
      `block ${MIGRATE}`,
      says(MIGRATE, {
        subject: 'B',
        file: 'src/B.rs',
        line: 2,
        message: expect.stringContaining('`B` was added, and'),
      }),
    ],
    [
      'is counted',
      release(marked('breaking'), encoded('B'), first),
      'pass',
      row({ detail: 'Names added, removed or changed: 1 in `stored`.' }),
    ],
    [
      'is free by default',
      release(marked(), encoded('B'), first),
      'pass',
      row({ detail: 'No name removed or changed in `stored`.' }),
    ],
    ['is the first', release(marked('forbidden'), encoded('A')), `block ${FORBIDDEN}`, fix(FORBIDDEN, 'Take it out')],
    [
      'cannot have been deprecated',
      release(marked('deprecation'), encoded('B'), { ...first, notes: BREAKING }),
      'pass',
    ],
    [
      'only moved',
      release(marked('forbidden'), { 'src/A.rs': null, 'src/B.rs': encoded('A')['src/A.rs'] }, first),
      'pass',
    ],
    [
      'is no way out',
      release(marked('forbidden'), replace('src/A.rs', ';', '(u8);'), first),
      `block ${FORBIDDEN}`,
      fix(FORBIDDEN, 'Restore it, or waive'),
    ],
    ['is missing altogether', release(marked()), `block ${UNREADABLE}`, 'no type that is marked `@Encode`'],
    [
      'is found by a pattern',
      release(structs(CACHE, '\\w+'), replace(CACHE, /$/, 'struct New;')),
      `block ${FORBIDDEN}`,
      '`New` of `stored` was added',
    ],
    ['only joins the policy', release(structs(CACHE, 'Old'), nowReads(structs('src/*.rs', '\\w+'))), 'pass'],
  ])
})

describe('a surface that cannot be read', () => {
  const garble = replace(CACHE, 'size: u32', 'size!()')
  const hide = replace(CACHE, 'struct Entry', '/* struct Entry')
  const plain = { ...ENTRY, removed: 'allowed' }
  const kinds = { files: 'kinds.json', key: '.' }
  const KINDS = { 'kinds.json': '["a"]' }
  const unreadable = (message, more) =>
    says(UNREADABLE, { message: expect.stringContaining(message), subject: 'stored', ...more })
  judgesAlone([
    [
      'no file',
      release({ ...ENTRY, files: 'lib' }),
      `block ${UNREADABLE}`,
      unreadable('cannot be read: `lib` matches no file.'),
      fix(UNREADABLE, '`symbols` or its `files`'),
    ],
    [
      'a name that neither release has, beside a change',
      release({ ...ENTRY, symbols: ['Entry', 'Lost'] }, grow),
      `block ${UNREADABLE},${FORBIDDEN}`,
      unreadable('function called `Lost`.'),
    ],
    [
      'no name of a preset',
      release({ files: CACHE, preset: 'flink-uids' }),
      `block ${UNREADABLE}`,
      unreadable('for the preset `flink-uids`'),
      fix(UNREADABLE, 'its constants'),
    ],
    [
      'the last name of a key goes',
      release({ ...kinds, removed: 'allowed' }, { 'kinds.json': '[]' }, { files: KINDS }),
      `block ${UNREADABLE}`,
      unreadable('for the key `.`'),
      fix(UNREADABLE, '`pattern` or `key`'),
    ],
    [
      'a key in a file that does not parse',
      release(kinds, { 'kinds.json': '[' }, { files: KINDS }),
      `block ${UNREADABLE}`,
      fix(UNREADABLE, 'Correct the file'),
    ],
    [
      'a declaration that is not understood',
      release(ENTRY, garble),
      `block ${UNREADABLE}`,
      unreadable('`Entry` in a way that is not understood.', { file: CACHE, line: 4 }),
      fix(UNREADABLE, 'more plainly'),
    ],
    [
      'one that did not change',
      release(ENTRY, undefined, { files: { [CACHE]: garble[CACHE](FILES[CACHE]) } }),
      `block ${UNREADABLE}`,
      unreadable('not understood'),
    ],
    [
      'one in the previous release',
      release(ENTRY, { [CACHE]: FILES[CACHE] }, { files: { [CACHE]: garble[CACHE](FILES[CACHE]) } }),
      `block ${UNREADABLE}`,
      unreadable('at `v2.1.0`: `src/cache.rs` declares `Entry` in a way that is not understood (line 4).'),
      fix(UNREADABLE, 'waive'),
    ],
    [
      'one in the previous release, beside one that is read',
      release(
        { ...ENTRY, symbols: '*' },
        { [CACHE]: FILES[CACHE] },
        { files: { [CACHE]: garble[CACHE](FILES[CACHE]) } },
      ),
      `block ${UNREADABLE}`,
    ],
    [
      'an open comment that hides it',
      release(plain, hide),
      `block ${UNREADABLE}`,
      unreadable('may hide `Entry`', { line: 2 }),
    ],
    ['an open comment in a file that only mentions it', release(plain, { [OTHER]: '/* Entry' }), 'pass'],
    [
      'an unchanged file that is not needed',
      release(ENTRY, undefined, { files: { 'src/a.dat': Buffer.from([0]) } }),
      'pass',
    ],
    [
      'absent from a release with no policy',
      adopted({ ...ENTRY, symbols: 'New' }, { 'src/new.rs': 'struct New;' }),
      `block ${UNREADABLE}`,
      unreadable('at `v2.1.0`: `src/*.*` has no type, table or function called `New`'),
      fix(UNREADABLE, '`since`'),
    ],
    [
      'absent from a release below `since`',
      adopted({ ...ENTRY, symbols: 'New', since: '2.2.0' }, { 'src/new.rs': 'struct New;' }),
      'pass',
    ],
    ['absent from a release whose policy lacked it', release(undefined, [KINDS, nowReads(kinds)]), 'pass'],
    [
      'a map that goes is reported by its names',
      release(kinds, { 'kinds.json': '{ "b": 1 }' }, { files: { 'kinds.json': '{ "a": { "x": 1 }, "b": 1 }' } }),
      `block ${FORBIDDEN}`,
      row({ detail: 'Names removed or changed: 1 in `stored`.' }),
    ],
    [
      'a name that is new in its file, beside older ones',
      release({ ...kinds, files: '*.json' }, { 'more.json': '["b"]' }, { files: KINDS }),
      'pass',
    ],
    [
      'absent from a release with no policy, where it is first added',
      adopted({ ...ENTRY, symbols: 'New', added: 'forbidden' }, { 'src/new.rs': 'struct New;' }),
      `block ${UNREADABLE}`,
    ],
    [
      'absent from a release whose policy had its key, where a name is added',
      release({ ...kinds, added: 'forbidden' }, KINDS),
      `block ${UNREADABLE}`,
    ],
    [
      'garbled in a release whose policy lacked it',
      release(undefined, [FILES, nowReads(ENTRY)], { files: { [CACHE]: garble[CACHE](FILES[CACHE]) } }),
      `block ${UNREADABLE}`,
    ],
    ['a first release', release({ ...ENTRY, files: 'lib' }, undefined, { past: [] }), `block ${UNREADABLE}`],
    ['absent from a release whose policy had it', release(kinds, KINDS), `block ${UNREADABLE}`],
  ])
})

describe('what a change needs', () => {
  const needs = (changed, format) => ({ ...ENTRY, changed, format })
  const message = (lack) =>
    says(MIGRATE, {
      message: `\`Entry\` gained \`owner: u64\` before \`size\`, and ${lack}.`,
      subject: 'Entry',
      file: CACHE,
      line: 4,
    })
  const note = needs({ note: 'clear the cache' })
  const old = { ...ENTRY, symbols: ['Entry', 'Old'], removed: 'deprecation' }
  const removeOld = replace(CACHE, /#\[[^]*/, '')
  const BREAKS = 'block version.bump-too-small,changelog.breaking-missing'
  judges([
    [
      'its format',
      release(needs('migration', 'cache'), grow),
      `block ${MIGRATE}`,
      message('`cache` is still at version 4'),
      fix(MIGRATE, 'in `src/cache.rs`'),
    ],
    ['its format, which is raised', release(needs('migration', 'cache'), [grow, raiseCache]), 'pass'],
    [
      'its format, where another is raised',
      release(needs('migration', 'usage'), [grow, raiseCache]),
      `block ${MIGRATE}`,
      message('`usage` is still at version 3'),
    ],
    [
      'its format, whose version is gone',
      release(needs('migration', 'cache'), [grow, replace(CACHE, 'VERSION', 'V')]),
      `block ${MIGRATE},format.unreadable`,
      message('the version of `cache` is not known'),
      fix(MIGRATE, 'Make the version readable, or undo'),
    ],
    [
      "its format's folder",
      release(needs('migration', 'db'), grow),
      `block ${MIGRATE}`,
      message('`db` has no new migration'),
    ],
    [
      "its format's folder, which grows",
      release(needs('migration', 'db'), [grow, { 'db/2_next.sql': 'SELECT 2;' }]),
      'pass',
    ],
    ['any format', release(needs('migration'), grow), `block ${MIGRATE}`, message("no format's version was raised")],
    [
      'any format, where one only asks for a bump',
      {
        ...release(undefined, [grow, replace(PROTO, 'string unit = 2', 'reserved 2')]),
        policy: policy(needs('migration'), { wire: { protos: PROTO } }),
      },
      `block ${MIGRATE}`,
    ],
    ['any format, and one is raised', release(needs('migration'), [grow, raise(4)]), 'pass'],
    [
      'a format that the policy lacks',
      release(needs('migration', 'cash')),
      'error error.config',
      '`surfaces.stored.format`',
      "names `cash`, which is not one of the policy's formats",
      'Did you mean `cache`?',
    ],
    [
      'a format in a policy with none',
      { ...release(), policy: policy(needs('migration', 'cache'), {}) },
      'error error.config',
      'Declare it',
    ],
    ['a release below `since` is exempt', release({ ...ENTRY, since: '2.3.0' }, grow), 'pass'],
    ['deprecation, in a patch', release(old, removeOld, { tag: 'v2.1.1' }), BREAKS],
    ['breaking, in a patch', release(needs('breaking'), grow, { tag: 'v2.1.1' }), BREAKS],
    ['breaking, announced', release(needs('breaking'), grow, { notes: BREAKING }), 'pass'],
    [
      'a note that is missing',
      release(note, grow, { tag: 'v2.1.1' }),
      'block surface.note-missing,version.bump-too-small',
      says('surface.note-missing', {
        message: expect.stringContaining('`size`, and the notes do not say `clear the cache`.'),
        fix: expect.stringContaining('with the words `clear the cache`.'),
      }),
    ],
    [
      'a note, in a patch',
      release(note, grow, { tag: 'v2.1.1', notes: '- Clear the cache.' }),
      'block version.bump-too-small',
    ],
  ])

  const line = (change) => ({
    past: [
      { tag: 'v2.1.0', change },
      { tag: 'v2.1.1', change: FILES },
    ],
    notes: BREAKING,
  })
  const notIn = (tag) => ['block surface.not-deprecated', `not deprecated in \`${tag}\``]
  const unmarked = replace(CACHE, '#[deprecated]', '')
  judgesAlone([
    ['not deprecated', release(old, remove, { notes: BREAKING }), ...notIn('v2.1.0')],
    ['deprecated for the whole line', release(old, removeOld, line()), 'pass'],
    ['deprecated only since a patch', release(old, removeOld, line(unmarked)), ...notIn('v2.1.0')],
    ['there only since a patch', release(old, removeOld, line(removeOld)), ...notIn('v2.1.0')],
    [
      'deprecated, and in another file then',
      release(old, removeOld, line([removeOld, { [OTHER]: '#[deprecated] struct Old;' }])),
      'pass',
    ],
    [
      'deprecated only since a patch, beside a change that is allowed',
      release({ ...old, changed: 'allowed' }, [removeOld, grow], line(unmarked)),
      ...notIn('v2.1.0'),
    ],
    ['deprecated, but not its namesake', release(old, removeOld, line({ [OTHER]: 'struct Old;' })), 'pass'],
    [
      'deprecated in only one of the files that had it',
      release(old, removeOld, line([removeOld, { [OTHER]: 'struct Old;', 'src/b.rs': '#[deprecated] struct Old;' }])),
      ...notIn('v2.1.0'),
    ],
  ])
})

describe('a change of policy', () => {
  const cells = (pattern) => ({ files: PIPELINE, pattern })
  const [CELLS, PRESET] = [cells('Spec\\("(?<name>\\w+)", (?<value>.+)\\)'), { files: PIPELINE, preset: 'beam-state' }]
  const from = (was, is, change) => release(was, [nowReads(is), change])
  const weakens = (key) => [`block ${WEAKENED}`, says(WEAKENED, { subject: `surfaces.stored${key}` })]
  const symbols = (...names) => ({ ...ENTRY, symbols: names })
  const structs = (name) => ({ files: CACHE, pattern: `struct (?<name>${name})` })
  judgesAlone([
    ['the surface is dropped', from(ENTRY, undefined), ...weakens('')],
    ['a symbol is dropped', from(symbols('Entry', 'Meta'), ENTRY), ...weakens('.symbols')],
    [
      'a symbol is dropped, and removed',
      from(symbols('Entry', 'Meta'), ENTRY, { [OTHER]: null }),
      `block ${FORBIDDEN}`,
      '`Meta` was removed or renamed',
    ],
    [
      'a symbol is dropped, and removed as the policy allows',
      from({ ...symbols('Entry', 'Meta'), removed: 'allowed' }, { ...ENTRY, removed: 'allowed' }, { [OTHER]: null }),
      'pass',
    ],
    [
      'the only symbol is renamed',
      from(symbols('Meta'), symbols('Info'), replace(OTHER, 'Meta', 'Info')),
      `block ${FORBIDDEN}`,
    ],
    [
      'a symbol that was deprecated is dropped, and removed',
      release(
        { ...symbols('Entry', 'Old'), removed: 'deprecation' },
        [nowReads({ ...ENTRY, removed: 'deprecation' }), replace(CACHE, /#\[[^]*/, '')],
        { past: ['v2.1.0', { tag: 'v2.1.1', change: { 'a.txt': 'a' } }], notes: BREAKING },
      ),
      'pass',
    ],
    [
      'a wildcard takes in a symbol that is removed',
      from(symbols('Entry', 'Meta'), symbols('*'), { [OTHER]: null }),
      `block ${FORBIDDEN}`,
      (result) => expect(result.findings.filter(({ code }) => code === FORBIDDEN)).toHaveLength(1),
    ],
    [
      'a symbol is dropped, and changed',
      from(symbols('Entry', 'Meta'), ENTRY, replace(OTHER, 'u64', 'u8')),
      ...weakens('.symbols'),
    ],
    [
      'a symbol is dropped, and moved to a new file',
      from(
        { files: OTHER, symbols: '*' },
        { files: 'lib', symbols: 'New' },
        { [OTHER]: null, 'lib/a.rs': 'struct New; mod a { struct Meta; }' },
      ),
      ...weakens('.symbols'),
    ],
    [
      'a symbol is dropped, and garbled',
      from(symbols('Entry', 'Meta'), ENTRY, replace(OTHER, 'at: u64', 'at!()')),
      ...weakens('.symbols'),
    ],
    ['a symbol is left out', from(symbols('*'), symbols('*', '!Meta')), ...weakens('.symbols')],
    [
      'a symbol is left out, and removed',
      from(symbols('*'), symbols('*', '!Meta'), { [OTHER]: null }),
      `block ${FORBIDDEN}`,
    ],
    [
      'of two dropped symbols, one is removed',
      from(symbols('Entry', 'Meta', 'Old'), ENTRY, { [OTHER]: null }),
      `block ${WEAKENED},${FORBIDDEN}`,
    ],
    ['`added` is dropped', from({ ...ENTRY, added: 'migration' }, ENTRY), ...weakens('.added')],
    [
      'a symbol that is not understood is dropped',
      release(symbols('Entry', 'Meta'), nowReads(ENTRY), { files: { [OTHER]: 'struct Meta { a!() }' } }),
      ...weakens('.symbols'),
    ],
    ['a symbol that was already gone is dropped', from(symbols('Entry', 'Lost'), ENTRY), 'pass'],
    ['a wildcard takes in a symbol', from(ENTRY, symbols('*')), 'pass'],
    ['a file is left out', from(symbols('*'), { files: CACHE, symbols: '*' }), ...weakens('.files')],
    [
      'a file is left out, and its symbol moves and changes',
      from(symbols('*'), { files: OTHER, symbols: '*' }, { [OTHER]: 'struct Meta { at: u64 } struct Entry;' }),
      `block ${WEAKENED},${FORBIDDEN}`,
    ],
    ['`format` is added', from(ENTRY, { ...ENTRY, format: 'cache' }), 'pass'],
    ['`format` is changed', from({ ...ENTRY, format: 'cache' }, { ...ENTRY, format: 'db' }), ...weakens('.format')],
    ['a pattern gives way to a preset', from(CELLS, PRESET), 'pass'],
    [
      'and the coder changes too',
      from(CELLS, PRESET, replace(PIPELINE, 'ProtoCoder', 'JsonCoder')),
      `block ${FORBIDDEN}`,
    ],
    [
      'a pattern gives way to a symbol',
      from(cells('def (?<name>build)(?<value>.*)'), { files: PIPELINE, symbols: 'build' }),
      'pass',
    ],
    [
      'a pattern follows its file',
      from(structs('\\w+'), { ...structs('\\w+'), files: 'lib' }, { [CACHE]: null, 'lib/a.rs': FILES[CACHE] }),
      'pass',
    ],
    [
      'a pattern gains a file, whose names were not guarded before',
      from(structs('\\w+'), { ...structs('\\w+'), files: 'src/*.rs' }, { [OTHER]: '' }),
      'pass',
    ],
    ['a pattern with no values is rewritten', from(structs('\\w+'), structs('[A-Z]\\w+')), 'pass'],
    [
      'a pattern loses its values',
      from({ files: CACHE, pattern: '(?<name>size): (?<value>\\w+)' }, { files: CACHE, pattern: '(?<name>size):' }),
      `block ${WEAKENED},${FORBIDDEN}`,
    ],
    [
      'a pattern gives way to a symbol that misses a name which is gone',
      from(structs('\\w+'), { files: CACHE, symbols: 'Old' }, remove),
      ...weakens('.pattern'),
    ],
    [
      'a symbol gives way to a namesake in another scope',
      release(symbols('Meta', 'a.Meta'), nowReads(symbols('a.Meta')), {
        files: { [OTHER]: 'struct Meta; mod a { struct Meta; }' },
      }),
      ...weakens('.symbols'),
    ],
    [
      'a symbol is dropped, and removed beside one that is garbled',
      from(symbols('Old', 'Entry', 'Meta'), symbols('Meta'), replace(CACHE, /size: u32[^]*/, 'a!() }')),
      ...weakens('.symbols'),
    ],
    [
      'a file that is not understood is left out',
      release(symbols('*'), nowReads({ files: CACHE, symbols: '*' }), { files: { [OTHER]: 'struct Meta { a!() }' } }),
      ...weakens('.files'),
    ],
    [
      'a symbol is dropped with its file, which still has it',
      from({ files: 'src/*.rs', symbols: ['Entry', 'Meta'] }, { files: CACHE, symbols: 'Entry' }),
      `block ${WEAKENED}`,
      ({ findings }) => expect(findings).toHaveLength(2),
    ],
    [
      'a symbol gives way to a nested namesake',
      release(symbols('Meta'), nowReads(symbols('a.Meta')), {
        files: { [OTHER]: 'struct Meta; mod a { struct Meta; }' },
      }),
      ...weakens('.symbols'),
    ],
    [
      'a pattern keeps the value of one of two namesakes',
      release(
        { files: OTHER, pattern: '(?<name>a)=(?<value>1)' },
        nowReads({ files: OTHER, pattern: '(?<name>a)=(?<value>1)?' }),
        { files: { [OTHER]: 'a=1 a=2' } },
      ),
      'pass',
    ],
    [
      'a pattern gives way to a key, in a file that changes',
      release(
        { files: 'a.json', pattern: '"(?<name>\\w+)"' },
        [nowReads({ files: 'a.json', key: 'b' }), { 'a.json': '{ "b": ["a"] }' }],
        { files: { 'a.json': '["a"]' } },
      ),
      `block ${WEAKENED},${UNREADABLE}`,
    ],
    [
      'a pattern finds a name that is new, beside one that it only joins',
      from({ ...structs('Old'), added: 'forbidden' }, { ...structs('\\w+'), added: 'forbidden' }, [
        remove,
        replace(CACHE, /$/, 'struct New;'),
      ]),
      `block ${FORBIDDEN}`,
      row({ detail: 'Names added, removed or changed: 1 in `stored`.' }),
    ],
    [
      'a pattern is widened while a value changes',
      from(cells('Spec\\("(?<name>usage)", (?<value>.+)\\)'), CELLS, replace(PIPELINE, 'ProtoCoder', 'JsonCoder')),
      `block ${FORBIDDEN}`,
    ],
    [
      'a name joins the policy while another changes',
      release(
        { files: OTHER, pattern: '(?<name>a)=(?<value>.)', added: 'forbidden' },
        [nowReads({ files: OTHER, pattern: '(?<name>.)=(?<value>.)', added: 'forbidden' }), { [OTHER]: 'a=2 b=1' }],
        { files: { [OTHER]: 'a=1 b=1' } },
      ),
      `block ${FORBIDDEN}`,
      ({ findings }) => expect(findings).toMatchObject([{ subject: 'a' }]),
    ],
    [
      'the pattern stays, and a name loses one of its values',
      release(
        { files: OTHER, pattern: '(?<name>a)=(?<value>.)' },
        { [OTHER]: 'a=1' },
        { files: { [OTHER]: 'a=1 a=2' } },
      ),
      `block ${FORBIDDEN}`,
    ],
    [
      'a symbol is dropped, and garbled in a new file',
      from(
        { files: OTHER, symbols: 'Meta' },
        { files: 'lib', symbols: 'New' },
        { [OTHER]: null, 'lib/a.rs': 'struct New; struct Meta { a!() }' },
      ),
      ...weakens('.symbols'),
    ],
    ['a preset gives way to a pattern', from(PRESET, CELLS), 'pass'],
    ['to one with no values', from(PRESET, cells('Spec\\("(?<name>\\w+)"')), ...weakens('.preset')],
    ['to another preset', from(PRESET, { ...PRESET, preset: 'beam-transforms' }), ...weakens('.preset')],
    ['a pattern finds fewer names', from(structs('\\w+'), structs('Old')), ...weakens('.pattern')],
    [
      'a pattern follows the code',
      from(structs('\\w+'), { files: CACHE, pattern: 'union (?<name>\\w+)' }, replace(CACHE, /struct/g, 'union')),
      'pass',
    ],
    ['a pattern is narrowed to what is left', from(structs('\\w+'), structs('Old'), remove), `block ${FORBIDDEN}`],
    [
      '`migration` becomes `breaking`',
      from({ ...ENTRY, changed: 'migration' }, { ...ENTRY, changed: 'breaking' }),
      ...weakens('.changed'),
    ],
    ['`allowed` becomes a note', from({ ...ENTRY, removed: 'allowed' }, { ...ENTRY, removed: { note: 'a' } }), 'pass'],
  ])

  const kinds = (key) => ({ files: 'kinds.json', key })
  const nested = { files: { 'kinds.json': '{ "all": ["a", "b"], "some": ["a"], "other": ["c"] }' } }
  const sizes = (value) => ({ files: CACHE, pattern: `(?<name>size): ${value}` })
  const allowed = { ...symbols('Entry', 'Meta'), removed: 'allowed' }
  judgesAlone([
    ['a key finds fewer names', release(kinds('all'), nowReads(kinds('some')), nested), ...weakens('.key')],
    ['a key finds more', release(kinds('some'), nowReads(kinds('all')), nested), 'pass'],
    [
      'a pattern gives another value in a file that did not change',
      from(sizes('(?<value>u)32'), sizes('u(?<value>32)')),
      `block ${FORBIDDEN}`,
    ],
    [
      'a key gives another value in a file that did not change',
      release(kinds('a'), nowReads(kinds('b')), { files: { 'kinds.json': '{ "a": { "n": 1 }, "b": { "n": 2 } }' } }),
      `block ${FORBIDDEN}`,
    ],
    [
      'a pattern gives way to a method',
      release({ files: OTHER, pattern: 'fn (?<name>\\w+)' }, nowReads({ files: OTHER, symbols: 'Meta.pack' }), {
        files: { [OTHER]: 'impl Meta { fn pack() {} }' },
      }),
      'pass',
    ],
    [
      'a symbol is dropped while other keys tighten',
      from(allowed, { ...ENTRY, files: 'src', format: 'cache' }),
      ...weakens('.symbols'),
      (result) => expect(result.findings.filter(({ code }) => code === WEAKENED)).toHaveLength(1),
    ],
    [
      'a pattern becomes a symbol that misses a name',
      from(structs('\\w+'), { files: CACHE, symbols: 'Entry' }),
      ...weakens('.pattern'),
    ],
  ])

  const CONSEQUENCES = ['allowed', { note: 'a' }, 'breaking', 'deprecation', 'migration', 'forbidden']
  test.each([
    ['allowed', CONSEQUENCES],
    [{ note: 'b' }, [{ note: 'a' }, 'forbidden']],
    ['breaking', ['breaking', 'deprecation', 'migration', 'forbidden']],
    ['deprecation', ['deprecation', 'forbidden']],
    ['migration', ['migration', 'forbidden']],
    ['forbidden', ['forbidden']],
  ])('%j may become %j', async (was, strictEnough) => {
    const compare = (is) =>
      KEYS.surfaces.compare({ a: { ...ENTRY, removed: was } }, { a: { ...ENTRY, removed: is } }, { path: [] })
    const changes = await Promise.all(CONSEQUENCES.map(compare))
    expect(CONSEQUENCES.filter((_, at) => !changes[at].some(({ weakens }) => weakens))).toEqual(strictEnough)
  })
})

test('the whole gate reports a change, and a weakened surface', async () => {
  const { said, report } = await runAction(scenario(release({ ...ENTRY, symbols: '*' }, [grow, nowReads(ENTRY)])))
  expect(said.split(/[ ,]/).sort()).toEqual(['block', WEAKENED, FORBIDDEN])
  expect(report.checks.find(({ name }) => name === 'Surfaces').detail).toContain('1 in `stored`')
})

describe('each finding, word for word', () => {
  const garbled = { [CACHE]: FILES[CACHE].replace('size: u32', 'size!()') }
  const [CANNOT, CORRECT] = ['The surface `stored` cannot be read', "Correct the surface's `symbols` or its `files`."]
  const GAINED = '`Entry` gained `owner: u64` before `size`'
  const kinds = { files: 'kinds.json', key: '.' }
  test.each([
    [
      release(ENTRY, grow),
      `${GAINED}, which the policy never allows.`,
      'Restore it. Adding another name beside it is free.',
    ],
    [
      release({ ...ENTRY, changed: 'deprecation' }, grow),
      `${GAINED}, and it was not deprecated in \`v2.1.0\`.`,
      'Restore it and mark it `deprecated`. It may go after a whole minor line has shipped that way.',
    ],
    [
      release({ ...ENTRY, changed: 'migration' }, grow),
      `${GAINED}, and no format's version was raised.`,
      "Raise the format's version and ship its migration, or undo the change.",
    ],
    [
      release({ ...ENTRY, changed: 'migration', format: 'db' }, grow),
      `${GAINED}, and \`db\` has no new migration.`,
      'Add a migration to `db`, or undo the change.',
    ],
    [
      release({ ...ENTRY, symbols: ['@A', '@B'] }),
      `${CANNOT}: \`src/*.*\` has no type that is marked \`@A\` or \`@B\`.`,
      CORRECT,
    ],
    [
      release({ ...ENTRY, symbols: ['@A', 'B', '!C'] }),
      `${CANNOT}: \`src/*.*\` has no type, table or function called \`@A\` or \`B\`.`,
      CORRECT,
    ],
    [
      release(kinds, { 'kinds.json': '["a"]' }),
      `${CANNOT} at \`v2.1.0\`: \`kinds.json\` matches no file.`,
      'If the surface is new, give it `since` in the policy. If its files moved, list the old ones too.',
    ],
    [
      release(ENTRY, FILES, { files: { [CACHE]: Buffer.from([0]) } }),
      expect.stringMatching(/at `v2.1.0`: `src\/cache.rs` is not UTF-8 (?!.*line)/),
      'A past release cannot be mended. Compare the two yourself, then waive this.',
    ],
    [
      release(ENTRY, garbled),
      `${CANNOT}: \`src/cache.rs\` declares \`Entry\` in a way that is not understood.`,
      expect.stringContaining('it needs a waiver'),
    ],
    [
      release(kinds, { 'kinds.json': '{ "a": 2 }' }, { files: { 'kinds.json': '{ "a": 1 }' } }),
      '`a` of `stored` changed from `1` to `2`, which the policy never allows.',
      expect.any(String),
    ],
  ])('%#', async (spec, message, fix) => expect((await judgeAlone(spec)).findings).toMatchObject([{ message, fix }]))
})

test('earlier releases are read only for a change that needs deprecation', async () => {
  const unreadable = { tag: 'v2.1.0', change: { [CACHE]: { toString: () => expect('it').toBe('not read') } } }
  const past = [unreadable, { tag: 'v2.1.1', change: FILES }]
  const { findings } = await judgeAlone(release({ ...ENTRY, removed: 'deprecation' }, grow, { past }))
  expect(findings).toMatchObject([{ code: FORBIDDEN }])
})

describe('several surfaces', () => {
  const under = (surfaces, change) => ({
    ...release(undefined, change),
    policy: JSON.stringify({ nightly: false, formats: {}, surfaces }),
  })
  const [meta, entry] = [
    { ...ENTRY, symbols: 'Meta', added: 'forbidden' },
    { ...ENTRY, changed: 'breaking' },
  ]
  const fresh = { ...ENTRY, symbols: 'New', added: 'forbidden' }
  judgesAlone([
    [
      'are all named',
      under({ meta, entry }),
      'pass',
      row({ detail: 'No name added, removed or changed in `meta` and `entry`.' }),
    ],
    [
      'are counted where they changed',
      under({ meta, entry }, grow),
      'pass',
      row({ detail: 'Names added, removed or changed: 1 in `entry`.' }),
      row({ demands: [{ bump: 'breaking', needsEntry: true, file: CACHE, line: 4 }] }),
    ],
    [
      'of which one cannot be read',
      under({ entry, lost: { ...ENTRY, files: 'lib' } }),
      `block ${UNREADABLE}`,
      row({ checked: true, detail: 'No name removed or changed in `entry`.' }),
    ],
    [
      'of which none is compared',
      under(undefined, [{ 'src/new.rs': 'struct New;' }, nowReads(fresh)]),
      'pass',
      row({ checked: false, detail: 'No surface could be compared with `v2.1.0`.' }),
    ],
  ])
})

describe('an audit', () => {
  const keys = (files, pattern) => policy({ files, pattern }, {})
  const [THEN, TODAY] = [keys('keys.txt', 'key (?<name>\\w+)'), keys('names.txt', 'name (?<name>\\w+)')]

  test("reads each release with its own pattern and files, and not with today's", () => {
    const past = [
      'v1.0.0',
      { tag: 'v1.1.0', change: { 'keys.txt': 'key a, key b, key c' } },
      { tag: 'v1.2.0', change: { 'keys.txt': 'key a, key c' } },
    ]
    const change = { [POLICY]: TODAY, 'keys.txt': null, 'names.txt': 'name a, name c' }
    const world = scenario({ policy: THEN, files: { 'keys.txt': 'key a, key b' }, past, change, tag: 'v1.3.0' })
    return inCheckout(world, async ({ cli }) => {
      const { stdout } = await cli('audit')
      expect(stdout).toMatch(/v1.1.0 .* pass\nv1.2.0 .* block +surface.forbidden\nv1.3.0 .* pass\n/)
    })
  })
})

describe("a surface's keys", () => {
  const parse = (surface) => parsePolicy('policy.yml', policy({ files: CACHE, ...surface })).policy.surfaces.stored
  test('take names with dots, colons and stars', () => {
    const symbols = ['Entry', 'Codec.encode', 'store::Entry', '*Record', '!Old']
    expect(parse({ symbols }).symbols).toEqual(symbols)
  })
  test.each([
    [{ symbols: 'Entry', preset: 'flink-uids' }, 'exactly one of'],
    [{ symbols: [] }, 'is empty'],
    [{ symbols: '!Entry' }, 'only leaves names out'],
    [{ symbols: 'Entry, Meta' }, 'must be a name'],
    [{ symbols: 'Codec.encode()' }, 'must be a name'],
    [{ preset: 'flink' }, '`flink-state`'],
  ])('refuse %j', (surface, complaint) => expect(() => parse(surface)).toThrow(complaint))
})

test.each([
  ['a:x=1', 'a:x=2', 'changed a:1'],
  ['a:x=1 a:x=2', 'a:x=1', 'removed a'],
  ['a:x=1 a:x=1', 'a:x=1', ''],
  ['a:x=1', 'a:x=1 a:x=2', ''],
  ['a:x=1 b:x=1', 'a:x=1', 'removed b'],
  ['a:x=1 b:x=2', 'd:x=2 c:x=1', ''],
  ['a:x=1 b:x=2', 'a:x=2 b:x=1', 'changed a:1,changed b:1'],
  ['a:x=1', 'b:x=2', 'changed b:1'],
  ['a:x=1', 'a:x=1 a:y=1', 'added a:1'],
  ['a:x=1 a:x=1', 'a:x=1 a:x=2', 'changed a:1'],
  ['a:x=1 a:x=2', 'b:x=3 b:x=4 c:x=2 c:x=1', 'added b:1'],
])('the names %s, as file:name=value, become %s', (before, after, expected) => {
  const names = (list) =>
    list
      .split(' ')
      .map((entry) => entry.split(/[:=]/))
      .map(([file, name, value]) => ({ file, name, value, line: 1 }))
  const changes = describeChanges(names(before), names(after), 'stored')
  expect(changes.map(({ kind, place }) => `${kind} ${Object.values(place).join(':')}`).join()).toBe(expected)
})

describe('a constant that names state', () => {
  const uids = { files: 'src/*.java', preset: 'flink-uids' }
  const files = {
    [JOB]: 'class Job { void run() { a.uid(Names.SUM); } }',
    [NAMES]: 'class Names { static final String SUM = "sum"; }',
  }
  judgesAlone([
    [
      'changes in its own file',
      release(uids, replace(NAMES, '"sum"', '"total"'), { files }),
      `block ${FORBIDDEN}`,
      '`sum` of `stored` was removed',
    ],
    [
      'changes in a file that has names too',
      release(uids, replace(NAMES, '"sum"', '"total"'), {
        files: { ...files, [NAMES]: 'class Names { String SUM = "sum"; void f() { b.uid("b"); } }' },
      }),
      `block ${FORBIDDEN}`,
    ],
    ['is written out', release(uids, replace(JOB, 'Names.SUM', '"sum"'), { files }), 'pass'],
    [
      'is outside the surface',
      release({ ...uids, files: JOB }, undefined, { files }),
      `block ${UNREADABLE}`,
      'from `Names.SUM`, which no file',
    ],
    [
      'was the last name',
      release({ ...uids, removed: 'allowed' }, replace(JOB, '.uid(Names.SUM)', ''), { files }),
      'pass',
    ],
  ])
})

describe('presets', () => {
  const namesOf = (preset, files) =>
    presetNames(Object.entries(files).map(([path, text]) => readPresetFile(preset, path, text))).map(
      ({ name, value }) => (value ? `${name}: ${value}` : name),
    )

  test.each([
    [
      'flink-state',
      'A.java',
      'd = new ValueStateDescriptor<Long>("a", Types.LONG, 0L);',
      'a: ValueStateDescriptor(Types.LONG)',
    ],
    [
      'flink-state',
      'A.java',
      'f(new MapStateDescriptor<>("a", java.lang.Long.class,\n new TypeHint<Map<A, B>>() {}));',
      'a: MapStateDescriptor(Long.class, new TypeHint<Map<A, B>>() {})',
    ],
    [
      'flink-state',
      'A.java',
      'f(new ReducingStateDescriptor<>("a", new Sum(), Long.class));',
      'a: ReducingStateDescriptor(Long.class)',
    ],
    [
      'flink-state',
      'A.java',
      'class A { Info<A, B> type = Types.INT; void f() { g(new ListStateDescriptor<>("a", type)); } }',
      'a: ListStateDescriptor(Types.INT)',
    ],
    [
      'flink-state',
      'A.scala',
      'val P = "a"\nval d = new ListStateDescriptor[Long](s"$P-b", classOf[Long])',
      'a-b: ListStateDescriptor[Long](classOf[Long])',
    ],
    [
      'flink-state',
      'A.kt',
      'val d = ValueStateDescriptor(N, Long::class.java)\nobject B { const val N: String = "a" }',
      'a: ValueStateDescriptor(Long::class.java)',
    ],
    [
      'flink-state',
      'a.py',
      "d = ValueStateDescriptor(value_type_info=Types.INT(), name='a')",
      'a: ValueStateDescriptor(Types.INT())',
    ],
    [
      'flink-uids',
      'A.java',
      'class A { String U = "a"; class B { String U = "b"; void f() { x.uid(U); } }\n void g() { x.uid(U + "-" + part); } }'.replace(
        'class B',
        '\nclass B',
      ),
      'b, a-${variable}',
    ],
    ['flink-uids', 'A.java', 'x.setUid("a"); // x.uid("b")\ny.uid(); y.uid(0); uid("c"); s = ".uid(\\"d\\")";', 'a'],
    [
      'beam-state',
      'a.py',
      'C = beam.coders.VarIntCoder()\nclass A:\n  N = "a"\n  S = userstate.BagStateSpec(N, C)',
      'a: BagStateSpec(VarIntCoder())',
    ],
    [
      'beam-state',
      'a.py',
      'S = CombiningValueStateSpec("a", combine_fn=sum)\nT = TimerSpec(\n  "t", TimeDomain.WATERMARK,\n)',
      'a: CombiningValueStateSpec(sum), t: TimerSpec(TimeDomain.WATERMARK)',
    ],
    [
      'beam-state',
      'A.java',
      'class A { @StateId("a") final StateSpec<BagState<Long>> s = StateSpecs.bag(); void f(@StateId("a") BagState<Long> s) {} }',
      'a: BagState<Long> = StateSpecs.bag()',
    ],
    [
      'beam-state',
      'A.java',
      'class A { @DoFn.TimerId("t") TimerSpec t; A() { this.t = TimerSpecs.timer(TimeDomain.EVENT_TIME); } }',
      't: TimerSpecs.timer(TimeDomain.EVENT_TIME)',
    ],
    [
      'beam-transforms',
      'a.py',
      'L = "b"\np | "a" >> M() | L >> M() | f"c{n}" >> M()\nmask = flags | bits >> shift\nx = "d" >> M()',
      'a, b, c${variable}, d',
    ],
    ['beam-transforms', 'A.java', 'p.apply("a", T.of()).apply(T.of()); fn.apply(x, y);', 'a'],
  ])('%s in %s: %s', (preset, path, text, expected) =>
    expect(namesOf(preset, { [path]: text }).join(', ')).toBe(expected),
  )

  test('a constant comes from the file that is named, and may lead to another', () => {
    const files = {
      'Job.java': 'import static x.Ids.ID; class Job { String SUM = "own"; void f() { a.uid(Names.SUM).uid(ID); } }',
      'Names.java': 'class Names { static String SUM = Ids.ID + "-sum"; }',
      'Ids.java': 'class Ids { static String ID = "id"; }',
      'Unrelated.java': 'class Unrelated { static String ID = "x", SUM = "y"; }',
    }
    expect(namesOf('flink-uids', files)).toEqual(['id-sum', 'id'])
  })

  test('constants that hold each other come to an end', () => {
    const [name] = namesOf('flink-uids', {
      'A.java': `String A = ${'B + '.repeat(30)}"a", B = ${'A + '.repeat(30)}"b"; x.uid(A);`,
    })
    expect(name.length).toBeLessThan(100_000)
  })
})
