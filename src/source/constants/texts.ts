// The text that an expression stands for, as far as literals and constants tell. It works on the tree of tokens, and
// gives all that a name may be. A version must be one literal, and is read with no tree by ../constant.ts.
import { groupBy } from '../../collections.js'
import { JAVA, KOTLIN, PYTHON, type Language } from '../languages/index.js'
import { joinAngles, endsTypes } from '../lexer/join.js'
import { normalText } from '../lexer/normal-text.js'
import { stringValue } from '../lexer/strings.js'
import { everyList, isGroup, isWord, oneOf, splitAt, startsLine, type Token, type Tokens } from '../lexer/token.js'

/** The code of a value that is filled in. */
export interface Hole {
  code: string
  line: number
}
export type Part = string | Hole

/** Constants that hold each other could double without end. */
const MOST_STEPS = 8
const MOST_PARTS = 10_000
/** A name that is assigned more often than this is no constant. */
const MOST_VALUES = 200

const isAssignment = oneOf('= :=')
const endsExpression = oneOf('; , = := +=')
const continuesExpression = oneOf('+ .')
const namesType = oneOf('class object interface enum struct')
const isOwnObject = (name: string) => ['this', 'self', 'Self', 'cls'].includes(name)

/** `$name`, `${…}` and `{NAME}` in any string, and `{…}` in one with the prefix `f` or `$`. */
function partsOfString(token: Token): Part[] {
  const holes = /^[f$]/.test(token.text)
    ? /\{([^{}]{1,200})\}/g
    : /\$(?:\{([^{}]{1,200})\}|([A-Za-z_]\w*))|\{([A-Z][A-Z_\d]+)\}/g
  const value = stringValue(token)
  const parts: Part[] = []
  let at = 0
  for (const hole of value.matchAll(holes)) {
    parts.push(value.slice(at, hole.index), { code: (hole[1] ?? hole[2] ?? hole[3] ?? '').trim(), line: token.line })
    at = hole.index + hole[0].length
  }
  return [...parts, value.slice(at)]
}

export const isString = (token: Token | undefined): boolean => token?.kind === 'string'

function partsOfTerm(term: Tokens): Part[] {
  const [first, , method] = term
  const holeFor = (tokens: Tokens) => [{ code: normalText(tokens), line: tokens[0]?.line ?? 0 }]
  // Scala writes s"…".
  if (first?.text === 's' && isString(term[1])) return partsOfTerm(term.slice(1))
  if (term.length === 1 && isGroup(first, '(')) return partsOf(first.items)
  if (first && isString(first) && /^(?:trim|strip|to_|into$)/.test(method?.text ?? '')) return partsOfString(first)
  // C puts a macro between strings with no operator, and PHP joins with dots.
  const isJoined = term.some(isString) && term.every((token) => isString(token) || isWord(token) || token.text === '.')
  if (!isJoined) return holeFor(term)
  return term
    .filter(({ text }) => text !== '.')
    .flatMap((token) => (isWord(token) ? holeFor([token]) : partsOfString(token)))
}

/** The parts of `"a" + NAME + "b" "c"`. */
export const partsOf = (expression: Tokens): Part[] => splitAt(expression, '+').flatMap(partsOfTerm)

/** The expression that starts at `from`. It goes on over a line break where an operator or a string says so. */
export function expressionAt(tokens: Tokens, from: number): Tokens {
  let end = from
  for (; end < tokens.length && !endsExpression(tokens[end]); end++) {
    const [last, next] = [tokens[end - 1], tokens[end]]
    const goesOn = continuesExpression(last) || continuesExpression(next) || isString(next) || last?.text === 'new'
    if (end > from && startsLine(next) && !goesOn) break
  }
  return tokens.slice(from, end)
}

interface Assignment {
  name: string
  value: Tokens
  /** The first and last line of the block that holds it. */
  block: [number, number]
}

/** The name in `NAME =`, `String NAME =`, `NAME[] =`, `NAME: &str =` or `NAME string =`, given what leads to the `=`. */
function assignedName(lead: Tokens): Token | undefined {
  const line = lead.slice(
    Math.max(
      0,
      lead.findLastIndex((token) => startsLine(token) || token.text === ';'),
    ),
  )
  const typeAt = line.findLastIndex(({ text }, at) => text === ':' || (text === 'string' && at === line.length - 1))
  return (typeAt > 0 ? line.slice(0, typeAt) : line).findLast(isWord)
}

