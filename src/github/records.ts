import * as z from 'zod/mini'
import { oneLine } from '../text.js'
import { ignore, listUnder } from './bodies.js'
import type { Client } from './client.js'
import { pagedList } from './lists.js'

export type State = 'success' | 'failure' | 'error' | 'pending'

interface Status {
  context: string
  state: State
  /** Any text. It is cut to what GitHub takes. */
  description: string
  url: string
}

const status = z.object({ context: z.string(), state: z.string() })

export const recordContext = (tag: string): string => `release-gate/${tag}`

const isRecordOf =
  (tag: string) =>
  ({ context }: { context: string }) =>
    context.toLowerCase() === recordContext(tag).toLowerCase()

/** What the gate last said of a tag at this commit. `absent` lists the answers that mean "no such commit". */
export async function readRecord(
  client: Client,
  commit: string,
  tag: string,
  absent: number[] = [],
): Promise<string | undefined> {
  const statuses = listUnder('statuses', status)
  const list = pagedList(client, client.rest.repos.getCombinedStatusForRef, { ref: commit }, statuses, absent)
  return (await list((found) => found.some(isRecordOf(tag))))?.find(isRecordOf(tag))?.state
}

/** Every state that a tag's record has had, newest first. Of two runs at once, one can write over the other's. */
export async function readRecordStates(client: Client, commit: string, tag: string): Promise<string[]> {
  const list = pagedList(client, client.rest.repos.listCommitStatusesForRef, { ref: commit }, z.array(status))
  return ((await list()) ?? []).filter(isRecordOf(tag)).map(({ state }) => state)
}

/** GitHub refuses more than 140 characters, and any outside the Basic Multilingual Plane, such as 🚀. */
const fitDescription = (text: string) => oneLine(text.replace(/[`\u{10000}-\u{10ffff}]/gu, ''), 139)

export async function writeStatus(client: Client, commit: string, status: Status): Promise<void> {
  const { context, state, description, url } = status
  const parameters = { sha: commit, context, state, description: fitDescription(description), target_url: url }
  await client.send(client.request(client.rest.repos.createCommitStatus, parameters), ignore)
}
