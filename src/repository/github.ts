import * as z from 'zod/mini'
import { early, memo, once } from '../async.js'
import { GitHubError, messageOf } from '../errors.js'
import { collect, encodePath, json, type Client } from '../github/client.js'
import { listBranches, listTags, peel, readRef, sha } from '../github/refs.js'
import { LIMITS } from '../limits.js'
import { cacheBlobs } from './blob-cache.js'
import { kindOf, tooLarge, type Entry, type File, type Folder, type Relation, type Repository } from './repository.js'

interface TreeItem {
  path: string
  mode: string
  sha: string
  size?: number
}

// A tree has up to 100,000 entries, too many to check one by one.
const tree = z.object({ truncated: z.boolean(), tree: z.custom<TreeItem[]>(Array.isArray) })
const comparison = z.object({ status: z.enum(['identical', 'ahead', 'behind', 'diverged']) })
const contents = z.object({ sha, encoding: z.literal('base64'), content: z.string(), size: z.number() })
const RELATIONS = { identical: 'same', ahead: 'ancestor', behind: 'descendant', diverged: 'unrelated' } as const

export function gitHubRepository(client: Client): Repository {
  const folders = new Map<string, Promise<Folder>>()
  const preloaded = memo<string, Promise<z.output<typeof contents> | undefined>[]>(() => [])

  /** One request lists every folder below. Where GitHub truncates that, each is asked for when it is needed. */
  async function listFolder(id: string): Promise<Folder> {
    const path = `/git/trees/${id}`
    let listing = await client.send({ path, query: { recursive: 1 } }, json(tree))
    const whole = !listing.truncated
    if (!whole) listing = await client.send({ path }, json(tree))
    if (listing.truncated) throw new GitHubError('A folder has more entries than GitHub lists.', 'Split the folder.')

    const folderAt = memo<string, Map<string, Entry>>(() => new Map())
    for (const item of listing.tree) {
      const cut = item.path.lastIndexOf('/')
      const entry = { kind: kindOf(item.mode), sha: item.sha, size: item.size }
      folderAt(item.path.slice(0, cut + 1)).set(item.path.slice(cut + 1), entry)
      if (whole && entry.kind === 'folder') folders.set(item.sha, Promise.resolve(folderAt(`${item.path}/`)))
    }
    return folderAt('')
  }

  function folder(id: string): Promise<Folder> {
    const listing = folders.get(id) ?? listFolder(id)
    folders.set(id, listing)
    return listing
  }

  async function readBlob(file: File): Promise<Uint8Array> {
    if ((file.size ?? 0) > LIMITS.fileBytes) throw tooLarge(file.path)
    const copies = await Promise.all(preloaded(file.path))
    const copy = copies.find((one) => one?.sha === file.sha)
    const inline = copy && Buffer.from(copy.content, 'base64')
    if (inline && inline.length === file.size) return inline
    return client.send({ path: `/git/blobs/${file.sha}`, accept: 'application/vnd.github.raw+json' }, async (body) => {
      const bytes = await collect(body)
      if (bytes.length !== (file.size ?? bytes.length))
        throw new Error(`got ${bytes.length} of ${file.size ?? 0} bytes`)
      return bytes
    })
  }

  // By path the file arrives with the tree, not a trip after it. The tree still decides what is there.
  const preloadAt = memo((commit: string) =>
    memo((path: string) => {
      void early(folder(commit))
      const copy = client.find(
        { path: `/contents/${encodePath(path)}`, query: { ref: commit } },
        async (body) => contents.safeParse(await json(z.unknown())(body)).data,
      )
      preloaded(path).push(copy.catch(() => undefined))
    }),
  )

  const compare = memo(async (range: string): Promise<Relation> => {
    try {
      return RELATIONS[
        (await client.send({ path: `/compare/${range}`, query: { per_page: 1 } }, json(comparison))).status
      ]
    } catch (thrown) {
      // Only its words tell this 404 from that of a missing commit.
      if (/no common ancestor/i.test(messageOf(thrown))) return 'unrelated'
      throw thrown
    }
  })
  const relation = (commit: string, other: string) =>
    commit === other ? Promise.resolve<Relation>('same') : compare(`${commit}...${other}`)
  const peeled = memo(async (id: string) => (await peel(client, { sha: id, annotated: true })).commit)

  return {
    tags: once(() => listTags(client)),
    branches: once(() => listBranches(client)),
    commitOf: (tag) => (tag.annotated ? peeled(tag.sha) : Promise.resolve(tag.sha)),
    relation,
    async onBranch(commit, branch) {
      const head = await readRef(client, `heads/${branch}`)
      return head !== undefined && ['same', 'ancestor'].includes(await relation(commit, head.sha))
    },
    root: folder,
    folder,
    blob: cacheBlobs(readBlob),
    preload: (commit, path) => preloadAt(commit)(path),
  }
}
