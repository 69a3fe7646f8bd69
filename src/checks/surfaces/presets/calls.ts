// What the presets share: finding calls, and the text of their arguments.
import type { Constants } from '../../../source/constants/texts.js'
import { joinAngles, endsTypes } from '../../../source/lexer/join.js'
import { normalText } from '../../../source/lexer/normal-text.js'
import { isGroup, isWord, splitAt, type Token, type Tokens } from '../../../source/lexer/token.js'

/** A place that gives something a name. */
export interface Use {
  name: Tokens
  value?: string
  line: number
  brokenAt?: number
}

/** Finds the uses in one list of tokens, and not in the groups below it. */
export type Finder = (list: Tokens, constants: Constants) => Use[]

export const withAngles = (list: Tokens): Tokens => joinAngles(list, endsTypes)

export interface Call {
  callee: Token
  isMethod: boolean
  /** Scala's `[Long]` */
  types?: Token
  args: Tokens[]
  line: number
  brokenAt?: number
}

/** The calls `name(…)`, `name<T>(…)` and `name[T](…)` whose name matches. */
export function callsOf(list: Tokens, names: RegExp): Call[] {
  return list.flatMap((callee, at) => {
    if (!isWord(callee) || !names.test(callee.text)) return []
    const next = list[at + 1]
    const group = isGroup(next, '<') || isGroup(next, '[') ? list[at + 2] : next
    if (!isGroup(group, '(')) return []
    const [isMethod, types] = [list[at - 1]?.text === '.', isGroup(next, '[') ? next : undefined]
    const args = splitAt(withAngles(group.items), ',')
    return { callee, isMethod, types, args, line: callee.line, brokenAt: group.brokenAt }
  })
}

/** The argument with this keyword, as in Python's `name="a"`, or else the one in this place. */
export function argument({ args }: Call, place: number, keyword: RegExp): Tokens | undefined {
  const hasKeyword = (arg: Tokens) => arg[1]?.text === '='
  const named = args.find((arg) => hasKeyword(arg) && keyword.test(arg[0]?.text ?? ''))
  return named?.slice(2) ?? args.filter((arg) => !hasKeyword(arg))[place]
}

/** `beam.coders.` in `beam.coders.VarIntCoder`. How a name is imported changes nothing. */
const PACKAGE = /(?<![\w.])(?:[a-z_]\w*\.){1,12}(?=[A-Z])/g

/** A coder or a type. One that is kept in a variable of this file stands for what was assigned to that. */
export function typeText(expression: Tokens, constants: Constants): string {
  const code = normalText(expression)
  const values = constants.valuesOf({ code, line: expression[0]?.line ?? 0 })
  return (values.length ? values.map(normalText).join(' | ') : code).replace(PACKAGE, '')
}
