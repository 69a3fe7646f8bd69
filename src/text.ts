const CONTROL = /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+/g

/** Users' text as one printable line of bounded length. */
export function oneLine(text: string, most = 400): string {
  const line = text
    .slice(0, most)
    .replace(CONTROL, ' ')
    .replace(/[\ud800-\udbff]$/, '')
  return line.trim() + (text.length > most ? '…' : '')
}

/** Marks users' text inside a message. Every renderer shows what stands between backticks literally. */
export const quote = (text: string): string => `\`${oneLine(text).replaceAll('`', "'") || '""'}\``

type Conjunction = 'and' | 'or'

/** The whole list. A report shortens it only where a person reads it. */
export const series = (items: readonly string[], conjunction: Conjunction = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}` : items.join('')

export const quoteAll = (items: readonly string[], conjunction?: Conjunction): string =>
  series([...new Set(items)].map(quote), conjunction)

/** For text that is in no report. */
export function quoteSome(items: readonly string[], most = 5, conjunction?: Conjunction): string {
  const quoted = [...new Set(items)].map(quote)
  return series(quoted.length > most ? [...quoted.slice(0, most), `${quoted.length - most} more`] : quoted, conjunction)
}

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`

export const short = (commit: string): string => commit.slice(0, 7)

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** Regex source for a name in which `*` stands for anything. */
export const wildcard = (name: string): string => name.split(/\*+/).map(escapeRegExp).join('.*')

export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`

/** Gives the line of an offset. It resumes from the last answer, so rising offsets cost one pass in all. */
export function lineFinder(text: string): (offset: number) => number {
  let [line, start, end] = [1, 0, text.indexOf('\n')]
  return (offset) => {
    if (offset < start) [line, start, end] = [1, 0, text.indexOf('\n')]
    for (; end !== -1 && end < offset; line++) [start, end] = [end + 1, text.indexOf('\n', end + 1)]
    return line
  }
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at)
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1]
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min((row[j] ?? 0) + Number(a[i] !== b[j]), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1))
    }
    row = next
  }
  return row[b.length] ?? 0
}

/** The valid name that a mistyped one most likely meant. */
export function nearest(typed: string, names: readonly string[]): string {
  const word = typed.slice(0, 60).toLowerCase().replace(/[_ ]/g, '-')
  const distance = (name: string) => (name.includes(word) || word.includes(name) ? 1.5 : editDistance(word, name))
  return names.toSorted((a, b) => distance(a) - distance(b))[0] ?? ''
}
