import { Octokit } from '@octokit/rest'
import { limiter } from '../async.js'
import { now, sleep } from '../clock.js'
import { ConfigError } from '../errors.js'
import { LIMITS } from '../limits.js'
import { quote } from '../text.js'
import type { Body } from './bodies.js'
import { Deadline } from './deadline.js'
import { explainFailure, type Failure } from './failures.js'
import { graphqlAddress, restRequest, type Endpoint, type InRepository, type Request } from './requests.js'
import { fetchThroughProxy } from './transport.js'

/** GitHub allows 100 at once, which the repository's other workflows share. */
export const READS_AT_ONCE = 48
const BACKOFF_SECONDS = [0.4, 1.6]

export interface Api {
  url: string
  /** As in `acme/meter`. */
  repository: string
  token: string
}

/** Runs again from the start on each try. `link` is the header that names the next page. */
type Reader<Value> = (body: Body, link: string) => Promise<Value>

interface Options {
  /** Statuses that are an answer: there is no such thing. */
  absent?: readonly number[]
  /** The answer may be large, so it is held to a least speed and not to a time in all. */
  download?: boolean
  seconds?: number
  /** Of the failures that may be temporary, those that are tried again. By default, all. */
  retryIf?: (failure: Failure) => boolean | undefined
}

type Outcome<Value> = { value: Value; failure?: undefined } | { value?: undefined; failure: Failure }

function assertUsable({ url, token }: Api): void {
  if (!/^[\x21-\x7e]+$/.test(token)) {
    throw new ConfigError('The token is empty, or holds a space or a line break.', 'Give the gate a valid token.')
  }
  if (!URL.canParse(url) || !['http:', 'https:'].includes(new URL(url).protocol)) {
    throw new ConfigError(`${quote(url)} is not a URL.`, 'Set `GITHUB_API_URL` to the address of the REST API.')
  }
}

/** One repository's API: sends requests, a bounded number at once, and tries again where that can help. */
export class Client {
  readonly rest: Octokit['rest']
  private readonly octokit: Octokit
  private readonly url: URL
  private readonly token: string
  private readonly repository: { owner?: string; repo?: string }
  private readonly reads = limiter(READS_AT_ONCE)
  private pausedUntil = 0

  constructor(api: Api) {
    assertUsable(api)
    const [owner, repo] = api.repository.split('/')
    const silent = () => undefined
    const log = { debug: silent, info: silent, warn: silent, error: silent }
    this.repository = { owner, repo }
    this.url = new URL(api.url)
    this.token = api.token
    this.octokit = new Octokit({
      auth: api.token,
      baseUrl: api.url.replace(/\/+$/, ''),
      userAgent: 'release-gate',
      request: { fetch: fetchThroughProxy, parseSuccessResponseBody: false, log },
      log,
    })
    this.octokit.hook.before('request', ({ headers }) => {
      headers['x-github-api-version'] = '2022-11-28'
    })
    this.rest = this.octokit.rest
  }

  /** A request to one of the methods in `rest`, about this repository. */
  request<Parameters>(endpoint: Endpoint<Parameters>, parameters: NoInfer<InRepository<Parameters>>): Request {
    return restRequest(endpoint, { ...this.repository, ...parameters })
  }

  /** A GraphQL query, which gets the variables `$owner` and `$repo`. */
  query(text: string): Request {
    const address = graphqlAddress(this.url, process.env.GITHUB_GRAPHQL_URL)
    const options = { baseUrl: address.origin, data: { query: text, variables: this.repository } }
    return {
      route: () => `POST ${address.pathname}`,
      permission: 'contents: read',
      writes: false,
      send: (signal) => this.octokit.request(`POST ${address.pathname}`, { ...options, request: { signal } }),
    }
  }

  /** Undefined where there is no such thing. */
  async find<Value>(request: Request, read: Reader<Value>, options: Options = {}): Promise<Value | undefined> {
    const { absent = [404] } = options
    const { value, failure } = await this.ask(request, read, options)
    if (!failure || (failure.refusal && absent.includes(failure.refusal.status))) return value
    throw failure.error
  }

  async send<Value>(request: Request, read: Reader<Value>, options: Options = {}): Promise<Value> {
    return (await this.find(request, read, { ...options, absent: [] })) as Value
  }

  /** Gives the last failure, and throws none. */
  async ask<Value>(request: Request, read: Reader<Value>, options: Options): Promise<Outcome<Value>> {
    const { retryIf = () => true } = options
    const attempt = () => this.attempt(request, read, options)
    for (let tries = 0; ; tries++) {
      try {
        // A write must not queue behind reads that hang.
        return { value: await (request.writes ? attempt() : this.reads(attempt)) }
      } catch (thrown) {
        const failure = explainFailure(thrown, request, { origin: this.url.origin, token: this.token })
        const { retry } = failure
        const backoff = BACKOFF_SECONDS[tries]
        if (!retry || backoff === undefined || !retryIf(failure)) return { failure }
        if (retry.afterSeconds === undefined) await sleep(backoff * 1000)
        else this.pausedUntil = Math.max(this.pausedUntil, now() + retry.afterSeconds * 1000)
      }
    }
  }

  private async attempt<Value>(request: Request, read: Reader<Value>, options: Options): Promise<Value> {
    while (this.pausedUntil > now()) await sleep(this.pausedUntil - now())
    const deadline = new Deadline(options.seconds ?? LIMITS.answerSeconds)
    try {
      const { data, headers } = await request.send(deadline.signal)
      // A 204 has no body.
      const body = (data || []) as Body
      return await read(options.download ? deadline.extendedBy(body) : body, headers.link ?? '')
    } finally {
      deadline.end()
    }
  }
}
