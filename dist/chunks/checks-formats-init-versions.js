import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  SOURCE_EXTENSIONS,
  isSideCode,
  sharedDepth,
  stemOf,
  wordsOf
} from "./checks-discovery-paths.js";
import {
  readValue
} from "./checks-values.js";
import {
  gatheredOnce
} from "./checks-scope.js";
import {
  parseStructured
} from "./readers-structured.js";
import {
  readSource
} from "./readers-source.js";
import {
  groupBy,
  isRecord
} from "./collections.js";
import {
  escapeRegExp,
  quote
} from "./async.js";

// src/checks/formats/init/room.ts
import { posix as posix3 } from "node:path";

// src/checks/formats/init/constants.ts
import { posix as posix2 } from "node:path";

// src/checks/formats/init/names.ts
import { posix } from "node:path";
var setOf = (words) => new Set(words.split(" "));
var STORED = setOf(
  "schema format state storage store datastore disk ondisk db database repo repository snapshot checkpoint savepoint wal journal layout migration migrations persistence persisted serialization magic"
);
var MAYBE_STORED = setOf(
  "cache index data file meta metadata manifest config settings record envelope bundle encoding backup archive segment catalog save serializer"
);
var SUBJECT_WORDS = [...STORED, ...MAYBE_STORED];
var NOT_STORED = setOf(
  "protocol proto api rpc wire http tls request response client server engine driver lib library sdk tool plugin required recommended postgres postgresql pg mysql mariadb mongo mongodb redis openapi swagger jsonschema sarif spdx cyclonedx otel telemetry analytics metrics output report test mock external"
);
var NOT_CURRENT = setOf(
  "min minimum minimal lowest oldest earliest old legacy prev previous first initial base baseline default unknown invalid no unset pre before after since from with without compat compatible deprecated minor patch install"
);
var WHICH = ["current", "latest", "target", "expected", "max", "maximum", "highest", "stable", "supported"];
var MEASURES = setOf("size len length offset bytes count");
var FILLERS = setOf("k version ver v number num major the");
function wordsAroundVersion(words, numbered) {
  const at = words.findLastIndex((word) => word === "version" || word === "ver" || numbered && word === "v");
  const tail = words.slice(at + 1, numbered ? -1 : void 0);
  if (at === -1 || !tail.every((word) => FILLERS.has(word) || WHICH.includes(word))) return void 0;
  return [...words.slice(0, at), ...tail].filter((word) => !FILLERS.has(word));
}
var TELLING_COMMENT = /\b(?:(?:file|data|storage|disk|database|db) (?:format|schema|layout)|on-disk|schema version)\b/i;
var isRaisedWithFormat = (comment) => /\b(?:bump|increas|increment|raise)/i.test(comment) && /\b(?:format|layout|schema|pickle|seriali[sz]|disk|stored|persist)/i.test(comment);
var WRITES_FOR_OTHERS = /report|output|export|telemetry|protocol|(?<![a-z])api(?![a-z])/i;
function subjectOfBareName(path, comment) {
  const ofFile = wordsOf(stemOf(path)).filter((word) => !FILLERS.has(word));
  if (ofFile.some((word) => SUBJECT_WORDS.includes(word))) return ofFile;
  const ofFolder = wordsOf(posix.basename(posix.dirname(path))).filter((word) => word.startsWith("migration"));
  return wordsOf(TELLING_COMMENT.exec(comment)?.[0] ?? "").concat(ofFolder);
}
function meaningOf(symbol, path, comment = "") {
  const words = wordsOf(symbol);
  const numbered = /^\d/.test(words.at(-1) ?? "");
  const around = wordsAroundVersion(words, numbered);
  if (!around || around.some((word) => NOT_CURRENT.has(word) || MEASURES.has(word) || /^\d/.test(word)))
    return void 0;
  const own = around.filter((word) => !WHICH.includes(word));
  const subject = own.length ? own : subjectOfBareName(path, comment);
  const isExplained = subject.length > 0 && isRaisedWithFormat(comment) && !/\b(?:protocol|wire|api)\b/i.test(comment);
  const hasSubject = isExplained || subject.some((word) => SUBJECT_WORDS.includes(word));
  if (!hasSubject || subject.some((word) => NOT_STORED.has(word))) return void 0;
  const saysStored = isExplained || subject.some((word) => STORED.has(word)) || TELLING_COMMENT.test(comment);
  const sure = saysStored && !WRITES_FOR_OTHERS.test(path.split("/").slice(-2).join("/")) && !isSideCode(path);
  const which = WHICH.findIndex((word) => around.includes(word));
  return { subject: subject.join(" "), sure, rank: which === -1 ? WHICH.indexOf("target") : which, numbered };
}
var SQLITE_WAL_VERSION = "3007000";
var isPlausibleVersion = (value) => value !== SQLITE_WAL_VERSION && /^(?:\d{1,4}(?:\.\d{1,3}){0,2}|\d{3,6}00|20[0-4]\d[01]\d[0-3]\d(?:\d\d){0,3})$/.test(value);

