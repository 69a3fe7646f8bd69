import { HttpClient } from '@actions/http-client'
import { Agent, fetch, type Dispatcher, type RequestInit } from 'undici'
import { memo } from '../async.js'

export const SILENCE_SECONDS = 20
const timeouts = { headersTimeout: SILENCE_SECONDS * 1000, bodyTimeout: SILENCE_SECONDS * 1000 }

const direct = new Agent({ connectTimeout: SILENCE_SECONDS * 1000 })
const routeTo = memo((origin: string): Dispatcher => new HttpClient().getAgentDispatcher(origin) ?? direct)

// The proxy is chosen for each hop, since logs and artifacts redirect to another host.
const dispatcher = direct.compose(
  () => (options, handler) => routeTo(String(options.origin)).dispatch({ ...options, ...timeouts }, handler),
)

/** fetch, which drops the token when a redirect leaves the API's origin. */
export const proxiedFetch = (url: string, init: RequestInit): ReturnType<typeof fetch> =>
  fetch(url, { ...init, dispatcher })
