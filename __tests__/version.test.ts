// The bump that a release needs, and the manifests that must have its version.
import { compare, parseTag, parseVersion } from '../src/version.js'
import { BREAKING, POLICY, raise, replace, STATE } from './support/project.js'
import { judges, outputs } from './support/table.js'

const formats = (more = '') =>
  `formats: { usage: { version: { file: ${STATE}, symbol: CURRENT_STATE_SCHEMA_VERSION }${more} } }\n`
const under = (keys, more) => ({ policy: formats() + keys, ...more })
const findings = (check) => (result) => check(result.report.findings)

describe('the bump', () => {
  const needing = (needs, more) => ({ policy: formats(`, needs: ${needs}`), change: raise(4), ...more })
  const patch = { tag: 'v2.1.1' }
  judges([
    [
      'a patch with no change',
      patch,
      'pass',
      outputs({ 'required-bump': 'patch' }),
      'A patch release; a patch would do. No manifests',
    ],
    [
      'a minor with a migration',
      needing('breaking', { notes: BREAKING }),
      'pass',
      outputs({ 'required-bump': 'minor' }),
      'A minor release; it needs a minor.',
    ],
    [
      'a major where a minor would do',
      needing('minor', { tag: 'v3.0.0' }),
      'pass',
      outputs({ 'required-bump': 'minor' }),
    ],
    [
      'a first release',
      { past: [], notes: BREAKING },
      'pass',
      outputs({ 'required-bump': 'patch' }),
      'A first release.',
    ],
    [
      '`needs: minor` in a patch',
      needing('minor', patch),
      'block version.bump-too-small',
      '2.1.1 is a patch release, but `usage` went from version 3 to 4. That needs a minor bump.',
      findings(([first]) => expect(first).toMatchObject({ file: STATE, line: 1 })),
    ],
    [
      '`needs: nothing` in a patch',
      needing('nothing', patch),
      'pass',
      outputs({ 'migration-release': 'true', 'required-bump': 'patch' }),
    ],
    [
      '`needs: nothing` under an equal version',
      needing('nothing', { past: ['v2.0.0', 'v2.1.0'], tag: '2.1.0' }),
      'pass',
    ],
    [
      'a note in a patch',
      needing('{ note: back up }', { ...patch, notes: '- Back up first.' }),
      'block version.bump-too-small',
    ],
    ['a note that is missing', needing('{ note: back up }'), 'block changelog.note-missing'],
    [
      'a feature in a patch',
      under('bumps: { Feat: minor }', { ...patch, notes: '- feat(io): read CSV' }),
      'block version.bump-too-small',
    ],
    [
      'the highest of two demands',
      under('bumps: { breaking: major, feat: minor }', { notes: `- feat: read CSV\n\n${BREAKING}` }),
      'block version.bump-too-small',
      '`v3.0.0`',
      findings(([first]) => expect(first.message).not.toContain('feat')),
    ],
    [
      'no version yet',
      { tagged: false, notes: null, run: { event: 'pull_request', ref: 'refs/pull/1/merge' } },
      'pass',
      '| Version | ➖ not checked | No version yet. The next release can be `v2.1.1`.',
    ],
    [
      'a tag that is no version',
      under('tag-prefix: m-', { tag: 'next' }),
      'block version.invalid',
      'such as `m-1.4.0`',
    ],
    ['a floating major', { tag: 'v2' }, 'block version.invalid', 'such as `v1.4.0`'],
  ])
})

