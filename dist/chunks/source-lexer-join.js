import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  LIMITS
} from "./limits.js";
import {
  Unreadable
} from "./errors.js";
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
function endOfHole(source, from) {
  const awaited = ["}"];
  let at = from;
  for (; at < source.length && awaited.length; at++) {
    const character = source.charAt(at);
    const inCode = awaited.at(-1) === "}";
    const endsShortString = character === "\n" && !inCode && awaited.at(-1) !== "`";
    if (character === "\\") at++;
    else if (character === awaited.at(-1) || endsShortString) awaited.pop();
    else if (inCode && source.startsWith("(/", at - 1) && !"/*".includes(source.charAt(at + 1))) awaited.push("/");
    else if (character === "{" && (inCode || source[at - 1] === "$")) awaited.push("}");
    else if (inCode && "\"'`".includes(character)) awaited.push(character);
  }
  return at;
}
function endOfContent(source, from, closing, form) {
  let at = from;
  while (at < source.length) {
    if (source[at] === "\\" && !form.raw) at += 2;
    else if (source[at] === "\n" && !form.multiline) break;
    else if (source.startsWith(closing, at)) {
      const quoteFollows = source[at + closing.length] === '"' || source[at + 1] === closing;
      if (form.doubles && source[at + 1] === closing) at += 2;
      else if (form.raw && closing === '"""' && quoteFollows) at++;
      else break;
    } else if (form.hole === "{" && source.startsWith("{{", at)) at += 2;
    else if (form.hole && source.startsWith(form.hole, at)) at = endOfHole(source, at + form.hole.length);
    else at++;
  }
  return Math.min(at, source.length);
}
function escaped(content, closing, form) {
  const single = form.doubles ? content.replaceAll(closing + closing, closing) : content;
  if (form.raw || form.keepsBackslash) return single.replaceAll("\\", "\\\\").replaceAll("\n", "\\n");
  return single.replace(/\\[^]|\n/g, (found) => {
    if (found === "\n") return "\\n";
    if (found === "\\\n") return "";
    return "\"'`".includes(found.charAt(1)) ? found.charAt(1) : found;
  });
}
function withPlainHoles(content, prefix, form) {
  const plain = (hole) => hole.replaceAll("'", '"');
  if (prefix.includes("f")) return content.replace(/(?<!\{)\{[^{}]+\}/g, plain);
  return form.hole ? content.replace(/\$\{[^{}]+\}/g, plain) : content;
}
function scanString(source, from, opening, form) {
  const quotesAt = opening.search(/["'`]/);
  const closing = form.closes?.(opening) ?? opening.slice(quotesAt);
  const end = endOfContent(source, from, closing, form);
  const closed = source.startsWith(closing, end);
  const prefix = opening.slice(0, quotesAt).toLowerCase().replace(/[ru@#]/g, "");
  const text = `${prefix}"${withPlainHoles(escaped(source.slice(from, end), closing, form), prefix, form)}"`;
  return { text, end: closed ? end + closing.length : end, closed };
}
var ESCAPES = { "\\n": "\n", "\\r": "\r", "\\t": "	", "\\\\": "\\" };
var stringValue = ({ text }) => text.slice(text.indexOf('"') + 1, -1).replace(/\\./g, (found) => ESCAPES[found] ?? found);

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

// src/source/lexer/dialects.ts
var SLASHES = String.raw`\/\/.*`;
var CHARACTER = String.raw`'(?:\\.[^'\n]{0,8}|[^'\\\n]|[\ud800-\udbff].)'`;
var REGEX = String.raw`\/(?<=(?:[=(,:[!&|?;{]|=>|\breturn|^)\s{0,80}\/)(?!>)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,4000}\/`;
var C_LIKE = { lineComment: SLASHES, blockComments: "flat", literal: CHARACTER };
var RUST = {
  ...C_LIKE,
  blockComments: "nested",
  strings: [
    { opens: '[bc]?r#{0,255}"', closes: (opening) => `"${opening.replace(/[^#]/g, "")}`, raw: true, multiline: true },
    { opens: '[bc]?"', multiline: true }
  ],
  tuples: true,
  // r#type, and the lifetime 'a
  word: String.raw`(?:r#|')\w+`
};
var GO = {
  ...C_LIKE,
  strings: [{ opens: "`", raw: true, multiline: true }, { opens: '"' }],
  optionalSemicolons: true
};
var JAVA = { ...C_LIKE, strings: [{ opens: '"""', multiline: true }, { opens: '"' }] };
var KOTLIN = {
  ...C_LIKE,
  blockComments: "nested",
  strings: [
    { opens: String.raw`\$\$"""`, raw: true, multiline: true },
    { opens: '"""', raw: true, multiline: true, hole: "${" },
    { opens: '"', hole: "${" }
  ],
  word: "`[^`\\n]{1,400}`",
  optionalSemicolons: true
};
var CSHARP = {
  ...C_LIKE,
  strings: [
    { opens: String.raw`\${0,9}"{3,99}`, raw: true, multiline: true },
    { opens: String.raw`(?:\$@|@\$)"`, raw: true, doubles: true, multiline: true, hole: "{" },
    { opens: '@"', raw: true, doubles: true, multiline: true },
    { opens: String.raw`\$"`, hole: "{" },
    { opens: '"' }
  ],
  word: String.raw`@\w+`,
  directives: true
};
var C = {
  ...C_LIKE,
  strings: [
    {
      // R"sql( … )sql"
      opens: String.raw`(?:u8|[uUL])?R"[^\s()\\]{0,16}\(`,
      closes: (opening) => `)${opening.slice(opening.indexOf('"') + 1, -1)}"`,
      raw: true,
      multiline: true
    },
    { opens: '(?:u8|[uUL])?"' }
  ],
  literal: String.raw`'(?:\\.|[^'\\\n]){1,8}'`,
  directives: true
};
var TYPESCRIPT = {
  ...C_LIKE,
  // The text of JSX may hold `https://…` and `don't`.
  lineComment: String.raw`(?<!\bhttps?:)${SLASHES}`,
  strings: [{ opens: "`", multiline: true, hole: "${" }, { opens: '"' }, { opens: String.raw`(?<!\w)'` }],
  literal: REGEX,
  word: String.raw`#\w+`,
  optionalSemicolons: true
};
var RAW_PREFIX = "(?:[rR][bBfF]?|[bBfF][rR])";
var PYTHON = {
  lineComment: "#.*",
  tuples: true,
  strings: [
    { opens: `${RAW_PREFIX}(?:"""|''')`, keepsBackslash: true, multiline: true },
    { opens: `${RAW_PREFIX}["']`, keepsBackslash: true },
    { opens: `[bBfFuU]?(?:"""|''')`, multiline: true },
    { opens: `[bBfFuU]?["']` }
  ]
};
var FLATBUFFERS = { lineComment: SLASHES, blockComments: "flat", strings: [{ opens: `["']` }] };
var THRIFT = { ...FLATBUFFERS, lineComment: `${SLASHES}|#.*` };
var SQL = {
  // MySQL's `# note`, but not SQL Server's `#temporary` or the operator `#>`.
  lineComment: "--.*|#[ #].*",
  blockComments: "flat",
  strings: [
    { opens: "[eE]'", doubles: true, multiline: true },
    { opens: "'", raw: true, doubles: true, multiline: true }
  ],
  // "name", `name`, and ${name} for a part that the program fills in
  word: '"[^"\\n]{1,200}"|`[^`\\n]{1,200}`|\\$\\{[^{}\\n]{0,200}\\}'
};
var ANY_OTHER = {
  lineComment: "(?!)",
  strings: [
    { opens: `"""|'''`, multiline: true },
    { opens: String.raw`"|(?<!\w)'`, multiline: true }
  ]
};

// src/source/lexer/tree.ts
var TreeBuilder = class {
  constructor(dialect) {
    this.dialect = dialect;
  }
  dialect;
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
    if (group.items.at(-1)?.text === "," && !this.dialect.tuples) group.items.pop();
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
var NEVER = "(?!)";
var DIRECTIVE = String.raw`#(?<=^[ \t]*#)(?:"[^"\n]{0,400}"|\\\n|\/\/.*|\/\*[^]*?\*\/|(?!\/\*).){0,100000}`;
var NUMBER = String.raw`\d\w*(?:[.']\d\w*){0,20}`;
var WORD = String.raw`[\w$\u00c0-\ufefe]+`;
var MARK = String.raw`::|->|=>|\.\.\.|&&|\|\||<<(?!\w+ as )|[=!]==|[=!<+\-:]=|\S`;
var lexerOf = memo((dialect) => {
  const choices = [
    String.raw`${dialect.lineComment}|\\\n`,
    dialect.blockComments ? String.raw`\/\*` : NEVER,
    dialect.directives ? DIRECTIVE : NEVER,
    `${dialect.literal ?? NEVER}|${NUMBER}`,
    dialect.strings.map(({ opens }) => opens).join("|"),
    `${dialect.word ?? NEVER}|${WORD}`,
    MARK
  ];
  return {
    source: choices.map((choice) => `(${choice})`).join("|"),
    formOf: memo((opening) => dialect.strings.find(({ opens }) => RegExp(`^(?:${opens})$`).test(opening)))
  };
});
function endOfComment(source, from, { blockComments }) {
  const marks = blockComments === "nested" ? /\/\*|\*\//g : /\*\//g;
  marks.lastIndex = from;
  let depth = 1;
  for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return void 0;
}
function endOfDeadBranch(source, from) {
  const directives = /^[ \t]*#[ \t]*(if|el|endif)/gm;
  directives.lastIndex = from;
  let depth = 0;
  for (let found = directives.exec(source); found; found = directives.exec(source)) {
    if (found[1] === "if") depth++;
    else if (depth === 0) return found.index;
    else if (found[1] === "endif") depth--;
  }
  return source.length;
}
var withoutDirectives = memo((dialect) => ({ ...dialect, directives: false }));
function directiveToken(text, line, dialect) {
  const items = [];
  scan(text.slice(1), withoutDirectives(dialect), (token) => items.push({ ...token, line }));
  return { kind: "directive", text: `#${normalText(items)}`, line, items };
}
function scan(source, dialect, emit) {
  const { source: pattern, formOf } = lexerOf(dialect);
  const lexer = new RegExp(pattern, "gm");
  const lineAt = lineFinder(source);
  let lastLine2 = 0;
  for (let found = lexer.exec(source); found; found = lexer.exec(source)) {
    const [text, skipped, comment, directive, literal, opening, word] = found;
    if (skipped === "\\\n" && lineAt(found.index) === lastLine2) lastLine2++;
    if (skipped) continue;
    const line = lineAt(found.index);
    const token = { kind: "mark", text, line, indent: void 0, items: NO_TOKENS };
    const form = opening && formOf(opening);
    if (comment) {
      const end = endOfComment(source, lexer.lastIndex, dialect);
      lexer.lastIndex = end ?? source.length;
      if (end) continue;
      token.brokenAt = line;
    } else if (directive) {
      Object.assign(token, directiveToken(text, line, dialect));
      if (/^#if (0|false)$/.test(token.text)) lexer.lastIndex = endOfDeadBranch(source, lexer.lastIndex);
    } else if (form) {
      const string = scanString(source, lexer.lastIndex, opening, form);
      lexer.lastIndex = string.end;
      token.kind = "string";
      token.text = string.text;
      if (!string.closed) token.brokenAt = line;
    } else if (literal) {
      token.kind = "number";
      if (/^0x/i.test(text)) token.text = text.toLowerCase();
    } else if (word) token.kind = "word";
    else if (text === ";" && dialect.optionalSemicolons) token.kind = "separator";
    if (line > lastLine2) token.indent = found.index - source.lastIndexOf("\n", found.index) - 1;
    lastLine2 = lineAt(lexer.lastIndex - 1);
    emit(token);
  }
}
function tokenize(source, dialect) {
  const builder = new TreeBuilder(dialect);
  scan(source, dialect, (token) => builder.add(token));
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
  joinRuns,
  joinAnnotations,
  joinOperators,
  joinAngles,
  isBlock,
  startsAnotherLine,
  nestByIndentation,
  stringValue,
  isString,
  partsOf,
  expressionAt,
  mayBeShared,
  namesOfCode,
  Constants,
  expand,
  textOf,
  RUST,
  GO,
  JAVA,
  KOTLIN,
  CSHARP,
  C,
  TYPESCRIPT,
  PYTHON,
  FLATBUFFERS,
  THRIFT,
  SQL,
  ANY_OTHER,
  tokenize
};
