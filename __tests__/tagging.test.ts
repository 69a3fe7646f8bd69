import { job, raising, redJob, step } from './support/nightly.js'
import {
  BREAKING,
  extend,
  migration,
  POLICY,
  PROTO,
  raise,
  replace,
  scenario,
  WHOLE_POLICY,
} from './support/project.js'
import { execute, inCheckout, runAction } from './support/run.js'
import { faults, judges, outputs } from './support/table.js'

const red = redJob(raising('InfraFailure: no quota'))
const written =
  (...expected) =>
  ({ hub }) =>
    expect(
      hub.statuses
        .filter(({ description }) => description)
        .map(({ context, state }) => `${context} ${state}`)
        .sort(),
    ).toEqual(expected.toSorted())
const recorded = (state) =>
  written('release-gate/v2.2.0 pending', `release-gate/v2.2.0 ${state}`, `release-gate ${state}`)
const after = (tag) => outputs({ 'previous-tag': tag })
const passedBefore = ({ hub, commits }) =>
  hub.statuses.push({ sha: commits.release, context: 'Release-Gate/v2.2.0', state: 'success' })
const tags =
  (...names) =>
  ({ git, commits }) =>
    names.forEach((name) => git.tag(name, commits.first, null))

describe('statuses', () => {
  const prefixed = `${WHOLE_POLICY}tag-prefix: core-v`
  const refusing = (when) => faults({ when, status: 403 })
  judges([
    ['of a pass', {}, 'pass', recorded('success')],
    [
      'of a block',
      { jobs: red },
      'block nightly.infra',
      recorded('failure'),
      'git push origin --delete refs/tags/v2.2.0',
    ],
    [
      'of a broken policy',
      { policy: 'nope' },
      'error error.config',
      written('release-gate error', 'release-gate/v2.2.0 error'),
    ],
    [
      'of a wrong input',
      { inputs: { 'on-block': 'delete' } },
      'error error.config',
      written('release-gate error', 'release-gate/v2.2.0 error'),
      'delete-tag',
    ],
    ['of a mistyped input', { inputs: { nightly_job: 'x' } }, 'error error.config', 'nightly-job'],
    [
      'leave a success on record',
      { jobs: red, prepare: passedBefore },
      'block nightly.infra',
      written('release-gate failure'),
    ],
    [
      'under a prefix',
      { policy: prefixed, past: ['core-v2.1.0'], tag: 'core-v2.2.0' },
      'pass',
      ({ hub }) => expect(hub.stateOf('release-gate (core-v)')).toBe('success'),
    ],
    ["none for another package's tag", { policy: prefixed }, 'block version.invalid', written()],
    [
      'of a tag that has moved since',
      { jobs: red, prepare: ({ git, commits }) => git.tag('v2.2.0', commits.change) },
      'block nightly.infra',
      'no longer points at this commit',
    ],
    ['none when read-only', { inputs: { 'read-only': 'True' } }, 'pass', written()],
    ['none for a deleted tag', { run: { payload: { deleted: true } } }, 'error error.config', written()],
    ['refused, on a pass', { prepare: refusing(/^POST/) }, 'error error.config', 'statuses: write'],
    ['refused, on a block', { jobs: red, prepare: refusing(/^POST/) }, 'block nightly.infra', 'statuses: write'],
    [
      'no success stands when the record is refused',
      { prepare: refusing((_, body) => /gate\/.*success/.test(body)) },
      'error error.config',
      ({ hub }) => expect(hub.stateOf('release-gate')).toBe('error'),
    ],
  ])
})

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
    ],
    [
      'may be a tag of a tag',
      { prepare: ({ git }) => git.tag('v2.1.0', git.refs.get('refs/tags/v2.1.0')) },
      'pass',
      after('v2.1.0'),
    ],
    [
      'is not a refused tag',
      { past: ['v2.1.0', { ...refused, record: 'failure' }], prepare: crowd },
      'block changelog.breaking-missing',
      after('v2.1.0'),
    ],
    [
      'is not a tag whose gate never finished',
      { past: ['v2.1.0', { tag: 'v2.1.1', record: 'pending' }] },
      'pass',
      after('v2.1.0'),
    ],
    [
      'is not a refused tag whose record expired',
      { past: ['v2.1.0', refused] },
      'block changelog.breaking-missing',
      after('v2.1.0'),
    ],
    [
      'is not a later tag on a refused migration',
      { past: ['v2.1.0', { ...refused, record: 'failure' }, 'v2.1.2'] },
      'block changelog.breaking-missing',
      after('v2.1.0'),
    ],
    ['is a tag that passed', { past: ['v2.1.0', { ...refused, record: 'success' }] }, 'pass', after('v2.1.1')],
    [
      'is an announced migration without a record',
      { past: ['v2.0.0', { tag: 'v2.1.0', change: raise(4), notes: BREAKING }] },
      'pass',
      after('v2.1.0'),
    ],
    [
      'is a minor migration without any changelog',
      { files: { 'CHANGELOG.md': null }, past: ['v2.0.0', { tag: 'v2.1.0', change: raise(4) }] },
      'pass',
      after('v2.1.0'),
    ],
    [
      'is not withdrawn',
      { policy: `${WHOLE_POLICY}withdrawn: 2.1.1`, past: ['v2.1.0', 'v2.1.1'] },
      'pass',
      after('v2.1.0'),
    ],
    [
      'must be named when all are withdrawn',
      { policy: `${WHOLE_POLICY}withdrawn: 2.1.0` },
      'error error.config',
      'previous-tag',
    ],
    ['must be named after a change of prefix', { past: ['meter-2.1.0'] }, 'error error.config', 'meter-2.1.0'],
    [
      'may be named, under any prefix',
      { past: ['meter-2.1.0'], change: raise(2), inputs: { 'previous-tag': 'meter-2.1.0' } },
      'block format.downgraded',
    ],
    ['may be none', { change: raise(2), inputs: { 'previous-tag': 'none' } }, 'pass', after('')],
    ['cannot be this release', { inputs: { 'previous-tag': 'v2.2.0' } }, 'error error.config'],
  ])
})

