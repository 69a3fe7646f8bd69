// The files that differ between two commits by more than harmless edits. As few as possible are read.
import { ConfigError } from '../../../errors.js'
import type { File } from '../../../repository/repository.js'
import { compare, isFinal, parseTag } from '../../../version.js'
import { gatheredOnce, type Subject } from '../../scope.js'
import type { Policy } from '../policy.js'
import { editKind, type EditKind } from '../same-code/edits.js'
import { isOwnManifest, MANIFEST_GLOBS, namesInManifest } from '../same-code/own-packages.js'
import type { Selection } from '../same-code/selections.js'
import { changedFiles, type Commits, type Edit } from './changed-files.js'

const FIRST_BATCH = { files: 8, bytes: 2 * 2 ** 20 }
const LATER_BATCH = { files: 150, bytes: 16 * 2 ** 20 }

const ownPackages = gatheredOnce(async ({ head: { files } }: Subject<Policy>) => {
  const manifests = (await files.glob(MANIFEST_GLOBS)).filter(({ path }) => isOwnManifest(path))
  const names = await Promise.all(manifests.map((file) => files.read(file, (text) => namesInManifest(file.path, text))))
  return names.flatMap(({ value = [] }) => value)
})

const projectOf = gatheredOnce(async (subject: Subject<Policy>) => {
  const { files, version } = subject.head
  const prefix = subject.policy['tag-prefix']
  const tagged = (await files.repository.tags()).flatMap(({ name }) => parseTag(name, prefix) ?? [])
  const below = tagged.filter((one) => version && isFinal(one) && compare(one, version) < 0)
  return { version, lastTag: below.sort(compare).at(-1), ownNames: () => ownPackages(subject) }
})

/** A clone learns that a file is too large only when it reads it. */
function bytesOf({ head }: Subject<Policy>, file: File): Promise<Uint8Array | undefined> {
  return head.files.repository.blob(file).catch((thrown: unknown) => {
    if (thrown instanceof ConfigError && thrown.place.file === file.path) return undefined
    throw thrown
  })
}

async function kindOf(subject: Subject<Policy>, { before, after }: Edit): Promise<EditKind> {
  const [was, is] = await Promise.all([bytesOf(subject, before), bytesOf(subject, after)])
  return was && is ? editKind(after.path, [was, is], await projectOf(subject)) : 'real'
}

function* batchesOf(edits: Edit[]): Generator<Edit[]> {
  let batch = { limit: FIRST_BATCH, edits: [] as Edit[], bytes: 0 }
  for (const edit of edits) {
    batch.edits.push(edit)
    batch.bytes += edit.after.size ?? 0
    if (batch.edits.length < batch.limit.files && batch.bytes < batch.limit.bytes) continue
    yield batch.edits
    batch = { limit: LATER_BATCH, edits: [], bytes: 0 }
  }
  yield batch.edits
}

/** Enough of the files that differ to show that the first commit's test does not stand for the second. */
export async function untestedFiles(subject: Subject<Policy>, commits: Commits, selections: Selection[]) {
  const { certain, edits } = await changedFiles(subject, commits, selections)
  for (const batch of batchesOf(edits)) {
    const kinds = await Promise.all(batch.map((edit) => kindOf(subject, edit)))
    const found = batch.filter((_, at) => kinds[at] !== 'harmless').map(({ after }) => after.path)
    if (found.length || certain.length) return [...found, ...certain]
  }
  return []
}

/** Whether some edit is neither harmless nor doubtful. */
export async function hasRealChange(subject: Subject<Policy>, commits: Commits, selections: Selection[]) {
  const { certain, edits } = await changedFiles(subject, commits, selections)
  if (certain.length) return true
  for (const batch of batchesOf(edits)) {
    if ((await Promise.all(batch.map((edit) => kindOf(subject, edit)))).includes('real')) return true
  }
  return false
}
