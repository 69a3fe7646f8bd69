import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  byNumber,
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

// src/checks/migrations/tools/ecto.ts
var NAME = /^(?<version>\d+)_(?<label>.*)\.exs$/;
var tool = {
  title: "Ecto",
  sign: { name: /(?:^|\/)\d+_.*\.exs$/ },
  read: ({ files }) => named(files, NAME).map(({ file, groups: { version, label } }) => ({ ...byNumber(file, version), label })),
  nested: true,
  difference: inCode,
  labels: "unique",
  squash: { dumps: { folder: "migrations", files: ["structure.sql"] } },
  says: { duplicate: "Ecto will refuse to migrate" },
  mend: { create: "`mix ecto.gen.migration`", squash: "`mix ecto.dump`, and delete only the oldest" }
};
export {
  tool
};
