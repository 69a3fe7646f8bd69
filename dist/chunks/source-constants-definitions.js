import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  withBlocks
} from "./source-lexer-indentation.js";
import {
  normalText,
  stringValue,
  tokensOf
} from "./source-lexer-tokens.js";
import {
  C,
  CLOSERS,
  ELIXIR,
  GO,
  NO_TOKENS,
  PYTHON,
  RUBY,
  TOKEN_KINDS,
  TYPESCRIPT,
  after,
  before,
  has,
  indentAt,
  isGroup,
  isWord,
  oneOf,
  splitAt,
  startsLine
} from "./source-languages-index.js";
import {
  LIMITS,
  assertShallow
} from "./limits.js";

// src/source/lexer/packed-tree.ts
var PAGE = 4096;
var [TRAITS, LINE, START, END, NEXT] = [0, 1, 2, 3, 4];
var [KIND, STARTS_LINE, HOLDS_ITEMS] = [15, 16, 32];
var TEXT_SHIFT = 6;
var PackedTree = class {
  constructor(source) {
    this.source = source;
  }
  source;
  /** The place of the next token. */
  length = 0;
  pages = [];
  texts = [void 0];
  marks = /* @__PURE__ */ new Map();
  brokenAt = /* @__PURE__ */ new Map();
  /** Adds a token with its items, and gives its place. Those of a group come later, up to its `close`. */
  add(token) {
    const at = this.length;
    const { kind, indent, items } = token;
    const holdsItems = kind === "group" || items.length > 0;
    const flags = (indent === void 0 ? 0 : STARTS_LINE) | (holdsItems ? HOLDS_ITEMS : 0);
    this.length += holdsItems ? NEXT + 1 : NEXT;
    if (this.length > this.pages.length * PAGE) this.pages.push(new Int32Array(PAGE));
    this.set(at + TRAITS, TOKEN_KINDS.indexOf(kind) | flags | this.numberOfText(token) << TEXT_SHIFT);
    this.set(at + LINE, token.line);
    this.set(at + START, token.start);
    for (const item of items) this.add(item);
    this.close(at, token);
    return at;
  }
  close(at, { end, brokenAt }) {
    this.set(at + END, end);
    if (this.holdsItems(at)) this.set(at + NEXT, this.length);
    if (brokenAt) this.brokenAt.set(at, brokenAt);
  }
  /** The tokens from one place to before another, without those that they hold. */
  list(from = 0, to = this.length) {
    const tokens = [];
    for (let at = from; at < to; at = this.holdsItems(at) ? this.get(at + NEXT) : at + NEXT) tokens.push(this.token(at));
    return tokens;
  }
  itemsOf(at) {
    return this.list(at + NEXT + 1, this.get(at + NEXT));
  }
  token(at) {
    const traits = this.get(at + TRAITS);
    const [line, start, end] = [this.get(at + LINE), this.get(at + START), this.get(at + END)];
    const kind = TOKEN_KINDS[traits & KIND] ?? "mark";
    const text = this.texts[traits >> TEXT_SHIFT] ?? this.source.slice(start, end);
    const indent = traits & STARTS_LINE ? indentAt(this.source, start) : void 0;
    const brokenAt = this.brokenAt.get(at);
    if (traits & HOLDS_ITEMS)
      return Object.assign(new PackedToken(this, at), { kind, text, line, indent, start, end, brokenAt });
    return { kind, text, line, indent, items: NO_TOKENS, start, end, brokenAt };
  }
  numberOfText({ kind, text, start, end }) {
    if (kind !== "group" && text.length === end - start && this.source.startsWith(text, start)) return 0;
    const number = this.marks.get(text) ?? this.texts.push(text) - 1;
    if (text.length === 1) this.marks.set(text, number);
    return number;
  }
  holdsItems(at) {
    return (this.get(at + TRAITS) & HOLDS_ITEMS) !== 0;
  }
  get(at) {
    return this.pages[Math.floor(at / PAGE)]?.[at % PAGE] ?? 0;
  }
  set(at, value) {
    const page = this.pages[Math.floor(at / PAGE)];
    if (page) page[at % PAGE] = value;
  }
};
var PackedToken = class _PackedToken {
  /** Each token has this property itself, since a copy such as `{ ...token }` would lack a getter of the class. */
  static #items = {
    enumerable: true,
    get() {
      return this.#tree.itemsOf(this.#at);
    }
  };
  #tree;
  #at;
  constructor(tree, at) {
    this.#tree = tree;
    this.#at = at;
    Object.defineProperty(this, "items", _PackedToken.#items);
  }
};

