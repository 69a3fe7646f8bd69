import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  openClone
} from "./repository-git.js";
import {
  readHistories
} from "./checks-migrations-folders-list.js";
import {
  readDeclarations
} from "./source-declarations-index.js";
import {
  presetNames,
  readPresetFile
} from "./checks-surfaces-presets-flink.js";
import "./source-lexer-join.js";
import {
  fit,
  paint,
  print,
  usageError
} from "./cli-terminal.js";
import {
  git
} from "./repository-git-process.js";
import {
  HOME
} from "./home.js";
import {
  loadPolicy,
  runGate
} from "./repository-blob-cache.js";
import "./policy-overrides.js";
import {
  MANIFEST_NAMES,
  NIGHTLY_JOB,
  POLICY_PATH,
  codesOf,
  manifestVersion,
  readSections,
  readValue,
  usualChangelogs
} from "./policy-schema.js";
import {
  USUAL_NAME
} from "./test-output-runners-node-test.js";
import {
  BUMPS,
  bumpBetween,
  compare,
  gatheredOnce,
  inSameLine,
  isBelow,
  isFinal,
  nextVersion,
  parseAnyTag,
  satisfies,
  spells
} from "./checks-migrations-policy.js";
import "./zod-v4-mini-schemas.js";
import "./clock.js";
import "./checks-upgrade-codes.js";
import {
  TOOL_NAMES,
  loadTool,
  recogniseTool
} from "./checks-migrations-folders-match.js";
import {
  Snapshot
} from "./repository-snapshot.js";
import "./source-template.js";
import {
  compileGlob,
  escapeGlob,
  isGlob
} from "./glob.js";
import {
  parseStructured,
  valueAt
} from "./checks-surfaces-names.js";
import "./source-pattern.js";
import "./format-version.js";
import "./checks-surfaces-pairs.js";
import {
  require_dist
} from "./yaml-dist-index.js";
import "./checks-protos-reader-model.js";
import {
  readSource
} from "./source-source.js";
import "./checks-migrations-tools-helpers.js";
import "./source-text-builder.js";
import {
  groupBy,
  isRecord,
  unique
} from "./collections.js";
import "./source-lexer-tokens.js";
import "./limits.js";
import "./source-lexer-scan.js";
import {
  memo
} from "./async.js";
import "./source-languages-index.js";
import {
  ConfigError,
  Unreadable,
  count,
  escapeRegExp,
  messageOf,
  oneLine,
  quote,
  quoteAll,
  shellWord,
  wildcard
} from "./errors.js";
import {
  __toESM
} from "./runtime.js";

