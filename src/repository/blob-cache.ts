import type { File } from './repository.js'

const KEPT_BYTES = 128 * 2 ** 20

/** Reads each blob once. The least recently used ones go, so that a long audit does not keep every changelog. */
export function cacheBlobs(read: (file: File) => Promise<Uint8Array>): (file: File) => Promise<Uint8Array> {
  const cache = new Map<string, { bytes: Promise<Uint8Array>; size: number }>()
  let total = 0

  const load = async (file: File) => {
    const bytes = await read(file)
    const entry = cache.get(file.sha)
    if (entry) total += entry.size = bytes.length
    for (const [sha, { size }] of cache) {
      if (total <= KEPT_BYTES) break
      if (size && cache.delete(sha)) total -= size
    }
    return bytes
  }

  return (file) => {
    const entry = cache.get(file.sha) ?? { bytes: load(file), size: 0 }
    cache.delete(file.sha)
    cache.set(file.sha, entry)
    return entry.bytes
  }
}
