import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  byNumber,
  directlyIn,
  named,
  neverRun
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./runtime.js";

// src/checks/migrations/tools/golang-migrate.ts
var NAME = /^(?<id>\d+)_.*\.up\./;
var tool = {
  title: "golang-migrate",
  sign: { name: /^\d+_[^/]*\.up\.\w+$/ },
  read: (folder) => [
    ...named(directlyIn(folder), NAME).map(byNumber),
    ...neverRun(directlyIn(folder), /^(?!\d+_.*\.up\.)\d.*(?<!\.down)\.sql$/, "it is not named like `1_name.up.sql`")
  ],
  ordered: "by number",
  sql: {
    transaction: "one script",
    skipsEarly: true,
    history: { table: "schema_migrations", columns: "version bigint PRIMARY KEY, dirty boolean" }
  },
  says: {
    removed: "golang-migrate will fail on a database that stands at that version, and older ones will never get it",
    early: "golang-migrate will silently skip it on an existing database",
    duplicate: "golang-migrate will refuse to start"
  },
  mend: { create: "`migrate create`" }
};
export {
  tool
};
