import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  SHARED_NUMBERS,
  findFolderFormats
} from "./checks-migrations-init-recognise.js";
import {
  oneOrList
} from "./checks-discovery-globs.js";
import {
  findRoomDatabases
} from "./checks-formats-init-versions.js";
import {
  SOURCE_EXTENSIONS
} from "./checks-discovery-paths.js";
import "./checks-values.js";
import "./readers-locate.js";
import "./readers-structured.js";
import "./checks-migrations-folders-list.js";
import "./checks-migrations-tools-names.js";
import "./zod-v4-mini-schemas.js";
import "./checks-scope.js";
import "./readers-pattern.js";
import "./limits.js";
import "./checks-migrations-code-sql.js";
import "./readers-template.js";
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

// src/checks/migrations/init.ts
import { posix } from "node:path";
var PERMITS_ANY_ORDER = {
  flyway: 'out[-_]?of[-_]?order["]? *[=:(] *["]?true',
  goose: "WithAllowMissing|WithAllowOutofOrder[(]true"
};
var MOST_DOUBTS = 3;
var SETTINGS_EXTENSIONS = ["properties", "yml", "yaml", "conf", "toml", "gradle", "kts"];
var hasTimestamps = ({ folders }) => folders.every(({ path, files }) => /^\/\d{4}[-_.]?\d\d[-_.]?\d\d/.test(files.at(-1)?.slice(path.length) ?? ""));
async function permitsAnyOrder(project, format) {
  if (format.tool === "numbered") return hasTimestamps(format);
  const pattern = PERMITS_ANY_ORDER[format.tool];
  const extensions = [...SOURCE_EXTENSIONS, ...SETTINGS_EXTENSIONS];
  return pattern !== void 0 && (await project.search({ pattern, extensions })).length > 0;
}
async function settingOf(project, format) {
  const order = await permitsAnyOrder(project, format) ? { "out-of-order": "allowed" } : {};
  return {
    path: ["formats", format.name, "migrations"],
    value: { folder: oneOrList([...format.globs, ...format.exclusions]), tool: format.tool, ...order }
  };
}
function describe({ tool, folders, globs }) {
  const total = folders.reduce((sum, { files }) => sum + files.length, 0);
  return `${count(total, `${tool} migration`)} in ${quoteAll(globs, 3)}`;
}
function doubtAbout({ path, tool, trouble = "" }) {
  const folder = escapeGlob(path);
  const remedy = tool ? "To guard it all the same" : "To keep the released files from changing";
  return {
    text: `${quote(path)} looks like migrations, but ${trouble}. ${remedy}, add:`,
    add: { path: ["formats", "migrations"], value: tool ? { migrations: { folder, tool } } : { golden: folder } }
  };
}
function frozen({ path, files }) {
  const golden = `${escapeGlob(path)}/**/*${posix.extname(files[0] ?? "")}`;
  return { path: ["formats", path, "golden"], value: golden, comment: "Released migrations never change." };
}
var discover = async (project) => {
  const [{ formats, troubled }, databases] = await Promise.all([findFolderFormats(project), findRoomDatabases(project)]);
  const exported = databases.flatMap(({ name, schemas }) => schemas ? [{ name, folder: escapeGlob(schemas) }] : []);
  const unordered = troubled.filter(({ trouble }) => trouble === SHARED_NUMBERS);
  const says = [
    ...formats.map(describe),
    ...unordered.map(({ path }) => `${quote(path)}, where ${SHARED_NUMBERS}, so only edits are guarded`),
    ...exported.map(({ folder }) => `Room's schemas in ${quote(folder)}`)
  ];
  return {
    says: says.length ? says : ["no folder of migrations"],
    settings: [
      ...await Promise.all(formats.map((format) => settingOf(project, format))),
      ...unordered.map(frozen),
      ...exported.map(({ name, folder }) => ({
        path: ["formats", name, "migrations"],
        value: { folder, tool: "room" }
      }))
    ],
    doubts: troubled.filter((folder) => !unordered.includes(folder)).slice(0, MOST_DOUBTS).map(doubtAbout),
    guards: says.length > 0,
    example: { path: ["formats", "database"], value: { migrations: { folder: "db/migrations", tool: "numbered" } } }
  };
};
export {
  discover
};
