// The names by which a running Flink or Beam job finds its state again.
import { unique } from '../../../collections.js'
import { Unreadable } from '../../../errors.js'
import { count, quoteAll } from '../../../text.js'
import type { Project, SourceFile } from '../../discovery.js'
import { oneOrList, shorten } from '../../discovery/globs.js'
import { isOwn } from '../../discovery/paths.js'
import { stateFormatOf } from '../../formats/init/versions.js'
import { presetNames, readPresetFile, type PresetFile } from '../presets/index.js'
import type { Preset } from '../presets/names.js'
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
    cue: FLINK,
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
async function constantFiles(project: Project, preset: Preset, users: PresetFile[]): Promise<string[]> {
  const unknown = unique(presetNames(users).flatMap((found) => /\w+$/.exec(found.unknown ?? '')?.[0] ?? []))
  if (!unknown.length) return []
  const sources = await project.search({ pattern: `(${unknown.join('|')})[a-z: ]*=`, extensions: EXTENSIONS })
  return readAll(preset, sources)
    .filter(({ constants }) => unknown.some((name) => constants.has(name)))
    .map(({ path }) => path)
}

async function surfaceOf(project: Project, kind: Kind, sources: SourceFile[]): Promise<FoundSurface[]> {
  const { preset, noun, cue, hasValues, ...rest } = kind
  const users = readAll(
    preset,
    sources.filter(({ text }) => cue.test(text)),
  ).filter(({ uses }) => uses.length)
  if (!users.length) return []
  const paths = unique([...users.map(({ path }) => path), ...(await constantFiles(project, preset, users))])
  const files = shorten(
    paths,
    project.paths.filter((path) => !isOwn(path)),
  )
  const names = users.reduce((sum, { uses }) => sum + uses.length, 0)
  const format = hasValues ? (await stateFormatOf(project))?.name : undefined
  return [
    {
      ...rest,
      says: `${count(names, noun)} in ${quoteAll(files, 2)}`,
      where: { files: oneOrList(files), preset },
      format,
    },
  ]
}

export async function findStreamState(project: Project): Promise<FoundSurface[]> {
  const pattern = 'StateSpec|TimerSpec|StateDescriptor|apache[._]beam|beam[.]|apache[.]flink|pyflink'
  const sources = await project.search({ pattern, extensions: EXTENSIONS })
  return (await Promise.all(KINDS.map((kind) => surfaceOf(project, kind, sources)))).flat()
}
