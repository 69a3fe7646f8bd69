// Bodies are read here, because Octokit turns one that is cut short into an empty one.
import * as z from 'zod/mini'

export type Body = AsyncIterable<Uint8Array>
export type Schema<Value> = z.ZodMiniType<Value>

export const sha = z.string().check(z.regex(/^[0-9a-f]{40,64}$/))

export async function collect(body: Body, limit?: { bytes: number; error: () => Error }): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body) {
    size += chunk.length
    if (limit && size > limit.bytes) throw limit.error()
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** For an answer that says all in its status. */
export async function ignore(body: Body): Promise<void> {
  await collect(body)
}

export const json =
  <Value>(schema: Schema<Value>) =>
  async (body: Body): Promise<Value> => {
    const parsed = schema.safeParse(JSON.parse((await collect(body)).toString()))
    if (!parsed.success) throw new Error(`the answer lacks ${parsed.error.issues[0]?.path.join('.') || 'its content'}`)
    return parsed.data
  }

/** A list that the answer holds under one key, as in `{ total_count: 2, jobs: [...] }`. */
export const listUnder = <Item>(key: string, item: Schema<Item>): Schema<Item[]> =>
  z.pipe(
    z.object({ [key]: z.array(item) }),
    z.transform((page) => page[key] ?? []),
  )
