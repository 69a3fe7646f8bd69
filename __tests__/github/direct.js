// A client that calls the fake server's routes with no HTTP between, which is several times faster.
import { Client } from '../../src/github/client.js'
import { answerQuery } from '../support/graphql.js'
import { REPOSITORY } from '../support/payloads.js'
import { refusal, ROUTES } from '../support/routes.js'

const API = 'http://127.0.0.1:9'
const STORAGE = 'http://127.0.0.1:10'

/** Most of a list of runs is two whole repositories for each run, of which the gate reads the ids. */
function lean(json) {
  for (const run of json.workflow_runs ?? []) {
    for (const key of ['repository', 'head_repository']) run[key] = { id: run[key].id }
  }
  return json
}

function* cutShort(chunks) {
  const whole = Buffer.concat([...chunks])
  yield whole.subarray(0, whole.length / 2)
  throw new TypeError('terminated')
}

export class DirectClient extends Client {
  constructor(hub) {
    super({ url: API, repository: REPOSITORY, token: 'unused' })
    this.hub = hub
    hub.storageUrl = STORAGE
  }

  request(endpoint, parameters) {
    const { method, url: template } = endpoint.endpoint.DEFAULTS
    const route = template.replace('/repos/{owner}/{repo}', '')
    const names = Array.from(route.matchAll(/\{(\w+)\}/g), ([, name]) => name)
    const others = Object.entries(parameters).filter(([name, value]) => !names.includes(name) && value !== undefined)
    const url = new URL(`${API}/repos/${REPOSITORY}${route.replace(/\{(\w+)\}/g, (_, name) => parameters[name])}`)
    if (method === 'GET') url.search = new URLSearchParams(others.filter(([name]) => name !== 'headers'))
    const body = method === 'POST' ? JSON.stringify(Object.fromEntries(others)) : ''
    const values = names.map((name) => String(parameters[name]))
    const answer = () => ROUTES[`${method} ${route}`](this.hub, { url, body }, ...values)
    return { ...super.request(endpoint, parameters), send: async () => this.#send(method, url, body, answer) }
  }

  query(query) {
    const body = JSON.stringify({ query, variables: { owner: 'example', repo: 'meter' } })
    const answer = () => ({ json: answerQuery(this.hub.git, body) })
    return { ...super.query(query), send: async () => this.#send('POST', new URL('/graphql', API), body, answer) }
  }

  /** Of the server's faults, it knows all but `hang` and `drip`. */
  #send(method, url, body, answer) {
    const { hub } = this
    const line = `${method} ${url.pathname}${url.search}`
    hub.requests.push({ line, body })
    const fault = hub.faults.find(({ when, times }) => times !== 0 && (when.test?.(line) ?? when(line, body))) ?? {}
    if (fault.times) fault.times--
    if (fault.lost) answer()
    const failure = fault.lost ? 502 : fault.status
    const reply = failure ? refusal(failure, fault.message ?? 'Failure') : (answer() ?? refusal(404, 'Not Found'))
    const { status = 200, json, chunks = [], headers = fault.headers ?? {} } = reply
    if (status >= 400) throw Object.assign(new Error(line), { response: { status, url, headers, data: json } })
    if (status === 302) {
      const stored = new URL(headers.location)
      return this.#send('GET', stored, '', () => ({ chunks: hub.downloads.get(stored.pathname)() }))
    }
    const data = json ? [Buffer.from(JSON.stringify(fault.json ?? lean(json)))] : chunks
    return { data: fault.cut ? cutShort(data) : fault.empty ? [] : data, headers }
  }
}
