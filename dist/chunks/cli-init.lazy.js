import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  connect
} from "./cli-remote.js";
import {
  require_dist
} from "./yaml-dist-index.js";
import {
  defaultBranchIn
} from "./repository-default-branch.js";
import {
  openClone
} from "./repository-git.js";
import {
  runGate
} from "./gate.js";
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
import "./source-constants-texts.js";
import "./first-requests.js";
import {
  fit,
  paint,
  print,
  usageError
} from "./cli-terminal.js";
import "./checks-unjudged.js";
import {
  loadPolicy
} from "./release-baselines.js";
import "./policy-schema.js";
import {
  git
} from "./repository-git-process.js";
import "./github-sources.js";
import "./github-releases.js";
import {
  HOME,
  MANUAL
} from "./home.js";
import "./repository-blob-cache.js";
import "./request.js";
import {
  MANIFEST_NAMES,
  manifestVersion,
  readSections,
  readValue,
  usualChangelogs
} from "./checks-index.js";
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
} from "./checks-migrations-rules-squash.js";
import "./test-output-runners-node-test.js";
import "./checks-upgrade-codes.js";
import {
  TOOL_NAMES,
  loadTool,
  recogniseTool
} from "./checks-migrations-folders-match.js";
import "./source-template.js";
import {
  Snapshot
} from "./repository-snapshot.js";
import "./checks-surfaces-names.js";
import "./source-pattern.js";
import "./format-version.js";
import "./source-constants-definitions.js";
import "./pairing.js";
import "./source-lexer-indentation.js";
import "./report-terminal.js";
import {
  NIGHTLY_JOB,
  POLICY_PATH,
  codesOf,
  errorFinding,
  workflowFile
} from "./repository-repository.js";
import "./zod-v4-mini-schemas.js";
import "./clock.js";
import {
  compileGlob,
  escapeGlob
} from "./glob.js";
import "./checks-protos-reader-model.js";
import {
  parseStructured,
  valueAt
} from "./source-structured.js";
import "./checks-migrations-edits-text.js";
import "./source-structured-parsers.js";
import {
  readSource
} from "./source-source.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import {
  memo
} from "./async.js";
import "./checks-migrations-tools-helpers.js";
import {
  bestFirst,
  groupBy,
  isRecord,
  unique
} from "./collections.js";
import {
  ConfigError,
  Unreadable,
  messageOf
} from "./errors.js";
import {
  count,
  escapeRegExp,
  oneLine,
  quote,
  quoteSome,
  shellWord,
  wildcard
} from "./text.js";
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
    node.flow = !node.items.length || mayBeOneLine && JSON.stringify(node).length <= WIDEST;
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
# What a release must keep. Every key: ${MANUAL}/policy.md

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
var wordsInName = (name) => (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
var stemOf = (path) => posix.basename(path).replace(/(?<=.)\..*/, "");
var isInside = (path, folder) => folder === "." || path.startsWith(`${folder}/`);
function sharedDepth(one, other) {
  const [folders, others] = [one.split("/").slice(0, -1), other.split("/").slice(0, -1)];
  const firstOther = folders.findIndex((folder, at) => folder !== others[at]);
  return firstOther === -1 ? folders.length : firstOther;
}
var FOREIGN_FOLDER = /^(?:\..+|_?(?:vendor(?:ed)?|third[-_]?party|3rd[-_]?party|node_modules|site-packages|pods|deps|dist|docs?(?:_src)?|documentation|website|templates?|stubs?|generated|playground))$/i;
var SHOWCASE = /(?:^|[-_.])(?:examples?|samples?|demos?|tutorials?|quickstarts?|bench(?:es|marks?)?|fuzz(?:ers?|ing)?)(?:$|[-_.])/i;
var TEST_FOLDER = /(?:^|[-_.])(?:tests?|testing|test(?:data|utils?|suite|kit|lib|helpers?|fixtures?|cases?|support|harness)|e2e|fixtures?|mocks?)(?:$|[-_.])|^spec$|^cypress$/i;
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
  const describe7 = async (path) => {
    const [folder, manifest] = [posix2.dirname(path), await read(path)];
    return { folder, manifest, name: NAME.exec(manifest)?.[1] ?? posix2.basename(folder) };
  };
  const packages = await Promise.all(paths.filter((path) => MANIFEST.test(posix2.basename(path))).map(describe7));
  const tagged = packageFor(prefix, packages);
  if (!tagged || tagged.folder === ".") return whole;
  const below = packages.filter(({ folder }) => folder !== ".");
  const used = /* @__PURE__ */ new Set([tagged]);
  for (const user of used) for (const other of below) if (uses(user, other)) used.add(other);
  const own = [...new Set([...used].map(({ folder }) => folder))];
  const others = otherPrefixes.flatMap((other) => packageFor(other, below)?.folder ?? []);
  return { own, apart: others.filter((folder) => !own.some((one) => `${one}/`.startsWith(`${folder}/`))) };
}

