// Values and names under a dotted key in JSON, TOML or YAML.
import { isRecord } from '../collections.js'
import { messageOf, Unreadable } from '../errors.js'
import { assertShallow, inMiB, LIMITS } from '../limits.js'
import { escapeRegExp, lineFinder, quote } from '../text.js'
import { pasteHint } from './paste.js'
import { readSource } from './source.js'
import { NO_STRING, parseJson, parseToml, type AsString } from './structured/parsers.js'

const parseYaml = async (text: string, asString?: AsString) =>
  (await import('./structured/yaml.js')).parseYaml(text, asString)

/** `entry` matches a mark that starts a key or an item. Of JSON's, only lists and maps take much room. */
const FORMATS = [
  { name: 'JSON', files: /\.(json[c5]?|avsc)$/i, parse: parseJson, entry: /[[{]/g },
  { name: 'TOML', files: /\.toml$/i, parse: parseToml, entry: /[=,.[{]/g },
  { name: 'YAML', files: /\.ya?ml$/i, parse: parseYaml, entry: /[,[{]|[-:?]\s|":/g },
]

const formatOf = (path: string) => FORMATS.find(({ files }) => files.test(path))

const overLimit = (limit: string) => new Unreadable(`is over the limit of ${limit}, so only a \`pattern\` can read it`)

/** The limit that a file is over, if any. The parsers take a kilobyte for an entry, and would run out of memory. */
export function exceededLimit(path: string, text: string): string | undefined {
  const { name, entry } = formatOf(path) ?? {}
  if (!entry || text.length <= LIMITS.entries) return undefined
  if (name !== 'JSON' && text.length > LIMITS.dataBytes) return inMiB(LIMITS.dataBytes)
  const entries = readSource(path, text).masked.matchAll(entry)
  for (let count = 1; !entries.next().done; count++)
    if (count > LIMITS.entries) return `${LIMITS.entries} keys and items`
  return undefined
}

async function parseFile(path: string, text: string, asString?: AsString): Promise<unknown> {
  const format = formatOf(path)
  if (!format) throw new Unreadable('is not named as a JSON, TOML or YAML file, which `key` needs')
  const limit = exceededLimit(path, text)
  if (limit) throw overLimit(limit)
  try {
    return await format.parse(text, asString)
  } catch (thrown) {
    if (thrown instanceof Unreadable) throw thrown
    const [said = ''] = messageOf(thrown).split('\n')
    const line = isRecord(thrown) && typeof thrown.line === 'number' ? thrown.line : /\bline (\d+)/.exec(said)?.[1]
    throw new Unreadable(`is not valid ${format.name}: ${quote(said)}${pasteHint(text)}`, Number(line) || undefined)
  }
}

/** YAML's scalars are all strings. With `numbersAsText`, 1.10 stays apart from 1.1 in the others too. */
export const parseStructured = (path: string, text: string, numbersAsText = false): Promise<unknown> =>
  parseFile(path, text, numbersAsText ? (written) => written : undefined)

/** `.` is the whole file. A key may itself hold dots. */
export function valueAt(data: unknown, key: string): unknown {
  if (key === '.' || key === '') return data
  if (typeof data !== 'object' || data === null) return undefined
  for (const name of Object.keys(data).filter((candidate) => `${key}.`.startsWith(`${candidate}.`))) {
    const found = valueAt((data as Record<string, unknown>)[name], key.slice(name.length + 1))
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

export const scalarText = (value: unknown): string => (value instanceof Date ? value.toISOString() : String(value))

export interface Name {
  name: string
  file: string
  value?: string
  line?: number
  /** It holds other names, whose loss speaks for its own. */
  parent?: boolean
}

/** Opens a string that stands for a number or another value that is no string. */
const UNQUOTED = '\0unquoted:'

/** One form for each value: `0x10` is `16`, `~` is `null`. A fraction keeps its digits, so `1.10` is not `1.1`. */
function usualForm(written: string): string {
  if (written.startsWith('!')) return written
  const text = written.toLowerCase().replaceAll('_', '').replace(/^\+/, '')
  if (/^0(?:x[\da-f]{1,99}|o[0-7]{1,99})$/.test(text)) return BigInt(text).toString()
  return text === '' || text === '~' ? 'null' : text
}

/** A string that could be taken for something else: `"1"`, `!Ref a`, `2027-01-02`, `[…]` */
const looksLikeNoString = (text: string) => NO_STRING.test(text) || /^(?:["![{]|\d{4}-\d\d-\d\d|\d\d:\d\d)/.test(text)

/** A scalar as text that tells its type: the number is `1` and the string is `"1"`. */
function typedText(value: unknown): string {
  if (typeof value !== 'string') return scalarText(value)
  if (value.startsWith(UNQUOTED)) return usualForm(value.slice(UNQUOTED.length))
  return looksLikeNoString(value) ? JSON.stringify(value) : value
}

const holdsValues = (value: unknown): value is object => isRecord(value) || Array.isArray(value)

/** A list or map on one line, whatever the order of its keys. */
function wholeText(value: unknown, depth: number): string {
  assertShallow(depth)
  if (Array.isArray(value)) return `[${value.map((item) => wholeText(item, depth + 1)).join(',')}]`
  if (!isRecord(value))
    return typeof value === 'string' && !value.startsWith(UNQUOTED) ? JSON.stringify(value) : typedText(value)
  const members = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}:${wholeText(inner, depth + 1)}`)
  return `{${members.sort().join(',')}}`
}

/** A list's item is its own name, with no value, unless it is a map with a `name` or `id`. */
function* childrenOf(data: unknown, depth: number): Generator<[name: string, value?: unknown]> {
  if (isRecord(data)) for (const key of Object.keys(data)) yield [key, data[key]]
  if (!Array.isArray(data)) return
  for (const item of data as unknown[]) {
    const label = isRecord(item) ? (item.name ?? item.id) : undefined
    if (label !== undefined && !holdsValues(label)) yield [typedText(label), item]
    else yield [holdsValues(item) ? wholeText(item, depth) : typedText(item)]
  }
}

/** List items are names, map keys are names with values, and nested ones are dotted. Each value keeps its type. */
export async function namesUnder(file: string, text: string, key: string): Promise<Name[]> {
  const line = lineOfKey(text, key)
  const names: Name[] = []
  function collect(data: unknown, prefix: string, depth: number): void {
    assertShallow(depth)
    for (const [child, value] of childrenOf(data, depth)) {
      if (names.length === LIMITS.entries) throw overLimit(`${LIMITS.entries} names`)
      // A join leaves one string in memory, where `+` keeps the pieces too.
      const name = [prefix, child].join('')
      if (value === undefined) names.push({ name, file, line })
      else if (!holdsValues(value)) names.push({ name, file, value: typedText(value), line })
      else {
        const parent = Object.keys(value).length > 0
        names.push({ name, file, value: Array.isArray(value) ? '[…]' : '{…}', line, parent })
        collect(value, `${name}.`, depth + 1)
      }
    }
  }
  collect(valueAt(await parseFile(file, text, (written) => UNQUOTED + written), key), '', 0)
  return names
}
