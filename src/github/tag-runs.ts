import * as z from 'zod/mini'
import { unique } from '../collections.js'
import { json, listUnder, sha } from './bodies.js'
import type { Client } from './client.js'

const runs = json(listUnder('workflow_runs', z.object({ head_branch: z.nullable(z.string()), head_sha: sha })))

/** The commits at which any workflow ran for a tag, newest first. Undefined where the token may not list runs. */
export async function commitsRunFor(client: Client, tag: string): Promise<string[] | undefined> {
  const list = (filter: { branch?: string }) =>
    client.find(client.request(client.rest.actions.listWorkflowRunsForRepo, filter), runs, { absent: [403, 404] })
  // A filtered list comes from a search index that can lag, so the newest runs of all are read too.
  const [newest, filtered] = await Promise.all([list({}), list({ branch: tag })])
  if (!newest || !filtered) return undefined
  return unique([...newest, ...filtered].filter((run) => run.head_branch === tag).map((run) => run.head_sha))
}
