// Runs the gate against the fake server's routes with no HTTP and no action around it, which is several times faster.
import { runGate } from '../../src/gate.js'
import { gitHubSources } from '../../src/github-sources.js'
import { Client } from '../../src/github/client.js'
import { POLICY_PATH } from '../../src/policy/defaults.js'
import { codesOf } from '../../src/report/report.js'
import { gitHubRepository } from '../../src/repository/github.js'
import { onClock } from '../support/clock.js'
import { answerQuery } from '../support/graphql.js'
import { REPOSITORY } from '../support/payloads.js'
import { scenario } from '../support/project.js'
import { refusal, ROUTES } from '../support/routes.js'

const API = 'http://127.0.0.1:9'

/** Most of a list of runs is two whole repositories for each run, of which the gate reads the ids. */
function lean(json) {
  for (const run of json.workflow_runs ?? []) {
    for (const key of ['repository', 'head_repository']) run[key] = { id: run[key].id }
  }
  return json
}

class DirectClient extends Client {
  constructor(hub) {
    super({ url: API, repository: REPOSITORY, token: 'unused' })
    this.hub = hub
  }

  request(endpoint, parameters) {
    const { method, url: template } = endpoint.endpoint.DEFAULTS
    const route = template.replace('/repos/{owner}/{repo}', '')
    const names = Array.from(route.matchAll(/\{(\w+)\}/g), ([, name]) => name)
    const others = Object.entries(parameters).filter(([name, value]) => !names.includes(name) && value !== undefined)
    const url = new URL(API + route.replace(/\{(\w+)\}/g, (_, name) => parameters[name]))
    if (method === 'GET') url.search = new URLSearchParams(others)
    const call = { url, body: JSON.stringify(Object.fromEntries(others)) }
    const answer = () => ROUTES[`${method} ${route}`](this.hub, call, ...names.map((name) => String(parameters[name])))
    return { ...super.request(endpoint, parameters), send: () => this.#send(`${method} ${url}`, '', answer) }
  }

  query(query) {
    const body = JSON.stringify({ query, variables: { owner: 'example', repo: 'meter' } })
    const answer = () => ({ json: answerQuery(this.hub.git, body) })
    return { ...super.query(query), send: () => this.#send('POST /graphql', body, answer) }
  }

  /** Of the server's faults, it knows `status`, `json` and `lost`. */
  async #send(line, body, answer) {
    const { hub } = this
    hub.requests.push({ line, body })
    const fault = hub.faults.find(({ when, times }) => times !== 0 && when.test(line))
    if (fault?.times) fault.times--
    if (fault?.lost) answer()
    const failure = fault?.lost ? 502 : fault?.status
    const reply = failure ? refusal(failure, 'Failure') : (answer() ?? refusal(404, 'Not Found'))
    const { status = 200, json, chunks = [], headers = fault?.headers ?? {} } = reply
    if (status >= 400) throw Object.assign(new Error(line), { response: { status, url: API, headers, data: json } })
    if (status === 302) return { data: hub.downloads.get(headers.location.replace(hub.storageUrl, ''))(), headers: {} }
    return { data: json ? [Buffer.from(JSON.stringify(fault?.json ?? lean(json)))] : chunks, headers }
  }
}

/** `inputs` are the action's. `request` is laid over that of the tag's push. */
export async function gate(world, { inputs, request } = {}) {
  const { hub, git, commits, tag } = world
  const { 'wait-minutes': minutes = 0, 'start-nightly': start, ...overrides } = { ...world.inputs, ...inputs }
  const whole = {
    commit: commits.release,
    ...(git.refs.has(`refs/tags/${tag}`) && { tag, pinned: 'release', push: {} }),
    config: { path: POLICY_PATH },
    overrides,
    ifNoRelease: 'fail',
    waitMinutes: Number(minutes),
    startNightly: start === 'true',
    ...request,
  }
  hub.storageUrl = API
  const client = new DirectClient(hub)
  const progress = []
  const sources = { repository: gitHubRepository(client), github: gitHubSources(client) }
  const { report } = await onClock(hub.clock, () =>
    runGate(whole, sources, { progress: (line) => progress.push(line) }),
  )
  const words = report.findings.flatMap(({ message, fix, evidence = [] }) => [message, fix, ...evidence])
  const text = [...report.checks.map(({ name, detail }) => `${name} ${detail}`), ...words].join('\n')
  return { report, hub, text, progress, said: `${report.verdict} ${codesOf(report, 'block').sort()}`.trim() }
}

/** Like `judges`. A text must be in the rows or the findings. */
export function decides(rows) {
  test.each(rows.map(([name, spec, said, ...more]) => [name, { spec, said, more }]))(
    '%s',
    async (_, { spec, said, more }) => {
      const world = scenario(spec)
      spec.prepare?.(world)
      const result = await gate(world, spec)
      const [verdict, codes = ''] = said.split(' ')
      expect(result.said).toBe(`${verdict} ${codes.split(',').sort()}`.trim())
      for (const check of more) {
        if (typeof check === 'string') expect(result.text).toContain(check)
        else await check(result, world)
      }
    },
  )
}
