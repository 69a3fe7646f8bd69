import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  compareFormatVersions
} from "./format-version.js";
import {
  groupBy
} from "./collections.js";

// src/checks/migrations/tools/index.ts
var TOOLS = {
  liquibase: () => import("./checks-migrations-tools-liquibase-index.lazy.js"),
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
  doctrine: () => import("./checks-migrations-tools-doctrine.lazy.js"),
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

// src/checks/migrations/folders/match.ts
var identityOf = ({ id, part }) => part?.variant ? `${id} (${part.variant})` : id;
var contentOf = ({ file, part }) => part?.checksum ?? file.sha;
var placeOf = ({ file, part }) => `${file.name} ${part?.variant ?? ""}`;
var LIKENESSES = [
  (migration) => `${placeOf(migration)} ${contentOf(migration)}`,
  placeOf,
  contentOf,
  () => ""
];
function identityFinder(after) {
  const ids = new Set(after.map(({ id }) => id));
  const byAlias = new Map(after.flatMap(({ id, aliases = [] }) => aliases.map((alias) => [alias, id])));
  const byName = new Map(after.map((now) => [now.file.name, now.id]));
  return ({ id, aliases = [], mayRiseTo, file }) => {
    const known = [id, ...aliases].find((one) => ids.has(one)) ?? byAlias.get(id);
    const namesake = byName.get(file.name);
    if (known !== void 0 || !mayRiseTo || !namesake) return known ?? id;
    return compareFormatVersions(namesake, id) > 0 && compareFormatVersions(namesake, mayRiseTo) < 0 ? namesake : id;
  };
}
function matchMigrations(before, after) {
  const idToday = identityFinder(after);
  const [left, added] = [new Set(before), new Set(after)];
  const kept = [];
  for (const likeness of LIKENESSES) {
    const candidates = groupBy(added, (now) => `${now.id} ${likeness(now)}`);
    for (const old of left) {
      const now = candidates.get(`${idToday(old)} ${likeness(old)}`)?.pop();
      if (!now) continue;
      kept.push({ old, now });
      left.delete(old);
      added.delete(now);
    }
  }
  const standing = new Set(after.map(identityOf));
  const wasForAll = new Map(kept.filter(({ old }) => old.part?.variant === "").map(({ old, now }) => [now.id, old]));
  for (const now of added) {
    const old = standing.has(now.id) ? void 0 : wasForAll.get(now.id);
    if (old && added.delete(now)) kept.push({ old, now });
  }
  return {
    kept,
    gone: [...left].filter((old) => !standing.has(identityOf({ ...old, id: idToday(old) }))),
    added: [...added]
  };
}

export {
  TOOL_NAMES,
  loadTool,
  recogniseTool,
  identityOf,
  contentOf,
  matchMigrations
};
