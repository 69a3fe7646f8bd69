// Where a string literal ends, and one spelling for all the ways to quote it.
import type { StringForm } from './dialects.js'
import type { Token } from './token.js'

export interface ScannedString {
  text: string
  end: number
  closed: boolean
}

/** The end of `${…}`, given the offset after its `{`. The code in it may hold regexes and strings, and those code. */
function endOfHole(source: string, from: number): number {
  const awaited = ['}']
  let at = from
  for (; at < source.length && awaited.length; at++) {
    const character = source.charAt(at)
    const inCode = awaited.at(-1) === '}'
    const endsShortString = character === '\n' && !inCode && awaited.at(-1) !== '`'
    if (character === '\\') at++
    else if (character === awaited.at(-1) || endsShortString) awaited.pop()
    else if (inCode && source.startsWith('(/', at - 1) && !'/*'.includes(source.charAt(at + 1))) awaited.push('/')
    else if (character === '{' && (inCode || source[at - 1] === '$')) awaited.push('}')
    else if (inCode && '"\'`'.includes(character)) awaited.push(character)
  }
  return at
}

function endOfContent(source: string, from: number, closing: string, form: StringForm): number {
  let at = from
  while (at < source.length) {
    if (source[at] === '\\' && !form.raw) at += 2
    else if (source[at] === '\n' && !form.multiline) break
    else if (source.startsWith(closing, at)) {
      const quoteFollows = source[at + closing.length] === '"' || source[at + 1] === closing
      if (form.doubles && source[at + 1] === closing) at += 2
      // In `"""say "a""""`, the last three quotes close it.
      else if (form.raw && closing === '"""' && quoteFollows) at++
      else break
    } else if (form.hole === '{' && source.startsWith('{{', at)) at += 2
    else if (form.hole && source.startsWith(form.hole, at)) at = endOfHole(source, at + form.hole.length)
    else at++
  }
  return Math.min(at, source.length)
}

/** As it would stand in an ordinary string, but that quotes have no backslash. */
function escaped(content: string, closing: string, form: StringForm): string {
  const single = form.doubles ? content.replaceAll(closing + closing, closing) : content
  if (form.raw || form.keepsBackslash) return single.replaceAll('\\', '\\\\').replaceAll('\n', '\\n')
  return single.replace(/\\[^]|\n/g, (found) => {
    if (found === '\n') return '\\n'
    if (found === '\\\n') return ''
    return '"\'`'.includes(found.charAt(1)) ? found.charAt(1) : found
  })
}

/** The strings inside `${…}`, or inside the `{…}` of an f-string, have a quote style too. */
function withPlainHoles(content: string, prefix: string, form: StringForm): string {
  const plain = (hole: string) => hole.replaceAll("'", '"')
  if (prefix.includes('f')) return content.replace(/(?<!\{)\{[^{}]+\}/g, plain)
  return form.hole ? content.replace(/\$\{[^{}]+\}/g, plain) : content
}

/** Reads the string whose `opening` ends at `from`. One that is never closed runs to the end of its line or file. */
export function scanString(source: string, from: number, opening: string, form: StringForm): ScannedString {
  const quotesAt = opening.search(/["'`]/)
  const closing = form.closes?.(opening) ?? opening.slice(quotesAt)
  const end = endOfContent(source, from, closing, form)
  const closed = source.startsWith(closing, end)
  // `b` and `f` change the value. `r`, `u`, `@` and `#` only change how it is written.
  const prefix = opening
    .slice(0, quotesAt)
    .toLowerCase()
    .replace(/[ru@#]/g, '')
  const text = `${prefix}"${withPlainHoles(escaped(source.slice(from, end), closing, form), prefix, form)}"`
  return { text, end: closed ? end + closing.length : end, closed }
}

const ESCAPES: Record<string, string> = { '\\n': '\n', '\\r': '\r', '\\t': '\t', '\\\\': '\\' }

export const stringValue = ({ text }: Token): string =>
  text.slice(text.indexOf('"') + 1, -1).replace(/\\./g, (found) => ESCAPES[found] ?? found)
