// A surface with a `preset`.
import { posix } from 'node:path'
import { flatMap, groupBy } from '../../../collections.js'
import { Unreadable } from '../../../errors.js'
import type { Problem } from '../../../repository/snapshot.js'
import {
  Constants,
  expand,
  mayBeShared,
  namesOfCode,
  partsOf,
  textOf,
  type Hole,
  type Part,
} from '../../../source/constants/texts.js'
import { JAVA, KOTLIN, PYTHON } from '../../../source/languages/index.js'
import { everyList } from '../../../source/lexer/token.js'
import { tokenize } from '../../../source/lexer/tokenize.js'
import type { Name } from '../../../source/structured.js'
import { quote } from '../../../text.js'
import { describeChanges } from '../names.js'
import type { Reader } from '../reader.js'
import { beamState, beamTransforms } from './beam.js'
import { withAngles, type Finder } from './calls.js'
import { flinkState, flinkUids } from './flink.js'
import type { Preset } from './names.js'

/** `hint` is text without which a file has no such name. */
const FINDERS: Record<Preset, { hint: RegExp; find: Finder }> = {
  'beam-state': { hint: /StateSpec|TimerSpec/, find: beamState },
  'beam-transforms': { hint: />>|\bapply\b/, find: beamTransforms },
  'flink-state': { hint: /StateDescriptor/, find: flinkState },
  'flink-uids': { hint: /\buid\b|[sS]etUid|set_uid/, find: flinkUids },
}

const LANGUAGES = new Map(
  Object.entries({ '.java': JAVA, '.kt': KOTLIN, '.kts': KOTLIN, '.scala': KOTLIN, '.py': PYTHON }),
)

/** One file's names, as far as the file itself explains them, and the constants that it offers to others. */
export interface PresetFile {
  path: string
  uses: { name: Part[]; value?: string; line: number }[]
  constants: Map<string, Part[]>
  /** The words of a file that needs others' constants. They tell which files it imports. */
  words?: Set<string>
}

const sharedHoles = (parts: Part[]) =>
  parts.filter((part): part is Hole => typeof part !== 'string' && mayBeShared(part.code))

const needsOtherFiles = ({ uses }: PresetFile) => uses.some(({ name }) => sharedHoles(name).length > 0)

export function readPresetFile(preset: Preset, path: string, text: string): PresetFile {
  const language = LANGUAGES.get(posix.extname(path))
  if (!language) return { path, uses: [], constants: new Map() }
  const { hint, find } = FINDERS[preset]
  const { tokens } = tokenize(text, language)
  const constants = new Constants(tokens, language)
  const found = hint.test(text)
    ? flatMap(everyList(tokens), (list) => find(language === PYTHON ? list : withAngles(list), constants))
    : []
  const brokenAt = found.find((use) => use.brokenAt)?.brokenAt
  if (brokenAt) throw new Unreadable('has a bracket or a quote that is never closed', brokenAt)
  const uses = found.map(({ name, value, line }) => ({ name: constants.expand(partsOf(name)), value, line }))
  const file = { path, uses: uses.sort((a, b) => a.line - b.line), constants: constants.shared() }
  return needsOtherFiles(file) ? { ...file, words: new Set(text.match(/\w+/g)) } : file
}

const stemOf = ({ path }: PresetFile) => posix.parse(path).name

/** Of the files that have such a constant, the one that `Owner.NAME` names, or else those that the user's file names. */
function likeliest(holders: PresetFile[], user: PresetFile, owner?: string): PresetFile[] {
  const named = holders.filter((holder) => stemOf(holder) === owner)
  const imported = holders.filter((holder) => holder !== user && user.words?.has(stemOf(holder)))
  const candidates = [named, imported, holders].find(({ length }) => length > 0) ?? []
  const beside = candidates.filter(({ path }) => posix.dirname(path) === posix.dirname(user.path))
  return beside.length ? beside : candidates
}

interface PresetName extends Name {
  /** A constant in the name that none of the files declares. */
  unknown?: string
}

/** A variable may be renamed freely, so `${variable}` stands for each. */
const anonymous = (part: Part): Part =>
  typeof part !== 'string' && /^(?:this\.|self\.)?[a-z_]\w*$/.test(part.code) && !mayBeShared(part.code)
    ? { ...part, code: 'variable' }
    : part

/** The names of these files, with the constants that they take from each other. */
export function presetNames(files: PresetFile[]): PresetName[] {
  const declared = files.flatMap((file) => [...file.constants.keys()].map((name) => ({ name, file })))
  const holdersOf = groupBy(declared, ({ name }) => name)
  return files.flatMap((user) =>
    user.uses.map(({ name: written, value, line }) => {
      const parts = expand(written, ({ code }) => {
        const [name = '', owner] = mayBeShared(code) ? namesOfCode(code).reverse() : []
        const holders = holdersOf.get(name)?.map(({ file }) => file) ?? []
        return likeliest(holders, user, owner).map(({ constants }) => constants.get(name) ?? [])
      })
      return { name: textOf(parts.map(anonymous)), value, line, file: user.path, unknown: sharedHoles(parts)[0]?.code }
    }),
  )
}

/** Whether a constant that other files may use has lost its value. */
function constantsDiffer(before: PresetFile[], after: PresetFile[]): boolean {
  const entriesOf = (files: PresetFile[]) =>
    files.flatMap(({ path, constants }) => [...constants].map(([name, parts]) => `${path}\0${name}\0${textOf(parts)}`))
  const kept = new Set(entriesOf(after))
  return entriesOf(before).some((entry) => !kept.has(entry))
}

function unknownConstant(names: PresetName[]): Problem | undefined {
  const found = names.find(({ unknown }) => unknown)
  const reason = `takes a name from ${quote(found?.unknown ?? '')}, which no file of the surface declares`
  return found && { file: found.file, line: found.line, reason }
}

export const presetReader = (preset: Preset): Reader<PresetFile> => ({
  reads: (path) => LANGUAGES.has(posix.extname(path)),
  read: (path, text) => readPresetFile(preset, path, text),
  names: presetNames,
  compare(before, after, surface) {
    const [was, is] = [presetNames(before), presetNames(after)]
    return {
      changes: describeChanges(was, is, surface),
      problemBefore: unknownConstant(was),
      problemAfter: unknownConstant(is),
    }
  },
  needsUnchanged(before, after) {
    const isNeeded = [...before, ...after].some(needsOtherFiles) || constantsDiffer(before, after)
    return () => isNeeded
  },
})
