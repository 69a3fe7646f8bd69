import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  inCode
} from "./checks-migrations-edits-code.js";
import "./checks-migrations-edits-statements.js";
import "./checks-migrations-edits-languages.js";
import "./source-lexer-indentation.js";
import "./checks-migrations-edits-sql.js";
import {
  inBytes,
  inPassages
} from "./checks-migrations-edits-text.js";
import "./source-source.js";
import {
  tokensOf
} from "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import {
  RUST
} from "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import "./async.js";
import {
  byNumber,
  named,
  neverRun
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./errors.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/refinery.ts
import { posix } from "node:path";
var NAME = /^[UV](?<id>\d+(?:\.\d+)?)__(?<label>\w+)\.(?:sql|rs)$/;
function* stringsOf({ text }) {
  for (const token of tokensOf(text, RUST)) if (token.kind === "string") yield token;
}
var inModule = (before, after) => inCode(before, after, {}) ?? inPassages(before, stringsOf(before), after, stringsOf(after));
var tool = {
  title: "refinery",
  sign: { name: /(?:^|\/)[VU]\d+__\w+\.(?:sql|rs)$/, crate: "refinery" },
  read: ({ files }) => [
    ...named(files, NAME).map((one) => ({
      ...byNumber(one),
      kind: posix.basename(one.file.name).startsWith("U") ? "unordered" : void 0
    })),
    ...neverRun(files, /^(?![UV][\d.]+__\w+\.)[UVv]\d.*\.sql$/, "it is not named like `V1__name.sql`")
  ],
  hasChecksum: true,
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
