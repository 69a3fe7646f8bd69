import { posix } from 'node:path'
import { once } from '../../async.js'
import { groupBy } from '../../collections.js'
import type { ProtoFile } from './reader/model.js'
import { needsImports } from './reader/pairs.js'
import { parseProto } from './reader/parser.js'
import type { Schema } from './reader/resolve.js'
import type { File } from '../../repository/repository.js'
import { diffFiles, type Problem, type Snapshot } from '../../repository/snapshot.js'
import { versionsOf } from '../formats/gather.js'
import { gatheredOnce, inForce, isBelow, policyOf, specAt, type Revision, type Scope } from '../scope.js'
import type { Format, Policy } from './policy.js'

export interface ProtoFacts {
  name: string
  globs: string[]
  count: number
  /** The previous release has none where today's policy looks, and nothing says that they are new. */
  noneBefore?: boolean
  changes?: ProtoChanges
}

export interface ProtoSet {
  snapshot: Snapshot
  files: File[]
}

export interface ProtoChanges {
  before: Schema
  after: Schema
  problems: { before: Problem[]; after: Problem[] }
}

async function listProtos(snapshot: Snapshot, globs: string[]): Promise<ProtoSet> {
  return { snapshot, files: (await snapshot.glob(globs)).filter(({ path }) => /\.proto\w*$/.test(path)) }
}

/** A file that the previous release guarded is compared once more, even if today's glob leaves it out. */
async function keepGuarded({ snapshot, files }: ProtoSet, before: ProtoSet): Promise<ProtoSet> {
  const listed = new Set(files.map(({ path }) => path))
  const leftOut = await Promise.all(
    before.files.filter(({ path }) => !listed.has(path)).map(({ path }) => snapshot.file(path)),
  )
  return { snapshot, files: [...files, ...leftOut.filter((file) => file !== undefined)] }
}

async function parseAll(snapshot: Snapshot, files: File[]): Promise<{ parsed: ProtoFile[]; problems: Problem[] }> {
  const readings = await Promise.all(files.map((file) => snapshot.read(file, (text) => parseProto(file.path, text))))
  return {
    parsed: readings.flatMap(({ value }) => value ?? []),
    problems: readings.flatMap(({ problem }) => problem ?? []),
  }
}

/** Parses the files that differ between two commits, and no others. */
async function parseChanged(before: ProtoSet, after: ProtoSet) {
  const changed = diffFiles(before.files, after.files)
  const [was, is] = await Promise.all([
    parseAll(before.snapshot, changed.before),
    parseAll(after.snapshot, changed.after),
  ])
  return { before: was, after: is }
}

const sharedLength = (a: string, b: string) => Array.from(a).findIndex((character, at) => character !== b[at]) >>> 0

/** Include paths are the build's secret, so an import is the nearest file whose path ends with it. */
async function withImports({ snapshot, files }: ProtoSet, changed: ProtoFile[], problems: Problem[]): Promise<Schema> {
  const byName = (list: File[]) => groupBy(list, ({ path }) => posix.basename(path))
  const own = byName(files)
  const anywhere = once(async () => byName(await snapshot.glob(['**/*.proto'])))
  const locate = async (importer: string, path: string) => {
    const among = (index: Map<string, File[]>) =>
      index
        .get(posix.basename(path))
        ?.filter((file) => `/${file.path}`.endsWith(`/${path}`) && file.path !== importer)
        .sort(
          (a, b) => sharedLength(b.path, importer) - sharedLength(a.path, importer) || a.path.length - b.path.length,
        )[0]
    return among(own) ?? (path.startsWith('google/protobuf/') ? undefined : among(await anywhere()))
  }

  const parsed = new Map(changed.map((file) => [file.path, file]))
  const links = new Map<string, string>()
  for (let wave = changed, direct = true; wave.length; direct = false) {
    const wanted = new Map<string, File>()
    const imports = wave.flatMap((file) =>
      file.imports.filter((entry) => direct || entry.public).map(({ path }) => [file.path, path] as const),
    )
    for (const [importer, path] of imports) {
      const file = await locate(importer, path)
      if (file) links.set(`${importer}\0${path}`, file.path)
      if (file && !parsed.has(file.path) && !problems.some((problem) => problem.file === file.path))
        wanted.set(file.path, file)
    }
    const read = await parseAll(snapshot, [...wanted.values()])
    problems.push(...read.problems)
    for (const file of (wave = read.parsed)) parsed.set(file.path, file)
  }
  return { files: changed, importOf: (file, path) => parsed.get(links.get(`${file.path}\0${path}`) ?? '') }
}

/** The changed files alone, linked only to each other. */
function withoutImports(files: ProtoFile[]): Schema {
  const byName = groupBy(files, ({ path }) => posix.basename(path))
  return {
    files,
    importOf: (_, path) => byName.get(posix.basename(path))?.find((file) => `/${file.path}`.endsWith(`/${path}`)),
  }
}

async function gatherProtoChanges(before: ProtoSet, after: ProtoSet): Promise<ProtoChanges> {
  const changed = await parseChanged(before, after)
  const problems = { before: changed.before.problems, after: changed.after.problems }
  // The definitions of a file that cannot be read are unknown, not deleted.
  const unreadable = new Set([...problems.before, ...problems.after].map(({ file }) => file))
  const readable = (files: ProtoFile[]) => files.filter(({ path }) => !unreadable.has(path))
  const [was, is] = [withoutImports(readable(changed.before.parsed)), withoutImports(readable(changed.after.parsed))]
  if (!needsImports(was, is)) return { before: was, after: is, problems }
  const [old, now] = await Promise.all([
    withImports(before, was.files, problems.before),
    withImports(after, is.files, problems.after),
  ])
  return { before: old, after: now, problems }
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
    keepGuarded(after, before).then((guarded) => gatherProtoChanges(before, guarded)),
    versionsOf(scope, name),
  ])
  const hadTheFormat = !isBelow(previous, spec.since) && (!versions || versions.previous?.value !== undefined)
  return {
    name,
    globs,
    count,
    changes,
    noneBefore: !before.files.length && hadTheFormat && !(await policyOf(previous)),
  }
}

export const gatherProtos = gatheredOnce((scope: Scope<Policy>): Promise<ProtoFacts[]> => {
  const formats = inForce(scope, scope.policy.formats)
  return Promise.all(
    formats.flatMap(([name, spec]) => (spec.protos ? gatherFormat(scope, name, spec, spec.protos) : [])),
  )
})
