import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  byNumber,
  directlyIn,
  named,
  withoutDownPart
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

// src/checks/migrations/tools/dbmate.ts
var NAME = /^(?<id>\d+)(?!\d).*\.sql$/;
var tool = {
  title: "dbmate",
  sign: { name: /^\d.*\.sql$/, text: /^--\s*migrate:up/m },
  read: (folder) => named(directlyIn(folder), NAME).map(({ file, groups: { id = "" } }) => ({ ...byNumber(file, id), id })),
  difference: inCode,
  sql: {
    transaction: "one script",
    upPart: withoutDownPart(/^--\s*migrate:(up|down)\b/gm),
    noTransaction: /^--\s*migrate:up\b.*\btransaction:false/m,
    history: { table: "schema_migrations", columns: "version varchar(128) PRIMARY KEY" }
  },
  says: { duplicate: "dbmate will silently skip one on a database that has run the other" },
  mend: { create: "`dbmate new`" }
};
export {
  tool
};
