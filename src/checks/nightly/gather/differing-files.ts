// The files that differ between two commits by more than harmless edits. As few as possible are read.
import { ConfigError } from '../../../errors.js'
import type { File } from '../../../repository/repository.js'
import { gatheredOnce, type Subject } from '../../scope.js'
import type { Policy } from '../policy.js'
import { packagesBumpedBy } from '../same-code/edits.js'
import { isOwnManifest, isOwnPackage, MANIFEST_GLOBS, namesInManifest } from '../same-code/own-packages.js'
import type { Selection } from '../same-code/selections.js'
import { changedFiles, type Edit } from './changed-files.js'

const FIRST_BATCH = { files: 8, bytes: 2 * 2 ** 20 }
const LATER_BATCH = { files: 150, bytes: 16 * 2 ** 20 }

const ownPackages = gatheredOnce(async ({ head: { files } }: Subject<Policy>) => {
  const manifests = (await files.glob(MANIFEST_GLOBS)).filter(({ path }) => isOwnManifest(path))
  const names = await Promise.all(manifests.map((file) => files.read(file, (text) => namesInManifest(file.path, text))))
  return names.flatMap(({ value = [] }) => value)
})

/** A clone learns that a file is too large only when it reads it. */
function bytesOf({ head }: Subject<Policy>, file: File): Promise<Uint8Array | undefined> {
  return head.files.repository.blob(file).catch((thrown: unknown) => {
    if (thrown instanceof ConfigError && thrown.place.file === file.path) return undefined
    throw thrown
  })
}

async function isHarmless(subject: Subject<Policy>, { before, after }: Edit): Promise<boolean> {
  const [was, is] = await Promise.all([bytesOf(subject, before), bytesOf(subject, after)])
  const bumped = was && is && (await packagesBumpedBy(after.path, was, is, subject.head.version))
  if (!bumped) return false
  const own = bumped.length ? await ownPackages(subject) : []
  return bumped.every((name) => isOwnPackage(name, own))
}

function* batchesOf(edits: Edit[]): Generator<Edit[]> {
  let [limit, bytes] = [FIRST_BATCH, 0]
  let batch: Edit[] = []
  for (const edit of edits) {
    batch.push(edit)
    bytes += edit.after.size ?? 0
    if (batch.length < limit.files && bytes < limit.bytes) continue
    yield batch
    ;[limit, bytes, batch] = [LATER_BATCH, 0, []]
  }
  yield batch
}

async function realEditsIn(subject: Subject<Policy>, batch: Edit[]): Promise<string[]> {
  const harmless = await Promise.all(batch.map((edit) => isHarmless(subject, edit)))
  return batch.filter((_, at) => !harmless[at]).map(({ after }) => after.path)
}

/** Reads until a file differs. With `namesEdits`, it reads some even where one is already known to. */
export async function differingFiles(
  subject: Subject<Policy>,
  [from, to]: [string, string],
  selections: Selection[],
  { namesEdits = false } = {},
): Promise<string[]> {
  const { certain, edits } = await changedFiles(
    subject.revisionAt(from).files,
    subject.revisionAt(to).files,
    selections,
  )
  if (certain.length && !namesEdits) return certain
  for (const batch of batchesOf(edits)) {
    const found = (await realEditsIn(subject, batch)).concat(certain)
    if (found.length) return found
  }
  return []
}
