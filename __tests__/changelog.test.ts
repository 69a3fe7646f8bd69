import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { readDocument } from '../src/changelog/lines.js'
import { mentions, readFragment, readNotes, sectionsBetween } from '../src/changelog/notes.js'
import { readSections } from '../src/changelog/sections.js'
import { parseVersion } from '../src/version.js'

const notesOf = (text, file = 'CHANGELOG.md', version = '2.2.0') =>
  readNotes(sectionsBetween(readSections(file, text), parseVersion('2.1.0'), parseVersion(version)))
const breaks = (...args) => notesOf(...args).entries.some(({ breaking }) => breaking)
const under = (body) => `# Changelog\n\n## 2.2.0\n\n${body}\n\n## 2.1.0\n\n### Breaking\n\n- Old.\n`

const MARKED = [
  '!!! warning "Breaking change"\n\n    State moves.',
  ':::danger Breaking change\nState moves.\n:::',
  '### Breaking changes\n\n#### `get` was removed',
  '**Breaking changes**\n\nStorage:\n\n- State moves.',
  '### Summary of breaking changes\n\n- State moves.',
  '### Breaking changes\n\n- No API changes, but state moves.',
  '### Breaking changes\n\n| What | Why |\n|---|---|\n| State | Moves |',
  '- **feat(store)!**: state moves',
  '**This release deliberately contains backwards-incompatible changes.**',
  '### ⚠ BREAKING CHANGES\n\n* state moves',
  '#### :boom: Breaking Change\n\n* `core`\n  * state moves',
  '### Major Changes\n\n- 1a2b3c4: State moves.',
  '### Removals and backward incompatible changes\n\nState moves.',
  '### Breaking changes\n\n#### Storage\n\n- State moves.',
  '### Breaking changes\n\n**Storage**\n\n- State moves.',
  '### Breaking changes\n\n- None of the old keys are read any more.',
  '### Breaking changes\n\n- No longer reads version 1.',
  '### Breaking changes\n\n- `None` is refused.',
  '### Breaking changes in 2.2.0\n\n- State moves.',
  '### BREAKING: state moves to a new schema',
  '**Breaking**\n- State moves.',
  '__Breaking changes:__\n\n1. State moves.',
  'BREAKING CHANGES:\n\n* State moves.',
  'Storage - API/Breaking Changes\n\n* State moves.',
  '- Breaking changes:\n  - State moves.',
  '- **Breaking**\n  - State moves.',
  '<details><summary>Breaking changes</summary>\n\n- State moves.\n</details>',
  '> [!WARNING]\n> **Breaking:** state moves.',
  '- **Breaking:** state moves.',
  '- **BREAKING**: state moves.',
  '- ⚠️ Breaking - state moves.',
  '- BREAKING state moves.',
  '- **store:** BREAKING: state moves.',
  '- [#12](https://example.com/12) **Breaking change:** state moves.',
  '- *(store)* [**breaking**] State moves',
  '- [store, breaking] State moves',
  '- **(Breaking)** State moves',
  '- `BREAKING` State moves',
  '- **(SEMVER-MAJOR)** state moves',
  '- feat(store)!: state moves',
  '- State moves. (*Backwards Incompatible*)',
  '- State moves - BREAKING',
  '- State moves.\n  BREAKING CHANGE: drain first.',
  '- State moves. This is a\n  **breaking change** for readers.',
  '- State moves, which is backwards incompatible.',
  '- Dropping the old key is a breaking change.',
  'This release is not backward compatible with 2.1.',
  'This release contains two breaking changes.',
  ...[
    'No support for the first layout.',
    'No upgrade path from 1.x.',
    'No config file is needed any more.',
    'No API changes. Keys are rewritten on start.',
    'Nothing is written to the old table.',
    'None values fail validation.',
    'None handling is stricter.',
    'Nothing older than 2.0 can be read.',
    'None for users, apart from the new port.',
    'Not compatible with 2.1.',
    'TODO comments end a block.',
    'Todo lists live in their own table.',
    '[x] State moves.',
    '~~Keys~~ All state gets a new layout.',
    'Paths like `~~a~~` are refused.',
    'Thanks to the new index, old files are unreadable.',
    'Revert the key layout.',
    'Thanks @ana! - Keys get a prefix.',
    '**empty:** gives a shared list.',
    'X-Trace is a list.',
    'TODO.txt has a new layout.',
    '[] stands for all keys.',
    '`get` will be removed in 3.0.',
    'TBD\n- State moves.',
  ].map((entry) => `### Breaking changes\n\n- ${entry}`),
  '### Breaking changes\n\nNo manual steps needed.\n\n- State moves.',
  '- feat!(store): state moves',
  '- **fix!(store):** state moves',
  '- revert!: bring back the old layout',
  '- feat!: `get` will be removed in 3.0',
  '- [x] Breaking: state moves.',
  '- Nothing reads the first layout (breaking).',
  '- **Breaking:** revert to the old layout.',
  '- **Breaking:** old state will be dropped on first start.',
  '- **Breaking:** rename `get`, and its alias will be removed in 3.0.',
  '- **Breaking:** drop Python 3.9. Python 3.10 will be dropped in the next release.',
  '- Undo history has a new layout (breaking).',
  '- State moves. This will be a breaking change for those who read it.',
  '- **Breaking:** state written in 2.1 will be rewritten on start.',
  '- BREAKING: jobs will fail on state written in 2.0.',
  '- BREAKING: scheduled jobs will be replaced with v2 files.',
  '- On-disk breaking change (#12)',
  '- Wire breaking change in the frame header',
  '- A backward-incompatible change to `get`',
  '- store: breaking API change affecting readers',
  '### Breaking changes\n\n- [State moves](#state-moves)',
  '- [feat!: state moves](#12)',
  '- [#12](https://example.com) BREAKING: state moves. [More](#state)',
]
const UNMARKED = [
  ...[
    '- None\n\nThanks to all!',
    '- None\n\n**Bug fixes**\n\n- Timers.',
    'There are none.',
    'None that I know of.',
    '* X was changed ([#X](https://example.com/X)).',
    '| What | Why |\n|---|---|',
  ].map((body) => `### Breaking changes\n\n${body}`),
  '- Deprecate `get`. Removing it will be a breaking change.',
  '- Pin numpy, since numpy 2 is backwards incompatible.',
  'Entries marked **BREAKING** need action.',
  '### Ground-breaking features\n\n- Fast.',
  '### Breaking changes in the next major release\n\n- State moves.',
  ...[
    'None',
    '*none*',
    '- N/A',
    '- None.',
    '- (none)',
    '- TBD',
    '-',
    '- ...',
    '- No breaking changes.',
    'There are no breaking changes in this release.',
    '- None in this release',
    '- None! 🎉',
    '- None. Upgrade freely.',
    '<!-- - State moves -->',
    '---',
    '```\n- State moves\n```',
    '    x = 1',
    '[2.2.0]: https://example.com',
    '**Full Changelog**: https://example.com',
    '#### Added',
  ].map((body) => `### Breaking changes\n\n${body}\n\n### Fixed\n\n- Timers.`),
  '**Breaking**\n\n**Fixed**\n\n- Timers.',
  'Breaking changes:\n\nFixes:\n\n- Timers.',
  '- Breaking changes:\n  - None\n- Timers.',
  '### Non-breaking changes\n\n- Timers.',
  '### No breaking changes\n\n- Timers.',
  '### Line breaking\n\n- Faster.',
  '### Breaking change detection\n\n- Faster.',
  '### Breaking changes: none\n\n- Timers.',
  '- **Breaking:** none',
  '- Timers (non-breaking).',
  '- Timers (not a breaking change).',
  '- This is not a breaking change.',
  '- This is not a **breaking change**.',
  '- None of these are breaking changes.',
  '- Document what is a breaking change.',
  '- Mention breaking changes\n  - in the guide',
  '- Fixed a bug breaking `pip install`.',
  '- Faster line breaking.',
  '- Parse `BREAKING CHANGE:` footers.',
  '- Rename the "Breaking:" label.',
  '- Revert the breaking change from 2.1.0.',
  '- BREAKING CHANGE moved to the top of the template',
  '- Bump flatbuffers to 25.1.21+incompatible',
  ...[
    'None that matter to operators.',
    'None for most people',
    'None affecting the API',
    'Should be none.',
    'None: old state is read as it was.',
    'No options were removed.',
    'No extra steps.',
    'Fully compatible with 2.1.',
    'We know of no breaking changes.',
    'TODO mention the keys',
    'Nothing you need to act on.',
    'No schema or config changes.',
    'No manual steps are required.',
    'No impact on stored state.',
    'No need to drain.',
    'Not this time!',
    "We don't expect any.",
    'Existing state is unaffected.',
    '**TODO** write this up',
    'FIXME(ana): the key layout',
    'To be written.',
    '{{ breaking }}',
    '[ ] State moves.',
    '~~State moves.~~ ([#12](https://example.com))',
    '<del>State moves.</del> Postponed to 3.0.',
    'A big thank you to @ana!',
    'Thanks to the many contributors, old and new.',
  ].map((entry) => `### Breaking changes\n\n- ${entry}`),
  '### Breaking changes\n\nThanks to all who helped.',
  '### Breaking changes\n\n#### To be determined',
  '### ~~Breaking changes~~\n\n- Timers.',
  '- [ ] Breaking change (an update needs manual steps)',
  '- [ ] Breaking changes:\n  - Timers.',
  '- ~~**Breaking:** state moves.~~ Timers fire once.',
  '- **Breaking:** nothing that users see.',
  '- Revert BREAKING: state moves',
  '- revert: BREAKING CHANGE: state moves',
  '- **store:** reverted the new layout (breaking)',
  '- Roll back the **breaking** rename.',
  '- Breaking change in 2.1.0 has been reverted.',
  '- `get` goes away. This will be a **breaking change**.',
  '- **Breaking:** `get` will be removed in v3.',
  '- **Breaking:** in the next major release, `get` will go.',
  '- `get` is scheduled for removal in 3.0. This is a breaking change.',
  '- `get` will be dropped in a future version (breaking).',
  '- Note: 3.0 will drop `get` (breaking).',
  '- **Breaking (next major):** `get` goes away.',
  '- Upcoming breaking change: `get` goes away.',
  '- Breaking in the next release: `get` goes away.',
  '- Work around breaking change in numpy',
  '- Handle breaking change in numpy',
  '- Non-breaking change to the reader',
  '- Breaking changes in dependencies are now reported.',
  '- Breaking changes in this release: none',
  '### Breaking changes in this release',
  // A table of contents.
  '- [2.0.0](#200)\n  - [Breaking Changes](#breaking-changes-1)\n    - [Bug Fixes](#bug-fixes)',
  '1. **[Breaking changes in the reader](#reader)**',
  '- [Breaking changes](#breaking-changes)\n  - Timers.',
]

