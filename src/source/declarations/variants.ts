// A name may have a variant for each platform. Then it counts which `#if`, `#[cfg]` or `if` chooses which.
import { groupBy } from '../../collections.js'
import { underConditions } from '../lexer/preprocessor.js'
import type { Token, Tokens } from '../lexer/token.js'
import type { Declaration } from './declaration.js'

export const under = (conditions: string[], declarations: Declaration[]): Declaration[] =>
  declarations.map((one) => Object.assign(one, { conditions: [...conditions, ...(one.conditions ?? [])] }))

/** By their lines, since an `#if` may stand around a whole namespace. */
function directivesAround(declarations: Declaration[], directives: Tokens): Map<number, string[]> {
  const places = declarations.map(({ line }): Token => ({ kind: 'word', text: '', line, start: 0, end: 0, items: [] }))
  const placed = underConditions([...directives, ...places].sort((a, b) => a.line - b.line))
  return new Map(placed.map(({ line, condition }) => [line, condition?.split(/ (?=#if)/) ?? []]))
}

/** Makes traits of the conditions that tell namesakes apart. One that all share, as an include guard, does not. */
export function tellVariantsApart(declarations: Declaration[], directives: Tokens): Declaration[] {
  const around = directivesAround(declarations, directives)
  const conditionsOf = ({ conditions, line }: Declaration) => conditions ?? around.get(line) ?? []
  const namesakes = groupBy(declarations, ({ path }) => path.join())
  const shared = new Map([...namesakes].map(([name, all]) => [name, all.map(conditionsOf).reduce(inBoth)]))
  return declarations.map((one) => {
    const own = conditionsOf(one).filter((condition) => !shared.get(one.path.join())?.includes(condition))
    return own.length ? { ...one, traits: [...one.traits, `(${own.join(' ')})`] } : one
  })
}

const inBoth = (these: string[], those: string[]) => these.filter((condition) => those.includes(condition))
