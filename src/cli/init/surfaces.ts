// The surfaces that `init` knows how to find, so that nobody has to write their patterns.
import type { Consequence } from '../../policy/schema.js'

export interface SurfaceKind {
  name: string
  why: string
  /** Only files that match this are searched. */
  cue: RegExp
  pattern: string
  removed: Consequence
  changed?: Consequence
}

const MAPPING = { note: 'transform_name_mapping' }
/** A call's arguments, up to the bracket that closes it, with three levels of brackets inside. */
const ARGUMENTS = String.raw`(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*?`

export const SURFACES: SurfaceKind[] = [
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
    pattern: String.raw`(?:\|\s*["']|\.apply\(\s*")(?<name>[^"'\n]+)["']\s*(?:>>|,)`,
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
