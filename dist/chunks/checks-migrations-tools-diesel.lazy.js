import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  inSubfolders
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./runtime.js";

// src/checks/migrations/tools/diesel.ts
var tool = {
  title: "Diesel",
  sign: { name: /^\d[^/]*\/up\.sql$/, crate: "diesel" },
  // `2024-01-31-120000_users/up.sql` is 20240131120000.
  read: (folder) => inSubfolders(folder, "up.sql", (name) => name.replace(/_.*|-/g, "")),
  sql: {
    transaction: "one script",
    settings: {
      name: (script) => script.replace(/up\.sql$/, "metadata.toml"),
      noTransaction: /^\s*run_in_transaction\s*=\s*false/m
    },
    history: { table: "__diesel_schema_migrations", columns: "version varchar(50) PRIMARY KEY, run_on timestamp" }
  },
  says: { duplicate: "Diesel will run only one of them, and say nothing" },
  mend: { create: "`diesel migration generate`" }
};
export {
  tool
};
