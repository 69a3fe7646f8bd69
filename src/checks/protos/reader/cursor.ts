import { Unreadable } from '../../../errors.js'
import { assertShallow, LIMITS } from '../../../limits.js'
import { PROTO } from '../../../source/languages/index.js'
import { oneOf, type Token } from '../../../source/lexer/token.js'
import { tokensOf } from '../../../source/lexer/tokens.js'
import { lineFinder, quote } from '../../../text.js'

const endsEntry = oneOf('; , {')

/** A place among the tokens of a .proto file, each as it is written. At the end of the file the token is empty. */
export class Cursor {
  token = ''
  line = 1
  private depth = 0
  private entries = 0
  private readonly rest: Iterator<Token, undefined>
  private following?: Token

  constructor(private readonly text: string) {
    this.rest = tokensOf(text, PROTO)
    this.following = this.rest.next().value
    this.next()
  }

  /** Returns the current token and moves on. */
  next(): string {
    const { token, following, text } = this
    this.token = this.peek()
    this.line = following?.line ?? lineFinder(text)(text.length)
    if (following?.brokenAt) {
      const unclosed = following.kind === 'string' ? 'string' : 'comment'
      throw new Unreadable(`has a ${unclosed} that is never closed`, this.line)
    }
    // Each takes half a kilobyte to keep and compare, and too many would end the run with no report.
    if (endsEntry(following) && ++this.entries > LIMITS.entries)
      throw new Unreadable(`is over the limit of ${LIMITS.entries} statements and items for one file`, this.line)
    this.following = this.rest.next().value
    return token
  }

  peek(): string {
    return this.following ? this.text.slice(this.following.start, this.following.end) : ''
  }

  accept(token: string): boolean {
    if (this.token !== token) return false
    this.next()
    return true
  }

  expect(token: string): void {
    if (!this.accept(token)) this.fail(quote(token))
  }

  fail(expected: string): never {
    throw new Unreadable(`has ${this.token ? quote(this.token) : 'its end'} where ${expected} should be`, this.line)
  }

  nested<Result>(read: () => Result): Result {
    assertShallow(++this.depth, this.line)
    const result = read()
    this.depth--
    return result
  }

  word(): string {
    return /^[A-Za-z_]\w*$/.test(this.token) ? this.next() : this.fail('a name')
  }

  dotted(): string {
    let name = (this.accept('.') ? '.' : '') + this.word()
    for (let parts = 1; this.accept('.'); parts++) {
      assertShallow(parts + 1, this.line)
      name += `.${this.word()}`
    }
    return name
  }

  isString(): boolean {
    return /^["']/.test(this.token)
  }

  string(): string {
    if (!this.isString()) this.fail('a string')
    let text = ''
    while (this.isString()) text += this.next().slice(1, -1)
    return text
  }

  integer(): number {
    const sign = this.accept('-') ? -1 : 1
    if (!/^(?:0[xX][\da-fA-F]+|0[0-7]*|[1-9]\d*)$/.test(this.token)) this.fail('a whole number')
    return sign * Number(this.next().replace(/^0(?=\d)/, '0o')) || 0
  }
}
