import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  scan
} from "./source-lexer-scan.js";
import {
  UNKNOWN,
  languageOf
} from "./source-languages-index.js";
import {
  TextBuilder
} from "./source-text-builder.js";

// src/source/source.ts
function docstringFinder(text) {
  const before = /(?<=(?<![^\n])(?<!\\\n)[ \t]*([rRuU]?))/y;
  const after = /[ \t]*(?:#|\n|$)/y;
  let [at, brackets] = [0, 0];
  return ({ form, start, end }) => {
    for (; at < start; at++) {
      const character = text.charAt(at);
      if ("([{".includes(character)) brackets++;
      else if (")]}".includes(character)) brackets--;
    }
    at = end;
    if (form.kind !== "string" || brackets > 0) return void 0;
    before.lastIndex = start;
    after.lastIndex = end;
    const prefix = before.exec(text)?.[1];
    return prefix !== void 0 && after.test(text) ? start - prefix.length : void 0;
  };
}
function mayBeCode(text, { start, end, unclosed }, { toolComment }) {
  const written = text.slice(start, end);
  const isShebang = start === 0 && written.startsWith("#!");
  const isGlued = /[^\s;,(){}>]/.test(text.charAt(start - 1));
  const lineStart = start - (/[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0].length ?? 0);
  const cutsContinuedLine = text.startsWith("\\\n", lineStart - 2);
  const runsOn = unclosed && written.includes("\n");
  return isShebang || isGlued || cutsContinuedLine || runsOn || toolComment?.test(written) === true;
}
var isBlank = (character) => character === " " || character === "	";
function removal(text, start, end, floor) {
  let [from, to] = [start, end];
  while (from > floor && isBlank(text.charAt(from - 1))) from--;
  while (isBlank(text.charAt(to))) to++;
  const lineBreaks = text.slice(start, end).replace(/[^\n]+/g, "");
  const [before, after] = [text[from - 1] ?? "\n", text[to] ?? "\n"];
  if (after === "\n" || lineBreaks) return { from, to, filler: lineBreaks };
  if (before === "\n") return { from: start, to, filler: "" };
  return { from, to, filler: "([".includes(before) || ")],;".includes(after) ? "" : " " };
}
function removeComments(text, language, isKept) {
  const docstringStart = language.indentedBlocks ? docstringFinder(text) : void 0;
  const [code, masked] = [new TextBuilder(), new TextBuilder()];
  let [inCode, inMasked] = [0, 0];
  for (const span of scan(text, language.forms)) {
    const docstring = docstringStart?.(span);
    const start = docstring ?? span.start;
    if ((span.form.kind === "comment" || docstring !== void 0) && !isKept({ ...span, start })) {
      const { from, to, filler } = removal(text, start, span.end, inMasked);
      code.add(text.slice(inCode, from) + filler);
      masked.add(text.slice(inMasked, from) + filler);
      inCode = inMasked = to;
    } else {
      const from = Math.max(span.start, inMasked);
      masked.add(text.slice(inMasked, from) + '"'.repeat(span.end - from));
      inMasked = span.end;
    }
  }
  code.add(text.slice(inCode));
  masked.add(text.slice(inMasked));
  return { code: code.text(), masked: masked.text() };
}
var readSource = (path, text) => removeComments(text, languageOf(path, text), () => false);
function withoutComments(path, text) {
  const language = languageOf(path, text);
  if (language === UNKNOWN) return text;
  const keepsAll = language.commentsAreCode?.test(text) === true;
  const { code, masked } = removeComments(text, language, (span) => keepsAll || mayBeCode(text, span, language));
  const kept = new TextBuilder();
  let at = 0;
  for (const { 0: blank, index } of masked.matchAll(/(?<![^\n])(?<!\\\n)[ \t]*\n/g)) {
    kept.add(code.slice(at, index));
    at = index + blank.length;
  }
  kept.add(code.slice(at));
  return kept.text();
}

export {
  readSource,
  withoutComments
};
