import { posix } from 'node:path'
import type { File } from '../../repository/repository.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { isBelow, type Scope } from '../scope.js'
import { readValue, type Value } from '../values.js'
import { readManifest, WORKSPACE_VERSION } from './manifest.js'
import type { Manifest, Policy } from './policy.js'

export interface VersionFacts {
  manifests: Value[]
  /** Where the tag passed the gate before it came to this commit. */
  moved?: { tag: string; from: string }
  runsHidden?: boolean
}

async function workspaceVersion(files: Snapshot, crate: string): Promise<Value> {
  for (let folder = posix.dirname(crate); ; folder = posix.dirname(folder)) {
    const found = await readValue(files, { file: [posix.join(folder, 'Cargo.toml')], key: WORKSPACE_VERSION })
    if (!found.absent) return found
    if (folder === '.')
      return { problem: { file: crate, reason: 'takes its version from a workspace that has none' }, absent: true }
  }
}

export async function manifestVersion(files: Snapshot, file: File): Promise<Value> {
  const { value, problem } = await files.read(file, (text) => readManifest(file.path, text))
  if (problem) return { problem, absent: false }
  return value === 'inherited' ? workspaceVersion(files, file.path) : { ...value, file: file.path }
}

async function readManifests(files: Snapshot, manifests: Manifest[]): Promise<Value[]> {
  const excluded = manifests.filter((entry): entry is string => typeof entry === 'string' && entry.startsWith('!'))
  const byName = async (globs: string[]): Promise<Value[]> => {
    const found = await files.glob([...globs, ...excluded])
    if (!found.length) return [{ problem: { file: globs.join(', '), reason: 'matches no file' }, absent: true }]
    return Promise.all(found.map((file) => manifestVersion(files, file)))
  }
  const read = async (entry: Manifest): Promise<Value[]> => {
    if (typeof entry === 'string') return excluded.includes(entry) ? [] : byName([entry])
    return (entry.symbol ?? entry.key ?? entry.pattern) ? [await readValue(files, entry)] : byName(entry.file)
  }
  return (await Promise.all(manifests.map(read))).flat()
}

export async function gatherVersion(scope: Scope<Policy>): Promise<VersionFacts> {
  const { head, policy, tag, changesOnly } = scope
  if (changesOnly || !head.version) return { manifests: [] }
  const listed = policy.manifests.filter((entry) => typeof entry === 'string' || !isBelow(head, entry.since))
  const [manifests, { passedAt, runsHidden }] = await Promise.all([readManifests(head.files, listed), scope.tagPast()])
  return { manifests, moved: tag && passedAt ? { tag, from: passedAt } : undefined, runsHidden }
}
