// A surface with `symbols`.
import { quote } from '../../text.js'
import type { Reader } from '../../checks/surfaces/reader.js'
import { changedLayouts, nameOf } from './changes.js'
import { readLayouts, type LayoutFile } from './symbols.js'

/** A folder in `files` may hold these too. Any other file may have a table in a string. */
const NOT_SOURCE =
  /\.(?:md|rst|txt|png|jpe?g|gif|webp|ico|pdf|ttf|woff2?|zip|gz|jar|bin|db|sqlite3?|class|pyc|so|wasm)$/i

/** `cache_entry.rs` may well hold `CacheEntry`. */
const lettersOf = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '')

const layoutsOf = (files: LayoutFile[]) => files.flatMap(({ layouts }) => layouts)
const namedIn = (files: LayoutFile[]) => layoutsOf(files).filter(({ symbols }) => symbols.length > 0)

export const symbolReader = (symbols: string[]): Reader<LayoutFile> => ({
  reads: (path) => !NOT_SOURCE.test(path),
  read: (path, text) => readLayouts(path, text, symbols),
  names: (files) => namedIn(files).map(nameOf),
  changes: (before, after) => changedLayouts(layoutsOf(before), layoutsOf(after)),
  isLikely: (path) => symbols.some((symbol) => lettersOf(path).includes(lettersOf(symbol.split(/[.:]/)[0] ?? ''))),
  missing(files) {
    const found = new Set(layoutsOf(files).flatMap((layout) => layout.symbols))
    return symbols.filter((symbol) => !found.has(symbol))
  },
  needsAllFiles: (before, after) => layoutsOf([...before, ...after]).some(({ partial }) => partial),
  doubt(these, others) {
    const shown = new Set(namedIn(these).map(({ fullName }) => fullName))
    const absent = namedIn(others).filter(({ fullName }) => !shown.has(fullName))
    const broken = these.find(({ path, brokenAt }) => brokenAt && absent.some(({ file }) => file === path))
    const hidden = absent.find(({ file }) => file === broken?.path)
    const reason = `has a bracket, quote or comment with no partner, which may hide ${quote(hidden?.name ?? '')}`
    return broken && { file: broken.path, line: broken.brokenAt, reason }
  },
})
