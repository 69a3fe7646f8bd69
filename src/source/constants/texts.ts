// The text that an expression stands for, as far as literals and constants tell.
import { flatMap, groupBy } from '../../collections.js'
import type { Language } from '../languages/index.js'
import { normalText } from '../lexer/normal-text.js'
import { stringValue } from '../lexer/strings.js'
import { isGroup, isWord, oneOf, splitAt, type Token, type Tokens } from '../lexer/token.js'
import { definitionsIn, TYPE_KEYWORDS } from './definitions.js'
import { bracketOf, listsOf, type List } from './lists.js'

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

const namesType = oneOf(TYPE_KEYWORDS)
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

interface Assignment {
  name: string
  value: Tokens
  /** The first and last line of the block that holds it. */
  block: [number, number]
  /** How many brackets stand around it. */
  depth: number
}

function lastLine(tokens: Tokens): number {
  let last = tokens.at(-1)
  while (last?.items.length) last = last.items.at(-1)
  return last?.line ?? 0
}

const depthOf = ({ outer }: List): number => (outer ? depthOf(outer.list) + 1 : 0)

function assignmentsIn(list: List, language: Language): Assignment[] {
  const firstLine = bracketOf(list)?.line
  const block: Assignment['block'] = firstLine ? [firstLine, lastLine(list.tokens)] : [0, Infinity]
  return definitionsIn(list, language).flatMap(({ name, kind, value }) =>
    value && kind !== 'member' ? { name, value, block, depth: depthOf(list) } : [],
  )
}

/** `SEEN` and `Names.seen` may be declared anywhere. `seen` is a variable of the blocks around it. */
export const mayBeShared = (code: string): boolean => /^(?:[\w$]+(?:\.|::))*_*[A-Z][\w$]*(?:\.[\w$]+)?$/.test(code)

export const namesOfCode = (code: string): string[] => (/^[\w$.:]+$/.test(code) ? code.split(/\.|::/) : [])

/** What a file assigns to its names. */
export class Constants {
  private readonly assignments: Map<string, Assignment[]>
  private readonly typeNames = new Set<string>()

  constructor(tokens: Tokens, language: Language) {
    const all = flatMap(listsOf(tokens, language), (list) => {
      list.tokens.forEach(({ text }, at) => namesType(list.tokens[at - 1]) && this.typeNames.add(text))
      return assignmentsIn(list, language)
    })
    this.assignments = groupBy(
      all.sort((a, b) => a.depth - b.depth),
      ({ name }) => name,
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
