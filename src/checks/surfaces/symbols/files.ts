// One file of a surface with `symbols`.
import { groupBy } from '../../../collections.js'
import { Unreadable } from '../../../errors.js'
import { annotationName } from '../../../source/declarations/annotations.js'
import { MODEL, TABLE } from '../../../source/declarations/declaration.js'
import { readDeclarations, type Declared, type SourceFile } from '../../../source/declarations/index.js'
import type { Name } from '../../../source/structured.js'
import { quote } from '../../../text.js'
import { fullNameOf } from './layouts.js'
import { excludedBy, isExclusion, matching, partsOfSymbol } from './match.js'

export interface SymbolFile {
  source: SourceFile
  /** The declarations that `symbols` names, each with the entries that do. */
  chosen: Map<Declared, string[]>
}

/** As the policy would write it, with no wildcard. */
export const symbolNameOf = ({ path }: Declared, symbol: string): string =>
  path.slice(symbol.startsWith('@') ? -1 : -partsOfSymbol(symbol).length).join('.')

/** A symbol has no value to speak of, but that it may be marked as deprecated. */
export function nameInFile(declared: Declared): Name {
  const isDeprecated = declared.annotations.some((text) => /^(?:deprecated|obsolete)/i.test(annotationName(text)))
  const { file, line } = declared
  return { name: fullNameOf(declared), value: isDeprecated ? 'deprecated' : 'declared', file: file.path, line }
}

export const notUnderstood = (name: string): string => `declares ${quote(name)} in a way that is not understood`

/** Only the tables in such a file's strings are read. */
const HAS_UNREAD_TYPES = /\.(?:scala|groovy|swift|dart)$/

/** A plain name that is not found says so itself. A wildcard or an annotation would silently match less. */
function mayMatchUnreadType(symbol: string, text: string): boolean {
  if (isExclusion(symbol) || symbol === TABLE || symbol === MODEL || !/[@*]/.test(symbol)) return false
  const pieces = partsOfSymbol(symbol).flatMap((part) => part.split('*'))
  return /\b(?:class|struct|enum)\s/.test(text) && pieces.every((piece) => text.includes(piece))
}

/** Throws `Unreadable` where a declaration that is asked for is not understood. */
export function readSymbolFile(path: string, text: string, symbols: string[]): SymbolFile {
  const source = readDeclarations(path, text)
  const excluded = excludedBy(symbols, source.declarations)
  const matches = symbols
    .filter((symbol) => !isExclusion(symbol))
    .flatMap((symbol) => matching(symbol, source.declarations).map((one) => ({ symbol, one })))
    .filter(({ one }) => !excluded.has(one))
  if (HAS_UNREAD_TYPES.test(path) && !matches.length && symbols.some((symbol) => mayMatchUnreadType(symbol, text)))
    throw new Unreadable('is in a language whose types are not read, so leave it out of `files`')
  const unclear = matches.find(({ one }) => one.unclearAt)
  if (unclear) throw new Unreadable(notUnderstood(symbolNameOf(unclear.one, unclear.symbol)), unclear.one.unclearAt)
  const groups = [...groupBy(matches, ({ one }) => one)]
  const chosen = new Map(groups.map(([one, all]) => [one, all.map(({ symbol }) => symbol)]))
  // The bodies of other functions would keep most of the file's tokens in memory.
  source.declarations = source.declarations.filter((one) => one.kind !== 'function' || chosen.has(one))
  return { source, chosen }
}
