// The names by which a running Flink or Beam job finds its state again.
import { posix } from 'node:path'
import { unique } from '../../collections.js'
import { Unreadable } from '../../errors.js'
import { compileGlob, escapeGlob } from '../../glob.js'
import { count, quoteSome } from '../../text.js'
import type { Project, SourceFile } from '../discovery.js'
import { oneOrList, wholeModules } from '../globs.js'
import { stateFormatOf } from '../formats/versions.js'
import { presetNames, readPresetFile, type PresetFile } from '../../checks/surfaces/presets/index.js'
import type { Preset } from '../../checks/surfaces/presets/names.js'
import type { FoundSurface } from './surface.js'

const EXTENSIONS = ['java', 'kt', 'scala', 'py']
const BEAM = /\bapache[._]beam\b|\bbeam\.[A-Z]/
const FLINK = /flink|StateDescriptor/
const MAPPING = { note: 'transform_name_mapping' }
const SAVEPOINTS = 'savepoint compatibility'

interface Kind extends Pick<FoundSurface, 'name' | 'why' | 'note' | 'removed'> {
  preset: Preset
  noun: string
  /** Only files that match this are read. */
  cue: RegExp
  /** Its names have values, which a migration of the state's format may change. */
  hasValues?: boolean
}

const KINDS: Kind[] = [
  {
    name: 'state cells',
    preset: 'beam-state',
    noun: 'Beam state or timer id',
    why: 'A running job finds its state by these ids, and decodes it with these coders.',
    cue: /StateSpec|TimerSpec/,
    hasValues: true,
    note: 'state compatibility',
    removed: MAPPING,
  },
  {
    name: 'transforms',
    preset: 'beam-transforms',
    noun: 'Beam transform name',
    why: 'An in-place update matches steps by these names.',
    cue: BEAM,
    removed: MAPPING,
  },
  {
    name: 'flink state',
    preset: 'flink-state',
    noun: 'Flink state descriptor',
    why: 'A job restores its state from a savepoint by these names, with these types.',
    cue: FLINK,
    hasValues: true,
    note: SAVEPOINTS,
  },
  {
    name: 'operator ids',
    preset: 'flink-uids',
    noun: 'Flink operator id',
    why: 'A savepoint keeps the state of each operator under its id.',
    // Other libraries have a `setUid` too.
    cue: /^(?=[^]*flink)[^]*(?:\.uid\b|DataStream|Transformation)/,
    removed: { note: SAVEPOINTS },
  },
]

function readAll(preset: Preset, sources: SourceFile[]): PresetFile[] {
  return sources.flatMap(({ path, text }) => {
    try {
      return [readPresetFile(preset, path, text)]
    } catch (thrown) {
      if (thrown instanceof Unreadable) return []
      throw thrown
    }
  })
}

/** The files that declare the constants which these names are made of. */
async function constantFiles(project: Project, preset: Preset, users: PresetFile[]): Promise<PresetFile[]> {
  const unknown = unique(presetNames(users).flatMap((found) => /\w+$/.exec(found.unknown ?? '')?.[0] ?? []))
  if (!unknown.length) return []
  const sources = await project.search({ pattern: `(${unknown.join('|')})[a-z: ]*=`, extensions: EXTENSIONS })
  return readAll(preset, sources).filter(({ constants }) => unknown.some((name) => constants.has(name)))
}

async function surfaceOf(project: Project, kind: Kind, sources: SourceFile[]): Promise<FoundSurface[]> {
  const { preset, noun, cue, hasValues, ...rest } = kind
  const read = readAll(
    preset,
    sources.filter(({ text }) => cue.test(text)),
  ).filter(({ uses }) => uses.length)
  const users = read.filter(({ path }) => project.isOwn(path))
  const constants = await constantFiles(project, preset, users)
  const names = presetNames([...users, ...constants.filter(({ path }) => !users.some((user) => user.path === path))])
  // A name that comes from a dependency's constant cannot be read, and would block every release.
  const unreadable = unique(names.filter(({ unknown }) => unknown).map(({ file }) => file))
  const guarded = names.filter(({ file }) => !unreadable.includes(file))
  if (!guarded.length) return []

  const holders = unique(guarded.map(({ file }) => file))
  const globs = wholeModules(project, unique([...holders, ...constants.map(({ path }) => path)]))
  const notOwn = read.map(({ path }) => path).filter((path) => !project.isOwn(path))
  const exclusions = [...unreadable, ...notOwn].filter((path) =>
    globs.some((glob) => compileGlob(glob).regex.test(path)),
  )
  const files = oneOrList([...globs, ...exclusions.map((path) => `!${escapeGlob(path)}`)])
  const leftOut = unreadable.length
    ? `, but not those of ${quoteSome(
        unreadable.map((path) => posix.basename(path)),
        2,
      )}, whose constants were not found`
    : ''
  const says = `${count(guarded.length, noun)} in ${quoteSome(
    holders.map((path) => posix.basename(path)),
    3,
  )}${leftOut}`
  return [{ ...rest, says, where: { files, preset }, formats: hasValues ? [(await stateFormatOf(project))?.name] : [] }]
}

export async function findStreamState(project: Project): Promise<FoundSurface[]> {
  const pattern = 'StateSpec|TimerSpec|StateDescriptor|apache[._]beam|beam[.]|apache[.]flink|pyflink'
  // Examples are read too, to be left out by name where a glob would take them in.
  const sources = await project.search({
    pattern,
    extensions: EXTENSIONS,
    among: (path) => project.isOwn(path) || path.includes('src/main/'),
  })
  return (await Promise.all(KINDS.map((kind) => surfaceOf(project, kind, sources)))).flat()
}
