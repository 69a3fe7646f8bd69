// A name may have a variant for each platform. Then it counts which `#if`, `#[cfg]` or `if` chooses which.
import { groupBy } from '../../collections.js'
import { underConditions } from '../lexer/preprocessor.js'
import type { Token, Tokens } from '../lexer/token.js'
import type { Declaration } from './declaration.js'

export const under = (conditions: string[], declarations: Declaration[]): Declaration[] =>
  conditions.length
    ? declarations.map((one) => Object.assign(one, { conditions: conditions.concat(one.conditions ?? []) }))
    : declarations

/** By their lines, since an `#if` may stand around a whole namespace. */
function directivesAround(declarations: Declaration[], directives: Tokens): Map<number, string[]> {
  const places = declarations.map(({ line }): Token => ({ kind: 'word', text: '', line, start: 0, end: 0, items: [] }))
  const placed = underConditions([...directives, ...places].sort((a, b) => a.line - b.line))
  return new Map(placed.map(({ line, condition }) => [line, condition?.split(/ (?=#if)/) ?? []]))
}

/** Makes traits of the conditions that tell namesakes apart. One that all share, as an include guard, does not. */
export function tellVariantsApart(declarations: Declaration[], directives: Tokens): void {
  const groups = [...groupBy(declarations, ({ path }) => path.join()).values()].filter(({ length }) => length > 1)
  const around = directivesAround(groups.flat(), directives)
  const conditionsOf = ({ conditions, line }: Declaration) => conditions ?? around.get(line) ?? []
  for (const namesakes of groups) {
    const shared = namesakes.map(conditionsOf).reduce((these, those) => these.filter((one) => those.includes(one)))
    for (const variant of namesakes) {
      const own = conditionsOf(variant).filter((condition) => !shared.includes(condition))
      if (own.length) variant.traits = [...variant.traits, `(${own.join(' ')})`]
    }
  }
}
