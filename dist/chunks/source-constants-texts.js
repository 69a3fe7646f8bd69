import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  withBlocks
} from "./source-lexer-indentation.js";
import {
  CLOSERS,
  everyList,
  isGroup,
  isWord,
  normalText,
  oneOf,
  splitAt,
  startsLine,
  stringValue,
  tokensOf
} from "./source-lexer-tokens.js";
import {
  LIMITS
} from "./limits.js";
import {
  JAVA,
  KOTLIN,
  PYTHON
} from "./source-languages-index.js";
import {
  groupBy
} from "./collections.js";
import {
  Unreadable
} from "./errors.js";

// src/source/lexer/tree.ts
var TreeBuilder = class {
  constructor(language) {
    this.language = language;
  }
  language;
  root = { kind: "group", text: "", line: 1, start: 0, end: 0, items: [] };
  open = [];
  directives = [];
  conditionals = [];
  repeating = 0;
  strayAt;
  add(token) {
    const isBracket = token.kind === "mark" && "([{}])".includes(token.text) && !this.repeating;
    if (isBracket && token.text in CLOSERS) this.openGroup(token);
    else if (isBracket) this.closeGroup(token);
    else this.current.items.push(token);
    if (token.kind === "directive") this.follow(token);
    if (token.brokenAt) this.current.brokenAt ??= token.brokenAt;
  }
  finish() {
    while (this.open.length) this.leave(this.current.line);
    return { tokens: this.root.items, directives: this.directives, brokenAt: this.root.brokenAt, strayAt: this.strayAt };
  }
  get current() {
    return this.open[this.open.length - 1] ?? this.root;
  }
  openGroup(token) {
    if (this.open.length === LIMITS.nesting) {
      throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`, token.line);
    }
    const { text, line, indent, start, end } = token;
    const group = { kind: "group", text, line, indent, items: [], start, end };
    this.current.items.push(group);
    this.open.push(group);
  }
  closeGroup({ text, line, end, brokenAt }) {
    const closesBlock = text === "}" && this.open.some((group) => group.text === "{");
    while (closesBlock && this.current.text !== "{") this.leave(this.current.line);
    if (CLOSERS[this.current.text] === text) {
      this.current.end = end;
      return this.leave(brokenAt);
    }
    this.current.brokenAt ??= line;
    if (text === "}") this.strayAt = line;
  }
  leave(brokenAt) {
    const group = this.current;
    group.brokenAt ??= brokenAt;
    if (group.items.at(-1)?.text === "," && !this.language.tuples) group.items.pop();
    this.open.pop();
    this.current.brokenAt ??= group.brokenAt;
  }
  follow(directive) {
    this.directives.push(directive);
    const conditional = this.conditionals.at(-1);
    if (directive.text.startsWith("#if")) this.conditionals.push({ depth: this.open.length, repeats: false });
    else if (directive.text.startsWith("#endif")) this.repeating -= Number(this.conditionals.pop()?.repeats ?? false);
    else if (directive.text.startsWith("#el") && conditional?.repeats === false) {
      conditional.repeats = conditional.depth !== this.open.length;
      this.repeating += Number(conditional.repeats);
    }
  }
};

// src/source/lexer/tokenize.ts
function tokenize(text, language) {
  const builder = new TreeBuilder(language);
  const tokens = tokensOf(text, language);
  for (const token of language.indentedBlocks ? withBlocks(tokens) : tokens) builder.add(token);
  return builder.finish();
}

// src/source/lexer/join.ts
function joinRuns(tokens, kind, lengthAt) {
  const joined = [];
  let next = 0;
  tokens.forEach((token, at) => {
    if (at < next) return;
    const length = lengthAt(at);
    next = at + length;
    if (!length) return void joined.push(token);
    const items = tokens.slice(at, next);
    joined.push({
      ...token,
      kind,
      text: normalText(items),
      items,
      end: (items.at(-1) ?? token).end,
      brokenAt: items.find((item) => item.brokenAt)?.brokenAt
    });
  });
  return joined;
}
var joinsNames = oneOf(". :");
var joinAnnotations = (tokens) => joinRuns(tokens, "annotation", (at) => {
  if (tokens[at]?.text !== "@" || tokens[at + 1]?.text === "interface") return 0;
  let end = at + 2;
  while (joinsNames(tokens[end]) && isWord(tokens[end + 1])) end += 2;
  if (tokens[end]?.text === ":" && isGroup(tokens[end + 1], "[")) end += 2;
  return end - at + Number(isGroup(tokens[end], "("));
});
var joinOperators = (tokens) => joinRuns(tokens, "word", (at) => {
  if (tokens[at]?.text !== "operator") return 0;
  const rest = tokens.slice(at + 2, at + 6);
  const length = rest.findIndex((token) => isGroup(token, "("));
  return length === -1 || tokens[at + 1]?.text === ";" ? 0 : length + 2;
});
function joinAngles(tokens, endsStatement) {
  const joined = [];
  let open = [];
  for (const token of tokens) {
    const previous = joined.at(-1);
    if (token.text === ";" || endsStatement(token, previous)) open = [];
    const start = token.text === ">" ? open.pop() : void 0;
    if (start === void 0) {
      const mayOpen = token.text === "<" && previous?.kind !== "number" && open.length < LIMITS.nesting;
      if (mayOpen) open.push(joined.length);
      joined.push(token);
    } else {
      const [opener = token, ...items] = joined.splice(start);
      joined.push({ ...opener, kind: "group", items, end: token.end });
    }
  }
  return joined;
}
var isBlock = (token) => isGroup(token, "{");
var isNeverInTypes = oneOf("|| == != val var");
var endsTypes = (token, previous) => isNeverInTypes(token) || isWord(token) && startsLine(token) && previous?.kind !== "mark" && token.text !== "extends";

// src/source/constants/texts.ts
var MOST_STEPS = 8;
var MOST_PARTS = 1e4;
var MOST_VALUES = 200;
var isAssignment = oneOf("= :=");
var endsExpression = oneOf("; , = := +=");
var continuesExpression = oneOf("+ .");
var namesType = oneOf("class object interface enum struct");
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
function expressionAt(tokens, from) {
  let end = from;
  for (; end < tokens.length && !endsExpression(tokens[end]); end++) {
    const [last, next] = [tokens[end - 1], tokens[end]];
    const goesOn = continuesExpression(last) || continuesExpression(next) || isString(next) || last?.text === "new";
    if (end > from && startsLine(next) && !goesOn) break;
  }
  return tokens.slice(from, end);
}
function assignedName(lead) {
  const line = lead.slice(
    Math.max(
      0,
      lead.findLastIndex((token) => startsLine(token) || token.text === ";")
    )
  );
  const typeAt = line.findLastIndex(({ text }, at) => text === ":" || text === "string" && at === line.length - 1);
  return (typeAt > 0 ? line.slice(0, typeAt) : line).findLast(isWord);
}
function lastLine(tokens) {
  let last = tokens.at(-1);
  while (last?.items.length) last = last.items.at(-1);
  return last?.line ?? 0;
}
function assignmentsIn(list, block) {
  return list.flatMap((token, at) => {
    const [keyword, macro, ...value] = token.kind === "directive" ? token.items : [];
    if (keyword?.text === "define" && macro) return { name: macro.text, value, block };
    const name = isAssignment(token) && assignedName(list.slice(Math.max(0, at - 8), at));
    return name ? { name: name.text, value: expressionAt(list, at + 1), block } : [];
  });
}
var mayBeShared = (code) => /^(?:[\w$]+(?:\.|::))*_*[A-Z][\w$]*(?:\.[\w$]+)?$/.test(code);
var namesOfCode = (code) => /^[\w$.:]+$/.test(code) ? code.split(/\.|::/) : [];
var Constants = class {
  assignments;
  typeNames;
  /** `joined` makes one token of those that belong together in the language, such as `<K, V>`. */
  constructor(tokens, joined = (list) => list) {
    const lists = everyList(tokens);
    const blocks = lists.flatMap(
      (list) => list.filter(({ text }, at) => text === "{" || list[at - 1]?.text === "const")
    );
    const all = blocks.flatMap(({ items, line }) => assignmentsIn(joined(items), [line, lastLine(items)]));
    this.assignments = groupBy([...assignmentsIn(joined(tokens), [0, Infinity]), ...all], ({ name }) => name);
    this.typeNames = new Set(
      lists.flatMap((list) => list.filter((_, at) => namesType(list[at - 1])).map(({ text }) => text))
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
var constantsOf = (tokens, language) => new Constants(tokens, [JAVA, KOTLIN, PYTHON].includes(language) ? (list) => joinAngles(list, endsTypes) : void 0);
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
  tokenize,
  joinRuns,
  joinAnnotations,
  joinOperators,
  joinAngles,
  isBlock,
  endsTypes,
  isString,
  partsOf,
  expressionAt,
  mayBeShared,
  namesOfCode,
  constantsOf,
  expand,
  textOf
};
