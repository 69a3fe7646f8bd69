import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  shorten
} from "./checks-discovery-globs.js";
import {
  findVersionedFormats
} from "./checks-formats-init-versions.js";
import {
  isInside
} from "./checks-discovery-paths.js";
import {
  gatheredOnce
} from "./checks-scope.js";
import {
  TOOLS,
  readHistories
} from "./checks-migrations-folders-list.js";
import {
  escapeGlob
} from "./glob.js";
import {
  groupBy,
  unique
} from "./collections.js";
import {
  memo
} from "./async.js";

// src/checks/migrations/init/formats.ts
import { posix as posix2 } from "node:path";

// src/checks/migrations/init/folders.ts
import { posix } from "node:path";

// src/checks/migrations/init/recognise.ts
var SIGNS = [
  { tool: "drizzle", name: /^meta\/_journal\.json$|^\d[^/]*\/snapshot\.json$/ },
  { tool: "prisma", name: /^[^/]+\/migration\.sql$/ },
  { tool: "diesel", name: /^\d[^/]*\/up\.sql$/, crate: "diesel" },
  { tool: "goose", name: /^\d+_.*\.(?:sql|go)$/, text: /\+goose up|goose\.Add\w*Migration/i },
  { tool: "dbmate", name: /^\d.*\.sql$/, text: /^--\s*migrate:up/m },
  { tool: "refinery", name: /(?:^|\/)[VU]\d+__\w+\.(?:sql|rs)$/, crate: "refinery" },
  { tool: "flyway", name: /(?:^|\/)V\d[\d._]*__.*\.(?:sql|java|kt)$/ },
  { tool: "sqlx", name: /^\d+_[^/]*\.sql$/, crate: "sqlx" },
  { tool: "golang-migrate", name: /^\d+_[^/]*\.up\.\w+$/ },
  { tool: "atlas", name: /^atlas\.sum$/ },
  { tool: "alembic", name: /\.py$/, text: /^down_revision\b/m },
  { tool: "django", name: /^\d[^/]*\.py$/, text: /^class Migration\((?!SchemaMigration|DataMigration)/m },
  { tool: "rails", name: /(?:^|\/)\d+_\w+(?:\.\w+)?\.rb$/, text: /ActiveRecord::Migration|< [\w:]*Migration\[/ },
  { tool: "laravel", name: /^\d{4}_\d\d_\d\d_\d+_.*\.php$/ },
  { tool: "ecto", name: /(?:^|\/)\d+_.*\.exs$/ },
  { tool: "efcore", name: /\.cs$/, text: /\bMigrationBuilder\b/ },
  { tool: "typeorm", name: /\.[cm]?[jt]s$/, text: /\bMigrationInterface\b|\bup\(queryRunner\b/ },
  { tool: "knex", name: /^[^/]*\.[cm]?[jt]s$/, text: /^(?=[^]*\bknex\b)[^]*\bup\b/i }
];
function recognise({ names, text, crates }) {
  const fits = (sign) => names.some((name) => sign.name.test(name)) && (sign.text?.test(text) ?? true);
  const isUsed = ({ crate }) => !crate || crates.some((manifest) => manifest.includes(crate));
  return SIGNS.find((sign) => fits(sign) && isUsed(sign))?.tool;
}

// src/checks/migrations/init/trouble.ts
var QUERIES = /\.(?:sql|sqm|cql|ddl|surql|cypher)$/i;
var CHANGES_SCHEMA = /(?:create|alter|add|drop)[ _]?(?:table|column|index)|\bup\b\s*[(:=]/i;
var RELEASES_LOOKED_AT = 10;
var SHARED_NUMBERS = "several files have one number";
var UNKNOWN_NAMES = "no tool that the gate knows names them so";
async function wereEdited({ releases, files: today }, paths) {
  const edits = releases.slice(-RELEASES_LOOKED_AT).flatMap(
    ({ files }) => paths.map(async (path) => {
      const [then, now] = await Promise.all([files.file(path), today.file(path)]);
      return then !== void 0 && then.sha !== now?.sha;
    })
  );
  return (await Promise.all(edits)).includes(true);
}
async function troubleOf(project, history, tool, text) {
  const { migrations, problems } = history;
  if (problems.length > migrations.length) return "most of its files cannot be read as one";
  if (tool !== "numbered") return void 0;
  const repeated = migrations.length - new Set(migrations.map(({ id }) => id)).size;
  if (repeated > migrations.length / 4) return SHARED_NUMBERS;
  const areScripts = migrations.some(
    ({ file }) => QUERIES.test(file.name) || /^\d/.test(file.name) && CHANGES_SCHEMA.test(text)
  );
  const paths = migrations.map(({ file }) => file.path);
  if (areScripts || !await wereEdited(project, paths)) return void 0;
  return "its files change with the rest of the program, and `numbered` would freeze their every byte";
}

// src/checks/migrations/init/folders.ts
var SCRIPT = /\.(?:sql|sqm|cql|ddl|surql|cypher|py|rb|php|exs|cs|go|rs|java|kt|[cm]?[jt]s)$/i;
var NUMBERED = /^[vVU]?\d/;
var SAYS_MIGRATIONS = /migrat|alembic|evolutions/i;
var SAYS_SCHEMA = /(?:^|[/_-])(?:schemas?|upgrades?|updates?|patches|deltas?|changelogs?|db|database|sql|ddl)(?:$|[/_-])/i;
var SEEDS = /(?:^|\/)seed(?:s|ers?)?$/i;
var NO_HISTORY = /(?:^|[/_.-])(?:seeds?|init(?:db)?|queries|down|downgrades?|rollbacks?|undo|revert|archived?|old|future|pending|drafts?)(?:$|[/_.-])/i;
var TIMESTAMPED = /^[a-z]+_?20\d{6}/i;
var BETWEEN_VERSIONS = /--\d[\w.-]*--\d[\w.-]*\.sql$/;
var WHOLE_SCHEMA = /\/v?0+[-_](?:combined|consolidated|full|latest|current|schema)\w*\.sql$/i;
var NOT_TELLING = /(?:__init__|\.designer\.cs|ModelSnapshot\.cs|[./]down\.\w+)(?:\.py)?$/i;
function folderOf(path) {
  const parts = path.split("/");
  const [name = "", parent = ""] = parts.toReversed();
  const above = (levels) => parts.slice(0, -levels).join("/") || ".";
  if (name === "_journal.json" && parent === "meta") return above(2);
  if (name === "snapshot.json" && NUMBERED.test(parent)) return above(2);
  if (name === "atlas.sum" || BETWEEN_VERSIONS.test(name)) return above(1);
  if (!SCRIPT.test(name)) return void 0;
  if (name === "migration.sql" || name === "up.sql") return above(2);
  const numbered = parts.findIndex(
    (part, at) => NUMBERED.test(part) && SAYS_MIGRATIONS.test(parts.slice(0, at).join("/"))
  );
  if (numbered !== -1) return parts.slice(0, numbered).join("/");
  if (NUMBERED.test(name)) return NUMBERED.test(parent) ? above(2) : above(1);
  return parent === "versions" || /^migrations?$/i.test(parent) ? above(1) : void 0;
}
function isNumberedHistory(folder, names, text) {
  const scripts = names.filter((name) => NUMBERED.test(name) && SCRIPT.test(name));
  if (NO_HISTORY.test(folder)) return false;
  if (SAYS_MIGRATIONS.test(folder)) return scripts.length > 0;
  const altersTables = /\balter\s+table\b/i.test(text);
  return SAYS_SCHEMA.test(folder) && altersTables && scripts.filter((name) => QUERIES.test(name)).length > 1;
}
function globOfOwnNames(names) {
  if (names.some((name) => BETWEEN_VERSIONS.test(name))) return "*--*--*.sql";
  const [first, second] = names.filter((name) => TIMESTAMPED.test(name));
  return first && second && `${TIMESTAMPED.exec(first)?.[0].slice(0, -6) ?? ""}*${posix.extname(first)}`;
}
async function describeUnknown(project, path, files) {
  const names = globOfOwnNames(files.map((file) => posix.basename(file)));
  if (!names) return [];
  const glob = posix.join(escapeGlob(path), names);
  const own = (await project.files.glob([glob])).map((file) => file.path);
  const frozen = own.length > 0 && !await wereEdited(project, own);
  return [
    { path, files: own, strays: files.filter((file) => !own.includes(file)), trouble: UNKNOWN_NAMES, glob, frozen }
  ];
}
async function describe(project, path, files, crates) {
  const names = files.map((file) => path === "." ? file : file.slice(path.length + 1));
  const scripts = files.filter((file) => SCRIPT.test(file) && !NOT_TELLING.test(file));
  const samples = unique([0, 1, Math.floor(scripts.length / 2), -3, -2, -1].flatMap((at) => scripts.at(at) ?? []));
  const text = (await Promise.all(samples.map((file) => project.read(file)))).join("\n");
  const tool = recognise({ names, text, crates }) ?? (isNumberedHistory(path, names, text) ? "numbered" : void 0);
  if (!tool) return describeUnknown(project, path, files);
  const [history] = await readHistories(project.files, [escapeGlob(path)], TOOLS[tool]);
  if (!history?.migrations.length) return [];
  const all = history.migrations.map(({ file }) => file.path);
  const whole = tool === "numbered" ? all.filter((file) => WHOLE_SCHEMA.test(file)) : [];
  const rewritten = await wereEdited(project, whole) ? whole : [];
  const found = {
    path,
    tool,
    files: all.filter((file) => !rewritten.includes(file)),
    strays: [...history.problems.map(({ file }) => file), ...rewritten],
    trouble: await troubleOf(project, history, tool, text)
  };
  if (found.trouble !== SHARED_NUMBERS) return [found];
  if (!SAYS_MIGRATIONS.test(path) && await wereEdited(project, all)) return [];
  return [{ ...found, frozen: true, glob: `${escapeGlob(path)}/**/*${posix.extname(all[0] ?? "")}` }];
}
function cratesOf(project) {
  const manifests = project.ownPaths.filter((path) => posix.basename(path) === "Cargo.toml");
  const read = memo((path) => project.read(path));
  return (folder) => {
    const isOtherLanguage = (path) => /(?:^|\/)(?:go\.mod|pom\.xml|build\.gradle(?:\.kts)?)$/.test(path) && isInside(`${folder}/`, posix.dirname(path));
    const hasCrateAbove = manifests.some((path) => isInside(`${folder}/`, posix.dirname(path)));
    const isElsewhere = !manifests.length || !hasCrateAbove && project.ownPaths.some(isOtherLanguage);
    return Promise.all(isElsewhere ? [] : manifests.map(read));
  };
}
function isOwnMigration({ isOwn }, path) {
  const isTestOfOne = /[._](?:test|spec)\.(?:go|[jt]s)$/.test(path);
  return !isTestOfOne && isOwn(path.replace(/(?<=^|\/)(?:V\d|\d{3}).*/, "migration"));
}
async function findFolders(project) {
  const crates = cratesOf(project);
  const candidates = project.paths.filter((path) => isOwnMigration(project, path));
  const described = [...groupBy(candidates, folderOf)].map(
    async ([folder, files]) => folder === void 0 || SEEDS.test(folder) ? [] : describe(project, folder, files, await crates(folder))
  );
  return (await Promise.all(described)).flat();
}

// src/checks/migrations/init/formats.ts
function foldersOf({ paths }) {
  const folders = new Set(paths.filter((path) => !path.endsWith("/__init__.py")).map((path) => posix2.dirname(path)));
  for (const folder of folders) folders.add(posix2.dirname(folder));
  return [...folders];
}
var findFolderFormats = gatheredOnce(async (project) => {
  const [found, { formats: versioned }] = await Promise.all([findFolders(project), findVersionedFormats(project)]);
  const sound = found.flatMap(({ tool, ...folder }) => tool && !folder.trouble ? { ...folder, tool } : []);
  const byTool = groupBy(sound, ({ tool }) => tool);
  const isPlainNameFree = byTool.size === 1 && !versioned.some(({ name }) => name === "database");
  const all = byTool.size ? foldersOf(project) : [];
  const formats = [...byTool].map(([tool, folders]) => {
    const paths = unique(folders.map(({ path }) => path));
    const globs = shorten(
      paths,
      all.filter((folder) => !paths.includes(folder))
    );
    const strays = unique(folders.flatMap((folder) => folder.strays));
    const exclusions = shorten(
      strays,
      folders.flatMap(({ files }) => files)
    ).map((glob) => `!${glob}`);
    return { name: isPlainNameFree ? "database" : `${tool} migrations`, tool, folders, globs, exclusions };
  });
  return { formats, troubled: found.filter(({ trouble }) => trouble) };
});

export {
  findFolderFormats
};
