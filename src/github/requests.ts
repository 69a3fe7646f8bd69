// Requests as values, made from Octokit's typed methods, so that the client can send one again and name it.
import type { Octokit } from '@octokit/rest'

interface Answer {
  data: unknown
  headers: { link?: string }
}

export interface Request {
  /** As in `GET /repos/acme/meter/git/tags/1a2b`. */
  route: () => string
  /** What the token needs for it, as in `contents: read`. */
  permission: string
  writes: boolean
  send: (signal: AbortSignal) => Promise<Answer>
}

/** One of the methods in `octokit.rest`. */
export interface Endpoint<Parameters> {
  (parameters?: Parameters): Promise<Answer>
  endpoint: Octokit['request']['endpoint']
}

/** An endpoint's parameters, but for those that name the repository. */
export type InRepository<Parameters> = {
  [Key in keyof Parameters as Exclude<Key, 'owner' | 'repo'>]: Parameters[Key]
}

function scopeOf(template: string): string {
  if (template.includes('/actions/')) return 'actions'
  return template.includes('/status') ? 'statuses' : 'contents'
}

export function restRequest<Parameters>(call: Endpoint<Parameters>, parameters: Record<string, unknown>): Request {
  const { method, url: template = '' } = call.endpoint.DEFAULTS
  const writes = method !== 'GET'
  return {
    route() {
      const { pathname } = new URL(call.endpoint({ ...parameters, url: template }).url)
      return `${method} ${decodeURIComponent(pathname)}`
    },
    permission: `${scopeOf(template)}: ${writes ? 'write' : 'read'}`,
    writes,
    send: (signal) => call({ ...parameters, request: { signal } } as Parameters),
  }
}

/** The token is for the API's origin alone, so a `given` address elsewhere is passed over. */
export function graphqlAddress(api: URL, given = ''): URL {
  if (URL.canParse(given) && new URL(given).origin === api.origin) return new URL(given)
  // Enterprise Server has `/api/v3` and `/api/graphql`.
  return new URL(`${api.origin}${api.pathname.replace(/(\/v3)?\/*$/, '')}/graphql`)
}
