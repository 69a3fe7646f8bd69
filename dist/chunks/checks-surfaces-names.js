import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  matchSource
} from "./source-pattern.js";
import {
  compareFormatVersions,
  parseFormatVersion
} from "./format-version.js";
import {
  TYPE_KEYWORDS,
  declares,
  definitionsIn,
  isBeforeItem,
  listsOf,
  ownerOf,
  statementUpTo,
  tokenize
} from "./source-constants-definitions.js";
import {
  pairUp
} from "./pairing.js";
import {
  lineOfKey,
  namesUnder,
  parseStructured,
  scalarText,
  valueAt
} from "./source-structured.js";
import {
  readSource
} from "./source-source.js";
import {
  PHP,
  PYTHON,
  TYPESCRIPT,
  isWord,
  languageOf,
  oneOf
} from "./source-languages-index.js";
import {
  once
} from "./async.js";
import {
  groupBy
} from "./collections.js";
import {
  Unreadable
} from "./errors.js";
import {
  escapeRegExp,
  lineFinder,
  quote
} from "./text.js";

// src/source/constants/excerpts.ts
var REACH = 400;
var SHARED = 4e3;
var MOST_BRACKETS = 20;
var asOneWord = (symbol) => symbol.replace(/[^\w$]/g, "\xFF");
function openerFinder(masked) {
  const brackets = masked.matchAll(/[()[\]{}]/g);
  const open = [];
  let next = brackets.next();
  const withLead = (bracket, at, all) => {
    const lead = masked.slice(Math.max((all[at - 1] ?? -1) + 1, bracket - REACH / 2), bracket);
    return `${lead.replace(/[()[\]{}"]/g, "_")}${masked.charAt(bracket)}
`;
  };
  return (offset) => {
    for (; !next.done && next.value.index < offset; next = brackets.next()) {
      if (")]}".includes(next.value[0])) open.pop();
      else open.push(next.value.index);
    }
    return open.slice(-MOST_BRACKETS).map(withLead).join("");
  };
}
function lineStart(masked, mention) {
  const floor = Math.max(0, mention - SHARED);
  let start = floor + masked.slice(floor, mention).replaceAll("\\\n", "  ").lastIndexOf("\n") + 1;
  while (start < mention - 1 && masked[start] === '"') start++;
  return start;
}
function* excerptsAround({ code, masked }, language, symbol) {
  const mentions = new RegExp(String.raw`(?<![\w$])${escapeRegExp(symbol)}(?![\w$])`, "g");
  const openersAt = openerFinder(masked);
  let last = -1;
  for (const { index: first } of code.matchAll(mentions)) {
    const isInString = masked[first] === '"' && masked[first - 2] === '"';
    if (first <= last || isInString) continue;
    const end = last = code.lastIndexOf(symbol, first + SHARED);
    const start = lineStart(masked, first);
    const opening = (language === PHP ? "<?php;\n" : "") + openersAt(start);
    const text = code.slice(start, end + symbol.length + REACH).replace(mentions, () => asOneWord(symbol));
    const shift = start - opening.length;
    const from = masked[first] === '"' ? first - 1 : first;
    yield { text: opening + text, shift, covers: (offset) => from <= offset + shift && offset + shift <= end };
  }
}

