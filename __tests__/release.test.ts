// Which tag is judged, and what it is compared with.
import { runGate } from '../src/gate.js'
import { gitHubRepository } from '../src/repository/github.js'
import { compare, parseAnyTag, parseTag, parseVersion } from '../src/version.js'
import { withClient } from './support/client.js'
import { banner, greenJob, passing, raising, redJob } from './support/nightly.js'
import {
  API,
  BREAKING,
  extend,
  FILES,
  migration,
  POLICY,
  PROTO,
  raise,
  RELEASE,
  replace,
  scenario,
  STATE,
  WHOLE_POLICY,
} from './support/project.js'
import { runAction } from './support/run.js'
import { judges, outputs } from './support/table.js'

const after = (tag) => outputs({ 'previous-tag': tag })
const mode = (name) => outputs({ mode: name })
const tagsOn =
  (commit, ...names) =>
  ({ git, commits }) =>
    names.forEach((name) => git.tag(name, commits[commit], null))
const tags = (...names) => tagsOn('first', ...names)
const recordOf = (tag) => (result) => result.hub.stateOf(`release-gate/${tag}`)
const says = (text, times) => (result) => expect(result.summary.split(text).length - 1).toBe(times)
const retype = replace(PROTO, 'int64', 'bool')
const versionOnly = (more = '') =>
  `formats: { usage: { version: { file: ${STATE}, symbol: CURRENT_STATE_SCHEMA_VERSION }${more} } }\n`
/** The workflow that runs the gate arrives after the past releases. */
const adopting = (...change) => ({ files: { [RELEASE]: null }, change: [{ [RELEASE]: FILES[RELEASE] }, change] })

describe('the previous release', () => {
  const refused = { tag: 'v2.1.1', change: raise(4) }
  const crowd = ({ hub, commits }) =>
    hub.statuses.unshift(
      ...Array.from({ length: 150 }, (_, at) => ({ sha: commits['v2.1.1'], context: `ci/${at}`, state: 'success' })),
    )
  judges([
    [
      'is the highest final version below',
      { past: ['v2.1.10', 'v2.1.9'], prepare: tags('v2', 'v2.2.0-rc.1', 'v3.0.0', 'cli-v2.1.11') },
      'pass',
      after('v2.1.10'),
      says('did not pass the gate', 0),
    ],
    [
      'may be a tag of a tag',
      { prepare: ({ git }) => git.tag('v2.1.0', git.refs.get('refs/tags/v2.1.0')) },
      'pass',
      after('v2.1.0'),
    ],
    ['is the one with a v, of two that are equal', { prepare: tagsOn('v2.1.0', '2.1.0') }, 'pass', after('v2.1.0')],
    [
      'is not a refused tag',
      { past: ['v2.1.0', { ...refused, record: 'failure' }], prepare: crowd },
      'block changelog.breaking-missing',
      after('v2.1.0'),
      '`v2.1.1` did not pass the gate',
    ],
    [
      'is not a tag whose gate never finished',
      { past: ['v2.1.0', { tag: 'v2.1.1', record: 'pending' }] },
      'pass',
      after('v2.1.0'),
    ],
    ['is a tag that passed', { past: ['v2.1.0', { ...refused, record: 'success' }] }, 'pass', after('v2.1.1')],
    [
      'is not withdrawn',
      { policy: `${WHOLE_POLICY}withdrawn: [1.0.0, 2.1.1]`, past: ['v2.1.0', 'v2.1.1'] },
      'pass',
      after('v2.1.0'),
    ],
    [
      'must be named when all are withdrawn',
      { policy: `${WHOLE_POLICY}withdrawn: 2.1.0` },
      'error error.config',
      '`v2.1.0` is withdrawn or has another prefix.',
    ],
    [
      'must be named after a change of prefix',
      { past: ['meter-2.1.0', { tag: 'v2.1.1', record: 'error' }] },
      'error error.config',
      '`meter-2.1.0` is withdrawn or has another prefix; the gate refused `v2.1.1`.',
    ],
    [
      'must be named below every release',
      { tag: 'v0.2.0' },
      'error error.config',
      'compare with: this version is below `v2.1.0`.',
    ],
    [
      'is none beside names, pre-releases and later packages',
      { past: [], prepare: tags('latest', 'cli-v1.0.0-rc.1', 'cli-v2.2.0', 'cli-v3.0.0', 'v3.0.0-rc.1') },
      'pass',
      after(''),
    ],
    ['is none beside an equal tag', { past: [], prepare: tagsOn('release', '2.2.0') }, 'pass', after('')],
    [
      'may be named, under any prefix',
      { past: ['meter-2.1.0'], change: raise(2), inputs: { 'previous-tag': 'meter-2.1.0' } },
      'block format.downgraded',
    ],
    ['may be none', { past: ['meter-2.1.0'], change: raise(2), inputs: { 'previous-tag': 'none' } }, 'pass', after('')],
    [
      'cannot be this release',
      { inputs: { 'previous-tag': 'v2.2.0' } },
      'error error.config',
      'is not below the version being judged',
      'such as `v2.1.0`, or',
    ],
    [
      'cannot be absent',
      { past: [], inputs: { 'previous-tag': 'v1.0.0' } },
      'error error.config',
      'does not exist',
      'earlier release, or',
    ],
    [
      'cannot be a name',
      { prepare: tags('old', 'v1.0.0', 'v1.1.0', 'v1.2.0'), inputs: { 'previous-tag': 'old' } },
      'error error.config',
      'is not a version',
      'such as `v2.1.0`, `v1.2.0` or `v1.1.0`, or',
    ],
  ])
})

