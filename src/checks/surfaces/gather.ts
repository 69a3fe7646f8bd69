import { gatherFormats, type FormatFacts } from '../formats/gather.js'
import { gatherNotes, type NotesFacts } from '../notes/gather.js'
import { inForce, isBelow, policyOf, specAt, type Release, type Revision, type Scope } from '../scope.js'
import { compareSides, readAlike, type Comparison, type Side } from './compare.js'
import type { Policy, Surface } from './policy.js'
import { allNames } from './read.js'
import { isSameKind, isWrittenForItsFiles, type FileName, type Way } from './reader.js'

export interface SurfacesFacts {
  surfaces: SurfaceFacts[]
  formats: FormatFacts[]
  notes: NotesFacts
}

export interface SurfaceFacts extends Comparison {
  name: string
  spec: Surface
  /** Absent where there is no previous release. */
  previous?: { isBelowSince: boolean; hadPolicy: boolean; hadSurface: boolean }
  /** The names of the earlier releases of the previous one's minor line. Read only if a change needs `deprecation`. */
  earlier: { tag: string; names: FileName[] }[]
}

const ownSpec = (revision: Revision<Policy>, name: string, today: Surface) =>
  specAt(revision, today, ({ surfaces }) => surfaces[name])

/** Two ways of reading spell the same value differently, so a release keeps its own only if that is of today's kind. */
const wayOf = (own: Surface, today: Surface): Way =>
  isWrittenForItsFiles(today) && isSameKind(own, today) ? own : today

async function sideBefore(previous: Release<Policy>, name: string, today: Surface): Promise<Side> {
  const own = await ownSpec(previous, name, today)
  // A symbol that joins the surface, with its file, is compared from then on.
  const globs = isWrittenForItsFiles(today) ? [own.files] : [own.files, today.files]
  const listed = await Promise.all(globs.map((files) => previous.files.glob(files)))
  const files = [...new Map(listed.flat().map((file) => [file.path, file])).values()]
  return { commit: previous.files, way: wayOf(own, today), files }
}

/** The files that still exist, and that the policy no longer names. That is for the policy's comparison to report. */
async function leftOut(before: Side, after: Side): Promise<Set<string>> {
  const named = new Set(after.files.map(({ path }) => path))
  const unnamed = before.files.filter(({ path }) => !named.has(path))
  const existing = await Promise.all(unnamed.map(({ path }) => after.commit.file(path)))
  return new Set(existing.flatMap((file) => file?.path ?? []))
}

/** So is a name that is still there, and that today's `pattern` or `key` no longer finds. */
async function withoutOverlooked(
  comparison: Comparison,
  before: Side,
  after: Side,
  globs: string[],
): Promise<Comparison> {
  if (readAlike(before, after)) return comparison
  const { names } = await allNames(after.commit, before.way, globs)
  const stillThere = new Set(names.map(({ name, file }) => `${name}\0${file}`))
  const changes = comparison.changes.filter(
    ({ kind, was }) => kind === 'changed' || !stillThere.has(`${was.name}\0${was.file}`),
  )
  return { ...comparison, changes }
}

async function readEarlier(
  { earlierInLine }: Scope<Policy>,
  name: string,
  today: Surface,
): Promise<SurfaceFacts['earlier']> {
  const readRelease = async (release: Release<Policy>) => {
    const own = await ownSpec(release, name, today)
    return { tag: release.label, names: (await allNames(release.files, wayOf(own, today), own.files)).names }
  }
  return Promise.all((await earlierInLine()).map(readRelease))
}

async function gatherSurface(scope: Scope<Policy>, name: string, spec: Surface): Promise<SurfaceFacts> {
  const { head, previous } = scope
  // In an audit, the judged release's files may have stood elsewhere.
  const own = await ownSpec(head, name, spec)
  const today = { ...(wayOf(own, spec) === own ? own : spec), files: own.files }
  const [files, earlierSide, earlierPolicy] = await Promise.all([
    head.files.glob(today.files),
    previous && sideBefore(previous, name, today),
    previous && policyOf(previous),
  ])
  const after: Side = { commit: head.files, way: today, files }
  const before = earlierSide ?? after
  const compared = await compareSides(name, before, after, await leftOut(before, after))
  const comparison = await withoutOverlooked(compared, before, after, today.files)
  const needsDeprecation = comparison.changes.some(({ kind }) => spec[kind] === 'deprecation')
  return {
    ...comparison,
    name,
    spec,
    previous: previous && {
      isBelowSince: isBelow(previous, spec.since),
      hadPolicy: earlierPolicy !== undefined,
      hadSurface: earlierPolicy?.surfaces[name] !== undefined,
    },
    earlier: needsDeprecation ? await readEarlier(scope, name, today) : [],
  }
}

export async function gatherSurfaces(scope: Scope<Policy>): Promise<SurfacesFacts> {
  const [surfaces, formats, notes] = await Promise.all([
    Promise.all(inForce(scope, scope.policy.surfaces).map(([name, spec]) => gatherSurface(scope, name, spec))),
    gatherFormats(scope),
    gatherNotes(scope),
  ])
  return { surfaces, formats: formats.versions, notes }
}
