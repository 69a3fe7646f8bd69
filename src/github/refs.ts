import * as z from 'zod/mini'
import type { Branch, Tag } from '../repository/repository.js'
import { ignore, json, sha } from './bodies.js'
import type { Client } from './client.js'
import { pagedList } from './lists.js'

const target = z.object({ sha, type: z.string() })
const ref = z.object({ ref: z.string(), object: target })
const tagObject = z.object({ object: target, message: z.optional(z.string()) })

const toTag = ({ ref: name, object }: z.output<typeof ref>): Tag => ({
  name: name.replace('refs/tags/', ''),
  sha: object.sha,
  annotated: object.type === 'tag',
})

async function listRefs(client: Client, kind: 'tags' | 'heads') {
  // This list comes whole unless it is given a page size.
  const parameters = { ref: kind, per_page: undefined }
  return (await pagedList(client, client.rest.git.listMatchingRefs, parameters, z.array(ref))()) ?? []
}

export async function listTags(client: Client): Promise<Tag[]> {
  return (await listRefs(client, 'tags')).map(toTag)
}

export async function listBranches(client: Client): Promise<Branch[]> {
  const refs = await listRefs(client, 'heads')
  return refs.map(({ ref: name, object }) => ({ name: name.replace('refs/heads/', ''), commit: object.sha }))
}

export function deleteTag(client: Client, tag: string): Promise<void> {
  return client.send(client.request(client.rest.git.deleteRef, { ref: `tags/${tag}` }), ignore)
}

/** `name` is `heads/BRANCH` or `tags/TAG`. */
export async function readRef(client: Client, name: string): Promise<Tag | undefined> {
  const found = await client.find(client.request(client.rest.git.getRef, { ref: name }), json(ref))
  return found && toTag(found)
}

/** The commit under a tag, and an annotated tag's message. */
export async function peel(client: Client, tag: Omit<Tag, 'name'>): Promise<{ commit: string; message?: string }> {
  if (!tag.annotated) return { commit: tag.sha }
  const request = client.request(client.rest.git.getTag, { tag_sha: tag.sha })
  const { object, message } = await client.send(request, json(tagObject))
  return { ...(await peel(client, { sha: object.sha, annotated: object.type === 'tag' })), message }
}

export async function defaultBranch(client: Client): Promise<string> {
  const repository = z.object({ default_branch: z.string() })
  return (await client.send(client.request(client.rest.repos.get, {}), json(repository))).default_branch
}
