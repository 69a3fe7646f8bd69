// Reads the files of a surface at one commit.
import type { File } from '../../repository/repository.js'
import type { Problem, Snapshot } from '../../repository/snapshot.js'
import { nameReader } from './names.js'
import type { Reader, Selector } from './reader.js'

export interface Readings {
  found: unknown[]
  problems: Problem[]
}

export async function readerFor({ symbols, preset, ...selector }: Selector): Promise<Reader<unknown>> {
  if (symbols) return (await import('./symbols/reader.js')).symbolReader(symbols)
  if (preset) return (await import('./presets/index.js')).presetReader(preset)
  return nameReader(selector)
}

export const joined = (parts: Readings[]): Readings => ({
  found: parts.flatMap(({ found }) => found),
  problems: parts.flatMap(({ problems }) => problems),
})

export async function readFile(commit: Snapshot, reader: Reader<unknown>, file: File): Promise<Readings> {
  if (!reader.reads(file.path)) return joined([])
  const { value, problem } = await commit.read(file, (text) => reader.read(file.path, text))
  return problem ? { found: [], problems: [problem] } : { found: [value], problems: [] }
}

export const readFiles = async (commit: Snapshot, reader: Reader<unknown>, files: File[]): Promise<Readings> =>
  joined(await Promise.all(files.map((file) => readFile(commit, reader, file))))

export async function allNames(commit: Snapshot, selector: Selector, globs: string[]) {
  const [reader, files] = await Promise.all([readerFor(selector), commit.glob(globs)])
  const { found, problems } = await readFiles(commit, reader, files)
  return { names: reader.names(found), problems }
}
