import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readSections,
  usualChangelogs
} from "./checks-notes-gather.js";
import {
  isInTestFolder,
  isInside
} from "./checks-discovery-paths.js";
import {
  compare
} from "./checks-scope.js";
import "./glob.js";
import {
  quote
} from "./async.js";
import "./runtime.js";

// src/checks/notes/init.ts
import { posix } from "node:path";
var CHANGELOG = /^(?:change[-_]?log|changes|history|news|releases|release[-_]?notes|whats[-_]?new)(?:\.(?:mdx?|markdown|rst|txt))?$/i;
var NOTES_FOLDER = /change[-_]?log|changes|release|whats[-_]?new|news/i;
var FRAGMENTS = /^((?:.*\/)?(?:changelog\.d|newsfragments))\//;
var VENDORED = /(?:^|\/)(?:vendor|third[-_]?party|node_modules)\//;
var MOST_READ = 20;
var isCandidate = (path) => !VENDORED.test(path) && !isInTestFolder(path);
async function hasSection({ read, tagPrefix }, path, release) {
  const sections = readSections(path, await read(path), tagPrefix);
  return sections.some(({ version }) => version && compare(version, release.version) === 0);
}
function templateFor({ paths }, { version }) {
  const { major, minor } = version.order;
  const notes = paths.filter((path) => /\.(?:mdx?|rst|txt)$/.test(path) && NOTES_FOLDER.test(path) && isCandidate(path));
  const spellings = [
    [version.text, "{version}"],
    [`${major}.${minor}`, "{major}.{minor}"]
  ];
  const templates = spellings.flatMap(
    ([number, slots]) => notes.filter((path) => path.includes(number)).map((path) => path.replaceAll(number, slots))
  );
  return templates.find((template) => !/\d/.test(template));
}
async function findChangelog(project, usual) {
  const [ownFolder] = project.packageFolders;
  const named = project.paths.filter((path) => path.includes("/") && CHANGELOG.test(posix.basename(path)) && isCandidate(path)).sort((a, b) => a.split("/").length - b.split("/").length);
  const inPackage = named.filter((path) => ownFolder !== void 0 && isInside(path, ownFolder));
  const likely = [...inPackage, ...usual, ...named.filter((path) => /^docs?\//.test(path))];
  const last = project.releases.at(-1);
  if (!last) return likely[0];
  const candidates = usual.length ? likely : [...likely, ...named];
  for (const path of candidates.slice(0, MOST_READ)) {
    if (await hasSection(project, path, last)) return path;
  }
  return templateFor(project, last) ?? likely[0];
}
function findFragments({ paths }, changelog = "") {
  const others = paths.filter(
    (path) => path !== changelog && path.includes("/") && CHANGELOG.test(posix.basename(path))
  );
  const folders = paths.filter(isCandidate).flatMap((path) => FRAGMENTS.exec(path)?.[1] ?? []);
  return folders.find((folder) => !others.some((other) => posix.dirname(other) === posix.dirname(folder)));
}
var discover = async (project) => {
  const usual = (await usualChangelogs(project.files)).map(({ path }) => path);
  const changelog = await findChangelog(project, usual);
  const fragments = findFragments(project, changelog);
  const settings = [];
  if (changelog && !usual.includes(changelog)) settings.push({ path: ["changelog"], value: changelog });
  if (fragments) settings.push({ path: ["fragments"], value: fragments });
  const where = changelog ? quote(changelog) : "no changelog, so the notes are those of the tag's GitHub Release";
  return { says: [where, ...fragments ? [`fragments in ${quote(fragments)}`] : []], settings };
};
export {
  discover
};
