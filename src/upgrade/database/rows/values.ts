// The values that a column may get, the likeliest first. Each is SQL that both engines read.
import { now } from '../../../clock.js'
import { unique } from '../../../collections.js'
import { quoteText, type Check, type Column } from '../catalogue.js'
import { textMatching } from './patterns.js'

const DAY_MS = 86_400_000
/** Above the ids that migrations give their own rows, and within the smallest integer. */
const FIRST_ID = 1001
const LONGEST_TEXT = 512

const id = (row: number): string => String(FIRST_ID + row)
const daysAgo = (days: number): string => new Date(now() - days * DAY_MS).toISOString().slice(0, 10)
const uuid = (row: number): string => `00000000-0000-4000-8000-${id(row).padStart(12, '0')}`
/** 8 for `varchar(8)` */
const sizeOf = (type: string): number | undefined => Number(/\((\d+)/.exec(type)?.[1]) || undefined

/** Digits come first, since they can be cast to a number and to JSON. */
const texts = (row: number): string[] => [
  id(row),
  `name${'abcd'.charAt(row)}`,
  `NAME${'ABCD'.charAt(row)}`,
  `user${row}@example.com`,
  `https://example.com/${row}`,
  uuid(row),
  `${daysAgo(row)}T00:00:00Z`,
  '{}',
  '[]',
  '',
]

const TEXT = /char|text|clob|string|^$/
/** By the name of the type. The first that matches decides. */
const SAMPLES: [RegExp, (row: number, size?: number) => string[]][] = [
  [/\[\]$/, (row) => ['{}', `{${id(row)}}`, `{${uuid(row)}}`]],
  [TEXT, texts],
  [/^bool|^tinyint\(1\)/, (row) => (row < 2 ? ['1', '0'] : ['0', '1'])],
  [/multirange$/, () => ['{}']],
  [/range$/, () => ['empty']],
  [/^interval/, (row) => [`${row + 1} days`, `${row + 1} months`]],
  [/^point/, (row) => [`(${row},1)`]],
  [/int|^oid/, (row) => [id(row), String(row + 1), '0', String(30_000 + row)]],
  [/^(?:num|dec|real|double|float|money)/, (row) => [String(row + 1), '0', '0.5', id(row)]],
  [/^uuid/, (row) => [uuid(row), uuid(row + 100)]],
  [/^json/, (row) => ['{}', '[]', `[${id(row)}]`, `{"id": ${id(row)}}`]],
  [/^(?:timestamp|datetime)/, (row) => [row, row - 30, row + 30].map((days) => `${daysAgo(days)} 00:00:00`)],
  [/^date/, (row) => [row, row - 30, row + 30].map(daysAgo)],
  [/^time/, (row) => [`0${row + 1}:00`, `1${row + 1}:00`]],
  [/^(?:inet|cidr)/, (row) => [`192.0.2.${row + 1}`, `192.0.2.${row + 101}`]],
  [/^macaddr/, (row) => [`02:00:00:00:00:0${row}`]],
  [/^(?:vector|halfvec)/, (row, size = 1) => [`[${`${row + 1},`.repeat(size).slice(0, -1)}]`]],
  [/^bit/, (_, size = 1) => ['1'.repeat(size)]],
  [/^geo/, () => ['POINT(1 1)', 'POLYGON EMPTY', 'LINESTRING EMPTY', 'MULTIPOLYGON EMPTY']],
]

export const isText = ({ type }: Column): boolean => TEXT.test(type) && !type.endsWith('[]')

/** `'it''s'`, or a number that is no part of a name. */
const LITERAL = /'(?<text>(?:[^']|'')*)'|(?<![\w."])(?<number>-?\d+(?:\.\d+)?)/g
/** `kind IN ('a', 'b')`, which PostgreSQL prints as `kind = ANY (ARRAY['a', 'b'])`. */
const ONE_OF = /(?<!\bNOT )\bIN\s*\(|= ANY \(/i

function literalsIn(checks: Check[]): { strings: string[]; numbers: number[] } {
  const found = checks.flatMap(({ sql }) => [...sql.matchAll(LITERAL)].map(({ groups }) => groups ?? {}))
  return {
    strings: found.flatMap(({ text }) => text?.replaceAll("''", "'") ?? []),
    numbers: found.flatMap(({ number }) => (number ? Number(number) : [])),
  }
}

/** The labels of its enum, or of a CHECK that lists them. */
export function labelsOf(column: Column, checks: Check[]): string[] {
  const lists = checks.filter(({ columns, sql }) => columns.every((key) => key === column.key) && ONE_OF.test(sql))
  const { strings, numbers } = literalsIn(lists)
  return column.labels.length ? column.labels : strings.length ? strings : numbers.map(String)
}

/** Four rows get the first label, the second, a middle one and the last. */
function inTurn(labels: string[], row: number): string[] {
  const start = [0, 1, labels.length >> 1, labels.length - 1][row] ?? 0
  return [...labels.slice(start), ...labels.slice(0, start)]
}

/** What its checks suggest: their strings, text that fits their patterns and lengths, and numbers at their bounds. */
function suggestedBy(checks: Check[], column: Column, row: number): string[] {
  const { strings, numbers } = literalsIn(checks)
  const near = numbers.flatMap((number) => [number, number + 1, number - 1])
  if (/int|^(?:num|dec|real|double|float)/.test(column.type)) {
    return [...near.map(String), ...strings.filter((text) => /^-?\d+$/.test(text))]
  }
  const lengths = near.filter((length) => length > 0 && length <= LONGEST_TEXT)
  const padded = lengths.map((length) => id(row).padStart(length, 'a').slice(-length))
  if (column.type.endsWith('[]')) return strings.map((text) => `{${text}}`)
  if (column.type.startsWith('json')) {
    return [...strings, JSON.stringify(Object.fromEntries(strings.map((key) => [key, id(row)])))]
  }
  return [...strings.map((text) => textMatching(text, row)), ...strings, ...padded]
}

/** `checks` are those that name the column. In a unique column, its default would do for one row only. */
export function valuesFor(column: Column, checks: Check[], row: number, isUnique: boolean): string[] {
  const size = sizeOf(column.type)
  const sample = SAMPLES.find(([types]) => types.test(column.type))?.[1] ?? texts
  const literal = (text: string) => {
    if (column.type.includes('blob')) return `CAST(${quoteText(text)} AS BLOB)`
    return quoteText(isText(column) && size ? text.slice(-size) : text)
  }
  const labels = inTurn(labelsOf(column, checks), row).map(literal)
  const [first = '', ...others] = sample(row, size)
  const madeUp = column.labels.length ? [] : [first, ...suggestedBy(checks, column, row), ...others].map(literal)
  const byDefault = column.default === undefined ? [] : [`(${column.default})`]
  // A default is a value that real rows have. A flag gets both of its values all the same.
  const isLikeliest = !isUnique && !column.type.startsWith('bool')
  return unique([...labels, ...(isLikeliest ? [...byDefault, ...madeUp] : [...madeUp, ...byDefault])])
}
