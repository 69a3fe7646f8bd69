import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  inCode
} from "./checks-migrations-edits-code.js";
import "./checks-migrations-edits-statements.js";
import "./checks-migrations-edits-languages.js";
import "./source-lexer-indentation.js";
import "./checks-migrations-edits-sql.js";
import {
  betweenLineBreaks
} from "./checks-migrations-edits-text.js";
import "./source-source.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import "./async.js";
import {
  byNumber,
  named,
  neverRun,
  unread
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./errors.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/flyway.ts
import { posix } from "node:path";
var NAME = /^(?<id>[VB]\d[\d._]*?(?=__|\.\D)|R)(?:__(?<label>.*))?\.(?:sql|SQL|java|kt|scala|groovy)$/;
function describe({ file, id, label: words = "" }) {
  const label = words.replaceAll("_", " ");
  if (id === "R") return { id: `R__${label.replaceAll(" ", "_")}`, file, kind: "repeatable" };
  if (!/^.\d+(?:[._]\d+)*$/.test(id)) return unread(file, "has a version that Flyway cannot read");
  const migration = byNumber({ file, id: id.replace(/^.|(?:[._]0+)+$/g, ""), label });
  return id.startsWith("B") ? { id: `B${migration.id}`, file, label, kind: "baseline" } : migration;
}
function read({ files }) {
  const others = files.filter(({ name }) => !NAME.test(posix.basename(name)));
  const nearMisses = neverRun(others, /^[Vv]\d[\d.]*[_-].*\.sql$/, "it is not named like `V1__name.sql`");
  return [...named(files, NAME).map(describe), ...nearMisses];
}
var tool = {
  title: "Flyway",
  sign: { name: /(?:^|\/)V\d[\d._]*__.*\.(?:sql|java|kt)$/ },
  read,
  nested: true,
  // A class has no checksum.
  difference: (before, after, flyway) => (/\.sql$/i.test(after.path) ? betweenLineBreaks : inCode)(before, after, flyway),
  hasChecksum: true,
  code: {},
  ordered: "by number",
  // `spring.flyway.out-of-order=true` or `.outOfOrder(true)`
  anyOrderSetting: 'out[-_]?of[-_]?order"? *[=:(] *"?true',
  labels: "fixed",
  sql: {
    transaction: "one script",
    noTransaction: /^\s*PRAGMA\s+foreign_keys/im,
    settings: { name: (script) => `${script}.conf`, noTransaction: /^\s*executeInTransaction\s*=\s*false/m },
    // ${schema}
    placeholder: /\$\{([\w:.-]+)\}/g,
    history: {
      table: "flyway_schema_history",
      columns: "installed_rank integer PRIMARY KEY, version varchar(50), description varchar(200), type varchar(20), script varchar(1000), checksum integer, installed_by varchar(100), installed_on timestamp, execution_time integer, success boolean"
    }
  },
  says: {
    edited: "Flyway will refuse to start on an existing database: the checksum of a script differs even for a comment",
    removed: "Flyway will refuse to start on a database that has applied it",
    removedLast: "Flyway will take it for a future migration and start, so a database that has applied it will differ from a new one",
    renamed: "Flyway will refuse to start on a database that has applied it",
    early: "Flyway will refuse to start on an existing database",
    duplicate: "Flyway will refuse to start"
  },
  mend: { squash: "a baseline script, `B<version>__name.sql`, and keep the old ones" }
};
export {
  tool
};
