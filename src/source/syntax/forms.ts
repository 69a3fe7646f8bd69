// The shapes that comments and strings take. Each language is a list of them.
import { escapeRegExp } from '../../text.js'

/** No regex of a form may have a capturing group. */
export interface Form {
  /** A heredoc's text starts on the line after its opener. `code` only keeps a mark from opening another form. */
  kind: 'comment' | 'string' | 'heredoc' | 'code'
  open: RegExp
  /** Regex source for its end. Without it, `open` matches the whole. */
  close?: (opener: string) => string
  /** Regex source for a mark inside it that needs an end of its own. */
  nests?: (opener: string) => string | undefined
  /** What is passed over while its end is looked for. */
  escape?: RegExp
  /** What starts code inside it, up to the matching bracket: `${` in `a ${b} c`. */
  embeds?: RegExp
}

export interface Language {
  /** Matches the file's name in lower case. */
  names: RegExp
  /** For a dialect: what gives it away in the text. */
  when?: RegExp
  forms: Form[]
  /** Matches a comment that a compiler or tool obeys. */
  directive?: RegExp
  /** Matches a file in which any comment may be code. */
  commentsAreCode?: RegExp
}

const BACKSLASH = /\\[^]/

export const comment = (open: RegExp, close?: RegExp): Form => ({
  kind: 'comment',
  open,
  close: close && (() => close.source),
})

export const literal = (open: RegExp, close?: RegExp): Form => ({ ...comment(open, close), kind: 'string' })

export const code = (open: RegExp): Form => ({ kind: 'code', open })

export const nestingComment = (open: RegExp, close: RegExp): Form => ({
  ...comment(open, close),
  nests: () => open.source,
})

/** A string that ends with the mark that opened it, on any line. */
export const quoted = (open: RegExp, embeds?: RegExp): Form => ({
  kind: 'string',
  open,
  close: escapeRegExp,
  escape: BACKSLASH,
  embeds,
})

/** One that cannot span lines, so a stray quote spoils one line only. */
export const quotedLine = (open: RegExp, embeds?: RegExp): Form => ({
  ...quoted(open, embeds),
  close: (mark) => `${mark}|(?=\\n)`,
})

/** One in which a backslash means nothing. */
export const raw = (open: RegExp): Form => ({ ...quoted(open), escape: undefined })

const PARTNERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' }
const partnerOf = (mark: string) => PARTNERS[mark] ?? mark

/** A string whose author picks its brackets or marks: `%w[a b]`, `~r/a/`. */
export const delimited = (open: RegExp): Form => ({
  kind: 'string',
  open,
  close: (opener) => escapeRegExp(partnerOf(opener.slice(-1))),
  nests: (opener) => (opener.slice(-1) in PARTNERS ? escapeRegExp(opener.slice(-1)) : undefined),
  escape: BACKSLASH,
})

/** A form whose end repeats a part of its opener: `r#"a"#`, `[==[a]==]`. */
export const fenced = (kind: Form['kind'], open: RegExp, end: (opener: string) => string): Form => ({
  kind,
  open,
  close: (opener) => escapeRegExp(end(opener)),
})

/** Lua's and CMake's `[==[ … ]==]`. */
export const longBracket = (kind: Form['kind'], open: RegExp): Form =>
  fenced(kind, open, (opener) => `]${opener.replace(/[^=]/g, '')}]`)

/** It ends at a line with the opener's word. `after` is what may follow that word. */
export const heredoc = (open: RegExp, after = '$'): Form => ({
  kind: 'heredoc',
  open,
  close: (opener) => `^[ \\t]*${escapeRegExp(opener.replace(/^\W+|["'`]$/g, ''))}${after}`,
})

export const SLASHES = comment(/\/\/.*/)
export const BLOCK = comment(/\/\*/, /\*\//)
export const NESTING_BLOCK = nestingComment(/\/\*/, /\*\//)
export const HASH = comment(/#.*/)
/** `a # note`, but not `a#b` or `$#`. */
export const SPACED_HASH = comment(/(?<!\S)#.*/)
export const LINE_OF_HASH = comment(/#(?<=^[ \t]*#).*/)
export const DOUBLE = quotedLine(/"/)
export const EITHER_QUOTE = quotedLine(/["']/)
/** Where an apostrophe may be prose, a quote opens a string only at the start of a word. */
export const AT_WORD_START = quotedLine(/(?<!\w)["']/)
/** `'a'` and `'\n'`, but not the lifetime `'a`. */
export const CHARACTER = literal(/'(?:\\.[^'\n]{0,8}|[^'\\\n])'/)

/** What stands before a slash that cannot divide: `x = /a/`, `return /a/`, `split /a/`. */
const BEFORE_A_VALUE = /(?:^|[=(,:[!&|?{;~]|=>|\b(?:return|case|when|if|unless|and|or|not|g?sub|split|match|scan))/
/** `/a[/]\/b/` */
const REGEX_BODY = /(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,400}\//
export const REGEX = literal(new RegExp(String.raw`\/(?<=${BEFORE_A_VALUE.source}[ \t]{0,80}\/)${REGEX_BODY.source}`))
