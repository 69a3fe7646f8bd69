import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readSource
} from "./source-source.js";
import {
  groupBy
} from "./collections.js";
import {
  lineFinder
} from "./text.js";

// src/checks/migrations/code/tokens.ts
var TOKEN = /(?:[rbfuRBFU$@]{1,2})?"+|[\p{L}\p{N}_$]+|\S/gu;
function tokenize(path, text) {
  const { code, masked } = readSource(path, text);
  const lineAt = lineFinder(code);
  const tokens = [];
  let end = 0;
  for (const { 0: found, index } of masked.matchAll(TOKEN)) {
    const gap = masked.slice(end, index);
    const isHeredoc = found.startsWith('"') && !/["'`]/.test(code.charAt(index));
    const startsLine = end === 0 || gap.includes("\n") && !isHeredoc;
    end = index + found.length;
    tokens.push({
      text: code.slice(index, end),
      line: lineAt(index),
      indent: startsLine ? gap.length - gap.lastIndexOf("\n") - 1 : void 0,
      isString: found.endsWith('"')
    });
  }
  return tokens;
}
function splitAtSemicolons(tokens) {
  let indent = 0;
  return tokens.map((token, at) => {
    indent = token.indent ?? indent;
    return tokens[at - 1]?.text === ";" ? { ...token, indent } : token;
  });
}
var statementTokens = (path, text) => splitAtSemicolons(tokenize(path, text));
var opens = ({ text }) => text === "(" || text === "[" || text === "{";
var closes = ({ text }) => text === ")" || text === "]" || text === "}";
var isWord = (token) => !token?.isString && /^[\w$]/.test(token?.text ?? "");
function bracketsOf(tokens) {
  const pairs = /* @__PURE__ */ new Map();
  const pending = [];
  for (const [at, token] of tokens.entries()) {
    if (opens(token)) pending.push({ open: at, commas: [] });
    if (token.text === ",") pending.at(-1)?.commas.push(at);
    const closed = closes(token) ? pending.pop() : void 0;
    if (closed) pairs.set(closed.open, { ...closed, close: at });
  }
  return pairs;
}
function without(tokens, spans) {
  const dropped = new Uint8Array(tokens.length);
  for (const [start, end] of spans) dropped.fill(1, start, end);
  return tokens.filter((_, at) => !dropped[at]);
}
function findAll(tokens, pattern) {
  const words = tokens.map(
    ({ text, indent, isString }) => (indent === void 0 ? " " : "\n") + (isString ? '"' : text)
  );
  let [passed, offset] = [0, 0];
  const tokensBefore = (limit) => {
    while (passed < words.length && offset + 1 < limit) offset += words[passed++]?.length ?? 0;
    return passed;
  };
  return [...words.join("").matchAll(pattern)].map(({ 0: found, index }) => [
    tokensBefore(index),
    tokensBefore(index + found.length)
  ]);
}
var dropAll = (tokens, patterns) => patterns.reduce((left, pattern) => without(left, findAll(left, pattern)), tokens);
function endOfBlock(tokens, start) {
  const indent = tokens[start]?.indent ?? 0;
  let end = start + 1;
  while (end < tokens.length && (tokens[end]?.indent ?? Infinity) > indent) end++;
  return end;
}
function firstDifference(before, after) {
  const differing = after.find(({ text }, at) => text !== before[at]?.text);
  if (differing) return differing.line;
  return before.length > after.length ? after.at(-1)?.line ?? 1 : void 0;
}

// src/checks/migrations/code/style.ts
function partsOf({ text }) {
  const [, prefix = "", mark = ""] = /^([\w$@]{0,2})("""|'''|["'`])/.exec(text) ?? [];
  const inner = text.slice(prefix.length + mark.length);
  return { prefix, mark, body: inner.endsWith(mark) ? inner.slice(0, inner.length - mark.length) : inner };
}
function unindent(body) {
  if (!body.includes("\n")) return body;
  const lines = body.split("\n").map((line) => line.trim());
  return lines.filter(Boolean).join("\n");
}
function plainStrings(tokens, expands) {
  return tokens.map((token) => {
    if (!token.isString) return token;
    const { prefix, mark, body } = partsOf(token);
    const plain = unindent(body).replace(/\\(["'`])/g, "$1");
    const kind = prefix.toLowerCase().replace(/[{}]/.test(plain) ? /u/ : /[uf]/, "");
    return { ...token, text: kind + (expands?.test(plain) ? mark : '"') + plain };
  });
}
var endsStatement = (next) => next === void 0 || next.text === ";" || next.indent !== void 0 && (isWord(next) || closes(next));
function spareParentheses(tokens) {
  return [...bracketsOf(tokens).values()].flatMap(({ open, close, commas }) => {
    const [before, next] = [tokens[open - 1]?.text ?? "", tokens[close + 1]];
    const assigned = before === "=" && !/^[=!<>]$/.test(tokens[open - 2]?.text ?? "");
    const startsValue = assigned || [",", "(", "[", ":", "return", "if", "elif", "while"].includes(before);
    const endsValue = endsStatement(next) || [",", ")", "]", "}", ":"].includes(next?.text ?? "");
    const holdsOneValue = tokens[open]?.text === "(" && close > open + 1 && !commas.length;
    return startsValue && endsValue && holdsOneValue ? bothEnds(open, close) : [];
  });
}
var bothEnds = (open, close) => [
  [open, open + 1],
  [close, close + 1]
];
function plainPunctuation(tokens) {
  const bare = without(tokens, spareParentheses(tokens));
  const isTrailingComma = ({ text }, next) => text === "," && next !== void 0 && closes(next);
  return bare.filter((token, at) => token.text !== ";" && !isTrailingComma(token, bare[at + 1])).map((token) => /^\d/.test(token.text) ? { ...token, text: token.text.replaceAll("_", "") } : token);
}

// src/checks/migrations/code/braces.ts
function endOfDeclaration(tokens, brackets, [start, afterName]) {
  const indent = tokens[start]?.indent ?? 0;
  for (let at = afterName; at < tokens.length; at++) {
    const token = tokens[at];
    if (!token || closes(token) || isWord(token) && (token.indent ?? Infinity) <= indent) return at;
    if (token.text === ";" || token.text === ",") return at + 1;
    at = brackets.get(at)?.close ?? at;
    if (token.text === "{") return tokens[at + 1]?.text === "," ? at + 2 : at + 1;
  }
  return tokens.length;
}
function withoutFunctions(tokens, declares, calls) {
  const brackets = bracketsOf(tokens);
  const spans = [];
  for (const head of findAll(tokens, declares)) {
    const isInsideLast = head[0] < (spans.at(-1)?.[1] ?? 0);
    if (!isInsideLast) spans.push([head[0], endOfDeclaration(tokens, brackets, head)]);
  }
  const isFunction = ([start, end]) => findAll(tokens.slice(start, end), /\{|= >/g).length > 0;
  const up = without(tokens, spans.filter(isFunction));
  return findAll(up, calls).length ? tokens : up;
}
var CALLS_DOWN = /\b[dD]own \(/g;
var SCRIPT_DOWN = /(?<=^|[{},;] )(?:(?:export|public|override|async|function|const|module \.|exports \.) ){0,4}down(?= \(| = | : (?:async|function|\(|\w+ = >|[A-Z]))/gm;
var SCRIPT_NOISE = [
  /^import (?![(.])[^"]{0,2000}"(?: \))?(?: ;)?/gm,
  // import { a } from 'b'
  /^(?:const|let|var) (?:\w+|\{[^{}]{0,2000}\}) = require \( " \)(?: \. \w+)?(?: ;)?$/gm,
  /^\n"/g,
  // 'use strict', as the first token
  /(?<=\) ): Promise < (?:void|any) >/g,
  /\((?= \w+ \) = >)|(?<=\( \w+ )\)(?= = >)/g,
  // (table) => is table =>
  /\bpublic\b/g
];
function bareKeys(tokens) {
  const keys = new Set(findAll(tokens, /(?<=[{,]\s)"(?= :)/g).map(([start]) => start));
  return tokens.map((token, at) => keys.has(at) ? { ...token, text: token.text.slice(1) } : token);
}
function scriptContent(text, noise = []) {
  const up = withoutFunctions(statementTokens(".ts", text), SCRIPT_DOWN, CALLS_DOWN);
  return plainPunctuation(bareKeys(plainStrings(dropAll(up, [...SCRIPT_NOISE, ...noise]), /\$\{/)));
}
var PHP_NOISE = [
  /(?<=^|\? php )(?:use (?!\()|namespace )[^;]{0,2000};|\bdeclare \( strict_types = 1 \)/gm,
  /(?<=\) ): void\b/g,
  /(?:\b[A-Z]\w* )?\\(?= [A-Za-z])/g,
  // \Carbon\Carbon is Carbon, with an import
  /(?<=\bnew [\w\\ ]{1,200})\( \)/g,
  // new Setting() is new Setting
  /(?<=^|\? php )(?:return new class|class \w+)(?= extends)/gm
  // Laravel takes a class with a name or without.
];
function phpContent(text) {
  const up = withoutFunctions(statementTokens(".php", text), /(?:\bpublic )?\bfunction down(?= \()/g, CALLS_DOWN);
  return plainPunctuation(plainStrings(dropAll(up, PHP_NOISE), /\$|\\[a-z]/));
}
var CSHARP_NOISE = [
  /^using (?!var |\()[\w .=]+;|^# (?:nullable|pragma|region|endregion)\b.*/gm,
  /\[ (?:Migration|DbContext) \([^\]\n]{0,400}\]/g,
  /\bnamespace [\w .]+/g,
  /\b(?:public|internal|sealed|partial)\b|(?<=\bclass )\w+/g
];
function csharpContent(text) {
  const up = withoutFunctions(
    statementTokens(".cs", text),
    /\b(?:(?:protected|public|override) ){0,2}void Down\b/g,
    CALLS_DOWN
  );
  const brackets = bracketsOf(up);
  const namespaces = findAll(up, /\bnamespace [\w .]+\s\{/g).flatMap(([, end]) => brackets.get(end - 1) ?? []);
  const braces = namespaces.flatMap(({ open, close }) => bothEnds(open, close));
  return plainPunctuation(plainStrings(dropAll(without(up, braces), CSHARP_NOISE)));
}
var IMPORTS = /^import \([^()]{0,5000}\)|^(?:import|package) .*|^use [^;]{0,2000};/gm;
function otherContent(path, text, strings) {
  const up = withoutFunctions(statementTokens(path, text), /^func [dD]own(?![a-z])\w*/gm, /\b[dD]own(?![a-z])\w* \(/g);
  const code = dropAll(up, [IMPORTS]);
  return plainPunctuation(strings === "exact" ? code : plainStrings(code, /\\/));
}

// src/checks/migrations/code/python.ts
var OPENS_BLOCK = /^(?:def|class|if|elif|else|for|while|with|try|except|finally)$/;
function pythonTokens(text) {
  const tokens = tokenize(".py", text);
  let depth = 0;
  let header;
  for (const [at, token] of tokens.entries()) {
    const previous = tokens[at - 1]?.text;
    if (depth > 0 || previous === "\\") token.indent = void 0;
    if (header && depth === 0 && previous === ":" && token.text !== "=") token.indent ??= (header.indent ?? 0) + 1;
    if (token.indent !== void 0) header = OPENS_BLOCK.test(token.text) ? token : void 0;
    depth += Number(opens(token)) - Number(closes(token));
  }
  return splitAtSemicolons(tokens.filter(({ text: mark }) => mark !== "\\"));
}
function assignmentsTo(tokens, name) {
  const target = new RegExp(String.raw`^${name} (?::[^=\n]*|\+ )?=(?! =)`, "gm");
  return findAll(tokens, target).map(([start, equals]) => {
    const { indent = 0, line = 1 } = tokens[start] ?? {};
    const end = endOfBlock(tokens, start);
    return { span: [start, end], indent, line, value: tokens.slice(equals, end) };
  });
}
var stringsIn = (tokens) => tokens.filter(({ isString }) => isString).map((token) => partsOf(token).body);
function withoutFunctions2(tokens, mayGo) {
  const nameAt = ([start]) => tokens[start + 1]?.text ?? "";
  const spans = findAll(tokens, /^def \w+/gm).filter((span) => tokens[span[0]]?.indent === 0 && mayGo(nameAt(span))).map(([start]) => [start, endOfBlock(tokens, start)]);
  const unused = groupBy(spans, nameAt);
  const reached = [without(tokens, spans)];
  for (const code of reached) {
    for (const { text } of code) {
      for (const span of unused.get(text) ?? []) reached.push(tokens.slice(...span));
      unused.delete(text);
    }
  }
  return without(tokens, [...unused.values()].flat());
}
function markBlockEnds(tokens) {
  const indents = [0];
  return tokens.flatMap((token) => {
    const { indent, line } = token;
    if (indent === void 0) return [token];
    const ends = [];
    while (indent < (indents.at(-1) ?? 0)) {
      indents.pop();
      ends.push({ text: "end of block", line });
    }
    if (indent > (indents.at(-1) ?? 0)) indents.push(indent);
    return [...ends, token];
  });
}
function joinStrings(tokens) {
  const joined = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    const goesOn = last?.isString && token.isString && token.indent === void 0;
    if (goesOn && last.text[0] === token.text[0]) last.text += token.text.slice(token.text.indexOf('"') + 1);
    else joined.push({ ...token });
  }
  return joined;
}
function signatureTypes(tokens) {
  const brackets = bracketsOf(tokens);
  const until = (from, end, mark) => {
    let at = from + 1;
    while (at < end && tokens[at]?.text !== mark && tokens[at]?.indent === void 0)
      at = (brackets.get(at)?.close ?? at) + 1;
    return [from, at];
  };
  const signatures = findAll(tokens, /\bdef \w+ \(/g).flatMap(([, end]) => brackets.get(end - 1) ?? []);
  return signatures.flatMap(({ open, commas, close }) => {
    const types = [open, ...commas].flatMap((start, at) => {
      const end = commas[at] ?? close;
      const [, colon] = until(start, end, ":");
      const isDefault = until(start, end, "=")[1] < colon;
      return colon < end && !isDefault ? [until(colon, end, "=")] : [];
    });
    return tokens[close + 1]?.text === "-" ? [...types, until(close + 1, tokens.length, ":")] : types;
  });
}
var NOISE = [
  /^(?:import|from) .*/gm,
  /(?<=^class \w+ )\( object \)/gm,
  /(?<=^\w+ ):[^=\n]*(?== (?!=))/gm
  // The type in `size: int = 1`.
];
function pythonContent(tokens) {
  const code = dropAll(without(tokens, signatureTypes(tokens)), NOISE);
  return markBlockEnds(plainPunctuation(joinStrings(plainStrings(code)))).filter(({ text }) => text !== "pass");
}

// src/checks/migrations/code/difference.ts
import { posix } from "node:path";

// src/checks/migrations/code/do-end.ts
var DOWN = /\bdef (?:self \. )?down\b|^\w+ \. down (?:do|\{)/gm;
var CALLS_DOWN2 = /^(?:self \. )?down\b/gm;
function endByKeyword(tokens, [start, afterName]) {
  const { line, indent } = tokens[start] ?? {};
  const first = tokens[tokens[afterName]?.text === "do" ? afterName + 1 : afterName];
  const isFlat = indent !== void 0 && first?.indent === indent && tokens[start]?.text === "def";
  for (let at = afterName; at < tokens.length && (isFlat || tokens[at]?.line === line); at++) {
    if (tokens[at]?.text === "def") return at;
    if (tokens[at]?.text === "end") return at + 1;
  }
  return void 0;
}
function endByIndent(tokens, start) {
  if (tokens[start]?.indent === void 0) return start;
  let end = endOfBlock(tokens, start);
  const aligned = (words) => tokens[end]?.indent === tokens[start]?.indent && words.includes(tokens[end]?.text ?? "");
  while (aligned(["rescue", "ensure"])) end = endOfBlock(tokens, end);
  return aligned(["end", "}"]) ? end + 1 : end;
}
function withoutDown(tokens) {
  const spans = findAll(tokens, DOWN).map((head) => [
    head[0],
    endByKeyword(tokens, head) ?? endByIndent(tokens, head[0])
  ]);
  const up = without(tokens, spans);
  return findAll(up, CALLS_DOWN2).length ? tokens : up;
}
function withoutCallParentheses(tokens) {
  const calls = [...bracketsOf(tokens).values()].filter(({ open, close }) => {
    const next = tokens[close + 1];
    return tokens[open]?.text === "(" && isWord(tokens[open - 1]) && (endsStatement(next) || next?.text === "do");
  });
  const trailingCommas = calls.flatMap(
    ({ close }) => tokens[close - 1]?.text === "," ? [[close - 1, close]] : []
  );
  return without(tokens, [...calls.flatMap(({ open, close }) => bothEnds(open, close)), ...trailingCommas]);
}
function withoutRockets(tokens) {
  const rockets = findAll(tokens, /: \w+ = >/g);
  const arrows = new Set(rockets.map(([, end]) => end - 1));
  const respelled = tokens.map((token, at) => arrows.has(at) ? { ...token, text: ":" } : token);
  const spare = rockets.flatMap(([start]) => bothEnds(start, start + 2));
  return without(respelled, spare);
}
function spellLists(tokens) {
  return tokens.flatMap((token) => {
    const [, kind, body] = /^%([iw])[[(]([\w\s]*)[\])]$/.exec(token.text) ?? [];
    if (body === void 0) return [token];
    const items = (body.match(/\w+/g) ?? []).map((word) => kind === "i" ? `:${word}` : `'${word}'`);
    return tokenize(".rb", `[${items.join(", ")}]`).map((part) => ({ ...part, line: token.line, indent: void 0 }));
  });
}
var RUBY_NOISE = [
  /^require(?:_relative)? .*/gm,
  /(?<=^class )\w+(?= <)/gm,
  // It follows the file's name.
  /(?<=Migration )\[ 4 \. 2 \]/g
  // What a bare `ActiveRecord::Migration` meant.
];
function rubyContent(text) {
  const up = dropAll(withoutDown(spellLists(statementTokens(".rb", text))), RUBY_NOISE);
  return plainPunctuation(withoutCallParentheses(withoutRockets(plainStrings(up, /#\{|\\\w/))));
}
var ELIXIR_NOISE = [
  /^(?:import|alias|require) [\w .]*(?:\{[^{}]*\})?.*/gm,
  // alias App.{Car, Drive}
  /(?<=^defmodule )\w+(?: \. \w+)*/gm,
  /^@ (?:moduledoc|doc|impl) .*/gm,
  /(?<=\bexecute (?:\(\s)?"\s),\s"/g
  // execute("up", "down")
];
function elixirContent(text) {
  const up = dropAll(withoutDown(statementTokens(".exs", text)), ELIXIR_NOISE);
  return plainPunctuation(withoutCallParentheses(plainStrings(up)));
}

// src/checks/migrations/code/sql.ts
var DIRECTIVES = [
  /^[ \t]*--[ \t]*(?:\+goose|\+migrate|migrate:|atlas:(?!nolint)).*/,
  // -- +goose NO TRANSACTION
  /--> statement-breakpoint/
];
var DIRECTIVE = new RegExp(DIRECTIVES.map(({ source }) => source).join("|"), "gm");
var DIRECTION = /^"-- ?(?:\+goose |\+migrate |migrate:)(up|down)\b/;
var NO_TRANSACTION = '"-- +goose no transaction"';
function upPart(tokens) {
  let direction = "up";
  return tokens.filter(({ text }) => {
    direction = DIRECTION.exec(text)?.[1] ?? direction;
    return direction === "up" || text === NO_TRANSACTION;
  });
}
var asString = (directive) => ` "${directive.trim().replace(/[\s"]+/g, " ").toLowerCase()}"`;
function openBodies(tokens) {
  return tokens.flatMap((token, at) => {
    const fence = /^\$\w*\$/.exec(token.text)?.[0];
    if (!fence || !/^(?:as|do|plpgsql)$/i.test(tokens[at - 1]?.text ?? "")) return [token];
    const body = tokenize(".sql", token.text.slice(fence.length, -fence.length));
    return body.map((inner) => ({ ...inner, line: inner.line + token.line - 1 }));
  });
}
function inLowerCase(tokens) {
  const tables = new Set(
    findAll(tokens, /(?<=\b(?:table|exists|insert\sinto)\s)(?!(?:if|only)\b)\w+/gi).map(([at]) => at)
  );
  return tokens.map(
    (token, at) => token.isString || tables.has(at) ? token : { ...token, text: token.text.toLowerCase() }
  );
}
var inDoubleQuotes = (token) => ({ ...token, text: token.text.replace(/^`(.*)`$/, '"$1"') });
function sqlContent(text) {
  const tokens = openBodies(upPart(tokenize(".sql", text.replace(DIRECTIVE, asString))));
  const isSpareSemicolon = (at) => tokens[at]?.text === ";" && (tokens[at + 1]?.text ?? ";") === ";";
  const isTrailingComma = (at) => tokens[at]?.text === "," && tokens[at + 1]?.text === ")";
  return inLowerCase(tokens.filter((_, at) => !isSpareSemicolon(at) && !isTrailingComma(at))).map(inDoubleQuotes);
}

// src/checks/migrations/code/difference.ts
var linesOf = ({ text }) => text.split("\n").map((line, at) => ({ text: line, line: at + 1 }));
var inLines = (before, after) => {
  if (before.encoding !== after.encoding || before.hasByteOrderMark !== after.hasByteOrderMark) return 1;
  return firstDifference(linesOf(before), linesOf(after));
};
var inBytes = (before, after) => inLines(before, after) ?? 1;
var betweenLineBreaks = (before, after) => {
  if (before.encoding !== after.encoding) return 1;
  if (before.text.replaceAll("\n", "") === after.text.replaceAll("\n", "")) return void 0;
  const filled = (script) => linesOf(script).filter(({ text }) => text);
  return firstDifference(filled(before), filled(after));
};
var inContent = (contentOf) => (before, after) => firstDifference(contentOf(before), contentOf(after));
function contentByLanguage({ path, text }) {
  const extension = posix.extname(path).toLowerCase();
  if (/^\.(?:\w*sql|cql|ddl)$/.test(extension)) return sqlContent(text);
  if (/^\.[cm]?[jt]s$/.test(extension)) return scriptContent(text);
  if (extension === ".py") return pythonContent(pythonTokens(text));
  if (extension === ".rb") return rubyContent(text);
  if (extension === ".exs") return elixirContent(text);
  if (extension === ".php") return phpContent(text);
  if (extension === ".cs") return csharpContent(text);
  return otherContent(path, text);
}
var inCode = inContent(contentByLanguage);

export {
  tokenize,
  bracketsOf,
  without,
  findAll,
  dropAll,
  partsOf,
  scriptContent,
  otherContent,
  pythonTokens,
  assignmentsTo,
  stringsIn,
  withoutFunctions2 as withoutFunctions,
  pythonContent,
  inLines,
  inBytes,
  betweenLineBreaks,
  inContent,
  inCode
};
