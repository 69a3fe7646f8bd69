import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  lineFinder
} from "./errors.js";

// src/checks/migrations/edits/text.ts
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
function inPassages(before, old, after, now) {
  const joined = (passages) => passages.map(({ text }) => text).join("");
  const offset = firstChange(joined(old), joined(now));
  if (offset === void 0) return void 0;
  const startIn = (passages) => {
    let passed = 0;
    return (passages.find(({ text }) => (passed += text.length) > offset) ?? passages.at(-1))?.start ?? 0;
  };
  return editAt(after.text, firstChange(before.text, after.text, " 	\n", startIn(old), startIn(now)) ?? 0);
}

export {
  betweenLineBreaks,
  inLines,
  inBytes,
  inPassages
};
