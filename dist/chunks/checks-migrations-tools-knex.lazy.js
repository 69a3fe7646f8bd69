import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  directlyIn,
  named
} from "./checks-migrations-tools-tool.js";
import {
  inCode
} from "./checks-migrations-code-sql.js";
import "./source-source.js";
import "./collections.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/knex.ts
var NAME = /(?<!\.d)\.(?:[cm]?js|ts|coffee)$/;
var tool = {
  title: "Knex",
  sign: { name: /^[^/]*\.[cm]?[jt]s$/, text: /^(?=[^]*\bknex\b)[^]*\bup\b/i },
  read: (folder) => named(directlyIn(folder), NAME).map(({ file }) => ({ id: file.name, file })),
  difference: inCode,
  says: { removed: "Knex will call the folder corrupt, and refuse to migrate a database that has applied it" },
  mend: { create: "`knex migrate:make`" }
};
export {
  tool
};
