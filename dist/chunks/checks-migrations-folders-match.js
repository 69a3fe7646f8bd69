import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  compareFormatVersions
} from "./format-version.js";
import {
  pairUp
} from "./pairing.js";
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
function pairNamesakes(before, after = []) {
  const [[old, otherOld], [now, otherNow]] = [before, after];
  return now && !otherOld && !otherNow ? [[old, now]] : pairUp(before, after, ...LIKENESSES).pairs;
}
function identityFinder(after, today) {
  const byAlias = new Map(after.flatMap(({ id, aliases = [] }) => aliases.map((alias) => [alias, id])));
  const byName = groupBy(after, ({ file }) => file.name);
  return ({ id, aliases = [], mayRiseTo, file }) => {
    const known = [id, ...aliases].find((one) => today.has(one)) ?? byAlias.get(id);
    const namesake = byName.get(file.name)?.at(-1)?.id;
    if (known !== void 0 || !mayRiseTo || !namesake) return known ?? id;
    return compareFormatVersions(namesake, id) > 0 && compareFormatVersions(namesake, mayRiseTo) < 0 ? namesake : id;
  };
}
function matchMigrations(before, after) {
  const today = groupBy(after, ({ id }) => id);
  const idToday = identityFinder(after, today);
  const [left, added] = [new Set(before), new Set(after)];
  const kept = [];
  for (const [id, released] of groupBy(before, idToday)) {
    for (const [old, now] of pairNamesakes(released, today.get(id))) {
      kept.push({ old, now });
      left.delete(old);
      added.delete(now);
    }
  }
  const stands = (id, identity) => today.get(id)?.some((now) => identityOf(now) === identity);
  for (const { old, now } of kept.filter(({ old: old2, now: now2 }) => old2.part?.variant === "" && !stands(now2.id, now2.id)))
    for (const variant of today.get(now.id) ?? []) if (added.delete(variant)) kept.push({ old, now: variant });
  return {
    kept,
    gone: [...left].filter((old) => !stands(idToday(old), identityOf({ ...old, id: idToday(old) }))),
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
