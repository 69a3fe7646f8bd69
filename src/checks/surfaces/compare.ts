// Reads a surface at two commits, as little of it as will do, and compares them.
import { readUntil } from '../../async.js'
import type { File } from '../../repository/repository.js'
import { diffFiles, type Problem, type Snapshot } from '../../repository/snapshot.js'
import { joined, readerFor, readFile, readFiles, type Readings } from './read.js'
import type { Change, Reader, Way } from './reader.js'

export interface Side {
  commit: Snapshot
  way: Way
  files: File[]
}

export interface SideFacts {
  files: number
  hasNames: boolean
  problem?: Problem
}

export interface Comparison {
  before: SideFacts
  after: SideFacts
  /** The symbols that neither side has. */
  missing: string[]
  changes: Change[]
}

/** `symbols` and a `preset` are today's on both sides. */
export const readAlike = ({ way: a }: Side, { way: b }: Side): boolean => a.pattern === b.pattern && a.key === b.key

/** Only a file that changed can lose a name. Others are read until they show that the surface is there. */
async function readUnchanged(
  commit: Snapshot,
  reader: Reader<unknown>,
  unchanged: File[],
  changed: [Readings, Readings],
) {
  const sidesWith = (parts: Readings[]) =>
    changed.map((side) => joined([side, ...parts]).found) as [unknown[], unknown[]]
  const needsAll = (parts: Readings[]) => reader.needsAllFiles?.(...sidesWith(parts)) ?? false
  const showEnough = (parts: Readings[]) => {
    const sides = sidesWith(parts)
    return (
      needsAll(parts) ||
      (sides.every((found) => reader.names(found).length > 0) && !reader.missing?.(sides.flat()).length)
    )
  }
  const likely = new Set(unchanged.filter(({ path }) => reader.isLikely?.(path)))
  const files = [...likely, ...unchanged.filter((file) => !likely.has(file))]
  const some = await readUntil(files, (file) => readFile(commit, reader, file), showEnough)
  if (needsAll(some)) return joined([...some, await readFiles(commit, reader, files.slice(some.length))])
  // An unreadable file that did not change matters only where it may hold what was not found.
  return { ...joined(some), ...(showEnough(some) && { problems: [] }) }
}

/** `ignored` tells the files of `before` that the policy no longer names. Their names may move, but are not missed. */
export async function compareSides(
  surface: string,
  before: Side,
  after: Side,
  ignored: Set<string>,
): Promise<Comparison> {
  const [oldReader, reader] = await Promise.all([readerFor(before.way), readerFor(after.way)])
  const files = readAlike(before, after)
    ? diffFiles(before.files, after.files)
    : { before: before.files, after: after.files, same: [] }
  const changed = await Promise.all([
    readFiles(before.commit, oldReader, files.before),
    readFiles(after.commit, reader, files.after),
  ])
  const unchanged = await readUnchanged(after.commit, reader, files.same, changed)
  const [was, is] = [joined([changed[0], unchanged]), joined([changed[1], unchanged])]

  const factsOf = (side: Side, own: Readings, other: Readings) => ({
    files: side.files.length,
    hasNames: reader.names(own.found).length > 0,
    problem: own.problems.find(({ file }) => !ignored.has(file)) ?? reader.doubt?.(own.found, other.found),
  })
  return {
    before: factsOf(before, was, is),
    after: factsOf(after, is, was),
    missing: reader.missing?.([...was.found, ...is.found]) ?? [],
    changes: reader
      .changes(was.found, is.found, surface)
      .filter((change) => change.kind === 'changed' || !ignored.has(change.was.file)),
  }
}
