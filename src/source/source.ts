// A file's text without its comments, for those who search it with a regex or compare it.
import { languageOf, UNKNOWN, type Language } from './languages/index.js'
import { scan, type Span } from './lexer/scan.js'
import { TextBuilder } from './text-builder.js'

/** Says of each of a Python file's spans, in order, where it starts if it is a string that is a whole statement. */
function docstringFinder(text: string): (span: Span) => number | undefined {
  // The opening of a statement, with the string's prefix; and its end.
  const before = /(?<=(?<![^\n])(?<!\\\n)[ \t]*([rRuU]?))/y
  const after = /[ \t]*(?:#|\n|$)/y
  let [at, brackets] = [0, 0]
  return ({ form, start, end }) => {
    for (; at < start; at++) {
      const character = text.charAt(at)
      if ('([{'.includes(character)) brackets++
      else if (')]}'.includes(character)) brackets--
    }
    at = end
    if (form.kind !== 'string' || brackets > 0) return undefined
    before.lastIndex = start
    after.lastIndex = end
    const prefix = before.exec(text)?.[1]
    return prefix !== undefined && after.test(text) ? start - prefix.length : undefined
  }
}

/** Whether a comment could change what the file does. */
function mayBeCode(text: string, { start, end, unclosed }: Span, { toolComment }: Language): boolean {
  const written = text.slice(start, end)
  const isShebang = start === 0 && written.startsWith('#!')
  // Glued to a word or a quote, it may be part of a URL or glob in something that was not seen to be a string.
  const isGlued = /[^\s;,(){}>]/.test(text.charAt(start - 1))
  const lineStart = start - (/[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0].length ?? 0)
  const cutsContinuedLine = text.startsWith('\\\n', lineStart - 2)
  const runsOn = unclosed && written.includes('\n')
  return isShebang || isGlued || cutsContinuedLine || runsOn || toolComment?.test(written) === true
}

export interface Source {
  /** The text without its comments and docstrings. Every line keeps its number. */
  code: string
  /** `code` at the same offsets, with a quote in place of each character of a string. */
  masked: string
}

const isBlank = (character: string) => character === ' ' || character === '\t'

/** The stretch that goes with a comment, and what takes its place: the code reads as if it had never been written. */
function removal(text: string, start: number, end: number, floor: number) {
  let [from, to] = [start, end]
  while (from > floor && isBlank(text.charAt(from - 1))) from--
  while (isBlank(text.charAt(to))) to++
  const lineBreaks = text.slice(start, end).replace(/[^\n]+/g, '')
  const [before, after] = [text[from - 1] ?? '\n', text[to] ?? '\n']
  if (after === '\n' || lineBreaks) return { from, to, filler: lineBreaks }
  if (before === '\n') return { from: start, to, filler: '' }
  return { from, to, filler: '(['.includes(before) || ')],;'.includes(after) ? '' : ' ' }
}

/** A comment that `isKept` stays, and is masked like a string. */
function removeComments(text: string, language: Language, isKept: (comment: Span) => boolean): Source {
  const docstringStart = language.indentedBlocks ? docstringFinder(text) : undefined
  const [code, masked] = [new TextBuilder(), new TextBuilder()]
  // The text before these offsets is in the pieces.
  let [inCode, inMasked] = [0, 0]

  for (const span of scan(text, language.forms)) {
    const docstring = docstringStart?.(span)
    const start = docstring ?? span.start
    if ((span.form.kind === 'comment' || docstring !== undefined) && !isKept({ ...span, start })) {
      const { from, to, filler } = removal(text, start, span.end, inMasked)
      code.add(text.slice(inCode, from) + filler)
      masked.add(text.slice(inMasked, from) + filler)
      inCode = inMasked = to
    } else {
      const from = Math.max(span.start, inMasked)
      masked.add(text.slice(inMasked, from) + '"'.repeat(span.end - from))
      inMasked = span.end
    }
  }
  code.add(text.slice(inCode))
  masked.add(text.slice(inMasked))
  return { code: code.text(), masked: masked.text() }
}

export const readSource = (path: string, text: string): Source =>
  removeComments(text, languageOf(path, text), () => false)

/**
 * What two versions of a file have in common if only their comments and docstrings differ. Blank lines go too, but
 * for those in strings. A comment that may be code stays, such as `#!`, `//go:build` or `-- +goose Up`. A file in a
 * language that is not known stays whole.
 */
export function withoutComments(path: string, text: string): string {
  const language = languageOf(path, text)
  if (language === UNKNOWN) return text
  const keepsAll = language.commentsAreCode?.test(text) === true
  const { code, masked } = removeComments(text, language, (span) => keepsAll || mayBeCode(text, span, language))
  const kept = new TextBuilder()
  let at = 0
  // A blank line after a backslash ends a command.
  for (const { 0: blank, index } of masked.matchAll(/(?<![^\n])(?<!\\\n)[ \t]*\n/g)) {
    kept.add(code.slice(at, index))
    at = index + blank.length
  }
  kept.add(code.slice(at))
  return kept.text()
}
