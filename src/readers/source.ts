// Tells comments and strings from code, by the file's language. An unclosed one runs on, which keeps scans linear.
import { memo } from '../async.js'

const quoted = (mark: string, stop = '\\n') => `${mark}[^${mark}\\\\${stop}]*(?:\\\\[^][^${mark}\\\\${stop}]*)*${mark}?`
const between = (open: string, close: string) => `${open}[^]*?(?:${close}|$(?![^]))`
const triple = (mark: string) => between(mark.repeat(3), `(?<!(?<!\\\\)\\\\)${mark.repeat(3)}`)

const [DOUBLE, SINGLE] = [quoted('"'), quoted("'")]
const CHARACTER = String.raw`'(?:\\.[^'\n]{0,8}|[^'\\\n])'`
/** Where an apostrophe may be prose, a quote opens a string only at the start of a word. */
const AT_WORD_START = String.raw`(?<!\w)(?:${DOUBLE}|${SINGLE})`
const REGEX_LITERAL = String.raw`\/(?<=[=(,:] ?\/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,400}\/`
const [SLASHES, BLOCK, HASH] = [String.raw`\/\/.*`, between(String.raw`\/\*`, String.raw`\*\/`), '#.*']
const NESTING_BLOCK = String.raw`\/\*`

interface Language {
  names: RegExp
  comments: string[]
  strings: string[]
}

const PYTHON: Language = {
  names: /\.(py[iwx]?|bzl)$/,
  comments: [HASH],
  strings: [triple('"'), triple("'"), DOUBLE, SINGLE],
}
const LANGUAGES: Language[] = [
  PYTHON,
  { names: /\.go$/, comments: [SLASHES, BLOCK], strings: [DOUBLE, CHARACTER, between('`', '`')] },
  {
    names: /\.rs$/,
    comments: [SLASHES, NESTING_BLOCK],
    strings: [between(String.raw`\bb?r(?<fence>#*)"`, String.raw`"\k<fence>`), quoted('"', ''), CHARACTER],
  },
  { names: /\.(kts?|scala|swift)$/, comments: [SLASHES, NESTING_BLOCK], strings: [triple('"'), DOUBLE, CHARACTER] },
  { names: /\.(java|cs|zig)$/, comments: [SLASHES, BLOCK], strings: [triple('"'), DOUBLE, CHARACTER] },
  {
    names: /\.([ch](pp|xx|\+\+)?|cc|hh|inc|mm?)(\.in)?$/,
    comments: [SLASHES, BLOCK, between(String.raw`^#\s?if 0\b`, String.raw`^#\s?(?:else|elif|endif)\b`)],
    strings: [between(String.raw`\bR"(?<fence>\w*)\(`, String.raw`\)\k<fence>"`), DOUBLE, CHARACTER],
  },
  { names: /\.[cm]?[jt]sx?$/, comments: [SLASHES, BLOCK], strings: [DOUBLE, SINGLE, quoted('`', ''), REGEX_LITERAL] },
  {
    names: /\.(proto|json[c5]?|avsc|dart|php|groovy|gradle|fbs|thrift)$/,
    comments: [SLASHES, BLOCK],
    strings: [DOUBLE, SINGLE],
  },
  { names: /\.(sql|lua|hs)$/, comments: ['--.*', BLOCK], strings: [DOUBLE, SINGLE] },
  { names: /\.(erl|hrl)$/, comments: ['%.*'], strings: [DOUBLE] },
  { names: /\.(xml|html?|md|csproj|props)$/, comments: [between('<!--', '-->')], strings: [] },
  { names: /\.(toml|exs?)$/, comments: [HASH], strings: [triple('"'), triple("'"), DOUBLE, SINGLE] },
  { names: /\.(ini|cfg)$/, comments: ['^[ \\t]*[;#].*'], strings: [] },
  {
    names: /\.(ya?ml|rb|sh|bash|pl|r|cmake|mk|properties|env)$/,
    comments: [String.raw`(?<!\S)#.*`],
    strings: [AT_WORD_START],
  },
]
const UNKNOWN: Language = {
  names: /^/,
  comments: [String.raw`(?<!\S)(?:#(?!define\b)|\/\/).*`],
  strings: [AT_WORD_START],
}

const languageOf = (path: string) => LANGUAGES.find(({ names }) => names.test(path.toLowerCase())) ?? UNKNOWN
const lexerOf = memo(
  ({ comments, strings }: Language) => new RegExp([`(${comments.join('|')})`, ...strings].join('|'), 'gm'),
)

export const isPython = (path: string): boolean => languageOf(path) === PYTHON

function endOfNestedComment(text: string, from: number): number {
  const marks = /\/\*|\*\//g
  marks.lastIndex = from
  for (let depth = 1, mark; (mark = marks.exec(text));) {
    if ((depth += mark[0] === '/*' ? 1 : -1) === 0) return marks.lastIndex
  }
  return text.length
}

export interface Source {
  /** The text without its comments and docstrings. Every line keeps its number. */
  code: string
  /** `code` at the same offsets, with a quote in place of each character of a string. */
  masked: string
}

export function readSource(path: string, text: string): Source {
  const language = languageOf(path)
  const lexer = lexerOf(language)
  const [code, masked]: [string[], string[]] = [[], []]
  let [at, depth] = [0, 0]
  lexer.lastIndex = 0
  for (let token; (token = lexer.exec(text)); at = lexer.lastIndex) {
    let gap = text.slice(at, token.index)
    if (token[0] === '/*') lexer.lastIndex = endOfNestedComment(text, lexer.lastIndex)
    let dropped = token[1] !== undefined
    if (language === PYTHON) {
      for (const bracket of gap.match(/[()[\]{}]/g) ?? []) depth += '([{'.includes(bracket) ? 1 : -1
      const lead = gap.slice(gap.lastIndexOf('\n') + 1)
      const startsStatement = depth <= 0 && (at === 0 || /(?<!\\)\n.*$/.test(gap.slice(-lead.length - 2)))
      if (startsStatement && /^[ \t]*[rRuU]?$/.test(lead) && /^("""|''')/.test(token[0])) {
        gap = gap.slice(0, gap.length - lead.length)
        dropped = true
      }
    }
    if (dropped) {
      const newlines = text.slice(token.index, lexer.lastIndex).replace(/[^\n]+/g, '')
      const endsLine = (text[lexer.lastIndex] ?? '\n') === '\n'
      const kept = endsLine ? gap.replace(/(?<![ \t])[ \t]+$/, '') + newlines : gap + (newlines || ' ')
      code.push(kept)
      masked.push(kept)
    } else {
      code.push(gap, token[0])
      masked.push(gap, '"'.repeat(token[0].length))
    }
  }
  return { code: code.join('') + text.slice(at), masked: masked.join('') + text.slice(at) }
}
