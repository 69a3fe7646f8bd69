import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  findFolderFormats
} from "./checks-migrations-init-trouble.js";
import {
  oneOrList
} from "./checks-discovery-globs.js";
import {
  joinTunings,
  judgeLast
} from "./checks-discovery-tuning.js";
import {
  codesOf
} from "./report-report.js";
import {
  findRoomDatabases
} from "./checks-formats-init-versions.js";
import {
  SOURCE_EXTENSIONS
} from "./checks-discovery-paths.js";
import "./checks-values.js";
import "./checks-scope.js";
import "./readers-locate.js";
import "./readers-structured.js";
import "./readers-pattern.js";
import "./limits.js";
import "./checks-migrations-folders-list.js";
import "./checks-migrations-folders-globs.js";
import "./checks-migrations-code-sql.js";
import {
  escapeGlob
} from "./glob.js";
import "./format-version.js";
import "./readers-source.js";
import "./collections.js";
import {
  count,
  quote,
  quoteAll
} from "./async.js";
import "./runtime.js";

// src/checks/migrations/init/order.ts
var PERMISSIONS = {
  flyway: 'out[-_]?of[-_]?order"? *[=:(] *"?true',
  goose: "WithAllowMissing|WithAllowOutofOrder[(]true"
};
var EXTENSIONS = [...SOURCE_EXTENSIONS, "properties", "yml", "yaml", "conf", "toml", "gradle", "kts"];
var RELEASES_TRIED = 20;
var hasTimestamps = ({ folders }) => folders.every(({ path, files }) => /^\/20\d\d[-_.]?\d\d[-_.]?\d\d/.test(files.at(-1)?.slice(path.length) ?? ""));
async function whyNumberedInAnyOrder(project, format, policy) {
  if (hasTimestamps(format)) return "a tool that names migrations by the time records each one that it ran";
  const reports = await judgeLast(project, RELEASES_TRIED, policy);
  const late = reports.filter((report) => codesOf(report, "block").includes("migration.out-of-order"));
  return late.length > 1 ? `${quoteAll(
    late.map(({ tag = "" }) => tag),
    3
  )} added migrations out of order` : void 0;
}
async function whyAnyOrder(project, format, policy) {
  if (format.tool === "numbered") return whyNumberedInAnyOrder(project, format, policy);
  const pattern = PERMISSIONS[format.tool];
  const [permission] = pattern ? await project.search({ pattern, extensions: EXTENSIONS }) : [];
  return permission && `${quote(permission.path)} permits that`;
}

// src/checks/migrations/init.ts
var MOST_DOUBTS = 3;
var migrationsOf = ({ globs, exclusions, tool }) => ({
  folder: oneOrList([...globs, ...exclusions]),
  tool
});
async function tuneOrder(project, format) {
  const why = await whyAnyOrder(project, format, { formats: { [format.name]: { migrations: migrationsOf(format) } } });
  if (!why) return joinTunings([]);
  const setting = { path: ["formats", format.name, "migrations", "out-of-order"], value: "allowed" };
  return { settings: [setting], choices: [`${quote(format.name)} has \`out-of-order: allowed\`: ${why}.`], doubts: [] };
}
function describe({ tool, folders, globs }) {
  const total = folders.reduce((sum, { files }) => sum + files.length, 0);
  return `${count(total, `${tool} migration`)} in ${quoteAll(globs, 3)}`;
}
function doubtAbout({ path, tool, glob, trouble = "" }) {
  const folder = escapeGlob(path);
  const remedy = tool ? "To guard it all the same" : "To keep the released files from changing";
  return {
    text: `${quote(glob ?? path)} looks like migrations, but ${trouble}. ${remedy}, add:`,
    add: { path: ["formats", "migrations"], value: tool ? { migrations: { folder, tool } } : { golden: glob } }
  };
}
function goldenOf({ path, glob }) {
  const name = path === "." ? "update scripts" : path;
  return { path: ["formats", name, "golden"], value: glob, comment: "Released migrations never change." };
}
var discover = async (project) => {
  const [{ formats, troubled }, databases] = await Promise.all([findFolderFormats(project), findRoomDatabases(project)]);
  const exported = databases.flatMap(({ name, schemas }) => schemas ? [{ name, folder: escapeGlob(schemas) }] : []);
  const unordered = troubled.filter(({ frozen }) => frozen);
  const says = [
    ...formats.map(describe),
    ...unordered.map(({ path, trouble = "" }) => `${quote(path)}, but ${trouble}, so only edits are guarded`),
    ...exported.map(({ folder }) => `Room's schemas in ${quote(folder)}`)
  ];
  return {
    says: says.length ? says : ["no folder of migrations"],
    settings: [
      ...formats.map((format) => ({ path: ["formats", format.name, "migrations"], value: migrationsOf(format) })),
      ...unordered.map(goldenOf),
      ...exported.map(({ name, folder }) => ({
        path: ["formats", name, "migrations"],
        value: { folder, tool: "room" }
      }))
    ],
    doubts: troubled.filter((folder) => !unordered.includes(folder)).slice(0, MOST_DOUBTS).map(doubtAbout),
    tune: async () => joinTunings(await Promise.all(formats.map((format) => tuneOrder(project, format)))),
    guards: says.length > 0,
    example: { path: ["formats", "database"], value: { migrations: { folder: "db/migrations", tool: "numbered" } } }
  };
};
export {
  discover
};
