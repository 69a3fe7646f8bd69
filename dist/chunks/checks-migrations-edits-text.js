import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  TextBuilder
} from "./source-text-builder.js";
import {
  lineFinder
} from "./text.js";

// src/checks/migrations/edits/text.ts
var compareTexts = (a, b) => Number(a > b) - Number(a < b);
function replaceInLarge(text, pattern, replacement) {
  const pieces = new TextBuilder();
  let at = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    pieces.add(text.slice(at, index) + replacement);
    at = index + found.length;
  }
  pieces.add(text.slice(at));
  return pieces.text();
}
function firstChange(before, after, ignored = "", old = 0, now = 0) {
  for (; old < before.length || now < after.length; old++, now++) {
    while (old < before.length && ignored.includes(before.charAt(old))) old++;
    while (now < after.length && ignored.includes(after.charAt(now))) now++;
    if (before[old] !== after[now]) return now;
  }
  return void 0;
}
var editAt = (text, offset) => ({ line: lineFinder(text)(Math.min(offset, text.length - 1)) });
function inText(before, after, ignored) {
  if (before.encoding !== after.encoding) return { line: 1 };
  const offset = firstChange(before.text, after.text, ignored);
  return offset === void 0 ? void 0 : editAt(after.text, offset);
}
var betweenLineBreaks = (before, after) => inText(before, after, "\n");
var inLines = (before, after) => before.hasByteOrderMark === after.hasByteOrderMark ? inText(before, after) : { line: 1 };
var inBytes = (before, after) => inLines(before, after) ?? { line: 1 };
var Cursor = class {
  rest = "";
  start = 0;
  passages;
  constructor(passages) {
    this.passages = passages[Symbol.iterator]();
    this.skip(0);
  }
  skip(length) {
    this.rest = this.rest.slice(length);
    while (!this.rest) {
      const { value } = this.passages.next();
      if (!value) return;
      this.rest = value.text;
      this.start = value.start;
    }
  }
};
function inPassages(before, oldPassages, after, passages) {
  const [old, now] = [new Cursor(oldPassages), new Cursor(passages)];
  while (old.rest || now.rest) {
    const length = Math.min(old.rest.length, now.rest.length);
    if (!length || old.rest.slice(0, length) !== now.rest.slice(0, length))
      return editAt(after.text, firstChange(before.text, after.text, " 	\n", old.start, now.start) ?? now.start);
    old.skip(length);
    now.skip(length);
  }
  return void 0;
}

export {
  compareTexts,
  replaceInLarge,
  betweenLineBreaks,
  inLines,
  inBytes,
  inPassages
};
