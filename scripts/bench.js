// Prints the tables of docs/performance.md. Arguments pick rows by a part of their name, or the tables `headline` and `trips`.
import { rmSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { TOKEN } from '../__tests__/support/fake-github.js'
import { REPOSITORY } from '../__tests__/support/payloads.js'
import { scenario } from '../__tests__/support/project.js'
import { execute, inCheckout, ROOT, runAction, serving } from '../__tests__/support/run.js'
import { longLog, OCCASIONS, ONE_PROTO_CHANGED, ORDINARY, WIDE } from './bench/inputs.js'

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
  return { ms: result.ms, requests: hub.requests.length, peak: `${Math.round(result.stderr / 1024)} MB` }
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
  row('A 500 MB log, against a bare download', `${seconds(reading.ms)} against ${seconds(bare.ms)}, in ${reading.peak}`)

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

async function wide([name, build, command]) {
  const spec = build()
  const world = scenario(spec)
  world.hub.treeLimit = spec.treeLimit ?? world.hub.treeLimit
  const action = command ? undefined : await timeAction(world)
  const local = await inCheckout(world, async ({ cli, git, folder }) => {
    await git('gc', '--quiet')
    await git('status')
    return median(() => {
      if (command?.startsWith('init'))
        for (const path of ['release-gate.yml', 'workflows/release-gate.yml'])
          rmSync(join(folder, '.github', path), { force: true })
      return cli(command ?? 'check v2.2.0')
    })
  })
  row(name, action ? seconds(action.ms) : '', action?.requests ?? '', action?.peak ?? '', seconds(local.ms))
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`)
if (wanted('headline')) await headline()
if (wanted('trips')) await trips()
const [small, large] = [WIDE(1), WIDE(10)]
const rows = small.flatMap((input, at) => [input, large[at]]).filter(([name]) => wanted(name))
if (rows.length) console.log('\n| Input | Action | Requests | Peak memory | CLI |\n| --- | --- | --- | --- | --- |')
for (const input of rows) await wide(input)
