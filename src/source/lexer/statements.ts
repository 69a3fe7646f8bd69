// Splits a list of tokens into statements.
import { tight } from '../../collections.js'
import { isBlock } from './join.js'
import type { Token, Tokens } from './token.js'

/** A statement ends at `;`, or where `endsBetween` says. `assigns` tells that it has had its `=` or `=>`. */
export function splitStatements(
  tokens: Tokens,
  endsBetween: (last: Token, next: Token, statement: { tokens: Tokens; assigns: boolean }) => boolean,
): Tokens[] {
  const statements: Tokens[] = []
  let statement = { tokens: [] as Token[], assigns: false }
  const end = () => {
    if (statement.tokens.length) statements.push(tight(statement.tokens))
    statement = { tokens: [], assigns: false }
  }
  for (const token of tokens) {
    const last = statement.tokens.at(-1)
    if (token.text === ';' || (last && endsBetween(last, token, statement))) end()
    if (token.text !== ';') statement.tokens.push(token)
    if (token.text === '=' || token.text === '=>') statement.assigns = true
  }
  end()
  return statements
}

/** Where semicolons are required, a block ends a statement too, unless it is part of a value. */
export const splitAtBlocks = (tokens: Tokens): Tokens[] =>
  splitStatements(tokens, (last, next, { assigns }) => isBlock(last) && !assigns && next.text !== '=')
