// How the commit that the nightly tested differs from the one being judged.
import { readUntil } from '../../../async.js'
import { compareFormatVersions, type FormatVersion } from '../../../format-version.js'
import { coversOf } from '../../../policy/covers.js'
import type { Format, Policy } from '../../../policy/schema.js'
import { changedDefinitions } from '../../protos/reader/pairs.js'
import { differsOnlyByVersion } from '../version-lines.js'
import type { File } from '../../../repository/repository.js'
import { diffFiles } from '../../../repository/snapshot.js'
import { unique } from '../../../collections.js'
import { listProtos, parseChanged } from '../../protos/gather.js'
import { readAs, type Revision } from '../../revision.js'
import { readFormatVersion } from '../../values.js'

export interface Drift {
  related: boolean
  versions: { name: string; tested?: FormatVersion; judged: FormatVersion }[]
  definitions: string[]
  /** Enough of the covered files that differ to show that some do. */
  files: string[]
}

async function driftedVersions(
  tested: Revision,
  head: Revision,
  name: string,
  format: Format,
): Promise<Drift['versions']> {
  const [was, is] = await Promise.all([readFormatVersion(tested, name, format), readFormatVersion(head, name, format)])
  if (is.value === undefined || (was.value !== undefined && !compareFormatVersions(was.value, is.value))) return []
  return [{ name, tested: was.value, judged: is.value }]
}

async function driftedDefinitions(
  tested: Revision,
  head: Revision,
  name: string,
  { protos }: Format,
): Promise<string[]> {
  if (!protos) return []
  const sets = await Promise.all([
    readAs(
      tested,
      protos,
      ({ formats }) => formats?.[name]?.protos,
      (globs) => listProtos(tested.files, globs),
    ),
    listProtos(head.files, protos),
  ])
  const { before, after } = await parseChanged(...sets)
  const unreadable = [...before.problems, ...after.problems].map(({ file }) => file)
  return unreadable.length ? unreadable : changedDefinitions(before.parsed, after.parsed)
}

async function driftedFiles(tested: Revision, head: Revision, globs: string[]): Promise<string[]> {
  const { before, after } = diffFiles(...(await Promise.all([tested.files.glob(globs), head.files.glob(globs)])))
  const [was, is] = [new Map(before.map((file) => [file.path, file])), new Set(after.map(({ path }) => path))]
  const cameOrWent = [...before.filter(({ path }) => !is.has(path)), ...after.filter(({ path }) => !was.has(path))].map(
    ({ path }) => path,
  )
  const differs = async (file: File) => {
    const read = ({ files }: Revision, which = file) => files.read(which, (text) => text)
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

export async function gatherDrift(tested: Revision, head: Revision, policy: Policy): Promise<Drift> {
  if (tested.files.commit === head.files.commit) return { related: true, versions: [], definitions: [], files: [] }
  const formats = Object.entries(policy.formats ?? {})
  const [relation, versions, definitions, files] = await Promise.all([
    head.files.repository.relation(tested.files.commit, head.files.commit),
    Promise.all(formats.map(([name, format]) => driftedVersions(tested, head, name, format))),
    Promise.all(formats.map(([name, format]) => driftedDefinitions(tested, head, name, format))),
    driftedFiles(tested, head, coversOf(policy)),
  ])
  return {
    related: relation !== 'unrelated',
    versions: versions.flat(),
    definitions: unique(definitions.flat()),
    files,
  }
}
