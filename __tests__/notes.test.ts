import { hasSlots, contentsOf, mayHoldNotes, slotMistake, USUAL_FILE } from '../src/checks/notes/file-names.js'
import { newestFirst } from '../src/checks/notes/files.js'
import { parseVersion } from '../src/version.js'
import { judges, policy } from './notes-support.js'
import { BREAKING, FIX, POLICY, raise, STATE } from './support/project.js'
import { outputs } from './support/table.js'

const MISSING = 'block changelog.breaking-missing'
const TOO_SMALL = 'block version.bump-too-small'
const UTF16 = Buffer.from('\ufeffNews\n', 'utf16le')
const PULL_REQUEST = { tag: undefined, pinned: undefined, pullRequest: true }
const ON_MAIN = { tag: undefined, pinned: undefined }

const NEEDS_WORDS = policy('').replace('usage: {', 'usage: { needs: { note: drain first },')
const migrating = (spec) => ({ change: raise(4), ...spec })
const patch = (spec) => ({ tag: 'v2.1.1', ...spec })
const finds = (code, expected) => (result) =>
  expect(result.report.findings.find((found) => found.code === code)).toMatchObject(expected)
const placed = (code, file, line) => (result) => {
  const found = result.report.findings.find((one) => one.code === code)
  expect([found.file, found.line]).toEqual([file, line])
}
const row = (result, detail) => (run) =>
  expect(run.report.checks.find(({ name }) => name === 'Release notes')).toMatchObject({ result, detail })
const noWarning = (result) => expect(result.outputs.warnings).not.toContain('changelog.')

describe('a changelog', () => {
  judges([
    [
      'a migration with its entry',
      migrating({ notes: `${BREAKING}\n\n${FIX}` }),
      'pass',
      row('passed', '2 entries in `CHANGELOG.md`, 1 breaking.'),
      outputs({ 'release-notes': `${BREAKING}\n\n${FIX}` }),
      noWarning,
    ],
    ['a fix', patch(), 'pass', row('passed', '1 entry in `CHANGELOG.md`, none breaking.')],
    ['an empty section', { notes: '### Fixed' }, 'pass', row('not checked', 'The notes have no entries.')],
    [
      'a migration without its entry',
      migrating(),
      MISSING,
      placed('changelog.breaking-missing', 'CHANGELOG.md', 3),
      'In `CHANGELOG.md`, under the section 2.2.0, add the heading',
      'no breaking entry, and `usage` went from version 3 to 4',
    ],
    [
      'a migration without its section',
      migrating({ notes: null }),
      MISSING,
      'under a new section 2.2.0',
      finds('changelog.no-section', { message: '`CHANGELOG.md` has no section for 2.2.0.', file: 'CHANGELOG.md' }),
    ],
    ['a pre-release without its entry', migrating({ tag: 'v2.2.0-rc.1' }), MISSING, 'under the section `Unreleased`'],
    [
      'a pre-release with its entry under Unreleased',
      migrating({ tag: 'v2.2.0-rc.1', late: { 'CHANGELOG.md': `## Unreleased\n\n${BREAKING}` } }),
      'pass',
      noWarning,
    ],
    [
      'a pre-release with no notes',
      { tag: 'v2.2.0-rc.1', notes: null },
      'pass',
      outputs({ warnings: 'changelog.no-section' }),
    ],
    [
      'a change under review, with nothing to release',
      migrating({ notes: null, tagged: false, request: PULL_REQUEST }),
      'pass',
      finds('changelog.breaking-missing', { severity: 'warning' }),
      'under the section `Unreleased`',
    ],
    [
      'a breaking entry in a patch',
      patch({ notes: `${FIX}\n\n${BREAKING}` }),
      TOO_SMALL,
      placed('version.bump-too-small', 'CHANGELOG.md', 11),
      'he notes have a breaking entry (`Stored usage gains',
    ],
    [
      'a type that asks for a bump',
      patch({ policy: policy('bumps: { Fixed: minor }') }),
      TOO_SMALL,
      'an entry of the type `fixed`',
    ],
    ['a type that is not there', patch({ policy: policy('bumps: { Added: minor }') }), 'pass'],
    [
      'an entry asks for its bump against the previous release, not a refused tag',
      { past: ['v2.1.0', { tag: 'v2.2.0', record: 'failure' }], tag: 'v2.2.1', notes: BREAKING },
      'pass',
    ],
    [
      'words that a change needs',
      migrating({ policy: NEEDS_WORDS }),
      'block changelog.note-missing',
      finds('changelog.note-missing', { file: STATE, message: expect.stringContaining('`drain first`') }),
    ],
    ['those words, given', migrating({ policy: NEEDS_WORDS, notes: '- Drain first.' }), 'pass'],
  ])
})

