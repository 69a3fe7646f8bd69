// Links .proto files to what they import.
import { posix } from 'node:path'
import { memo, once } from '../../async.js'
import { groupBy } from '../../collections.js'
import type { File } from '../../repository/repository.js'
import type { Problem } from '../../repository/snapshot.js'
import { parseAll, type ProtoSet } from './files.js'
import { publicImports, sharedLength, type ProtoFile } from './reader/model.js'
import { resolver, type Schema } from './reader/resolve.js'

/** Include paths are the build's secret, so an import is the nearest file whose path ends with it. */
function importFinder<Item extends { path: string }>(
  files: Item[],
): (importer: string, path: string) => Item | undefined {
  const byName = groupBy(files, ({ path }) => posix.basename(path))
  const endingWith = memo((path: string) =>
    (byName.get(posix.basename(path)) ?? []).filter((file) => `/${file.path}`.endsWith(`/${path}`)),
  )
  return (importer, path) => {
    const nearerFirst = (a: Item, b: Item) =>
      sharedLength(b.path, importer) - sharedLength(a.path, importer) || a.path.length - b.path.length
    return endingWith(path)
      .filter((file) => file.path !== importer)
      .sort(nearerFirst)[0]
  }
}

/** These files alone, linked only to each other. */
export const withoutImports = (files: ProtoFile[]): Schema => ({ files, resolve: resolver(importFinder(files)) })

/** Reads what these files import, and what that passes on with `import public`. It adds to `problems`. */
export async function withImports(
  { snapshot, files }: ProtoSet,
  own: ProtoFile[],
  problems: Problem[],
): Promise<Schema> {
  const findInSet = importFinder(files)
  const finderOfAll = once(async () => importFinder(await snapshot.glob(['**/*.proto'])))
  const find = async (importer: string, path: string) =>
    findInSet(importer, path) ??
    (path.startsWith('google/protobuf/') ? undefined : (await finderOfAll())(importer, path))

  const parsed = new Map(own.map((file) => [file.path, file]))
  const tried = new Set([...parsed.keys(), ...problems.map(({ file }) => file)])
  const links = new Map<string, string>()
  let imports = own.flatMap((file) => file.imports.map(({ path }) => ({ importer: file.path, path })))
  while (imports.length) {
    const wanted: File[] = []
    for (const { importer, path } of imports) {
      const file = await find(importer, path)
      if (!file) continue
      links.set(`${importer}\0${path}`, file.path)
      if (!tried.has(file.path)) wanted.push(file)
      tried.add(file.path)
    }
    const read = await parseAll(snapshot, wanted)
    for (const problem of read.problems) problems.push(problem)
    for (const file of read.parsed) parsed.set(file.path, file)
    imports = read.parsed.flatMap((file) => publicImports(file).map((path) => ({ importer: file.path, path })))
  }
  return { files: own, resolve: resolver((importer, path) => parsed.get(links.get(`${importer}\0${path}`) ?? '')) }
}
