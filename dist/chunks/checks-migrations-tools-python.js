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
} from "./errors.js";

// src/checks/migrations/tools/python.ts
var pythonStatements = (source) => statementsOf(source, syntaxOf(PYTHON)).statements;
function assignmentsTo(name, statements, source) {
  const target = new RegExp(String.raw`^${name} (?::[^=]*|\+)?= `);
  return statements.filter(({ text }) => target.test(text)).map(({ text, start }) => ({ value: text.replace(target, ""), line: lineFinder(source)(start) }));
}

export {
  pythonStatements,
  assignmentsTo
};
