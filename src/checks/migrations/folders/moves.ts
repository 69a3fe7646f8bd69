// Finds where a folder was at the previous release.
import { posix } from 'node:path'
import { groupBy } from '../../../collections.js'
import type { File } from '../../../repository/repository.js'
import type { FolderFile } from '../tools/tool.js'
import type { History } from './list.js'

/** More files with the same name or bytes say nothing more, and thousands of them would take long. */
const MOST_ALIKE = 20

/** A file's name, with its folder's where that is the one with the number: `2024_users/up.sql`. */
function tellingName(path: string): string {
  const [name, folder] = [posix.basename(path), posix.basename(posix.dirname(path))]
  return !/\d/.test(name) && (/\d/.test(folder) || name === 'migration.sql') ? `${folder}/${name}` : name
}

/** Where the folder would have been, if one of these old files is that migration. */
const foldersOf = (alike: File[] = [], { name }: FolderFile): string[] =>
  alike.slice(0, MOST_ALIKE).map(({ path }) => name.split('/').reduce((folder) => posix.dirname(folder), path))

interface Move {
  from: string
  to: string
  /** How many migrations speak for it. The same bytes count twice, the same name once. */
  weight: number
}

/**
 * The old path of each folder that has `arrived` from somewhere, given every file of the two releases. Only files that
 * are gone count, since a copy for another database is a new history. No folder came from one that has `stayed`.
 */
export function findMoves(arrived: History[], stayed: string[], before: File[], after: File[]): Map<string, string> {
  const [oldPaths, newPaths] = [new Set(before.map(({ path }) => path)), new Set(after.map(({ path }) => path))]
  const gone = before.filter(({ path }) => !newPaths.has(path))
  const newBlobs = new Set(after.filter(({ path }) => !oldPaths.has(path)).map(({ sha }) => sha))
  const byBlob = groupBy(gone, ({ sha }) => sha)
  // A file whose bytes turn up elsewhere went there, whatever else has its name.
  const edited = gone.filter(({ sha }) => !newBlobs.has(sha))
  const byName = groupBy(edited, ({ path }) => tellingName(path))

  const moves = arrived.flatMap(({ path: to, migrations }): Move[] => {
    const votes = migrations.flatMap(({ file }) => {
      const same = foldersOf(byBlob.get(file.sha), file)
      return [...same, ...same, ...foldersOf(byName.get(tellingName(file.path)), file)]
    })
    return [...groupBy(votes, (from) => from)].map(([from, { length }]) => ({ from, to, weight: length }))
  })

  const [sources, taken] = [new Map<string, string>(), new Set(stayed)]
  for (const { from, to } of moves.sort((a, b) => b.weight - a.weight)) {
    if (sources.has(to) || taken.has(from)) continue
    sources.set(to, from)
    taken.add(from)
  }
  return sources
}
