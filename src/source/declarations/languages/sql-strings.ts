// `CREATE TABLE` in the strings of a program, however it puts them together.
import { once } from '../../../async.js'
import { flatMap } from '../../../collections.js'
import { expressionAt } from '../../constants/lists.js'
import { Constants, isString, partsOf, textOf } from '../../constants/texts.js'
import type { Language } from '../../languages/index.js'
import type { Declaration } from '../declaration.js'
import { everyList, isGroup, oneOf, type Tokens } from '../../lexer/token.js'
import { MAY_CREATE_TABLE, readSql } from './sql.js'

const appends = oneOf('append Append AppendLine appendLine WriteString push_str StringBuilder')
/** How many tokens stand between two pieces in `…); sql.append(…`. */
const MOST_BETWEEN = 4

/** Some of a statement's text, and the place in its list after it. */
interface Piece {
  expression: Tokens
  end: number
  /** The program puts a space or a line break before it. */
  spaced?: boolean
}

/** What is done to the last string, as by `.format(…)` or `% name`, is no part of the text. */
function plainPiece(list: Tokens, at: number): Piece {
  const whole = expressionAt(list, at)
  const end = whole.findLastIndex(isString) + 1
  return { expression: whole[end]?.text === '+' || !end ? whole : whole.slice(0, end), end: at + whole.length }
}

function appendedPiece(list: Tokens, at: number): Piece | undefined {
  const group = list[at]
  return appends(list[at - 1]) && isGroup(group, '(') ? { expression: group.items, end: at + 1 } : undefined
}

/** The next item of a list of strings, or what `+=` or `append(…)` adds next. */
function pieceAfter(list: Tokens, { end }: Piece): Piece | undefined {
  if (list[end]?.text === ',')
    return isString(list[end + 1]) ? { ...plainPiece(list, end + 1), spaced: true } : undefined
  for (let at = end; at <= end + MOST_BETWEEN && list[at]?.text !== '{'; at++) {
    const piece = list[at - 1]?.text === '+=' ? plainPiece(list, at) : appendedPiece(list, at)
    if (piece) return piece
  }
  return undefined
}

/** The pieces from `first` to the one that closes the list of columns. */
function piecesFrom(list: Tokens, first: Piece): Piece[] {
  const pieces: Piece[] = []
  let [opened, closed] = [0, 0]
  for (let piece: Piece | undefined = first; piece; piece = pieceAfter(list, piece)) {
    pieces.push(piece)
    for (const { text } of piece.expression.filter(isString)) {
      opened += text.split('(').length - 1
      closed += text.split(')').length - 1
    }
    if (opened > 0 && closed >= opened) break
  }
  return pieces
}

/** Lines are counted from that of the first string, which is exact where one string spans them all. */
function movedTo(line: number, table: Declaration): Declaration {
  const move = (inner: number) => inner + line - 1
  const members = table.members.map((column) => ({ ...column, line: move(column.line) }))
  const unclearAt = table.unclearAt && move(table.unclearAt)
  return { ...table, members, inString: true, line: move(table.line), unclearAt }
}

export function tablesInStrings(tokens: Tokens, language: Language): Declaration[] {
  const constants = once(() => new Constants(tokens, language))
  const textOfPiece = ({ expression, spaced }: Piece) =>
    (spaced ? '\n' : '') + textOf(constants().expand(partsOf(expression)))
  const taken = new Set<number>()
  return flatMap(everyList(tokens), (list) =>
    list.flatMap((token, at) => {
      const appended = appendedPiece(list, at)
      const start = appended ? appended.expression[0] : token
      if (!start || !isString(start) || taken.has(start.start) || !MAY_CREATE_TABLE.test(start.text)) return []
      const pieces = piecesFrom(list, appended ?? plainPiece(list, at))
      for (const part of pieces.flatMap(({ expression }) => expression)) taken.add(part.start)
      return readSql(pieces.map(textOfPiece).join('')).map((table) => movedTo(start.line, table))
    }),
  )
}