describe('a tag with no record', () => {
  const raised = (tag, more) => ({ tag, change: raise(4), ...more })
  const unannounced = 'block changelog.breaking-missing'
  judges([
    ['is refused if a patch migrated', { past: ['v2.1.0', raised('v2.1.1')] }, unannounced, after('v2.1.0')],
    [
      'is refused if a patch migrated with an entry',
      { past: ['v2.1.0', raised('v2.1.1', { notes: BREAKING })] },
      'pass',
      after('v2.1.0'),
    ],
    [
      'is refused if it inherits such a patch',
      { past: ['v2.1.0', raised('v2.1.1'), 'v2.1.2'] },
      unannounced,
      after('v2.1.0'),
    ],
    [
      'is refused if it inherits a patch on record as refused',
      { past: ['v2.1.0', raised('v2.1.1', { record: 'failure' }), 'v2.1.2'] },
      unannounced,
      after('v2.1.0'),
    ],
    [
      'is refused if the first of its line was',
      { past: ['v2.0.0', raised('v2.1.0'), 'v2.1.1'] },
      unannounced,
      after('v2.0.0'),
    ],
    [
      'is refused if it inherits a refused patch of the line before',
      { past: ['v2.0.0', raised('v2.0.1'), 'v2.1.0'] },
      unannounced,
      after('v2.0.0'),
    ],
    [
      'is refused if it lowered a version',
      { past: ['v2.0.0', { tag: 'v2.1.0', change: raise(2) }] },
      'block format.downgraded',
      after('v2.0.0'),
    ],
    [
      'is refused if its changelog is unreadable',
      {
        past: ['v2.0.0', raised('v2.1.0', { change: [raise(4), { 'CHANGELOG.md': '\0' }] })],
        change: { 'CHANGELOG.md': '# Changelog\n' },
      },
      unannounced,
      after('v2.0.0'),
    ],
    [
      'is refused if its own policy asked for a major',
      {
        policy: `${versionOnly()}bumps: { breaking: major }`,
        past: ['v2.0.0', raised('v2.1.0', { notes: BREAKING })],
        tag: 'v3.0.0',
      },
      'pass',
      after('v2.0.0'),
    ],
    [
      'is refused for a format that an input names',
      { policy: 'formats: {}', inputs: { 'schema-file': STATE }, past: ['v2.1.0', raised('v2.1.1')] },
      unannounced,
      after('v2.1.0'),
    ],
    [
      'is refused if a note was missing',
      {
        policy: versionOnly(', needs: { note: back up }'),
        past: ['v2.0.0', raised('v2.1.0')],
        notes: '- Back up first.',
      },
      'pass',
      after('v2.0.0'),
    ],
    [
      'is released if it announced its migration',
      { past: ['v2.0.0', raised('v2.1.0', { notes: BREAKING }), 'v2.1.1'] },
      'pass',
      after('v2.1.1'),
    ],
    [
      'is released if it was a minor with no changelog',
      { files: { 'CHANGELOG.md': null }, past: ['v2.0.0', raised('v2.1.0')] },
      'pass',
      after('v2.1.0'),
    ],
    [
      'is released if `needs` allows a patch',
      { policy: versionOnly(', needs: nothing'), past: ['v2.1.0', raised('v2.1.1')] },
      'pass',
      after('v2.1.1'),
    ],
    [
      'is released if its policy did not have the format',
      { policy: 'formats: {}', past: ['v2.1.0', raised('v2.1.1')], change: { [POLICY]: versionOnly() } },
      'pass',
      after('v2.1.1'),
    ],
    [
      'is released if it only mentions a break',
      { past: ['v2.1.0', { tag: 'v2.1.1', notes: BREAKING }] },
      'pass',
      after('v2.1.1'),
    ],
    [
      'is released if it inherits a patch that passed',
      { past: ['v2.1.0', raised('v2.1.1', { record: 'success' }), 'v2.1.2'] },
      'pass',
      after('v2.1.2'),
    ],
    [
      'is refused if it migrates again after a patch that passed',
      { past: ['v2.1.0', raised('v2.1.1', { record: 'success' }), { tag: 'v2.1.2', change: raise(5) }] },
      unannounced,
      after('v2.1.1'),
    ],
    [
      'is released if it is from before the gate',
      { past: ['v2.1.0', raised('v2.1.1')], ...adopting() },
      'pass',
      after('v2.1.1'),
    ],
    [
      'is released if it inherits a patch from before the gate',
      {
        files: { [RELEASE]: null },
        past: ['v2.1.0', raised('v2.1.1'), { tag: 'v2.1.2', change: { [RELEASE]: FILES[RELEASE] } }],
      },
      'pass',
      after('v2.1.2'),
    ],
    [
      'is not from before the gate if it has a policy',
      { policy: versionOnly(), past: ['v2.1.0', raised('v2.1.1')], ...adopting() },
      unannounced,
      after('v2.1.0'),
    ],
  ])
})

