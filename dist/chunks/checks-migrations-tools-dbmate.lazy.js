import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  byNumber,
  directlyIn,
  named,
  withoutDownPart
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./runtime.js";

// src/checks/migrations/tools/dbmate.ts
var NAME = /^(?<id>\d+)(?!\d).*\.sql$/;
var tool = {
  title: "dbmate",
  sign: { name: /^\d.*\.sql$/, text: /^--\s*migrate:up/m },
  read: (folder) => named(directlyIn(folder), NAME).map((one) => ({ ...byNumber(one), id: one.id })),
  refuses({ text }) {
    const lacking = ["up", "down"].find((way) => !new RegExp(String.raw`^--\s*migrate:${way}\b`, "m").test(text));
    return lacking && `it has no \`-- migrate:${lacking}\``;
  },
  sql: {
    transaction: "one script",
    upPart: withoutDownPart(/^--\s*migrate:(?:up|down)\b/m),
    directive: /^--\s*migrate:/,
    noTransaction: /^--\s*migrate:up\b.*\btransaction:false/m,
    history: { table: "schema_migrations", columns: "version varchar(128) PRIMARY KEY" }
  },
  says: { duplicate: "dbmate will silently skip one on a database that has run the other" },
  mend: { create: "`dbmate new`" }
};
export {
  tool
};