describe('which file is the changelog', () => {
  const named = { overrides: { changelog: 'docs/news.md' } }
  const section = `## 2.2.0\n\n${BREAKING}`
  const shared = `## cli-v2.3.0\n\n${BREAKING}\n\n## cli-v2.1.1\n\n${BREAKING}\n\n## core-v2.1.1\n\n${FIX}`
  const core = (spec) => ({
    policy: policy('tag-prefix: core-v'),
    past: ['core-v2.1.0'],
    tag: 'core-v2.1.1',
    late: { 'CHANGELOG.md': shared },
    ...spec,
  })
  const movedSince = (notes) => ({
    policy: policy('changelog: docs/news.md'),
    past: [
      'v2.0.0',
      { tag: 'v2.1.0', notes: BREAKING, change: [raise(4), { 'docs/news.md': `## 2.1.0\n\n${notes}` }] },
    ],
    change: { [POLICY]: policy('changelog: CHANGELOG.md') },
    notes: BREAKING,
  })
  judges([
    ['the named one', migrating({ ...named, late: { 'docs/news.md': section } }), 'pass'],
    ['the named one is missing', named, 'error error.config', '`docs/news.md` is not in this commit'],
    ['so, on a branch', { ...named, request: ON_MAIN }, 'error error.config', '`docs/news.md` is not in this commit'],
    [
      'a copy is read once',
      { late: { 'CHANGELOG.md': section, NEWS: section } },
      'pass',
      row('passed', expect.stringMatching(/^1 entry/)),
    ],
    [
      'the one with the section is pointed at',
      migrating({ late: { 'CHANGELOG.md': `## 2.2.0a1\n\n${FIX}\n\n## 2.2.0\n` } }),
      MISSING,
      placed('changelog.breaking-missing', 'CHANGELOG.md', 7),
    ],
    [
      'else the nearest section',
      migrating({ late: { 'CHANGELOG.md': `\n## 2.2.0a1\n\n${FIX}` } }),
      MISSING,
      placed('changelog.breaking-missing', 'CHANGELOG.md', 2),
    ],
    ["another package's sections", core(), 'pass'],
    ["another package's versions", core({ tagged: false, request: ON_MAIN }), 'pass', outputs({ version: '2.1.1' })],
    [
      'the highest version may stand last',
      { late: { 'CHANGELOG.md': '## 2.1.0\n## 2.2.0\n' }, tagged: false, request: ON_MAIN },
      'pass',
      outputs({ version: '2.2.0' }),
    ],
    ['a past release kept it elsewhere', movedSince(BREAKING), 'pass', outputs({ 'previous-tag': 'v2.1.0' })],
    ['and did not announce its migration there', movedSince(FIX), 'pass', outputs({ 'previous-tag': 'v2.0.0' })],
    [
      'a past release from before the named one',
      {
        ...named,
        past: ['v2.0.0', { tag: 'v2.1.0', notes: BREAKING, change: raise(4) }],
        late: { 'docs/news.md': '## 2.2.0' },
      },
      'pass',
      outputs({ 'previous-tag': 'v2.1.0' }),
    ],
    [
      'a change under review takes Unreleased beside its version',
      patch({
        late: { 'CHANGELOG.md': `## Unreleased\n\n${BREAKING}\n\n## 2.1.1` },
        tagged: false,
        request: PULL_REQUEST,
      }),
      'pass',
      finds('version.bump-too-small', { severity: 'warning' }),
    ],
    [
      'a first release',
      { past: [], notes: null, late: { 'CHANGELOG.md': BREAKING }, policy: policy('fragments: news') },
      'pass',
    ],
    [
      'the input, with any line ends',
      patch({ request: { notes: 'Keys.\r\r### Breaking\r\n- State moves.' } }),
      TOO_SMALL,
      noWarning,
    ],
  ])

  test('the usual names', () => {
    const usual = ['ChangeLog', 'CHANGE_LOG.txt', 'ReleaseNotes.md', 'release-notes.rst', 'NEWS']
    expect([...usual, 'OLD_NEWS', 'news.py'].filter((name) => USUAL_FILE.test(name))).toEqual(usual)
  })

  test.each([
    ['CHANGELOG.md', false, undefined],
    ['{version}.md', true, undefined],
    ['{major}.{minor}.md', true, undefined],
    ['{minor}/{version}.md', true, undefined],
    ['{minor}.md', true, 'needs `{major}` beside `{minor}`'],
    ['{tag}.md', false, 'may hold only `{version}`, `{major}` and `{minor}`'],
  ])('%s has slots: %s, and the mistake: %s', (template, slots, mistake) => {
    expect([hasSlots(template), slotMistake(template)]).toEqual([slots, mistake])
  })

  test('files are sorted by what their names say', () => {
    const files = ['2.1.0.md', 'next.md', '2.10.0.md', 'next-steps.md', 'up-next.md', '2.2.0.txt', '2.9.0.md']
      .map((path) => ({ path, name: contentsOf('{version}.md', path) }))
      .filter(({ name }) => name)
    const sorted = ['next.md', '2.10.0.md', '2.9.0.md', '2.1.0.md']
    for (const order of [files, files.toReversed()])
      expect(order.toSorted(newestFirst).map(({ path }) => path)).toEqual(sorted)
    expect(contentsOf('{major}.md', '2.1.md')).toBeUndefined()
  })
})

