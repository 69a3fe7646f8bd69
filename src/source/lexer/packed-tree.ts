// A tree of tokens as numbers, in a sixth of the room that objects take.
import { indentAt, NO_TOKENS, TOKEN_KINDS, type Token, type Tokens } from './token.js'

/** The numbers stand in pages, so that none is copied as they grow. */
const PAGE = 4096

/** The numbers of one token. Only one that holds items has `NEXT`, the place after them. They follow it. */
const [TRAITS, LINE, START, END, NEXT] = [0, 1, 2, 3, 4]

/** The bits of `TRAITS`. Above them stands the number of its text, or 0 where that is just what the source has. */
const [KIND, STARTS_LINE, HOLDS_ITEMS] = [0b1111, 0b1_0000, 0b10_0000]
const TEXT_SHIFT = 6

export class PackedTree {
  /** The place of the next token. */
  length = 0
  private readonly pages: Int32Array[] = []
  private readonly texts: (string | undefined)[] = [undefined]
  private readonly marks = new Map<string, number>()
  private readonly brokenAt = new Map<number, number>()

  constructor(private readonly source: string) {}

  /** Adds a token with its items, and gives its place. Those of a group come later, up to its `close`. */
  add(token: Token): number {
    const at = this.length
    const { kind, indent, items } = token
    const holdsItems = kind === 'group' || items.length > 0
    const flags = (indent === undefined ? 0 : STARTS_LINE) | (holdsItems ? HOLDS_ITEMS : 0)
    this.length += holdsItems ? NEXT + 1 : NEXT
    if (this.length > this.pages.length * PAGE) this.pages.push(new Int32Array(PAGE))
    this.set(at + TRAITS, TOKEN_KINDS.indexOf(kind) | flags | (this.numberOfText(token) << TEXT_SHIFT))
    this.set(at + LINE, token.line)
    this.set(at + START, token.start)
    for (const item of items) this.add(item)
    this.close(at, token)
    return at
  }

  close(at: number, { end, brokenAt }: Token): void {
    this.set(at + END, end)
    if (this.holdsItems(at)) this.set(at + NEXT, this.length)
    if (brokenAt) this.brokenAt.set(at, brokenAt)
  }

  /** The tokens from one place to before another, without those that they hold. */
  list(from = 0, to = this.length): Tokens {
    const tokens: Token[] = []
    for (let at = from; at < to; at = this.holdsItems(at) ? this.get(at + NEXT) : at + NEXT) tokens.push(this.token(at))
    return tokens
  }

  itemsOf(at: number): Tokens {
    return this.list(at + NEXT + 1, this.get(at + NEXT))
  }

  token(at: number): Token {
    const traits = this.get(at + TRAITS)
    const [line, start, end] = [this.get(at + LINE), this.get(at + START), this.get(at + END)]
    const kind = TOKEN_KINDS[traits & KIND] ?? 'mark'
    const text = this.texts[traits >> TEXT_SHIFT] ?? this.source.slice(start, end)
    const indent = traits & STARTS_LINE ? indentAt(this.source, start) : undefined
    const brokenAt = this.brokenAt.get(at)
    if (traits & HOLDS_ITEMS)
      return Object.assign(new PackedToken(this, at), { kind, text, line, indent, start, end, brokenAt })
    return { kind, text, line, indent, items: NO_TOKENS, start, end, brokenAt }
  }

  private numberOfText({ kind, text, start, end }: Token): number {
    if (kind !== 'group' && text.length === end - start && this.source.startsWith(text, start)) return 0
    const number = this.marks.get(text) ?? this.texts.push(text) - 1
    // Brackets and implied semicolons come again and again.
    if (text.length === 1) this.marks.set(text, number)
    return number
  }

  private holdsItems(at: number): boolean {
    return (this.get(at + TRAITS) & HOLDS_ITEMS) !== 0
  }

  private get(at: number): number {
    return this.pages[Math.floor(at / PAGE)]?.[at % PAGE] ?? 0
  }

  private set(at: number, value: number): void {
    const page = this.pages[Math.floor(at / PAGE)]
    if (page) page[at % PAGE] = value
  }
}

/** A token whose items stay packed. They are made anew whenever they are read, so that few tokens exist at once. */
class PackedToken {
  /** Each token has this property itself, since a copy such as `{ ...token }` would lack a getter of the class. */
  static readonly #items = {
    enumerable: true,
    get(this: PackedToken): Tokens {
      return this.#tree.itemsOf(this.#at)
    },
  }

  declare readonly items: Tokens
  readonly #tree: PackedTree
  readonly #at: number

  constructor(tree: PackedTree, at: number) {
    this.#tree = tree
    this.#at = at
    Object.defineProperty(this, 'items', PackedToken.#items)
  }
}
