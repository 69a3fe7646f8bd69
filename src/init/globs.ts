// Keeps the lists of paths in a policy short.
import { posix } from 'node:path'
import { groupBy, unique } from '../collections.js'
import { compileGlob, escapeGlob } from '../glob.js'
import type { Project } from './discovery.js'

const LEAST_FOR_A_GLOB = 3

/** `a/b/c.go` with a `*` for each of its parts in turn. The file's own name keeps its extension. */
function globsFor(path: string): string[] {
  const parts = escapeGlob(path).split('/')
  const starFor = (part: string, at: number) =>
    at === parts.length - 1 ? part.replace(/^[^.]*(?:\..*(?=\.))?/, '*') : '*'
  const oneStar = parts.map((part, at) => parts.with(at, starFor(part, at)).join('/'))
  const anyDepth = parts.slice(0, -1).map((_, at) => [...parts.slice(0, at), '**', parts.at(-1)].join('/'))
  // `**/main` would say nothing, and match whatever is called so one day.
  return /migrat/i.test(parts.at(-1) ?? '') ? [...oneStar, ...anyDepth.toReversed()] : oneStar
}

/** Names `wanted` in fewer entries, with globs that match none of `unwanted`. */
export function shorten(wanted: string[], unwanted: string[]): string[] {
  const options = wanted.flatMap((path) => globsFor(path).map((glob) => ({ glob, path })))
  const widestFirst = [...groupBy(options, ({ glob }) => glob)].sort(([, a], [, b]) => b.length - a.length)
  const left = new Set(wanted)
  const globs: string[] = []
  for (const [glob, matches] of widestFirst) {
    if (matches.filter(({ path }) => left.has(path)).length < LEAST_FOR_A_GLOB) continue
    const { regex } = compileGlob(glob)
    if (unwanted.some((path) => regex.test(path))) continue
    globs.push(glob)
    for (const { path } of matches) left.delete(path)
  }
  return [...globs, ...[...left].map(escapeGlob)].sort()
}

/** Names each file by all of its JVM module's sources, so that a class may move, and a new one is guarded too. */
export function wholeModules({ paths: all, isOwn }: Project, paths: string[]): string[] {
  const rootOf = (path: string) => /^(?:.*\/)?src\/(?:main|\w+Main)\//.exec(path)?.[0]
  const inModules = paths.flatMap((path) => {
    const root = rootOf(path)
    // A class may also go from Java to Kotlin.
    return root ? `${escapeGlob(root)}**/*${posix.extname(path).replace(/^\.(?:java|kt)$/, '.{java,kt}')}` : []
  })
  const others = paths.filter((path) => !rootOf(path))
  return [
    ...unique(inModules),
    ...shorten(
      others,
      all.filter((path) => !isOwn(path)),
    ),
  ]
}

/** One item stands for a list of one. */
export const oneOrList = (items: string[]): string | string[] => (items.length === 1 && items[0] ? items[0] : items)