// src/cli/init.ts
import { lstatSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline/promises";

// src/init/draft.ts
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
  const nameOf2 = (key2) => (0, import_yaml.isScalar)(key2) ? key2.value : key2;
  const pair = (0, import_yaml.isMap)(parent) ? parent.items.find(({ key: key2 }) => nameOf2(key2) === path.at(-1)) : void 0;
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

// src/init/project.ts
import { isDeepStrictEqual } from "node:util";

// src/init/paths.ts
import { posix } from "node:path";
var SOURCE_EXTENSIONS = "py go rs java kt scala ts js mjs cjs c h cc cpp hpp cs rb php swift dart ex erl lua zig m mm pm".split(" ");
var wordsOf = (name) => (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
var stemOf = (path) => posix.basename(path).replace(/(?<=.)\..*/, "");
var isInside = (path, folder) => folder === "." || path.startsWith(`${folder}/`);
function sharedDepth(one, other) {
  const [folders, others] = [one.split("/").slice(0, -1), other.split("/").slice(0, -1)];
  const firstOther = folders.findIndex((folder, at) => folder !== others[at]);
  return firstOther === -1 ? folders.length : firstOther;
}
var FOREIGN_FOLDER = /^(?:\..+|_?(?:vendor(?:ed)?|third[-_]?party|3rd[-_]?party|node_modules|site-packages|pods|deps|dist|docs?(?:_src)?|documentation|website|templates?|stubs|generated|playground))$/i;
var SHOWCASE = /(?:^|[-_.])(?:examples?|samples?|demos?|tutorials?|quickstarts?|bench(?:es|marks?)?|fuzz(?:ers?|ing)?)(?:$|[-_.])/i;
var TEST_FOLDER = /(?:^|[-_.])(?:tests?|testing|test(?:data|utils?|suite|kit|lib|helpers?|fixtures?|cases?|capture|support|harness)|e2e|fixtures?|mocks?)(?:$|[-_.])|^spec$|^cypress$/i;
var TEST_SOURCE_SET = /[a-z]Tests?$/;
var TEST_FILE = /^(?:test(?:ing|utils?|s)?[-_.]|conftest\.)|[-_.](?:tests?|spec|e2e-spec)\.\w+$|[a-z\d](?:Tests?|IT|ITCase)\.\w+$/;
var FOREIGN_FILE = /(?:^|[-_])(?:demo|examples?|benchmarks?)[-_.]|[a-z](?:Demo|Example|Benchmark)\.|[._](?:pb2?|grpc|min|generated|g|d)\.\w+$/;
var PACKAGE_ROOT = /(?<=\/(?:java|kotlin|scala|resources)\/)(?:com|org|io|net)\/example\/(?:demo\/)?/;
var foldersOf = (path) => path.replace(PACKAGE_ROOT, "").split("/").slice(0, -1);
function isForeign(path) {
  const inForeignFolder = foldersOf(path).some((folder) => FOREIGN_FOLDER.test(folder) || SHOWCASE.test(folder));
  return inForeignFolder || FOREIGN_FILE.test(posix.basename(path));
}
var isTestFile = (path) => TEST_FILE.test(posix.basename(path));
var isInTestFolder = (path) => foldersOf(path).some((folder) => TEST_FOLDER.test(folder) || TEST_SOURCE_SET.test(folder));
var isSideCode = (path) => /(?:^|\/)(?:_?scripts?|hack|dev|ci|docker|deploy|contrib|seeds?|management\/commands)\/|^tools\//.test(
  path.replace(/\/(?:java|kotlin|scala)\/.*/, "/")
);
var isOwn = (path) => !isForeign(path) && !isInTestFolder(path) && !isTestFile(path);

// src/init/packages.ts
import { posix as posix2 } from "node:path";
var MANIFEST = /^(?:package\.json|Cargo\.toml|pyproject\.toml|setup\.py|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|mix\.exs|composer\.json|.+\.(?:csproj|gemspec))$/;
var NAME = /^\s*(?:"?name"?\s*[:=]\s*["']|module )([^"'\s]+)/m;
function packageFor(prefix, packages) {
  const label = prefix.replace(/[-_/@=]+v?$/, "");
  return packages.find(({ folder, name }) => folder === label || name === label) ?? packages.find(({ folder }) => posix2.basename(folder) === posix2.basename(label));
}
var uses = ({ manifest }, { name }) => new RegExp(`(?<![\\w/-])${escapeRegExp(name)}(?![\\w/-])`).test(manifest);
async function findPackages(paths, read, prefix, otherPrefixes) {
  const whole = { own: [], apart: [] };
  if (prefix === void 0) return whole;
  const describe5 = async (path) => {
    const [folder, manifest] = [posix2.dirname(path), await read(path)];
    return { folder, manifest, name: NAME.exec(manifest)?.[1] ?? posix2.basename(folder) };
  };
  const packages = await Promise.all(paths.filter((path) => MANIFEST.test(posix2.basename(path))).map(describe5));
  const tagged = packageFor(prefix, packages);
  if (!tagged || tagged.folder === ".") return whole;
  const below = packages.filter(({ folder }) => folder !== ".");
  const used = /* @__PURE__ */ new Set([tagged]);
  for (const user of used) for (const other of below) if (uses(user, other)) used.add(other);
  const own = [...new Set([...used].map(({ folder }) => folder))];
  const others = otherPrefixes.flatMap((other) => packageFor(other, below)?.folder ?? []);
  return { own, apart: others.filter((folder) => !own.some((one) => `${one}/`.startsWith(`${folder}/`))) };
}

// src/init/ranking.ts
function bestFirst(items, merits) {
  const lead = (a, b) => merits.map((merit) => Number(merit(b)) - Number(merit(a))).find(Boolean) ?? 0;
  return items.toSorted(lead);
}

// src/init/tags.ts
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
  return tags.filter((tag) => !isHigher(tag) || onBranches?.has(tag.name)).sort((a, b) => compare(a.version, b.version)).filter((tag, at, sorted) => !spells(sorted[at + 1]?.version.text ?? "", tag.version));
}
function olderButHigher(family, last) {
  if (!family || !last) return [];
  const isFarAbove = ({ version }) => version.order.major > last.version.order.major + 5;
  return family.tags.filter((tag) => tag.time < last.time && isFarAbove(tag)).map(({ name }) => name);
}

// src/init/project.ts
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

// src/init/report.ts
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

// src/init/tuning.ts
async function firstHaving(releases, has) {
  let [low, high] = [0, releases.length];
  while (low < high) {
    const middle = high === releases.length ? high - 1 : Math.floor((low + high) / 2);
    const release = releases[middle];
    if (release && await has(release)) high = middle;
    else low = middle + 1;
  }
  const without = releases[low - 1];
  return without && (releases[low]?.version.text ?? nextVersion(without.version, "patch"));
}
async function whyUnreadable(project, policy, release) {
  const { findings } = await project.judge(policy, { release });
  return findings.find(({ code }) => /^error\.|\.(?:unreadable|missing)$/.test(code));
}
var firstReadable = (project, policy) => firstHaving(project.releases, async (release) => !await whyUnreadable(project, policy, release));
function entriesOf(section2) {
  return Object.entries(isRecord(section2) ? section2 : {}).filter(
    (entry) => isRecord(entry[1])
  );
}
var leftOut = (setting, fault) => ({
  settings: [{ path: setting.path, value: void 0 }],
  choices: [],
  doubts: [
    {
      text: `${quote(setting.path.at(-1) ?? "")} is left out. ${fault.message} Once that is mended, add:`,
      add: setting
    }
  ]
});
var joinTunings = (tunings) => ({
  settings: tunings.flatMap(({ settings }) => settings),
  choices: tunings.flatMap(({ choices }) => choices),
  doubts: tunings.flatMap(({ doubts }) => doubts)
});
function judgeLast({ releases, judge }, most, policy, withNotes = false) {
  const last = releases.slice(-most - 1);
  return Promise.all(last.slice(1).map((release, at) => judge(policy, { release, previous: last[at], withNotes })));
}

// src/init/formats/tune.ts
var MOST_RELEASES = 40;
var MOST_MIGRATIONS = 3;
async function lastMigrations(project, policy, since) {
  const [newest, ...earlier] = project.releases.filter((one) => !isBelow(one, since)).slice(-MOST_RELEASES).reverse();
  const steps = [];
  let release = newest;
  for (const previous of earlier) {
    if (!release || steps.length === MOST_MIGRATIONS) break;
    if ((await project.judge(policy, { release, previous })).migrationRelease) steps.push({ release, previous });
    release = previous;
  }
  return steps;
}
async function chooseNeeds(project, policy, steps) {
  const tags = (some) => quoteAll(some.map(({ release }) => release.tag).reverse());
  if (!steps.length) return { needs: "breaking", why: "no recent release migrated it, so the default stands" };
  const patches = steps.filter(
    ({ release, previous }) => !satisfies(bumpBetween(previous.version, release.version), "minor")
  );
  if (patches.length) return { needs: "nothing", why: `a patch release migrated it (${tags(patches)})` };
  const reports = await Promise.all(steps.map((step) => project.judge(policy, { ...step, withNotes: true })));
  const silent = steps.filter(
    (_, at) => reports[at] && codesOf(reports[at], "block").some((code) => /^(?:changelog|error)\./.test(code))
  );
  if (silent.length) return { needs: "minor", why: `${tags(silent)} migrated it with no breaking entry in a changelog` };
  return { needs: "breaking", why: `${tags(steps)} migrated it with that bump and a breaking entry` };
}
async function tuneFormat(project, draft, name, spec) {
  const path = ["formats", name];
  const alone = { changelog: draft.changelog, formats: { [name]: spec } };
  const fault = await whyUnreadable(project, alone);
  if (fault) return leftOut({ path, value: spec }, fault);
  const since = await firstReadable(project, alone);
  const tuning = { settings: [], choices: [], doubts: [] };
  if (spec.version ?? spec.migrations) {
    const { needs, why } = await chooseNeeds(project, alone, await lastMigrations(project, alone, since));
    tuning.settings.push({ path: [...path, "needs"], value: needs });
    tuning.choices.push(`${quote(name)} has ${quote(`needs: ${needs}`)}: ${why}.`);
  }
  if (since) {
    tuning.settings.push({ path: [...path, "since"], value: since });
    tuning.choices.push(`${quote(name)} has ${quote(`since: ${since}`)}: earlier releases did not have it there.`);
  }
  return tuning;
}
async function tuneFormats(project, draft) {
  return joinTunings(
    await Promise.all(entriesOf(draft.formats).map(([name, spec]) => tuneFormat(project, draft, name, spec)))
  );
}

// src/init/formats/versions.ts
import { posix as posix6 } from "node:path";

// src/init/formats/constants.ts
import { posix as posix4 } from "node:path";

// src/init/formats/names.ts
import { posix as posix3 } from "node:path";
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
  const ofFolder = wordsOf(posix3.basename(posix3.dirname(path))).filter((word) => word.startsWith("migration"));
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

// src/init/formats/constants.ts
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
  const entries = (section2) => Object.entries(isRecord(section2) ? section2 : {});
  const inner = entries(data).filter(([name]) => !/dependencies|overrides|resolutions|engines/i.test(name)).flatMap(([outer, section2]) => entries(section2).map(([name, value]) => ({ key: `${outer}.${name}`, name, value })));
  return [...entries(data).map(([name, value]) => ({ key: name, name, value })), ...inner].flatMap(
    ({ key, name, value }) => {
      const meaning = meaningOf(name, path) ?? meaningOf(`${name}Version`, path);
      return meaning?.sure && /^\d+$/.test(String(value)) ? [{ ...meaning, path, way: { key }, label: quote(key) }] : [];
    }
  );
}
async function findConstants(project) {
  const manifests = project.ownPaths.filter((path) => posix4.basename(path) === "package.json");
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

// src/init/formats/room.ts
import { posix as posix5 } from "node:path";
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
  return nearest && posix5.dirname(nearest);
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

// src/init/formats/versions.ts
var MOST_WRITTEN = 8;
async function formerPathOf(project, { path, way }) {
  const then = project.releases.at(-1)?.files;
  if (!then || await valueOf(then, [path], way)) return void 0;
  const sameName = async () => (await then.glob([`**/${posix6.basename(path)}`])).map((file) => ({ path: file.path }));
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
    const folderOf2 = (path) => posix6.basename(posix6.dirname(path));
    const ownFolderOf = (path) => path.split("/").find((part) => !group.every((other) => other.path.split("/").includes(part))) ?? path;
    const label = [stemOf, folderOf2, ownFolderOf].find(tellsApart) ?? String;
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

// src/init/formats/index.ts
var MOST_DOUBTS = 3;
var describe2 = ({ label, value, path }) => `${label} is ${value} in ${quote(path)}`;
var settingOf = ({ name, path, formerPath, way }) => ({
  path: ["formats", name, "version"],
  value: { file: formerPath ? [path, formerPath] : path, ...way }
});
function doubtsOf(unsure) {
  const shown = unsure.slice(0, MOST_DOUBTS).map((format) => ({
    text: `${describe2(format)}. If that is the version of something stored, add:`,
    add: settingOf(format)
  }));
  const more = unsure.length - shown.length;
  return more ? [...shown, { text: `There ${more === 1 ? "is" : "are"} ${count(more, "more such constant")}.` }] : shown;
}
var discover = async (project) => {
  const { formats, unsure } = await findVersionedFormats(project);
  return {
    says: formats.length ? formats.map(describe2) : ["no version constant such as `SCHEMA_VERSION`"],
    settings: formats.map(settingOf),
    doubts: doubtsOf(unsure),
    guards: formats.length > 0,
    example: { path: ["formats", "state"], value: { version: { file: "src/state.py", symbol: "SCHEMA_VERSION" } } },
    tune: (draft) => tuneFormats(project, draft)
  };
};

// src/init/golden.ts
var VERSION_FOLDER = /^((?:[^/]+\/)+?(?:[a-z]+[-_])?v?)(\d+(?:\.\d+)*)\//i;
var FROZEN = /golden|corpus|compat/i;
var TEST_DATA = /fixture|testdata|snapshot/i;
function formatFor(stem, versions, formats) {
  const fitting = formats.filter(({ value }) => versions.includes(value));
  const named2 = fitting.find(({ subject }) => wordsOf(subject).some((word) => wordsOf(stem).includes(word)));
  return named2 ?? (FROZEN.test(stem) ? fitting[0] : void 0);
}
var discover2 = async (project) => {
  const folders = project.paths.flatMap((path) => {
    const [, stem, version] = (FROZEN.test(path) || TEST_DATA.test(path)) && VERSION_FOLDER.exec(path) || [];
    return stem && version && !isForeign(path) ? [{ stem, version }] : [];
  });
  let free = (await findVersionedFormats(project)).formats;
  const [says, settings, doubts] = [[], [], []];
  for (const [stem, group] of groupBy(folders, (folder) => folder.stem)) {
    const template = `${escapeGlob(stem)}{version}`;
    const format = formatFor(
      stem,
      group.map(({ version }) => version),
      free
    );
    if (format) {
      free = free.filter((other) => other !== format);
      says.push(`${quote(template)} for ${quote(format.name)}`);
      settings.push({ path: ["formats", format.name, "golden"], value: template });
    } else if (/golden/i.test(stem) && !doubts.length) {
      const text = `${quote(template)} fits no format's version. If released files there must never change, add:`;
      doubts.push({ text, add: { path: ["formats", "golden files"], value: { golden: template } } });
    }
  }
  return { says: says.length ? says : ["no folder such as `tests/golden/v1`"], settings, doubts };
};

// src/init/globs.ts
var LEAST_FOR_A_GLOB = 3;
function globsFor(path) {
  const parts = escapeGlob(path).split("/");
  const starFor = (part, at) => at === parts.length - 1 ? part.replace(/^[^.]*(?:\..*(?=\.))?/, "*") : "*";
  const oneStar = parts.map((part, at) => parts.with(at, starFor(part, at)).join("/"));
  const anyDepth = parts.slice(0, -1).map((_, at) => [...parts.slice(0, at), "**", parts.at(-1)].join("/"));
  return /migrat/i.test(parts.at(-1) ?? "") ? [...oneStar, ...anyDepth.toReversed()] : oneStar;
}
function shorten(wanted, unwanted) {
  const options = wanted.flatMap((path) => globsFor(path).map((glob) => ({ glob, path })));
  const widestFirst = [...groupBy(options, ({ glob }) => glob)].sort(([, a], [, b]) => b.length - a.length);
  const left = new Set(wanted);
  const globs = [];
  for (const [glob, matches] of widestFirst) {
    if (matches.filter(({ path }) => left.has(path)).length < LEAST_FOR_A_GLOB) continue;
    const { regex } = compileGlob(glob);
    if (unwanted.some((path) => regex.test(path))) continue;
    globs.push(glob);
    for (const { path } of matches) left.delete(path);
  }
  return [...globs, ...[...left].map(escapeGlob)].sort();
}
var oneOrList = (items) => items.length === 1 && items[0] ? items[0] : items;

// src/init/migrations/formats.ts
import { posix as posix8 } from "node:path";

// src/init/migrations/folders.ts
import { posix as posix7 } from "node:path";

// src/init/migrations/trouble.ts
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

// src/init/migrations/folders.ts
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
  if (/^Version\d.*\.php$/.test(name)) return /^\d{4}$/.test(parent) ? above(2) : above(1);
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
  return first && second && `${TIMESTAMPED.exec(first)?.[0].slice(0, -6) ?? ""}*${posix7.extname(first)}`;
}
async function describeUnknown(project, path, files) {
  const names = globOfOwnNames(files.map((file) => posix7.basename(file)));
  if (!names) return [];
  const glob = posix7.join(escapeGlob(path), names);
  const own = (await project.files.glob([glob])).map((file) => file.path);
  const frozen = own.length > 0 && !await wereEdited(project, own);
  return [
    { path, files: own, strays: files.filter((file) => !own.includes(file)), trouble: UNKNOWN_NAMES, glob, frozen }
  ];
}
async function describe3(project, path, files, crates) {
  const names = files.map((file) => path === "." ? file : file.slice(path.length + 1));
  const scripts = files.filter((file) => SCRIPT.test(file) && !NOT_TELLING.test(file));
  const samples = unique([0, 1, Math.floor(scripts.length / 2), -3, -2, -1].flatMap((at) => scripts.at(at) ?? []));
  const text = (await Promise.all(samples.map((file) => project.read(file)))).join("\n");
  const tool = await recogniseTool(names, text, crates) ?? (isNumberedHistory(path, names, text) ? "numbered" : void 0);
  return tool ? describeHistory(project, path, tool, text) : describeUnknown(project, path, files);
}
async function describeHistory(project, path, tool, text = "") {
  const [history] = await readHistories(project.files, [escapeGlob(path)], await loadTool(tool));
  if (!history?.migrations.length) return [];
  const all = history.migrations.map(({ file }) => file.path);
  const whole = tool === "numbered" ? all.filter((file) => WHOLE_SCHEMA.test(file)) : [];
  const rewritten = await wereEdited(project, whole) ? whole : [];
  const found = {
    path,
    tool,
    files: all.filter((file) => !rewritten.includes(file)),
    strays: [...history.problems.filter(({ neverRuns }) => !neverRuns).map(({ file }) => file), ...rewritten],
    trouble: await troubleOf(project, history, tool, text)
  };
  if (found.trouble !== SHARED_NUMBERS) return [found];
  if (!SAYS_MIGRATIONS.test(path) && await wereEdited(project, all)) return [];
  return [{ ...found, frozen: true, glob: `${escapeGlob(path)}/**/*${posix7.extname(all[0] ?? "")}` }];
}
function cratesOf(project) {
  const manifests = project.ownPaths.filter((path) => posix7.basename(path) === "Cargo.toml");
  const read = memo((path) => project.read(path));
  return (folder) => {
    const isOtherLanguage = (path) => /(?:^|\/)(?:go\.mod|pom\.xml|build\.gradle(?:\.kts)?)$/.test(path) && isInside(`${folder}/`, posix7.dirname(path));
    const hasCrateAbove = manifests.some((path) => isInside(`${folder}/`, posix7.dirname(path)));
    const isElsewhere = !manifests.length || !hasCrateAbove && project.ownPaths.some(isOtherLanguage);
    return Promise.all(isElsewhere ? [] : manifests.map(read));
  };
}
function isOwnMigration({ isOwn: isOwn2 }, path) {
  const isTestOfOne = /[._](?:test|spec)\.(?:go|[jt]s)$/.test(path);
  return !isTestOfOne && isOwn2(path.replace(/(?<=^|\/)(?:V\d|\d{3}).*/, "migration"));
}
async function searchFolders(project) {
  const found = [];
  for (const tool of TOOL_NAMES) {
    const { search } = await loadTool(tool);
    const files = search ? await project.search(search) : [];
    const folders = unique(files.map(({ path }) => posix7.dirname(path))).filter((folder) => folder !== ".");
    const outermost = folders.filter((folder) => !folders.some((other) => isInside(folder, other)));
    for (const folder of outermost) found.push(...await describeHistory(project, folder, tool));
  }
  return found;
}
async function findFolders(project) {
  const crates = cratesOf(project);
  const searched = await searchFolders(project);
  const isTaken = (path) => searched.some((folder) => isInside(path, folder.path));
  const candidates = project.paths.filter((path) => isOwnMigration(project, path) && !isTaken(path));
  const described = [...groupBy(candidates, folderOf)].map(
    async ([folder, files]) => folder === void 0 || SEEDS.test(folder) ? [] : describe3(project, folder, files, await crates(folder))
  );
  return [...searched, ...(await Promise.all(described)).flat()];
}

// src/init/migrations/formats.ts
function foldersOf2({ paths }) {
  const folders = new Set(paths.filter((path) => !path.endsWith("/__init__.py")).map((path) => posix8.dirname(path)));
  for (const folder of folders) folders.add(posix8.dirname(folder));
  return [...folders];
}
var findFolderFormats = gatheredOnce(async (project) => {
  const [found, { formats: versioned }] = await Promise.all([findFolders(project), findVersionedFormats(project)]);
  const sound = found.flatMap(({ tool, ...folder }) => tool && !folder.trouble ? { ...folder, tool } : []);
  const byTool = groupBy(sound, ({ tool }) => tool);
  const isPlainNameFree = byTool.size === 1 && !versioned.some(({ name }) => name === "database");
  const all = byTool.size ? foldersOf2(project) : [];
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

// src/init/migrations/order.ts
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
  const pattern = (await loadTool(format.tool)).anyOrderSetting;
  const [permission] = pattern ? await project.search({ pattern, extensions: EXTENSIONS }) : [];
  return permission && `${quote(permission.path)} permits that`;
}

// src/init/migrations/index.ts
var MOST_DOUBTS2 = 3;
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
function describe4({ tool, folders, globs }) {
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
var discover3 = async (project) => {
  const [{ formats, troubled }, databases] = await Promise.all([findFolderFormats(project), findRoomDatabases(project)]);
  const exported = databases.flatMap(({ name, schemas }) => schemas ? [{ name, folder: escapeGlob(schemas) }] : []);
  const unordered = troubled.filter(({ frozen }) => frozen);
  const says = [
    ...formats.map(describe4),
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
    doubts: troubled.filter((folder) => !unordered.includes(folder)).slice(0, MOST_DOUBTS2).map(doubtAbout),
    tune: async () => joinTunings(await Promise.all(formats.map((format) => tuneOrder(project, format)))),
    guards: says.length > 0,
    example: { path: ["formats", "database"], value: { migrations: { folder: "db/migrations", tool: "numbered" } } }
  };
};

// src/init/nightly/advice.ts
var unless = (flags, advice) => (words) => flags.test(` ${words.join(" ")} `) ? void 0 : advice;
var showsPassedOutput = (word) => /^-r\w*[AP]/.test(word);
function forPytest(words) {
  const times = (letter, option) => words.filter((word) => word === option).length + words.filter((word) => /^-[qvsxl]+$/.test(word)).join("").split(letter).length - 1;
  const verbosity = times("v", "--verbose") - times("q", "--quiet");
  const isSpread = words.some((word) => /^(?:-n|--numprocesses)/.test(word));
  const hasNames = verbosity > 0 || verbosity === 0 && !isSpread || words.some(showsPassedOutput);
  return hasNames ? void 0 : "Add `-rA`";
}
var forGo = (words) => unless(/ -(?:v|json)\b/, "Add `-v -count=1`")(words) ?? unless(/ -count[= ]/, "Add `-count=1`")(words);
var withoutQuiet = (words) => {
  const quiet = words.find((word) => word === "-q" || word === "--quiet");
  return quiet && `Take out \`${quiet}\``;
};
var withUsualReporter = (words) => /(?:--(?:test-)?reporter|-R)[= ](?:dots?|min|progress)\b/.test(words.join(" ")) ? "Use the default reporter" : void 0;
var ADVICE = {
  pytest: forPytest,
  unittest: unless(/ (?:-v|--verbos)/, "Add `-v`"),
  go: forGo,
  gotestsum: (words) => unless(/ (?:-f|--format)[= ]standard-(?:verbose|json) /, "Add `--format standard-verbose`")(words) ?? forGo([...words, "-v"]),
  quietable: withoutQuiet,
  javascript: withUsualReporter,
  playwright: unless(/ --reporter[= ]\S*list/, "Add `--reporter=list`, unless its settings have that"),
  gradle: () => "Upload Gradle's JUnit XML, and name the artifact with `junit`",
  dotnet: unless(/verbosity=(?:normal|detailed)/, 'Add `--logger "console;verbosity=normal"`'),
  rspec: unless(/ (?:-fd|d|doc|documentation) |=doc/, "Add `--format documentation`")
};

// src/init/nightly/commands.ts
import { posix as posix11 } from "node:path";

// src/init/nightly/jobs.ts
import { posix as posix9 } from "node:path";
function textAt(data, key) {
  const value = valueAt(data, key);
  return typeof value === "string" ? value : void 0;
}
var listAt = (data, key) => [valueAt(data, key) ?? []].flat();
var withoutExpressions = (text) => text.replace(/\$\{\{[^}]*\}\}/g, "*").trim();
function workflowOf(path, data, branches) {
  const on = valueAt(data, "on");
  const events = isRecord(on) ? Object.keys(on) : listAt(data, "on");
  const names = (key, branch) => listAt(on, key).some((filter) => new RegExp(`^${wildcard(String(filter))}$`).test(branch));
  const onlyListed = ["push.branches", "push.tags"].some((key) => valueAt(on, key) !== void 0);
  const ignoresOthers = valueAt(on, "push.branches-ignore") !== void 0;
  const takes = (branch) => ignoresOthers ? !names("push.branches-ignore", branch) : !onlyListed || names("push.branches", branch);
  return {
    file: posix9.basename(path),
    title: textAt(data, "name") ?? path,
    crons: listAt(on, "schedule").flatMap((entry) => textAt(entry, "cron") ?? []),
    onPush: events.includes("push") && branches.some(takes),
    onDispatch: events.includes("workflow_dispatch")
  };
}
function stepsOf(job, workflow) {
  const usualFolder = [job, workflow].map((one) => textAt(one, "defaults.run.working-directory")).find(Boolean);
  return listAt(job, "steps").flatMap((step) => {
    const run2 = textAt(step, "run");
    const script = run2 ?? textAt(step, "with.command") ?? textAt(step, "with.script") ?? textAt(step, "with.run");
    if (script === void 0) return [];
    const unnamed = `Run ${(run2 ?? textAt(step, "uses") ?? "").trim().split("\n")[0] ?? ""}`;
    const folder = textAt(step, "working-directory") ?? usualFolder ?? ".";
    const name = withoutExpressions(textAt(step, "name") ?? unnamed);
    return { name, script, folder: folder.includes("$") ? "." : posix9.join(folder, "."), condition: textAt(step, "if") };
  });
}
function jobsOf(data) {
  const jobs = valueAt(data, "jobs");
  return Object.entries(isRecord(jobs) ? jobs : {}).map(([id, job]) => ({
    id,
    name: withoutExpressions(textAt(job, "name") ?? id),
    condition: textAt(job, "if"),
    steps: stepsOf(job, data),
    calls: textAt(job, "uses")?.replace(/^\.\//, "")
  }));
}
async function findJobs({ files, defaultBranches }) {
  const listed = await files.glob([".github/workflows/*.{yml,yaml}"]);
  const readings = await Promise.all(listed.map((file) => files.read(file, (text) => parseStructured(file.path, text))));
  const parsed = new Map(listed.map(({ path }, at) => [path, readings[at]?.value]));
  return [...parsed].flatMap(([path, data]) => {
    const workflow = workflowOf(path, data, defaultBranches);
    if (!workflow.crons.length && !workflow.onPush) return [];
    return jobsOf(data).flatMap((job) => {
      const called = jobsOf(parsed.get(job.calls ?? ""));
      const inner = called.map((one) => ({
        ...one,
        id: `${job.id} ${one.id}`,
        name: `${job.name}* / ${one.name}`.replace("**", "*")
      }));
      return (inner.length ? inner : [job]).map((one) => ({ ...one, condition: job.condition, workflow }));
    });
  });
}

// src/init/nightly/targets.ts
import { posix as posix10 } from "node:path";
var isOption = (word) => word.startsWith("-") || word.includes("=");
function valueAfter(words, ...options) {
  const at = words.findIndex((word) => options.includes(word));
  return at === -1 ? void 0 : words[at + 1];
}
function withVariables(recipe, file) {
  return recipe.replace(/\$[({](\w+)[)}]|\{\{ ?(\w+) ?\}\}/g, (_, inMake, inJust) => {
    const name = inMake ?? inJust ?? "";
    const usual = ["MAKE", "GO", "CARGO", "PYTEST"].includes(name) ? name.toLowerCase() : void 0;
    return usual ?? new RegExp(`^(?:export )?${name}[ \\t]*[:?]?=[ \\t]*(.*)$`, "m").exec(file)?.[1] ?? `$${name}`;
  });
}
function recipeOf(program, file, target) {
  const rule = new RegExp(
    `^@?${escapeRegExp(target)}(?: [^:\\n]*)?:(?!=)([^#=\\n]*)(?:#.*)?((?:\\n(?:[ \\t].*|#.*|ifn?(?:eq|def).*|else|endif|))*)`,
    "m"
  );
  const [, needs = "", recipe = ""] = rule.exec(file) ?? [];
  return `${needs.trim() && `${program} ${needs}`}
${withVariables(recipe, file).replace(/^[ \t]+[@-]*/gm, "")}`;
}
async function inRecipes([program = "", ...words], from, read) {
  const inner = valueAfter(words, "-C");
  const folder = posix10.join(from, inner ?? ".");
  const names = program === "make" ? ["Makefile", "makefile", "GNUmakefile"] : ["justfile", "Justfile", ".justfile"];
  const file = (await Promise.all(names.map((name) => read(posix10.join(folder, name))))).join("\n");
  return words.filter((word) => !isOption(word) && word !== inner).map((target) => ({ text: recipeOf(program, file, target), folder }));
}
async function inPackageScripts([, ...words], from, read) {
  const inner = valueAfter(words, "--prefix", "--cwd", "--dir", "-C");
  const folder = posix10.join(from, inner ?? ".");
  const name = words.find((word) => !isOption(word) && !["run", "run-script", inner].includes(word));
  if (!name) return [];
  const manifest = await read(posix10.join(folder, "package.json"));
  const scripts = manifest.slice(manifest.indexOf('"scripts"'));
  const script = new RegExp(`"${escapeRegExp(name)}"\\s*:\\s*"((?:[^"\\\\]|\\\\.)*)"`).exec(scripts)?.[1];
  const passedOn = words.slice(words.indexOf(name) + 1).filter((word) => word !== "--");
  return script ? [{ text: [script.replaceAll('\\"', '"'), ...passedOn].join(" "), folder }] : [];
}
async function inTox(words, folder, read) {
  const sections = (await read(posix10.join(folder, "tox.ini"))).split(/^(?=\[)/m);
  const commandsOf2 = (title) => /^commands\s*=(.*(?:\n[ \t].*)*)/m.exec(sections.find((section2) => section2.startsWith(`[${title}]`)) ?? "")?.[1];
  return (valueAfter(words, "-e") ?? "").split(",").map((name) => ({
    // `{posargs:tests}` is `tests` unless arguments are given.
    text: (commandsOf2(`testenv:${name}`) ?? commandsOf2("testenv") ?? "").replace(/\{posargs:?([^}]*)\}/g, "$1"),
    folder
  }));
}
async function inNox(words, folder, read) {
  const name = valueAfter(words, "-s", "-e", "--session", "--sessions")?.replace(/-[\d.*]+$/, "").replaceAll("-", "_");
  const sessions = (await read(posix10.join(folder, "noxfile.py"))).split(/^def /m);
  const body = sessions.find((session) => session.startsWith(`${name ?? "tests"}(`)) ?? "";
  const calls = Array.from(
    body.matchAll(/session\.run\(([^)]*)\)/g),
    ([, args = ""]) => args.match(/"[^"]*"|'[^']*'/g)?.join(" ")
  );
  return [{ text: calls.join("\n"), folder }];
}
var FOLLOWERS = [
  [/^(?:make|just)$/, inRecipes],
  [/^(?:npm|pnpm|yarn|bun)$/, inPackageScripts],
  [/^tox$/, inTox],
  [/^nox$/, inNox],
  [
    /^[\w./-]+\.(?:ba)?sh$/,
    async ([path = ""], folder, read) => [{ text: await read(posix10.join(folder, path)), folder }]
  ]
];
function follow(words, folder, read) {
  for (const [at, word] of words.entries()) {
    const follower = FOLLOWERS.find(([program]) => program.test(word));
    if (follower) return follower[1](words.slice(at), folder, read);
  }
  return Promise.resolve([]);
}

// src/init/nightly/commands.ts
var MOST_SCRIPTS = 30;
var RUNS_NOTHING = /^(?:echo|printf|chmod|which|cat|cp|ls|git|export)$/;
var WORD = /(?:"[^"\n]*"|'[^'\n]*'|[^\s;&|()"'])+|[;&|\n()]/g;
var IN_SHELL = /\b(?:ba)?sh -\w*c (['"])(.*?)\1/g;
function commandsIn({ text, folder: start }) {
  const joined = withoutExpressions(text).replace(/^[ \t]*#.*/gm, "").replaceAll("\\\n", " ").replace(IN_SHELL, "$2");
  const lines = [[]];
  for (const word of joined.match(WORD) ?? []) {
    if (/^[;&|\n()]$/.test(word)) lines.push([]);
    else lines.at(-1)?.push(word.replace(/["']/g, ""));
  }
  let folder = start;
  return lines.flatMap((words) => {
    const [program = "", target = "."] = words;
    if (program === "cd" && /^[\w./-]+$/.test(target)) folder = posix11.join(folder, target, ".");
    return !program || RUNS_NOTHING.test(program) || words.includes("install") && !/mvn/.test(words.join()) ? [] : [{ words, folder }];
  });
}
async function commandsOf(script, read) {
  const commands = commandsIn(script);
  const seen = /* @__PURE__ */ new Set();
  for (const { words, folder } of commands) {
    for (const inner of await follow(words, folder, read)) {
      if (seen.has(inner.text) || seen.size >= MOST_SCRIPTS) continue;
      seen.add(inner.text);
      for (const command of commandsIn(inner)) commands.push(command);
    }
  }
  return commands;
}

// src/init/nightly/selection.ts
import { posix as posix13 } from "node:path";

// src/init/nightly/pytest-options.ts
import { posix as posix12 } from "node:path";
var SETTINGS = ["pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg"];
var ADDOPTS = /^addopts\s*=[ \t]*(?:\[([^\]]*)\]|"""([^]*?)"""|"(.*)"\s*$|(.*(?:\r?\n[ \t]+.*)*))/m;
var WORD2 = /(?:"[^"]*"|'[^']*'|[^\s,"'])+/g;
async function pytestOptions(folder, read) {
  const texts = await Promise.all(SETTINGS.map((name) => read(posix12.join(folder, name))));
  const options = ADDOPTS.exec(texts.join("\n"))?.slice(1).join("") ?? "";
  const words = options.replace(/#.*/g, "").replaceAll('\\"', '"').match(WORD2) ?? [];
  return words.map((word) => word.replace(/["']/g, ""));
}

// src/init/nightly/upgrade-tests.ts
var UPGRADE_NAME = new RegExp(
  `${USUAL_NAME.source}|(?:storage|data|format|schema).?compat|cross.?version`,
  "i"
);
var OTHER_UPGRADE = /chaos|dependab|renovate|(?<![a-z])(?:deps?|dependenc(?:y|ies)|lock(?:file)?s?|pre-commit|websockets?|ws|h2c|http\d?|tls|self|plan|billing|subscription|banner|prompt|notice|modal|dialog|pyupgrade|pg_upgrade)(?![a-z])/i;
var TELLTALE = new RegExp(`${UPGRADE_NAME.source}|compat`, "i");
var EARLIER = /(?<![a-z])(?:old(?:er)?|previous|earlier|prior)[ _]?(?:version|release|format|client)|backwards?.?compat|format.?version/i;
var CODE = /\.(?:py|go|rs|java|kt|scala|[cm]?[jt]s|cs|rb)$/;
var HELPER = /(?:^|\/)(?:_[a-z]|conftest|mod\.rs|fixtures?\/|testdata\/)|(?:helpers?|utils?|harness|base)\.\w+$/i;
var STORED2 = /schema|database|\bdb|sql|state|stor(?:e|age)|persist|disk|snapshot|savepoint|checkpoint|format|alembic/i;
var ABOUT_STATE = new Set(
  "test tests it case e v integration all from previous old legacy release rolling cluster job pipeline cross version update backward backwards compat compatibility schema db database data sql sqlite postgres pg mysql alembic state store storage file format index snapshot persist persistence".split(
    " "
  )
);
var MOST_READ = 200;
var goTestsIn = (text) => Array.from(text.matchAll(/^func (Test(?!Main\()\w+)\(/gm), ([, name = ""]) => name);
function isTest(path) {
  if (!CODE.test(path) || isForeign(path) || HELPER.test(path)) return false;
  return isTestFile(path) || path.endsWith(".rs") && isInTestFolder(path);
}
function telltaleOf(path) {
  const folder = /(?:^|\/)(?:tests?|spec|e2e|integration)\/([^/]+)\/[^/]+$/.exec(path)?.[1] ?? "";
  return [stemOf(path), folder].find((name) => TELLTALE.test(name));
}
function isAboutState(path, text) {
  const name = telltaleOf(path) ?? "";
  if (/savepoint/i.test(name) || /flink/i.test(text)) return /flink/i.test(text);
  if (!UPGRADE_NAME.test(name) && !(EARLIER.test(text) && STORED2.test(text))) return false;
  const namesTheStore = wordsOf(name).every(
    (word) => UPGRADE_NAME.test(word) || ABOUT_STATE.has(word) || /^\d/.test(word)
  );
  const standsApart = isInTestFolder(path) && !/websocket|download|\b101\b/i.test(text);
  return namesTheStore && (STORED2.test(text) || standsApart);
}
async function findUpgradeTests({ paths, read }) {
  const named2 = paths.filter(
    (path) => TELLTALE.test(path) && isTest(path) && telltaleOf(path) && !OTHER_UPGRADE.test(path)
  );
  const isPlain = (path) => UPGRADE_NAME.test((telltaleOf(path) ?? "").replace(/migrat/gi, ""));
  const plainFirst = named2.sort((a, b) => Number(isPlain(b)) - Number(isPlain(a))).slice(0, MOST_READ);
  const describe5 = async (path) => {
    const text = await read(path);
    return { path, text, plain: isPlain(path), sure: isAboutState(path, text) };
  };
  const hasNames = ({ path, text }) => !path.endsWith(".go") || goTestsIn(text).length > 0;
  const isLikely = ({ path, sure }) => sure || UPGRADE_NAME.test(path);
  return (await Promise.all(plainFirst.map(describe5))).filter(hasNames).filter(isLikely);
}

// src/init/nightly/selection.ts
function valuesOf(words, option) {
  return words.flatMap((word, at) => {
    const [name = "", ...inline] = word.split("=");
    if (!option.test(name)) return [];
    return inline.length ? inline.join("=") : words[at + 1] ?? [];
  });
}
function holds(expression, has) {
  const isTrue = (term) => term.startsWith("not ") ? !has(term.slice(4).trim()) : has(term);
  return expression.replace(/[()]/g, "").split(" or ").some((option) => option.split(" and ").every((term) => isTrue(term.trim())));
}
var mentions = (filter, { path, text }) => filter.includes("$") || (filter.match(/\w{3,}/g) ?? [""]).some((word) => `${path}
${text}`.includes(word));
function pytestSelects(words, test) {
  const isMarked = (name) => new RegExp(`\\bmark\\.${name.replace(/\W/g, "")}\\b`).test(test.text);
  return (
    // A later `-m` replaces an earlier one.
    valuesOf(words, /^-m$/).slice(-1).every((expression) => holds(expression, isMarked)) && valuesOf(words, /^-k$/).every((expression) => holds(expression, (name) => mentions(name, test))) && !valuesOf(words, /^--(?:ignore|ignore-glob|deselect)$/).some(
      (ignored) => test.path.includes(posix13.join(ignored, "."))
    )
  );
}
function goSelects(words, test) {
  const needed = /^\/\/go:build (\w+)$/m.exec(test.text)?.[1];
  const hasTag = !needed || [
    "linux",
    "unix",
    "cgo",
    ...valuesOf(words, /^--?tags$/).join().split(/\W/)
  ].includes(needed);
  const isTooLong = words.includes("-short") && test.text.includes("testing.Short()");
  const functions = goTestsIn(test.text);
  const picks = (filter) => (filter.match(/\w+/g) ?? []).some((part) => functions.some((name) => name.includes(part)));
  return hasTag && !isTooLong && valuesOf(words, /^--?run$/).every(picks);
}
function cargoFiltersIn(words, test) {
  const isValue = (at) => /^-(?!-$|-release|-lib|-workspace|-all|-locked|-verbose|-nocapture|-ignored)/.test(words[at - 1] ?? "");
  const filters = words.filter((word, at) => /^[\w:]+$/.test(word) && !isValue(at));
  if (words.includes("--ignored") && !test.text.includes("#[ignore")) return false;
  return !filters.length || filters.some((filter) => mentions(filter, test));
}
function cargoSelects(words, test) {
  const { path, text } = test;
  if (!cargoFiltersIn(words, test)) return false;
  const targets = valuesOf(words, /^--test$/);
  if (targets.length) return targets.some((target) => target === "*" || path.includes(`tests/${target}`));
  const crates = valuesOf(words, /^(?:-p|--package)$/);
  const isInRootCrate = /^(?:tests|src)\//.test(path);
  const isNamed = (crate) => path.split("/").includes(crate) || isInRootCrate && text.includes(crate.replaceAll("-", "_"));
  const skipsIt = words.some(
    (word) => /^--(?:doc|no-run|bins|benches)$/.test(word) || word === "--lib" && !path.includes("src/")
  );
  return !skipsIt && (!crates.length || crates.some(isNamed));
}
function jvmSelects(words, test) {
  if (words.some((word) => /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$/.test(word))) return false;
  if (valuesOf(words, /^-x$/).includes("test") || test.path.includes("/androidTest/") !== words.some((word) => /connected/.test(word)))
    return false;
  return valuesOf(words, /^(?:--tests|-D(?:it\.)?test)$/).every(
    (filter) => filter.split(/[^\w]+/).some((part) => part && stemOf(test.path).includes(part))
  );
}
var GO = { files: /_test\.go$/, options: /^--?(?:coverpkg|run|tags)$/, selects: goSelects };
var RUNNERS = [
  {
    command: /(?:^|[ /])py\.?test(?= |$)/,
    files: /\.py$/,
    options: /^(?:-[cmknpo]|--(?:cov|ignore|deselect|rootdir)[^=\s]*)$/,
    selects: pytestSelects,
    advice: ADVICE.pytest,
    settings: pytestOptions
  },
  {
    command: /-m unittest(?: discover)?|manage\.py test\b/,
    files: /\.py$/,
    advice: ADVICE.unittest
  },
  { ...GO, command: /(?:^|[ /])gotestsum(?= |$)/, advice: ADVICE.gotestsum },
  { ...GO, command: /(?:^|[ /])go test(?= |$)/, advice: ADVICE.go },
  {
    command: /\bcargo (?:\+\S+ )?(?:test|nextest run)(?= |$)/,
    files: /\.rs$/,
    options: /^-/,
    selects: cargoSelects,
    advice: ADVICE.quietable
  },
  {
    command: /(?:^|[ /])(?:jest|vitest)(?= |$)/,
    files: /\.[cm]?[jt]s$/,
    options: /^(?:-[cr]|--(?:config|require|import|exclude))$/,
    advice: ADVICE.javascript
  },
  {
    command: /\bplaywright test(?= |$)/,
    files: /(?:e2e|playwright).*\.[cm]?[jt]s$/,
    options: /^(?:-c|--config)$/,
    advice: ADVICE.playwright
  },
  {
    command: /(?:^|[ /])(?:mocha|(?:node|tsx) (?:\S+ )*--test)(?= |$)/,
    files: /\.[cm]?[jt]s$/,
    options: /^(?:-r|--(?:config|require|import|exclude))$/,
    showsTitles: true,
    advice: ADVICE.javascript
  },
  {
    command: /(?:^|[ /])mvnw?(?=.* (?:test|verify|install|package)(?: |$))/,
    files: /\.(?:java|kt|scala)$/,
    options: /^-[sf]$/,
    advice: ADVICE.quietable,
    selects: jvmSelects
  },
  {
    command: /(?:^|[ /])gradlew?(?=.*[ :](?:\w*[tT]est|\w*[cC]heck|build)(?: |$))/,
    files: /\.(?:java|kt|scala)$/,
    selects: jvmSelects,
    advice: ADVICE.gradle
  },
  {
    command: /\bdotnet test(?= |$)/,
    files: /\.cs$/,
    options: /^-/,
    selects: (words, test) => valuesOf(words, /^--filter$/).every((filter) => filter.includes("!") || mentions(filter, test)),
    advice: ADVICE.dotnet
  },
  {
    command: /(?:^|[ /])rspec(?= |$)/,
    files: /\.rb$/,
    showsTitles: true,
    advice: ADVICE.rspec
  }
];
async function testRunsOf({ words, folder }, read) {
  const line = words.join(" ");
  for (const runner of RUNNERS) {
    const found = runner.command.exec(line);
    if (!found) continue;
    const given = words.slice(line.slice(0, found.index + found[0].length).split(" ").length);
    return [{ runner, folder, words: [...await runner.settings?.(folder, read) ?? [], ...given] }];
  }
  return [];
}
var GO_MODULE = /^\w+\.\w+\/[^/]+\/[^/]+\//;
function placesOf({ words, folder, runner }, exists) {
  const given = words.filter((word, at) => !word.startsWith("-") && !runner.options?.test(words[at - 1] ?? ""));
  const paths = given.map(
    (word) => posix13.join(folder, word.replace(GO_MODULE, "").replace(/\/?\.\.\.$|::.*|[^/]*\.(?:csproj|sln)$/, ""), ".")
  );
  const places = paths.filter((path) => exists(path) || isGlob(path) && /^[^$]*\/[^$]*$/.test(path));
  return places.length ? places : [folder];
}
function takesIn(run2, test, exists) {
  const { runner, words } = run2;
  const holdsIt = (place) => place === test.path || isInside(test.path, place) || isGlob(place) && compileGlob(place).regex.test(test.path);
  return runner.files.test(test.path) && placesOf(run2, exists).some(holdsIt) && (runner.selects?.(words, test) ?? true);
}

// src/init/nightly/candidates.ts
var SAYS_TEST = /test|e2e|compat/i;
var RUNS_OWN_CODE = /^\.\/|\.(?:sh|bash|py|[cm]?js|ts|rb)$|^(?:make|just|task|mage)$/;
var PICKS_ELSEWHERE = /^(?:\*$|\$\{?(?:\w*(?:PKGS?|PACKAGES|FILES|TESTS|SHARD\w*)\b|$)|--(?:shard|splits|partition|config|project)\b|-pl$)/i;
var OTHER_JOB = /chaos|dependab|renovate|fuzz|bench|mutation|canary/i;
var MAYBE_UPGRADE = /compat(?:ibility)?.?test|(?:update|downgrade).?test/i;
var OTHER_STEP = /chaos|^(?:install|set ?up|download)\b(?!.*\b(?:and|&) )/i;
var CHORE = /\b(?:install|set ?up|build|prepare|download|upload|clean|tear ?down|dump|collect|logs?|report|start|stop|wait|lint)/i;
var ONLY_ON_REQUEST = /^[^|]*(?:event_name\s*==\s*'(?:pull_request|workflow_dispatch)|refs\/tags|event\.pull_request\.labels)[^|]*$/;
var isDataflow = ({ id, name }) => id.split(" ").includes(NIGHTLY_JOB) || name.toLowerCase() === NIGHTLY_JOB;
function namesUpgradeTest(name) {
  const prepares = /^(?:run |apply )?(?:migrate|upgrade) (?!.*tests?$)|\btest (?:db|database)\b/i.test(name);
  return UPGRADE_NAME.test(name) && SAYS_TEST.test(name) && !OTHER_UPGRADE.test(name) && !prepares;
}
function isUpgradeJob({ id, name, workflow }) {
  const all = [id, name, workflow.title, workflow.file].join(" ");
  const saysUpgrade = UPGRADE_NAME.test(`${id} ${name}`) || /update/i.test(`${id} ${name}`) && /downgrade/i.test(all) || namesUpgradeTest(workflow.title) && SAYS_TEST.test(`${id} ${name}`);
  return saysUpgrade && SAYS_TEST.test(all.replace(/latest/gi, "")) && !OTHER_UPGRADE.test(all);
}
var callsUpgradeTest = ({ words }) => words.some(
  (word, at) => /^[\w.][\w./:-]*$/.test(word) && namesUpgradeTest(word) && !/^--(?:.*group|extra|with|ignore|ignore-glob|deselect|exclude)$/.test(words[at - 1] ?? "")
);
async function candidatesIn2(job, tests, project, exists) {
  const isKnown = isDataflow(job) || isUpgradeJob(job);
  const isItsJob = isKnown || MAYBE_UPGRADE.test(`${job.id} ${job.name}`);
  const assumed = isDataflow(job) ? tests.filter(({ plain, sure }) => plain && sure) : [];
  const ofStep = async (step) => {
    const own = await commandsOf({ text: step.script, folder: step.folder }, () => Promise.resolve(""));
    const commands = await commandsOf({ text: step.script, folder: step.folder }, project.read);
    const isItsStep = namesUpgradeTest(step.name) || own.some(callsUpgradeTest);
    const dedicated = isItsJob || isItsStep;
    const runs = (await Promise.all(commands.map((command) => testRunsOf(command, project.read)))).flat();
    const branches = runs.length > 1 && step.script.includes("matrix.");
    const found2 = runs.map((run2) => {
      const isHandedVariables = run2.words.includes("$@") && step.script.includes("$");
      const unsure = !dedicated && (branches || isHandedVariables || run2.words.some((word) => PICKS_ELSEWHERE.test(word)));
      return {
        job,
        step,
        run: run2,
        dedicated,
        unsure,
        tests: tests.filter((test) => (test.sure || dedicated) && takesIn(run2, test, exists))
      };
    });
    if (runs.length) return found2.filter((one) => one.tests.length || dedicated);
    const runsScript = own.some(({ words }) => words.slice(0, 3).some((word) => RUNS_OWN_CODE.test(word)));
    const isTheTest = isItsStep || isItsJob && (runsScript || SAYS_TEST.test(step.name));
    return isTheTest && !CHORE.test(step.name.replace(/^Run .*\/.*/, "")) ? [{ job, step, dedicated, tests: assumed }] : [];
  };
  const steps = job.steps.filter(
    ({ name, condition = "" }) => !ONLY_ON_REQUEST.test(condition) && !OTHER_STEP.test(name)
  );
  const found = (await Promise.all(steps.map(ofStep))).flat().reverse();
  const withDoubt = (one) => {
    const isGuess = isItsJob && !isKnown && !one.tests.some(({ sure }) => sure) && !namesUpgradeTest(one.step?.name ?? "");
    const skipsLegs = one.step?.condition?.includes("matrix.");
    return isGuess || skipsLegs ? { ...one, unsure: true } : one;
  };
  return found.length || !isDataflow(job) ? found.map(withDoubt) : [{ job, dedicated: true, tests: assumed }];
}
var MERITS = [
  ({ unsure }) => !unsure,
  ({ job }) => isDataflow(job) && job.workflow.crons.length > 0,
  ({ dedicated, tests }) => dedicated || tests.some(({ plain }) => plain),
  ({ job }) => job.workflow.crons.length > 0,
  ({ dedicated }) => dedicated,
  ({ tests }) => tests.some(({ plain }) => plain),
  ({ tests }) => tests.length > 0,
  ({ step }) => namesUpgradeTest(step?.name ?? ""),
  ({ run: run2 }) => run2 !== void 0,
  ({ step }) => step?.condition === void 0,
  ({ job }) => job.condition === void 0,
  ({ job }) => !/coverage|windows|macos|miri|sanitiz|[at]san\b|ubsan|race|msrv|beta|nightly-/i.test(
    `${job.name} ${job.workflow.file}`
  )
];
async function findNightly(project) {
  const [jobs, tests] = await Promise.all([findJobs(project), findUpgradeTests(project)]);
  const exists = memo(
    (place) => place === "." || project.paths.some((path) => path === place || path.startsWith(`${place}/`))
  );
  const eligible = jobs.filter(
    ({ id, name, workflow, condition = "" }) => !ONLY_ON_REQUEST.test(condition) && !OTHER_JOB.test(`${id} ${name} ${workflow.title} ${workflow.file}`)
  );
  const candidates = await Promise.all(eligible.map((job) => candidatesIn2(job, tests, project, exists)));
  return { best: bestFirst(candidates.flat(), MERITS)[0], tests: tests.filter(({ sure }) => sure) };
}

// src/init/nightly/keys.ts
var MOST_NAMES = 3;
var TITLE = /\b(?:describe|suite|test|it)[( ]\s*(["'])([^"'\n]{1,80})\1/g;
function namesOf({ path, text }, showsTitles) {
  if (!showsTitles && !path.endsWith(".go")) return [telltaleOf(path) ?? ""];
  const all = showsTitles ? Array.from(text.matchAll(TITLE), ([, , title = ""]) => title) : goTestsIn(text);
  const telling = all.filter((name) => UPGRADE_NAME.test(name));
  return telling.length ? telling : all;
}
function patternFor(tests, showsTitles) {
  const best = tests.some(({ plain }) => plain) ? tests.filter(({ plain }) => plain) : tests;
  const names = unique(best.flatMap((test) => namesOf(test, showsTitles))).sort((a, b) => a.length - b.length);
  const needed = names.filter((name) => !names.some((other) => other !== name && name.includes(other)));
  return needed.slice(0, MOST_NAMES).map(escapeRegExp).join("|") || void 0;
}
function testsOf(candidate) {
  const { job, run: run2, tests } = candidate;
  if (isScript(candidate)) return void 0;
  if (tests.length) return patternFor(tests, run2?.runner.showsTitles);
  if (!run2) return void 0;
  const picked = run2.words.find(
    (word, at) => UPGRADE_NAME.test(word) && /^[\w./-]+$/.test(word) && run2.words[at - 1] !== "-m"
  );
  const name = picked?.split("/").map(stemOf).findLast((part) => UPGRADE_NAME.test(part));
  if (name) return run2.runner.showsTitles || name.startsWith("-") ? void 0 : name;
  return isDataflow(job) ? void 0 : false;
}
function isScript({ job, step, run: run2 }) {
  return step !== void 0 && !run2 && (!isDataflow(job) || /\.(?:sh|bash|py)\b/.test(step.script));
}
function eventsOf({ job, step }) {
  const { crons, onPush, onDispatch } = job.workflow;
  const condition = `${job.condition ?? ""} ${step?.condition ?? ""}`;
  const onlyScheduled = /==\s*'schedule'|!=\s*'push'/.test(condition) && !/==\s*'push'/.test(condition);
  if (!onPush || crons.length > 0 && onlyScheduled) return void 0;
  const scheduled = crons.length > 0 && !/!=\s*'schedule'/.test(condition);
  return [...scheduled ? ["schedule"] : [], "push", ...onDispatch ? ["workflow_dispatch"] : []];
}
function daysBetweenRuns(cron) {
  const [, , day = "*", , weekday = "*"] = cron.trim().split(/\s+/);
  if (day !== "*") return Number(/^\*\/(\d+)$/.exec(day)?.[1] ?? 31);
  if (weekday === "*") return 1;
  return /^(?:1-5|mon-fri)$/i.test(weekday) ? 3 : 7;
}
function maxAgeHours(crons) {
  const days = Math.min(...crons.map(daysBetweenRuns));
  return days === 1 ? void 0 : (days + 1) * 24;
}
function keysOf(candidate) {
  const { job, step } = candidate;
  const events = eventsOf(candidate);
  return {
    workflow: job.workflow.file,
    job: job.name,
    step: step?.name,
    events,
    "max-age-hours": events ? void 0 : maxAgeHours(job.workflow.crons),
    tests: testsOf(candidate),
    results: isScript(candidate) ? "none" : void 0
  };
}

// src/init/nightly/index.ts
var WAIT_MINUTES = 30;
var EXAMPLE = { path: ["nightly"], value: { workflow: "nightly.yml", job: "upgrade", tests: "test_upgrade" } };
async function printsLabel({ search }) {
  const pattern = String.raw`SELF-UPDATE \(BOOTSTRAP\)|\[CROSS-VERSION\]`;
  return (await search({ pattern, extensions: [...SOURCE_EXTENSIONS, "sh"], among: (path) => !isForeign(path) })).length > 0;
}
function doubtsOf2({ job, step, run: run2 }, hasLabel) {
  const where = `The step ${quote(step?.name ?? job.name)}`;
  const advice = run2?.runner.advice(run2.words);
  const hidesLabel = hasLabel && run2?.runner.files.test(".py") && !run2.words.some((word) => word === "-s" || showsPassedOutput(word));
  const texts = [
    advice && `${where} may prove nothing yet: its log must name the tests that really ran. ${advice}.`,
    hidesLabel && !advice && `${where} hides the label of a test that passes. Add \`-rA\` to pytest.`,
    job.condition?.includes(".outputs.") && `The job ${quote(job.name)} runs only if another job says so. A release is blocked if its last run skipped it.`
  ];
  return texts.flatMap((text) => text ? [{ text }] : []);
}
function withoutNightly(doubts) {
  const comment = "No upgrade test was found. Name it so: nightly: { workflow: nightly.yml, job: upgrade }";
  return {
    says: ["no job that runs an upgrade test, so no upgrade will be proven"],
    settings: [{ path: ["nightly"], value: false, comment }],
    doubts,
    example: EXAMPLE
  };
}
function doubtsAbout(tests, likely) {
  const paths = quoteAll(
    (likely?.tests ?? tests).map(({ path }) => path),
    2
  );
  if (likely) {
    const text2 = `The job ${quote(likely.job.name)} may run ${paths || "an upgrade test"}. If each of its legs does, replace \`nightly\` with:`;
    return [{ text: text2, add: { path: ["nightly"], value: keysOf(likely) } }];
  }
  const text = `${paths} may test upgrades, but no job was seen to run that on a schedule or a push. If one does, name it so:`;
  return tests.length ? [{ text, add: { ...EXAMPLE, value: { ...EXAMPLE.value, tests: patternFor(tests) } } }] : [];
}
var discover4 = async (project) => {
  const { best, tests } = await findNightly(project);
  if (!best || best.unsure) return withoutNightly(doubtsAbout(tests, best));
  const { name, workflow } = best.job;
  const hasLabel = await printsLabel(project);
  const keys = keysOf(best);
  const covers = project.packageFolders.length ? project.packageFolders.map(escapeGlob) : void 0;
  const value = { ...keys, "require-label": hasLabel || void 0, covers };
  const onPush = keys.events?.includes("push");
  const proof = keys.tests ? `, for ${quote(keys.tests)}` : "";
  return {
    says: [`the job ${quote(name)} of ${quote(workflow.file)}, ${onPush ? "on each push" : "on a schedule"}${proof}`],
    settings: [
      { path: ["nightly"], value, comment: "The upgrade test, which must have passed on the code that is released." }
    ],
    doubts: doubtsOf2(best, hasLabel),
    guards: true,
    workflow: { after: workflow.title, inputs: onPush ? { "wait-minutes": WAIT_MINUTES } : {} }
  };
};

// src/init/notes.ts
import { posix as posix14 } from "node:path";
var CHANGELOG = /^(?:change[-_]?log|changes|history|news|releases|release[-_]?notes|whats[-_]?new)(?:\.(?:mdx?|markdown|rst|txt))?$/i;
var NOTES_FOLDER = /change[-_]?log|changes|release|whats[-_]?new|news/i;
var FRAGMENTS = /^((?:.*\/)?(?:changelog\.d|newsfragments))\//;
var VENDORED = /(?:^|\/)(?:vendor|third[-_]?party|node_modules)\//;
var MOST_READ2 = 20;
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
  const named2 = project.paths.filter((path) => path.includes("/") && CHANGELOG.test(posix14.basename(path)) && isCandidate(path)).sort((a, b) => a.split("/").length - b.split("/").length);
  const inPackage = named2.filter((path) => ownFolder !== void 0 && isInside(path, ownFolder));
  const likely = [...inPackage, ...usual, ...named2.filter((path) => /^docs?\//.test(path))];
  const last = project.releases.at(-1);
  if (!last) return likely[0];
  const candidates = usual.length ? likely : [...likely, ...named2];
  for (const path of candidates.slice(0, MOST_READ2)) {
    if (await hasSection(project, path, last)) return path;
  }
  return templateFor(project, last) ?? likely[0];
}
function findFragments({ paths }, changelog = "") {
  const others = paths.filter(
    (path) => path !== changelog && path.includes("/") && CHANGELOG.test(posix14.basename(path))
  );
  const folders = paths.filter(isCandidate).flatMap((path) => FRAGMENTS.exec(path)?.[1] ?? []);
  return folders.find((folder) => !others.some((other) => posix14.dirname(other) === posix14.dirname(folder)));
}
var discover5 = async (project) => {
  const usual = (await usualChangelogs(project.files)).map(({ path }) => path);
  const changelog = await findChangelog(project, usual);
  const fragments = findFragments(project, changelog);
  const settings = [];
  if (changelog && !usual.includes(changelog)) settings.push({ path: ["changelog"], value: changelog });
  if (fragments) settings.push({ path: ["fragments"], value: fragments });
  const where = changelog ? quote(changelog) : "no changelog, so the notes are those of the tag's GitHub Release";
  return { says: [where, ...fragments ? [`fragments in ${quote(fragments)}`] : []], settings };
};

// src/init/protos.ts
import { posix as posix15 } from "node:path";
var STORED3 = /^(?:state|stor(?:e|age)|persist\w*|snapshot|checkpoint|wal|journal|disk|db|datastore|backup|manifest)$/;
var SPOKEN = /^(?:api|apis|rpc|grpc|services?|wire|protocol)$/;
var IMPORTED = /(?:^|\/)(?:google|gogoproto|validate|opentelemetry|grpc|protoc-gen-\w+)\//;
var SERVICE = /^\s*service\s+\w+\s*\{/m;
var CALL = /^\s*(?:message\s+\w*(?:Request|Response|Reply|Req|Resp)\b|extend\s+google\.)/m;
var SETTINGS2 = /^conf(?:ig)?$/;
var OWN_FORMAT = "stored messages";
function storedAmong(protos) {
  const messages = protos.filter(({ text }) => !SERVICE.test(text));
  const says = (path, kind) => wordsOf(path).some((word) => kind.test(word));
  const isStored = ({ path, text }) => {
    if (says(posix15.dirname(path), STORED3)) return true;
    if (says(path, SPOKEN)) return false;
    return says(path, STORED3) || messages.length === protos.length || !(CALL.test(text) || says(path, SETTINGS2));
  };
  return messages.filter(isStored).map(({ path }) => path);
}
function globsFor2(wanted, { paths }) {
  const chosen = new Set(wanted);
  const others = paths.filter((path) => path.endsWith(".proto") && !chosen.has(path));
  const outermost = (path) => path.split("/").map((_, at, parts) => parts.slice(0, at).join("/")).find((folder) => folder && !others.some((other) => isInside(other, folder)));
  const folders = unique(wanted.flatMap((path) => outermost(path) ?? []));
  const single = wanted.filter((path) => !folders.some((folder) => isInside(path, folder)));
  return [...folders.map((folder) => `${escapeGlob(folder)}/**/*.proto`), ...shorten(single, others)];
}
var discover6 = async (project) => {
  const paths = project.ownPaths.filter((path) => path.endsWith(".proto") && !IMPORTED.test(path));
  const stored = storedAmong(await Promise.all(paths.map(async (path) => ({ path, text: await project.read(path) }))));
  const spoken = paths.filter((path) => !stored.includes(path));
  const doubts = [];
  if (spoken.length) {
    const text = `Left out as an API: ${count(spoken.length, ".proto file")}. If such messages are stored too, add:`;
    doubts.push({
      text,
      add: { path: ["formats", "messages"], value: { protos: oneOrList(globsFor2(spoken, project)) } }
    });
  }
  if (!stored.length) return { says: ["no .proto file of stored messages"], doubts };
  const globs = globsFor2(stored, project);
  const areNew = (await project.releases.at(-1)?.files.glob(globs))?.length === 0;
  const format = (areNew ? void 0 : (await stateFormatOf(project))?.name) ?? OWN_FORMAT;
  return {
    says: [`${count(stored.length, "file")} in ${quoteAll(globs, 3)}`],
    settings: [{ path: ["formats", format, "protos"], value: oneOrList(globs) }],
    doubts,
    guards: true
  };
};

// src/init/surfaces/entities.ts
var declares = ({ text }, name) => new RegExp(`\\b(?:class|record)\\s+${name}\\b`).test(text);
var EMBEDDED = /@Embedded\b(?:\([^()]*\))?\s+(?:[a-z]+\s+)*(?:\w+\s*:\s*)?([A-Z]\w*)/g;
async function surfaceOf(project, database) {
  const declaring = (names) => project.search({ pattern: `(class|record) +(${names.join("|")})`, extensions: JVM_EXTENSIONS });
  const nearest = (files, name) => files.filter((file) => declares(file, name)).sort((a, b) => sharedDepth(b.path, database.path) - sharedDepth(a.path, database.path)).slice(0, 1).map((file) => ({ name, ...file }));
  if (!database.entities.length) return [];
  const sources = await declaring(database.entities);
  const annotated = sources.filter(({ text }) => /@(?:[\w.]+\.)?(?:Entity|Fts\d)\b/.test(text));
  const entities = database.entities.flatMap((name) => nearest(annotated, name));
  const embedded = unique(entities.flatMap(({ text }) => Array.from(text.matchAll(EMBEDDED), ([, name = ""]) => name)));
  const holders = embedded.length ? await declaring(embedded) : [];
  const classes = [...entities, ...embedded.flatMap((name) => nearest(holders, name))];
  if (!classes.length) return [];
  const paths = unique(classes.map(({ path }) => path));
  const namesakes = [...sources, ...holders].filter(
    (file) => !paths.includes(file.path) && classes.some(({ name }) => declares(file, name))
  );
  return [
    {
      name: `${database.name} entities`,
      says: `${count(entities.length, "table")} of the Room database ${quote(database.name)}`,
      why: "Room refuses to open a database whose tables changed while its version did not.",
      where: {
        files: oneOrList(
          shorten(
            paths,
            namesakes.map(({ path }) => path)
          )
        ),
        symbols: unique(classes.map(({ name }) => name))
      },
      format: database.name,
      note: "schema change",
      isSpare: database.isExported
    }
  ];
}
function listOf({ name, path, isExported }) {
  return {
    name: `${name} entity list`,
    why: "A new entity needs a higher version too. List it in `symbols`, to guard its fields.",
    where: { files: escapeGlob(path), pattern: String.raw`\b(?<name>entities)\s*=\s*(?<value>[\[{][^\]}]*[\]}])` },
    format: name,
    note: "schema change",
    isSpare: isExported
  };
}
async function findEntities(project) {
  const databases = await findRoomDatabases(project);
  const isAloneInFile = (database) => databases.filter(({ path }) => path === database.path).length === 1;
  const surfacesOf = async (database) => {
    const hasList = /\bentities\s*=\s*[[{]/.test(await project.read(database.path)) && isAloneInFile(database);
    return [...await surfaceOf(project, database), ...hasList ? [listOf(database)] : []];
  };
  return (await Promise.all(databases.map(surfacesOf))).flat();
}

// src/init/surfaces/models.ts
function modelsIn({ text }) {
  const classes = text.split(/^class /m).slice(1);
  return classes.flatMap((body) => /^\s+__tablename__\s*=/m.test(body) ? /^\w+/.exec(body)?.[0] ?? [] : []);
}
async function findModels(project) {
  const [sources, { formats }] = await Promise.all([
    project.search({ pattern: "__tablename__|create_all", extensions: ["py"] }),
    findFolderFormats(project)
  ]);
  if (formats.length || !sources.some(({ text }) => /\.create_all\b/.test(text))) return [];
  const files = sources.filter((file) => !isSideCode(file.path) && modelsIn(file).length > 0);
  if (!files.length) return [];
  const models = unique(files.flatMap(modelsIn));
  const globs = shorten(
    files.map(({ path }) => path),
    project.paths.filter((path) => !project.isOwn(path))
  );
  return [
    {
      name: "models",
      says: `${count(models.length, "SQLAlchemy model")} in ${quoteAll(globs, 2)}`,
      why: "An existing database keeps its old tables, whatever these classes say now.",
      where: { files: oneOrList(globs), symbols: oneOrList(models) },
      note: "schema change"
    }
  ];
}

// src/init/surfaces/public-api.ts
var PATTERN = String.raw`["'](?<name>[\w.]+)["']\s*:\s*["'](?<value>stable|extension|deprecated)["']`;
async function findPublicApi(project) {
  const sources = await project.search({ pattern: "STABILITY", extensions: ["py", "ts", "js"] });
  const paths = sources.filter(({ text }) => /\bSTABILITY\b/.test(text) && new RegExp(PATTERN).test(text)).map(({ path }) => path);
  if (!paths.length) return [];
  return [
    {
      name: "public api",
      says: `a \`STABILITY\` map in ${quoteAll(paths, 3)}`,
      why: 'A name goes only after a whole minor line as "deprecated".',
      where: {
        files: oneOrList(
          shorten(
            paths,
            project.paths.filter((path) => !paths.includes(path))
          )
        ),
        pattern: PATTERN
      },
      removed: "deprecation",
      changed: "allowed"
    }
  ];
}

// src/init/surfaces/declared.ts
function declarationsIn(path, text) {
  try {
    return readDeclarations(path, text).declarations;
  } catch (thrown) {
    if (thrown instanceof Unreadable) return [];
    throw thrown;
  }
}

// src/init/surfaces/serializers.ts
async function surfaceOf2({ read }, { name, path }) {
  const text = await read(path);
  if (!/\bimplements\s+SimpleVersionedSerializer\b/.test(text)) return [];
  const owner = stemOf(path);
  const writers = declarationsIn(path, text).filter(
    (one) => one.path.at(-2) === owner && one.path.at(-1)?.startsWith("serialize")
  );
  if (!writers.length || writers.some(({ unclearAt }) => unclearAt)) return [];
  return [
    {
      name: `bytes of ${name}`,
      says: `what ${quote(owner)} writes`,
      why: "Old savepoints are read with this code unless its version is raised.",
      where: { files: escapeGlob(path), symbols: `${owner}.serialize*` },
      format: name,
      removed: "allowed"
    }
  ];
}
async function findSerializers(project) {
  const { formats } = await findVersionedFormats(project);
  return (await Promise.all(formats.map((format) => surfaceOf2(project, format)))).flat();
}

// src/init/surfaces/streams.ts
import { posix as posix16 } from "node:path";
var EXTENSIONS2 = ["java", "kt", "scala", "py"];
var BEAM = /\bapache[._]beam\b|\bbeam\.[A-Z]/;
var FLINK = /flink|StateDescriptor/;
var MAPPING = { note: "transform_name_mapping" };
var SAVEPOINTS = "savepoint compatibility";
var KINDS = [
  {
    name: "state cells",
    preset: "beam-state",
    noun: "Beam state or timer id",
    why: "A running job finds its state by these ids, and decodes it with these coders.",
    cue: /StateSpec|TimerSpec/,
    hasValues: true,
    note: "state compatibility",
    removed: MAPPING
  },
  {
    name: "transforms",
    preset: "beam-transforms",
    noun: "Beam transform name",
    why: "An in-place update matches steps by these names.",
    cue: BEAM,
    removed: MAPPING
  },
  {
    name: "flink state",
    preset: "flink-state",
    noun: "Flink state descriptor",
    why: "A job restores its state from a savepoint by these names, with these types.",
    cue: FLINK,
    hasValues: true,
    note: SAVEPOINTS
  },
  {
    name: "operator ids",
    preset: "flink-uids",
    noun: "Flink operator id",
    why: "A savepoint keeps the state of each operator under its id.",
    // Other libraries have a `setUid` too.
    cue: /^(?=[^]*flink)[^]*(?:\.uid\b|DataStream|Transformation)/,
    removed: { note: SAVEPOINTS }
  }
];
function readAll(preset, sources) {
  return sources.flatMap(({ path, text }) => {
    try {
      return [readPresetFile(preset, path, text)];
    } catch (thrown) {
      if (thrown instanceof Unreadable) return [];
      throw thrown;
    }
  });
}
async function constantFiles(project, preset, users) {
  const unknown = unique(presetNames(users).flatMap((found) => /\w+$/.exec(found.unknown ?? "")?.[0] ?? []));
  if (!unknown.length) return [];
  const sources = await project.search({ pattern: `(${unknown.join("|")})[a-z: ]*=`, extensions: EXTENSIONS2 });
  return readAll(preset, sources).filter(({ constants }) => unknown.some((name) => constants.has(name)));
}
function globsFor3({ paths: all, isOwn: isOwn2 }, paths) {
  const inModules = paths.flatMap((path) => {
    const root = /^(?:.*\/)?src\/main\//.exec(path)?.[0];
    return root ? `${escapeGlob(root)}**/*${posix16.extname(path)}` : [];
  });
  const others = paths.filter((path) => !/(?:^|\/)src\/main\//.test(path));
  return [
    ...unique(inModules),
    ...shorten(
      others,
      all.filter((path) => !isOwn2(path))
    )
  ];
}
async function surfaceOf3(project, kind, sources) {
  const { preset, noun, cue, hasValues, ...rest } = kind;
  const read = readAll(
    preset,
    sources.filter(({ text }) => cue.test(text))
  ).filter(({ uses: uses2 }) => uses2.length);
  const users = read.filter(({ path }) => project.isOwn(path));
  const constants = await constantFiles(project, preset, users);
  const names = presetNames([...users, ...constants.filter(({ path }) => !users.some((user) => user.path === path))]);
  const unreadable = unique(names.filter(({ unknown }) => unknown).map(({ file }) => file));
  const guarded = names.filter(({ file }) => !unreadable.includes(file));
  if (!guarded.length) return [];
  const holders = unique(guarded.map(({ file }) => file));
  const globs = globsFor3(project, unique([...holders, ...constants.map(({ path }) => path)]));
  const notOwn = read.map(({ path }) => path).filter((path) => !project.isOwn(path));
  const exclusions = [...unreadable, ...notOwn].filter(
    (path) => globs.some((glob) => compileGlob(glob).regex.test(path))
  );
  const files = oneOrList([...globs, ...exclusions.map((path) => `!${escapeGlob(path)}`)]);
  const leftOut2 = unreadable.length ? `, but not those of ${quoteAll(
    unreadable.map((path) => posix16.basename(path)),
    2
  )}, whose constants were not found` : "";
  const says = `${count(guarded.length, noun)} in ${quoteAll(
    holders.map((path) => posix16.basename(path)),
    3
  )}${leftOut2}`;
  return [
    { ...rest, says, where: { files, preset }, format: hasValues ? (await stateFormatOf(project))?.name : void 0 }
  ];
}
async function findStreamState(project) {
  const pattern = "StateSpec|TimerSpec|StateDescriptor|apache[._]beam|beam[.]|apache[.]flink|pyflink";
  const sources = await project.search({
    pattern,
    extensions: EXTENSIONS2,
    among: (path) => project.isOwn(path) || path.includes("src/main/")
  });
  return (await Promise.all(KINDS.map((kind) => surfaceOf3(project, kind, sources)))).flat();
}

// src/init/surfaces/surface.ts
function consequenceOf({ note, removed, changed }, format) {
  const usual = format === void 0 ? note && { note } : "migration";
  return { format, removed: removed ?? usual, changed: changed ?? usual };
}

// src/init/surfaces/tables.ts
import { posix as posix18 } from "node:path";

// src/init/surfaces/built-tables.ts
var BUILT_TABLE = String.raw`(?:CREATE TABLE|create table) (?<name>[^(;{$%"']{0,40}[{$%"'][^(;]{0,99})(?<value>\((?:[^()]|\((?:[^()]|\([^()]*\))*\)){1,9000}\))`;
var COLUMN_TYPE = /\s(?:int|integer|bigint|text|varchar|blob|real|boolean|timestamp|jsonb?|bytea)\b/i;
var BOOKKEEPING = /\b(?:is_applied|applied_(?:at|on))\b/i;
function buildsOwnTables({ text }) {
  const columns = Array.from(text.matchAll(new RegExp(BUILT_TABLE, "g")), ({ groups }) => groups?.value ?? "");
  return columns.length > 0 && columns.every((list) => COLUMN_TYPE.test(list) && !BOOKKEEPING.test(list));
}

// src/init/surfaces/table-formats.ts
import { posix as posix17 } from "node:path";
var OF_A_DATABASE = /\b(?:schema|db|database|migrations?|sqlite|store|storage)\b/;
var MOST_MIGRATIONS_READ = 200;
async function rivalsOf(project, files) {
  const [versioned, inFolders] = await Promise.all([findVersionedFormats(project), findFolderFormats(project)]);
  const wordsIn = async (paths) => {
    const texts = await Promise.all(paths.map((path) => project.read(path)));
    return new Set(texts.join("\n").toLowerCase().match(/\w+/g));
  };
  const constants = versioned.formats.filter(({ subject }) => OF_A_DATABASE.test(subject)).map(async ({ name, path, way }) => {
    const words = await wordsIn([path]);
    const isGeneral = /^(?:schema|db|database|db schema|database schema)$/.test(name) && !files.some((file) => file.path === path);
    return {
      name,
      path,
      symbol: "symbol" in way ? way.symbol : void 0,
      words,
      home: isGeneral ? "." : posix17.dirname(path)
    };
  });
  const histories = inFolders.formats.flatMap(
    ({ name, folders }) => folders.map(async ({ path, files: migrations }) => ({
      name,
      path: `${path}/`,
      words: await wordsIn(migrations.slice(-MOST_MIGRATIONS_READ)),
      home: posix17.dirname(path) === "." ? path : posix17.dirname(path)
    }))
  );
  return Promise.all([...constants, ...histories]);
}
function likeliest(file, beside, rivals) {
  const knows = ({ words }, { tables }) => tables.some((table) => words.has(table));
  const reasons = [
    ({ path }) => path === file.path,
    ({ symbol }) => symbol !== void 0 && file.text.includes(symbol),
    (rival) => knows(rival, file) && rival.symbol === void 0,
    (rival) => beside.some((other) => knows(rival, other)) && rival.symbol === void 0,
    ({ home }) => isInside(file.path, home)
  ];
  const nearestFirst = rivals.toSorted((a, b) => sharedDepth(b.path, file.path) - sharedDepth(a.path, file.path));
  return reasons.map((reason) => nearestFirst.find(reason)).find((rival) => rival !== void 0);
}
async function formatOfTables(project, files) {
  const rivals = files.length ? await rivalsOf(project, files) : [];
  const folders = [...groupBy(files, ({ path }) => posix17.dirname(path)).values()];
  return new Map(folders.flatMap((beside) => beside.map((file) => [file, likeliest(file, beside, rivals)?.name])));
}

// src/init/surfaces/tables.ts
var OTHER_EXTENSIONS = "sql sq cql ddl mts cxx exs clj cr fs groovy hs jl ml nim pl vala vb".split(" ");
var SCRATCH = /^_*(?:new|old|te?mp|backup)(?:_|$)|_(?:new|old|te?mp|backup|bak|copy)\d*$/;
var DUMP = /\b(?:database|mysql|mariadb) dump\b|\bdumped (?:by|from)\b|\bdo not edit\b|\bauto-?generated\b/i;
var HEADER_LENGTH = 1e3;
var MOST_LISTED = 8;
var BOOKKEEPING2 = /(?:^|_)migrations?$/;
var LOOSE_MIGRATION = /(?:migration|update|upgrade|delta)s?\/(?!.*(?:schema|init|latest(?!-)|install)[^/]*$).*\.sql$|\d--\d/i;
var RUST_TESTS = /^#\[cfg\((?:a(?:ll|ny)\()?test\b.*\]\s*(?:#\[.*\]\s*)*(?:pub\S* )?mod \w+ \{[^]*/m;
var WHY = "An existing database keeps its old tables, whatever these statements say now.";
function isLasting({ kind, path, annotations, members, unclearAt }) {
  const isTemporary = annotations.some((word) => word.startsWith("temp")) || SCRATCH.test(path.at(-1) ?? "");
  return kind === "table" && /^\w+$/.test(path.at(-1) ?? "") && !isTemporary && members.length > 0 && !unclearAt;
}
var nameOf = ({ path }) => path.at(-1) ?? "";
function tablesIn({ path, text }) {
  const declarations = declarationsIn(path, path.endsWith(".rs") ? text.replace(RUST_TESTS, "") : text);
  const tables = unique(declarations.filter(isLasting).map(nameOf));
  return tables.every((name) => BOOKKEEPING2.test(name)) ? [] : [{ path, text, tables }];
}
function globsFor4({ paths, isOwn: isOwn2 }, files, notSchemas) {
  const isGoTest = (path) => path.endsWith("_test.go");
  const unwanted = [...notSchemas, ...paths.filter((path) => !isOwn2(path) && !isGoTest(path))];
  const globs = shorten(
    files.map(({ path }) => path),
    unwanted
  );
  return globs.some((glob) => glob.endsWith("*.go")) ? [...globs, "!**/*_test.go"] : globs;
}
function symbolsFor(tables, others) {
  if (tables.length > MOST_LISTED && !others.length) return ["*"];
  const unclear = new Set(others.filter(({ kind, unclearAt }) => kind === "table" && unclearAt).map(nameOf));
  const inCode = new Set(others.filter(({ kind }) => kind !== "table").map(nameOf));
  const prefix = /^[a-z\d]+_/.exec(tables[0] ?? "")?.[0] ?? "";
  const hasPrefix = (name) => name.startsWith(prefix);
  if (tables.length >= 3 && prefix && tables.every(hasPrefix) && !others.map(nameOf).some(hasPrefix))
    return [`${prefix}*`];
  return tables.filter((name) => !unclear.has(name)).map((name) => inCode.has(name) ? name.toUpperCase() : name);
}
async function whereOf(project, group, notSchemas) {
  const globs = globsFor4(project, group, notSchemas);
  const matched = await project.files.glob(globs);
  const declared = await Promise.all(matched.map(async ({ path }) => declarationsIn(path, await project.read(path))));
  const tables = unique(group.flatMap((file) => file.tables)).sort();
  return {
    globs,
    tables,
    symbols: symbolsFor(
      tables,
      declared.flat().filter((one) => !isLasting(one))
    )
  };
}
var holds2 = ({ tool, files, path }, file) => tool ? isInside(file, path) : files.includes(file);
async function builtTables(project, sources) {
  const hasNamedTable = ({ path, text }) => declarationsIn(path, text).some(({ kind }) => kind === "table");
  const files = sources.filter((source) => !source.path.endsWith(".sql") && buildsOwnTables(source) && !hasNamedTable(source)).map((source) => ({ ...source, tables: [] }));
  const formatOf = await formatOfTables(project, files);
  return [...groupBy(files, (file) => formatOf.get(file))].map(([format, group]) => {
    const paths = group.map(({ path }) => path);
    return {
      name: format ? `statements of ${format}` : "table statements",
      says: `tables with computed names in ${quoteAll(paths, 2)}`,
      why: WHY,
      where: { files: oneOrList(paths.map(escapeGlob)), pattern: BUILT_TABLE },
      format,
      note: "schema change"
    };
  });
}
async function findTables(project) {
  const [sources, { formats, troubled }, databases] = await Promise.all([
    project.search({
      pattern: "create +([a-z]+ +)?table",
      extensions: [...SOURCE_EXTENSIONS, ...OTHER_EXTENSIONS]
    }),
    findFolderFormats(project),
    findRoomDatabases(project)
  ]);
  const histories = [...formats.flatMap(({ folders }) => folders), ...troubled];
  const isOwnSchema = ({ path, text }) => {
    const isStray = histories.some(({ strays }) => strays.includes(path));
    const isMigration = !isStray && (LOOSE_MIGRATION.test(path) || histories.some((folder) => holds2(folder, path)));
    const isRooms = databases.length > 0 && /\bandroidx\.(?:room|sqlite)/.test(text);
    const isDump = posix18.extname(path) === ".sql" && (DUMP.test(text.slice(0, HEADER_LENGTH)) || /\bschema_migrations\b/.test(text));
    return !isMigration && !isRooms && !isDump && !isSideCode(path);
  };
  const files = sources.filter(isOwnSchema).flatMap(tablesIn);
  const formatOf = await formatOfTables(project, files);
  const groups = groupBy(files, (file) => formatOf.get(file));
  const surfaces = [...groups].map(async ([format, group]) => {
    const own = new Set(group.map(({ path }) => path));
    const elsewhere = [...sources.filter((source) => !isOwnSchema(source)), ...files].map(({ path }) => path).filter((path) => !own.has(path));
    const { globs, tables, symbols } = await whereOf(project, group, elsewhere);
    const surface = {
      name: groups.size > 1 && format ? `tables of ${format}` : "tables",
      says: `${count(tables.length, "table")} created in ${quoteAll(
        globs.filter((glob) => !glob.startsWith("!")),
        2
      )}`,
      why: WHY,
      where: { files: oneOrList(globs), symbols: oneOrList(symbols) },
      format,
      note: "schema change"
    };
    return symbols.length ? [surface] : [];
  });
  return (await Promise.all([...surfaces, builtTables(project, sources.filter(isOwnSchema))])).flat();
}

// src/init/surfaces/index.ts
function laterOf({ releases }, own, formats) {
  if (typeof formats !== "string") return own;
  const exempt = (since) => releases.filter((release) => isBelow(release, since)).length;
  return exempt(formats) > exempt(own) ? formats : own;
}
var RELEASES_TRIED2 = 20;
async function lastAlarm(project, policy) {
  const reports = await judgeLast(project, RELEASES_TRIED2, policy);
  const isAlarm = (report) => {
    const changes = report.findings.filter(({ code }) => code === "surface.needs-migration");
    const isTrue = changes.some(({ message }) => message.includes("` gained `"));
    return changes.length > 0 && !isTrue && !codesOf(report, "block").includes("migration.edited");
  };
  return reports.findLast(isAlarm)?.tag;
}
async function tuneSurface(project, draft, surface) {
  const { name, where } = surface;
  const path = ["surfaces", name];
  const format = entriesOf(draft.formats).find(([other]) => other === surface.format);
  const spec = { ...where, ...consequenceOf(surface, format?.[0]) };
  const alone = { surfaces: { [name]: where } };
  const fault = await whyUnreadable(project, alone);
  if (fault) return leftOut({ path, value: spec }, fault);
  const since = laterOf(project, await firstReadable(project, alone), format?.[1].since);
  const withFormat = format && { formats: Object.fromEntries([format]), surfaces: { [name]: { ...spec, since } } };
  const alarm = surface.isSpare && withFormat && await lastAlarm(project, withFormat);
  if (alarm) {
    const choice = `${quote(name)} is left out: it would have blocked ${quote(alarm)}, where the exported schema did not change.`;
    return { settings: [{ path, value: void 0 }], choices: [choice], doubts: [] };
  }
  const choices = [];
  if (surface.note && !format) {
    choices.push(
      `${quote(name)} has no version or migration folder, so a change needs a minor bump and ${quote(surface.note)} in the notes.`
    );
  }
  if (since)
    choices.push(`${quote(name)} has ${quote(`since: ${since}`)}: earlier releases did not have all that it needs.`);
  return { settings: [{ path, value: { ...spec, since } }], choices, doubts: [] };
}
var discover7 = async (project) => {
  const finders = [findEntities, findTables, findModels, findSerializers, findStreamState, findPublicApi];
  const surfaces = (await Promise.all(finders.map((find) => find(project)))).flat();
  return {
    says: surfaces.length ? surfaces.flatMap(({ says }) => says ?? []) : ["no Room entities, tables in source, or Flink or Beam state"],
    settings: surfaces.map(({ name, where, why }) => ({ path: ["surfaces", name], value: where, comment: why })),
    guards: surfaces.length > 0,
    example: {
      path: ["surfaces", "records"],
      value: { files: "src/store.rs", symbols: ["Entry"], changed: "breaking" }
    },
    tune: async (draft) => joinTunings(await Promise.all(surfaces.map((surface) => tuneSurface(project, draft, surface))))
  };
};

// src/init/version.ts
import { posix as posix19 } from "node:path";
var HABIT = 3;
var isManifest = (path) => MANIFEST_NAMES.includes(posix19.basename(path));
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
  const describe5 = async (path) => ({
    path,
    version: await ownVersion(files, path),
    follows: await followsTags(path, releases),
    isNew: !await releases.at(-1)?.files.file(path)
  });
  const outermostFirst = ownPaths.filter(isManifest).sort((a, b) => a.split("/").length - b.split("/").length);
  const manifests = (await Promise.all(outermostFirst.map(describe5))).filter(({ version }) => version);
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
        project.paths.filter((path) => posix19.extname(path) && !wanted.includes(path))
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
function earlierNumbering({ olderButHigher: olderButHigher2 }) {
  const text = `The gate goes by version, so it takes ${quoteAll(olderButHigher2, 3)} for later than your last release. To have that ignored, add:`;
  return olderButHigher2.length ? [{ text, add: { path: ["withdrawn"], value: olderButHigher2 } }] : [];
}
var discover8 = async (project) => {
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

// src/init/survey.ts
var RELEASES_TRIED3 = 5;
var FINDERS = {
  Nightly: discover4,
  Version: discover8,
  "Release notes": discover5,
  Surfaces: discover7,
  Formats: discover,
  Migrations: discover3,
  "Golden files": discover2,
  Protos: discover6
};
async function survey(project) {
  const discoveries = await Promise.all(
    Object.entries(FINDERS).map(async ([title, find]) => ({ title, ...await find(project) }))
  );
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
  const trials = guards ? await judgeLast(project, RELEASES_TRIED3, draftOf(settings), true) : [];
  return { discoveries, settings, choices, doubts, guards, trials };
}

// src/init/workflow.ts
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

// src/cli/init.ts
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