// src/source/constants/literal.ts
var STRING = /^[rbuL]?(["'`])([^"'`\\${}\n]*)\1(?:sv?)?$/;
var NUMBER = /^(?:(0x[\da-f]+?|0b[01]+|0o[0-7]+)|(\d+(?:\.\d+)?))(?:[ui](?:8|16|32|64|128|size)|[ul]{1,3}|n)?$/i;
var BARE_VERSION = /^\d+(\.\d+)+$|^\d+\.\d+\.\d+-?[A-Za-z][\w.-]*$/;
var TYPE = String.raw`(?:std::)?(?:u?int\w*|[ui](?:8|16|32|64|size)|(?:unsigned )?(?:long|short|char|int)|unsigned|byte|size_t|str|string|String|BigInt|U?INT\d+_C|(?:[A-Z]\w*|schema|format|state)?Version)`;
var WRAPPERS = [
  /^\((.*)\)$/s,
  // (3)
  /^\{(.*)\}$/s,
  // {3}
  /^(.*\S)\s+(?:as|satisfies)\s+[\w.]+$/s,
  // 3 as const
  /^(.*)\.(?:toU?(?:Byte|Short|Int|Long)\(\)|freeze)$/s,
  // 3.toByte()
  new RegExp(String.raw`^\(${TYPE}\)(.*)$`, "s"),
  // (byte) 3
  // uint16(3), Version::new(3)
  new RegExp(String.raw`^(?:${TYPE}|static_cast<${TYPE}>|Integer|Long)(?:::new|\.valueOf|\.of)?\s*[({](.*)[)}]$`, "s")
];
var PLUS_PYTHON_MAJOR = /^(\d+) ?\+ ?\(?sys\.version_info(?:\[0\]|\.major)(?: ?- ?(\d+))?\)?$/;
var PYTHON_MAJOR = 3n;
function bareValue(text) {
  if (!/^\d/.test(text)) return STRING.exec(text)?.[2];
  const [, base, less = "0"] = PLUS_PYTHON_MAJOR.exec(text) ?? [];
  if (base) return String(BigInt(base) + PYTHON_MAJOR - BigInt(less));
  const [, prefixed, decimal] = NUMBER.exec(text.replace(/[_']/g, "")) ?? [];
  if (prefixed) return BigInt(prefixed).toString();
  return decimal ?? BARE_VERSION.exec(text)?.[0];
}
function unwrap(text) {
  for (const wrapper of WRAPPERS) {
    const inner = wrapper.exec(text)?.[1];
    if (inner !== void 0) return inner.trim();
  }
  return void 0;
}
function literalValue(expression) {
  let text = expression.replaceAll("\\\n", " ").trim();
  for (; text !== void 0; text = unwrap(text)) {
    const value = bareValue(text);
    if (value !== void 0) return value;
  }
  return void 0;
}

// src/source/constants/overrides.ts
var leadTo = ({ list, at }, reach) => statementUpTo(list.tokens, at, reach).map(({ text }) => text).join(" ");
var IMPORT = /^(?:from .+ import |import [^(.]|(?:# \[ )*(?:pub (?:\( )?)?use (?!super |self )(?:const |(?:\w+ )?(?:::|\\|as )))/;
var LONGEST_IMPORT = 1e3;
var AFTER_IMPORTED_NAME = /^[ \t]*(?:[\n,;)}]|from\b|$)/;
var isInImport = (position) => position !== void 0 && (IMPORT.test(leadTo(position, LONGEST_IMPORT)) || isInImport(position.list.outer));
var endsItem = oneOf(", =");
function isInPattern({ list: { tokens, role, outer }, at }, language) {
  const isWholeItem = isBeforeItem(tokens[at - 1]) && (at === tokens.length - 1 || endsItem(tokens[at + 1]));
  if (!outer || role === "block" || !isWholeItem) return false;
  const [previous, group, next] = [-1, 0, 1].map((step) => outer.list.tokens[outer.at + step]);
  const hasListPatterns = language === PYTHON || language === TYPESCRIPT;
  const isElement = group?.text === "[" && (!hasListPatterns || previous?.kind === "group");
  const isAssigned = next?.text === "=" && !isElement && !isWord(previous);
  const isLooped = previous?.text === "for" && next?.text === "in";
  return declares(previous) || isAssigned || isLooped || isInPattern(outer, language);
}
var ASSIGNS = /^[ \t]*(?:(?:[-+*/|&^%.]|<<|>>>?|\/\/|\*\*|\|\||&&|\?\?)?=(?![=>~])|\+\+|--)/;
var ASSIGNMENTS = [
  // NAME += 1, and `case A: NAME = 4`; but not `type NAME = …`, or a default in `lambda NAME=1`
  (mention) => ASSIGNS.test(mention.after) && mention.list.role !== "expression" && !/\b(?:type|lambda) [^:]*$/.test(leadTo(mention)),
  // ++NAME
  ({ before }) => /(?:^|[\s(])(?:\+\+|--)$/.test(before),
  // ready && (NAME = 4), and `() => NAME = 4`
  ({ before, after }) => /(?:[&|?:]|\b(?:if|while)) ?\($|=> ?\(?$/.test(before) && ASSIGNS.test(after),
  (mention) => isInPattern(mention, mention.language),
  // (NAME := 4), `for NAME in`, `with a as NAME`
  (mention) => mention.language === PYTHON && (/^ *:=/.test(mention.after) || /^(?:async )?(?:for (?:\w+ , )*|with .* as )\S+$/.test(leadTo(mention)))
];
function overrideAt(mention) {
  const { list, at, before, after, isOwnType } = mention;
  const name = list.tokens[at];
  if (!isWord(name)) return before.endsWith("globals()[") && /^\] *=(?!=)/.test(after) ? "assigns" : void 0;
  const owner = ownerOf(list.tokens, at);
  const isOwn = () => owner !== void 0 && (["Companion", "cls", "exports"].includes(owner) || isOwnType(owner));
  if (AFTER_IMPORTED_NAME.test(after) && isInImport(mention)) return isOwn() ? void 0 : "imports";
  if (owner === void 0) return ASSIGNMENTS.some((sets) => sets(mention)) ? "assigns" : void 0;
  const operator = ASSIGNS.exec(after)?.[0];
  const value = after.slice(operator?.length).split(/[;\n]/, 1)[0]?.trim() ?? "";
  const isRival = ["this", "$this", "self"].includes(owner) && literalValue(value) !== void 0;
  return operator && value !== name.text && (isOwn() || isRival) ? "assigns" : void 0;
}

// src/source/constant.ts
function agreed(found, what) {
  const [first] = found;
  const other = found.find(({ value }) => value !== first?.value);
  if (!first || !other) return first;
  const place = ({ value, line }) => `${quote(value)} on line ${line ?? 0}`;
  throw new Unreadable(`gives ${what} more than one value: ${place(first)} and ${place(other)}`, other.line);
}
var VERBS = { declaration: "declares", local: "suggests", member: "suggests", assignment: "assigns" };
var TYPE_NAME = new RegExp(String.raw`\b(?:${TYPE_KEYWORDS.replaceAll(" ", "|")}) +(\w+)`, "g");
var AROUND = 200;
function* usesOf(source, language, symbol) {
  const word = asOneWord(symbol);
  const ownTypes = once(() => new Set(Array.from(source.masked.matchAll(TYPE_NAME), ([, name]) => name)));
  const isOwnType = (name) => ownTypes().has(name);
  for (const { text, shift, covers } of excerptsAround(source, language, symbol)) {
    const uses = [];
    const declaredAt = /* @__PURE__ */ new Set();
    for (const list of listsOf(tokenize(text, language).tokens, language)) {
      for (const { name, start, kind, owner, value = [] } of definitionsIn(list, language)) {
        if (name !== word || owner !== void 0) continue;
        uses.push({ verb: VERBS[kind], start, expression: text.slice(value[0]?.start, value.at(-1)?.end ?? 0) });
        if (kind === "declaration") declaredAt.add(start);
      }
      list.tokens.forEach(({ text: written, start, end }, at) => {
        if (written !== word && written !== `"${word}"` || declaredAt.has(start)) return;
        const [before, after] = [text.slice(Math.max(0, start - AROUND), start), text.slice(end, end + AROUND)];
        const verb = overrideAt({ list, at, language, before, after, isOwnType });
        if (verb) uses.push({ verb, start });
      });
    }
    const own = uses.filter(({ start }) => covers(start)).sort((a, b) => a.start - b.start);
    yield* own.map((use) => ({ ...use, start: use.start + shift }));
  }
}
var AFTER_LAST_MENTION = 2 ** 18;
function readConstant(path, text, symbol) {
  const last = text.lastIndexOf(symbol);
  if (last === -1) return void 0;
  const head = text.slice(0, last + AFTER_LAST_MENTION);
  const source = readSource(path, head);
  const lineAt = lineFinder(source.code);
  const [declared, suggested] = [[], []];
  let override;
  for (const { verb, start, expression = "" } of usesOf(source, languageOf(path, head), symbol)) {
    const [line, value] = [lineAt(start), literalValue(expression)];
    if (verb === "assigns" || verb === "imports") override ??= { verb, line };
    else if (value !== void 0) (verb === "declares" ? declared : suggested).push({ value, line });
    else if (verb === "declares" && expression !== symbol)
      throw new Unreadable(`computes ${quote(symbol)} from ${quote(expression)}, which is not a literal`, line);
  }
  const found = agreed(declared.length ? declared : suggested, quote(symbol));
  if (!found || !override) return found;
  throw new Unreadable(
    `declares ${quote(symbol)} on line ${found.line ?? 0} and also ${override.verb} it on line ${override.line}, so its value is ambiguous`,
    override.line
  );
}

// src/source/locate.ts
var describeSearch = ({ symbol, key, pattern = "" }) => symbol ? `declaration of ${quote(symbol)}` : key ? `key ${quote(key)}` : `match of ${quote(pattern)}`;
function highest(found) {
  const odd = found.find(({ value }) => !parseFormatVersion(value));
  if (odd) throw new Unreadable(`gives ${quote(odd.value)}, which is no number that \`pick\` could compare`, odd.line);
  return found.sort((a, b) => compareFormatVersions(a.value, b.value)).at(-1);
}
async function locateValue(path, text, { symbol, key, pattern = "", pick }) {
  if (symbol) return readConstant(path, text, symbol);
  if (!key) {
    const found = matchSource(path, text, pattern).map(({ first, line: line2 }) => ({ value: first?.trim() ?? "", line: line2 }));
    return pick ? highest(found) : agreed(found, quote(pattern));
  }
  const value = valueAt(await parseStructured(path, text, true), key);
  if (value === void 0) return void 0;
  const line = lineOfKey(text, key);
  if (typeof value === "object") throw new Unreadable(`has no single value under ${quote(key)}`, line);
  return { value: scalarText(value), line };
}
function unwrap2(value) {
  const lines = value.split("\n").map((line) => line.trim());
  return lines.filter(Boolean).join("\n").replace(/(?<=[([{])\n|,?\n(?=[)\]}.])/g, "").replaceAll("\n", " ");
}
async function locateNames(path, text, { key, pattern = "" }) {
  if (key) return namesUnder(path, text, key);
  return matchSource(path, text, pattern).flatMap(
    ({ groups: { name, value }, line }) => name ? [{ name, file: path, value: value?.includes("\n") ? unwrap2(value) : value, line }] : []
  );
}

// src/checks/surfaces/names.ts
function surplus(these, those) {
  const others = groupBy(those, ({ value }) => value);
  return [...groupBy(these, ({ value }) => value)].flatMap(
    ([value, group]) => group[others.get(value)?.length ?? 0] ?? []
  );
}
var placeOf = ({ name, file }) => `${name}\0${file}`;
function touchedNames(before, after) {
  const unmet = /* @__PURE__ */ new Map();
  function meet(one, step) {
    if (!one) return;
    const key = JSON.stringify([one.name, one.file, one.value]);
    const count = (unmet.get(key)?.count ?? 0) + step;
    if (count) unmet.set(key, { name: one.name, count });
    else unmet.delete(key);
  }
  for (let at = 0; at < before.length || at < after.length; at++) {
    meet(before[at], 1);
    meet(after[at], -1);
  }
  return new Set([...unmet.values()].map(({ name }) => name));
}
function describeChanges(before, after, surface) {
  function change(kind, name, is = name) {
    const values = `from ${quote(name.value ?? "")} to ${quote(is.value ?? "")}`;
    const what = { added: "was added", removed: "was removed or renamed", changed: `changed ${values}` }[kind];
    const place = kind === "removed" ? { file: name.file } : { file: is.file, line: is.line };
    return { kind, subject: name.name, name, why: `${quote(name.name)} of ${quote(surface)} ${what}`, place };
  }
  function changeWithin(was, is) {
    const [lost2, [gained2]] = [surplus(was, is), surplus(is, was)];
    if (lost2[0] && gained2) return [change("changed", lost2[0], gained2)];
    const kept = new Set(is.map(({ value }) => value));
    const gone = lost2.find(({ value }) => !kept.has(value));
    return gone ? [change("removed", gone)] : [];
  }
  const touched = touchedNames(before, after);
  const isTouched = ({ name }) => touched.has(name);
  const { pairs, lost, gained } = pairUp(
    [...groupBy(before.filter(isTouched), placeOf).values()],
    [...groupBy(after.filter(isTouched), placeOf).values()],
    ([first]) => placeOf(first),
    (group) => JSON.stringify([group[0].name, group.map(({ value }) => value).sort()]),
    ([{ name }]) => name
  );
  return [
    ...lost.flatMap(([name]) => name.parent ? [] : change("removed", name)),
    ...pairs.flatMap(([was, is]) => changeWithin(was, is)),
    ...gained.flatMap(([name]) => name.parent ? [] : change("added", name))
  ];
}
var nameReader = (selector) => ({
  reads: () => true,
  read: (file, text) => locateNames(file, text, selector),
  names: (found) => found.flat(),
  compare: (before, after, surface) => ({ changes: describeChanges(before.flat(), after.flat(), surface) })
});

export {
  readConstant,
  describeSearch,
  locateValue,
  placeOf,
  describeChanges,
  nameReader
};
