// How the commit that the nightly tested differs from the one being judged.
import { readUntil } from '../../../async.js'
import type { File } from '../../../repository/repository.js'
import { diffFiles } from '../../../repository/snapshot.js'
import type { Revision, Subject } from '../../scope.js'
import { readValue } from '../../values.js'
import type { NightlyPolicy, Policy } from '../policy.js'
import { differsOnlyByVersion } from '../version-lines.js'

export interface Drift {
  related: boolean
  versions: { name: string; tested?: string; judged?: string }[]
  /** Enough of the covered files that differ to show that some do. */
  files: string[]
}

async function driftedFiles(tested: Revision<Policy>, head: Revision<Policy>, globs: string[]): Promise<string[]> {
  const { before, after } = diffFiles(...(await Promise.all([tested.files.glob(globs), head.files.glob(globs)])))
  const [was, is] = [new Map(before.map((file) => [file.path, file])), new Set(after.map(({ path }) => path))]
  const cameOrWent = [...before.filter(({ path }) => !is.has(path)), ...after.filter(({ path }) => !was.has(path))].map(
    ({ path }) => path,
  )
  const differs = async (file: File) => {
    const read = ({ files }: Revision<Policy>, which = file) => files.read(which, (text) => text)
    const [old, now] = await Promise.all([read(tested, was.get(file.path)), read(head)])
    const harmless =
      head.version &&
      old.value !== undefined &&
      now.value !== undefined &&
      differsOnlyByVersion(old.value, now.value, head.version)
    return harmless ? [] : [file.path]
  }
  const edited = after.filter(({ path }) => was.has(path))
  const found = await readUntil(
    edited,
    differs,
    (results) => results.length > 0 && cameOrWent.length + results.flat().length > 0,
  )
  return [...found.flat(), ...cameOrWent]
}

export async function gatherDrift(
  commit: string,
  subject: Subject<Policy>,
  { covers = [] }: NightlyPolicy,
): Promise<Drift> {
  const { head, coverage } = subject
  const tested = subject.revisionAt(commit)
  const readVersions = async ({ format, locator }: (typeof coverage.versions)[number]) => {
    const [was, is] = await Promise.all([readValue(tested.files, locator), readValue(head.files, locator)])
    return was.value === is.value ? [] : [{ name: format, tested: was.value, judged: is.value }]
  }
  const [relation, versions, files] = await Promise.all([
    head.files.repository.relation(commit, head.files.commit),
    Promise.all(coverage.versions.map(readVersions)),
    Promise.all([covers, ...coverage.files].map((globs) => driftedFiles(tested, head, globs))),
  ])
  return { related: relation !== 'unrelated', versions: versions.flat(), files: [...new Set(files.flat())] }
}