// src/checks/formats/init/constants.ts
var CUE = `(${SUBJECT_WORDS.join("|")})[a-z_]{0,20}(ver|v[0-9])|user_version|version[a-z0-9_: ]{0,20}= *[0-9]|_version +[0-9]|enum [a-z ]*version|VersionedSerializer`;
var DECLARED = /(?<![\w.])(?=\w{0,60}(?:ver|v\d))(\w{3,80})(?:(?::[^=]{1,40}| +[\w.]{1,30})? *=(?!=)|\s+\(?\d)/i;
var LONGEST_LINE = 300;
var CONSTANT_KEYWORD = /\b(?:const|constexpr|final|static|readonly|define|get)\b|^\s*@$/;
var COMMENT = /^\s*(?:\/[/*]|\*|#|--)/;
var FLINK_SERIALIZER = /\b(?:implements|extends)\s+(?:SimpleVersionedSerializer|\w*TypeSerializerSnapshot)\b/;
var RETURNED_VERSION = String.raw`(?:getVersion\(\)\s*\{\s*return|VERSION\w*\s*=)\s*(\d+)`;
var ENUM_OF_VERSIONS = /\benum (?:class )?(\w*Version)\b[^{}]{0,40}\{[^{}]{0,2000}?^\s*V\d+\b/m;
var VERSION_MEMBER = String.raw`^\s*V(\d+)\s*[,=(]`;
var ONE_MIGRATION = /migrations?\/v?\d[^/]*$/i;
var USER_VERSION = String.raw`PRAGMA user_version\s*=\s*(\d+)`;
async function valueOf(files, file, way) {
  return (await readValue(files, { file, ...way })).value;
}
function isConstant(path, lead, symbol) {
  const isInGoBlock = path.endsWith(".go") && lead === "	";
  const isSpelledAsOne = !/[a-z]/.test(symbol) || /^k[A-Z]/.test(symbol);
  return isSpelledAsOne || isInGoBlock || lead === "" || CONSTANT_KEYWORD.test(lead);
}
function isOneOfNumberedKeys(lines, at) {
  const isCode = (line) => line.trim() !== "" && !COMMENT.test(line);
  const numberIn = (line = "") => Number(/= *(\d+)\b/.exec(line)?.[1]);
  const [before, after] = [
    lines.slice(Math.max(0, at - 9), at).findLast(isCode),
    lines.slice(at + 1, at + 10).find(isCode)
  ];
  const own = numberIn(lines[at]);
  return numberIn(before) === own - 1 && numberIn(after) === own + 1 && !/version|v\d/i.test(`${before ?? ""} ${after ?? ""}`);
}
function commentAbove(lines, at) {
  const above = lines.slice(Math.max(0, at - 3), at);
  return above.slice(above.findLastIndex((other) => !COMMENT.test(other)) + 1).join(" ");
}
function constantsIn({ path, text }) {
  const lines = text.split("\n");
  const constants = /* @__PURE__ */ new Map();
  const keys = /* @__PURE__ */ new Set();
  for (const [at, line] of lines.entries()) {
    const found = line.length <= LONGEST_LINE && /ver|v\d/i.test(line) && DECLARED.exec(line);
    const symbol = found ? found[1] : void 0;
    if (!found || !symbol || constants.has(symbol) || !isConstant(path, line.slice(0, found.index), symbol)) continue;
    constants.set(symbol, commentAbove(lines, at));
    if (isOneOfNumberedKeys(lines, at)) keys.add(symbol);
  }
  return new Map([...constants].filter(([symbol]) => !keys.has(symbol)));
}
function candidateOf({ path, text }, symbol, comment) {
  const meaning = meaningOf(symbol, path, comment);
  if (!meaning) return [];
  const found = { ...meaning, sure: meaning.sure || FLINK_SERIALIZER.test(text), path };
  if (!meaning.numbered) return [{ ...found, way: { symbol }, label: quote(symbol) }];
  const stem = symbol.replace(/\d+$/, "");
  const way = { pattern: String.raw`\b${escapeRegExp(stem)}\d+\b[\w: ]*= *(\d+)`, pick: "highest" };
  return [{ ...found, rank: Infinity, way, label: `the highest ${quote(`${stem}*`)}` }];
}
function unnamedIn({ path, text }) {
  const highest = (pattern, subject, label) => [
    { subject, sure: true, rank: Infinity, path, way: { pattern, pick: "highest" }, label }
  ];
  if (new RegExp(USER_VERSION).test(text)) return highest(USER_VERSION, "database", "`PRAGMA user_version`");
  if (FLINK_SERIALIZER.test(text)) return highest(RETURNED_VERSION, wordsOf(stemOf(path)).join(" "), "`getVersion()`");
  const found = ENUM_OF_VERSIONS.exec(text);
  if (!found) return [];
  const [, name = ""] = found;
  const before = text.slice(0, found.index).split("\n");
  const meaning = meaningOf(name, path, commentAbove(before, before.length - 1));
  return meaning?.sure ? highest(VERSION_MEMBER, meaning.subject, `the highest ${quote(name)}`) : [];
}
function candidatesIn(source) {
  if (ONE_MIGRATION.test(source.path)) return [];
  const named2 = [...constantsIn(source)].flatMap(([symbol, comment]) => candidateOf(source, symbol, comment));
  return named2.some(({ sure }) => sure) ? named2 : [...named2, ...unnamedIn(source)];
}
async function keysIn({ read, files }, path) {
  const file = /schema|format|version"\s*:\s*\d/i.test(await read(path)) && await files.file(path);
  const data = file && (await files.read(file, (text) => parseStructured(path, text))).value;
  const entries = (section) => Object.entries(isRecord(section) ? section : {});
  const inner = entries(data).filter(([name]) => !/dependencies|overrides|resolutions|engines/i.test(name)).flatMap(([outer, section]) => entries(section).map(([name, value]) => ({ key: `${outer}.${name}`, name, value })));
  return [...entries(data).map(([name, value]) => ({ key: name, name, value })), ...inner].flatMap(
    ({ key, name, value }) => {
      const meaning = meaningOf(name, path) ?? meaningOf(`${name}Version`, path);
      return meaning?.sure && /^\d+$/.test(String(value)) ? [{ ...meaning, path, way: { key }, label: quote(key) }] : [];
    }
  );
}
async function findConstants(project) {
  const manifests = project.ownPaths.filter((path) => posix2.basename(path) === "package.json");
  const [sources, keys] = await Promise.all([
    project.search({ pattern: CUE, extensions: SOURCE_EXTENSIONS }),
    Promise.all(manifests.map((path) => keysIn(project, path)))
  ]);
  const withValue = async (candidate) => ({
    ...candidate,
    value: await valueOf(project.files, [candidate.path], candidate.way) ?? ""
  });
  const read = await Promise.all([...sources.flatMap(candidatesIn), ...keys.flat()].map(withValue));
  const plausible = read.filter(({ value }) => isPlausibleVersion(value)).sort((a, b) => a.rank - b.rank || 0);
  return [...groupBy(plausible, ({ path, subject }) => `${path} ${subject}`).values()].map(([best]) => ({
    ...best,
    // Three numbers are more often the version of a program.
    sure: best.sure && best.value.split(".").length < 3
  }));
}

// src/checks/formats/init/room.ts
var JVM_EXTENSIONS = ["kt", "java"];
var DATABASE = /@(?:androidx\.room3?\.)?Database\s*\(([^]{0,20000}?)\bclass\s+(\w+)/g;
var ENTITIES = /\bentities\s*=\s*(?:arrayOf)?[[{(]?([\w\s.:,]*)/;
var VERSION = /\bversion\s*=\s*([\w.]+)/;
async function locateConstant(project, from, reference) {
  const [symbol = "", owner] = reference.split(".").reverse();
  const declaring = await project.search({ pattern: `${symbol}[a-z: ]*=`, extensions: JVM_EXTENSIONS });
  const isOwner = ({ text }) => !owner || new RegExp(`\\b(?:class|object|interface) ${owner}\\b`).test(text);
  const nearness = (path) => path === from ? Number.MAX_SAFE_INTEGER : sharedDepth(path, from);
  const candidates = declaring.filter((file) => isOwner(file) || `${stemOf(file.path)}Kt` === owner);
  for (const { path } of candidates.sort((a, b) => nearness(b.path) - nearness(a.path))) {
    const value = await valueOf(project.files, [path], { symbol });
    if (value) return { path, way: { symbol }, value };
  }
  return void 0;
}
function schemasOf({ paths }, name, path) {
  const folders = paths.filter((one) => one.includes(`.${name}/`) && /\/\d+\.json$/.test(one));
  const [nearest] = folders.sort((a, b) => sharedDepth(b, path) - sharedDepth(a, path));
  return nearest && posix3.dirname(nearest);
}
async function describe(project, path, name, settings, isAlone) {
  const given = VERSION.exec(settings)?.[1];
  const constant = given && !/^\d+$/.test(given) ? await locateConstant(project, path, given) : void 0;
  const written = /\d+$/.exec(given ?? "")?.[0];
  const ownClass = isAlone ? "" : String.raw`(?:(?!Database\s*\()[^])*?class ${name}\b`;
  const pattern = String.raw`Database\s*\([^]*?\bversion\s*=\s*${constant ? String.raw`[\w.]*?` : ""}(\d+)\b${ownClass}`;
  const version = written && written === (constant?.value ?? given) ? { path, way: { pattern }, value: written } : constant;
  const listed = ENTITIES.exec(settings)?.[1]?.replace(/\b[a-z]\w*\s*$/, "") ?? "";
  const schemas = schemasOf(project, name, path);
  return {
    name,
    path,
    version,
    constantPath: constant?.path,
    entities: listed.split(",").flatMap((entity) => /\w+$/.exec(entity.trim())?.[0] ?? []),
    schemas,
    isExported: project.paths.includes(`${schemas ?? ""}/${version?.value ?? ""}.json`) && !/exportSchema\s*=\s*false/.test(settings)
  };
}
function databasesIn(project, { path, text }) {
  const code = readSource(path, text).code.replace(/(?:::|\.)class\b/g, "");
  const found = [...code.matchAll(DATABASE)];
  return found.map(([, settings = "", name = ""]) => describe(project, path, name, settings, found.length === 1));
}
var findRoomDatabases = gatheredOnce(async (project) => {
  const sources = await project.search({ pattern: "@[a-z3.]*Database *[(]", extensions: JVM_EXTENSIONS });
  const inRoom = sources.filter(({ text }) => /\bRoomDatabase\b|\.room3?\./.test(text));
  const found = await Promise.all(inRoom.flatMap((source) => databasesIn(project, source)));
  const isRepeated = ({ name }, at) => found.findIndex((other) => other.name === name) < at;
  return found.map((one, at) => isRepeated(one, at) ? { ...one, name: `${one.name} ${at + 1}` } : one);
});

// src/checks/formats/init/versions.ts
import { posix as posix4 } from "node:path";
var MOST_WRITTEN = 8;
async function formerPathOf(project, { path, way }) {
  const then = project.releases.at(-1)?.files;
  if (!then || await valueOf(then, [path], way)) return void 0;
  const sameName = async () => (await then.glob([`**/${posix4.basename(path)}`])).map((file) => ({ path: file.path }));
  const candidates = await ("symbol" in way ? project.search({ pattern: way.symbol, extensions: SOURCE_EXTENSIONS, at: then }) : sameName());
  for (const { path: old } of candidates) {
    if (await valueOf(then, [old], way) && !await valueOf(project.files, [old], way)) return old;
  }
  return void 0;
}
function named(constants) {
  return [...groupBy(constants, ({ subject }) => subject).values()].flatMap((group) => {
    if (group.length === 1) return [{ ...group[0], name: group[0].subject }];
    const tellsApart = (label2) => new Set(group.map(({ path }) => label2(path))).size === group.length;
    const folderOf = (path) => posix4.basename(posix4.dirname(path));
    const ownFolderOf = (path) => path.split("/").find((part) => !group.every((other) => other.path.split("/").includes(part))) ?? path;
    const label = [stemOf, folderOf, ownFolderOf].find(tellsApart) ?? String;
    return group.map((one) => ({ ...one, name: `${one.subject} (${label(one.path)})` }));
  });
}
function byImportance(a, b) {
  const isState = ({ subject }) => Number(/\bstate\b/.test(subject));
  const depth = ({ path }) => path.split("/").length;
  return isState(b) - isState(a) || depth(a) - depth(b) || a.path.localeCompare(b.path, "en");
}
var findVersionedFormats = gatheredOnce(async (project) => {
  const [constants, databases] = await Promise.all([findConstants(project), findRoomDatabases(project)]);
  const ofRoom = databases.flatMap(
    ({ name, version }) => version ? [{ ...version, subject: name, sure: true, rank: 0, label: "Room's `version`" }] : []
  );
  const isRooms = (constant) => databases.some(({ constantPath, version }) => constantPath === constant.path && version?.value === constant.value);
  const all = named([...ofRoom, ...constants.filter((constant) => !isRooms(constant)).sort(byImportance)]);
  const written = all.filter(({ sure }) => sure).slice(0, Math.max(MOST_WRITTEN, ofRoom.length));
  return {
    formats: await Promise.all(
      written.map(async (format) => ({
        ...format,
        formerPath: await formerPathOf(project, format)
      }))
    ),
    unsure: all.filter((format) => !written.includes(format))
  };
});
async function stateFormatOf(project) {
  return (await findVersionedFormats(project)).formats.find(
    // A serializer's version is that of one type alone.
    ({ subject, path }) => /\b(?:state|savepoint|checkpoint)\b/.test(subject) && !/serializer/i.test(subject + stemOf(path))
  );
}

export {
  JVM_EXTENSIONS,
  findRoomDatabases,
  findVersionedFormats,
  stateFormatOf
};