test.each(MARKED)('a breaking entry: %j', (body) => expect(breaks(under(body))).toBe(true))
test.each(UNMARKED)('no breaking entry: %j', (body) => expect(breaks(under(body))).toBe(false))

const HEADINGS = [
  '# V',
  '### [V](https://example.com/compare/v9.0.0...vV) (2027-01-02)',
  '## [vV] - 2027-01-02',
  '## Version V — 2 Jan 2027',
  '## meter V',
  '## @example/meter@V',
  '## meter-vV',
  '## 2027-01-02, version V',
  '## 02.01.2027 - V',
  "## What's new in V",
  '## 🎉 Release V',
  '## <small>V (2027-01-02)</small>',
  '<h2>V</h2>',
  '##V',
  '## Changes from 1.0.0 to V',
  'V / 2027-01-02\n======',
  'vV\n---',
  '**V** (2027-01-02)',
  'Version V:',
  '## Meter V Otter',
  '## db-migrate V',
  'Meter V (2027-01-02)',
]

test.each(HEADINGS)('the heading %j opens and ends a section', (style) => {
  const heading = (version) => style.replace(/V\b/g, version)
  const text = (now, before) => `${heading('2.2.0')}\n\n- ${now}\n\n${heading('2.1.0')}\n\n- ${before}\n`
  expect(breaks(text('Breaking: state moves.', 'Docs.'))).toBe(true)
  expect(breaks(text('Docs.', 'Breaking: state moves.'))).toBe(false)
})

