// Which declarations an entry of `symbols` names.
import { memo } from '../../../async.js'
import { annotationName } from '../../../source/declarations/annotations.js'
import type { Declared } from '../../../source/declarations/index.js'
import { wildcard } from '../../../text.js'

export const isExclusion = (symbol: string): boolean => symbol.startsWith('!')

/** What an entry such as `!*_new` leaves out. `declarations` are those of one file. */
export function excludedBy(symbols: string[], declarations: Declared[]): Set<Declared> {
  return new Set(symbols.filter(isExclusion).flatMap((symbol) => matching(symbol.slice(1), declarations)))
}

export const partsOfSymbol = (symbol: string): string[] => symbol.replace(/^@/, '').split(/\.|::/)

const regexesOf = memo((symbol: string) => {
  const regexes = (flags: string) => partsOfSymbol(symbol).map((part) => new RegExp(`^${wildcard(part)}$`, flags))
  return { exact: regexes(''), anyCase: regexes('i') }
})

function hasName(symbol: string, { kind, path }: Declared): boolean {
  const regexes = regexesOf(symbol)[kind === 'table' ? 'anyCase' : 'exact']
  return path.length >= regexes.length && regexes.every((regex, at) => regex.test(path.at(at - regexes.length) ?? ''))
}

/** A file may import `Entity` under another name. */
function hasAnnotation(symbol: string, { annotations, file }: Declared): boolean {
  const written = annotations.map(annotationName)
  const renamed = written.length ? file.module.imports.filter(({ name }) => written.includes(name)) : []
  const regex = regexesOf(symbol).exact.at(-1)
  return [...written, ...renamed.flatMap(({ from }) => from.slice(-1))].some((name) => regex?.test(name))
}

const isType = ({ kind }: Declared) => kind !== 'function' && kind !== 'constant'
const isFunction = ({ kind }: Declared) => kind === 'function'

/** `declarations` are those of one file. */
export function matching(symbol: string, declarations: Declared[]): Declared[] {
  if (symbol.startsWith('@')) return declarations.filter((one) => isType(one) && hasAnnotation(symbol, one))
  const found = declarations.filter((one) => hasName(symbol, one))
  // `*` and `*Record` are not meant for `newRecord`.
  if (/^\*+(?:[A-Z][^.:]*)?$/.test(symbol)) return found.filter(isType)
  if (symbol.includes('*')) return found.filter((one) => isType(one) || isFunction(one))
  // `Entry` is the type, and neither its constructor nor, if the file has one of its own, `Other.Entry`.
  const length = partsOfSymbol(symbol).length
  const constants = found.filter(({ path }) => path.length === length || length > 1)
  const best = [found.filter(isType), found.filter(isFunction)].find((some) => some.length > 0) ?? constants
  const outermost = best.filter(({ path }) => path.length === length)
  return outermost.length ? outermost : best
}
