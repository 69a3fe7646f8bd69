// Reads a surface at two commits, as little of it as will do, and compares them.
import { readUntil } from '../../async.js'
import type { File } from '../../repository/repository.js'
import { diffFiles, type Problem, type Snapshot } from '../../repository/snapshot.js'
import { joined, readerFor, readFile, readFiles, type Readings } from './read.js'
import type { Change, Reader, Selector } from './reader.js'

export interface Side {
  commit: Snapshot
  selector: Selector
  files: File[]
}

export interface SideFacts {
  files: number
  hasNames: boolean
  problem?: Problem
}

export interface SurfaceComparison {
  before: SideFacts
  after: SideFacts
  /** The symbols that neither side has. */
  missing: string[]
  changes: Change[]
}

/** `symbols` and a `preset` are today's on both sides. */
export const readAlike = ({ selector: a }: Side, { selector: b }: Side): boolean =>
  a.pattern === b.pattern && a.key === b.key

/** Those that bear on the changed files are all read. Others are read until they show that the surface is there. */
async function readUnchanged(
  commit: Snapshot,
  reader: Reader<unknown>,
  unchanged: File[],
  changed: [Readings, Readings],
): Promise<Readings> {
  const sidesWith = (parts: Readings[]) =>
    changed.map((side) => joined([side, ...parts]).found) as [unknown[], unknown[]]
  function neededAmong(files: File[], parts: Readings[]): Set<File> {
    const isNeeded = reader.needsUnchanged?.(...sidesWith(parts))
    return new Set(files.filter(({ path }) => isNeeded?.(path)))
  }
  function showEnough(parts: Readings[]): boolean {
    const sides = sidesWith(parts)
    return sides.every((found) => reader.names(found).length > 0) && !reader.missing?.(sides.flat()).length
  }

  const needed = neededAmong(unchanged, [])
  const first = await readFiles(commit, reader, [...needed])
  const unlikely = ({ path }: File) => Number(!reader.isLikely?.(path))
  const others = unchanged.filter((file) => !needed.has(file)).sort((a, b) => unlikely(a) - unlikely(b))
  const searched = await readUntil(
    others,
    (file) => readFile(commit, reader, file),
    (parts) => showEnough([first, ...parts]),
  )
  // What the search found may need further files in its turn.
  const late = searched.length ? neededAmong(others.slice(searched.length), searched) : []
  const parts = [first, ...searched, await readFiles(commit, reader, [...late])]
  // A file of the search that cannot be read matters only where it may hold what was not found.
  const counted = showEnough(parts) ? parts.toSpliced(1, searched.length) : parts
  return { found: joined(parts).found, problems: joined(counted).problems }
}

/** `ignored` tells the files of `before` that the policy no longer names. Their names may move, but are not missed. */
export async function compareSides(
  surface: string,
  before: Side,
  after: Side,
  ignored: Set<string>,
): Promise<SurfaceComparison> {
  const [oldReader, reader] = await Promise.all([readerFor(before.selector), readerFor(after.selector)])
  const files = readAlike(before, after)
    ? diffFiles(before.files, after.files)
    : { before: before.files, after: after.files, same: [] }
  const changed = await Promise.all([
    readFiles(before.commit, oldReader, files.before),
    readFiles(after.commit, reader, files.after),
  ])
  const unchanged = await readUnchanged(after.commit, reader, files.same, changed)
  const [was, is] = [joined([changed[0], unchanged]), joined([changed[1], unchanged])]

  const { changes, problemBefore, problemAfter } = reader.compare(was.found, is.found, surface)
  const factsOf = (side: Side, { found, problems }: Readings, problem?: Problem) => ({
    files: side.files.length,
    hasNames: reader.names(found).length > 0,
    problem: problems.find(({ file }) => !ignored.has(file)) ?? problem,
  })
  return {
    before: factsOf(before, was, problemBefore),
    after: factsOf(after, is, problemAfter),
    missing: reader.missing?.([...was.found, ...is.found]) ?? [],
    changes: changes.filter(({ place }) => !ignored.has(place.file ?? '')),
  }
}
