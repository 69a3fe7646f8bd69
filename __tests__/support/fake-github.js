// The part of GitHub's API that the gate calls, on loopback.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { pipeline, Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { VirtualClock } from './clock.js'
import { answerQuery } from './graphql.js'
import { logOf, schedule } from './nightly.js'
import { ROUTES, refusal } from './routes.js'

export const TOKEN = 'fake-token-for-loopback'
const HOUR = 3_600_000

export class FakeGitHub {
  runs = []
  /** `{ sha, context, state }`, oldest first. */
  statuses = []
  /** `{ tag, draft, body }` */
  releases = []
  /** The clock that the action runs on, unless it runs as a bundle. */
  clock = new VirtualClock()
  /** Gives the options of `addRun` for a dispatch of `{ workflow, branch, commit }`. Unset, there is no such trigger. */
  onDispatch
  /** The ref of each run that was started. */
  dispatched = []
  /** Enterprise Server does not name the run that a dispatch starts. */
  enterprise = false
  workflows = { 'nightly.yml': 'active' }
  defaultBranch = 'main'
  treeLimit = 100_000
  latency = 0
  gzip = false
  /** With `{ key, cert }`, it speaks HTTPS. */
  tls
  /** Each has `when` (a regex or test of "METHOD url"), maybe `times`, and one of status, cut, empty, hang, drip, json,
   * or lost: it is carried out, and answered with a 502. */
  faults = []
  /** What was asked and answered: `{ line, body, route, status, json, token }`. */
  requests = []
  deleted = []
  downloads = new Map()
  #serial = 1000
  #servers = []

  constructor(git) {
    this.git = git
  }

  /** `attempts` lists the jobs of each attempt. A job with `carried` keeps its start from the first. */
  addRun({ jobs, attempts = [jobs], hours = 5, artifacts = [], ...more }) {
    const created = Math.floor((this.clock.now() - hours * HOUR) / 1000) * 1000
    const startOf = (attempt) => created + (attempt - 1) * HOUR
    const place = (spec, attempt) => ({
      ...schedule(spec, startOf(spec.carried ? 1 : attempt)),
      id: this.#serial++,
      attempt,
    })
    const run = {
      id: this.#serial++,
      number: 400 - Math.floor(hours / 24),
      workflow: 'nightly.yml',
      event: 'schedule',
      branch: 'main',
      commit: this.git.head,
      created,
      attempts: attempts.map((list, at) => [list].flat().map((spec) => place(spec, at + 1))),
      artifacts: artifacts.map((one) => ({
        id: this.#serial++,
        created: startOf(one.attempt ?? attempts.length) + 30_000,
        ...one,
      })),
      ...more,
    }
    this.runs.push(run)
    return run
  }

  stateOf(context) {
    return this.statuses.findLast((status) => status.context === context)?.state
  }

  /** Storage is another origin, which refuses the API's token. */
  redirect(content) {
    const path = `/download/${this.#serial++}`
    this.downloads.set(path, content)
    return { status: 302, headers: { location: this.storageUrl + path } }
  }

  logFor(job) {
    return job.log ?? (() => logOf(job))
  }

  async listen() {
    const start = async (answer) => {
      const server = (this.tls ? createSecureServer : createServer)(
        { ...this.tls },
        (request, response) => void this.#serve(request, response, answer).catch(() => response.destroy()),
      )
      this.#servers.push(server.listen(0, '127.0.0.1'))
      await once(server, 'listening')
      return `${this.tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`
    }
    this.storageUrl = await start(({ token, url }) =>
      token ? refusal(403, 'Unexpected credentials') : { chunks: this.downloads.get(url.pathname)() },
    )
    this.url = await start((call) => this.#route(call))
    return this
  }

  close() {
    for (const server of this.#servers.splice(0)) server.close().closeAllConnections()
  }

  #route(call) {
    if (call.token !== `token ${TOKEN}`) return refusal(401, 'Bad credentials')
    if (call.method === 'POST' && ['/graphql', '/api/graphql'].includes(call.url.pathname))
      return { json: answerQuery(this.git, call.body) }
    const [, path] = /^(?:\/api\/v3)?\/repos\/example\/meter(.*)$/.exec(call.url.pathname) ?? []
    for (const [route, handle] of Object.entries(ROUTES)) {
      const match = new RegExp(`^${route.replace(/\{(ref|path|tag)\}$/, '(.+)').replace(/\{\w+\}/g, '([^/]+)')}$`).exec(
        `${call.method} ${path}`,
      )
      if (match)
        return {
          route,
          ...(handle(this, call, ...match.slice(1).map(decodeURIComponent)) ?? refusal(404, 'Not Found')),
        }
    }
    return refusal(404, 'Not Found')
  }

  async #serve(request, response, answer) {
    const line = `${request.method} ${request.url.replaceAll('%2F', '/')}`
    const token = request.headers.authorization
    const record = { line, token, headers: request.headers }
    this.requests.push(record)
    const call = { method: request.method, url: new URL(request.url, this.url), token, body: await text(request) }
    record.body = call.body
    if (this.latency) await sleep(this.latency)

    const fault = this.faults.find(({ when, times }) => times !== 0 && (when.test?.(line) ?? when(line, call.body)))
    if (fault?.times) fault.times--
    if (fault?.hang) return this.clock.stall()
    if (fault?.drip) return response.write('{ ', () => this.clock.stall())
    if (fault?.lost) answer(call)
    const status = fault?.lost ? 502 : fault?.status
    const reply = status ? { ...refusal(status, fault.message ?? 'Failure'), headers: fault.headers } : answer(call)
    Object.assign(record, { route: reply.route, status: reply.status ?? 200, json: reply.json })

    const json = fault?.json ?? reply.json
    const headers = {
      'content-type': json ? 'application/json; charset=utf-8' : 'application/octet-stream',
      ...reply.headers,
    }
    let chunks = fault?.empty ? [] : json ? [Buffer.from(JSON.stringify(json))] : (reply.chunks ?? [])
    if (this.gzip && json && request.headers['accept-encoding']?.includes('gzip')) {
      chunks = [gzipSync(Buffer.concat(chunks))]
      headers['content-encoding'] = 'gzip'
    }
    response.writeHead(record.status, { ...headers, ...fault?.headers })
    if (!fault?.cut) return pipeline(Readable.from(chunks), response, () => {})
    const whole = Buffer.concat([...chunks])
    response.flushHeaders()
    response.write(whole.subarray(0, whole.length / 2), () => setImmediate(() => response.destroy()))
  }
}