test.each([
  '### Upgrading from 2.1.0',
  '### Python 3.13',
  '### Bump grpc to 1.60.0',
  '### OpenSSL 3.0.3',
  '### Development',
  '### kafka 3.7.0 (2026-12-01)',
  '## Kafka 3.7',
  '### 2.2.0 in detail',
])('%j is a sub-heading', (heading) => {
  expect(breaks(under(`${heading}\n\n- Breaking: state moves.`))).toBe(true)
})

test.each([
  ['2.2.0 RC 1', '2.2.0-rc.1'],
  ['2.2b3', '2.2.0-beta.3'],
  ['2.2.0-next.4', '2.2.0-next.4'],
  ['2.2', '2.2.0'],
  ['2.2.0 2027-01-02', '2.2.0'],
])('%s is the version %s', (title, version) => {
  expect(readSections('CHANGELOG.md', `## ${title}\n`)[0].version.order.version).toBe(version)
})

test.each([
  '## [2.2.0] - Unreleased',
  '## 2.2.0 (TBD)',
  '## 2.2.0 - 2027-xx-xx',
  '## 2.2.0\n\nUnreleased',
  '## 2.2.0\n\nThis version is not yet released.',
])('%j is unreleased', (text) => {
  expect(readSections('CHANGELOG.md', text)[0].unreleased).toBe(true)
})

