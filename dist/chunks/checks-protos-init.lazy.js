import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  oneOrList,
  shorten
} from "./checks-discovery-globs.js";
import {
  stateFormatOf
} from "./checks-formats-init-versions.js";
import {
  isInside,
  wordsOf
} from "./checks-discovery-paths.js";
import "./checks-values.js";
import "./checks-scope.js";
import "./readers-locate.js";
import "./readers-structured.js";
import "./readers-pattern.js";
import "./limits.js";
import {
  escapeGlob
} from "./glob.js";
import "./format-version.js";
import "./readers-source.js";
import {
  unique
} from "./collections.js";
import {
  count,
  quoteAll
} from "./async.js";
import "./runtime.js";

// src/checks/protos/init.ts
import { posix } from "node:path";
var STORED = /^(?:state|stor(?:e|age)|persist\w*|snapshot|checkpoint|wal|journal|disk|db|datastore|backup|manifest)$/;
var SPOKEN = /^(?:api|apis|rpc|grpc|services?|wire|protocol)$/;
var IMPORTED = /(?:^|\/)(?:google|gogoproto|validate|opentelemetry|grpc|protoc-gen-\w+)\//;
var SERVICE = /^\s*service\s+\w+\s*\{/m;
var CALL = /^\s*(?:message\s+\w*(?:Request|Response|Reply|Req|Resp)\b|extend\s+google\.)/m;
var SETTINGS = /^conf(?:ig)?$/;
var OWN_FORMAT = "stored messages";
function storedAmong(protos) {
  const messages = protos.filter(({ text }) => !SERVICE.test(text));
  const says = (path, kind) => wordsOf(path).some((word) => kind.test(word));
  const isStored = ({ path, text }) => {
    if (says(posix.dirname(path), STORED)) return true;
    if (says(path, SPOKEN)) return false;
    return says(path, STORED) || messages.length === protos.length || !(CALL.test(text) || says(path, SETTINGS));
  };
  return messages.filter(isStored).map(({ path }) => path);
}
function globsFor(wanted, { paths }) {
  const chosen = new Set(wanted);
  const others = paths.filter((path) => path.endsWith(".proto") && !chosen.has(path));
  const outermost = (path) => path.split("/").map((_, at, parts) => parts.slice(0, at).join("/")).find((folder) => folder && !others.some((other) => isInside(other, folder)));
  const folders = unique(wanted.flatMap((path) => outermost(path) ?? []));
  const single = wanted.filter((path) => !folders.some((folder) => isInside(path, folder)));
  return [...folders.map((folder) => `${escapeGlob(folder)}/**/*.proto`), ...shorten(single, others)];
}
var discover = async (project) => {
  const paths = project.ownPaths.filter((path) => path.endsWith(".proto") && !IMPORTED.test(path));
  const stored = storedAmong(await Promise.all(paths.map(async (path) => ({ path, text: await project.read(path) }))));
  const spoken = paths.filter((path) => !stored.includes(path));
  const doubts = [];
  if (spoken.length) {
    const text = `Left out as an API: ${count(spoken.length, ".proto file")}. If such messages are stored too, add:`;
    doubts.push({
      text,
      add: { path: ["formats", "messages"], value: { protos: oneOrList(globsFor(spoken, project)) } }
    });
  }
  if (!stored.length) return { says: ["no .proto file of stored messages"], doubts };
  const globs = globsFor(stored, project);
  const areNew = (await project.releases.at(-1)?.files.glob(globs))?.length === 0;
  const format = (areNew ? void 0 : (await stateFormatOf(project))?.name) ?? OWN_FORMAT;
  return {
    says: [`${count(stored.length, "file")} in ${quoteAll(globs, 3)}`],
    settings: [{ path: ["formats", format, "protos"], value: oneOrList(globs) }],
    doubts,
    guards: true
  };
};
export {
  discover
};
