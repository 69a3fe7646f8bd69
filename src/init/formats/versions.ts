// The formats that have a version, each with its name in the policy. Other checks add their keys to these.
import { posix } from 'node:path'
import { bestFirst, groupBy } from '../../collections.js'
import type { Project } from '../discovery.js'
import { SOURCE_EXTENSIONS, stemOf } from '../paths.js'
import { gatheredOnce } from '../../checks/scope.js'
import { findConstants, valueOf, type VersionConstant } from './constants.js'
import { findRoomDatabases } from './room.js'

export interface VersionedFormat extends VersionConstant {
  name: string
  /** Its file at the last release, if it has moved since. */
  formerPath?: string
}

/** More than these make a policy that nobody reads. */
const MOST_WRITTEN = 8

/** A constant that has moved since the last release is not new, and `since` would hide that it was raised. */
async function formerPathOf(project: Project, { path, lookup }: VersionConstant): Promise<string | undefined> {
  const then = project.releases.at(-1)?.files
  if (!then || (await valueOf(then, [path], lookup))) return undefined
  const sameName = async () => (await then.glob([`**/${posix.basename(path)}`])).map((file) => ({ path: file.path }))
  const candidates = await ('symbol' in lookup
    ? project.search({ pattern: lookup.symbol, extensions: SOURCE_EXTENSIONS, at: then })
    : sameName())
  for (const { path: old } of candidates) {
    if ((await valueOf(then, [old], lookup)) && !(await valueOf(project.files, [old], lookup))) return old
  }
  return undefined
}

/** Two constants of one subject are told apart by their files, or else by their folders. */
function named(constants: VersionConstant[]): VersionedFormat[] {
  return [...groupBy(constants, ({ subject }) => subject).values()].flatMap((group) => {
    if (group.length === 1) return [{ ...group[0], name: group[0].subject }]
    const tellsApart = (label: (path: string) => string) =>
      new Set(group.map(({ path }) => label(path))).size === group.length
    const folderOf = (path: string) => posix.basename(posix.dirname(path))
    const ownFolderOf = (path: string) =>
      path.split('/').find((part) => !group.every((other) => other.path.split('/').includes(part))) ?? path
    const label = [stemOf, folderOf, ownFolderOf].find(tellsApart) ?? String
    return group.map((one) => ({ ...one, name: `${one.subject} (${label(one.path)})` }))
  })
}

/** The main format comes first: that of state, or else the outermost. */
const byImportance = (constants: VersionConstant[]) =>
  bestFirst(
    constants.toSorted((a, b) => a.path.localeCompare(b.path, 'en')),
    [({ subject }) => /\bstate\b/.test(subject), ({ path }) => -path.split('/').length],
  )

export const findVersionedFormats = gatheredOnce(async (project: Project) => {
  const [constants, databases] = await Promise.all([findConstants(project), findRoomDatabases(project)])
  const ofRoom = databases.flatMap(({ name, version }): VersionConstant[] =>
    version ? [{ ...version, subject: name, sure: true, rank: 0, label: "Room's `version`" }] : [],
  )
  const isRooms = (constant: VersionConstant) =>
    databases.some(({ constantPath, version }) => constantPath === constant.path && version?.value === constant.value)
  const all = named([...ofRoom, ...byImportance(constants.filter((constant) => !isRooms(constant)))])
  const written = all.filter(({ sure }) => sure).slice(0, Math.max(MOST_WRITTEN, ofRoom.length))
  return {
    formats: await Promise.all(
      written.map(async (format): Promise<VersionedFormat> => ({
        ...format,
        formerPath: await formerPathOf(project, format),
      })),
    ),
    unsure: all.filter((format) => !written.includes(format)),
  }
})

/** The format that a stream job's state is most likely written in. */
export async function stateFormatOf(project: Project): Promise<VersionedFormat | undefined> {
  return (await findVersionedFormats(project)).formats.find(
    // A serializer's version is that of one type alone.
    ({ subject, path }) =>
      /\b(?:state|savepoint|checkpoint)\b/.test(subject) && !/serializer/i.test(subject + stemOf(path)),
  )
}

/** As the policy's `version`. */
export const locatorOf = ({ path, formerPath, lookup }: VersionedFormat) => ({
  file: formerPath ? [path, formerPath] : path,
  ...lookup,
})
