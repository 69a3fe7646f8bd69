// Gives Python the shape of the other languages: `;` ends a statement, and a suite is a `{…}` block.
import { CLOSERS, NO_TOKENS, oneOf, type Token } from './token.js'

const opensSuite = oneOf('class def async if elif else for while try except finally with case')

/** Whether a `;`, `{` or `}` only stands for the layout. Such a token has no width. */
export const isImplied = ({ start, end }: Token): boolean => start === end

interface Suite {
  /** Unknown until its first line. A suite on its header's line ends with that line, whatever follows. */
  indent?: number
  brokenAt?: number
}

class Blocks {
  /** The tokens that can be passed on. */
  readonly ready: Token[] = []
  private readonly suites: Suite[] = []
  private readonly closers: string[] = []
  private last?: Token
  /** The statement's strings so far, while it has nothing else. It may be a docstring. */
  private strings: Token[] = []
  private first?: Token
  /** Each takes a colon for itself. */
  private lambdas = 0
  /** Where a suite may start, after the last token. */
  private suiteStart?: 'below' | 'anywhere'

  add(token: Token): void {
    const isOutside = !this.closers.length
    if (isOutside && token.indent !== undefined) this.startLine(token.indent, token.line)
    else if (this.suiteStart === 'anywhere') this.openSuite({ indent: Infinity })
    this.suiteStart = undefined

    if (isOutside && token.text === ';') this.endStatement()
    else if (!this.first && token.kind === 'string' && !token.brokenAt) this.strings.push(token)
    else {
      for (const string of this.strings.splice(0)) this.ready.push(string)
      this.ready.push(token)
      this.first ??= token
      if (isOutside) this.followColons(token)
      if (token.kind === 'mark') this.followBrackets(token.text)
    }
    this.last = token
  }

  finish(): void {
    this.startLine(0, this.last?.line)
  }

  private followColons({ text }: Token): void {
    if (text === 'lambda') this.lambdas++
    else if (text === ':' && this.lambdas) this.lambdas--
    else if (text === ':') {
      // `case: int` and `match: str` declare fields.
      const isHeader = opensSuite(this.first) && this.last?.text !== 'case'
      this.suiteStart = isHeader ? 'anywhere' : 'below'
    }
  }

  private followBrackets(mark: string): void {
    const closer = CLOSERS[mark]
    if (closer && mark !== '<') this.closers.push(closer)
    // As in the tree, a brace also closes what was left open in it.
    else if (mark === this.closers.at(-1) || (mark === '}' && this.closers.includes(mark)))
      this.closers.length = this.closers.lastIndexOf(mark)
  }

  private startLine(indent: number, line?: number): void {
    const { suites } = this
    if (this.suiteStart) this.openSuite({})
    else this.endStatement()

    const innermost = suites.at(-1)
    if (!innermost) return
    const isFirstLine = innermost.indent === undefined
    if (isFirstLine && indent > (suites.at(-2)?.indent ?? 0)) innermost.indent = indent
    else if (isFirstLine || (indent > 0 && !suites.some((suite) => suite.indent === indent)))
      innermost.brokenAt ??= line

    while (suites.length && indent < (suites.at(-1)?.indent ?? Infinity)) {
      this.imply('mark', '}', suites.pop()?.brokenAt)
      this.imply('separator', ';')
    }
  }

  private openSuite(suite: Suite): void {
    this.imply('mark', '{')
    this.suites.push(suite)
    this.first = undefined
  }

  private endStatement(): void {
    if (this.first) this.imply('mark', ';')
    this.first = undefined
    this.strings = []
    this.lambdas = 0
  }

  private imply(kind: Token['kind'], text: string, brokenAt?: number): void {
    const { line = 1, end = 0 } = this.last ?? {}
    this.ready.push({ kind, text, line, indent: undefined, items: NO_TOKENS, start: end, end, brokenAt })
  }
}

/**
 * The tokens without docstrings, and with implied ones: a `;` after each statement, `{` after a suite's colon, and `}`
 * with a `separator` at its end. A wrong indent sets `brokenAt` on the `}`.
 */
export function* withBlocks(tokens: Iterable<Token>): Generator<Token> {
  const blocks = new Blocks()
  for (const token of tokens) {
    blocks.add(token)
    yield* blocks.ready.splice(0)
  }
  blocks.finish()
  yield* blocks.ready
}
