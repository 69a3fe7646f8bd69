import { posix } from 'node:path'
import type { Policy } from '../../policy/schema.js'
import { readManifest, WORKSPACE_VERSION } from './manifest.js'
import type { File } from '../../repository/repository.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { readValue, type Value } from '../values.js'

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

export async function gatherManifests(files: Snapshot, { manifests }: Policy): Promise<Value[]> {
  const excluded = manifests.filter((entry): entry is string => typeof entry === 'string' && entry.startsWith('!'))
  const read = async (entry: Policy['manifests'][number]): Promise<Value[]> => {
    if (typeof entry !== 'string') return [await readValue(files, entry)]
    if (excluded.includes(entry)) return []
    const found = await files.glob([entry, ...excluded])
    if (!found.length) return [{ problem: { file: entry, reason: 'matches no file' }, absent: true }]
    return Promise.all(found.map((file) => manifestVersion(files, file)))
  }
  return (await Promise.all(manifests.map(read))).flat()
}