// src/init/tags.ts
var YEAR = 365 * 24 * 3600;
var NOT_RELEASES = /(?<![a-z])(?:nightly|snapshot|canary|build|test|dev|backup|archive|pre|rc|alpha|beta)(?![a-z])/i;
var PACKAGING = /(?<![a-z])(?:helm|charts?|docs?)(?![a-z])/i;
var ACCESSORY = /(?<![a-z])(?:sdk|client|action|operator|plugin|ui|web)(?![a-z])/i;
var byAge = (a, b) => a.time - b.time || compare(a.version, b.version);
var isPlain = (prefix) => prefix === "v" || prefix === "";
async function listReleaseTags(top) {
  const format = "%(refname:strip=2) %(if)%(*objectname)%(then)%(*objectname) %(*committerdate:unix)%(else)%(objectname) %(committerdate:unix)%(end)";
  const { output } = await git(top, "for-each-ref", `--format=${format}`, "refs/tags");
  return output.split("\n").flatMap((line) => {
    const [name = "", commit = "", time] = line.split(" ");
    const version = parseAnyTag(name);
    if (!version || !time) return [];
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
function liveFamilies(releases) {
  const groups = groupBy(releases, ({ prefix }) => isPlain(prefix) ? void 0 : prefix);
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
async function findFamilies(top) {
  const all = (await listReleaseTags(top)).sort(byAge);
  const families = liveFamilies(all.filter(({ version }) => isFinal(version)));
  const [first] = families;
  const plain = all.filter(({ prefix, time }) => first && isPlain(prefix) && time > first.newest.time - YEAR);
  const isModule = first?.prefix?.includes("/") && plain.length > 0 && !plain.some(({ version }) => isFinal(version));
  return { families, likeliest: isModule ? void 0 : first };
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
async function defaultBranchOf(clone) {
  return await defaultBranchIn(clone) ?? ((await git(clone.top, "branch", "--show-current")).output || "main");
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
  throw new ConfigError(`No recent release has the prefix ${quote(prefix)}.`, `Give ${quoteSome(known, 5, "or")}.`);
}
async function tryPolicy(policy, sources, about) {
  const config = { path: POLICY_PATH, text: JSON.stringify({ formats: {}, ...policy }) };
  const request = { config, overrides: {}, ifNoRelease: "fail", waitMinutes: 0, startNightly: false, ...about };
  return (await runGate(request, sources, { progress: () => void 0 })).report;
}
async function openProject(clone, commit, wantedPrefix) {
  const files = new Snapshot(clone, commit);
  const read = (path, at = files) => readText(at, path);
  const [all, { families, likeliest: likeliest2 }, defaultBranch] = await Promise.all([
    files.glob(["**"]),
    findFamilies(clone.top),
    defaultBranchOf(clone)
  ]);
  const family = wantedPrefix === void 0 ? likeliest2 : familyWith(wantedPrefix, families);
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
    defaultBranch,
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
    judge: (policy, { release, previous, withNotes } = {}) => tryPolicy(
      { "tag-prefix": tagPrefix, ...policy, nightly: false },
      { repository: clone },
      {
        commit,
        policyCommit: commit,
        tag: release?.tag ?? nextTag,
        pinned: release ? void 0 : "candidate",
        previousTag: previous?.tag ?? "none",
        notes: withNotes ? void 0 : ""
      }
    )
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
var describeOffer = ({ text, add, command }) => [
  fit(`  ${text}`),
  ...add ? toPaste(add) : [],
  ...command ? [`      ${oneLine(command, Infinity)}`] : []
];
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
  const { discoveries, offers, choices, trials, guards } = survey2;
  const examples = guards ? [] : unique(discoveries.flatMap(({ example }) => example ? toPaste(example) : []));
  return [
    section("Found in the last commit:", rowsOf(survey2)),
    section("For you to decide:", offers.flatMap(describeOffer)),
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
  let [low, high] = [0, releases.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const release = releases[middle];
    if (release && await has(release)) high = middle;
    else low = middle + 1;
  }
  return releases[low];
}
async function sinceOf(releases, has) {
  const first = await firstHaving(releases, has);
  return first === releases[0] ? void 0 : first?.version.text;
}
async function whyUnreadable(project, policy, trial) {
  const { findings } = await project.judge(policy, trial);
  return findings.find(({ code }) => /^error\.|\.(?:unreadable|missing)$/.test(code));
}
async function firstReadable(project, policy) {
  const fault = await whyUnreadable(project, policy);
  if (fault) return { trouble: `${fault.message} Once that is mended` };
  const last = project.releases.at(-1);
  const has = async (release) => !await whyUnreadable(project, policy, { release });
  if (!last || await has(last)) return { since: await sinceOf(project.releases, has) };
  const canFollowLast = !await whyUnreadable(project, policy, { previous: last });
  if (canFollowLast) return { since: project.releases.length > 1 ? last.version.text : void 0 };
  return {
    trouble: `${quote(last.tag)} does not have it there. If it is new, then with your next version as its \`since\``
  };
}
function entriesOf(section2) {
  return Object.entries(isRecord(section2) ? section2 : {}).filter(
    (entry) => isRecord(entry[1])
  );
}
var leftOut = (setting, why, name = setting.path.at(-1) ?? "") => ({
  settings: [{ path: setting.path, value: void 0 }],
  choices: [],
  offers: [{ text: `${quote(name)} is left out. ${why}, add:`, add: setting }]
});
var RELEASES_TRIED = 30;
var LEAST_COMPARISONS = 10;
async function whyNoisy(project, policy, kind, since) {
  const releases = project.releases.filter((release) => !isBelow(release, since));
  if (releases.length <= LEAST_COMPARISONS) return void 0;
  const reports = await judgeLast({ ...project, releases }, RELEASES_TRIED, policy);
  const blocked = reports.filter((report) => codesOf(report, "block").some((code) => code.startsWith(kind))).length;
  if (blocked * 5 <= reports.length) return void 0;
  return `It would have blocked ${blocked} of the last ${reports.length} releases. To guard it all the same`;
}
var joinTunings = (tunings) => ({
  settings: tunings.flatMap(({ settings }) => settings),
  choices: tunings.flatMap(({ choices }) => choices),
  offers: tunings.flatMap(({ offers }) => offers)
});
function judgeLast({ releases, judge }, most, policy, withNotes = false) {
  const last = releases.slice(-most - 1);
  return Promise.all(last.slice(1).map((release, at) => judge(policy, { release, previous: last[at], withNotes })));
}

// src/init/formats/tune.ts
var MOST_RELEASES = 60;
var MOST_MIGRATIONS = 10;
var LEAST_MIGRATIONS = 3;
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
  if (steps.length < LEAST_MIGRATIONS)
    return { needs: "breaking", why: "too few releases migrated it to show a habit, so the default stands" };
  const isHabit = (some) => some.length * 5 >= steps.length * 4;
  const share = (some) => `${some.length} of its last ${steps.length} migrations`;
  const minors = steps.filter(
    ({ release, previous }) => satisfies(bumpBetween(previous.version, release.version), "minor")
  );
  if (!isHabit(minors)) return { needs: "nothing", why: `only ${share(minors)} had a minor bump` };
  const reports = await Promise.all(minors.map((step) => project.judge(policy, { ...step, withNotes: true })));
  const announced = reports.filter(
    (report) => !codesOf(report, "block").some((code) => /^(?:changelog|error)\./.test(code))
  );
  if (!isHabit(announced))
    return { needs: "minor", why: `only ${share(announced)} had a breaking entry in a changelog` };
  return { needs: "breaking", why: `${share(announced)} had that bump and a breaking entry` };
}
async function tuneFormat(project, draft, name, spec) {
  const path = ["formats", name];
  const alone = { changelog: draft.changelog, formats: { [name]: spec } };
  const { since, trouble } = await firstReadable(project, alone);
  if (trouble) return leftOut({ path, value: spec }, trouble);
  const isOnlyFrozen = spec.golden !== void 0 && spec.version === void 0;
  const noise = isOnlyFrozen && await whyNoisy(project, { formats: { [name]: { ...spec, since } } }, "golden.", since);
  if (noise) return leftOut({ path, value: spec }, noise);
  const tuning = { settings: [], choices: [], offers: [] };
  if ((spec.version ?? spec.migrations) && !spec.needs) {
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
var WRITES_FOR_OTHERS = /report|output|export|telemetry|protocol|(?<![a-z])api(?![a-z])|^test/i;
function subjectOfBareName(path, comment) {
  const ofFile = wordsInName(stemOf(path)).filter((word) => !FILLERS.has(word));
  if (ofFile.some((word) => SUBJECT_WORDS.includes(word))) return ofFile;
  const ofFolder = wordsInName(posix3.basename(posix3.dirname(path))).filter((word) => word.startsWith("migration"));
  return wordsInName(TELLING_COMMENT.exec(comment)?.[0] ?? "").concat(ofFolder);
}
function meaningOf(symbol, path, comment = "") {
  const words = wordsInName(symbol);
  const numbered = /^\d/.test(words.at(-1) ?? "");
  const around = wordsAroundVersion(words, numbered);
  if (!around || around.some((word) => NOT_CURRENT.has(word) || MEASURES.has(word) || /^\d/.test(word)))
    return void 0;
  const own = around.filter((word) => !WHICH.includes(word));
  const subject = own.length ? own : subjectOfBareName(path, comment);
  const isExplained = subject.length > 0 && isRaisedWithFormat(comment) && !/\b(?:protocol|wire|api)\b/i.test(comment);
  const hasSubject = isExplained || subject.some((word) => SUBJECT_WORDS.includes(word));
  if (!hasSubject || subject.some((word) => NOT_STORED.has(word))) return void 0;
  const saysStored2 = isExplained || subject.some((word) => STORED.has(word)) || TELLING_COMMENT.test(comment);
  const sure = saysStored2 && !WRITES_FOR_OTHERS.test(path.split("/").slice(-2).join("/")) && !isSideCode(path);
  const which = WHICH.findIndex((word) => around.includes(word));
  return { subject: subject.join(" "), sure, rank: which === -1 ? WHICH.indexOf("target") : which, numbered };
}
var isPlausibleVersion = (value) => /^(?:\d{1,4}(?:\.\d{1,3}){0,2}|\d{3,6}00|20[0-4]\d[01]\d[0-3]\d(?:\d\d){0,3})$/.test(value);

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
var USER_VERSION = String.raw`PRAGMA user_version\s*=\s*([1-9]\d*)`;
async function valueOf(files, file, lookup) {
  return (await readValue(files, { file, ...lookup })).value;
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
  if (!meaning.numbered) return [{ ...found, lookup: { symbol }, label: quote(symbol) }];
  const stem = symbol.replace(/\d+$/, "");
  const lookup = { pattern: String.raw`\b${escapeRegExp(stem)}\d+\b[\w: ]*= *(\d+)`, pick: "highest" };
  return [{ ...found, rank: Infinity, lookup, label: `the highest ${quote(`${stem}*`)}` }];
}
function unnamedIn({ path, text }) {
  const highest = (pattern, subject, label) => [
    { subject, sure: true, rank: Infinity, path, lookup: { pattern, pick: "highest" }, label }
  ];
  if (new RegExp(USER_VERSION).test(text)) return highest(USER_VERSION, "database", "`PRAGMA user_version`");
  if (FLINK_SERIALIZER.test(text))
    return highest(RETURNED_VERSION, wordsInName(stemOf(path)).join(" "), "`getVersion()`");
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
      return meaning?.sure && /^\d+$/.test(String(value)) ? [{ ...meaning, path, lookup: { key }, label: quote(key) }] : [];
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
    value: await valueOf(project.files, [candidate.path], candidate.lookup) ?? ""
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
var VERSION = /\bversion\s*=\s*([\w.]+)/;
async function locateConstant(project, from, reference) {
  const [symbol = "", owner] = reference.split(".").reverse();
  const declaring = await project.search({ pattern: `${symbol}[a-z: ]*=`, extensions: JVM_EXTENSIONS });
  const isOwner = ({ text }) => !owner || new RegExp(`\\b(?:class|object|interface) ${owner}\\b`).test(text);
  const nearness = (path) => path === from ? Number.MAX_SAFE_INTEGER : sharedDepth(path, from);
  const candidates = declaring.filter((file) => isOwner(file) || `${stemOf(file.path)}Kt` === owner);
  for (const { path } of candidates.sort((a, b) => nearness(b.path) - nearness(a.path))) {
    const value = await valueOf(project.files, [path], { symbol });
    if (value) return { path, lookup: { symbol }, value };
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
  const version = written && written === (constant?.value ?? given) ? { path, lookup: { pattern }, value: written } : constant;
  return { name, path, version, constantPath: constant?.path, schemas: schemasOf(project, name, path) };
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
async function formerPathOf(project, { path, lookup }) {
  const then = project.releases.at(-1)?.files;
  if (!then || await valueOf(then, [path], lookup)) return void 0;
  const sameName = async () => (await then.glob([`**/${posix6.basename(path)}`])).map((file) => ({ path: file.path }));
  const candidates = await ("symbol" in lookup ? project.search({ pattern: lookup.symbol, extensions: SOURCE_EXTENSIONS, at: then }) : sameName());
  for (const { path: old } of candidates) {
    if (await valueOf(then, [old], lookup) && !await valueOf(project.files, [old], lookup)) return old;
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
var byImportance = (constants) => bestFirst(
  constants.toSorted((a, b) => a.path.localeCompare(b.path, "en")),
  [({ subject }) => /\bstate\b/.test(subject), ({ path }) => -path.split("/").length]
);
var findVersionedFormats = gatheredOnce(async (project) => {
  const [constants, databases] = await Promise.all([findConstants(project), findRoomDatabases(project)]);
  const ofRoom = databases.flatMap(
    ({ name, version }) => version ? [{ ...version, subject: name, sure: true, rank: 0, label: "Room's `version`" }] : []
  );
  const isRooms = (constant) => databases.some(({ constantPath, version }) => constantPath === constant.path && version?.value === constant.value);
  const all = named([...ofRoom, ...byImportance(constants.filter((constant) => !isRooms(constant)))]);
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
var locatorOf = ({ path, formerPath, lookup }) => ({
  file: formerPath ? [path, formerPath] : path,
  ...lookup
});

// src/init/formats/index.ts
var MOST_OFFERED = 3;
var describe2 = ({ label, value, path }) => `${label} is ${value} in ${quote(path)}`;
var settingOf = (format) => ({
  path: ["formats", format.name, "version"],
  value: locatorOf(format)
});
function offersOf(unsure) {
  const shown = unsure.slice(0, MOST_OFFERED).map((format) => ({
    text: `${describe2(format)}. If that is the version of something stored, add:`,
    add: settingOf(format)
  }));
  const more = unsure.length - shown.length;
  return more ? [...shown, { text: `There ${more === 1 ? "is" : "are"} ${count(more, "more such constant")}.` }] : shown;
}
var discover = async (project) => {
  const { formats, unsure } = await findVersionedFormats(project);
  return {
    says: formats.map(describe2),
    settings: formats.map(settingOf),
    offers: offersOf(unsure),
    example: { path: ["formats", "state"], value: { version: { file: "src/state.py", symbol: "SCHEMA_VERSION" } } },
    tune: (draft) => tuneFormats(project, draft)
  };
};

// src/init/golden.ts
import { posix as posix7 } from "node:path";
var VERSION_FOLDER = /^((?:[^/]+\/)+?(?:[a-z]+[-_])?v?)(\d+(?:\.\d+)*)\//i;
var FROZEN = /golden|corpus|compat/i;
var TEST_DATA = /fixture|testdata|snapshot/i;
var isOwnCode = (path) => isOwn(path) && SOURCE_EXTENSIONS.includes(posix7.extname(path).slice(1));
function formatFor(stem, versions, formats) {
  const fitting = formats.filter(({ value }) => versions.includes(value));
  const named2 = fitting.find(({ subject }) => wordsInName(subject).some((word) => wordsInName(stem).includes(word)));
  return named2 ?? (FROZEN.test(stem) ? fitting[0] : void 0);
}
var discover2 = async (project) => {
  const folders = project.paths.flatMap((path) => {
    const [, stem, version] = (FROZEN.test(path) || TEST_DATA.test(path)) && VERSION_FOLDER.exec(path) || [];
    return stem && version && !isForeign(path) && !isOwnCode(path) ? [{ stem, version }] : [];
  });
  let free = (await findVersionedFormats(project)).formats;
  const [says, settings, offers] = [[], [], []];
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
    } else if (/golden/i.test(stem) && !offers.length) {
      const text = `${quote(template)} fits no format's version. If released files there must never change, add:`;
      offers.push({ text, add: { path: ["formats", "golden files"], value: { golden: template } } });
    }
  }
  return { says, settings, offers };
};

// src/init/globs.ts
import { posix as posix8 } from "node:path";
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
function wholeModules({ paths: all, isOwn: isOwn2 }, paths) {
  const rootOf = (path) => /^(?:.*\/)?src\/(?:main|\w+Main)\//.exec(path)?.[0];
  const inModules = paths.flatMap((path) => {
    const root = rootOf(path);
    return root ? `${escapeGlob(root)}**/*${posix8.extname(path).replace(/^\.(?:java|kt)$/, ".{java,kt}")}` : [];
  });
  const others = paths.filter((path) => !rootOf(path));
  return [
    ...unique(inModules),
    ...shorten(
      others,
      all.filter((path) => !isOwn2(path))
    )
  ];
}
var oneOrList = (items) => items.length === 1 && items[0] ? items[0] : items;

// src/init/migrations/formats.ts
import { posix as posix10 } from "node:path";

// src/init/migrations/folders.ts
import { posix as posix9 } from "node:path";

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
  const repeated = migrations.length - new Set(migrations.map(({ id }) => id)).size;
  if (repeated > migrations.length / 4) return SHARED_NUMBERS;
  if (tool !== "numbered") return void 0;
  const areScripts = migrations.some(
    ({ file }) => QUERIES.test(file.name) || /^\d/.test(file.name) && CHANGES_SCHEMA.test(text)
  );
  const paths = migrations.map(({ file }) => file.path);
  if (areScripts || !await wereEdited(project, paths)) return void 0;
  return "its files change with the rest of the program, and `numbered` would freeze them";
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
  return first && second && `${TIMESTAMPED.exec(first)?.[0].slice(0, -6) ?? ""}*${posix9.extname(first)}`;
}
async function describeUnknown(project, path, files) {
  const names = globOfOwnNames(files.map((file) => posix9.basename(file)));
  if (!names || NO_HISTORY.test(path)) return [];
  const glob = posix9.join(escapeGlob(path), names);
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
  const byName = history.migrations.toSorted((a, b) => a.file.path.localeCompare(b.file.path, "en", { numeric: true }));
  const all = bestFirst(byName, [({ kind }) => kind !== "repeatable"]).map(({ file }) => file.path);
  const whole = tool === "numbered" ? all.filter((file) => WHOLE_SCHEMA.test(file)) : [];
  const rewritten = await wereEdited(project, whole) ? whole : [];
  const found = {
    path,
    tool,
    files: all.filter((file) => !rewritten.includes(file)),
    strays: [...history.problems.map(({ file }) => file), ...rewritten],
    trouble: await troubleOf(project, history, tool, text)
  };
  if (found.trouble !== SHARED_NUMBERS) return [found];
  if (!SAYS_MIGRATIONS.test(path) && await wereEdited(project, all)) return [];
  return [{ ...found, frozen: true, glob: `${escapeGlob(path)}/**/*${posix9.extname(all[0] ?? "")}` }];
}
function cratesOf(project) {
  const manifests = project.ownPaths.filter((path) => posix9.basename(path) === "Cargo.toml");
  const read = memo((path) => project.read(path));
  return (folder) => {
    const isOtherLanguage = (path) => /(?:^|\/)(?:go\.mod|pom\.xml|build\.gradle(?:\.kts)?)$/.test(path) && isInside(`${folder}/`, posix9.dirname(path));
    const hasCrateAbove = manifests.some((path) => isInside(`${folder}/`, posix9.dirname(path)));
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
    const folders = unique(files.map(({ path }) => posix9.dirname(path))).filter((folder) => folder !== ".");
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
  const folders = new Set(paths.filter((path) => !path.endsWith("/__init__.py")).map((path) => posix10.dirname(path)));
  for (const folder of folders) folders.add(posix10.dirname(folder));
  return [...folders];
}
async function formerPathOf2({ releases }, { path, files: [first = ""] }) {
  const last = releases.at(-1)?.files;
  if (!last || (await last.glob([escapeGlob(path)])).length) return [];
  const name = first.slice(path.length);
  const [namesake, another] = await last.glob([`**${escapeGlob(name)}`]);
  return namesake && !another ? [escapeGlob(namesake.path.slice(0, -name.length))] : [];
}
function everyApp(paths, others) {
  const globs = unique(paths.map((path) => escapeGlob(path).replace(/[^/]+(?=\/migrations$)/, "*")));
  const unwanted = others.filter((folder) => globs.some((glob) => compileGlob(glob).regex.test(folder)));
  return [...globs, ...unwanted.map((folder) => `!${escapeGlob(folder)}`)];
}
var findFolderFormats = gatheredOnce(async (project) => {
  const [found, { formats: versioned }] = await Promise.all([findFolders(project), findVersionedFormats(project)]);
  const sound = found.flatMap(({ tool, ...folder }) => tool && !folder.trouble ? { ...folder, tool } : []);
  const byTool = groupBy(sound, ({ tool }) => tool);
  const isPlainNameFree = byTool.size === 1 && !versioned.some(({ name }) => name === "database");
  const all = byTool.size ? foldersOf2(project) : [];
  const formats = [...byTool].map(async ([tool, folders]) => {
    const paths = unique(folders.map(({ path }) => path));
    const others = all.filter((folder) => !paths.includes(folder));
    const former = await Promise.all(folders.map((folder) => formerPathOf2(project, folder)));
    const globs = tool === "django" ? everyApp(paths, others) : [...shorten(paths, others), ...unique(former.flat())];
    const strays = unique(folders.flatMap((folder) => folder.strays));
    const exclusions = shorten(
      strays,
      folders.flatMap(({ files }) => files)
    ).map((glob) => `!${glob}`);
    return { name: isPlainNameFree ? "database" : `${tool} migrations`, tool, folders, globs, exclusions };
  });
  return { formats: await Promise.all(formats), troubled: found.filter(({ trouble }) => trouble) };
});

// src/init/migrations/order.ts
var EXTENSIONS = [...SOURCE_EXTENSIONS, "properties", "yml", "yaml", "conf", "toml", "gradle", "kts"];
var RELEASES_TRIED2 = 20;
var hasTimestamps = ({ folders }) => folders.every(({ path, files }) => /^\/20\d\d[-_.]?\d\d[-_.]?\d\d/.test(files.at(-1)?.slice(path.length) ?? ""));
async function whyNumberedInAnyOrder(project, format, policy) {
  if (hasTimestamps(format)) return "a tool that names migrations by the time records each one that it ran";
  const reports = await judgeLast(project, RELEASES_TRIED2, policy);
  const late = reports.filter((report) => codesOf(report, "block").includes("migration.out-of-order"));
  return late.length > 1 ? `${quoteSome(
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

// src/init/migrations/room.ts
var STEP = String.raw`(?:Migration|super)\(\s*(?:\w+\s*=\s*)?[\w.]*?{from}\s*,\s*(?:\w+\s*=\s*)?[\w.]*?{to}\b`;
async function stepsOf(project, { path, version }) {
  const sources = await project.search({ pattern: "Migration", extensions: JVM_EXTENSIONS });
  const current = Number(version?.value);
  const lastStep = new RegExp(STEP.replace("{from}", String(current - 1)).replace("{to}", String(current)));
  const holders = sources.filter(({ text }) => lastStep.test(text)).map((file) => file.path);
  const startsAfresh = sources.some(({ text }) => /\bfallbackToDestructiveMigration\(/.test(text));
  if (current === 1 ? startsAfresh : !holders.length) return void 0;
  return { files: oneOrList(wholeModules(project, [path, ...holders])), pattern: STEP };
}
async function describe4(project, database) {
  const { name, schemas } = database;
  const format = (await findVersionedFormats(project)).formats.find((one) => one.name === name);
  const steps = format && await stepsOf(project, database);
  const found = [];
  if (schemas) {
    const setting = { path: ["formats", name, "migrations"], value: { folder: escapeGlob(schemas), tool: "room" } };
    found.push({ says: `Room's schemas in ${quote(schemas)}`, setting });
  }
  if (steps) {
    const setting = schemas ? {
      path: ["formats", `${name} steps`],
      value: { version: locatorOf(format), migrations: steps, needs: "nothing" }
    } : { path: ["formats", name, "migrations"], value: steps };
    found.push({ says: `a step for each version of ${quote(name)}`, setting });
  }
  return found;
}
async function findRoomMigrations(project) {
  const databases = await findRoomDatabases(project);
  return (await Promise.all(databases.map((database) => describe4(project, database)))).flat();
}

// src/init/migrations/index.ts
var MOST_OFFERED2 = 3;
var migrationsOf = ({ globs, exclusions, tool }) => ({
  folder: oneOrList([...globs, ...exclusions]),
  tool
});
async function tuneOrder(project, format) {
  const why = await whyAnyOrder(project, format, { formats: { [format.name]: { migrations: migrationsOf(format) } } });
  if (!why) return joinTunings([]);
  const setting = { path: ["formats", format.name, "migrations", "out-of-order"], value: "allowed" };
  return { settings: [setting], choices: [`${quote(format.name)} has \`out-of-order: allowed\`: ${why}.`], offers: [] };
}
function describe5({ tool, folders, globs }) {
  const total = folders.reduce((sum, { files }) => sum + files.length, 0);
  return `${count(total, `${tool} migration`)} in ${quoteSome(globs, 3)}`;
}
function offerOf({ path, tool, glob, trouble = "" }) {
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
  const [{ formats, troubled }, ofRoom] = await Promise.all([findFolderFormats(project), findRoomMigrations(project)]);
  const unordered = troubled.filter(({ frozen }) => frozen);
  const says = [
    ...formats.map(describe5),
    ...unordered.map(({ path, trouble = "" }) => `${quote(path)}, but ${trouble}, so only edits are guarded`),
    ...ofRoom.map((one) => one.says)
  ];
  return {
    says,
    settings: [
      ...formats.map((format) => ({ path: ["formats", format.name, "migrations"], value: migrationsOf(format) })),
      ...unordered.map(goldenOf),
      ...ofRoom.map(({ setting }) => setting)
    ],
    offers: troubled.filter((folder) => !unordered.includes(folder)).slice(0, MOST_OFFERED2).map(offerOf),
    tune: async () => joinTunings(await Promise.all(formats.map((format) => tuneOrder(project, format)))),
    example: { path: ["formats", "database"], value: { migrations: { folder: "db/migrations", tool: "numbered" } } }
  };
};

// src/init/nightly/jobs.ts
import { posix as posix11 } from "node:path";
var DEEPEST_CALL = 10;
function textAt(data, key) {
  const value = valueAt(data, key);
  return typeof value === "string" ? value : void 0;
}
var listAt = (data, key) => [valueAt(data, key) ?? []].flat();
var entriesAt = (data, key) => Object.entries([valueAt(data, key)].find(isRecord) ?? {});
function textsIn(data) {
  if (typeof data === "string") return [data];
  return typeof data === "object" && data ? Object.values(data).flatMap(textsIn) : [];
}
var withoutExpressions = (text) => text.replace(/\$\{\{[^}]*\}\}/g, "*").trim();
function eventsOf(data) {
  const on = valueAt(data, "on");
  return isRecord(on) ? Object.keys(on) : listAt(data, "on");
}
function runsOnPushTo(data, branch) {
  const has = (filter) => valueAt(data, `on.push.${filter}`) !== void 0;
  const namesIt = (filter) => listAt(data, `on.push.${filter}`).some((glob) => new RegExp(`^${wildcard(String(glob))}$`).test(branch));
  if (!eventsOf(data).includes("push")) return false;
  if (has("branches-ignore")) return !namesIt("branches-ignore");
  return has("branches") || has("tags") ? namesIt("branches") : true;
}
function workflowOf(path, data, defaultBranch) {
  const needsInput = entriesAt(data, "on.workflow_dispatch.inputs").some(
    ([, input]) => String(valueAt(input, "required")) === "true" && valueAt(input, "default") === void 0
  );
  return {
    file: posix11.basename(path),
    title: textAt(data, "name") ?? path,
    crons: listAt(data, "on.schedule").flatMap((entry) => textAt(entry, "cron") ?? []),
    onPush: runsOnPushTo(data, defaultBranch),
    canBeStarted: eventsOf(data).includes("workflow_dispatch") && !needsInput
  };
}
function stepOf(step) {
  const command = textAt(step, "run") ?? textAt(step, "uses") ?? "";
  const [firstLine = ""] = command.trim().split("\n");
  return {
    name: withoutExpressions(textAt(step, "name") ?? `Run ${firstLine}`),
    // Actions that retry a command take it as an input.
    script: textAt(step, "run") ?? textAt(step, "with.command") ?? ""
  };
}
function jobsIn(data, workflows, depth = 0) {
  return entriesAt(data, "jobs").flatMap(([id, job]) => {
    const own = {
      id,
      name: withoutExpressions(textAt(job, "name") ?? id),
      condition: textAt(job, "if") ?? "",
      legs: textsIn(valueAt(job, "strategy.matrix")),
      steps: listAt(job, "steps").map(stepOf)
    };
    const called = workflows.get(posix11.normalize(textAt(job, "uses") ?? ""));
    if (!called || depth === DEEPEST_CALL) return own;
    return jobsIn(called, workflows, depth + 1).map((inner) => ({
      ...inner,
      name: `${own.name}* / ${inner.name}`.replace("**", "*"),
      condition: own.condition
    }));
  });
}
var findJobs = gatheredOnce(async ({ files, defaultBranch }) => {
  const listed = await files.glob([".github/workflows/*.{yml,yaml}"]);
  const readings = await Promise.all(listed.map((file) => files.read(file, (text) => parseStructured(file.path, text))));
  const workflows = new Map(listed.map(({ path }, at) => [path, readings[at]?.value]));
  return [...workflows].filter(([, data]) => eventsOf(data).some((event) => event !== "workflow_call")).flatMap(([path, data]) => {
    const workflow = workflowOf(path, data, defaultBranch);
    return jobsIn(data, workflows).map((job) => ({ ...job, workflow }));
  });
});

// src/init/nightly/names.ts
var SAYS_UPGRADE = /upgrad|compat|migrat|(?<!de)skew|downgrad|update[-_ ]?test|savepoint|cross.?version/i;
var SAYS_TEST = /(?<!la)test|e2e/i;
var SAYS_CHECK = /(?<!la)test|e2e|check|verif|valid/i;
var SAYS_OTHERWISE = /chaos|dependab|renovate|lint|(?<![a-z])(?:deps?|dependenc(?:y|ies)|lock(?:file)?s?|pip|websockets?|http\d?|tls|self|billing|subscription|browsers?|licen[cs]es?|api|docs?)(?![a-z])/i;
var SAYS_CHORE = /\b(?:install|set ?up|build|prepare|create|download|upload|clean|tear ?down|dump|collect|logs?|report|start|stop|wait)\b(?!.*\b(?:and|&) (?:test|run)\b)/i;
var SAYS_TWO_VERSIONS = /upgrad|(?<!de)skew|downgrad|update[-_ ]?test|cross.?version|(?:backward|state|data|format|storage|version).*compat/i;
function strengthOf(name) {
  if (SAYS_TWO_VERSIONS.test(name)) return 3;
  if (/compat|savepoint/i.test(name)) return 2;
  return /migrat/i.test(name) ? 1 : 0;
}

// src/init/nightly/tests.ts
import { posix as posix12 } from "node:path";
var MOST_READ = 200;
var LABEL = String.raw`SELF-UPDATE \(BOOTSTRAP\)|\[CROSS-VERSION\]`;
var UPGRADE_FUNCTION = "(def|func|fn|void|fun) (test[a-z0-9_]*(upgrade|backwards?_?compat|version_?skew))";
var GO_TEST = /^func (Test(?!Main\()\w+)\(/gm;
var SPEAKS_OF_STORAGE = /schema|database|sql|storage|persist|disk|savepoint|checkpoint|file.format/i;
var RUNNERS = [
  [/\.py$/, /pytest|unittest|\btox\b|\bnox\b|manage\.py test/],
  [/\.go$/, /go test|gotestsum|ginkgo/],
  [/\.rs$/, /cargo (?:\+\S+ )?(?:test|nextest)/],
  [/\.(?:java|kt|scala)$/, /mvnw?\b|gradle|\bsbt\b/],
  [/\.[cm]?[jt]s$/, /jest|vitest|mocha|playwright|(?:npm|pnpm|yarn|bun|node) (?:run |--)?test/],
  [/\.(?:cs|rb|php)$/, /dotnet test|rspec|phpunit/]
];
var callsARunner = (script) => RUNNERS.some(([, command]) => command.test(script));
var isTest = (path) => !isForeign(path) && (isTestFile(path) || path.endsWith(".rs") && isInTestFolder(path));
function namesIn({ path, text }, printsLabel) {
  const isNamedFile = SAYS_UPGRADE.test(stemOf(path));
  const functions = Array.from(text.matchAll(new RegExp(UPGRADE_FUNCTION, "gi")), ([, , name = ""]) => name);
  if (functions.length && (path.endsWith(".go") || !isNamedFile)) return functions;
  if (!isNamedFile && !printsLabel) return [];
  return path.endsWith(".go") ? Array.from(text.matchAll(GO_TEST), ([, name = ""]) => name) : [stemOf(path)];
}
function patternFor(names) {
  const needed = unique(names).filter((name) => !names.some((other) => other !== name && name.includes(other)));
  return needed.slice(0, 3).map(escapeRegExp).join("|");
}
var findUpgradeTests = gatheredOnce(async ({ paths, read, search }) => {
  const extensions = SOURCE_EXTENSIONS;
  const [mentioning, byFunction] = await Promise.all([
    search({ pattern: LABEL, extensions, among: (path) => isTest(path) || isInTestFolder(path) && !isForeign(path) }),
    search({ pattern: UPGRADE_FUNCTION, extensions, among: isTest })
  ]);
  const labelled = mentioning.filter(({ path, text }) => new RegExp(LABEL).test(readSource(path, text).code));
  const byFile = paths.filter(
    (path) => SAYS_UPGRADE.test(stemOf(path)) && extensions.includes(posix12.extname(path).slice(1)) && isTest(path)
  );
  const likeliest2 = bestFirst(byFile, [(path) => strengthOf(stemOf(path))]).slice(0, MOST_READ);
  const candidates = unique([...[...labelled, ...byFunction].map(({ path }) => path).filter(isTest), ...likeliest2]);
  const printsLabel = (path) => labelled.some((file) => file.path === path) || strengthOf(stemOf(path)) > 1 && labelled.some((file) => !isTest(file.path) && isInside(file.path, posix12.dirname(path)));
  const describe7 = async (path) => {
    const text = await read(path);
    return {
      path,
      text,
      printsLabel: printsLabel(path),
      pattern: patternFor(namesIn({ path, text }, printsLabel(path)))
    };
  };
  const tests = (await Promise.all(candidates.map(describe7))).filter(({ pattern }) => pattern);
  return bestFirst(tests, [
    (test) => test.printsLabel,
    ({ path, pattern }) => !SAYS_OTHERWISE.test(`${stemOf(path)} ${pattern}`),
    ({ text }) => SPEAKS_OF_STORAGE.test(text),
    ({ pattern }) => strengthOf(pattern),
    ({ path }) => SAYS_UPGRADE.test(stemOf(path)),
    ({ path }) => isInTestFolder(path),
    ({ pattern }) => -pattern.length
  ]);
});
function likeliestJobFor({ path }, jobs) {
  const [, runner] = RUNNERS.find(([file]) => file.test(path)) ?? [];
  const commandsOf = ({ steps }) => steps.map(({ script }) => script).join("\n");
  const testing = jobs.filter(
    (job) => runner?.test(commandsOf(job)) || SAYS_TEST.test(`${job.name} ${commandsOf(job)}`)
  );
  return bestFirst(testing, [
    ({ workflow }) => workflow.onPush || workflow.crons.length > 0,
    (job) => commandsOf(job).includes(stemOf(path)),
    (job) => runner?.test(commandsOf(job)) ?? false,
    ({ name }) => SAYS_TEST.test(name) && !SAYS_OTHERWISE.test(name),
    ({ name }) => !SAYS_OTHERWISE.test(name) && !SAYS_CHORE.test(name),
    ({ name }) => -name.length
  ])[0];
}

// src/init/nightly/candidates.ts
var MOST_OFFERED3 = 5;
function upgradeNameOf({ name, script }) {
  const words = script.match(/(?<![\w-])\w[\w./:-]*/g) ?? [];
  if (SAYS_CHORE.test(name.replace(/^Run .*\/.*/, ""))) return void 0;
  return [name, ...words].find((text) => SAYS_UPGRADE.test(text) && SAYS_CHECK.test(text));
}
function leadsTo(job) {
  const { id, name, legs, steps, workflow } = job;
  const leads = [
    { job, by: "job", name: `${id} ${name}` },
    ...legs.filter((leg) => /^[\w ./-]+$/.test(leg)).map((leg) => ({ job, by: "leg", name: leg })),
    ...steps.map((step) => ({ job, by: "step", name: upgradeNameOf(step) ?? "" })),
    { job, by: "workflow", name: `${workflow.file} ${workflow.title}` }
  ];
  return leads.filter((lead) => SAYS_UPGRADE.test(lead.name));
}
var MERITS = [
  ({ name, job }) => !SAYS_OTHERWISE.test(`${name} ${job.workflow.file}`),
  ({ name }) => strengthOf(name) > 1,
  ({ by, name, job }) => by !== "step" && SAYS_TEST.test(`${name} ${job.name}`),
  ({ name }) => strengthOf(name),
  ({ by }) => by === "job",
  ({ job }) => !SAYS_CHORE.test(job.name),
  ({ job }) => job.steps.some((step) => upgradeNameOf(step)),
  ({ job }) => SAYS_CHECK.test(job.name),
  ({ job }) => job.workflow.crons.length > 0,
  ({ job }) => job.workflow.onPush
];
function candidateOf2({ job, by, name }) {
  const [fixedPart = ""] = job.name.split("*");
  const jobName = by === "leg" ? `${fixedPart}*${name}*` : job.name;
  const named2 = job.steps.filter((one) => upgradeNameOf(one));
  const step = named2.findLast((one) => !/downgrad/i.test(one.name)) ?? named2.at(-1);
  const isScript = step !== void 0 && step.script !== "" && !callsARunner(step.script);
  const where = `the job ${quote(jobName)} of ${quote(job.workflow.file)}`;
  return {
    title: step ? `the step ${quote(step.name)} in ${where}` : where,
    choice: { workflow: job.workflow.file, job: jobName, step: step?.name, results: isScript ? "none" : void 0 }
  };
}
async function findCandidates(project) {
  const [jobs, tests] = await Promise.all([findJobs(project), findUpgradeTests(project)]);
  const leads = bestFirst(jobs.flatMap(leadsTo), MERITS);
  const perJob = [...groupBy(leads, ({ job }) => job).values()].map(([best]) => best);
  const isFirstOfWorkflow = (lead) => perJob.find(({ job }) => job.workflow === lead.job.workflow) === lead;
  const ofJobs = perJob.filter((lead) => lead.by !== "workflow" || isFirstOfWorkflow(lead)).map(candidateOf2);
  const ofTests = tests.slice(0, 2).flatMap((test) => {
    const job = likeliestJobFor(test, jobs);
    if (!job) return [];
    const title = `the tests in ${quote(test.path)}, if the job ${quote(job.name)} runs them`;
    return [{ title, choice: { workflow: job.workflow.file, job: job.name, tests: test.pattern } }];
  });
  return [...ofJobs.slice(0, MOST_OFFERED3 - Math.min(1, ofTests.length)), ...ofTests].slice(0, MOST_OFFERED3);
}
function commandFor(choice) {
  const given = Object.entries(choice).filter(([, value]) => value !== void 0);
  return ["release-gate init", ...given.map(([key, value = ""]) => `--nightly-${key} ${shellWord(value)}`)].join(" ");
}

// src/init/nightly/keys.ts
function eventsOf2({ workflow: { crons, onPush, canBeStarted }, condition }) {
  const onlyScheduled = /==\s*'schedule'|!=\s*'push'/.test(condition) && !/==\s*'push'/.test(condition);
  if (!onPush || crons.length > 0 && onlyScheduled) return void 0;
  const scheduled = crons.length > 0 && !/!=\s*'schedule'/.test(condition);
  return [...scheduled ? ["schedule"] : [], "push", ...canBeStarted ? ["workflow_dispatch"] : []];
}
function daysBetweenRuns(cron) {
  const [, , day = "*", , weekday = "*"] = cron.trim().split(/\s+/);
  if (day !== "*") return Number(/^\*\/(\d+)$/.exec(day)?.[1] ?? 31);
  if (weekday === "*") return 1;
  return /^(?:1-5|mon-fri)$/i.test(weekday) ? 3 : 7;
}
function maxAgeHours(crons) {
  const days = Math.min(...crons.map(daysBetweenRuns));
  return crons.length && days > 1 ? (days + 1) * 24 : void 0;
}
function scheduleKeysOf(job) {
  const events = eventsOf2(job);
  return { events, "max-age-hours": events ? void 0 : maxAgeHours(job.workflow.crons) };
}

// src/init/nightly/index.ts
var EXAMPLE = { path: ["nightly"], value: { workflow: "nightly.yml", job: "upgrade", tests: "test_upgrade" } };
function isCalled(job, given) {
  const starts = (name, pattern) => new RegExp(`^${wildcard(pattern)}(?:$|[ *])`).test(name);
  return starts(job.name, given) || starts(given, job.name);
}
function chosenProof(jobs, { workflow, job: name = NIGHTLY_JOB, tests, ...rest }) {
  const inWorkflow = jobs.filter((job2) => workflow === void 0 || job2.workflow.file === workflowFile(workflow));
  const job = inWorkflow.find((one) => one.name === name || one.id === name) ?? inWorkflow.find((one) => isCalled(one, name));
  if (!job) {
    const names = inWorkflow.map((one) => one.name);
    throw new ConfigError(
      `The last commit has no job ${quote(name)}${workflow ? ` in ${quote(workflow)}` : ""}.`,
      names.length ? `Give \`--nightly-job\` one of ${quoteSome(names, 8, "or")}.` : "Commit its workflow first."
    );
  }
  return { job, keys: { job: name === job.id ? job.name : name, ...rest, tests: tests === "false" ? false : tests } };
}
async function certainProof(project) {
  const [jobs, tests] = await Promise.all([findJobs(project), findUpgradeTests(project)]);
  const labelled = tests.find(({ printsLabel }) => printsLabel);
  const running = jobs.filter(({ workflow }) => workflow.crons.length > 0 || workflow.onPush || workflow.canBeStarted);
  const named2 = running.filter(({ id, name }) => id === NIGHTLY_JOB || name === NIGHTLY_JOB);
  const dataflow = named2.find(({ workflow }) => workflow.crons.length > 0) ?? named2[0];
  const job = dataflow ?? (labelled && likeliestJobFor(labelled, running));
  if (!job) return void 0;
  const [step, another] = dataflow?.steps.filter(({ name, script }) => script && !SAYS_CHORE.test(name)) ?? [];
  const label = labelled && { tests: labelled.pattern, "require-label": true };
  return { job, keys: { job: job.name, step: another ? void 0 : step?.name, ...label } };
}
function warningsAbout({ name, workflow, condition }) {
  const texts = [
    !workflow.canBeStarted && `The gate cannot start ${quote(workflow.file)} on a release's commit. Give it \`workflow_dispatch:\` with no required input.`,
    condition.includes(".outputs.") && `The job ${quote(name)} runs only if another job says so. A release is blocked if its last run skipped it.`
  ];
  return texts.flatMap((text) => text ? [{ text }] : []);
}
async function offersOf2(project) {
  return (await findCandidates(project)).map(({ title, choice }, at) => ({
    text: `${at ? "Or" : "Your upgrade test may be"} ${title}. To make it the proof:`,
    command: commandFor(choice)
  }));
}
async function findNightly(project, choice, setUp) {
  const own = choice ? chosenProof(await findJobs(project), choice) : await certainProof(project);
  const written = setUp && { workflow: setUp, id: "upgrade", name: "upgrade", condition: "", legs: [], steps: [] };
  const proofs = [own, written && { job: written, keys: { job: written.name } }].filter((proof) => proof !== void 0);
  const offers = own ? warningsAbout(own.job) : await offersOf2(project);
  if (!proofs.length) {
    const comment2 = "No upgrade test is named, so none is proven. Name one so: nightly: { workflow: ci.yml, job: upgrade }";
    const says = [offers.length ? "none yet: choose one below" : `none yet: ${MANUAL}/upgrade.md shows how to make one`];
    return { says, settings: [{ path: ["nightly"], value: false, comment: comment2 }], offers, example: EXAMPLE };
  }
  const covers = project.packageFolders.length ? project.packageFolders.map(escapeGlob) : void 0;
  const entries = proofs.map(({ job, keys }) => ({
    workflow: job.workflow.file,
    ...keys,
    ...scheduleKeysOf(job),
    covers
  }));
  const comment = "The upgrade test, which must have passed on the code that is released.";
  return {
    says: proofs.map(({ job }) => `the job ${quote(job.name)} of ${quote(job.workflow.file)}`),
    settings: [{ path: ["nightly"], value: entries.length > 1 ? entries : entries[0], comment }],
    offers,
    nightlies: proofs.map(({ job }) => job.workflow)
  };
}

// src/init/notes.ts
import { posix as posix13 } from "node:path";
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
  const named2 = project.paths.filter((path) => path.includes("/") && CHANGELOG.test(posix13.basename(path)) && isCandidate(path)).sort((a, b) => a.split("/").length - b.split("/").length);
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
    (path) => path !== changelog && path.includes("/") && CHANGELOG.test(posix13.basename(path))
  );
  const folders = paths.filter(isCandidate).flatMap((path) => FRAGMENTS.exec(path)?.[1] ?? []);
  return folders.find((folder) => !others.some((other) => posix13.dirname(other) === posix13.dirname(folder)));
}
var discover4 = async (project) => {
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
var PATH_SAYS_STORED = /^(?:state|stor(?:e|ed|age)|persist\w*)$/;
var COMMENT_SAYS_STORED = /(?:\/\/|\/\*|^\s*\*).*\b(?:persist(?:ed|ent)|(?<!not |never )stored|on.disk|(?:keyed|operator|saved|stored) state)\b/im;
var IMPORTED = /(?:^|\/)(?:google|gogoproto|validate|opentelemetry|grpc|protoc-gen-\w+)\//;
var HAS_SERVICE = /^\s*service\s+\w+\s*\{/m;
var HAS_CALLS = /^\s*message\s+\w*(?:Request|Response|Reply|Req|Resp)\b/m;
var OWN_FORMAT = "stored messages";
function saysStored({ path, text }) {
  if (HAS_SERVICE.test(text)) return false;
  const signs = [wordsInName(path).some((word) => PATH_SAYS_STORED.test(word)), COMMENT_SAYS_STORED.test(text)];
  return HAS_CALLS.test(text) ? signs.every(Boolean) : signs.some(Boolean);
}
function globsFor2(wanted, { paths }) {
  const chosen = new Set(wanted);
  const others = paths.filter((path) => path.endsWith(".proto") && !chosen.has(path));
  const outermost = (path) => path.split("/").map((_, at, parts) => parts.slice(0, at).join("/")).find((folder) => folder && !others.some((other) => isInside(other, folder)));
  const folders = unique(wanted.flatMap((path) => outermost(path) ?? []));
  const single = wanted.filter((path) => !folders.some((folder) => isInside(path, folder)));
  return [...folders.map((folder) => `${escapeGlob(folder)}/**/*.proto`), ...shorten(single, others)];
}
async function tuneProtos(project, draft, format, protos) {
  const noise = await whyNoisy(project, { formats: { [format]: { protos } } }, "proto.");
  if (!noise) return joinTunings([]);
  const hasMore = entriesOf(draft.formats).some(([name, spec]) => name === format && Object.keys(spec).length > 1);
  const setting = hasMore ? { path: ["formats", format, "protos"], value: protos } : { path: ["formats", format], value: { protos } };
  return leftOut(setting, noise);
}
var discover5 = async (project) => {
  const paths = project.ownPaths.filter((path) => path.endsWith(".proto") && !IMPORTED.test(path));
  const protos = await Promise.all(paths.map(async (path) => ({ path, text: await project.read(path) })));
  const stored = protos.filter(saysStored).map(({ path }) => path);
  const others = paths.filter((path) => !stored.includes(path));
  const offers = [];
  if (others.length) {
    offers.push({
      text: `Nothing says that the messages of ${count(others.length, ".proto file")} are stored. If they are, add:`,
      add: { path: ["formats", "messages"], value: { protos: oneOrList(globsFor2(others, project)) } }
    });
  }
  if (!stored.length) return { says: [], offers };
  const globs = globsFor2(stored, project);
  const areNew = (await project.releases.at(-1)?.files.glob(globs))?.length === 0;
  const format = (areNew ? void 0 : (await stateFormatOf(project))?.name) ?? OWN_FORMAT;
  return {
    says: [`${count(stored.length, "file")} in ${quoteSome(globs, 3)}`],
    settings: [{ path: ["formats", format, "protos"], value: oneOrList(globs) }],
    offers,
    tune: (draft) => tuneProtos(project, draft, format, oneOrList(globs))
  };
};

// src/init/surfaces/entities.ts
async function findEntities(project) {
  const databases = await findRoomDatabases(project);
  if (!databases.length) return [];
  const sources = await project.search({ pattern: "@[a-z3.]*Entity", extensions: JVM_EXTENSIONS });
  const globs = wholeModules(
    project,
    sources.map(({ path }) => path)
  );
  if (!globs.length) return [];
  return [
    {
      name: "entities",
      says: `Room's entities in ${quoteSome(globs, 2)}`,
      why: "Room refuses to open a database whose tables changed while its version did not.",
      where: { files: oneOrList(globs), symbols: "@Entity" },
      formats: databases.map(({ name }) => name),
      addsByMigration: true,
      note: "schema change"
    }
  ];
}

// src/init/surfaces/models.ts
import { posix as posix14 } from "node:path";
function djangoGlobs({ globs }) {
  const apps = globs.filter((glob) => glob.endsWith("migrations"));
  return apps.flatMap((glob) => ["models.py", "models/**/*.py"].map((name) => glob.replace(/migrations$/, name)));
}
async function sqlAlchemyGlobs({ search }, migrations) {
  const sources = await search({ pattern: "__tablename__|table *= *True|create_all", extensions: ["py"] });
  if (!migrations && !sources.some(({ text }) => /\.create_all\b/.test(text))) return [];
  const isMigration = (path) => migrations?.folders.some((folder) => isInside(path, posix14.dirname(folder.path)));
  const paths = sources.filter(
    ({ path, text }) => /^\s+__tablename__\b|^class .*\btable *= *True/m.test(text) && !isSideCode(path) && !isMigration(path)
  ).map(({ path }) => path);
  const globOf = (path) => {
    const folder = /^(?:.*?\/)?models\//.exec(path)?.[0];
    return folder ? `${escapeGlob(folder)}**/*.py` : escapeGlob(path);
  };
  return unique(paths.map(globOf));
}
function prismaGlobs({ ownPaths }, { folders }) {
  const homes = folders.map(({ path }) => posix14.dirname(path));
  const schemas = ownPaths.filter((path) => path.endsWith(".prisma") && homes.some((home) => isInside(path, home)));
  return unique(
    schemas.map(
      (path) => path.endsWith("/schema.prisma") ? escapeGlob(path) : posix14.join(escapeGlob(posix14.dirname(path)), "*.prisma")
    )
  );
}
async function findModels(project) {
  const { formats } = await findFolderFormats(project);
  const [django, alembic, prisma] = ["django", "alembic", "prisma"].map(
    (name) => formats.find(({ tool }) => tool === name)
  );
  const kinds = [
    { title: "Django", format: django, globs: django ? djangoGlobs(django) : [] },
    {
      title: "SQLAlchemy",
      format: alembic,
      globs: formats.length && !alembic ? [] : await sqlAlchemyGlobs(project, alembic)
    },
    { title: "Prisma", format: prisma, globs: prisma ? prismaGlobs(project, prisma) : [] }
  ].filter(({ globs }) => globs.length > 0);
  const surfaces = kinds.map(async ({ title, format, globs }) => {
    if (!(await project.files.glob(globs)).length) return [];
    const surface = {
      name: kinds.length > 1 ? `${title} models` : "models",
      says: `${title} models in ${quoteSome(globs, 2)}`,
      why: "An existing database keeps its old tables, whatever these models say now.",
      where: { files: oneOrList(globs), symbols: "@model" },
      formats: [format?.name],
      addsByMigration: true,
      note: "schema change"
    };
    return [surface];
  });
  return (await Promise.all(surfaces)).flat();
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
      says: `a \`STABILITY\` map in ${quoteSome(paths, 3)}`,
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
async function surfaceOf({ read }, { name, path }) {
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
      formats: [name],
      removed: "allowed"
    }
  ];
}
async function findSerializers(project) {
  const { formats } = await findVersionedFormats(project);
  return (await Promise.all(formats.map((format) => surfaceOf(project, format)))).flat();
}

// src/init/surfaces/streams.ts
import { posix as posix15 } from "node:path";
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
async function surfaceOf2(project, kind, sources) {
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
  const globs = wholeModules(project, unique([...holders, ...constants.map(({ path }) => path)]));
  const notOwn = read.map(({ path }) => path).filter((path) => !project.isOwn(path));
  const exclusions = [...unreadable, ...notOwn].filter(
    (path) => globs.some((glob) => compileGlob(glob).regex.test(path))
  );
  const files = oneOrList([...globs, ...exclusions.map((path) => `!${escapeGlob(path)}`)]);
  const leftOut2 = unreadable.length ? `, but not those of ${quoteSome(
    unreadable.map((path) => posix15.basename(path)),
    2
  )}, whose constants were not found` : "";
  const says = `${count(guarded.length, noun)} in ${quoteSome(
    holders.map((path) => posix15.basename(path)),
    3
  )}${leftOut2}`;
  return [{ ...rest, says, where: { files, preset }, formats: hasValues ? [(await stateFormatOf(project))?.name] : [] }];
}
async function findStreamState(project) {
  const pattern = "StateSpec|TimerSpec|StateDescriptor|apache[._]beam|beam[.]|apache[.]flink|pyflink";
  const sources = await project.search({
    pattern,
    extensions: EXTENSIONS2,
    among: (path) => project.isOwn(path) || path.includes("src/main/")
  });
  return (await Promise.all(KINDS.map((kind) => surfaceOf2(project, kind, sources)))).flat();
}

// src/init/surfaces/surface.ts
function consequenceOf({ note, removed, changed, addsByMigration }, formats) {
  const usual = formats.length ? "migration" : note && { note };
  return {
    // Without it, the migration of any format counts.
    format: formats.length === 1 ? formats[0] : void 0,
    added: addsByMigration && formats.length ? "migration" : void 0,
    removed: removed ?? usual,
    changed: changed ?? usual
  };
}

// src/init/surfaces/tables.ts
import { posix as posix17 } from "node:path";

// src/init/surfaces/built-tables.ts
var BUILT_TABLE = String.raw`(?:CREATE TABLE|create table) (?<name>[^(;{$%"']{0,40}[{$%"'][^(;]{0,99})(?<value>\((?:[^()]|\((?:[^()]|\([^()]*\))*\)){1,9000}\))`;
var COLUMN_TYPE = /\s(?:int|integer|bigint|text|varchar|blob|real|boolean|timestamp|jsonb?|bytea)\b/i;
var BOOKKEEPING = /\b(?:is_applied|applied_(?:at|on))\b|^\(\W*version\b[^,]*$/i;
function buildsOwnTables({ path, text }) {
  const { code } = readSource(path, text);
  const columns = Array.from(code.matchAll(new RegExp(BUILT_TABLE, "g")), ({ groups }) => groups?.value ?? "");
  return columns.length > 0 && columns.every((list) => COLUMN_TYPE.test(list) && !BOOKKEEPING.test(list));
}

// src/init/surfaces/table-formats.ts
import { posix as posix16 } from "node:path";
var OF_A_DATABASE = /\b(?:schema|db|database|migrations?|sqlite|store|storage)\b/;
var MOST_MIGRATIONS_READ = 200;
async function candidatesOf(project, files) {
  const [versioned, inFolders] = await Promise.all([findVersionedFormats(project), findFolderFormats(project)]);
  const wordsIn = async (paths) => {
    const texts = await Promise.all(paths.map((path) => project.read(path)));
    return new Set(texts.join("\n").toLowerCase().match(/\w+/g));
  };
  const constants = versioned.formats.filter(({ subject }) => OF_A_DATABASE.test(subject)).map(async ({ name, path, lookup }) => {
    const words = await wordsIn([path]);
    const isGeneral = /^(?:schema|db|database|db schema|database schema)$/.test(name) && !files.some((file) => file.path === path);
    return {
      name,
      path,
      symbol: "symbol" in lookup ? lookup.symbol : void 0,
      words,
      home: isGeneral ? "." : posix16.dirname(path)
    };
  });
  const histories = inFolders.formats.flatMap(
    ({ name, folders }) => folders.map(async ({ path, files: migrations }) => ({
      name,
      path: `${path}/`,
      words: await wordsIn(migrations.slice(-MOST_MIGRATIONS_READ)),
      home: posix16.dirname(path) === "." ? path : posix16.dirname(path)
    }))
  );
  return Promise.all([...constants, ...histories]);
}
function likeliest(file, beside, candidates) {
  const knows = ({ words }, { tables }) => tables.some((table) => words.has(table));
  const reasons = [
    ({ path }) => path === file.path,
    ({ symbol }) => symbol !== void 0 && file.text.includes(symbol),
    (candidate) => knows(candidate, file) && candidate.symbol === void 0,
    (candidate) => beside.some((other) => knows(candidate, other)) && candidate.symbol === void 0,
    ({ home }) => isInside(file.path, home)
  ];
  const nearestFirst = candidates.toSorted((a, b) => sharedDepth(b.path, file.path) - sharedDepth(a.path, file.path));
  return reasons.map((reason) => nearestFirst.find(reason)).find((candidate) => candidate !== void 0);
}
async function formatOfTables(project, files) {
  const candidates = files.length ? await candidatesOf(project, files) : [];
  const folders = [...groupBy(files, ({ path }) => posix16.dirname(path)).values()];
  return new Map(folders.flatMap((beside) => beside.map((file) => [file, likeliest(file, beside, candidates)?.name])));
}

// src/init/surfaces/tables.ts
var OTHER_EXTENSIONS = "sql sq cql ddl mts cxx exs clj cr fs groovy hs jl ml nim pl vala vb".split(" ");
var SCRATCH = /^_*(?:new|old|te?mp|backup)(?:_|$)|_(?:new|old|te?mp|backup|bak|copy)\d*$/;
var DUMP = /\b(?:database|mysql|mariadb) dump\b|\bdumped (?:by|from)\b|\bdo not edit\b|\bauto-?generated\b/i;
var HEADER_LENGTH = 1e3;
var BOOKKEEPING2 = /(?:^|_)migrations?$/;
var LOOSE_MIGRATION = /(?:migration|update|upgrade|delta|\/v?\d+\.\d+)s?\/(?!.*(?:schema|init|latest(?!-)|install)[^/]*$).*\.sql$|\d--\d/i;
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
function globsFor3({ paths, isOwn: isOwn2 }, files, notSchemas) {
  const isGoTest = (path) => path.endsWith("_test.go");
  const unwanted = [...notSchemas, ...paths.filter((path) => !isOwn2(path) && !isGoTest(path))];
  const globs = shorten(
    files.map(({ path }) => path),
    unwanted
  );
  return globs.some((glob) => glob.endsWith("*.go")) ? [...globs, "!**/*_test.go"] : globs;
}
function scratchNames(files) {
  const names = files.flatMap(({ path, text }) => declarationsIn(path, text).filter(({ kind }) => kind === "table")).map(nameOf);
  const marks = names.flatMap((name) => {
    const mark = SCRATCH.exec(name)?.[0];
    if (mark === void 0) return [];
    return name.startsWith(mark) ? `!${mark}*` : `!*${mark}`;
  });
  return unique(marks);
}
var holds = ({ tool, files, path }, file) => tool ? isInside(file, path) : files.includes(file);
async function builtTables(project, sources) {
  const hasNamedTable = ({ path, text }) => declarationsIn(path, text).some(({ kind }) => kind === "table");
  const files = sources.filter((source) => !source.path.endsWith(".sql") && buildsOwnTables(source) && !hasNamedTable(source)).map((source) => ({ ...source, tables: [] }));
  const formatOf = await formatOfTables(project, files);
  return [...groupBy(files, (file) => formatOf.get(file))].map(([format, group]) => {
    const paths = group.map(({ path }) => path);
    return {
      name: format ? `statements of ${format}` : "table statements",
      says: `tables with computed names in ${quoteSome(paths, 2)}`,
      why: WHY,
      where: { files: oneOrList(paths.map(escapeGlob)), pattern: BUILT_TABLE },
      formats: [format],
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
    const isMigration = !isStray && (LOOSE_MIGRATION.test(path) || histories.some((folder) => holds(folder, path)));
    const isRooms = databases.length > 0 && /\bandroidx\.(?:room|sqlite)/.test(text);
    const isDump = posix17.extname(path) === ".sql" && (DUMP.test(text.slice(0, HEADER_LENGTH)) || /\bschema_migrations\b/.test(text));
    return !isMigration && !isRooms && !isDump && !isSideCode(path);
  };
  const files = sources.filter(isOwnSchema).flatMap(tablesIn);
  const formatOf = await formatOfTables(project, files);
  const groups = groupBy(files, (file) => formatOf.get(file));
  const surfaces = [...groups].map(([format, group]) => {
    const own = new Set(group.map(({ path }) => path));
    const elsewhere = [...sources.filter((source) => !isOwnSchema(source)), ...files].map(({ path }) => path).filter((path) => !own.has(path));
    const globs = globsFor3(project, group, elsewhere);
    const tables = unique(group.flatMap((file) => file.tables));
    return {
      name: groups.size > 1 && format ? `tables of ${format}` : "tables",
      says: `${count(tables.length, "table")} created in ${quoteSome(
        globs.filter((glob) => !glob.startsWith("!")),
        2
      )}`,
      why: WHY,
      where: { files: oneOrList(globs), symbols: oneOrList(["@table", ...scratchNames(group)]) },
      formats: [format],
      addsByMigration: true,
      note: "schema change"
    };
  });
  return [...surfaces, ...await builtTables(project, sources.filter(isOwnSchema))];
}

// src/init/surfaces/index.ts
function laterOf({ releases }, own, formats) {
  if (typeof formats !== "string") return own;
  const exempt = (since) => releases.filter((release) => isBelow(release, since)).length;
  return exempt(formats) > exempt(own) ? formats : own;
}
async function tuneSurface(project, draft, surface) {
  const { name, where } = surface;
  const path = ["surfaces", name];
  const formats = entriesOf(draft.formats).filter(([other]) => surface.formats?.includes(other));
  const spec = {
    ...where,
    ...consequenceOf(
      surface,
      formats.map(([other]) => other)
    )
  };
  const readable = await firstReadable(project, { surfaces: { [name]: where } });
  if (readable.trouble) return leftOut({ path, value: spec }, readable.trouble);
  const since = formats.reduce((later, [, format]) => laterOf(project, later, format.since), readable.since);
  const setting = { path, value: { ...spec, since } };
  const alone = { formats: Object.fromEntries(formats), surfaces: { [name]: setting.value } };
  const noise = await whyNoisy(project, alone, "surface.", since);
  if (noise) return leftOut(setting, noise);
  const choices = [];
  if (surface.note && !formats.length) {
    choices.push(
      `${quote(name)} has no version or migration folder, so a change needs a minor bump and ${quote(surface.note)} in the notes.`
    );
  }
  if (since)
    choices.push(`${quote(name)} has ${quote(`since: ${since}`)}: earlier releases did not have all that it needs.`);
  return { settings: [setting], choices, offers: [] };
}
var discover6 = async (project) => {
  const finders = [findEntities, findTables, findModels, findSerializers, findStreamState, findPublicApi];
  const surfaces = (await Promise.all(finders.map((find) => find(project)))).flat();
  return {
    says: surfaces.flatMap(({ says }) => says ?? []),
    settings: surfaces.map(({ name, where, why }) => ({ path: ["surfaces", name], value: where, comment: why })),
    example: {
      path: ["surfaces", "records"],
      value: { files: "src/store.rs", symbols: ["Entry"], changed: "breaking" }
    },
    tune: async (draft) => joinTunings(await Promise.all(surfaces.map((surface) => tuneSurface(project, draft, surface))))
  };
};

// src/init/upgrade.ts
import { posix as posix18 } from "node:path";

// src/init/workflow.ts
var WORKFLOW_PATH = ".github/workflows/release-gate.yml";
var RECENT = 10;
var RELEASE_BRANCHES = ["release/v?[0-9]*", "release-v?[0-9]*", "v?[0-9]+.*", "[0-9]*-stable", "stable-[0-9]*"];
var WAIT_MINUTES = 120;
var escapeFilter = (text) => text.replace(/[*?+[\]!\\]/g, "\\$&");
var branchFilters = ({ defaultBranch }) => inOneLine([escapeFilter(defaultBranch), ...RELEASE_BRANCHES]);
function tagFilters({ releases, tagPrefix = "v" }) {
  const recent = releases.slice(-RECENT);
  const numbers = recent.some(({ version }) => version.twoPart) ? "[0-9]+.[0-9]+*" : "[0-9]+.[0-9]+.[0-9]+*";
  const prefixes = recent.map(({ tag, version }) => tag.slice(0, -version.text.length));
  return inOneLine(unique(prefixes.length ? prefixes : [tagPrefix]).map((prefix) => escapeFilter(prefix) + numbers));
}
function gateWorkflow(project, nightlies) {
  const starts = nightlies.some(({ canBeStarted }) => canBeStarted);
  const afterNightlies = `
  workflow_run: # zizmor: ignore[dangerous-triggers] it runs no code from the triggering run
    workflows: ${inOneLine(nightlies.map(({ title }) => escapeFilter(title)))}
    branches: ${branchFilters(project)}
    types: [completed]`;
  const inputs = [
    "tag: ${{ inputs.tag }}",
    "if-no-release: ${{ inputs.if-no-release || 'preview' }}",
    ...starts ? ["start-nightly: true"] : [],
    ...nightlies.length ? [`wait-minutes: ${WAIT_MINUTES}`] : []
  ];
  const actions = starts ? "write" : "read";
  const text = `# Judges each tag, previews each pull request, and sets the status release-gate on a commit that is ready to tag.
# To stop a blocked release, add this job to the workflow that publishes, and give the publishing job \`needs: gate\`:
#
#   gate:
#     uses: ./${WORKFLOW_PATH}
#     permissions: { contents: read, actions: ${actions}, statuses: write }
name: release-gate

on:
  push:
    branches: ${branchFilters(project)}
    tags: ${tagFilters(project)}
  pull_request:
  merge_group:${nightlies.length ? afterNightlies : ""}
  workflow_dispatch:
    inputs:
      tag: { description: The tag to judge. It need not exist yet., type: string }
  workflow_call:
    inputs:
      tag: { type: string }
      # A job that publishes must not go on after a mere preview.
      if-no-release: { type: string, default: fail }

permissions: {}

# An older run must not overwrite a newer verdict, and no run may cancel that of another commit or tag.
concurrency:
  group: release-gate-\${{ github.workflow }}-\${{ github.ref }}-\${{ github.sha }}
  cancel-in-progress: false

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: ${actions}, statuses: write }
    steps:
      - uses: ${HOME}@v1
        with:
${inputs.map((input) => `          ${input}
`).join("")}`;
  return { path: WORKFLOW_PATH, text };
}
var POSTGRES_SERVICE = `
    services:
      postgres:
        image: postgres:17 # zizmor: ignore[unpinned-images] use the one that you deploy, with its extensions
        env: { POSTGRES_PASSWORD: throw-away }
        ports: ['5432:5432']
        options: --health-cmd "pg_isready -h localhost" --health-interval 2s --health-retries 30
    env:
      UPGRADE_POSTGRES_URL: postgres://postgres:throw-away@localhost:5432/postgres`;
function upgradeWorkflow(project, database) {
  const isTaken = project.paths.includes(".github/workflows/upgrade.yml");
  const title = isTaken ? "release-gate-upgrade" : "upgrade";
  const cron = "17 3 * * *";
  const text = `# Opens the last release's database with this commit. The gate takes this job's log as its proof.
name: ${title}

on:
  push:
    branches: ${branchFilters(project)}
  pull_request:
  schedule: [{ cron: '${cron}' }]
  workflow_dispatch:

permissions: { contents: read, statuses: read }

jobs:
  upgrade:
    runs-on: ubuntu-latest${database === "postgres" ? POSTGRES_SERVICE : ""}
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: ${HOME}/upgrade@v1
`;
  const file = `${title}.yml`;
  return { path: `.github/workflows/${file}`, text, file, title, crons: [cron], onPush: true, canBeStarted: true };
}

// src/init/upgrade.ts
var DATABASES = [
  {
    name: "postgres",
    word: /postgres|pgsql|psycopg|asyncpg|(?<![a-z])(?:pgx?|pq|psql)(?![a-z])/i,
    dialect: /\b(?:(?:big)?serial|jsonb|timestamptz|bytea|plpgsql|gen_random_uuid|create extension)\b|::[a-z]/i
  },
  { name: "sqlite", word: /sqlite|libsql/i, dialect: /\b(?:autoincrement|pragma|without rowid|strftime)\b/i },
  // The upgrade test runs none of these.
  {
    name: "other",
    word: /mysql|mariadb|mssql|sqlserver|oracle|clickhouse|cockroach|cassandra|duckdb/i,
    dialect: /\b(?:auto_increment|engine\s*=|varchar2|keyspace|dbo\.|drop\s+foreign\s+key|table\s+\S+\s+(?:modify|change)\s)/i
  }
];
var MANIFEST2 = /^(?:package\.json|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|pyproject\.toml|Gemfile|mix\.exs|.*\.csproj)$/;
var SETTINGS = ["migration_lock.toml", "meta/_journal.json"];
var DATABASE_SETTING = /\b(?:provider|dialect)\W+\w+/;
var SCRIPTS_READ = 40;
var textOf = async ({ read }, paths) => (await Promise.all(paths.map((path) => read(path)))).join("\n");
async function databaseOf(project, path, scripts) {
  const isManifestAbove = (file) => MANIFEST2.test(posix18.basename(file)) && isInside(`${path}/`, posix18.dirname(file));
  const [settings, manifests] = await Promise.all([
    textOf(
      project,
      SETTINGS.map((name) => posix18.join(path, name))
    ),
    textOf(project, project.ownPaths.filter(isManifestAbove))
  ]);
  const evidence = [
    ({ word }) => word.test(DATABASE_SETTING.exec(settings)?.[0] ?? ""),
    ({ word }) => word.test(path),
    ({ dialect }) => dialect.test(scripts),
    ({ word }) => word.test(manifests)
  ];
  return evidence.map((test) => DATABASES.filter(test)).find((found) => found.length === 1)?.[0]?.name;
}
var CHANGED_TABLE = /(?:^|;)\s*(?:alter\s+table|insert\s+into|delete\s+from)\s+(?!if\s)(?:only\s+)?(?:[^\s.]+\.)?\W?(\w+)/i;
function startFromNothing(scripts) {
  const { code } = readSource("scripts.sql", scripts);
  const change = CHANGED_TABLE.exec(code);
  const name = change ? String.raw`\b${change[1] ?? ""}\b` : "";
  return new RegExp(String.raw`\bcreate\s+(?:\w+\s+)?table\b[^(;]*${name}`, "i").test(code.slice(0, change?.index));
}
function mixDatabases(files) {
  const endings = files.map((file) => posix18.basename(file).replace(/^[^.]*/, "")).join(" ");
  return DATABASES.filter(({ word }) => word.test(endings)).length > 1;
}
async function findUpgradeTest(project, policy) {
  const kept = entriesOf(policy.formats).filter(([, { migrations }]) => migrations);
  const found = await findFolderFormats(project);
  const formats = found.formats.filter(({ name }) => kept.some(([other]) => other === name));
  const described = formats.flatMap(
    (format) => format.folders.map(async (folder2) => {
      const tool2 = await loadTool(format.tool);
      const sqlFiles = folder2.files.filter((file) => file.endsWith(".sql"));
      const scripts = await textOf(project, sqlFiles.slice(0, SCRIPTS_READ));
      const isAllSql = tool2.sql && sqlFiles.length === folder2.files.length;
      const isSql2 = isAllSql && !mixDatabases(sqlFiles) && startFromNothing(scripts);
      return { ...folder2, tool: tool2, isSql: isSql2, database: await databaseOf(project, folder2.path, scripts) };
    })
  );
  const folders = await Promise.all(described);
  const longestFirst = folders.filter(({ database: database2 }) => database2 !== "other").sort((a, b) => b.files.length - a.files.length);
  const [best] = longestFirst;
  if (!best || found.troubled.some(({ files }) => files.length > best.files.length)) return { says: [] };
  const { path, tool, isSql, database = "postgres" } = best;
  const folder = folders.length > 1 || kept.length > 1 ? path : void 0;
  if (isSql && best.database) {
    const workflow = upgradeWorkflow(project, database);
    const comment = "Builds the last release's database, fills it with rows, and migrates it with this commit.";
    return {
      says: [`the scripts in ${quote(path)}, on ${database}`],
      settings: [{ path: ["upgrade"], value: { database, folder }, comment }],
      nightlies: [workflow],
      files: [workflow]
    };
  }
  const commands = { migrate: "THE COMMAND THAT MIGRATES $DATABASE_URL", ...tool.commands };
  const text = `To test upgrades of ${quote(path)} on ${best.database ?? "postgres or sqlite"}, follow ${MANUAL}/database.md and add:`;
  return {
    says: [isSql ? `it is not clear which database ${quote(path)} is for` : `${tool.title} needs your commands`],
    offers: [{ text, add: { path: ["upgrade"], value: isSql ? { database, folder } : { database, ...commands } } }]
  };
}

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
  const describe7 = async (path) => ({
    path,
    version: await ownVersion(files, path),
    follows: await followsTags(path, releases)
  });
  const outermostFirst = ownPaths.filter(isManifest).sort((a, b) => a.split("/").length - b.split("/").length);
  const manifests = (await Promise.all(outermostFirst.map(describe7))).filter(({ version }) => version);
  const lead = manifests.find(({ version }) => version !== "0.0.0");
  return manifests.filter(({ follows, version }) => releases.length ? follows : version === lead?.version).map(({ path }) => path);
}
async function manifestsSetting(project, paths) {
  const date = async (path) => ({
    path,
    since: await sinceOf(project.releases, (release) => hadItsVersion(path, release))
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
  const tags = quoteSome(
    otherTags.map(({ tag }) => tag),
    3
  );
  const command = quote(`release-gate init --tag-prefix ${shellWord(first.prefix)}`);
  return [{ text: `Tags such as ${tags} are left alone. If those are the releases to guard, run ${command}.` }];
}
function earlierNumbering({ olderButHigher: olderButHigher2 }) {
  const text = `The gate goes by version, so it takes ${quoteSome(olderButHigher2, 3)} for later than your last release. To have that ignored, add:`;
  return olderButHigher2.length ? [{ text, add: { path: ["withdrawn"], value: olderButHigher2 } }] : [];
}
var discover7 = async (project) => {
  const { releases, tagPrefix } = project;
  const last = releases.at(-1);
  const manifests = await releasedTogether(project);
  return {
    says: [
      last ? `${count(releases.length, "release")}, up to ${quote(last.tag)}` : "no final release tag yet",
      ...manifests.length ? [`the version stands in ${quoteSome(manifests, 3)}`] : []
    ],
    settings: [
      ...tagPrefix === void 0 ? [] : [{ path: ["tag-prefix"], value: tagPrefix }],
      ...manifests.length ? [await manifestsSetting(project, manifests)] : []
    ],
    offers: [...otherFamilies(project), ...earlierNumbering(project)]
  };
};

// src/init/survey.ts
var RELEASES_TRIED3 = 5;
var FINDERS = {
  Version: discover7,
  "Release notes": discover4,
  Surfaces: discover6,
  Formats: discover,
  Migrations: discover3,
  "Golden files": discover2,
  Protos: discover5
};
async function findStoredState(project) {
  const discoveries = await Promise.all(
    Object.entries(FINDERS).map(async ([title, find]) => ({ title, ...await find(project) }))
  );
  const settings = discoveries.flatMap((one) => one.settings ?? []);
  const offers = discoveries.flatMap((one) => one.offers ?? []);
  const choices = [];
  for (const { tune } of discoveries.toReversed()) {
    const tuning = await tune?.(draftOf(settings));
    settings.push(...tuning?.settings ?? []);
    offers.push(...tuning?.offers ?? []);
    choices.push(...tuning?.choices ?? []);
  }
  return { discoveries, settings, offers, choices };
}
async function survey(project, choice) {
  const stored = await findStoredState(project);
  const draft = draftOf(stored.settings);
  const { nightlies: [setUp] = [], ...upgrade } = await findUpgradeTest(project, draft);
  const nightly = await findNightly(project, choice, setUp);
  const proof = [
    { title: "Upgrade test", ...upgrade },
    { title: "Nightly", ...nightly }
  ];
  const guards = nightly.nightlies !== void 0 || [draft.formats, draft.surfaces].some((part) => entriesOf(part).length > 0);
  return {
    discoveries: [...proof, ...stored.discoveries],
    settings: [...proof.flatMap((one) => one.settings ?? []), ...stored.settings],
    offers: [...proof.flatMap((one) => one.offers ?? []), ...stored.offers],
    choices: stored.choices,
    guards,
    trials: guards ? await judgeLast(project, RELEASES_TRIED3, draft, true) : []
  };
}

// src/cli/last-run.ts
var ABOUT_THE_RELEASE = ["nightly.untested", "nightly.wrong-baseline", "nightly.bootstrap", "nightly.stale"];
var describe6 = ({ message, fix }) => `${message} ${fix}`;
async function linesAbout(clone, commit, nightly, repo) {
  const { github } = await connect(repo);
  const anyRelease = { commit, tag: "v0.0.0", pinned: "candidate", previousTag: "none", notes: "" };
  const report = await tryPolicy({ nightly }, { repository: clone, github }, anyRelease);
  if (report.verdict === "error") return report.findings.map(describe6);
  const faults = report.findings.filter(({ code }) => code.startsWith("nightly.") && !ABOUT_THE_RELEASE.includes(code));
  const [detail = ""] = report.checks[0]?.detail.split(" See ") ?? [];
  return [detail, ...faults.length ? faults.map(describe6) : ["That is proof."]];
}
async function describeLastRun(clone, commit, nightly, repo) {
  const lines = await linesAbout(clone, commit, nightly, repo).catch((thrown) => [
    `It was not read. ${errorFinding(thrown).message}`
  ]);
  return `${paint("bold", "The job's last run:")}
${lines.map((line) => fit(`  ${line}
`)).join("")}
`;
}

// src/cli/init.ts
var CHOICE_KEYS = ["workflow", "job", "step", "tests", "results", "branch"];
var grammar = {
  values: ["tag-prefix", "repo", ...CHOICE_KEYS.map((key) => `nightly-${key}`)],
  switches: ["yes", "offline", "debug"],
  positionals: 0
};
async function ask(question) {
  const prompt = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise((resolve) => prompt.once("close", () => resolve(void 0)));
  const answer = await Promise.race([prompt.question(question).catch(() => void 0), closed]);
  prompt.close();
  return answer?.trim();
}
async function confirm(files) {
  if (!process.stdin.isTTY)
    throw usageError("Nothing was written, since there is no terminal to ask.", "Pass `--yes` to write the files.");
  const answer = await ask(`Write ${files.map(({ path }) => path).join(", ")}? [Y/n] `);
  return answer !== void 0 && /^(?:y|yes)?$/i.test(answer);
}
async function askForChoice(project) {
  const candidates = await certainProof(project) ? [] : await findCandidates(project);
  if (!candidates.length) return void 0;
  const list = candidates.map(({ title }, at) => fit(`  ${at + 1}  ${title}
`)).join("");
  print(`Which of these makes state with an earlier release, and opens it with new code?
${list}`);
  for (; ; ) {
    const answer = await ask("Its number, or Enter for none: ");
    const chosen = candidates[Number(answer) - 1];
    if (!answer || chosen) return chosen?.choice;
  }
}
async function choiceOf({ has, value }, project) {
  const given = CHOICE_KEYS.filter((key) => has(`nightly-${key}`));
  if (given.length) return Object.fromEntries(given.map((key) => [key, value(`nightly-${key}`)]));
  return process.stdin.isTTY && !has("yes") ? askForChoice(project) : void 0;
}
function assertNothingIsThere({ top }, paths) {
  const existing = paths.find((path) => lstatSync(join(top, path), { throwIfNoEntry: false }));
  if (!existing) return;
  throw new ConfigError(
    `${quote(existing)} already exists, and nothing was written.`,
    "Edit it, or move it away to start afresh."
  );
}
async function write({ top }, { path, text }) {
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
function nextSteps({ shallow }, { releases }, hasUpgradeTest) {
  const upgrade = hasUpgradeTest ? `  release-gate upgrade --offline --config ${POLICY_PATH}
` : "";
  const audit = releases.length > 1 ? `  release-gate audit --config ${POLICY_PATH}
` : "";
  const placeholder = `Replace \`OWNER\` in these files with the account that hosts Release Gate. No workflow can run until you do.
`;
  const fewTags = "This clone is shallow, so older releases were not seen. Run `git fetch --unshallow --tags` before an audit.\n";
  return `
${fit((HOME.startsWith("OWNER/") ? placeholder : "") + (shallow ? fewTags : ""))}Read the policy, then try it before you commit it:
  release-gate check --offline --config ${POLICY_PATH}
${upgrade}${audit}`;
}
async function run(args) {
  const { has, value } = args;
  const clone = await openClone(".");
  assertNothingIsThere(clone, [POLICY_PATH, WORKFLOW_PATH]);
  const commit = await clone.resolve("HEAD");
  if (!commit)
    throw new ConfigError(
      "This git repository has no commits, and `init` reads the last one.",
      "Commit your code first."
    );
  const project = await openProject(clone, commit, value("tag-prefix"));
  const found = await survey(project, await choiceOf(args, project));
  print(describeSurvey(found));
  if (!found.guards) {
    throw new ConfigError(
      "Nothing here is certain to be stored state or an upgrade test, so nothing was written: the gate would pass every release.",
      `Take up an offer above, or name them in ${quote(POLICY_PATH)} yourself.`
    );
  }
  const policy = policyText(found.settings);
  const loaded = await loadPolicy(project.files, { config: { path: POLICY_PATH, text: policy }, overrides: {} });
  const nightlies = found.discoveries.flatMap((one) => one.nightlies ?? []);
  const files = [
    { path: POLICY_PATH, text: policy },
    gateWorkflow(project, nightlies),
    ...found.discoveries.flatMap((one) => one.files ?? [])
  ];
  const [existing] = loaded.policy.nightly || [];
  if (existing && !has("offline") && project.paths.includes(`.github/workflows/${existing.workflow}`))
    print(await describeLastRun(clone, commit, existing, value("repo")));
  if (!has("yes") && !await confirm(files)) {
    print("Nothing was written.\n");
    return { verdict: "pass" };
  }
  assertNothingIsThere(
    clone,
    files.map(({ path }) => path)
  );
  for (const file of files) await write(clone, file);
  print(nextSteps(clone, project, loaded.policy.upgrade !== void 0));
  return { verdict: "pass" };
}
export {
  grammar,
  run
};
