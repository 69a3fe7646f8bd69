// A surface with `symbols`.
import { createHash } from 'node:crypto'
import { once } from '../../../async.js'
import { familyOf, type Declared } from '../../../source/declarations/index.js'
import type { Reader } from '../reader.js'
import { compareSymbols } from './changes.js'
import { nameInFile, readSymbolFile, type SymbolFile } from './files.js'
import { layoutOf } from './layouts.js'
import { isExclusion, partsOfSymbol } from './match.js'

/** A folder in `files` may hold these too. Any other file may have a table in a string. */
const NOT_SOURCE =
  /\.(?:md|rst|txt|png|jpe?g|gif|webp|ico|pdf|ttf|woff2?|zip|gz|jar|bin|db|sqlite3?|class|pyc|so|wasm)$/i

/** `cache_entry.rs` may well hold `CacheEntry`. */
const lettersOf = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '')

/** All of a file that other files bear on, or depend on. Of a symbol's own members, only an enum's do. */
function outlineOf({ source: { declarations, module }, chosen }: SymbolFile): string {
  const held = declarations.filter(({ kind }) => kind !== 'function' && kind !== 'table')
  const standsAlone = (one: Declared) => chosen.has(one) && one.kind !== 'enum'
  const outline = createHash('sha1').update(JSON.stringify(module))
  for (const one of held)
    outline.update(JSON.stringify([one.path, one.bases, standsAlone(one) ? '' : layoutOf(one).text]))
  return outline.digest('base64')
}

const isNeverPlain = ({ source, chosen }: SymbolFile) =>
  source.declarations.some((one) => (one.partial && chosen.has(one)) || one.unclearAt)

/** The families of languages in which a symbol of one file may have changed by way of another. */
function familiesTouched(before: SymbolFile[], after: SymbolFile[]) {
  const differing = (these: SymbolFile[], those: SymbolFile[]) => {
    const others = new Map(those.map((file) => [file.source.path, file]))
    return these.filter((file) => {
      const other = others.get(file.source.path)
      return other !== file && (!other || isNeverPlain(file) || outlineOf(file) !== outlineOf(other))
    })
  }
  return new Set(
    [...differing(before, after), ...differing(after, before)].flatMap(({ source }) => source.family ?? []),
  )
}

export const symbolReader = (symbols: string[]): Reader<SymbolFile> => ({
  reads: (path) => !NOT_SOURCE.test(path),
  read: (path, text) => readSymbolFile(path, text, symbols),
  names: (files) => files.flatMap(({ chosen }) => [...chosen.keys()].map(nameInFile)),
  compare: (before, after) => compareSymbols(symbols, before, after),
  isLikely: (path) => symbols.some((symbol) => lettersOf(path).includes(lettersOf(partsOfSymbol(symbol)[0] ?? ''))),
  missing(files) {
    const found = new Set(files.flatMap(({ chosen }) => [...chosen.values()].flat()))
    return symbols.filter((symbol) => !found.has(symbol) && !isExclusion(symbol))
  },
  needsUnchanged(before, after) {
    const touched = once(() => familiesTouched(before, after))
    return (path) => {
      const family = familyOf(path)
      return family !== undefined && touched().has(family)
    }
  },
})
