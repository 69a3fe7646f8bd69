// Cuts a script into statements.
import { LOOSE_SQL, type Language } from '../../../source/languages/index.js'
import type { Token } from '../../../source/lexer/token.js'
import { tokensOf } from '../../../source/lexer/tokens.js'

export interface Statement {
  sql: string
  /** Its words in lower case, one space apart, with no comments and no quotes: `drop table account`. */
  code: string
  file: string
  line: number
  /** The names of those that were stood in for. */
  placeholders: string[]
}

export const OPENS = /^(?:begin|start transaction)\b/
export const CLOSES = /^(?:commit|end)\b/
/** `create index concurrently …` */
export const CONCURRENT =
  /^(?:create (?:unique )?index|drop index|reindex .*|alter table .* detach partition .*) concurrently\b/

/** SQLite's trigger, or PostgreSQL's function with a body that is no string. Each goes on until `; END`. */
const HAS_BODY =
  /^create (?:(?:temp |temporary )?trigger (?!.* execute (?:function|procedure) )|.* begin atomic (?!end$))/

const codeOf = (tokens: Token[]): string =>
  tokens
    .map(({ text }) => text)
    .join(' ')
    .replace(/\\[nt]|["`[\]\\]/g, (found) => (found.length > 1 ? ' ' : ''))
    .replace(/\s+/g, ' ')
    .toLowerCase()

/** As `code`, but that what stands in `$$ … $$` is code too, and that a string is left only if it could be a name. */
export const withoutTexts = ({ sql }: Statement): string =>
  codeOf([...tokensOf(sql, LOOSE_SQL)].filter(({ kind, text }) => kind !== 'string' || /^"\w+"$/.test(text)))

const opensBody = (tokens: Token[]): boolean =>
  tokens[0]?.text.toLowerCase() === 'create' && HAS_BODY.test(codeOf(tokens.filter(({ kind }) => kind !== 'string')))

export function statementsOf(file: string, text: string, language: Language): Statement[] {
  const statements: Statement[] = []
  let tokens: Token[] = []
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