describe('the nearest tag', () => {
  const unsure = (more) => ({ past: ['v2.0.0', { tag: 'v2.1.0', record: 'error', ...more }], tag: 'v2.1.1' })
  const migrates = { change: raise(4), notes: BREAKING }
  const withdraw = 'If `v2.1.0` was never published, delete that tag or list it under `withdrawn`. Otherwise: '
  const published = ({ hub }) => hub.releases.push({ tag: 'v2.1.0' })
  const launched = (version, label) => ({ jobs: greenJob(passing(banner(version, label))) })
  judges([
    [
      'needs its bump',
      { ...unsure(), ...migrates },
      'block version.bump-too-small',
      after('v2.0.0'),
      'Against `v2.1.0`',
      withdraw,
      '| Version | ⛔',
    ],
    [
      'needs its own entry',
      { ...unsure(migrates), tag: 'v2.2.0', change: raise(5) },
      'block changelog.breaking-missing',
    ],
    ['is not downgraded', { ...unsure(migrates), change: raise(3) }, 'block format.downgraded'],
    [
      'keeps its fields',
      {
        policy: WHOLE_POLICY,
        ...unsure({ change: [replace(PROTO, '}', 'bool late = 3; }'), { 'tests/golden/v3/b': 'b' }] }),
        change: replace(PROTO, 'bool late', 'int32 late'),
      },
      'block proto.incompatible',
    ],
    [
      'repeats no finding',
      { policy: WHOLE_POLICY, ...unsure(), change: retype },
      'block proto.incompatible',
      says('### ⛔', 1),
      says('Against', 0),
    ],
    ['adds no warning', { ...unsure(), tag: 'v2.2.0', ...migrates }, 'pass', says('### ⚠️', 1)],
    [
      'is waived like any other',
      {
        policy: WHOLE_POLICY,
        ...unsure({ change: retype }),
        change: [
          replace(PROTO, 'bool', 'int64'),
          extend(
            POLICY,
            'waivers: [{ version: 2.1.1, code: proto.incompatible, subject: Usage.total, reason: Undone. }]',
          ),
        ],
      },
      'pass',
    ],
    ['takes a mended changelog in a patch', { ...unsure({ change: raise(4) }), notes: BREAKING }, 'pass'],
    [
      'is not held to its policy',
      {
        policy: WHOLE_POLICY,
        ...unsure({ change: extend(POLICY, 'nightly: { max-age-hours: 1 }') }),
        change: { [POLICY]: WHOLE_POLICY },
      },
      'pass',
    ],
    ['is not withdrawn', { policy: `${versionOnly()}withdrawn: 2.1.0`, ...unsure(), ...migrates }, 'pass'],
    [
      'is not on this commit',
      {
        past: ['v2.0.0', { tag: 'v2.1.0', record: 'error' }],
        tag: 'v2.1.2',
        ...migrates,
        prepare: (world) => {
          tagsOn('release', 'v2.1.1')(world)
          world.hub.statuses.push({ sha: world.commits.release, context: 'release-gate/v2.1.1', state: 'failure' })
        },
      },
      'block version.bump-too-small',
      'Against `v2.1.0`',
    ],
    [
      'is not below a previous release on this commit',
      {
        change: raise(4),
        runs: [{ jobs: greenJob(), on: 'release' }],
        tag: 'v2.1.2',
        prepare: (world) => {
          tagsOn('release', 'v2.1.1')(world)
          world.hub.statuses.push({ sha: world.commits.release, context: 'release-gate/v2.1.1', state: 'success' })
        },
      },
      'pass',
    ],
    [
      'is not the judged tag, where that has moved on',
      { ...migrates, prepare: ({ git, commits }) => git.tag('v2.2.0', commits.first) },
      'pass',
    ],
    [
      'counts under `previous-tag: none`',
      { change: raise(4), inputs: { 'previous-tag': 'none' } },
      'block changelog.breaking-missing',
      outputs({ 'migration-release': 'true' }),
    ],
    [
      'counts under an old `previous-tag`',
      { past: ['v2.0.0', 'v2.1.0'], tag: 'v2.1.1', ...migrates, inputs: { 'previous-tag': 'v2.0.0' } },
      'block version.bump-too-small',
    ],
    [
      'may be an equal version, which is no bump',
      { past: ['v2.0.0', 'v2.1.0'], tag: '2.1.0', ...migrates },
      'block version.bump-too-small,changelog.breaking-missing',
      'the same version as `v2.1.0`',
    ],
    [
      'may equal the previous release',
      { past: ['v2.1.0', { tag: '2.1.0', change: raise(5) }], inputs: { 'previous-tag': '2.1.0' } },
      'block changelog.breaking-missing',
    ],
    ['lets an equal version with no stored change pass', { past: ['v2.0.0', 'v2.1.0'], tag: 'v2.1.0+1' }, 'pass'],
    [
      'counts in a preview',
      {
        ...unsure(migrates),
        change: raise(3),
        tagged: false,
        run: { event: 'pull_request', ref: 'refs/pull/1/merge' },
      },
      'block format.downgraded',
    ],
    ['may be launched if it has a Release', { ...unsure(), ...launched('2.1.0'), prepare: published }, 'pass'],
    ['may not be launched without one', { ...unsure(), ...launched('2.1.0') }, 'block nightly.wrong-baseline'],
    [
      'below the previous release may not be launched',
      { past: [{ tag: 'v2.1.0', record: 'error' }, 'v2.1.1'], ...launched('2.1.0'), prepare: published },
      'block nightly.wrong-baseline',
    ],
    [
      'with a Release rules out a bootstrap under `previous-tag: none`',
      { inputs: { 'previous-tag': 'none' }, ...launched('2.2.0', 'SELF-UPDATE (BOOTSTRAP)'), prepare: published },
      'block nightly.bootstrap',
    ],
    [
      'with a Release rules out a bootstrap',
      {
        past: [{ tag: 'v2.1.0', record: 'error' }],
        ...launched('2.2.0', 'SELF-UPDATE (BOOTSTRAP)'),
        prepare: published,
      },
      'block nightly.bootstrap',
    ],
  ])
})

