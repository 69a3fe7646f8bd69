// Runs the example workflows in a real runner, act, against the fake GitHub. Start it through scripts/act.sh.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { TOKEN } from '../__tests__/support/fake-github.js'
import { bareJob, greenJob, job, raising, redJob, step } from '../__tests__/support/nightly.js'
import {
  BREAKING,
  extend,
  FILES,
  PIPELINE,
  POLICY,
  PROTO,
  replace,
  scenario,
  WHOLE_POLICY,
} from '../__tests__/support/project.js'
import { execute, inCheckout, read, ROOT } from '../__tests__/support/run.js'
import { COMMANDS, LOSES, STORE } from '../__tests__/upgrade/project.js'

if (Object.keys(networkInterfaces()).some((name) => name !== 'lo'))
  throw new Error('Run scripts/act.sh, which cuts off the network.')

const UPGRADE_WORKFLOW = '.github/workflows/upgrade.yml'
const tagPush = { event: 'push', payload: { ref: 'refs/tags/v2.2.0', deleted: false } }

/** A patch on `release/2.1`, which no nightly has tested. A started one ends as `result`. */
const patchOnBranch = (result) => ({
  workflow: 'release',
  event: 'push',
  payload: { ref: 'refs/tags/v2.1.1', deleted: false },
  spec: { tag: 'v2.1.1', late: extend(PIPELINE, 'FIXED = True\n'), runs: [{ jobs: greenJob(), on: 'v2.1.0' }] },
  prepare({ git, hub, commits }) {
    git.refs.set('refs/heads/main', commits['v2.1.0']).set('refs/heads/release/2.1', commits.release)
    hub.onDispatch = () => {
      setTimeout(() => {
        const ended = hub.addRun({ jobs: result, hours: 0.2 })
        hub.runs.pop()
        hub.runs.at(-1).attempts = ended.attempts
      }, 2000)
      return { jobs: job(null, [step('Upgrade tests', null)]) }
    }
  },
  says: 'Waiting for `dataflow`',
})

const upgradeTest = (change) => ({
  workflow: 'upgrade',
  event: 'schedule',
  spec: { tagged: false, policy: JSON.stringify({ upgrade: COMMANDS }), files: STORE, change },
})

const CASES = [
  {
    title: 'state survives the upgrade',
    ...upgradeTest(),
    expected: { code: 0, published: false },
    says: '| ok 1 - upgrade from v2.1.0',
  },
  {
    title: 'an upgrade that loses state fails',
    ...upgradeTest(LOSES),
    expected: { code: 1, published: false },
    says: '| StateLossFailure: After the upgrade, the line `ben=7` is gone.',
  },
  {
    title: 'a good tag is published',
    workflow: 'release',
    ...tagPush,
    expected: { code: 0, published: true, status: 'success' },
  },
  {
    title: 'a blocked tag is not',
    workflow: 'release',
    ...tagPush,
    spec: { jobs: bareJob('skipped') },
    expected: { code: 1, published: false, status: 'failure' },
  },
  {
    title: 'a tag on a release branch starts the nightly, and is published after it',
    ...patchOnBranch(greenJob()),
    expected: { code: 0, published: true, status: 'success', started: 'refs/heads/release/2.1' },
  },
  {
    title: 'a tag whose started nightly loses state is not',
    ...patchOnBranch(redJob(raising('StateLossFailure: totals are gone'))),
    expected: { code: 1, published: false, status: 'failure', started: 'refs/heads/release/2.1' },
  },
  {
    title: 'a release commit gets its status',
    workflow: 'status',
    event: 'push',
    payload: { ref: 'refs/heads/main' },
    spec: { tagged: false },
    expected: { code: 0, published: false, status: 'success' },
  },
  {
    title: 'a pull request that retypes a field fails',
    workflow: 'pull-request',
    event: 'pull_request',
    payload: { number: 1 },
    spec: { tagged: false, change: replace(PROTO, 'int64', 'bool') },
    expected: { code: 1, published: false, status: undefined },
    says: 'meter.Usage.total',
  },
]

