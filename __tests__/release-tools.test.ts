// The example workflows for release bots. Their own steps and conditions run here. The bots do not: their files are typed.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { greenJob } from './support/nightly.js'
import { migration, PROTO, replace, scenario, WHOLE_POLICY } from './support/project.js'
import { execute, inCheckout, read, runAction } from './support/run.js'

const jobsOf = (name) => parse(read(`examples/workflows/${name}.yml`)).jobs
const stepUsing = ({ steps }, action) => steps.find(({ uses }) => uses?.startsWith(action))
const BY_HAND = replace('.github/workflows/nightly.yml', 'on: { ', 'on: { workflow_dispatch: {}, ')

/** The few operators that the examples use mean the same in JavaScript, and a value reaches a step as text. */
function evaluate(expression, context) {
  const code = expression.replace(/^\$\{\{|\}\}$/g, '').replace(/\.(\w+-\w+)/g, "['$1']")
  return String(new Function(...Object.keys(context), `return ${code}`)(...Object.values(context)))
}

/** What the job `gate` hands on after a push to the default branch. */
async function afterPush({ gate }, spec) {
  const world = scenario({ policy: WHOLE_POLICY, tagged: false, notes: null, ...spec, files: [BY_HAND, spec.files] })
  world.hub.onDispatch = () => ({ jobs: greenJob() })
  const { outputs } = await runAction(world, { ref: 'refs/heads/main', inputs: stepUsing(gate, 'OWNER').with })
  const handed = Object.entries(gate.outputs).map(([name, value]) => [
    name,
    evaluate(value, { steps: { gate: { outputs } } }),
  ])
  return { needs: { gate: { outputs: Object.fromEntries(handed) } } }
}

const announcing = (section, more) => ({ late: replace('CHANGELOG.md', '\n', `\n\n${section}\n`), ...more })

describe('release-please', () => {
  const jobs = jobsOf('release-please')
  const release = (heading, more) =>
    announcing(
      `## [2.2.0](https://github.com/acme/meter/compare/v2.1.0...v2.2.0) (2027-01-02)\n\n\n### ${heading}\n\n* **store:** add a unit ([1a2b3c4](https://github.com/acme/meter/commit/1a2b3c4))`,
      more,
    )
  test.each([
    ['an ordinary push', {}, undefined],
    ['a feature', release('Features'), '2.2.0'],
    ['one that no nightly has tested', release('Features', { runs: [] }), '2.2.0'],
    ['an announced migration', release('⚠ BREAKING CHANGES', { change: migration(4) }), '2.2.0'],
    ['a silent one', release('Features', { change: migration(4) }), undefined],
    ['a policy that cannot be read', release('Features', { policy: 'formats: [' }), undefined],
  ])('%s', async (_, spec, version) => {
    const context = await afterPush(jobs, spec)
    const [tagging, bot] = jobs.release.steps
    const tagged = evaluate(tagging.if, context) === 'true' ? evaluate(tagging.env.VERSION, context) : undefined
    expect([tagged, evaluate(bot.with['skip-github-release'], context)]).toEqual([version, String(!version)])
  })
})

describe('Changesets', () => {
  const jobs = jobsOf('changesets')
  const release = (entry, more) => announcing(`## 2.2.0\n\n### Minor Changes\n\n- ${entry}`, more)
  const migrating = (entry) => release(entry, { change: migration(4) })
  const THANKS =
    '[#8](https://github.com/acme/meter/pull/8) [`1a2b3c4`](https://github.com/acme/meter/commit/1a2b3c4) Thanks [@ada](https://github.com/ada)! -'
  test.each([
    ['an ordinary push', {}, false],
    ['a feature', release('1a2b3c4: Add a unit.'), true],
    ['an announced migration', migrating('1a2b3c4: **Breaking:** usage gains a unit.'), true],
    ['the same, with links', migrating(`${THANKS} **Breaking:** usage gains a unit.`), true],
    ['a silent one', migrating('1a2b3c4: Add a unit.'), false],
  ])('%s', async (_, spec, published) => {
    const script = evaluate(stepUsing(jobs.release, 'changesets').with['publish-script'], await afterPush(jobs, spec))
    expect(script).toBe(published ? 'npx changeset publish' : '')
  })
})

describe('GoReleaser', () => {
  const { gate, publish } = jobsOf('goreleaser')

  /** Runs the step that lists the commits, after one with this subject and a release candidate. */
  const listAfter = (subject, past) =>
    inCheckout(scenario({ past, tagged: false }), async ({ git, folder, scratch, env }) => {
      await git('commit', '--allow-empty', '-m', subject)
      await git('tag', 'v2.2.0-rc.1')
      await git('commit', '--allow-empty', '-m', 'END')
      await git('tag', 'v2.2.0')
      const GITHUB_OUTPUT = join(scratch, 'output')
      await execute('bash', ['-ec', gate.steps[1].run], { cwd: folder, env: { ...env, GITHUB_OUTPUT } })
      return /^list<<END\n([^]*?)\nEND\n/.exec(readFileSync(GITHUB_OUTPUT, 'utf8'))[1]
    })

  test.each([
    ['feat(store)!: usage gains a unit', ['v2.1.0'], 'pass'],
    ['feat(store): usage gains a unit', ['v2.1.0'], 'block changelog.breaking-missing'],
    ['feat: a first release', [], 'pass'],
  ])('a migration with the commit %j', async (subject, past, expected) => {
    const list = await listAfter(subject, past)
    const { notes, ...inputs } = stepUsing(gate, 'OWNER').with
    const world = scenario({ policy: WHOLE_POLICY, past, change: migration(4), notes: null })
    const context = { steps: { commits: { outputs: { list } } } }
    const { said } = await runAction(world, { inputs: { ...inputs, notes: evaluate(notes, context) } })
    expect([said, list.split('\n').length, publish.needs]).toEqual([expected, past.length ? 4 : 5, 'gate'])
  })
})

test('the pull-request workflow also answers a merge queue', async () => {
  expect(parse(read('examples/workflows/pull-request.yml')).on).toHaveProperty('merge_group')
  const world = scenario({ policy: WHOLE_POLICY, tagged: false, notes: null, late: replace(PROTO, 'int64', 'bool') })
  const payload = { merge_group: { base_sha: world.commits.change, base_ref: 'refs/heads/main' } }
  const ref = 'refs/heads/gh-readonly-queue/main/pr-8'
  const { said, hub } = await runAction(world, { event: 'merge_group', ref, payload })
  expect([said, hub.statuses]).toEqual(['block proto.incompatible', []])
})
