// Values and names under a dotted key in JSON, TOML or YAML.
import { isRecord } from '../collections.js'
import { messageOf, Unreadable } from '../errors.js'
import { LIMITS } from '../limits.js'
import { escapeRegExp, lineFinder, quote } from '../text.js'
import { pasteHint } from './paste.js'
import { readSource } from './source.js'

function parseJson(text: string, numbersAsText: boolean): unknown {
  const { code, masked } = readSource('.json', text)
  const parsed: unknown = JSON.parse(code)
  if (!numbersAsText) return parsed
  let at = 0
  const pieces = [...masked.matchAll(/-?\d[\d.eE+-]*/g)].map(({ 0: number, index }) => {
    const before = code.slice(at, index)
    at = index + number.length
    return `${before}"${number}"`
  })
  return JSON.parse(pieces.join('') + code.slice(at))
}

/** With `numbersAsText`, 1.10 stays apart from 1.1. */
export async function parseStructured(path: string, text: string, numbersAsText = false): Promise<unknown> {
  const kind = /\.(json[c5]?|avsc)$/i.test(path)
    ? 'JSON'
    : /\.toml$/i.test(path)
      ? 'TOML'
      : /\.ya?ml$/i.test(path) && 'YAML'
  if (!kind) throw new Unreadable('is not named as a JSON, TOML or YAML file, which `key` needs')
  try {
    if (kind === 'JSON') return parseJson(text, numbersAsText)
    if (kind === 'YAML') {
      const { parse } = await import('./yaml.js')
      return parse(text, { schema: 'failsafe', merge: true, logLevel: 'error' }) as unknown
    }
    const { parse } = await import('smol-toml')
    const float = /^([\w."' \t-]+=[ \t]*)(\d+\.\d+)(?=[ \t]*(?:#|$))/gm
    return parse(numbersAsText ? text.replace(float, '$1"$2"') : text, { integersAsBigInt: 'asNeeded' })
  } catch (thrown) {
    const said = messageOf(thrown).split('\n')[0] ?? ''
    const line = isRecord(thrown) && typeof thrown.line === 'number' ? thrown.line : /\bline (\d+)/.exec(said)?.[1]
    throw new Unreadable(`is not valid ${kind}: ${quote(said)}${pasteHint(text)}`, Number(line) || undefined)
  }
}

/** `.` is the whole file. A key may itself hold dots. */
export function valueAt(data: unknown, key: string): unknown {
  if (key === '.' || key === '') return data
  if (typeof data !== 'object' || data === null) return undefined
  for (const [name, value] of Object.entries(data)) {
    const found = `${key}.`.startsWith(`${name}.`) ? valueAt(value, key.slice(name.length + 1)) : undefined
    if (found !== undefined) return found
  }
  return undefined
}

/** The line where a key most likely stands: each part is looked for after the one before. */
export function lineOfKey(text: string, key: string): number {
  let offset = 0
  for (const part of key.split('.').filter(Boolean)) {
    offset += Math.max(0, text.slice(offset).search(new RegExp(`(?<![\\w-])${escapeRegExp(part)}(?![\\w-])`)))
  }
  return lineFinder(text)(offset)
}

export const scalarText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'bigint'
    ? String(value)
    : JSON.stringify(value, (_, inner: unknown) => {
        if (isRecord(inner)) return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
        return typeof inner === 'bigint' ? String(inner) : inner
      })

export interface Name {
  name: string
  value?: string
  line?: number
  /** It holds other names, whose loss speaks for its own. */
  parent?: boolean
}

function childrenOf(data: unknown): [string, unknown][] {
  if (isRecord(data)) return Object.entries(data)
  if (!Array.isArray(data)) return []
  return data.map((item: unknown) => {
    const label = isRecord(item) ? (item.name ?? item.id) : undefined
    return typeof label === 'string' ? [label, item] : [scalarText(item), undefined]
  })
}

/** List items are names, map keys are names with values, and nested ones are dotted. */
export function namesIn(data: unknown, prefix = '', depth = 0): Name[] {
  if (depth > LIMITS.nesting) throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`)
  return childrenOf(data).flatMap(([key, value]): Name[] => {
    const name = prefix + key
    if (!isRecord(value) && !Array.isArray(value))
      return [{ name, value: value === undefined ? value : scalarText(value) }]
    const inner = namesIn(value, `${name}.`, depth + 1)
    return [{ name, parent: inner.length > 0 }, ...inner]
  })
}
