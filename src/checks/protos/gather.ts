import { diffFiles, type Problem } from '../../repository/snapshot.js'
import { versionsOf } from '../formats/gather.js'
import { gatheredOnce, inForce, isBelow, policyOf, specAt, type Revision, type Scope } from '../scope.js'
import { listProtos, parseAll, type ProtoSet } from './files.js'
import { withImports, withoutImports } from './imports.js'
import type { Format, Policy } from './policy.js'
import { needsImports, reachOf, exportChanges } from './reader/reach.js'
import { publicImports, type ProtoFile } from './reader/model.js'
import type { Schema } from './reader/resolve.js'
import { reachedFiles } from './unchanged.js'

export interface ProtoFacts {
  name: string
  globs: string[]
  count: number
  /** The previous release has none where today's policy looks, and nothing says that they are new. */
  noneBefore?: boolean
  changes?: ProtoChanges
}

export interface ProtoChanges {
  /** How many of today's files differ. The schemas also hold the unchanged files that the change may reach. */
  count: number
  before: Schema
  after: Schema
  problems: { before: Problem[]; after: Problem[] }
}

/** A file that the previous release guarded is compared once more, even if today's glob leaves it out. */
async function keepGuarded({ snapshot, files }: ProtoSet, before: ProtoSet): Promise<ProtoSet> {
  const listed = new Set(files.map(({ path }) => path))
  const leftOut = await Promise.all(
    before.files.filter(({ path }) => !listed.has(path)).map(({ path }) => snapshot.file(path)),
  )
  return { snapshot, files: [...files, ...leftOut.filter((file) => file !== undefined)] }
}

/** Parses the files that differ between two commits, and others only where those do not show what a change means. */
async function gatherChanges(before: ProtoSet, after: ProtoSet): Promise<ProtoChanges> {
  const files = diffFiles(before.files, after.files)
  const count = files.after.length
  const [old, now] = await Promise.all([parseAll(before.snapshot, files.before), parseAll(after.snapshot, files.after)])
  // The definitions of a file that cannot be read are unknown, not deleted.
  const unreadable = new Set([...old.problems, ...now.problems].map(({ file }) => file))
  const isReadable = ({ path }: ProtoFile) => !unreadable.has(path)
  const [was, is] = [old.parsed.filter(isReadable), now.parsed.filter(isReadable)]

  const exported = exportChanges(was, is)
  const passOn = is.filter((file) => publicImports(file).length > 0).map(({ path }) => path)
  const reached = await reachedFiles(after.snapshot, files.same, exported, passOn)
  const problems = { before: old.problems, after: [...now.problems, ...reached.problems] }
  const alone = { before: withoutImports(was), after: withoutImports(is) }
  const importsMatter =
    reached.parsed.length > 0 || was.some(reachOf(exported)) || needsImports(alone.before, alone.after)
  if (!importsMatter) return { ...alone, count, problems }

  const [linkedBefore, linkedAfter] = await Promise.all([
    withImports(before, [...was, ...reached.parsed], problems.before),
    withImports(after, [...is, ...reached.parsed], problems.after),
  ])
  return { before: linkedBefore, after: linkedAfter, count, problems }
}

async function gatherFormat(scope: Scope<Policy>, name: string, spec: Format, globs: string[]): Promise<ProtoFacts> {
  const { head, previous } = scope
  const listAt = async (revision: Revision<Policy>) =>
    listProtos(revision.files, await specAt(revision, globs, ({ formats }) => formats[name]?.protos))
  const [after, listed] = await Promise.all([listAt(head), previous && listAt(previous)])
  const count = after.files.length
  if (!count || !previous || !listed) return { name, globs, count }
  // A glob that found nothing then may have been mended since.
  const before = listed.files.length ? listed : await listProtos(previous.files, globs)
  const [changes, versions] = await Promise.all([
    keepGuarded(after, before).then((guarded) => gatherChanges(before, guarded)),
    versionsOf(scope, name),
  ])
  const hadTheFormat = !isBelow(previous, spec.since) && (!versions || versions.previous?.value !== undefined)
  const noneBefore = !before.files.length && hadTheFormat && !(await policyOf(previous))
  return { name, globs, count, changes, noneBefore }
}

export const gatherProtos = gatheredOnce((scope: Scope<Policy>): Promise<ProtoFacts[]> => {
  const formats = inForce(scope, scope.policy.formats)
  return Promise.all(
    formats.flatMap(([name, spec]) => (spec.protos ? gatherFormat(scope, name, spec, spec.protos) : [])),
  )
})
