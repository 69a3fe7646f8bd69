import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  memo
} from "./async.js";

// src/source/lexer/scan.ts
var HEREDOC_LINES = { kind: "string", open: /(?!)/ };
var NEVER = "(?!)";
var openersOf = memo((forms) => {
  const groups = forms.map(({ open }) => `(${open.source})`).join("|");
  return { plain: new RegExp(groups, "gm"), embedded: new RegExp(`${groups}|[(){}]`, "gm") };
});
var marksOf = memo(
  (form) => memo((opener) => {
    const [close = "", pair] = [form.close?.(opener), form.nests?.(opener)];
    const escape = `${form.backslash ? String.raw`\\[^]` : NEVER}|${form.doubles ? close + close : NEVER}`;
    const endingAt = (end) => new RegExp(`(${form.embeds?.source ?? NEVER})|(${escape})|(${pair?.open ?? NEVER})|${end}`, "gm");
    return { outermost: endingAt(form.oneLine ? `${close}|(?=\\n)` : close), nested: endingAt(pair?.close ?? NEVER) };
  })
);
var Scanner = class {
  constructor(text, forms) {
    this.text = text;
    this.forms = forms;
  }
  text;
  forms;
  at = 0;
  /** The strings whose embedded code is being read, outermost first. */
  hosts = [];
  /** The lines of the heredocs that this line has opened. */
  heredoc;
  *spans() {
    const { plain, embedded } = openersOf(this.forms);
    while (this.at < this.text.length) {
      const openers = this.hosts.length ? embedded : plain;
      openers.lastIndex = this.at;
      const match = openers.exec(this.text);
      let span;
      if (this.heredoc && (!match || match.index >= this.heredoc.start)) span = this.passHeredoc(this.heredoc);
      else if (match) span = this.take(match);
      else break;
      if (span && !this.hosts.length) yield span;
    }
    const [outermost] = this.hosts;
    if (outermost) yield this.runToTheEnd(outermost.span);
  }
  /** Gives the span that starts at this match or, after embedded code, goes on from it; but only once it has ended. */
  take(match) {
    const { 0: opener, index: start } = match;
    this.at = start + opener.length;
    const form = this.forms[match.indexOf(opener, 1) - 1];
    if (!form) return this.countBracket(opener);
    if (form.kind === "code") return void 0;
    const span = { form, start, end: this.at, from: start, to: this.at, unclosed: false };
    if (!form.close) return span;
    const marks = marksOf(form)(opener);
    if (form.kind === "heredoc") return this.findHeredoc(span, marks.outermost);
    span.from = this.at;
    return this.readOn({ span, marks, nesting: 0, brackets: 0 });
  }
  /** Reads to the end of a comment or string, or to the code that it embeds. */
  readOn(open) {
    const { span } = open;
    for (; ; ) {
      const marks = open.nesting ? open.marks.nested : open.marks.outermost;
      marks.lastIndex = this.at;
      const mark = marks.exec(this.text);
      if (!mark) return this.runToTheEnd(span);
      const [closer, embed, escape, nested] = mark;
      this.at = marks.lastIndex;
      if (escape) continue;
      if (embed) return void this.hosts.push(open);
      if (nested) open.nesting++;
      else if (open.nesting) open.nesting--;
      else {
        span.to = mark.index;
        span.end = this.at;
        span.unclosed = span.form.oneLine === true && !closer;
        return span;
      }
    }
  }
  runToTheEnd(span) {
    this.at = this.text.length;
    return { ...span, to: this.at, end: this.at, unclosed: true };
  }
  countBracket(bracket) {
    const host = this.hosts.at(-1);
    if (!host) return void 0;
    host.brackets += "({".includes(bracket) ? 1 : -1;
    if (host.brackets >= 0) return void 0;
    this.hosts.pop();
    return this.readOn({ ...host, brackets: 0 });
  }
  /** A second heredoc of one line has its text below that of the first. */
  findHeredoc(opener, terminator) {
    const { text } = this;
    const from = text.indexOf("\n", this.heredoc?.end ?? this.at) + 1 || text.length;
    terminator.lastIndex = from;
    const found = terminator.exec(text);
    const span = { ...opener, from, to: found?.index ?? text.length, unclosed: !found };
    const end = found ? terminator.lastIndex : text.length;
    this.heredoc = { ...span, form: HEREDOC_LINES, start: this.heredoc?.start ?? from, end };
    return span;
  }
  /** A string on the opener's line may have run into these lines, or past them. */
  passHeredoc(lines) {
    this.heredoc = void 0;
    const start = Math.max(lines.start, this.at);
    this.at = Math.max(lines.end, this.at);
    return { ...lines, start, end: this.at };
  }
};
var scan = (text, forms) => new Scanner(text, forms).spans();

export {
  HEREDOC_LINES,
  scan
};