// src/source/lexer/tokenize.ts
var TreeBuilder = class {
  constructor(tree, language) {
    this.tree = tree;
    this.language = language;
  }
  tree;
  language;
  root = { kind: "group", text: "", line: 1, start: 0, end: 0, items: [], at: 0 };
  open = [];
  directives = [];
  conditionals = [];
  repeating = 0;
  strayAt;
  /** Its place, where the last token is one. */
  lastComma;
  add(token) {
    const isBracket = token.kind === "mark" && "([{}])".includes(token.text) && !this.repeating;
    if (isBracket && token.text in CLOSERS) this.openGroup(token);
    else if (isBracket) this.closeGroup(token);
    else this.append(token);
    if (token.kind === "directive") this.follow(token);
    if (token.brokenAt) this.current.brokenAt ??= token.brokenAt;
  }
  finish() {
    while (this.open.length) this.leave(this.current.line);
    const directives = this.directives.map((at) => this.tree.token(at));
    return { tokens: this.tree.list(), directives, brokenAt: this.root.brokenAt, strayAt: this.strayAt };
  }
  get current() {
    return this.open[this.open.length - 1] ?? this.root;
  }
  append(token) {
    const at = this.tree.add(token);
    if (token.kind === "directive") this.directives.push(at);
    this.lastComma = token.text === "," ? at : void 0;
    return at;
  }
  openGroup(token) {
    assertShallow(this.open.length + 1, token.line);
    const { text, line, indent, items, start, end } = token;
    const group = { kind: "group", text, line, indent, items, start, end, at: 0 };
    group.at = this.append(group);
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
    if (this.lastComma !== void 0 && !this.language.tuples) this.tree.length = this.lastComma;
    this.lastComma = void 0;
    this.tree.close(group.at, group);
    this.open.pop();
    this.current.brokenAt ??= group.brokenAt;
  }
  follow(directive) {
    const conditional = this.conditionals.at(-1);
    if (directive.text.startsWith("#if")) this.conditionals.push({ depth: this.open.length, repeats: false });
    else if (directive.text.startsWith("#endif")) this.repeating -= Number(this.conditionals.pop()?.repeats ?? false);
    else if (directive.text.startsWith("#el") && conditional?.repeats === false) {
      conditional.repeats = conditional.depth !== this.open.length;
      this.repeating += Number(conditional.repeats);
    }
  }
};
function tokenize(text, language) {
  const builder = new TreeBuilder(new PackedTree(text), language);
  const tokens = tokensOf(text, language, { most: LIMITS.tokens });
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
function joinAngles(tokens, endsStatement2) {
  const joined = [];
  let open = [];
  for (const token of tokens) {
    const previous = joined.at(-1);
    if (token.text === ";" || endsStatement2(token, previous)) open = [];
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

// src/source/constants/lists.ts
var bracketOf = ({ outer }) => outer?.list.tokens[outer.at];
var declares = oneOf("const let var val");
var separatesItems = oneOf(", : ...");
var isBeforeItem = (token) => !token || separatesItems(token);
function roleOf({ list, at }, language) {
  const [previous, bracket] = [list.tokens[at - 1], list.tokens[at]?.text];
  if (bracket === "(" && language === GO && declares(previous)) return "block";
  if (bracket?.startsWith("#define")) return "block";
  if (bracket !== "{") return "expression";
  const isObject = declares(previous) || list.role !== "block" && isBeforeItem(previous);
  return language === TYPESCRIPT && isObject ? "object" : "block";
}
function* listsFrom(list, language) {
  yield list;
  for (const [at, { items }] of list.tokens.entries()) {
    const outer = { list, at };
    if (items.length) yield* listsFrom({ tokens: items, role: roleOf(outer, language), outer }, language);
  }
}
var listsOf = (tokens, language) => listsFrom({ tokens, role: "block" }, language);
var endsStatement = oneOf("; { }");
var LONGEST_LEAD = 100;
function statementUpTo(tokens, last, reach = LONGEST_LEAD) {
  let first = last;
  const floor = Math.max(0, last - reach);
  while (first > floor && !startsLine(tokens[first]) && !endsStatement(tokens[first - 1])) first--;
  return tokens.slice(first, last + 1);
}
var endsExpression = oneOf("; , = := +=");
var isOperator = oneOf("+ - * / % ^ | || & && ? << . == === != !== <= and or as");
function expressionAt(tokens, from) {
  let end = from;
  for (let at = from, token = tokens[at]; token && !endsExpression(token); token = tokens[++at]) {
    if (token.kind === "directive") continue;
    const last = tokens[end - 1];
    const joinsStrings = token.kind === "string" && (last?.kind === "string" || last?.kind === "word");
    const goesOn = isOperator(last) || isOperator(token) || token.text === ">" || joinsStrings || last?.text === "new";
    if (end > from && startsLine(token) && !goesOn) break;
    end = at + 1;
  }
  return tokens.slice(from, end);
}

// src/source/constants/assignments.ts
var isModifyingMark = oneOf(":: * & . ? < #");
var startsOtherStatement = oneOf(`if elif while until return assert for in and or not when yield await import from del
  print echo switch match`);
var areModifiers = (tokens) => tokens.every((token) => token.kind === "mark" ? isModifyingMark(token) : !startsOtherStatement(token));
var leadsToMember = oneOf(". ->");
function ownerOf(tokens, at) {
  const mark = tokens[at - 1];
  return leadsToMember(mark) && mark?.end === tokens[at]?.start ? tokens[at - 2]?.text ?? "" : void 0;
}
var isOwnModule = (owner) => ["exports", "M", "_M"].includes(owner);
var isAccessLabel = oneOf("public protected private");
var isSuffix = oneOf("[ < ?");
var bindsNoValue = oneOf("type lambda case");
function upToName(target) {
  const unlabelled = isAccessLabel(target[0]) && target[1]?.text === ":" ? target.slice(2) : target;
  const untyped = before(unlabelled, ({ text }) => text === ":");
  const isElement = untyped.at(-1)?.text === "[" && (untyped.length === 2 || leadsToMember(untyped.at(-3)));
  return isSuffix(untyped.at(-1)) && !isElement ? untyped.slice(0, -1) : untyped;
}
var upToGoName = (target) => target.slice(0, declares(target[0]) ? 2 : 1);
function definitionOf(named) {
  const [modifiers, name] = [named.slice(0, -1), named.at(-1)];
  if (!isWord(name) || modifiers.some(bindsNoValue)) return void 0;
  const owner = ownerOf(named, modifiers.length);
  const found = { name: name.text, start: name.start };
  if (owner !== void 0 && !isOwnModule(owner)) return { ...found, kind: "assignment", owner };
  return { ...found, kind: areModifiers(modifiers) ? "declaration" : "assignment" };
}
function targetsBefore(tokens, at, hasTuples) {
  const isGetter = tokens[at - 2]?.text === "get" && tokens[at - 1]?.text === "(";
  const lead = joinAnnotations(statementUpTo(tokens, at - (isGetter ? 3 : 1)));
  const earlier = lead.findLastIndex(({ text }) => text === "=");
  const targets = splitAt(lead.slice(earlier + 1), ",");
  return hasTuples && earlier === -1 ? targets : targets.slice(-1);
}
var MOST_ALIASES = 8;
function valueAfter(tokens, at, hasTuples) {
  const isAlias = (name) => isWord(tokens[name]) && !startsLine(tokens[name]) && tokens[name + 1]?.text === "=";
  let from = at + 1;
  while (isAlias(from) && from < at + 2 * MOST_ALIASES) from += 2;
  let end = from + expressionAt(tokens, from).length;
  while (hasTuples && tokens[end]?.text === ",") {
    const item = expressionAt(tokens, end + 1);
    if (!item.length || startsLine(item[0]) || tokens[end + 1 + item.length]?.text === "=") break;
    end += 1 + item.length;
  }
  return tokens.slice(from, end);
}
function assigns(previous, sign, next) {
  const isMatch = next?.text === "~" && next.start === sign.end;
  return (previous?.kind !== "mark" || previous.text === "?") && !isMatch;
}
function assignedAt(sign, list, at, language) {
  const { tokens } = list;
  if (!assigns(tokens[at - 1], sign, tokens[at + 1])) return [];
  const hasTuples = !list.outer || language === PYTHON || language === GO;
  const targets = targetsBefore(tokens, at, hasTuples);
  const rest = valueAfter(tokens, at, hasTuples);
  const isOneLine = language.oneLineValues || language === RUBY && rest[0]?.kind === "string" && rest[1]?.kind === "string";
  const whole = isOneLine ? before(rest, startsLine) : rest;
  const values = targets.length > 1 ? splitAt(whole, ",") : [whole];
  const typeIsLast = language === GO && (declares(targets[0]?.[0]) || bracketOf(list)?.text === "(");
  return targets.flatMap((target, place) => {
    const found = definitionOf(typeIsLast ? upToGoName(target) : upToName(target));
    if (!found || has(target, "=>")) return [];
    const isDefault = list.role === "object" && target.length === 1;
    const value = isDefault || targets.length !== values.length ? void 0 : values[place];
    if (sign.text === ":=") return [{ ...found, kind: "local", value }];
    return [{ ...found, kind: value ? found.kind : "assignment", value }];
  });
}

// src/source/constants/definitions.ts
var TYPE_KEYWORDS = "class object struct interface enum module namespace";
var declared = ({ text, start }, value) => value?.length ? { name: text, start, kind: "declaration", value } : void 0;
function macro({ items: [keyword, name, ...value] }) {
  return keyword?.text === "define" && name && name.end !== value[0]?.start ? declared(name, value) : void 0;
}
var isDefine = oneOf("define Define DEFINE");
var leadsToMethod = oneOf(". -> ::");
var defineCall = (token, { tokens }, at) => {
  if (!isDefine(token) || leadsToMethod(tokens[at - 1])) return void 0;
  const items = tokens[at + 1]?.items ?? [];
  const [name, comma] = items;
  if (!name || comma?.text !== ",") return void 0;
  if (name.kind === "string") return declared({ ...name, text: stringValue(name) }, expressionAt(items, 2));
  return tokens[at - 1]?.text === "-" ? declared(name, expressionAt(items, 2)) : void 0;
};
var attribute = (token, { tokens }, at, language) => {
  const isAttribute = language === ELIXIR && tokens[at - 1]?.text === "@" && startsLine(tokens[at - 1]);
  return isAttribute && !startsLine(tokens[at + 1]) ? declared(token, expressionAt(tokens, at + 1)) : void 0;
};
var PROPERTY_TYPE = /^(?:u?int\d*|u?long|u?short|s?byte|string|get|\w*Version)$/i;
var property = (token, { tokens }, at) => {
  const next = tokens[at + 1];
  const accessors = isGroup(next, "{") && has(next.items, "get") ? next.items : void 0;
  if (next?.text !== "=>" && !accessors) return void 0;
  const type = tokens[at - 1]?.text === "?" ? tokens[at - 2] : tokens[at - 1];
  if (!PROPERTY_TYPE.test(type?.text ?? "")) return void 0;
  if (!accessors) return declared(token, expressionAt(tokens, at + 2));
  if (tokens[at + 2]?.text === "=") return declared(token, expressionAt(tokens, at + 3));
  const getter = after(accessors, oneOf("get"));
  const [body] = getter;
  if (body?.text === "=>") return declared(token, expressionAt(getter, 1));
  return body?.items[0]?.text === "return" ? declared(token, expressionAt(body.items, 1)) : void 0;
};
var isConst = oneOf("const constexpr");
var initializer = (token, { tokens }, at, language) => {
  const group = tokens[at + 1];
  const holdsNumber = isGroup(group, "(") && group.items[0]?.kind === "number";
  if (language !== C || !group || !(holdsNumber || isGroup(group, "{"))) return void 0;
  const modifiers = statementUpTo(tokens, at).slice(0, -1);
  const isDeclared = holdsNumber ? modifiers.some(isConst) : modifiers.length > 0 && !has(group.items, ";");
  return isDeclared && areModifiers(modifiers) ? declared(token, group.items) : void 0;
};
var member = (token, { tokens, outer }, at, language) => {
  if (tokens[at + 1]?.text !== ":" || language === PYTHON) return void 0;
  const isMember = at === 0 || startsLine(token) || outer && tokens[at - 1]?.text === ",";
  const { text: name, start } = token;
  return isMember ? { name, start, kind: "member", value: expressionAt(tokens, at + 2) } : void 0;
};
var FORMS = [defineCall, attribute, property, initializer, member];
function definitionsIn(list, language) {
  if (list.role === "expression") return list.tokens.flatMap((token, at) => defineCall(token, list, at, language) ?? []);
  const joined = { ...list, tokens: joinAngles(list.tokens, endsTypes) };
  const definitions = [];
  joined.tokens.forEach((token, at) => {
    if (token.text === "=" || token.text === ":=") definitions.push(...assignedAt(token, joined, at, language));
    else if (token.kind === "directive") definitions.push(macro(token));
    else if (isWord(token)) for (const form of FORMS) definitions.push(form(token, joined, at, language));
  });
  return definitions.filter((found) => found !== void 0);
}

export {
  joinRuns,
  joinAnnotations,
  joinOperators,
  joinAngles,
  isBlock,
  endsTypes,
  bracketOf,
  declares,
  isBeforeItem,
  listsOf,
  statementUpTo,
  expressionAt,
  ownerOf,
  TYPE_KEYWORDS,
  definitionsIn,
  tokenize
};
