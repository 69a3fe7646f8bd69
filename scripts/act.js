// Runs the example workflows in a real runner, act, against the fake GitHub. Start it through scripts/act.sh.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { TOKEN } from '../__tests__/support/fake-github.js'
import { bareJob, greenJob, job, raising, redJob, step } from '../__tests__/support/nightly.js'
import { extend, PIPELINE, PROTO, replace, scenario, WHOLE_POLICY } from '../__tests__/support/project.js'
import { execute, inCheckout, read, ROOT } from '../__tests__/support/run.js'
import { COMMANDS, LOSES, STORE } from '../__tests__/upgrade/project.js'

if (Object.keys(networkInterfaces()).some((name) => name !== 'lo'))
  throw new Error('Run scripts/act.sh, which cuts off the network.')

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

for (const { title, workflow, event, payload, spec, prepare, expected, says = '' } of CASES) {
  const world = scenario({ policy: WHOLE_POLICY, ...spec })
  prepare?.(world)
  const { code, stdout, stderr } = await inCheckout(world, ({ folder, scratch, env }) => {
    const action = join(scratch, 'action')
    for (const path of ['action.yml', 'upgrade', 'package.json', 'dist'])
      cpSync(join(ROOT, path), join(action, path), { recursive: true })
    mkdirSync(join(folder, 'example'))
    writeFileSync(join(folder, 'example/workflow.yml'), read(`examples/workflows/${workflow}.yml`))
    writeFileSync(join(scratch, 'event.json'), JSON.stringify({ ...payload, after: world.commits.release }))
    const flags = `-W example -e ../event.json -P ubuntu-latest=-self-hosted --local-repository OWNER/release-gate@v1=${action}
      --action-offline-mode --no-cache-server --cache-server-addr 127.0.0.1 --artifact-server-addr 127.0.0.1
      --container-daemon-socket - -s GITHUB_TOKEN=${TOKEN} --env GITHUB_API_URL=${world.hub.url}`
    return execute('act', [event, ...flags.split(/\s+/)], {
      cwd: folder,
      env: { ...env, ACT_DISABLE_VERSION_CHECK: '1' },
    })
  })
  const found = {
    code,
    published: stdout.includes(`| Publishing ${world.tag.slice(1)}`),
    status: world.hub.stateOf('release-gate'),
    started: world.hub.dispatched.join() || undefined,
  }
  const holds = JSON.stringify(found) === JSON.stringify(expected) && stdout.includes(says)
  console.log(`${holds ? 'ok  ' : 'FAIL'} ${workflow}.yml on Node ${process.versions.node}: ${title}`)
  if (holds) continue
  console.log(found, stdout, stderr)
  process.exitCode = 1
}
