// Cuts a script into statements.
import type { Language } from '../../../source/languages/index.js'
import { tokensOf, type PlacedToken } from '../../../source/lexer/tokens.js'
import type { Statement } from '../migrator.js'

/** SQLite's trigger, or PostgreSQL's function with a body that is no string. Each goes on until `; END`. */
const HAS_BODY =
  /^create (?:(?:temp |temporary )?trigger (?!.* execute (?:function|procedure) )|.* begin atomic (?!end$))/

const codeOf = (tokens: PlacedToken[]): string =>
  tokens
    .map(({ text }) => text)
    .join(' ')
    .replace(/\\[nt]|["`[\]\\]/g, (found) => (found.length > 1 ? ' ' : ''))
    .replace(/\s+/g, ' ')
    .toLowerCase()

const opensBody = (tokens: PlacedToken[]): boolean =>
  tokens[0]?.text.toLowerCase() === 'create' && HAS_BODY.test(codeOf(tokens.filter(({ kind }) => kind !== 'string')))

export function statementsOf(file: string, text: string, language: Language): Statement[] {
  const statements: Statement[] = []
  let tokens: PlacedToken[] = []
  let depth = 0
  let isInBody = false

  function finish(): void {
    const [first, last] = [tokens[0], tokens.at(-1)]
    if (first && last) {
      const sql = text.slice(first.start, last.end)
      statements.push({ sql, code: codeOf(tokens), file, line: first.line, placeholders: [] })
    }
    tokens = []
  }

  for (const token of tokensOf(text, language)) {
    if (token.text === '(') depth++
    if (token.text === ')') depth--
    if (token.text === ';' && depth <= 0) {
      isInBody = isInBody ? codeOf(tokens.slice(-2)) !== '; end' : opensBody(tokens)
      if (!isInBody) {
        finish()
        continue
      }
    }
    tokens.push(token)
  }
  finish()
  return statements
}
