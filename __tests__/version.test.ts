// The bump that a release needs, and the manifests that must have its version.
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
