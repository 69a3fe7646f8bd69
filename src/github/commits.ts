// A commit's tree, and its place in the history.
import * as z from 'zod/mini'
import { messageOf } from '../errors.js'
import type { Relation } from '../repository/repository.js'
import { json } from './bodies.js'
import type { Client } from './client.js'

interface TreeItem {
  path: string
  mode: string
  sha: string
  size?: number
}

// A tree has up to 100,000 entries, too many to check one by one.
const tree = z.object({ truncated: z.boolean(), tree: z.custom<TreeItem[]>(Array.isArray) })
const comparison = z.object({ status: z.enum(['identical', 'ahead', 'behind', 'diverged']) })
const RELATIONS = { identical: 'same', ahead: 'ancestor', behind: 'descendant', diverged: 'unrelated' } as const

/** `id` is a tree's or a commit's. */
export function readTree(client: Client, id: string, { recursive }: { recursive: boolean }) {
  // GitHub recurses on any value, even `false`.
  const parameters = { tree_sha: id, recursive: recursive ? '1' : undefined }
  return client.send(client.request(client.rest.git.getTree, parameters), json(tree))
}

export async function compare(client: Client, commit: string, other: string): Promise<Relation> {
  const basehead = `${commit}...${other}`
  const page = (number: number) =>
    client.request(client.rest.repos.compareCommitsWithBasehead, { basehead, per_page: 1, page: number })
  try {
    // Every page has the status, and only the first has the diff, which can take GitHub too long to build.
    const withoutDiff = await client.find(page(2), json(comparison), { absent: [404, 422] })
    const { status } = withoutDiff ?? (await client.send(page(1), json(comparison)))
    return RELATIONS[status]
  } catch (thrown) {
    // Only its words tell this 404 from that of a missing commit.
    if (/no common ancestor/i.test(messageOf(thrown))) return 'unrelated'
    throw thrown
  }
}
