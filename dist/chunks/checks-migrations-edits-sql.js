import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  tokensOf
} from "./source-lexer-tokens.js";
import {
  SQL
} from "./source-languages-index.js";
import {
  TextBuilder
} from "./source-text-builder.js";

// src/checks/migrations/edits/sql.ts
var COMMAND = /^(?:create|alter|drop|rename|exec|execute|perform|call)\b/;
var BEFORE_COLUMN = /^(?:[,(.=]|set|select|where|and|or|by)$/;
var ROUTINE = /^(?:trigger|proc|procedure|function|event|package)$/;
var BEFORE_TABLE = /^(?:table|exists|into)$/;
var NO_TABLE = /^(?:if|only)$/i;
var LEAVES_SCHEMA = [
  /^(?:insert|update|delete|merge|replace|copy|truncate|with|select|values)\b/,
  /^(?:analyze|vacuum|reindex|refresh|lock|unlock|grant|revoke|comment on|set|reset|pragma)\b/,
  /^(?:start|transaction|immediate|commit|rollback|savepoint|release|do|null|raise|print)\b/,
  /^(?:|;|end (?:transaction )?;|exception .*;)$/s
];
var SHAPES_IT_ANYWAY = [
  /^(?:select|with)\b.*(?<! insert| merge) into /s,
  // SELECT * INTO archive
  /^select (?!setval|set_config|pg_)[\w .]+ \((?!.* from )/s,
  // SELECT create_hypertable('readings')
  /^(?:select|do)\b.*'"(?:\s|\\n)*(?:begin\s+)?(?:create|alter|drop)\s/is,
  // DO 'BEGIN ALTER …'
  /^select \* from (?:create|add|alter|drop)_\w+ \(/,
  // SELECT * FROM create_hypertable('readings')
  /^set (?:local |session )?(?:search_path|schema|default_|@ (?!@))/,
  // It says where or what later steps create.
  /^pragma (?:legacy_alter_table|user_version)/,
  /^(?:update|delete from|insert into) (?:sqlite_master|sqlite_schema|pg_)/i,
  /;(?:\s|\\n)*(?:create|alter|drop)\s/i
  // In a string, which may have been misread.
];
var withoutBegin = (text) => text.replace(/^begin /, "");
function isStep(text) {
  const matches = (pattern) => pattern.test(withoutBegin(text));
  return !LEAVES_SCHEMA.some(matches) || SHAPES_IT_ANYWAY.some(matches);
}
var Draft = class {
  constructor(first, start) {
    this.first = first;
    this.start = start;
  }
  first;
  start;
  words = new TextBuilder();
  last = "";
  /** Of brackets, and of the blocks in a routine. A `;` ends it only at 0. */
  depth = 0;
  isRoutine = false;
  add(word) {
    if (this.last === "," && word !== ")") this.words.add(", ");
    if (word !== ",") this.words.add(`${word} `);
    if (word === "(") this.depth++;
    else if (word === ")") this.depth--;
    else if (this.isRoutine) this.followBlocks(word);
    else this.isRoutine = this.first === "create" && this.depth === 0 && ROUTINE.test(word);
    this.last = word;
  }
  endsBefore(word) {
    return COMMAND.test(word) && !COMMAND.test(this.first) && !BEFORE_COLUMN.test(this.last);
  }
  followBlocks(word) {
    if (this.depth === 0 && /^(?:as|is)$/.test(this.last) && /^\w+$/.test(word)) this.depth = Infinity;
    else if (this.last === "end") this.depth += Number(/^(?:if|loop|while|repeat)$/.test(word));
    else if (word === "begin" || word === "case") this.depth++;
    if (word === "end") this.depth--;
  }
  finish(ending) {
    const text = this.words.text() + ending;
    return { text, start: this.start, isStep: isStep(text) };
  }
};
function wordOf({ kind, text }, last = "") {
  if (kind === "string") return `'${text}`;
  if (kind === "mark" || kind === "number") return text;
  if (/^["`]/.test(text)) return `"${text.slice(1, -1)}"`;
  return BEFORE_TABLE.test(last) && !NO_TABLE.test(text) ? text : text.toLowerCase();
}
function bodyOf(text, { kind, start, end }, last = "") {
  if (kind !== "string" || text[start] !== "$" || !/^(?:as|do|plpgsql)$/.test(last)) return void 0;
  const fence = text.indexOf("$", start + 1) + 1 - start;
  const body = [...sqlStatements(text.slice(start + fence, end - fence))];
  for (const statement of body) statement.start += start + fence;
  return body;
}
function* sqlStatements(text, language = SQL, directive) {
  let draft;
  function finish(ending) {
    const finished = draft ? [draft.finish(ending)] : [];
    draft = void 0;
    return finished;
  }
  for (const token of tokensOf(text, language, { comments: true })) {
    const { kind, start } = token;
    if (token.brokenAt) {
      yield* finish("");
      yield { text: text.slice(start), start, isStep: true };
      return;
    }
    const word = wordOf(token, draft?.last);
    const body = bodyOf(text, token, draft?.last);
    const endsBatch = word === "go" && token.indent !== void 0 && !/^ *\S/.test(text.slice(token.end, token.end + 9));
    if (kind === "comment") {
      if (directive?.test(word)) yield { text: word.replace(/\s/g, ""), start, isStep: false };
    } else if (endsBatch || word === ";" && (draft?.depth ?? 0) <= 0) {
      yield* finish(";");
    } else if (body && draft?.first === "do") {
      yield* finish("");
      const hasCommand = body.some((statement) => COMMAND.test(statement.text));
      for (const statement of body) yield { ...statement, isStep: hasCommand && statement.isStep };
    } else {
      if (kind === "word" && draft?.endsBefore(word)) yield* finish("");
      draft ??= new Draft(word, start);
      draft.add(body ? `{ ${body.map((statement) => statement.text).join("")} }` : word);
    }
  }
  yield* finish(";");
}
var withoutIfExists = (text) => text.replace(/ if (?:not )?exists(?= [^(])/g, "");
function sqlSteps(statements) {
  const steps = [];
  for (const { text, start, isStep: isStep2 } of statements)
    if (isStep2) steps.push({ text: withoutIfExists(withoutBegin(text)), start });
  return steps;
}

export {
  sqlStatements,
  withoutIfExists,
  sqlSteps
};
