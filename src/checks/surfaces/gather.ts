import { once, readUntil } from '../../async.js'
import { locateNames } from '../../readers/locate.js'
import type { File } from '../../repository/repository.js'
import { diffFiles, type Problem } from '../../repository/snapshot.js'
import { gatherNotes, type NotesFacts } from '../notes/gather.js'
import { inForce, isBelow, isNewSince, specAt, type Revision, type Scope } from '../scope.js'
import { changedNames, type FileName, type NameChange } from './names.js'
import type { Policy, Surface } from './policy.js'

export interface SurfacesFacts {
  surfaces: SurfaceFacts[]
  notes: NotesFacts
}

export interface SurfaceChange extends NameChange {
  /** Under `deprecation`: a release of the previous minor line in which the name was not deprecated. */
  undeprecatedIn?: string
}

export interface SurfaceFacts {
  name: string
  spec: Surface
  changes: SurfaceChange[]
  /** Set where it yields no names, or a file cannot be read. `at` is absent for the judged commit. */
  unreadable?: { at?: string; files: number; problem?: Problem }
}

type Where = Pick<Surface, 'files' | 'pattern' | 'key'>
interface Names {
  names: FileName[]
  problem?: Problem
}

const whereOf = ({ files, pattern, key }: Surface): Where => ({ files, pattern, key })

async function namesIn(revision: Revision<Policy>, where: Where, file: File): Promise<Names> {
  const { value = [], problem } = await revision.files.read(file, (text) => locateNames(file.path, text, where))
  return { names: value.map((name) => ({ ...name, file: file.path })), problem }
}

const joined = (parts: Names[]): Names => ({
  names: parts.flatMap(({ names }) => names),
  problem: parts.find(({ problem }) => problem)?.problem,
})
const readAll = async (revision: Revision<Policy>, where: Where, files: File[]) =>
  joined(await Promise.all(files.map((file) => namesIn(revision, where, file))))

function asOwn<Result>(
  revision: Revision<Policy>,
  name: string,
  spec: Surface,
  read: (where: Where) => Promise<Result>,
): Promise<Result> {
  const pick = ({ surfaces }: Policy) => surfaces[name] && whereOf(surfaces[name])
  return specAt(revision, whereOf(spec), pick).then(read)
}

async function addDeprecation(
  { earlierInLine, previous }: Scope<Policy>,
  name: string,
  spec: Surface,
  changes: SurfaceChange[],
): Promise<void> {
  const watched = changes.filter(({ kind }) => spec[kind] === 'deprecation')
  for (const change of watched) if (change.before.value !== 'deprecated') change.undeprecatedIn = previous?.label
  const open = watched.filter(({ undeprecatedIn }) => !undeprecatedIn)
  if (!previous || !open.length) return
  const line = await earlierInLine()
  const past = await Promise.all(
    line.map(async (release) => {
      return {
        tag: release.label,
        ...(await asOwn(release, name, spec, async (where) =>
          readAll(release, where, await release.files.glob(where.files)),
        )),
      }
    }),
  )
  for (const { tag, names } of past) {
    for (const change of open) {
      const all = names.filter((found) => found.name === change.before.name)
      const here = all.filter(({ file }) => file === change.before.file)
      const deprecated = all.length > 0 && (here.length ? here : all).every(({ value }) => value === 'deprecated')
      if (!deprecated) change.undeprecatedIn ??= tag
    }
  }
}

async function gatherSurface(scope: Scope<Policy>, name: string, spec: Surface): Promise<SurfaceFacts> {
  const { head, previous } = scope
  const today = await asOwn(head, name, spec, async (where) => ({ where, files: await head.files.glob(where.files) }))

  // Only files that changed can lose a name. Of the others, one that has a name shows that the pattern works.
  const compareWith = async (where: Where, listed: File[]) => {
    // A file that the policy no longer names has lost no name. That is for the policy's comparison to report.
    const named = new Set(today.files.map(({ path }) => path))
    const leftOut = await Promise.all(listed.map(async ({ path }) => !named.has(path) && head.files.file(path)))
    const old = listed.filter((_, at) => !leftOut[at])
    const sameWay = where.pattern === today.where.pattern && where.key === today.where.key
    const files = sameWay ? diffFiles(old, today.files) : { before: old, after: today.files, same: [] }
    const shared = once(async () =>
      joined(
        await readUntil(
          files.same,
          (file) => namesIn(head, where, file),
          (parts) => parts.some(({ names }) => names.length),
        ),
      ),
    )
    const side = async (revision: Revision<Policy> | undefined, how: Where, changed: File[]) => {
      const read = revision ? await readAll(revision, how, changed) : { names: [] }
      if (read.names.length || read.problem) return { ...read, empty: false }
      const rest = await shared()
      return { ...read, problem: rest.names.length ? undefined : rest.problem, empty: !rest.names.length }
    }
    const [before, after] = await Promise.all([
      side(previous, where, files.before),
      side(head, today.where, files.after),
    ])
    return { before: { ...before, files: old.length }, after: { ...after, files: today.files.length } }
  }
  const { before, after } = previous
    ? await asOwn(previous, name, spec, async (where) => compareWith(where, await previous.files.glob(where.files)))
    : await compareWith(today.where, today.files)

  const failed = ({ problem, empty }: typeof before) => problem !== undefined || empty
  if (failed(after)) {
    return { name, spec, changes: [], unreadable: { files: after.files, problem: after.problem } }
  }
  if (previous && failed(before)) {
    const excused =
      isBelow(previous, spec.since) ||
      (!before.problem && (await isNewSince(previous, ({ surfaces }) => surfaces[name])))
    return {
      name,
      spec,
      changes: [],
      unreadable: excused ? undefined : { at: previous.label, files: before.files, problem: before.problem },
    }
  }
  const changes = changedNames(before.names, after.names)
  await addDeprecation(scope, name, spec, changes)
  return { name, spec, changes }
}

export async function gatherSurfaces(scope: Scope<Policy>): Promise<SurfacesFacts> {
  const [surfaces, notes] = await Promise.all([
    Promise.all(inForce(scope, scope.policy.surfaces).map(([name, spec]) => gatherSurface(scope, name, spec))),
    gatherNotes(scope),
  ])
  return { surfaces, notes }
}
