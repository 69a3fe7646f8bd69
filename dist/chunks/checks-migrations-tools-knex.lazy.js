import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readSource
} from "./source-source.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./async.js";
import {
  directlyIn,
  filesNamed,
  foldersAbove,
  neverRun
} from "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/tools/knex.ts
import { posix } from "node:path";
var NAME = /(?<!\.d)\.(?:[cm]?js|ts|coffee)$/;
async function skipsModules(folder, scripts) {
  const modules = scripts.filter(({ name }) => name.endsWith(".mjs"));
  if (!modules.length || modules.length === scripts.length || modules.some(folder.isUnchanged)) return false;
  const paths = [...foldersAbove(folder.path)].flatMap(
    (above) => ["js", "cjs", "mjs", "ts"].map((extension) => posix.join(above, `knexfile.${extension}`))
  );
  const settings = (await Promise.all(paths.map(folder.fileAt))).find(Boolean);
  return !settings || !(await folder.read(settings, namesModules)).value;
}
var namesModules = (text) => /loadExtensions[^\]]*\.mjs/.test(text);
async function read(folder) {
  const scripts = filesNamed(directlyIn(folder), NAME);
  const skipped = await skipsModules(folder, scripts) ? scripts : [];
  return [
    ...scripts.map((file) => ({ id: file.name, file })),
    ...neverRun(skipped, /\.mjs$/, "no knexfile lists `.mjs` under `loadExtensions`")
  ];
}
var EXPORTS_DOWN = /\bexports\.down\b|\bexport\s+(?:\w+\s+){1,2}down\b|(?:[{,]|\basync|\bas)\s*down\s*[,}:(]/;
var refuses = ({ path, text }) => EXPORTS_DOWN.test(readSource(path, text).masked) ? void 0 : "it exports no `down`";
var tool = {
  title: "Knex",
  sign: { name: /^[^/]*\.[cm]?[jt]s$/, text: /^(?=[^]*\bknex\b)[^]*\bup\b/i },
  read,
  refuses,
  code: {
    // `knex.schema.table(`, also where a variable holds the builder
    api: [/\bschema \. (?!has|raw)\w|\. table \( \S+ , /g],
    // Knex runs nothing that is not awaited or returned.
    frames: [(text) => text.replace(/^(?=\w+ \. (?:schema|raw) )/, "unawaited ")]
  },
  says: { removed: "Knex will call the folder corrupt, and refuse to migrate a database that has applied it" },
  commands: { migrate: "npx knex migrate:latest" },
  mend: { create: "`knex migrate:make`" }
};
export {
  tool
};
