// What an entry in the table of languages holds, and the shapes that comments and strings take.
import { escapeRegExp } from '../../text.js'
import { CLOSERS } from '../lexer/token.js'

export interface Language {
  /** Matches the file's name in lower case. An entry without it is used only where it is asked for. */
  names?: RegExp
  /** For a dialect: what gives it away in the text. */
  when?: RegExp
  /** Its comments and strings. Where two could start at one place, the first wins. */
  forms: Form[]
  /** Matches the letters that belong to the string after them, as in `b"…"`. */
  stringPrefix?: RegExp
  /** Matches a name that has more than letters and digits. */
  word?: RegExp
  /** Indentation makes its blocks, and a string that stands alone is documentation. */
  indentedBlocks?: boolean
  /** Lines that start with `#` are for a preprocessor. */
  preprocessor?: boolean
  optionalSemicolons?: boolean
  /** A value ends with its line, however the next one starts. */
  oneLineValues?: boolean
  /** `(a,)` is not `(a)`. */
  tuples?: boolean
  /** Matches a comment that a compiler or tool obeys. */
  toolComment?: RegExp
  /** Matches a file in which any comment may be code. */
  commentsAreCode?: RegExp
}

/** No regex of a form may have a capturing group. */
export interface Form {
  /**
   * A `heredoc` has its text on the lines after its opener. A `literal` is a character or a regex, and a `name` is one
   * in quotes. `code` only keeps a mark from opening another form.
   */
  kind: 'comment' | 'string' | 'heredoc' | 'literal' | 'name' | 'code'
  open: RegExp
  /** Regex source for its end. Without it, `open` matches the whole. */
  close?: (opener: string) => string
  /** Regex sources for a pair of marks inside it, between which it cannot end. */
  nests?: (opener: string) => { open: string; close: string } | undefined
  /** A backslash escapes the next character. */
  backslash?: boolean
  /** Two quotes stand for one. */
  doubles?: boolean
  /** It cannot span lines, so a stray quote spoils one line only. */
  oneLine?: boolean
  /** What starts code inside it, up to the matching bracket: `${` in `a ${b} c`. */
  embeds?: RegExp
}

export const comment = (open: RegExp, close?: RegExp): Form => ({
  kind: 'comment',
  open,
  close: close && (() => close.source),
})

export const string = (open: RegExp, close?: RegExp): Form => ({ ...comment(open, close), kind: 'string' })

export const literal = (whole: RegExp): Form => ({ kind: 'literal', open: whole })

export const code = (open: RegExp): Form => ({ kind: 'code', open })

export const nestingComment = (open: RegExp, close: RegExp): Form => ({
  ...comment(open, close),
  nests: () => ({ open: open.source, close: close.source }),
})

/** A string that ends with the mark that opened it, on any line. */
export const quoted = (open: RegExp, embeds?: RegExp): Form => ({
  kind: 'string',
  open,
  close: escapeRegExp,
  backslash: true,
  embeds,
})

export const quotedLine = (open: RegExp, embeds?: RegExp): Form => ({ ...quoted(open, embeds), oneLine: true })

/** One in which a backslash means nothing. */
export const raw = (open: RegExp): Form => ({ ...quoted(open), backslash: false })

function bracketsOf(opener: string) {
  const partner = CLOSERS[opener.slice(-1)]
  return partner ? { open: escapeRegExp(opener.slice(-1)), close: escapeRegExp(partner) } : undefined
}

/** A string whose author picks its brackets or marks: `%w[a b]`, `~r/a/`. */
export const delimited = (open: RegExp): Form => ({
  kind: 'string',
  open,
  close: (opener) => bracketsOf(opener)?.close ?? escapeRegExp(opener.slice(-1)),
  nests: bracketsOf,
  backslash: true,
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

/** The end of a line that no backslash continues, or of the file. */
export const END_OF_LINE = /(?<!\\)(?=\n)|(?![^])/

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
/** `'a'`, `'\n'` and `'😀'`, but not the lifetime `'a`. */
export const CHARACTER = literal(/'(?:\\.[^'\n]{0,8}|[^'\\\n]|[\ud800-\udbff].)'/)
/** What `#if 0` or `#if false` turns off, up to its own `#else`, `#elif` or `#endif`. */
export const DEAD_BRANCH: Form = {
  ...comment(
    /#(?<=^[ \t]*#)[ \t]*if[ \t]+(?:0|false)(?=[ \t]*(?:$|\/\/|\/\*(?!.*\*\/[ \t]*[&|])))/,
    /\n(?=[ \t]*#[ \t]*(?:el|endif))/,
  ),
  nests: () => ({ open: /\n[ \t]*#[ \t]*if/.source, close: /\n[ \t]*#[ \t]*endif/.source }),
}

/** What stands before a slash that cannot divide: `x = /a/`, `return /a/`, `split /a/`. */
const BEFORE_A_VALUE = /(?:^|[=(,:[!&|?{;~]|=>|\b(?:return|case|when|if|unless|and|or|not|g?sub|split|match|scan))/
/** `/a[/]\/b/` */
const REGEX_BODY = /(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,4000}\//
export const REGEX = literal(new RegExp(String.raw`\/(?<=${BEFORE_A_VALUE.source}[ \t]{0,80}\/)${REGEX_BODY.source}`))
