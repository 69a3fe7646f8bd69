import * as z from 'zod/mini'
import type { Branch, Tag } from '../repository/repository.js'
import { collect, encodePath, json, type Client } from './client.js'

export const sha = z.string().check(z.regex(/^[0-9a-f]{40,64}$/))
const target = z.object({ sha, type: z.string() })
const ref = z.object({ ref: z.string(), object: target })
const tagObject = z.object({ object: target, message: z.optional(z.string()) })

const toTag = ({ ref: name, object }: z.output<typeof ref>): Tag => ({
  name: name.replace('refs/tags/', ''),
  sha: object.sha,
  annotated: object.type === 'tag',
})

export async function listTags(client: Client): Promise<Tag[]> {
  // This list comes whole unless it is asked for in pages.
  return (await client.list({ path: '/git/matching-refs/tags' }, z.array(ref), { paged: false }))?.map(toTag) ?? []
}

export async function listBranches(client: Client): Promise<Branch[]> {
  const refs = (await client.list({ path: '/git/matching-refs/heads' }, z.array(ref), { paged: false })) ?? []
  return refs.map(({ ref: name, object }) => ({ name: name.replace('refs/heads/', ''), commit: object.sha }))
}

export async function deleteTag(client: Client, tag: string): Promise<void> {
  await client.send({ method: 'DELETE', path: `/git/refs/tags/${encodePath(tag)}` }, (body) => collect(body))
}

/** `name` is `heads/BRANCH` or `tags/TAG`. */
export async function readRef(client: Client, name: string): Promise<Tag | undefined> {
  const found = await client.find({ path: `/git/ref/${encodePath(name)}` }, json(ref))
  return found && toTag(found)
}

/** The commit under a tag, and an annotated tag's message. */
export async function peel(client: Client, tag: Omit<Tag, 'name'>): Promise<{ commit: string; message?: string }> {
  if (!tag.annotated) return { commit: tag.sha }
  const { object, message } = await client.send({ path: `/git/tags/${tag.sha}` }, json(tagObject))
  return { ...(await peel(client, { sha: object.sha, annotated: object.type === 'tag' })), message }
}

export async function defaultBranch(client: Client): Promise<string> {
  return (await client.send({ path: '' }, json(z.object({ default_branch: z.string() })))).default_branch
}
