import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  HEREDOC_LINES,
  scan
} from "./source-lexer-scan.js";
import {
  CLOSERS,
  DEAD_BRANCH,
  NO_TOKENS,
  has,
  indentAt,
  isGroup,
  isWord,
  oneOf,
  startsLine
} from "./source-languages-index.js";
import {
  TextBuilder
} from "./source-text-builder.js";
import {
  memo
} from "./async.js";
import {
  Unreadable
} from "./errors.js";
import {
  lineFinder
} from "./text.js";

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
  const joined = new TextBuilder();
  let last = "(";
  for (const { text } of pieces) {
    if (needsSpace(last, text)) joined.add(" ");
    joined.add(text);
    last = text;
  }
  return joined.text();
}
var normalText = (tokens) => joinPieces(piecesOf(tokens));

// src/source/lexer/strings.ts
function prefixOf(opening) {
  const [, sigil, letters = ""] = /^([%~]\w*)|^([\w$@#]*)["'`]/.exec(opening) ?? [];
  return sigil ?? letters.toLowerCase().replace(/[ru@#]/g, "");
}
var BACKSLASH = /\\(?:(\\)|(["'`])|\n)/g;
function escaped(content, isRaw) {
  const plain = isRaw ? content.replace(/\\/g, "\\\\") : content.replace(BACKSLASH, "$1$1$2");
  return plain.replace(/\n/g, "\\n");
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
  constructor(text, language, most) {
    this.text = text;
    this.language = language;
    this.most = most;
    this.lineAt = lineFinder(text);
  }
  text;
  language;
  most;
  lineAt;
  /** The line on which the last token ended, or to which a backslash has carried it. */
  lastLine = 0;
  count = 0;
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
      const isSeparator = written === ";" && this.language.optionalSemicolons;
      if (number) yield this.token("number", /^0x/i.test(number) ? number.toLowerCase() : number, start, end);
      else if (word) yield this.token("word", word, start, end);
      else if (written === "\\\n") this.carryLine(start, end);
      else yield this.token(isSeparator ? "separator" : "mark", written, start, end);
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
    if (++this.count > this.most) throw new Unreadable(`is over the limit of ${this.most} tokens`);
    const line = this.lineAt(start);
    const indent = line > this.lastLine ? indentAt(this.text, start) : void 0;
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
function tokensOf(text, language, { comments = false, most = Infinity } = {}) {
  const tokens = new Lexer(text, language, most).tokens(comments);
  return language.preprocessor ? joinDirectives(tokens) : tokens;
}

export {
  piecesOf,
  joinPieces,
  normalText,
  stringValue,
  tokensOf
};
