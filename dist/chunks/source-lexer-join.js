import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  LIMITS
} from "./limits.js";
import {
  Unreadable
} from "./errors.js";
import {
  DEAD_BRANCH,
  HEREDOC_LINES,
  scan
} from "./source-source.js";
import {
  groupBy,
  lineFinder,
  memo
} from "./async.js";

// src/source/lexer/token.ts
var NO_TOKENS = [];
var CLOSERS = { "(": ")", "[": "]", "{": "}", "<": ">" };
var isWord = (token) => token?.kind === "word";
var isGroup = (token, bracket) => token?.kind === "group" && token.text === bracket;
var startsLine = (token) => token?.indent !== void 0;
function oneOf(list) {
  const texts = new Set(list.split(/\s+/));
  return (token) => token !== void 0 && texts.has(token.text);
}
var has = (tokens, text) => tokens.some((token) => token.text === text);
function before(tokens, test) {
  const at = tokens.findIndex(test);
  return at === -1 ? tokens : tokens.slice(0, at);
}
var after = (tokens, test) => tokens.slice(before(tokens, test).length + 1);
function splitAt(tokens, separator) {
  const parts = [[]];
  for (const token of tokens) {
    if (token.text === separator) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}
function everyList(tokens) {
  const lists = [tokens];
  for (const list of lists) {
    for (const { items } of list) if (items.length) lists.push(items);
  }
  return lists;
}

// src/source/lexer/normal-text.ts
var opensValue = oneOf("= += => : , return assert if elif while");
var endsValue = oneOf("; : , =");
var startsOperator = oneOf("> ?");
var joinsValues = oneOf("as is in instanceof and or");
var isKeyword = oneOf("return in yield");
function isWrapping(tokens, at) {
  const [previous, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!isGroup(token, "(") || !token.items.length) return false;
  if (previous?.text === "import" || previous?.text === "for" && next?.text === "in") return true;
  if (has(token.items, ",")) return isKeyword(previous) && previous?.text !== "in" && next?.text === ";";
  if (next?.text === "=>") return token.items.length === 1 && (!isWord(previous) || previous.text === "async");
  if (!opensValue(previous) || startsOperator(tokens[at - 2])) return false;
  const startsStatement = isWord(next) && startsLine(next) && !joinsValues(next);
  return !next || endsValue(next) || previous?.text === "return" && startsStatement;
}
function withoutTrailingComma(group, previous) {
  const { items } = group;
  if (items.at(-1)?.text !== ",") return items;
  const isCall = previous?.kind === "group" || previous?.text === "!" || isWord(previous) && !isKeyword(previous);
  const isTuple = group.text === "(" && !isCall && items.filter(({ text }) => text === ",").length === 1;
  return isTuple ? items : items.slice(0, -1);
}
function flatten(tokens, pieces) {
  tokens.forEach((token, at) => {
    const [previous, next] = [tokens[at - 1], tokens[at + 1]];
    if (token.kind === "directive" && /^#(?:pragma|region|endregion|nullable|line)/.test(token.text)) return;
    if (token.kind === "separator" || token.text === "," && next?.text === ">") return;
    if (token.kind !== "group") pieces.push(token);
    else if (isWrapping(tokens, at)) flatten(withoutTrailingComma(token, previous), pieces);
    else {
      pieces.push(token);
      flatten(withoutTrailingComma(token, previous), pieces);
      pieces.push({ text: CLOSERS[token.text] ?? "", line: pieces.at(-1)?.line ?? token.line });
    }
  });
  return pieces;
}
var piecesOf = (tokens) => flatten(tokens, []);
var SPACED = /* @__PURE__ */ new Set(["=", "==", "===", "!=", "!==", "<=", "+=", "-=", ":=", "=>", "&&", "||", "|", "+", "{", "}"]);
var STARTS_LIKE_A_WORD = /^[\w$"'`@#\u00c0-\ufefe]/;
var ENDS_A_TERM = /[\w$"'`)>?\u00c0-\ufefe]$/;
function needsSpace(left, right) {
  if (",;)]".includes(right) || "([".includes(left) || left + right === "{}") return false;
  if (",;:".includes(left) || SPACED.has(left) || SPACED.has(right)) return true;
  if ("*&".includes(right)) return ENDS_A_TERM.test(left);
  return left !== "->" && (left.endsWith("]") || ENDS_A_TERM.test(left)) && STARTS_LIKE_A_WORD.test(right);
}
function joinPieces(pieces) {
  let joined = "";
  let last = "(";
  for (const { text } of pieces) {
    joined += needsSpace(last, text) ? ` ${text}` : text;
    last = text;
  }
  return joined;
}
var normalText = (tokens) => joinPieces(piecesOf(tokens));

// src/source/lexer/indentation.ts
var opensSuite = oneOf("class def async if elif else for while try except finally with");
function logicalLines(tokens) {
  const lines = [];
  for (const token of tokens) {
    if (startsLine(token) || !lines.length) lines.push([]);
    lines.at(-1)?.push(token);
  }
  return lines;
}
function addStatements({ block }, tokens) {
  for (const statement of splitAt(tokens, ";")) {
    const isDocstring = statement.every(({ kind, brokenAt }) => kind === "string" && !brokenAt);
    if (isDocstring) continue;
    for (const token of statement) block.items.push(token);
    block.items.push({ kind: "mark", text: ";", line: statement.at(-1)?.line ?? block.line, items: NO_TOKENS });
  }
}
function suiteColon(line) {
  if (line.at(-1)?.text === ":") return line.length - 1;
  return opensSuite(line[0]) && !has(line.slice(0, 2), "=") ? line.findIndex(({ text }) => text === ":") : -1;
}
function nestByIndentation(tokens) {
  const newSuite = (line) => ({ block: { kind: "group", text: "{", line, items: [] } });
  const file = { ...newSuite(1), indent: 0 };
  const open = [file];
  const innermost = () => open.at(-1) ?? file;
  const breakAt = (line) => {
    if (line) for (const { block } of open) block.brokenAt ??= line;
  };
  for (const line of logicalLines(tokens)) {
    const { indent = 0, line: number = 0 } = line[0] ?? {};
    const isFirstOfSuite = innermost().indent === void 0;
    if (isFirstOfSuite && indent > (open.at(-2)?.indent ?? 0)) innermost().indent = indent;
    else if (isFirstOfSuite || !open.some((suite2) => suite2.indent === indent)) breakAt(number);
    while (indent < (innermost().indent ?? Infinity)) open.pop();
    breakAt(line.find(({ brokenAt }) => brokenAt)?.brokenAt);
    const colon = suiteColon(line);
    if (colon === -1) {
      addStatements(innermost(), line);
      continue;
    }
    const suite = newSuite(line[colon]?.line ?? number);
    for (const token of [...line.slice(0, colon + 1), suite.block]) innermost().block.items.push(token);
    innermost().block.items.push({ kind: "separator", text: ";", line: number, items: NO_TOKENS });
    if (colon === line.length - 1) open.push(suite);
    else addStatements(suite, line.slice(colon + 1));
    if (open.length > LIMITS.nesting)
      throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`, number);
  }
  if (innermost().indent === void 0) breakAt(innermost().block.line);
  return file.block.items;
}

// src/source/lexer/strings.ts
function prefixOf(opening) {
  const [, sigil, letters = ""] = /^([%~]\w*)|^([\w$@#]*)["'`]/.exec(opening) ?? [];
  return sigil ?? letters.toLowerCase().replace(/[ru@#]/g, "");
}
var BACKSLASH = /\\(?:(\\)|(["'`])|\n)/g;
function escaped(content, isRaw) {
  const plain = isRaw ? content.replaceAll("\\", "\\\\") : content.replace(BACKSLASH, "$1$1$2");
  return plain.split("\n").join("\\n");
}
var inDoubleQuotes = (code) => code.replaceAll("'", '"');
function stringText(text, start, { form, start: opener, end, from, to }) {
  const opening = form.kind === "heredoc" ? "" : text.slice(start, from);
  const prefix = prefixOf(opening);
  const quote = text.slice(to, end);
  let content = text.slice(from, to);
  if (form.doubles && quote) content = content.replaceAll(quote + quote, quote);
  content = escaped(content, !form.backslash || /r/i.test(text.slice(start, opener)));
  if (prefix.includes("f")) content = content.replace(/(?<!\{)\{[^{}]+\}/g, inDoubleQuotes);
  else if (form.embeds) content = content.replace(/\$\{[^{}]+\}/g, inDoubleQuotes);
  return `${prefix}"${content}"`;
}
var ESCAPES = { "\\n": "\n", "\\r": "\r", "\\t": "	", "\\\\": "\\" };
var stringValue = ({ text }) => text.slice(text.indexOf('"') + 1, -1).replace(/\\./g, (found) => ESCAPES[found] ?? found);

// src/source/lexer/tokens.ts
var NUMBER = /\d\w*(?:[.']\d\w*){0,20}/;
var WORD = /[\w$\u00c0-\ufefe]+/;
var MARK = /::|->|=>|\.\.\.|&&|\|\||<<(?!\w+ as )|[=!]==|[=!<+\-:]=|\\\n|\S/;
var patternsOf = memo(({ word = WORD, stringPrefix }) => ({
  token: new RegExp(`(${NUMBER.source})|(${word.source}|${WORD.source})|${MARK.source}`, "g"),
  prefix: stringPrefix && new RegExp(String.raw`(?<![\w$])(?:${stringPrefix.source})$`)
}));
var LONGEST_PREFIX = 10;
var Lexer = class {
  constructor(text, language) {
    this.text = text;
    this.language = language;
    this.lineAt = lineFinder(text);
  }
  text;
  language;
  lineAt;
  /** The line on which the last token ended, or to which a backslash has carried it. */
  lastLine = 0;
  *tokens(withComments) {
    let at = 0;
    for (const span of scan(this.text, this.language.forms)) {
      const start = span.start - this.prefixLength(at, span);
      yield* this.codeBetween(at, start);
      const token = this.quoted(start, span);
      if (token && (token.kind !== "comment" || withComments)) yield token;
      at = span.end;
    }
    yield* this.codeBetween(at, this.text.length);
  }
  prefixLength(floor, { form, start }) {
    const { prefix } = patternsOf(this.language);
    if (!prefix || form.kind !== "string") return 0;
    return prefix.exec(this.text.slice(Math.max(floor, start - LONGEST_PREFIX), start))?.[0].length ?? 0;
  }
  *codeBetween(from, to) {
    const code = this.text.slice(from, to);
    const { token: pattern } = patternsOf(this.language);
    for (let at = 0; ; ) {
      pattern.lastIndex = at;
      const found = pattern.exec(code);
      if (!found) return;
      at = pattern.lastIndex;
      const [written, number, word] = found;
      const [start, end] = [from + found.index, from + at];
      if (number) yield this.token("number", /^0x/i.test(number) ? number.toLowerCase() : number, start, end);
      else if (word) yield this.token("word", word, start, end);
      else if (written === "\\\n") this.carryLine(start, end);
      else
        yield this.token(
          written === ";" && this.language.optionalSemicolons ? "separator" : "mark",
          written,
          start,
          end
        );
    }
  }
  quoted(start, span) {
    const { form, end, unclosed } = span;
    const written = this.text.slice(start, end);
    if (form === HEREDOC_LINES) {
      this.lastLine = this.lineAt(end - 1);
      return void 0;
    }
    let token;
    if (form === DEAD_BRANCH) token = this.token("directive", "#if 0", start, end);
    else if (form.kind === "name") token = this.token("word", written, start, end);
    else if (form.kind === "literal") token = this.token("number", written, start, end);
    else if (form.kind !== "comment") token = this.token("string", stringText(this.text, start, span), start, end);
    else if (unclosed) token = this.token("mark", this.text.slice(start, span.from), start, end);
    else {
      token = { kind: "comment", text: written, line: this.lineAt(start), items: NO_TOKENS, start, end };
      if (this.language.preprocessor) this.carryLine(start, end);
    }
    if (unclosed) token.brokenAt = token.line;
    return token;
  }
  /** The line of the last token goes on past the line breaks of this stretch. */
  carryLine(start, end) {
    if (this.lineAt(start) === this.lastLine) this.lastLine = this.lineAt(end);
  }
  token(kind, text, start, end) {
    const line = this.lineAt(start);
    const indent = line > this.lastLine ? start - this.text.lastIndexOf("\n", start) - 1 : void 0;
    this.lastLine = this.lineAt(end - 1);
    return { kind, text, line, indent, items: NO_TOKENS, start, end };
  }
};
function* joinDirectives(tokens) {
  let open;
  const directive = ({ hash, items }) => ({
    ...hash,
    kind: "directive",
    text: `#${normalText(items)}`,
    items,
    end: (items.at(-1) ?? hash).end
  });
  for (const token of tokens) {
    if (startsLine(token)) {
      if (open) yield directive(open);
      open = token.text === "#" ? { hash: token, items: [] } : void 0;
    }
    if (!open || token.kind === "comment") yield token;
    else if (token !== open.hash) open.items.push(token);
  }
  if (open) yield directive(open);
}
function tokensOf(text, language, { comments = false } = {}) {
  const tokens = new Lexer(text, language).tokens(comments);
  return language.preprocessor ? joinDirectives(tokens) : tokens;
}

// src/source/lexer/tree.ts
var TreeBuilder = class {
  constructor(language) {
    this.language = language;
  }
  language;
  root = { kind: "group", text: "", line: 1, items: [] };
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
    const group = { kind: "group", text: token.text, line: token.line, indent: token.indent, items: [] };
    this.current.items.push(group);
    this.open.push(group);
  }
  closeGroup({ text, line }) {
    const closesBlock = text === "}" && this.open.some((group) => group.text === "{");
    while (closesBlock && this.current.text !== "{") this.leave(this.current.line);
    if (CLOSERS[this.current.text] === text) return this.leave();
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
  for (const token of tokensOf(text, language)) builder.add(token);
  const tree = builder.finish();
  return language.indentedBlocks ? { ...tree, tokens: nestByIndentation(tree.tokens) } : tree;
}

// src/source/declarations/constants.ts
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
  constructor(tokens, fold = (list) => list) {
    const lists = everyList(tokens);
    const blocks = lists.flatMap(
      (list) => list.filter(({ text }, at) => text === "{" || list[at - 1]?.text === "const")
    );
    const all = blocks.flatMap(({ items, line }) => assignmentsIn(fold(items), [line, lastLine(items)]));
    this.assignments = groupBy([...assignmentsIn(fold(tokens), [0, Infinity]), ...all], ({ name }) => name);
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
var isNeverInTypes = oneOf("; || == != val var");
function joinAngles(tokens, endsStatement) {
  const joined = [];
  let open = [];
  for (const token of tokens) {
    const previous = joined.at(-1);
    if (isNeverInTypes(token) || endsStatement(token, previous)) open = [];
    const start = token.text === ">" ? open.pop() : void 0;
    if (start === void 0) {
      const mayOpen = token.text === "<" && previous?.kind !== "number" && open.length < LIMITS.nesting;
      if (mayOpen) open.push(joined.length);
      joined.push(token);
    } else {
      const [opener = token, ...items] = joined.splice(start);
      joined.push({ ...opener, kind: "group", items });
    }
  }
  return joined;
}
var isBlock = (token) => isGroup(token, "{");
var startsAnotherLine = (token, previous) => isWord(token) && startsLine(token) && previous?.kind !== "mark" && token.text !== "extends";

export {
  isWord,
  isGroup,
  startsLine,
  oneOf,
  has,
  before,
  after,
  splitAt,
  everyList,
  piecesOf,
  joinPieces,
  normalText,
  stringValue,
  tokenize,
  joinRuns,
  joinAnnotations,
  joinOperators,
  joinAngles,
  isBlock,
  startsAnotherLine,
  isString,
  partsOf,
  expressionAt,
  mayBeShared,
  namesOfCode,
  Constants,
  expand,
  textOf
};