describe('manifests', () => {
  const crates = (version) => ({
    'Cargo.toml': `[workspace.package]\nversion = "${version}"`,
    'crates/a/Cargo.toml': '[package]\nversion = { workspace = true }',
  })
  const behind = { files: { 'js/a/package.json': '{\n"version":"2.1.0"}' } }
  const edited = (from, to, more) => ({ change: replace(POLICY, from, to), ...more })
  const current = { files: { 'js/a/package.json': '{"version":"2.2.0"}' } }
  judges([
    [
      'a package left behind',
      under('manifests: [pyproject.toml, js/*/package.json]', behind),
      'block version.mismatch',
      findings(([first]) => expect(first).toMatchObject({ file: 'js/a/package.json', line: 2 })),
      '2 manifests read',
    ],
    ['a package left out', under("manifests: ['**/{pyproject.toml,package.json}', '!js']", behind), 'pass'],
    [
      'a glob that matches nothing',
      under('manifests: js/*/package.json'),
      'block version.mismatch',
      findings(([first]) => expect(first.file).toBe('js/*/package.json')),
    ],
    ["a workspace's version", under('manifests: crates/*/Cargo.toml', { files: crates('2.2.0') }), 'pass'],
    [
      'a constant',
      under('manifests: [{ file: v.py, symbol: __version__ }]', {
        tag: 'v2.2.0-rc.1',
        files: { 'v.py': '__version__ = "2.2.0rc1"' },
      }),
      'pass',
    ],
    ['one from a later release on', under('manifests: [{ file: js/a/package.json, since: 2.2.1 }]', behind), 'pass'],
    [
      'one from this release on',
      under('manifests: [{ file: js/a/package.json, since: 2.2.0 }]', behind),
      'block version.mismatch',
    ],
    [
      'a file of no known kind',
      under('manifests: [{ file: [package.json, v.py] }]'),
      'error error.config',
      'needs exactly one',
    ],
    [
      'two ways to one version',
      under('manifests: [{ file: package.json, key: a, symbol: b }]'),
      'error error.config',
      'needs exactly one',
    ],
    [
      'one that is dropped',
      under('manifests: [pyproject.toml, js/a/package.json]', edited(', js/a/package.json', '', behind)),
      'block policy.weakened',
    ],
    [
      'a located one that is dropped',
      under('manifests: [{ file: js/a/package.json, key: version }]', edited(/manifests.*/, '', current)),
      'block policy.weakened',
    ],
    [
      'one that is put off',
      under('manifests: [{ file: js/a/package.json }]', edited('json }', 'json, since: 3.0.0 }', behind)),
      'block policy.weakened',
    ],
    [
      'one that went with its package',
      under('manifests: [pyproject.toml, js/a/package.json]', {
        ...behind,
        change: [replace(POLICY, ', js/a/package.json', ''), { 'js/a/package.json': null }],
      }),
      'pass',
    ],
    [
      'a wider glob',
      under('manifests: js/a/package.json', edited('js/a/', 'js/*/', current)),
      'pass',
      outputs({ warnings: 'policy.changed' }),
    ],
  ])
})

describe('four numbers, and a word for a final version', () => {
  const migrating = (past, tag) => ({
    past,
    tag,
    change: raise(4),
    notes: BREAKING,
    policy: `${formats()}nightly: false`,
  })
  const tooSmall = 'block version.bump-too-small'
  judges([
    [
      'a minor',
      migrating(['v2.1.0.77'], 'v2.2.0.81'),
      'pass',
      outputs({ 'previous-tag': 'v2.1.0.77', version: '2.2.0.81' }),
    ],
    [
      'the fourth is a patch',
      migrating(['v2.1.0', 'v2.1.0.2'], 'v2.1.0.10'),
      tooSmall,
      outputs({ 'previous-tag': 'v2.1.0.2' }),
      'v2.2.0.0',
    ],
    [
      'a manifest has the fourth too',
      under('manifests: pyproject.toml', { tag: 'v2.1.0.1', late: replace('pyproject.toml', '2.1.0.1', '2.1.0') }),
      'block version.mismatch',
    ],
    [
      '.Final',
      migrating(['2.1.0.Final', '2.1.1.CR1'], '2.1.1.Final'),
      tooSmall,
      outputs({ 'previous-tag': '2.1.0.Final' }),
      '2.2.0.Final',
    ],
    [
      '.RELEASE',
      migrating(['v2.1.0.RELEASE', 'v2.2.0.M1'], 'v2.2.0.RELEASE'),
      'pass',
      outputs({ 'previous-tag': 'v2.1.0.RELEASE' }),
    ],
  ])

  test('are ordered', () => {
    const rising = [
      '1.4.0.Beta1',
      '1.4.0.M2',
      '1.4.0.M10',
      '1.4.0.CR1',
      '1.4.0.GA',
      '1.4.0.2-rc.1',
      '1.4.0.2',
      '1.4.0.10.Final',
      '1.4.1',
    ]
    const sorted = rising.toReversed().map(parseVersion).sort(compare)
    expect(sorted.map(({ text }) => text)).toEqual(rising)
    expect(compare(parseVersion('1.4.0.0'), parseTag('v1.4.Final'))).toBe(0)
  })

  test.each(['1.4.0.1.2', '1.4.0.', '1.4.0.Finally', '1.4.0.Final.1', '1.4.0.1x'])('%s is none', (text) => {
    expect(parseVersion(text)).toBeUndefined()
  })
})

describe('a break that is announced for a version', () => {
  const saying = (entry) => ({ tag: 'v2.1.1', notes: `- ${entry}` })
  const tooSmall = 'block version.bump-too-small'
  judges([
    ['this one', saying('Breaking: the cache will be dropped in 2.1.1 on first start.'), tooSmall],
    ['this one, named first', saying('Breaking in v2.1.1: the cache will be removed.'), tooSmall],
    ['this one, in a label', { tag: 'v2.1.1', notes: '### Removals (breaking in 2.1.1)\n\n- The cache.' }, tooSmall],
    [
      'this one, in the notes input',
      { tag: 'v2.1.1', inputs: { notes: '- Breaking: in version 2.1.1, the cache will go.' } },
      tooSmall,
    ],
    ['a later one', saying('Breaking: the cache will be dropped in 2.1.10.'), 'pass'],
  ])
})
