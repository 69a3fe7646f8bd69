import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  isImplied,
  withBlocks
} from "./source-lexer-indentation.js";
import {
  replaceInLarge
} from "./checks-migrations-edits-text.js";
import {
  tokensOf
} from "./source-lexer-tokens.js";
import {
  CLOSERS
} from "./source-languages-index.js";
import {
  TextBuilder
} from "./source-text-builder.js";
import {
  LIMITS
} from "./limits.js";

// src/checks/migrations/edits/statements.ts
var SPACE = "";
var ASKS_FOR_MORE = /^(?:[,.=+\-\\:]|&&|\|\||=>|<<|and|or)$/;
var GOES_ON = /^(?:[.?:|&+\-*={]|&&|\|\||[-=]>|extends|implements)$/;
var BRANCH = /^(?:else|elif|elseif|except|catch|finally)$/;
var PROMISE = /^\.\s*(?:then|catch)\b/;
var withoutIndents = (string) => replaceInLarge(string, /(?<![ \t])[ \t]*\\n(?:[ \t]|\\n){0,999}/g, "\\n").replace(/^(\w*")(?:\\n)?[ \t]*/, "$1");
var Splitter = class {
  constructor(text, syntax, wanted) {
    this.text = text;
    this.syntax = syntax;
    this.wanted = wanted;
  }
  text;
  syntax;
  wanted;
  statements = [];
  isBroken = false;
  open = [];
  draft;
  previous;
  last = "";
  add(token) {
    const { syntax, text } = this;
    const word = this.wordOf(token);
    if (word === void 0) return;
    if (token.indent !== void 0 && !this.isInBrackets()) this.startLine(word);
    const { last } = this;
    const innermost = this.open.at(-1);
    const isKeyword = last !== "." && text[token.end] !== ":";
    const closer = /^[([{]$/.test(word) ? CLOSERS[word] : void 0;
    const endsStatement = word === ";" && !this.isInBrackets() && this.draft?.first !== "for";
    if (endsStatement || word === "," && innermost?.isList) this.endStatement();
    else if (/^[)\]}]$/.test(word) || word === "end" && isKeyword && syntax.opensWithWord) this.close(word, token);
    else if (closer && !this.isInBrackets() && syntax.lists?.test(`${this.draft?.first ?? ""} ${last} ${word}`))
      this.openBlock(token, { closer, isList: true });
    else if (word === "{" && this.bracesHoldBlock(token)) this.openBlock(token, { closer: "}" });
    else if (isKeyword && syntax.opensWithWord?.test(word)) this.openBlock(token, { closer: "end" });
    else {
      if (word === "." && PROMISE.test(text.slice(token.start, token.start + 9))) this.previous = this.endPart();
      const startsValue = !this.draft || ASKS_FOR_MORE.test(last) || /^(?:[(|]|private|else|then)$/.test(last);
      const draft = this.append(word, token);
      if (closer) this.open.push({ closer });
      if (isKeyword && startsValue && syntax.opensAtItsEnd?.test(word)) draft.opensBlock = true;
    }
    this.last = word;
  }
  finish() {
    this.endStatement();
    this.isBroken ||= this.open.length > 0;
  }
  wordOf(token) {
    const { text, syntax } = this;
    const { kind, start, end } = token;
    this.isBroken ||= token.brokenAt !== void 0;
    if (isImplied(token)) return kind === "separator" ? void 0 : token.text;
    const isSymbolAt = (at) => syntax.opensWithWord && /^[^\w"':?]:\w/.test(text.slice(at - 1, at + 2));
    if (token.text === ":" && isSymbolAt(start) && token.indent === void 0) return void 0;
    if (kind === "word" && isSymbolAt(start - 1)) return `:${token.text}`;
    let word = token.brokenAt ? text.slice(start) : token.text;
    if (kind === "string") {
      if (text[start] === "<" || text.slice(start, end).includes("\n")) word = withoutIndents(word);
      if (syntax.staysAsWritten?.(text.charAt(start), word)) word = `'${word}`;
    }
    return word.includes(" ") ? replaceInLarge(word, / /g, SPACE) : word;
  }
  bracesHoldBlock(token) {
    const { beforeBlock, beforeObject } = this.syntax;
    const before = this.text.slice(Math.max(0, token.start - 80), token.start);
    return isImplied(token) || beforeBlock?.test(this.last) === true && !beforeObject?.test(before);
  }
  isInBrackets() {
    const innermost = this.open.at(-1);
    return innermost !== void 0 && (!innermost.header || innermost.isList === true);
  }
  startLine(word) {
    const { syntax, draft } = this;
    const awaitsBody = !syntax.opensWithWord && /^(?:if|else|for|while) (?:\)|else)$/.test(`${draft?.first ?? ""} ${this.last}`);
    const goesOn = ASKS_FOR_MORE.test(this.last) || GOES_ON.test(word) || awaitsBody;
    if (syntax.endsWithLine && !goesOn) this.endPart();
  }
  append(word, token) {
    if (this.draft) {
      this.draft.words.add(` ${word}`);
      return this.draft;
    }
    const isSameLine = this.syntax.opensWithWord && token.indent === void 0;
    const goesOn = GOES_ON.test(word) || BRANCH.test(word) || isSameLine || /^[,)\]]$/.test(word);
    const parent = this.open.findLast(({ header }) => header)?.header;
    if (word === "else" && !this.syntax.opensWithWord) this.previous ??= this.statements.at(-1);
    const previous = goesOn ? this.previous : void 0;
    const statement = { text: "", start: token.start, parent, previous, body: void 0 };
    this.previous = void 0;
    this.draft = { statement, words: new TextBuilder(), first: word };
    this.draft.words.add(word);
    return this.draft;
  }
  /** Gives the part that was being read, or else the one whose block has just closed. */
  endPart() {
    if (!this.draft) return this.previous;
    const { statement, words, opensBlock } = this.draft;
    statement.text = words.text();
    this.draft = void 0;
    if (this.wanted?.test(statement.text) ?? true) {
      this.statements.push(statement);
      statement.parent?.body?.push(statement);
    }
    if (opensBlock) this.enter(statement, { closer: "end" });
    return statement;
  }
  endStatement() {
    this.endPart();
    this.previous = void 0;
  }
  openBlock(token, block) {
    const draft = this.draft ?? this.append("", token);
    draft.opensBlock = false;
    this.endPart();
    if (isImplied(token)) draft.statement.text = draft.statement.text.replace(/ :$/, "");
    this.enter(draft.statement, block);
  }
  enter(header, block) {
    header.body = [];
    if (this.open.push({ ...block, header }) > LIMITS.nesting) this.isBroken = true;
  }
  close(word, token) {
    if (word === "end" || this.open.at(-1)?.header) this.endPart();
    const closed = this.open.at(-1)?.closer === word ? this.open.pop() : void 0;
    this.isBroken ||= !closed;
    if (closed?.header) this.previous = closed.header;
    else this.append(word, token);
  }
};
function statementsOf(text, syntax, wanted) {
  const splitter = new Splitter(text, syntax, wanted);
  const tokens = tokensOf(text, syntax.language);
  for (const token of syntax.language.indentedBlocks ? withBlocks(tokens) : tokens) splitter.add(token);
  splitter.finish();
  return { statements: splitter.statements, isBroken: splitter.isBroken };
}

export {
  SPACE,
  statementsOf
};
