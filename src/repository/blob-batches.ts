// Reads the files that are asked for in one tick together, so that requests do not grow with their number.
import { setImmediate as nextTick } from 'node:timers/promises'
import { readBatch, readBlob } from '../github/blobs.js'
import { READS_AT_ONCE, type Client } from '../github/client.js'
import type { File } from './repository.js'

/** An ordinary release's files are read one by one, side by side. A batch that lacks one would cost a second trip. */
const FEW_FILES = 10
const BATCH_FILES = 150
const BATCH_BYTES = 2 * 2 ** 20
/** A batch cuts longer texts. */
const LARGEST_IN_BATCH = 500_000

function splitIntoBatches(files: File[]): File[][] {
  const batches: File[][] = []
  let batch: File[] = []
  let bytes = 0
  for (const file of files) {
    const { size = 0 } = file
    if (batch.length === BATCH_FILES || bytes + size > BATCH_BYTES) {
      batches.push(batch)
      batch = []
      bytes = 0
    }
    batch.push(file)
    bytes += size
  }
  return [...batches, batch]
}

export function batchBlobs(client: Client): (file: File) => Promise<Uint8Array> {
  let few = FEW_FILES
  let gathering: { files: File[]; reads: Promise<Map<File, Promise<Uint8Array | undefined>>> } | undefined

  async function sendBatch(batch: File[]) {
    const ids = batch.map(({ sha }) => sha)
    const delivered = await readBatch(client, ids)
    // The next may fail too, and take its time about it. That is worth risking only for many files.
    if (!delivered) few = READS_AT_ONCE
    return delivered
  }

  async function sendAfterTick(files: File[]) {
    await nextTick()
    gathering = undefined
    const reads = new Map<File, Promise<Uint8Array | undefined>>()
    if (files.length <= few) return reads
    for (const batch of splitIntoBatches(files)) {
      const sent = sendBatch(batch)
      for (const [at, file] of batch.entries())
        reads.set(
          file,
          sent.then((delivered) => delivered?.[at]),
        )
    }
    return reads
  }

  async function fromBatch(file: File): Promise<Uint8Array | undefined> {
    if ((file.size ?? 0) > LARGEST_IN_BATCH) return undefined
    if (!gathering) {
      const files: File[] = []
      gathering = { files, reads: sendAfterTick(files) }
    }
    gathering.files.push(file)
    return (await gathering.reads).get(file)
  }

  return async (file) => (await fromBatch(file)) ?? readBlob(client, file.sha)
}
