// One spelling for all the ways to quote a string.
import type { Span } from './scan.js'
import type { Token } from './token.js'

/** `%w` and `~r` say what a string becomes. `b` and `f` change its value, while `r`, `u`, `@` and `#` do not. */
function prefixOf(opening: string): string {
  const [, sigil, letters = ''] = /^([%~]\w*)|^([\w$@#]*)["'`]/.exec(opening) ?? []
  return sigil ?? letters.toLowerCase().replace(/[ru@#]/g, '')
}

/** An escaped backslash, which stays; or a needless backslash before a quote or a line break. */
const BACKSLASH = /\\(?:(\\)|(["'`])|\n)/g

/** As it would stand in an ordinary string, but that quotes have no backslash. */
function escaped(content: string, isRaw: boolean): string {
  const plain = isRaw ? content.replace(/\\/g, '\\\\') : content.replace(BACKSLASH, '$1$1$2')
  // Unlike `replaceAll` or `split`, a regex makes no object for each line of a huge string.
  return plain.replace(/\n/g, '\\n')
}

const inDoubleQuotes = (code: string) => code.replaceAll("'", '"')

/** A string token's text. `start` is that of its prefix. */
export function stringText(text: string, start: number, { form, start: opener, end, from, to }: Span): string {
  const opening = form.kind === 'heredoc' ? '' : text.slice(start, from)
  const prefix = prefixOf(opening)
  const quote = text.slice(to, end)
  let content = text.slice(from, to)
  if (form.doubles && quote) content = content.replaceAll(quote + quote, quote)
  content = escaped(content, !form.backslash || /r/i.test(text.slice(start, opener)))
  // The strings inside `${…}`, or inside the `{…}` of an f-string, have a quote style too.
  if (prefix.includes('f')) content = content.replace(/(?<!\{)\{[^{}]+\}/g, inDoubleQuotes)
  else if (form.embeds) content = content.replace(/\$\{[^{}]+\}/g, inDoubleQuotes)
  return `${prefix}"${content}"`
}

const ESCAPES: Record<string, string> = { '\\n': '\n', '\\r': '\r', '\\t': '\t', '\\\\': '\\' }

export const stringValue = ({ text }: Pick<Token, 'text'>): string =>
  text.slice(text.indexOf('"') + 1, -1).replace(/\\./g, (found) => ESCAPES[found] ?? found)
