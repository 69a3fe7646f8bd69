import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  openClone
} from "./repository-git.js";
import {
  git
} from "./repository-git-process.js";
import {
  bestFirst
} from "./checks-discovery-ranking.js";
import {
  HOME
} from "./home.js";
import {
  loadPolicy,
  runGate
} from "./repository-blob-cache.js";
import {
  fit,
  paint,
  print,
  usageError
} from "./cli-terminal.js";
import "./policy-overrides.js";
import {
  CHECKS
} from "./policy-schema.js";
import "./checks-version-gather.js";
import "./clock.js";
import "./checks-nightly-results-marks.js";
import {
  POLICY_PATH
} from "./policy-defaults.js";
import "./checks-nightly-results-names.js";
import "./checks-notes-gather.js";
import "./checks-surfaces-names.js";
import "./checks-surfaces-pairs.js";
import {
  require_dist
} from "./yaml-dist-index.js";
import {
  judgeLast
} from "./checks-discovery-tuning.js";
import {
  codesOf
} from "./report-report.js";
import {
  isInside,
  isOwn
} from "./checks-discovery-paths.js";
import "./checks-values.js";
import {
  BUMPS,
  compare,
  inSameLine,
  isFinal,
  nextVersion,
  parseAnyTag,
  spells
} from "./checks-scope.js";
import "./readers-locate.js";
import "./readers-structured.js";
import "./readers-pattern.js";
import "./limits.js";
import "./checks-migrations-folders-globs.js";
import {
  Snapshot
} from "./readers-decode.js";
import "./glob.js";
import "./format-version.js";
import "./readers-source.js";
import {
  groupBy,
  isRecord,
  unique
} from "./collections.js";
import {
  ConfigError,
  escapeRegExp,
  messageOf,
  oneLine,
  quote,
  quoteAll
} from "./async.js";
import {
  __toESM
} from "./runtime.js";

