import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readSource
} from "./source-source.js";
import {
  TextBuilder
} from "./source-text-builder.js";
import {
  messageOf
} from "./errors.js";
import {
  lineFinder
} from "./text.js";

// src/source/paste.ts
var LEFTOVERS = [
  [/^[ \t]*```/m, "a Markdown fence"],
  [/[\u00a0\u202f\u200b]/, "a no-break or zero-width space"]
];
function pasteHint(text) {
  const [pattern, name = ""] = LEFTOVERS.find(([leftover]) => leftover.test(text)) ?? [];
  return pattern ? ` (line ${lineFinder(text)(text.search(pattern))} has ${name})` : "";
}

// src/source/structured/parsers.ts
function quoteNumbers(code, numbers, asString) {
  const quoted = new TextBuilder();
  let at = 0;
  for (const { 0: written, index } of numbers) {
    if (String(Number(written)) === written) continue;
    quoted.add(code.slice(at, index) + JSON.stringify(asString(written)));
    at = index + written.length;
  }
  return at ? quoted.text() + code.slice(at) : void 0;
}
function parseQuoted(parse, written, quoted) {
  if (quoted) parse(written);
  return parse(quoted ?? written);
}
function parseStrictJson(code) {
  try {
    return JSON.parse(code);
  } catch (thrown) {
    const position = /at position (\d+)/.exec(messageOf(thrown))?.[1];
    throw position ? Object.assign(new Error(messageOf(thrown)), { line: lineFinder(code)(Number(position)) }) : thrown;
  }
}
function parseJson(text, asString) {
  const { code, masked } = readSource(".json", text);
  const numbers = masked.matchAll(/-?\d[\d.eE+-]*/g);
  return parseQuoted(parseStrictJson, code, asString && quoteNumbers(code, numbers, asString));
}
var BRACKET_OR_FLOAT = /[[\]]|(?<![^\s=[,])[-+]?\d[\d_]*[.eE][\d_eE+-]+(?=[ \t]*(?:[,\]}\n]|$))/g;
function* tomlFloats(masked) {
  const startsLine = /(?<=^[ \t]*)/my;
  let [depth, isHeader] = [0, false];
  for (const match of masked.matchAll(BRACKET_OR_FLOAT)) {
    startsLine.lastIndex = match.index;
    if (depth === 0) isHeader = startsLine.test(masked);
    if (match[0] === "[") depth++;
    else if (match[0] === "]") depth--;
    else if (!isHeader) yield match;
  }
}
async function parseToml(text, asString) {
  const { parse } = await import("./smol-toml-dist-index.lazy.js");
  const parseWhole = (toml) => parse(toml, { integersAsBigInt: "asNeeded" });
  if (!asString) return parseWhole(text);
  const { code, masked } = readSource(".toml", text);
  return parseQuoted(parseWhole, text, quoteNumbers(code, tomlFloats(masked), asString));
}
var NO_STRING = /^(?:|~|null|true|false|[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|0x[\da-f]+|0o[0-7]+|[-+]?\.inf|\.nan)$/i;

export {
  pasteHint,
  parseJson,
  parseToml,
  NO_STRING
};
