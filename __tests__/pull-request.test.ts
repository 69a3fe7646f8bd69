import { BREAKING, extend, migration, POLICY, PROTO, releaseEdit, replace, WHOLE_POLICY } from './support/project.js'
import { judges, outputs } from './support/table.js'

const repository = { default_branch: 'main' }
const EVENTS = {
  pull_request: (sha, ref) => ({ pull_request: { base: { sha, ref } } }),
  pull_request_target: (sha, ref) => ({ pull_request: { base: { sha, ref } } }),
  merge_group: (sha, ref) => ({ merge_group: { base_sha: sha, base_ref: `refs/heads/${ref}` } }),
}

/** The scenario's `change` is on the base, and its release commit, with `late`, is the pull request. */
function pullRequest({ event = 'pull_request', into = 'main', prepare, ...spec }) {
  const run = { event, ref: 'refs/pull/1/merge' }
  const withBase = (world) => {
    run.payload = { ...EVENTS[event](world.commits.change, into), repository }
    prepare?.(world)
  }
  return { policy: WHOLE_POLICY, tagged: false, ...spec, run, prepare: withBase }
}
const ordinary = (spec) => pullRequest({ notes: null, ...spec })
const setsNoStatus = ({ hub }) => expect(hub.statuses).toEqual([])
const previous = (tag) => outputs({ mode: 'preview', 'previous-tag': tag })

describe('a release pull request', () => {
  const migrates = (spec) => pullRequest({ change: migration(4), ...spec })
  const NO_ENTRY = 'block changelog.breaking-missing'
  const waiver = (version) =>
    extend(POLICY, `waivers: [{ version: ${version}, code: proto.incompatible, subject: '*', reason: Unused. }]`)
  const retype = replace(PROTO, 'int64', 'bool')
  const lines = (past, tag, into) => ({ past, tag, into, late: migration(4), notes: BREAKING })
  judges([
    ['passes as its tag would', migrates({ notes: BREAKING }), 'pass', outputs({ mode: 'preview' }), setsNoStatus],
    ['needs its bump', migrates({ tag: 'v2.1.1', notes: BREAKING }), 'block version.bump-too-small', setsNoStatus],
    ['needs its entry', migrates(), NO_ENTRY],
    ['also in a merge queue', migrates({ event: 'merge_group' }), NO_ENTRY],
    [
      'not under `Unreleased`',
      migrates({ late: replace('CHANGELOG.md', '\n', `\n## Unreleased\n${BREAKING}\n`) }),
      NO_ENTRY,
    ],
    [
      'needs its manifests',
      pullRequest({ late: replace('pyproject.toml', '2.2.0', '2.1.0') }),
      'block version.mismatch',
    ],
    ['is blocked by what its base has', pullRequest({ change: retype }), 'block proto.incompatible'],
    ['takes the waivers of its version', pullRequest({ change: [retype, waiver('2.2.0')] }), 'pass'],
    ['and no others', pullRequest({ change: [retype, waiver('2.3.0')] }), 'block proto.incompatible'],
    [
      'is none where the base announced that version',
      ordinary({ change: [migration(4), releaseEdit('v2.2.0')] }),
      'pass',
      outputs({ version: '2.2.0', warnings: 'changelog.breaking-missing' }),
    ],
    ['is one where the base announced another', migrates({ change: [migration(4), releaseEdit('v2.1.1')] }), NO_ENTRY],
    [
      'is one where it adds the changelog',
      migrates({ policy: `${WHOLE_POLICY}changelog: NEWS.md`, notes: null, late: { 'NEWS.md': '## 2.2.0\n- Fixed.' } }),
      NO_ENTRY,
    ],
    ['is none for a version that is released', migrates({ tag: 'v2.1.0' }), 'pass'],
    ...[
      ['a minor line', ['v2.1.0'], 'v2.1.1', 'v2.2.0', 'release/2.1', 'block version.bump-too-small', 'v2.1.0'],
      ['a major line', ['v2.1.0'], 'v2.2.0', 'v3.0.0', '2.x', 'pass', 'v2.1.0'],
      ['the default branch', ['v2.1.0'], 'v2.1.1', 'v2.2.0', 'main', 'pass', 'v2.2.0'],
    ].map(([name, past, tag, higher, into, said, compared]) => [
      `below a higher release, into ${name}`,
      pullRequest({
        ...lines(past, tag, into),
        prepare: ({ git, commits }) => git.refs.set(`refs/tags/${higher}`, commits.first),
      }),
      said,
      previous(compared),
      outputs({ version: into === 'main' ? '' : tag.slice(1) }),
    ]),
  ])
})