describe('a version with no section', () => {
  const above = (text) => ({ 'CHANGELOG.md': (old) => old.replace('\n', `\n\n${text}\n`) })
  judges([
    [
      'an entry with no heading',
      patch({ notes: null, late: above(BREAKING) }),
      TOO_SMALL,
      placed('version.bump-too-small', 'CHANGELOG.md', 5),
      'the changelog, which has no section for it, has gained a breaking entry (`Stored usage',
    ],
    ['an entry under Unreleased', patch({ notes: null, late: above(`## Unreleased\n\n${BREAKING}`) }), TOO_SMALL],
    [
      'a table of contents',
      patch({ notes: null, late: above('- [Breaking changes](#breaking-changes)\n  - [Fixes](#fixes)') }),
      'pass',
    ],
    [
      'an entry in a draft of a later version',
      patch({ notes: null, late: above(`## 2.2.0 (TBD)\n\n${BREAKING}`) }),
      TOO_SMALL,
    ],
    ['an entry of a later release', patch({ notes: null, late: above(`## 2.2.0\n\n${BREAKING}`) }), 'pass'],
    [
      'a fix with no heading',
      patch({ notes: null, late: above(FIX), policy: policy('bumps: { Fixed: minor }') }),
      'pass',
    ],
    [
      'such an entry asks for no other bump',
      { notes: null, late: above(BREAKING), policy: policy('bumps: { Added: major }') },
      'pass',
    ],
    ['it does not stand for the entry of a migration', migrating({ notes: null, late: above(BREAKING) }), MISSING],
    ['it does not count beside a section', patch({ late: above(`## Unreleased\n\n${BREAKING}`) }), 'pass'],
    [
      'a legend that the previous release had too',
      patch({ notes: null, past: [{ tag: 'v2.1.0', change: above('- **Breaking:** needs a drain.') }] }),
      'pass',
    ],
  ])
})

describe('a file that cannot be read', () => {
  const files = { 'NEWS.txt': UTF16 }
  judges([
    ['beside one with the section', { files }, 'pass'],
    ['beside one without it', { files, notes: null }, 'error error.config', 'NEWS.txt'],
    ['alone', { files: { ...files, 'CHANGELOG.md': null } }, 'error error.config'],
    ['named', { files, overrides: { changelog: 'NEWS.txt' } }, 'error error.config'],
    [
      'alone, on a branch',
      { files: { ...files, 'CHANGELOG.md': null }, request: ON_MAIN },
      'error error.config',
      'NEWS.txt',
    ],
    [
      'one that GitHub does not deliver is not passed over',
      {
        files: { NEWS: 'News' },
        undelivered: 'NEWS',
      },
      'error error.github',
    ],
    ['in a candidate', { files, tagged: false, request: ON_MAIN }, 'pass', outputs({ version: '2.2.0' })],
    ['in a change under review', { files, notes: null, tagged: false, request: PULL_REQUEST }, 'pass'],
    [
      'alone, in a change under review',
      { files: { ...files, 'CHANGELOG.md': null }, request: PULL_REQUEST },
      'error error.config',
    ],
  ])
})

