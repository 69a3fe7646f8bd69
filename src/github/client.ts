import { Octokit } from '@octokit/rest'
import type * as z from 'zod/mini'
import { limiter, memo } from '../async.js'
import { now, sleep } from '../clock.js'
import { ConfigError, GitHubError } from '../errors.js'
import { LIMITS } from '../limits.js'
import { quote } from '../text.js'
import { explainFailure, type Failure } from './failures.js'
import { fetchOverHttp } from './transport.js'

/** GitHub allows 100 at once, which the repository's other workflows share. */
const READS_AT_ONCE = 48
const BACKOFF_SECONDS = [0.4, 1.6]

export type Body = AsyncIterable<Uint8Array>
export type Schema<Value> = z.ZodMiniType<Value>

export interface Request {
  method?: 'POST' | 'DELETE'
  /** Below the repository's address, already encoded. */
  path: string
  query?: Record<string, string | number>
  accept?: string
  data?: object
}

export const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/')

export async function collect(body: Body, limit?: { bytes: number; error: () => Error }): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body) {
    if (limit && (size += chunk.length) > limit.bytes) throw limit.error()
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

export const json =
  <Value>(schema: Schema<Value>) =>
  async (body: Body): Promise<Value> => {
    const parsed = schema.safeParse(JSON.parse((await collect(body)).toString()))
    if (!parsed.success) throw new Error(`the answer lacks ${parsed.error.issues[0]?.path.join('.') || 'its content'}`)
    return parsed.data
  }

/** One repository's REST API. Bodies are read here, because Octokit turns one that is cut short into an empty one. */
export class Client {
  private readonly octokit: Octokit
  private readonly reads = limiter(READS_AT_ONCE)
  private readonly origin: string
  private pausedUntil = 0

  constructor(private readonly api: { url: string; repository: string; token: string }) {
    if (!/^[\x21-\x7e]+$/.test(api.token)) {
      throw new ConfigError('The token is empty, or holds a space or a line break.', 'Give the gate a valid token.')
    }
    if (!URL.canParse(api.url)) {
      throw new ConfigError(`${quote(api.url)} is not a URL.`, 'Set `GITHUB_API_URL` to the address of the REST API.')
    }
    const ignore = () => undefined
    this.origin = new URL(api.url).origin
    this.octokit = new Octokit({
      auth: api.token,
      baseUrl: api.url.replace(/\/+$/, ''),
      userAgent: 'release-gate',
      request: { fetch: fetchOverHttp, parseSuccessResponseBody: false },
      log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    })
  }

  /** `read` runs again from the start on each try. A status in `absent` is an answer: there is no such thing. */
  async find<Value>(
    request: Request,
    read: (body: Body, link: string) => Promise<Value>,
    absent: readonly number[] = [404],
  ): Promise<Value | undefined> {
    const route = `${request.method ?? 'GET'} /repos/${this.api.repository}${request.path}`
    const attempt = () => this.attempt(route, request, read)
    for (let tries = 0; ; tries++) {
      try {
        // A write must not queue behind reads that hang.
        return await (request.method ? attempt() : this.reads(attempt))
      } catch (thrown) {
        const { error, status, retry } = explainFailure(thrown, route, { origin: this.origin, token: this.api.token })
        if (status && absent.includes(status)) return undefined
        const backoff = BACKOFF_SECONDS[tries]
        if (!retry || backoff === undefined) throw error
        if (retry.afterSeconds === undefined) await sleep(backoff * 1000)
        else this.pausedUntil = Math.max(this.pausedUntil, now() + retry.afterSeconds * 1000)
      }
    }
  }

  async send<Value>(request: Request, read: (body: Body, link: string) => Promise<Value>): Promise<Value> {
    return (await this.find(request, read, [])) as Value
  }

  /** For a request that must not be repeated. */
  async sendOnce<Value>(
    request: Request,
    read: (body: Body) => Promise<Value>,
  ): Promise<
    | { value: Value; failure?: undefined }
    | { value?: undefined; failure: Failure & { refusal?: { status: number; said: string } } }
  > {
    const route = `${request.method ?? 'GET'} /repos/${this.api.repository}${request.path}`
    try {
      return { value: await this.attempt(route, request, read) }
    } catch (thrown) {
      const failure = explainFailure(thrown, route, { origin: this.origin, token: this.api.token })
      const { response } = thrown as { response?: { status: number; data?: { message?: string } } }
      const said = response?.data?.message?.replaceAll(this.api.token, '***') ?? ''
      return { failure: { ...failure, refusal: response && { status: response.status, said } } }
    }
  }

  /** A list's pages, each read at most once. Undefined where the first page is `absent`. */
  pages<Item>(
    request: Request,
    schema: Schema<Item[]>,
    { absent = [], paged = true }: { absent?: number[]; paged?: boolean } = {},
  ): (enough?: (items: Item[]) => boolean) => Promise<Item[] | undefined> {
    const read = async (body: Body, link: string) => ({
      items: await json(schema)(body),
      more: /rel="next"/.test(link),
    })
    const readPage = memo((page: number) => {
      const query = { ...request.query, ...(paged && { per_page: 100 }), ...(page > 1 && { page }) }
      return this.find({ ...request, query }, read, page === 1 ? absent : [])
    })
    return async (enough) => {
      let all: Item[] = []
      for (let page = 1; page <= LIMITS.pages; page++) {
        const answer = await readPage(page)
        if (!answer) return undefined
        all = all.concat(answer.items)
        if (!answer.more || enough?.(all)) return all
      }
      throw new GitHubError(
        `${quote(request.path)} has more than the limit of ${LIMITS.pages} pages.`,
        'If these are runs, give the nightly a workflow that only a schedule or a person starts.',
      )
    }
  }

  /** Every item of a list, or as many pages as are `enough`. */
  list<Item>(
    request: Request,
    schema: Schema<Item[]>,
    options: { absent?: number[]; enough?: (items: Item[]) => boolean; paged?: boolean } = {},
  ): Promise<Item[] | undefined> {
    return this.pages(request, schema, options)(options.enough)
  }

  private async attempt<Value>(route: string, request: Request, read: (body: Body, link: string) => Promise<Value>) {
    while (this.pausedUntil > now()) await sleep(this.pausedUntil - now())
    const response = await this.octokit.request(route, {
      ...request.query,
      ...request.data,
      headers: { accept: request.accept ?? 'application/vnd.github+json', 'x-github-api-version': '2022-11-28' },
    })
    return read((response.data || []) as Body, response.headers.link ?? '')
  }
}
