// Prints the figures of docs/performance.md. Arguments pick rows by a part of their name, or the tables `headline`, `trips` and `memory`.
import { cpus } from 'node:os'
import { join } from 'node:path'
import { TOKEN } from '../__tests__/support/fake-github.js'
import { REPOSITORY } from '../__tests__/support/payloads.js'
import { scenario } from '../__tests__/support/project.js'
import { execute, inCheckout, ROOT, runAction, serving } from '../__tests__/support/run.js'
import { runBundle } from '../__tests__/support/runners.js'
import { longLog, OCCASIONS, ONE_PROTO_CHANGED, ORDINARY, WIDE } from './bench/inputs.js'
import { LARGE_FILES, MEGABYTES } from './bench/large-files.js'

const LATENCY = 250
const REPORT_PEAK = ['--import', new URL('bench/peak.js', import.meta.url).href]
const filters = process.argv.slice(2)
const wanted = (name) => !filters.length || filters.some((part) => name.includes(part))
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`)

/** The median of three runs. One that ends in another way than it should is no measurement. */
async function median(run, code = 0) {
  const results = [await run(), await run(), await run()]
  const wrong = results.find((result) => result.code !== code)
  if (wrong) throw new Error(`Exit code ${wrong.code}\n${wrong.stdout.slice(0, 2000)}${wrong.stderr}`)
  return results.sort((a, b) => a.ms - b.ms)[1]
}

const figuresOf = ({ ms, stderr }, hub) => ({ ms, requests: hub.requests.length, megabytes: Math.round(stderr / 1024) })

async function timeAction(world, latency = 0, options = {}) {
  const { hub } = world
  const before = hub.statuses.filter(({ description }) => !description)
  const result = await median(() =>
    runAction(Object.assign(world, { hub: Object.assign(hub, { latency, requests: [], statuses: [...before] }) }), {
      ...options,
      node: REPORT_PEAK,
    }),
  )
  hub.latency = 0
  return figuresOf(result, hub)
}

async function byHand(world) {
  const { hub, tag, commits } = world
  const help = await execute('gh', ['api', '--help'])
  if (help.code) return undefined
  hub.latency = LATENCY
  return inCheckout(world, ({ env }) => {
    const more = {
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_SHA: commits.release,
      TAG: tag,
      GH_NO_UPDATE_NOTIFIER: '1',
      GH_TELEMETRY: '0',
      GH_RAW_FLAG: /--allow-escape-sequences/.exec(help.stdout)?.[0] ?? '',
    }
    return median(() => execute('bash', [join(ROOT, 'scripts/bench/by-hand.sh')], { env: { ...env, ...more } }))
  })
}

async function headline() {
  row('Figure', 'Result')
  row('---', '---')
  const ordinary = scenario(ORDINARY)
  const [near, far, script] = [await timeAction(ordinary), await timeAction(ordinary, LATENCY), await byHand(ordinary)]
  row('An ordinary release, no latency', `${seconds(near.ms)}, ${near.requests} requests`)
  row('Round trips in a row', ((far.ms - near.ms) / LATENCY).toFixed(1))
  row(
    `At ${LATENCY} ms a request, against a gh script`,
    `${seconds(far.ms)} against ${script ? `${seconds(script.ms)}: ${(script.ms / far.ms).toFixed(1)} times faster` : 'nothing: gh is not installed'}`,
  )

  const long = scenario({ jobs: longLog(500) })
  const reading = await timeAction(long)
  const bare = await serving(long.hub, () => {
    const url = `${long.hub.url}/repos/${REPOSITORY}/actions/jobs/${long.hub.runs[0].attempts[0][0].id}/logs`
    const code = `for await (const _ of (await fetch('${url}', { headers: { authorization: 'token ${TOKEN}' } })).body);`
    return median(() => execute(process.execPath, ['--input-type=module', '-e', code]))
  })
  row(
    'A 500 MB log, against a bare download',
    `${seconds(reading.ms)} against ${seconds(bare.ms)}, in ${reading.megabytes} MB`,
  )

  await inCheckout(scenario(ONE_PROTO_CHANGED), async ({ cli, git, scratch, env }) => {
    await git('worktree', 'add', '--detach', '../old', 'v2.1.0')
    const buf = await median(
      () =>
        execute(join(ROOT, 'node_modules/.bin/buf'), ['breaking', 'meter/proto', '--against', 'old/proto'], {
          cwd: scratch,
          env,
        }),
      100,
    )
    const gate = await median(() => cli('check v2.2.0 --offline'), 1)
    row(
      'One change among 2,000 protos, against `buf breaking`',
      `${seconds(gate.ms)} against ${seconds(buf.ms)}: ${Math.round(buf.ms / gate.ms)} times faster`,
    )
  })
}

async function trips() {
  console.log('\n| Occasion | Round trips | Requests |\n| --- | --- | --- |')
  for (const [name, spec, options] of OCCASIONS) {
    const world = scenario(spec)
    world.hub.workflows['soak.yml'] = 'active'
    const [near, far] = [await timeAction(world, 0, options), await timeAction(world, LATENCY, options)]
    row(name, Math.round((far.ms - near.ms) / LATENCY), far.requests)
  }
}

async function memory() {
  console.log('\n| File | Times its size | Action, s |\n| --- | --- | --- |')
  const ordinary = await timeAction(scenario(ORDINARY))
  for (const [name, build] of Object.entries(LARGE_FILES)) {
    const { megabytes, ms } = await timeAction(scenario(build()))
    row(name, Math.round((megabytes - ordinary.megabytes) / MEGABYTES), (ms / 1000).toFixed(1))
  }
}

/** The upgrade test's action follows a checkout. */
async function timeUpgradeAction({ hub, commits, tag }, { folder, scratch, env }) {
  const runner = { ...env, 'INPUT_GITHUB-TOKEN': TOKEN, GITHUB_REPOSITORY: REPOSITORY, GITHUB_WORKSPACE: folder }
  const event = { GITHUB_EVENT_NAME: 'push', GITHUB_REF: `refs/tags/${tag}`, GITHUB_SHA: commits.release }
  const args = [...REPORT_PEAK, join(ROOT, 'dist/upgrade.js')]
  const result = await median(() => {
    hub.requests = []
    return runBundle({ env: { ...runner, ...event, RUNNER_TEMP: scratch }, payload: {}, folder: scratch, args })
  })
  return figuresOf(result, hub)
}

async function measure([, build, command]) {
  const spec = build()
  const world = scenario(spec)
  world.hub.treeLimit = spec.treeLimit ?? world.hub.treeLimit
  let action = command ? undefined : await timeAction(world)
  const local = await inCheckout(world, async (checkout) => {
    const { cli, git } = checkout
    await git('gc', '--quiet')
    if (command === 'upgrade') action = await timeUpgradeAction(world, checkout)
    return median(async () => {
      // `init` and `waive` write files.
      await git('reset', '--hard')
      await git('clean', '--force')
      return cli(command ?? 'check v2.2.0')
    })
  })
  return { action, local }
}

/** Each cell has the figure for the size in the name, and then for ten times that. */
async function wide(small, large) {
  const both = [await measure(small), await measure(large)]
  const ofAction = (show) => (both[0].action ? both.map(({ action }) => show(action)).join('/') : '')
  const inSeconds = ({ ms }) => (ms / 1000).toFixed(1)
  const ofCli = both.map(({ local }) => inSeconds(local)).join('/')
  row(
    small[0],
    ofAction(inSeconds),
    ofCli,
    ofAction(({ requests }) => requests),
    ofAction(({ megabytes }) => megabytes),
  )
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`)
if (wanted('headline')) await headline()
if (wanted('trips')) await trips()
if (wanted('memory')) await memory()
const large = WIDE(10)
const rows = WIDE(1)
  .map((input, at) => [input, large[at]])
  .filter(([[name]]) => wanted(name))
if (rows.length)
  console.log('\n| Input | Action, s | CLI, s | Requests | Memory, MB |\n| --- | --- | --- | --- | --- |')
for (const [small, tenfold] of rows) await wide(small, tenfold)
