import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  comparePolicies,
  firstMistake,
  policySchema
} from "./policy-schema.js";
import {
  CHECKS,
  CODES,
  announcedVersion,
  finding,
  formats,
  gatherNotes,
  notes,
  version
} from "./checks-index.js";
import {
  FINAL_WORD,
  compare,
  finalOf,
  gatheredOnce,
  inSameLine,
  isFinal,
  parseAnyTag,
  parseTag,
  policyOf,
  spells
} from "./checks-migrations-rules-squash.js";
import {
  isOrdinaryPreview
} from "./checks-upgrade-codes.js";
import {
  Snapshot
} from "./repository-snapshot.js";
import {
  POLICY_PATH,
  SCHEMA_SYMBOL,
  codesOf,
  isBlock
} from "./repository-repository.js";
import {
  memo,
  once,
  readUntil
} from "./async.js";
import {
  groupBy,
  isRecord,
  unique
} from "./collections.js";
import {
  ConfigError,
  unreadableFile
} from "./errors.js";
import {
  count,
  quote,
  quoteAll,
  short,
  wildcard
} from "./text.js";

// src/checks/waivers.ts
var namesOf = ({ subject = "", otherSubjects = [] }) => [subject, ...otherSubjects];
function matcherFor({ code, subject }, present) {
  const exact = new Set(subject);
  const patterns = subject.filter((name) => name.includes("*") && !present.has(name)).map((name) => new RegExp(`^${wildcard(name)}$`, "s"));
  const isNamed = (name) => exact.has(name) || patterns.some((pattern) => pattern.test(name));
  return (found) => found.code === code && namesOf(found).some(isNamed);
}
function waived({ code, message, subject, file, line, url }, { version: version2, reason }) {
  const warning = finding(
    "policy.waived",
    `${quote(code)} is waived: ${quote(reason)}. ${message}`,
    `Nothing. The waiver ends with ${version2 ?? "this release"}.`,
    { subject, file, line, url }
  );
  return { ...warning, waived: { code, reason } };
}
function applyWaivers(findings, inForce) {
  const namesUnder = memo((code) => new Set(findings.filter((found) => found.code === code).flatMap(namesOf)));
  const matchers = inForce.map((waiver) => ({ waiver, matches: matcherFor(waiver, namesUnder(waiver.code)) }));
  return findings.map((found) => {
    const match = found.waivable && matchers.find(({ matches }) => matches(found));
    return match ? waived(found, match.waiver) : { ...found, otherSubjects: void 0 };
  });
}

