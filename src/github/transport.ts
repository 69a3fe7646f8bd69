// What Octokit takes for `fetch`, on node:http. The real one compiles a WebAssembly parser before its first request,
// ignores HTTPS_PROXY, and reads a large log at half the speed.
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { pipeline } from 'node:stream'
import { buffer, text } from 'node:stream/consumers'
import { createGunzip } from 'node:zlib'
import { HttpClient } from '@actions/http-client'
import { memo } from '../async.js'

const SILENCE_SECONDS = 20
const MOST_REDIRECTS = 5

interface Init {
  method: string
  headers: Record<string, string>
  body?: string
}

/** The proxy is chosen for each host, since logs and artifacts redirect to another. */
const agentFor = memo((origin: string) => new HttpClient(undefined, [], { keepAlive: true }).getAgent(origin))

function send(url: URL, { method, headers, body }: Init): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const silence = () => new Error(`no answer for ${SILENCE_SECONDS} s`)
    const options = { method, headers: { ...headers, 'accept-encoding': 'gzip' }, agent: agentFor(url.origin) }
    const request = (url.protocol === 'https:' ? https : http).request(url, options)
    // A socket's own timeout does not cover connecting through a proxy.
    const waiting = setTimeout(() => {
      reject(silence())
      request.destroy()
    }, SILENCE_SECONDS * 1000)
    request.on('response', (response) =>
      resolve(response.setTimeout(SILENCE_SECONDS * 1000, () => response.destroy(silence()))),
    )
    request.on('error', reject)
    for (const event of ['response', 'error']) request.on(event, () => clearTimeout(waiting))
    request.end(body)
  })
}

export async function fetchOverHttp(address: string, init: Init) {
  let url = new URL(address)
  let response = await send(url, init)
  for (let hops = 0; [301, 302, 303, 307, 308].includes(response.statusCode ?? 0); hops++) {
    const next = new URL(response.resume().headers.location ?? '', url)
    if (hops === MOST_REDIRECTS) throw new Error('too many redirects')
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw new Error('a redirect away from HTTPS')
    // The token is for the API alone.
    if (next.origin !== url.origin) init = { ...init, headers: { 'user-agent': init.headers['user-agent'] ?? '' } }
    response = await send((url = next), init)
  }
  const zipped = response.headers['content-encoding'] === 'gzip'
  const body = zipped ? pipeline(response, createGunzip(), () => undefined) : response
  return {
    url: url.href,
    status: response.statusCode,
    headers: new Map(Object.entries(response.headers)),
    body,
    text: () => text(body),
    arrayBuffer: () => buffer(body),
  }
}
