// Starts a workflow run. A request that is sent again may start a second run, so none is.
import * as z from 'zod/mini'
import { json, type Body, type Client } from './client.js'

export type Dispatch =
  | { outcome: 'started'; id: number }
  /** GitHub did not name the run, or its answer was lost. Look for the run. */
  | { outcome: 'unknown' }
  /** `reason` is in GitHub's words, and not yet quoted. */
  | { outcome: 'refused'; reason: string }

const details = z.object({ workflow_run_id: z.number() })
const readId = (body: Body) => json(details)(body).then(({ workflow_run_id }) => workflow_run_id)

/** These are about the token or the rate limit, and not about the workflow. */
const DENIED = [401, 403, 429]

async function send(client: Client, file: string, data: object): Promise<Dispatch> {
  const path = `/actions/workflows/${encodeURIComponent(file)}/dispatches`
  const { value, failure } = await client.sendOnce({ method: 'POST', path, data }, readId)
  if (!failure) return { outcome: 'started', id: value }
  const { refusal, error } = failure
  if (!refusal || refusal.status >= 500 || refusal.status === 408) return { outcome: 'unknown' }
  if (DENIED.includes(refusal.status)) throw error
  return { outcome: 'refused', reason: refusal.said || `status ${refusal.status}` }
}

export async function dispatch(client: Client, file: string, ref: string): Promise<Dispatch> {
  const first = await send(client, file, { ref, return_run_details: true })
  // Enterprise Server refuses this key, and has then started nothing.
  const refusesKey = first.outcome === 'refused' && first.reason.includes('return_run_details')
  return refusesKey ? send(client, file, { ref }) : first
}