// src/checks/judge.ts
var dependenciesOf = (check) => unique((check.dependsOn ?? []).flatMap((other) => [...dependenciesOf(other), other]));
var findingsOf = (outcomes = []) => outcomes.flatMap(({ findings }) => findings);
function judgeEach({ scope, facts }, tagFor, settle = (outcomes) => outcomes) {
  const { policy, mode, releasePullRequest, head, previous, changesOnly } = scope;
  const shared = { policy, mode, releasePullRequest, version: head.version, previous, changesOnly, tagFor };
  const judged = /* @__PURE__ */ new Map();
  for (const check of unique(CHECKS.flatMap((one) => [...dependenciesOf(one), one]))) {
    if (!facts.has(check)) continue;
    const earlier = dependenciesOf(check).flatMap((other) => judged.get(other) ?? []);
    const demands = earlier.flatMap((outcome) => outcome.demands);
    const blocks = findingsOf(earlier).filter(isBlock);
    judged.set(check, settle(check.judge(facts.get(check), { ...shared, demands, blocks }), check));
  }
  return judged;
}
function onlyAgainstNearest(own, others, nearest) {
  const identity = ({ code, subject, file, line }) => JSON.stringify([code, subject ?? [file, line]]);
  const known = new Set(own.map(identity));
  return others.filter((found) => isBlock(found) && !known.has(identity(found))).map((found) => ({
    ...found,
    message: `Against ${quote(nearest)}, which users may have: ${found.message}`,
    fix: `If ${quote(nearest)} was never published, delete that tag or list it under \`withdrawn\`. Otherwise: ${found.fix}`
  }));
}
var kindOf = ({ code, subject }) => JSON.stringify([code, subject]);
var wordsOf = ({ message }) => message.replace(/\bline \d+/g, "").match(/`[^`]*`|\w+/g) ?? [];
function addsNothingTo(other, found) {
  const known = new Set(wordsOf(other));
  return wordsOf(found).every((word) => known.has(word));
}
function excuse(findings, { previous: { scope }, waivers, onBase = [] }) {
  const blocksOnBase = groupBy(onBase.filter(isBlock), kindOf);
  const isInherited = (found) => blocksOnBase.get(kindOf(found))?.some((other) => addsNothingTo(other, found));
  return applyWaivers(findings, waivers).map((found) => {
    if (!isBlock(found)) return found;
    const warning = (why = "") => ({ ...found, severity: "warning", message: found.message + why });
    if (found.waivable && scope.policy.warn.includes(found.code)) return warning(" The policy lists this under `warn`.");
    if (isOrdinaryPreview(scope) && CODES[found.code]?.blocks === "releases") return warning();
    if (isInherited(found)) return warning(" The base has this too, and it will block the next release.");
    return found;
  });
}
var isEmergency = ({ waived: waived2 }) => CODES[waived2?.code ?? ""]?.waivable === "in an emergency";
function rowOf(check, { title: name = check.title, checked, detail, url, findings }) {
  const codes = findings.filter(isBlock).map(({ code }) => code);
  if (codes.length) return { name, result: "blocked", detail: `${detail} See ${quoteAll(codes)} below.`, url };
  if (findings.some(isEmergency))
    return { name, result: "not checked", detail: `Waived in an emergency, so there is no proof. ${detail}`, url };
  const warnings = findings.length ? ` See ${count(findings.length, "warning")} below.` : "";
  return { name, result: checked ? "passed" : "not checked", detail: detail + warnings, url };
}
function judge(given) {
  const { previous, nearest, tagFor } = given;
  const againstNearest = nearest ? judgeEach(nearest, tagFor) : /* @__PURE__ */ new Map();
  const nearestTag = nearest?.scope.previous?.label ?? "";
  const judged = judgeEach(previous, tagFor, (outcomes2, check) => {
    const extra = onlyAgainstNearest(findingsOf(outcomes2), findingsOf(againstNearest.get(check)), nearestTag);
    return outcomes2.map((one, at) => ({ ...one, findings: excuse(one.findings.concat(at === 0 ? extra : []), given) }));
  });
  const outcomes = CHECKS.flatMap((check) => judged.get(check) ?? []);
  const findings = findingsOf(outcomes);
  const demands = outcomes.concat(...againstNearest.values()).flatMap((outcome) => outcome.demands);
  return {
    verdict: findings.some(isBlock) ? "block" : "pass",
    previousTag: previous.scope.previous?.label,
    migrationRelease: demands.some(({ migrates }) => migrates !== void 0),
    ...findings.some(isEmergency) && { emergency: true },
    ...outcomes.reduce((all, { outputs }) => ({ ...outputs, ...all }), {}),
    checks: CHECKS.flatMap((check) => (judged.get(check) ?? []).map((outcome) => rowOf(check, outcome))),
    findings: [...findings.filter(isBlock), ...findings.filter((found) => !isBlock(found))]
  };
}

// src/policy/overrides.ts
import { isDeepStrictEqual } from "node:util";
function settingsOf(inputs) {
  const files = inputs["schema-file"]?.split(/[\r\n]+/).filter((line) => line.trim()) ?? [];
  const symbol = inputs["schema-symbol"] ?? SCHEMA_SYMBOL;
  if (!files.length && symbol !== SCHEMA_SYMBOL) {
    throw new ConfigError(
      "`schema-symbol` is set, and `schema-file` is not.",
      "Set `schema-file` to the file that declares it."
    );
  }
  const tests = inputs["nightly-tests"];
  const settings = [
    { input: "nightly-workflow", path: ["nightly", "workflow"], value: inputs["nightly-workflow"] },
    { input: "nightly-job", path: ["nightly", "job"], value: inputs["nightly-job"] },
    { input: "nightly-step", path: ["nightly", "step"], value: inputs["nightly-step"] },
    { input: "nightly-tests", path: ["nightly", "tests"], value: tests?.toLowerCase() === "false" ? false : tests },
    { input: "nightly-branch", path: ["nightly", "branch"], value: inputs["nightly-branch"] },
    { input: "changelog", path: ["changelog"], value: inputs.changelog },
    {
      input: "schema-file",
      path: ["formats", "state", "version"],
      value: files.length ? { file: files, symbol } : void 0
    }
  ];
  return settings.filter(({ value }) => value !== void 0);
}
function valueAt(data, [name, ...rest]) {
  if (name === void 0 || data === false) return data;
  const section = Array.isArray(data) ? data[0] : data;
  return isRecord(section) ? valueAt(section[name], rest) : void 0;
}
function withValue(data, path, value) {
  const [name, ...rest] = path;
  if (name === void 0) return value;
  if (Array.isArray(data)) return [withValue(data[0], path, value), ...data.slice(1)];
  const section = isRecord(data) ? data : {};
  return { ...section, [name]: withValue(section[name], rest, value) };
}
function parseWith(written, settings) {
  const data = settings.reduce((sofar, { path: path2, value }) => withValue(sofar, path2, value), written);
  const result = policySchema.safeParse(data, { reportInput: true });
  if (result.success) return result.data;
  const { path, complaint } = firstMistake(result.error.issues);
  throw new ConfigError(
    `With the inputs ${settings.map(({ input }) => quote(input)).join(", ")}: ${quote(path.join("."))} ${complaint}.`,
    "Correct the input."
  );
}
function applyOverrides(path, file, inputs) {
  const settings = settingsOf(inputs);
  if (!file?.written.formats && !file?.written.upgrade && !settings.some(({ input }) => input === "schema-file")) {
    throw new ConfigError(
      file ? `${quote(path)} declares no format.` : `No stored format is declared: ${quote(POLICY_PATH)} is not in this commit, and \`schema-file\` is not set.`,
      "Set `schema-file` to the file that holds the schema version, or commit a policy with `formats` (`release-gate init` writes one, and `--config` tries it before the commit). A project with no stored format says `formats: {}`.",
      file && { file: path }
    );
  }
  const policy = file && !settings.length ? file.policy : parseWith(file?.written ?? {}, settings);
  const [mistake] = CHECKS.flatMap((check) => check.mistakes(policy));
  if (mistake && file) throw file.errorFor(mistake);
  const overridden = settings.filter((setting) => valueAt(file?.written, setting.path) !== void 0).map(({ input, path: keys }) => ({
    key: keys.join("."),
    input,
    written: valueAt(file?.policy, keys) ?? false,
    value: valueAt(policy, keys)
  })).filter(({ written, value }) => !isDeepStrictEqual(written, value));
  return { policy, path, file, overridden };
}

