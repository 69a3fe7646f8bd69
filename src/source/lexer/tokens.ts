// Cuts text into tokens, one at a time. It keeps none of them, so a file of any size can be walked.
import { memo } from '../../async.js'
import { Unreadable } from '../../errors.js'
import { lineFinder } from '../../text.js'
import { DEAD_BRANCH, type Language } from '../languages/forms.js'
import { normalText } from './normal-text.js'
import { HEREDOC_LINES, scan, type Span } from './scan.js'
import { stringText } from './strings.js'
import { indentAt, NO_TOKENS, startsLine, type Token } from './token.js'

/** 1, 0xFF, 1_000u32, 1.5f and 1'000 */
const NUMBER = /\d\w*(?:[.']\d\w*){0,20}/
const WORD = /[\w$\u00c0-\ufefe]+/
/** `>` always stands alone, since `>>` and `>=` may end a list of types. So does the first `<` of `<<T as U>::V>`. */
const MARK = /::|->|=>|\.\.\.|&&|\|\||<<(?!\w+ as )|[=!]==|[=!<+\-:]=|\\\n|\S/

const patternsOf = memo(({ word = WORD, stringPrefix }: Language) => ({
  token: new RegExp(`(${NUMBER.source})|(${word.source}|${WORD.source})|${MARK.source}`, 'g'),
  prefix: stringPrefix && new RegExp(String.raw`(?<![\w$])(?:${stringPrefix.source})$`),
}))

const LONGEST_PREFIX = 10

class Lexer {
  private readonly lineAt: (offset: number) => number
  /** The line on which the last token ended, or to which a backslash has carried it. */
  private lastLine = 0
  private count = 0

  constructor(
    private readonly text: string,
    private readonly language: Language,
    private readonly most: number,
  ) {
    this.lineAt = lineFinder(text)
  }

  *tokens(withComments: boolean): Generator<Token> {
    let at = 0
    for (const span of scan(this.text, this.language.forms)) {
      const start = span.start - this.prefixLength(at, span)
      yield* this.codeBetween(at, start)
      const token = this.quoted(start, span)
      if (token && (token.kind !== 'comment' || withComments)) yield token
      at = span.end
    }
    yield* this.codeBetween(at, this.text.length)
  }

  private prefixLength(floor: number, { form, start }: Span): number {
    const { prefix } = patternsOf(this.language)
    if (!prefix || form.kind !== 'string') return 0
    return prefix.exec(this.text.slice(Math.max(floor, start - LONGEST_PREFIX), start))?.[0].length ?? 0
  }

  private *codeBetween(from: number, to: number): Generator<Token> {
    const code = this.text.slice(from, to)
    const { token: pattern } = patternsOf(this.language)
    for (let at = 0; ;) {
      // Another walk may have used the pattern since the last token.
      pattern.lastIndex = at
      const found = pattern.exec(code)
      if (!found) return
      at = pattern.lastIndex
      const [written, number, word] = found
      const [start, end] = [from + found.index, from + at]
      const isSeparator = written === ';' && this.language.optionalSemicolons
      if (number) yield this.token('number', /^0x/i.test(number) ? number.toLowerCase() : number, start, end)
      else if (word) yield this.token('word', word, start, end)
      else if (written === '\\\n') this.carryLine(start, end)
      else yield this.token(isSeparator ? 'separator' : 'mark', written, start, end)
    }
  }

  private quoted(start: number, span: Span): Token | undefined {
    const { form, end, unclosed } = span
    const written = this.text.slice(start, end)
    if (form === HEREDOC_LINES) {
      this.lastLine = this.lineAt(end - 1)
      return undefined
    }
    let token: Token
    if (form === DEAD_BRANCH) token = this.token('directive', '#if 0', start, end)
    else if (form.kind === 'name') token = this.token('word', written, start, end)
    else if (form.kind === 'literal') token = this.token('number', written, start, end)
    else if (form.kind !== 'comment') token = this.token('string', stringText(this.text, start, span), start, end)
    // A comment that is never closed hides the rest of the file, which no reader may overlook.
    else if (unclosed) token = this.token('mark', this.text.slice(start, span.from), start, end)
    else {
      token = { kind: 'comment', text: written, line: this.lineAt(start), items: NO_TOKENS, start, end }
      if (this.language.preprocessor) this.carryLine(start, end)
    }
    if (unclosed) token.brokenAt = token.line
    return token
  }

  /** The line of the last token goes on past the line breaks of this stretch. */
  private carryLine(start: number, end: number): void {
    if (this.lineAt(start) === this.lastLine) this.lastLine = this.lineAt(end)
  }

  private token(kind: Token['kind'], text: string, start: number, end: number): Token {
    if (++this.count > this.most) throw new Unreadable(`is over the limit of ${this.most} tokens`)
    const line = this.lineAt(start)
    const indent = line > this.lastLine ? indentAt(this.text, start) : undefined
    this.lastLine = this.lineAt(end - 1)
    return { kind, text, line, indent, items: NO_TOKENS, start, end }
  }
}

/** Makes one token of each line that starts with `#`: `#  if  A` is `#if A`. Its words are its items. */
function* joinDirectives(tokens: Iterable<Token>): Generator<Token> {
  let open: { hash: Token; items: Token[] } | undefined
  const directive = ({ hash, items }: NonNullable<typeof open>): Token => ({
    ...hash,
    kind: 'directive',
    text: `#${normalText(items)}`,
    items,
    end: (items.at(-1) ?? hash).end,
  })
  for (const token of tokens) {
    if (startsLine(token)) {
      if (open) yield directive(open)
      open = token.text === '#' ? { hash: token, items: [] } : undefined
    }
    if (!open || token.kind === 'comment') yield token
    else if (token !== open.hash) open.items.push(token)
  }
  if (open) yield directive(open)
}

/** The tokens in order, with no brackets paired. It throws only past `most`: one that is never closed has `brokenAt`. */
export function tokensOf(
  text: string,
  language: Language,
  { comments = false, most = Infinity } = {},
): Generator<Token> {
  const tokens = new Lexer(text, language, most).tokens(comments)
  return language.preprocessor ? joinDirectives(tokens) : tokens
}
