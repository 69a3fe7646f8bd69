import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  byNumber,
  directlyIn,
  named,
  unread
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./runtime.js";

// src/checks/migrations/tools/sqlx.ts
var NAME = /^(?<id>[^_]*)_.*(?<!\.down)\.sql$/;
var tool = {
  title: "sqlx",
  sign: { name: /^\d+_[^/]*\.sql$/, crate: "sqlx" },
  read: (folder) => named(directlyIn(folder), NAME).map(
    (one) => /^\d+$/.test(one.id) ? byNumber(one) : unread(one.file, "does not start with a number, which sqlx refuses")
  ),
  hasChecksum: true,
  sql: {
    transaction: "one script",
    noTransaction: /^-- no-transaction/,
    foreignKeys: true,
    history: {
      table: "_sqlx_migrations",
      columns: "version bigint PRIMARY KEY, description text, installed_on timestamptz, success boolean, checksum bytea, execution_time bigint"
    }
  },
  says: {
    edited: "sqlx will refuse to migrate an existing database: its checksum covers every byte, even line ends",
    removed: "sqlx will refuse to migrate a database that has applied it",
    duplicate: "sqlx can record only one of them, and will fail"
  },
  mend: { create: "`sqlx migrate add`" }
};
export {
  tool
};
