import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  byNumber,
  named
} from "./checks-migrations-tools-tool.js";
import {
  inBytes,
  inContent,
  otherContent
} from "./checks-migrations-code-sql.js";
import "./source-source.js";
import "./collections.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/refinery.ts
var NAME = /^(?<prefix>[UV])(?<version>\d+(?:\.\d+)?)__(?<label>\w+)\.(?:sql|rs)$/;
var inModule = inContent(({ path, text }) => otherContent(path, text, "exact"));
var tool = {
  title: "refinery",
  sign: { name: /(?:^|\/)[VU]\d+__\w+\.(?:sql|rs)$/, crate: "refinery" },
  read: ({ files }) => named(files, NAME).map(({ file, groups: { prefix, version, label } }) => ({
    ...byNumber(file, version),
    label,
    kind: prefix === "U" ? "unordered" : void 0
  })),
  nested: true,
  difference: (before, after) => (after.path.endsWith(".rs") ? inModule : inBytes)(before, after),
  ordered: "by number",
  labels: "fixed",
  sql: {
    transaction: "one script",
    history: {
      table: "refinery_schema_history",
      columns: "version integer PRIMARY KEY, name varchar(255), applied_on varchar(255), checksum varchar(255)"
    }
  },
  says: {
    edited: "refinery will refuse to migrate an existing database: its checksum covers every byte of the SQL",
    removed: "refinery will refuse to migrate a database that has applied it",
    renamed: "refinery will refuse to migrate a database that has applied it",
    early: "refinery will refuse to migrate an existing database",
    duplicate: "refinery will refuse to migrate"
  },
  mend: {}
};
export {
  tool
};
