// Code as a row of statements, each one text. Tokens are not kept, since a seed file has millions.
import { LIMITS } from '../../../limits.js'
import { isImplied, withBlocks } from '../../../source/lexer/indentation.js'
import { CLOSERS, type Token } from '../../../source/lexer/token.js'
import { tokensOf } from '../../../source/lexer/tokens.js'
import { TextBuilder } from '../../../source/text-builder.js'
import type { Syntax } from './languages.js'
import { replaceInLarge, type Passage } from './text.js'

/** One space stands between its tokens: `op . drop_table ( "users" )`. A block cuts a statement into parts. */
export interface Statement extends Passage {
  /** The statement whose block it stands in. */
  parent?: Statement
  /** The part that it goes on from, as `else` does. */
  previous?: Statement
  /** The statements of its block. */
  body?: Statement[]
}

/** Stands for a space inside a string, so that no pattern takes the string's words for code. */
export const SPACE = '\x01'

/** A bracket, or else a block with its `header`. */
interface Open {
  closer: string
  header?: Statement
  /** Its statements end at commas. */
  isList?: boolean
}

/** A line that ends or starts so is no whole statement. */
const ASKS_FOR_MORE = /^(?:[,.=+\-\\:]|&&|\|\||=>|<<|and|or)$/
const GOES_ON = /^(?:[.?:|&+\-*={]|&&|\|\||[-=]>|extends|implements)$/
const BRANCH = /^(?:else|elif|elseif|except|catch|finally)$/
/** `.then(` starts a part of its own, as if it were the next statement. */
const PROMISE = /^\.\s*(?:then|catch)\b/

/** A formatter indents a string of several lines with the code around it. */
const withoutIndents = (string: string) =>
  replaceInLarge(string, /(?<![ \t])[ \t]*\\n(?:[ \t]|\\n){0,999}/g, '\\n').replace(/^(\w*")(?:\\n)?[ \t]*/, '$1')

class Splitter {
  readonly statements: Statement[] = []
  isBroken = false
  private readonly open: Open[] = []
  private draft?: { statement: Statement; words: TextBuilder; first: string; opensBlock?: boolean }
  private previous?: Statement
  private last = ''

  constructor(
    private readonly text: string,
    private readonly syntax: Syntax,
    private readonly wanted?: RegExp,
  ) {}

  add(token: Token): void {
    const { syntax, text } = this
    const word = this.wordOf(token)
    if (word === undefined) return
    if (token.indent !== undefined && !this.isInBrackets()) this.startLine(word)
    const { last } = this
    const innermost = this.open.at(-1)
    const isKeyword = last !== '.' && text[token.end] !== ':'
    const closer = /^[([{]$/.test(word) ? CLOSERS[word] : undefined
    const endsStatement = word === ';' && !this.isInBrackets() && this.draft?.first !== 'for'

    if (endsStatement || (word === ',' && innermost?.isList)) this.endStatement()
    else if (/^[)\]}]$/.test(word) || (word === 'end' && isKeyword && syntax.opensWithWord)) this.close(word, token)
    else if (closer && !this.isInBrackets() && syntax.lists?.test(`${this.draft?.first ?? ''} ${last} ${word}`))
      this.openBlock(token, { closer, isList: true })
    else if (word === '{' && this.bracesHoldBlock(token)) this.openBlock(token, { closer: '}' })
    else if (isKeyword && syntax.opensWithWord?.test(word)) this.openBlock(token, { closer: 'end' })
    else {
      if (word === '.' && PROMISE.test(text.slice(token.start, token.start + 9))) this.previous = this.endPart()
      const startsValue = !this.draft || ASKS_FOR_MORE.test(last) || /^(?:[(|]|private|else|then)$/.test(last)
      const draft = this.append(word, token)
      if (closer) this.open.push({ closer })
      if (isKeyword && startsValue && syntax.opensAtItsEnd?.test(word)) draft.opensBlock = true
    }
    this.last = word
  }

  finish(): void {
    this.endStatement()
    this.isBroken ||= this.open.length > 0
  }

  private wordOf(token: Token): string | undefined {
    const { text, syntax } = this
    const { kind, start, end } = token
    this.isBroken ||= token.brokenAt !== undefined
    // Python's `else` goes on from the block before it.
    if (isImplied(token)) return kind === 'separator' ? undefined : token.text
    const isSymbolAt = (at: number) => syntax.opensWithWord && /^[^\w"':?]:\w/.test(text.slice(at - 1, at + 2))
    if (token.text === ':' && isSymbolAt(start) && token.indent === undefined) return undefined
    if (kind === 'word' && isSymbolAt(start - 1)) return `:${token.text}`
    let word = token.brokenAt ? text.slice(start) : token.text
    if (kind === 'string') {
      if (text[start] === '<' || text.slice(start, end).includes('\n')) word = withoutIndents(word)
      if (syntax.staysAsWritten?.(text.charAt(start), word)) word = `'${word}`
    }
    return word.includes(' ') ? replaceInLarge(word, / /g, SPACE) : word
  }

  private bracesHoldBlock(token: Token): boolean {
    const { beforeBlock, beforeObject } = this.syntax
    const before = this.text.slice(Math.max(0, token.start - 80), token.start)
    return isImplied(token) || (beforeBlock?.test(this.last) === true && !beforeObject?.test(before))
  }

  private isInBrackets(): boolean {
    const innermost = this.open.at(-1)
    return innermost !== undefined && (!innermost.header || innermost.isList === true)
  }

  private startLine(word: string): void {
    const { syntax, draft } = this
    // The body of `if (done)` may stand on the next line, with no braces.
    const awaitsBody =
      !syntax.opensWithWord && /^(?:if|else|for|while) (?:\)|else)$/.test(`${draft?.first ?? ''} ${this.last}`)
    const goesOn = ASKS_FOR_MORE.test(this.last) || GOES_ON.test(word) || awaitsBody
    if (syntax.endsWithLine && !goesOn) this.endPart()
  }

  private append(word: string, token: Token) {
    if (this.draft) {
      this.draft.words.add(` ${word}`)
      return this.draft
    }
    // `end if done` goes on, but `} function next() {` does not.
    const isSameLine = this.syntax.opensWithWord && token.indent === undefined
    const goesOn = GOES_ON.test(word) || BRANCH.test(word) || isSameLine || /^[,)\]]$/.test(word)
    const parent = this.open.findLast(({ header }) => header)?.header
    // `if (a) b(); else c()` has no block.
    if (word === 'else' && !this.syntax.opensWithWord) this.previous ??= this.statements.at(-1)
    const previous = goesOn ? this.previous : undefined
    const statement = { text: '', start: token.start, parent, previous, body: undefined }
    this.previous = undefined
    this.draft = { statement, words: new TextBuilder(), first: word }
    this.draft.words.add(word)
    return this.draft
  }

  /** Gives the part that was being read, or else the one whose block has just closed. */
  private endPart(): Statement | undefined {
    if (!this.draft) return this.previous
    const { statement, words, opensBlock } = this.draft
    statement.text = words.text()
    this.draft = undefined
    if (this.wanted?.test(statement.text) ?? true) {
      this.statements.push(statement)
      statement.parent?.body?.push(statement)
    }
    if (opensBlock) this.enter(statement, { closer: 'end' })
    return statement
  }

  private endStatement(): void {
    this.endPart()
    this.previous = undefined
  }

  private openBlock(token: Token, block: Open): void {
    const draft = this.draft ?? this.append('', token)
    // `while more do` opens one block.
    draft.opensBlock = false
    this.endPart()
    // Python's colon only opens the block.
    if (isImplied(token)) draft.statement.text = draft.statement.text.replace(/ :$/, '')
    this.enter(draft.statement, block)
  }

  private enter(header: Statement, block: Open): void {
    header.body = []
    if (this.open.push({ ...block, header }) > LIMITS.nesting) this.isBroken = true
  }

  private close(word: string, token: Token): void {
    if (word === 'end' || this.open.at(-1)?.header) this.endPart()
    const closed = this.open.at(-1)?.closer === word ? this.open.pop() : undefined
    this.isBroken ||= !closed
    if (closed?.header) this.previous = closed.header
    else this.append(word, token)
  }
}

/**
 * It `isBroken` if a bracket, block or string has no partner. Then nothing can be told from its shape. With `wanted`,
 * only the statements that match take up room.
 */
export function statementsOf(text: string, syntax: Syntax, wanted?: RegExp): Pick<Splitter, 'statements' | 'isBroken'> {
  const splitter = new Splitter(text, syntax, wanted)
  const tokens = tokensOf(text, syntax.language)
  for (const token of syntax.language.indentedBlocks ? withBlocks(tokens) : tokens) splitter.add(token)
  splitter.finish()
  return { statements: splitter.statements, isBroken: splitter.isBroken }
}