describe('tags', () => {
  const migrates = { change: raise(4), notes: BREAKING }
  judges([
    [
      'of two parts are releases',
      { past: ['v2.1'], tag: 'v2.2', ...migrates },
      'pass',
      outputs({ 'previous-tag': 'v2.1', version: '2.2', warnings: 'format.unchecked' }),
    ],
    [
      'of two parts begin their line',
      { past: ['v2.0', 'v2.0.1', 'v2.1'], tag: 'v2.1.1', ...migrates },
      'block version.bump-too-small',
    ],
    [
      'of two parts may have later patches',
      { past: ['v2.1', { tag: 'v2.1.1', record: 'failure' }] },
      'pass',
      after('v2.1'),
    ],
    [
      'of two parts may share a commit with their pre-release',
      { tag: 'v2.2', prepare: tagsOn('release', 'v2.2.0-rc.1', 'v2.3.1') },
      'pass',
    ],
    [
      'float beside the full version',
      { tag: 'v2.2', prepare: tags('v2.2.0') },
      'block version.invalid',
      'floats',
      (result) => expect(result.hub.statuses).toEqual([]),
    ],
    ['float on the commit of a patch', { tag: 'v2.2', prepare: tagsOn('release', 'v2.2.3') }, 'block version.invalid'],
    [
      'that float are no baseline',
      { past: ['v2.0.0', { tag: 'v2.1.3', record: 'failure' }], prepare: tagsOn('v2.1.3', 'v2.1') },
      'pass',
      after('v2.0.0'),
    ],
    ['may be padded', { past: ['v26.09.0'], tag: 'v27.01.0' }, 'pass', after('v26.09.0')],
    [
      'are suggested without a v where the project has none',
      { past: ['2.1.0'], tag: '2.1.1', ...migrates },
      'block version.bump-too-small',
      'Release it as `2.2.0`',
    ],
    [
      'are suggested under the prefix',
      { policy: `${versionOnly()}tag-prefix: m-`, past: ['m-2.1.0'], tag: 'm-2.1.1', ...migrates },
      'block version.bump-too-small',
      'Release it as `m-2.2.0`',
    ],
  ])

  test.each([
    ['v1.3', '1.3.0'],
    ['1.3rc1', '1.3.0-rc.1'],
    ['v27.01.00', '27.1.0'],
    ['v1.02.0-beta.2', '1.2.0b2'],
  ])('%s is %s', (tag, version) => expect(compare(parseTag(tag, undefined), parseVersion(version))).toBe(0))

  test.each(['v1', 'v1.3-lts', 'v1.3.x', 'v1.2.3.4.5', 'vv1.2.3'])('%s is no version', (tag) =>
    expect(parseTag(tag, undefined)).toBeUndefined(),
  )

  test('the version that a tag ends in is found behind any prefix', () =>
    expect(['core-v1.4.0', 'py3.11-1.4.0', 'release-1.4', 'next'].map((tag) => parseAnyTag(tag)?.text)).toEqual([
      '1.4.0',
      '1.4.0',
      '1.4',
      undefined,
    ]))
})