// src/cli/init/command.ts
import { lstatSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline/promises";

// src/cli/init/draft.ts
var import_yaml = __toESM(require_dist(), 1);
var STYLE = { lineWidth: 0, singleQuote: true, blockQuote: false };
var WIDEST = 90;
function documentOf(settings) {
  const document = new import_yaml.Document({ formats: {} });
  for (const { path, value } of settings) {
    if (value === void 0) document.deleteIn(path);
    else document.setIn(path, document.createNode(value, { aliasDuplicateObjects: false }));
  }
  for (const [name, section2] of Object.entries(document.toJS())) {
    if (name !== "formats" && isRecord(section2) && !Object.keys(section2).length) document.delete(name);
  }
  return document;
}
var draftOf = (settings) => documentOf(settings).toJS();
function layOut(document) {
  (0, import_yaml.visit)(document, (_, node, ancestors) => {
    if (!(0, import_yaml.isCollection)(node)) return;
    const depth = ancestors.filter(import_yaml.isCollection).length;
    const mayBeOneLine = (0, import_yaml.isSeq)(node) || depth > 2 || (0, import_yaml.isSeq)(ancestors.at(-1));
    node.flow = mayBeOneLine && JSON.stringify(node).length <= WIDEST;
  });
}
function keyAt(document, path) {
  const parent = document.getIn(path.slice(0, -1), true);
  const nameOf = (key2) => (0, import_yaml.isScalar)(key2) ? key2.value : key2;
  const pair = (0, import_yaml.isMap)(parent) ? parent.items.find(({ key: key2 }) => nameOf(key2) === path.at(-1)) : void 0;
  if (!pair) return void 0;
  const key = (0, import_yaml.isScalar)(pair.key) ? pair.key : document.createNode(String(pair.key));
  pair.key = key;
  return key;
}
function policyText(settings) {
  const document = documentOf(settings);
  layOut(document);
  for (const { path, comment } of settings) {
    const key = comment === void 0 ? void 0 : keyAt(document, path);
    if (key) key.commentBefore = ` ${oneLine(comment ?? "")}`;
  }
  for (const name of Object.keys(document.toJS()).slice(1)) {
    const key = keyAt(document, [name]);
    if (key) key.spaceBefore = true;
  }
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${HOME}/v1/policy.schema.json
# What a release must keep. Every key: https://github.com/${HOME}/blob/v1/docs/policy.md

${document.toString(STYLE)}`;
}
var inOneLine = (value) => new import_yaml.Document(value, { aliasDuplicateObjects: false }).toString({ ...STYLE, collectionStyle: "flow" }).trim();
function linesOf({ path, value }) {
  const keys = path.map((name, depth) => `${"  ".repeat(depth)}${inOneLine(name)}:`);
  return keys.with(-1, `${keys.at(-1) ?? ""} ${inOneLine(value)}`);
}

// src/cli/init/project.ts
import { isDeepStrictEqual } from "node:util";

// src/cli/init/packages.ts
import { posix } from "node:path";
var MANIFEST = /^(?:package\.json|Cargo\.toml|pyproject\.toml|setup\.py|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|mix\.exs|composer\.json|.+\.(?:csproj|gemspec))$/;
var NAME = /^\s*(?:"?name"?\s*[:=]\s*["']|module )([^"'\s]+)/m;
function packageFor(prefix, packages) {
  const label = prefix.replace(/[-_/@=]+v?$/, "");
  return packages.find(({ folder, name }) => folder === label || name === label) ?? packages.find(({ folder }) => posix.basename(folder) === posix.basename(label));
}
var uses = ({ manifest }, { name }) => new RegExp(`(?<![\\w/-])${escapeRegExp(name)}(?![\\w/-])`).test(manifest);
async function findPackages(paths, read, prefix, otherPrefixes) {
  const whole = { own: [], apart: [] };
  if (prefix === void 0) return whole;
  const describe = async (path) => {
    const [folder, manifest] = [posix.dirname(path), await read(path)];
    return { folder, manifest, name: NAME.exec(manifest)?.[1] ?? posix.basename(folder) };
  };
  const packages = await Promise.all(paths.filter((path) => MANIFEST.test(posix.basename(path))).map(describe));
  const tagged = packageFor(prefix, packages);
  if (!tagged || tagged.folder === ".") return whole;
  const below = packages.filter(({ folder }) => folder !== ".");
  const used = /* @__PURE__ */ new Set([tagged]);
  for (const user of used) for (const other of below) if (uses(user, other)) used.add(other);
  const own = [...new Set([...used].map(({ folder }) => folder))];
  const others = otherPrefixes.flatMap((other) => packageFor(other, below)?.folder ?? []);
  return { own, apart: others.filter((folder) => !own.some((one) => `${one}/`.startsWith(`${folder}/`))) };
}

// src/cli/init/tags.ts
var YEAR = 365 * 24 * 3600;
var NOT_RELEASES = /(?<![a-z])(?:nightly|snapshot|canary|build|test|dev|backup|archive|pre|rc|alpha|beta)(?![a-z])/i;
var PACKAGING = /(?<![a-z])(?:helm|charts?|docs?)(?![a-z])/i;
var ACCESSORY = /(?<![a-z])(?:sdk|client|action|operator|plugin|ui|web)(?![a-z])/i;
var byAge = (a, b) => a.time - b.time || compare(a.version, b.version);
async function listReleaseTags(top) {
  const format = "%(refname:strip=2) %(if)%(*objectname)%(then)%(*objectname) %(*committerdate:unix)%(else)%(objectname) %(committerdate:unix)%(end)";
  const { output } = await git(top, "for-each-ref", `--format=${format}`, "refs/tags");
  return output.split("\n").flatMap((line) => {
    const [name = "", commit = "", time] = line.split(" ");
    const version = parseAnyTag(name);
    if (!version || !isFinal(version) || !time) return [];
    const prefix = name.slice(0, -version.text.length);
    return NOT_RELEASES.test(prefix) ? [] : [{ name, prefix, version, commit, time: Number(time) }];
  });
}
function withoutFloating(tags) {
  const full = tags.filter(({ version }) => !version.twoPart);
  const floats = ({ version, commit }) => full.some((tag) => inSameLine(tag.version, version) && (tag.commit === commit || !compare(tag.version, version)));
  return tags.filter((tag) => !tag.version.twoPart || !floats(tag));
}
function tookOver({ tags }, { newest }) {
  const [next] = tags.filter(({ time, version }) => time >= newest.time && compare(version, newest.version) > 0);
  if (!next) return false;
  const isNextInLine = BUMPS.some((bump) => spells(nextVersion(newest.version, bump), next.version));
  return next === tags[0] || newest.prefix.length <= 1 && isNextInLine && next.time > newest.time;
}
function hasOutgrown({ tags }, other) {
  return tags.length > other.tags.length && tags.filter(({ time }) => time > other.newest.time).length >= 3;
}
async function liveFamilies(top) {
  const all = (await listReleaseTags(top)).sort(byAge);
  const groups = groupBy(all, ({ prefix }) => prefix === "v" || prefix === "" ? void 0 : prefix);
  const families = [...groups].map(([prefix, group]) => {
    const tags = withoutFloating(group);
    return { prefix, tags, newest: tags.at(-1) ?? group[0] };
  });
  const products = families.filter(({ prefix = "" }) => !PACKAGING.test(prefix));
  const latest = (products.length ? products : families).reduce((time, { newest }) => Math.max(time, newest.time), 0);
  const recent = ({ tags }) => tags.filter(({ time }) => time > latest - YEAR).length;
  const wasReplaced = (family) => products.some((other) => tookOver(other, family) && other.newest.time > family.newest.time);
  const live = families.filter((family) => recent(family) > 0 && !wasReplaced(family));
  const merits = [
    (family) => family.prefix === void 0 && !products.some((other) => hasOutgrown(other, family)),
    (family) => products.includes(family),
    // `shop-v` beside `shop-core-v` and `shop-cli-v`
    ({ prefix }) => live.filter((other) => prefix && other.prefix?.startsWith(prefix.replace(/v$/, ""))).length,
    ({ prefix = "" }) => !ACCESSORY.test(prefix),
    recent,
    ({ newest }) => newest.time
  ];
  return bestFirst(live, merits);
}
async function leadingUpTo(top, commit, { tags }) {
  const tagsThat = async (...filter) => {
    const { output } = await git(top, "for-each-ref", "--format=%(refname:strip=2)", ...filter, "refs/tags");
    return new Set(output.split("\n"));
  };
  const merged = await tagsThat("--merged", commit);
  const last = tags.findLast(({ name }) => merged.has(name));
  const isHigher = ({ version }) => !last || compare(version, last.version) > 0;
  const onBranches = tags.some(isHigher) ? await tagsThat(...last ? ["--contains", last.commit] : [], "--no-contains", commit) : void 0;
  return tags.filter((tag) => !isHigher(tag) || onBranches?.has(tag.name)).sort((a, b) => compare(a.version, b.version)).filter((tag, at, sorted) => sorted[at + 1]?.version.order.version !== tag.version.order.version);
}
function olderButHigher(family, last) {
  if (!family || !last) return [];
  const isFarAbove = ({ version }) => version.order.major > last.version.order.major + 5;
  return family.tags.filter((tag) => tag.time < last.time && isFarAbove(tag)).map(({ name }) => name);
}

// src/cli/init/project.ts
var MOST_CHARACTERS = 1e6;
var USUAL_BRANCHES = ["main", "master", "trunk", "develop", "devel", "dev"];
async function defaultBranchesOf({ top }) {
  const remote = (await git(top, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")).output.replace("origin/", "");
  if (remote) return [remote];
  const usual = (await git(top, "for-each-ref", "--count=1", "--format=%(refname:short)", "refs/heads/main", "refs/heads/master")).output;
  return [usual || (await git(top, "branch", "--show-current")).output || "main", ...USUAL_BRANCHES];
}
async function readText(files, path) {
  try {
    const file = await files.file(path);
    return (file && (await files.read(file, (text) => text)).value) ?? "";
  } catch (thrown) {
    if (thrown instanceof ConfigError) return "";
    throw thrown;
  }
}
async function pathsMatching(top, commit, { pattern, extensions }) {
  const globs = extensions.map((extension) => `*.${extension}`);
  const grep = (syntax) => git(top, "grep", "--no-color", "-Ilzi", syntax, "-e", pattern, commit, "--", ...globs);
  const fast = await grep("--perl-regexp");
  const { output } = fast.complaint.startsWith("fatal") ? await grep("--extended-regexp") : fast;
  return output.split("\0").flatMap((name) => name.slice(commit.length + 1) || []);
}
function isInStep(one, other) {
  const lastReleases = (family) => family?.tags.slice(-2).map(({ version, commit }) => `${version.text} ${commit}`);
  return one.tags.length > 1 && isDeepStrictEqual(lastReleases(one), lastReleases(other));
}
function familyWith(prefix, families) {
  const family = families.find((one) => (one.prefix ?? "v") === prefix);
  if (family || !families.length) return family;
  const known = families.map((one) => one.prefix ?? "v");
  throw new ConfigError(`No recent release has the prefix ${quote(prefix)}.`, `Give ${quoteAll(known, 5, "or")}.`);
}
async function openProject(clone, commit, wantedPrefix) {
  const files = new Snapshot(clone, commit);
  const read = (path, at = files) => readText(at, path);
  const [all, families, defaultBranches] = await Promise.all([
    files.glob(["**"]),
    liveFamilies(clone.top),
    defaultBranchesOf(clone)
  ]);
  const family = wantedPrefix === void 0 ? families[0] : familyWith(wantedPrefix, families);
  const tagPrefix = family ? family.prefix : wantedPrefix;
  const otherTags = families.filter((other) => other !== family && !isInStep(other, family)).map(({ newest }) => ({ tag: newest.name, prefix: newest.prefix || "v" }));
  const paths = all.map(({ path }) => path).sort();
  const candidates = paths.filter(isOwn);
  const [tags, packages] = await Promise.all([
    family ? leadingUpTo(clone.top, commit, family) : [],
    findPackages(
      candidates,
      read,
      tagPrefix,
      otherTags.map(({ prefix }) => prefix)
    )
  ]);
  const isApart = (path) => packages.apart.some((folder) => isInside(path, folder));
  const isOwnHere = (path) => isOwn(path) && !isApart(path);
  const releases = tags.map((tag) => ({
    tag: tag.name,
    version: tag.version,
    files: new Snapshot(clone, tag.commit)
  }));
  const last = releases.at(-1);
  const nextTag = (tagPrefix ?? "v") + (last ? nextVersion(last.version, "patch") : "0.1.0");
  return {
    files,
    paths,
    ownPaths: candidates.filter((path) => !isApart(path)),
    isOwn: isOwnHere,
    defaultBranches,
    releases,
    olderButHigher: olderButHigher(family, tags.at(-1)),
    tagPrefix,
    otherTags,
    packageFolders: packages.own,
    read,
    async search(search) {
      const { at = files, among = isOwnHere } = search;
      const found = (await pathsMatching(clone.top, at.commit, search)).filter(among);
      const sources = await Promise.all(found.map(async (path) => ({ path, text: await read(path, at) })));
      return sources.filter(({ text }) => text.length <= MOST_CHARACTERS);
    },
    async judge(policy, { release, previous, withNotes } = {}) {
      const text = JSON.stringify({ formats: {}, "tag-prefix": tagPrefix, ...policy, nightly: false });
      const { report } = await runGate(
        {
          config: { path: POLICY_PATH, text },
          overrides: {},
          commit,
          policyCommit: commit,
          tag: release?.tag ?? nextTag,
          pinned: release ? void 0 : "candidate",
          previousTag: previous?.tag ?? "none",
          notes: withNotes ? void 0 : "",
          ifNoRelease: "fail",
          waitMinutes: 0,
          startNightly: false
        },
        { repository: clone },
        { progress: () => void 0 }
      );
      return report;
    }
  };
}

// src/cli/init/report.ts
var section = (title, lines) => lines.length ? `${paint("bold", title)}
${lines.join("\n")}

` : "";
var toPaste = (setting) => linesOf(setting).map((line) => `      ${line}`);
function rowsOf({ discoveries }) {
  const width = Math.max(...discoveries.map(({ title }) => title.length)) + 2;
  return discoveries.flatMap(
    ({ title, says }) => says.map((text, at) => fit(`  ${(at ? "" : title).padEnd(width)}${text}`))
  );
}
var describeDoubt = ({ text, add }) => [fit(`  ${text}`), ...add ? toPaste(add) : []];
function describeTrial(report) {
  const { tag = "", verdict, findings } = report;
  if (verdict === "pass") return [`  ${oneLine(tag)}  ${paint("green", verdict)}`];
  const cause = findings.find(({ severity }) => severity === "block");
  return [
    `  ${oneLine(tag)}  ${paint("red", verdict)}  ${codesOf(report, "block").join(", ")}`,
    fit(`    ${cause?.message ?? ""}`)
  ];
}
function describeSurvey(survey2) {
  const { discoveries, doubts, choices, trials, guards } = survey2;
  const examples = guards ? [] : unique(discoveries.flatMap(({ example }) => example ? toPaste(example) : []));
  return [
    section("In the last commit:", rowsOf(survey2)),
    section("For you to decide:", doubts.flatMap(describeDoubt)),
    section(
      "Chosen:",
      choices.map((choice) => fit(`  ${choice}`))
    ),
    section("What it would have said of the last releases, the nightly aside:", trials.flatMap(describeTrial)),
    section("To name them yourself, write such lines in the policy:", examples)
  ].join("");
}

// src/cli/init/survey.ts
var RELEASES_TRIED = 5;
async function ask(check, project) {
  const { discover } = await check.init();
  return { title: check.title, ...await discover(project) };
}
async function survey(project) {
  const discoveries = await Promise.all(CHECKS.map((check) => ask(check, project)));
  let settings = discoveries.flatMap((one) => one.settings ?? []);
  let doubts = discoveries.flatMap((one) => one.doubts ?? []);
  let choices = [];
  for (const { tune } of discoveries.toReversed()) {
    const tuning = await tune?.(draftOf(settings));
    settings = settings.concat(tuning?.settings ?? []);
    doubts = doubts.concat(tuning?.doubts ?? []);
    choices = choices.concat(tuning?.choices ?? []);
  }
  const takenOut = settings.filter(({ value }) => value === void 0).map(({ path }) => path);
  const isKept = ({ path }) => !takenOut.some((gone) => gone.every((name, at) => name === path[at]));
  const guards = discoveries.some((one) => one.guards && one.settings?.some(isKept));
  const trials = guards ? await judgeLast(project, RELEASES_TRIED, draftOf(settings), true) : [];
  return { discoveries, settings, choices, doubts, guards, trials };
}

// src/cli/init/workflow.ts
var WORKFLOW_PATH = ".github/workflows/release-gate.yml";
var RECENT = 10;
var escapeFilter = (text) => text.replace(/[*?+[\]!\\]/g, "\\$&");
function tagFilters({ releases, tagPrefix = "v" }) {
  const recent = releases.slice(-RECENT);
  const numbers = recent.some(({ version }) => version.twoPart) ? "[0-9]+.[0-9]+*" : "[0-9]+.[0-9]+.[0-9]+*";
  const prefixes = recent.map(({ tag, version }) => tag.slice(0, -version.text.length));
  return unique(prefixes.length ? prefixes : [tagPrefix]).map((prefix) => escapeFilter(prefix) + numbers);
}
function workflowText(project, needs) {
  const branches = inOneLine([escapeFilter(project.defaultBranches[0])]);
  const afterOthers = `
  workflow_run: # zizmor: ignore[dangerous-triggers] it runs no code from the triggering run
    workflows: ${inOneLine(needs.map(({ after }) => escapeFilter(after)))}
    branches: ${branches}
    types: [completed]`;
  const inputs = needs.flatMap((one) => Object.entries(one.inputs));
  return `# Judges each tag, previews each pull request, and sets the release-gate status on a commit that is
# ready to tag. To stop a release, make the job that publishes need this one, or require the status in
# a tag ruleset: https://github.com/${HOME}/blob/v1/docs/enforcing.md
name: release-gate

on:
  push:
    branches: ${branches}
    tags: ${inOneLine(tagFilters(project))}
  pull_request:
  merge_group:${needs.length ? afterOthers : ""}
  workflow_dispatch:

permissions: {}

# An older run must not overwrite a newer verdict, and no run may cancel that of another commit or tag.
concurrency:
  group: release-gate-\${{ github.ref }}-\${{ github.sha }}
  cancel-in-progress: false

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      statuses: write
    steps:
      - uses: ${HOME}@v1
        with:
          if-no-release: preview
${inputs.map(([name, value]) => `          ${name}: ${inOneLine(value)}
`).join("")}`;
}

// src/cli/init/command.ts
var grammar = { values: ["tag-prefix"], switches: ["yes", "debug"], positionals: 0 };
async function confirm() {
  if (!process.stdin.isTTY)
    throw usageError("Nothing was written, since there is no terminal to ask.", "Pass `--yes` to write the files.");
  const prompt = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise((resolve) => prompt.once("close", () => resolve("no")));
  const answer = await Promise.race([
    prompt.question(`Write ${POLICY_PATH} and ${WORKFLOW_PATH}? [Y/n] `).catch(() => "no"),
    closed
  ]);
  prompt.close();
  return /^\s*(y|yes)?\s*$/i.test(answer);
}
function assertNothingIsThere({ top }) {
  const existing = [POLICY_PATH, WORKFLOW_PATH].find((path) => lstatSync(join(top, path), { throwIfNoEntry: false }));
  if (!existing) return;
  throw new ConfigError(
    `${quote(existing)} already exists, and nothing was written.`,
    "Edit it, or move it away to start afresh."
  );
}
async function write({ top }, path, text) {
  try {
    await mkdir(dirname(join(top, path)), { recursive: true });
    await writeFile(join(top, path), text, { flag: "wx" });
  } catch (thrown) {
    throw new ConfigError(
      `${quote(path)} cannot be written: ${quote(messageOf(thrown))}.`,
      "Make `.github` a folder that you may write to."
    );
  }
  print(`Wrote ${path}
`);
}
function nextSteps({ shallow }) {
  const placeholder = `Replace \`OWNER\` in both files with the account that hosts Release Gate. The workflow cannot run until you do.
`;
  const fewTags = "This clone is shallow, so older releases were not seen. Run `git fetch --unshallow --tags` before an audit.\n";
  return `
${fit((HOME.startsWith("OWNER/") ? placeholder : "") + (shallow ? fewTags : ""))}Read the policy, then try it before you commit it:
  release-gate check --offline --config ${POLICY_PATH}
  release-gate audit --config ${POLICY_PATH}
`;
}
async function run({ has, value }) {
  const clone = await openClone(".");
  assertNothingIsThere(clone);
  const commit = await clone.resolve("HEAD");
  if (!commit)
    throw new ConfigError(
      "This git repository has no commits, and `init` reads the last one.",
      "Commit your code first."
    );
  const project = await openProject(clone, commit, value("tag-prefix"));
  const found = await survey(project);
  print(describeSurvey(found));
  if (!found.guards) {
    throw new ConfigError(
      "Found no stored state and no upgrade test, so nothing was written: the gate would pass every release.",
      `Name them in ${quote(POLICY_PATH)}, as shown above.`
    );
  }
  const policy = policyText(found.settings);
  await loadPolicy(project.files, { config: { path: POLICY_PATH, text: policy }, overrides: {} });
  if (!has("yes") && !await confirm()) {
    print("Nothing was written.\n");
    return { verdict: "pass" };
  }
  await write(clone, POLICY_PATH, policy);
  await write(
    clone,
    WORKFLOW_PATH,
    workflowText(
      project,
      found.discoveries.flatMap(({ workflow }) => workflow ?? [])
    )
  );
  print(nextSteps(clone));
  return { verdict: "pass" };
}
export {
  grammar,
  run
};
