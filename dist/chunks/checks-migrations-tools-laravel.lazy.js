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

// src/checks/migrations/tools/laravel.ts
var NAME = /^(?<id>[^_]*_.*)\.php$/;
var tool = {
  title: "Laravel",
  sign: { name: /^\d{4}_\d\d_\d\d_\d+_.*\.php$/ },
  read: (folder) => named(directlyIn(folder), NAME).map(({ file, groups: { id = "" } }) => ({ id, file })),
  difference: inCode,
  squash: { dumps: { folder: "migrations", files: ["schema/*-schema.{sql,dump}"] } },
  says: {},
  mend: { create: "`php artisan make:migration`", squash: "`php artisan schema:dump --prune`" }
};
export {
  tool
};