describe('modes', () => {
  const on = (event, more) => ({ tagged: false, run: { event, ref: 'refs/heads/main' }, ...more })
  const mode = (name) => outputs({ mode: name })
  const previewing = { 'if-no-release': 'preview' }
  const retype = replace(PROTO, 'int64', 'bool')
  judges([
    [
      'a release off the branch',
      { prepare: ({ git, commits }) => git.refs.set('refs/heads/main', commits.change) },
      'block version.off-branch',
    ],
    ['a release whose branch has moved on', { prepare: ({ git }) => git.commit(raise(9)) }, 'pass'],
    [
      'a release by name',
      on('workflow_dispatch', { tagged: true, inputs: { tag: 'refs/tags/v2.2.0' } }),
      'pass',
      mode('release'),
      recorded('success'),
    ],
    ['a candidate from the changelog', on('push'), 'pass', mode('candidate'), written('release-gate success')],
    [
      'a candidate after a red night',
      on('workflow_run', { jobs: red }),
      'block nightly.infra',
      written('release-gate failure'),
    ],
    [
      'a candidate whose tag was refused',
      on('push', {
        tagged: true,
        prepare: ({ hub, commits }) =>
          hub.statuses.push({ sha: commits.release, context: 'release-gate/v2.2.0', state: 'failure' }),
      }),
      'pass',
      mode('candidate'),
    ],
    ['a candidate below a later pre-release', on('push', { prepare: tags('v3.0.0-rc.1') }), 'pass', mode('candidate')],
    ['nothing to release', on('push', { tagged: true }), 'error error.config', written()],
    [
      'a preview of a push',
      on('push', { notes: null, jobs: red, inputs: previewing }),
      'pass',
      mode('preview'),
      written(),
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
      outputs({ warnings: 'version.bump-too-small' }),
    ],
    [
      'a preview of a retyped field',
      on('pull_request', { policy: WHOLE_POLICY, change: retype }),
      'block proto.incompatible',
      written(),
    ],
    [
      'a preview with a later waiver',
      on('pull_request', {
        policy: WHOLE_POLICY,
        notes: null,
        change: [
          retype,
          extend(
            POLICY,
            'waivers: [{ version: 3.0.0, code: proto.incompatible, subject: Usage.total, reason: Unused. }]',
          ),
        ],
      }),
      'pass',
    ],
    [
      'a preview on a maintenance branch',
      on('pull_request', {
        prepare: ({ git, commits }) =>
          git.tag('v3.0.0', git.commit(raise(9), { branch: 'next', parent: commits.first })),
      }),
      'pass',
      after('v2.1.0'),
    ],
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

describe('on-block: delete-tag', () => {
  const deleting = (more) => ({ jobs: red, inputs: { 'on-block': 'delete-tag' }, ...more })
  const kept = ({ hub }) => expect(hub.deleted).toEqual([])
  const keeps = (name, prepare, says) => [
    `keeps a tag ${name}`,
    deleting({ prepare }),
    'block nightly.infra',
    kept,
    says,
  ]
  judges([
    keeps('that once passed', passedBefore, 'once passed'),
    keeps('with a release', ({ hub }) => hub.releases.push({ tag: 'v2.2.0' }), 'GitHub Release'),
    keeps('with a draft release', ({ hub }) => hub.releases.push({ tag: 'v2.2.0', draft: true }), 'GitHub Release'),
    keeps('that moved', ({ git, commits }) => git.tag('v2.2.0', commits.change), 'moved'),
    keeps('whose releases cannot be read', faults({ when: /releases/, status: 500 }), 'could not be deleted'),
    keeps('that it may not delete', faults({ when: /^DELETE/, status: 403 }), 'contents: write'),
    [
      'keeps a tag while the nightly runs',
      deleting({ jobs: job(null, [step('Upgrade tests', null)]) }),
      'block nightly.pending',
      kept,
    ],
    ['keeps a tag that is no version', deleting({ tag: 'v2' }), 'block version.invalid', kept],
    [
      'knows a deletion whose answer was lost',
      deleting({
        prepare: (world) =>
          faults({
            when: (line) => line.startsWith('DELETE') && world.git.refs.delete('refs/tags/v2.2.0'),
            status: 502,
          })(world),
      }),
      'block nightly.infra',
      'To restore it',
    ],
  ])

  test("the summary's command restores the tag with its message", async () => {
    const message = "It's `2.2.0`\n\n# $(not a command) ```\n::error::text\n"
    const world = scenario({ jobs: red })
    world.git.tag('v2.2.0', world.commits.release, message)
    const { summary, hub } = await runAction(world, { inputs: { 'on-block': 'delete-tag' } })
    expect(hub.deleted).toEqual(['tags/v2.2.0'])
    await inCheckout(world, async ({ folder, env, git }) => {
      await git('config', 'user.name', 'Example')
      await git('config', 'user.email', 'example@example.com')
      await execute('sh', ['-c', /sh\n(git tag[^]*)\ngit push origin refs\/tags\/v2.2.0\n/.exec(summary)[1]], {
        cwd: folder,
        env,
      })
      const { stdout } = await git('cat-file', 'tag', 'v2.2.0')
      expect([stdout.split('\n')[0], stdout.slice(-message.length)]).toEqual([
        `object ${world.commits.release}`,
        message,
      ])
    })
  })
})