describe('a moved tag', () => {
  const moved = (record, annotated, from = 'change') => {
    const world = scenario()
    const [ref, commit] = ['refs/tags/v2.2.0', world.commits[from]]
    const now = world.git.refs.get(ref)
    world.git.tag('v2.2.0', commit, annotated ? 'The first try' : null)
    const before = world.git.refs.get(ref)
    world.git.refs.set(ref, now)
    if (record) world.hub.statuses.push({ sha: commit, context: 'release-gate/v2.2.0', state: record })
    return runAction(world, { payload: { before, forced: true } })
  }

  test.each([true, false])('blocks if it had passed (annotated: %s)', async (annotated) => {
    const { said, summary, hub } = await moved('success', annotated)
    expect(said).toBe('block version.moved')
    expect(summary).toContain(`git tag -f v2.2.0 ${hub.statuses[0].sha} && git push -f origin refs/tags/v2.2.0`)
  })

  test.each([['failure'], [undefined]])('passes if its record was %s', async (record) =>
    expect((await moved(record, true)).said).toBe('pass'),
  )

  test('passes if only its message changed', async () =>
    expect((await moved('success', true, 'release')).said).toBe('pass'))

  test('is an error if GitHub cannot say where it was', async () => {
    const world = scenario()
    world.hub.faults.push({ when: /git\/tags\/1{40}/, status: 500 })
    expect((await runAction(world, { payload: { before: '1'.repeat(40) } })).said).toBe('error error.github')
  })
})

