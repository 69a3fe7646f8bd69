// Takes out what formatters change in any programming language.
import { bracketsOf, closes, isWord, without, type Span, type Token } from './tokens.js'

/** `r"""text"""` has the prefix `r`, the mark `"""` and the body `text`. */
export function partsOf({ text }: Token): { prefix: string; mark: string; body: string } {
  const [, prefix = '', mark = ''] = /^([\w$@]{0,2})("""|'''|["'`])/.exec(text) ?? []
  const inner = text.slice(prefix.length + mark.length)
  return { prefix, mark, body: inner.endsWith(mark) ? inner.slice(0, inner.length - mark.length) : inner }
}

/** A formatter indents a string of several lines with the code around it. */
function unindent(body: string): string {
  if (!body.includes('\n')) return body
  const lines = body.split('\n').map((line) => line.trim())
  return lines.filter(Boolean).join('\n')
}

/** Spells every string as its prefix, a quote and its body. Where the body matches `expands`, its quotes matter. */
export function plainStrings(tokens: Token[], expands?: RegExp): Token[] {
  return tokens.map((token) => {
    if (!token.isString) return token
    const { prefix, mark, body } = partsOf(token)
    const plain = unindent(body).replace(/\\(["'`])/g, '$1')
    // Python's u does nothing, nor does f with nothing to fill in.
    const kind = prefix.toLowerCase().replace(/[{}]/.test(plain) ? /u/ : /[uf]/, '')
    return { ...token, text: kind + (expands?.test(plain) ? mark : '"') + plain }
  })
}

export const endsStatement = (next?: Token): boolean =>
  next === undefined || next.text === ';' || (next.indent !== undefined && (isWord(next) || closes(next)))

/** `x = (a + b)` and `f((a + b), c)`, as a formatter writes them to wrap a line. `(a,)` is a tuple, and stays. */
function spareParentheses(tokens: Token[]): Span[] {
  return [...bracketsOf(tokens).values()].flatMap(({ open, close, commas }): Span[] => {
    const [before, next] = [tokens[open - 1]?.text ?? '', tokens[close + 1]]
    const assigned = before === '=' && !/^[=!<>]$/.test(tokens[open - 2]?.text ?? '')
    const startsValue = assigned || [',', '(', '[', ':', 'return', 'if', 'elif', 'while'].includes(before)
    const endsValue = endsStatement(next) || [',', ')', ']', '}', ':'].includes(next?.text ?? '')
    const holdsOneValue = tokens[open]?.text === '(' && close > open + 1 && !commas.length
    return startsValue && endsValue && holdsOneValue ? bothEnds(open, close) : []
  })
}

export const bothEnds = (open: number, close: number): Span[] => [
  [open, open + 1],
  [close, close + 1],
]

/** Without spare parentheses, semicolons, trailing commas, and the separators in `10_000`. */
export function plainPunctuation(tokens: Token[]): Token[] {
  const bare = without(tokens, spareParentheses(tokens))
  const isTrailingComma = ({ text }: Token, next?: Token) => text === ',' && next !== undefined && closes(next)
  return bare
    .filter((token, at) => token.text !== ';' && !isTrailingComma(token, bare[at + 1]))
    .map((token) => (/^\d/.test(token.text) ? { ...token, text: token.text.replaceAll('_', '') } : token))
}
