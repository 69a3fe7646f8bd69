// Turns text into a tree of tokens, with no comments or layout.
// A fault marks the groups around it, and the rest of the file is still read.
import { assertShallow, LIMITS } from '../../limits.js'
import type { Language } from '../languages/forms.js'
import { withBlocks } from './indentation.js'
import { PackedTree } from './packed-tree.js'
import { CLOSERS, type Token, type Tokens } from './token.js'
import { tokensOf } from './tokens.js'

export interface Tree {
  tokens: Tokens
  /** Every preprocessor line, at any depth. */
  directives: Tokens
  /** The line of the first fault. */
  brokenAt?: number
  /** The line of the last `}` that closes nothing. Any block above it may have been closed too early. */
  strayAt?: number
}

/** `at` is its place in the packed tree. */
type OpenGroup = Token & { at: number }

interface Conditional {
  depth: number
  /** An earlier branch opened or closed a block. The later ones do so again, so their brackets do not count. */
  repeats: boolean
}

class TreeBuilder {
  private readonly root: OpenGroup = { kind: 'group', text: '', line: 1, start: 0, end: 0, items: [], at: 0 }
  private readonly open: OpenGroup[] = []
  private readonly directives: number[] = []
  private readonly conditionals: Conditional[] = []
  private repeating = 0
  private strayAt?: number

  /** Its place, where the last token is one. */
  private lastComma?: number

  constructor(
    private readonly tree: PackedTree,
    private readonly language: Language,
  ) {}

  add(token: Token): void {
    const isBracket = token.kind === 'mark' && '([{}])'.includes(token.text) && !this.repeating
    if (isBracket && token.text in CLOSERS) this.openGroup(token)
    else if (isBracket) this.closeGroup(token)
    else this.append(token)
    if (token.kind === 'directive') this.follow(token)
    if (token.brokenAt) this.current.brokenAt ??= token.brokenAt
  }

  finish(): Tree {
    while (this.open.length) this.leave(this.current.line)
    const directives = this.directives.map((at) => this.tree.token(at))
    return { tokens: this.tree.list(), directives, brokenAt: this.root.brokenAt, strayAt: this.strayAt }
  }

  private get current(): OpenGroup {
    return this.open[this.open.length - 1] ?? this.root
  }

  private append(token: Token): number {
    const at = this.tree.add(token)
    if (token.kind === 'directive') this.directives.push(at)
    this.lastComma = token.text === ',' ? at : undefined
    return at
  }

  private openGroup(token: Token): void {
    assertShallow(this.open.length + 1, token.line)
    const { text, line, indent, items, start, end } = token
    const group: OpenGroup = { kind: 'group', text, line, indent, items, start, end, at: 0 }
    group.at = this.append(group)
    this.open.push(group)
  }

  private closeGroup({ text, line, end, brokenAt }: Token): void {
    // A brace also closes what was left open in its block. Other brackets reach no further than their own.
    const closesBlock = text === '}' && this.open.some((group) => group.text === '{')
    while (closesBlock && this.current.text !== '{') this.leave(this.current.line)
    if (CLOSERS[this.current.text] === text) {
      this.current.end = end
      return this.leave(brokenAt)
    }
    this.current.brokenAt ??= line
    if (text === '}') this.strayAt = line
  }

  private leave(brokenAt?: number): void {
    const group = this.current
    group.brokenAt ??= brokenAt
    if (this.lastComma !== undefined && !this.language.tuples) this.tree.length = this.lastComma
    this.lastComma = undefined
    this.tree.close(group.at, group)
    this.open.pop()
    this.current.brokenAt ??= group.brokenAt
  }

  private follow(directive: Token): void {
    const conditional = this.conditionals.at(-1)
    if (directive.text.startsWith('#if')) this.conditionals.push({ depth: this.open.length, repeats: false })
    else if (directive.text.startsWith('#endif')) this.repeating -= Number(this.conditionals.pop()?.repeats ?? false)
    else if (directive.text.startsWith('#el') && conditional?.repeats === false) {
      conditional.repeats = conditional.depth !== this.open.length
      this.repeating += Number(conditional.repeats)
    }
  }
}

export function tokenize(text: string, language: Language): Tree {
  const builder = new TreeBuilder(new PackedTree(text), language)
  // Too many would use up the heap, and end the run with no report.
  const tokens = tokensOf(text, language, { most: LIMITS.tokens })
  for (const token of language.indentedBlocks ? withBlocks(tokens) : tokens) builder.add(token)
  return builder.finish()
}
