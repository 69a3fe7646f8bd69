import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/checks/migrations/folders/globs.ts
import { posix } from "node:path";
var globsBelow = (folders) => folders.map((pattern) => pattern.startsWith("!") ? pattern : posix.join(pattern, "**"));

// src/checks/migrations/tools/index.ts
var TOOLS = {
  drizzle: () => import("./checks-migrations-tools-drizzle.lazy.js"),
  prisma: () => import("./checks-migrations-tools-prisma.lazy.js"),
  diesel: () => import("./checks-migrations-tools-diesel.lazy.js"),
  goose: () => import("./checks-migrations-tools-goose.lazy.js"),
  dbmate: () => import("./checks-migrations-tools-dbmate.lazy.js"),
  refinery: () => import("./checks-migrations-tools-refinery.lazy.js"),
  flyway: () => import("./checks-migrations-tools-flyway.lazy.js"),
  sqlx: () => import("./checks-migrations-tools-sqlx.lazy.js"),
  "golang-migrate": () => import("./checks-migrations-tools-golang-migrate.lazy.js"),
  atlas: () => import("./checks-migrations-tools-atlas.lazy.js"),
  alembic: () => import("./checks-migrations-tools-alembic.lazy.js"),
  django: () => import("./checks-migrations-tools-django.lazy.js"),
  rails: () => import("./checks-migrations-tools-rails.lazy.js"),
  laravel: () => import("./checks-migrations-tools-laravel.lazy.js"),
  ecto: () => import("./checks-migrations-tools-ecto.lazy.js"),
  efcore: () => import("./checks-migrations-tools-efcore.lazy.js"),
  typeorm: () => import("./checks-migrations-tools-typeorm.lazy.js"),
  knex: () => import("./checks-migrations-tools-knex.lazy.js"),
  room: () => import("./checks-migrations-tools-room.lazy.js"),
  numbered: () => import("./checks-migrations-tools-numbered.lazy.js")
};
var TOOL_NAMES = Object.keys(TOOLS);
var loadTool = async (name) => (await TOOLS[name]()).tool;
async function recogniseTool(names, text, crates) {
  for (const toolName of TOOL_NAMES) {
    const { name, text: content, crate } = (await loadTool(toolName)).sign ?? {};
    const isUsed = !crate || crates.some((manifest) => manifest.includes(crate));
    if (names.some((file) => name?.test(file)) && (content?.test(text) ?? true) && isUsed) return toolName;
  }
  return void 0;
}

export {
  globsBelow,
  TOOL_NAMES,
  loadTool,
  recogniseTool
};
