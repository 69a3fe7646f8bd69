import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  CLOSERS,
  NO_TOKENS,
  oneOf
} from "./source-languages-index.js";

// src/source/lexer/indentation.ts
var opensSuite = oneOf("class def async if elif else for while try except finally with case");
var isImplied = ({ start, end }) => start === end;
var Blocks = class {
  /** The tokens that can be passed on. */
  ready = [];
  suites = [];
  closers = [];
  last;
  /** The statement's strings so far, while it has nothing else. It may be a docstring. */
  strings = [];
  first;
  /** Each takes a colon for itself. */
  lambdas = 0;
  /** Where a suite may start, after the last token. */
  suiteStart;
  add(token) {
    const isOutside = !this.closers.length;
    if (isOutside && token.indent !== void 0) this.startLine(token.indent, token.line);
    else if (this.suiteStart === "anywhere") this.openSuite({ indent: Infinity });
    this.suiteStart = void 0;
    if (isOutside && token.text === ";") this.endStatement();
    else if (!this.first && token.kind === "string" && !token.brokenAt) this.strings.push(token);
    else {
      for (const string of this.strings.splice(0)) this.ready.push(string);
      this.ready.push(token);
      this.first ??= token;
      if (isOutside) this.followColons(token);
      if (token.kind === "mark") this.followBrackets(token.text);
    }
    this.last = token;
  }
  finish() {
    this.startLine(0, this.last?.line);
  }
  followColons({ text }) {
    if (text === "lambda") this.lambdas++;
    else if (text === ":" && this.lambdas) this.lambdas--;
    else if (text === ":") {
      const isHeader = opensSuite(this.first) && this.last?.text !== "case";
      this.suiteStart = isHeader ? "anywhere" : "below";
    }
  }
  followBrackets(mark) {
    const closer = CLOSERS[mark];
    if (closer && mark !== "<") this.closers.push(closer);
    else if (mark === this.closers.at(-1) || mark === "}" && this.closers.includes(mark))
      this.closers.length = this.closers.lastIndexOf(mark);
  }
  startLine(indent, line) {
    const { suites } = this;
    if (this.suiteStart) this.openSuite({});
    else this.endStatement();
    const innermost = suites.at(-1);
    if (!innermost) return;
    const isFirstLine = innermost.indent === void 0;
    if (isFirstLine && indent > (suites.at(-2)?.indent ?? 0)) innermost.indent = indent;
    else if (isFirstLine || indent > 0 && !suites.some((suite) => suite.indent === indent))
      innermost.brokenAt ??= line;
    while (suites.length && indent < (suites.at(-1)?.indent ?? Infinity)) {
      this.imply("mark", "}", suites.pop()?.brokenAt);
      this.imply("separator", ";");
    }
  }
  openSuite(suite) {
    this.imply("mark", "{");
    this.suites.push(suite);
    this.first = void 0;
  }
  endStatement() {
    if (this.first) this.imply("mark", ";");
    this.first = void 0;
    this.strings = [];
    this.lambdas = 0;
  }
  imply(kind, text, brokenAt) {
    const { line = 1, end = 0 } = this.last ?? {};
    this.ready.push({ kind, text, line, indent: void 0, items: NO_TOKENS, start: end, end, brokenAt });
  }
};
function* withBlocks(tokens) {
  const blocks = new Blocks();
  for (const token of tokens) {
    blocks.add(token);
    yield* blocks.ready.splice(0);
  }
  blocks.finish();
  yield* blocks.ready;
}

export {
  isImplied,
  withBlocks
};