// src/policy/load.ts
var loadPolicyParser = once(() => import("./policy-parse.lazy.js"));
var parsedIn = gatheredOnce(() => /* @__PURE__ */ new Map());
async function parseOnce({ repository }, path, text) {
  const { parsePolicy } = await loadPolicyParser();
  const known = parsedIn(repository);
  const key = `${path}\0${text}`;
  const parsed = known.get(key) ?? parsePolicy(path, text);
  known.set(key, parsed);
  return parsed;
}
async function readPolicy(files, file) {
  const { value, problem } = await files.read(file, (text) => text);
  if (problem) throw unreadableFile(problem);
  return parseOnce(files, file.path, value);
}
async function loadPolicy(files, { config, overrides }) {
  const { path, text } = config;
  if (text !== void 0) return applyOverrides(path, await parseOnce(files, path, text), overrides);
  const file = await files.file(path);
  if (file) return applyOverrides(path, await readPolicy(files, file), overrides);
  if (path !== POLICY_PATH) {
    throw new ConfigError(`The policy ${quote(path)} is not in this commit.`, "Correct `config`, or commit the file.");
  }
  const misnamed = path.replace(/yml$/, "yaml");
  if (await files.file(misnamed)) {
    throw new ConfigError(
      `${quote(misnamed)} would be ignored: the policy is ${quote(path)}.`,
      "Rename it, or name it with `config`.",
      { file: misnamed }
    );
  }
  return applyOverrides(path, void 0, overrides);
}
async function findPolicyFile(files, path) {
  return await files.file(path) ?? files.file(POLICY_PATH);
}
async function earlierPolicy(files, today) {
  const file = await findPolicyFile(files, today.path);
  if (!file) return void 0;
  try {
    const own = await readPolicy(files, file);
    const isThisPackage = file.path === today.path || own.policy["tag-prefix"] === today.policy["tag-prefix"];
    return isThisPackage ? own : void 0;
  } catch (thrown) {
    if (thrown instanceof ConfigError && thrown.place.file === file.path) return thrown;
    throw thrown;
  }
}

