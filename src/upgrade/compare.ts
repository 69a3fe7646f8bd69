// What the second of two outputs of `read` lacks, and what it adds.
import { isUtf8 } from 'node:buffer'
import { isRecord } from '../collections.js'

export interface Difference {
  /** The JSON path, or the line. */
  subject: string
  /** As lines of a diff. Each is absent where that output lacks it. */
  was?: string
  is?: string
  /** Continues a sentence that starts with the subject. */
  change: string
}

export interface Comparison {
  lost: Difference[]
  added: Difference[]
  /** How many values or lines the first output has. */
  size: number
  unit: 'value' | 'line'
}

const times = (amount: number) => ['', 'once', 'twice'][amount] ?? `${amount} times`

function countLines(text: string): Map<string, number> {
  const counts = new Map<string, number>()
  for (const line of text.split(/\r?\n/)) if (line.trim()) counts.set(line, (counts.get(line) ?? 0) + 1)
  return counts
}

function compareLines(before: string, after: string): Comparison {
  const [was, is] = [countLines(before), countLines(after)]
  const result: Comparison = { lost: [], added: [], size: 0, unit: 'line' }
  for (const [line, amount] of was) {
    result.size += amount
    const now = is.get(line) ?? 0
    if (now === amount) continue
    const change = now ? `is printed ${times(now)}, and was printed ${times(amount)}` : 'is gone'
    result.lost.push({ subject: line, change, [now > amount ? 'is' : 'was']: line })
  }
  for (const line of is.keys()) if (!was.has(line)) result.added.push({ subject: line, is: line, change: 'is new' })
  return result
}

/** Exact, and the same for `1.50`, `1.5` and `15e-1`. */
function plainNumber(written: string): string {
  const [, sign = '', whole = '', fraction = '', power = '0'] = /(-?)(\d+)\.?(\d*)e?(.+)?/i.exec(written) ?? []
  const digits = (whole + fraction).replace(/^0+/, '')
  const significant = digits.replace(/(?<!0)0+$/, '')
  if (!significant) return '0'
  return `${sign}${significant}e${Number(power) - fraction.length + digits.length - significant.length}`
}

/** `JSON.parse` rounds a 64-bit id. So it is given each number as a string that starts with `#`, and each string with `$`. */
function parseExactly(text: string): object | undefined {
  try {
    if (typeof JSON.parse(text) !== 'object') return undefined
  } catch {
    return undefined
  }
  let inString = false
  // An escape, a quote, or a number such as `-1.5e3`.
  const tagged = text.replace(/\\.|"|-?\d[\d.e+-]*/gi, (token) => {
    if (token !== '"') return inString ? token : `"#${token}"`
    inString = !inString
    return inString ? '"$' : '"'
  })
  return (JSON.parse(tagged) as object | null) ?? undefined
}

const untagged = (text: string) => text.slice(1)
const isNumber = (value: unknown): value is string => typeof value === 'string' && value.startsWith('#')

function spell(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`
  if (isRecord(value)) return `{${Object.keys(value).map(untagged).join(', ')}}`
  if (isNumber(value)) return untagged(value)
  return JSON.stringify(typeof value === 'string' ? untagged(value) : value)
}

function compareJson(before: object, after: object): Comparison {
  const result: Comparison = { lost: [], added: [], size: 0, unit: 'value' }
  // The loop also visits what is added to the list, so no depth overflows the stack.
  const pairs: [path: string, was: unknown, is: unknown][] = [['', before, after]]
  for (const [path, was, is] of pairs) {
    const subject = path || '.'
    if (Array.isArray(was) && Array.isArray(is) && was.length === is.length) {
      for (const [at, item] of was.entries()) pairs.push([`${path}[${at}]`, item, is[at]])
    } else if (isRecord(was) && isRecord(is)) {
      const prefix = path && `${path}.`
      for (const key of Object.keys({ ...was, ...is })) pairs.push([prefix + untagged(key), was[key], is[key]])
    } else if (was === undefined) {
      result.added.push({ subject, is: `${subject}: ${spell(is)}`, change: 'is new' })
    } else {
      result.size++
      if (was === is || (isNumber(was) && isNumber(is) && plainNumber(was) === plainNumber(is))) continue
      const now = is === undefined ? undefined : `${subject}: ${spell(is)}`
      result.lost.push({ subject, was: `${subject}: ${spell(was)}`, is: now, change: now ? 'has changed' : 'is gone' })
    }
  }
  return result
}

export function compareOutputs(before: Buffer, after: Buffer): Comparison {
  // Decoded as UTF-8, all bytes that are not valid would look the same.
  const encoding = isUtf8(before) && isUtf8(after) ? 'utf8' : 'latin1'
  const [was = '', is = ''] = [before, after].map((bytes) => bytes.toString(encoding).replace(/^\ufeff/, ''))
  const oldJson = parseExactly(was)
  const newJson = oldJson && parseExactly(is)
  return oldJson && newJson ? compareJson(oldJson, newJson) : compareLines(was, is)
}