describe('fragments', () => {
  const adding = (late, more = '') => patch({ policy: policy(`fragments: news\n${more}`), late })
  judges([
    [
      'an empty breaking one',
      adding({ 'news/7.breaking.md': '' }),
      TOO_SMALL,
      placed('version.bump-too-small', 'news/7.breaking.md', 1),
    ],
    [
      'one with a breaking entry',
      adding({ 'news/6.fixed.md': 'Timers.', 'news/7.fixed.md': 'Keys.\n\nBREAKING: state moves.' }),
      TOO_SMALL,
      placed('version.bump-too-small', 'news/7.fixed.md', 3),
    ],
    ['an empty one of a type', adding({ 'news/7.added': '' }, 'bumps: { added: minor }'), TOO_SMALL],
    ['a fix, and a template', adding({ 'news/7.fixed.md': 'Timers.', 'news/README.md': BREAKING }), 'pass'],
    ['one whose name starts like a template', adding({ 'news/readme.breaking.md': 'Keys.' }), TOO_SMALL],
    ['other files', adding({ 'news/template': BREAKING, 'news/a.jinja': BREAKING }), 'pass'],
    ['an old one', { ...adding(), files: { 'news/1.breaking.md': 'Old.' } }, 'pass'],
    [
      'as the only notes of a pre-release',
      { ...adding({ 'news/7.fixed.md': 'Timers.' }), tag: 'v2.1.1a1', files: { 'CHANGELOG.md': null } },
      'pass',
      row('passed', '1 entry in `news/7.fixed.md`, none breaking.'),
    ],
  ])
})

describe('a file for each release', () => {
  const each = (late, spec) => ({
    policy: policy("changelog: 'notes/{version}.md'"),
    files: { 'notes/2.1.0.md': BREAKING, 'notes/index.md': UTF16 },
    late: Object.fromEntries(Object.entries(late).map(([name, text]) => [`notes/${name}.md`, text])),
    ...spec,
  })
  judges([
    ['is its notes', migrating(each({ '2.2.0': BREAKING })), 'pass', outputs({ 'release-notes': BREAKING }), noWarning],
    [
      'without the entry',
      migrating(each({ '2.2.0': FIX, '2.3.0': BREAKING })),
      MISSING,
      'In `notes/2.2.0.md`, add the',
    ],
    ["a pre-release's file counts", migrating(each({ '2.2.0': FIX, '2.2.0rc1': BREAKING })), 'pass'],
    ["a refused tag's file counts", patch(each({ '2.1.2': FIX, '2.1.1': BREAKING }, { tag: 'v2.1.2' })), TOO_SMALL],
    ["a pre-release takes its final's file", migrating(each({ '2.2.0': BREAKING }, { tag: 'v2.2.0-rc.1' })), 'pass'],
    ["but not a later pre-release's", migrating(each({ '2.2.0-rc.2': BREAKING }, { tag: 'v2.2.0-rc.1' })), MISSING],
    ['a pre-release takes the unreleased one', migrating(each({ next: BREAKING }, { tag: 'v2.2.0-rc.1' })), 'pass'],
    ['left as unreleased', patch(each({ unreleased: BREAKING })), TOO_SMALL],
    [
      'missing',
      each({ '2.2.0a1': FIX }),
      'pass',
      finds('changelog.no-section', { fix: 'Write them in `notes/2.2.0.md`.' }),
    ],
    ['unreadable', each({ '2.2.0': FIX, '2.2.0a1': UTF16 }), 'error error.config'],
    ['none at all', each({}, { files: {} }), 'error error.config', 'names no file'],
    ['none yet, in a change under review', each({}, { files: {}, request: PULL_REQUEST }), 'pass'],
    [
      'the highest is the candidate',
      each({ '2.2.0': FIX, '2.0.0': UTF16 }, { tagged: false, request: ON_MAIN }),
      'pass',
      outputs({ version: '2.2.0', mode: 'candidate' }),
    ],
    [
      'a draft is none',
      each({ '2.2.0': `# Meter 2.2.0 (unreleased)\n\n${FIX}` }, { tagged: false, request: ON_MAIN }),
      'error error.config',
      'nothing to release',
    ],
    ['an unknown slot', { policy: policy("changelog: 'notes/{tag}.md'") }, 'error error.config', 'may hold only'],
    [
      'a minor with no major',
      { policy: policy("changelog: 'notes/{minor}.md'") },
      'error error.config',
      'needs `{major}`',
    ],
  ])
})