/** Runs one workflow, given as its text, in a checkout of the world's last commit. */
function runInAct(world, workflowText, { event, payload }) {
  return inCheckout(world, ({ folder, scratch, env }) => {
    const action = join(scratch, 'action')
    for (const path of ['action.yml', 'upgrade', 'package.json', 'dist'])
      cpSync(join(ROOT, path), join(action, path), { recursive: true })
    mkdirSync(join(folder, 'example'))
    writeFileSync(join(folder, 'example/workflow.yml'), workflowText)
    writeFileSync(join(scratch, 'event.json'), JSON.stringify({ ...payload, after: world.commits.release }))
    const flags = `-W example -e ../event.json -P ubuntu-latest=-self-hosted --local-repository OWNER/release-gate@v1=${action}
      --action-offline-mode --no-cache-server --cache-server-addr 127.0.0.1 --artifact-server-addr 127.0.0.1
      --container-daemon-socket - -s GITHUB_TOKEN=${TOKEN} --env GITHUB_API_URL=${world.hub.url}`
    return execute('act', [event, ...flags.split(/\s+/)], {
      cwd: folder,
      env: { ...env, ACT_DISABLE_VERSION_CHECK: '1' },
    })
  })
}

function report(title, holds, ...details) {
  console.log(`${holds ? 'ok  ' : 'FAIL'} on Node ${process.versions.node}: ${title}`)
  if (holds) return
  console.log(...details)
  process.exitCode = 1
}

/** From `init` to the tutorial's publishing workflow. What the upgrade test prints in act is the log that the gate reads. */
async function wholeWay(title, script, outcome) {
  const table = 'CREATE TABLE orders (id INTEGER PRIMARY KEY AUTOINCREMENT);'
  const files = { ...Object.fromEntries(Object.keys(FILES).map((path) => [path, null])), 'db/1_orders.up.sql': table }
  Object.assign(files, { 'CHANGELOG.md': FILES['CHANGELOG.md'], 'pyproject.toml': FILES['pyproject.toml'] })
  const written = await inCheckout(scenario({ files, tagged: false }), async ({ cli, folder }) => {
    await cli('init --yes')
    const paths = [POLICY, UPGRADE_WORKFLOW, '.github/workflows/release-gate.yml']
    return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]))
  })

  const world = scenario({ files, change: [written, { 'db/2_currency.up.sql': script }], notes: BREAKING, runs: [] })
  const test = await runInAct(world, written[UPGRADE_WORKFLOW], { event: 'schedule' })
  const log = test.stdout.match(/(?<=^\[upgrade\/upgrade\] +\| ).*/gm).join('\n')
  world.hub.workflows['upgrade.yml'] = 'active'
  world.hub.addRun({ workflow: 'upgrade.yml', jobs: (test.code ? redJob : greenJob)(log, { name: 'upgrade' }) })

  const [, publishing] = /```yaml\n([^]*?)```/.exec(read('docs/tutorial.md'))
  const { stdout } = await runInAct(world, publishing, tagPush)
  const isPublished = stdout.includes('| Your publishing steps')
  report(title, isPublished === (outcome === 'Passed') && stdout.includes(outcome), test.stdout, stdout)
}

for (const { title, workflow, spec, prepare, expected, says = '', ...trigger } of CASES) {
  const world = scenario({ policy: WHOLE_POLICY, ...spec })
  prepare?.(world)
  const { code, stdout, stderr } = await runInAct(world, read(`examples/workflows/${workflow}.yml`), trigger)
  const found = {
    code,
    published: stdout.includes(`| Publishing ${world.tag.slice(1)}`),
    status: world.hub.stateOf('release-gate'),
    started: world.hub.dispatched.join() || undefined,
  }
  const holds = JSON.stringify(found) === JSON.stringify(expected) && stdout.includes(says)
  report(`${workflow}.yml: ${title}`, holds, found, stdout, stderr)
}
await wholeWay('after init, a good migration is published', 'ALTER TABLE orders ADD currency TEXT;', 'Passed')
await wholeWay(
  'after init, a bad one is not',
  'ALTER TABLE orders ADD currency TEXT NOT NULL;',
  'nightly.compatibility',
)
