import { findAll, tokenize, type Token } from './tokens.js'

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

/** Formatters change the case of words. Only that of a table's name matters, to MySQL. */
function inLowerCase(tokens: Token[]): Token[] {
  const tables = new Set(
    findAll(tokens, /(?<=\b(?:table|exists|insert\sinto)\s)(?!(?:if|only)\b)\w+/gi).map(([at]) => at),
  )
  return tokens.map((token, at) =>
    token.isString || tables.has(at) ? token : { ...token, text: token.text.toLowerCase() },
  )
}

/** A name may stand in backticks or in double quotes. Single quotes make a string. */
const inDoubleQuotes = (token: Token): Token => ({ ...token, text: token.text.replace(/^`(.*)`$/, '"$1"') })

export function sqlContent(text: string): Token[] {
  const tokens = openBodies(upPart(tokenize('.sql', text.replace(DIRECTIVE, asString))))
  const isSpareSemicolon = (at: number) => tokens[at]?.text === ';' && (tokens[at + 1]?.text ?? ';') === ';'
  const isTrailingComma = (at: number) => tokens[at]?.text === ',' && tokens[at + 1]?.text === ')'
  return inLowerCase(tokens.filter((_, at) => !isSpareSemicolon(at) && !isTrailingComma(at))).map(inDoubleQuotes)
}