describe('modes', () => {
  const red = redJob(raising('InfraFailure: no quota'))
  const on = (event, more) => ({ tagged: false, run: { event, ref: 'refs/heads/main' }, ...more })
  const byName = (more) => on('workflow_dispatch', { tagged: true, inputs: { tag: 'refs/tags/v2.2.0' }, ...more })
  const recorded = (state) => (result) => expect(recordOf('v2.2.0')(result)).toBe(state)
  const refusedAt =
    (tag, commit) =>
    ({ hub, commits }) =>
      hub.statuses.push({ sha: commits[commit], context: `release-gate/${tag}`, state: 'failure' })
  const beforeTheGate = { files: { [RELEASE]: null } }
  judges([
    ['a release whose branch has moved on', { prepare: ({ git }) => git.commit(raise(9)) }, 'pass'],
    [
      'a release by name',
      byName({ prepare: ({ git }) => git.commit(raise(9)) }),
      'pass',
      mode('release'),
      recorded('success'),
    ],
    ['a release from before the gate, by name', byName(beforeTheGate), 'pass', recorded(undefined)],
    [
      'a release from before the gate, with a record',
      byName({ ...beforeTheGate, prepare: refusedAt('v2.2.0', 'release') }),
      'pass',
      recorded('success'),
    ],
    ['a release from before the gate, by its push', beforeTheGate, 'pass', recorded('success')],
    ['a candidate by name', byName({ tagged: false }), 'pass', mode('candidate'), recorded(undefined)],
    ['a candidate from the changelog', on('push'), 'pass', mode('candidate'), '`v2.2.0` may be tagged'],
    ['a candidate for a first release', on('push', { past: [] }), 'pass', '`v2.2.0` may be tagged'],
    ['a candidate after a red night', on('workflow_run', { jobs: red }), 'block nightly.infra'],
    [
      'a candidate whose tag was refused',
      on('push', { tagged: true, prepare: refusedAt('v2.2.0', 'release') }),
      'pass',
      mode('candidate'),
    ],
    ['a candidate below a later pre-release', on('push', { prepare: tags('v3.0.0-rc.1') }), 'pass', mode('candidate')],
    ['a candidate after its own pre-release', on('push', { prepare: tags('v2.2.0-rc.1') }), 'pass', mode('candidate')],
    [
      'a candidate below a withdrawn release',
      on('push', { policy: `${versionOnly()}withdrawn: 3.0.0`, prepare: tags('v3.0.0') }),
      'pass',
      mode('candidate'),
    ],
    [
      'no candidate that is withdrawn',
      on('push', { policy: `${versionOnly()}withdrawn: 2.2.0` }),
      'error error.config',
    ],
    ['no candidate below a release', on('push', { prepare: tags('v3.0.0') }), 'error error.config', 'ends at 2.2.0'],
    [
      'no candidate that is a pre-release and tagged',
      on('push', { tag: 'v2.2.0-rc.1', tagged: true }),
      'error error.config',
    ],
    ['nothing to release', on('push', { tagged: true }), 'error error.config'],
    ['nothing announced', on('push', { past: [], notes: null }), 'error error.config', 'announces no new version'],
    [
      'a preview of a push',
      on('push', { notes: null, jobs: red, inputs: { 'if-no-release': 'preview' } }),
      'pass',
      mode('preview'),
    ],
    [
      'a preview on the last release',
      on('push', { tagged: true, inputs: { 'if-no-release': 'preview' } }),
      'pass',
      after('v2.2.0'),
    ],
    [
      'a preview of a migration',
      on('pull_request', { policy: WHOLE_POLICY, notes: null, change: migration(4) }),
      'pass',
      outputs({ warnings: 'changelog.breaking-missing' }),
      'needs a minor bump: `v2.2.0`',
    ],
    [
      'a preview of a release that is too small',
      on('merge_group', { tag: 'v2.1.1', notes: BREAKING }),
      'pass',
      outputs({ mode: 'preview', warnings: 'version.bump-too-small' }),
    ],
    [
      'a preview of a retyped field',
      on('pull_request', { policy: WHOLE_POLICY, change: retype }),
      'block proto.incompatible',
    ],
    [
      'a preview on a maintenance branch',
      on('pull_request', {
        notes: null,
        prepare: ({ git, commits }) =>
          ['v3.0.0', 'v3.0.1', 'v3.1.0'].forEach((name) =>
            git.tag(name, git.commit(raise(9), { branch: name, parent: commits.first })),
          ),
      }),
      'pass',
      after('v2.1.0'),
    ],
    [
      'a preview where every tag is on a release branch',
      on('pull_request', {
        past: [],
        notes: null,
        change: raise(2),
        prepare: ({ git, commits }) =>
          git.tag('v2.1.0', git.commit({ 'fix.txt': 'x' }, { branch: 'release/2.1', parent: commits.first })),
      }),
      'block format.downgraded',
      after('v2.1.0'),
    ],
    [
      'a preview of a release, beside a patch that it does not contain',
      on('pull_request', {
        prepare: ({ git, commits }) =>
          git.tag('v2.1.1', git.commit({ 'fix.txt': 'x' }, { branch: 'old', parent: commits.first })),
      }),
      'pass',
      after('v2.1.0'),
    ],
    [
      'a preview against a named release',
      on('pull_request', { past: ['v2.0.0', 'v2.1.0'], inputs: { 'previous-tag': 'v2.0.0' } }),
      'pass',
      after('v2.0.0'),
    ],
    ['a preview after a change of prefix', on('pull_request', { past: ['meter-2.1.0'] }), 'error error.config'],
  ])

  test('pull_request_target previews the change, not its base', async () => {
    const world = scenario({ tagged: false, change: raise(2) })
    const run = {
      event: 'pull_request_target',
      ref: 'refs/heads/main',
      sha: world.commits['v2.1.0'],
      payload: { pull_request: { head: { sha: world.commits.release } } },
    }
    expect((await runAction(world, run)).said).toBe('block format.downgraded')
  })
})

