import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  _enum,
  array,
  describe,
  optional,
  pipe,
  strictObject,
  string,
  superRefine,
  transform,
  union
} from "./zod-v4-mini-schemas.js";
import {
  isBelow,
  parseAnyTag
} from "./checks-scope.js";
import {
  compilePattern
} from "./readers-pattern.js";
import {
  captureSlots,
  pathTemplate
} from "./readers-template.js";
import {
  cleanPath
} from "./glob.js";
import {
  unique
} from "./collections.js";
import {
  messageOf,
  nearest,
  quote,
  quoteAll
} from "./async.js";

// src/checks/migrations/policy.ts
import { posix } from "node:path";

// src/policy/fields.ts
var about = (description, schema) => schema.check(describe(description));
function mapOf(shape) {
  const names = Object.keys(shape);
  const unknown = (key2 = "") => `is not a key here. Did you mean ${quote(nearest(key2, names))}? The keys are ${quoteAll(names, 20)}`;
  return strictObject(shape, {
    error: (issue) => issue.code === "unrecognized_keys" ? unknown(issue.keys[0]) : void 0
  });
}
var rule = (complaint, path2 = []) => superRefine((value, context) => {
  const message = complaint(value);
  if (message) context.addIssue({ code: "custom", message, path: path2 });
});
var exactlyOne = (...names) => rule(
  (value) => names.filter((name) => value[name] !== void 0).length !== 1 && `needs exactly one of ${quoteAll(names, 5, "or")}`
);
var listOf = (item) => pipe(
  union([item, array(item)]),
  transform((value) => [value].flat())
);
var text = string().check(rule((value) => !value.trim() && "is empty"));
var path = pipe(
  text.check(rule((value) => value.split(/[/\\]/).includes("..") && "must stay inside the repository")),
  transform(cleanPath)
);
var paths = listOf(path).check(rule((list) => !list.length && "is empty"));
var release = pipe(
  text.check(
    rule((value) => !parseAnyTag(value.trim()) && `must be a version such as 1.4.0, not ${quote(value)}`)
  ),
  transform((value) => parseAnyTag(value.trim())?.text ?? value)
);
function regex(complaint) {
  return text.check(
    rule((source) => {
      try {
        compilePattern(source);
        const probe = compilePattern(`|${captureSlots(source)}`).exec("");
        return complaint?.({ count: (probe?.length ?? 1) - 1, names: Object.keys(probe?.groups ?? {}) });
      } catch (thrown) {
        return `is not a JavaScript regular expression: ${quote(messageOf(thrown).replace(/^.*: /s, ""))}`;
      }
    })
  );
}

// src/checks/keys.ts
import { isDeepStrictEqual } from "node:util";
var key = (description, schema, compare) => ({ schema: about(description, schema), compare });
var sectionOf = (keys) => mapOf(Object.fromEntries(Object.entries(keys).map(([name, { schema }]) => [name, schema])));
var inAnyOrder = (value) => Array.isArray(value) ? value.map((item) => JSON.stringify(item)).sort() : value;
var weakerIf = (weakens) => async (was, is, at) => isDeepStrictEqual(inAnyOrder(was), inAnyOrder(is)) ? [] : [{ path: at.path, was, is, weakens: await weakens(was, is, at) }];
var neverWeaker = weakerIf(() => false);
var weakerIfDropped = weakerIf((_, is) => is === void 0 || is === false);
var weakerIfChanged = weakerIf((was) => was !== void 0);
var dropsAnItem = (was = [], is = []) => was.some((item) => !is.includes(item));
async function leavesOutAFile(was, is, { files }) {
  const [named, kept] = await Promise.all([files.glob(was), files.glob(is)]);
  const keptPaths = new Set(kept.map(({ path: path2 }) => path2));
  return named.some(({ path: path2 }) => !keptPaths.has(path2));
}
var inside = (at, name) => ({ ...at, path: [...at.path, name] });
var keyByKey = (keys) => async (was, is, at) => {
  if (!was || !is) return weakerIfDropped(was, is, at);
  const [before, after] = [was, is];
  const changes = Object.entries(keys).map(([name, one]) => one.compare(before[name], after[name], inside(at, name)));
  return (await Promise.all(changes)).flat();
};
var nameByName = (compare) => async (was = {}, is = {}, at) => {
  const names = unique([...Object.keys(was), ...Object.keys(is)]);
  return (await Promise.all(names.map((name) => compare(was[name], is[name], inside(at, name))))).flat();
};
var since = key(
  "The first release that had it.",
  optional(release),
  weakerIf((_, is, { previous }) => isBelow(previous, is))
);

