import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  TYPE_KEYWORDS,
  bracketOf,
  definitionsIn,
  listsOf
} from "./source-constants-definitions.js";
import {
  normalText,
  stringValue
} from "./source-lexer-tokens.js";
import {
  isGroup,
  isWord,
  oneOf,
  splitAt
} from "./source-languages-index.js";
import {
  flatMap,
  groupBy
} from "./collections.js";

// src/source/constants/texts.ts
var MOST_STEPS = 8;
var MOST_PARTS = 1e4;
var MOST_VALUES = 200;
var namesType = oneOf(TYPE_KEYWORDS);
var isOwnObject = (name) => ["this", "self", "Self", "cls"].includes(name);
function partsOfString(token) {
  const holes = /^[f$]/.test(token.text) ? /\{([^{}]{1,200})\}/g : /\$(?:\{([^{}]{1,200})\}|([A-Za-z_]\w*))|\{([A-Z][A-Z_\d]+)\}/g;
  const value = stringValue(token);
  const parts = [];
  let at = 0;
  for (const hole of value.matchAll(holes)) {
    parts.push(value.slice(at, hole.index), { code: (hole[1] ?? hole[2] ?? hole[3] ?? "").trim(), line: token.line });
    at = hole.index + hole[0].length;
  }
  return [...parts, value.slice(at)];
}
var isString = (token) => token?.kind === "string";
function partsOfTerm(term) {
  const [first, , method] = term;
  const holeFor = (tokens) => [{ code: normalText(tokens), line: tokens[0]?.line ?? 0 }];
  if (first?.text === "s" && isString(term[1])) return partsOfTerm(term.slice(1));
  if (term.length === 1 && isGroup(first, "(")) return partsOf(first.items);
  if (first && isString(first) && /^(?:trim|strip|to_|into$)/.test(method?.text ?? "")) return partsOfString(first);
  const isJoined = term.some(isString) && term.every((token) => isString(token) || isWord(token) || token.text === ".");
  if (!isJoined) return holeFor(term);
  return term.filter(({ text }) => text !== ".").flatMap((token) => isWord(token) ? holeFor([token]) : partsOfString(token));
}
var partsOf = (expression) => splitAt(expression, "+").flatMap(partsOfTerm);
function lastLine(tokens) {
  let last = tokens.at(-1);
  while (last?.items.length) last = last.items.at(-1);
  return last?.line ?? 0;
}
var depthOf = ({ outer }) => outer ? depthOf(outer.list) + 1 : 0;
function assignmentsIn(list, language) {
  const firstLine = bracketOf(list)?.line;
  const block = firstLine ? [firstLine, lastLine(list.tokens)] : [0, Infinity];
  return definitionsIn(list, language).flatMap(
    ({ name, kind, value }) => value && kind !== "member" ? { name, value, block, depth: depthOf(list) } : []
  );
}
var mayBeShared = (code) => /^(?:[\w$]+(?:\.|::))*_*[A-Z][\w$]*(?:\.[\w$]+)?$/.test(code);
var namesOfCode = (code) => /^[\w$.:]+$/.test(code) ? code.split(/\.|::/) : [];
var Constants = class {
  assignments;
  typeNames = /* @__PURE__ */ new Set();
  constructor(tokens, language) {
    const all = flatMap(listsOf(tokens, language), (list) => {
      list.tokens.forEach(({ text }, at) => namesType(list.tokens[at - 1]) && this.typeNames.add(text));
      return assignmentsIn(list, language);
    });
    this.assignments = groupBy(
      all.sort((a, b) => a.depth - b.depth),
      ({ name }) => name
    );
  }
  /** The expressions that are assigned to a name, as it is seen from its line. */
  valuesOf({ code, line }) {
    const [name = "", owner] = namesOfCode(code).reverse();
    if (owner && !isOwnObject(owner) && !this.typeNames.has(owner)) return [];
    const all = this.assignments.get(name) ?? [];
    if (all.length > MOST_VALUES) return [];
    const around = all.filter(({ block: [first, last] }) => first <= line && line <= last);
    const innermost = around.reduce((start, { block }) => Math.max(start, block[0]), 0);
    const visible = around.filter(({ block }) => block[0] === innermost);
    const elsewhere = owner || mayBeShared(code) ? all : [];
    return (visible.length && !this.typeNames.has(owner ?? "") ? visible : elsewhere).map(({ value }) => value);
  }
  /** The parts, with all that this file knows filled in. */
  expand(parts) {
    return expand(parts, (hole) => this.valuesOf(hole).map(partsOf));
  }
  /** The texts that another file could name. */
  shared() {
    const holdsText = ({ name, value }) => isString(value[0]) || mayBeShared(name) && mayBeShared(normalText(value.slice(0, 3)));
    const named = [...this.assignments].filter(([, all]) => all.some(holdsText));
    return new Map(named.map(([name]) => [name, this.expand([{ code: `this.${name}`, line: 0 }])]));
  }
};
function expand(parts, valuesOf) {
  let expanded = parts;
  for (let step = 0; step < MOST_STEPS; step++) {
    let size = expanded.length;
    expanded = expanded.flatMap((part) => {
      const values = typeof part === "string" || size > MOST_PARTS ? [] : valuesOf(part);
      const distinct = [...groupBy(values, textOf).values()].flatMap(([value]) => ["|", ...value]);
      size += distinct.length;
      return distinct.length ? distinct.slice(1) : part;
    });
  }
  return expanded;
}
var textOf = (parts) => parts.map((part) => typeof part === "string" ? part : `\${${part.code}}`).join("");

export {
  isString,
  partsOf,
  mayBeShared,
  namesOfCode,
  Constants,
  expand,
  textOf
};