describe('what the checks are handed', () => {
  const deprecate = replace(API, '"stable"', '"deprecated"')
  const removing = (first) => ({
    policy: WHOLE_POLICY,
    past: [
      { tag: 'v2.1.0', record: first },
      { tag: 'v2.1.1', change: deprecate },
    ],
    change: replace(API, /.*Meter.*\n/, ''),
    notes: BREAKING,
  })
  const noChangelog = { files: { 'CHANGELOG.md': null }, change: raise(4) }
  judges([
    ['the earlier releases of the line', removing('success'), 'block surface.not-deprecated'],
    ['not its refused tags', removing('failure'), 'pass'],
    ['the notes input', { change: raise(4), inputs: { notes: BREAKING } }, 'pass'],
    [
      "the tag's Release",
      { ...noChangelog, prepare: ({ hub }) => hub.releases.push({ tag: 'v2.2.0', body: BREAKING }) },
      'pass',
    ],
    ['no Release, where it has none', noChangelog, 'block changelog.breaking-missing'],
    [
      'whether there is a policy file',
      { change: { [POLICY]: `${versionOnly()}nightly: false` } },
      'block policy.weakened',
    ],
    [
      'no later line',
      {
        tag: 'v2.1.1',
        prepare: ({ git, commits }) =>
          git.tag('v3.0.0', git.commit(raise(9), { branch: 'next', parent: commits.first })),
      },
      'pass',
    ],
    [
      'no entry of an older line for a tag with no record',
      { past: ['v1.0.0', { tag: 'v2.0.0', change: raise(4), notes: BREAKING }, { tag: 'v2.1.0', change: raise(5) }] },
      'block changelog.breaking-missing',
      after('v2.0.0'),
    ],
    [
      'a prefix for the status',
      { policy: `${versionOnly()}tag-prefix: m-`, past: ['m-2.1.0'], tag: 'm-2.2.0' },
      'pass',
      ({ hub }) => expect(hub.stateOf('release-gate (m-)')).toBe('success'),
    ],
    [
      'a record under an unread prefix',
      { policy: 'nope', tag: 'm-2.2.0' },
      'error error.config',
      ({ hub }) => expect(hub.statuses.map(({ context }) => context)).toEqual(['release-gate/m-2.2.0']),
    ],
    ['a tag that is a name', { tag: 'next' }, 'block version.invalid'],
  ])
})