test('reStructuredText: overlines, comments, literal blocks and directives', () => {
  const rst = (body) => `=====\n2.2.0\n=====\n\n${body}\n\n=====\n2.1.0\n=====\n\n- Breaking: old.\n`
  expect(breaks(rst('Incompatible changes\n~~~~~~~~~~~~~~~~~~~~\n\n* :pr:`4`: State moves.'), 'NEWS.rst')).toBe(true)
  expect(breaks(rst('.. warning::\n\n   This is a breaking change.'), 'NEWS.rst')).toBe(true)
  expect(breaks(rst('Breaking\n--------\n\n.. fill this in\n   - State moves.\n\n.. _target:'), 'NEWS.rst')).toBe(false)
  expect(breaks(rst('.. rubric:: Breaking changes\n\n- State moves.'), 'NEWS.rst')).toBe(true)
  expect(breaks(rst('Breaking\n--------\n\n.. currentmodule:: meter'), 'NEWS.rst')).toBe(false)
  expect(breaks(rst('Write this::\n\n    - Breaking: state moves.'), 'NEWS.rst')).toBe(false)
})

test.each(['## Older releases', '# Versioning policy', '## Template', '## Next'])(
  '%j ends the last section',
  (heading) => {
    expect(breaks(`## 2.2.0\n\n- Docs.\n\n${heading}\n\n- Breaking: state moves.`)).toBe(false)
  },
)

test('a pre-release takes Unreleased, and a final release does not', () => {
  const text = '## Unreleased\n\n- Breaking: state moves.\n\n## 2.1.0\n'
  expect([breaks(text, 'CHANGELOG.md', '2.2.0rc1'), breaks(text)]).toEqual([true, false])
})

test("a shared changelog gives only the tag prefix's sections", () => {
  const text = '## cli-v2.2.0\n\n- Breaking: flags.\n\n## core-v2.2.0\n\n- Docs.\n'
  expect(readSections('CHANGELOG.md', text, 'core-v').map(({ title }) => title)).toEqual(['core-v2.2.0'])
})

