import { Unreadable } from '../../../errors.js'
import { LIMITS } from '../../../limits.js'
import { quote } from '../../../text.js'

/** Space and comments, a bounded number at a time: a regex keeps a note of each repeat. */
const SPACE = /(?:\s+|\/\/.*|\/\*[^]*?\*\/){1,1000}/y
const TOKEN = new RegExp(
  [
    String.raw`[A-Za-z_]\w*`, // a word
    String.raw`\.?\d[\w.]*(?:(?<=[eE])[-+]\w*)?`, // 0x1f, 2.5e-3
    String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*){0,100000}"`,
    String.raw`'[^'\\\n]*(?:\\.[^'\\\n]*){0,100000}'`,
    String.raw`\/\*`, // a comment that is never closed
    '[^]?',
  ].join('|'),
  'y',
)

/** The token at or after `offset`, and where it ends. */
function tokenAt(text: string, offset: number): [token: string, end: number] {
  let start = offset
  for (SPACE.lastIndex = offset; SPACE.test(text);) start = SPACE.lastIndex
  TOKEN.lastIndex = start
  TOKEN.test(text)
  return [text.slice(start, TOKEN.lastIndex), TOKEN.lastIndex]
}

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
    const [following, end] = tokenAt(this.text, this.offset)
    this.token = following
    this.offset = end
    for (; this.lineEnd !== -1 && this.lineEnd < this.offset; this.line++) {
      this.lineEnd = this.text.indexOf('\n', this.lineEnd + 1)
    }
    if (this.token === '/*') throw new Unreadable('has a comment that is never closed', this.line)
    return token
  }

  peek(): string {
    return tokenAt(this.text, this.offset)[0]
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

  private tooDeep(): Unreadable {
    return new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`, this.line)
  }

  nested<Result>(read: () => Result): Result {
    if (++this.depth > LIMITS.nesting) throw this.tooDeep()
    const result = read()
    this.depth--
    return result
  }

  word(): string {
    return /^[A-Za-z_]/.test(this.token) ? this.next() : this.fail('a name')
  }

  dotted(): string {
    let name = (this.accept('.') ? '.' : '') + this.word()
    for (let parts = 1; this.accept('.'); parts++) {
      if (parts === LIMITS.nesting) throw this.tooDeep()
      name += `.${this.word()}`
    }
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
