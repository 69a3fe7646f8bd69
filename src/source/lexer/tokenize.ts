// Turns text into a tree of tokens, in one pass. Comments and layout are gone from it.
import { memo } from '../../async.js'
import { lineFinder } from '../../text.js'
import type { Dialect } from './dialects.js'
import { normalText } from './normal-text.js'
import { scanString } from './strings.js'
import { NO_TOKENS, type Token } from './token.js'
import { TreeBuilder, type Tree } from './tree.js'

const NEVER = '(?!)'
/** A line that starts with `#`, and those that a backslash or a comment joins to it. */
const DIRECTIVE = String.raw`#(?<=^[ \t]*#)(?:"[^"\n]{0,400}"|\\\n|\/\/.*|\/\*[^]*?\*\/|(?!\/\*).){0,100000}`
/** 1, 0xFF, 1_000u32, 1.5f and 1'000 */
const NUMBER = String.raw`\d\w*(?:[.']\d\w*){0,20}`
const WORD = String.raw`[\w$\u00c0-\ufefe]+`
/** `>` always stands alone, since `>>` and `>=` may end a list of types. So does the first `<` of `<<T as U>::V>`. */
const MARK = String.raw`::|->|=>|\.\.\.|&&|\|\||<<(?!\w+ as )|[=!]==|[=!<+\-:]=|\S`

const lexerOf = memo((dialect: Dialect) => {
  const choices = [
    String.raw`${dialect.lineComment}|\\\n`,
    dialect.blockComments ? String.raw`\/\*` : NEVER,
    dialect.directives ? DIRECTIVE : NEVER,
    `${dialect.literal ?? NEVER}|${NUMBER}`,
    dialect.strings.map(({ opens }) => opens).join('|'),
    `${dialect.word ?? NEVER}|${WORD}`,
    MARK,
  ]
  return {
    source: choices.map((choice) => `(${choice})`).join('|'),
    formOf: memo((opening: string) => dialect.strings.find(({ opens }) => RegExp(`^(?:${opens})$`).test(opening))),
  }
})

/** The end of a block comment, or undefined if it has none. */
function endOfComment(source: string, from: number, { blockComments }: Dialect): number | undefined {
  const marks = blockComments === 'nested' ? /\/\*|\*\//g : /\*\//g
  marks.lastIndex = from
  let depth = 1
  for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
    depth += mark[0] === '/*' ? 1 : -1
    if (depth === 0) return marks.lastIndex
  }
  return undefined
}

/** Where the branch that `#if 0` turned off ends: at its `#else`, `#elif` or `#endif`. */
function endOfDeadBranch(source: string, from: number): number {
  const directives = /^[ \t]*#[ \t]*(if|el|endif)/gm
  directives.lastIndex = from
  let depth = 0
  for (let found = directives.exec(source); found; found = directives.exec(source)) {
    if (found[1] === 'if') depth++
    else if (depth === 0) return found.index
    else if (found[1] === 'endif') depth--
  }
  return source.length
}

const withoutDirectives = memo((dialect: Dialect) => ({ ...dialect, directives: false }))

/** `#  if  A // note` as `#if A`. Its words are kept as items, with no brackets paired. */
function directiveToken(text: string, line: number, dialect: Dialect): Token {
  const items: Token[] = []
  scan(text.slice(1), withoutDirectives(dialect), (token) => items.push({ ...token, line }))
  return { kind: 'directive', text: `#${normalText(items)}`, line, items }
}

function scan(source: string, dialect: Dialect, emit: (token: Token) => void): void {
  const { source: pattern, formOf } = lexerOf(dialect)
  const lexer = new RegExp(pattern, 'gm')
  const lineAt = lineFinder(source)
  let lastLine = 0
  for (let found = lexer.exec(source); found; found = lexer.exec(source)) {
    const [text, skipped, comment, directive, literal, opening, word] = found
    if (skipped === '\\\n' && lineAt(found.index) === lastLine) lastLine++
    if (skipped) continue
    const line = lineAt(found.index)
    const token: Token = { kind: 'mark', text, line, indent: undefined, items: NO_TOKENS }
    const form = opening && formOf(opening)
    if (comment) {
      const end = endOfComment(source, lexer.lastIndex, dialect)
      lexer.lastIndex = end ?? source.length
      if (end) continue
      token.brokenAt = line
    } else if (directive) {
      Object.assign(token, directiveToken(text, line, dialect))
      if (/^#if (0|false)$/.test(token.text)) lexer.lastIndex = endOfDeadBranch(source, lexer.lastIndex)
    } else if (form) {
      const string = scanString(source, lexer.lastIndex, opening, form)
      lexer.lastIndex = string.end
      token.kind = 'string'
      token.text = string.text
      if (!string.closed) token.brokenAt = line
    } else if (literal) {
      token.kind = 'number'
      if (/^0x/i.test(text)) token.text = text.toLowerCase()
    } else if (word) token.kind = 'word'
    else if (text === ';' && dialect.optionalSemicolons) token.kind = 'separator'

    if (line > lastLine) token.indent = found.index - source.lastIndexOf('\n', found.index) - 1
    lastLine = lineAt(lexer.lastIndex - 1)
    emit(token)
  }
}

export function tokenize(source: string, dialect: Dialect): Tree {
  const builder = new TreeBuilder(dialect)
  scan(source, dialect, (token) => builder.add(token))
  return builder.finish()
}
