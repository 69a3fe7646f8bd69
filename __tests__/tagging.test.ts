import { TOKEN } from './support/fake-github.js'
import { greenJob, job, raising, redJob, step } from './support/nightly.js'
import { BREAKING, raise, RELEASE, STATE, scenario, WHOLE_POLICY } from './support/project.js'
import { BUILT, execute, inCheckout, runAction } from './support/run.js'
import { faults, judges } from './support/table.js'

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
const passedBefore = ({ hub, commits }) =>
  hub.statuses.push({ sha: commits.release, context: 'Release-Gate/v2.2.0', state: 'success' })
const passesMeanwhile = (world) =>
  world.hub.faults.push({ when: (line) => line.includes('/download') && !passedBefore(world) })
const advice = 'git push origin --delete'
const noAdvice = ({ summary }) => expect(summary).not.toContain(advice)
const running = job(null, [step('Upgrade tests', null)])
const onMain = (event, more) => ({ tagged: false, run: { event, ref: 'refs/heads/main' }, ...more })
const byHand = onMain('workflow_dispatch', { tagged: true, files: { [RELEASE]: null } })

const releasedLater =
  (tag, state) =>
  ({ git, hub }) => {
    const sha = git.commit({ 'README.md': '# Later\n' })
    git.tag(tag)
    if (state) hub.statuses.push({ sha, context: `release-gate/${tag}`, state })
  }

describe('a tag that a later release contains', () => {
  const prepare = releasedLater('v2.3.0')
  const byName = { inputs: { tag: 'v2.2.0' }, run: { event: 'workflow_dispatch', ref: 'refs/heads/main' } }
  const unanswered = (world) => {
    prepare(world)
    faults({ when: /compare/, status: 500 })(world)
  }
  judges([
    ['gets no refusal', { jobs: red, prepare }, 'block nightly.infra', written('release-gate failure'), noAdvice],
    ['gets its pass', { prepare }, 'pass', written('release-gate success', 'release-gate/v2.2.0 success')],
    ['gets none for an error', { prepare, policy: 'formats: [' }, 'error error.config', written('release-gate error')],
    [
      'is assumed for a tag judged by hand, if GitHub fails',
      { ...byName, prepare: unanswered },
      'error error.github',
      written('release-gate error'),
    ],
    ['is not assumed for a pushed one', { prepare: unanswered }, 'error error.github', recorded('error')],
  ])
})

describe('a tag that was deleted, and is on another commit now', () => {
  const earlier =
    (state, more) =>
    ({ hub, commits }) => {
      const run = { workflow: 'release.yml', event: 'push', branch: 'v2.2.0', commit: commits.change }
      hub.addRun({ ...run, jobs: greenJob(), ...more })
      hub.statuses.push({ sha: commits.change, context: 'release-gate/v2.2.0', state })
    }
  const longAgo = (world) => {
    for (let left = 30; left; left--) world.hub.addRun({ workflow: 'ci.yml', jobs: greenJob(), hours: 1 })
    earlier('success')(world)
  }
  const moved = 'block version.moved'
  judges([
    ['had passed', { prepare: earlier('success') }, moved, 'git fetch origin'],
    [
      'had passed, which the search index does not know yet',
      { prepare: earlier('success', { unindexed: true }) },
      moved,
    ],
    ['had passed many runs ago', { prepare: longAgo }, moved],
    ['had passed, and is about to be pushed', onMain('push', { prepare: earlier('success') }), moved],
    ['had been refused', { prepare: earlier('failure') }, 'pass'],
    [
      'cannot be seen without `actions: read`',
      { policy: `${WHOLE_POLICY}nightly: false`, prepare: faults({ when: /actions/, status: 403 }) },
      'pass',
      ({ report }) =>
        expect(report.checks).toContainEqual(expect.objectContaining({ name: 'Moved tag', result: 'not checked' })),
    ],
    [
      'is no pass if the runs cannot be listed',
      { prepare: faults({ when: /meter\/actions\/runs(\?|$)/, status: 500 }) },
      'error error.github',
    ],
  ])
})

