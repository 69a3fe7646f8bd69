// How each language writes its comments and strings.

export interface StringForm {
  /** Regex source for the opening, with its prefix. */
  opens: string
  /** The text that closes it, given the opening. By default, the quotes that opened it. */
  closes?: (opening: string) => string
  /** A backslash is only a backslash. */
  raw?: boolean
  /** A backslash stays in the text, but still keeps the next quote from closing it. */
  keepsBackslash?: boolean
  /** Two quotes stand for one. */
  doubles?: boolean
  multiline?: boolean
  /** What opens code inside the string. It ends at the matching `}`. */
  hole?: string
}

export interface Dialect {
  /** Regex source for a comment that runs to the end of its line. */
  lineComment: string
  blockComments?: 'flat' | 'nested'
  strings: StringForm[]
  /** Regex source for other literals that may hold brackets or quotes. */
  literal?: string
  /** Regex source for other spellings of a name. */
  word?: string
  /** Lines that start with `#` are for a preprocessor. */
  directives?: boolean
  optionalSemicolons?: boolean
  /** `(a,)` is not `(a)`. */
  tuples?: boolean
}

const SLASHES = String.raw`\/\/.*`
/** 'a', '\n' and '\u{1F600}', but not the lifetime in `&'a str`. */
const CHARACTER = String.raw`'(?:\\.[^'\n]{0,8}|[^'\\\n]|[\ud800-\udbff].)'`
/** `/[{'"]/` where a value may start, as after `=` or `return`. */
const REGEX = String.raw`\/(?<=(?:[=(,:[!&|?;{]|=>|\breturn|^)\s{0,80}\/)(?!>)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,4000}\/`

const C_LIKE = { lineComment: SLASHES, blockComments: 'flat', literal: CHARACTER } as const

export const RUST: Dialect = {
  ...C_LIKE,
  blockComments: 'nested',
  strings: [
    { opens: '[bc]?r#{0,255}"', closes: (opening) => `"${opening.replace(/[^#]/g, '')}`, raw: true, multiline: true },
    { opens: '[bc]?"', multiline: true },
  ],
  tuples: true,
  // r#type, and the lifetime 'a
  word: String.raw`(?:r#|')\w+`,
}

export const GO: Dialect = {
  ...C_LIKE,
  strings: [{ opens: '`', raw: true, multiline: true }, { opens: '"' }],
  optionalSemicolons: true,
}

export const JAVA: Dialect = { ...C_LIKE, strings: [{ opens: '"""', multiline: true }, { opens: '"' }] }

export const KOTLIN: Dialect = {
  ...C_LIKE,
  blockComments: 'nested',
  strings: [
    { opens: String.raw`\$\$"""`, raw: true, multiline: true },
    { opens: '"""', raw: true, multiline: true, hole: '${' },
    { opens: '"', hole: '${' },
  ],
  word: '`[^`\\n]{1,400}`',
  optionalSemicolons: true,
}

export const CSHARP: Dialect = {
  ...C_LIKE,
  strings: [
    { opens: String.raw`\${0,9}"{3,99}`, raw: true, multiline: true },
    { opens: String.raw`(?:\$@|@\$)"`, raw: true, doubles: true, multiline: true, hole: '{' },
    { opens: '@"', raw: true, doubles: true, multiline: true },
    { opens: String.raw`\$"`, hole: '{' },
    { opens: '"' },
  ],
  word: String.raw`@\w+`,
  directives: true,
}

export const C: Dialect = {
  ...C_LIKE,
  strings: [
    {
      // R"sql( … )sql"
      opens: String.raw`(?:u8|[uUL])?R"[^\s()\\]{0,16}\(`,
      closes: (opening) => `)${opening.slice(opening.indexOf('"') + 1, -1)}"`,
      raw: true,
      multiline: true,
    },
    { opens: '(?:u8|[uUL])?"' },
  ],
  literal: String.raw`'(?:\\.|[^'\\\n]){1,8}'`,
  directives: true,
}

export const TYPESCRIPT: Dialect = {
  ...C_LIKE,
  // The text of JSX may hold `https://…` and `don't`.
  lineComment: String.raw`(?<!\bhttps?:)${SLASHES}`,
  strings: [{ opens: '`', multiline: true, hole: '${' }, { opens: '"' }, { opens: String.raw`(?<!\w)'` }],
  literal: REGEX,
  word: String.raw`#\w+`,
  optionalSemicolons: true,
}

const RAW_PREFIX = '(?:[rR][bBfF]?|[bBfF][rR])'
export const PYTHON: Dialect = {
  lineComment: '#.*',
  tuples: true,
  strings: [
    { opens: `${RAW_PREFIX}(?:"""|''')`, keepsBackslash: true, multiline: true },
    { opens: `${RAW_PREFIX}["']`, keepsBackslash: true },
    { opens: `[bBfFuU]?(?:"""|''')`, multiline: true },
    { opens: `[bBfFuU]?["']` },
  ],
}

export const FLATBUFFERS: Dialect = { lineComment: SLASHES, blockComments: 'flat', strings: [{ opens: `["']` }] }

export const THRIFT: Dialect = { ...FLATBUFFERS, lineComment: `${SLASHES}|#.*` }

export const SQL: Dialect = {
  // MySQL's `# note`, but not SQL Server's `#temporary` or the operator `#>`.
  lineComment: '--.*|#[ #].*',
  blockComments: 'flat',
  strings: [
    { opens: "[eE]'", doubles: true, multiline: true },
    { opens: "'", raw: true, doubles: true, multiline: true },
  ],
  // "name", `name`, and ${name} for a part that the program fills in
  word: '"[^"\\n]{1,200}"|`[^`\\n]{1,200}`|\\$\\{[^{}\\n]{0,200}\\}',
}

/** For a language whose comments are already gone, and in which only strings are looked for. */
export const ANY_OTHER: Dialect = {
  lineComment: '(?!)',
  strings: [
    { opens: `"""|'''`, multiline: true },
    { opens: String.raw`"|(?<!\w)'`, multiline: true },
  ],
}
