// The surfaces that `init` knows how to find, so that nobody has to write their patterns.
import type { Consequence } from '../../checks/surfaces/policy.js'
import { locateNames } from '../../readers/locate.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { firstHaving } from './releases.js'
import { sourcesWith } from './search.js'
import type { Site } from './site.js'

interface SurfaceKind {
  name: string
  why: string
  /** Only files that match this are searched. */
  cue: RegExp
  pattern: string
  removed: Consequence
  changed?: Consequence
}

export interface FoundSurface extends SurfaceKind {
  files: string[]
  names: number
  since?: string
}

const MAPPING = { note: 'transform_name_mapping' }
/** A call's arguments, up to the bracket that closes it, with three levels of brackets inside. */
const ARGUMENTS = String.raw`(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*?`

const SURFACES: SurfaceKind[] = [
  {
    name: 'state cells',
    why: 'A running job finds its state by these ids, and decodes it with these coders.',
    cue: /StateSpec\(/,
    pattern: String.raw`StateSpec\(\s*(?:name\s*=\s*)?["'](?<name>[^"']+)["']\s*,?\s*(?<value>${ARGUMENTS})(?:,\s*)?(?:\n\s*)?\)`,
    removed: MAPPING,
    changed: 'migration',
  },
  {
    name: 'state ids',
    why: 'A running job finds its state by these ids.',
    cue: /@StateId\(/,
    pattern: String.raw`@StateId\(\s*"(?<name>[^"]+)"`,
    removed: MAPPING,
  },
  {
    name: 'transforms',
    why: 'An in-place update matches steps by these names.',
    cue: /\bbeam\b/,
    pattern: String.raw`(?:["'](?=[^"'\n]+["']\s*>>)|\.apply\(\s*")(?<name>[^"'\n]+)["']`,
    removed: MAPPING,
  },
  {
    name: 'public api',
    why: 'A name goes only after a whole minor line as "deprecated".',
    cue: /\bSTABILITY\b/,
    pattern: String.raw`["'](?<name>[\w.]+)["']\s*:\s*["'](?<value>stable|extension|deprecated)["']`,
    removed: 'deprecation',
    changed: 'allowed',
  },
]

async function countNames(files: Snapshot, paths: string[], kind: SurfaceKind): Promise<number[]> {
  const countIn = async (path: string) => {
    const file = await files.file(path)
    return (file && (await files.read(file, (text) => locateNames(path, text, kind))).value?.length) ?? 0
  }
  return Promise.all(paths.map(countIn))
}

export async function findSurfaces({ top, files, releases }: Site): Promise<FoundSurface[]> {
  const texts = [...(await sourcesWith(top, files, ['StateSpec', 'STABILITY', 'beam']))]
  const found: FoundSurface[] = []
  for (const kind of SURFACES) {
    const candidates = texts.filter(([, text]) => kind.cue.test(text)).map(([path]) => path)
    const counts = await countNames(files, candidates, kind)
    const holding = candidates.filter((_, at) => counts[at])
    if (!holding.length) continue
    const since = await firstHaving(releases, async (past) => (await countNames(past, holding, kind)).some(Boolean))
    found.push({ ...kind, files: holding, names: counts.reduce((sum, names) => sum + names), since })
  }
  return found
}