describe('any other pull request', () => {
  const [total, unit] = [replace(PROTO, 'int64', 'bool'), replace(PROTO, 'string', 'int32')]
  const BLOCK = 'block proto.incompatible'
  const severities = (expected) => (result) =>
    expect(result.report.findings.map(({ subject, severity }) => `${subject} ${severity}`)).toEqual(expected)
  const waiver = "waivers: [{ code: proto.incompatible, subject: '*', reason: Unused. }]"
  const moved = replace(PROTO, 'package', '\n\npackage')
  judges([
    ...Object.keys(EVENTS).map((event) => [
      `is not blamed for its base: ${event}`,
      ordinary({ event, change: total, late: moved }),
      'pass',
      'The base has this too',
    ]),
    [
      'is blamed for what it adds',
      ordinary({ change: total, late: unit }),
      BLOCK,
      severities(['meter.Usage.unit block', 'meter.Usage.total warning']),
    ],
    [
      'and for another fault in the same place',
      ordinary({ change: total, late: replace(PROTO, 'bool', 'bytes') }),
      BLOCK,
    ],
    [
      'and for dropping a waiver',
      ordinary({ change: [total, extend(POLICY, waiver)], late: { [POLICY]: WHOLE_POLICY } }),
      BLOCK,
    ],
    [
      'and for what its base only warned of',
      ordinary({ change: [total, extend(POLICY, 'warn: [proto.incompatible]')], late: { [POLICY]: WHOLE_POLICY } }),
      BLOCK,
    ],
    [
      'but not for a fault that it moves down',
      ordinary({ change: { [PROTO]: `${'\n'.repeat(9)}message {` }, late: replace(PROTO, 'message', '\nmessage') }),
      'pass',
    ],
    [
      'and for a guard that it adds',
      ordinary({ policy: 'formats: {}', change: total, late: { [POLICY]: WHOLE_POLICY } }),
      BLOCK,
    ],
    ['nor where a fault has moved down a line', ordinary({ change: replace(PROTO, '1;', '1'), late: moved }), 'pass'],
    ...[
      ['nor where it mends half of one', 'a: u16, b: u8', 'pass'],
      ['but where it adds to one', 'a: u16, b: u16, c: u32', 'block surface.forbidden'],
    ].map(([name, fields, said]) => {
      const stored = (text) => ({ 'cache.rs': `struct Entry { ${text}${text.includes('c:') ? '' : ', c: u8'} }` })
      const policy = 'formats: {}\nsurfaces: { cache: { files: cache.rs, symbols: Entry } }'
      const spec = { policy, files: stored('a: u8, b: u8'), change: stored('a: u16, b: u16'), late: stored(fields) }
      return [name, ordinary(spec), said]
    }),
    ['is not blamed for the policy of its base', ordinary({ change: extend(POLICY, 'nightly: false') }), 'pass'],
    ['nor before a first release', ordinary({ past: [], change: { [PROTO]: 'message {' } }), 'pass'],
    [
      'is blamed, and told so, where the base cannot be judged',
      ordinary({ change: [total, { [POLICY]: 'formats: [' }], late: { [POLICY]: WHOLE_POLICY } }),
      BLOCK,
      'The base could not be judged',
    ],
    [
      'is waived in a clone against the same release',
      ordinary({ late: total }),
      BLOCK,
      'release-gate waive --previous-tag v2.1.0 --reason WHY',
      ({ report }) => expect(report.notices).toEqual([]),
    ],
  ])
})

describe('with the last release on a branch, a preview', () => {
  const prepare = ({ git }) => git.refs.set('refs/tags/v2.2.0', git.commit({ fix: 'x' }))
  const push = (event, ref, payload = { repository }) => ({
    tagged: false,
    notes: null,
    prepare,
    inputs: { 'if-no-release': 'preview' },
    run: { event, ref, payload },
  })
  judges(
    [
      ['into the default branch', ordinary({ prepare }), 'v2.2.0'],
      ['in its merge queue', ordinary({ prepare, event: 'merge_group' }), 'v2.2.0'],
      ['on it', push('push', 'refs/heads/main'), 'v2.2.0'],
      ['on a schedule', push('schedule', 'refs/heads/main', {}), 'v2.2.0'],
      ['into another branch', ordinary({ prepare, into: 'release/2.1' }), 'v2.1.0'],
      ['on another', push('push', 'refs/heads/topic'), 'v2.1.0'],
      ['of a head that is not merged', ordinary({ prepare, event: 'pull_request_target' }), 'v2.1.0'],
    ].map(([name, spec, tag]) => [`${name} compares with ${tag}`, spec, 'pass', previous(tag)]),
  )
})
