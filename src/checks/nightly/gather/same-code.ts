// Whether two commits hold the same code.
import { memo } from '../../../async.js'
import { ConfigError } from '../../../errors.js'
import type { File } from '../../../repository/repository.js'
import { gatheredOnce, type Subject } from '../../scope.js'
import { readValue } from '../../values.js'
import type { NightlyPolicy, Policy } from '../policy.js'
import { harmlessBut } from '../same-code/edits.js'
import { isOwnManifest, isOwnPackage, MANIFEST_GLOBS, namesInManifest } from '../same-code/own-packages.js'
import { coveredFiles, mendingFiles, type Selection } from '../same-code/selections.js'
import { changedFiles, type Edit } from './changed-files.js'

const FIRST_BATCH = { files: 8, bytes: 2 * 2 ** 20 }
const LATER_BATCH = { files: 150, bytes: 16 * 2 ** 20 }

/** How the tested commit differs from the judged one. */
export interface Difference {
  /** Neither commit contains the other. */
  unrelated: boolean
  versions: { format: string; tested?: string; judged?: string }[]
  /** Enough of the files that differ to show that some do. */
  files: string[]
}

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
  const mentions = was && is && harmlessBut(after.path, was, is, subject.head.version)
  if (!mentions) return false
  const own = mentions.length ? await ownPackages(subject) : []
  return mentions.every((mention) => isOwnPackage(mention, own))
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
async function differingFiles(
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

/** A format's version never changes harmlessly, even where it looks like the release's. */
async function differingVersions(subject: Subject<Policy>, commits: [string, string]): Promise<Difference['versions']> {
  const found = subject.coverage.versions.map(async ({ format, locator }) => {
    const [was, is] = await Promise.all(commits.map((commit) => readValue(subject.revisionAt(commit).files, locator)))
    return was?.value === is?.value ? [] : [{ format, tested: was?.value, judged: is?.value }]
  })
  return (await Promise.all(found)).flat()
}

export interface CodeComparer {
  /** Undefined where a test of this commit stands for the judged one. */
  differenceFrom: (tested: string) => Promise<Difference | undefined>
  /** Whether nothing but prose and harmless edits lies between two commits. */
  isUnchanged: (from: string, to: string) => Promise<boolean>
}

export function codeComparer(subject: Subject<Policy>, { covers }: NightlyPolicy): CodeComparer {
  const { commit: judged, repository } = subject.head.files
  const covered = coveredFiles(covers, subject.coverage.files, subject.policy)
  const mending = mendingFiles(covers, subject.coverage.files, subject.policy)

  async function differenceFrom(tested: string): Promise<Difference | undefined> {
    if (tested === judged) return undefined
    const [relation, versions, files] = await Promise.all([
      repository.relation(tested, judged),
      differingVersions(subject, [tested, judged]),
      differingFiles(subject, [tested, judged], covered, { namesEdits: true }),
    ])
    const unrelated = relation === 'unrelated'
    return unrelated || versions.length || files.length ? { unrelated, versions, files } : undefined
  }

  const leadsTo = memo((from: string) =>
    memo(async (to: string) => {
      if (from === to) return true
      const files = await differingFiles(subject, [from, to], mending)
      return !files.length && !(await differingVersions(subject, [from, to])).length
    }),
  )

  // Harmless edits lead towards the release's version, so two commits that both lack it meet in the judged one.
  async function isUnchanged(from: string, to: string): Promise<boolean> {
    const [directly, throughJudged] = await Promise.all([
      leadsTo(from)(to),
      Promise.all([leadsTo(from)(judged), leadsTo(to)(judged)]),
    ])
    return directly || throughJudged.every(Boolean)
  }

  return { differenceFrom: memo(differenceFrom), isUnchanged }
}
