// The `fetch` that Octokit is given. It is the one of @actions/github, but for redirects: that one picks a proxy once,
// by the API's host, and logs and artifacts redirect to another.
import { HttpClient } from '@actions/http-client'
import { fetch, type Response } from 'undici'
import { memo } from '../async.js'

const REDIRECTS = [301, 302, 303, 307, 308]
const MOST_REDIRECTS = 5

interface Init {
  method: string
  headers: Record<string, string>
  body?: string
  signal?: AbortSignal
}

/** Undefined where `https_proxy`, `http_proxy` and `no_proxy` call for none. */
const proxyFor = memo((origin: string) => new HttpClient(undefined, [], { keepAlive: true }).getAgentDispatcher(origin))

export async function fetchThroughProxy(address: string, init: Init): Promise<Response> {
  let url = new URL(address)
  let { headers } = init
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(url, { ...init, headers, redirect: 'manual', dispatcher: proxyFor(url.origin) })
    if (!REDIRECTS.includes(response.status)) return response
    await response.arrayBuffer()
    const next = new URL(response.headers.get('location') ?? '', url)
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw new Error('a redirect away from HTTPS')
    // The token is for the API alone.
    if (next.origin !== url.origin) headers = { 'user-agent': headers['user-agent'] ?? '' }
    url = next
  }
  throw new Error('too many redirects')
}
