import { isDeepStrictEqual } from 'node:util'
import { unique } from '../../collections.js'
import type { Name } from '../../source/structured.js'
import { gatherFormats, type FormatFacts } from '../formats/gather.js'
import { gatherNotes, type NotesFacts } from '../notes/gather.js'
import { inForce, isBelow, policyOf, specAt, type Release, type Revision, type Scope } from '../scope.js'
import { compareSides, readAlike, type SurfaceComparison, type Side } from './compare.js'
import { placeOf } from './names.js'
import type { Policy, Surface } from './policy.js'
import { allNames } from './read.js'
import { isSameKind, isWrittenForItsFiles, type Change } from './reader.js'

export interface SurfacesFacts {
  surfaces: SurfaceFacts[]
  formats: FormatFacts[]
  notes: NotesFacts
}

export interface SurfaceFacts extends SurfaceComparison {
  name: string
  spec: Surface
  /** Absent where there is no previous release. */
  previous?: { isBelowSince: boolean; hadPolicy: boolean; hadSurface: boolean }
  /** The names of the earlier releases of the previous one's minor line. Read only if a change needs `deprecation`. */
  earlier: { tag: string; names: Name[] }[]
}

const ownSpec = (revision: Revision<Policy>, name: string, today: Surface) =>
  specAt(revision, today, ({ surfaces }) => surfaces[name])

/** Two ways of reading spell the same value differently, so a release keeps its own only if that is of today's kind. */
const selectorOf = (own: Surface, today: Surface) =>
  isWrittenForItsFiles(today) && isSameKind(own, today) ? own : today

async function sideBefore(previous: Release<Policy>, name: string, today: Surface): Promise<Side> {
  const own = await ownSpec(previous, name, today)
  // A symbol that joins the surface, with its file, is compared from then on.
  const globs = isWrittenForItsFiles(today) ? [own.files] : [own.files, today.files]
  const listed = await Promise.all(globs.map((files) => previous.files.glob(files)))
  const files = [...new Map(listed.flat().map((file) => [file.path, file])).values()]
  return { commit: previous.files, selector: selectorOf(own, today), files }
}

/** The files that still exist, and that the policy no longer names. That is for the policy's comparison to report. */
async function leftOut(before: Side, after: Side): Promise<Set<string>> {
  const named = new Set(after.files.map(({ path }) => path))
  const unnamed = before.files.filter(({ path }) => !named.has(path))
  const existing = await Promise.all(unnamed.map(({ path }) => after.commit.file(path)))
  return new Set(existing.flatMap((file) => file?.path ?? []))
}

/** Leaves out the changes of one kind whose names `side` has in `globs`. Only the policy made those. */
async function withoutKnown(changes: Change[], kind: Change['kind'], side: Side, globs: string[]): Promise<Change[]> {
  if (!changes.some((change) => change.kind === kind)) return changes
  const known = new Set((await allNames(side.commit, side.selector, globs)).names.map(placeOf))
  return changes.filter((change) => change.kind !== kind || !known.has(placeOf(change.name)))
}

/** A name is not removed where today's `pattern` or `key` overlooks it, nor added where only today's finds it. */
async function realChanges(all: Change[], before: Side, after: Side, today: Surface): Promise<Change[]> {
  const judged = all.filter(({ kind }) => kind !== 'added' || today.added !== 'allowed')
  if (!isWrittenForItsFiles(today)) return judged
  const changes = await withoutKnown(judged, 'added', { ...before, selector: after.selector }, today.files)
  if (readAlike(before, after)) return changes
  return withoutKnown(changes, 'removed', { ...after, selector: before.selector }, today.files)
}

/** The removals of the symbols that the policy has dropped. To drop one that is still there weakens the policy. */
async function droppedSymbols(symbols: string[] | undefined, before: Side, after: Side, ignored: Set<string>) {
  if (!symbols || isDeepStrictEqual(symbols, after.selector.symbols)) return []
  const selector = { symbols }
  const dropped = await compareSides('', { ...before, selector }, { ...after, selector }, ignored)
  return dropped.after.problem ? [] : dropped.changes.filter(({ kind }) => kind === 'removed')
}

async function namesAt(release: Release<Policy>, name: string, today: Surface) {
  const own = await ownSpec(release, name, today)
  return { tag: release.label, names: (await allNames(release.files, selectorOf(own, today), own.files)).names }
}

export async function gatherSurface(scope: Scope<Policy>, name: string, spec: Surface): Promise<SurfaceFacts> {
  const { head, previous } = scope
  // In an audit, the judged release's files may have stood elsewhere.
  const own = await ownSpec(head, name, spec)
  const today = { ...selectorOf(own, spec), files: own.files, added: spec.added }
  const [files, earlierSide, earlierPolicy] = await Promise.all([
    head.files.glob(today.files),
    previous && sideBefore(previous, name, today),
    previous && policyOf(previous),
  ])
  const earlierSpec = earlierPolicy?.surfaces[name]
  const after: Side = { commit: head.files, selector: today, files }
  const before = earlierSide ?? after
  const ignored = await leftOut(before, after)
  const [comparison, dropped] = await Promise.all([
    compareSides(name, before, after, ignored),
    droppedSymbols(earlierSpec?.symbols, before, after, ignored),
  ])
  const found = await realChanges(comparison.changes, before, after, today)
  const reported = new Set(found.map((change) => placeOf(change.name)))
  const changes = [...found, ...dropped.filter((change) => !reported.has(placeOf(change.name)))]
  const line = changes.some(({ kind }) => spec[kind] === 'deprecation') ? await scope.earlierInLine() : []
  // Earlier releases marked a dropped symbol under the entry that named it.
  const symbols = today.symbols && unique([...today.symbols, ...(earlierSpec?.symbols ?? [])])
  return {
    ...comparison,
    changes,
    name,
    spec,
    previous: previous && {
      isBelowSince: isBelow(previous, spec.since),
      hadPolicy: earlierPolicy !== undefined,
      hadSurface: earlierSpec !== undefined,
    },
    earlier: await Promise.all(line.map((release) => namesAt(release, name, { ...today, symbols }))),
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
