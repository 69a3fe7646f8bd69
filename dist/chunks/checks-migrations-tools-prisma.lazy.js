import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  inLines
} from "./checks-migrations-edits-text.js";
import "./source-text-builder.js";
import {
  inSubfolders
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/prisma.ts
var tool = {
  title: "Prisma",
  sign: { name: /^[^/]+\/migration\.sql$/ },
  read: (folder) => inSubfolders(folder, "migration.sql"),
  difference: inLines,
  hasChecksum: true,
  sql: {
    transaction: "none",
    history: {
      table: "_prisma_migrations",
      columns: "id varchar(36) PRIMARY KEY, checksum varchar(64), finished_at timestamptz, migration_name varchar(255), logs text, rolled_back_at timestamptz, started_at timestamptz, applied_steps_count integer"
    }
  },
  says: {
    edited: "Prisma will not run it again, and its checksum differs even for a comment, so `prisma migrate dev` will ask to reset the database"
  },
  mend: { create: "`prisma migrate dev --create-only`" }
};
export {
  tool
};
