// Tells comments and strings from code, by the file's language.
import { C_FAMILY } from './syntax/c-family.js'
import { DATA } from './syntax/data.js'
import { AT_WORD_START, comment, type Language } from './syntax/forms.js'
import { scan, type Span } from './syntax/scan.js'
import { PYTHON, SCRIPTS } from './syntax/scripts.js'

const LANGUAGES = [...SCRIPTS, ...C_FAMILY, ...DATA]
/** The two commonest marks, where a word starts: good enough to find a constant, and no more. */
const GUESS: Language = { names: /^/, forms: [comment(/(?<!\S)(?:#(?!define\b)|\/\/).*/), AT_WORD_START] }

/** `#!/bin/bash`, `#!/usr/bin/env python3` */
const SHEBANG = /^#!.{0,40}?\b(?:(?:ba|da|k|z)?(sh)|(py)thon[\d.]*)\b/

function languageOf(path: string, text = ''): Language {
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase()
  const named = (candidate: string) =>
    LANGUAGES.find(({ names, when }) => names.test(candidate) && (!when || when.test(text)))
  const [, shell, python] = SHEBANG.exec(text) ?? []
  // `config.h.in` is a template of `config.h`.
  return named(name) ?? named(name.replace(/\.in$/, '')) ?? named(`.${shell ?? python ?? ''}`) ?? GUESS
}

export const isPython = (path: string): boolean => languageOf(path) === PYTHON

/** If not, `readSource` guesses at its comments. `text` lets a `#!` line name the language. */
export const isKnownLanguage = (path: string, text?: string): boolean => languageOf(path, text) !== GUESS

/** Says of each of a Python file's spans, in order, where it starts if it is a string that is a whole statement. */
function docstringFinder(text: string): (span: Span) => number | undefined {
  // The opening of a statement, with the string's prefix; and its end.
  const before = /(?<=(?<![^\n])(?<!\\\n)[ \t]*([rRuU]?))/y
  const after = /[ \t]*(?:#|\n|$)/y
  let [at, brackets] = [0, 0]
  return ({ kind, start, end }) => {
    for (; at < start; at++) {
      const character = text.charAt(at)
      if ('([{'.includes(character)) brackets++
      else if (')]}'.includes(character)) brackets--
    }
    at = end
    if (kind !== 'string' || brackets > 0) return undefined
    before.lastIndex = start
    after.lastIndex = end
    const prefix = before.exec(text)?.[1]
    return prefix !== undefined && after.test(text) ? start - prefix.length : undefined
  }
}

/** Whether a comment could change what the file does. */
function mayBeCode(text: string, { start, end, unclosed }: Span, { directive }: Language): boolean {
  const written = text.slice(start, end)
  const isShebang = start === 0 && written.startsWith('#!')
  // Glued to a word or a quote, it may be part of a URL or glob in something that was not seen to be a string.
  const isGlued = /[^\s;,(){}>]/.test(text.charAt(start - 1))
  const lineStart = start - (/[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0].length ?? 0)
  const cutsContinuedLine = text.startsWith('\\\n', lineStart - 2)
  const runsOn = unclosed === true && written.includes('\n')
  return isShebang || isGlued || cutsContinuedLine || runsOn || directive?.test(written) === true
}

export interface Source {
  /** The text without its comments and docstrings. Every line keeps its number. */
  code: string
  /** `code` at the same offsets, with a quote in place of each character of a string. */
  masked: string
}

/** Joins pieces as they come, since millions of small strings take far more room than their text. */
class Pieces {
  private readonly joined: string[] = []
  private recent: string[] = []

  add(piece: string): void {
    if (this.recent.push(piece) < 4096) return
    this.joined.push(this.recent.join(''))
    this.recent = []
  }

  text(): string {
    return this.joined.concat(this.recent).join('')
  }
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

/**
 * With `keepDirectives`, a comment that may be code stays, and is masked like a string: `#!`, `//go:build`,
 * `-- +goose Up`, `# syntax=`, and all comments of a language that is not known.
 */
export function readSource(path: string, text: string, { keepDirectives = false } = {}): Source {
  const language = languageOf(path, text)
  const keepsAll = keepDirectives && (language === GUESS || language.commentsAreCode?.test(text) === true)
  const isKept = (span: Span) => keepsAll || (keepDirectives && mayBeCode(text, span, language))
  const docstringStart = language === PYTHON ? docstringFinder(text) : undefined
  const [code, masked] = [new Pieces(), new Pieces()]
  // The text before these offsets is in the pieces.
  let [inCode, inMasked] = [0, 0]

  scan(text, language.forms, (span) => {
    const docstring = docstringStart?.(span)
    const start = docstring ?? span.start
    if ((span.kind === 'comment' || docstring !== undefined) && !isKept({ ...span, start })) {
      const { from, to, filler } = removal(text, start, span.end, inMasked)
      code.add(text.slice(inCode, from) + filler)
      masked.add(text.slice(inMasked, from) + filler)
      inCode = inMasked = to
    } else {
      const from = Math.max(span.start, inMasked)
      masked.add(text.slice(inMasked, from) + '"'.repeat(span.end - from))
      inMasked = span.end
    }
  })
  code.add(text.slice(inCode))
  masked.add(text.slice(inMasked))
  return { code: code.text(), masked: masked.text() }
}

/**
 * What two versions of a file have in common if only their comments and docstrings differ. Blank lines go too, but
 * for those in strings. Directives stay, and a file in a language that is not known stays whole.
 */
export function withoutComments(path: string, text: string): string {
  if (!isKnownLanguage(path, text)) return text
  const { code, masked } = readSource(path, text, { keepDirectives: true })
  const kept = new Pieces()
  let at = 0
  // A blank line after a backslash ends a command.
  for (const { 0: blank, index } of masked.matchAll(/(?<![^\n])(?<!\\\n)[ \t]*\n/g)) {
    kept.add(code.slice(at, index))
    at = index + blank.length
  }
  kept.add(code.slice(at))
  return kept.text()
}