// src/checks/migrations/tools/names.ts
var TOOL_NAMES = [
  "flyway",
  "sqlx",
  "refinery",
  "diesel",
  "prisma",
  "drizzle",
  "golang-migrate",
  "goose",
  "dbmate",
  "atlas",
  "knex",
  "typeorm",
  "rails",
  "laravel",
  "ecto",
  "efcore",
  "alembic",
  "django",
  "room",
  "numbered"
];

// src/checks/migrations/policy.ts
var globsOf = (templates) => templates.flatMap(
  (template) => template.startsWith("!") ? template : pathTemplate(template.replaceAll("{item}", "*")).globs
);
var globsBelow = (folders) => folders.map((pattern) => pattern.startsWith("!") ? pattern : posix.join(pattern, "**"));
var keysAfter = (old = {}) => ({
  folder: key(
    "The folders of migrations. Each is a history of its own.",
    optional(paths),
    weakerIf(async (was, is, { files }) => {
      if (!was || !is || !old.tool) return was !== void 0;
      const { leavesOutAMigration } = await import("./checks-migrations-folders-gather.lazy.js");
      return leavesOutAMigration(old.tool, files, was, is);
    })
  ),
  tool: key("The tool that runs them.", optional(_enum(TOOL_NAMES)), weakerIfChanged),
  "out-of-order": key(
    "`allowed`, for an app that applies a migration even if it sorts before a released one.",
    optional(_enum(["allowed"])),
    weakerIf((_, is) => is !== void 0 && old.tool !== void 0)
  ),
  files: key(
    "Where the steps are. May hold {from}, {to} and {item}.",
    optional(paths),
    weakerIf((was, is, at) => was && is ? leavesOutAFile(globsOf(was), globsOf(is), at) : was !== void 0)
  ),
  // Without one, the released files are frozen.
  pattern: key(
    "A regex for one step. May hold {from}, {to} and {item}.",
    optional(regex()),
    weakerIf((was) => was === void 0 && old.files !== void 0)
  ),
  items: key("The things that each need their own step.", optional(listOf(text)), weakerIf(dropsAnItem))
});
function stepsOf(format) {
  const { files, pattern, items } = format?.migrations ?? {};
  return files && { files, pattern, items };
}
function complaintAbout(migrations) {
  const { folder, tool, files } = migrations;
  if (!folder && !files) return "needs `folder` and `tool`, or `files`";
  if (folder && !tool) return `has \`folder\`, so it needs \`tool\`: ${quoteAll(TOOL_NAMES, TOOL_NAMES.length, "or")}`;
  const forFolder = ["tool", "out-of-order"].find((name) => migrations[name] && !folder);
  if (forFolder) return `has ${quote(forFolder)}, so it needs \`folder\``;
  if (files) return complaintAboutSteps({ ...migrations, files });
  const forFiles = ["pattern", "items"].find((name) => migrations[name]);
  return forFiles !== void 0 && `has ${quote(forFiles)}, so it needs \`files\``;
}
function complaintAboutSteps({ files, pattern = "", items }) {
  const templates = files.filter((file) => !file.startsWith("!")).map((file) => file + pattern);
  if (!templates.every((template) => /\{(from|to)\}/.test(template)))
    return "needs `{from}` or `{to}` in `files` or `pattern`, or any file would pass for every step";
  const uses = templates.filter((template) => template.includes("{item}")).length;
  if (items?.length) return uses < templates.length && "lists `items`, so it needs `{item}` in `files` or `pattern`";
  return uses > 0 && "uses `{item}`, so it needs `items`";
}
var FORMAT_KEYS = {
  migrations: key(
    "A folder of migrations, or what must exist for each step between two versions.",
    optional(sectionOf(keysAfter()).check(rule(complaintAbout))),
    (was, is, at) => keyByKey(keysAfter(was))(was, is, at)
  )
};
var mistakes = ({ formats }) => Object.entries(formats).filter(([, { migrations, version }]) => migrations?.files && !version).map(([name]) => ({ path: ["formats", name], complaint: "has `migrations.files`, so it needs `version`" }));
var covers = ({ formats }) => ({
  files: Object.values(formats).flatMap(({ migrations: { files = [], folder = [] } = {} }) => [globsOf(files), globsBelow(folder)]).filter((globs) => globs.length)
});

export {
  about,
  mapOf,
  rule,
  exactlyOne,
  listOf,
  text,
  path,
  paths,
  release,
  regex,
  key,
  sectionOf,
  weakerIf,
  neverWeaker,
  weakerIfDropped,
  weakerIfChanged,
  dropsAnItem,
  leavesOutAFile,
  keyByKey,
  nameByName,
  since,
  globsBelow,
  stepsOf,
  FORMAT_KEYS,
  mistakes,
  covers
};