describe('a file for each line', () => {
  const lines = (late, spec) => ({ overrides: { changelog: 'news/{major}.{minor}.md' }, late, ...spec })
  const section = (version, body) => `## ${version}\n\n${body}\n`
  judges([
    ['has the section', migrating(lines({ 'news/2.2.md': section('2.2.0', BREAKING), 'news/2.0.md': UTF16 })), 'pass'],
    ['or is all one', migrating(lines({ 'news/2.2.md': BREAKING })), 'pass', noWarning],
    [
      "an earlier line's later section counts",
      migrating(lines({ 'news/2.1.md': section('2.1.1', BREAKING) })),
      'pass',
      '`news/2.2.md` has no section',
    ],
    [
      'a candidate, while the next line has begun',
      patch(
        lines(
          { 'news/2.1.md': section('2.1.1', FIX), 'news/2.2.md': section('Unreleased', BREAKING) },
          { tagged: false, request: ON_MAIN },
        ),
      ),
      'pass',
      outputs({ version: '2.1.1' }),
    ],
  ])

  test.each([
    ['{major}.x.md', '2.x.md', true],
    ['{major}.x.md', '1.x.md', false],
    ['{major}.x.md', '3.x.md', false],
    ['{major}.{minor}.md', '2.1.md', true],
    ['{major}.{minor}.md', '1.1.md', false],
    ['{major}.{minor}.md', '2.0.md', false],
    ['{major}/v{version}/a.md', '2/v2.1.4/a.md', true],
    ['{major}/v{version}/a.md', '2/v2.1.3/a.md', false],
  ])('as %s, %s can hold notes between 2.1.3 and 2.2.0: %s', (template, path, can) => {
    expect(mayHoldNotes(contentsOf(template, path), parseVersion('2.1.3'), parseVersion('2.2.0'))).toBe(can)
  })
})

describe('with no changelog', () => {
  const released = (releases, spec) => ({ files: { 'CHANGELOG.md': null }, releases, ...spec })
  judges([
    [
      "the tag's Release is the notes",
      migrating(released({ 'v2.2.0': BREAKING.replaceAll('\n', '\r\n') })),
      'pass',
      row('passed', "1 entry in the tag's GitHub Release, 1 breaking."),
      noWarning,
    ],
    [
      'it lacks the entry',
      migrating(released({ 'v2.2.0': FIX, 'v2.1.0': BREAKING })),
      MISSING,
      "In the tag's GitHub Release, add",
      placed('changelog.breaking-missing', STATE, 1),
    ],
    ['it asks for a bump', patch(released({ 'v2.1.1': BREAKING })), TOO_SMALL, placed('version.bump-too-small')],
    [
      "a refused tag's Release counts",
      released(
        { 'v2.1.1': BREAKING, 'v2.1.2': FIX },
        { past: ['v2.1.0', { tag: 'v2.1.1', record: 'failure' }], tag: 'v2.1.2' },
      ),
      TOO_SMALL,
    ],
    [
      'a candidate has none yet',
      migrating(released({ 'v2.2.0': BREAKING }, { tagged: false, request: { pinned: undefined } })),
      MISSING,
    ],
    ['a changelog comes first', migrating(released({ 'v2.2.0': BREAKING }, { files: {} })), MISSING],
    [
      'the input comes first',
      migrating(released({ 'v2.2.0': BREAKING }, { request: { notes: FIX } })),
      MISSING,
      'In the `notes` input, add',
    ],
    [
      'no Release either',
      migrating(released({})),
      MISSING,
      'in a new `CHANGELOG.md`',
      'There is no changelog in the root',
    ],
    ['and nothing to say', released({}), 'pass', row('not checked', 'There is no changelog. See 1 warning below.')],
  ])
})
