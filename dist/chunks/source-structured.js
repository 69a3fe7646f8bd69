import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  NO_STRING,
  parseJson,
  parseToml,
  pasteHint
} from "./source-structured-parsers.js";
import {
  readSource
} from "./source-source.js";
import {
  LIMITS,
  assertShallow,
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

// src/source/structured.ts
var parseYaml = async (text, asString) => (await import("./source-structured-yaml.lazy.js")).parseYaml(text, asString);
var FORMATS = [
  { name: "JSON", files: /\.(json[c5]?|avsc)$/i, parse: parseJson, entry: /[[{]/g },
  { name: "TOML", files: /\.toml$/i, parse: parseToml, entry: /[=,.[{]/g },
  { name: "YAML", files: /\.ya?ml$/i, parse: parseYaml, entry: /[,[{]|[-:?]\s|":/g }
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
async function namesUnder(file, text, key) {
  const line = lineOfKey(text, key);
  const names = [];
  function collect(data, prefix, depth) {
    assertShallow(depth);
    for (const [child, value] of childrenOf(data, depth)) {
      if (names.length === LIMITS.entries) throw overLimit(`${LIMITS.entries} names`);
      const name = [prefix, child].join("");
      if (value === void 0) names.push({ name, file, line });
      else if (!holdsValues(value)) names.push({ name, file, value: typedText(value), line });
      else {
        const parent = Object.keys(value).length > 0;
        names.push({ name, file, value: Array.isArray(value) ? "[\u2026]" : "{\u2026}", line, parent });
        collect(value, `${name}.`, depth + 1);
      }
    }
  }
  collect(valueAt(await parseFile(file, text, (written) => UNQUOTED + written), key), "", 0);
  return names;
}

export {
  exceededLimit,
  parseStructured,
  valueAt,
  lineOfKey,
  scalarText,
  namesUnder
};
