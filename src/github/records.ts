import * as z from 'zod/mini'
import type { Client } from './client.js'

export type State = 'success' | 'failure' | 'error' | 'pending'

const combined = z.pipe(
  z.object({ statuses: z.array(z.object({ context: z.string(), state: z.string() })) }),
  z.transform(({ statuses }) => statuses),
)

export const recordContext = (tag: string): string => `release-gate/${tag}`

/** What the gate last said of a tag at this commit. `absent` lists the answers that mean "no such commit". */
export async function readRecord(
  client: Client,
  commit: string,
  tag: string,
  absent: number[] = [],
): Promise<string | undefined> {
  const isRecord = ({ context }: { context: string }) => context.toLowerCase() === recordContext(tag).toLowerCase()
  const enough = (statuses: { context: string }[]) => statuses.some(isRecord)
  return (await client.list({ path: `/commits/${commit}/status` }, combined, { absent, enough }))?.find(isRecord)?.state
}
