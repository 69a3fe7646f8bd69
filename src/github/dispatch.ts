// Starts a workflow run. A request that is sent again may start a second run, so only one that was turned away is.
import * as z from 'zod/mini'
import { json } from './bodies.js'
import type { Client } from './client.js'

export type Dispatch =
  | { outcome: 'started'; id: number }
  /** GitHub did not name the run, or its answer was lost. Look for the run. */
  | { outcome: 'unknown' }
  /** `reason` is in GitHub's words, and not yet quoted. */
  | { outcome: 'refused'; reason: string }

const details = z.object({ workflow_run_id: z.number() })
const ASK_FOR_ID = 'return_run_details'

export async function dispatch(client: Client, file: string, ref: string, askForId = true): Promise<Dispatch> {
  const parameters = { workflow_id: file, ref, ...(askForId && { [ASK_FOR_ID]: true }) }
  const request = client.request(client.rest.actions.createWorkflowDispatch, parameters)
  const { value, failure } = await client.ask(request, json(details), { retryIf: ({ rateLimited }) => rateLimited })
  if (!failure) return { outcome: 'started', id: value.workflow_run_id }

  const { error, refusal, rateLimited } = failure
  if (rateLimited) throw error
  if (!refusal) return { outcome: 'unknown' }
  const { status, said } = refusal
  // These are about the token, and not about the workflow.
  if (status === 401 || status === 403) throw error
  // Enterprise Server refuses the key, and has then started nothing.
  if (askForId && status === 422 && said.includes(ASK_FOR_ID)) return dispatch(client, file, ref, false)
  return { outcome: 'refused', reason: said || `status ${status}` }
}
