import { readUntil } from '../../../async.js'
import { unique } from '../../../collections.js'
import { compareFormatVersions, type FormatVersion } from '../../../format-version.js'
import { escapeGlob } from '../../../glob.js'
import type { Steps } from '../policy.js'
import { matchSource } from '../../../source/pattern.js'
import { captureSlots, pathTemplate, slotsOf } from '../../../source/template.js'
import type { File } from '../../../repository/repository.js'
import type { Snapshot } from '../../../repository/snapshot.js'
import { escapeRegExp } from '../../../text.js'

/** A migration that `files` holds. It names one of its two versions, or both. */
export interface Step {
  item: string
  from?: FormatVersion
  to?: FormatVersion
  file?: string
}

/** A file that may hold migrations of one item, with what its path says of them. */
export interface Candidate extends File {
  item: string
  groups?: Record<string, string | undefined>
  spec: Steps
}

export const itemsOf = ({ items }: Steps): string[] => (items?.length ? items : [''])

const candidateKey = ({ path, sha, item, groups, spec }: Candidate): string =>
  JSON.stringify([path, sha, item, groups, spec.pattern])

export async function listCandidates(files: Snapshot, spec: Steps, items = itemsOf(spec)): Promise<Candidate[]> {
  const excluded = spec.files.filter((template) => template.startsWith('!'))
  const lists = unique(items).flatMap((item) =>
    spec.files
      .filter((template) => !excluded.includes(template))
      .map(async (template) => {
        const { globs, regex } = pathTemplate(template.replaceAll('{item}', escapeGlob(item)))
        return (await files.glob([...globs, ...excluded])).flatMap((file) => {
          const match = regex.exec(file.path)
          return match ? [{ ...file, item, groups: match.groups, spec }] : []
        })
      }),
  )
  return (await Promise.all(lists)).flat()
}

async function readSteps(files: Snapshot, candidate: Candidate): Promise<Step[]> {
  const { path, item, groups, spec } = candidate
  const { pattern } = spec
  // At either end of the pattern, nothing else keeps `Usage` from matching `UsageLog`.
  const bounded = pattern?.replace(/^\{item\}/, '(?<!\\w)$&').replace(/\{item\}$/, '$&(?!\\w)')
  const source = bounded && captureSlots(bounded.replaceAll('{item}', () => escapeRegExp(item)))
  // A file that is not text holds no migration, which the rule then reports.
  const matches = source
    ? ((await files.read(candidate, (text) => matchSource(path, text, source, pattern))).value ?? [])
    : [undefined]
  return matches.flatMap((match) => {
    const slots = slotsOf(groups, match?.groups)
    return slots && (slots.from ?? slots.to) ? [{ item, from: slots.from, to: slots.to, file: path }] : []
  })
}

/** Looks up whether a step is among these migrations. Where one names only an end, the other is one number away. */
function stepFinder(migrations: Step[]): (step: Step) => boolean {
  const shifted = (version: FormatVersion | undefined, by: bigint) =>
    version?.replace(/\d+$/, (last) => String(BigInt(last) + by))
  const canonical = (version?: FormatVersion) => version?.replace(/(\.0)+$/, '') ?? '*'
  const keyOf = (item: string, from?: FormatVersion, to?: FormatVersion) =>
    `${canonical(from)} ${canonical(to)} ${item}`
  const known = new Set(migrations.map(({ item, from, to }) => keyOf(item, from, to)))
  const ends = new Set(migrations.flatMap(({ item, from, to }) => [keyOf(item, from), keyOf(item, undefined, to)]))
  return ({ item, from, to }) => {
    if (from !== undefined && to !== undefined)
      return [keyOf(item, from, to), keyOf(item, from), keyOf(item, undefined, to)].some((key) => known.has(key))
    return ends.has(keyOf(item, from, to)) || known.has(keyOf(item, shifted(to, -1n), shifted(from, 1n)))
  }
}

/** Whether a step leads to this version, or to one before it. */
export const isShipped = ({ from = '0', to }: Step, version: FormatVersion): boolean =>
  to ? compareFormatVersions(to, version) <= 0 : compareFormatVersions(from, version) < 0

export interface Side {
  files: Snapshot
  candidates: Candidate[]
}

/** The steps of those files that the other side does not have just so. That is where steps come and go. */
export async function readChanged({ files, candidates }: Side, other: Side): Promise<Step[]> {
  const known = new Set(other.candidates.map(candidateKey))
  const changed = candidates.filter((file) => !known.has(candidateKey(file)))
  return (await Promise.all(changed.map((file) => readSteps(files, file)))).flat()
}

/** Which of the `wanted` steps are not among those `found`. It reads today's unchanged files only if some seem not to be. */
export async function findLacking(wanted: Step[], found: Step[], before: Side, after: Side): Promise<Step[]> {
  const known = new Set(before.candidates.map(candidateKey))
  const unchanged = after.candidates.filter((file) => known.has(candidateKey(file)))
  const lacking = (more: Step[][]) => {
    const has = stepFinder([...found, ...more.flat()])
    return wanted.filter((step) => !has(step))
  }
  const isComplete = (more: Step[][]) => !lacking(more).length
  return lacking(await readUntil(unchanged, (file) => readSteps(after.files, file), isComplete, 32))
}