// src/release/adoption.ts
var USES_THE_ACTION = /\buses["']?:\s+["']?[\w.-]+\/release-gate@/i;
var COMMAND_START = /^\s*|\brun:\s+["']?|[;&|(]\s*|\b(?:npx|bunx|exec|dlx)\s+(?:-\S*\s+)*/;
var CLI_COMMAND = /^(?:\S*\/)?release-gate(?:[@#]\S+)?\s+(?:check|audit|upgrade)\b/;
function runsTheGate(workflow) {
  const mentions = workflow.split("\n").filter((line) => /release-gate/i.test(line));
  return mentions.map((line) => line.replace(/(?:^|\s)#.*/, "")).some((line) => USES_THE_ACTION.test(line) || line.split(COMMAND_START).some((part) => CLI_COMMAND.test(part)));
}
async function predatesGate(files, policyPath) {
  if (await findPolicyFile(files, policyPath)) return false;
  const workflows = await files.glob([".github/workflows/*.{yml,yaml}"]);
  const readings = await Promise.all(workflows.map((file) => files.read(file, runsTheGate)));
  return !readings.some(({ value }) => value);
}

// src/checks/gather.ts
async function gatherSome(checks, scope) {
  const facts = await Promise.all(checks.map(async (check) => [check, await check.gather(scope)]));
  return { scope, facts: new Map(facts) };
}
var gather = gatheredOnce(
  (scope) => gatherSome(scope.changesOnly ? CHECKS.filter(({ judgesChanges }) => judgesChanges) : CHECKS, scope)
);
async function remedy({ scope, facts }, findings) {
  const blocks = findings.filter(isBlock);
  for (const [check, known] of facts) {
    const fresh = await check.remedy?.(known, blocks, scope);
    if (fresh !== void 0) return { scope, facts: new Map(facts).set(check, fresh) };
  }
  return void 0;
}
function coverageOf(policy) {
  const parts = CHECKS.map((check) => check.covers(policy));
  return { files: parts.flatMap(({ files = [] }) => files), versions: parts.flatMap(({ versions = [] }) => versions) };
}

// src/policy/changes.ts
var isAtOrInside = (inner, outer) => outer.every((name, at) => inner[at] === name);
async function policyChanges(today, context) {
  const defaults = policySchema.parse({});
  const before = await policyOf(context.previous) ?? defaults;
  const at = { ...context, path: [] };
  const [written, inEffect] = await Promise.all([
    comparePolicies(before, today.file?.policy ?? defaults, at),
    comparePolicies(before, today.policy, at)
  ]);
  return written.filter(({ path }) => inEffect.some((other) => isAtOrInside(other.path, path)));
}

// src/release/scopes.ts
function subjectOf(history, particulars) {
  const { loaded, sources } = history;
  const { github } = sources;
  const coverage = coverageOf(particulars.policy);
  return {
    coverage,
    revisionAt: history.revisionAt,
    github: github && { workflows: github.workflows, releaseNotes: async (tag) => (await github.release(tag))?.body },
    policyOrigin: {
      path: loaded.path,
      exists: loaded.file !== void 0,
      overridden: loaded.overridden,
      changesSince: (previous) => policyChanges(loaded, { files: particulars.head.files, previous, coverage })
    },
    options: { waitMinutes: 0, startNightly: false },
    progress: () => void 0,
    tagPast: () => Promise.resolve({}),
    ...particulars
  };
}
var none = () => Promise.resolve([]);
function pastScope(history, policy, head, previous) {
  const subject = subjectOf(history, { policy, mode: "release", head, tag: head.label, past: true });
  return {
    ...subject,
    subject,
    previous,
    changesOnly: true,
    earlierInLine: none,
    publishedAnyway: none,
    preReleases: none
  };
}

// src/release/released.ts
async function policyThen(history, release) {
  const { policy: today, file } = history.loaded;
  const own = await policyOf(release);
  if (!own) return today;
  const byInput = Object.entries(today.formats).filter(([name]) => !file?.policy.formats[name]);
  return { ...own, formats: { ...Object.fromEntries(byInput), ...own.formats } };
}
async function keptTheRules(history, tag, base) {
  const [release, before] = await Promise.all([history.open(tag), history.open(base)]);
  const scope = pastScope(history, await policyThen(history, release), release, before);
  const judgeBy = async (checks) => judge({ previous: await gatherSome(checks, scope), waivers: [], tagFor: (text) => text });
  const versions = await judgeBy([formats]);
  if (codesOf(versions, "block").includes("format.downgraded")) return false;
  if (!versions.migrationRelease) return true;
  try {
    const blocks = codesOf(await judgeBy([formats, notes, version]), "block");
    const hasChangelog = (await gatherNotes(scope)).file !== void 0;
    return !blocks.some((code) => code === "version.bump-too-small" || hasChangelog && code.startsWith("changelog."));
  } catch (thrown) {
    if (thrown instanceof ConfigError && thrown.place.file) return false;
    throw thrown;
  }
}
function tagsBefore(history, tag) {
  const lower = history.below(tag.version);
  const inLine = lower.filter((other) => inSameLine(other.version, tag.version));
  return { inLine, older: lower.slice(inLine.length) };
}
function releaseTest(history, inOlderLines) {
  const isCertain = async (tag) => {
    const record = await history.record(tag);
    return record === void 0 ? (await history.open(tag)).predatesGate() : record === "success";
  };
  const wasReleased2 = memo(async (tag) => {
    const record = await history.record(tag);
    if (record !== void 0) return record === "success";
    const { inLine, older } = tagsBefore(history, tag);
    const base = await history.find(inLine.toReversed(), wasReleased2) ?? (inOlderLines && await history.find(older, inOlderLines));
    if (!base || await keptTheRules(history, tag, base) || await isCertain(tag)) return true;
    const certain = await history.find(inLine, isCertain);
    return certain !== void 0 && keptTheRules(history, tag, certain);
  });
  return wasReleased2;
}
var testOf = gatheredOnce((history) => releaseTest(history, releaseTest(history)));
var wasReleased = (history, tag) => testOf(history)(tag);

// src/release/target.ts
var settledVersion = (target) => isOrdinaryPreview(target) ? void 0 : target.version;
var headingOf = ({ mode, tag, version: version2, commit } = {}) => ({
  mode,
  tag,
  version: version2?.text,
  commit
});
function pinnedTarget({ tag, commit, pinned }) {
  if (tag === void 0 || !pinned) return void 0;
  const usual = parseTag(tag, void 0);
  const version2 = usual ?? parseAnyTag(tag);
  return { mode: pinned, commit, tag, version: version2?.twoPart ? void 0 : version2, prefixUnknown: !usual };
}
async function namedTarget({ repository, github }, request) {
  const { tag, pinned, push, config, policyCommit } = request;
  if (tag === void 0) return void 0;
  const existing = pinned ? void 0 : (await repository.tags()).find(({ name }) => name === tag);
  const commit = existing ? await repository.commitOf(existing) : request.commit;
  const target = pinnedTarget({ tag, commit, pinned: pinned ?? (existing ? "release" : "candidate") });
  if (policyCommit) return target && { ...target, past: true };
  if (target?.mode !== "release" || push || !github) return target;
  const [record, predates] = await Promise.all([
    github.record(commit, tag),
    predatesGate(new Snapshot(repository, commit), config.path)
  ]);
  return { ...target, predatesGate: predates && record === void 0 };
}
async function outranks(history, tag, version2) {
  const counts = isFinal(tag.version) || compare(finalOf(tag.version), finalOf(version2)) === 0;
  return counts && !history.isWithdrawn(tag.version) && wasReleased(history, tag);
}
async function isNew(history, version2, among = history.versions) {
  if (history.isWithdrawn(version2)) return false;
  const atOrAbove = among.filter((tag) => compare(tag.version, version2) >= 0);
  return !await history.find(atOrAbove, (tag) => outranks(history, tag, version2));
}
async function baseAnnounces(history, base, version2) {
  try {
    const announced = await announcedVersion(history.revisionAt(base).files, history.loaded.policy);
    return announced !== void 0 && compare(announced, version2) === 0;
  } catch (thrown) {
    if (thrown instanceof ConfigError) return false;
    throw thrown;
  }
}
function tagsOfLine({ versions }, version2) {
  const ofMinor = versions.filter((tag) => inSameLine(tag.version, version2));
  const ofMajor = versions.filter((tag) => tag.version.order.major === version2.order.major);
  return [ofMinor, ofMajor].find((line) => line.length > 0) ?? versions;
}
async function previewOfPullRequest(history, preview, announced, base) {
  const among = preview.onDefaultBranch ? history.versions : tagsOfLine(history, announced);
  if (!await isNew(history, announced, among)) return preview;
  const releasePullRequest = base !== void 0 && !await baseAnnounces(history, base, announced);
  return { ...preview, version: announced, releasePullRequest };
}
async function impliedTarget(history, request) {
  const { commit, branch, defaultBranch } = request;
  const preview = { mode: "preview", commit, onDefaultBranch: branch !== void 0 && branch === defaultBranch };
  const announced = await announcedVersion(history.revisionAt(commit).files, history.loaded.policy);
  if (request.pullRequest) return announced ? previewOfPullRequest(history, preview, announced, request.base) : preview;
  if (announced && await isNew(history, announced))
    return { mode: "candidate", commit, tag: history.tagFor(announced.text), version: announced };
  if (request.ifNoRelease === "preview") return preview;
  const says = announced ? `ends at ${announced.text}, which is not above every release` : "announces no new version";
  throw new ConfigError(
    `There is nothing to release: the ref is not a tag, and the changelog ${says}.`,
    "Run the gate on a tag or set `tag`. To check ordinary commits too, set `if-no-release: preview`."
  );
}
async function settleTarget(history, request, named) {
  const tagPrefix = history.loaded.policy["tag-prefix"];
  if (named?.tag === void 0) return { ...await impliedTarget(history, request), tagPrefix };
  const version2 = history.parse(named.tag);
  const floats = version2 && await history.floats(version2, () => Promise.resolve(named.commit));
  return { ...named, tagPrefix, prefixUnknown: false, version: floats ? void 0 : version2 };
}

// src/release/history.ts
var versionsAmong = memo(
  (tags) => memo(
    (prefix) => tags.flatMap((tag) => {
      const version2 = parseTag(tag.name, prefix);
      return version2 ? [{ ...tag, version: version2 }] : [];
    }).sort((a, b) => compare(b.version, a.version) || (a.name < b.name ? 1 : -1))
  )
);
var History = class {
  constructor(sources, tags, loaded) {
    this.sources = sources;
    this.tags = tags;
    this.loaded = loaded;
    this.versions = versionsAmong(tags)(loaded.policy["tag-prefix"]);
    this.finals = this.versions.filter(({ version: version2 }) => isFinal(version2) && !this.isWithdrawn(version2));
    this.revisionAt = memo((commit) => {
      const files = new Snapshot(sources.repository, commit);
      const policy = once(async () => {
        const own = await earlierPolicy(files, loaded);
        return own instanceof ConfigError ? own : own?.policy;
      });
      return { label: short(commit), files, policy };
    });
    this.open = memo(async (tag) => {
      const revision = this.revisionAt(await this.commitOf(tag));
      const predates = once(() => predatesGate(revision.files, loaded.path));
      return { ...revision, label: tag.name, version: tag.version, predatesGate: predates };
    });
  }
  sources;
  tags;
  loaded;
  /** Every tag that is a version here, highest first. */
  versions;
  /** Those that are neither pre-releases nor withdrawn. */
  finals;
  revisionAt;
  open;
  commitOf(tag) {
    return this.sources.repository.commitOf(tag);
  }
  /** What the gate last said of a tag. Offline, no tag has a record. */
  async record(tag) {
    return this.sources.github?.record(await this.commitOf(tag), tag.name);
  }
  parse(name) {
    return parseTag(name, this.loaded.policy["tag-prefix"]);
  }
  isWithdrawn(version2) {
    return this.loaded.policy.withdrawn.some((text) => spells(text, version2));
  }
  /** The finals below a version, highest first. */
  below(version2) {
    const first = this.finals.findIndex((tag) => compare(tag.version, version2) < 0);
    return first === -1 ? [] : this.finals.slice(first);
  }
  /** `v1.3` is the release 1.3.0, unless that has a tag of its own or another 1.3.x is on its commit. */
  async floats(version2, commitOfTag) {
    if (!version2.twoPart) return false;
    const line = this.versions.filter((tag) => !tag.version.twoPart && inSameLine(tag.version, version2));
    if (line.some((tag) => compare(tag.version, version2) === 0)) return true;
    const patches = line.filter((tag) => isFinal(tag.version));
    const [commit, ...others] = await Promise.all([commitOfTag(), ...patches.map((tag) => this.commitOf(tag))]);
    return others.includes(commit);
  }
  /** The first of these tags that passes a test and does not float. Each test may cost a request. */
  async find(tags, test) {
    for (const tag of tags) {
      if (!await this.floats(tag.version, () => this.commitOf(tag)) && await test(tag)) return tag;
    }
    return void 0;
  }
  /** Spelled like the project's latest tag. */
  tagFor(version2) {
    const [latest] = this.versions;
    const usualPrefix = latest && !latest.name.startsWith("v") ? "" : "v";
    const finalWord = /^[\d.]+$/.test(version2) ? FINAL_WORD.exec(this.finals[0]?.version.text ?? "")?.[0] : void 0;
    return (this.loaded.policy["tag-prefix"] ?? usualPrefix) + version2 + (finalWord ?? "");
  }
};

// src/release/baselines.ts
var namesOf2 = (tags) => tags.map(({ name }) => name);
async function* tagsBelow(history, target) {
  const ceiling = settledVersion(target);
  if (ceiling) return yield* history.below(ceiling);
  if (target.onDefaultBranch) return yield* history.finals;
  const isContained = async (tag) => {
    const relation = await history.sources.repository.relation(await history.commitOf(tag), target.commit);
    return relation === "same" || relation === "ancestor";
  };
  let containsOne = false;
  for (let rest = history.finals; rest.length; ) {
    const answers = await readUntil(rest, isContained, (found) => found.includes(true), 1);
    containsOne ||= answers.includes(true);
    yield* rest.filter((_, at) => answers[at]);
    rest = rest.slice(answers.length);
  }
  if (!containsOne) yield* history.finals;
}
function namedTag(history, target, name) {
  const ceiling = settledVersion(target);
  const refuse = (fault) => {
    const latest = namesOf2((ceiling ? history.below(ceiling) : history.finals).slice(0, 3));
    const such = latest.length ? `, such as ${quoteAll(latest, "or")}` : "";
    return new ConfigError(
      `The \`previous-tag\` ${quote(name)} ${fault}.`,
      `Name an earlier release${such}, or \`none\` for a first release.`
    );
  };
  const tag = history.tags.find((candidate) => candidate.name === name);
  if (!tag) throw refuse("does not exist");
  const version2 = history.parse(name) ?? parseAnyTag(name);
  if (!version2) throw refuse("is not a version");
  if (ceiling && compare(version2, ceiling) >= 0) throw refuse("is not below the version being judged");
  return history.versions.find((known) => known.name === name) ?? { ...tag, version: version2 };
}
function assertFirstRelease(history, target, refused) {
  const ceiling = settledVersion(target);
  const isLowerFinal = (version2) => isFinal(version2) && (!ceiling || compare(version2, ceiling) < 0);
  const hidden = history.tags.filter(({ name }) => {
    const version2 = parseAnyTag(name);
    return version2 !== void 0 && isLowerFinal(version2) && (!history.parse(name) || history.isWithdrawn(version2));
  });
  const higher = ceiling ? history.finals.filter(({ version: version2 }) => compare(version2, ceiling) > 0) : [];
  const reasons = [
    hidden.length > 0 && `${quoteAll(namesOf2(hidden))} is withdrawn or has another prefix`,
    higher.length > 0 && `this version is below ${quoteAll(namesOf2(higher))}`
  ].filter((reason) => reason !== false);
  if (!reasons.length) return;
  if (refused.length) reasons.push(`the gate refused ${quoteAll(namesOf2(refused))}`);
  throw new ConfigError(
    `There is no previous release to compare with: ${reasons.join("; ")}.`,
    "Correct the tag if it is mistyped. Otherwise set `previous-tag` to the release that users upgrade from, or to `none` for a first release."
  );
}
async function assertNoTagIsMissing(history, target, previous) {
  const ceiling = settledVersion(target);
  const wouldComeFirst = (name) => {
    const version2 = history.parse(name);
    if (!version2 || !isFinal(version2) || history.isWithdrawn(version2)) return false;
    return (!ceiling || compare(version2, ceiling) < 0) && (!previous || compare(version2, previous.version) > 0);
  };
  await history.sources.repository.assertHasTags?.(wouldComeFirst, previous !== void 0);
}
async function findPrevious(history, target) {
  const refused = [];
  let previous;
  for await (const tag of tagsBelow(history, target)) {
    if (await history.floats(tag.version, () => history.commitOf(tag))) continue;
    if (await wasReleased(history, tag)) {
      previous = tag;
      break;
    }
    refused.push(tag);
  }
  await assertNoTagIsMissing(history, target, previous);
  if (!previous) assertFirstRelease(history, target, refused);
  return { previous, refused };
}
async function findNearest(history, target) {
  const ceiling = settledVersion(target);
  const isAnother = async (tag) => tag.name !== target.tag && await history.commitOf(tag) !== target.commit;
  const equals = ceiling ? history.finals.filter(({ version: version2 }) => compare(version2, ceiling) === 0) : [];
  const equal = await history.find(equals, isAnother);
  if (equal) return equal;
  for await (const tag of tagsBelow(history, target)) {
    if (await history.find([tag], isAnother)) return tag;
  }
  return void 0;
}
async function findBaselines(history, target, named) {
  const given = named === void 0 || named === "none" ? void 0 : namedTag(history, target, named);
  const [{ previous, refused }, nearest] = await Promise.all([
    named === void 0 ? findPrevious(history, target) : { previous: given, refused: [] },
    target.past ? void 0 : findNearest(history, target)
  ]);
  const isAnother = nearest && nearest !== previous && (!previous || compare(nearest.version, previous.version) >= 0);
  return { previous, nearest: isAnother ? nearest : void 0, refused };
}

export {
  gather,
  remedy,
  applyWaivers,
  dependenciesOf,
  judge,
  loadPolicyParser,
  loadPolicy,
  subjectOf,
  tagsBefore,
  wasReleased,
  settledVersion,
  headingOf,
  pinnedTarget,
  namedTarget,
  settleTarget,
  findBaselines,
  History
};
