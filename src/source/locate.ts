// A value or a set of names in one file, found the way the policy says.
import { Unreadable } from '../errors.js'
import { compareFormatVersions, parseFormatVersion } from '../format-version.js'
import { quote } from '../text.js'
import { agreed, readConstant, type Located } from './constant.js'
import { matchSource } from './pattern.js'
import { lineOfKey, namesUnder, parseStructured, scalarText, valueAt, type Name } from './structured.js'

/** Of `symbol`, `key` and `pattern`, one is set. */
export interface Search {
  symbol?: string
  key?: string
  pattern?: string
  pick?: 'highest'
}

export const describeSearch = ({ symbol, key, pattern = '' }: Search): string =>
  symbol ? `declaration of ${quote(symbol)}` : key ? `key ${quote(key)}` : `match of ${quote(pattern)}`

function highest(found: Located[]): Located | undefined {
  const odd = found.find(({ value }) => !parseFormatVersion(value))
  if (odd) throw new Unreadable(`gives ${quote(odd.value)}, which is no number that \`pick\` could compare`, odd.line)
  return found.sort((a, b) => compareFormatVersions(a.value, b.value)).at(-1)
}

export async function locateValue(
  path: string,
  text: string,
  { symbol, key, pattern = '', pick }: Search,
): Promise<Located | undefined> {
  if (symbol) return readConstant(path, text, symbol)
  if (!key) {
    const found = matchSource(path, text, pattern).map(({ first, line }) => ({ value: first?.trim() ?? '', line }))
    return pick ? highest(found) : agreed(found, quote(pattern))
  }
  const value = valueAt(await parseStructured(path, text, true), key)
  if (value === undefined) return undefined
  const line = lineOfKey(text, key)
  if (typeof value === 'object') throw new Unreadable(`has no single value under ${quote(key)}`, line)
  return { value: scalarText(value), line }
}

/** A value that a formatter wrapped over several lines, as it would stand on one. */
function unwrap(value: string): string {
  const lines = value.split('\n').map((line) => line.trim())
  return lines
    .filter(Boolean)
    .join('\n')
    .replace(/(?<=[([{])\n|,?\n(?=[)\]}.])/g, '')
    .replaceAll('\n', ' ')
}

export async function locateNames(path: string, text: string, { key, pattern = '' }: Search): Promise<Name[]> {
  if (key) return namesUnder(path, text, key)
  return matchSource(path, text, pattern).flatMap(({ groups: { name, value }, line }) =>
    name ? [{ name, file: path, value: value?.includes('\n') ? unwrap(value) : value, line }] : [],
  )
}