describe('a commit is from before the gate', () => {
  const judgedWith = (line) => ({
    ...byHand,
    inputs: { tag: 'v2.2.0' },
    files: { [RELEASE]: `on: push\njobs:\n  gate:\n    steps:\n      ${line}\n` },
  })
  judges([
    ...[
      '- uses: acme/release-gate@v1',
      '- { uses: "acme/release-gate@0384843" }',
      '- run: release-gate check "$TAG"',
      '- run: npx --yes github:acme/release-gate#v1 check',
      '- run: npm ci && node_modules/.bin/release-gate check',
      '- run: |\n          git fetch --tags\n          release-gate check',
    ].map((line) => [`not with ${line}`, judgedWith(line), 'pass', recorded('success')]),
    ...[
      '- name: release-gate check',
      '# - uses: acme/release-gate@v1',
      '- uses: ./.github/actions/release-gate',
      '- uses: acme/ci/.github/workflows/release-gate.yml@main',
      '- run: ./scripts/release-gate.sh check',
      '- run: echo release-gate check passed',
    ].map((line) => [`with ${line}`, judgedWith(line), 'pass', written('release-gate success')]),
  ])
})

describe('statuses', () => {
  const passesJustBeforePending = (world) =>
    world.hub.faults.push({ when: (_, body) => body.includes('pending') && !passedBefore(world) })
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
      'it has moved to another commit',
      noAdvice,
    ],
    [
      'leave the success of another run',
      { jobs: red, prepare: passesMeanwhile },
      'block nightly.infra',
      ({ hub }) => expect(hub.statuses.findLast(({ context }) => context.includes('/')).state).toBe('success'),
      noAdvice,
    ],
    [
      'leave the success of another run after an error',
      {
        prepare: (world) => {
          passesMeanwhile(world)
          world.hub.faults.push({ when: /download/, status: 500 })
        },
      },
      'error error.github',
      written('release-gate/v2.2.0 pending', 'release-gate error'),
    ],
    [
      'say why, and link to the run',
      { jobs: red },
      'block nightly.infra',
      ({ hub }) =>
        expect(hub.statuses.at(-1)).toMatchObject({
          description: 'Blocked: v2.2.0 has 1 fault: nightly.infra',
          target_url: expect.stringMatching(/actions\/runs\/7$/),
        }),
    ],
    [
      'say no more than the headline of a pass',
      {},
      'pass',
      ({ hub }) => expect(hub.statuses.at(-1).description).toBe('Passed: v2.2.0 may be released'),
    ],
    ['under the prefix v', { policy: `${WHOLE_POLICY}tag-prefix: v` }, 'pass', recorded('success')],
    [
      'of a broken policy under a prefix',
      { policy: 'nope', tag: 'core-v2.2.0' },
      'error error.config',
      written('release-gate/core-v2.2.0 error'),
    ],
    ['none of a broken policy for a name', { policy: 'nope', tag: 'next' }, 'error error.config', written()],
    ['of a candidate', onMain('push'), 'pass', written('release-gate success')],
    [
      'of a blocked candidate',
      onMain('push', { jobs: red }),
      'block nightly.infra',
      written('release-gate failure'),
      noAdvice,
    ],
    ['none of a preview', onMain('pull_request'), 'pass', written()],
    ['none with nothing to release', onMain('push', { tagged: true }), 'error error.config', written()],
    [
      'no record for a tag from before the gate',
      { ...byHand, jobs: red, inputs: { tag: 'v2.2.0' } },
      'block nightly.infra',
      written('release-gate failure'),
      noAdvice,
    ],
    [
      'nor when the run is started on that tag',
      { files: byHand.files, run: { event: 'workflow_dispatch' } },
      'pass',
      written('release-gate success'),
    ],
    ['no advice while the nightly runs', { jobs: running }, 'block nightly.pending', noAdvice],
    ['no advice on an error', { policy: 'nope' }, 'error error.config', noAdvice],
    [
      'no advice for a published tag',
      { jobs: red, prepare: ({ hub }) => hub.releases.push({ tag: 'v2.2.0' }) },
      'block nightly.infra',
      noAdvice,
    ],
    [
      'no advice when GitHub does not answer',
      { jobs: red, prepare: faults({ when: /releases/, status: 500 }) },
      'block nightly.infra',
      noAdvice,
    ],
    [
      'no pass when `pending` was refused',
      { prepare: refusing((_, body) => body.includes('pending')) },
      'error error.config',
      written('release-gate error', 'release-gate/v2.2.0 error'),
    ],
    [
      'no word of a refused `pending` on a block',
      { jobs: red, prepare: refusing((_, body) => body.includes('pending')) },
      'block nightly.infra',
      ({ report }) => expect(report.notices).toHaveLength(1),
    ],
    [
      'an error where no tag is listed',
      { prepare: faults({ when: /matching-refs/, json: [] }) },
      'error error.github',
      'lists no tags',
    ],
    ['a first candidate where no tag is listed', onMain('push', { past: [] }), 'pass'],
    [
      'put back a success that `pending` landed on',
      { jobs: red, prepare: passesJustBeforePending },
      'block nightly.infra',
      written('release-gate/v2.2.0 pending', 'release-gate/v2.2.0 success', 'release-gate failure'),
      noAdvice,
    ],
    [
      "do not take another tag's success for this one's",
      {
        jobs: red,
        prepare: ({ hub, commits }) =>
          hub.statuses.push({ sha: commits.release, context: 'release-gate/v2.2.1', state: 'success' }),
      },
      'block nightly.infra',
      recorded('failure'),
    ],
    [
      'cost a pass no second look at the record',
      {},
      'pass',
      ({ hub }) => expect(hub.requests.filter(({ line }) => /^GET .*\/statuses/.test(line))).toEqual([]),
    ],
    [
      'list every reason',
      { jobs: red, tag: 'v2.1.1', notes: BREAKING },
      'block nightly.infra,version.bump-too-small',
      ({ hub }) => expect(hub.statuses.at(-1).description).toContain('nightly.infra, version.bump-too-small'),
    ],
    ['do not repeat a success', { prepare: passedBefore }, 'pass', written('release-gate success')],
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

describe('on-block: delete-tag', () => {
  const deleting = (more) => ({ jobs: red, inputs: { 'on-block': 'delete-tag' }, ...more })
  const kept = ({ hub }) => expect(hub.deleted).toEqual([])
  const deleted = ({ hub }) => expect(hub.deleted).toEqual(['tags/v2.2.0'])
  const lightweightOn =
    (commit) =>
    ({ git, commits }) =>
      git.tag('v2.2.0', commits[commit], null)
  const forced = { forced: true }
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
    keeps(
      'whose releases cannot be read',
      faults({ when: /releases/, status: 500 }),
      'was not deleted: GitHub did not say',
    ),
    keeps('that it may not delete', faults({ when: /^DELETE/, status: 403 }), 'contents: write'),
    keeps(
      'while a run of any event tests its commit',
      ({ hub, commits }) => hub.addRun({ commit: commits.release, event: 'push', hours: 0.1, jobs: running }),
      'the nightly may still pass',
    ),
    ['keeps a tag while the nightly runs', deleting({ jobs: running }), 'block nightly.pending', kept],
    [
      'deletes an annotated tag',
      deleting(),
      'block nightly.infra',
      deleted,
      '-a --cleanup=verbatim',
      recorded('failure'),
      ({ stdout }) => expect(stdout).toContain('Deleting `v2.2.0`. To restore it:\ngit fetch origin '),
    ],
    [
      'deletes a lightweight tag',
      deleting({ prepare: lightweightOn('release') }),
      'block nightly.infra',
      deleted,
      'git tag -f v2.2.0 ',
    ],
    [
      'deletes a new tag, which comes from no commit',
      deleting({ run: { payload: { before: '0'.repeat(40) } } }),
      'block nightly.infra',
      deleted,
    ],
    ['deletes nothing unless asked to', { jobs: red }, 'block nightly.infra', kept, advice],
    keeps('that moved and is lightweight', lightweightOn('change'), 'moved'),
    keeps(
      'that cannot be seen after a refused deletion',
      ({ hub }) =>
        hub.faults.push({
          when: (line) => line.startsWith('DELETE') && hub.faults.push({ when: /git\/ref\//, status: 500 }) > 0,
          status: 403,
        }),
      'could not be deleted',
    ),
    [
      'deletes a tag that is judged by name',
      deleting(onMain('workflow_dispatch', { tagged: true, inputs: { 'on-block': 'delete-tag', tag: 'v2.2.0' } })),
      'block nightly.infra',
      deleted,
    ],
    keeps('that a later release with two numbers contains', releasedLater('v2.3'), 'the later release'),
    keeps('that a tag which is being judged contains', releasedLater('v2.3.0', 'pending'), 'the later release'),
    keeps('that a later release contains', releasedLater('v2.3.0'), 'the later release'),
    keeps('that a later release with no prefix contains', releasedLater('2.2.1'), 'the later release'),
    ...[
      ['a refused tag', releasedLater('v2.3.0', 'failure')],
      ['a pre-release', releasedLater('v2.3.0-rc.1')],
      ["another package's release", releasedLater('sdk-v2.3.0')],
    ].map(([what, prepare]) => [
      `deletes a tag that only ${what} contains`,
      deleting({ prepare }),
      'block nightly.infra',
      deleted,
    ]),
    [
      'deletes a tag that a higher release does not contain',
      deleting({ prepare: ({ git, commits }) => git.tag('v2.3.0', commits.change) }),
      'block nightly.infra',
      deleted,
    ],
    keeps(
      'that only the highest of many releases contains',
      (world) => {
        for (const patch of [0, 1, 2, 3]) world.git.tag(`v2.3.${patch}`, world.commits.change)
        releasedLater('v3.0.0')(world)
      },
      'v3.0.0',
    ),
    [
      'keeps a tag that is judged from another commit',
      deleting({
        inputs: { 'on-block': 'delete-tag', tag: 'v2.2.0' },
        run: { event: 'workflow_dispatch', ref: 'refs/heads/main', sha: 'a'.repeat(40) },
      }),
      'block nightly.infra',
      kept,
      'this run is for another commit',
    ],
    keeps('that is gone', ({ git }) => git.refs.delete('refs/tags/v2.2.0'), 'already gone'),
    keeps('that another run passed meanwhile', passesMeanwhile, 'once passed'),
    keeps('that a ruleset protects', faults({ when: /^DELETE/, status: 422 }), 'A ruleset may protect it.'),
    ['keeps a tag that passes', deleting({ jobs: undefined }), 'pass', kept],
    [
      'keeps a tag on an error',
      deleting({ prepare: faults({ when: /jobs/, status: 500 }) }),
      'error error.github',
      kept,
    ],
    [
      'keeps a tag when read-only',
      deleting({ inputs: { 'on-block': 'delete-tag', 'read-only': 'true' } }),
      'block nightly.infra',
      kept,
      written(),
      'This run is read-only',
    ],
    [
      'keeps a tag that was force-pushed',
      deleting({ prepare: (world) => (forced.before = world.commits.change), run: { payload: forced } }),
      'block nightly.infra',
      kept,
      'force-pushed',
    ],
    [
      'keeps a tag from before the gate',
      deleting({ ...byHand, inputs: { 'on-block': 'delete-tag', tag: 'v2.2.0' } }),
      'block nightly.infra',
      kept,
      'before the gate',
    ],
    [
      'keeps the refused tag of a candidate',
      deleting(
        onMain('push', {
          tagged: true,
          prepare: ({ hub, commits }) =>
            hub.statuses.push({ sha: commits.release, context: 'release-gate/v2.2.0', state: 'failure' }),
        }),
      ),
      'block nightly.infra',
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
    const { summary, hub } = await runAction(world, { inputs: { 'on-block': 'delete-tag' }, direct: true })
    expect(hub.deleted).toEqual(['tags/v2.2.0'])
    await inCheckout(world, async ({ folder, env, git }) => {
      await git('config', 'user.name', 'Example')
      await git('config', 'user.email', 'example@example.com')
      await execute(
        'sh',
        ['-c', /sh\ngit fetch origin \w{40}\n(git tag[^]*)\ngit push origin refs\/tags\/v2.2.0\n/.exec(summary)[1]],
        {
          cwd: folder,
          env,
        },
      )
      const { stdout } = await git('cat-file', 'tag', 'v2.2.0')
      expect([stdout.split('\n')[0], stdout.slice(-message.length)]).toEqual([
        `object ${world.commits.release}`,
        message,
      ])
    })
  })
})

test('the token is masked before anything else is printed', async () => {
  const { stdout } = await runAction(scenario(), { direct: true })
  expect(stdout.split('\n')[0]).toBe(`::add-mask::${TOKEN}`)
})

test('a fault in the gate itself is error.internal, with its stack in the debug log alone', async () => {
  const world = scenario()
  // A tree's entries are too many to validate, so a malformed one reaches the gate's own code.
  world.hub.faults.push({ when: /git\/trees/, json: { truncated: false, tree: [null] } })
  const { said, stdout, summary } = await runAction(world, { direct: true })
  expect(said).toBe('error error.internal')
  expect(stdout).toMatch(/^::debug::TypeError.*%0A +at /m)
  expect(summary).not.toMatch(/ at .*\.ts/)
})

describe('a cancelled run', () => {
  test('writes its summary, and leaves no success behind', async () => {
    const world = scenario()
    const cancelled = new Promise((cancel) =>
      world.hub.faults.push({ when: (line) => line.includes('/logs') && !cancel(), hang: true }),
    )
    const { said, summary, code, hub } = await runAction(world, { cancelled })
    expect([said, code]).toEqual(['error error.github', 1])
    expect(hub.stateOf('release-gate')).not.toBe('success')
    expect(summary).toMatch(/`v2.2.0` could not be checked[^]*The run was cancelled/)
  })

  test.each(['SIGINT', 'SIGTERM'])('is known by %s', async (signal) => {
    const world = scenario()
    world.hub.faults.push({ when: /logs/, hang: true })
    const sendOnceListening = `process.on('newListener', (name) => name === '${signal}' && setImmediate(() => process.kill(process.pid, name)))`
    const node = ['--import', `data:text/javascript,${sendOnceListening}`]
    expect((await runAction(world, { root: BUILT, node })).summary).toContain('The run was cancelled')
  })
})

test.each([
  [{}, 'https://github.com/OWNER/release-gate/blob/HEAD'],
  [{ GITHUB_ACTION_REPOSITORY: 'example/gate', GITHUB_ACTION_REF: 'v1' }, 'https://github.com/example/gate/blob/v1'],
])("the summary links to the file, and to the running copy's manual: %j", async (env, manual) => {
  const world = scenario({ change: raise(2) })
  const { summary } = await runAction(world, { env, direct: true })
  expect(summary).toContain(`(${manual}/docs/findings.md#formatdowngraded)`)
  expect(summary).toContain(`/blob/${world.commits.release}/${STATE}#L1)`)
})

describe('start-nightly', () => {
  const starting = (inputs, more) => ({
    runs: [],
    inputs: { 'start-nightly': 'true', 'wait-minutes': '5', ...inputs },
    prepare: ({ hub }) => (hub.onDispatch = () => ({ jobs: greenJob() })),
    ...more,
  })
  const started =
    (amount) =>
    ({ hub }) =>
      expect(hub.dispatched).toHaveLength(amount)
  judges([
    [
      'starts a run, and logs its link',
      starting(),
      'pass',
      started(1),
      ({ stdout }) => expect(stdout).toContain('Started https://'),
    ],
    ['starts none when read-only', starting({ 'read-only': 'true' }), 'block nightly.missing', started(0)],
    ['starts none after another workflow', starting({}, onMain('workflow_run')), 'block nightly.missing', started(0)],
  ])
})
