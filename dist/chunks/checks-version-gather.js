import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readValue
} from "./checks-values.js";
import {
  isBelow
} from "./checks-scope.js";
import {
  lineOfKey,
  parseStructured,
  valueAt
} from "./readers-structured.js";
import {
  Unreadable
} from "./async.js";

// src/checks/version/manifest.ts
import { posix } from "node:path";
var WORKSPACE_VERSION = "workspace.package.version";
var VERSION_KEYS = /* @__PURE__ */ new Map([
  ["pyproject.toml", ["project.version", "tool.poetry.version"]],
  ["package.json", ["version"]],
  ["Cargo.toml", ["package.version", WORKSPACE_VERSION]]
]);
var MANIFEST_NAMES = [...VERSION_KEYS.keys()];
async function readManifest(path, text) {
  const keys = VERSION_KEYS.get(posix.basename(path));
  if (!keys)
    throw new Unreadable(`is none of ${MANIFEST_NAMES.join(", ")}, so the policy must say where its version is`);
  const data = await parseStructured(path, text);
  for (const key of keys) {
    const value = valueAt(data, key);
    if (typeof value === "string") return { value, line: lineOfKey(text, key) };
  }
  if (valueAt(data, "package.version.workspace") === true) return "inherited";
  throw new Unreadable(valueAt(data, "project.dynamic") ? "has a dynamic version" : "states no version");
}

// src/checks/version/gather.ts
import { posix as posix2 } from "node:path";
async function workspaceVersion(files, crate) {
  for (let folder = posix2.dirname(crate); ; folder = posix2.dirname(folder)) {
    const found = await readValue(files, { file: [posix2.join(folder, "Cargo.toml")], key: WORKSPACE_VERSION });
    if (!found.absent) return found;
    if (folder === ".")
      return { problem: { file: crate, reason: "takes its version from a workspace that has none" }, absent: true };
  }
}
async function manifestVersion(files, file) {
  const { value, problem } = await files.read(file, (text) => readManifest(file.path, text));
  if (problem) return { problem, absent: false };
  return value === "inherited" ? workspaceVersion(files, file.path) : { ...value, file: file.path };
}
async function readManifests(files, manifests) {
  const excluded = manifests.filter((entry) => typeof entry === "string" && entry.startsWith("!"));
  const byName = async (globs) => {
    const found = await files.glob([...globs, ...excluded]);
    if (!found.length) return [{ problem: { file: globs.join(", "), reason: "matches no file" }, absent: true }];
    return Promise.all(found.map((file) => manifestVersion(files, file)));
  };
  const read = async (entry) => {
    if (typeof entry === "string") return excluded.includes(entry) ? [] : byName([entry]);
    return entry.symbol ?? entry.key ?? entry.pattern ? [await readValue(files, entry)] : byName(entry.file);
  };
  return (await Promise.all(manifests.map(read))).flat();
}
async function gatherVersion(scope) {
  const { head, policy, tag, changesOnly } = scope;
  if (changesOnly || !head.version) return { manifests: [] };
  const listed = policy.manifests.filter((entry) => typeof entry === "string" || !isBelow(head, entry.since));
  const [manifests, from] = await Promise.all([readManifests(head.files, listed), scope.passedElsewhere()]);
  return { manifests, moved: tag && from ? { tag, from } : void 0 };
}

export {
  MANIFEST_NAMES,
  manifestVersion,
  gatherVersion
};
