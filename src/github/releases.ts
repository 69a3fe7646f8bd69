import * as z from 'zod/mini'
import { json } from './bodies.js'
import type { Client } from './client.js'
import { pagedList } from './lists.js'

const release = z.object({ tag_name: z.string(), body: z.nullish(z.string()) })

/** The tag's published GitHub Release. A draft is not found. */
export async function readRelease(client: Client, tag: string): Promise<{ body: string } | undefined> {
  const found = await client.find(client.request(client.rest.repos.getReleaseByTag, { tag }), json(release))
  return found && { body: found.body ?? '' }
}

export async function hasReleaseOrDraft(client: Client, tag: string): Promise<boolean> {
  const hasTag = (releases: { tag_name: string }[]) => releases.some(({ tag_name }) => tag_name === tag)
  const [published, listed = []] = await Promise.all([
    readRelease(client, tag),
    // Only the list has drafts.
    pagedList(client, client.rest.repos.listReleases, {}, z.array(release))(hasTag),
  ])
  return published !== undefined || hasTag(listed)
}
