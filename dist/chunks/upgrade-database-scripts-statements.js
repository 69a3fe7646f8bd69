import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  tokensOf
} from "./source-lexer-tokens.js";
import {
  LOOSE_SQL
} from "./source-languages-index.js";

// src/upgrade/database/scripts/statements.ts
var OPENS = /^(?:begin|start transaction)\b/;
var CLOSES = /^(?:commit|end)\b/;
var CONCURRENT = /^(?:create (?:unique )?index|drop index|reindex .*|alter table .* detach partition .*) concurrently\b/;
var HAS_BODY = /^create (?:(?:temp |temporary )?trigger (?!.* execute (?:function|procedure) )|.* begin atomic (?!end$))/;
var codeOf = (tokens) => tokens.map(({ text }) => text).join(" ").replace(/\\[nt]|["`[\]\\]/g, (found) => found.length > 1 ? " " : "").replace(/\s+/g, " ").toLowerCase();
var withoutTexts = ({ sql }) => codeOf([...tokensOf(sql, LOOSE_SQL)].filter(({ kind, text }) => kind !== "string" || /^"\w+"$/.test(text)));
var opensBody = (tokens) => tokens[0]?.text.toLowerCase() === "create" && HAS_BODY.test(codeOf(tokens.filter(({ kind }) => kind !== "string")));
function statementsOf(file, text, language) {
  const statements = [];
  let tokens = [];
  let depth = 0;
  let isInBody = false;
  function finish() {
    const [first, last] = [tokens[0], tokens.at(-1)];
    if (first && last) {
      const sql = text.slice(first.start, last.end);
      statements.push({ sql, code: codeOf(tokens), file, line: first.line, placeholders: [] });
    }
    tokens = [];
  }
  for (const token of tokensOf(text, language)) {
    if (token.text === "(") depth++;
    if (token.text === ")") depth--;
    if (token.text === ";" && depth <= 0) {
      isInBody = isInBody ? codeOf(tokens.slice(-2)) !== "; end" : opensBody(tokens);
      if (!isInBody) {
        finish();
        continue;
      }
    }
    tokens.push(token);
  }
  finish();
  return statements;
}

export {
  OPENS,
  CLOSES,
  CONCURRENT,
  withoutTexts,
  statementsOf
};
