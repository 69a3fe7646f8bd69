// Three ways to read a file's bytes. Whichever delivers them, they are trusted only if they hash to the blob's id.
import { createHash } from 'node:crypto'
import * as z from 'zod/mini'
import { collect, json, type Body } from './bodies.js'
import type { Client } from './client.js'

const SHA1_DIGITS = 40
const TRY_ONCE = { retryIf: () => false }
/** GitHub ends a query after 10 s, and REST can still deliver what a batch does not. */
const FOR_BATCH = { ...TRY_ONCE, seconds: 15 }

const contents = z.object({ content: z.string() })
// With `errors`, any part of the answer may be null.
const batch = z.object({
  data: z.object({ repository: z.record(z.string(), z.nullable(z.object({ text: z.nullish(z.string()) }))) }),
})

export function isBlob(bytes: Uint8Array, id: string): boolean {
  const hash = createHash(id.length === SHA1_DIGITS ? 'sha1' : 'sha256')
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id
}

export function readBlob(client: Client, id: string): Promise<Uint8Array> {
  const headers = { accept: 'application/vnd.github.raw+json' }
  const read = async (body: Body) => {
    const bytes = await collect(body)
    if (!isBlob(bytes, id)) throw new Error(`the ${bytes.length} bytes that arrived are not this file`)
    return bytes
  }
  return client.send(client.request(client.rest.git.getBlob, { file_sha: id, headers }), read, { download: true })
}

/** What may be the file at a path, before the tree has told its id. Check it with `isBlob`. */
export async function readByPath(client: Client, commit: string, path: string): Promise<Uint8Array | undefined> {
  const request = client.request(client.rest.repos.getContent, { path, ref: commit })
  const { value } = await client.ask(request, json(contents), TRY_ONCE)
  return value && Buffer.from(value.content, 'base64')
}

function batchQuery(ids: string[]): string {
  const objects = ids.map((id, at) => `b${at}: object(oid: ${JSON.stringify(id)}) { ... on Blob { text } }`)
  return `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${objects.join(' ')} } }`
}

/**
 * Many blobs in one request, in the order of `ids`. One that is binary, cut or lost is undefined.
 * So is the whole, where the request failed.
 */
export async function readBatch(client: Client, ids: string[]): Promise<(Uint8Array | undefined)[] | undefined> {
  const { value } = await client.ask(client.query(batchQuery(ids)), json(batch), FOR_BATCH)
  if (!value) return undefined
  return ids.map((id, at) => {
    const bytes = Buffer.from(value.data.repository[`b${at}`]?.text ?? '')
    return isBlob(bytes, id) ? bytes : undefined
  })
}
