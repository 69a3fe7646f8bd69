import { Unreadable } from '../../../errors.js'
import { LIMITS } from '../../../limits.js'
import { quote } from '../../../text.js'

// Space and comments, then a word, a number, a string or one other character.
const TOKEN =
  /(?:\s+|\/\/.*|\/\*[^]*?\*\/)*([A-Za-z_]\w*|\.?\d(?:[eE][-+]|[\w.])*|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|\/\*|[^]|$)/y

/** A cursor over a .proto file. At the end of the file the token is empty. */
export class Tokens {
  token = ''
  line = 1
  private offset = 0
  private depth = 0
  private lineEnd: number

  constructor(private readonly text: string) {
    this.lineEnd = text.indexOf('\n')
    this.next()
  }

  /** Returns the current token and moves on. */
  next(): string {
    const { token } = this
    TOKEN.lastIndex = this.offset
    this.token = TOKEN.exec(this.text)?.[1] ?? ''
    this.offset = TOKEN.lastIndex
    for (; this.lineEnd !== -1 && this.lineEnd < this.offset; this.line++) {
      this.lineEnd = this.text.indexOf('\n', this.lineEnd + 1)
    }
    if (this.token === '/*') throw new Unreadable('has a comment that is never closed', this.line)
    return token
  }

  peek(): string {
    TOKEN.lastIndex = this.offset
    return TOKEN.exec(this.text)?.[1] ?? ''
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
    if (++this.depth > LIMITS.nesting) {
      throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`, this.line)
    }
    const result = read()
    this.depth--
    return result
  }

  word(): string {
    return /^[A-Za-z_]/.test(this.token) ? this.next() : this.fail('a name')
  }

  dotted(): string {
    let name = (this.accept('.') ? '.' : '') + this.word()
    while (this.accept('.')) name += `.${this.word()}`
    return name
  }

  isString(): boolean {
    return /^["']./.test(this.token)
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
