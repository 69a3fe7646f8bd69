// Whose version stands at a place in a manifest or a lock file, by the keys around it.
import { isRecord } from '../../../collections.js'
import { Unreadable } from '../../../errors.js'
import { parseStructured } from '../../../source/structured.js'
import type { VersionPlace } from './version-lines.js'

export interface PackageName {
  /** Empty where the line is about a dependency that it does not name. */
  name: string
  /** Set for an image, a download or a variable, which may give only the last part of a package's name. */
  partial?: boolean
}

/** `uv.lock`, `package-lock.json`, `pnpm-lock.yaml`, `pylock.toml` */
const LOCK_FILE = /\.lock$|lock\.(?:json|ya?ml|toml)$|^npm-shrinkwrap\.json$/
const MANIFEST = /\.(?:json|toml|ya?ml)$|^Pipfile$/
const OTHER_KEYS = 'require|require-dev|overrides|resolutions|engines|catalog|versions|libraries'
/** `devDependencies`, `overrides`, a Gradle catalog's `versions` */
const DEPENDENCY_KEY = new RegExp(`dependencies|^(?:${OTHER_KEYS})$`, 'i')
const MAY_HAVE_DEPENDENCIES = new RegExp(String.raw`dependencies|\b(?:${OTHER_KEYS})["']? *[:=.\]]`, 'i')
const VERSION_KEYS = ['version', 'specifier', 'tag']
/** Put after a version, so that it can be found in the parsed file. */
const MARK = '~the~version~'
const UNKNOWN: PackageName = { name: '' }

interface Entry {
  /** From the top of the file to the version, without the places in lists. */
  keys: string[]
  /** The map that holds the last key. */
  map: Record<string, unknown>
}

function markedEntries(value: unknown, around: Entry = { keys: [], map: {} }): Entry[] {
  if (typeof value === 'string') return value.includes(MARK) ? [around] : []
  if (Array.isArray(value)) return value.flatMap((item) => markedEntries(item, around))
  if (!isRecord(value)) return []
  return Object.entries(value).flatMap(([key, inner]) => {
    const entry = { keys: [...around.keys, key], map: value }
    return [...(key.includes(MARK) ? [entry] : []), ...markedEntries(inner, entry)]
  })
}

/** `Cargo.lock` and `Pipfile` do not name their format. */
function parseManifest(file: string, text: string): Promise<unknown> {
  if (/\.(?:json|toml|ya?ml)$/.test(file)) return parseStructured(file, text)
  if (/^\s*\{/.test(text)) return parseStructured('.json', text)
  return parseStructured(/^[\w-]+ = /m.test(text) ? '.toml' : '.yaml', text)
}

/** `node_modules/a/node_modules/@b/c`, `@b/c@^1.3.0` and `/@b/c/1.3.0` hold a name. */
const nameInKey = (key = '') => key.replace(/^.*node_modules\/|^\//, '').replace(/(?<=.)(?:@|\/\d+\.).*/, '')

/** A lock file knows the project's own packages by where they come from. */
function isOwnLockEntry(file: string, { keys, map }: Entry, text: string): boolean {
  const [first, second = ''] = keys
  if (file === 'Cargo.lock') return first === 'package' && !map.source && /^source = /m.test(text)
  if (file === 'uv.lock') return isRecord(map.source) && ('editable' in map.source || 'virtual' in map.source)
  return file.endsWith('.json') && (keys.length === 1 || (first === 'packages' && !second.includes('node_modules/')))
}

function packageOf(file: string, entry: Entry, text: string): PackageName[] {
  const { keys, map } = entry
  const [key = '', outer] = keys.toReversed()
  const isLock = LOCK_FILE.test(file)
  if (!isLock && !keys.some((one) => DEPENDENCY_KEY.test(one))) return []
  if (!VERSION_KEYS.includes(key)) return [{ name: nameInKey(key), partial: outer === 'versions' }]
  if (isLock && isOwnLockEntry(file, entry, text)) return []
  const name = map.package ?? map.name
  return [{ name: typeof name === 'string' ? name : nameInKey(outer) }]
}

function withMarks(lines: string[], places: VersionPlace[]): string {
  const marked = [...lines]
  for (const { line, end } of places.toReversed()) {
    const text = marked[line] ?? ''
    marked[line] = text.slice(0, end) + MARK + text.slice(end)
  }
  return marked.join('\n')
}

/** The dependencies whose versions stand at these places. In a file that cannot be parsed, they may be anyone's. */
export async function packagesByKeys(file: string, lines: string[], places: VersionPlace[]): Promise<PackageName[]> {
  const text = withMarks(lines, places)
  const mayHaveSome = LOCK_FILE.test(file) || (MANIFEST.test(file) && MAY_HAVE_DEPENDENCIES.test(text))
  if (!places.length || !mayHaveSome) return []
  try {
    const entries = markedEntries(await parseManifest(file, text))
    // A version that the parser dropped, as under a key that stands twice, is not known to be the project's.
    return entries.length ? entries.flatMap((entry) => packageOf(file, entry, text)) : [UNKNOWN]
  } catch (thrown) {
    if (thrown instanceof Unreadable) return [UNKNOWN]
    throw thrown
  }
}
