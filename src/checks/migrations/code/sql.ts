import { tokenize, type Token } from './tokens.js'

/** Comments that the tool obeys. */
const DIRECTIVES = [
  /^[ \t]*--[ \t]*(?:\+goose|\+migrate|migrate:|atlas:(?!nolint)).*/, // -- +goose NO TRANSACTION
  /--> statement-breakpoint/,
]
const DIRECTIVE = new RegExp(DIRECTIVES.map(({ source }) => source).join('|'), 'gm')
/** `-- +goose Down` and `-- migrate:up transaction:false`, once they are tokens. */
const DIRECTION = /^"-- ?(?:\+goose |\+migrate |migrate:)(up|down)\b/
/** It holds for the whole file, wherever it stands. */
const NO_TRANSACTION = '"-- +goose no transaction"'

/** Formatters change the case of these. That of a table's name matters to MySQL. */
const KEYWORDS = new Set(
  `action add after all alter and as asc auto_increment autoincrement before begin between bigint bigserial blob bool
  boolean by bytea cascade case cast char character check coalesce collate column commit concurrently conflict constraint
  count create current_timestamp date datetime decimal declare default deferrable delete desc distinct do double drop each
  else end engine enum execute exists extension false float for foreign from function group having if in index inner insert
  int integer into is join json jsonb key language left like limit max min modify no not nothing now null numeric on only
  or order outer pragma precision primary procedure real references rename replace restrict return returns row schema
  select sequence serial set smallint table text then time timestamp timestamptz tinyint to transaction trigger true type
  union unique unsigned update using uuid values varchar varying view when where with without zone`.split(/\s+/),
)

function upPart(tokens: Token[]): Token[] {
  let direction = 'up'
  return tokens.filter(({ text }) => {
    direction = DIRECTION.exec(text)?.[1] ?? direction
    return direction === 'up' || text === NO_TRANSACTION
  })
}

/** A string is never dropped as a comment is. */
const asString = (directive: string) =>
  ` "${directive
    .trim()
    .replace(/[\s"]+/g, ' ')
    .toLowerCase()}"`

/** What stands in `$$ … $$` after AS or DO is code, and a formatter treats it so. */
function openBodies(tokens: Token[]): Token[] {
  return tokens.flatMap((token, at) => {
    const fence = /^\$\w*\$/.exec(token.text)?.[0]
    if (!fence || !/^(?:as|do|plpgsql)$/i.test(tokens[at - 1]?.text ?? '')) return [token]
    const body = tokenize('.sql', token.text.slice(fence.length, -fence.length))
    return body.map((inner) => ({ ...inner, line: inner.line + token.line - 1 }))
  })
}

export function sqlContent(text: string): Token[] {
  const tokens = openBodies(upPart(tokenize('.sql', text.replace(DIRECTIVE, asString))))
  const isSpareSemicolon = (at: number) => tokens[at]?.text === ';' && (tokens[at + 1]?.text ?? ';') === ';'
  return tokens
    .filter((_, at) => !isSpareSemicolon(at))
    .map((token) => (KEYWORDS.has(token.text.toLowerCase()) ? { ...token, text: token.text.toLowerCase() } : token))
}
