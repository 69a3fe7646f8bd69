// Which files are the changelog: the usual names, one path, or a path with slots such as `notes/{version}.md`.
import { escapeGlob } from '../../glob.js'
import { escapeRegExp } from '../../text.js'
import { compare, finalOf, parseLooseVersion, type Version } from '../../version.js'

export const USUAL_FILE =
  /^(?:change[-_]?log|changes|history|news|releases|release[-_]?notes)(?:\.(?:md|markdown|rst|txt))?$/i

const SLOT = /\{(version|major|minor)\}/g
/** In place of a version, these name the notes that have none yet. */
const UNRELEASED = /^(?:unreleased|next|upcoming|pending)$/i

export const hasSlots = (template: string): boolean => template.search(SLOT) !== -1

/** What is wrong with a `changelog`, if anything is. It continues a sentence that starts with the key. */
export function slotMistake(template: string): string | undefined {
  if (/\{\w*\}/.test(template.replace(SLOT, ''))) return 'may hold only `{version}`, `{major}` and `{minor}`'
  const isAmbiguous = template.includes('{minor}') && !/\{(?:major|version)\}/.test(template)
  return isAmbiguous ? 'needs `{major}` beside `{minor}`' : undefined
}

/** Rewrites a template's slots one way, and its fixed text another. */
const rewrite = (template: string, slot: (name: string) => string, fixed: (text: string) => string) =>
  template
    .split(SLOT)
    .map((part, at) => (at % 2 ? slot(part) : fixed(part)))
    .join('')

/** It matches at least every file that the template can name. */
export const globOf = (template: string): string => rewrite(template, () => '*', escapeGlob)

/** Where the notes of this version belong. */
export function pathFor(template: string, { text, order }: Version): string {
  const values: Record<string, string | number> = { version: text, major: order.major, minor: order.minor }
  return template.replace(SLOT, (_, name: string) => String(values[name]))
}

/** What a file's name says that it holds. */
export type Contents =
  | { holds: 'unreleased'; version?: undefined }
  /** For a line, `version` is its first: 1.4.0 for `1.4.md`, and 1.0.0 for `1.x.md`. */
  | { holds: 'version' | 'minor line' | 'major line'; version: Version }

/** Undefined for a file that the template does not name. */
export function contentsOf(template: string, path: string): Contents | undefined {
  const names = Array.from(template.matchAll(SLOT), ([, name]) => name)
  const pattern = rewrite(template, (name) => (name === 'version' ? '([^/]+)' : String.raw`(\d+)`), escapeRegExp)
  const match = new RegExp(`^${pattern}$`).exec(path)
  if (!match) return undefined
  const valueOf = (name: string) => (names.includes(name) ? match[names.indexOf(name) + 1] : undefined)
  const [whole, major, minor] = [valueOf('version'), valueOf('major'), valueOf('minor')]
  if (whole !== undefined && UNRELEASED.test(whole)) return { holds: 'unreleased' }
  const version = parseLooseVersion(whole ?? `${major ?? ''}.${minor ?? 0}`)
  if (!version) return undefined
  if (whole !== undefined) return { holds: 'version', version }
  return { holds: minor === undefined ? 'major line' : 'minor line', version }
}

/** Whether such a file can hold notes above `previous`, and for `version` at the most. */
export function mayHoldNotes(file: Contents, previous: Version | undefined, version: Version | undefined): boolean {
  if (file.holds === 'unreleased') return true
  if (version && compare(file.version, finalOf(version)) > 0) return false
  if (!previous || compare(file.version, previous) > 0) return true
  // The previous release's line goes on in its file.
  const [own, last] = [file.version.order, previous.order]
  if (file.holds === 'major line') return own.major === last.major
  return file.holds === 'minor line' && own.major === last.major && own.minor === last.minor
}
