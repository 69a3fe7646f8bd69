// Source text as a tree: a pair of brackets is one token, which holds what stands between them.

/** A `separator` is a semicolon that its language lets the author leave out. */
export const TOKEN_KINDS = [
  'word',
  'mark',
  'group',
  'number',
  'string',
  'separator',
  'directive',
  'annotation',
  'comment',
] as const

export interface Token {
  kind: (typeof TOKEN_KINDS)[number]
  /** For a group, its opening bracket. A string is in double quotes, however it was written. */
  text: string
  line: number
  /** Its offsets in the text. */
  start: number
  end: number
  /** Set only where it is the first token of its line. */
  indent?: number
  /** In a tree, each reading gives new tokens, so tell them apart by `start`. */
  items: readonly Token[]
  /** The line of a bracket or a quote, in it or below it, that has no partner. */
  brokenAt?: number
  /** The `#if` lines that it stands under. */
  condition?: string
}

export type Tokens = readonly Token[]

export const NO_TOKENS: Tokens = []

export const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' }

export const isWord = (token: Token | undefined): token is Token & { kind: 'word' } => token?.kind === 'word'

export const isGroup = (token: Token | undefined, bracket: string): token is Token & { kind: 'group' } =>
  token?.kind === 'group' && token.text === bracket

export const indentAt = (text: string, start: number): number => start - text.lastIndexOf('\n', start) - 1

export const startsLine = (token: Token | undefined): boolean => token?.indent !== undefined

/** A test for tokens that are one of these words or marks: `oneOf('class enum')`. */
export function oneOf(list: string): (token: Token | undefined) => boolean {
  const texts = new Set(list.split(/\s+/))
  return (token) => token !== undefined && texts.has(token.text)
}

export const has = (tokens: Tokens, text: string): boolean => tokens.some((token) => token.text === text)

/** The tokens before the first that passes the test, or all of them. */
export function before(tokens: Tokens, test: (token: Token) => boolean): Tokens {
  const at = tokens.findIndex(test)
  return at === -1 ? tokens : tokens.slice(0, at)
}

/** The tokens after the first that passes the test, or none. */
export const after = (tokens: Tokens, test: (token: Token) => boolean): Tokens =>
  tokens.slice(before(tokens, test).length + 1)

/** The parts between separators. Empty ones are left out. */
export function splitAt(tokens: Tokens, separator: string): Token[][] {
  const parts: Token[][] = [[]]
  for (const token of tokens) {
    if (token.text === separator) parts.push([])
    else parts.at(-1)?.push(token)
  }
  return parts.filter((part) => part.length > 0)
}

/** This list, and that of every group below it. */
export function* everyList(tokens: Tokens): Generator<Tokens> {
  yield tokens
  for (const { items } of tokens) if (items.length) yield* everyList(items)
}
