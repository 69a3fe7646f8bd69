// What decides the stored bytes of a declaration, in the form that is compared.
import { groupBy } from '../../../collections.js'
import type { Declared, Member } from '../../../source/declarations/index.js'
import { joinPieces, piecesOf } from '../../../source/lexer/normal-text.js'
import { pairUp, type Pairing } from '../../../pairing.js'

export interface Layout extends Pick<Declared, 'kind' | 'line' | 'traits' | 'unordered'> {
  file: string
  /** A function's are the lines of its body. */
  members: (Member & { file: string })[]
  /** A function's body, whatever its lines. */
  code?: string
  /** All of it as one text, which is equal where nothing differs. */
  text: string
}

/** What goes by one name: a type, or overloads, or a variant for each platform, or the parts of a partial class. */
export type Namesakes = [Declared, ...Declared[]]

export const lastNameOf = ({ path }: Declared): string => path.at(-1) ?? ''

export const fullNameOf = ({ path }: Declared): string => path.join('.')

export function layoutOf({ kind, line, traits, unordered, body, file: { path: file }, ...declared }: Declared): Layout {
  const pieces = piecesOf(body?.items ?? [])
  const lines = [...groupBy(pieces, (piece) => piece.line)].map(([at, onLine]) => ({
    name: '',
    text: joinPieces(onLine),
    line: at,
  }))
  const members = (body ? lines : declared.members).map((member) => ({ ...member, file }))
  const texts = declared.members.map(({ text, hints }) => text + JSON.stringify(hints ?? ''))
  const code = body && joinPieces(pieces)
  return { kind, line, traits, unordered, file, members, code, text: [...traits, ...texts, code].join('\n') }
}

/** The parts of a partial class are one. They have no order, so they are given one that no file's name decides. */
export function layoutsOf(namesakes: Namesakes): Layout[] {
  const layouts = namesakes.map(layoutOf)
  if (!namesakes[0].partial) return layouts
  const members = layouts
    .toSorted((a, b) => ((a.members[0]?.name ?? '') < (b.members[0]?.name ?? '') ? -1 : 1))
    .flatMap((part) => part.members)
  const traits = [...new Set(layouts.flatMap((part) => part.traits))].sort()
  return [{ ...layoutOf({ ...namesakes[0], traits, members }), members }]
}

/** TypeScript may have a type and a constant of one name. */
const placeOf = (one: Declared) => `${one.partial ? '' : one.file.path}\0${fullNameOf(one)}\0${one.kind === 'constant'}`

/** A declaration is followed in each place that has it. It may move to a file or a namespace that did not have it. */
export function pairNamesakes(
  before: Declared[],
  after: Declared[],
  nameOf: (declared: Declared) => string,
): Pairing<Namesakes> {
  return pairUp(
    [...groupBy(before, placeOf).values()],
    [...groupBy(after, placeOf).values()],
    ([first]) => placeOf(first),
    (all) => [nameOf(all[0]), ...layoutsOf(all).map(({ text }) => text)].join('\0'),
    ([first]) => `${nameOf(first)}\0${fullNameOf(first)}`,
    ([first]) => nameOf(first),
  )
}
