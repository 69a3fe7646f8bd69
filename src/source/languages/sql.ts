// SQL in its dialects.
import { BLOCK, comment, NESTING_BLOCK, quoted, raw, string, type Form, type Language } from './forms.js'

const DASHES = comment(/--.*/)
/** MySQL runs what stands after `/*!`, and `/*+` opens a hint. */
const RUNNING_COMMENT = string(/\/\*M?[!+]/, /\*\//)
const STRING: Form = { ...raw(/'/), doubles: true }
/** E'it\'s' */
const ESCAPE_STRING: Form = { ...quoted(/'(?<=\b[eE]')/), doubles: true }
/** $$ … $$, $body$ … $body$ */
const DOLLAR_STRING = raw(/(?<![\w$])\$(?:[A-Za-z_]\w{0,62})?\$/)
const quotedName = (quote: RegExp): Form => ({ ...raw(quote), kind: 'name', doubles: true })

/** A file that does not show its dialect. */
export const SQL: Language = {
  names: /\.((my|p?g?)sql|ddl|cql|sqm?)$/,
  forms: [
    DASHES,
    RUNNING_COMMENT,
    BLOCK,
    comment(/^#(?![^ #\n]).*/), // `# note`, but not the table `#temp`
    ESCAPE_STRING,
    STRING,
    DOLLAR_STRING,
    quotedName(/["`]/),
  ],
  stringPrefix: /[eE]/,
  // `-- +goose Up`, `-- migrate:up`, `--> statement-breakpoint`, `--changeset a:1`, `-- name: GetUser :one`
  toolComment:
    /^--(?:> ?statement|\s*(?:\+\w|(?:migrate|atlas|flyway):|no-transaction|name: \w+ :)|\s?(?:liquibase|changeset \S+:|precondition)|rollback)|\$\{/,
}

export const MYSQL: Language = {
  ...SQL,
  // `DELIMITER $$`, `) ENGINE=InnoDB`, `'it\'s'`
  when: /^delimiter\s|\) ?engine ?=|\w\\'[a-z]/im,
  forms: [
    DASHES,
    RUNNING_COMMENT,
    BLOCK,
    comment(/(?<!\S)#(?![>-]).*/),
    { ...quoted(/["']/), doubles: true },
    quotedName(/`/),
  ],
}

export const POSTGRES: Language = {
  forms: [DASHES, NESTING_BLOCK, ESCAPE_STRING, STRING, DOLLAR_STRING, quotedName(/"/)],
  stringPrefix: /[eE]/,
}

export const SQLITE: Language = {
  forms: [DASHES, BLOCK, STRING, quotedName(/["`]/), { ...string(/\[/, /\]/), kind: 'name' }],
}

/** For finding statements of any dialect, also among other text. What stands in `$$ … $$` is code here. */
export const LOOSE_SQL: Language = {
  forms: [
    DASHES,
    BLOCK,
    comment(/#[ #].*/), // MySQL's `# note`, but not SQL Server's `#temporary` or the operator `#>`
    ESCAPE_STRING,
    STRING,
    // "name", `name`, and ${name} for a part that a program fills in
    { kind: 'name', open: /"[^"\n]{1,200}"|`[^`\n]{1,200}`|\$\{[^{}\n]{0,200}\}/ },
  ],
  stringPrefix: /[eE]/,
}
