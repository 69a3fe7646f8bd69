import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  LIMITS
} from "./limits.js";
import {
  readSource
} from "./readers-source.js";
import {
  isRecord
} from "./collections.js";
import {
  Unreadable,
  escapeRegExp,
  lineFinder,
  messageOf,
  quote
} from "./async.js";

// src/readers/paste.ts
var LEFTOVERS = [
  [/^[ \t]*```/m, "a Markdown fence"],
  [/[\u00a0\u202f\u200b]/, "a no-break or zero-width space"]
];
function pasteHint(text) {
  const [pattern, name = ""] = LEFTOVERS.find(([leftover]) => leftover.test(text)) ?? [];
  return pattern ? ` (line ${lineFinder(text)(text.search(pattern))} has ${name})` : "";
}

// src/readers/structured.ts
function parseJson(text, numbersAsText) {
  const { code, masked } = readSource(".json", text);
  const parsed = JSON.parse(code);
  if (!numbersAsText) return parsed;
  let at = 0;
  const pieces = [...masked.matchAll(/-?\d[\d.eE+-]*/g)].map(({ 0: number, index }) => {
    const before = code.slice(at, index);
    at = index + number.length;
    return `${before}"${number}"`;
  });
  return JSON.parse(pieces.join("") + code.slice(at));
}
async function parseStructured(path, text, numbersAsText = false) {
  const kind = /\.(json[c5]?|avsc)$/i.test(path) ? "JSON" : /\.toml$/i.test(path) ? "TOML" : /\.ya?ml$/i.test(path) && "YAML";
  if (!kind) throw new Unreadable("is not named as a JSON, TOML or YAML file, which `key` needs");
  try {
    if (kind === "JSON") return parseJson(text, numbersAsText);
    if (kind === "YAML") {
      const { parse: parse2 } = await import("./readers-yaml.lazy.js");
      return parse2(text, { schema: "failsafe", merge: true, logLevel: "error" });
    }
    const { parse } = await import("./smol-toml-dist-index.lazy.js");
    const float = /^([\w."' \t-]+=[ \t]*)(\d+\.\d+)(?=[ \t]*(?:#|$))/gm;
    return parse(numbersAsText ? text.replace(float, '$1"$2"') : text, { integersAsBigInt: "asNeeded" });
  } catch (thrown) {
    const said = messageOf(thrown).split("\n")[0] ?? "";
    const line = isRecord(thrown) && typeof thrown.line === "number" ? thrown.line : /\bline (\d+)/.exec(said)?.[1];
    throw new Unreadable(`is not valid ${kind}: ${quote(said)}${pasteHint(text)}`, Number(line) || void 0);
  }
}
function valueAt(data, key) {
  if (key === "." || key === "") return data;
  if (typeof data !== "object" || data === null) return void 0;
  for (const [name, value] of Object.entries(data)) {
    const found = `${key}.`.startsWith(`${name}.`) ? valueAt(value, key.slice(name.length + 1)) : void 0;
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
var scalarText = (value) => typeof value === "string" || typeof value === "bigint" ? String(value) : JSON.stringify(value, (_, inner) => {
  if (isRecord(inner)) return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a < b ? -1 : 1));
  return typeof inner === "bigint" ? String(inner) : inner;
});
function childrenOf(data) {
  if (isRecord(data)) return Object.entries(data);
  if (!Array.isArray(data)) return [];
  return data.map((item) => {
    const label = isRecord(item) ? item.name ?? item.id : void 0;
    return typeof label === "string" ? [label, item] : [scalarText(item), void 0];
  });
}
function namesIn(data, prefix = "", depth = 0) {
  if (depth > LIMITS.nesting) throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`);
  return childrenOf(data).flatMap(([key, value]) => {
    const name = prefix + key;
    if (!isRecord(value) && !Array.isArray(value))
      return [{ name, value: value === void 0 ? value : scalarText(value) }];
    const inner = namesIn(value, `${name}.`, depth + 1);
    return [{ name, parent: inner.length > 0 }, ...inner];
  });
}

export {
  pasteHint,
  parseStructured,
  valueAt,
  lineOfKey,
  scalarText,
  namesIn
};