test.each([
  ['In-place update: unsupported. Drain the job first.', true],
  ['**In-place update:** unsupported\n\n1. Drain the job.', true],
  ['- In-place update: unsupported\n  - Drain the job.', true],
  ['### In-place update: unsupported\n\n```sh\nmeter drain --all\n```', true],
  ['- In-place update: unsupported\n- Timers fire once.', false],
  ['In-place update: unsupported.\n\n### Fixed\n\n- Timers fire once.', false],
  ['In-place update: unsupported\n\nTBD', false],
  ['~~In-place update: unsupported. Drain the job.~~', false],
  ['- [ ] In-place update: unsupported. Drain the job.', false],
  ['In-place update: unsupported\n\n- [ ] Drain the job.', true],
  ['<!-- In-place update: unsupported. Drain the job. -->', false],
])('%j declares an incompatible update: %s', (body, declared) => {
  expect(Boolean(notesOf(under(body)).declaration)).toBe(declared)
})

test('a required note may be wrapped, escaped or in code, but not in a comment', () => {
  expect(
    ['The Key\nlayout moved.', 'key `layout`', '<!-- key layout -->'].map((body) =>
      mentions(notesOf(under(body)), 'key layout'),
    ),
  ).toEqual([true, true, false])
  expect(mentions(notesOf(under('name\\_mapping')), 'name_mapping')).toBe(true)
})

test.each([
  ['7.breaking.md', 'breaking'],
  ['+orphan.Added.2.rst', 'added'],
  ['7.removal', 'removal'],
])('the fragment %s has the type %s', (name, type) => {
  expect(readFragment(`changelog.d/${name}`, 'State moves.\n')).toMatchObject({ type, breaking: type === 'breaking' })
})

describe('properties', () => {
  const options = { seed: 20270102, numRuns: 300 }

  test('only the entries of the sections in range count, in any order and style', () => {
    const section = fc.record({
      heading: fc.constantFrom(...HEADINGS.slice(0, 4)),
      body: fc.constantFrom(...MARKED, ...UNMARKED, ...UNMARKED),
    })
    const versions = fc.shuffledSubarray(['2.0.0', '2.1.0', '2.1.1', '2.2.0-rc.1', '2.2.0', '2.2.1', '2.10.0'], {
      minLength: 1,
    })
    fc.assert(
      fc.property(versions, fc.array(section, { minLength: 7, maxLength: 7 }), (order, sections) => {
        const text = order
          .map((version, at) => `${sections[at].heading.replace(/V\b/g, version)}\n\n${sections[at].body}\n`)
          .join('\n')
        const expected = order.some(
          (version, at) => ['2.1.1', '2.2.0-rc.1', '2.2.0'].includes(version) && MARKED.includes(sections[at].body),
        )
        expect(breaks(text)).toBe(expected)
      }),
      options,
    )
  })

  test('headings are those that markdown-it sees', () => {
    const blocks = [
      '# One',
      '### Three',
      'Title\n===',
      'Title\n---',
      'Text.',
      '- item',
      '---',
      '```\n# code\n```',
      '````\n```\n# code\n````',
      '~~~ sh\n# code\n~~~',
      '<!--\n# hidden\n-->',
      'Use `<!--` here.',
      '- item\n  ```\n  # code\n  ```',
    ]
    const parser = new MarkdownIt({ html: true })
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...blocks)), (parts) => {
        const text = parts.join('\n\n')
        const theirs = parser
          .parse(text, {})
          .filter(({ type }) => type === 'heading_open')
          .map(({ map, tag }) => [map[0], tag])
        expect(
          [...readDocument(text, 'markdown').headings.values()].map(({ start, level }) => [start, `h${level}`]),
        ).toEqual(theirs)
      }),
      options,
    )
  })

  test('text without a marker has no breaking entry, whatever else it holds', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'#*_`-=[]()<>!:.~ \n\ta1'), maxLength: 200 })
    fc.assert(
      fc.property(
        noise,
        fc.constantFrom('C.md', 'C.rst', 'NEWS'),
        (text, file) => !breaks(`2.2.0\n=====\n\n${text}`, file),
      ),
      options,
    )
  })
})
