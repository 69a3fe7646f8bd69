// The .proto files of one commit.
import type { File } from '../../repository/repository.js'
import type { Problem, Snapshot } from '../../repository/snapshot.js'
import type { ProtoFile } from './reader/model.js'

export interface ProtoSet {
  snapshot: Snapshot
  files: File[]
}

export interface Parsed {
  parsed: ProtoFile[]
  problems: Problem[]
}

export async function listProtos(snapshot: Snapshot, globs: string[]): Promise<ProtoSet> {
  return { snapshot, files: (await snapshot.glob(globs)).filter(({ path }) => /\.proto\w*$/.test(path)) }
}

export async function parseAll(snapshot: Snapshot, files: File[]): Promise<Parsed> {
  if (!files.length) return { parsed: [], problems: [] }
  const { parseProto } = await import('./reader/parser.js')
  const readings = await Promise.all(files.map((file) => snapshot.read(file, (text) => parseProto(file.path, text))))
  return {
    parsed: readings.flatMap(({ value }) => value ?? []),
    problems: readings.flatMap(({ problem }) => problem ?? []),
  }
}