function lastLine(tokens: Tokens): number {
  let last = tokens.at(-1)
  while (last?.items.length) last = last.items.at(-1)
  return last?.line ?? 0
}

function assignmentsIn(list: Tokens, block: Assignment['block']): Assignment[] {
  return list.flatMap((token, at) => {
    const [keyword, macro, ...value] = token.kind === 'directive' ? token.items : []
    if (keyword?.text === 'define' && macro) return { name: macro.text, value, block }
    const name = isAssignment(token) && assignedName(list.slice(Math.max(0, at - 8), at))
    return name ? { name: name.text, value: expressionAt(list, at + 1), block } : []
  })
}

/** `SEEN` and `Names.seen` may be declared anywhere. `seen` is a variable of the blocks around it. */
export const mayBeShared = (code: string): boolean => /^(?:[\w$]+(?:\.|::))*_*[A-Z][\w$]*(?:\.[\w$]+)?$/.test(code)

export const namesOfCode = (code: string): string[] => (/^[\w$.:]+$/.test(code) ? code.split(/\.|::/) : [])

/** What a file assigns to its names. */
export class Constants {
  private readonly assignments: Map<string, Assignment[]>
  private readonly typeNames: Set<string>

  /** `joined` makes one token of those that belong together in the language, such as `<K, V>`. */
  constructor(tokens: Tokens, joined = (list: Tokens) => list) {
    const lists = everyList(tokens)
    // In a call, `name = "a"` is an argument.
    const blocks = lists.flatMap((list) =>
      list.filter(({ text }, at) => text === '{' || list[at - 1]?.text === 'const'),
    )
    const all = blocks.flatMap(({ items, line }) => assignmentsIn(joined(items), [line, lastLine(items)]))
    this.assignments = groupBy([...assignmentsIn(joined(tokens), [0, Infinity]), ...all], ({ name }) => name)
    this.typeNames = new Set(
      lists.flatMap((list) => list.filter((_, at) => namesType(list[at - 1])).map(({ text }) => text)),
    )
  }

  /** The expressions that are assigned to a name, as it is seen from its line. */
  valuesOf({ code, line }: Hole): Tokens[] {
    const [name = '', owner] = namesOfCode(code).reverse()
    if (owner && !isOwnObject(owner) && !this.typeNames.has(owner)) return []
    const all = this.assignments.get(name) ?? []
    if (all.length > MOST_VALUES) return []
    const around = all.filter(({ block: [first, last] }) => first <= line && line <= last)
    const innermost = around.reduce((start, { block }) => Math.max(start, block[0]), 0)
    const visible = around.filter(({ block }) => block[0] === innermost)
    const elsewhere = owner || mayBeShared(code) ? all : []
    return (visible.length && !this.typeNames.has(owner ?? '') ? visible : elsewhere).map(({ value }) => value)
  }

  /** The parts, with all that this file knows filled in. */
  expand(parts: Part[]): Part[] {
    return expand(parts, (hole) => this.valuesOf(hole).map(partsOf))
  }

  /** The texts that another file could name. */
  shared(): Map<string, Part[]> {
    const holdsText = ({ name, value }: Assignment) =>
      isString(value[0]) || (mayBeShared(name) && mayBeShared(normalText(value.slice(0, 3))))
    const named = [...this.assignments].filter(([, all]) => all.some(holdsText))
    return new Map(named.map(([name]) => [name, this.expand([{ code: `this.${name}`, line: 0 }])]))
  }
}

export const constantsOf = (tokens: Tokens, language: Language): Constants =>
  new Constants(tokens, [JAVA, KOTLIN, PYTHON].includes(language) ? (list) => joinAngles(list, endsTypes) : undefined)

/** Fills in holes. Where a name has several values, any of them may be meant, so all are given: `a|b`. */
export function expand(parts: Part[], valuesOf: (hole: Hole) => Part[][]): Part[] {
  let expanded = parts
  for (let step = 0; step < MOST_STEPS; step++) {
    let size = expanded.length
    expanded = expanded.flatMap((part) => {
      const values = typeof part === 'string' || size > MOST_PARTS ? [] : valuesOf(part)
      const distinct = [...groupBy(values, textOf).values()].flatMap(([value]) => ['|', ...value])
      size += distinct.length
      return distinct.length ? distinct.slice(1) : part
    })
  }
  return expanded
}

/** What no constant explains stays, as `${code}`. */
export const textOf = (parts: Part[]): string =>
  parts.map((part) => (typeof part === 'string' ? part : `\${${part.code}}`)).join('')
