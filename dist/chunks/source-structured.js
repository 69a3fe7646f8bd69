import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readSource
} from "./source-source.js";
import {
  TextBuilder
} from "./source-text-builder.js";
import {
  LIMITS,
  inMiB
} from "./limits.js";
import {
  isRecord
} from "./collections.js";
import {
  Unreadable,
  messageOf
} from "./errors.js";
import {
  escapeRegExp,
  lineFinder,
  quote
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
async function parseYaml(text, asString) {
  const { isScalar, LineCounter, parseDocument, visit } = await import("./source-yaml.lazy.js");
  const lineCounter = new LineCounter();
  const options = { merge: true, uniqueKeys: false, resolveKnownTags: false, logLevel: "error", lineCounter };
  const document = parseDocument(text, { schema: "failsafe", prettyErrors: false, ...options });
  const refuse = (reason, range) => new Unreadable(reason, lineCounter.linePos(range?.[0] ?? 0).line);
  const [error] = document.errors;
  if (error) throw refuse(`is not valid YAML: ${quote(error.message)}${pasteHint(text)}`, error.pos);
  const anchors = /* @__PURE__ */ new Map();
  visit(document, {
    Alias(_, { source, range }, ancestors) {
      const target = anchors.get(source);
      if (ancestors.some((node) => node === target))
        throw refuse(`has the alias ${quote(`*${source}`)} inside itself`, range);
    },
    Seq: (_, list) => void anchors.set(list.anchor, list),
    Map(_, map) {
      anchors.set(map.anchor, map);
      const keys = /* @__PURE__ */ new Set();
      for (const key of map.items.map((pair) => pair.key).filter(isScalar)) {
        if (keys.has(key.value)) throw refuse(`has the key ${quote(String(key.value))} twice`, key.range);
        keys.add(key.value);
      }
    },
    Scalar(role, scalar) {
      anchors.set(scalar.anchor, scalar);
      if (!asString || role === "key") return;
      const { tag, type, source = "" } = scalar;
      if (tag?.startsWith("!")) scalar.value = asString(`${tag} ${source}`);
      else if (tag ? !tag.endsWith(":str") : type === "PLAIN" && NO_STRING.test(source)) scalar.value = asString(source);
    }
  });
  return document.toJS();
}

// src/source/structured.ts
var FORMATS = [
  { name: "JSON", files: /\.(json[c5]?|avsc)$/i, parse: parseJson, entry: /[[{]/g },
  { name: "TOML", files: /\.toml$/i, parse: parseToml, entry: /[=,.[{]/g },
  // Its parser also keeps each blank line and comment.
  { name: "YAML", files: /\.ya?ml$/i, parse: parseYaml, entry: /[,[{]|[-:?]\s|":|^[ \t]*\n/gm }
];
var formatOf = (path) => FORMATS.find(({ files }) => files.test(path));
var overLimit = (limit) => new Unreadable(`is over the limit of ${limit}, so only a \`pattern\` can read it`);
function exceededLimit(path, text) {
  const { name, entry } = formatOf(path) ?? {};
  if (!entry || text.length <= LIMITS.entries) return void 0;
  if (name !== "JSON" && text.length > LIMITS.dataBytes) return inMiB(LIMITS.dataBytes);
  const entries = readSource(path, text).masked.matchAll(entry);
  for (let count = 1; !entries.next().done; count++)
    if (count > LIMITS.entries) return `${LIMITS.entries} keys and items`;
  return void 0;
}
async function parseFile(path, text, asString) {
  const format = formatOf(path);
  if (!format) throw new Unreadable("is not named as a JSON, TOML or YAML file, which `key` needs");
  const limit = exceededLimit(path, text);
  if (limit) throw overLimit(limit);
  try {
    return await format.parse(text, asString);
  } catch (thrown) {
    if (thrown instanceof Unreadable) throw thrown;
    const [said = ""] = messageOf(thrown).split("\n");
    const line = isRecord(thrown) && typeof thrown.line === "number" ? thrown.line : /\bline (\d+)/.exec(said)?.[1];
    throw new Unreadable(`is not valid ${format.name}: ${quote(said)}${pasteHint(text)}`, Number(line) || void 0);
  }
}
var parseStructured = (path, text, numbersAsText = false) => parseFile(path, text, numbersAsText ? (written) => written : void 0);
function valueAt(data, key) {
  if (key === "." || key === "") return data;
  if (typeof data !== "object" || data === null) return void 0;
  for (const name of Object.keys(data).filter((candidate) => `${key}.`.startsWith(`${candidate}.`))) {
    const found = valueAt(data[name], key.slice(name.length + 1));
    if (found !== void 0) return found;
  }
  return void 0;
}
function lineOfKey(text, key) {
  let offset = 0;
  for (const part of key.split(".").filter(Boolean)) {
    offset += Math.max(0, text.slice(offset).search(new RegExp(`(?<![\\w-])${escapeRegExp(part)}(?![\\w-])`)));
  }
  return lineFinder(text)(offset);
}
var scalarText = (value) => value instanceof Date ? value.toISOString() : String(value);
var UNQUOTED = "\0unquoted:";
function usualForm(written) {
  if (written.startsWith("!")) return written;
  const text = written.toLowerCase().replaceAll("_", "").replace(/^\+/, "");
  if (/^0(?:x[\da-f]{1,99}|o[0-7]{1,99})$/.test(text)) return BigInt(text).toString();
  return text === "" || text === "~" ? "null" : text;
}
var looksLikeNoString = (text) => NO_STRING.test(text) || /^(?:["![{]|\d{4}-\d\d-\d\d|\d\d:\d\d)/.test(text);
function typedText(value) {
  if (typeof value !== "string") return scalarText(value);
  if (value.startsWith(UNQUOTED)) return usualForm(value.slice(UNQUOTED.length));
  return looksLikeNoString(value) ? JSON.stringify(value) : value;
}
var holdsValues = (value) => isRecord(value) || Array.isArray(value);
function assertShallow(depth) {
  if (depth > LIMITS.nesting) throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`);
}
function wholeText(value, depth) {
  assertShallow(depth);
  if (Array.isArray(value)) return `[${value.map((item) => wholeText(item, depth + 1)).join(",")}]`;
  if (!isRecord(value))
    return typeof value === "string" && !value.startsWith(UNQUOTED) ? JSON.stringify(value) : typedText(value);
  const members = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}:${wholeText(inner, depth + 1)}`);
  return `{${members.sort().join(",")}}`;
}
function* childrenOf(data, depth) {
  if (isRecord(data)) for (const key of Object.keys(data)) yield [key, data[key]];
  if (!Array.isArray(data)) return;
  for (const item of data) {
    const label = isRecord(item) ? item.name ?? item.id : void 0;
    if (label !== void 0 && !holdsValues(label)) yield [typedText(label), item];
    else yield [holdsValues(item) ? wholeText(item, depth) : typedText(item)];
  }
}
async function namesUnder(path, text, key) {
  const line = lineOfKey(text, key);
  const names = [];
  function collect(data, prefix, depth) {
    assertShallow(depth);
    for (const [child, value] of childrenOf(data, depth)) {
      if (names.length === LIMITS.entries) throw overLimit(`${LIMITS.entries} names`);
      const name = prefix + child;
      if (value === void 0) names.push({ name, line });
      else if (!holdsValues(value)) names.push({ name, value: typedText(value), line });
      else {
        names.push({ name, value: Array.isArray(value) ? "[\u2026]" : "{\u2026}", line, parent: Object.keys(value).length > 0 });
        collect(value, `${name}.`, depth + 1);
      }
    }
  }
  collect(valueAt(await parseFile(path, text, (written) => UNQUOTED + written), key), "", 0);
  return names;
}

export {
  pasteHint,
  exceededLimit,
  parseStructured,
  valueAt,
  lineOfKey,
  scalarText,
  namesUnder
};
