import { early, memo, once } from '../async.js'
import { GitHubError } from '../errors.js'
import { isBlob, readByPath } from '../github/blobs.js'
import type { Client } from '../github/client.js'
import { compare, readTree } from '../github/commits.js'
import { listBranches, listTags, peel, readRef } from '../github/refs.js'
import { LIMITS } from '../limits.js'
import { batchBlobs } from './blob-batches.js'
import { cacheBlobs } from './blob-cache.js'
import { kindOf, tooLarge, type Entry, type File, type Folder, type Relation, type Repository } from './repository.js'

/** Lists a folder by its id, or a commit's root by the commit's. */
function folderReader(client: Client): (id: string) => Promise<Folder> {
  const folders = new Map<string, Promise<Folder>>()

  /** One request lists every folder below. Where GitHub truncates that, each is asked for when it is needed. */
  async function listFolder(id: string): Promise<Folder> {
    let listing = await readTree(client, id, { recursive: true })
    const whole = !listing.truncated
    if (!whole) listing = await readTree(client, id, { recursive: false })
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

  return (id) => {
    const listing = folders.get(id) ?? listFolder(id)
    folders.set(id, listing)
    return listing
  }
}

export function gitHubRepository(client: Client): Repository {
  const folder = folderReader(client)
  const readInBatch = batchBlobs(client)
  const copiesOf = memo<string, Promise<Uint8Array | undefined>[]>(() => [])

  // By path the file arrives with the tree, not a trip after it. The tree still decides what is there.
  const preloadAt = memo((commit: string) =>
    memo((path: string) => {
      void early(folder(commit))
      copiesOf(path).push(early(readByPath(client, commit, path)))
    }),
  )

  async function readFile(file: File): Promise<Uint8Array> {
    if ((file.size ?? 0) > LIMITS.fileBytes) throw tooLarge(file.path)
    for (const pending of copiesOf(file.path)) {
      const copy = await pending
      if (copy && isBlob(copy, file.sha)) return copy
    }
    return readInBatch(file)
  }

  const compared = memo((commit: string) => memo((other: string) => compare(client, commit, other)))
  const relation = async (commit: string, other: string): Promise<Relation> =>
    commit === other ? 'same' : compared(commit)(other)
  const peeled = memo(async (id: string) => (await peel(client, { sha: id, annotated: true })).commit)
  const headOf = memo((branch: string) => readRef(client, `heads/${branch}`))

  return {
    tags: once(() => listTags(client)),
    branches: once(() => listBranches(client)),
    commitOf: (tag) => (tag.annotated ? peeled(tag.sha) : Promise.resolve(tag.sha)),
    relation,
    async onBranch(commit, branch) {
      const head = await headOf(branch)
      return head !== undefined && ['same', 'ancestor'].includes(await relation(commit, head.sha))
    },
    root: folder,
    folder,
    blob: cacheBlobs(readFile),
    preload: (commit, path) => preloadAt(commit)(path),
  }
}
