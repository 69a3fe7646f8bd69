// The project's own source files, without its tests and what it vendors.
import { git } from '../../repository/git-process.js'
import type { Snapshot } from '../../repository/snapshot.js'

const SOURCES = 'py go rs java kt scala ts js mjs c h cc cpp hpp cs rb'.split(' ').map((extension) => `*.${extension}`)
/** Below a JVM source root, `example` is part of a package's name. */
const FOREIGN =
  /(?<!\/(?:java|kotlin|scala)(?:\/.*)?)(?:^|\/)(?:vendor|third_?party|node_modules|dist|build|target|examples?|samples?|docs?|\.[^/]+)\//
const TESTS =
  /(?:^|\/)(?:tests?|__tests__|testdata|fixtures|spec|benchmarks?)\/|(?:^|\/)test_[^/]*$|[._](?:test|spec)\.\w+$|_pb2?(?:_grpc)?\.\w+$/

export const isOwn = (path: string): boolean => !FOREIGN.test(path)
export const isOwnSource = (path: string): boolean => isOwn(path) && !TESTS.test(path)

/** The text of each source file that holds one of these words, in any case. git searches faster than reading would. */
export async function sourcesWith(top: string, files: Snapshot, words: string[]): Promise<Map<string, string>> {
  const patterns = words.flatMap((word) => ['-e', word])
  const { output } = await git(top, 'grep', '-IlziF', ...patterns, files.commit, '--', ...SOURCES)
  const paths = output.split('\0').map((name) => name.slice(files.commit.length + 1))
  const read = async (path: string) => {
    const file = await files.file(path)
    return [path, (file && (await files.read(file, (text) => text)).value) ?? ''] as const
  }
  return new Map(await Promise.all(paths.filter((path) => path && isOwnSource(path)).map(read)))
}
