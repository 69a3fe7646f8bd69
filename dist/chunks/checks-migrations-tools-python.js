import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  statementsOf
} from "./checks-migrations-edits-statements.js";
import {
  syntaxOf
} from "./checks-migrations-edits-languages.js";
import {
  PYTHON
} from "./source-languages-index.js";
import {
  lineFinder
} from "./text.js";

// src/checks/migrations/tools/python.ts
var pythonStatements = (source, wanted) => statementsOf(source, syntaxOf(PYTHON), wanted).statements;
function assignmentsTo(name, statements, source) {
  const target = new RegExp(String.raw`^${name} (?::[^=]*|\+)?= `);
  return statements.filter(({ text }) => target.test(text)).map(({ text, start }) => ({ value: text.replace(target, ""), line: lineFinder(source)(start) }));
}
var isKeyword = (argument) => /^\w+ = /.test(argument);
function argumentsAt(text, from) {
  const all = [];
  let [depth, start] = [0, from];
  for (const { 0: mark, index } of text.slice(from).matchAll(/(?<= )[()[\]{},](?= |$)/g)) {
    if ("([{".includes(mark)) depth++;
    else if (depth === 0) {
      all.push(text.slice(start, from + index).trim());
      start = from + index + 1;
      if (mark !== ",") break;
    } else if (mark !== ",") depth--;
  }
  return { all: all.filter(Boolean), end: start - 1 };
}
var withArguments = (call, rewrite) => (statement) => [...statement.matchAll(call)].reduceRight((text, { 0: opening, index }) => {
  const from = index + opening.length;
  const { all, end } = argumentsAt(text, from);
  return [text.slice(0, from), rewrite(all).join(" , "), text.slice(end)].filter(Boolean).join(" ");
}, statement);

export {
  pythonStatements,
  assignmentsTo,
  isKeyword,
  withArguments
};
