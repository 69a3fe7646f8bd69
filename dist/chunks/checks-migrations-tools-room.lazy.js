import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  inCode
} from "./checks-migrations-edits-code.js";
import "./checks-migrations-edits-statements.js";
import "./checks-migrations-edits-languages.js";
import "./source-lexer-indentation.js";
import "./checks-migrations-edits-sql.js";
import {
  inLines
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
  directlyIn,
  named
} from "./checks-migrations-tools-helpers.js";
import {
  isRecord
} from "./collections.js";
import "./errors.js";
import {
  lineFinder
} from "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/room.ts
var HASH = /"identityHash"\s*:\s*"([^"\n]*)"/;
var listIn = (owner, key) => isRecord(owner) && Array.isArray(owner[key]) ? owner[key].filter(isRecord) : [];
var clausesOf = ({ createSql }) => String(createSql).replace(/IF NOT EXISTS|\s/g, "").replace(/\((.*)\)/, ",$1,").split(/,(?![^(]*\))/);
function tablesOf({ text }) {
  let database;
  try {
    database = JSON.parse(text).database;
  } catch {
    return text;
  }
  const tables = [...listIn(database, "entities"), ...listIn(database, "views")].map((table) => [
    table.tableName ?? table.viewName,
    clausesOf(table).sort(),
    listIn(table, "fields").map(({ columnName, affinity, notNull = false }) => [columnName, affinity, notNull]).sort(),
    listIn(table, "indices").map(clausesOf).sort()
  ]);
  return JSON.stringify(tables.sort());
}
function difference(before, after) {
  const [old, now] = [HASH.exec(before.text), HASH.exec(after.text)];
  if (!old || !now) return inCode(before, after, {});
  if (old[1] !== now[1]) return { line: lineFinder(after.text)(now.index) };
  const effect = "Its tables differ though its hash does not, so Room will generate and test migrations from a schema that no database has";
  return tablesOf(before) === tablesOf(after) ? void 0 : { ...inLines(before, after), effect };
}
var tool = {
  title: "Room",
  read: (folder) => named(directlyIn(folder), /^(?<id>\d+)\.json$/).map((one) => ({
    ...byNumber(one),
    // Nothing migrates to the first version.
    kind: one.id === "1" ? "baseline" : void 0
  })),
  // `schemas/` holds a folder for each database class.
  historyInEachFolder: true,
  difference,
  hasChecksum: true,
  says: {
    edited: "Room will throw when it opens a database that was created with the released schema",
    removed: "Room needs it to generate and test the migrations from that version"
  },
  mend: { create: "a higher `version` in `@Database`" }
};
export {
  tool
};
