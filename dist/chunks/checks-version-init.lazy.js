import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  oneOrList,
  shorten
} from "./checks-discovery-globs.js";
import {
  MANIFEST_NAMES,
  manifestVersion
} from "./checks-version-gather.js";
import {
  firstHaving
} from "./checks-discovery-tuning.js";
import "./checks-values.js";
import {
  spells
} from "./checks-scope.js";
import "./readers-locate.js";
import "./readers-structured.js";
import "./readers-pattern.js";
import "./limits.js";
import "./glob.js";
import "./format-version.js";
import "./readers-source.js";
import {
  groupBy
} from "./collections.js";
import {
  count,
  quote,
  quoteAll,
  shellWord
} from "./async.js";
import "./runtime.js";

// src/checks/version/init.ts
import { posix } from "node:path";
var HABIT = 3;
var isManifest = (path) => MANIFEST_NAMES.includes(posix.basename(path));
async function ownVersion(files, path) {
  const file = await files.file(path);
  const found = file && await manifestVersion(files, file);
  return found && !found.problem && found.file === path ? found.value : void 0;
}
async function hadItsVersion(path, { files, version }) {
  return spells(await ownVersion(files, path) ?? "", version);
}
async function followsTags(path, releases) {
  const [last, ...earlier] = releases.slice(-HABIT).reverse();
  const agrees = async (release) => !await release.files.file(path) || hadItsVersion(path, release);
  return last !== void 0 && await hadItsVersion(path, last) && (await Promise.all(earlier.map(agrees))).every(Boolean);
}
async function releasedTogether({ files, ownPaths, releases }) {
  const describe = async (path) => ({
    path,
    version: await ownVersion(files, path),
    follows: await followsTags(path, releases),
    isNew: !await releases.at(-1)?.files.file(path)
  });
  const outermostFirst = ownPaths.filter(isManifest).sort((a, b) => a.split("/").length - b.split("/").length);
  const manifests = (await Promise.all(outermostFirst.map(describe))).filter(({ version }) => version);
  const lead = manifests.find(({ follows, version }) => releases.length ? follows : version !== "0.0.0");
  return manifests.filter(({ follows, isNew, version }) => follows || isNew && version === lead?.version).map(({ path }) => path);
}
async function manifestsSetting(project, paths) {
  const date = async (path) => ({
    path,
    since: await firstHaving(project.releases, (release) => hadItsVersion(path, release))
  });
  const entries = [...groupBy(await Promise.all(paths.map(date)), ({ since }) => since)].flatMap(
    ([since, group]) => {
      const wanted = group.map(({ path }) => path);
      const globs = shorten(
        wanted,
        project.paths.filter((path) => posix.extname(path) && !wanted.includes(path))
      );
      return since ? [{ file: oneOrList(globs), since }] : globs;
    }
  );
  return { path: ["manifests"], value: entries, comment: "Each must have the tag's version." };
}
function otherFamilies({ otherTags }) {
  const [first] = otherTags;
  if (!first) return [];
  const tags = quoteAll(
    otherTags.map(({ tag }) => tag),
    3
  );
  const command = quote(`release-gate init --tag-prefix ${shellWord(first.prefix)}`);
  return [{ text: `Tags such as ${tags} are left alone. If those are the releases to guard, run ${command}.` }];
}
function earlierNumbering({ olderButHigher }) {
  const text = `The gate goes by version, so it takes ${quoteAll(olderButHigher, 3)} for later than your last release. To have that ignored, add:`;
  return olderButHigher.length ? [{ text, add: { path: ["withdrawn"], value: olderButHigher } }] : [];
}
var discover = async (project) => {
  const { releases, tagPrefix } = project;
  const last = releases.at(-1);
  const manifests = await releasedTogether(project);
  return {
    says: [
      last ? `${count(releases.length, "release")}, up to ${quote(last.tag)}` : "no release tag yet",
      manifests.length ? `the version stands in ${quoteAll(manifests, 3)}` : "no manifest that follows the tags' version"
    ],
    settings: [
      ...tagPrefix === void 0 ? [] : [{ path: ["tag-prefix"], value: tagPrefix }],
      ...manifests.length ? [await manifestsSetting(project, manifests)] : []
    ],
    doubts: [...otherFamilies(project), ...earlierNumbering(project)]
  };
};
export {
  discover
};