describe('without GitHub, as in a clone', () => {
  /** Gives the report, and which of some tags it would have been a fault to lack. */
  async function offline(spec, more = {}) {
    const { hub, commits, tag } = scenario({ policy: `${versionOnly()}withdrawn: 2.1.5`, ...spec })
    const others = ['v2.0.0', 'v2.1.0', 'v2.1.1', 'v2.1.5', 'v2.1.6-rc.1', 'v2.2.0', 'v3.0.0', 'next']
    let needed
    const assertHasTags = async (matters, foundPrevious) =>
      void (needed = [others.filter(matters).join(), foundPrevious])
    const request = {
      commit: commits.release,
      tag,
      config: { path: POLICY },
      overrides: {},
      ifNoRelease: 'preview',
      ...more,
    }
    if (more.policyCommit) request.policyCommit = commits.release
    const { report } = await withClient(hub, (client) =>
      runGate(request, { repository: { ...gitHubRepository(client), assertHasTags } }, { progress: () => {} }),
    )
    return { report, needed, codes: report.findings.map(({ code }) => code).join() }
  }

  test.each([
    ['a release', {}, {}, ['v2.1.1', true]],
    ['a first release', { past: [] }, {}, ['v2.0.0,v2.1.0,v2.1.1', false]],
    ['a preview', { tagged: false, notes: null }, { tag: undefined }, ['v2.1.1,v2.2.0,v3.0.0', true]],
  ])('%s needs every tag that could be the previous release', async (_, spec, request, expected) => {
    const { report, needed } = await offline(spec, request)
    expect([report.verdict, needed]).toEqual(['pass', expected])
  })

  test('an audit holds a past release against the one named, and nothing else', async () => {
    const past = ['v2.0.0', { tag: '2.1.0', change: raise(5) }, { tag: 'v2.1.0', change: raise(4) }]
    const change = extend(POLICY, '\nbumps: { breaking: major }')
    const { codes } = await offline({ past, change }, { tag: 'v2.1.0', previousTag: 'v2.0.0', policyCommit: true })
    expect(codes).toBe('version.bump-too-small,changelog.breaking-missing,format.unchecked')
  })
})
