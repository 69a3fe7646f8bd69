// Picks the declarations that a surface's `symbols` name, and what those depend on in their file.
import { memo } from '../../async.js'
import { groupBy, unique } from '../../collections.js'
import { Unreadable } from '../../errors.js'
import { quote, wildcard } from '../../text.js'
import type { Declaration, Member } from './declaration.js'
import { readDeclarations } from './index.js'
import { joinPieces, piecesOf } from '../lexer/normal-text.js'

/** What decides the stored bytes of one declaration. */
export interface Layout extends Pick<Declaration, 'kind' | 'line' | 'traits' | 'partial'> {
  /** As the policy would write it, with no wildcard. */
  name: string
  fullName: string
  file: string
  /** The entries of `symbols` that match it. It has none if it is here as another's base, alias or constant. */
  symbols: string[]
  /** A function's are the lines of its body. */
  members: (Member & { file: string })[]
  /** A function's, on one line. */
  body?: string
  deprecated: boolean
}

const matcherOf = memo((symbol: string) => {
  const parts = symbol.split(/\.|::/)
  const regexes = (flags: string) => parts.map((part) => new RegExp(`^${wildcard(part)}$`, flags))
  return {
    length: parts.length,
    exact: regexes(''),
    anyCase: regexes('i'),
    isWild: symbol.includes('*'),
    // `*` and `*Record` are not meant for `newRecord`.
    typesOnly: /^\*+(?:[A-Z][^.:]*)?$/.test(symbol),
    /** Text without which a file cannot have it. */
    hint: new RegExp(wildcard(parts.at(-1)?.split('*').find(Boolean) ?? ''), 'i'),
  }
})

function matching(symbol: string, declarations: Declaration[]): Declaration[] {
  const { length, exact, anyCase, isWild, typesOnly } = matcherOf(symbol)
  const found = declarations.filter(({ kind, path }) => {
    if (kind === 'constant' || path.length < length || (kind === 'function' && typesOnly)) return false
    return (kind === 'table' ? anyCase : exact).every((regex, at) => regex.test(path.at(at - length) ?? ''))
  })
  if (isWild) return found
  // `Entry` is the type, and neither its constructor nor, if the file has one of its own, `Other.Entry`.
  const types = found.filter(({ kind }) => kind !== 'function')
  const best = types.length ? types : found
  const outermost = best.filter(({ path }) => path.length === length)
  return outermost.length ? outermost : best
}

/** The bases, aliases and constants that these name, in a scope that they can see. The set grows as it is read. */
function dependencies(chosen: Declaration[], declarations: Declaration[]): Set<Declaration> {
  const byPath = (kinds: Declaration['kind'][]) =>
    groupBy(
      declarations.filter(({ kind }) => kinds.includes(kind)),
      ({ path }) => path.join('.'),
    )
  const [standIns, types] = [byPath(['alias', 'constant']), byPath(['type', 'enum'])]
  const reached = new Set(chosen.filter(({ kind }) => kind !== 'function' && kind !== 'table'))
  const take = (waiting: typeof types, name: string, scope: string[]) => {
    for (let depth = 0; depth <= scope.length; depth++) {
      const path = [...scope.slice(0, depth), name].join('.')
      for (const other of waiting.get(path) ?? []) reached.add(other)
      waiting.delete(path)
    }
  }
  for (const { kind, path, bases, traits, members } of reached) {
    const texts = [...traits, ...members.map(({ name, text }) => text.replace(name, ''))]
    const words = unique(texts.join(' ').match(/\w+/g) ?? [])
    for (const word of words) take(standIns, word, path)
    for (const word of kind === 'alias' ? words : bases) take(types, word, path)
  }
  return reached
}

function layoutOf(file: string, declaration: Declaration, symbols: string[]): Layout {
  const { kind, line, traits, partial, path, members, body, unclearAt } = declaration
  const name = path.slice(-matcherOf(symbols[0] ?? '').length).join('.')
  if (unclearAt) throw new Unreadable(`declares ${quote(name)} in a way that is not understood`, unclearAt)
  const deprecated = declaration.annotations.some((text) => /^\W+(?:\w+\.)*(?:deprecated|obsolete)/i.test(text))
  const layout = { name, deprecated, fullName: path.join('.'), file, symbols, kind, line, traits, partial }
  if (!body) return { ...layout, members: members.map((member) => ({ ...member, file })) }
  const pieces = piecesOf(body)
  const lines = [...groupBy(pieces, (piece) => piece.line)]
  const spelled = lines.map(([at, onLine]) => ({ name: '', text: joinPieces(onLine), line: at, file }))
  return { ...layout, members: spelled, body: joinPieces(pieces) }
}

export interface LayoutFile {
  path: string
  layouts: Layout[]
  /** The line of a fault that may hide declarations. */
  brokenAt?: number
}

/** Throws `Unreadable` where a declaration that is asked for is not understood. */
export function readLayouts(path: string, text: string, symbols: string[]): LayoutFile {
  const mentioned = symbols.filter((symbol) => matcherOf(symbol).hint.test(text))
  if (!mentioned.length) return { path, layouts: [] }
  const { declarations, brokenAt } = readDeclarations(path, text)
  const matches = mentioned.flatMap((symbol) =>
    matching(symbol, declarations).map((declaration) => ({ symbol, declaration })),
  )
  const chosen = groupBy(matches, ({ declaration }) => declaration)
  const all = new Set([...chosen.keys(), ...dependencies([...chosen.keys()], declarations)])
  const layouts = [...all].map((declaration) =>
    layoutOf(path, declaration, chosen.get(declaration)?.map(({ symbol }) => symbol) ?? []),
  )
  return { path, layouts, brokenAt }
}
