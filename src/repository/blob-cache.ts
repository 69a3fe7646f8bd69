import { setFlagsFromString } from 'node:v8'
import type { File } from './repository.js'

const KEPT_BYTES = 128 * 2 ** 20
const LARGE_BYTES = 2 ** 20

/**
 * V8 lets its old objects grow to four times what is in use, and gives the young ones up to 200 MB. Once it has seen many
 * tokens last, it also takes all later ones for old. Together, that trebles the memory that a large file takes.
 */
const collectGarbageSooner = () =>
  setFlagsFromString('--heap-growing-percent=10 --semi-space-growth-factor=1 --no-allocation-site-pretenuring')

/** Reads each blob once. The least recently used ones go, so that a long audit does not keep every changelog. */
export function cacheBlobs(read: (file: File) => Promise<Uint8Array>): (file: File) => Promise<Uint8Array> {
  const cache = new Map<string, { bytes: Promise<Uint8Array>; size: number }>()
  let total = 0

  function makeRoom() {
    for (const [sha, { size }] of cache) {
      if (total <= KEPT_BYTES) return
      // One that is still on its way takes no room.
      if (size === 0) continue
      cache.delete(sha)
      total -= size
    }
  }

  async function load(file: File) {
    const bytes = await read(file)
    if (bytes.length > LARGE_BYTES) collectGarbageSooner()
    const entry = cache.get(file.sha)
    if (entry) {
      entry.size = bytes.length
      total += bytes.length
    }
    makeRoom()
    return bytes
  }

  return (file) => {
    // Its commit is in another repository. This is how `git diff` shows one.
    if (file.submodule) return Promise.resolve(Buffer.from(`Subproject commit ${file.sha}\n`))
    const entry = cache.get(file.sha) ?? { bytes: load(file), size: 0 }
    // A map keeps the order of insertion.
    cache.delete(file.sha)
    cache.set(file.sha, entry)
    return entry.bytes
  }
}
