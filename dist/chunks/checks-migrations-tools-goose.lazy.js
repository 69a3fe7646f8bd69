import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  byNumber,
  directlyIn,
  named,
  withoutDownPart
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./runtime.js";

// src/checks/migrations/tools/goose.ts
var NAME = /^(?<id>\d+)_.*(?:\.sql|(?<!_test)\.go)$/;
var tool = {
  title: "goose",
  sign: { name: /^\d+_.*\.(?:sql|go)$/, text: /\+goose up|goose\.Add\w*Migration/i },
  read: (folder) => named(directlyIn(folder), NAME).map(byNumber),
  refuses: ({ path, text }) => path.endsWith(".sql") && !/^[ \t]*--\s*\+goose\s+up\b/im.test(text) ? "it has no `-- +goose Up`" : void 0,
  // Which function registers it makes no difference: `AddMigration` or `AddMigrationContext`.
  code: { frames: [/^goose \. Add\w+/] },
  ordered: "by number",
  anyOrderSetting: "WithAllowMissing|WithAllowOutofOrder[(]true",
  sql: {
    transaction: "one script",
    upPart: withoutDownPart(/^[ \t]*--[ \t]*\+goose[ \t]+(?:up|down)\b/im),
    directive: /^--\s*\+goose/,
    noTransaction: /^--\s*\+goose NO TRANSACTION/im,
    history: {
      table: "goose_db_version",
      columns: "id integer PRIMARY KEY, version_id bigint, is_applied boolean, tstamp timestamp"
    }
  },
  says: { early: "goose will refuse to migrate an existing database", duplicate: "goose will panic" },
  mend: { create: "`goose create`" }
};
export {
  tool
};
