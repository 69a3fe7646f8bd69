import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  BUMPS,
  FORMAT_KEYS,
  about,
  ancestorsOf,
  bumpBetween,
  compare,
  compareMigrations,
  covers,
  dropsAnItem,
  exactlyOne,
  finalOf,
  gatheredOnce,
  graphOf,
  inForce,
  isBelow,
  isFinal,
  isNewSince,
  key,
  keyByKey,
  lastOf,
  leavesOutAFile,
  listOf,
  mapOf,
  migrationsOf,
  mistakes,
  nameByName,
  neverWeaker,
  newRoots,
  nextVersion,
  parseLooseVersion,
  parseTag,
  path,
  paths,
  policyOf,
  regex,
  release,
  restatements,
  rule,
  satisfies,
  sectionOf,
  since,
  specAt,
  spells,
  squashed,
  stepsOf,
  text,
  weakerIf,
  weakerIfChanged,
  weakerIfDropped
} from "./checks-migrations-rules-squash.js";
import {
  DIGITS,
  Evidence,
  Keywords,
  OUTCOMES,
  RED_CLASSES,
  TestNames,
  USUAL_NAME,
  ginkgo,
  hasTests,
  isTracebackSource,
  nested,
  noCounts,
  nodeTest,
  numbersFirst,
  outOf,
  parentsOf,
  proofNames,
  spellings,
  wordsFirst
} from "./test-output-runners-node-test.js";
import {
  CODES,
  finding,
  findingOf,
  isOrdinaryPreview
} from "./checks-upgrade-codes.js";
import {
  contentOf,
  identityOf
} from "./checks-migrations-folders-match.js";
import {
  captureSlots,
  hasSlot,
  pathTemplate,
  slotsOf
} from "./source-template.js";
import {
  Snapshot,
  diffFiles
} from "./repository-snapshot.js";
import {
  describeSearch,
  locateValue,
  nameReader,
  placeOf
} from "./checks-surfaces-names.js";
import {
  compilePattern,
  matchSource,
  matchingNames
} from "./source-pattern.js";
import {
  compareFormatVersions,
  parseFormatVersion,
  stepsBetween
} from "./format-version.js";
import {
  NIGHTLY_JOB,
  NIGHTLY_WORKFLOW,
  isBlock,
  isEmpty,
  workflowFile
} from "./repository-repository.js";
import {
  _enum,
  boolean,
  literal,
  number,
  optional,
  pipe,
  prefault,
  record,
  string,
  transform,
  union
} from "./zod-v4-mini-schemas.js";
import {
  now,
  sleep
} from "./clock.js";
import {
  compileGlob,
  escapeGlob
} from "./glob.js";
import {
  fieldsOf,
  localName,
  parentOf,
  publicImports,
  qualify,
  scopesFrom,
  sharedLength
} from "./checks-protos-reader-model.js";
import {
  lineOfKey,
  parseStructured,
  valueAt
} from "./source-structured.js";
import {
  readSource,
  withoutComments
} from "./source-source.js";
import {
  LIMITS,
  inMiB
} from "./limits.js";
import {
  early,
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
  Unreadable,
  unreadableFile
} from "./errors.js";
import {
  count,
  escapeRegExp,
  nearest,
  oneLine,
  quote,
  quoteAll,
  series,
  shellWord,
  short,
  wildcard
} from "./text.js";

// src/checks/formats/codes.ts
var CODES2 = {
  "format.unreadable": { blocks: "always" },
  "format.downgraded": { blocks: "always" }
};
var finding2 = findingOf(CODES2);

// src/checks/values.ts
async function readValue(files, locator2) {
  const present2 = (await Promise.all(locator2.file.map((path2) => files.file(path2)))).filter((file2) => file2 !== void 0);
  const readings = present2.map((file2) => ({
    file: file2.path,
    reading: early(files.read(file2, (text2) => locateValue(file2.path, text2, locator2)))
  }));
  for (const { file: file2, reading } of readings) {
    const { value: found, problem } = await reading;
    if (problem) return { problem, absent: false };
    if (found) return { ...found, file: file2 };
  }
  const [file = "", ...others2] = present2.length ? present2.map(({ path: path2 }) => path2) : locator2.file;
  const reason = present2.length ? `has no ${describeSearch(locator2)}` : "does not exist";
  const nor = others2.length ? `, nor does ${quoteAll(others2, "or")}` : "";
  return { problem: { file, reason: reason + nor }, absent: true };
}

// src/checks/formats/gather.ts
async function readNumber({ files }, where) {
  const found = await readValue(files, where);
  if (found.problem) return found;
  const value = parseFormatVersion(found.value);
  if (value) return { ...found, value };
  const reason = `gives the version ${quote(found.value)}, which is neither an integer nor dotted numbers`;
  return { problem: { file: found.file, line: found.line, reason }, absent: false };
}
var readFormatVersion = async (revision, name, today) => readNumber(revision, await specAt(revision, today, ({ formats: formats2 }) => formats2[name]?.version));
async function previousVersion({ previous }, name, spec, today) {
  if (!previous) return void 0;
  const version2 = await readFormatVersion(previous, name, today);
  if (!version2.problem) return version2;
  const isNew = version2.absent && await isNewSince(previous, ({ formats: formats2 }) => formats2[name]?.version);
  return isNew || isBelow(previous, spec.since) ? void 0 : version2;
}
function boundedSteps(from, to) {
  const steps = [];
  for (const step of from && to ? stepsBetween(from, to) : []) {
    steps.push(step);
    if (steps.length > LIMITS.formatSteps) break;
  }
  return steps;
}
async function gatherFormat(scope, name, spec, where) {
  const [current, previous] = await Promise.all([
    readFormatVersion(scope.head, name, where),
    previousVersion(scope, name, spec, where)
  ]);
  return { name, spec, current, previous, steps: boundedSteps(previous?.value, current.value) };
}
var gatherVersions = gatheredOnce((scope) => {
  const formats2 = inForce(scope, scope.policy.formats);
  return Promise.all(
    formats2.flatMap(([name, spec]) => spec.version ? gatherFormat(scope, name, spec, spec.version) : [])
  );
});
async function versionsOf(scope, name) {
  return (await gatherVersions(scope)).find((format) => format.name === name);
}
async function readOldest(scope, name, today) {
  const readAt = async (revision) => {
    const own = (await policyOf(revision))?.formats[name];
    const spec = own ? own.oldest : today;
    const value = typeof spec === "string" ? { value: spec, file: scope.policyOrigin.path } : spec && await readNumber(revision, spec);
    return { value, isAssumed: !own, isNumber: typeof spec === "string" };
  };
  const [now2, before] = await Promise.all([readAt(scope.head), scope.previous && readAt(scope.previous)]);
  const isTooNew = scope.past && now2.isAssumed && (now2.isNumber || now2.value?.absent);
  if (!now2.value || isTooNew) return [];
  const previous = before ? before.value?.value : now2.value.value;
  return [{ format: name, current: now2.value, previous, isAssumed: before?.isAssumed ?? false }];
}
var gatherOldest = gatheredOnce(async (scope) => {
  const formats2 = inForce(scope, scope.policy.formats).filter(([, { oldest }]) => oldest !== void 0);
  return (await Promise.all(formats2.map(([name, { oldest }]) => readOldest(scope, name, oldest)))).flat();
});
async function oldestOf(scope, name) {
  return (await gatherOldest(scope)).find(({ format }) => format === name);
}
async function gatherFormats(scope) {
  const [versions, oldest] = await Promise.all([gatherVersions(scope), gatherOldest(scope)]);
  return { versions, oldest };
}

// src/checks/locator.ts
var LOCATOR_FIELDS = {
  file: about("The file. Of a list, the first that declares the value.", paths),
  symbol: about("The name of a constant.", optional(text)),
  key: about("A dotted key in JSON, TOML or YAML.", optional(text)),
  pattern: about(
    "A regex whose first group is the value.",
    optional(regex(({ count: count2 }) => !count2 && "needs a group in parentheses around the value"))
  ),
  pick: about("`highest`, where `pattern` matches every version that there has been.", optional(_enum(["highest"])))
};
var locator = mapOf(LOCATOR_FIELDS).check(
  exactlyOne("symbol", "key", "pattern"),
  rule(({ pick, pattern }) => pick && !pattern && "needs `pattern`", ["pick"])
);

// src/checks/formats/policy.ts
var needs = union([
  _enum(["breaking", "minor", "nothing"]),
  mapOf({ note: about("Text that the notes must hold.", text) })
]);
var ASKS = {
  nothing: [],
  minor: ["minor"],
  note: ["minor", "breaking bump", "note"],
  breaking: ["minor", "breaking bump", "entry"]
};
var asks = (value) => ASKS[typeof value === "object" ? "note" : value];
async function hidesTheVersion(was, is, { files }) {
  if (!was || !is) return was !== void 0;
  const old = { ...was, pick: was.pick ?? is.pick };
  const [oldPlace, newPlace] = await Promise.all([readValue(files, old), readValue(files, is)]);
  return !oldPlace.absent && oldPlace.value !== newPlace.value;
}
async function hidesTheOldest(was, is, at) {
  if (typeof was !== "object") return false;
  if (typeof is === "object") return hidesTheVersion(was, is, at);
  const { absent, value = "" } = await readValue(at.files, was);
  return !absent && (is === void 0 || parseFormatVersion(value) !== is);
}
var versionNumber = pipe(
  pipe(union([string(), number()]), transform(String)).check(rule((value) => !parseFormatVersion(value) && `must be a number or a locator, not ${quote(value)}`)),
  transform((value) => parseFormatVersion(value) ?? value)
);
var FORMAT_KEYS2 = {
  version: key("Where the format's version is.", optional(locator), weakerIf(hidesTheVersion)),
  needs: key(
    "What its migration release needs.",
    prefault(needs, "breaking"),
    weakerIf((was, is) => dropsAnItem(asks(was), asks(is)))
  ),
  oldest: key(
    "The oldest version that this code still reads, as a number or a locator.",
    optional(union([versionNumber, locator])),
    weakerIf(hidesTheOldest)
  ),
  since
};
var SETTINGS = ["needs", "oldest", "since"];
var mistakes2 = ({ formats: formats2 }) => Object.entries(formats2).filter(
  ([, format]) => Object.entries(format).every(([name, value]) => value === false || SETTINGS.includes(name))
).map(([name]) => ({
  path: ["formats", name],
  complaint: "guards nothing: it needs `version`, `migrations`, `protos` or `golden`"
}));
function covers2({ formats: formats2 }) {
  const versions = Object.entries(formats2).flatMap(
    ([format, { version: version2 }]) => version2 ? [{ format, locator: version2 }] : []
  );
  const oldestFiles = Object.values(formats2).flatMap(({ oldest }) => typeof oldest === "object" ? [oldest.file] : []);
  return { files: [...versions.map(({ locator: { file } }) => file), ...oldestFiles], versions };
}

// src/checks/outcome.ts
function outcome(detail, results) {
  const all = [...results];
  return {
    checked: true,
    detail,
    findings: all.filter((result) => "code" in result),
    demands: all.filter((result) => "why" in result)
  };
}
var unchecked = (detail, results = []) => ({
  ...outcome(detail, results),
  checked: false
});
var NO_PREVIOUS = "There is no previous release to compare with.";
var NEEDS_WAIVER = "That weakens the policy, so after a release under the gate it needs a waiver: `release-gate waive` writes one.";
var describeProblem = ({ file, reason }) => `${quote(file)} ${reason}`;
var placeIfCurrent = ({ file, line }, at) => at ? {} : { file, line };

// src/checks/formats/oldest.ts
function isRetired(version2, oldest) {
  const least = oldest?.current.value;
  return version2 !== void 0 && least !== void 0 && compareFormatVersions(version2, least) < 0;
}
var breaking = ({ format, current }) => ({
  bump: "breaking",
  needsEntry: true,
  why: `${quote(format)} no longer reads versions below ${current.value ?? ""}`,
  ...!current.problem && { file: current.file, line: current.line }
});
var isRaised = (oldest) => oldest.previous === void 0 || isRetired(oldest.previous, oldest);
var raiseDemand = (oldest) => isRaised(oldest) ? [breaking(oldest)] : [];
var retirementDemand = (oldest) => oldest?.isAssumed && !isRaised(oldest) ? [breaking(oldest)] : [];

// src/checks/formats/rules.ts
function migrationDemand(format, needs2, why, place2) {
  const demand = { migrates: format, why, ...place2 };
  if (needs2 === "nothing") return demand;
  if (needs2 === "minor") return { ...demand, bump: "minor" };
  if (needs2 === "breaking") return { ...demand, bump: "breaking", needsEntry: true };
  return { ...demand, bump: "breaking", needsNote: needs2.note };
}
var describeChange = ({ name, previous, current }) => `${quote(name)} went from version ${previous?.value ?? ""} to ${current.value ?? ""}`;
var placeOfVersion = ({ current }) => {
  const { file, line } = current.problem ?? current;
  return { file, line };
};
function judgeFormat(facts, previousTag = "") {
  const { name, spec, current, previous } = facts;
  const place2 = placeOfVersion(facts);
  if (current.problem) {
    const message = `The version of ${quote(name)} cannot be read: ${describeProblem(current.problem)}.`;
    const fix = `Declare the version once, as a literal number. Or correct \`schema-file\` or the policy so that it points there. ${NEEDS_WAIVER}`;
    return [finding2("format.unreadable", message, fix, place2)];
  }
  if (!previous) return [];
  if (previous.problem) {
    const message = `The version of ${quote(name)} cannot be read at ${quote(previousTag)}: ${describeProblem(previous.problem)}.`;
    const fix = "If the file has moved, list its old path too (a further line of `schema-file`). If the format is new, give it `since` in the policy.";
    return [finding2("format.unreadable", message, fix, place2)];
  }
  const direction = compareFormatVersions(current.value, previous.value);
  if (direction < 0) {
    const message = `${describeChange(facts)}, so this release could not read what ${quote(previousTag)} stored.`;
    const fix = `Restore ${previous.value}. To undo a format change, raise the version again and migrate.`;
    return [finding2("format.downgraded", message, fix, place2)];
  }
  return direction > 0 ? [migrationDemand(name, spec.needs, describeChange(facts), place2)] : [];
}
function describeState({ name, current, previous }) {
  if (current.problem) return `${quote(name)} is unreadable`;
  if (!previous?.value) return `${quote(name)} is at ${current.value}`;
  if (previous.value === current.value) return `${quote(name)} stays at ${current.value}`;
  return `${quote(name)} goes from ${previous.value} to ${current.value}`;
}
function judgeOldest(oldest) {
  const { problem } = oldest.current;
  if (!problem) return raiseDemand(oldest);
  const message = `The oldest version of ${quote(oldest.format)} cannot be read: ${describeProblem(problem)}.`;
  const fix = `Declare it once, as a literal number. Or correct \`oldest\` in the policy. ${NEEDS_WAIVER}`;
  return [finding2("format.unreadable", message, fix, { file: problem.file, line: problem.line })];
}
function judgeFormats({ versions, oldest }, { previous }) {
  const results = [
    ...versions.flatMap((format) => judgeFormat(format, previous?.label)),
    ...oldest.flatMap(judgeOldest)
  ];
  if (!versions.length) return unchecked("No format sets `version`.", results);
  return outcome(`${series(versions.map(describeState))}.`, results);
}

// src/checks/formats/index.ts
var formats = {
  title: "Formats",
  codes: CODES2,
  keys: {},
  formatKeys: FORMAT_KEYS2,
  mistakes: mistakes2,
  covers: covers2,
  judgesChanges: true,
  gather: gatherFormats,
  judge: (facts, context) => [judgeFormats(facts, context)]
};

// src/checks/golden/codes.ts
var CODES3 = {
  "golden.modified": { blocks: "always", waivable: true },
  "golden.missing": { blocks: "always", waivable: true }
};
var finding3 = findingOf(CODES3);

// src/checks/protos/files.ts
async function listProtos(snapshot, globs) {
  return { snapshot, files: (await snapshot.glob(globs)).filter(({ path: path2 }) => /\.proto\w*$/.test(path2)) };
}
async function parseAll(snapshot, files) {
  if (!files.length) return { parsed: [], problems: [] };
  const { parseProto } = await import("./checks-protos-reader-parser.lazy.js");
  const readings = await Promise.all(files.map((file) => snapshot.read(file, (text2) => parseProto(file.path, text2))));
  return {
    parsed: readings.flatMap(({ value }) => value ?? []),
    problems: readings.flatMap(({ problem }) => problem ?? [])
  };
}

// src/checks/protos/imports.ts
import { posix } from "node:path";

// src/checks/protos/reader/resolve.ts
var SCALAR = /^(?:double|float|bool|string|bytes|[su]?int(?:32|64)|s?fixed(?:32|64))$/;
var isScalar = (type) => SCALAR.test(type);
function resolver(importOf) {
  const declaredIn = memo((file) => ({
    packages: new Set(scopesFrom(file.package)),
    types: new Map(file.types.map((type) => [type.name, type]))
  }));
  const visibleFrom = memo((file) => {
    const visible = /* @__PURE__ */ new Set([file]);
    for (const seen of visible) {
      for (const entry of seen.imports) {
        const imported = (seen === file || entry.public) && importOf(seen.path, entry.path);
        if (imported) visible.add(imported);
      }
    }
    return [...visible].map(declaredIn);
  });
  return ({ name: scope, file }, written) => {
    if (isScalar(written)) return { names: [written], kind: "scalar" };
    const visible = visibleFrom(file);
    const typeCalled = (full) => visible.find(({ types }) => types.has(full))?.types.get(full);
    const isAbsolute = written.startsWith(".");
    const name = isAbsolute ? written.slice(1) : written;
    const [first = ""] = name.split(".", 1);
    const knowsFirst = (outer) => {
      const full = qualify(outer, first);
      return visible.some(({ types, packages }) => types.has(full) || first !== name && packages.has(full));
    };
    const home = isAbsolute ? "" : scopesFrom(scope).find(knowsFirst);
    const type = home === void 0 ? void 0 : typeCalled(qualify(home, name));
    if (type) return { names: [type.name], kind: type.kind, type };
    return { names: isAbsolute ? [name] : scopesFrom(file.package).map((outer) => qualify(outer, name)) };
  };
}
var sameType = (a, b) => a.names.some((name) => b.names.includes(name)) && (!a.kind || !b.kind || a.kind === b.kind);

// src/checks/protos/imports.ts
function importFinder(files) {
  const byName = groupBy(files, ({ path: path2 }) => posix.basename(path2));
  const endingWith2 = memo(
    (path2) => (byName.get(posix.basename(path2)) ?? []).filter((file) => `/${file.path}`.endsWith(`/${path2}`))
  );
  return (importer, path2) => {
    const nearerFirst = (a, b) => sharedLength(b.path, importer) - sharedLength(a.path, importer) || a.path.length - b.path.length;
    return endingWith2(path2).filter((file) => file.path !== importer).sort(nearerFirst)[0];
  };
}
var withoutImports = (files) => ({ files, resolve: resolver(importFinder(files)) });
async function withImports({ snapshot, files }, own, problems) {
  const findInSet = importFinder(files);
  const finderOfAll = once(async () => importFinder(await snapshot.glob(["**/*.proto"])));
  const find = async (importer, path2) => findInSet(importer, path2) ?? (path2.startsWith("google/protobuf/") ? void 0 : (await finderOfAll())(importer, path2));
  const parsed = new Map(own.map((file) => [file.path, file]));
  const tried = /* @__PURE__ */ new Set([...parsed.keys(), ...problems.map(({ file }) => file)]);
  const links = /* @__PURE__ */ new Map();
  let imports = own.flatMap((file) => file.imports.map(({ path: path2 }) => ({ importer: file.path, path: path2 })));
  while (imports.length) {
    const wanted = [];
    for (const { importer, path: path2 } of imports) {
      const file = await find(importer, path2);
      if (!file) continue;
      links.set(`${importer}\0${path2}`, file.path);
      if (!tried.has(file.path)) wanted.push(file);
      tried.add(file.path);
    }
    const read = await parseAll(snapshot, wanted);
    for (const problem of read.problems) problems.push(problem);
    for (const file of read.parsed) parsed.set(file.path, file);
    imports = read.parsed.flatMap((file) => publicImports(file).map((path2) => ({ importer: file.path, path: path2 })));
  }
  return { files: own, resolve: resolver((importer, path2) => parsed.get(links.get(`${importer}\0${path2}`) ?? "")) };
}

// src/checks/protos/reader/pairs.ts
var lostOf = (pairs) => pairs.filter(({ is }) => !is);
function unpaired(pairs, after) {
  const paired = new Set(pairs.map(({ is }) => is));
  return after.filter((item) => !paired.has(item));
}
function pairBy(keyOf, pairs, after) {
  const byPath = groupBy(after, ({ file }) => file.path);
  for (const [path2, lost2] of groupBy(pairs, ({ was }) => was.file.path)) {
    const stayed = /* @__PURE__ */ new Map();
    for (const item of byPath.get(path2) ?? []) stayed.set(keyOf(item), item);
    for (const pair of lost2) pair.is = stayed.get(keyOf(pair.was));
  }
  const lost = lostOf(pairs);
  if (!lost.length) return;
  const moved = groupBy(unpaired(pairs, after), keyOf);
  for (const pair of lost) pair.is = moved.get(keyOf(pair.was))?.[0];
}
function likeness(old, now2) {
  if (old.path === now2.path) return Infinity;
  const [from, to] = [old.package.split(".").reverse(), now2.package.split(".").reverse()];
  return sharedLength(old.path, now2.path) + sharedLength(from.join("."), to.join("."));
}
var MOST_GUESSES = 100;
function pairNamesakes(lost, arrivals) {
  const byPath = groupBy(arrivals, ({ file }) => file.path);
  const candidates = lost.flatMap((pair) => {
    const among = arrivals.length > MOST_GUESSES ? byPath.get(pair.was.file.path) ?? [] : arrivals;
    return among.map((arrival) => ({ pair, arrival, score: likeness(pair.was.file, arrival.file) }));
  });
  const taken = /* @__PURE__ */ new Set();
  for (const { pair, arrival } of candidates.sort((a, b) => b.score - a.score)) {
    if (pair.is ?? taken.has(arrival)) continue;
    pair.is = arrival;
    taken.add(arrival);
  }
}
function followIntoPackages(lost, arrivals) {
  const byName = groupBy(arrivals, localName);
  for (const [name, namesakes] of groupBy(lost, ({ was }) => localName(was)))
    if (!name.includes(".")) pairNamesakes(namesakes, byName.get(name) ?? []);
  const place2 = (file, name) => `${file.path}\0${name}`;
  const byPlace = new Map(arrivals.map((type) => [place2(type.file, localName(type)), type]));
  const newFileOf = /* @__PURE__ */ new Map();
  for (const pair of lost) {
    const { file, name } = pair.was;
    const newFile = newFileOf.get(place2(file, parentOf(name)));
    if (newFile) pair.is = byPlace.get(place2(newFile, localName(pair.was)));
    newFileOf.set(place2(file, name), pair.is?.file);
  }
}
function pairTypes(before, after) {
  const pairs = before.files.flatMap(({ types }) => types).map((was) => ({ was, is: void 0 }));
  const current = after.files.flatMap(({ types }) => types);
  pairBy(({ name }) => name, pairs, current);
  const lost = lostOf(pairs);
  if (lost.length) followIntoPackages(lost, unpaired(pairs, current));
  return pairs;
}
function pairExtensions(before, after) {
  const pairs = before.files.flatMap(({ extensions }) => extensions).map((was) => ({ was }));
  const current = after.files.flatMap(({ extensions }) => extensions);
  pairBy(({ scope, extendee, number: number2 }) => `${localName(scope)} ${extendee} ${number2}`, pairs, current);
  pairBy(({ extendee, number: number2 }) => `${extendee.replace(/.*\./, "")} ${number2}`, lostOf(pairs), unpaired(pairs, current));
  return pairs;
}

// src/checks/protos/reader/reach.ts
function* keptFields(before, after) {
  for (const { was, is } of pairTypes(before, after)) {
    if (was.kind !== "message" || is?.kind !== "message") continue;
    const current = new Map(is.members.map((field) => [field.number, field]));
    for (const old of was.members) {
      const now2 = current.get(old.number);
      if (now2) yield [old, now2];
    }
  }
  for (const { was, is } of pairExtensions(before, after)) if (is) yield [was, is];
}
var importsOf = ({ scope }) => scope.file.imports.map(({ path: path2 }) => path2).join();
function needsImports(before, after) {
  for (const [was, is] of keptFields(before, after)) {
    if (isScalar(was.type) && isScalar(is.type)) continue;
    if (was.type !== is.type || was.delimited !== is.delimited || was.default !== is.default) return true;
    const [from, to] = [before.resolve(was.scope, was.type), after.resolve(is.scope, is.type)];
    if (from.names.join() !== to.names.join()) return true;
    const isNearest = from.type?.name.startsWith(qualify(was.scope.file.package, was.type.replace(/\..*/, "")));
    if (!isNearest && importsOf(was) !== importsOf(is)) return true;
  }
  return false;
}
var outermostNames = ({ types }) => new Set(types.map(localName).filter((name) => !name.includes(".")));
var firstValues = ({ types }) => new Map(types.flatMap(({ kind, name, members }) => kind === "enum" ? [[name, members[0]?.number]] : []));
function* exportChangesOfFile(old, file) {
  if (old.package !== file.package || publicImports(old).sort().join() !== publicImports(file).sort().join()) {
    yield { file, staysInPackage: false };
    return;
  }
  const [had, has] = [outermostNames(old), outermostNames(file)];
  const names = [...had, ...has].filter((name) => had.has(name) !== has.has(name));
  if (file.package && names.length) yield { file, names, staysInPackage: true };
  const firstBefore = firstValues(old);
  const reordered = [...firstValues(file)].filter(([name, first]) => (firstBefore.get(name) ?? first) !== first);
  if (reordered.length)
    yield { file, names: reordered.map(([name]) => name.replace(/.*\./, "")), staysInPackage: false };
}
function exportChanges(before, after) {
  const earlier = new Map(before.map((file) => [file.path, file]));
  return after.flatMap((file) => {
    const old = earlier.get(file.path);
    return old ? [...exportChangesOfFile(old, file)] : [];
  });
}
function namesReached(changes) {
  return changes.every(({ names }) => names) ? new Set(changes.flatMap(({ names = [] }) => names)) : void 0;
}
function reachOf(changes) {
  const names = namesReached(changes);
  const isReached = ({ type }) => !isScalar(type) && (!names || type.split(".").some((part) => names.has(part)));
  return (file) => changes.length > 0 && [...fieldsOf(file)].some(isReached);
}

// src/checks/protos/unchanged.ts
import { posix as posix2 } from "node:path";
var SEARCHED_WHOLE = 300;
function folderOf({ file, staysInPackage }) {
  const folder = `${posix2.dirname(file.path)}/`;
  return staysInPackage && `/${folder}`.endsWith(`/${file.package.replaceAll(".", "/")}/`) ? folder : "";
}
function worthSearching(files, changes) {
  if (files.length <= SEARCHED_WHOLE) return files;
  const folders = [...new Set(changes.map(folderOf))];
  return files.filter(({ path: path2 }) => folders.some((folder) => path2.startsWith(folder)));
}
var IMPORT = /\bimport\s*(?:(public)|weak)?\s*["'](?:[^"'\n]*\/)?([^"'\n/]*)["']/g;
function importersOf(paths2, texts) {
  const imports = texts.flatMap(
    ({ file, text: text2 }) => Array.from(text2.matchAll(IMPORT), ([, isPublic, name]) => ({ file, isPublic, name }))
  );
  const byName = groupBy(imports, ({ name }) => name);
  const importers = /* @__PURE__ */ new Set();
  const names = new Set(paths2.map((path2) => posix2.basename(path2)));
  for (const name of names) {
    for (const { file, isPublic } of byName.get(name) ?? []) {
      importers.add(file);
      if (isPublic) names.add(posix2.basename(file.path));
    }
  }
  return importers;
}
async function reachedFiles(snapshot, unchanged, changes, passOn) {
  if (!changes.length) return { parsed: [], problems: [] };
  const read = async (file) => ({ file, text: (await snapshot.read(file, (text2) => text2)).value ?? "" });
  const texts = await Promise.all(worthSearching(unchanged, changes).map(read));
  const importers = importersOf([...changes.map(({ file }) => file.path), ...passOn], texts);
  const names = namesReached(changes);
  const mention = new RegExp(names ? `\\b(?:${[...names].join("|")})\\b` : "");
  const suspects = texts.filter(({ file, text: text2 }) => importers.has(file) && mention.test(text2)).map(({ file }) => file);
  const { parsed, problems } = await parseAll(snapshot, suspects);
  return { parsed: parsed.filter(reachOf(changes)), problems };
}

// src/checks/protos/gather.ts
async function keepGuarded({ snapshot, files }, before) {
  const listed2 = new Set(files.map(({ path: path2 }) => path2));
  const leftOut2 = await Promise.all(
    before.files.filter(({ path: path2 }) => !listed2.has(path2)).map(({ path: path2 }) => snapshot.file(path2))
  );
  return { snapshot, files: [...files, ...leftOut2.filter((file) => file !== void 0)] };
}
async function gatherChanges(before, after) {
  const files = diffFiles(before.files, after.files);
  const count2 = files.after.length;
  const [old, now2] = await Promise.all([parseAll(before.snapshot, files.before), parseAll(after.snapshot, files.after)]);
  const unreadable3 = new Set([...old.problems, ...now2.problems].map(({ file }) => file));
  const isReadable = ({ path: path2 }) => !unreadable3.has(path2);
  const [was, is] = [old.parsed.filter(isReadable), now2.parsed.filter(isReadable)];
  const exported = exportChanges(was, is);
  const passOn = is.filter((file) => publicImports(file).length > 0).map(({ path: path2 }) => path2);
  const reached = await reachedFiles(after.snapshot, files.same, exported, passOn);
  const problems = { before: old.problems, after: [...now2.problems, ...reached.problems] };
  const alone = { before: withoutImports(was), after: withoutImports(is) };
  const importsMatter = reached.parsed.length > 0 || was.some(reachOf(exported)) || needsImports(alone.before, alone.after);
  if (!importsMatter) return { ...alone, count: count2, problems };
  const [linkedBefore, linkedAfter] = await Promise.all([
    withImports(before, [...was, ...reached.parsed], problems.before),
    withImports(after, [...is, ...reached.parsed], problems.after)
  ]);
  return { before: linkedBefore, after: linkedAfter, count: count2, problems };
}
async function gatherFormat2(scope, name, spec, globs) {
  const { head, previous } = scope;
  const listAt = async (revision) => listProtos(revision.files, await specAt(revision, globs, ({ formats: formats2 }) => formats2[name]?.protos));
  const [after, listed2] = await Promise.all([listAt(head), previous && listAt(previous)]);
  const count2 = after.files.length;
  if (!count2 || !previous || !listed2) return { name, globs, count: count2 };
  const before = listed2.files.length ? listed2 : await listProtos(previous.files, globs);
  const [changes, versions] = await Promise.all([
    keepGuarded(after, before).then((guarded) => gatherChanges(before, guarded)),
    versionsOf(scope, name)
  ]);
  const hadTheFormat = !isBelow(previous, spec.since) && (!versions || versions.previous?.value !== void 0);
  const noneBefore = !before.files.length && hadTheFormat && !await policyOf(previous);
  return { name, globs, count: count2, changes, noneBefore };
}
var gatherProtos = gatheredOnce((scope) => {
  const formats2 = inForce(scope, scope.policy.formats);
  return Promise.all(
    formats2.flatMap(([name, spec]) => spec.protos ? gatherFormat2(scope, name, spec, spec.protos) : [])
  );
});

// src/checks/golden/gather.ts
async function listGolden(files, template2) {
  const { globs, regex: regex2 } = pathTemplate(template2);
  const { base } = compileGlob(template2);
  return (await files.glob(globs)).flatMap(({ path: path2, sha }) => {
    const match = regex2.exec(path2);
    const inner = match?.groups?.below ?? path2.slice(base ? base.length + 1 : 0);
    if (!match || /(?:^|\/)\./.test(inner)) return [];
    const version2 = slotsOf(match.groups)?.version;
    return [{ path: path2, sha, isEmpty: isEmpty({ path: path2, sha }), version: version2, key: `${version2 ?? ""}/${inner}` }];
  });
}
async function gatherFormat3(scope, name, template2) {
  const listAt = async (revision) => {
    const own = await specAt(revision, template2, ({ formats: formats2 }) => formats2[name]?.golden);
    return listGolden(revision.files, own || template2);
  };
  const [before, after, versions, oldest, protos2] = await Promise.all([
    scope.previous ? listAt(scope.previous) : [],
    listAt(scope.head),
    versionsOf(scope, name),
    oldestOf(scope, name),
    gatherProtos(scope)
  ]);
  return { name, template: template2, before, after, versions, oldest, protos: protos2.find((format) => format.name === name) };
}
var gatherGolden = (scope) => Promise.all(
  inForce(scope, scope.policy.formats).flatMap(
    ([name, { golden: golden2 }]) => golden2 ? gatherFormat3(scope, name, golden2) : []
  )
);

// src/checks/golden/policy.ts
var template = path.check(
  rule((value) => hasSlot(value.replaceAll("{version}", "")) && "takes only `{version}`")
);
var FORMAT_KEYS3 = {
  // A folder that moves is followed, and what it no longer holds is `golden.modified`.
  golden: key(
    "The folder or files that each version froze. May hold {version}. `false` says that there are none.",
    optional(union([literal(false), template])),
    weakerIf((was, is) => Boolean(was) && !is)
  )
};
var covers3 = ({ formats: formats2 }) => ({
  files: Object.values(formats2).flatMap(({ golden: golden2 }) => golden2 ? [pathTemplate(golden2).globs] : [])
});

// src/checks/protos/codes.ts
var CODES4 = {
  "proto.unreadable": { blocks: "always", waivable: true },
  "proto.incompatible": { blocks: "always", waivable: true },
  "proto.enum-added": { blocks: "never", waivable: true },
  "proto.renamed": { blocks: "never", waivable: true }
};
var finding4 = findingOf(CODES4);

// src/checks/protos/reader/defaults.ts
var NAMED_ESCAPES = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
var ESCAPE = /\\(?:[xX]([\da-fA-F]{1,2})|([0-7]{1,3})|(u[\da-fA-F]{4}|U000[\da-fA-F]{5})|(.))/g;
var utf8 = (text2) => Buffer.from(text2).toString("latin1");
function byteOf(_, hex, octal, unicode, other = "") {
  if (unicode) return utf8(String.fromCodePoint(parseInt(unicode.slice(1), 16)));
  if (hex) return String.fromCharCode(parseInt(hex, 16));
  if (octal) return String.fromCharCode(parseInt(octal, 8));
  return String.fromCharCode(NAMED_ESCAPES[other] ?? other.charCodeAt(0));
}
function inDecimal(written) {
  const [, sign, digits] = /^([-+]?)(0x[\da-f]{1,99}|0[0-7]{1,99}|0)$/i.exec(written) ?? [];
  if (!digits) return written.replace(/^\+/, "");
  const size = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  return String(sign === "-" ? -size : size);
}
var numbersOf = memo(({ members }) => new Map(members.map(({ name, number: number2 }) => [name, number2])));
function defaultOf({ type: typeName2, default: written }, type) {
  if (type?.kind === "enum") {
    return String((written === void 0 ? type.members[0]?.number : numbersOf(type).get(written)) ?? written);
  }
  if (typeName2 === "string" || typeName2 === "bytes") return utf8(written ?? "").replace(ESCAPE, byteOf);
  if (typeName2 === "bool") return written ?? "false";
  if (/^(?:[su]?int|s?fixed)(?:32|64)$/.test(typeName2)) return inDecimal(written ?? "0");
  if (typeName2 !== "float" && typeName2 !== "double") return written;
  return String(Number(inDecimal(written ?? "0").replace(/inf$/, "Infinity")));
}

// src/checks/protos/rules/fields.ts
var NEW_NUMBER = "Restore it. To change a field, add one with a new number and reserve the old number.";
var incompatible = (subject, what, fix, place2) => finding4("proto.incompatible", `${quote(subject)} ${what}.`, fix, { subject, ...place2 });
var isGroup = ({ delimited }, { kind }) => delimited && kind !== "scalar" && kind !== "enum";
function describeType(field, type, showKind) {
  const kind = showKind && type.type ? `${type.type.kind} ` : "";
  const name = kind + (type.type?.name ?? field.type);
  if (field.keyType) return quote(`map<${field.keyType}, ${name}>`);
  const label = field.cardinality === "singular" ? "" : `${field.cardinality} `;
  return quote(`${label}${isGroup(field, type) ? "group " : ""}${name}`);
}
function describeDefault({ default: written }, { type }) {
  if (written !== void 0) return quote(written);
  const [first] = type?.members ?? [];
  return first ? `its enum's first value, ${quote(first.name)}` : "none";
}
function judgeField(subject, was, is, resolve, fix = NEW_NUMBER) {
  const [from, to] = [resolve.before(was.scope, was.type), resolve.after(is.scope, is.type)];
  const place2 = { file: is.scope.file.path, line: is.line };
  const hasSameShape = was.cardinality === is.cardinality && was.keyType === is.keyType && isGroup(was, from) === isGroup(is, to);
  if (!hasSameShape || !sameType(from, to)) {
    const showKind = from.kind !== to.kind;
    const change2 = `(number ${was.number}) changed from ${describeType(was, from, showKind)} to ${describeType(is, to, showKind)}`;
    const isShadowed = was.type === is.type && from.type && to.type && to.type.name.length > from.type.name.length;
    const unshadow = `The name ${quote(is.type)} means another type now. Write ${quote(`.${from.names.join()}`)}, or rename the nearer type.`;
    return [incompatible(subject, change2, isShadowed ? unshadow : fix, place2)];
  }
  const hasDefault = is.cardinality === "singular" || is.cardinality === "required";
  const [oldEnum, newEnum] = from.type && to.type ? [from.type, to.type] : [];
  if (!hasDefault || defaultOf(was, oldEnum) === defaultOf(is, newEnum)) return [];
  const change = `changed its default from ${describeDefault(was, from)} to ${describeDefault(is, to)}, so stored messages that lack it change their meaning`;
  return [incompatible(subject, change, "Restore the default, and set the new value in code.", place2)];
}
var FIELDS_NAMED = 4;
function* judgeOneofs(before, after, kept) {
  const moved = kept.filter(([old, now2]) => old.oneof !== now2.oneof);
  if (!moved.length) return;
  const [was, is] = [groupBy(before.members, ({ oneof }) => oneof), groupBy(after.members, ({ oneof }) => oneof)];
  const counterpart = new Map([...kept, ...kept.map(([old, now2]) => [now2, old])]);
  function apart(oneofs, oneof, other) {
    const fields = oneof ? oneofs.get(oneof) ?? [] : [];
    return other ? fields.filter((field) => counterpart.has(field) && counterpart.get(field)?.oneof !== other) : fields;
  }
  const namesBeside = (field, fields) => fields.slice(0, FIELDS_NAMED + 1).flatMap((other) => other === field ? [] : other.name);
  for (const group of groupBy(moved, (pair) => pair.map(({ oneof }) => oneof).join()).values()) {
    const [from, to] = group[0].map(({ oneof }) => oneof);
    const [oldOthers, newOthers] = [apart(was, from, to), apart(is, to, from)];
    for (const [old, now2] of group) {
      const [left, joined2] = [namesBeside(old, oldOthers), namesBeside(now2, newOthers)];
      if (!left.length && !joined2.length) continue;
      const what = joined2.length ? `joined the oneof ${quote(now2.oneof ?? "")} with ${quoteAll(joined2)}` : `left the oneof that it shared with ${quoteAll(left)}`;
      const place2 = { file: after.file.path, line: now2.line };
      yield incompatible(`${after.name}.${now2.name}`, `${what}, so a stored value can be lost`, NEW_NUMBER, place2);
    }
  }
}

// src/checks/protos/rules/ranges.ts
function merged(ranges) {
  const result = [];
  for (const [first, last] of ranges.toSorted(([a], [b]) => a - b)) {
    const open = result.at(-1);
    if (open && first <= open[1] + 1) open[1] = Math.max(open[1], last);
    else result.push([first, last]);
  }
  return result;
}
function within(ranges) {
  const sorted = merged(ranges);
  return (number2) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const [first = 0, last = 0] = sorted[middle] ?? [];
      if (number2 < first) high = middle;
      else if (number2 > last) low = middle + 1;
      else return true;
    }
    return false;
  };
}
function uncovered(ranges, cover) {
  const gaps = [];
  const covers5 = merged(cover).reverse();
  for (const [first, last] of merged(ranges)) {
    let next = first;
    for (let lowest = covers5.at(-1); lowest && lowest[0] <= last; lowest = covers5.at(-1)) {
      const [from, to] = lowest;
      if (from > next) gaps.push([next, from - 1]);
      next = Math.max(next, to + 1);
      if (to > last) break;
      covers5.pop();
    }
    if (next <= last) gaps.push([next, last]);
  }
  return gaps;
}

// src/checks/protos/rules/members.ts
var isField = (member) => "cardinality" in member;
var isRequired = (member) => isField(member) && member.cardinality === "required";
function judgeRemoval(subject, old, isReserved, place2) {
  if (isRequired(old)) {
    const fix = "Restore it: older readers refuse a message without it.";
    return incompatible(subject, "was required and is gone", fix, place2);
  }
  if (isReserved)
    return { bump: "breaking", why: `the ${isField(old) ? "field" : "value"} ${quote(subject)} was removed`, ...place2 };
  const what = `was removed without reserving its number, ${old.number}`;
  return incompatible(subject, what, `Restore it, or add \`reserved ${old.number};\`.`, place2);
}
function* judgeOldMembers(was, is, resolve) {
  const file = is.file.path;
  const byNumber = new Map(is.members.map((member) => [member.number, member]));
  const byName = new Map(is.members.map((member) => [member.name, member]));
  const isReserved = within(is.reserved);
  const kept = [];
  for (const old of was.members) {
    const subject = `${is.name}.${old.name}`;
    const [now2, namesake] = [byNumber.get(old.number), byName.get(old.name)];
    if (namesake && namesake.number !== old.number && !isReserved(old.number)) {
      const what = `changed its number from ${old.number} to ${namesake.number}`;
      yield incompatible(subject, what, `Give it ${old.number} again.`, { file, line: namesake.line });
    } else if (!now2) yield judgeRemoval(subject, old, isReserved(old.number), { file, line: is.line });
    else if (isField(old) && isField(now2)) {
      kept.push([old, now2]);
      yield* judgeField(subject, old, now2, resolve);
    }
  }
  if (was.kind === "message" && is.kind === "message") yield* judgeOneofs(was, is, kept);
}
function newMembers(was, is) {
  const numbers = new Set(was.members.map(({ number: number2 }) => number2));
  return is.members.filter(({ number: number2 }) => !numbers.has(number2));
}
function addedMembers(was, is) {
  const isReserved = within(is.reserved);
  const renumbered = new Set(was.members.filter(({ number: number2 }) => !isReserved(number2)).map(({ name }) => name));
  return newMembers(was, is).filter(({ name }) => !renumbered.has(name));
}
function judgeAddition(subject, member, wasReserved, place2) {
  if (wasReserved) {
    const what = `takes the reserved number ${member.number}, which stored data may still hold`;
    return incompatible(subject, what, "Reserve it again, and use a number that was never used.", place2);
  }
  if (isRequired(member))
    return incompatible(subject, "is new and required, and stored messages lack it", "Make it optional.", place2);
  if (isField(member)) return void 0;
  const message = `The enum value ${quote(subject)} is new, and old readers do not know it.`;
  const fix = "Check that the previous release copes with a value that it does not know, in case of a rollback.";
  return finding4("proto.enum-added", message, fix, { subject, ...place2 });
}
function additionsTo(was, is) {
  const wasReserved = within(was.reserved);
  return addedMembers(was, is).map((member) => {
    const [subject, place2] = [`${is.name}.${member.name}`, { file: is.file.path, line: member.line }];
    return { subject, ...place2, finding: judgeAddition(subject, member, wasReserved(member.number), place2) };
  });
}
function* judgeReserved(was, is, place2) {
  const taken = newMembers(was, is).map(({ number: number2 }) => [number2, number2]);
  const released = uncovered(was.reserved, [...is.reserved, ...taken]);
  if (!released.length) return;
  const numbers = series(released.map(([first, last]) => first === last ? String(first) : `${first} to ${last}`));
  yield incompatible(is.name, `no longer reserves ${numbers}`, "Reserve it again, so that it is never reused.", place2);
}
function* judgeType(was, is, resolve) {
  const place2 = { file: is.file.path, line: is.line };
  if (was.kind !== is.kind) {
    const fix = "Restore it, and give the new type a new name.";
    yield incompatible(is.name, `changed from ${was.kind} to ${is.kind}`, fix, place2);
    return;
  }
  yield* judgeOldMembers(was, is, resolve);
  yield* additionsTo(was, is).flatMap((addition) => addition.finding ?? []);
  yield* judgeReserved(was, is, place2);
}

// src/checks/protos/rules/schemas.ts
function deletions(types, placeOf4) {
  const deleted = types.filter(({ is }) => !is).map(({ was }) => was);
  const names = new Set(deleted.map(({ name }) => name));
  return deleted.filter(({ name }) => !names.has(parentOf(name))).map(({ kind, name, file }) => ({
    bump: "breaking",
    needsEntry: true,
    why: `the ${kind} ${quote(name)} was deleted`,
    ...placeOf4(file)
  }));
}
var packageName = (name) => name ? `the package ${quote(name)}` : "no package";
function renames(renamed2) {
  return Array.from(groupBy(renamed2, ([was, is]) => `${was.file.package} ${is.file.package}`).values(), (group) => {
    const [[was, { file, line }]] = group;
    const names = group.map(([, is]) => localName(is)).filter((name) => !name.includes("."));
    const message = `${quoteAll(names)} moved from ${packageName(was.file.package)} to ${packageName(file.package)}. The stored bytes are compared as before, but an \`Any\` stores the full name.`;
    const fix = "If one of them is ever stored in an `Any`, keep the old package.";
    return finding4("proto.renamed", message, fix, { subject: was.file.package || file.package, file: file.path, line });
  });
}
function judgeExtensions(pairs, types, resolve, placeOf4) {
  const byName = once(() => new Map(types.map((pair) => [(pair.is ?? pair.was).name, pair])));
  const reservedIn = memo((type) => within(type.reserved));
  return pairs.flatMap(({ was, is }) => {
    const { scope, name, number: number2, extendee, file } = was;
    const subject = qualify(scope.name, name);
    const target = resolve.before(scope, extendee);
    if (is && sameType(target, resolve.after(is.scope, is.extendee)))
      return judgeField(subject, was, is, resolve, "Restore it, and add an extension with a new number.");
    const [host] = target.names.flatMap((candidate) => byName().get(candidate) ?? []);
    if (host && !host.is) return [];
    if (host?.is && reservedIn(host.is)(number2))
      return [{ bump: "breaking", why: `the extension ${quote(subject)} was removed`, ...placeOf4(file) }];
    const what = `no longer extends ${quote(extendee)} at ${number2}, and that number is not reserved`;
    return [incompatible(subject, what, `Restore it, or reserve ${number2} in ${quote(extendee)}.`, placeOf4(file))];
  });
}
function judgeSchemas(before, after) {
  const types = pairTypes(before, after);
  const renamed2 = new Map(types.flatMap(({ was, is }) => is && is.name !== was.name ? [[was, is]] : []));
  const resolve = {
    after: after.resolve,
    before(scope, written) {
      const resolved = before.resolve(scope, written);
      const today = resolved.type && renamed2.get(resolved.type);
      return today ? { ...resolved, names: [today.name] } : resolved;
    }
  };
  const present2 = new Set(after.files.map(({ path: path2 }) => path2));
  const placeOf4 = ({ path: path2 }) => present2.has(path2) ? { file: path2 } : {};
  return [
    ...deletions(types, placeOf4),
    ...renames(renamed2),
    ...types.flatMap(({ was, is }) => is ? [...judgeType(was, is, resolve)] : []),
    ...judgeExtensions(pairExtensions(before, after), types, resolve, placeOf4)
  ];
}

// src/checks/protos/rules/index.ts
function shortSubjects({ before, after }) {
  const packages = new Set([...before.files, ...after.files].map((file) => file.package).filter(Boolean));
  return (subject = "") => {
    const outer = scopesFrom(subject).filter((name) => name !== subject && packages.has(name));
    return { otherSubjects: outer.map((name) => subject.slice(name.length + 1)) };
  };
}
function* judgeProblems({ before, after }, previous) {
  const describe2 = (problem) => `${describeProblem(problem)}${problem.line ? ` (line ${problem.line})` : ""}, so it cannot be compared.`;
  for (const problem of after) {
    const { file, line } = problem;
    const fix = "Correct the file. If protoc accepts it, report that as a bug in Release Gate.";
    yield finding4("proto.unreadable", describe2(problem), fix, { subject: file, file, line });
  }
  const reported = new Set(after.map(({ file }) => file));
  for (const problem of before.filter(({ file }) => !reported.has(file))) {
    const fix = "Compare the two versions yourself, then waive this.";
    yield finding4("proto.unreadable", `At ${quote(previous)}, ${describe2(problem)}`, fix, { subject: problem.file });
  }
}
function* judgeFormat2({ name, globs, count: count2, noneBefore, changes }, previous) {
  if (!count2) {
    const message = `${quoteAll(globs)}, the \`protos\` of ${quote(name)}, matches no .proto file.`;
    const fix = "Correct the glob. It starts at the root of the repository.";
    yield finding4("proto.unreadable", message, fix, { subject: name });
  }
  if (noneBefore) {
    const message = `${quoteAll(globs)} matches no file at ${quote(previous)}, so there is nothing to compare with.`;
    yield finding4("proto.unreadable", message, "If the files have moved, list their old place too.", { subject: name });
  }
  if (!changes) return;
  yield* judgeProblems(changes.problems, previous);
  const shorten = shortSubjects(changes);
  for (const result of judgeSchemas(changes.before, changes.after))
    yield "code" in result ? { ...result, ...shorten(result.subject) } : result;
}
function addedFields({ changes }) {
  if (!changes) return [];
  const shorten = shortSubjects(changes);
  return pairTypes(changes.before, changes.after).flatMap(({ was, is }) => is?.kind === was.kind ? additionsTo(was, is) : []).filter((addition) => !addition.finding).map(({ subject, file, line }) => ({ subject, file, line, ...shorten(subject) }));
}
function judgeProtos(formats2, { previous }) {
  if (!formats2.length) return unchecked("No format sets `protos`.");
  const results = formats2.flatMap((format) => [...judgeFormat2(format, previous?.label ?? "")]);
  if (!previous) return unchecked(NO_PREVIOUS, results);
  const changed = formats2.reduce((sum, { changes }) => sum + (changes?.count ?? 0), 0);
  const all = formats2.reduce((sum, format) => sum + format.count, 0);
  return outcome(`${changed} of ${count(all, "file")} changed.`, results);
}

// src/checks/golden/rules.ts
function successorsOf({ before, after }) {
  const byKey = new Map(after.map((file) => [file.key, file]));
  const byPath = new Map(after.map((file) => [file.path, file]));
  return new Map(before.map((old) => [old, byPath.get(old.path) ?? byKey.get(old.key)]));
}
function* judgeFrozen(facts, previousTag) {
  const successors = successorsOf(facts);
  const retired = new Set(facts.before.filter((old) => !successors.get(old) && isRetired(old.version, facts.oldest)));
  if (retired.size) yield* retirementDemand(facts.oldest);
  for (const [old, now2] of successors) {
    if (now2?.sha === old.sha || retired.has(old)) continue;
    const message = `The golden file ${quote(old.path)} ${now2 ? "changed" : "is gone"} since ${quote(previousTag)}. It stands for what that release stored.`;
    const fix = "Restore it from that tag, and put new bytes in a new file.";
    yield finding3("golden.modified", message, fix, { subject: old.path, file: now2?.path });
  }
}
var folderOf2 = ({ template: template2 }, version2) => template2.replaceAll("{version}", version2);
function newVersions(facts, added) {
  const all = facts.versions?.steps ?? [];
  const steps = all.length > LIMITS.formatSteps ? [] : all;
  if (!facts.template.includes("{version}")) return new Map(steps.slice(-1).map(({ to }) => [to, added]));
  const released = new Set(facts.before.map(({ version: version2 }) => version2));
  const byVersion = [...groupBy(facts.after, ({ version: version2 = "" }) => version2)];
  const filesOf2 = (wanted) => byVersion.flatMap(([version2, files]) => compareFormatVersions(version2, wanted) ? [] : files);
  const unreleased = byVersion.filter(([version2]) => !released.has(version2));
  return new Map([...unreleased, ...steps.map(({ to }) => [to, filesOf2(to)])]);
}
function* judgeNewVersions(facts, added) {
  for (const [version2, files] of newVersions(facts, added)) {
    if (files.some(({ isEmpty: isEmpty2 }) => !isEmpty2)) continue;
    const message = `Version ${version2} of ${quote(facts.name)} has ${files.length ? "only empty" : "no"} golden files.`;
    const fix = `Commit what version ${version2} writes under ${quote(folderOf2(facts, version2))}, with a test that reads it.`;
    const place2 = files[0] ? { file: files[0].path } : facts.versions && placeOfVersion(facts.versions);
    yield finding3("golden.missing", message, fix, { subject: folderOf2(facts, version2), ...place2 });
  }
}
function matchesNothing({ name, template: template2 }) {
  const message = `${quote(name)} has no golden file in any version: nothing matches ${quote(template2)}.`;
  const fix = "Correct `golden` in the policy, or commit what the current version writes there.";
  return finding3("golden.missing", message, fix, { subject: template2 });
}
function unsetFields(facts) {
  const fix = `Add a file that sets the field under ${quote(folderOf2(facts, facts.versions?.current.value ?? "{version}"))}.`;
  return (facts.protos ? addedFields(facts.protos) : []).map(
    (field) => finding3("golden.missing", `The field ${quote(field.subject)} is new, and no golden file was added.`, fix, field)
  );
}
function judgeCorpus(facts, previousTag = "") {
  const kept = new Set(successorsOf(facts).values());
  const added = facts.after.filter((file) => !kept.has(file));
  const [frozen, lacking] = [[...judgeFrozen(facts, previousTag)], [...judgeNewVersions(facts, added)]];
  if (lacking.length) return [...frozen, ...lacking];
  const isExplained = frozen.some((result) => "code" in result);
  if (!facts.after.length && !isExplained) return [matchesNothing(facts)];
  return added.some(({ isEmpty: isEmpty2 }) => !isEmpty2) ? frozen : [...frozen, ...unsetFields(facts)];
}
function judgeGolden(guarded, { previous }) {
  if (!guarded.length) return unchecked("No format sets `golden`.");
  const results = guarded.flatMap((format) => judgeCorpus(format, previous?.label));
  if (!previous) return unchecked(NO_PREVIOUS, results);
  const frozen = guarded.reduce((sum, { before }) => sum + before.length, 0);
  if (!frozen) return unchecked(`\`golden\` matches no file at ${quote(previous.label)}.`, results);
  return outcome(`${count(frozen, "file")} of ${quote(previous.label)} compared.`, results);
}

// src/checks/golden/index.ts
var golden = {
  title: "Golden files",
  codes: CODES3,
  keys: {},
  formatKeys: FORMAT_KEYS3,
  mistakes: () => [],
  covers: covers3,
  judgesChanges: true,
  gather: gatherGolden,
  judge: (facts, context) => [judgeGolden(facts, context)]
};

// src/checks/migrations/codes.ts
var CODES5 = {
  "migration.edited": { blocks: "always", waivable: true },
  "migration.repaired": { blocks: "never" },
  "migration.removed": { blocks: "always", waivable: true },
  "migration.out-of-order": { blocks: "always", waivable: true },
  "migration.conflict": { blocks: "always", waivable: true },
  "migration.unreadable": { blocks: "always" },
  "format.migration-missing": { blocks: "always" },
  "format.unchecked": { blocks: "never" }
};
var finding5 = findingOf(CODES5);

// src/checks/migrations/gather/steps.ts
var itemsOf = ({ items }) => items?.length ? items : [""];
var candidateKey = ({ path: path2, sha, item, groups, spec }) => JSON.stringify([path2, sha, item, groups, spec.pattern]);
async function listCandidates(files, spec, items = itemsOf(spec)) {
  const excluded = spec.files.filter((template2) => template2.startsWith("!"));
  const lists = unique(items).flatMap(
    (item) => spec.files.filter((template2) => !excluded.includes(template2)).map(async (template2) => {
      const { globs, regex: regex2 } = pathTemplate(template2.replaceAll("{item}", escapeGlob(item)));
      return (await files.glob([...globs, ...excluded])).flatMap((file) => {
        const match = regex2.exec(file.path);
        return match ? [{ ...file, item, groups: match.groups, spec }] : [];
      });
    })
  );
  return (await Promise.all(lists)).flat();
}
async function readSteps(files, candidate) {
  const { path: path2, item, groups, spec } = candidate;
  const { pattern } = spec;
  const bounded = pattern?.replace(/^\{item\}/, "(?<!\\w)$&").replace(/\{item\}$/, "$&(?!\\w)");
  const source = bounded && captureSlots(bounded.replaceAll("{item}", () => escapeRegExp(item)));
  const matches = source ? (await files.read(candidate, (text2) => matchSource(path2, text2, source, pattern))).value ?? [] : [void 0];
  return matches.flatMap((match) => {
    const slots = slotsOf(groups, match?.groups);
    return slots && (slots.from ?? slots.to) ? [{ item, from: slots.from, to: slots.to, file: path2 }] : [];
  });
}
function stepFinder(migrations2) {
  const shifted = (version2, by) => version2?.replace(/\d+$/, (last) => String(BigInt(last) + by));
  const canonical = (version2) => version2?.replace(/(\.0)+$/, "") ?? "*";
  const keyOf = (item, from, to) => `${canonical(from)} ${canonical(to)} ${item}`;
  const known = new Set(migrations2.map(({ item, from, to }) => keyOf(item, from, to)));
  const ends = new Set(migrations2.flatMap(({ item, from, to }) => [keyOf(item, from), keyOf(item, void 0, to)]));
  return ({ item, from, to }) => {
    if (from !== void 0 && to !== void 0)
      return [keyOf(item, from, to), keyOf(item, from), keyOf(item, void 0, to)].some((key2) => known.has(key2));
    return ends.has(keyOf(item, from, to)) || known.has(keyOf(item, shifted(to, -1n), shifted(from, 1n)));
  };
}
var isShipped = ({ from = "0", to }, version2) => to ? compareFormatVersions(to, version2) <= 0 : compareFormatVersions(from, version2) < 0;
async function readChanged({ files, candidates }, other) {
  const known = new Set(other.candidates.map(candidateKey));
  const changed = candidates.filter((file) => !known.has(candidateKey(file)));
  return (await Promise.all(changed.map((file) => readSteps(files, file)))).flat();
}
async function findLacking(wanted, found, before, after) {
  const known = new Set(before.candidates.map(candidateKey));
  const unchanged = after.candidates.filter((file) => known.has(candidateKey(file)));
  const lacking = (more) => {
    const has = stepFinder([...found, ...more.flat()]);
    return wanted.filter((step) => !has(step));
  };
  const isComplete = (more) => !lacking(more).length;
  return lacking(await readUntil(unchanged, (file) => readSteps(after.files, file), isComplete, 32));
}

// src/checks/migrations/gather/index.ts
async function stillGuarded(released, today, files) {
  const guarded = new Set(today.map(({ path: path2 }) => path2));
  const isLeftOut = async ({ path: path2 }) => !guarded.has(path2) && await files.file(path2) !== void 0;
  const leftOut2 = await Promise.all(released.map(isLeftOut));
  return released.filter((_, at) => !leftOut2[at]);
}
async function gatherSteps(scope, name, today) {
  const { head, previous } = scope;
  if (!previous) return void 0;
  const specOf = (revision) => specAt(revision, today, ({ formats: formats2 }) => stepsOf(formats2[name]));
  const [oldSpec, spec] = await Promise.all([specOf(previous), specOf(head)]);
  const [released, candidates] = await Promise.all([
    listCandidates(previous.files, oldSpec),
    listCandidates(head.files, spec, [...itemsOf(spec), ...oldSpec.items ?? []])
  ]);
  const before = { files: previous.files, candidates: await stillGuarded(released, candidates, head.files) };
  const after = { files: head.files, candidates };
  const areWholeFiles = !oldSpec.pattern && !spec.pattern;
  const [versions, old, fresh, edited2] = await Promise.all([
    versionsOf(scope, name),
    readChanged(before, after),
    readChanged(after, before),
    areWholeFiles ? import("./checks-migrations-gather-step-files.lazy.js").then(({ editedSteps }) => editedSteps(before, after)) : []
  ]);
  const from = versions?.previous?.value;
  if (!from) return void 0;
  const needed = versions.steps.flatMap((step) => itemsOf(today).map((item) => ({ ...step, item })));
  const lacking = await findLacking([...needed, ...old.filter((step) => isShipped(step, from))], fresh, before, after);
  return {
    missing: lacking.filter(({ file }) => !file),
    gone: lacking.filter(({ file }) => file),
    edited: edited2.filter((step) => isShipped(step, from))
  };
}
async function gatherFolders({ head, previous, preReleases }, name, spec) {
  const { folder, tool } = migrationsOf(spec);
  if (!folder || !tool) return void 0;
  const sideOf = async (revision) => ({
    files: revision.files,
    folder: await specAt(revision, folder, ({ formats: formats2 }) => migrationsOf(formats2[name]).folder)
  });
  const [{ compareFolders }, today, released] = await Promise.all([
    import("./checks-migrations-folders-gather.lazy.js"),
    sideOf(head),
    previous && sideOf(previous)
  ]);
  return compareFolders(
    tool,
    today,
    released,
    async () => Promise.all((await preReleases()).map(async (release2) => [release2.label, await sideOf(release2)]))
  );
}
async function gatherFormat4(scope, name, spec) {
  const stepSpec = stepsOf(spec);
  const [versions, oldest, steps, folders] = await Promise.all([
    versionsOf(scope, name),
    oldestOf(scope, name),
    stepSpec && gatherSteps(scope, name, stepSpec),
    gatherFolders(scope, name, spec)
  ]);
  const isFirst = !scope.previous || isBelow(scope.previous, spec.since);
  const isEmpty2 = folders?.folders.every(({ before, after }) => !before.files.length && !after.files.length) ?? false;
  const predatesFolders = scope.past && scope.previous !== void 0 && isEmpty2;
  return { name, spec, versions, oldest, steps, folders, isFirst, predatesFolders };
}
var gatherMigrations = (scope) => Promise.all(inForce(scope, scope.policy.formats).map(([name, spec]) => gatherFormat4(scope, name, spec)));

// src/checks/migrations/rules/case.ts
import { posix as posix3 } from "node:path";
var LEADING_NUMBER = /^[A-Z]?(\d+(?:[.-]\d+|_\d+(?=_))*)/;
function subjectOf({ id, fullName = id, file, part }, alsoNames = []) {
  if (part) return { subject: id, otherSubjects: [part.name, part.name.replace(/::.*/, ""), file.path] };
  const asWritten = LEADING_NUMBER.exec(posix3.basename(file.name)) ?? LEADING_NUMBER.exec(file.name) ?? [];
  const stem = file.name.replace(/\.\w+$/, "");
  return { subject: fullName, otherSubjects: unique([id, ...asWritten, stem, file.path, ...alsoNames]) };
}
var nameOf = ({ file, part }) => part ? `${quote(part.name)} in ${quote(file.path)}` : quote(file.path);
var placeOf2 = (migration, line, alsoNames) => ({
  ...subjectOf(migration, alsoNames),
  file: migration.file.path,
  line
});
var withCommand = (command3) => command3 ? `, with ${command3}` : "";

// src/checks/migrations/rules/order.ts
var IF_ALLOWED = `If the app applies migrations in any order, set \`out-of-order: allowed\` beside \`tool\`. ${NEEDS_WAIVER}`;
function* sortedEarly({ tool, before, fresh, previousTag }) {
  const hasPlace = ({ number: number2 }) => tool.ordered === "as text" || number2 !== void 0;
  const last = tool.ordered && lastOf(before.migrations.filter(hasPlace), tool);
  if (!last) return;
  const released = new Set(before.migrations.map(({ id }) => id));
  for (const migration of fresh) {
    if (!hasPlace(migration) || migration.kind === "unordered" || released.has(migration.id)) continue;
    const order = compareMigrations(migration, last, tool);
    if (order > 0) continue;
    const place2 = order === 0 ? `shares the number ${quote(last.number ?? last.id)} with` : "sorts before";
    yield finding5(
      "migration.out-of-order",
      `The new migration ${quote(migration.file.path)} ${place2} ${quote(last.file.name)}, which ${quote(previousTag)} has. ${tool.says.early ?? ""}.`,
      `Give it a number above ${quote(last.number ?? last.id)}. ${IF_ALLOWED}`,
      placeOf2(migration)
    );
  }
}
function* linkedEarly({ tool, graphs, kept, fresh, previousTag }) {
  const released = new Set(kept.map(({ now: now2 }) => graphs.now.resolve(now2.id)));
  const followedBy = ancestorsOf(graphs.now, [...released]);
  for (const migration of fresh) {
    const later = followedBy.get(migration.id);
    if (later === void 0 || released.has(migration.id)) continue;
    yield finding5(
      "migration.out-of-order",
      `The new migration ${quote(migration.file.path)} comes before ${quote(later)}, which ${quote(previousTag)} has. ${tool.says.early ?? ""}.`,
      "Make it follow the last released migration, and leave the released ones as they were.",
      placeOf2(migration, migration.line)
    );
  }
}
function* sharing(folder, what, keyOf) {
  const { tool, before, after } = folder;
  const [released, added] = [groupBy(before.migrations, keyOf), new Set(folder.added)];
  for (const [key2, group] of groupBy(after.migrations, keyOf)) {
    if (group.length <= (released.get(key2)?.length ?? 1)) continue;
    const newcomer = group.findLast((migration) => added.has(migration)) ?? group[0];
    const paths2 = group.map(({ file }) => file.path);
    const isSpread = tool.nested && new Set(paths2.map((path2) => path2.replace(/[^/]*$/, ""))).size > 1;
    const apart = isSpread ? " If these folders are for different databases, list each under `folder`." : "";
    yield finding5(
      "migration.conflict",
      `${count(group.length, "migration")} have the ${what} ${quote(key2)}: ${quoteAll(paths2)}. ${tool.says.duplicate ?? "A database can record only one of them"}.`,
      `Give ${nameOf(newcomer)} another ${what}.${apart}`,
      placeOf2(newcomer, newcomer.line)
    );
  }
}
function* duplicates(folder) {
  yield* sharing(folder, "identity", identityOf);
  if (folder.tool.labels === "unique") yield* sharing(folder, "name", ({ label = "" }) => label);
}
function withIds({ after }, ids) {
  const wanted = new Set(ids);
  return after.migrations.filter(({ id }) => wanted.has(id));
}
function cycles(folder) {
  const { tool, after, graphs } = folder;
  const [member] = withIds(folder, graphs.now.cycle);
  if (!member || graphs.old.cycle.length) return [];
  const message = `The migrations in ${quote(after.path)} form a cycle through ${quoteAll(graphs.now.cycle)}. ${tool.title} will refuse to migrate.`;
  const fix = "Make each one follow only earlier ones.";
  return [finding5("migration.conflict", message, fix, placeOf2(member, member.line))];
}
function heads(folder) {
  const { tool, after, graphs } = folder;
  const { old, now: now2 } = graphs;
  const cuts = Math.max(0, now2.dangling.length - old.dangling.length);
  const oldHeads = new Set(old.heads);
  const newest = withIds(folder, now2.heads).findLast(({ id }) => !oldHeads.has(id));
  if (!newest || now2.heads.length <= Math.max(1, old.heads.length) + cuts) return [];
  const message = `${quote(after.path)} has ${now2.heads.length} heads, which no migration follows: ${quoteAll(now2.heads)}. ${tool.says.heads ?? ""}.`;
  const fix = `Make the new one follow the other, or join them${withCommand(tool.mend.merge)}.`;
  return [finding5("migration.conflict", message, fix, placeOf2(newest, newest.line, now2.heads))];
}

// src/checks/migrations/rules/released.ts
import { isDeepStrictEqual } from "node:util";
var NEVER_RUNS_AGAIN = "An existing database will not run it again, so it will differ from a new one";
function isRelinked({ old, now: now2 }, { graphs }) {
  const resolved = (ids = []) => new Set(ids.map((id) => graphs.now.resolve(graphs.old.resolve(id))));
  if (!isDeepStrictEqual(resolved(old.parents), resolved(now2.parents))) return true;
  const appOf = (link) => link.split(".")[0];
  const squashedApps = new Set(now2.outsideParents?.filter((link) => link.includes("squash")).map(appOf));
  const outside = (links = []) => new Set(links.map((link) => squashedApps.has(appOf(link)) ? appOf(link) : link));
  return !isDeepStrictEqual(outside(old.outsideParents), outside(now2.outsideParents));
}
function* edited(folder) {
  const { tool, kept, edits, previousTag } = folder;
  const roots = new Set(newRoots(folder, folder.graphs, tool));
  for (const pair of kept) {
    const { old, now: now2 } = pair;
    if (roots.has(now2)) continue;
    const [edit, migration] = [edits.get(now2), `The released migration ${nameOf(now2)}`];
    const isMoved = old.file.sha !== now2.file.sha && isRelinked(pair, folder);
    if (edit?.isRepair && !isMoved) {
      yield finding5(
        "migration.repaired",
        `${migration} changed since ${quote(previousTag)}, but not in its schema steps. Databases that ran it do not get the change.`,
        `If they need it, make it in a new migration too${withCommand(tool.mend.create)}.`,
        placeOf2(now2, edit.line)
      );
    } else if (edit ?? isMoved) {
      const change = edit && !edit.isRepair ? edit : void 0;
      yield finding5(
        "migration.edited",
        `${migration} ${change ? "changed since" : "follows other migrations than in"} ${quote(previousTag)}. ${change?.effect ?? tool.says.edited ?? NEVER_RUNS_AGAIN}.`,
        `Restore it from that tag, and make the change in a new migration${withCommand(tool.mend.create)}.`,
        placeOf2(now2, change ? change.line : now2.line)
      );
    }
  }
}
function* renamed({ tool, kept, previousTag }) {
  for (const { old, now: now2 } of tool.labels === "fixed" ? kept : []) {
    if (old.label === void 0 || now2.label === void 0 || old.label === now2.label) continue;
    const change = old.file.path === now2.file.path ? "has a new name" : `is now ${quote(now2.file.path)}`;
    yield finding5(
      "migration.removed",
      `The released migration ${nameOf(old)} ${change}, and ${tool.title} knows it as ${quote(old.label)}, not ${quote(now2.label)}. ${tool.says.renamed ?? ""}.`,
      `Give it back the name that it has in ${quote(previousTag)}.`,
      { ...subjectOf(old), file: now2.file.path }
    );
  }
}
var IF_MOVED = " If its folder has moved, name the new place under `folder`.";
function likenessesOf(migration) {
  if (migration.part) return [`${migration.part.name} ${contentOf(migration)}`, contentOf(migration)];
  const { name } = migration.file;
  return [name, contentOf(migration), ...LEADING_NUMBER.exec(name) ?? []];
}
function* removed({ tool, lost, added, after, previousTag }) {
  const { says } = tool;
  const successors = new Map(added.flatMap((now2) => likenessesOf(now2).map((key2) => [key2, now2])));
  const squash = tool.mend.squash ? ` To squash migrations, use ${tool.mend.squash}.` : "";
  const numbered = after.migrations.filter(({ number: number2 }) => number2);
  const last = lastOf(numbered, tool);
  for (const old of lost) {
    const now2 = likenessesOf(old).map((key2) => successors.get(key2)).find(Boolean);
    const migration = `The migration ${nameOf(old)} of ${quote(previousTag)}`;
    if (now2) {
      const effect = says.renamed ?? says.removed ?? "An existing database will take it for a new one, and run it again";
      const message = `${migration} had the identity ${quote(old.id)}, and now has ${quote(now2.id)}. ${effect}.`;
      const fix = `Give it back the identity ${quote(old.id)}.`;
      yield finding5("migration.removed", message, fix, { ...subjectOf(old), file: now2.file.path, line: now2.line });
    } else {
      const isLast = old.number && last && compareMigrations(old, last, tool) > 0;
      const effect = (isLast ? says.removedLast : void 0) ?? says.removed ?? "An existing database keeps what it did, and a new or older one never gets it";
      const fix = `Restore it from that tag. To undo it, add a migration.${after.files.length ? "" : IF_MOVED}${squash}`;
      yield finding5("migration.removed", `${migration} is gone. ${effect}.`, fix, subjectOf(old));
    }
  }
}
var followsMissing = (child, parent, folder) => finding5(
  "migration.removed",
  `${quote(child.file.path)} follows ${quote(parent)}, which ${quote(folder)} does not hold. No database can be migrated.`,
  "Commit that migration, or make this one follow the last that the folder has.",
  placeOf2(child, child.line, [parent])
);
function* orphaned({ after, graphs, lost }) {
  const known = new Set(graphs.old.dangling.map(({ id, parent }) => `${id} ${parent}`));
  const reported = new Set(lost.map(({ id }) => id));
  const byId = new Map(after.migrations.filter(({ parents }) => parents).map((child) => [child.id, child]));
  for (const { id, parent } of graphs.now.dangling) {
    const child = byId.get(id);
    if (!child || known.has(`${id} ${parent}`) || reported.has(parent)) continue;
    yield followsMissing(child, parent, after.path);
  }
}
function* orphanedByOtherApp(folders) {
  const folderOfApp = /* @__PURE__ */ new Map();
  const known = /* @__PURE__ */ new Set();
  for (const { after, lost } of folders) {
    const app = after.migrations.find(({ label }) => label)?.label;
    if (app === void 0 || after.problems.length) continue;
    folderOfApp.set(app, after.path);
    const ids = [...after.migrations, ...lost].flatMap(({ id, replaces = [] }) => [id, ...replaces]);
    for (const id of ids) known.add(`${app}.${id}`);
  }
  for (const child of folders.flatMap(({ added }) => added)) {
    for (const parent of child.outsideParents ?? []) {
      const folder = folderOfApp.get(parent.split(".")[0]);
      if (folder !== void 0 && !known.has(parent)) yield followsMissing(child, parent, folder);
    }
  }
}

// src/checks/migrations/rules/folders.ts
function caseOf(facts, tool, previousTag, oldest) {
  const { before, after, added, gone } = facts;
  const graphs = { old: graphOf(before.migrations), now: graphOf(after.migrations) };
  const [restated, free] = [restatements(facts), squashed(facts, graphs, tool)];
  const unread = new Set(after.problems.filter(({ lost, neverRuns }) => !lost && !neverRuns).map(({ file }) => file));
  const isUnread = ({ file }) => unread.has(`${after.path}/${file.name}`);
  const isListUnread = unread.size > 0 && !after.migrations.length;
  const isLost = (old) => !free.has(old) && !isUnread(old) && !isRetired(old.number, oldest);
  return {
    ...facts,
    tool,
    graphs,
    previousTag,
    fresh: added.filter((migration) => !restated.has(migration) && migration.kind !== "repeatable"),
    lost: isListUnread ? [] : gone.filter(isLost)
  };
}
var unreadable = (problem) => finding5(
  "migration.unreadable",
  `${describeProblem(problem)}.`,
  `Mend it. If it is no migration, move it, or add ${quote(`!${problem.file}`)} to the list under \`folder\`.`,
  { file: problem.file, line: problem.line }
);
var filesOf = ({ files }) => new Map(files.map((file) => [file.path, file]));
function newProblems({ before, after, leftovers }) {
  if (!after.problems.length) return [];
  const [oldFiles, files] = [filesOf(before), filesOf(after)];
  const keyOf = ({ reason, neverRuns }, file) => neverRuns ? file?.name : `${file?.sha ?? ""} ${reason}`;
  const known = new Set(before.problems.map((problem) => keyOf(problem, oldFiles.get(problem.file))));
  const running = new Set(after.migrations.map(({ file }) => file.path));
  const released = new Set(before.migrations.flatMap(({ id, file }) => [id, file.sha]));
  return after.problems.filter((problem) => {
    const file = files.get(problem.file);
    const wasReleased = released.has(problem.neverRuns && !running.has(problem.file) ? file?.sha : problem.lost);
    return !known.has(keyOf(problem, file)) && !wasReleased && !leftovers.includes(problem.file);
  });
}
function noMigrations({ name, spec }, { tool, folders }) {
  const problems = folders.flatMap(({ after }) => after.problems);
  if (problems.length) return problems.map(unreadable);
  const [example] = folders.flatMap(({ after }) => after.files);
  const found = example ? `${tool.title} would not run ${quote(example.path)} or any other file there` : "there is no file there";
  const message = `${quote(name)} has no migration in ${quoteAll(migrationsOf(spec).folder ?? [], "or")}: ${found}.`;
  const fix = `Correct \`folder\` in the policy, as after a move. Or correct \`tool\`. ${NEEDS_WAIVER}`;
  return [finding5("migration.unreadable", message, fix)];
}
function* judgeFolder(folder, allowsAnyOrder) {
  const problems = newProblems(folder);
  yield* problems.map(unreadable);
  const order = allowsAnyOrder ? [] : [sortedEarly, linkedEarly];
  const graph = problems.length ? [] : [orphaned, cycles, heads];
  for (const rule2 of [edited, renamed, removed, ...order, duplicates, ...graph]) yield* rule2(folder);
}
function* changedSincePreReleases({ tool, preReleases }, cases, allowsAnyOrder, oldest) {
  if (!preReleases.length) return;
  const rules = [edited, renamed, removed, ...allowsAnyOrder ? [] : [sortedEarly]];
  const keyOf = ({ after }, subject = "") => `${after.path} ${subject}`;
  const judged = new Set(
    cases.flatMap((folder) => {
      const early2 = [...sortedEarly(folder)].map(({ subject }) => subject);
      return [...folder.before.migrations.map(({ id }) => id), ...early2].map((id) => keyOf(folder, id));
    })
  );
  for (const { tag, folders: compared } of preReleases) {
    for (const facts of compared) {
      const folder = caseOf(facts, tool, tag, oldest);
      for (const found of rules.flatMap((rule2) => [...rule2(folder)])) {
        if (!judged.has(keyOf(folder, found.subject))) yield found;
        judged.add(keyOf(folder, found.subject));
      }
    }
  }
}
function* judgeFolders(format, facts, previousTag) {
  const { name, spec, oldest } = format;
  const { tool, folders } = facts;
  if (!folders.some(({ after }) => after.migrations.length || after.isSquashed)) {
    yield* noMigrations(format, facts);
    return;
  }
  const cases = folders.map((folder) => caseOf(folder, tool, previousTag, oldest));
  const allowsAnyOrder = migrationsOf(spec)["out-of-order"] === "allowed";
  for (const folder of cases) yield* judgeFolder(folder, allowsAnyOrder);
  yield* orphanedByOtherApp(cases);
  yield* changedSincePreReleases(facts, cases, allowsAnyOrder, oldest);
  if (cases.some(({ gone }) => gone.some(({ number: number2 }) => isRetired(number2, oldest)))) yield* retirementDemand(oldest);
  const files = cases.flatMap(({ fresh }) => fresh.map(({ file }) => file));
  const isFirst = format.isFirst && !folders.some(({ before }) => before.migrations.length);
  if (isFirst || !files[0]) return;
  const names = files.map((file) => file.name);
  const why = `${quote(name)} has ${count(files.length, "new migration")} (${quoteAll(names)})`;
  yield migrationDemand(name, spec.needs, why, { file: files[0].path });
}
function describeFolders(name, { folders }) {
  const total = (sizeOf) => folders.reduce((sum, folder) => sum + sizeOf(folder), 0);
  const unread = total(({ after }) => after.problems.length);
  const all = total(({ after }) => after.migrations.length);
  const notRead = unread ? `, and ${count(unread, "file")} not read` : "";
  return `${quote(name)} has ${count(all, "migration")} (${total(({ added }) => added.length)} new${notRead})`;
}

// src/checks/migrations/rules/steps.ts
function stepName({ from, to }) {
  if (from && to) return `${from} to ${to}`;
  return from ? `from ${from}` : `to ${to ?? ""}`;
}
function describeSteps(steps) {
  const describe2 = ([name, group]) => {
    const items = group.map(({ item }) => item).filter(Boolean);
    return `the step ${name}${items.length ? ` of ${quoteAll(items)}` : ""}`;
  };
  return series([...groupBy(steps, stepName)].map(describe2));
}
function howToAdd({ files, pattern }, { from = "", to = "", item }) {
  const fill = (template2) => template2.replaceAll("{from}", from).replaceAll("{to}", to).replaceAll("{item}", () => item);
  const where = quoteAll(files.map(fill), "or");
  return pattern ? `Add it: the gate looks for ${quote(fill(pattern))} in ${where}.` : `Add a file that matches ${where}.`;
}
function isRetiredStep({ from, to }, oldest) {
  const least = oldest?.current.value;
  if (to && least) return compareFormatVersions(to, least) <= 0;
  return isRetired(from, oldest);
}
function editedStep({ released, file, line, from, to }, previousTag) {
  const message = `The released step ${quote(file ?? released)} ${file ? "changed" : "is gone"} since ${quote(previousTag)}. ${NEVER_RUNS_AGAIN}.`;
  const fix = "Restore it from that tag, raise the version, and make the change in a new step.";
  return finding5("migration.edited", message, fix, { subject: released, otherSubjects: [to ?? from ?? ""], file, line });
}
function* judgeReleased({ name, oldest, steps }, previousTag) {
  const { gone = [], edited: edited2 = [] } = steps ?? {};
  const isNeeded = (step) => !isRetiredStep(step, oldest);
  const lost = gone.filter(isNeeded);
  if (lost.length) {
    const message = `${quote(name)} no longer has the migration for ${describeSteps(lost)}, which ${quote(previousTag)} had.`;
    const fix = "Restore it: state that has not been read since then is still at that version. To drop old versions, set `oldest`.";
    yield finding5("format.migration-missing", message, fix, { file: lost[0]?.file });
  }
  for (const step of edited2.filter(isNeeded)) yield editedStep(step, previousTag);
  if (![...gone, ...edited2].every(isNeeded)) yield* retirementDemand(oldest);
}
function* judgeRaise({ spec, steps }, versions) {
  const [why, place2] = [describeChange(versions), placeOfVersion(versions)];
  const [stepSpec, missing] = [stepsOf(spec), steps?.missing ?? []];
  if (versions.steps.length > LIMITS.formatSteps && (stepSpec ?? spec.golden)) {
    const message = `${why}: more than the limit of ${LIMITS.formatSteps} steps.`;
    yield finding5("format.migration-missing", message, "Raise the version by one for each change.", place2);
  } else if (missing[0] && stepSpec) {
    const message = `${why}, with no migration for ${describeSteps(missing)}.`;
    yield finding5("format.migration-missing", message, howToAdd(stepSpec, missing[0]), place2);
  }
  const unset = ["migrations", "golden"].filter((key2) => spec[key2] === void 0);
  if (unset.length) {
    const what = series(unset.map((key2) => key2 === "golden" ? "golden files" : "migration steps"));
    const fix = `Set ${quoteAll(unset)} for this format in the policy, or to \`false\` if it has none.`;
    yield finding5("format.unchecked", `${why}, and its ${what} were not checked.`, fix, place2);
  }
}
function* judgeSteps(format, previousTag) {
  const { versions } = format;
  const [from, to] = [versions?.previous?.value, versions?.current.value];
  if (!versions || !from || !to || compareFormatVersions(to, from) < 0) return;
  yield* judgeReleased(format, previousTag);
  if (versions.steps.length) yield* judgeRaise(format, versions);
}

// src/checks/migrations/rules/index.ts
function storedVersion({ versions, folders }) {
  if (versions) return versions.previous?.value;
  const numbers = folders?.folders.flatMap(({ before }) => before.migrations.flatMap(({ number: number2 }) => number2 ?? []));
  return numbers?.sort(compareFormatVersions).at(-1);
}
function leavesPreviousBehind(format, previousTag) {
  const [stored, current] = [storedVersion(format), format.oldest?.current];
  if (!stored || !current?.value || !isRetired(stored, format.oldest)) return [];
  const message = `The oldest version that ${quote(format.name)} reads is ${current.value}, but ${quote(previousTag)} stored version ${stored}, so nobody could upgrade from it.`;
  const fix = `Keep reading version ${stored} in this release, and raise \`oldest\` in a later one.`;
  return [finding5("format.migration-missing", message, fix, { file: current.file, line: current.line })];
}
function* judgeFormat3(format, previousTag = "") {
  yield* leavesPreviousBehind(format, previousTag);
  yield* judgeSteps(format, previousTag);
  if (format.folders && !format.predatesFolders) yield* judgeFolders(format, format.folders, previousTag);
}
function judgeMigrations(formats2, { previous }) {
  const results = formats2.flatMap((format) => [...judgeFormat3(format, previous?.label)]);
  if (!formats2.some(({ spec }) => spec.migrations)) return unchecked("No format sets `migrations`.", results);
  const clauses = formats2.flatMap(({ name, spec, folders, predatesFolders }) => [
    ...predatesFolders ? [`${quote(name)} was not checked, since its folder had no file yet`] : [],
    ...folders && !predatesFolders ? [describeFolders(name, folders)] : [],
    ...stepsOf(spec) && previous ? [`the steps of ${quote(name)} were compared`] : []
  ]);
  if (!clauses.length) return unchecked(NO_PREVIOUS);
  const detail = `${series(clauses).replace(/^t/, "T")}.`;
  return formats2.some(({ predatesFolders }) => predatesFolders) ? unchecked(detail, results) : outcome(detail, results);
}

// src/checks/migrations/index.ts
var migrations = {
  title: "Migrations",
  codes: CODES5,
  keys: {},
  formatKeys: FORMAT_KEYS,
  mistakes,
  covers,
  judgesChanges: true,
  gather: gatherMigrations,
  judge: (facts, context) => [judgeMigrations(facts, context)]
};

// src/checks/protos/policy.ts
var FORMAT_KEYS4 = {
  protos: key(
    "The .proto files of what is stored.",
    optional(paths),
    weakerIf((was = [], is, at) => is === void 0 || leavesOutAFile(was, is, at))
  )
};
var covers4 = ({ formats: formats2 }) => ({
  files: Object.values(formats2).flatMap(({ protos: protos2 }) => protos2 ? [protos2] : [])
});

// src/checks/protos/index.ts
var protos = {
  title: "Protos",
  codes: CODES4,
  keys: {},
  formatKeys: FORMAT_KEYS4,
  mistakes: () => [],
  covers: covers4,
  judgesChanges: true,
  gather: gatherProtos,
  judge: (facts, context) => [judgeProtos(facts, context)]
};

// src/checks/surfaces/codes.ts
var CODES6 = {
  "surface.unreadable": { blocks: "always", waivable: true },
  "surface.forbidden": { blocks: "always", waivable: true },
  "surface.needs-migration": { blocks: "always", waivable: true },
  "surface.not-deprecated": { blocks: "always", waivable: true },
  "surface.note-missing": { blocks: "releases", waivable: true }
};
var finding6 = findingOf(CODES6);

// src/checks/surfaces/gather.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/changelog/notes.ts
import { posix as posix4 } from "node:path";

// src/changelog/inline.ts
var LINK = /!?\[([^[\]]*)\]\([^()]*(?:\([^()]*\)[^()]*){0,20}\)/g;
var RST_LINK = /`([^`<]*)<[^`<>]*>`__?/g;
var EMPHASIS_TAG = /<\/?(?:b|strong|em|i)>/gi;
var TAG = /<\/?[a-z][^<>]*>/gi;
var EMOJI = /(?<![\w:]):[a-z][a-z_\d]+:(?![`\w])|[\p{Extended_Pictographic}\ufe0f\u200d]{1,200}/gu;
var ESCAPE2 = /\\(?=[^\w\s]|_)/g;
var labelOf = (link, label) => link.startsWith("!") && /breaking/i.test(label) ? `[${label}]` : label;
var ODD_SPACE = /\s\s+|[^\S ]/g;
var onOneLine = (text2) => text2.replace(ODD_SPACE, " ").trim();
function withoutLinks(text2) {
  if (!/[[<:\\&\u0080-\uffff]/.test(text2)) return onOneLine(text2);
  return onOneLine(
    text2.replace(LINK, labelOf).replace(RST_LINK, "$1").replace(EMPHASIS_TAG, "**").replace(TAG, " ").replace(EMOJI, " ").replace(ESCAPE2, "").replaceAll("&nbsp;", " ")
  );
}
var STRUCK_OUT = /(`[^`\n]*`)|(?<!~)~~(?![\s~])(?:[^~]|~(?!~)){1,2000}~~|<(?:del|s|strike)>(?:(?!<\/?(?:del|s|strike)>)[^]){0,2000}<\/(?:del|s|strike)>|^~[^~]+~$/gi;
var withoutStruckOut = (text2) => /[~<]/.test(text2) ? text2.replace(STRUCK_OUT, "$1") : text2;
var MARKS = /[*`~#]+|(?<![a-z\d_])_+|(?<!_)_+(?![a-z\d_])/gi;
var plain = (text2) => onOneLine(withoutLinks(text2).replace(MARKS, ""));
var plainWords = (text2) => text2.toLowerCase().replace(/[^\p{L}\d]+/gu, " ").trim();
var typeName = (text2) => plainWords(plain(text2.slice(0, 1e3)));

// src/changelog/lines.ts
function dialectOf(path2) {
  if (/\.(mdx?|markdown)$/i.test(path2)) return "markdown";
  return /\.re?st$/i.test(path2) ? "rst" : "plain";
}
var BULLET = /^([ \t\u00a0]*)(?:[-*+•]|\d{1,3}[.)]|#\.)(?:[ \t\u00a0]+|$)/;
var indentOf = (line) => line.search(/\S|$/);
var FENCE = /^[\s>]*(?:[-*+] +)?(`{3,99}(?=[^`]*$)|~{3,})/;
var RULER = /^ {0,3}([=\-~^"'`#*+._:])\1{1,1000}\s*$/;
var HASH_HEADING = /^ {0,3}(#{1,6})(?:[ \t\u00a0]+|(?=\[?v?\d+\.\d|[A-Z][a-z]))(.*)/;
var HTML_HEADING = /^\s*(?:<details>)?<(?:h([1-6])\b[^>]*|summary(?=>(?:<\w+>)?v?\d+\.\d))>(.*)<\/(?:h\1|summary)>/i;
var RST_HIDDEN = /^\s*\.\.(?:\s*$|\s+(?![\w:-]+::))/;
var RST_CODE = /^\s*\.\.\s+(?:code|code-block|sourcecode|raw|parsed-literal|doctest)::|^(?!\s*\.\. ).*::\s*$/;
function withoutComments2(line, open) {
  let stillOpen = false;
  const text2 = (open ? `<!--${line}` : line).replace(/`[^`]*`|<!--.*?(-->|$)/gs, (match, close) => {
    stillOpen = close === "";
    return close === void 0 ? match : "";
  });
  return { text: text2, open: stillOpen };
}
function hideMarkdown({ visible, prose }, tildes) {
  let fence;
  let fenceIndent = 0;
  let inComment = false;
  for (let at = 0; at < visible.length; at++) {
    const line = visible[at] ?? "";
    if (fence && fenceIndent > 1 && /^#+ /.test(line)) fence = void 0;
    const mayBeFence = !inComment && (line.includes("```") || tildes && line.includes("~~~"));
    const mark = mayBeFence ? FENCE.exec(line) : null;
    if (fence) {
      prose[at] = "";
      if (mark?.[1]?.startsWith(fence) && mark[0] === line.trimEnd()) fence = void 0;
    } else if (mark) {
      fence = mark[1];
      fenceIndent = line.search(/[`~]/);
      prose[at] = "";
    } else if (inComment || line.includes("<!--")) {
      const { text: text2, open } = withoutComments2(line, inComment);
      visible[at] = prose[at] = text2;
      inComment = open;
    }
  }
}
function hideRst({ visible, prose }) {
  let block;
  for (let at = 0; at < visible.length; at++) {
    const line = visible[at] ?? "";
    if (block && (indentOf(line) > block.indent || !line.trim())) {
      prose[at] = "";
      if (block.comment) visible[at] = "";
      continue;
    }
    block = void 0;
    if (!line.includes("..") && !line.includes("::")) continue;
    if (RST_HIDDEN.test(line)) {
      block = { indent: indentOf(line), comment: true };
      visible[at] = prose[at] = "";
    } else if (RST_CODE.test(line)) {
      block = { indent: BULLET.exec(line)?.[0].length ?? indentOf(line), comment: false };
      if (line.trimStart().startsWith("..")) prose[at] = "";
    }
  }
}
function oneLineHeading(line, at) {
  const [, hashes, text2 = ""] = HASH_HEADING.exec(line) ?? [];
  if (hashes) return { start: at, end: at + 1, level: hashes.length, text: text2 };
  const [tag, level = "2", inner = ""] = HTML_HEADING.exec(line) ?? [];
  return tag ? { start: at, end: at + 1, level: Number(level), text: inner } : void 0;
}
function underlinedTitle({ prose, dialect }, at, free) {
  const [ruler, text2] = [prose[at]?.trim() ?? "", prose[at - 1] ?? ""];
  if (dialect === "markdown" && !/^[=-]/.test(ruler)) return void 0;
  if (at - 1 < free || !text2.trim() || BULLET.test(text2) || RULER.test(text2)) return void 0;
  const isOverlined = dialect !== "markdown" && at - 2 >= free && prose[at - 2]?.trim() === ruler;
  if (isOverlined) return { start: at - 2, text: text2, style: ruler.slice(0, 2) };
  return indentOf(text2) > 1 ? void 0 : { start: at - 1, text: text2, style: ruler.charAt(0) };
}
function findHeadings(document) {
  const { prose, dialect } = document;
  const headings = [];
  const styles = dialect === "rst" ? [] : ["=", "-"];
  for (let at = 0; at < prose.length; at++) {
    const line = prose[at];
    if (!line || line.startsWith("- ") || line.startsWith("* ")) continue;
    if (!RULER.test(line)) {
      const heading = dialect === "rst" ? void 0 : oneLineHeading(line, at);
      if (heading) headings.push(heading);
      continue;
    }
    const title = underlinedTitle(document, at, headings.at(-1)?.end ?? 0);
    if (!title) continue;
    if (!styles.includes(title.style)) styles.push(title.style);
    headings.push({ start: title.start, end: at + 1, level: styles.indexOf(title.style) + 1, text: title.text });
  }
  return headings;
}
function readDocument(text2, dialect) {
  const source = text2.split("\n");
  const document = { dialect, source, visible: source.slice(), prose: source.slice(), headings: /* @__PURE__ */ new Map() };
  if (dialect !== "rst" && ["```", "~~~", "<!--"].some((mark) => text2.includes(mark)))
    hideMarkdown(document, dialect === "markdown");
  if (dialect !== "markdown") hideRst(document);
  for (const heading of findHeadings(document)) {
    document.headings.set(heading.start, heading);
    document.prose.fill("", heading.start, heading.end);
  }
  return document;
}

// src/changelog/blocks.ts
var NOT_PROSE = [
  /^\[[^\]]+\]:\s/,
  // [1.4.0]: https://example.com
  /^[-*_=] ?[-*_=] ?[-*_=][-*_= ]*$/,
  // ---
  /^\[!\w+\]\s*$/,
  // [!WARNING]
  /^[*_]*full change ?log\b/i,
  // **Full Changelog**: …
  /^:[\w-]+:(?:\s|$)/,
  // :date: 2027-01-02
  /^:{3,}\s*$/
  // :::
];
var TABLE_RULE = /^\s*\|[-:| ]+$/;
var BOLD_LINE = /^(\*{1,2}|_{1,2})[^*_]{1,80}\1:?(?: ?[[(][^[(]{1,40}[\])])?:?$/;
var TITLED_BOX = /^(\s*)(?:\.\. (?:rubric|admonition|topic|dropdown)::|[!?]{3}\+? \w{1,30}\b|:{3,9} ?\{?\w{1,30}\b\}?)[ "[]{0,9}([^"\]]{0,300})["\]]?\s{0,9}$/;
var DIRECTIVE = /^(\s*)\.\. (?:(?:note|warning|important|attention|caution|danger|version\w+|deprecated)::|[\w:-]+::.*)/;
var BREAKING_FIELD = /^(\s*):(?:tags:.*\b(breaking)\b.*|(breaking(?: changes?)?):)/i;
var QUOTE_MARKS = /^\s*(?:> ?){1,20}/;
var TICK = /^\[x\] +/i;
var isBoldLine = (line) => line.length < 200 && /[*_]|<b|<strong/.test(line) && BOLD_LINE.test(withoutLinks(line));
var unbox = (line) => line.replace(QUOTE_MARKS, "").replace(TITLED_BOX, (_, indent, title) => title ? `${indent}**${title}**` : "").replace(DIRECTIVE, "$1").replace(BREAKING_FIELD, "$1**$2$3**").replace(/<\/?summary>/g, "**");
function isProse(line, nextLine) {
  const text2 = line.trimStart();
  const isTableHead = TABLE_RULE.test(line) || TABLE_RULE.test(nextLine);
  return text2 !== "" && !isTableHead && !NOT_PROSE.some((form) => form.test(text2));
}
function continues(open, line) {
  const isIndented = indentOf(line) > 0;
  if (open.kind === "item" && isIndented) return true;
  const opensLabel = !isIndented && (isBoldLine(line) || line.startsWith("BREAKING"));
  return !opensLabel && !isBoldLine(open.text);
}
var isOnlyTags = ({ kind, text: text2 }) => kind === "paragraph" && text2.startsWith("<") && !withoutLinks(text2.slice(0, 4e3));
function blocksOf({ document, start, end }) {
  const { prose, headings, dialect } = document;
  const blocks = [];
  let open;
  let isNested = false;
  for (let at = start; at < end; at++) {
    const heading = headings.get(at);
    if (heading) {
      blocks.push({ kind: "heading", line: at + 1, text: heading.text, depth: heading.level });
      isNested = false;
    }
    const written = prose[at] ?? "";
    if (!written.trim()) {
      open = void 0;
      continue;
    }
    const line = unbox(written);
    const [bullet, depth] = [BULLET.exec(line)?.[0], indentOf(line)];
    if (dialect === "markdown" && !isNested && !open && !bullet && depth >= 4) continue;
    isNested = bullet !== void 0 || depth > 0 || TITLED_BOX.test(written);
    if (!isProse(line, prose[at + 1] ?? "")) open = void 0;
    else if (open && !bullet && continues(open, line)) open.text += ` ${line.trim()}`;
    else {
      const text2 = line.slice(bullet?.length).trim().replace(TICK, "");
      open = { kind: bullet ? "item" : "paragraph", line: at + 1, text: text2, depth };
      blocks.push(open);
    }
  }
  return blocks.filter((block) => !isOnlyTags(block));
}

// src/changelog/markers.ts
var BREAKING = String.raw`(?:breaking|backwards?[- ]?(?:incompatib(?:le|ility|ilities)|compatibility[- ]break(?:s|ing)?)|incompatible|bc[- ]breaks?|semver[- ]major|no[nt][- ]backwards?[- ]compatible|(?:compatibility|api)[- ]breaks?)`;
var NOUN = String.raw`(?:changes?|updates?|apis?|features?|fix(?:es)?|behaviou?rs?|notes?|release)`;
var DEGREE = String.raw`(?:(?:potential(?:ly)?|possibl[ey]|important|technically|slightly|minor|major|small|api|abi|semver|wire|source|binary)[- ])`;
var MARKER = String.raw`${DEGREE}?${BREAKING}(?:[-_ ](?:\w+ )?${NOUN}(?:\(s\))?)?`;
var NOT_QUALIFIERS = [
  // A denial: "Non-breaking changes"
  /\b(?:no|non|not|un|without|zero)\b/i,
  // Another sense of the word: "Line breaking"
  /\b(?:ground|record|line|word|page|tie|circuit|loop|cycle)\b/i,
  // Talk of a break: "How to handle breaking changes"
  /\b(?:of|about|on|for|to|the|how|what|why|with|after|from|around)\b(?!-)/i,
  // One of another time: "Upcoming breaking changes"
  /\b(?:previous|future|upcoming|planned)\b/i,
  // Something done about one: "Avoid breaking changes", "Document breaking changes"
  /\b(?:avoid|prevent|fix|detect|handl|pars|revert|resolv|mitigat|accommodat|adapt)\w*/i,
  /\b(?:reject|add|allow|clarify|describe|document|highlight|improve|include|indicate|list|mark|mention|remove|show|skip|support)\b/i,
  /\b(?:undo|address(?:ed|es)|announced?|explain(?:ed)?|documented|mentioned|corrected|removed|missing|track|test|workaround)\b/i
];
function isQualifier(before) {
  const words = before.split(/[([:,&/]| and /).at(-1) ?? "";
  return words.trim().split(" ").length <= 3 && !NOT_QUALIFIERS.some((form) => form.test(words));
}
var TITLE_ENDS = [
  String.raw`\W*$`,
  // Breaking
  String.raw`[-_ ](?:\S+ ){0,3}?${NOUN}\b(?! (?:policy|detect|process|check|guide))`,
  // Breaking API changes
  String.raw`\s*[:(/&,\]]| and | in | for | -`
  // Breaking (storage)
];
var TITLE = new RegExp(
  String.raw`^(.{0,60}?)\b(?:${BREAKING}|incompatibilities|breakages|that break (?:backwards? )?compatibility)(?:${TITLE_ENDS.join("|")})`,
  "i"
);
var FOR_LATER = /\b(?:next|upcoming|future|planned)\b|\(breaking in v?\d/i;
var SAYS_NONE = /[:(]\s*(?:none|no|n\/a)\W*$/i;
function isBreakingTitle(title) {
  const text2 = plain(withoutStruckOut(title.slice(0, 300))).replace(/^(?:summary|list|overview) of (?:the )?/i, "");
  if (/^\W*major changes\W*$/i.test(text2)) return true;
  const before = TITLE.exec(text2)?.[1];
  return before !== void 0 && isQualifier(before) && !FOR_LATER.test(text2) && !SAYS_NONE.test(text2);
}

// src/changelog/other-times.ts
var LEADS = [
  /^[\s*_]+/,
  /^(?:[\da-f]{7,40}|#\d+):? /i,
  // 1a2b3c4   #12
  /^(?!breaking)[\w/-]{1,30}(?:\([^()]{0,40}\))?[*_]{0,2}:/i,
  // fix(store):   **store:**
  /^[[(](?!\W*breaking)[\w /-]{1,30}[\])]/i
  // [store]
];
var REVERTS = /^(?:partial(?:ly)? |this |we )?revert(?:s|ed|ing)?\b/i;
var UNDOES = /^(?:partial(?:ly)? |this |we )?(?:undo|undid|roll(?:s|ed)? back|back(?:s|ed)? out) (?:the|an?|breaking|accidental)\b/i;
var WAS_REVERTED = /\bbreaking changes?\b[^:;]{0,80} (?:was|were|is|are|has been|have been) (?:now )?(?:reverted|undone|rolled back)\b/i;
function opensWithRevert(text2) {
  if (REVERTS.test(text2) || UNDOES.test(text2)) return true;
  const lead = LEADS.find((form) => form.test(text2));
  return lead !== void 0 && opensWithRevert(text2.replace(lead, ""));
}
var isRevert = (text2) => WAS_REVERTED.test(text2) || opensWithRevert(text2);
var LATER_RELEASE = /(?:(?:an?|the|some) )?(?:(?:next|future|upcoming|later|coming) (?:\w+ )?(?:release|version|major)s?|future)\b/gi;
var SOME_VERSION = /(?:(?:version |release |v)\d|\d+\.[\dx])[\d.x]*(?![\d.x]| (?:format|files?|state|data))/gi;
var withTimesNamed = (clause) => clause.toLowerCase().replace(SOME_VERSION, "VERSION").replace(LATER_RELEASE, "LATER");
var WILL = /\b(?:will(?! now)|going to|(?:plans?|planned|scheduled|slated|intend) (?:to|for)|to(?= be (?:removed|dropped)))\b/g;
var BEFORE_VERB = /^ (?:also |be |no longer be )*/;
var GOES = [
  /^(?:remov|drop|delet|renam|replac|chang|becom|stop|end|go\b|disappear|requir|enforc|break|support)/,
  /^(?:an? (?:\w+ )?(?:breaking|error)|the default)/
];
var THEN_A_VERSION = /^\S+(?: \S+){0,6} (?:in|for|with|as of) VERSION/;
var VERSION_FIRST = /(?:^|:[*_]* |\bbreaking )(?:(?:in|from|as of|starting with) VERSION|VERSION $)/;
function isAboutLater(before, after) {
  if (before.includes("LATER") || /\b(?:in|for|with|as of) LATER/.test(after)) return true;
  const verb = after.replace(BEFORE_VERB, "");
  return GOES.some((form) => form.test(verb)) && (THEN_A_VERSION.test(verb) || VERSION_FIRST.test(before));
}
var MARKERS_FOR_LATER = [
  /\bbreaking(?: changes?)? (?:\(|\(?(?:coming |planned )?(?:in|for) )LATER/,
  // Breaking (next major): …
  /\b(?:upcoming|LATER|planned|forthcoming)[- ]breaking\b/,
  // Upcoming breaking change: …
  /\bbreaking(?: changes?)? (?:ahead|soon|coming|planned)\b/
  // Breaking changes ahead: …
];
function announces(clause) {
  const text2 = withTimesNamed(clause);
  if (MARKERS_FOR_LATER.some((form) => form.test(text2))) return true;
  return [...text2.matchAll(WILL)].some(
    ({ 0: will, index }) => isAboutLater(text2.slice(0, index), text2.slice(index + will.length))
  );
}
var CLAUSE_END = /(?<=[.;,] )|(?= and | \()/;
var SAYS_WHEN = /\b(?:in|with|from|as of) (?:\w+ ){0,3}(?:release|version|major|future|v?[\d.]{1,12}), $/i;
function belongTogether(clause, next) {
  const endsInMarker = /breaking(?: change)?$/i.test(clause);
  const nextIsMarker = /^ \(\W*breaking|^\W*breaking\W*$/i.test(next);
  return endsInMarker || nextIsMarker || SAYS_WHEN.test(clause);
}
function clausesOf(text2) {
  const clauses = [];
  for (const piece of text2.split(CLAUSE_END)) {
    const last = clauses.at(-1);
    if (last !== void 0 && belongTogether(last, piece)) clauses[clauses.length - 1] = last + piece;
    else clauses.push(piece);
  }
  return clauses;
}
var REFERS_BACK = /^\W*(?:and )?(?:this|that|which|it)\b/i;
function withoutAnnouncements(text2) {
  const kept = [];
  let dropping = false;
  for (const clause of clausesOf(text2)) {
    dropping = announces(clause) || dropping && REFERS_BACK.test(clause);
    if (!dropping) kept.push(clause);
  }
  return kept.join("").trim();
}
var NAMED_VERSION = /\b(?:(?:version |release )?v?(\d+(?:\.\d+)+)|(?:version |release |v)(\d+))(?!\w|\.\w)/gi;
function withOwnVersionInWords(text2, version2) {
  return text2.replace(
    NAMED_VERSION,
    (whole2, dotted, major) => spells(dotted ?? `${major ?? ""}.0`, finalOf(version2)) ? "this release" : whole2
  );
}

// src/changelog/phrases.ts
function sourceOf(part) {
  return typeof part === "string" ? `(?:${part.split(", ").join("|")}) ` : `(?:${part.source})`;
}
var oneAfterAnother = (parts) => parts.map(sourceOf).join("");
var inTurn = (...parts) => new RegExp(oneAfterAnother(parts));
var maybe = (...parts) => new RegExp(`(?:${oneAfterAnother(parts)})?`);
var either = (...parts) => new RegExp(parts.map(sourceOf).join("|"));
var someWords = (least, most) => new RegExp(`(?:\\w+ ){${least},${most}}`);
var ANYTHING = /.*/;
function isOneOf(...sentences) {
  const whole2 = new RegExp(`^(?:${either(...sentences).source})$`);
  return (words) => whole2.test(`${words} `);
}

// src/changelog/denials.ts
var THIS_RELEASE = inTurn("this, the", "release, version, update");
var NONE = "none, nothing, n a, na, nil, no, nope, false, empty, zero, unknown, not applicable, unchanged";
var ADVERB = /\w+ly /;
var THERE_IS_NO = inTurn(
  maybe(
    either(
      "there are, there is, there were, we made, we have, we know of, we expect",
      inTurn(THIS_RELEASE, "has, contains, introduces, includes")
    )
  ),
  either("no, zero", inTurn(maybe("there"), "aren t any, isn t any, weren t any"))
);
var REMARK = either(
  ADVERB,
  "known, expected, intended, planned, here, noted, identified, reported, breaking, changed, entries, at all",
  "to report, to note, to see here, to do",
  inTurn("we, i, that we, that i, since", ANYTHING)
);
var WHEN = either("yet, so far", inTurn(someWords(0, 2), "this release, this version, this time", ANYTHING));
var deniesFlatly = isOneOf(
  // None. There are none that we know of. Nothing in this release.
  inTurn(maybe("there are, there is, there were, hopefully"), NONE, maybe(REMARK), maybe(WHEN)),
  // No known breaking changes.
  inTurn(THERE_IS_NO, someWords(0, 3), "breaking, incompatible, incompatibilities", ANYTHING),
  // No changes since 1.3.
  inTurn(THERE_IS_NO, "change, changes", maybe("in, for, since, this, yet", ANYTHING)),
  // This release does not have breaking changes.
  inTurn(THIS_RELEASE, "does not, doesn t", someWords(1, 3), "breaking", ANYTHING),
  // All changes are backward compatible.
  inTurn(
    maybe(either(inTurn(THIS_RELEASE, "is"), "this is a, this is an, all changes are")),
    maybe("fully"),
    "backward compatible, backwards compatible, non breaking",
    ANYTHING
  ),
  // Nothing was removed. No APIs were dropped.
  inTurn(
    either("nothing", inTurn("no", someWords(1, 3))),
    "was, were, has been, have been",
    "removed, dropped, renamed, moved"
  ),
  // We are not aware of any.
  inTurn(maybe("we are, we re"), "not aware of any", ANYTHING)
);
var AFTER_NONE = either(
  "that, which, for, in, at, to, as, so, from, on, if, this, we, you, worth, affecting, impacting, requiring, concerning",
  inTurn("of", "note, consequence, significance, substance"),
  inTurn(someWords(0, 1), "facing, visible"),
  /\w+(?:ed|ly|able|ible) /
);
var AFTER_NOTHING = either("breaks, changes, needs, affects, is, was, has, this, users", /\w+ous /, /(?!\w+s )\S+ /);
var TROUBLE = either(
  "change, changes, break, breaks, breakage, breakages, impact, effect, effects, issues, problems, surprises",
  "action, actions, risk, steps, migration, migrations"
);
var DOES_NOT = "does not, do not, did not, should not, will not, doesn t, don t, didn t, shouldn t, won t";
var deniesInShort = isOneOf(
  // Probably none. None for most people.
  inTurn(
    maybe("there are, there is, there were, there should be, should be, probably, hopefully, likely, still, currently"),
    "none",
    maybe(AFTER_NONE, ANYTHING)
  ),
  // There is nothing to do.
  inTurn(maybe("there is, there s"), "nothing", AFTER_NOTHING, ANYTHING),
  // No manual steps are required for this upgrade.
  inTurn(
    THERE_IS_NO,
    someWords(1, 6),
    "needed, required, necessary, expected, known, affected, changed, broken, impacted",
    ANYTHING
  ),
  // No API changes. No impact on users.
  inTurn(
    THERE_IS_NO,
    someWords(0, 4),
    TROUBLE,
    maybe("in, for, to, on, since, this, yet, that, here, at, were made", ANYTHING)
  ),
  // No need to migrate.
  inTurn(THERE_IS_NO, "need to, need for", ANYTHING),
  // Not this time. Not that we know of.
  inTurn("not", either(WHEN, inTurn("that", ANYTHING))),
  // Not really. Not a breaking change.
  inTurn("not", "really, known, sure, sure yet, any, for users, for end users, needed, required, relevant"),
  inTurn("not", "breaking, a breaking change"),
  // Does not affect users. We don't expect any.
  inTurn(
    maybe(either("this, it, we", THIS_RELEASE)),
    DOES_NOT,
    "affect, impact, break, expect, anticipate",
    either(/any\w* /, inTurn(someWords(0, 1), "user, users, you, existing, compatibility")),
    ANYTHING
  ),
  // This release is fully compatible.
  inTurn(maybe(THIS_RELEASE, "is"), "fully compatible", ANYTHING),
  // Compatible with existing state.
  inTurn(maybe(THIS_RELEASE, "is"), "compatible", maybe("with", "existing, previous, earlier, all", ANYTHING)),
  // It is safe to upgrade.
  inTurn(maybe("it is, it s"), "safe to upgrade, safe to update", ANYTHING),
  // A drop-in replacement.
  inTurn(maybe("a"), "drop in replacement, drop in upgrade", ANYTHING),
  // Existing state is unaffected.
  inTurn(someWords(1, 3), "is, are", "unaffected, not affected")
);
var tellsOfAChange = isOneOf(
  inTurn(
    /(?:\S+ )*/,
    either(
      "no longer, anymore, any more, no more, now, instead, by default, unless, without, must, cannot, can t, will be",
      "removes, removed, drop, drops, dropped, renames, renamed, replaces, replaced, move, moves, moved",
      "requires, rewritten, migrates, survive, survives, kept, preserved, carried over, rejected, refused",
      "fail, fails, raise, raises, throw, throws, return, returns, returned",
      inTurn("is, are, can be", "read, written, stored, saved, lost, supported")
    ),
    ANYTHING
  )
);

// src/changelog/placeholder.ts
var LONGEST = 400;
var SHORT_WORDS = 16;
var isUnticked = (text2) => /^\[ \](?![([])|^\[\] [A-Z]/.test(text2);
var visibleText = (text2) => plain(text2.replace(/^`+(none)`+$/i, "$1").replace(/`[^`]+`/g, "code"));
var TO_DO_MARK = /^\W*(?:to[- ]?do|tb[acdw]|fixme|wip|xxx+|placeholder)(.*)/i;
var AFTER_TO_DO_MARK = [
  /^\W*$/,
  // TODO
  /^(?:[:;,.\])] |\(| [-–—(])/,
  // TODO: the keys.   FIXME(ana)
  /^ (?:describe|add|fill|write|document|list|explain|check|update|before|by|later)\b/i
  // todo write this
];
var TO_DO_IN_CAPITALS = /^(?:TODO|FIXME|TBD) (?![a-z]+s\b)/;
var SAMPLE = /#X+\b|^\{\{[^{}]*\}\}$/;
var asksToBeWritten = isOneOf(
  // To be written before the release.
  inTurn(
    "to be",
    "written, determined, decided, added, documented, announced, confirmed, done, filled, filled in, completed",
    maybe("before, by, later", ANYTHING)
  ),
  inTurn("coming soon"),
  // Fill this in later.
  inTurn("fill", someWords(0, 1), "in, out", maybe("before, later, if, when", ANYTHING)),
  // Describe your changes here.
  inTurn(
    "describe, list, add, put, document, insert, write",
    someWords(0, 3),
    "change, changes, entry, entries, them, it",
    "here",
    ANYTHING
  )
);
function isToDo(visible) {
  const afterMark = TO_DO_MARK.exec(visible)?.[1];
  if (afterMark !== void 0 && AFTER_TO_DO_MARK.some((form) => form.test(afterMark))) return true;
  return TO_DO_IN_CAPITALS.test(visible);
}
var BEFORE_THANKS = /(?:(?:and|as always|finally|(?:once )?again|a|many|big|huge|special|massive|our) ){0,6}/;
var WOULD_LIKE_TO = /(?:(?:we|i|d|would|like|want|to|again) ){0,5}/;
var opensWithThanks = isOneOf(
  inTurn(BEFORE_THANKS, WOULD_LIKE_TO, /thank|kudos|cheers|shout ?out/, ANYTHING),
  inTurn(BEFORE_THANKS, either(/happy \w+ing /, "enjoy"))
);
var GIVES_A_CAUSE = /^thanks to (?:an?|this|the (?!\w*(?: \w+)? ?(?:contributors|community|people|team|folks)))[^,]*, /i;
var GRATITUDE = /\b(?:contribut\w+|help\w*|appreciate\w*|feedback|amazing|awesome|possible)\b/;
function isOnlyThanks(visible) {
  const [first = "", ...others2] = visible.split(/[.!] /).map(plainWords);
  const goesOnThanking = others2.every((words) => opensWithThanks(words) || GRATITUDE.test(words));
  return opensWithThanks(first) && goesOnThanking && !GIVES_A_CAUSE.test(visible);
}
var withdraws = isOneOf(
  inTurn(someWords(0, 3), /revert|withdraw|postpon|defer|cancel/, ANYTHING),
  inTurn(someWords(0, 3), "undone, rolled back, not in, not included, not shipped, not released", ANYTHING),
  /[\d ]*/
);
var EXCEPTION = /\b(?:but|except|however|other than|apart from|aside from|besides|beyond)\b/i;
var END_OF_OPENING = /[.!;,(]\s|\s[-–—(]|(?<=^none):/i;
function denies(visible, isDenial) {
  if (EXCEPTION.test(visible)) return false;
  const [opening = ""] = visible.split(END_OF_OPENING, 1);
  return isDenial(plainWords(opening)) || opening !== visible && isDenial(plainWords(visible));
}
var isFlatDenial = (text2) => text2.length <= LONGEST && denies(visibleText(text2), deniesFlatly);
function isPlaceholder(text2) {
  if (isUnticked(text2)) return true;
  const standing = withoutStruckOut(text2).trim();
  if (standing.length > LONGEST) return false;
  const visible = visibleText(standing);
  const words = plainWords(visible);
  if (!words || SAMPLE.test(standing) || isToDo(visible) || asksToBeWritten(words)) return true;
  if (denies(visible, deniesFlatly)) return true;
  const isPartlyStruckOut = standing !== text2.trim();
  if (isPartlyStruckOut && withdraws(words)) return true;
  const isShortDenial = () => words.split(" ").length <= SHORT_WORDS && denies(visible, deniesInShort);
  const seemsEmpty = opensWithThanks(words) ? isOnlyThanks(visible) : isShortDenial();
  return seemsEmpty && !tellsOfAChange(words);
}

// src/changelog/breaking.ts
var anyCase = (source) => new RegExp(source, "i");
function firstMatch(forms, text2) {
  for (const form of forms) {
    const match = form.exec(text2);
    if (!match) continue;
    const { 0: marker, index } = match;
    return { before: text2.slice(0, index), marker, after: text2.slice(index + marker.length) };
  }
  return void 0;
}
var EXCLAMATION = /^[\s*_]{0,4}(?:[\da-f]{7,40}:? )?[a-z]+(?:(?:\([^()]*\))?[*_]{0,2}!|!\([^()]*\)!?)[*_]{0,2}:/i;
var CLAUSE_STARTS = [
  "^",
  String.raw`[.:;!)\]*_]\s|\s[-–—]\s`,
  // after a stop, a scope or a dash
  String.raw`^[#\w]{1,40}\d\w{0,40}\s`,
  // after `#12` or a commit
  String.raw`^(?::\w+:)?code\s`,
  // after a code span
  String.raw`^(?!(?:no|not|non)\b)\w+,? (?=breaking change:)`
  // "Note breaking change: …"
];
var PREFIXES = [
  // **Breaking:** …   Storage. Breaking change for readers - …
  anyCase(
    String.raw`(?:${CLAUSE_STARTS.join("|")})[\s*_]{0,4}${MARKER}(?: (?:with|for|in|to) [^:]{1,40}| ?\([^()]{1,40}\))?[*_]{0,3} ?(?:[:!?]|[-–—] )`
  ),
  // Breaking change. …
  anyCase(String.raw`^[\s*_]{0,4}${MARKER}[*_]{0,3}\.`),
  // BREAKING state moves; but not "BREAKING CHANGE moved to the top"
  /^[\s*_]{0,4}(?:\S+:[*_]* )?BREAKING(?: CHANGES?(?= [A-Z]| code\b)|(?! ?CHANGE)(?= ))/,
  EXCLAMATION
];
var TAGS = [
  // [breaking]   (store, **breaking**)
  anyCase(String.raw`[[({](?:[\w -]{1,20}[,/:|] ?){0,2}[*_!]{0,3}${MARKER}[*_!]{0,3}(?:[,/:|;][^()[\]]{1,80})?[\])}]`),
  // **breaking change**
  anyCase(String.raw`(?<![\w*-])(\*{1,3}|_{1,3})${MARKER}[.:!]?\1(?![\w*])`),
  // State moves - BREAKING
  anyCase(String.raw`(?:[.,;]|\s[-–—])\s${MARKER}[.!]?$`)
];
var DENIES_TAG = /\b(?:no|not|non|without|never|avoids?|stops?|was|were|marked|labell?ed|prefixed|tagged|will be|would be|n['’]t)[ -](?:\w+ ){0,2}$/i;
function hasTag(text2) {
  const tag = firstMatch(TAGS, text2);
  if (!tag || DENIES_TAG.test(tag.before.slice(-60))) return false;
  const isOfAnother = /^[(*_]+incompatible[)*_]+$/.test(tag.marker) && tag.before !== "";
  return !isOfAnother && !isPlaceholder(tag.before + tag.after);
}
var SUBJECT = String.raw`\b(?:this|these|that|which|it)(?: (?:\w+ )?(?:change|release|version|update|fix)s?)?`;
var HEDGES = String.raw`(?:(?:\w+ly|also|an?|the|now|some|several|two|three|few|one|many|minor|major|small|big|slight|potential|considered|therefore|thus) ){0,4}`;
var STATEMENTS = [
  // Dropping the key is a breaking change.
  String.raw`\w(?: is| are|['’]s| should be| may be| constitutes) ${HEDGES}${DEGREE}?(?:${BREAKING}(?: \w+)? ${NOUN}\b|backwards?[- ]?incompatible)`,
  // This is breaking for readers.
  String.raw`${SUBJECT} (?:is|are) ${HEDGES}(?:breaking|incompatible)(?:[.,;:!)]|$| for | if | because | with (?:\w+ )?(?:older|earlier|previous|existing) )`,
  // This will be a breaking change for those who set it. Without "for" or "if", it is about a later release.
  String.raw`\bthis (?:change )?will be ${HEDGES}${BREAKING} change (?:for|if) (?!v?\d|the next)`,
  // This introduces a breaking change.
  String.raw`(?:^|${SUBJECT} )introduces ${HEDGES}${BREAKING}(?: \w+)? changes?\b`,
  // This release is not backward compatible.
  String.raw`${SUBJECT} (?:is|are) not (?:a |fully )?backwards?[- ]compatible`,
  // It breaks compatibility.
  String.raw`${SUBJECT} breaks (?:backwards?[- ])?compatibility`,
  // This release contains two breaking changes.
  String.raw`(?:\bthis (?:\w+ )?(?:release|version|update)|^version \S+) (?:\w+ly |also )?(?:contains|has|includes|introduces|brings|makes) ${HEDGES}${BREAKING}(?: \w+)? changes?\b`
].map(anyCase);
var SUPPOSES = /\b(?:if|whether|unless|when|what|which \w+|think|document|documents|since|because|none|nothing|neither|no)\b[^.,;:]*$/i;
function hasStatement(words) {
  return STATEMENTS.some((statement) => {
    const found = statement.exec(words);
    return found !== null && !SUPPOSES.test(words.slice(0, found.index + 1).slice(-60));
  });
}
var OTHER_TAGS = /^`(BREAKING(?: CHANGES?)?)`|`\[(breaking)\]`|^\|(breaking)\||^:(breaking):/g;
var ownWords = (entry) => withoutLinks(withoutStruckOut(entry)).replace(OTHER_TAGS, "[$1$2$3$4]").replace(/(`{1,4})[^`]*\1/g, "code").replace(/"[^"]{1,80}"|“[^”]{1,80}”/g, "quotation");
var MAY_MARK = /break|compatib|semver|![*_]{0,2}[:(]/i;
var PIECE = /[^]{1,2000}(?:$|[.!?] )|[^]{1,2000}/g;
function marksItself(piece) {
  const written = ownWords(piece);
  const text2 = EXCLAMATION.test(written) ? written : withoutAnnouncements(written);
  if (isRevert(text2) && !EXCLAMATION.test(text2)) return false;
  const prefix = firstMatch(PREFIXES, text2);
  if (prefix) return !isPlaceholder(new RegExp("\\p{L}", "u").test(prefix.after) ? prefix.after.trim() : prefix.before);
  return hasTag(text2) || hasStatement(text2.replace(/[*_]/g, ""));
}
function isBreakingEntry(entry) {
  return MAY_MARK.test(entry) && !isUnticked(entry) && (entry.match(PIECE) ?? []).some(marksItself);
}
var OPENING = anyCase(
  String.raw`^(.{0,60}?)\b${BREAKING}(?: \w+)? changes? (?:(?:in|to|for|of|on|when|around|affecting|that|which|where|regarding|with|[-–—]) |\(#)(\S.*)`
);
var SAYS_WHAT_BECOMES_OF_THEM = /^[^:;,]*\b(?:(?:is|are|was|were|will be|been) (?:now |also )?(?:\w+ly )?(?:listed|documented|described|detected|reported|marked|highlighted|shown|flagged|fixed|handled|avoided|announced|allowed)\b|fixed\W*$)/i;
function opensAsBreaking(entry) {
  if (!MAY_MARK.test(entry) || isUnticked(entry)) return false;
  const text2 = withoutAnnouncements(ownWords(entry.slice(0, 2e3))).replace(/[*_]/g, "");
  const [, before, after] = OPENING.exec(text2) ?? [];
  if (before === void 0 || after === void 0 || /[,.] | and /.test(before) || !isQualifier(before)) return false;
  return !isRevert(text2) && !SAYS_WHAT_BECOMES_OF_THEM.test(after) && !isPlaceholder(after.replace(/^[^:]*:\s*/, ""));
}

// src/changelog/entries.ts
var BOLD_LABEL = 100;
var PLAIN_LABEL = 101;
var ITEM = 200;
var LINK_TO_A_HEADING = /^[*_]*\[[^[\]]*\]\(#(?!\d+\))[^()\s]*\)[*_]*$/;
var wordCount = (text2) => plain(text2.slice(0, 400)).split(" ").length;
var isLabel = (text2) => isBoldLine(text2) || text2.length < 80 && /:[*_]*$/.test(text2.trimEnd());
function isBareTitle({ kind, text: text2 }) {
  const form = kind === "item" ? /^\W*(?:\w+\W+){0,2}(?:breaking|changes)\W*$/i : /(?:breaking|changes)$/i;
  return text2.length < 60 && form.test(plain(text2)) && isBreakingTitle(text2) && !isBreakingEntry(text2);
}
function rankAsTitle(block, next) {
  const { kind, text: text2, depth } = block;
  if (kind === "heading") return depth;
  if (kind === "item") {
    const hasChildren = next !== void 0 && next.kind !== "heading" && next.depth > depth;
    return !isUnticked(text2) && (hasChildren && isLabel(text2) || isBareTitle(block)) ? ITEM + depth : void 0;
  }
  if (!(isLabel(text2) || isBareTitle(block)) || isPlaceholder(text2)) return void 0;
  if (depth) return ITEM + depth - 1;
  return isBoldLine(text2) && /^(?:\*\*|__|<)/.test(text2) ? BOLD_LABEL : PLAIN_LABEL;
}
var USUAL_TYPE = /\b(?:add|bug|change|deprecat|doc|enhanc|feat|fix|improv|internal|misc|new|note|other|perf|remov|secur|thank|contribut)/;
var namesAType = (title) => USUAL_TYPE.test(typeName(title)) && wordCount(title) <= 3 && !/`| (?:was|is|are|were) /.test(title);
function groupsAround(groups, { kind, text: text2, depth }, rank) {
  const isType = rank !== void 0 && namesAType(text2);
  const level = rank === PLAIN_LABEL && isType ? BOLD_LABEL : rank ?? ITEM + depth;
  const isFixes = isType && kind === "paragraph" && /^(?:bug ?)?fix/.test(typeName(text2));
  return groups.filter(
    (group) => group.rank < level && !(group.listOnly && kind !== "item") && !(group.breaking && isFixes)
  );
}
function notePlaceholder(groups, { kind, text: text2 }) {
  const inner = groups.at(-1);
  if (!inner || !new RegExp("\\p{L}", "u").test(text2) || /^no (?!breaking|changes)\w+ changes/i.test(text2)) return;
  if (kind === "paragraph" && isFlatDenial(text2)) groups.pop();
  else inner.listOnly = true;
}
var PREFIX = /^(?:[\da-f]{7,40}:? )?[*_]*(?:\[([\w -]{1,30})\]|([\w -]{1,30}?)!?(?:\([^()]*\))?!?[*_]*:|([\w -]{1,30})\*\*)/;
function typesOf(text2, groups) {
  const types = groups.map(({ type }) => type);
  const opening = text2.slice(0, 120);
  if (groups.length && /^\*\*[^*]+:\*\*/.test(opening)) return types;
  const prefix = PREFIX.exec(opening)?.slice(1).find(Boolean);
  return prefix ? [...types, typeName(prefix)] : types;
}
function titleIsEntry({ kind, text: text2 }, isMarked) {
  if (isBreakingEntry(text2)) return wordCount(text2) > 3;
  return isMarked && kind === "heading" && wordCount(text2) > 2 && !namesAType(text2) && !isBreakingTitle(text2) && !isPlaceholder(text2);
}
function entriesOf({ file, title }, blocks, version2) {
  const entries = [];
  const titleMarks = /\bbreaking\b/i.test(title) && (isBreakingEntry(title) || isBreakingTitle(title));
  let groups = titleMarks ? [{ rank: 0, type: "", breaking: true }] : [];
  for (const [at, block] of blocks.entries()) {
    const { kind, text: text2, line } = block;
    const said = version2 && MAY_MARK.test(text2) ? withOwnVersionInWords(text2, version2) : text2;
    const isContents = LINK_TO_A_HEADING.test(text2) && kind === "item";
    const rank = isContents ? void 0 : rankAsTitle(block, blocks[at + 1]);
    groups = groupsAround(groups, block, rank);
    const isMarked = groups.some(({ breaking: breaking2 }) => breaking2);
    if (isContents && !isMarked) continue;
    if (rank !== void 0) {
      groups.push({ rank, type: typeName(text2), breaking: isBreakingTitle(said) });
      if (titleIsEntry({ ...block, text: said }, isMarked))
        entries.push({ file, line, text: text2, breaking: true, types: typesOf(text2, groups) });
      continue;
    }
    const marksItself2 = isBreakingEntry(said) || kind === "item" && opensAsBreaking(said);
    if (!marksItself2 && isPlaceholder(text2)) notePlaceholder(groups, block);
    else entries.push({ file, line, text: text2, breaking: isMarked || marksItself2, types: typesOf(text2, groups) });
  }
  return entries;
}

// src/changelog/titles.ts
var PHASE = String.raw`(?:[-._]| (?=alpha|beta|rc|[ab]\d))?(?:alpha|beta|rc|cr|preview|pre|dev|post|snapshot|next|canary|[abcm](?=\d))`;
var PHASE_NUMBER = String.raw`(?:[-._]?\d+| \d\d?(?![-/.\d]))`;
var VERSION = new RegExp(String.raw`(?<!\d\.?)\d+(?:\.\d+)+(?:${PHASE}${PHASE_NUMBER}?(?![a-z]))*(?:\+[\w.]+)?`, "gi");
var DATE = /\b\d{4}[-/.]\d\d[-/.]\d\d\b|\b\d\d?[-/.]\d\d?[-/.]\d{4}\b|\b(?:\d\d?(?:st|nd|rd|th)? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?,? (?:\d\d?(?:st|nd|rd|th)?,? )?\d{4}\b/i;
var FILLER = /\b(?:what.s new|release notes|change ?log|changes|versions?|released?|ver|rel|news?|tag|in|for|of|on|v)\b/gi;
var ONLY_MENTIONS = /(?:^|\s)(?:from|to|since|before|after|until|with|than|(?:drop|add|remove?|bump|support|require?|upgrade?|update?|migrate?|deprecate?|fix)(?:s|es|p?ed|p?ing|ion)?|breaking|incompatible)\s/i;
var NOT_OUT_YET = /\b(?:unreleased|not (?:yet )?released|(?:in|under) development|in progress|upcoming|forthcoming|pending|tb[ad]|wip|snapshot)\b|[x?y]{2}-[x?m]{2}-|-[x?]{2}(?!\w)/i;
var UNRELEASED = /^\W*(?:\S+ )?\W*unreleased\b/i;
var NEXT = /^\W*(?:(?:the )?next(?: release| version)?|v?next|dev(?:elopment)?(?: version)?|main|master|head|trunk|upcoming(?: release| changes)?|(?:in|under) development|in progress|pending)\W*$/i;
var AFTER_A_VERSION = /unreleased\W+(?:since|after)\b|^\W*v?[\d.]+\+(?!\w)/i;
var nameIn = (before) => plainWords(before.replace(DATE, "").replace(FILLER, ""));
var versionOf = (written) => parseLooseVersion(written.replaceAll(" ", ".").replace(/\.(?=[a-z])/i, "-"));
function versionTitle(text2) {
  const candidates = [...text2.matchAll(VERSION)];
  const match = candidates.find(([written2]) => !DATE.test(written2)) ?? candidates[0];
  if (!match) return void 0;
  const { 0: written, index } = match;
  const [before, after] = [text2.slice(0, index), text2.slice(index + written.length)];
  const name = nameIn(before);
  const isDated = DATE.test(before + after);
  if (!isDated && (ONLY_MENTIONS.test(before) || name.split(" ").length > 8)) return void 0;
  const isVague = !isDated && !/^\d+\.\d+\.\d/.test(written);
  const hasWordsAfter = new RegExp("^\\s*(?!release|is out|changelog|unreleased)\\p{L}", "iu").test(after);
  if (isVague && name && hasWordsAfter) return void 0;
  return {
    text: text2,
    // "1.4.x" names a line.
    version: /^\.x/i.test(after) ? void 0 : versionOf(written),
    unreleased: NOT_OUT_YET.test(text2),
    name,
    // "2.1 Storage" may be a numbered chapter.
    certain: !name && !(isVague && new RegExp("^\\.?\\s*\\p{L}", "u").test(after)),
    weak: isVague && name !== ""
  };
}
var readTitle = memo((heading) => {
  const text2 = plain(heading).replace(/^changes (?:from|between) \S+ (?:to|and) /i, "");
  const unreleased = { text: text2, unreleased: true, name: "", certain: true };
  if (AFTER_A_VERSION.test(text2)) return unreleased;
  const versioned = versionTitle(text2);
  if (versioned) return versioned;
  if (UNRELEASED.test(text2)) return unreleased;
  return NEXT.test(text2) ? { ...unreleased, certain: false } : void 0;
});

// src/changelog/sections.ts
var APPENDIX = /^\W*(?:older|initial release|earlier|previous|prior|past|archived?|template|legend|versioning|release (?:policy|process|template)|how to (?:release|add|write))\b(?! behaviou?r)/i;
var isAppendix = ({ level, text: text2 }, open) => level <= open.heading.level && APPENDIX.test(text2) && !/\d\.\d+\.\d/.test(text2);
function isSubheading({ heading, title }, open) {
  const isOfSamePackage = title.name !== "" && title.name === open.title.name;
  if (heading.level <= open.heading.level) return !isOfSamePackage && title.weak === true && !!open.title.version;
  if (title.version && open.title.version && compare(title.version, open.title.version) === 0) return true;
  return !isOfSamePackage && !title.certain;
}
function openingsAmong(headings) {
  const openings = [];
  for (const heading of headings) {
    const open = openings.at(-1);
    if (open && isAppendix(heading, open)) {
      openings.push({ heading, title: { text: heading.text, unreleased: false, name: "", certain: true } });
      continue;
    }
    if (open && !/\d\.\d|unreleased|next/i.test(heading.text)) continue;
    const title = readTitle(heading.text.slice(0, 500));
    if (title && !(open && isSubheading({ heading, title }, open))) openings.push({ heading, title });
  }
  return openings;
}
var BARE_TITLES = [
  // **1.4.0** (2027-01-02)   Version 1.4.0:   - v1.4.0, Jan 2 2027
  /^(?:[*_]{2}|[*-] (?:\*\*)?|=+ )?(?:version |release )?\[?v?\d+\.\d+\.\d[-.\w]*\]?[*_:=]{0,9}(?:[ ,]+(?:[-–—/] )?\(?(?:\d[-\d/.]{7,9}|\w+ \d\d?,? \d{4}|\d\d? \w+ \d{4}|unreleased)\)?)?[*_:= ]*$/i,
  // meter 1.4.0 (2027-01-02)
  /^(?:\* )?[a-z][\w-]* v?\d+\.\d+\.\d[-.\w]* \((?:released )?\d{4}-\d\d-\d\d\)$/i,
  // 2027-01-02: version 1.4.0
  /^\d{4}-\d\d-\d\d[ ,:-]+(?:version |v)?\d+\.\d+\.\d[-.\w]*$/i
];
var RELEASE_ROLE = /^[*-] :release:`(\S+)/;
var BARE_LEVEL = 7;
function bareHeadings({ prose }, anywhere) {
  const headings = [];
  for (let at = 0; at < prose.length; at++) {
    const line = prose[at];
    if (!line || line.length > 80) continue;
    if (!anywhere && (prose[at - 1]?.trim() || /^[*-] /.test(line))) continue;
    const text2 = BARE_TITLES.some((form) => form.test(line)) ? line : RELEASE_ROLE.exec(line)?.[1];
    if (text2) headings.push({ start: at, end: at + 1, level: BARE_LEVEL, text: text2 });
  }
  return headings;
}
function openingsIn(document) {
  const headed = openingsAmong(document.headings.values());
  const bare = openingsAmong(bareHeadings(document, !headed.some(({ title }) => title.version)));
  return [...headed, ...bare].sort((a, b) => a.heading.start - b.heading.start);
}
var SAYS_UNRELEASED = /^\W{0,3}(?:unreleased|released?(?: date)?\W{1,4}tb[ad])\W*$|^(?:.{0,40} is |\W{0,3})not yet released/i;
function sectionAt(file, document, { heading, title }, end) {
  const firstLine = document.prose.slice(heading.end, heading.end + 3).find((line) => line.trim()) ?? "";
  const unreleased = title.unreleased || SAYS_UNRELEASED.test(firstLine);
  const { text: text2, version: version2 } = title;
  return { document, file, title: text2, version: version2, unreleased, line: heading.start + 1, start: heading.end, end };
}
var untitled = (file, document, end) => ({
  document,
  file,
  title: "",
  line: 1,
  start: 0,
  end,
  unreleased: false
});
function readChangelogFile(file, text2, tagPrefix = "") {
  const document = readDocument(text2, dialectOf(file));
  const openings = openingsIn(document);
  const startOf2 = (at) => openings[at]?.heading.start ?? document.source.length;
  const hasPrefix = ({ title }) => ` ${title.text}`.replace(/[[(]/g, " ").includes(` ${tagPrefix}`);
  const isShared = tagPrefix.length > 1 && openings.some(hasPrefix);
  const sections = openings.flatMap((opening, at) => {
    const isAnothers = isShared && opening.title.name !== "" && !hasPrefix(opening);
    return isAnothers ? [] : sectionAt(file, document, opening, startOf2(at + 1));
  });
  return { preamble: untitled(file, document, startOf2(0)), sections };
}
var readSections = (file, text2, tagPrefix) => readChangelogFile(file, text2, tagPrefix).sections;
function wholeSection(file, text2) {
  const document = readDocument(text2, dialectOf(file));
  return untitled(file, document, document.source.length);
}

// src/changelog/notes.ts
var DECLARATION = /in[- ]place updates?\s*:\s*unsupported\b[^\p{L}]{0,200}/iu;
var saidIn = ({ text: text2 }) => isUnticked(text2) ? "" : plain(withoutStruckOut(text2.slice(0, 2e4)));
function codeAfter({ document, end }, block, next) {
  const lines = document.visible.slice(block.line, next ? next.line - 1 : end);
  return lines.filter((line, at) => !document.prose[block.line + at] && /^[^`~]*\w/.test(line));
}
var goesOn = (block, next) => next.kind === "paragraph" || next.kind === "item" && (block.kind !== "item" || next.depth > block.depth);
function declarationIn(section, blocks) {
  for (const [at, block] of blocks.entries()) {
    const rest = /unsupported/i.test(block.text) ? saidIn(block).split(DECLARATION)[1] : void 0;
    if (rest === void 0) continue;
    const next = blocks[at + 1];
    const following = next && goesOn(block, next) ? saidIn({ ...next, text: next.text.replace(/^\[ \] /, "") }) : "";
    const hasTwoWords = (text2) => new RegExp("\\p{L}\\s+\\S", "u").test(text2);
    const steps = [rest, ...codeAfter(section, block, next), following].find(
      (text2) => hasTwoWords(text2) && !isPlaceholder(text2)
    );
    if (steps) return steps;
  }
  return void 0;
}
var searchable = (text2) => onOneLine(text2.toLowerCase().replace(/[\\`*]|^[ >]*>/gm, ""));
var mentions = (notes2, text2) => searchable(withoutStruckOut(notes2.visible)).includes(searchable(text2));
var joinNotes = (parts) => ({
  text: parts.map(({ text: text2 }) => text2).filter(Boolean).join("\n\n"),
  visible: parts.map(({ visible }) => visible).join("\n"),
  entries: parts.flatMap(({ entries }) => entries),
  declaration: parts.find(({ declaration }) => declaration)?.declaration
});
function readNotes(sections, version2) {
  const parts = sections.map((section) => {
    const { document, start, end, title, line } = section;
    const blocks = blocksOf(section);
    const first = title && sections.length > 1 ? line - 1 : start;
    const text2 = document.source.slice(first, end).join("\n").trim();
    const visible = document.visible.slice(start, end).join("\n");
    const entries = entriesOf(section, blocks, section.version ?? version2);
    return { text: text2, visible, entries, declaration: declarationIn(section, blocks) };
  });
  return joinNotes(parts);
}
function sectionsBetween(sections, previous, version2) {
  return sections.filter((section) => {
    const early2 = section.unreleased && (!version2 || !isFinal(version2));
    if (!section.version) return early2;
    if (previous && compare(section.version, previous) <= 0) return false;
    return !version2 || compare(section.version, early2 ? finalOf(version2) : version2) <= 0;
  });
}
function readFragment(file, text2, version2) {
  const stem = posix4.basename(file).replace(/\.(md|rst|txt|markdown)$/i, "").replace(/\.\d+$/, "");
  const type = typeName(posix4.extname(stem));
  const notes2 = readNotes([wholeSection(file, text2)], version2);
  const typed = isBreakingTitle(type);
  const entries = notes2.entries.map((entry) => ({
    ...entry,
    breaking: typed || entry.breaking,
    types: [...entry.types, type]
  }));
  return { file, type, breaking: typed, notes: { ...notes2, entries } };
}

// src/checks/notes/file-names.ts
var USUAL_FILE = /^(?:change[-_]?log|changes|history|news|releases|release[-_]?notes)(?:\.(?:md|markdown|rst|txt))?$/i;
var SLOT = /\{(version|major|minor)\}/g;
var UNRELEASED2 = /^(?:unreleased|next|upcoming|pending)$/i;
var hasSlots = (template2) => template2.search(SLOT) !== -1;
function slotMistake(template2) {
  if (/\{\w*\}/.test(template2.replace(SLOT, ""))) return "may hold only `{version}`, `{major}` and `{minor}`";
  const isAmbiguous = template2.includes("{minor}") && !/\{(?:major|version)\}/.test(template2);
  return isAmbiguous ? "needs `{major}` beside `{minor}`" : void 0;
}
var rewrite = (template2, slot, fixed) => template2.split(SLOT).map((part, at) => at % 2 ? slot(part) : fixed(part)).join("");
var globOf = (template2) => rewrite(template2, () => "*", escapeGlob);
function pathFor(template2, { text: text2, order }) {
  const values = { version: text2, major: order.major, minor: order.minor };
  return template2.replace(SLOT, (_, name) => String(values[name]));
}
function contentsOf(template2, path2) {
  const names = Array.from(template2.matchAll(SLOT), ([, name]) => name);
  const pattern = rewrite(template2, (name) => name === "version" ? "([^/]+)" : String.raw`(\d+)`, escapeRegExp);
  const match = new RegExp(`^${pattern}$`).exec(path2);
  if (!match) return void 0;
  const valueOf = (name) => names.includes(name) ? match[names.indexOf(name) + 1] : void 0;
  const [whole2, major, minor] = [valueOf("version"), valueOf("major"), valueOf("minor")];
  if (whole2 !== void 0 && UNRELEASED2.test(whole2)) return { holds: "unreleased" };
  const version2 = parseLooseVersion(whole2 ?? `${major ?? ""}.${minor ?? 0}`);
  if (!version2) return void 0;
  if (whole2 !== void 0) return { holds: "version", version: version2 };
  return { holds: minor === void 0 ? "major line" : "minor line", version: version2 };
}
function mayHoldNotes(file, previous, version2) {
  if (file.holds === "unreleased") return true;
  if (version2 && compare(file.version, finalOf(version2)) > 0) return false;
  if (!previous || compare(file.version, previous) > 0) return true;
  const [own, last] = [file.version.order, previous.order];
  if (file.holds === "major line") return own.major === last.major;
  return file.holds === "minor line" && own.major === last.major && own.minor === last.minor;
}

// src/checks/notes/files.ts
async function usualChangelogs(files) {
  const names = [...(await files.root()).keys()].filter((name) => USUAL_FILE.test(name));
  const found = (await Promise.all(names.map((name) => files.file(name)))).filter((file) => file !== void 0);
  return found.filter((file, at) => found.findIndex(({ sha }) => sha === file.sha) === at);
}
async function namedChangelogs(files, changelog) {
  if (!hasSlots(changelog)) return [await files.file(changelog)].filter((file) => file !== void 0);
  const found = await files.glob([globOf(changelog)]);
  return found.map((file) => ({ ...file, name: contentsOf(changelog, file.path) })).filter(({ name }) => name);
}
var notInCommit = (changelog) => new ConfigError(
  `The changelog ${quote(changelog)} ${hasSlots(changelog) ? "names no file" : "is not"} in this commit.`,
  "Add the file, or correct `changelog`. The path starts at the root of the repository, and its case matters."
);
var filesBetween = (found, previous, version2) => found.filter(({ name }) => !name || mayHoldNotes(name, previous, version2));
function newestFirst({ name: a }, { name: b }) {
  if (a?.version && b?.version) return compare(b.version, a.version);
  return Number(!b?.version) - Number(!a?.version);
}
async function readText(files, file) {
  const { value, problem } = await files.read(file, (text2) => text2);
  if (problem) throw unreadableFile(problem);
  return value;
}
function parse({ path: path2, name }, text2, { tagPrefix, version: version2 }) {
  const { sections, preamble } = readChangelogFile(path2, text2, tagPrefix);
  const whole2 = { ...preamble, end: preamble.document.source.length };
  if (name?.holds === "unreleased") return { sections: [{ ...whole2, unreleased: true }], preambles: [] };
  const isOneRelease = name?.holds === "version" || name?.holds === "minor line" && !sections.length;
  if (!isOneRelease) return { sections, preambles: [preamble] };
  const isOurFinal = version2 !== void 0 && !isFinal(version2) && compare(name.version, finalOf(version2)) === 0;
  const unreleased = isOurFinal || sections[0]?.unreleased === true;
  return { sections: [{ ...whole2, version: name.version, unreleased }], preambles: [] };
}
async function readChangelog(files, found, readFor) {
  const readOne = async (file) => {
    try {
      return parse(file, await readText(files, file), readFor);
    } catch (thrown) {
      const isOfThisFile = thrown instanceof ConfigError && thrown.place.file === file.path;
      if (!isOfThisFile || file.name) throw thrown;
      return { sections: [], preambles: [], unreadable: thrown };
    }
  };
  const parts = await Promise.all(found.toSorted(newestFirst).map(readOne));
  return {
    sections: parts.flatMap(({ sections }) => sections),
    preambles: parts.flatMap(({ preambles }) => preambles),
    unreadable: parts.find(({ unreadable: unreadable3 }) => unreadable3)?.unreadable
  };
}

// src/checks/notes/gather.ts
var isOf = (section, version2) => section.version !== void 0 && version2 !== void 0 && compare(section.version, version2) === 0;
var isUnfinished = (scope) => isOrdinaryPreview(scope) || scope.head.version !== void 0 && !isFinal(scope.head.version);
var hasVersions = ({ sections }) => sections.some(({ version: version2 }) => version2);
async function announcedVersion(files, policy2) {
  const { changelog: path2, "tag-prefix": tagPrefix } = policy2;
  const found = await (path2 ? namedChangelogs(files, path2) : usualChangelogs(files));
  if (path2 && !hasSlots(path2) && !found.length) throw notInCommit(path2);
  const newest = path2 ? found.toSorted(newestFirst).slice(0, 2) : found;
  const changelog = await readChangelog(files, newest, { tagPrefix });
  if (changelog.unreadable && !hasVersions(changelog)) throw changelog.unreadable;
  let top;
  for (const { version: version2 } of changelog.sections) if (version2 && (!top || compare(version2, top) > 0)) top = version2;
  return changelog.sections.some((section) => section.unreleased && isOf(section, top)) ? void 0 : top;
}
async function pastChangelogs(revision, today) {
  const path2 = await specAt(revision, today.changelog, ({ changelog }) => changelog);
  const named3 = path2 ? await namedChangelogs(revision.files, path2) : [];
  return named3.length ? { path: path2, found: named3 } : { found: await usualChangelogs(revision.files) };
}
async function changelogsOf(scope) {
  const { head, policy: policy2, past } = scope;
  const path2 = policy2.changelog;
  if (past) return pastChangelogs(head, policy2);
  if (!path2) return { found: await usualChangelogs(head.files) };
  const found = await namedChangelogs(head.files, path2);
  if (!found.length && !(hasSlots(path2) && isOrdinaryPreview(scope))) throw notInCommit(path2);
  return { path: path2, found };
}
function unplacedEntries({ preambles, sections }, counted, version2) {
  const isCounted = new Set(counted);
  const unreleased = sections.filter((section) => section.unreleased && !isCounted.has(section));
  return readNotes([...preambles, ...unreleased], version2).entries.filter(({ breaking: breaking2 }) => breaking2);
}
async function strayEntries(scope, changelog, counted) {
  const { previous, policy: policy2, head } = scope;
  const entries = unplacedEntries(changelog, counted, head.version);
  if (!entries.length || !previous) return entries;
  const found = filesBetween((await pastChangelogs(previous, policy2)).found, previous.version, head.version);
  const before = await readChangelog(previous.files, found, { tagPrefix: policy2["tag-prefix"] });
  const old = new Set(unplacedEntries(before, []).map(({ text: text2 }) => text2));
  return entries.filter(({ text: text2 }) => !old.has(text2));
}
async function fromChangelog(scope) {
  const { head, previous, policy: policy2, changesOnly } = scope;
  const { version: version2 } = head;
  const { path: path2, found } = await changelogsOf(scope);
  if (!path2 && !found.length) return void 0;
  const highest = isOrdinaryPreview(scope) ? void 0 : version2;
  const files = filesBetween(found, previous?.version, highest);
  const changelog = await readChangelog(head.files, files, { tagPrefix: policy2["tag-prefix"], version: version2 });
  const sections = sectionsBetween(changelog.sections, previous?.version, highest);
  const own = sections.find((section) => isOf(section, version2));
  const isElsewhere = isUnfinished(scope) ? hasVersions(changelog) : changelog.sections.some((one) => isOf(one, version2));
  if (changelog.unreadable && !isElsewhere) throw changelog.unreadable;
  const place2 = own ?? (path2 && hasSlots(path2) && !isUnfinished(scope) ? void 0 : sections[0]);
  const expected = path2 && version2 ? pathFor(path2, version2) : path2;
  return {
    source: "changelog",
    sections,
    file: place2?.file ?? expected ?? changelog.preambles[0]?.file,
    line: place2?.line,
    isOwnFile: path2?.includes("{version}"),
    hasSection: own !== void 0,
    strays: own || changesOnly ? [] : await strayEntries(scope, changelog, sections)
  };
}
var markdown = (text2) => wholeSection("notes.md", text2.replace(/\r\n?/g, "\n"));
async function fromRelease({ github, tag, mode, publishedAnyway }) {
  if (!github || tag === void 0 || mode !== "release") return void 0;
  const [own, refused] = await Promise.all([github.releaseNotes(tag), publishedAnyway()]);
  if (own === void 0) return void 0;
  const others2 = await Promise.all(refused.map(({ label }) => github.releaseNotes(label)));
  const sections = [own, ...others2].map((body) => markdown(body ?? ""));
  return { source: "release", sections, hasSection: true, strays: [] };
}
async function locate(scope) {
  const { notes: notes2 } = scope.options;
  if (notes2 !== void 0) return { source: "input", sections: [markdown(notes2)], hasSection: true, strays: [] };
  const found = await fromChangelog(scope) ?? await fromRelease(scope);
  return found ?? { source: "none", sections: [], hasSection: false, strays: [] };
}
var NOT_A_FRAGMENT = /(?:^|\/)(?:\.|(?:readme|_?template)(?:\.(?:md|rst|txt))?$)|\.(?:jinja2?|j2|toml|ini|py)$/i;
async function newFragments({ policy: policy2, head, previous }) {
  const folder = policy2.fragments;
  if (!folder) return [];
  const [before = [], after] = await Promise.all([previous?.files.glob([folder]), head.files.glob([folder])]);
  const old = new Set(before.map(({ path: path2 }) => path2));
  const added = after.filter(({ path: path2 }) => !old.has(path2) && !NOT_A_FRAGMENT.test(path2.slice(folder.length)));
  return Promise.all(added.map(async (file) => readFragment(file.path, await readText(head.files, file), head.version)));
}
var gatherNotes = gatheredOnce(async (scope) => {
  const [{ sections, ...found }, fragments] = await Promise.all([locate(scope), newFragments(scope)]);
  const pending = isUnfinished(scope) ? fragments.map(({ notes: notes3 }) => notes3) : [];
  const notes2 = joinNotes([readNotes(sections, scope.head.version), ...pending]);
  const hasSection = found.hasSection || isUnfinished(scope) && notes2.entries.length > 0;
  return { ...notes2, ...found, hasSection, fragments };
});

// src/checks/surfaces/read.ts
async function readerFor({ symbols: symbols2, preset, ...selector }) {
  if (symbols2) return (await import("./checks-surfaces-symbols-reader.lazy.js")).symbolReader(symbols2);
  if (preset) return (await import("./checks-surfaces-presets-index.lazy.js")).presetReader(preset);
  return nameReader(selector);
}
var joined = (parts) => ({
  found: parts.flatMap(({ found }) => found),
  problems: parts.flatMap(({ problems }) => problems)
});
async function readFile(commit, reader, file) {
  if (!reader.reads(file.path)) return joined([]);
  const { value, problem } = await commit.read(file, (text2) => reader.read(file.path, text2));
  return problem ? { found: [], problems: [problem] } : { found: [value], problems: [] };
}
var readFiles = async (commit, reader, files) => joined(await Promise.all(files.map((file) => readFile(commit, reader, file))));
async function allNames(commit, selector, globs) {
  const [reader, files] = await Promise.all([readerFor(selector), commit.glob(globs)]);
  const { found, problems } = await readFiles(commit, reader, files);
  return { names: reader.names(found), problems };
}

// src/checks/surfaces/compare.ts
var readAlike = ({ selector: a }, { selector: b }) => a.pattern === b.pattern && a.key === b.key;
async function readUnchanged(commit, reader, unchanged, changed) {
  const sidesWith = (parts2) => changed.map((side) => joined([side, ...parts2]).found);
  function neededAmong(files, parts2) {
    const isNeeded = reader.needsUnchanged?.(...sidesWith(parts2));
    return new Set(files.filter(({ path: path2 }) => isNeeded?.(path2)));
  }
  function showEnough(parts2) {
    const sides = sidesWith(parts2);
    return sides.every((found) => reader.names(found).length > 0) && !reader.missing?.(sides.flat()).length;
  }
  const needed = neededAmong(unchanged, []);
  const first = await readFiles(commit, reader, [...needed]);
  const unlikely = ({ path: path2 }) => Number(!reader.isLikely?.(path2));
  const others2 = unchanged.filter((file) => !needed.has(file)).sort((a, b) => unlikely(a) - unlikely(b));
  const searched = await readUntil(
    others2,
    (file) => readFile(commit, reader, file),
    (parts2) => showEnough([first, ...parts2])
  );
  const late = searched.length ? neededAmong(others2.slice(searched.length), searched) : [];
  const parts = [first, ...searched, await readFiles(commit, reader, [...late])];
  const counted = showEnough(parts) ? parts.toSpliced(1, searched.length) : parts;
  return { found: joined(parts).found, problems: joined(counted).problems };
}
async function compareSides(surface, before, after, ignored) {
  const [oldReader, reader] = await Promise.all([readerFor(before.selector), readerFor(after.selector)]);
  const files = readAlike(before, after) ? diffFiles(before.files, after.files) : { before: before.files, after: after.files, same: [] };
  const changed = await Promise.all([
    readFiles(before.commit, oldReader, files.before),
    readFiles(after.commit, reader, files.after)
  ]);
  const unchanged = await readUnchanged(after.commit, reader, files.same, changed);
  const [was, is] = [joined([changed[0], unchanged]), joined([changed[1], unchanged])];
  const { changes, problemBefore, problemAfter } = reader.compare(was.found, is.found, surface);
  const factsOf2 = (side, { found, problems }, problem) => ({
    files: side.files.length,
    hasNames: reader.names(found).length > 0,
    problem: problems.find(({ file }) => !ignored.has(file)) ?? problem
  });
  return {
    before: factsOf2(before, was, problemBefore),
    after: factsOf2(after, is, problemAfter),
    missing: reader.missing?.([...was.found, ...is.found]) ?? [],
    changes: changes.filter(({ place: place2 }) => !ignored.has(place2.file ?? ""))
  };
}

// src/checks/surfaces/reader.ts
var isWrittenForItsFiles = ({ pattern, key: key2 }) => pattern !== void 0 || key2 !== void 0;
var isSameKind = (a, b) => ["symbols", "preset", "pattern", "key"].every(
  (name) => a[name] === void 0 === (b[name] === void 0)
);

// src/checks/surfaces/gather.ts
var ownSpec = (revision, name, today) => specAt(revision, today, ({ surfaces: surfaces2 }) => surfaces2[name]);
var selectorOf = (own, today) => isWrittenForItsFiles(today) && isSameKind(own, today) ? own : today;
async function sideBefore(previous, name, today) {
  const own = await ownSpec(previous, name, today);
  const globs = isWrittenForItsFiles(today) ? [own.files] : [own.files, today.files];
  const listed2 = await Promise.all(globs.map((files2) => previous.files.glob(files2)));
  const files = [...new Map(listed2.flat().map((file) => [file.path, file])).values()];
  return { commit: previous.files, selector: selectorOf(own, today), files };
}
async function leftOut(before, after) {
  const named3 = new Set(after.files.map(({ path: path2 }) => path2));
  const unnamed = before.files.filter(({ path: path2 }) => !named3.has(path2));
  const existing = await Promise.all(unnamed.map(({ path: path2 }) => after.commit.file(path2)));
  return new Set(existing.flatMap((file) => file?.path ?? []));
}
async function withoutKnown(changes, kind, side, globs) {
  if (!changes.some((change) => change.kind === kind)) return changes;
  const known = new Set((await allNames(side.commit, side.selector, globs)).names.map(placeOf));
  return changes.filter((change) => change.kind !== kind || !known.has(placeOf(change.name)));
}
async function realChanges(all, before, after, today) {
  const judged = all.filter(({ kind }) => kind !== "added" || today.added !== "allowed");
  if (!isWrittenForItsFiles(today)) return judged;
  const changes = await withoutKnown(judged, "added", { ...before, selector: after.selector }, today.files);
  if (readAlike(before, after)) return changes;
  return withoutKnown(changes, "removed", { ...after, selector: before.selector }, today.files);
}
async function droppedSymbols(symbols2, before, after, ignored) {
  if (!symbols2 || isDeepStrictEqual2(symbols2, after.selector.symbols)) return [];
  const selector = { symbols: symbols2 };
  const dropped = await compareSides("", { ...before, selector }, { ...after, selector }, ignored);
  return dropped.after.problem ? [] : dropped.changes.filter(({ kind }) => kind === "removed");
}
async function namesAt(release2, name, today) {
  const own = await ownSpec(release2, name, today);
  return { tag: release2.label, names: (await allNames(release2.files, selectorOf(own, today), own.files)).names };
}
async function gatherSurface(scope, name, spec) {
  const { head, previous } = scope;
  const own = await ownSpec(head, name, spec);
  const today = { ...selectorOf(own, spec), files: own.files, added: spec.added };
  const [files, earlierSide, earlierPolicy] = await Promise.all([
    head.files.glob(today.files),
    previous && sideBefore(previous, name, today),
    previous && policyOf(previous)
  ]);
  const earlierSpec = earlierPolicy?.surfaces[name];
  const after = { commit: head.files, selector: today, files };
  const before = earlierSide ?? after;
  const ignored = await leftOut(before, after);
  const [comparison, dropped] = await Promise.all([
    compareSides(name, before, after, ignored),
    droppedSymbols(earlierSpec?.symbols, before, after, ignored)
  ]);
  const found = await realChanges(comparison.changes, before, after, today);
  const reported = new Set(found.map((change) => placeOf(change.name)));
  const changes = [...found, ...dropped.filter((change) => !reported.has(placeOf(change.name)))];
  const line = changes.some(({ kind }) => spec[kind] === "deprecation") ? await scope.earlierInLine() : [];
  const symbols2 = today.symbols && unique([...today.symbols, ...earlierSpec?.symbols ?? []]);
  return {
    ...comparison,
    changes,
    name,
    spec,
    previous: previous && {
      isBelowSince: isBelow(previous, spec.since),
      hadPolicy: earlierPolicy !== void 0,
      hadSurface: earlierSpec !== void 0
    },
    earlier: await Promise.all(line.map((release2) => namesAt(release2, name, { ...today, symbols: symbols2 })))
  };
}
async function gatherSurfaces(scope) {
  const [surfaces2, formats2, notes2] = await Promise.all([
    Promise.all(inForce(scope, scope.policy.surfaces).map(([name, spec]) => gatherSurface(scope, name, spec))),
    gatherFormats(scope),
    gatherNotes(scope)
  ]);
  return { surfaces: surfaces2, formats: formats2.versions, notes: notes2 };
}

// src/checks/surfaces/presets/names.ts
var PRESETS = ["beam-state", "beam-transforms", "flink-state", "flink-uids"];

// src/checks/surfaces/weakening.ts
var lastPartOf = (name) => name.slice(name.lastIndexOf(".") + 1);
async function stillThere(names, was, is, { files }) {
  if (!was.symbols) return true;
  const today = await Promise.all([was.files, is.files].map((globs) => allNames(files, was, globs)));
  const lastNames = new Set(today.flatMap((found) => found.names.map(({ name }) => lastPartOf(name))));
  return today.some(({ problems }) => problems.length > 0) || names.some(({ name }) => lastNames.has(lastPartOf(name)));
}
async function seesLess(was, is, at) {
  const onToday = isWrittenForItsFiles(is) && isSameKind(was, is);
  const [commit, globs] = onToday ? [at.files, is.files] : [at.previous.files, was.files];
  const [old, fresh] = await Promise.all([allNames(commit, was, globs), allNames(commit, is, globs)]);
  if (old.problems.length > fresh.problems.length) return true;
  const shortened = is.symbols && !was.symbols ? fresh.names.map((found) => ({ ...found, name: lastPartOf(found.name) })) : [];
  const seen = groupBy([...fresh.names, ...shortened], placeOf);
  const missed = old.names.filter((name) => {
    const same = seen.get(placeOf(name));
    return !same || name.value !== void 0 && same.every((found) => found.value === void 0);
  });
  return missed.length > 0 && stillThere(missed, was, is, at);
}

// src/checks/surfaces/policy.ts
var consequence = union([
  _enum(["forbidden", "migration", "deprecation", "breaking", "allowed"]),
  mapOf({ note: about("Text that the notes must hold.", text) })
]);
var ASKS2 = {
  allowed: [],
  note: ["bump", "note"],
  breaking: ["bump", "entry"],
  deprecation: ["bump", "entry", "deprecation"],
  migration: ["bump", "entry", "migration"],
  forbidden: ["bump", "entry", "note", "deprecation", "migration", "never"]
};
var asks2 = (value) => ASKS2[typeof value === "object" ? "note" : value];
var weakerIfItAsksLess = weakerIf((was, is) => dropsAnItem(asks2(was), asks2(is)));
var SYMBOL = /^[^\s.:,()<>]+(?:(?:\.|::)[^\s.:,()<>]+)*$/;
var notAName = (name) => `must be a name such as \`Entry\` or \`Codec.encode\`, not ${quote(name)}`;
var symbols = listOf(text.check(rule((name) => !SYMBOL.test(name) && notAName(name)))).check(
  rule((names) => !names.length && "is empty"),
  rule((names) => names.length > 0 && names.every((name) => name.startsWith("!")) && "only leaves names out")
);
var SELECTOR_KEYS = ["symbols", "preset", "pattern", "key"];
var SURFACE_KEYS = {
  files: key("The files that hold the names.", paths, weakerIf(leavesOutAFile)),
  symbols: key(
    "Types, tables and functions whose layout is stored. May hold `*`, or be an annotation such as `@Entity`.",
    optional(symbols),
    neverWeaker
  ),
  preset: key("Names that a framework keeps state under.", optional(_enum(PRESETS)), neverWeaker),
  pattern: key(
    "A regex with the group `name`, and maybe `value`.",
    optional(regex(({ names }) => !names.includes("name") && "needs a group called `name`, as in `(?<name>\\w+)`")),
    neverWeaker
  ),
  key: key("A dotted key in JSON, TOML or YAML; `.` is the whole file.", optional(text), neverWeaker),
  format: key("The format whose migration `migration` means. By default, any.", optional(text), weakerIfChanged),
  added: key("What adding a name needs.", prefault(consequence, "allowed"), weakerIfItAsksLess),
  removed: key("What removing or renaming a name needs.", prefault(consequence, "forbidden"), weakerIfItAsksLess),
  changed: key("What giving a name another value needs.", prefault(consequence, "forbidden"), weakerIfItAsksLess),
  since
};
var compareSurface = async (was, is, at) => {
  const changes = await keyByKey(SURFACE_KEYS)(was, is, at);
  const oldSelector = changes.find(
    (change) => change.was !== void 0 && SELECTOR_KEYS.includes(change.path[at.path.length] ?? "")
  );
  const weakens = was && is && oldSelector && await seesLess(was, is, at);
  return changes.map((change) => weakens && change === oldSelector ? { ...change, weakens } : change);
};
var KEYS = {
  surfaces: key(
    "Named things that other code or a running job relies on.",
    prefault(record(string(), sectionOf(SURFACE_KEYS).check(exactlyOne(...SELECTOR_KEYS))), {}),
    nameByName(compareSurface)
  )
};
function mistakes3({ surfaces: surfaces2, formats: formats2 }) {
  const names = Object.keys(formats2);
  return Object.entries(surfaces2).flatMap(([name, { format }]) => {
    if (format === void 0 || names.includes(format)) return [];
    const fix = names.length ? `Did you mean ${quote(nearest(format, names))}?` : "Declare it under `formats`.";
    const complaint = `names ${quote(format)}, which is not one of the policy's formats`;
    return { path: ["surfaces", name, "format"], complaint, fix };
  });
}

// src/checks/surfaces/rules/unreadable.ts
function describeNothing({ spec, missing }, { files }) {
  const symbols2 = missing.length ? missing : spec.symbols;
  if (!files) return "matches no file";
  if (symbols2?.every((symbol) => symbol.startsWith("@"))) return `has no type that is marked ${quoteAll(symbols2, "or")}`;
  if (symbols2) return `has no type, table or function called ${quoteAll(symbols2, "or")}`;
  return `has no names for the ${spec.preset ? `preset ${quote(spec.preset)}` : describeSearch(spec)}`;
}
function fixFor({ symbols: symbols2, preset }, { problem }, at) {
  if (at && problem) return "A past release cannot be mended. Compare the two yourself, then waive this.";
  if (at) return "If the surface is new, give it `since` in the policy. If its files moved, list the old ones too.";
  if (symbols2 && problem)
    return `Write it more plainly, or guard it with a \`pattern\` in place of \`symbols\`. ${NEEDS_WAIVER}`;
  if (symbols2) return "Correct the surface's `symbols` or its `files`.";
  if (preset) return "Correct the file, or make the surface's `files` hold all of the job's source and its constants.";
  return "Correct the file, or the surface's `files` and its `pattern` or `key`.";
}
function unreadable2(surface, side, at) {
  const [{ name, spec }, { problem }] = [surface, side];
  const line = at && problem?.line ? ` (line ${problem.line})` : "";
  const cause = problem ? describeProblem(problem) + line : `${quoteAll(spec.files)} ${describeNothing(surface, side)}`;
  const message = `The surface ${quote(name)} cannot be read${at ? ` at ${quote(at)}` : ""}: ${cause}.`;
  const details = { subject: name, ...placeIfCurrent(problem ?? {}, at) };
  return finding6("surface.unreadable", message, fixFor(spec, side, at), details);
}
function mayBeNew({ spec, previous }) {
  return previous?.hadPolicy === true && !(previous.hadSurface && isWrittenForItsFiles(spec));
}
function judgeReadability(surface, tag) {
  const { spec, before, after, missing, previous } = surface;
  const blocked = (side, at) => ({ findings: [unreadable2(surface, side, at)], comparable: false });
  const mayBeEmpty = before.hasNames && !isWrittenForItsFiles(spec);
  if (after.problem || !after.hasNames && !mayBeEmpty) return blocked(after);
  const findings = missing.length ? [unreadable2(surface, after)] : [];
  const hadNone = previous?.hadSurface === true && !isWrittenForItsFiles(spec) && surface.changes.length > 0;
  if (!before.problem && (before.hasNames || hadNone)) return { findings, comparable: true };
  const isExcused = previous?.isBelowSince === true || !before.problem && mayBeNew(surface);
  return isExcused ? { findings, comparable: false } : blocked(before, tag);
}

// src/checks/surfaces/rules/index.ts
var detailsOf = ({ subject, place: place2 }) => ({ subject, ...place2 });
var isDeprecated = ({ value }) => value === "deprecated";
function undeprecatedIn({ earlier }, { name: was }, { previous }) {
  if (!isDeprecated(was)) return previous?.label;
  const wasDeprecated = (names) => {
    const all = names.filter(({ name }) => name === was.name);
    const inSameFile = all.filter(({ file }) => file === was.file);
    return all.length > 0 && (inSameFile.length ? inSameFile : all).every(isDeprecated);
  };
  return earlier.find(({ names }) => !wasDeprecated(names))?.tag;
}
function judgeDeprecation(surface, change, release2) {
  const tag = change.kind !== "added" && undeprecatedIn(surface, change, release2);
  if (!tag) return [];
  const message = `${change.why}, and it was not deprecated in ${quote(tag)}.`;
  const fix = "Restore it and mark it `deprecated`. It may go after a whole minor line has shipped that way.";
  return [finding6("surface.not-deprecated", message, fix, detailsOf(change))];
}
function lackOfMigration(format, { formats: formats2 }) {
  if (format === void 0) {
    return { lack: "no format's version was raised", fix: "Raise the format's version and ship its migration" };
  }
  const facts = formats2.find(({ name }) => name === format);
  if (!facts) return { lack: `${quote(format)} has no new migration`, fix: `Add a migration to ${quote(format)}` };
  const { current } = facts;
  if (current.problem) return { lack: `the version of ${quote(format)} is not known`, fix: "Make the version readable" };
  return {
    lack: `${quote(format)} is still at version ${current.value}`,
    fix: `Raise the version in ${quote(current.file)} and ship its migration`
  };
}
function judgeMigration({ spec: { format } }, change, release2) {
  const migrated = release2.demands.flatMap(({ migrates }) => migrates ?? []);
  if (format === void 0 ? migrated.length > 0 : migrated.includes(format)) return [];
  const { lack, fix } = lackOfMigration(format, release2);
  const message = `${change.why}, and ${lack}.`;
  return [finding6("surface.needs-migration", message, `${fix}, or undo the change.`, detailsOf(change))];
}
function judgeNote(note, change, { notes: notes2 }) {
  const { why, place: place2 } = change;
  const demand = { bump: "breaking", why, noted: mentions(notes2, note), ...place2 };
  if (demand.noted) return [demand];
  const message = `${why}, and the notes do not say ${quote(note)}.`;
  const fix = `Tell operators what to do in this release's notes, with the words ${quote(note)}.`;
  return [demand, finding6("surface.note-missing", message, fix, detailsOf(change))];
}
function wayOutOfForbidden({ spec }, { kind }) {
  if (kind === "added") return "Take it out again, or waive this.";
  return spec.added === "allowed" ? "Restore it. Adding another name beside it is free." : "Restore it, or waive this.";
}
function judgeChange(surface, change, release2) {
  const needs2 = surface.spec[change.kind];
  const { why, place: place2 } = change;
  const breaking2 = { bump: "breaking", needsEntry: true, why, ...place2 };
  switch (needs2) {
    case "allowed":
      return [];
    case "breaking":
      return [breaking2];
    case "deprecation":
      return [breaking2, ...judgeDeprecation(surface, change, release2)];
    case "migration":
      return judgeMigration(surface, change, release2);
    case "forbidden": {
      const fix = wayOutOfForbidden(surface, change);
      return [finding6("surface.forbidden", `${why}, which the policy never allows.`, fix, detailsOf(change))];
    }
    default:
      return judgeNote(needs2.note, change, release2);
  }
}
function judgeSurfaces(facts, context) {
  if (!facts.surfaces.length) return unchecked("The policy declares no surface.");
  const release2 = { ...facts, ...context };
  const readable = facts.surfaces.map((surface) => ({ surface, ...judgeReadability(surface, context.previous?.label) }));
  const compared = readable.filter(({ comparable }) => comparable).map(({ surface }) => surface);
  const results = [
    ...readable.flatMap(({ findings }) => findings),
    ...compared.flatMap((surface) => surface.changes.flatMap((change) => judgeChange(surface, change, release2)))
  ];
  if (!context.previous) return unchecked(NO_PREVIOUS, results);
  if (!compared.length) return unchecked(`No surface could be compared with ${quote(context.previous.label)}.`, results);
  const touched = compared.flatMap(({ name, changes }) => changes.length ? `${changes.length} in ${quote(name)}` : []);
  const verbs = compared.some(({ spec }) => spec.added !== "allowed") ? "added, removed or changed" : "removed or changed";
  if (touched.length) return outcome(`Names ${verbs}: ${series(touched)}.`, results);
  return outcome(`No name ${verbs} in ${quoteAll(compared.map(({ name }) => name))}.`, results);
}

// src/checks/surfaces/index.ts
var surfaces = {
  title: "Surfaces",
  codes: CODES6,
  keys: KEYS,
  formatKeys: {},
  mistakes: mistakes3,
  covers: () => ({}),
  judgesChanges: true,
  dependsOn: [migrations, formats],
  gather: gatherSurfaces,
  judge: (facts, context) => [judgeSurfaces(facts, context)]
};

// src/checks/notes/codes.ts
var CODES7 = {
  "changelog.breaking-missing": { blocks: "releases" },
  "changelog.note-missing": { blocks: "releases" },
  "changelog.no-section": { blocks: "never" }
};
var finding7 = findingOf(CODES7);

// src/checks/notes/policy.ts
var KEYS2 = {
  changelog: key(
    "It may hold {version}, {major} and {minor}. Default: the usual names in the root.",
    optional(path.check(rule(slotMistake))),
    neverWeaker
  ),
  fragments: key("The folder of towncrier fragments.", optional(path), neverWeaker)
};

// src/checks/notes/rules.ts
var excerpt = ({ text: text2 }) => quote(oneLine(plain(text2.slice(0, 400)), 100));
var placeOf3 = ({ file, line }) => ({ file, line });
function causeOf(type, { entries, fragments, strays, source }) {
  const isOfType = ({ breaking: breaking2, types }) => type === "breaking" ? breaking2 : types.includes(type);
  const kind = type === "breaking" ? "a breaking entry" : `an entry of the type ${quote(type)}`;
  for (const { file, notes: notes2, breaking: breaking2, type: named3 } of fragments) {
    const entry2 = notes2.entries.find(isOfType);
    if (entry2 ?? isOfType({ breaking: breaking2, types: [named3] }))
      return { why: `the new fragment ${quote(file)} is ${kind}`, file, line: entry2?.line ?? 1 };
  }
  const entry = entries.find(isOfType);
  if (entry) return { why: `the notes have ${kind} (${excerpt(entry)})`, ...source === "changelog" && placeOf3(entry) };
  const stray = type === "breaking" ? strays[0] : void 0;
  if (!stray) return void 0;
  const why = `the changelog, which has no section for it, has gained ${kind} (${excerpt(stray)})`;
  return { why, ...placeOf3(stray) };
}
function* demandsOf(notes2, { bumps: bumps2 }) {
  for (const [type, bump] of Object.entries(bumps2)) {
    const cause = causeOf(type, notes2);
    if (cause) yield { bump, entryType: type, ...cause };
  }
}
function nameOf2({ source, file, fragments }) {
  if (source === "input") return "the `notes` input";
  if (source === "release") return "the tag's GitHub Release";
  return quote(file ?? fragments[0]?.file ?? "CHANGELOG.md");
}
function howToAdd2(notes2, version2) {
  const { source, isOwnFile, hasSection } = notes2;
  const what = "the heading `Breaking changes` with an entry that says what operators must do";
  if (source === "none")
    return `Add ${what}: in a new \`CHANGELOG.md\`, the tag's GitHub Release or the \`notes\` input.`;
  if (source !== "changelog" || isOwnFile) return `In ${nameOf2(notes2)}, add ${what}.`;
  if (!version2 || !isFinal(version2)) return `In ${nameOf2(notes2)}, under the section \`Unreleased\`, add ${what}.`;
  return `In ${nameOf2(notes2)}, under ${hasSection ? "the" : "a new"} section ${version2.text}, add ${what}.`;
}
function* missingEntry(notes2, { demands, version: version2 }) {
  const needing = demands.filter(({ needsEntry }) => needsEntry);
  const [first] = needing;
  if (!first || notes2.entries.some(({ breaking: breaking2 }) => breaking2)) return;
  const reasons = needing.map(({ why }) => why);
  const { file, line } = notes2.file ? notes2 : first;
  const message = `The notes have no breaking entry, and ${series(reasons)}.`;
  yield finding7("changelog.breaking-missing", message, howToAdd2(notes2, version2), { file, line });
}
function* missingWords(notes2, { demands }) {
  const isSaid = memo((words) => mentions(notes2, words));
  for (const { needsNote, why, file, line } of demands) {
    if (needsNote === void 0 || isSaid(needsNote)) continue;
    const message = `The notes do not say ${quote(needsNote)}, and ${why}.`;
    const fix = `Tell operators what to do in this release's notes, with the words ${quote(needsNote)}.`;
    yield finding7("changelog.note-missing", message, fix, { file, line });
  }
}
function noSection({ file, isOwnFile }, { text: text2 }) {
  const warn = (message, fix) => finding7("changelog.no-section", message, fix, { file });
  if (!file) {
    const fix = "Add `CHANGELOG.md`, name yours with `changelog`, write the tag's GitHub Release, or pass `notes`.";
    return warn("There is no changelog in the root of the repository.", fix);
  }
  if (isOwnFile) return warn(`There are no notes for ${text2}.`, `Write them in ${quote(file)}.`);
  return warn(`${quote(file)} has no section for ${text2}.`, `Add a heading such as \`## ${text2}\`.`);
}
function judgeNotes(notes2, context) {
  const { entries, source, hasSection, text: text2 } = notes2;
  const { policy: policy2, version: version2, changesOnly } = context;
  const results = [
    ...changesOnly ? [] : demandsOf(notes2, policy2),
    ...missingWords(notes2, context),
    ...missingEntry(notes2, context),
    ...version2 && !hasSection ? [noSection(notes2, version2)] : []
  ];
  const outputs = { releaseNotes: text2 };
  if (!entries.length)
    return {
      ...unchecked(source === "none" ? "There is no changelog." : "The notes have no entries.", results),
      outputs
    };
  const amount = entries.length === 1 ? "1 entry" : `${entries.length} entries`;
  const breaking2 = entries.filter((entry) => entry.breaking).length;
  return { ...outcome(`${amount} in ${nameOf2(notes2)}, ${breaking2 || "none"} breaking.`, results), outputs };
}

// src/checks/notes/index.ts
var notes = {
  title: "Release notes",
  codes: CODES7,
  keys: KEYS2,
  formatKeys: {},
  mistakes: () => [],
  covers: () => ({}),
  judgesChanges: true,
  dependsOn: [protos, golden, migrations, formats, surfaces],
  gather: gatherNotes,
  judge: (facts, context) => [judgeNotes(facts, context)]
};

// src/checks/version/codes.ts
var CODES8 = {
  "version.invalid": { blocks: "always" },
  "version.moved": { blocks: "always" },
  "version.mismatch": { blocks: "releases" },
  "version.bump-too-small": { blocks: "releases", waivable: "sometimes" }
};
var finding8 = findingOf(CODES8);

// src/checks/version/rules.ts
function invalidTag(tag, { "tag-prefix": prefix }, floating) {
  const message = floating ? `${quote(tag)} floats: a full version of its line has the same number or the same commit.` : `${quote(tag)} is not a version such as ${quote(`${prefix ?? "v"}1.4.0`)}.`;
  const fix = "Tag a full version. If this tag is no release of this package, narrow the workflow's `tags` filter so that it does not start the gate.";
  return finding8("version.invalid", message, fix);
}
function movedTag({ tag, from }) {
  const command3 = `git fetch origin ${from} && git tag -f ${shellWord(tag)} ${from} && git push -f origin ${shellWord(`refs/tags/${tag}`)}`;
  return finding8(
    "version.moved",
    `${quote(tag)} passed the gate at ${quote(short(from))}, which is another commit. Users may already have that release.`,
    `Put it back with ${quote(command3)}, and release this commit under a new version. If the first was never published, also list it under \`withdrawn\`.`
  );
}
function mismatch(manifest, version2) {
  if (manifest.problem) {
    const { file: file2, line: line2 } = manifest.problem;
    const fix = "Correct the file or `manifests`. For a version kept elsewhere, use `{ file, symbol }`, `{ file, key }` or `{ file, pattern }`. To drop a file that exists from `manifests` needs a waiver.";
    return finding8(
      "version.mismatch",
      `A manifest's version cannot be read: ${describeProblem(manifest.problem)}.`,
      fix,
      { file: file2, line: line2 }
    );
  }
  const { value, file, line } = manifest;
  if (spells(value, version2)) return void 0;
  return finding8(
    "version.mismatch",
    `${quote(file)} has the version ${quote(value)}, not ${version2.text}.`,
    `Set it to ${version2.text}, and tag that commit.`,
    { file, line }
  );
}
function bumpFor({ bump }, { bumps: bumps2 }) {
  return bump === "breaking" ? bumps2.breaking : bump;
}
function bumpTooSmall({ demands, policy: policy2, version: version2, previous }, required, leastTag = "") {
  if (!version2 || !previous) return [];
  const actual = bumpBetween(previous.version, version2);
  const unmet = demands.filter((demand) => {
    const least = bumpFor(demand, policy2);
    return least !== void 0 && !satisfies(actual, least);
  });
  const [first] = unmet;
  if (!first) return [];
  const size = actual ? `a ${actual} release` : `the same version as ${quote(previous.label)}`;
  const reasons = series(unmet.map(({ why }) => why));
  const message = `${version2.text} is ${size}, but ${reasons}. That needs a ${required} bump.`;
  const types = unmet.flatMap(({ entryType }) => entryType ?? []);
  const onlyNotesAsk = types.length === unmet.length;
  return [
    finding8("version.bump-too-small", message, `Release it as ${quote(leastTag)}.`, {
      file: first.file,
      line: first.line,
      ...onlyNotesAsk && { waivable: true, subject: types.join("+") }
    })
  ];
}
function judgeHiddenRuns({ runsHidden }) {
  const why = "Without `actions: read`, nothing shows whether this tag was deleted after it passed on another commit.";
  return runsHidden ? [{ ...unchecked(why), title: "Moved tag" }] : [];
}
function judgeVersion({ manifests, moved }, context) {
  const { version: version2, previous, demands, policy: policy2, tagFor } = context;
  const isDemanded = (bump) => demands.some((demand) => bumpFor(demand, policy2) === bump);
  const required = (previous && BUMPS.findLast(isDemanded)) ?? "patch";
  const leastTag = previous && tagFor(nextVersion(previous.version, required));
  const outputs = { requiredBump: required, leastTag };
  if (!version2) {
    const next = leastTag ? ` The next release can be ${quote(leastTag)}.` : "";
    return { ...unchecked(`No version yet.${next}`), outputs };
  }
  const findings = [
    ...moved ? [movedTag(moved)] : [],
    ...bumpTooSmall(context, required, leastTag),
    ...manifests.flatMap((manifest) => mismatch(manifest, version2) ?? [])
  ];
  const actual = previous && bumpBetween(previous.version, version2);
  const enough = required === "patch" ? "a patch would do" : `it needs a ${required}`;
  const size = previous ? `A ${actual ?? "patch"} release; ${enough}.` : "A first release.";
  const packages = manifests.length ? `${count(manifests.length, "manifest")} read.` : "No manifests are listed.";
  return { ...outcome(`${size} ${packages}`, findings), outputs };
}

// src/checks/waivers-in-force.ts
function isFor(waived, version2, previous) {
  if (version2) return spells(waived, version2) || spells(waived, finalOf(version2));
  const named3 = parseLooseVersion(waived);
  return !previous || named3 !== void 0 && compare(named3, previous) > 0;
}
var inOneLine = (text2) => text2.trim().replace(/\s+/g, " ");
function withoutSpent(waiver, earlier) {
  const alike = earlier.filter(
    ({ code, reason }) => code === waiver.code && inOneLine(reason) === inOneLine(waiver.reason)
  );
  const spent = new Set(alike.flatMap(({ subject }) => subject));
  return { ...waiver, subject: waiver.subject.filter((subject) => !spent.has(subject)) };
}
async function waiversInForce(waivers, version2, previous) {
  const earlier = previous && waivers.length ? (await policyOf(previous))?.waivers ?? [] : [];
  return waivers.filter((waiver) => waiver.version === void 0 || isFor(waiver.version, version2, previous?.version)).map((waiver) => waiver.version === void 0 ? withoutSpent(waiver, earlier) : waiver).filter(({ subject }) => subject.length > 0);
}
async function waiversWritten({ policy: policy2, past, head }) {
  if (!past) return policy2.waivers;
  const own = (await policyOf(head))?.waivers ?? [];
  return [...policy2.waivers.filter(({ version: version2 }) => version2 !== void 0), ...own];
}

// src/checks/nightly/policy.ts
import { posix as posix5 } from "node:path";

// src/checks/nightly/codes.ts
var CODES9 = {
  "version.off-branch": { blocks: "always" },
  "nightly.missing": { blocks: "always", waivable: "in an emergency" },
  "nightly.pending": { blocks: "always" },
  "nightly.stale": { blocks: "always", waivable: "in an emergency" },
  "nightly.skipped": { blocks: "always" },
  "nightly.unproven": { blocks: "always" },
  "nightly.compatibility": { blocks: "always" },
  "nightly.state-loss": { blocks: "always" },
  "nightly.infra": { blocks: "always", waivable: "in an emergency" },
  "nightly.failed": { blocks: "always" },
  "nightly.retried": { blocks: "always", waivable: "sometimes" },
  "nightly.bootstrap": { blocks: "always" },
  "nightly.wrong-baseline": { blocks: "always", waivable: "in an emergency" },
  "nightly.untested": { blocks: "always", waivable: "in an emergency" },
  "nightly.declared": { blocks: "never" }
};
var finding9 = findingOf(CODES9);
var isLackOfProof = (code) => CODES9[code]?.waivable === "in an emergency";

// src/checks/nightly/list-changes.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
function pairUp(was, is, nameOf4) {
  const pairs = /* @__PURE__ */ new Map();
  const likenesses = [isDeepStrictEqual3, (a, b) => nameOf4(a) === nameOf4(b), () => true];
  for (const isLike of likenesses) {
    for (const [from, old] of was.entries()) {
      const to = is.findIndex((entry, at) => ![...pairs.values()].includes(at) && isLike(old, entry));
      if (to !== -1 && !pairs.has(from)) pairs.set(from, to);
    }
  }
  return pairs;
}
var entryByEntry = (compare2, nameOf4) => async (was, is, at) => {
  if (!was || !is) return weakerIfDropped(was, is, at);
  const changes = [...pairUp(was, is, nameOf4)].map(([from, to]) => {
    const path2 = from === 0 || to === 0 ? at.path : [...at.path, String(to + 1)];
    return compare2(was[from], is[to], { ...at, path: path2 });
  });
  const resized = { path: at.path, was: was.map(nameOf4), is: is.map(nameOf4), weakens: is.length < was.length };
  return (await Promise.all(changes)).flat().concat(is.length === was.length ? [] : resized);
};

// src/checks/nightly/same-code/paths.ts
var WORKFLOWS = ".github/workflows/";
var GITHUB_SETTINGS = [".github/*.{yml,yaml}", `${WORKFLOWS}*.{yml,yaml}`];
var PROSE_EXTENSION = /\.(?:md|markdown|mdx|rst|adoc|asciidoc|png|jpe?g|gif|svg|webp|ico)$/i;
var LICENCE = /(?:^|\/)(?:(?:UN)?LICEN[CS]E|COPYING|NOTICE|README)(?:[-._][A-Z\d]+)*(?:\.txt)?$|^LICENSES\//;
var LICENCE_IN_ANY_CASE = /^licen[cs]e$|(?:^|\/)licen[cs]e\.txt$/i;
var CHANGELOG_NAMES = "CHANGE[-_]?LOG|CHANGES|HISTORY|NEWS|RELEASES|RELEASE[-_]?NOTES";
var MARKUP = String.raw`(?:\.(?:md|markdown|rst|txt|adoc|asciidoc|org|textile|rdoc|pod|wiki|mediawiki|tex|texi|html))?`;
var CHANGELOGS = [
  new RegExp(String.raw`^(?:${CHANGELOG_NAMES})${MARKUP}$`, "i"),
  new RegExp(String.raw`/(?:${CHANGELOG_NAMES})${MARKUP}$`),
  /(?:^|\/)(?:debian\/changelog|src\/changes\/changes\.xml|CHANGELOG-[\d.x]+\.txt)$/
];
var FRAGMENTS = [
  /(?:^|\/)(?:newsfragments|(?:changelog|changes|news|NEWS)\.d|\.(?:changeset|changes|changelog|chloggen|unreleased))\//,
  // changelog.d/12.fix
  /(?:^|\/)(?:changelogs?\/(?:fragments|unreleased)|releasenotes\/notes)\/(?![^/]*\.(?:sql|xml)$)/,
  // changelogs/fragments/timers.yml
  /(?:^|\/)metadata\/(?:android\/)?[^/]+\/changelogs\/\w+\.txt$/,
  // fastlane/metadata/android/en-US/changelogs/42.txt
  /^(?:changelog|changes|news)\/\d+\.txt$/,
  // changelog/123.txt
  // Folders of these names may hold code too: news/12.bugfix, changes/+timers.feature.txt
  /^(?:changelog|changes|news)\/[^/]+\.(?:feature|bugfix|fix|doc|removal|misc|breaking|added|changed|fixed|removed|deprecated|security|trivial)(?:\.\d+)?(?:\.txt)?$/
];
var HOUSEKEEPING = [
  /(?:^|\/)(?:AUTHORS|CONTRIBUTORS|CONTRIBUTING|MAINTAINERS|CODEOWNERS|OWNERS|CREDITS|THANKS|COPYRIGHT)(?:\.txt)?$/,
  // AUTHORS.txt
  /(?:^|\/)(?:\.gitignore|\.mailmap|\.editorconfig|\.git-blame-ignore-revs|\.all-contributorsrc|\.zenodo\.json|CITATION\.cff)$/,
  /^(?:authors|contributors|maintainers)(?:\.(?:txt|ya?ml))?$/i,
  // in the root, in any case
  /^\.github\/(?:ISSUE|DISCUSSION)_TEMPLATE\//
];
var SOURCE_FOLDERS = ["src", "lib", "app", "apps", "pkg", "internal", "cmd"];
var TEST_FOLDERS = ["test", "tests", "__tests__", "testdata", "example", "examples"];
var PACKAGE_PATH = /(?<=^|\/)(?:src\/(?:main|\w+Main)|(?:com|org|net)\/example)\/.*/s;
var TEST_FILES = [
  /_test\.(?:go|py|rb|exs|dart|c|cc|cpp)$/,
  // store_test.go
  /(?:^|\/)(?:test_[^/]*|conftest)\.py$/,
  // test_store.py
  /\.(?:test|spec)\.[cm]?[jt]sx?$/,
  // store.test.ts
  /_spec\.(?:rb|cr|lua|js)$/,
  // store_spec.rb
  /[a-z\d]Tests?\.(?:java|kt|scala|groovy|cs|php|swift)$/
  // StoreTest.java
];
var foldersOf = (path2) => path2.split("/").slice(0, -1);
function matchesGlobs(path2, globs) {
  const fits = (glob) => path2 === glob || [glob, `${glob}/**`].some((one) => compileGlob(one).regex.test(path2));
  const exclusions = globs.filter((glob) => glob.startsWith("!"));
  return globs.some((glob) => !exclusions.includes(glob) && fits(glob)) && !exclusions.some((glob) => fits(glob.slice(1)));
}
function isReleaseNotes(path2, { changelog, fragments }) {
  const places = [changelog?.replace(/\{(?:version|major|minor)\}/g, "*"), fragments].filter((one) => one !== void 0);
  return [...CHANGELOGS, ...FRAGMENTS].some((name) => name.test(path2)) || matchesGlobs(path2, places);
}
function isInDocs(path2) {
  const first = foldersOf(path2).find((folder) => folder === "docs" || SOURCE_FOLDERS.includes(folder));
  return first === "docs";
}
function isProse2(path2, notes2) {
  const byName = [PROSE_EXTENSION, LICENCE, LICENCE_IN_ANY_CASE].some((name) => name.test(path2));
  return byName || isInDocs(path2) || isReleaseNotes(path2, notes2);
}
var isHousekeeping = (path2) => HOUSEKEEPING.some((name) => name.test(path2));
function isTestOrExample(path2) {
  if (path2.startsWith("spec/")) return true;
  const inTestFolder = foldersOf(path2.replace(PACKAGE_PATH, "")).some((folder) => TEST_FOLDERS.includes(folder));
  const isShipped2 = /(?:^|\/)src\/main\//.test(path2);
  return inTestFolder || !isShipped2 && TEST_FILES.some((name) => name.test(path2));
}
var isCoveredByDefault = (path2, notes2 = {}) => !isProse2(path2, notes2) && !isHousekeeping(path2) && !isTestOrExample(path2) && !path2.startsWith(".github/");

// src/checks/nightly/policy.ts
var USUAL_CLASSES = {
  compatibility: "UpdateCompatibilityFailure",
  "state-loss": "StateLossFailure",
  infra: "InfraFailure"
};
var classes = (kind) => prefault(listOf(text), [USUAL_CLASSES[kind]]);
var CLASS_KEYS = {
  compatibility: key("The service refused the update.", classes("compatibility"), weakerIf(dropsAnItem)),
  "state-loss": key("State did not survive the update.", classes("state-loss"), weakerIf(dropsAnItem)),
  infra: key("There is no verdict.", classes("infra"), neverWeaker)
};
function loosensTests(was, is) {
  if (was !== void 0) return was !== false;
  return is === false || compilePattern(is ?? "").test("x");
}
async function narrowsCovers(was, is, at) {
  if (was && is) return leavesOutAFile(was, is, at);
  if (was) {
    const beyondDefault = was.filter((glob) => !isCoveredByDefault(glob) || !isCoveredByDefault(`${glob}/`));
    return leavesOutAFile(beyondDefault, [], at);
  }
  const beside = (file) => {
    const { dir, ext } = posix5.parse(file);
    return ext ? posix5.join(escapeGlob(dir), `**/*${ext}`) : file;
  };
  const source = await at.files.glob(at.coverage.versions.flatMap(({ locator: locator2 }) => locator2.file.map(beside)));
  return source.some(({ path: path2 }) => isCoveredByDefault(path2) && !matchesGlobs(path2, is ?? []));
}
function ignoresMore(was = [], is = []) {
  const isException = (glob) => glob.startsWith("!");
  const added = is.filter((glob) => !isException(glob));
  return dropsAnItem(added, was) || added.length > 0 && dropsAnItem(was.filter(isException), is);
}
var notEmpty = rule((list) => !list.length && "is empty");
var EVENTS = [
  "schedule",
  "workflow_dispatch",
  "push",
  "merge_group",
  "workflow_run",
  "repository_dispatch",
  "release",
  "create"
];
var event = pipe(
  string().check(
    rule(
      (name) => name.startsWith("pull_request") && `cannot be ${quote(name)}, whose runs test code that is on no branch`
    )
  ),
  _enum(EVENTS)
);
var branch = pipe(
  text.check(rule((name) => /\{(?!(?:major|minor)\})\w*\}/.test(name) && "takes only `{major}` and `{minor}`")),
  transform((name) => name.replace(/^refs\/heads\//, ""))
);
var NIGHTLY_KEYS = {
  workflow: key(
    "The workflow's file name.",
    prefault(pipe(text, transform(workflowFile)), NIGHTLY_WORKFLOW),
    weakerIfChanged
  ),
  job: key("The job's name as GitHub shows it. May hold *.", prefault(text, NIGHTLY_JOB), weakerIfChanged),
  step: key("The step that runs the tests. May hold *.", optional(text), weakerIfChanged),
  branch: key(
    "Where a release may be. May be a glob, and may hold {major} and {minor}. Default: the default branch, or one named for the release's line.",
    optional(listOf(branch).check(notEmpty)),
    neverWeaker
  ),
  events: key(
    "What may start the run. With push, ordinary CI is the proof.",
    prefault(listOf(event).check(notEmpty), ["schedule", "workflow_dispatch"]),
    weakerIf((was, is) => dropsAnItem(is, was))
  ),
  "max-age-hours": key(
    "How old the run may be.",
    prefault(number().check(rule((hours) => hours <= 0 && "must be above 0")), 48),
    weakerIf((was, is) => is > was)
  ),
  junit: key("The artifact that holds JUnit XML. May hold *.", optional(text), neverWeaker),
  tests: key(
    "A regex for the upgrade test, which must have passed; or false for any test. Default: a test named for upgrades.",
    optional(union([literal(false), regex()])),
    weakerIf(loosensTests)
  ),
  results: key(
    "`none` makes the named step's success the proof.",
    optional(_enum(["none"])),
    weakerIf((_, is) => is === "none")
  ),
  legs: key(
    "Which legs of a matrix must give proof. `any` is for shards.",
    prefault(_enum(["all", "any"]), "all"),
    weakerIf((_, is) => is === "any")
  ),
  "require-label": key("A green run must show which leg it ran.", prefault(boolean(), false), weakerIfDropped),
  covers: key(
    "Files that may not change after the nightly. Default: all but prose, housekeeping, tests, examples and .github/.",
    optional(listOf(path)),
    weakerIf(narrowsCovers)
  ),
  ignore: key(
    "Files that may change after the nightly, and whose edit clears no red. A format's files always count.",
    optional(listOf(path)),
    weakerIf(ignoresMore)
  ),
  waivable: key(
    "From the next release on, a lack of proof can be waived in an emergency.",
    prefault(boolean(), false),
    neverWeaker
  ),
  classes: key(
    "The exceptions that name each kind of red.",
    prefault(sectionOf(CLASS_KEYS), {}),
    keyByKey(CLASS_KEYS)
  )
};
var nameOf3 = ({ workflow, job }) => `${job} in ${workflow}`;
var KEYS3 = {
  nightly: key(
    "The upgrade test; a list of them; or false for a project that has none.",
    prefault(union([literal(false), listOf(sectionOf(NIGHTLY_KEYS)).check(notEmpty)]), {}),
    entryByEntry(keyByKey(NIGHTLY_KEYS), nameOf3)
  )
};
function mistakesIn({ results, junit, tests, step }, path2) {
  if (!results) return [];
  if (junit ?? tests) return [{ path: path2, complaint: "cannot go with `junit` or `tests`" }];
  return step ? [] : [{ path: path2, complaint: "needs `nightly.step`", fix: "Name the step whose success is the proof." }];
}
function mistakenWaivers({ nightly: nightly2, waivers }) {
  if (nightly2 && nightly2.some(({ waivable }) => waivable)) return [];
  const fix = "Remove the waiver. To allow one in later releases, set `nightly.waivable: true` now.";
  return waivers.flatMap(({ code }, at) => {
    const complaint = `is ${quote(code)}, which can be waived only with \`nightly.waivable: true\``;
    return isLackOfProof(code) ? { path: ["waivers", at, "code"], complaint, fix } : [];
  });
}
function mistakes4(policy2) {
  const nightlies = policy2.nightly || [];
  const pathOf = (at) => nightlies.length > 1 ? ["nightly", at, "results"] : ["nightly", "results"];
  return [...nightlies.flatMap((one, at) => mistakesIn(one, pathOf(at))), ...mistakenWaivers(policy2)];
}

// src/test-output/prefixes.ts
var QUOTED = "\u2506";
var PROGRAMS = [
  /(#\d+) \d+\.\d+/,
  // docker build: `#12 3.141 `
  /(?!(?:ok|FAILED) \|)([A-Za-z][\w.-]*) +\|/,
  // docker compose: `tests-1  | `, but not Deno's `ok | 3 passed`
  /((?:[a-z@/]|[A-Z][a-z])[\w@./-]*[:#][a-z][\w-]*(?::[a-z\d][\w-]*)*):/,
  // turbo: `store:test: `, `store#test: `, and `//:test: ` for the root
  /([a-z@.][\w@./-]* (?:test|e2e)[\w:-]*):/,
  // pnpm: `packages/store test: `
  /(@[\w.-]+\/[\w.-]+):/,
  // lerna: `@acme/store: `
  /(\d{1,4}):/,
  // ctest -V: `2: `
  /\[(?!CROSS-VERSION)(\d{1,2}|[A-Za-z@][\w@./:-]*)\]:?/
  // concurrently, yarn and kubectl: `[0] `, `[store]: `
];
var LOG_HEADS = [
  /(?:\d[\d:.,TZ -]{0,27} )?(?:\[[\w -]{1,40}\] )??\[(?:INFO|WARN|WARNING|ERROR)\]/,
  // Maven: `03:04:05 [main] [INFO] `
  / +\[(?:exec|java|junit)\]/,
  // Ant
  /\d{4}-\d\d-\d\dT[\d:.]+Z/
  // `docker logs -t`
];
var PROJECT = /^(\S+):(?: |$)/;
var atStart = (patterns, after = "") => new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})${after}`);
var PROGRAM = atStart(PROGRAMS, "(?: |$)");
var LOG_HEAD = new RegExp(atStart(LOG_HEADS, "(?: |$)"), "y");
var MAY_BE_PREFIX = atStart([
  /[#[@]| +\[/,
  // `#12`, `[0`, `@acme`
  /\d+(?::(?: |$)|-\d\d-\d\dT)|\d[\d:.,TZ -]*?\[/,
  // `2: `, `2027-01-02T`, `4512 [`
  /(?:[a-z./]|[A-Z][a-z])[^ :#]*?(?:[:#][a-z]| [ |]| test| e2e)/,
  // `store:t`, `db |`, `store test`
  /[A-Z][^ :]*? [ |]/
  // `API-1  |`
]);
function knownPrefix(line) {
  LOG_HEAD.lastIndex = 0;
  if (LOG_HEAD.test(line)) return { length: LOG_HEAD.lastIndex };
  const found = PROGRAM.exec(line);
  return found ? { name: found.slice(1).find(Boolean), length: found[0].length } : void 0;
}
function prefixOf(line, projects) {
  const known = MAY_BE_PREFIX.test(line) ? knownPrefix(line) : void 0;
  if (known || !projects.size) return known;
  const [prefix, name] = PROJECT.exec(line) ?? [];
  return prefix && projects.has(name) ? { name, length: prefix.length } : void 0;
}

// src/checks/policy/codes.ts
var CODES10 = {
  "policy.weakened": { blocks: "always", waivable: true },
  "policy.changed": { blocks: "never" },
  "policy.waived": { blocks: "never" }
};
var finding10 = findingOf(CODES10);

// src/checks/policy/gather.ts
async function readEarlier({ previous, policyOrigin, past }) {
  if (!previous || past) return void 0;
  const [tag, policy2] = [previous.label, await previous.policy()];
  if (policy2 instanceof ConfigError) return { had: "an unreadable policy", tag, error: policy2.message };
  if (policy2 !== void 0) return { had: "a policy", tag, changes: await policyOrigin.changesSince(previous) };
  if (!policyOrigin.exists || await previous.predatesGate()) return { had: "no policy", tag };
  return { had: "the defaults", tag, changes: await policyOrigin.changesSince(previous) };
}
async function gatherPolicy(scope) {
  return { ...scope.policyOrigin, past: scope.past, earlier: await readEarlier(scope) };
}

// src/checks/policy/rules.ts
var HELD_TO_DEFAULTS = [
  "nightly",
  "nightly.max-age-hours",
  "nightly.results",
  "nightly.tests",
  "nightly.covers",
  "nightly.ignore",
  "nightly.legs",
  "warn"
];
var show = (value) => quote(typeof value === "string" ? value : JSON.stringify(value));
function describe({ path: path2, was, is }) {
  const key2 = quote(path2.join("."));
  if (was === void 0) return `${key2} is new: ${show(is)}`;
  if (is === void 0) return isRecord(was) ? `${key2} is gone` : `${key2} is gone (it was ${show(was)})`;
  if (is === false && typeof was === "object") return `${key2} is turned off`;
  return `${key2} changed from ${show(was)} to ${show(is)}`;
}
var WAIVE_OR_RESTORE = "If the change is meant, keep it and waive this. Restore it only if it is not.";
function judgeChange2(change, tag, place2) {
  const message = `Since ${quote(tag)}, ${describe(change)}`;
  if (!change.weakens) return finding10("policy.changed", `${message}.`, "Nothing, if that is meant.", place2);
  const subject = change.path.join(".");
  return finding10("policy.weakened", `${message}, which weakens the gate.`, WAIVE_OR_RESTORE, {
    subject,
    ...place2
  });
}
function judgePolicy({ path: path2, exists, overridden, past, earlier }) {
  if (past) return unchecked("Every release is held to today's policy.");
  const place2 = exists ? { file: path2 } : {};
  const inputs = overridden.map(({ key: key2, input, written, value }) => {
    const message = `The input ${quote(input)} sets ${quote(key2)} to ${show(value)}, where the policy says ${show(written)}.`;
    return finding10("policy.changed", message, "Remove one of the two.", place2);
  });
  if (!earlier) return unchecked(NO_PREVIOUS, inputs);
  const tag = quote(earlier.tag);
  const judged = (changes) => [...inputs, ...changes.map((one) => judgeChange2(one, earlier.tag, place2))];
  switch (earlier.had) {
    case "no policy":
      return unchecked(`${tag} had no policy file to compare with.`, inputs);
    case "the defaults": {
      const loosened = earlier.changes.filter((one) => one.weakens && HELD_TO_DEFAULTS.includes(one.path.join(".")));
      return outcome(`${tag} had no policy file, so the nightly's defaults were compared.`, judged(loosened));
    }
    case "an unreadable policy": {
      const message = `The policy of ${tag} cannot be read, so nothing shows that this one is as strict. ${earlier.error}`;
      const fix = "Compare the two yourself, then waive this.";
      const unreadable3 = finding10("policy.weakened", message, fix, { subject: path2, ...place2 });
      return outcome(`The policy of ${tag} is unreadable.`, [...inputs, unreadable3]);
    }
    case "a policy":
      return outcome(`${earlier.changes.length ? "Changed" : "No rule changed"} since ${tag}.`, judged(earlier.changes));
  }
}

// src/checks/policy/index.ts
var policy = {
  title: "Policy",
  codes: CODES10,
  keys: {},
  formatKeys: {},
  mistakes: () => [],
  covers: () => ({}),
  judgesChanges: false,
  gather: gatherPolicy,
  judge: (facts) => [judgePolicy(facts)]
};

// src/checks/version/gather.ts
import { posix as posix7 } from "node:path";

// src/checks/version/manifest.ts
import { posix as posix6 } from "node:path";
var WORKSPACE_VERSION = "workspace.package.version";
var VERSION_KEYS = /* @__PURE__ */ new Map([
  ["pyproject.toml", ["project.version", "tool.poetry.version"]],
  ["package.json", ["version"]],
  ["Cargo.toml", ["package.version", WORKSPACE_VERSION]]
]);
var MANIFEST_NAMES = [...VERSION_KEYS.keys()];
async function readManifest(path2, text2) {
  const keys = VERSION_KEYS.get(posix6.basename(path2));
  if (!keys)
    throw new Unreadable(`is none of ${MANIFEST_NAMES.join(", ")}, so the policy must say where its version is`);
  const data = await parseStructured(path2, text2);
  for (const key2 of keys) {
    const value = valueAt(data, key2);
    if (typeof value === "string") return { value, line: lineOfKey(text2, key2) };
  }
  if (valueAt(data, "package.version.workspace") === true) return "inherited";
  throw new Unreadable(valueAt(data, "project.dynamic") ? "has a dynamic version" : "states no version");
}

// src/checks/version/gather.ts
async function workspaceVersion(files, crate) {
  for (let folder = posix7.dirname(crate); ; folder = posix7.dirname(folder)) {
    const found = await readValue(files, { file: [posix7.join(folder, "Cargo.toml")], key: WORKSPACE_VERSION });
    if (!found.absent) return found;
    if (folder === ".")
      return { problem: { file: crate, reason: "takes its version from a workspace that has none" }, absent: true };
  }
}
async function manifestVersion(files, file) {
  const { value, problem } = await files.read(file, (text2) => readManifest(file.path, text2));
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
  const { head, policy: policy2, tag, changesOnly } = scope;
  if (changesOnly || !head.version) return { manifests: [] };
  const listed2 = policy2.manifests.filter((entry) => typeof entry === "string" || !isBelow(head, entry.since));
  const [manifests, { passedAt, runsHidden }] = await Promise.all([readManifests(head.files, listed2), scope.tagPast()]);
  return { manifests, moved: tag && passedAt ? { tag, from: passedAt } : void 0, runsHidden };
}

// src/checks/version/policy.ts
import { posix as posix8 } from "node:path";
var bumps = pipe(
  record(string(), _enum(BUMPS)),
  transform(
    (table) => Object.fromEntries([
      ["breaking", "minor"],
      ...Object.entries(table).map(([type, bump]) => [typeName(type), bump])
    ])
  )
).check(
  rule((table) => table.breaking === "patch" && "must be `minor` or `major`", ["breaking"])
);
var isKnownByName = (file) => MANIFEST_NAMES.includes(posix8.basename(file));
var manifestMap = mapOf({ ...LOCATOR_FIELDS, since: about("The first release that had it.", since.schema) }).check(
  rule(({ file, symbol, key: key2, pattern }) => {
    const ways = [symbol, key2, pattern].filter((way) => way !== void 0).length;
    return ways !== 1 && !(ways === 0 && file.every(isKnownByName)) && "needs exactly one of `symbol`, `key` or `pattern`";
  })
);
function dropsAManifest(was, is, at) {
  const filesOf2 = (manifests) => manifests.flatMap((manifest) => {
    if (typeof manifest === "string") return manifest;
    return isBelow(at.previous, manifest.since) ? [] : manifest.file;
  });
  return leavesOutAFile(filesOf2(was), filesOf2(is), at);
}
var KEYS4 = {
  "tag-prefix": key(
    "What stands before the version in a tag. Default: an optional v.",
    optional(string()),
    neverWeaker
  ),
  withdrawn: key("Versions that were yanked or never published.", prefault(listOf(release), []), neverWeaker),
  bumps: key(
    "The least bump for each entry type or heading.",
    prefault(bumps, {}),
    nameByName(weakerIf((was, is) => was !== void 0 && !satisfies(is ?? "patch", was)))
  ),
  manifests: key(
    "The packages that release together.",
    prefault(listOf(union([path, manifestMap])), []),
    weakerIf(dropsAManifest)
  )
};

// src/checks/version/index.ts
var version = {
  title: "Version",
  codes: CODES8,
  keys: KEYS4,
  formatKeys: {},
  mistakes: () => [],
  covers: () => ({}),
  judgesChanges: true,
  dependsOn: [notes],
  gather: gatherVersion,
  judge: (facts, context) => [judgeVersion(facts, context), ...judgeHiddenRuns(facts)]
};

// src/checks/nightly/facts.ts
var ofThisCode = (search) => search.found === "run" && !search.difference ? search : void 0;

// src/checks/nightly/jobs.ts
var isRunning = ({ status }) => status !== "completed";
var hasRun = (job) => !isRunning(job) && job.conclusion !== "skipped";
var isRed = (job) => hasRun(job) && job.conclusion !== "success";
var nameMatcher = (name) => new RegExp(`^${wildcard(name)}$`);
var jobMatcher = (name) => new RegExp(String.raw`(?:^| / )${wildcard(name)}(?: \(.*(?:\)|\.\.\.))?(?: / |$)`);
function originalOf(job, all) {
  const sameStart = (other) => other.name === job.name && other.started_at === job.started_at && other.conclusion === job.conclusion;
  const twins = all.filter((other) => other.run_attempt === job.run_attempt && sameStart(other));
  const earlier = all.filter((other) => other.run_attempt < job.run_attempt && sameStart(other)).sort((a, b) => a.run_attempt - b.run_attempt);
  return (job.started_at ? earlier[twins.indexOf(job)] : void 0) ?? job;
}
function sortJobs(run, all, name) {
  const matcher = jobMatcher(name);
  const matching2 = all.filter((job) => matcher.test(job.name));
  const attempt = all.reduce((latest2, job) => Math.max(latest2, job.run_attempt), run.run_attempt);
  const latest = all.filter((job) => job.run_attempt === attempt);
  const current = [...groupBy(matching2, (job) => job.name).values()].flatMap((tries) => {
    const last = Math.max(...tries.map((job) => job.run_attempt));
    const lastTries = tries.filter((job) => job.run_attempt === last);
    if (last === attempt) return lastTries;
    return latest.length ? lastTries.filter(({ conclusion }) => conclusion !== "skipped") : [];
  });
  const moreToCome = !current.length || current.some((job) => job.run_attempt < attempt) || !latest.some(isRunning);
  return {
    run,
    listed: all.length,
    names: latest.map((job) => job.name),
    executions: matching2.filter((job) => originalOf(job, matching2) === job),
    current: current.map((job) => originalOf(job, matching2)),
    unfinished: current.some(isRunning) || isRunning(run) && moreToCome
  };
}

// src/checks/nightly/leg.ts
var isGreen = ({ job }) => job.conclusion === "success";
var hasRegex = ({ policy: policy2 }) => typeof policy2.tests === "string";
var urlOf = ({ job, run }) => job.html_url ?? run.html_url;
var outputOf = ({ log }, ...steps) => Evidence.merge(steps.flatMap((step) => log?.byStep.get(step) ?? []).map(({ evidence }) => evidence));
var hasTestOutput = (output) => output.has("started", "passed", "failed", "skipped", ...RED_CLASSES);
var ranNoTest = (output) => output.has("empty") && !output.has("passed", "quiet", "task-ran");
var showsUpgradeTest = (output) => output.has("proof", "proof-failed", "proof-skipped", "proof-replayed");
var hasLabel = (output) => output.has("cross-version", "bootstrap");
var anyTestWillDo = ({ policy: policy2, all }) => policy2.tests === false || policy2.tests === void 0 && hasLabel(all);
var ownCheckouts = ({ log, run }) => (log?.checkouts ?? []).filter(
  ({ repository }) => run.html_url.toLowerCase().includes(`/${repository.toLowerCase()}/actions/runs/`)
);

// src/checks/nightly/lasting-reds.ts
var LASTING_CLASSES = ["state-loss", "compatibility"];
var anyRaised = (legs, kind) => legs.some(({ all }) => all.has(kind));
function isUnknownRed({ job, log, named: named3, results }) {
  if (!isRed(job) || log || results.has("failed")) return false;
  if (named3.length && named3.every(({ conclusion }) => conclusion === "skipped")) return false;
  const stepFailed = job.steps.some(({ conclusion }) => conclusion === "failure");
  return stepFailed || job.conclusion === "failure" && hasTestOutput(results);
}
var isKnownByLabel = (leg) => anyTestWillDo(leg) && !showsUpgradeTest(leg.all);
function hasFailed(leg, step) {
  const output = outputOf(leg, step);
  return !output.has("interrupted") && (step.conclusion === "failure" || output.has("step-failed"));
}
function testStepFailed(leg) {
  const { policy: policy2, log, junit, printed, named: named3, job } = leg;
  const hasNoResults = policy2.results === "none" || junit?.problem !== void 0 && !printed.has("passed", "failed");
  const steps = policy2.step ? named3 : job.steps.filter(({ name }) => USUAL_NAME.test(name));
  return log !== void 0 && hasNoResults && steps.some((step) => hasFailed(leg, step));
}
function failedWithoutNames({ printed, results }) {
  const crashed = printed.has("unfinished") && printed.has("step-failed") && !printed.has("interrupted");
  return !results.has("proof") && (crashed || printed.has("uncounted-failure"));
}
var passedOnRetry = (output) => output.has("rerun") && output.has("proof") && output.count("named") <= output.count("proof");
function upgradeTestFailed(leg, anyTest = isKnownByLabel(leg)) {
  const { all, printed, policy: policy2 } = leg;
  const results = leg.results.has("failed") ? leg.results : printed;
  const others2 = anyTest || policy2.results ? 0 : results.count("other-failed");
  const failed2 = results.count("failed") - others2;
  if (all.has("infra", ...LASTING_CLASSES)) return results.has("explained") && failed2 > results.count("explained");
  return failed2 > 0 || failedWithoutNames(leg) || passedOnRetry(all) || testStepFailed(leg);
}

// src/checks/nightly/gather/runs.ts
var HOUR_MS = 36e5;
var WINDOW_HOURS = 14 * 24;
var RUNS_AT_LEAST = 200;
var SAME_TIME_MS = 10 * 6e4;
var isOwn = ({ head_repository, repository, event: event3 }) => head_repository?.id === repository.id && !event3.startsWith("pull_request");
var newestFirst2 = (a, b) => b.created_at - a.created_at || b.run_number - a.run_number || b.id - a.id;
var hoursSince = ({ created_at }) => (now() - created_at) / HOUR_MS;
var isInOrder = (runs) => runs.every((run, at) => run.created_at <= (runs[at - 1] ?? run).created_at + SAME_TIME_MS);
var reachesBack = (runs, hours) => runs.some((run) => hoursSince(run) > hours);

// src/checks/nightly/gather/same-code-runs.ts
var NEAREST = { earlier: 1, redOnSchedule: 14, redOnBranch: 8, redElsewhere: 4 };
var GREEN_RUNS_AT_LEAST = 8;
var looksGreen = ({ conclusion, run_attempt }) => run_attempt === 1 && (conclusion === "success" || conclusion === "skipped");
async function isOlderCode(reader, other, commit) {
  if (!await reader.code.isKnown(other)) return false;
  const [relation, unchanged] = await Promise.all([
    reader.subject.head.files.repository.relation(other, commit),
    reader.code.isUnchanged(other, commit)
  ]);
  return relation === "ancestor" && !unchanged;
}
async function runsToSearch(reader, commit, branches) {
  for (let least = RUNS_AT_LEAST; ; least *= 2) {
    const list = { hasMore: false };
    const enough = (listed2) => {
      list.hasMore = listed2.length >= least;
      return list.hasMore || reachesBack(listed2, WINDOW_HOURS);
    };
    const runs = await reader.runs(enough) ?? [];
    const recent = runs.filter((run) => hoursSince(run) <= WINDOW_HOURS);
    if (!list.hasMore || reachesBack(runs, WINDOW_HOURS)) return recent;
    const oldest = recent.findLast((run) => reader.counts(run, branches));
    if (oldest && await isOlderCode(reader, oldest.head_sha, commit)) return recent;
  }
}
async function unchangedAmong(reader, runs, commit, first) {
  const commits = unique(runs.map(({ head_sha }) => head_sha)).filter((other) => other !== commit);
  const isUnchanged = async (other) => await reader.code.isKnown(other) && reader.code.isUnchanged(other, commit);
  const answers = await readUntil(commits, isUnchanged, (sofar) => sofar.at(-1) === false, first);
  return commits.filter((_, at) => answers[at]);
}
async function sameCodeRuns(reader, commit, own, named3) {
  const branches = [...named3, await reader.workflows.defaultBranch()];
  const runs = await runsToSearch(reader, commit, branches);
  const firstRun = runs.findLast(({ head_sha }) => head_sha === commit);
  const arrived = (firstRun ?? runs[0])?.created_at ?? 0;
  const nearest2 = runs.toSorted((a, b) => Math.abs(a.created_at - arrived) - Math.abs(b.created_at - arrived));
  const isOnBranch = ({ head_branch }) => branches.includes(head_branch ?? "");
  const earlier = nearest2.filter((run) => isOnBranch(run) && run.created_at <= arrived);
  const reds = nearest2.filter((run) => !looksGreen(run));
  const searches = [
    [earlier, NEAREST.earlier],
    [reds.filter(({ event: event3 }) => event3 === "schedule"), NEAREST.redOnSchedule],
    [reds.filter(isOnBranch), NEAREST.redOnBranch],
    [reds.filter((run) => !isOnBranch(run)), NEAREST.redElsewhere]
  ];
  const others2 = await Promise.all(searches.map(([some, first]) => unchangedAmong(reader, some, commit, first)));
  const commits = /* @__PURE__ */ new Set([commit, ...others2.flat()]);
  const isLaterOnJudged = (run) => reader.isOfJudged(run) && run.created_at > (own?.created_at ?? 0);
  const same = runs.filter((run) => run.id !== own?.id && (commits.has(run.head_sha) || isLaterOnJudged(run)));
  const olderGreens = new Set(same.filter(looksGreen).slice(GREEN_RUNS_AT_LEAST));
  if (!olderGreens.size || await reader.workflowAt(commit).mayHideFailures()) return same;
  return same.filter((run) => !olderGreens.has(run));
}

// src/checks/nightly/gather/earlier.ts
var RUNS_A_BATCH = 8;
var RUNS_TO_REPORT = 4;
var GREEN_LOGS = { always: 2, whereHidden: 20 };
async function readTries(reader, jobs, within2) {
  const attempts = [...groupBy(jobs, (job) => job.run_attempt).values()];
  return (await Promise.all(attempts.map((tries) => reader.legsOf(tries, within2)))).flat();
}
var greenLegsOf = gatheredOnce(
  (reader) => memo(async (run) => {
    const jobs = await reader.jobsOf(run);
    const green = jobs.executions.filter(({ conclusion }) => conclusion === "success");
    return readTries(reader, green, jobs);
  })
);
async function readGreenLegs(reader, runs) {
  const older = runs.slice(GREEN_LOGS.always, GREEN_LOGS.whereHidden);
  const ifHidden = async (run) => await reader.workflowAt(run.head_sha).mayHideFailures() ? greenLegsOf(reader)(run) : [];
  const legs = await Promise.all([...runs.slice(0, GREEN_LOGS.always).map(greenLegsOf(reader)), ...older.map(ifHidden)]);
  return legs.flat();
}
function mayStillPass(search, isDeclared, needsNoProof) {
  const legs = ofThisCode(search)?.legs;
  if (!legs) return needsNoProof;
  if (anyRaised(legs, "state-loss")) return false;
  if (anyRaised(legs, "compatibility")) return isDeclared;
  return needsNoProof || !legs.some(({ job }) => isRed(job));
}
function isSureToBlock({ subject }, earlier, judged) {
  const mayBeWaived = subject.policy.waivers.some(({ code }) => code === "nightly.retried");
  const failed2 = (leg) => leg.all.has("proof-failed") && upgradeTestFailed(leg);
  return LASTING_CLASSES.some((kind) => anyRaised(earlier, kind) && !anyRaised(judged, kind)) || earlier.some((leg) => !subject.releasePullRequest && isUnknownRed(leg) || !mayBeWaived && failed2(leg));
}
async function readEarlier2(reader, search, isDeclared) {
  const { head, options, releasePullRequest = false } = reader.subject;
  const judged = ofThisCode(search);
  const commit = judged?.run.head_sha ?? head.files.commit;
  const replaced = judged?.executions.filter((job) => hasRun(job) && !judged.current.includes(job)) ?? [];
  const [attempts, runs] = await Promise.all([
    judged ? readTries(reader, replaced, judged) : [],
    reader.branches().then(({ names }) => sameCodeRuns(reader, commit, judged?.run, names))
  ]);
  const earlier = { legs: attempts, onTestedCommit: [] };
  const decides = (legs) => isSureToBlock(reader, legs, judged?.legs ?? []);
  const needsNoProof = options.startNightly && !options.startsNothing || reader.policy.waivable || releasePullRequest;
  const mayPass = mayStillPass(search, isDeclared, needsNoProof);
  const wanted = mayPass ? runs : runs.slice(0, RUNS_TO_REPORT);
  for (let at = 0; at < wanted.length && !decides(earlier.legs); at += RUNS_A_BATCH) {
    const batch = await Promise.all(wanted.slice(at, at + RUNS_A_BATCH).map((run) => reader.jobsOf(run)));
    const reds = await readUntil(
      batch.filter(({ executions }) => executions.some(isRed)),
      (jobs) => readTries(reader, jobs.executions.filter(isRed), jobs),
      (sofar) => decides(sofar.flat()),
      1
    );
    earlier.legs.push(...reds.flat());
    const ends = batch.flatMap(({ run, current }) => current.filter(hasRun).map((job) => ({ run, job })));
    earlier.onTestedCommit.push(...ends.filter(({ run }) => run.head_sha === commit));
  }
  if (mayPass && !decides(earlier.legs)) earlier.legs.push(...await readGreenLegs(reader, runs));
  return earlier;
}

// src/checks/nightly/gather/hidden-label.ts
import { posix as posix9 } from "node:path";
var LABEL = "SELF-UPDATE (BOOTSTRAP)";
var MOST_FILES = 100;
var MOST_BYTES = 2 ** 20;
var PROSE = /\.(?:md|rst)$/i;
async function locate2(files, shown) {
  const path2 = posix9.normalize(shown.replaceAll("\\", "/")).replace(/^(?:\.{0,2}\/)+/, "");
  const exact = await files.file(path2);
  return exact ? [exact] : files.glob([`**/${escapeGlob(path2)}`]);
}
async function filesAround(files, test) {
  const folder = posix9.dirname(test.path);
  const all = await files.glob([folder === "." ? "**" : `${escapeGlob(folder)}/**`]);
  const others2 = all.filter(({ path: path2, size = 0 }) => path2 !== test.path && size <= MOST_BYTES && !PROSE.test(path2));
  const isPython = ({ path: path2 }) => Number(path2.endsWith(".py"));
  const depth = ({ path: path2 }) => path2.split("/").length;
  return [test, ...others2.sort((a, b) => isPython(b) - isPython(a) || depth(a) - depth(b))].slice(0, MOST_FILES);
}
async function findLabel(files, tests) {
  const folders = await Promise.all(tests.map((test) => filesAround(files, test)));
  const around = [...new Map(folders.flat().map((file) => [file.path, file])).values()];
  const holds = await Promise.all(
    around.map(async (file) => Buffer.from(await files.repository.blob(file)).includes(LABEL))
  );
  return around.find((_, at) => holds[at])?.path;
}
async function findHiddenLabel(leg, files) {
  if (!isGreen(leg) || hasLabel(leg.all)) return void 0;
  const tests = await Promise.all(leg.all.quotes("proof-file").map((path2) => locate2(files, path2)));
  return findLabel(files, tests.flat());
}
function prefetchTestFiles(repository, commit, { tests, results, ...policy2 }) {
  if (tests === false || results || policy2["require-label"]) return;
  const files = new Snapshot(repository, commit);
  const guess = async () => {
    const candidates = await files.glob(["tests/**/test_*.py", "test/**/test_*.py"]);
    const likely = proofNames(
      tests,
      candidates.map(({ path: path2 }) => path2)
    );
    await findLabel(files, candidates.filter(({ path: path2 }) => likely.has(path2)).slice(0, 1));
  };
  void early(guess());
}

// src/checks/nightly/gather/leg-source.ts
async function readDefinitions({ job, run, log }, reader) {
  const hasQuietStep = log?.parts.some((part) => part.has("step-failed", "interrupted", "inner-skipped"));
  const isNeeded = reader.needsDefinitions(job) || job.conclusion === "success" && hasQuietStep;
  return isNeeded ? reader.workflowAt(run.head_sha).definitionsOf(job) : void 0;
}
async function findMovedBranch(leg, { code }) {
  const commit = ownCheckouts(leg).find(({ branch: branch2 }) => branch2 === leg.run.head_branch)?.commit;
  if (commit === void 0 || !await code.isKnown(commit)) return void 0;
  return await code.differenceFrom(commit) && commit;
}
async function withSourceFacts(search, reader, isFirstRelease) {
  if (search.found !== "run") return search;
  const { files } = reader.subject.revisionAt(search.run.head_sha);
  const legs = search.legs.map(async (leg) => {
    const [definitions, branchMovedTo, bootstrapIn] = await Promise.all([
      readDefinitions(leg, reader),
      findMovedBranch(leg, reader),
      // A first release may be a self-update.
      isFirstRelease ? void 0 : findHiddenLabel(leg, files)
    ]);
    return { ...leg, definitions, branchMovedTo, bootstrapIn };
  });
  return { ...search, legs: await Promise.all(legs) };
}

// src/checks/nightly/branch-names.ts
var WORD = "(?:releases?|rel|stable|maint|maintenance|support|lts|branch|series|hotfix|version)";
function isNamedForLine(branch2, { order: { major, minor, patch } }) {
  const line = String.raw`0*${major}(?:[._-](?:0*${minor}|x)(?:[._-](?:0*${patch}|x))?)?`;
  return !/^\d+$/.test(branch2) && new RegExp(`^(?:${WORD}[/_-])?v?${line}(?:[/_-]${WORD})?$`, "i").test(branch2);
}
function branchPatterns(templates, version2) {
  if (!version2) return templates;
  const { text: text2, order } = version2;
  const numbers = [text2.split(/\D/), [order.major, order.minor].map(String)];
  return unique(
    templates.flatMap(
      (template2) => numbers.map(([major = "", minor = ""]) => template2.replaceAll("{major}", major).replaceAll("{minor}", minor))
    )
  );
}
var ANY_BRANCH = "**";
var isBranchGlob = (pattern) => /[*?[]/.test(pattern);
var matchesBranch = (name, patterns) => patterns.some((pattern) => isBranchGlob(pattern) ? compileGlob(pattern).regex.test(name) : pattern === name);

// src/checks/nightly/gather/branches.ts
var LIKELY_BRANCHES = 8;
async function placesOf({ subject, workflows, policy: policy2 }) {
  const usual = await workflows.defaultBranch();
  const patterns = policy2.branch ? branchPatterns(policy2.branch, subject.head.version) : [usual];
  const named3 = [usual, ...patterns].filter((name) => !isBranchGlob(name) && matchesBranch(name, patterns));
  return { usual, patterns, named: unique(named3) };
}
var namedBranches = async (reader) => (await placesOf(reader)).named;
async function listedBranches(reader, patterns) {
  const { files, version: version2 } = reader.subject.head;
  const { branch: branch2 } = reader.policy;
  if (branch2 && !patterns.some(isBranchGlob)) return [];
  const all = await files.repository.branches();
  const ofLine = all.map(({ name }) => name).filter((name) => version2 && isNamedForLine(name, version2));
  if (!branch2) return ofLine;
  const atCommit = all.filter(({ commit }) => commit === files.commit).map(({ name }) => name);
  const withRuns = (await reader.newestRuns()).map(({ head_branch }) => head_branch ?? "");
  const matching2 = new Set(all.map(({ name }) => name).filter((name) => matchesBranch(name, patterns)));
  const likely = unique([...atCommit, ...ofLine, ...withRuns]).filter((name) => matching2.has(name));
  return patterns.includes(ANY_BRANCH) ? likely.slice(0, LIKELY_BRANCHES) : unique([...likely, ...matching2]);
}
async function findBranches(reader) {
  const { head, releasePullRequest, options } = reader.subject;
  const { usual, patterns, named: named3 } = await placesOf(reader);
  if (releasePullRequest) return { names: [options.branch ?? usual], allowed: true };
  const ifHolding = async (name) => await head.files.repository.onBranch(head.files.commit, name) ? [name] : [];
  const found = (await Promise.all(named3.map(ifHolding))).flat();
  if (found.includes(usual)) return { names: [usual], allowed: true };
  const listed2 = await listedBranches(reader, patterns);
  const more = await readUntil(listed2, ifHolding, (sofar) => sofar.flat().length > 0, LIKELY_BRANCHES);
  const names = unique([...found, ...more.flat()]);
  if (names.length) return { names, allowed: true };
  return patterns.includes(ANY_BRANCH) ? { names: named3, allowed: true } : { names: patterns, allowed: false };
}

// src/test-output/checkouts.ts
var MOST_CHECKOUTS = 100;
var REPOSITORY = /^Syncing repository: (\S+)$/;
var BRANCH = /^\[command\].* checkout .*-B (\S+) refs\/remotes\//;
var COMMIT = /^'?([0-9a-f]{40}(?:[0-9a-f]{24})?)'?$/;
var Checkouts = class {
  all = [];
  current;
  get isUnderWay() {
    return this.current !== void 0;
  }
  read(line) {
    if (line.startsWith("Syncing repository: ")) this.begin(REPOSITORY.exec(line)?.[1]);
    if (!this.current || line.length > 1e3) return;
    this.current.branch ??= BRANCH.exec(line)?.[1];
    this.current.commit = COMMIT.exec(line)?.[1];
    if (this.current.commit) this.endStep();
  }
  endStep() {
    this.current = void 0;
  }
  begin(repository) {
    if (!repository || this.all.length >= MOST_CHECKOUTS) return;
    this.current = { repository };
    this.all.push(this.current);
  }
};

// src/test-output/lines.ts
import { StringDecoder } from "node:string_decoder";
var copy = (text2) => Buffer.from(text2).toString();
var tooLong = () => new ConfigError(
  `The nightly's log has a line longer than the limit of ${inMiB(LIMITS.logLineBytes)}.`,
  "Send that output to a file and upload it as an artifact, then run the nightly again."
);
async function readPieces(body, read) {
  const decoder = new StringDecoder();
  let unfinished = "";
  let length = 0;
  for await (const chunk of body) {
    const text2 = decoder.write(chunk);
    const [first, last] = [text2.indexOf("\n"), text2.lastIndexOf("\n")];
    if (unfinished.length + (first === -1 ? text2.length : first) > LIMITS.logLineBytes) throw tooLong();
    length += text2.length;
    if (first === -1) {
      unfinished += text2;
      continue;
    }
    read(unfinished + text2.slice(0, first + 1));
    read(text2.slice(first + 1, last + 1));
    unfinished = text2.slice(last + 1);
  }
  if (unfinished) read(`${unfinished}
`);
  return length;
}
var STAMP = /\ufeff?(?:(\d{4}-\d\d-\d\dT[\d:.]+Z)(?: |(?=\r?\n)))?/y;
var USUAL_STAMP_LENGTH = "2027-01-02T03:04:05.1234567Z ".length;
var COLOUR = /\x1b\[[\d;?]*[ -/]*[@-~]/g;
var [T, Z, SPACE, RETURN] = Buffer.from("TZ \r");
function stampAt(text2, at) {
  STAMP.lastIndex = at;
  return STAMP.exec(text2);
}
var timeAt = (text2, at) => Date.parse(stampAt(text2, at)[1] ?? "");
function stampLength(piece, start, end) {
  const after = start + USUAL_STAMP_LENGTH;
  const isUsual = after <= end && piece.charCodeAt(start + 10) === T && piece.charCodeAt(after - 2) === Z && piece.charCodeAt(after - 1) === SPACE;
  return isUsual ? USUAL_STAMP_LENGTH : stampAt(piece, start)[0].length;
}
var Lines = class {
  piece = "";
  start = 0;
  end = 0;
  /** Were this a local variable, V8 would repeat its search for every line of a log that has no colours. */
  nextEscape = -1;
  /** Where the last line before this one is that had a timestamp. */
  stampedPiece = "";
  stampedStart = 0;
  /** NaN where there is none. */
  get time() {
    return timeAt(this.piece, this.start);
  }
  get previousTime() {
    return timeAt(this.stampedPiece, this.stampedStart);
  }
  /** The current line as it stands in the log. */
  get raw() {
    return this.piece.slice(this.start, this.end);
  }
  each(piece, take) {
    this.piece = piece;
    this.nextEscape = piece.indexOf("\x1B");
    for (let start = 0; start < piece.length; start = this.end + 1) {
      const end = piece.indexOf("\n", start);
      this.start = start;
      this.end = end;
      const skipped2 = stampLength(piece, start, end);
      const line = piece.slice(start + skipped2, piece.charCodeAt(end - 1) === RETURN ? end - 1 : end);
      const coloured = this.nextEscape !== -1 && this.nextEscape < end;
      if (coloured) this.nextEscape = piece.indexOf("\x1B", end);
      take(coloured ? line.replace(COLOUR, "") : line);
      if (skipped2 > 1) {
        this.stampedPiece = piece;
        this.stampedStart = start;
      }
    }
  }
};

// src/test-output/outline.ts
var MOST_LINES = 2e4;
var DOTS = /^[.*F]+$/;
var Outline = class {
  /** The headings above the current line, by half their indent. */
  suites = [];
  /** The latest run of blocks, each a blank line, a heading at the margin and indented lines. */
  blocks = [];
  linesInBlocks = 0;
  previous = "blank";
  /** A line that no runner knows. */
  add(indent, text2) {
    if (text2 === "") {
      this.previous = "blank";
      return;
    }
    this.addToBlocks(indent, text2);
    const isHeading = indent % 2 === 0 && this.mayBeHeading(indent);
    this.previous = isHeading ? "heading" : "other";
    if (!isHeading) return;
    this.suites.length = indent / 2;
    this.suites.push(text2);
  }
  /** A line that a runner knows. */
  addResult(indent) {
    if (indent === 0) this.clear();
    this.previous = "result";
  }
  /** The suites of a test that is printed at this indent, outermost first. */
  above(indent) {
    return this.suites.slice(1, indent / 2);
  }
  /** The lines of the latest blocks that have none below them, each with its headings. */
  leaves() {
    if (this.blocks.at(-1)?.indent === 0) return [];
    const path2 = [];
    return this.blocks.flatMap(({ indent, text: text2 }, at) => {
      path2.length = indent / 2;
      path2.push(text2);
      const isLeaf = (this.blocks[at + 1]?.indent ?? 0) <= indent;
      return isLeaf ? [[...path2]] : [];
    });
  }
  mayBeHeading(indent) {
    if (indent === 0) return this.previous === "blank";
    if (indent === 2) return this.previous !== "other";
    return indent / 2 <= this.suites.length;
  }
  /** What the tests print at the margin may stand between the lines of a block. */
  addToBlocks(indent, text2) {
    const last = this.blocks.at(-1);
    if (indent === 0 && this.previous === "blank") {
      if (last?.indent === 0 || this.linesInBlocks > MOST_LINES) this.clear();
      this.blocks.push({ indent, text: text2 });
    } else if (!last) return;
    else if (++this.linesInBlocks > 2 * MOST_LINES || DOTS.test(text2)) this.clear();
    else if (indent > 0 && indent % 2 === 0 && indent <= last.indent + 2) this.blocks.push({ indent, text: text2 });
  }
  clear() {
    this.blocks = [];
    this.linesInBlocks = 0;
  }
};

// src/test-output/output.ts
var Output = class {
  constructor(step) {
    this.step = step;
  }
  step;
  /** The current line, without its prefix and indent. */
  line = "";
  indent = 0;
  outline = new Outline();
  /** Its prefix, or the title of the group that it is in: turbo names its task there. */
  title;
  /** The line that said that what follows comes from a cache. */
  replay;
  /** The same, said by the program that runs this one. */
  outerReplay;
  /** The projects that nx has announced, whose names it may put before their lines, each with its `replay`. */
  projects = /* @__PURE__ */ new Map();
  /** Where source code is being quoted, in which nothing counts. */
  quoting;
  /** A runner that prints a result after the test's own output sets this, to see the lines that no rule takes. */
  onOtherLine;
  /** The runner under way prints lines that are also another's: nextest cargo's, and node:test TAP. */
  inner;
  runners = [];
  /** Why the current line is known to come from a cache. */
  get cached() {
    return this.replay ?? this.outerReplay;
  }
  /** Each runner asks for this once. */
  sessions() {
    const sessions = new Sessions(this);
    this.runners.push(sessions);
    return sessions;
  }
  newNames() {
    return new TestNames(this.step.tests);
  }
  see(signal, count2 = 1, line = this.line) {
    if (count2 > 0) this.step.evidence.add(signal, line, count2);
  }
  /** Says how to run the runner so that it shows what is missing. */
  hint(sentence) {
    this.see("hint", 1, sentence);
  }
  /** Only a regex rules that out. */
  mayBeProof(test) {
    const { tests } = this.step;
    return typeof tests !== "string" || matchingNames(tests, spellings(test)).length > 0;
  }
  nowIn(test) {
    this.step.test = test;
  }
  /** Runners mark tests alike. Once one has claimed the names so far, they are not another's. */
  forgetNames() {
    for (const sessions of this.runners) if (!sessions.isOpen) sessions.forgetNames();
  }
  finish() {
    for (const sessions of this.runners) sessions.finish();
  }
};
var Sessions = class {
  constructor(output) {
    this.output = output;
  }
  output;
  open = 0;
  hasResults = false;
  withoutTests;
  current;
  /** The names of the session under way. */
  get names() {
    this.current ??= this.output.newNames();
    return this.current;
  }
  get isOpen() {
    return this.open > 0;
  }
  forgetNames() {
    this.current = void 0;
  }
  begin() {
    if (!this.isOpen) this.forgetNames();
    this.output.see("started");
    this.open++;
  }
  close() {
    if (this.isOpen) this.open--;
  }
  /** The session's summary. Returns its names, for totals that follow on later lines. */
  end(totals, context) {
    const { names } = this;
    this.close();
    this.count(totals, names, context);
    this.output.forgetNames();
    return names;
  }
  /** Like `end`, for a runner that should have had tests to run. */
  endOrEmpty(totals, context) {
    if (!hasTests(totals)) this.output.see("empty");
    this.end(totals, context);
  }
  count(totals, names, context = {}) {
    const { output } = this;
    names.report(output.step.evidence, totals, { replay: output.cached, ...context });
    for (const signal of [...OUTCOMES, "rerun"]) output.see(signal, totals[signal] ?? 0, context.line);
    if (hasTests(totals)) this.hasResults = true;
  }
  /** A package or module without tests. That is normal, unless the runner found none anywhere. */
  idle(signal = "empty") {
    this.withoutTests ??= { signal, line: this.output.line };
  }
  finish() {
    const { evidence } = this.output.step;
    if (this.isOpen) evidence.add("unfinished");
    if (this.withoutTests && !this.hasResults) evidence.add(this.withoutTests.signal, this.withoutTests.line);
  }
};

// src/test-output/runners/bun.ts
var OUTCOMES2 = { pass: "passed", fail: "failed", error: "failed" };
var outcomeOf = (word) => OUTCOMES2[word] ?? "skipped";
var bun = (output) => {
  const sessions = output.sessions();
  let totals = noCounts();
  let file;
  let results = 0;
  let repeating = false;
  const nextTest = () => output.nowIn(`Bun's test ${++results}`);
  function begin() {
    sessions.begin();
    totals = noCounts();
    repeating = false;
    nextTest();
  }
  function result(word, title, attempt) {
    if (repeating) return;
    if (attempt && word === "pass") output.see("rerun");
    sessions.names.add(outcomeOf(word), nested(title.split(" > "), file));
    nextTest();
  }
  function total(count2, word) {
    totals[outcomeOf(word)] += Number(count2);
  }
  return {
    rules: [
      ["b", /bun test v\d/, begin],
      [
        { last: ":" },
        /(\S+\.[cm]?[jt]sx?):$/,
        (path2) => {
          file = path2;
        }
      ],
      // (pass) state > keeps totals (attempt 2) [0.15ms]
      ["(", /\((pass|fail|skip|todo)\) (.+?)( \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/, result],
      [
        DIGITS,
        /\d+ tests? (?:skipped|todo|failed):$/,
        () => {
          repeating = true;
        }
      ],
      [DIGITS, /(\d+) (pass|fail|skip|todo|error)s?$/, total],
      ["R", /Ran \d+ tests? across \d+ files?\./, () => sessions.endOrEmpty(totals)],
      [
        "Te",
        /error: regex .* matched 0 tests|The following filters did not match any test/,
        () => sessions.endOrEmpty({})
      ]
    ]
  };
};

// src/test-output/runners/cargo.ts
var DOC_EXAMPLE = /\(line \d+\)/;
var cargo = (output) => {
  const sessions = output.sessions();
  let announced2 = [];
  let ended = [];
  let names = output.newNames();
  let ignoredExamples = 0;
  function countBinaries() {
    const inOrder = announced2.length === ended.length;
    for (const [at, { totals, names: own, suite, ...context }] of ended.entries()) {
      sessions.count(totals, own, { ...context, suites: [inOrder ? announced2[at] : suite] });
    }
    announced2 = [];
    ended = [];
  }
  function test(name, result) {
    let outcome2 = "passed";
    if (result.startsWith("FAILED")) outcome2 = "failed";
    if (result.startsWith("ignored")) outcome2 = "skipped";
    if (outcome2 === "skipped" && DOC_EXAMPLE.test(name)) ignoredExamples++;
    else names.add(outcome2, { name, line: output.line });
  }
  function end(counts) {
    const totals = numbersFirst(counts);
    totals.skipped = Math.max(0, totals.skipped - ignoredExamples);
    output.see("ignored-example", ignoredExamples);
    if (!hasTests(totals)) sessions.idle();
    sessions.close();
    ended.push({ totals, names, suite: announced2.at(-1), line: output.line, replay: output.cached });
    names = output.newNames();
    ignoredExamples = 0;
  }
  const rules = [
    ["F", /Finished .*target\(s\) in /, countBinaries],
    // Running tests/upgrade.rs (target/debug/deps/upgrade-53b1cadb)
    ["R", /Running (?:unittests )?(\S+\.rs) \(/, (file) => announced2.push(file)],
    ["DR", /Running unittests \(|Running target[\\/]|Doc-tests \S+$/, () => announced2.push(void 0)],
    ["r", /running \d+ tests?$/, () => sessions.begin()],
    ["t", /test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed; \d+ ignored);/, end],
    // A binary that crashes gives no result.
    [
      "p",
      /process didn't exit successfully: .*\(signal: /,
      () => {
        if (sessions.isOpen) end("1 failed");
      }
    ],
    ["t", /test (\S.*?) \.\.\. (.*)/, test],
    [
      "-",
      /---- (\S+) stdout ----$/,
      (name) => {
        output.nowIn(name);
        names.add("failed", { name, list: "failures" });
      }
    ],
    // thread 'keeps_totals' (17687) panicked at tests/upgrade.rs:4:25:
    [
      "t",
      /thread '([^']+)'.* panicked at /,
      (name) => {
        output.nowIn(name);
        names.add("failed", { name, list: "panics" });
      }
    ]
  ];
  const outsideNextest = ([edge, pattern, take]) => [
    edge,
    pattern,
    (...groups) => {
      if (output.inner !== "nextest") take(...groups);
    }
  ];
  return { rules: rules.map(outsideNextest), finish: countBinaries };
};

// src/test-output/runners/ctest.ts
function outcomeOf2(status) {
  if (status.startsWith("Passed")) return "passed";
  return /^(?:Skipped|Not Run \(Disabled\))/.test(status) ? "skipped" : "failed";
}
var ctest = (output) => {
  const sessions = output.sessions();
  const results = /* @__PURE__ */ new Map();
  let rerun = 0;
  function result(number2, name, status) {
    if (results.get(number2)?.outcome === "failed") rerun++;
    results.set(number2, { name, outcome: outcomeOf2(status) });
    output.nowIn(name);
  }
  function end(failed2, all) {
    const listed2 = noCounts();
    for (const { name, outcome: outcome2 } of results.values()) {
      sessions.names.add(outcome2, { name });
      listed2[outcome2]++;
    }
    const passed = results.size ? listed2.passed : Number(all) - Number(failed2);
    sessions.endOrEmpty({ passed, failed: Number(failed2), skipped: listed2.skipped, rerun });
    results.clear();
    rerun = 0;
  }
  return {
    rules: [
      [
        "S",
        /Start +\d+: (.+)/,
        (name) => {
          if (sessions.isOpen) output.nowIn(name);
        }
      ],
      ["T", /Test project (?:\/|[A-Z]:)/, () => sessions.begin()],
      // 2/2 Test #2: upgrade ......***Skipped   0.00 sec
      [`${DIGITS}T`, /(?:\d+\/\d+ )?Test +#(\d+): (.+?) \.+(?: +|\*\*\*)(\w.*) sec$/, result],
      [DIGITS, /\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/, end],
      ["N", /No tests were found!!!$/, () => sessions.endOrEmpty({})],
      // ctest -N only lists them.
      [
        "T",
        /Total Tests: \d+$/,
        () => {
          sessions.end({});
          sessions.idle("not-run");
        }
      ]
    ]
  };
};

// src/test-output/runners/deno.ts
var OUTCOMES3 = { ok: "passed", ignored: "skipped" };
var deno = (output) => {
  const sessions = output.sessions();
  let file;
  let ignoredSteps = [];
  function result(title, word) {
    const outcome2 = OUTCOMES3[word] ?? "failed";
    if (!file) return;
    if (output.indent) {
      if (outcome2 === "skipped") ignoredSteps.push(title);
      return;
    }
    for (const step of ignoredSteps) sessions.names.add("skipped", nested([title, step], file));
    sessions.names.add(outcome2, nested([title], file));
    ignoredSteps = [];
  }
  function end(counts) {
    const totals = numbersFirst(counts);
    const [, steps = 0] = /ignored \((\d+) steps?\)/.exec(counts) ?? [];
    sessions.endOrEmpty({ ...totals, skipped: totals.skipped + Number(steps) });
    file = void 0;
  }
  return {
    rules: [
      [
        "r",
        /running \d+ tests? from (\S+)$/,
        (path2) => {
          if (!sessions.isOpen) sessions.begin();
          file = path2;
        }
      ],
      // ok | 2 passed | 0 failed | 0 ignored (1 step) (4ms)
      ["Fo", /(?:ok|FAILED) \| (\d+ passed.*)/, end],
      // keeps totals ... FAILED (due to 1 failed step) (7ms)
      [{ last: ")" }, /(.+?) \.\.\. (ok|ignored|FAILED|cancelled) \(.*s\)$/, result]
    ]
  };
};

// src/test-output/runners/dotnet.ts
var dotnet = (output) => {
  const sessions = output.sessions();
  let totals;
  function result(word, name) {
    const outcome2 = word.toLowerCase();
    if (outcome2 === "failed") output.nowIn(name);
    sessions.names.add(outcome2, { name, aliases: [name.replace(/\(.*/, "").split(".").at(-1) ?? ""] });
  }
  function end(summary, assembly) {
    if (!hasTests(summary)) sessions.idle();
    sessions.count(summary, sessions.names, { suites: [assembly] });
    sessions.forgetNames();
    totals = void 0;
  }
  return {
    rules: [
      // Passed Meter.UpgradeTests.KeepsTotals [4 ms]
      ["FPS", /(Passed|Failed|Skipped) (.+) \[(?:< )?\d[\d a-z]*\]$/, result],
      ["S", /(Skipped) (\w+\.\w+\.[\w.]+(?:\(.*\))?)$/, result],
      // passed (try 2) KeepsTotals (0ms)
      ["fps", /(passed|failed|skipped) (?:\(try \d+\) )?(.+) \(\d[\d a-z]*s\)$/, result],
      // Passed!  - Failed:     0, Passed:     1, Skipped:     1, Total:     2, Duration: 4 ms - Meter.Tests.dll (net10.0)
      [
        "FPS",
        /(?:Passed|Failed|Skipped)! +- (Failed: +\d.*?)(?: - (\S+)\.dll.*)?$/,
        (counts, assembly) => end(wordsFirst(counts), assembly)
      ],
      // Test summary: total: 2, failed: 0, succeeded: 1, skipped: 1, duration: 1.2s
      ["T", /Test summary: (total: \d.*)/, (counts) => end(wordsFirst(counts.replace("succeeded", "passed")))],
      [
        "T",
        /Total tests: \d+$|Test run summary: /,
        () => {
          totals = {};
        }
      ],
      [
        "FPSfs",
        /(Passed|succeeded|[Ff]ailed|[Ss]kipped): (\d+)$/,
        (word, count2) => {
          if (totals) totals[word.toLowerCase().replace("succeeded", "passed")] = Number(count2);
        }
      ],
      // flaky: 1 (passed after retry)
      ["f", /flaky: (\d+) \(passed after retry\)/, (count2) => output.see("rerun", Number(count2))],
      [
        "Td",
        /(?:Total time|duration): \d/,
        () => {
          if (totals) end(totals);
        }
      ],
      ["N", /No test (?:is available in|matches the given testcase filter) /, () => sessions.idle()],
      ["T", /Test Run Aborted\.$|The active test run was aborted/, () => output.see("unfinished")]
    ],
    finish() {
      if (totals) end(totals);
    }
  };
};

// src/test-output/runners/go/packages.ts
var goTest = (name, ...aliases) => ({
  name,
  aliases: [...parentsOf(name), ...aliases]
});
function withoutParents(tests) {
  const parents = new Set([...tests].flatMap(parentsOf));
  return [...tests].filter((test) => !parents.has(test));
}
var Packages = class {
  constructor(output) {
    this.output = output;
    this.sessions = output.sessions();
  }
  output;
  /** How many results have been counted. */
  counted = 0;
  sessions;
  open = /* @__PURE__ */ new Map();
  get(key2) {
    const own = this.open.get(key2) ?? {
      names: this.output.newNames(),
      passed: 0,
      skipped: 0,
      failed: /* @__PURE__ */ new Set(),
      running: /* @__PURE__ */ new Set(),
      suites: [],
      wrapperIsNext: false,
      suiteFailed: false,
      remark: ""
    };
    this.open.set(key2, own);
    return own;
  }
  begin(key2, test) {
    this.sessions.begin();
    this.output.nowIn(test);
    this.get(key2).running.add(test);
  }
  result(key2, test, outcome2) {
    const own = this.get(key2);
    this.sessions.close();
    own.running.delete(test);
    const isWrapper = own.wrapperIsNext;
    own.wrapperIsNext = false;
    if (outcome2 !== "failed") {
      if (isWrapper) return;
      own[outcome2]++;
      own.names.add(outcome2, goTest(test));
    } else if (!isWrapper || !own.suiteFailed) {
      this.output.nowIn(test);
      own.failed.add(test);
    }
  }
  addSuite(key2, suite) {
    const own = this.get(key2);
    const wrapper = [...own.running].at(-1);
    own.wrapperIsNext = wrapper !== void 0 || Boolean(suite.totals.failed);
    own.suiteFailed = Boolean(suite.totals.failed);
    if (wrapper) own.suites.push({ ...suite, wrapper });
    else this.countSuite(suite, [], this.output.cached);
  }
  passed(key2, name) {
    const { passed, skipped: skipped2, suites, remark } = this.get(key2);
    if (!passed && !skipped2 && !suites.length && !remark.includes("[no tests to run]")) {
      if (key2 === "") this.output.see("quiet");
      if (remark.includes("(cached)")) this.replayedUnseen();
    }
    this.count(key2, name);
  }
  failed(key2, name) {
    const own = this.get(key2);
    if (!own.failed.size) own.failed = own.running;
    if (!own.failed.size && !own.suiteFailed) this.output.see("failed");
    this.count(key2, name);
  }
  /** A package came from the cache, and nothing shows which tests it holds. */
  replayedUnseen() {
    this.output.see("task-replayed", 1, "A go package");
  }
  withoutTests() {
    this.sessions.idle();
  }
  forget(key2) {
    this.open.delete(key2);
  }
  finish() {
    for (const key2 of [...this.open.keys()]) this.count(key2, key2);
  }
  count(key2, name) {
    const own = this.get(key2);
    const { names, skipped: skipped2, remark } = own;
    this.forget(key2);
    const causes = withoutParents(own.failed);
    for (const test of causes) names.add("failed", goTest(test));
    const ranNone = remark.includes("[no tests to run]");
    if (ranNone) this.withoutTests();
    const replay2 = remark.includes("(cached)") ? `ok ${name} (cached)` : this.output.cached;
    const totals = { passed: ranNone ? 0 : own.passed, skipped: skipped2, failed: causes.length };
    this.sessions.count(totals, names, { suites: [name], replay: replay2, line: "" });
    this.counted += own.passed + skipped2 + causes.length + own.suites.length;
    for (const suite of own.suites) this.countSuite(suite, [suite.wrapper, name], replay2);
  }
  countSuite({ title, totals, names, line }, around, replay2) {
    this.sessions.count(totals, names, { suites: [title, ...around], replay: replay2, line });
  }
};

// src/test-output/runners/go/gotestsum.ts
function gotestsum(output, packages) {
  const sessions = output.sessions();
  const passes = /* @__PURE__ */ new Map();
  const failures = /* @__PURE__ */ new Map();
  let listed2 = 0;
  let hasFailed2 = false;
  let countedByGo = 0;
  let done;
  function testPassed(folder, test) {
    const key2 = folder || ".";
    const own = passes.get(key2) ?? { count: 0, names: output.newNames() };
    passes.set(key2, own);
    own.count++;
    own.names.add("passed", goTest(test));
  }
  function packageEnded(folder, remark) {
    const own = passes.get(folder);
    if (!own) return;
    const replay2 = remark.includes("(cached)") ? `${folder} (cached)` : output.cached;
    sessions.count({ passed: own.count }, own.names, { suites: [folder], replay: replay2 });
    listed2 += own.count;
    passes.delete(folder);
  }
  function inSummary(word, folder, test) {
    if (word === "SKIP") return sessions.names.add("skipped", goTest(test, folder));
    output.nowIn(test);
    failures.set(folder, (failures.get(folder) ?? /* @__PURE__ */ new Set()).add(test));
  }
  function countDone() {
    if (done) sessions.count(done.totals, done.names, done);
    done = void 0;
  }
  function nameFailures() {
    const causes = [...failures].flatMap(([folder, tests]) => withoutParents(tests).map((test) => goTest(test, folder)));
    for (const test of causes) sessions.names.add("failed", test);
    return causes.length;
  }
  function end(all, counts) {
    const { failed: failed2, skipped: skipped2 } = numbersFirst(counts);
    countDone();
    if (all === "0") output.see("empty");
    if (packages.counted === countedByGo) {
      const totals = {
        passed: Math.max(0, Number(all) - failed2 - skipped2 - listed2),
        skipped: skipped2,
        failed: nameFailures() || failed2
      };
      done = { totals, names: sessions.names, line: output.line, replay: output.cached };
      if (totals.passed > 0) output.hint("Run gotestsum with `--format testname`, which names the tests that pass.");
    }
    beginRun();
  }
  function endRerun() {
    output.see("rerun");
    if (done && !hasFailed2) done.totals.failed = 0;
    beginRun();
  }
  function beginRun() {
    countedByGo = packages.counted;
    listed2 = 0;
    hasFailed2 = false;
    failures.clear();
    sessions.forgetNames();
  }
  function markFailure() {
    hasFailed2 = true;
  }
  return {
    rules: [
      // PASS store.TestUpgrade/totals (0.01s), or with `(re-run 1)` before the time
      ["P", /PASS (?:(\S+?)\.)??((?:Test|Example|Fuzz)\S*) (?:\(re-run \d+\) )?\([\d.]+s\)$/, testPassed],
      [
        "F",
        /FAIL \S+ (?:\(re-run \d+\) )?\([\d.]+s\)$/,
        () => {
          packages.forget("");
          markFailure();
        }
      ],
      // PASS store (cached), and on GitHub PASS Package store (cached)
      ["FP", /(?:PASS|FAIL) (?:Package )?(\S+)((?: \(.*\))?)$/, packageEnded],
      // ✓  store (cached)
      ["\u2713", /✓ {2}\S+ \(cached\)/, () => packages.replayedUnseen()],
      ["\u2713", /✓ {2}(\S+) \([\d.]+[a-zµ]/, (folder) => sessions.names.add("passed", { file: folder })],
      ["\u2716", /✖ {2}\S+(?: \(.*\))?$/, markFailure],
      // === SKIP: store TestUpgrade (0.00s)
      ["=", /=== (SKIP|FAIL): (\S+) (\S+) \(/, inSummary],
      ["D", /DONE \d+ runs, \d+ tests/, endRerun],
      // DONE 5 tests, 1 skipped, 2 failures in 0.8s
      ["D", /DONE (\d+) tests?(.*) in \d/, end]
    ],
    finish: countDone
  };
}

// src/test-output/runners/go/index.ts
var OUTCOMES4 = { pass: "passed", skip: "skipped" };
var LATE_RESULT = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
var EVENT = String.raw`(?:\{|\*\*\*)(?:"Time":"[^"]*",)?"Action":`;
var event2 = (rest) => new RegExp(EVENT + rest);
var go = (output) => {
  const packages = new Packages(output);
  const inside = ginkgo(output, packages);
  const around = gotestsum(output, packages);
  const result = (word, key2, test) => packages.result(key2, test, OUTCOMES4[word.toLowerCase()] ?? "failed");
  function watchForLateResult(line) {
    const [, word, test = ""] = (line.endsWith("s)") ? LATE_RESULT.exec(line) : null) ?? [];
    if (word) result(word, "", test);
  }
  const text2 = [
    [
      "=",
      /=== RUN +(\S+)/,
      (test) => {
        packages.begin("", test);
        output.onOtherLine = watchForLateResult;
      }
    ],
    ["=", /=== (?:CONT|NAME) +(\S+)/, (test) => output.nowIn(test)],
    ["-", /--- (PASS|FAIL|SKIP): (\S+) \(/, (word, test) => result(word, "", test)],
    // ok  	example.com/meter	0.002s [no tests to run]
    [
      "o",
      /ok\s+(\S+)\s+((?:\d+\.\d+s|\(cached\))(?:\s.*)?)$/,
      (name, remark) => {
        packages.get("").remark = remark;
        packages.passed("", name);
      }
    ],
    ["F", /FAIL\s+(\S+)\s+\d+\.\d+s$/, (name) => packages.failed("", name)],
    ["F", /FAIL\s+\S+\s+\[(?:build|setup) failed\]$/, () => output.see("failed")],
    ["?", /\?\s+\S+\s+\[no test files\]/, () => packages.withoutTests()]
  ];
  const json = [
    ["*{", event2('"(pass|fail|skip)","Package":"([^"]*)","Test":"([^"]*)"'), result],
    ["*{", event2('"run","Package":"([^"]*)","Test":"([^"]*)"'), (name, test) => packages.begin(name, test)],
    ["*{", event2('"pass","Package":"([^"]*)"'), (name) => packages.passed(name, name)],
    ["*{", event2('"fail","Package":"([^"]*)"'), (name) => packages.failed(name, name)],
    ["*{", event2('"skip"'), () => packages.withoutTests()],
    [
      "*{",
      event2('"output","Package":"([^"]*)","Output":"ok (.*)'),
      (name, remark) => {
        packages.get(name).remark = remark;
      }
    ],
    [
      "*{",
      event2('"output","Package":"([^"]*)","Test":"[^"]*","Output":"[^"]*(?:SUCCESS|FAIL)!.* -- (.*)'),
      inside.endInJson
    ],
    // Tests run side by side, so each line of output says whose it is.
    ["*{", event2('"output","Package":"[^"]*","Test":"([^"]*)"'), (test) => output.nowIn(test)]
  ];
  return {
    rules: [...text2, ...json, ...inside.rules, ...around.rules],
    finish() {
      around.finish?.();
      packages.finish();
    }
  };
};

// src/test-output/runners/tasks.ts
var TEST_WORD = /(?:^|[^a-z])(?:tests?|e2e|it|jest|vitest|mocha)(?![a-z])|Tests?(?![a-z])|[Cc]ompat/;
var BUILD_VERB = /^(?:assemble|build|bundle|check(?:style)?|clean|codenarc|collect|compile|configure|copy|create|detekt|download|extract|forbidden|format|generate|install|jacoco|jar|javadoc|javaPre|kapt|ksp|ktlint|license|lint|map|merge|package|pmd|pre|process|spotbugs|spotless|type(?:check|s)?|validate|write)(?![a-z])/;
var BUILD_NOUN = /(?:Classes|Jar|Javadoc|Models|Resources|Sources|_client|_server)$|Fixtures|Metadata|Report/;
var APPLIES_MIGRATIONS = /migrate$/i;
function kindOfTask(task) {
  if (BUILD_VERB.test(task) || BUILD_NOUN.test(task)) return "build";
  if (TEST_WORD.test(task)) return "test";
  if (APPLIES_MIGRATIONS.test(task)) return "build";
  return USUAL_NAME.test(task) ? "test" : "unknown";
}
function noteTask(output, task, id, cached) {
  const kind = kindOfTask(task);
  if (kind === "test") output.see(cached ? "task-replayed" : "task-ran", 1, id);
  output.step.lastTaskReplayed = cached && kind === "unknown" ? id : void 0;
}
var taskOf = (id) => id.replace(/^[^:#]*[:#]/, "");
function beginTask(output, id, cached) {
  output.replay = cached ? `${id} came from a cache`.trim() : void 0;
  noteTask(output, taskOf(id), id, cached);
}

// src/test-output/runners/gradle.ts
var gradle = (output) => {
  const sessions = output.sessions();
  let names = output.newNames();
  let listed2 = noCounts();
  let totals;
  function task(path2, state) {
    const name = path2.slice(path2.lastIndexOf(":") + 1);
    output.step.lastTaskReplayed = void 0;
    if (state === "FROM-CACHE") return noteTask(output, name, `${path2} (${state})`, true);
    if (kindOfTask(name) !== "test") return;
    if (state === "" || state === "FAILED" || state === "UP-TO-DATE")
      noteTask(output, name, path2, state === "UP-TO-DATE");
    else if (USUAL_NAME.test(path2) && state === "SKIPPED") output.see("empty");
  }
  function test(name, word) {
    const outcome2 = word.toLowerCase();
    if (outcome2 === "failed") output.nowIn(name);
    listed2[outcome2]++;
    const aliases = name.split(" > ");
    names.add(outcome2, { name, aliases: [...aliases, aliases.join(".")] });
  }
  function total(all, counts) {
    const ofTask = outOf(all, numbersFirst(counts));
    totals ??= noCounts();
    for (const outcome2 of OUTCOMES) totals[outcome2] += ofTask[outcome2];
  }
  function end() {
    sessions.count(totals ?? listed2, names, { line: "" });
    if (totals) output.see("uncounted-skip", listed2.skipped - totals.skipped, "");
    names = output.newNames();
    listed2 = noCounts();
    totals = void 0;
  }
  return {
    rules: [
      [">", /> Task (:\S+)(?: ([A-Z-]+))?$/, task],
      // Older versions print the path alone.
      [":", /(:[\w:.-]+) (UP-TO-DATE|FROM-CACHE)$/, task],
      // UpgradeTest > keepsTotals() PASSED
      [{ last: "D" }, /([\w$.]+?(?: [\w$. ]{0,100}?)? > .*) (PASSED|FAILED|SKIPPED)$/, test],
      [DIGITS, /(\d+) tests? completed(, \d+ (?:failed|skipped).*)/, total],
      ["B", /BUILD (?:SUCCESSFUL|FAILED) in /, end]
    ],
    finish: end
  };
};

// src/test-output/runners/jest.ts
var jest = (output) => {
  const sessions = output.sessions();
  let file;
  const brokenFiles = /* @__PURE__ */ new Set();
  let someFileFailed = false;
  let failure = { title: "", list: "" };
  const test = (outcome2) => (title) => {
    if (file && output.indent)
      sessions.names.add(outcome2, nested([...output.outline.above(output.indent), title], file));
  };
  function end(counts) {
    const totals = numbersFirst(counts);
    for (const name of brokenFiles) if (name) sessions.names.add("failed", { name });
    const failed2 = totals.failed + brokenFiles.size;
    sessions.endOrEmpty({ ...totals, failed: Math.max(failed2, Number(someFileFailed)) });
    file = void 0;
    failure = { title: "", list: "" };
    brokenFiles.clear();
    someFileFailed = false;
  }
  return {
    rules: [
      // PASS unit src/upgrade.test.js (5.2 s)
      [
        "FP",
        /(PASS|FAIL) +((?:\S+ +)?\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/,
        (word, path2) => {
          file = path2;
          if (word === "PASS") sessions.names.add("passed", { file, list: "files" });
        }
      ],
      ["\u2713\u221A", /[✓√] (.+?)(?: \([\d.]+ m?s\))?$/, test("passed")],
      // ○ skipped keeps totals, and from the GitHub reporter ○ keeps totals (1 ms)
      ["\u25CB\u270E", /[○✎] (?:skipped |todo )?(.+?)(?: \([\d.]+ m?s\))?$/, test("skipped")],
      [
        "E",
        /Errors thrown in (\S+)$/,
        (path2) => {
          file = path2;
        }
      ],
      [
        "\u25CF",
        /● Test suite failed to run/,
        () => {
          output.nowIn(file ?? "");
          brokenFiles.add(file);
        }
      ],
      // ● upgrade › keeps totals
      [
        "\u25CF",
        /● (?!Console$)(.+)/,
        (title) => {
          output.nowIn(title);
          if (title !== failure.title)
            sessions.names.add("failed", { ...nested(title.split(" \u203A "), file), list: failure.list });
          failure.title = title;
        }
      ],
      [
        "S",
        /Summary of all failing tests$/,
        () => {
          failure = { title: "", list: "summary" };
        }
      ],
      [
        "T",
        /Test Suites: +\d+ failed, /,
        () => {
          someFileFailed = true;
        }
      ],
      ["T", /Tests: +((?:\d+ (?:failed|skipped|todo|pending|passed), )*\d+ total)$/, end],
      ["N", /No tests found(?:,| related|$)/, () => output.see("empty")],
      ["R", /RETRY \d+\s*$/, () => output.see("rerun")]
    ]
  };
};

// src/test-output/runners/mocha.ts
var mocha = (output) => {
  const sessions = output.sessions();
  let ended;
  const test = (outcome2) => (title) => {
    if (output.indent < 2) return;
    sessions.names.add(outcome2, nested([...output.outline.above(output.indent), title]));
  };
  return {
    rules: [
      ["\u2714\u2713\u221A", /[✔✓√] (.+?)(?: \(\d+ms\))?$/, test("passed")],
      ["-", /- (.+)/, test("skipped")],
      // 1) keeps totals, both where it failed and above its error
      [
        DIGITS,
        /(\d+)\) (.+)/,
        (number2, title) => {
          if (output.indent < 2) return;
          output.nowIn(`failure ${number2}`);
          if (output.indent > 2) test("failed")(title);
        }
      ],
      [
        DIGITS,
        /(\d+) passing \([\d.]+ ?(?:ms|[smhd])\)$/,
        (count2) => {
          const passed = Number(count2);
          ended = sessions.end({ passed });
          if (!passed) sessions.idle();
        }
      ],
      [
        DIGITS,
        /(\d+) (pending|failing)$/,
        (count2, word) => {
          if (!ended) return;
          sessions.count({ [word === "failing" ? "failed" : "skipped"]: Number(count2) }, ended);
        }
      ]
    ]
  };
};

// src/test-output/runners/nextest.ts
var OUTCOMES5 = { PASS: "passed", LEAK: "passed", SKIP: "skipped" };
var TIMED_OUT = /^(?:TIMEOUT-PASS|TMPASS)$/;
var nextest = (output) => {
  const sessions = output.sessions();
  const results = /* @__PURE__ */ new Map();
  function begin() {
    sessions.begin();
    output.inner = "nextest";
  }
  function result(word, binary, test) {
    const name = `${binary} ${test}`;
    output.nowIn(name);
    if (sessions.isOpen && word !== "START") results.set(name, { word, test: { name, aliases: [binary, test] } });
  }
  function end(counts) {
    const totals = numbersFirst(counts);
    let timedOut = 0;
    for (const { word, test } of results.values()) {
      const isTimeout = TIMED_OUT.test(word);
      sessions.names.add(isTimeout ? "skipped" : OUTCOMES5[word] ?? "failed", test);
      if (!isTimeout) continue;
      timedOut++;
      if (output.mayBeProof(test)) output.see("hidden-skip", 1, `${test.name ?? ""} timed out`);
    }
    sessions.endOrEmpty({ ...totals, passed: totals.passed - timedOut, skipped: totals.skipped + timedOut });
    results.clear();
    output.inner = void 0;
  }
  return {
    rules: [
      ["S", /Starting \d+ tests? across \d+ binar/, begin],
      // Summary [   0.011s] 2/3 tests run: 2 passed (1 flaky), 0 skipped
      ["S", /Summary \[[^\]]*\] +[\d/]+ tests? run: (.*)/, end],
      // TRY 2 PASS [   0.004s] (2/2) meter::upgrade keeps_totals
      ["AFLPSTX", /(?:TRY \d+ )?([AFLPSTX][A-Z+-]+) \[[ \d.s]*\] (?:\([^)]*\) )?(\S+) +(\S+)$/, result]
    ]
  };
};

// src/test-output/runners/nx.ts
var CACHED = /\[[^\]]*\bcache\b/;
var MOST_PROJECTS = 5e3;
var nx = (output) => {
  function shownTask(id, remark) {
    beginTask(output, id, CACHED.test(remark));
    if (output.projects.size < MOST_PROJECTS) output.projects.set(id.replace(/:.*/, ""), output.replay);
  }
  function hiddenTask(id, remark) {
    const cached = CACHED.test(remark);
    noteTask(output, taskOf(id), id, cached);
    if (cached || kindOfTask(taskOf(id)) === "build") return;
    output.see("output-hidden", 1, id);
    output.hint("Run nx with `--output-style=static`, so that it shows what a passing task printed.");
  }
  return {
    rules: [
      // 🔁 > nx run store:test  [local cache]
      [">\u2705\u274C\u23E9\u{1F501}", /(?:[✅❌⏩] +|🔁 +)?> nx run (\S+)(.*)/, shownTask],
      // > @acme/store:test  [local cache]
      [">\u23E9\u{1F501}", /(?:⏩ +|🔁 +)?> (\S+:\S+)( {2}\[.*\bcache\b.*)/, shownTask],
      // ✔  nx run store:test  [local cache]
      ["\u2714\u221A", /[✔√] +nx run (\S+)(.*)/, hiddenTask],
      [">N", /(?:> +)?NX +No tasks were run/, () => output.see("empty")],
      [
        ">N",
        /(?:> +)?NX +(?:Successfully ran|Ran|Running) targets? /,
        () => {
          output.replay = void 0;
        }
      ]
    ]
  };
};

// src/test-output/runners/others.ts
var others = (output) => {
  let ranSome = false;
  let ranNone;
  function see({ failed: failed3 = 0, skipped: skipped3 = 0 }) {
    output.see("uncounted-skip", skipped3);
    output.see("uncounted-failure", failed3);
    if (/^(?:0 |Result: 0 |No tests)/.test(output.line)) ranNone = output.line;
    else ranSome = true;
  }
  const byNumber = (counts) => see(numbersFirst(counts.replace(/\b(?:excluded|undefined|pending specs?)\b/g, "skipped")));
  const byWord = (counts) => see(wordsFirst(counts.replace(/\b(?:Incomplete|canceled)\b/g, "skipped")));
  const failed2 = (count2) => see({ failed: Number(count2) });
  const skipped2 = (count2) => see({ skipped: Number(count2) });
  return {
    rules: [
      // minitest, test-unit, ExUnit, bats, Robot and Jasmine: 2 runs, 0 assertions, 0 failures, 0 errors, 1 skips
      [DIGITS, /\d+ (?:runs|tests?|specs?|doctests?), (\d+ (?:assertions?|failures?|tests?|passed)\b.*)/, byNumber],
      // ExUnit since 1.20: Result: 1 passed, 1 skipped, and Failed: 1 test
      ["R", /Result: [\d/]+ (?:passed|tests)(,.*)?$/, byNumber],
      ["F", /Failed: (\d+) (?:tests?|doctests?|propert)/, failed2],
      // Cucumber: 3 scenarios (1 skipped, 2 passed)
      [DIGITS, /\d+ [Ss]cenarios? \((.*)\)$/, byNumber],
      // behave: 3 scenarios passed, 0 failed, 1 skipped
      [DIGITS, /\d+ scenarios? passed, (.*)/, byNumber],
      // Pest: Tests:    1 skipped, 2 passed (3 assertions)
      ["T", /Tests: +(\d.*) \(\d+ assertions?\)$/, byNumber],
      // XCTest: Executed 3 tests, with 1 test skipped and 0 failures
      ["E", /Executed \d+ tests?, with (\d+) tests? skipped/, skipped2],
      // Karma: Chrome 120 (Linux): Executed 2 of 3 (skipped 1) SUCCESS
      ["CFS", /(?:Chrome|Firefox|Safari).*: Executed \d+ of \d+ .*\(skipped (\d+)\) (?:SUCCESS|ERROR)/, skipped2],
      // Bazel: Executed 1 out of 2 tests: 1 test passes and 1 was skipped.
      ["E", /Executed \d+ out of \d+ tests?: .*\b(\d+) (?:was|were) skipped/, skipped2],
      // Bazel: //store:upgrade_test   (cached) PASSED in 0.1s
      [
        "/",
        /(\/\/\S*:\S+) +(\(cached\) )?PASSED in /,
        (id, cached) => output.see(cached ? "task-replayed" : "task-ran", 1, id)
      ],
      // AVA: 1 test skipped, 1 known failure, 1 test failed
      [DIGITS, /(\d+) (?:tests? (?:skipped|todo)|known failures?)$/, skipped2],
      [DIGITS, /(\d+) tests? failed$/, failed2],
      // GoogleTest: [  SKIPPED ] 1 test, listed below:
      ["[", /\[ {2}SKIPPED \] (\d+) tests?, listed/, skipped2],
      // JUnit's console: [         1 tests skipped         ]
      ["[", /\[ +(\d+) tests (?:skipped|aborted) +\]$/, skipped2],
      // tape, node-tap and Automake: # skip  1
      ["#", /# (?:skip|SKIP:) +(\d+)$/, skipped2],
      // lab: 3 tests passed (1 skipped)
      [DIGITS, /\d+ (?:of \d+ )?tests? (?:passed|failed) \((\d+) skipped\)/, skipped2],
      // Catch2: test cases: 3 | 2 passed | 1 skipped
      ["t", /test cases: +\d+ (\|.*)/, byNumber],
      // Dart: 00:01 +2 ~1: All tests passed!
      [`${DIGITS}:`, /[\d:]+ \+\d+ ~(\d+): All (?:other )?tests passed!/, skipped2],
      // Gradle's test-logger plugin: SUCCESS: Executed 3 tests in 2s (1 skipped)
      ["S", /SUCCESS: Executed \d+ tests? in .*\((\d+) skipped\)$/, skipped2],
      // PHPUnit: Tests: 2, Assertions: 1, Skipped: 1.
      ["T", /Tests: \d+, Assertions: \d+(, .*)/, byWord],
      ["NO", /OK \(\d+ tests?, \d+ assertions?\)$|No tests executed!$/, () => see({})],
      // TestNG: Total tests run: 3, Passes: 2, Failures: 0, Skips: 1
      ["T", /Total tests run: \d+(, .*)/, byWord],
      // ScalaTest: Tests: succeeded 2, failed 0, canceled 1, ignored 0, pending 0
      ["T", /Tests: succeeded \d+(, .*)/, (counts) => byWord(counts.replace(/ (?=\d)/g, "="))]
    ],
    finish() {
      if (ranNone && !ranSome) output.see("empty", 1, ranNone);
    }
  };
};

// src/test-output/runners/playwright.ts
var TEST = String.raw`((?:\[[^\]]+\] › )?(\S+?):\d+:\d+ › .+?)`;
var TOTALS = {
  failed: "failed",
  interrupted: "failed",
  flaky: "rerun",
  skipped: "skipped",
  "did not run": "skipped",
  passed: "passed"
};
var named = (name, file) => ({ name, file, aliases: name.split(" \u203A ") });
var playwright = (output) => {
  const sessions = output.sessions();
  let ended;
  const crossed = /* @__PURE__ */ new Map();
  const test = (outcome2) => (name, file) => sessions.names.add(outcome2, named(name, file));
  function failure(name, file) {
    output.nowIn(name);
    test("failed")(name, file);
    for (const title of crossed.keys()) if (`${name} \u203A `.startsWith(`${title} \u203A `)) crossed.delete(title);
  }
  function countExpectedFailures() {
    const { size } = crossed;
    const names = output.newNames();
    for (const [name, file] of crossed) names.add("skipped", named(name, file));
    sessions.count({ skipped: size }, names, { line: "" });
    crossed.clear();
    return size;
  }
  function total(count2, word) {
    const totals = { [TOTALS[word]]: Number(count2) };
    if (word === "passed") totals.passed = Math.max(0, Number(count2) - countExpectedFailures());
    if (sessions.isOpen) ended = sessions.end(totals);
    else if (ended) sessions.count(totals, ended);
    else if (word === "skipped" && output.indent) output.see("uncounted-skip", Number(count2));
    if (word === "passed") ended = void 0;
  }
  return {
    rules: [
      ["R", /Running [1-9]\d* tests? using \d+ workers?/, () => sessions.begin()],
      ["o\u2713", new RegExp(String.raw`(?:✓|ok) +(?:\d+ )?${TEST}(?: \([\d.]+m?[smh]\))?$`), test("passed")],
      [
        "x\u2718",
        new RegExp(String.raw`[✘x] +(?:\d+ )?${TEST}(?: \(retry #\d+\))?(?: \([\d.]+m?[smh]\))?$`),
        (name, file) => crossed.set(name, file)
      ],
      ["-", new RegExp(String.raw`- +(?:\d+ )?${TEST}$`), test("skipped")],
      // The line reporter names a test as it starts. If it did not pass after all, the totals show that.
      ["[", new RegExp(String.raw`\[\d+/\d+\] ${TEST}$`), test("passed")],
      [DIGITS, new RegExp(String.raw`\d+\) ${TEST}[ ─]*$`), failure],
      [DIGITS, /(\d+) (failed|interrupted|flaky|skipped|did not run)$/, total],
      [DIGITS, /(\d+) (passed) \([\d.]+m?[smhd]\)$/, total]
    ]
  };
};

// src/test-output/runners/pytest.ts
var PROGRESS_LETTERS = { passed: /\./g, failed: /[FE]/g, skipped: /[sxX]/g };
var ONLY_LETTERS = /^(?:[.sxXFER,u-]| |\[[ \d%/]+\])+$/;
var VERBOSE_WORD = /\b(?:SUB)?(?:PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)\b/;
var TEST_FILE = /(?:^|[\\/])(?:test[^\\/]*|[^\\/]*_tests?)\.py$/;
var PATH_CHARACTERS = `abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ${DIGITS}_./\\-`;
function outcomeOf3(word) {
  if (word.endsWith("PASSED")) return "passed";
  return word.endsWith("FAILED") || word === "ERROR" ? "failed" : "skipped";
}
var pytest = (output) => {
  const sessions = output.sessions();
  let phase;
  let listsTests = false;
  let lastFile;
  function enter(next) {
    phase = next;
    lastFile = void 0;
    output.quoting = void 0;
  }
  function add(outcome2, id, list, count2 = 1) {
    const [file = "", ...path2] = id.split("::");
    const name = path2.length ? id : void 0;
    sessions.names.add(outcome2, { name, file, aliases: path2, list, count: count2, line: output.line });
  }
  function letters(file, text2) {
    lastFile = file;
    for (const [outcome2, letter] of Object.entries(PROGRESS_LETTERS)) {
      const count2 = text2.match(letter)?.length;
      if (count2) add(outcome2, file, "progress", count2);
    }
  }
  function progress(id, rest) {
    const word = VERBOSE_WORD.exec(rest)?.[0];
    lastFile = void 0;
    if (word) return add(outcomeOf3(word), id, "progress");
    if (phase === "report") return;
    if (ONLY_LETTERS.test(rest)) return letters(id, rest);
    if (phase === "progress" && (id.includes("::") || TEST_FILE.test(id))) add("passed", id, "progress");
  }
  function summary(word, id) {
    const outcome2 = outcomeOf3(word);
    if (outcome2 === "failed") output.nowIn(id.split("::").slice(1).join("."));
    add(outcome2, id.trim(), "summary");
  }
  return {
    rules: [
      [
        "=",
        /=+ test session starts =+$/,
        () => {
          sessions.begin();
          enter("progress");
        }
      ],
      // ===== 1 failed, 2 passed in 3.10s (0:00:03) =====
      [
        `${DIGITS}=n`,
        /(?:=+ )?(\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?|rerun|subtests \w+)(?:, \d+ [a-z -]+?)*|no tests ran) in \d[\d.]* ?s(?:econds)?(?: \([\w:, ]+\))?(?: =+)?$/,
        (counts) => {
          enter(void 0);
          sessions.endOrEmpty(numbersFirst(counts));
        }
      ],
      // 2/40 tests collected (38 deselected) in 0.1s
      [
        `${DIGITS}/=n`,
        /(?:=+ )?(?:[\d/]+|no) tests? collected\b.* in \d[\d.]*s/,
        () => {
          enter(void 0);
          sessions.end({});
          sessions.idle("not-run");
        }
      ],
      // _____ ERROR at setup of test_totals _____
      [
        "_",
        /_+ (?:ERROR at \w+ of )?([^_ ].*|_\S+) _+$/,
        (test) => {
          if (phase !== "report" || !listsTests) return;
          output.quoting = "indented lines";
          output.nowIn(test);
        }
      ],
      // ===== FAILURES =====, or ----- Captured stdout call -----
      [
        "-=",
        /(?:={3,} (.*) =+|-{3,} (?:Captured|coverage:) .* -+)$/,
        (title) => {
          if (title) listsTests = /^(?:ERRORS|X?FAILURES|X?PASSES|RERUNS)$/.test(title);
          if (phase !== "progress" || /^(?:[A-Z]*|.* summary.*|slowest .*|tests coverage)$/.test(title)) enter("report");
        }
      ],
      // [gw1] [ 50%] PASSED tests/a.py::test_totals
      [
        "[",
        /\[gw\d+\] (?:\[[ \d%/]+\] )?([A-Z]+)(?:[[(].*?[\])])? (\S+\.py::.*)/,
        (word, id) => {
          if (VERBOSE_WORD.test(word)) add(outcomeOf3(word), id.trim(), "progress");
        }
      ],
      // FAILED tests/a.py::test_totals[old - new] - KeyError: 1
      ["EFPSX", /(PASSED|FAILED|ERROR|XFAIL|XPASS|SKIPPED) (\S+?\.py::[^\s[]+(?:\[.*?\](?= - |$))?)/, summary],
      // ERROR tests/test_a.py - ImportError, for a file that does not load
      ["E", /ERROR (\S+?\.py)(?: - |$)/, (file) => add("failed", file, "summary")],
      // SKIPPED [2] tests/test_a.py:13: no cluster
      [
        "S",
        /SKIPPED \[(\d+)\] (\S+?\.py)/,
        (count2, file) => {
          if (TEST_FILE.test(file)) add("skipped", file, "summary", Number(count2));
          else output.step.evidence.note("skipped", output.line);
        }
      ],
      // tests/a.py ..s, or tests/a.py::test_totals PASSED
      [PATH_CHARACTERS, /([\w./\\-]+?\.py(?:::\S+)?) (.*)/, progress],
      // ..s.....  [ 80%]
      [
        ".EFRXsx",
        /([.sxXFER]+) *\[[ \d%/]+\]$/,
        (text2) => {
          if (lastFile) letters(lastFile, text2);
        }
      ],
      // test_totals failed (1 runs remaining out of 2), from the flaky plugin
      ["t", /test\S*? failed \(\d+ runs? remaining out of \d+\)/, () => output.see("rerun")],
      ["!", /!{3,} (?:_pytest\.outcomes\.Exit|Exit|KeyboardInterrupt)\b/, () => output.see("unfinished")]
    ]
  };
};

// src/test-output/runners/rspec.ts
var NOT_PASSED = / \((?:PENDING: .*|FAILED - \d+)\)$/;
var rspec = (output) => {
  const sessions = output.sessions();
  let examples;
  let section;
  const enter = (next) => () => {
    examples ??= output.outline.leaves();
    section = next;
  };
  function end(all, counts) {
    const listed2 = examples ?? [];
    const own = listed2.length >= Number(all) ? listed2.slice(listed2.length - Number(all)) : [];
    for (const path2 of own) if (!NOT_PASSED.test(path2.at(-1) ?? "")) sessions.names.add("passed", nested(path2));
    sessions.endOrEmpty(outOf(all, numbersFirst(counts.replace(" occurred outside of examples", ""))));
    examples = void 0;
    section = void 0;
  }
  return {
    rules: [
      ["P", /Pending: \(Failures listed here/, enter("skipped")],
      ["F", /Failures:$/, enter("failed")],
      ["F", /Finished in \d.* \(files took /, enter(void 0)],
      [
        DIGITS,
        /\d+\) (.+)/,
        (name) => {
          if (!section) return;
          output.nowIn(name);
          sessions.names.add(section, { name });
        }
      ],
      // 2 examples, 0 failures, 1 pending, 1 error occurred outside of examples
      [DIGITS, /(\d+) examples?, (\d+ failures?\b.*)/, end]
    ]
  };
};

// src/test-output/runners/surefire.ts
var CLASS = /^[\w$.]+$/;
var classNamed = (file) => ({ file, aliases: [file.replace(/^.*\./, "")] });
var surefire = (output) => {
  const sessions = output.sessions();
  let running = "";
  let skipsInClasses = [];
  const emptyClasses = /* @__PURE__ */ new Map();
  const outerClasses = /* @__PURE__ */ new Set();
  let previous = "";
  const crashes = /* @__PURE__ */ new Set();
  function oneClass(all, counts, name) {
    const { passed, failed: failed2, skipped: skipped2 } = outOf(all, wordsFirst(counts));
    const [file, line] = [name || running, output.line];
    if (file.includes("$")) outerClasses.add(file.replace(/\$[^$]*$/, ""));
    if (all === "0" && file && (previous === "" || CLASS.test(previous))) emptyClasses.set(file, line);
    previous = file;
    if (passed && file) sessions.names.add("passed", classNamed(file));
    if (failed2 && file) sessions.names.add("failed", { ...classNamed(file), count: failed2, list: "classes", line });
    if (skipped2 && file) sessions.names.add("skipped", { ...classNamed(file), count: skipped2, line });
    if (skipped2 && skipsInClasses.length < 8) skipsInClasses.push(line);
  }
  function crashed() {
    output.onOtherLine = (file) => {
      output.onOtherLine = void 0;
      if (crashes.has(file)) return;
      crashes.add(file);
      sessions.names.add("failed", { ...classNamed(file), line: `${file} crashed` });
      sessions.end({ failed: 1 });
    };
  }
  return {
    rules: [
      [
        "T",
        /T E S T S$/,
        () => {
          sessions.begin();
          crashes.clear();
        }
      ],
      [
        "R",
        /Running ([\w$]+(?:\.[\w$]+)+)$/,
        (name) => {
          running = name;
          previous = "";
        }
      ],
      [
        "T",
        /Tests run: (\d+), (Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?)$/,
        (all, counts) => {
          if (all === "0") sessions.idle();
          sessions.end(outOf(all, wordsFirst(counts)));
          skipsInClasses = [];
        }
      ],
      // Tests run: 2, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 1.2 s -- in meter.UpgradeIT
      ["T", /Tests run: (\d+), (Failures: \d+, Errors: \d+, Skipped: \d+), Time elapsed: .*?(?: in (.+))?$/, oneClass],
      // meter.UpgradeIT.keepsTotals -- Time elapsed: 1.2 s <<< FAILURE!
      [
        { last: "!" },
        /([\w$.]+?(?:[([{]\S*)?) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!$/,
        (name) => {
          output.nowIn(name);
          sessions.names.add("failed", { name, line: output.line });
        }
      ],
      ["C", /Crashed tests:$/, crashed],
      ["N", /No tests to run\.$/, () => sessions.idle("not-run")],
      // A build may leave its tests out before they run. After some have, others were skipped.
      [
        "T",
        /Tests are skipped\.$/,
        () => output.step.evidence.has("passed") ? output.see("uncounted-skip") : sessions.idle("not-run")
      ]
    ],
    finish() {
      for (const line of skipsInClasses) output.see("uncounted-skip", 1, line);
      for (const [file, line] of emptyClasses) {
        if (outerClasses.has(file) || !output.mayBeProof(classNamed(file))) continue;
        output.see("uncounted-skip", 1, line);
        output.see("hidden-skip", 1, line);
      }
    }
  };
};

// src/test-output/runners/tap.ts
var tap = (output) => {
  const sessions = output.sessions();
  let totals = noCounts();
  let planned;
  let lastNumber = 0;
  function endIfComplete() {
    if (planned !== lastNumber) return;
    if (planned === 0) output.see("empty");
    sessions.end(totals);
    totals = noCounts();
    planned = void 0;
    lastNumber = 0;
  }
  function plan(count2) {
    if (output.indent || output.inner === "node:test") return;
    planned = Number(count2);
    if (planned !== lastNumber) sessions.begin();
    endIfComplete();
  }
  function result(not, number2, dash, name, directive) {
    if (output.inner === "node:test") return;
    const ranAs = not ? "failed" : "passed";
    const outcome2 = directive ? "skipped" : ranAs;
    if (outcome2 === "failed") output.nowIn(name);
    if (dash || planned !== void 0) {
      totals[outcome2]++;
      sessions.names.add(outcome2, { name, line: output.line });
    } else if (outcome2 !== "passed") output.see(outcome2 === "failed" ? "uncounted-failure" : "uncounted-skip");
    if (!output.indent) lastNumber = Number(number2);
    endIfComplete();
  }
  return {
    rules: [
      ["1", /1\.\.(\d+)(?: # .*)?$/, plan],
      // ok 2 keeps totals # skip no cluster
      ["no", /(not )?ok (\d+) (- )?(.*?)(?: #.*?\b(skip|SKIP|todo|TODO).*| # .*)?$/, result]
    ],
    finish() {
      if (sessions.isOpen) sessions.count(totals, sessions.names, { line: "" });
    }
  };
};

// src/test-output/runners/turbo.ts
var turbo = (output) => {
  const { evidence } = output.step;
  const testTasksShown = () => evidence.count("task-ran") + evidence.count("task-replayed");
  let asked;
  function begin(tasks) {
    const task = tasks.split(", ").find((one) => kindOfTask(one) === "test");
    asked = task ? { task, shownBefore: testTasksShown() } : void 0;
  }
  function end(cached, all) {
    output.replay = void 0;
    if (asked?.shownBefore !== testTasksShown()) return;
    if (all === "0") return output.see("empty", 1, `No package has the task ${asked.task}`);
    output.see(cached === "0" ? "output-hidden" : "task-replayed", 1, asked.task);
    output.hint("Run turbo with `--output-logs=full`, so that it shows what a passing task printed.");
  }
  return {
    rules: [
      // • Running build, test in 2 packages
      ["\u2022", /• Running (.+?)(?: in \d+ packages?)?$/, begin],
      // cache hit, replaying logs f63c9943cbc152fd
      [
        "c",
        /cache (hit|miss|bypass)(?: \(outputs already on disk\))?, (?:replaying|suppressing|executing|force executing)/,
        (state) => beginTask(output, output.title ?? "", state === "hit")
      ],
      ["C", /Cached: +(\d+) cached, (\d+) total/, end]
    ]
  };
};

// src/test-output/runners/unittest.ts
var NOT_PASSED2 = /(?:^|\.\.\. )(?:(skipped\b|SKIP\b|expected failure$)|FAIL$|ERROR$|unexpected success$)/;
var named2 = (method, place2) => ({
  name: place2.endsWith(`.${method}`) ? place2 : `${place2}.${method}`,
  aliases: [method]
});
var unittest = (output) => {
  const sessions = output.sessions();
  let names = output.newNames();
  let running;
  let ran;
  let passes = 0;
  function settle(outcome2, line) {
    if (!running) return;
    names.add(outcome2, { ...running, line: line && `${running.name ?? ""}: ${line.replace(/^.*?\.\.\. /, "")}` });
    if (outcome2 === "passed") passes++;
    running = void 0;
    output.onOtherLine = void 0;
  }
  function watch(line) {
    const found = NOT_PASSED2.exec(line);
    if (found) settle(found[1] ? "skipped" : "failed", line);
    else if (line === "ok" || line.endsWith("... ok")) settle("passed");
  }
  return {
    rules: [
      // test_totals (test_upgrade.Totals.test_totals) [a subtest] ... ok
      [
        "rst",
        /((?:test|setUp|runTest)\w*) \(([\w.]+)\)(?: [[(].*?[\])])?(?: \.\.\. .*)?$/,
        (method, place2) => {
          if (running?.name !== named2(method, place2).name) settle("passed");
          running = named2(method, place2);
          output.nowIn(running.name ?? "");
          output.onOtherLine = watch;
          watch(output.line);
        }
      ],
      [
        "EF",
        /(?:ERROR|FAIL): (\w+) \(([\w.]+)\)/,
        (method, place2) => {
          const test = named2(method, place2);
          output.nowIn(test.name ?? "");
          names.add("failed", { ...test, list: "tracebacks" });
        }
      ],
      [
        "R",
        /Ran (\d+) tests? in [\d.]+s$/,
        (all) => {
          settle("passed");
          ran = all;
          sessions.begin();
        }
      ],
      // FAILED (failures=1, skipped=2)
      [
        "FNOP",
        /(?:OK|PASSED|FAILED|NO TESTS RAN)(?: \((\w[\w ]*=\d.*)\))?$/,
        (counts) => {
          if (ran === void 0) return watch(output.line);
          const totals = outOf(ran, wordsFirst(counts));
          if (ran === "0" && !totals.skipped && !totals.failed) output.see("empty", 1, "Ran 0 tests");
          sessions.close();
          sessions.count({ ...totals, passed: Math.min(Number(ran), Math.max(totals.passed, passes)) }, names);
          passes = 0;
          names = output.newNames();
          ran = void 0;
        }
      ],
      // Python quotes the line of source below this one.
      [
        "F",
        /File "[^"]*", line \d+/,
        () => {
          output.quoting ??= "next line";
        }
      ]
    ]
  };
};

// src/test-output/runners/vitest.ts
var WHOLE_FILE = /^(.+?) +\((\d+ tests?.*|\d+)\)/;
var AFTER_TITLE = / \d+m?s(?: [[(].*)?$/;
var vitest = (output) => {
  const sessions = output.sessions();
  let file;
  let brokenSuites = 0;
  function test(outcome2, name) {
    const [own, ...aliases] = name.split(" > ");
    sessions.names.add(outcome2, { name, file: own, aliases });
  }
  function result(mark, text2) {
    const outcome2 = mark === "\u2193" ? "skipped" : "passed";
    const title = text2.replace(AFTER_TITLE, "");
    if (/\(retry x\d+\)/.test(text2)) output.see("rerun");
    if (output.indent > 1) {
      if (sessions.isOpen) sessions.names.add(outcome2, { name: title, file, list: "titles" });
    } else if (text2.includes(" > ")) test(outcome2, title);
    else wholeFile(text2, outcome2);
  }
  function wholeFile(text2, outcome2) {
    const [, path2, counts = ""] = WHOLE_FILE.exec(text2) ?? [];
    if (!path2) return;
    file = path2;
    const { skipped: skipped2 } = numbersFirst(counts);
    if (skipped2) sessions.names.add("skipped", { file, count: skipped2, list: "files", line: output.line });
    if (outcome2 === "passed") sessions.names.add(outcome2, { file });
  }
  function end(counts) {
    const totals = numbersFirst(counts);
    if (counts.includes("expected fail")) {
      output.see("hidden-skip");
      output.hint("vitest does not say which tests are marked `fails`, so leave them out of this job.");
    }
    sessions.endOrEmpty({ ...totals, failed: totals.failed + brokenSuites });
    brokenSuites = 0;
  }
  return {
    rules: [
      ["R", /RUN {2}v\d+\.\d+\.\d+ /, () => sessions.begin()],
      ["\u2713\u221A\u2193", /([✓√↓]) +(.+)/, result],
      // FAIL  a.test.ts > keeps totals, or for a file that does not load FAIL  a.test.ts [ a.test.ts ]
      [
        "F",
        /FAIL {2}(.+ > .+|.+(?= \[ .+ \]$))/,
        (name) => {
          output.nowIn(name);
          test("failed", name);
        }
      ],
      // Tests  1 passed | 1 skipped (2)
      ["T", /Tests {2}((?:\d+ [a-z ]+(?: \| )?)+ \(\d+\)|no tests)$/, end],
      ["E", /Errors {2}(\d+) errors?$/, (count2) => output.see("failed", Number(count2))],
      [
        "\u23AF",
        /⎯+ Failed Suites (\d+) /,
        (count2) => {
          brokenSuites = Number(count2);
        }
      ],
      ["N", /No test files found, exiting/, () => sessions.endOrEmpty({})]
    ]
  };
};

// src/test-output/runners/index.ts
var RUNNERS = [
  bun,
  cargo,
  ctest,
  deno,
  dotnet,
  go,
  gradle,
  jest,
  mocha,
  nextest,
  nodeTest,
  nx,
  others,
  playwright,
  pytest,
  rspec,
  surefire,
  tap,
  turbo,
  unittest,
  vitest
];

// src/test-output/rule-finder.ts
var listRules = once(() => {
  const output = new Output({ evidence: new Evidence() });
  return RUNNERS.flatMap(
    (runner) => runner(output).rules.map(([edge, { source }], index) => {
      return { runner, index, edge, source, pattern: new RegExp(`^(?:${source})`) };
    })
  );
});
var DATE_OR_TIME = String.raw`\d+[-:]\d\d[-:]\d\d`;
var Candidates = class {
  rules;
  /** One call to this rules them all out. */
  any;
  constructor(fits) {
    this.rules = listRules().filter(({ edge }) => fits(edge));
    const either2 = this.rules.map(({ source }) => source).join("|");
    if (either2) this.any = new RegExp(`^(?!${DATE_OR_TIME})(?:${either2})`);
  }
  take(line) {
    return this.any !== void 0 && this.any.test(line);
  }
};
var startingWith = (first) => new Candidates((edge) => typeof edge === "string" && edge.includes(first));
var endingWith = (last) => new Candidates((edge) => typeof edge !== "string" && edge.last === last);
var RuleFinder = class {
  /** These two go by character code. */
  byFirst = [];
  byLast = [];
  /** Whether any rule matches. */
  takes(line) {
    return this.forStartOf(line).take(line) || this.forEndOf(line).take(line);
  }
  /** Of each runner, the first rule that matches. */
  match(line) {
    const matches = /* @__PURE__ */ new Map();
    for (const { runner, index, pattern } of [...this.forStartOf(line).rules, ...this.forEndOf(line).rules]) {
      const groups = matches.has(runner) ? void 0 : pattern.exec(line)?.slice(1);
      if (groups) matches.set(runner, { index, groups: groups.map((group) => group ?? "") });
    }
    return matches;
  }
  forStartOf(line) {
    return this.byFirst[line.charCodeAt(0)] ??= startingWith(line.charAt(0));
  }
  forEndOf(line) {
    return this.byLast[line.charCodeAt(line.length - 1)] ??= endingWith(line.slice(-1));
  }
};

// src/test-output/step-reader.ts
var [KEPT_AT_START, KEPT_AT_END] = [1500, 500];
var SPACE2 = 32;
var MOST_PROGRAMS = 500;
var MOST_PREFIXES = 4;
var MESSAGE_GOES_ON = /^E? {2,12}(?!at )[A-Za-z[]/;
var LABEL_LINE = /(?:launch|update) version:|CROSS-VERSION|SELF-UPDATE/;
var StepReader = class {
  constructor({ tests }, keywords, finder) {
    this.keywords = keywords;
    this.finder = finder;
    this.step = { evidence: this.evidence, tests };
    this.own = this.addProgram();
  }
  keywords;
  finder;
  evidence = new Evidence();
  step;
  programs = [];
  own;
  /** The tests in which a class was raised. */
  explained = /* @__PURE__ */ new Set();
  groupDepth = 0;
  raised;
  previous = "";
  openGroup(title) {
    if (this.groupDepth++ === 0) this.own.output.title = title;
  }
  closeGroup() {
    if (this.groupDepth === 0 || --this.groupDepth > 0) return;
    this.own.output.title = void 0;
    this.own.output.replay = void 0;
  }
  /** `mayHaveKeywords` is false where the caller has ruled out classes and labels. */
  read(whole2, mayHaveKeywords) {
    let program = this.own;
    let line = whole2;
    for (let depth = 0; depth < MOST_PREFIXES; depth++) {
      const prefix = prefixOf(line, program.output.projects);
      if (!prefix) break;
      if (prefix.name) {
        if (line.startsWith("[")) this.readResults(program, line);
        program = this.programIn(program, prefix.name);
      }
      line = line.slice(prefix.length);
    }
    const isSource = this.isQuotedSource(program.output, line);
    if (!isSource) this.readResults(program, line);
    const hasKeywords = mayHaveKeywords && !isSource && this.keywords.mayBeIn(line);
    const raised = hasKeywords ? this.keywords.read(line, this.evidence, this.previous) : void 0;
    if (raised) this.explained.add(this.step.test);
    this.raised = raised ?? (this.raised && !isSource ? this.continueMessage(this.raised, line) : void 0);
    this.previous = line;
  }
  finish() {
    for (const { output, runners } of this.programs) {
      for (const runner of runners.values()) runner.finish?.();
      output.finish();
    }
    if (this.step.lastTaskReplayed) this.evidence.add("last-task-replayed", this.step.lastTaskReplayed);
    if (this.explained.size > 1) this.explained.delete(void 0);
    this.evidence.add("explained", void 0, this.explained.size);
  }
  isQuotedSource(output, line) {
    if (output.quoting !== "next line") return output.quoting !== void 0 && isTracebackSource(line);
    output.quoting = void 0;
    return line.startsWith("    ");
  }
  readResults({ output, runners }, line) {
    let text2 = line !== "" && line.charCodeAt(0) > SPACE2 ? line : line.trimStart();
    const indent = line.length - text2.length;
    if (text2.length > KEPT_AT_START + KEPT_AT_END) text2 = text2.slice(0, KEPT_AT_START) + text2.slice(-KEPT_AT_END);
    if (text2 === "" || !this.finder.takes(text2)) {
      output.outline.add(indent, text2);
      output.onOtherLine?.(text2);
      return;
    }
    output.line = copy(text2);
    output.indent = indent;
    for (const [runner, { index, groups }] of this.finder.match(output.line)) {
      const started = runners.get(runner) ?? runner(output);
      runners.set(runner, started);
      const [, , take] = started.rules[index];
      take(...groups);
    }
    output.outline.addResult(indent);
  }
  /** The service's reason may stand on a later line of the message, below the label. */
  continueMessage(raised, line) {
    if (!MESSAGE_GOES_ON.test(line)) return void 0;
    if (!LABEL_LINE.test(line)) this.evidence.note(raised, line.replace(/^E /, ""));
    return raised;
  }
  addProgram(title) {
    const added = { output: new Output(this.step), runners: /* @__PURE__ */ new Map(), inner: /* @__PURE__ */ new Map() };
    added.output.title = title;
    this.programs.push(added);
    return added;
  }
  programIn(outer, name) {
    let inner = outer.inner.get(name);
    if (!inner) {
      if (this.programs.length >= MOST_PROGRAMS) return outer;
      inner = this.addProgram(copy(name));
      outer.inner.set(copy(name), inner);
    }
    const { projects, cached } = outer.output;
    inner.output.outerReplay = projects.has(name) ? projects.get(name) : cached;
    return inner;
  }
};

// src/test-output/steps.ts
var SILENT = /^(?:Set up runner|Initialize containers|Stop containers|Complete runner|Parallel group)$/;
var DOCKER_SET_UP = /^(?:Build \S+@\S+|Pull \S*[:/]\S*)$/;
var HOPELESS = 12;
var secondOf = (time) => Math.floor(time / 1e3);
var isSilent = ({ name }) => SILENT.test(name) || DOCKER_SET_UP.test(name);
var announced = (steps) => steps.filter((step) => step.conclusion !== "skipped" && step.started_at && !isSilent(step));
var periodOf = (step) => ({
  from: secondOf(step.started_at ?? 0),
  to: secondOf(step.completed_at ?? Infinity)
});
function ownSteps(steps) {
  const names = new Set(steps.map(({ name }) => name));
  const isCleanUp = ({ name }) => name === "Complete job" || name.startsWith("Post Run ") || name.startsWith("Post ") && names.has(name.slice("Post ".length));
  const last = steps.findLastIndex((step) => !isCleanUp(step) && !isSilent(step));
  return steps.slice(0, last + 1).filter(({ name }) => !SILENT.test(name));
}
function parallelPeriods(steps) {
  const merged2 = [];
  for (const { from, to } of announced(steps).filter((step) => step.completed_at).map(periodOf)) {
    const last = merged2.at(-1);
    if (last && from < last.to)
      merged2[merged2.length - 1] = { from: Math.min(from, last.from), to: Math.max(to, last.to), steps: last.steps + 1 };
    else merged2.push({ from, to, steps: 1 });
  }
  return merged2.filter((period) => period.steps > 1);
}
var COSTS = {
  /** The two clocks may round differently. */
  secondOff: 1,
  /** A step without a segment, or a script with two. */
  surprise: 2,
  /** The next step may print before its header, as it downloads an action. */
  endsLate: 3,
  startsOutside: 5
};
function misfit({ start, end }, { from, to }, inParallel) {
  const [first, last] = [secondOf(start), secondOf(inParallel ? start : end)];
  if (first < from - 1 || first > to + 1) return COSTS.startsOutside;
  if (last > to + 1) return COSTS.endsLate;
  return first < from || last > to ? COSTS.secondOff : 0;
}
function place(segment, earlier, periods, parallel) {
  const inParallel = parallel.some(({ from, to }) => from <= secondOf(segment.start) && secondOf(segment.start) < to);
  const best = /* @__PURE__ */ new Map();
  for (const previous of earlier) {
    for (const [ahead, period] of periods.slice(previous.step, previous.step + HOPELESS).entries()) {
      const surprises = ahead === 0 ? Number(previous.full) : ahead - 1;
      const cost = previous.cost + surprises * COSTS.surprise + misfit(segment, period, inParallel);
      const step = previous.step + ahead;
      const full = ahead === 0 ? previous.full : segment.kind === "script";
      const known = best.get(`${step} ${full}`);
      if (known?.cost === cost) known.before.push(previous);
      else if (!known || cost < known.cost)
        best.set(`${step} ${full}`, { segment, step, full, cost, before: [previous] });
    }
  }
  const least = Math.min(...[...best.values()].map(({ cost }) => cost));
  return [...best.values()].filter(({ cost }) => cost < least + HOPELESS);
}
function segmentsByStep(steps, [setUp, ...segments]) {
  const ran = announced(steps);
  if (!setUp || !ran.length) return /* @__PURE__ */ new Map();
  const [periods, parallel] = [ran.map(periodOf), parallelPeriods(steps)];
  let placements = [{ segment: setUp, step: 0, full: true, cost: 0, before: [] }];
  for (const segment of segments) placements = place(segment, placements, periods, parallel);
  const finalCost = ({ cost, step }) => cost + (ran.length - 1 - step) * COSTS.surprise;
  const least = Math.min(...placements.map(finalCost));
  const outputs = ran.map(() => /* @__PURE__ */ new Set());
  const chosen = new Set(placements.filter((placement) => finalCost(placement) === least));
  for (const { segment, step, before } of chosen) {
    outputs[step]?.add(segment);
    for (const previous of before) chosen.add(previous);
  }
  return new Map(ran.map((step, at) => [step, [...outputs[at] ?? []].reverse()]));
}

// src/test-output/log.ts
var ECHO = "[36;1m";
var COMMAND = /^##\[([a-z-]+)(?: ([^\]]*))?\]/;
var INTERRUPTED = /^(?:The (?:action|operation|background step) .*has timed out|The operation was canceled|The runner has received a shutdown signal)/;
var NO_ERROR = /^\s*\[(?:notice|warning)\]/i;
var CLEAN_UP = /^(?:Post job cleanup\.|Cleaning up orphan processes)$/;
var [HASH, POST, CLEANING, SYNCING] = Buffer.from("#PCS");
var MOST_SEGMENTS = 5e3;
var LONGEST_SCRIPT = 16e3;
var LogReader = class {
  constructor(expected, parallel) {
    this.expected = expected;
    this.parallel = parallel;
    this.keywords = new Keywords(expected);
    this.step = new StepReader(expected, this.keywords, this.finder);
    this.segment = { start: NaN, end: NaN, kind: "runner", evidence: this.step.evidence };
    this.segments.push(this.segment);
  }
  expected;
  parallel;
  segments = [];
  checkouts = new Checkouts();
  lines = new Lines();
  finder = new RuleFinder();
  keywords;
  step;
  segment;
  /** A line that opens a step, if the next one shows that the runner wrote it and not the step's own script. */
  header;
  /** The piece that is being read holds quoted output. */
  hasQuotes = false;
  inEcho = false;
  /** The lines of the script that is being echoed, until its `shell:` line. */
  script;
  /** An action may be what prints. Only a script says that it failed in so many words. */
  inAction = false;
  /** The steps in parallel whose output is being read. */
  shared;
  /** A step of a composite action has begun, and has no steps of its own so far. */
  inInnermostStep = true;
  /** `text` holds whole lines. */
  read(text2) {
    const mayHaveKeywords = this.keywords.mayBeIn(text2);
    this.hasQuotes = text2.includes(QUOTED);
    this.lines.each(text2, (line) => this.line(line, mayHaveKeywords));
  }
  finish() {
    this.segment.end = this.lines.previousTime;
    this.step.finish();
    return { segments: this.segments, checkouts: this.checkouts.all };
  }
  line(line, mayHaveKeywords) {
    if (this.header) this.confirmHeader(this.header, line);
    if (this.inEcho) return this.readEcho(line);
    if (this.hasQuotes && line.includes(QUOTED)) return;
    const first = line === "" ? 0 : line.charCodeAt(0);
    if (first === HASH && line.startsWith("##[")) return this.command(line, mayHaveKeywords);
    if ((first === POST || first === CLEANING) && CLEAN_UP.test(line))
      return this.cut("runner", this.lines.time, this.lines.previousTime);
    if (first === SYNCING || this.checkouts.isUnderWay) this.checkouts.read(line);
    this.step.read(line, mayHaveKeywords);
  }
  confirmHeader({ start, previousEnd, command: command3 }, next) {
    this.header = void 0;
    const isScript = this.lines.raw.includes(ECHO) || next.trim() === command3;
    this.inEcho = isScript || ["with:", "env:", "##[endgroup]"].includes(next);
    this.script = isScript ? "" : void 0;
    if (this.inEcho) this.cut(isScript ? "script" : "action", start, previousEnd);
  }
  readEcho(line) {
    this.inEcho = line !== "##[endgroup]";
    if (this.script === void 0) return;
    if (line.startsWith("shell: ") && !this.lines.raw.includes(ECHO)) {
      this.segment.script = { text: copy(this.script.trimEnd()), shell: copy(line.slice("shell: ".length)) };
      this.script = void 0;
    } else this.script = this.script.length + line.length < LONGEST_SCRIPT ? `${this.script}${line}
` : void 0;
  }
  cut(kind, start, previousEnd) {
    if (this.segments.length >= MOST_SEGMENTS) return;
    const period = this.parallel.find(({ from, to }) => from <= secondOf(start) && secondOf(start) < to);
    const goesOn2 = period !== void 0 && period === this.shared;
    if (!goesOn2) {
      this.step.finish();
      this.step = new StepReader(this.expected, this.keywords, this.finder);
      this.checkouts.endStep();
    }
    this.shared = period;
    this.inAction = kind === "action" || goesOn2 && this.inAction;
    this.segment.end = previousEnd;
    this.segment = { start, end: NaN, kind, evidence: this.step.evidence };
    this.segments.push(this.segment);
  }
  /** `##[error]text`, `##[end-action id=run;outcome=skipped]` */
  command(line, mayHaveKeywords) {
    const [tag = "", name, fields = ""] = COMMAND.exec(line) ?? [];
    const text2 = line.slice(tag.length);
    if (name === "endgroup") return this.step.closeGroup();
    if (name === "start-action") this.inInnermostStep = true;
    if (name === "end-action") this.endInnerStep(fields, this.step.evidence);
    if (name === "error") this.error(text2, this.step.evidence);
    if (name === "group" && text2.startsWith("Run ")) {
      this.header = {
        start: this.lines.time,
        previousEnd: this.lines.previousTime,
        command: text2.slice("Run ".length).trim()
      };
      return;
    }
    if (name === "group") this.step.openGroup(text2);
    this.step.read(text2, mayHaveKeywords);
  }
  endInnerStep(fields, evidence) {
    const outcome2 = /\boutcome=(\w+)/.exec(fields)?.[1];
    if (outcome2 === "failure" || outcome2 === "cancelled") evidence.add("step-failed", `A step of the action: ${fields}`);
    if (outcome2 === "skipped") evidence.add("inner-skipped");
    else if (this.inInnermostStep) evidence.add("inner-ran");
    this.inInnermostStep = false;
  }
  error(text2, evidence) {
    if (INTERRUPTED.test(text2)) evidence.add("interrupted", text2);
    else if (text2.startsWith("Process completed with exit code ")) evidence.add("step-failed", text2);
    else if (this.inAction && !NO_ERROR.test(text2)) evidence.add("step-failed", text2);
  }
};
async function readLog(body, expected, parallel = []) {
  const reader = new LogReader(expected, parallel);
  const length = await readPieces(body, (piece) => reader.read(piece.replaceAll("^[[", "\x1B[")));
  return length > 1 ? reader.finish() : void 0;
}

// src/checks/nightly/gather/artifacts.ts
var DAY_MS = 24 * 36e5;
var loadJUnit = () => import("./test-output-junit.lazy.js");
var startOf = (job) => job.started_at ?? 0;
function artifactsOf(jobs, executions, candidates) {
  const attemptStarts = [...groupBy(jobs, (job) => job.run_attempt).values()].map(
    (group) => Math.min(...group.map(startOf))
  );
  const lastAttempt = Math.max(...jobs.map((job) => job.run_attempt));
  const replacedAt = Math.min(...executions.filter((job) => job.run_attempt > lastAttempt).map(startOf));
  const made = candidates.filter(({ created_at }) => created_at < replacedAt);
  return [...groupBy(made, ({ name }) => name).values()].flatMap((group) => {
    const newest = Math.max(...group.map(({ created_at }) => created_at));
    const starts = attemptStarts.filter((start) => start <= newest);
    return starts.length ? group.filter(({ created_at }) => created_at >= Math.max(...starts)) : [];
  });
}
function uploaderOf({ created_at }, jobs) {
  const running = jobs.filter((job) => startOf(job) <= created_at && created_at <= (job.completed_at ?? 0));
  return running.toSorted((a, b) => (a.completed_at ?? 0) - (b.completed_at ?? 0))[0];
}
async function readUpload(workflows, artifact, jobs, expected) {
  const unusable = (problem) => ({ artifact, evidence: new Evidence(), reports: 0, problem });
  const bytes = artifact.expired ? void 0 : await workflows.download(artifact);
  if (!bytes) return unusable("has expired");
  const { readJUnit } = await loadJUnit();
  try {
    const notBefore = Math.min(...jobs.map(startOf)) - DAY_MS;
    return { artifact, ...readJUnit(artifact.name, bytes, { ...expected, notBefore }) };
  } catch (thrown) {
    if (thrown instanceof Unreadable) return unusable(thrown.message);
    throw thrown;
  }
}
function junitOf({ name, listed: listed2, anyNamed, own }, roles, anyLeg) {
  const jobs = [...roles.keys()].filter((job) => roles.get(job) !== "other job");
  const amongOthers = jobs.length < roles.size && !anyLeg;
  const evidence = Evidence.merge(own.map((upload) => upload.evidence));
  const theirs = amongOthers ? own.filter((upload) => showsUpgradeTest(upload.evidence)) : own;
  const parts = jobs.length > 1 && !anyLeg ? theirs.map((upload) => upload.evidence) : [evidence];
  const missing = (problem) => ({ evidence, parts, problem, missing: true });
  const others2 = listed2.length ? `; the run has ${quoteAll(listed2.map((artifact) => artifact.name))}` : "";
  if (!anyNamed) return missing(`was not uploaded, or has expired${others2}`);
  const unusable = own.find(({ problem }) => problem);
  if (unusable) return { evidence, parts, problem: unusable.problem };
  const late = jobs.find((job) => !own.some(({ artifact }) => artifact.created_at >= startOf(job)));
  if (late) return missing(`is older than this try of ${quote(late.name)}`);
  const reports = own.reduce((sum, upload) => sum + upload.reports, 0);
  if (!reports) return { evidence, parts, problem: "holds no JUnit XML" };
  const covered = name.includes("*") || own.length > 1 ? theirs.length : reports;
  if (jobs.length > 1 && covered < jobs.length)
    return missing(`has the reports of ${covered} of the ${jobs.length} legs`);
  return { evidence, parts };
}

// src/checks/nightly/gather/roles.ts
function partsOf({ name }) {
  const slash = name.replace(/\([^()]*\)/g, (values) => "_".repeat(values.length)).lastIndexOf(" / ");
  if (slash === -1) return { caller: "", inner: "" };
  return { caller: name.slice(0, slash), inner: name.slice(slash + " / ".length).replace(/ \(.*/, "") };
}
function roleFinder(jobs, seenIn, { tests, legs }) {
  const testJobs = new Set(seenIn.map((job) => partsOf(job).inner));
  const isTestJob = (job) => testJobs.has(partsOf(job).inner);
  const callersWithTest = new Set(jobs.filter(isTestJob).map((job) => partsOf(job).caller));
  return (job) => {
    if (typeof tests === "string" && !isTestJob(job) && callersWithTest.has(partsOf(job).caller)) return "other job";
    return legs === "any" && seenIn.length && !seenIn.includes(job) ? "shard" : "proof";
  };
}

// src/checks/nightly/gather/legs.ts
var JUST_ENDED_MS = 5 * 6e4;
function pendingOf({ job, log }, run, junit) {
  const mayChange = isRunning(run) || now() - (job.completed_at ?? 0) < JUST_ENDED_MS;
  if (!mayChange || !hasRun(job) || !job.steps.length || job.conclusion === "cancelled") return void 0;
  if (!log) return "log";
  return junit?.missing ? "artifact" : void 0;
}
function jobsWithUpgradeTest(legs, uploads, { results, tests }) {
  const isInLog = ({ named: named3, printed }) => results ? named3.length > 0 : showsUpgradeTest(printed) || tests === void 0 && hasLabel(printed);
  const byLog = legs.filter(isInLog).map(({ job }) => job);
  if (byLog.length) return byLog;
  const jobs = legs.map(({ job }) => job);
  return uploads.filter(({ evidence }) => showsUpgradeTest(evidence)).flatMap(({ artifact }) => uploaderOf(artifact, jobs) ?? []);
}
function legReader(workflows, policy2) {
  const { junit, step } = policy2;
  const logs = /* @__PURE__ */ new Map();
  const downloads = /* @__PURE__ */ new Map();
  if (junit) void early(loadJUnit());
  async function logOf(job) {
    if (!hasRun(job)) return void 0;
    const log = logs.get(job.id) ?? await workflows.log(job, (body) => readLog(body, policy2, parallelPeriods(job.steps)));
    logs.set(job.id, log);
    return log;
  }
  function uploadOf(artifact, ran) {
    const upload = downloads.get(artifact.id) ?? readUpload(workflows, artifact, ran, policy2);
    downloads.set(artifact.id, upload);
    return upload;
  }
  async function readLeg(job) {
    const named3 = step ? ownSteps(job.steps).filter(({ name }) => nameMatcher(step).test(name)) : [];
    const log = await logOf(job);
    if (!log) return { job, named: named3, printed: new Evidence() };
    const byStep = segmentsByStep(job.steps, log.segments);
    const segments = named3.length ? named3.flatMap((one) => byStep.get(one) ?? []) : log.segments;
    const parts = segments.map(({ evidence }) => evidence);
    return { job, named: named3, log: { parts, byStep, checkouts: log.checkouts }, printed: Evidence.merge(parts) };
  }
  async function readUploads(ran, { run, executions }) {
    if (!junit || !ran.length) return void 0;
    const listed2 = await workflows.artifacts(run);
    const named3 = listed2.filter(({ name }) => nameMatcher(junit).test(name));
    const own = await Promise.all(artifactsOf(ran, executions, named3).map((artifact) => uploadOf(artifact, ran)));
    return { name: junit, listed: listed2, anyNamed: named3.length > 0, own };
  }
  return async (jobs, within2) => {
    const { run } = within2;
    const ran = jobs.filter(hasRun);
    const [legs, uploads] = await Promise.all([Promise.all(jobs.map(readLeg)), readUploads(ran, within2)]);
    const roleOf = roleFinder(jobs, jobsWithUpgradeTest(legs, uploads?.own ?? [], policy2), policy2);
    const reports = uploads && junitOf(uploads, new Map(ran.map((job) => [job, roleOf(job)])), policy2.legs === "any");
    return legs.map((leg) => {
      const role = roleOf(leg.job);
      const own = role === "proof" ? reports : void 0;
      const results = own?.evidence ?? leg.printed;
      const all = Evidence.merge([leg.printed, results]);
      return { ...leg, policy: policy2, run, role, junit: own, results, all, pending: pendingOf(leg, run, own) };
    });
  };
}

// src/checks/nightly/gather/same-code.ts
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";

// src/checks/nightly/same-code/selections.ts
var EVERY_FILE = ["**"];
var whole = (globs) => ({ globs, keeps: () => true });
var unlessIgnored = ({ ignore = [], policyFile }, { globs, keeps }) => ({
  globs,
  keeps: (path2) => path2 !== policyFile && keeps(path2) && !matchesGlobs(path2, ignore)
});
function coveredFiles(paths2) {
  const { covers: covers5, formats: formats2 } = paths2;
  const own = covers5 ? { globs: covers5, keeps: (path2) => covers5.includes(path2) || !isReleaseNotes(path2, paths2) } : { globs: EVERY_FILE, keeps: (path2) => isCoveredByDefault(path2, paths2) };
  return [unlessIgnored(paths2, own), ...formats2.map(whole)];
}
function mendingFiles(paths2) {
  const { covers: covers5 = [], ignore = [], formats: formats2, workflow } = paths2;
  const isNoCode = (path2) => isProse2(path2, paths2) || isHousekeeping(path2);
  const isOtherSetting = (path2) => path2 !== WORKFLOWS + workflow && matchesGlobs(path2, GITHUB_SETTINGS);
  const code = { globs: EVERY_FILE, keeps: (path2) => !isNoCode(path2) && !isOtherSetting(path2) };
  const proseIn = (globs) => whole(globs.filter((glob) => glob.startsWith("!") || isNoCode(glob) || isNoCode(`${glob}/`)));
  const ignoredIn = (globs) => ({
    globs,
    keeps: (path2) => matchesGlobs(path2, ignore) && !isNoCode(path2)
  });
  return [
    ...[code, proseIn(covers5)].map((selection) => unlessIgnored(paths2, selection)),
    ...formats2.flatMap((globs) => [proseIn(globs), ignoredIn(globs)])
  ];
}

// src/checks/nightly/same-code/edits.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";

// src/checks/nightly/same-code/own-packages.ts
import { posix as posix10 } from "node:path";

// src/checks/nightly/same-code/pom.ts
var OPENING2 = /<(?:dependency|plugin|parent|extension|path|artifactItem)>/g;
var CLOSING = /<\/(?:dependency|plugin|parent|extension|path|artifactItem)>/;
var NEARBY_LINES = 20;
var element = (name, xml) => new RegExp(`<${name}>([^<]*)<`).exec(xml)?.[1]?.trim();
function nameIn2(xml, inheritedGroup) {
  const [group = inheritedGroup, artifact = ""] = [element("groupId", xml), element("artifactId", xml)];
  return group === void 0 || group.startsWith("${project.") ? artifact : `${group}:${artifact}`;
}
function artifactAt(lines, { line, before }) {
  const above = lines.slice(Math.max(0, line - NEARBY_LINES), line).join("") + before;
  const opening = [...above.matchAll(OPENING2)].at(-1);
  if (!opening || CLOSING.test(above.slice(opening.index))) return void 0;
  const fromLine = lines.slice(line, line + NEARBY_LINES).join("");
  const [below = ""] = fromLine.slice(fromLine.indexOf(before) + before.length).split(CLOSING, 1);
  return nameIn2(above.slice(opening.index) + below);
}
function namesOfPom(xml) {
  const [start = "", parent = "", rest = ""] = xml.split(/<\/?parent>/);
  const [own = ""] = (start + rest).split(/<(?:dependencies|dependencyManagement|build)>/, 1);
  return [nameIn2(own, element("groupId", parent)), element("artifactId", own) ?? ""];
}

// src/checks/nightly/same-code/own-packages.ts
var matching = (name) => (text2, path2) => [name.exec(readSource(path2, text2).code)?.[1]];
var atKeys = (...keys) => async (text2, path2) => {
  const data = await parseStructured(path2, text2);
  return keys.map((key2) => valueAt(data, key2));
};
var byFileName = (_, path2) => [posix10.parse(path2).name];
var NAME_READERS = {
  "{package,composer}.json": atKeys("name"),
  "{Cargo,pyproject}.toml": atKeys("package.name", "project.name", "tool.poetry.name"),
  "setup.cfg": matching(/^name *= *(\S+)/m),
  "setup.py": matching(/\bname ?= ?["']([^"']+)["']/),
  "go.mod": matching(/^module +(\S+)/m),
  "pom.xml": namesOfPom,
  "settings.gradle{,.kts}": matching(/rootProject\.name *= *["']([^"']+)["']/),
  "build.gradle{,.kts}": (_, path2) => [posix10.basename(posix10.dirname(path2))],
  "{Chart,pubspec}.yaml": atKeys("name"),
  "{CMakeLists.txt,meson.build}": matching(/^project ?\(\s*'?([\w.-]+)/im),
  "mix.exs": matching(/\bapp: :(\w+)/),
  "*.{gemspec,csproj}": byFileName
};
var MANIFEST_GLOBS = Object.keys(NAME_READERS).map((name) => `**/${name}`);
var isOwnManifest = (path2) => !/(?:^|\/)(?:node_modules|vendor|third[-_]party)\//.test(path2) && !isTestOrExample(path2);
async function namesInManifest(path2, text2) {
  const [, read] = Object.entries(NAME_READERS).find(([name]) => compileGlob(name).regex.test(posix10.basename(path2))) ?? [];
  return (await read?.(text2, path2) ?? []).filter((name) => typeof name === "string").filter(Boolean);
}
var normal = (name) => name.toLowerCase().replace(/[_.]/g, "-");
var lastPart = (name) => normal(name.replace(/\/v\d+$/, "").replace(/^.*[/:]/, ""));
function isOwnPackage({ name, partial }, ownNames) {
  if (!partial) return ownNames.some((own) => normal(own) === normal(name));
  return ownNames.some((own) => `${lastPart(name)}-`.startsWith(`${lastPart(own)}-`));
}

// src/checks/nightly/same-code/packages.ts
import { posix as posix11 } from "node:path";

// src/checks/nightly/same-code/name-parts.ts
var nameParts = (text2) => text2.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z][a-z\d]*/g) ?? [];
var OTHER_NUMBERS = ["format", "schema", "protocol", "wire", "abi", "size", "count", "max", "min"];
var isOtherNumber = (name) => name.some((word) => OTHER_NUMBERS.includes(word));
var BUILD_FILE = /^(?:pom\.xml|Cargo\.toml|gradle\.properties|Dockerfile.*)$|\.(?:gradle|gradle\.kts|sbt|props)$/;

// src/checks/nightly/same-code/package-entries.ts
var LOCK_FILE = /\.lock$|lock\.(?:json|ya?ml|toml)$|^npm-shrinkwrap\.json$/;
var MANIFEST = /\.(?:json|toml|ya?ml)$|^Pipfile$/;
var OTHER_KEYS = "require|require-dev|overrides|resolutions|engines|catalog|versions|libraries";
var DEPENDENCY_KEY = new RegExp(`dependencies|^(?:${OTHER_KEYS})$`, "i");
var MAY_HAVE_DEPENDENCIES = new RegExp(String.raw`dependencies|\b(?:${OTHER_KEYS})["']? *[:=.\]]`, "i");
var VERSION_KEYS2 = ["version", "specifier", "tag"];
var MARK = "~the~version~";
var UNKNOWN = { name: "" };
function markedEntries(value, around = { keys: [], map: {} }) {
  if (typeof value === "string") return value.includes(MARK) ? [around] : [];
  if (Array.isArray(value)) return value.flatMap((item) => markedEntries(item, around));
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key2, inner]) => {
    const entry = { keys: [...around.keys, key2], map: value };
    return [...key2.includes(MARK) ? [entry] : [], ...markedEntries(inner, entry)];
  });
}
function parseManifest(file, text2) {
  if (/\.(?:json|toml|ya?ml)$/.test(file)) return parseStructured(file, text2);
  if (/^\s*\{/.test(text2)) return parseStructured(".json", text2);
  return parseStructured(/^[\w-]+ = /m.test(text2) ? ".toml" : ".yaml", text2);
}
var nameInKey = (key2 = "") => key2.replace(/^.*node_modules\/|^\//, "").replace(/(?<=.)(?:@|\/\d+\.).*/, "");
function isOwnLockEntry(file, { keys, map }, text2) {
  const [first, second = ""] = keys;
  if (file === "Cargo.lock") return first === "package" && !map.source && /^source = /m.test(text2);
  if (file === "uv.lock") return isRecord(map.source) && ("editable" in map.source || "virtual" in map.source);
  return file.endsWith(".json") && (keys.length === 1 || first === "packages" && !second.includes("node_modules/"));
}
function packageOf(file, entry, text2) {
  const { keys, map } = entry;
  const [key2 = "", outer] = keys.toReversed();
  const isLock = LOCK_FILE.test(file);
  if (!isLock && !keys.some((one) => DEPENDENCY_KEY.test(one))) return [];
  if (!VERSION_KEYS2.includes(key2)) return [{ name: nameInKey(key2), partial: outer === "versions" }];
  if (isLock && isOwnLockEntry(file, entry, text2)) return [];
  const name = map.package ?? map.name;
  return [{ name: typeof name === "string" ? name : nameInKey(outer) }];
}
function withMarks(lines, places) {
  const marked = [...lines];
  for (const { line, end } of places.toReversed()) {
    const text2 = marked[line] ?? "";
    marked[line] = text2.slice(0, end) + MARK + text2.slice(end);
  }
  return marked.join("\n");
}
async function packagesByKeys(file, lines, places) {
  const text2 = withMarks(lines, places);
  const mayHaveSome = LOCK_FILE.test(file) || MANIFEST.test(file) && MAY_HAVE_DEPENDENCIES.test(text2);
  if (!places.length || !mayHaveSome) return [];
  try {
    const entries = markedEntries(await parseManifest(file, text2));
    return entries.length ? entries.flatMap((entry) => packageOf(file, entry, text2)) : [UNKNOWN];
  } catch (thrown) {
    if (thrown instanceof Unreadable) return [UNKNOWN];
    throw thrown;
  }
}

// src/checks/nightly/same-code/packages.ts
var NAME_THEN_VERSION = ["go.mod", "go.work", "Gemfile.lock", ".tool-versions"];
var OWN_WORDS = /^(?:app|application|project|package|product|release|current|build|assembly|file|informational|org|opencontainers|image|lib|library|plugin|mod|base|ext|this)$/;
var NAME = String.raw`(?<![\w@./<-])(@?\w[\w./-]*)`;
var REQUIREMENTS = [
  new RegExp(String.raw`${NAME}(?:\[[\w, -]*\])? ?\(?(?:[=~!<>]=|[<>])=? ?v?$`),
  // `apache-beam[gcp]>=`
  new RegExp(String.raw`${NAME}@(?:npm:)?[~^]?v?$`),
  // `@acme/core@`
  /\b(?:gem|pod|add_\w*dependency)[ (]+["']([\w./-]+)["'], *["'][~>= ]*$/,
  // `gem "rack", "~> `
  /\{:(\w+), *"[~>= ]*$/,
  // `{:ecto, "~> `
  /<Package(?:Reference|Version) \w+="([^"]+)" Version="\[?$/,
  // `<PackageReference Include="Dapper" Version="`
  /^ "([\w-]+) $/
  // `"serde ` in a list of Cargo.lock
];
var PARTIAL_NAMES = [
  new RegExp(String.raw`${NAME}:v?$`),
  // `FROM redis:`, `"org.rocksdb:rocksdbjni:`
  /% *"([\w.-]+)" *% *"$/,
  // `"org.typelevel" %% "cats" % "`
  /\bfind_package\((\w+) +$/,
  // `find_package(RocksDB `
  /\/([\w.-]+)\/(?:releases\/download|archive(?:\/refs\/tags)?)\/v?$/,
  // `facebook/rocksdb/archive/v`
  /\bid[ (]+["']([\w.-]+)["']\)? version ["']$/
  // `id("com.acme.lint") version "`
];
var firstGroup = (forms, text2) => forms.map((form) => form.exec(text2)?.[1]).find((name) => name !== void 0 && !/^(?:version|v|tag)$/i.test(name));
function wasBelow({ was }, lastTag) {
  const old = parseLooseVersion(was.replace(/, ?/g, "."));
  return lastTag !== void 0 && old !== void 0 && compare(old, lastTag) < 0;
}
function packageInLine(file, place2, lastTag) {
  const { before } = place2;
  if (NAME_THEN_VERSION.includes(file)) return { name: /(\S+) \(?[=~> ]*v?$/.exec(before)?.[1] ?? "" };
  const required = firstGroup(REQUIREMENTS, before);
  if (required) return { name: required };
  const mentioned = firstGroup(PARTIAL_NAMES, before);
  if (mentioned) return { name: mentioned, partial: true };
  const variable = BUILD_FILE.test(file) || wasBelow(place2, lastTag) ? /(?<![\w.-])([\w.-]+)version\W*$/i.exec(before)?.[1] : void 0;
  const words = nameParts(variable ?? "").filter((word) => !OWN_WORDS.test(word));
  return words.length ? { name: words.join("-"), partial: true } : void 0;
}
async function packagesAt(path2, lines, places, lastTag) {
  const file = posix11.basename(path2);
  const inLines = places.map((place2) => {
    const artifact = file === "pom.xml" ? artifactAt(lines, place2) : void 0;
    return artifact === void 0 ? packageInLine(file, place2, lastTag) : { name: artifact };
  });
  const others2 = places.filter((_, at) => !inLines[at]);
  return [...inLines.filter((name) => name !== void 0), ...await packagesByKeys(file, lines, others2)];
}

// src/checks/nightly/same-code/rare-forms.ts
import { posix as posix12 } from "node:path";
var VALUE = /("[^"]*"|'[^']*'|(?<![a-z])\d[\w.+-]*|\b(?:true|false|null|none|nil)\b)/i;
var DOTTED = /\d\.\d/;
var VERSION_WORDS = ["version", "ver", "release", "prerelease"];
var LINES_AROUND = 2;
var LONGEST_LINE = 300;
function isPacked(value, { order: { major, minor, patch } }) {
  const digits = value.replace(/^["']?(?:0x)?|_|[ul]*["']?$/gi, "");
  const packing = (base) => `^0*${[major, minor, patch].map((part) => part.toString(base)).join("0*")}\\w{0,4}$`;
  return [10, 16].some((base) => new RegExp(packing(base), "i").test(digits));
}
var hasInRow = (text2, { order: { major, minor, patch } }, between) => new RegExp(String.raw`(?<![\d.])0*${[major, minor, patch].join(`${between}0*`)}(?!\d)`).test(text2);
var numbersOf2 = (part, text2) => Array.from(text2.matchAll(new RegExp(String.raw`${part}.{0,30}?\b(\d+)`, "gi")), ([, number2]) => Number(number2));
function rareBumpFinder(path2, lines, version2) {
  const text2 = lines.join("\n");
  const statesVersion = !BUILD_FILE.test(posix12.basename(path2)) && (hasInRow(text2, version2, "\\.") || numbersOf2("minor", text2).includes(version2.order.minor));
  const isVersionFile = statesVersion && nameParts(posix12.parse(path2).name).join() === "version";
  return (old, at) => {
    const line = lines[at] ?? "";
    if (Math.max(old.length, line.length) > LONGEST_LINE) return false;
    const [was, is] = [old.split(VALUE), line.split(VALUE)];
    if (was.length !== is.length || is.some((piece, place2) => place2 % 2 === 0 && piece !== was[place2])) return false;
    const around = lines.slice(Math.max(0, at - LINES_AROUND), at + LINES_AROUND + 1).join("");
    return is.every((value, place2) => {
      if (value === was[place2] || hasInRow(value, version2, "[._-]")) return true;
      if (DOTTED.test(value)) return false;
      const name = nameParts(is.slice(Math.max(0, place2 - 3), place2).join(""));
      if (isOtherNumber(name)) return false;
      const saysVersion = name.some((word) => VERSION_WORDS.includes(word));
      if (isPacked(value, version2) && (saysVersion || /^0x/i.test(value))) return true;
      return isVersionFile || saysVersion && statesVersion || hasInRow(around, version2, ",\\s*");
    });
  };
}

// src/checks/nightly/same-code/version-lines.ts
var MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
var DATE2 = [
  String.raw`(?:19|20)\d\d[-/.]\d\d[-/.]\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?`,
  // 2027-01-02, with or without a time
  String.raw`20\d\d[01]\d[0-3]\d`,
  // 20270102
  String.raw`\d\d?[-/.]\d\d?[-/.]20\d\d`,
  // 2/1/2027
  String.raw`${MONTH} \d\d?, 20\d\d`,
  // January 2, 2027
  String.raw`(?:\d\d? )?${MONTH} 20\d\d`
  // 2 Jan 2027
].join("|");
var DOTTED2 = String.raw`\d+(?:\.\d+)+(?:[-.]?(?:alpha|beta|rc|cr|preview|pre|dev|snapshot|next|final|release|ga|a|b|m)(?![a-z])(?:[-.]?\d+)?){0,2}`;
var TUPLE = String.raw`(?<=[([{=] ?)\d+, ?\d+, ?\d+(?=[)\]},;]|\s*$)`;
var NUMBER = String.raw`\b\d+`;
var IS_DATE = new RegExp(`^(?:${DATE2})$`, "i");
var DATE_WORDS = ["date", "reldate", "releasedate", "builddate"];
var NAME_LENGTH = 300;
var isDate = ({ was, is, before }) => IS_DATE.test(was) && IS_DATE.test(is) && nameParts(before).some((word) => DATE_WORDS.includes(word));
function isPart({ was, is, name }, { order }) {
  const isPatch = name.includes("version") && (name.includes("micro") || name.includes("revision"));
  const part = isPatch ? "patch" : BUMPS.find((word) => name.includes(word));
  if (!part || isOtherNumber(name)) return false;
  return /^\d+$/.test(was) && /^\d+$/.test(is) && Number(is) === order[part];
}
var hasOtherParts = (text2, { order }) => ["major", "minor"].some((part) => {
  const numbers = numbersOf2(part, text2);
  return numbers.length > 0 && !numbers.includes(order[part]);
});
var BUILD_NUMBER = /(?:(?<![\w-])(?:version_?(?:code|build)|build(?:[_-]?number)?|current_project_version)["']? *[:= ] *["']?|\d\.\d+\.\d+\+)$/i;
var isBuildNumber = ({ was, is, before }) => BUILD_NUMBER.test(before) && /^\d+$/.test(is) && Number(is) > Number(was);
function isWhole({ was, is, before }, version2) {
  const taken = parseLooseVersion(is.replace(/, ?/g, "."));
  if (!taken || !/[.,]/.test(was) || compare(finalOf(taken), finalOf(version2)) !== 0) return false;
  const mayBeData = /^\d+\.\d+$|,/.test(is);
  return !mayBeData || /["'v]$/.test(before) || /version|release|major\W+\w*minor|\bv(?:er)?\b/i.test(before);
}
var PACKAGE_FILE = /(?:^|\/)(?:package(?:-lock)?\.json|Chart\.yaml|Cargo\.(?:toml|lock)|pyproject\.toml|uv\.lock)$/;
function changesIn(old, line, numbers) {
  const [was, is] = [old.split(numbers), line.split(numbers)];
  if (was.length !== is.length) return void 0;
  const changes = [];
  let [before, end] = ["", 0];
  for (const [at, piece] of is.entries()) {
    end += piece.length;
    if (piece !== was[at]) {
      if (at % 2 === 0) return void 0;
      changes.push({ was: was[at] ?? "", is: piece, before, name: nameParts(is[at - 1] ?? ""), end });
    }
    before = (before + piece).slice(-NAME_LENGTH);
  }
  return changes;
}
function bumpBetweenLines(path2, [before, after], version2) {
  if (before.length !== after.length) return void 0;
  const asTagged = String.raw`${escapeRegExp(version2.text)}(?![-.+]?\w)`;
  const numbers = new RegExp(String.raw`((?<!\d)(?:${asTagged}|${DATE2}|${DOTTED2}|${TUPLE}|${NUMBER}))`, "i");
  const isRareBump = once(() => rareBumpFinder(path2, after, version2));
  const isUsual = (change) => isWhole(change, version2) || isPart(change, version2) || isDate(change) || isBuildNumber(change);
  const isOfPackage = (change) => PACKAGE_FILE.test(path2) && nameParts(change.before).join() === "version";
  const places = [];
  let isCertain = true;
  let hasParts = false;
  for (const [line, text2] of after.entries()) {
    const old = before[line] ?? "";
    if (text2 === old) continue;
    const changes = changesIn(old, text2, numbers);
    if (changes?.every(isUsual)) {
      places.push(...changes.filter((change) => isWhole(change, version2)).map((change) => ({ ...change, line })));
      hasParts ||= changes.some((change) => isPart(change, version2));
      continue;
    }
    isCertain = false;
    if (changes?.every(isOfPackage)) places.push(...changes.map((change) => ({ ...change, line })));
    else if (!isRareBump()(old, line)) return void 0;
  }
  if (hasParts && hasOtherParts(after.join("\n"), version2)) isCertain = false;
  return { places, isCertain };
}

// src/checks/nightly/same-code/edits.ts
var BINARY = /\.(?:bin|pb|binpb|avro|parquet|db|sqlite3?|pkl|jar|class|zip|t?gz|xz|zst|whl|wasm|so|dll|dylib|exe|a|o|pdf|woff2?|ttf|onnx)$/i;
var mayBeText = ({ path: path2, size = 0, submodule }) => !submodule && size <= LIMITS.fileBytes && !BINARY.test(path2);
function asText(versions) {
  if (versions.some((bytes) => bytes.includes(0))) return void 0;
  const decode = (encoding) => versions.map((bytes) => Buffer.from(bytes).toString(encoding));
  let texts = decode("utf8");
  if (texts.some((text2) => text2.includes("\uFFFD"))) texts = decode("latin1");
  if (texts.every((text2) => text2.startsWith("\uFEFF"))) texts = texts.map((text2) => text2.slice(1));
  if (!texts.some((text2) => /(?<!\r)\n/.test(text2))) texts = texts.map((text2) => text2.replaceAll("\r\n", "\n"));
  return texts;
}
async function editKind(path2, bytes, project) {
  const [was, is] = asText(bytes)?.map((text2) => withoutComments(path2, text2).split("\n")) ?? [];
  if (!was || !is) return "real";
  if (isDeepStrictEqual4(was, is)) return "harmless";
  const keepsLines = isDeepStrictEqual4(was.map(Boolean), is.map(Boolean));
  const [before, after] = keepsLines ? [was, is] : [was.filter(Boolean), is.filter(Boolean)];
  const bump = project.version && bumpBetweenLines(path2, [before, after], project.version);
  if (!bump || isDeepStrictEqual4(before, after)) return "real";
  const packages = await packagesAt(path2, after, bump.places, project.lastTag);
  const ownNames = packages.length ? await project.ownNames() : [];
  const others2 = packages.filter((one) => !isOwnPackage(one, ownNames));
  if (others2.some(({ name, partial }) => name && !partial)) return "real";
  return bump.isCertain && keepsLines && !others2.length ? "harmless" : "doubtful";
}

// src/checks/nightly/gather/changed-files.ts
async function changedLinks(repository, before, after, base = "") {
  const inside = async (entry) => entry?.kind === "folder" ? repository.folder(entry.sha) : /* @__PURE__ */ new Map();
  const found = unique([...before.keys(), ...after.keys()]).map(async (name) => {
    const [was, is] = [before.get(name), after.get(name)];
    if (was?.sha === is?.sha) return [];
    if (was?.kind === "link" || is?.kind === "link") return [base + name];
    const [left, right] = await Promise.all([inside(was), inside(is)]);
    return changedLinks(repository, left, right, `${base}${name}/`);
  });
  return (await Promise.all(found)).flat();
}
async function changedIn(from, to, { globs, keeps }) {
  const { before, after } = diffFiles(...await Promise.all([from.glob(globs), to.glob(globs)]));
  return { before: before.filter(({ path: path2 }) => keeps(path2)), after: after.filter(({ path: path2 }) => keeps(path2)) };
}
async function changedFiles({ revisionAt }, commits, selections) {
  const [from, to] = [revisionAt(commits[0]).files, revisionAt(commits[1]).files];
  const [changes, links] = await Promise.all([
    Promise.all(selections.map((selection) => changedIn(from, to, selection))),
    Promise.all([from.root(), to.root()]).then(([before, after]) => changedLinks(to.repository, before, after))
  ]);
  const byPath = (side) => new Map(changes.flatMap((change) => change[side]).map((file) => [file.path, file]));
  const [was, is] = [byPath("before"), byPath("after")];
  const certain = new Set(
    links.filter((path2) => selections.some(({ globs, keeps }) => matchesGlobs(path2, globs) && keeps(path2)))
  );
  const edits = [];
  for (const path2 of unique([...is.keys(), ...was.keys()])) {
    const [before, after] = [was.get(path2), is.get(path2)];
    if (before && after && mayBeText(before) && mayBeText(after) && !certain.has(path2)) edits.push({ before, after });
    else certain.add(path2);
  }
  return { certain: [...certain], edits };
}

// src/checks/nightly/gather/differing-files.ts
var FIRST_BATCH = { files: 8, bytes: 2 * 2 ** 20 };
var LATER_BATCH = { files: 150, bytes: 16 * 2 ** 20 };
var ownPackages = gatheredOnce(async ({ head: { files } }) => {
  const manifests = (await files.glob(MANIFEST_GLOBS)).filter(({ path: path2 }) => isOwnManifest(path2));
  const names = await Promise.all(manifests.map((file) => files.read(file, (text2) => namesInManifest(file.path, text2))));
  return names.flatMap(({ value = [] }) => value);
});
var projectOf = gatheredOnce(async (subject) => {
  const { files, version: version2 } = subject.head;
  const prefix = subject.policy["tag-prefix"];
  const tagged = (await files.repository.tags()).flatMap(({ name }) => parseTag(name, prefix) ?? []);
  const below = tagged.filter((one) => version2 && isFinal(one) && compare(one, version2) < 0);
  return { version: version2, lastTag: below.sort(compare).at(-1), ownNames: () => ownPackages(subject) };
});
function bytesOf({ head }, file) {
  return head.files.repository.blob(file).catch((thrown) => {
    if (thrown instanceof ConfigError && thrown.place.file === file.path) return void 0;
    throw thrown;
  });
}
async function kindOf(subject, { before, after }) {
  const [was, is] = await Promise.all([bytesOf(subject, before), bytesOf(subject, after)]);
  return was && is ? editKind(after.path, [was, is], await projectOf(subject)) : "real";
}
function* batchesOf(edits) {
  let batch = { limit: FIRST_BATCH, edits: [], bytes: 0 };
  for (const edit of edits) {
    batch.edits.push(edit);
    batch.bytes += edit.after.size ?? 0;
    if (batch.edits.length < batch.limit.files && batch.bytes < batch.limit.bytes) continue;
    yield batch.edits;
    batch = { limit: LATER_BATCH, edits: [], bytes: 0 };
  }
  yield batch.edits;
}
async function untestedFiles(subject, commits, selections) {
  const { certain, edits } = await changedFiles(subject, commits, selections);
  for (const batch of batchesOf(edits)) {
    const kinds = await Promise.all(batch.map((edit) => kindOf(subject, edit)));
    const found = batch.filter((_, at) => kinds[at] !== "harmless").map(({ after }) => after.path);
    if (found.length || certain.length) return [...found, ...certain];
  }
  return [];
}
async function hasRealChange(subject, commits, selections) {
  const { certain, edits } = await changedFiles(subject, commits, selections);
  if (certain.length) return true;
  for (const batch of batchesOf(edits)) {
    if ((await Promise.all(batch.map((edit) => kindOf(subject, edit)))).includes("real")) return true;
  }
  return false;
}

// src/checks/nightly/gather/same-code.ts
async function differingVersions(subject, commits) {
  const found = subject.coverage.versions.map(async ({ format, locator: locator2 }) => {
    const valueAt2 = async (commit) => (await readValue(subject.revisionAt(commit).files, locator2)).value;
    const [tested, judged] = await Promise.all(commits.map(valueAt2));
    return tested === judged ? [] : [{ format, tested, judged }];
  });
  return (await Promise.all(found)).flat();
}
async function changesUpgradeTest({ revisionAt, policyOrigin }, commits) {
  const revisions = commits.map(revisionAt);
  const [before, after] = await Promise.all(revisions.map(({ files }) => files.file(policyOrigin.path)));
  if (before?.sha === after?.sha) return false;
  const [was, is] = await Promise.all(revisions.map((revision) => revision.policy()));
  if (was instanceof ConfigError || is instanceof ConfigError) return false;
  const testOf = (policy2) => policy2?.upgrade;
  const waiversOf = (policy2) => (policy2?.waivers ?? []).filter(({ code }) => code.startsWith("upgrade."));
  const gainsWaiver = waiversOf(is).some((one) => !waiversOf(was).some((old) => isDeepStrictEqual5(old, one)));
  return gainsWaiver || !isDeepStrictEqual5(testOf(was), testOf(is));
}
function codeComparer(subject, nightly2, workflowAt) {
  const { commit: judged, repository } = subject.head.files;
  const { changelog, fragments } = subject.policy;
  const formats2 = subject.coverage.files;
  const paths2 = { ...nightly2, changelog, fragments, formats: formats2, policyFile: subject.policyOrigin.path };
  async function differenceFrom(tested) {
    if (tested === judged) return void 0;
    const [relation, versions, inCode, wasEasier] = await Promise.all([
      repository.relation(tested, judged),
      differingVersions(subject, [tested, judged]),
      untestedFiles(subject, [tested, judged], coveredFiles(paths2)),
      changesUpgradeTest(subject, [judged, tested])
    ]);
    const files = wasEasier ? [...inCode, paths2.policyFile] : inCode;
    const unrelated = relation === "unrelated";
    if (!unrelated && !versions.length && !files.length) return void 0;
    const inFormat = versions.length > 0 || files.some((path2) => formats2.some((globs) => matchesGlobs(path2, globs)));
    return { unrelated, versions, files, canBeIgnored: !unrelated && !inFormat && !wasEasier };
  }
  async function changesWhatItUses(commits) {
    const changes = (keeps) => hasRealChange(subject, commits, [unlessIgnored(paths2, { globs: GITHUB_SETTINGS, keeps })]);
    if (!await changes(() => true)) return false;
    const texts = [...(await workflowAt(commits[1]).texts()).values()];
    return changes((path2) => texts.some((text2) => text2.includes(path2)));
  }
  async function mayMend(commits) {
    if (await hasRealChange(subject, commits, mendingFiles(paths2))) return true;
    const [versions, ...others2] = await Promise.all([
      differingVersions(subject, commits),
      changesUpgradeTest(subject, commits),
      changesWhatItUses(commits)
    ]);
    return versions.length > 0 || others2.includes(true);
  }
  const leadsTo = memo((from) => memo(async (to) => from === to || !await mayMend([from, to])));
  async function isUnchanged(from, to) {
    const [directly, throughJudged] = await Promise.all([
      leadsTo(from)(to),
      Promise.all([leadsTo(from)(judged), leadsTo(to)(judged)])
    ]);
    return directly || throughJudged.every(Boolean);
  }
  async function isKnown(commit) {
    try {
      await subject.revisionAt(commit).files.root();
      return true;
    } catch (thrown) {
      if (thrown instanceof ConfigError) return false;
      throw thrown;
    }
  }
  return { differenceFrom: memo(differenceFrom), isUnchanged, isKnown };
}

// src/checks/nightly/gather/workflow-files.ts
var CALLED = /\.github\/workflows\/[\w.-]+\.ya?ml/g;
var EXPRESSION = /\$\{\{.*?\}\}/g;
var OTHER_BARS = /(?::|^ *-) +\|[-+\d]* *(?:#.*)?$|^[ -]*if:.*|\$\{\{(?:[^'{}]|'[^'|]*')*\}\}/gm;
var HIDES_FAILURES = [
  /continue-on-error/,
  /\|(?!\|? *exit [1-9])/,
  // `| tee log` and `|| true`, but not `|| exit 1`
  /\bset \+e|shell:.*\{0\}/,
  // `shell: bash -l {0}` has no `-e`
  /uses:.*\.ya?ml@/
  // another repository's workflow
];
var shownAs = (name) => String(name).trim().replace(EXPRESSION, "*");
var stepNameOf = ({ name, uses, run }) => shownAs(name ?? `Run ${shownAs(uses ?? run).replace(/\n.*/s, "")}`);
var WorkflowFiles = class {
  constructor(files, name) {
    this.files = files;
    this.path = WORKFLOWS + name;
  }
  files;
  path;
  /** By path. A file that is absent or unreadable is left out. */
  texts = once(async () => {
    const texts = /* @__PURE__ */ new Map();
    const paths2 = /* @__PURE__ */ new Set([this.path]);
    for (const path2 of paths2) {
      const text2 = await this.read(path2, (whole2) => whole2);
      if (text2 === void 0) continue;
      texts.set(path2, text2);
      for (const [called] of text2.matchAll(CALLED)) paths2.add(called);
    }
    return texts;
  });
  /** Each has its name as GitHub shows it, with `*` for an expression. */
  jobs = once(async () => {
    const workflows = [...(await this.texts()).keys()].map(async (path2) => {
      const jobs = valueAt(await this.read(path2, (text2) => parseStructured(path2, text2)), "jobs");
      return Object.entries(isRecord(jobs) ? jobs : {}).map(([id, job]) => ({
        name: shownAs(valueAt(job, "name") ?? id),
        steps: [valueAt(job, "steps")].flat().filter(isRecord)
      }));
    });
    return (await Promise.all(workflows)).flat();
  });
  /** For each step of a job that ran, the definitions that it may have. */
  async definitionsOf(job) {
    const steps = (await this.jobs()).filter(({ name }) => jobMatcher(name).test(job.name)).flatMap((one) => one.steps);
    return new Map(job.steps.map((step) => [step, steps.filter((one) => nameMatcher(stepNameOf(one)).test(step.name))]));
  }
  /** Whether a run may read green although a test failed. */
  async mayHideFailures() {
    const all = [...(await this.texts()).values()].join("\n").replace(OTHER_BARS, "");
    return HIDES_FAILURES.some((way) => way.test(all));
  }
  async read(path2, parse2) {
    const file = await this.files.file(path2);
    return file && (await this.files.read(file, parse2)).value;
  }
};

// src/checks/nightly/gather/reader.ts
var RUNS_SEARCHED = 500;
var NightlyReader = class {
  constructor(subject, workflows, policy2) {
    this.subject = subject;
    this.workflows = workflows;
    this.policy = policy2;
    this.code = codeComparer(subject, policy2, this.workflowAt);
    this.legsOf = legReader(workflows, policy2);
  }
  subject;
  workflows;
  policy;
  code;
  legsOf;
  isOfJudged = ({ head_sha }) => head_sha === this.subject.head.files.commit;
  branches = once(() => findBranches(this));
  /** Remembered for each copy of a run, so a fresh copy is read afresh. */
  read = memo((run) => this.readAfresh(run));
  workflowAt = memo(
    (commit) => new WorkflowFiles(this.subject.revisionAt(commit).files, this.policy.workflow)
  );
  /** The runs that the gate has started or waited for, by id. They count, and the list may lag behind them. */
  followed = /* @__PURE__ */ new Map();
  /** The repository's own runs, newest first. Undefined where there is no such workflow. */
  async runs(enough) {
    return (await this.allRuns(enough))?.filter(isOwn).sort(newestFirst2);
  }
  /** Those of the list's first page. */
  async newestRuns() {
    return await this.runs(() => true) ?? [];
  }
  /** Whether a run of the judged commit has not ended, whatever started it. */
  async isUnderWay() {
    const runs = await this.allRuns((listed2) => listed2.length >= RUNS_AT_LEAST || reachesBack(listed2, WINDOW_HOURS));
    return (runs ?? []).some((run) => this.isOfJudged(run) && isRunning(run));
  }
  /** All that are within the age limit, and maybe more. */
  async recentRuns() {
    return await this.runs((listed2) => reachesBack(listed2, this.policy["max-age-hours"])) ?? [];
  }
  /** Whether a run may be the proof. */
  counts(run, branches) {
    const { event: event3, head_branch, id } = run;
    const isOfJudged = this.isOfJudged(run);
    const mayBeStarted = isOfJudged && event3 === "workflow_dispatch" && this.subject.options.startNightly;
    if (this.followed.has(id) || mayBeStarted) return true;
    return this.policy.events.some((one) => one === event3) && (isOfJudged || branches.includes(head_branch ?? ""));
  }
  async find() {
    const { names } = await this.branches();
    const runs = await this.runs(
      (listed2) => listed2.some((run) => isOwn(run) && this.counts(run, names)) || listed2.length >= RUNS_SEARCHED && reachesBack(listed2, this.policy["max-age-hours"])
    );
    if (!runs) return { found: "no workflow", workflows: await this.workflows.all() };
    const newest = runs.find((run) => this.counts(run, names));
    if (!newest) return { found: "no run", runs };
    if (!await this.code.differenceFrom(newest.head_sha)) return this.read(newest);
    const own = (await this.recentRuns()).find((run) => this.isOfJudged(run) && this.counts(run, names));
    return this.read(own ?? newest);
  }
  async jobsOf(run) {
    return sortJobs(run, await this.workflows.jobs(run), this.policy.job);
  }
  /** A log does not show what a skipped step is, or whether an action may fail unnoticed. */
  needsDefinitions({ conclusion, steps }) {
    const skipsAStep = steps.some((step) => step.conclusion === "skipped");
    return skipsAStep || conclusion === "success" && this.policy.results === "none";
  }
  async allRuns(enough) {
    const listed2 = await this.workflows.runs(this.policy.workflow, (sofar) => isInOrder(sofar) && enough(sofar));
    return listed2 && [...new Map([...listed2.map((run) => [run.id, run]), ...this.followed]).values()];
  }
  async readAfresh(run) {
    const jobs = await this.jobsOf(run);
    if (jobs.current.some((job) => this.needsDefinitions(job))) void early(this.workflowAt(run.head_sha).jobs());
    const [legs, difference] = await Promise.all([
      this.legsOf(jobs.current, jobs),
      this.code.differenceFrom(run.head_sha)
    ]);
    return { ...jobs, found: "run", legs, difference };
  }
};

// src/checks/nightly/gather/wait.ts
var FIRST_PAUSES_SECONDS = [3, 5, 10];
var SECONDS_A_REQUEST = 25;
var JOBS_A_PAGE = 100;
var LISTING_SECONDS = { usually: 120, beforeStarting: 10 };
var deadlineOf = gatheredOnce(
  ({ options, releasePullRequest }) => now() + (releasePullRequest ? 0 : options.waitMinutes * 6e4)
);
function isAwaited(searched) {
  const { search } = searched;
  if (search.found !== "run" || search.difference) return false;
  return search.unfinished || search.legs.some(({ pending }) => pending);
}
function requestsToPoll({ reader, search }) {
  const jobPages = Math.max(1, Math.ceil(search.listed / JOBS_A_PAGE));
  const run = search.current.some(isRunning) ? 0 : 1;
  const artifacts = reader.policy.junit && search.current.some(hasRun) ? 1 : 0;
  const logs = 2 * search.legs.filter(({ job, log }) => hasRun(job) && !log).length;
  return jobPages + run + artifacts + logs;
}
function stageOf({ current, unfinished }) {
  if (!unfinished) return "ended, and its results are not there yet";
  if (current.length > 1) return `${current.filter((job) => !isRunning(job)).length} of ${current.length} jobs done`;
  const step = current[0]?.steps.find(({ status }) => status === "in_progress");
  return step ? `at ${quote(step.name)}` : "queued";
}
function describeWait(awaited, leftMs) {
  const runs = awaited.map(
    ({ reader, search }) => `${quote(reader.policy.job)} (${stageOf(search)}) ${search.run.html_url}`
  );
  return `Waiting for ${runs.join(" and ")} up to ${Math.ceil(leftMs / 6e4)} min more. Stopping the gate stops no run.`;
}
async function readAgain({ reader, search }) {
  if (search.current.some(isRunning)) {
    const next = await reader.read({ ...search.run });
    if (next.current.some(isRunning)) return next;
  }
  const run = await reader.workflows.run(search.run.id) ?? { ...search.run };
  reader.followed.set(run.id, run);
  reader.workflows.forget();
  return reader.read(run);
}
async function poll(searched) {
  if (!isAwaited(searched)) return searched;
  const { reader } = searched;
  const next = { reader, search: await readAgain(searched) };
  return isAwaited(next) ? next : { reader, search: await reader.find() };
}
function looksLikeProof(search, maxAgeHours) {
  const judged = ofThisCode(search);
  return judged?.run.conclusion === "success" && hoursSince(judged.run) <= maxAgeHours;
}
async function findOnceListed(reader) {
  const { subject, policy: policy2, workflows } = reader;
  const search = await reader.find();
  const isWorthWaiting = search.found !== "no workflow" && !looksLikeProof(search, policy2["max-age-hours"]);
  const seconds = subject.options.startNightly ? LISTING_SECONDS.beforeStarting : LISTING_SECONDS.usually;
  const until = Math.min(deadlineOf(subject), now() + seconds * 1e3);
  if (!policy2.events.includes("push") || !isWorthWaiting || now() >= until) return search;
  if ((await reader.recentRuns()).some(reader.isOfJudged)) return search;
  for (let polls = 0; now() < until; polls++) {
    subject.progress(`Waiting for GitHub to list a run of ${quote(policy2.workflow)} for this commit.`);
    await sleep(Math.min(until - now(), (FIRST_PAUSES_SECONDS[polls] ?? SECONDS_A_REQUEST) * 1e3));
    workflows.forget();
    if ((await reader.newestRuns()).some(reader.isOfJudged)) break;
  }
  return reader.find();
}
async function findAndWait(subject, readers) {
  const deadline = deadlineOf(subject);
  let all = await Promise.all(readers.map(async (reader) => ({ reader, search: await findOnceListed(reader) })));
  for (let polls = 0; all.some(isAwaited) && now() < deadline; polls++) {
    const awaited = all.filter(isAwaited);
    const requests = awaited.reduce((sum, one) => sum + requestsToPoll(one), 0);
    const seconds = FIRST_PAUSES_SECONDS[polls] ?? requests * SECONDS_A_REQUEST;
    subject.progress(describeWait(awaited, deadline - now()));
    await sleep(Math.min(deadline - now(), seconds * 1e3));
    subject.github?.workflows.forget();
    all = await Promise.all(all.map(poll));
  }
  return all;
}

// src/checks/nightly/gather/index.ts
function whyLeftOut({ policy: policy2, past, mode, releasePullRequest, github }) {
  if (!policy2.nightly) return "The policy says `nightly: false`.";
  if (past) return "An audit does not look at the nightly.";
  if (mode === "preview" && !releasePullRequest) return "A preview does not look at the nightly.";
  return github ? void 0 : "Offline, the nightly and the records of tags are left out.";
}
var readersOf = gatheredOnce((subject) => {
  const { policy: policy2, github } = subject;
  if (!policy2.nightly || !github || whyLeftOut(subject)) return [];
  return policy2.nightly.map((nightly2) => new NightlyReader(subject, github.workflows, nightly2));
});
var searchesOf = gatheredOnce((subject) => findAndWait(subject, readersOf(subject)));
async function assertCoversMatch({ policy: policy2, past, head }) {
  if (!policy2.nightly || past) return;
  for (const { covers: covers5 = [] } of policy2.nightly) {
    if (!covers5.length || (await head.files.glob(covers5)).length) continue;
    throw new ConfigError(
      `\`nightly.covers\` (${quoteAll(covers5)}) matches no file of this commit.`,
      "Correct it: paths start at the root of the repository. Or remove it, to cover all code."
    );
  }
}
async function isEmergencyAgreed(today, { previous, policy: policy2 }) {
  if (!today.waivable || !previous) return false;
  const then = (await policyOf(previous))?.nightly || [];
  const isOnlyOne = then.length === 1 && (policy2.nightly || []).length === 1;
  return then.some((one) => one.waivable && (isOnlyOne || nameOf3(one) === nameOf3(today)));
}
async function readReds({ reader, search }, scope, isDeclared) {
  const own = await readEarlier2(reader, search, isDeclared);
  if (search.found !== "run" || !search.difference) return own;
  const waivers = await waiversInForce(scope.policy.waivers, scope.head.version, scope.previous);
  if (!waivers.some(({ code }) => code === "nightly.untested")) return own;
  const older = await readEarlier2(reader, { ...search, difference: void 0 }, isDeclared);
  return { ...own, legs: [...own.legs, ...older.legs] };
}
async function factsOf({ reader, search }, scope) {
  const { commit, repository } = scope.head.files;
  const { previous } = scope;
  const run = search.found === "run" ? search.run : void 0;
  const [{ declaration }, published] = await Promise.all([gatherNotes(scope), scope.publishedAnyway()]);
  const isFirstRelease = !previous && !published.length;
  const [branches, earlier, underWay, relation, withSource, emergencyAgreed] = await Promise.all([
    reader.branches(),
    readReds({ reader, search }, scope, declaration !== void 0),
    reader.isUnderWay(),
    previous && run && repository.relation(run.head_sha, previous.files.commit),
    withSourceFacts(search, reader, isFirstRelease),
    isEmergencyAgreed(reader.policy, scope)
  ]);
  return {
    policy: reader.policy,
    commit,
    branches,
    search: withSource,
    ageHours: run ? hoursSince(run) : 0,
    earlier,
    underWay,
    previous,
    published,
    predatesPrevious: relation === "ancestor",
    declaration,
    emergencyAgreed,
    inPullRequest: scope.releasePullRequest ?? false,
    mayStart: scope.options.startNightly
  };
}
async function mayListRuns(subject) {
  try {
    for (const reader of readersOf(subject)) if (!await reader.runs(() => true)) await reader.workflows.all();
    return true;
  } catch (thrown) {
    if (thrown instanceof ConfigError) return false;
    throw thrown;
  }
}
async function gatherNightly(scope) {
  await assertCoversMatch(scope);
  const leftOut2 = whyLeftOut(scope);
  if (leftOut2) return { leftOut: leftOut2 };
  if (scope.releasePullRequest && !await mayListRuns(scope.subject))
    return { leftOut: "To look at the nightly in a release pull request, the token needs `actions: read`." };
  const searches = await searchesOf(scope.subject);
  return { nightlies: await Promise.all(searches.map((searched) => factsOf(searched, scope))) };
}

// src/checks/nightly/gather/start.ts
var PAUSES_SECONDS = [0, 2, 4, 10, 20, 30, 60];
var LOOKS_AT_LEAST = 3;
async function keepLooking(reader, look) {
  for (const [looks, seconds] of PAUSES_SECONDS.entries()) {
    if (looks >= LOOKS_AT_LEAST && now() + seconds * 1e3 > deadlineOf(reader.subject)) break;
    await sleep(seconds * 1e3);
    const run = await look();
    if (run) return run;
  }
  return void 0;
}
async function startRun(reader, ref, before) {
  const { workflows, policy: policy2, subject } = reader;
  subject.progress(`Starting ${quote(policy2.workflow)} on ${quote(ref.name)}.`);
  const answer = await workflows.dispatch(policy2.workflow, `refs/${ref.kind}/${ref.name}`);
  if (answer.outcome === "refused") {
    throw new ConfigError(
      `GitHub would not start ${quote(policy2.workflow)} on ${quote(ref.name)}: ${quote(answer.reason)}.`,
      `Make sure that ${quote(ref.name)} is pushed, and that the workflow has \`workflow_dispatch:\` with no required input. Or turn \`start-nightly\` off.`
    );
  }
  if (answer.outcome === "started") return keepLooking(reader, () => workflows.run(answer.id));
  const known = new Set(before.map(({ id }) => id));
  const isAskedFor = (run) => run.event === "workflow_dispatch" && run.head_branch === ref.name;
  return keepLooking(reader, async () => {
    workflows.forget();
    return (await reader.newestRuns()).find((run) => isAskedFor(run) && !known.has(run.id) && hoursSince(run) < 1);
  });
}

// src/checks/nightly/gather/starting-point.ts
async function findRef(reader) {
  const { head, tag: judgedTag } = reader.subject;
  const { commit, repository } = head.files;
  const [{ names }, branches, tags] = await Promise.all([reader.branches(), repository.branches(), repository.tags()]);
  const atCommit = [...groupBy(branches, ({ name }) => name)].filter(([, copies]) => copies.every((copy2) => copy2.commit === commit)).map(([name]) => name);
  const own = names.find((name) => atCommit.includes(name));
  if (own !== void 0) return { kind: "heads", name: own };
  const tag = tags.find(({ name }) => name === judgedTag) ?? tags.find(({ sha }) => sha === commit);
  if (tag && await repository.commitOf(tag) === commit) return { kind: "tags", name: tag.name };
  const [other] = atCommit;
  return other === void 0 ? void 0 : { kind: "heads", name: other };
}
async function findStartingPoint(reader) {
  const workflow = reader.workflowAt(reader.subject.head.files.commit);
  const [ref, state, texts] = await Promise.all([
    findRef(reader),
    reader.workflows.state(reader.policy.workflow),
    workflow.texts()
  ]);
  return { ref, state, lacksTrigger: texts.get(workflow.path)?.includes("workflow_dispatch") === false };
}

// src/checks/nightly/rules/advice.ts
var AGAIN = "and run the gate again when it is done";
var runOn = (workflow, ref = "") => `gh workflow run ${shellWord(workflow)} --ref ${shellWord(ref)}`;
function command({ policy: policy2, commit, startingPoint }) {
  const { ref, state } = startingPoint ?? {};
  const branch2 = `nightly-${short(commit)}`;
  const commands = [
    state?.startsWith("disabled") && `gh workflow enable ${shellWord(policy2.workflow)}`,
    // A run starts from a branch or a tag, and not from a commit.
    !ref && `git push origin ${commit}:refs/heads/${branch2}`,
    runOn(policy2.workflow, ref?.name ?? branch2)
  ];
  return quote(commands.filter(Boolean).join(" && "));
}
function withoutDispatch({ policy: policy2, search, ageHours }) {
  const run = ofThisCode(search)?.run;
  if (run && run.conclusion !== "success" && ageHours <= policy2["max-age-hours"]) {
    return `Re-run it with ${quote(`gh run rerun ${run.id}`)}, ${AGAIN}.`;
  }
  const events = quoteAll(policy2.events, "or");
  return `Only a run that ${events} starts counts. Wait for one of this code, or set \`start-nightly: true\`, whose run always counts.`;
}
function howToStart(facts) {
  const { policy: policy2, mayStart, start, startingPoint } = facts;
  if (facts.inPullRequest) return "The tag will need a run: start one after the merge, or let `start-nightly` do it.";
  const why = start?.outcome === "not started" ? `\`start-nightly\` started no run: ${start.why}. ` : "";
  if (!mayStart && !policy2.events.includes("workflow_dispatch")) return withoutDispatch(facts);
  if (startingPoint?.lacksTrigger) {
    const later = quote(runOn(policy2.workflow, facts.branches.names[0]));
    return `${why}${quote(policy2.workflow)} cannot be started by hand. Commit \`workflow_dispatch:\` under its \`on:\`, start a run with ${later}, ${AGAIN}.`;
  }
  return `${why}Start one with ${command(facts)}, ${AGAIN}.`;
}

// src/checks/nightly/rules/declared.ts
function isFromUpgradeTest(leg) {
  const { all, policy: policy2 } = leg;
  if (policy2.results === "none" || anyTestWillDo(leg)) return true;
  return all.has("proof-failed") && !all.has("other-failed");
}
function whyNotDeclared(leg) {
  const { junit, printed, all } = leg;
  if (printed.has("unfinished")) return "a test session did not finish";
  const explained = printed.has("failed") && printed.count("failed") <= printed.count("explained");
  if (junit?.problem && !explained) return `the JUnit artifact ${junit.problem}`;
  if (all.has("compatibility") && !isFromUpgradeTest(leg))
    return "it is not known to come from the upgrade test, which `nightly-tests` names";
  return void 0;
}
function acceptDeclared(findings, declaration, legs) {
  if (findings.some((found) => isBlock(found) && found.code !== "nightly.compatibility")) return findings;
  const why = legs.map(whyNotDeclared).find(Boolean);
  return findings.map((found) => {
    if (!isBlock(found)) return found;
    const { message, evidence, url } = found;
    if (why) {
      const fix2 = `The notes declare this, but ${why}, so it may not be the only red. Mend that, then run the nightly again.`;
      return { ...found, fix: fix2 };
    }
    const fix = "Make sure that operators see those steps before they update.";
    return finding9("nightly.declared", `${message} The notes declare this: ${quote(declaration)}`, fix, {
      evidence,
      url
    });
  });
}

// src/checks/nightly/rules/earlier.ts
var NEW_CODE = "in a commit that changes code, tests or the nightly, and run the nightly on it";
var nameTry = ({ job, run }) => `attempt ${job.run_attempt} of run #${run.run_number}, at ${quote(short(run.head_sha))}`;
function earlierClasses(earlier, judged) {
  return LASTING_CLASSES.filter((kind) => !anyRaised(judged, kind)).flatMap((kind) => {
    const red = earlier.find((leg) => leg.all.has(kind));
    if (!red) return [];
    const message = `This code had a ${kind} red in ${nameTry(red)}. Running the same code again does not undo that.`;
    const details = { evidence: red.all.quotes(kind).slice(0, 1), url: urlOf(red) };
    return finding9("nightly.retried", message, `Fix the cause ${NEW_CODE}.`, details);
  });
}
function earlierFailure({ earlier, policy: policy2 }, judged, proof) {
  const isOtherJob = ({ job }) => judged.some((leg) => leg.role === "other job" && leg.job.name === job.name);
  const hasFailed2 = (leg) => (leg.all.has("proof-failed") || !isOtherJob(leg)) && upgradeTestFailed(leg, [leg, ...judged].some(isKnownByLabel));
  const red = earlier.legs.find(hasFailed2);
  const failsNow = proof?.findings.some(({ code }) => code === "nightly.failed") && judged.some(hasFailed2);
  if (!red || failsNow) return [];
  const test = policy2.results ? `The step ${quote(policy2.step ?? "")}` : "The upgrade test";
  const message = `${test} failed on this code in ${nameTry(red)}. Running the same code again does not undo that.`;
  const ifFlake = proof?.proven ? "waive this" : "get a green run of this code, and then waive this";
  const fix = `Fix the cause ${NEW_CODE}. If the log shows that it was a flake, ${ifFlake}.`;
  const evidence = red.all.quotes(red.all.has("proof-failed") ? "proof-failed" : "failed").slice(0, 3);
  const waiver = proof?.proven && { waivable: true, subject: nameOf3(policy2) };
  return [finding9("nightly.retried", message, fix, { evidence, url: urlOf(red), ...waiver })];
}
function earlierUnknown(earlier) {
  const red = earlier.find(isUnknownRed);
  if (!red) return [];
  const details = { url: urlOf(red) };
  const failed2 = (log) => `This code failed in ${nameTry(red)}, whose log is ${log}. It may have been the upgrade test that failed.`;
  return red.pending ? [finding9("nightly.pending", failed2("not there yet"), "Run the gate again soon.", details)] : [finding9("nightly.unproven", failed2("gone"), `Start afresh ${NEW_CODE}.`, details)];
}
function judgeEarlierReds(facts, proof) {
  const { legs } = facts.earlier;
  const run = ofThisCode(facts.search);
  const judged = run?.legs ?? [];
  const failure = earlierFailure(facts, judged, run?.unfinished === false ? proof : void 0);
  return [...earlierClasses(legs, judged), ...failure, ...earlierUnknown(legs)];
}
var isPlaceholder2 = ({ name, steps }, legs) => !steps.length && (name.includes("${{") || legs.some((leg) => leg.startsWith(`${name} `)));
function judgeMissingLegs(facts) {
  const judged = ofThisCode(facts.search);
  if (!judged || judged.unfinished) return [];
  const legs = judged.current.filter(hasRun).map(({ name }) => name);
  const ranOtherJobs = !judged.current.length && judged.names.length > 0 && judged.run.conclusion !== "cancelled";
  if (!legs.length && !(facts.emergencyAgreed && ranOtherJobs)) return [];
  const lastEnds = [...groupBy(facts.earlier.onTestedCommit, ({ job }) => job.name).values()].map(([last]) => last);
  const missing = lastEnds.filter(({ job }) => isRed(job) && !legs.includes(job.name) && !isPlaceholder2(job, legs));
  const [first] = missing;
  if (!first) return [];
  const names = quoteAll(missing.map(({ job }) => job.name));
  const message = `${names} was red on this commit in run #${first.run.run_number}, and did not run in the newest run.`;
  const fix = `Run the whole nightly again. ${howToStart(facts)}`;
  return [finding9("nightly.missing", message, fix, { url: first.run.html_url })];
}

// src/checks/nightly/rules/legs/fault.ts
var RUN_AGAIN = "then run the nightly again";
var NAME_THE_TEST = "set `nightly-tests` (`nightly.tests` in the policy) to a regex for its name";
var faultOf = (code) => (what, fix, evidence) => ({ code, what, fix, evidence });
var unproven = faultOf("nightly.unproven");
var skipped = faultOf("nightly.skipped");
var failed = faultOf("nightly.failed");

// src/checks/nightly/rules/legs/checkout.ts
function otherCheckout(leg) {
  const { run, branchMovedTo } = leg;
  const checkouts = ownCheckouts(leg);
  const isOfRun = checkouts.some(
    ({ branch: branch2, commit }) => commit === run.head_sha || branch2 === run.head_branch && !branchMovedTo
  );
  const others2 = checkouts.flatMap(({ branch: branch2, commit }) => {
    const at = commit === void 0 ? [] : [quote(short(commit))];
    return branch2 === void 0 ? at : [`the branch ${quote(branch2)}`, ...at].join(" at ");
  });
  if (isOfRun || !others2.length) return void 0;
  return {
    code: "nightly.untested",
    what: `${series(others2)} was checked out, and never the run's own commit ${quote(short(run.head_sha))}`,
    fix: `Give the job a checkout step without \`ref:\`, ${RUN_AGAIN} on the branch that you release from.`
  };
}

// src/checks/nightly/rules/legs/scripts.ts
var POSIX_SHELL = /\b(?:ba|z)?sh\b/;
var INTO_TEE = /^(?!(?:echo|printf|cat)\b[^&]*$).*(?<!\|)\|&? *(?:sudo )?(?:[\w/]*\/bin\/)?tee\b/;
var END_OF_PIPE = /^(?!(?:echo|printf|cat|yes)\b[^&|]*\|[^|]*$).*(?<!\|)\|&? *(?:[\w/]*\/bin\/)?((?:[^&|]|>&|&>)+)$/;
var JUDGES_INPUT = /^(?:diff|cmp|grep(?!.* -\w*v)|jq -e|sha\d+sum -c)(?: |$)/;
var FILTERS = /^(?:tail|head|sed|awk|grep|cat|sort|uniq|cut|tr|ts|jq)(?: |$)/;
var RUNS_A_FILE = /^(?:\w+=[^ (]* |sudo |time |timeout \S+ )*(?:[\w.$"{}-]+\/|"|(?:bash|sh|python3?|node|make) )/;
var IS_NO_TEST = /^(?:sudo )?(?:(?:echo|printf|cat|ls|find|grep|git|ps|df|du|env|tail|journalctl|if|elif|while|until) |(?:docker|podman|kubectl)\b.* (?:logs|ps|get|describe|images|inspect) |.* --(?:help|version) |[^|]*\$\()/;
var FORGIVEN = /\|\| *(?:[\w/]*\/bin\/)?(?:true|:|exit 0|echo\b[^&|]*)$/;
var PREPARES = /^(?:(?:set|cd|export|echo|printf|mkdir|true|exit 0)\b[^&|(]*|\w+=[^ (]*|(?:source|\.) \S*activate)$/;
var RUNS_TESTS = /(?:^|&& )(?:\w+=\S* |\w+ (?:run|exec|-m) |npx )*(?:pytest|unittest|tox|nox|jest|vitest|mocha|rspec|ctest|ginkgo|bats|(?:go|cargo|dotnet|npm|pnpm|yarn|make|\S*mvnw?|\S*gradlew?) (?:run |\S*:)?test)(?: |$)/;
var commandsOf = (script) => readSource("step.sh", script).masked.replace(/\\\n|(?<=\||&&) *\n/g, " ").split(/[\n;]/).map((command3) => command3.trim()).filter(Boolean);
var runsTestRunner = (script) => commandsOf(script).some((one) => RUNS_TESTS.test(one));
function optionAfter(command3, option, wasOn) {
  const sign = command3.startsWith("set ") ? option.exec(command3)?.[1] : void 0;
  return sign ? sign === "-" : wasOn;
}
var PIPEFAIL = / ([-+])\w*o pipefail/;
var STOP_ON_ERROR = / ([-+])(?:\w*e|o errexit)/;
function pipesTestAway(command3) {
  const end = END_OF_PIPE.exec(command3)?.[1];
  if (end === void 0 || JUDGES_INPUT.test(end) || FORGIVEN.test(command3) || IS_NO_TEST.test(command3)) return false;
  return FILTERS.test(end) || RUNS_A_FILE.test(command3) || RUNS_TESTS.test(command3);
}
function whyCannotFail({ text: text2, shell }) {
  const isPosix = POSIX_SHELL.test(shell);
  let pipefail = !isPosix || PIPEFAIL.test(shell) || text2.includes("PIPESTATUS");
  let stopsOnError = !isPosix || STOP_ON_ERROR.test(shell);
  let canFail = false;
  const commands = commandsOf(text2);
  for (const [at, command3] of commands.entries()) {
    pipefail = optionAfter(command3, PIPEFAIL, pipefail);
    stopsOnError = optionAfter(command3, STOP_ON_ERROR, stopsOnError);
    if (!pipefail && (INTO_TEE.test(command3) || command3.split(/ *&& */).some(pipesTestAway))) return "pipe";
    const isHeard = stopsOnError || at === commands.length - 1 || /\bexit (?!0$)/.test(command3);
    const endOfPipe = pipefail ? void 0 : END_OF_PIPE.exec(command3)?.[1];
    const isHidden = FORGIVEN.test(command3) || endOfPipe !== void 0 && !JUDGES_INPUT.test(endOfPipe);
    canFail ||= isHeard && !isHidden && !PREPARES.test(command3);
  }
  return canFail ? void 0 : "no command";
}

// src/checks/nightly/rules/legs/chores.ts
var CHORE_VERB = /^(?:upload|publish|report|archive|attach|collect|gather|capture|dump|print|show|display|cache|check ?out|download|install|set ?up|debug|clean|tear ?down|shut ?down|stop|destroy|delete|remove|prune|free|cancel|notify|alert|annotate|comment|summari[sz]e|(?:create|open|file) (?:an? )?(?:\w+ )?issue)/;
var CHORE_NOUN = /\b(?:logs?|reports?|results|summary|artifacts?|diagnostics|notifications?|alerts?|e-?mail|slack|codecov|coveralls|tmate|clean ?up|tear ?down|cache|dependencies|(?:logs?|artifacts?|coverage|reports?|results) upload|(?:debug|ssh|tmate) session)(?: (?:on|if|after) \w+)?$/;
var CHORE_COMMAND = /^run (?:\S*(?:upload|download|checkout|cache|setup|install|report|codecov|coveralls|tmate|slack)\S*@|(?:sudo )?(?:[\w.-]+ ){1,3}(?:install|ci|sync|logs|down|prune)(?: |$)|(?:rm|cat|tail|ls|df) )/;
var TEST_VERB = /^(?:run|exec|verify|validate|assert|check(?! ?out)|compare|upgrade|migrate|pytest\b|test(?! (?:logs?|reports?|results|summary|artifacts?|clean ?up|tear ?down)\b))/;
var TEST_NOUN = /\b(?:tests?|suite|checks?|e2e|pytest|scenarios?|upgrades?|migrations?|compatibility)$/;
var ABOUT_TESTS = / (?:after|before|for|from|of|if|on|when) /;
var MANNER = / (?:with|without|using|under|against) .*/;
var runsTests = (part) => TEST_VERB.test(part) || TEST_NOUN.test(part) && !ABOUT_TESTS.test(part);
function isTestAction(stepName2) {
  const action = /^run (\S+)@/.exec(stepName2)?.[1] ?? "";
  return TEST_NOUN.test(action.replace(/[-_/]/g, " ").replace(/ action$/, ""));
}
function isChoreByName(stepName2) {
  const name = stepName2.toLowerCase().replace(/^[^a-z]+/, "").replace(/ \([^(]*\)$/, "");
  const [first = "", ...rest] = name.split(/ and | then |[,;&+|]+/).map((part) => part.trim().replace(MANNER, ""));
  if (rest.some((part) => runsTests(part) || /\btest\b/.test(part) && name.startsWith("run "))) return false;
  if (CHORE_COMMAND.test(first)) return !isTestAction(first);
  return !runsTests(first) && (CHORE_VERB.test(first) || CHORE_NOUN.test(first));
}
var ONLY_AFTER_TROUBLE = /^(?:\$\{\{)? *(?:failure|cancelled)\(\) *(?:\|\| *(?:failure|cancelled)\(\) *|&&[^|]*)?(?:\}\})?$/;
var ONLY_WITHOUT_CACHE = /^(?:\$\{\{)? *!? *steps\.[\w-]+\.outputs\.cache-hit *(?:!= *'?true'? *)?(?:\}\})?$/;
function isChoreAsDefined(name, { uses, run, if: condition }) {
  const when = String(condition).trim();
  if (ONLY_AFTER_TROUBLE.test(when)) return true;
  const action = typeof uses === "string" ? `run ${uses.toLowerCase()}` : "";
  if (isTestAction(action) || typeof run === "string" && runsTestRunner(run)) return false;
  if (ONLY_WITHOUT_CACHE.test(when) && !TEST_NOUN.test(name.toLowerCase())) return true;
  return isChoreByName(name) || isChoreByName(action) && !runsTests(name.toLowerCase());
}
var isChore = (name, definitions = []) => definitions.length ? definitions.every((one) => isChoreAsDefined(name, one)) : isChoreByName(name);

// src/checks/nightly/rules/legs/steps.ts
function matters(leg, step) {
  if (leg.named.length) return leg.named.includes(step);
  if ((hasRegex(leg) || leg.role === "shard") && !USUAL_NAME.test(step.name)) return false;
  return leg.role !== "other job" && (hasTestOutput(outputOf(leg, step)) || !isChore(step.name, leg.definitions?.get(step)));
}
function wayOut(leg) {
  if (leg.named.length) return "";
  const cure = hasRegex(leg) ? "name the step that does with `nightly-step` (`nightly.step` in the policy)" : NAME_THE_TEST;
  return ` If it does not run the upgrade test, ${cure}.`;
}
var theSteps = (steps) => `the step ${quoteAll(steps.map(({ name }) => name))}`;
var toleratedSteps = (leg) => ownSteps(leg.job.steps).filter(
  (step) => step.conclusion === "success" && outputOf(leg, step).has("step-failed", "interrupted")
);
function hiddenFailure(leg, tolerated) {
  const isInShard = (step) => leg.role === "shard" && !isChore(step.name, leg.definitions?.get(step));
  const steps = tolerated.filter((step) => matters(leg, step) || isInShard(step));
  if (!steps.length) return void 0;
  const output = outputOf(leg, ...steps);
  return failed(
    `${theSteps(steps)} failed, and \`continue-on-error\` hid it`,
    `Fix that step, ${RUN_AGAIN}.${wayOut(leg)}`,
    [...output.quotes("step-failed"), ...output.quotes("interrupted")]
  );
}
function wasSkipped(leg, step) {
  const output = outputOf(leg, step);
  const allInnerSkipped = output.has("inner-skipped") && !output.has("inner-ran");
  return step.conclusion === "skipped" || allInnerSkipped;
}
function skippedSteps(leg) {
  const own = ownSteps(leg.job.steps);
  const firstRed = own.findIndex(({ conclusion }) => conclusion !== "success" && conclusion !== "skipped");
  const beforeRed = firstRed === -1 ? own : own.slice(0, firstRed);
  const steps = beforeRed.filter((step) => wasSkipped(leg, step) && matters(leg, step));
  if (!steps.length) return void 0;
  return skipped(`${theSteps(steps)} was skipped`, `Make its \`if:\` hold, ${RUN_AGAIN}.${wayOut(leg)}`);
}
function emptyUpgradeSteps(leg) {
  const steps = ownSteps(leg.job.steps).filter(
    (step) => ranNoTest(outputOf(leg, step)) && USUAL_NAME.test(step.name) && matters(leg, step)
  );
  if (!steps.length) return void 0;
  const fix = `Correct its paths and filters, ${RUN_AGAIN}.${wayOut(leg)}`;
  return skipped(`${theSteps(steps)} selected no test`, fix, outputOf(leg, ...steps).quotes("empty"));
}

// src/checks/nightly/rules/legs/plain-step.ts
function scriptCannotFail({ log }, step) {
  const segments = log?.byStep.get(step) ?? [];
  if (segments.some(({ kind }) => kind === "action")) return void 0;
  const reasons = segments.map(({ script }) => script && whyCannotFail(script));
  if (reasons.includes("pipe")) {
    const fix2 = `Give the step \`shell: bash\`, or start its script with \`set -o pipefail\`, ${RUN_AGAIN}.`;
    return unproven(
      `${theSteps([step])} has a pipe, as into \`tee\` or \`tail\`, without \`pipefail\`, so a failure would not show`,
      fix2
    );
  }
  if (!reasons.includes("no command")) return void 0;
  const fix = `Let the test's exit code end the step: no \`|| true\`, no \`set +e\`, and no pipe without \`pipefail\`. Then run the nightly again.`;
  return unproven(`${theSteps([step])} has no command that can make it fail`, fix);
}
function actionMayFailUnseen({ definitions }, step) {
  const isTolerated = definitions?.get(step)?.some((one) => one.uses && (one["continue-on-error"] ?? "false") !== "false");
  if (!isTolerated) return void 0;
  const what = `${theSteps([step])} uses an action with \`continue-on-error\`, so a failure would not show`;
  return unproven(what, `Remove \`continue-on-error\` from that step, ${RUN_AGAIN}.`);
}
var stepCannotFail = (leg) => leg.named.map((step) => scriptCannotFail(leg, step) ?? actionMayFailUnseen(leg, step)).find(Boolean);

// src/checks/nightly/rules/legs/replays.ts
var NO_CACHE = `Run the tests without a cache (\`go test -count=1\`, \`turbo --force\`, \`nx --skip-nx-cache\`, \`gradle test --rerun\`), ${RUN_AGAIN}.`;
function replayedTasks({ printed }) {
  const ran = new Set(printed.quotes("task-ran"));
  const unnamed = printed.has("passed", "task-ran") ? [] : printed.quotes("last-task-replayed");
  return [...printed.quotes("task-replayed").filter((task) => !ran.has(task)), ...unnamed];
}
function replay(leg) {
  const { all, results, printed, policy: policy2 } = leg;
  const tasks = replayedTasks(leg);
  const isUpgrade = (task) => USUAL_NAME.test(task);
  const mayBeProof = all.has("proof-replayed") || tasks.some(isUpgrade);
  const ranInLog = printed.has("proof") || printed.quotes("task-ran").some(isUpgrade);
  const tasksAreOthers = !tasks.length || policy2.tests !== false && ranInLog;
  const resultsAreOthers = !all.has("replayed") || results.has("proof");
  if (!mayBeProof && tasksAreOthers && resultsAreOthers) return void 0;
  const lines = all.quotes(all.has("proof-replayed") ? "proof-replayed" : "replayed");
  const evidence = lines.length ? lines : tasks.map((task) => `${task} came from a cache`);
  return unproven(
    "test results came from a cache or an earlier run, so those tests did not run that night",
    NO_CACHE,
    evidence
  );
}

// src/checks/nightly/rules/legs/proof.ts
var LOG_GONE = "the log is gone, so nothing shows that the tests ran";
var noneSelected = (evidence) => skipped("no test was selected", `Correct the test command's paths and filters, ${RUN_AGAIN}.`, evidence);
var logIsGone = ({ log }) => log ? void 0 : unproven(LOG_GONE, "Run the nightly again.");
var stepsAreGone = ({ log }) => log?.byStep.size ? void 0 : unproven("GitHub lists no steps, so a skipped one would not show", "Run the nightly again.");
var reportIsUnusable = ({ junit, policy: policy2 }) => {
  if (!junit?.problem) return void 0;
  const fix = `Upload every JUnit report under that name (with \`if-no-files-found: error\`), ${RUN_AGAIN}.`;
  return unproven(`the artifact ${quote(policy2.junit ?? "")} ${junit.problem}`, fix);
};
var hasNamedProof = (leg) => hasRegex(leg) && leg.printed.has("proof");
var sessionRanNothing = (leg) => {
  const { log, printed, junit } = leg;
  if (hasNamedProof(leg)) return emptyUpgradeSteps(leg);
  if (printed.has("quiet")) return void 0;
  if (junit && (printed.has("passed") || !printed.has("empty"))) return emptyUpgradeSteps(leg);
  if (printed.has("empty")) return noneSelected(printed.quotes("empty"));
  const parts = log?.parts ?? [];
  const afterLastPass = parts.slice(parts.findLastIndex((part) => part.has("passed")) + 1);
  const leftOut2 = afterLastPass.flatMap((part) => part.quotes("not-run"));
  return leftOut2.length ? noneSelected(leftOut2) : void 0;
};
var goWasQuiet = (leg) => {
  const { printed, junit } = leg;
  if (junit || !printed.has("quiet") || hasNamedProof(leg)) return void 0;
  return unproven(
    "go test ran without `-v`, which hides skipped tests",
    `Use \`go test -v -count=1\`, ${RUN_AGAIN}.`,
    printed.quotes("quiet")
  );
};
var sessionDidNotFinish = ({ printed }) => {
  if (!printed.has("unfinished")) return void 0;
  const fix = "Find out why it stopped, and why the step still passed (a pipe without `pipefail`, or `|| true`).";
  return unproven("a test session began and did not finish", fix, printed.quotes("unfinished"));
};
var logHasNoResults = ({ printed, junit }) => {
  if (junit || printed.has("passed")) return void 0;
  const upload = "Upload the JUnit XML as an artifact, and name it with `nightly.junit`.";
  if (printed.has("task-ran"))
    return unproven("the build ran its test tasks, but printed no results", upload, printed.quotes("task-ran"));
  const fix = `${upload} Or run the tests with a runner that prints its results; or, for a plain script, set \`nightly.step\` and \`results: none\`. ${NEEDS_WAIVER}`;
  return unproven("the log shows no test results, though the job reads green", fix);
};
function upgradeTestIn(results, leg) {
  const { tests } = leg.policy;
  if (!results.has("passed")) return noneSelected();
  if (results.has("proof") || anyTestWillDo(leg)) return void 0;
  const printNames = "have the runner print the names of tests (`pytest -v`, `jest --verbose`)";
  const wanted = tests ? `a test that matches ${quote(tests)}` : "an upgrade test";
  if (results.has("unnamed")) {
    const fix2 = `To name the test, ${printNames}, ${RUN_AGAIN}. If the job runs no other tests, set \`nightly-tests: false\`. ${NEEDS_WAIVER}`;
    return unproven(`tests passed without their names, so nothing shows that ${wanted} is among them`, fix2);
  }
  const fix = tests ? `Select it again. If the log shows only files, ${printNames}. If it was renamed, correct \`nightly-tests\` (\`nightly.tests\` in the policy). ${NEEDS_WAIVER}` : `Select the upgrade test, ${RUN_AGAIN}. If it did run, ${NAME_THE_TEST}.`;
  const what = tests ? `no test that matches ${quote(tests)} passed` : "no test that is named like an upgrade test passed";
  const passed = results.quotes("named");
  return { ...skipped(passed.length ? `${what}. The tests below passed instead` : what, fix, passed), lacksTest: true };
}
var upgradeTestIsMissing = (leg) => (leg.junit?.parts ?? [leg.printed]).map((part) => upgradeTestIn(part, leg)).find(Boolean);
var isUpgradeName = (name) => USUAL_NAME.test(name) || jobMatcher(NIGHTLY_JOB).test(name.toLowerCase());
var nameIsOnlyAGuess = ({ policy: policy2, job, named: named3, all, results }) => {
  if (policy2.tests !== void 0 || hasLabel(all) || [job, ...named3].some(({ name }) => isUpgradeName(name)))
    return void 0;
  const what = "nothing says which test is the upgrade test. The tests below only have likely names";
  return unproven(what, `If one of them is the upgrade test, ${NAME_THE_TEST}.`, results.quotes("proof"));
};
var outputIsHidden = ({ printed, junit }) => {
  if (junit || !printed.has("output-hidden") || printed.has("proof")) return void 0;
  const fix = `Have the build tool show it, ${RUN_AGAIN}.`;
  return unproven(
    "a build tool hid its test tasks' output, so a skip would not show",
    fix,
    printed.quotes("output-hidden")
  );
};
var requiredLabelIsMissing = (leg) => {
  if (!leg.policy["require-label"]) return void 0;
  if (!hasLabel(leg.all)) {
    const fix = "Have the test print its label. pytest shows a passing test's output only with `-rA` or `-s`.";
    return unproven("neither `[CROSS-VERSION]` nor `SELF-UPDATE (BOOTSTRAP)` was printed", fix);
  }
  if (!leg.all.has("cross-version") || leg.all.has("launch")) return void 0;
  return unproven(
    "`[CROSS-VERSION]` was printed without its launch version",
    `Have the test print \`launch version: X\` with it, ${RUN_AGAIN}.`
  );
};
var labelMayBeHidden = ({ bootstrapIn }) => {
  if (!bootstrapIn) return void 0;
  return unproven(
    `no label was printed, and ${quote(bootstrapIn)} can print \`SELF-UPDATE (BOOTSTRAP)\`, so the test may have updated this code to itself`,
    `pytest hides a passing test's output. Run it with \`-rA\`, have the test print \`[CROSS-VERSION]\`, ${RUN_AGAIN}.`
  );
};
var IN_RESULTS = [
  reportIsUnusable,
  sessionRanNothing,
  goWasQuiet,
  sessionDidNotFinish,
  logHasNoResults,
  upgradeTestIsMissing,
  nameIsOnlyAGuess
];
var scriptRanNoTest = ({ printed }) => ranNoTest(printed) ? noneSelected(printed.quotes("empty")) : void 0;
function casesOf({ role, policy: policy2 }) {
  if (role === "shard") return [logIsGone, stepsAreGone, sessionDidNotFinish];
  const inResults = policy2.results === "none" ? [scriptRanNoTest, stepCannotFail] : IN_RESULTS;
  return [logIsGone, stepsAreGone, replay, outputIsHidden, ...inResults, requiredLabelIsMissing, labelMayBeHidden];
}
var missingProof = (leg) => casesOf(leg).map((faultIn) => faultIn(leg)).find(Boolean);

// src/checks/nightly/rules/legs/skips.ts
var SUPPLY = `Supply what was missing (often a secret or a variable), ${RUN_AGAIN}.`;
var maySkipOthers = (leg) => hasRegex(leg) || leg.role === "shard";
function wayOut2(leg) {
  if (!maySkipOthers(leg)) return ` If the upgrade test is not among them, ${NAME_THE_TEST}.`;
  if (leg.results.has("proof-skipped")) return "";
  return " If they are other tests, deselect them, or have the runner print their names (`pytest -v`, `jest --verbose`).";
}
function skippedTests(leg) {
  const { results, printed, junit } = leg;
  const others2 = maySkipOthers(leg) ? results.count("other-skipped") : 0;
  const amount = results.count("skipped") + results.count("uncounted-skip") - others2;
  if (amount === 0 && junit && printed.has("hidden-skip")) {
    const fix = `Mend the test, and expect it to pass, ${RUN_AGAIN}.`;
    return skipped("a test was expected to fail, which its report shows as a pass", fix, printed.quotes("hidden-skip"));
  }
  if (amount === 0) return void 0;
  const which = maySkipOthers(leg) && results.has("proof-skipped") ? "proof-skipped" : "skipped";
  return skipped(
    `${count(amount, "test")} ${amount === 1 ? "was" : "were"} skipped or expected to fail`,
    SUPPLY + wayOut2(leg),
    [...results.quotes(which), ...results.quotes("uncounted-skip")]
  );
}

// src/checks/nightly/rules/legs/reds.ts
var REDS = {
  "state-loss": {
    code: "nightly.state-loss",
    what: "state did not survive the update",
    fix: `Fix the loss in a new commit, ${RUN_AGAIN}. This red never passes, and a re-run does not clear it.`
  },
  compatibility: {
    code: "nightly.compatibility",
    what: "the service refused the update",
    fix: `Fix it in a new commit, ${RUN_AGAIN}. If a migration makes it unavoidable, write \`In-place update: unsupported\` in the notes, followed by what operators must do.`
  },
  infra: {
    code: "nightly.infra",
    what: "the infrastructure failed before the test gave a verdict",
    fix: "This says nothing about the release. Clear the cause, so that a new run can give a verdict."
  }
};
var OPEN_THE_LOG = `Open the log and fix the cause, ${RUN_AGAIN}.`;
var failedSteps = ({ job }) => job.steps.filter(({ conclusion }) => conclusion === "failure");
function failedTests(leg) {
  const { results, junit, named: named3 } = leg;
  if (!isGreen(leg) || !hasRegex(leg)) return results.count("failed");
  if (junit) return results.count("failed") - results.count("other-failed");
  const tolerated = named3.length ? [] : toleratedSteps(leg);
  return results.count("failed") - outputOf(leg, ...tolerated).count("other-failed");
}
function recovered(leg) {
  const { results, printed, policy: policy2 } = leg;
  const gaveVerdict = results.has("passed") || policy2.results === "none";
  const troubled = failedTests(leg) > 0 || printed.has("unfinished") || skippedTests(leg) !== void 0;
  return isGreen(leg) && gaveVerdict && !troubled && !hiddenFailure(leg, toleratedSteps(leg));
}
var raisedClasses = (leg) => RED_CLASSES.filter((kind) => leg.all.has(kind) && !(kind === "infra" && recovered(leg)));
function classFault({ all }, kind) {
  const [from, to] = [all.quotes("launch"), all.quotes("update")];
  const hop = kind !== "infra" && from.length && to.length ? ` from ${quoteAll(from)} to ${quoteAll(to)}` : "";
  const lines = all.quotes(kind);
  const isCutFrom = (line, other) => other !== line && other.startsWith(line.replace(/\.\.\.$/, ""));
  const evidence = lines.filter((line) => !lines.some((other) => isCutFrom(line, other)));
  return { ...REDS[kind], what: REDS[kind].what + hop, evidence };
}
function failedBeforeTests(leg, step) {
  const later = ownSteps(leg.job.steps).filter((other) => leg.job.steps.indexOf(other) > leg.job.steps.indexOf(step));
  const mayBeTests = leg.named.includes(step) || hasTestOutput(outputOf(leg, step)) || leg.results.has("failed");
  return !mayBeTests && later.some(({ conclusion }) => conclusion === "skipped");
}
function noVerdict(leg) {
  const { job, log, printed, results } = leg;
  if (isGreen(leg)) return void 0;
  if (job.conclusion === "cancelled") return "the tests were cancelled or timed out";
  if (job.conclusion === "timed_out" || printed.has("interrupted")) return "the tests timed out or lost their runner";
  if (!job.steps.length && !log) return "no step ever started";
  const [step] = failedSteps(leg);
  if (step)
    return failedBeforeTests(leg, step) ? `the step ${quote(step.name)} failed before the tests could run` : void 0;
  const unfinished = job.steps.some(({ conclusion }) => !conclusion);
  return unfinished || !hasTestOutput(results) ? "the runner was lost" : void 0;
}
var raisedIn = (leg, step) => outputOf(leg, step).has(...RED_CLASSES);
var thoughGreen = (leg) => isGreen(leg) ? ", though the job reads green" : "";
function testFailed(leg, classified) {
  const explained = classified ? leg.results.count("explained") : 0;
  if (classified && !explained) return void 0;
  const amount = failedTests(leg) - explained;
  if (amount <= 0) return void 0;
  const why = classified ? " for another reason" : thoughGreen(leg);
  return failed(`${count(amount, "test")} failed${why}`, OPEN_THE_LOG, leg.results.quotes("failed"));
}
function otherRed(leg, classified) {
  const inTests = testFailed(leg, classified);
  if (inTests) return inTests;
  const isUnexplained = (step2) => !classified || !raisedIn(leg, step2);
  const steps = failedSteps(leg);
  const step = classified && steps.every(isUnexplained) ? steps[1] : steps.find(isUnexplained);
  if (step) return failed(`the step ${quote(step.name)} failed`, OPEN_THE_LOG);
  if (!classified && !isGreen(leg)) return failed(`the result is ${quote(leg.job.conclusion ?? "none")}`, OPEN_THE_LOG);
  const hidden = hiddenFailure(leg, toleratedSteps(leg).filter(isUnexplained));
  if (hidden || classified || !leg.results.has("uncounted-failure")) return hidden;
  return failed(`tests failed${thoughGreen(leg)}`, OPEN_THE_LOG, leg.results.quotes("uncounted-failure"));
}

// src/checks/nightly/rules/legs/leg.ts
var JOB_SKIPPED = skipped(
  "nothing ran: it was skipped, and GitHub shows such a run as green",
  `Find out why its \`if:\` or \`needs:\` did not hold (often a missing secret or variable), ${RUN_AGAIN}.`
);
var present = (...faults) => faults.filter((fault) => fault !== void 0);
function notThereYet({ pending, policy: policy2 }) {
  const what = pending === "log" ? "its log" : `the artifact ${quote(policy2.junit ?? "")}`;
  return {
    code: "nightly.pending",
    what: `GitHub does not serve ${what} yet`,
    fix: "Run the gate again in a few minutes, or set `wait-minutes`."
  };
}
function stepIsMissing({ policy: policy2, named: named3, job }) {
  if (!policy2.step || named3.length || !job.steps.length) return void 0;
  const names = job.steps.map(({ name }) => name);
  return {
    code: "nightly.missing",
    what: `no step is called ${quote(policy2.step)}. Its steps are ${quoteAll(names)}`,
    fix: `Set \`nightly-step\` (\`nightly.step\` in the policy) to one of those. ${NEEDS_WAIVER}`
  };
}
function passedOnRetry2(leg) {
  const { results, printed } = leg;
  const reruns = [results, printed].find((evidence) => evidence.has("rerun"));
  if (!reruns || !isGreen(leg) || results.has("failed")) return void 0;
  return {
    code: "nightly.retried",
    what: "a test passed only when it was run again",
    fix: `Find out why it failed first, and turn retries off for these tests, ${RUN_AGAIN}.`,
    evidence: reruns.quotes("rerun")
  };
}
function skipsBeside(leg) {
  if (!leg.policy.waivable || leg.role === "other job") return [];
  return present(skippedSteps(leg), leg.results.has("proof-skipped") ? skippedTests(leg) : void 0);
}
function judgeLeg(leg) {
  const { job, role } = leg;
  const mustProve = role === "proof";
  if (job.conclusion === "skipped") return role === "other job" ? [] : [JOB_SKIPPED];
  const stopped = noVerdict(leg);
  const retried = mustProve ? passedOnRetry2(leg) : void 0;
  const classes2 = retried ? [] : raisedClasses(leg);
  const reds = present(retried, ...classes2.map((kind) => classFault(leg, kind)));
  const unclassified = otherRed(leg, classes2.length > 0);
  const missing = mustProve && !stopped ? stepIsMissing(leg) : void 0;
  if (missing) return present(missing, ...reds, ...skipsBeside(leg), isGreen(leg) ? void 0 : unclassified);
  if (leg.pending) return [...reds.filter(({ code }) => code !== "nightly.infra"), notThereYet(leg)];
  if (classes2.includes("infra")) return [...reds, ...skipsBeside(leg)];
  if (stopped) return [...reds, ...skipsBeside(leg), { ...REDS.infra, what: stopped }];
  if (role === "other job") return present(...reds, unclassified);
  const faults = present(...reds, unclassified, skippedSteps(leg), skippedTests(leg));
  return present(...faults, faults.length ? void 0 : missingProof(leg), mustProve ? otherCheckout(leg) : void 0);
}

// src/checks/nightly/rules/legs/index.ts
var LABELS = {
  "cross-version": "`CROSS-VERSION`",
  bootstrap: "`SELF-UPDATE (BOOTSTRAP)`: it updated this code to itself",
  unlabelled: "no label"
};
var MOST_EVIDENCE = 8;
var FOR_SHARDS = `If the legs are shards, of which one runs the upgrade test, set \`legs: any\` under \`nightly\`. ${NEEDS_WAIVER}`;
function withHints(fault, leg, legs) {
  if (fault.code !== "nightly.skipped" && fault.code !== "nightly.unproven") return { ...fault, leg };
  const mayBeShard = fault.lacksTest && legs.some(({ results }) => showsUpgradeTest(results));
  const fix = [fault.fix, ...leg.printed.quotes("hint"), ...mayBeShard ? [FOR_SHARDS] : []].join(" ");
  return { ...fault, fix, leg };
}
function findingsOf(faults) {
  return [...groupBy(faults, ({ code, what }) => code + what).values()].map((group) => {
    const [{ code, what, fix, leg }] = group;
    const names = group.map((fault) => fault.leg.job.name);
    const evidence = unique(group.flatMap((fault) => fault.evidence ?? [])).slice(0, MOST_EVIDENCE);
    const jobs = names.length > 1 ? "jobs" : "job";
    return finding9(code, `In the ${jobs} ${quoteAll(names)}, ${what}.`, fix, { evidence, url: urlOf(leg) });
  });
}
function labelOf2(shown) {
  if (shown.has("bootstrap")) return "bootstrap";
  return shown.has("cross-version") ? "cross-version" : "unlabelled";
}
var totalsOf = (results) => ({
  passed: results.count("passed"),
  failed: results.count("failed"),
  skipped: results.count("skipped") + results.count("ignored-example")
});
function describeTests(results, label, proven) {
  const others2 = ["failed", "skipped"].filter((outcome2) => results.has(outcome2)).map((outcome2) => `, ${results.count(outcome2)} ${outcome2}`);
  const totals = `${count(results.count("passed"), "test")} passed${others2.join("")}, with ${LABELS[label]}`;
  const proof = results.quotes(results.has("proof") ? "proof" : "named");
  return proven && proof.length ? `${totals}. The proof is ${quoteAll(proof)}` : totals;
}
function labelsOf(legs, faults) {
  const legsWith = (code) => faults.filter((fault) => fault.code === code).map(({ leg }) => leg);
  const broken = legsWith("nightly.infra");
  const shown = Evidence.merge(legs.filter((leg) => !broken.includes(leg)).map(({ all }) => all));
  return {
    bootstrap: shown.has("bootstrap"),
    launchVersions: shown.has("cross-version") ? shown.quotes("launch") : [],
    isComplete: !broken.length && !legsWith("nightly.pending").length
  };
}
function judgeLegs(all, policy2, stale) {
  const legs = all.filter(({ job }) => !isRunning(job));
  const faults = legs.flatMap((leg) => judgeLeg(leg).map((fault) => withHints(fault, leg, legs)));
  const proven = legs.length > 0 && !faults.length;
  const findings = findingsOf(faults.filter(({ what }) => !stale || what !== LOG_GONE));
  const proof = { findings, proven, labels: labelsOf(legs, faults) };
  if (!legs.some(({ log }) => log)) return proof;
  const results = Evidence.merge(legs.map((leg) => leg.results));
  const label = labelOf2(Evidence.merge(legs.map((leg) => leg.all)));
  const summary = policy2.results && proven ? `the step ${quote(policy2.step ?? "")} succeeded, with ${LABELS[label]}` : describeTests(results, label, proven);
  return { ...proof, summary, evidence: label, tests: totalsOf(results) };
}

// src/checks/nightly/rules/run.ts
function describeAge(hours) {
  if (hours >= 72) return `${Math.floor(hours / 24)} days`;
  return `${Math.max(0, Number(hours.toFixed(hours < 10 ? 1 : 0)))} h`;
}
var isStale = ({ ageHours, policy: policy2 }) => ageHours > policy2["max-age-hours"];
function whyItStopped({ startingPoint }) {
  const state = startingPoint?.state;
  if (state === "disabled_inactivity")
    return ` GitHub disabled its schedule after 60 days without activity (${quote(state)}).`;
  return state?.startsWith("disabled") ? ` The workflow is disabled (${quote(state)}).` : "";
}
function noWorkflow({ policy: policy2 }, workflows) {
  const files = workflows.map(({ path: path2 }) => workflowFile(path2));
  return finding9(
    "nightly.missing",
    `There is no workflow ${quote(policy2.workflow)}. The repository has ${quoteAll(files) || "none"}.`,
    `Set \`nightly-workflow\` (\`nightly.workflow\` in the policy) to its file name. A project without a nightly says \`nightly: false\`. ${NEEDS_WAIVER}`
  );
}
function noRun(facts, runs) {
  const { policy: policy2, branches } = facts;
  const wanted = `on ${quoteAll(branches.names, "or")} that ${quoteAll(policy2.events, "or")} started`;
  const others2 = quoteAll(runs.map(({ event: event3, head_branch }) => `${event3} on ${head_branch ?? "no branch"}`));
  const message = `${quote(policy2.workflow)} has no run ${wanted}.${others2 && ` Its runs are ${others2}.`}`;
  const runsOnPush = !policy2.events.includes("push") && runs.some(({ event: event3 }) => event3 === "push");
  const hint = runsOnPush ? ` If ordinary CI is the proof, add \`push\` to \`nightly.events\`. ${NEEDS_WAIVER}` : "";
  return finding9("nightly.missing", message + whyItStopped(facts), howToStart(facts) + hint);
}
function noJob({ policy: policy2 }, { run, names }) {
  const { conclusion, html_url: url } = run;
  if (!names.length && conclusion === "skipped") {
    const fix2 = "Find out why its jobs' `if:` did not hold, then run the nightly again.";
    return finding9("nightly.skipped", "The whole run was skipped.", fix2, { url });
  }
  const endedEarly = names.length ? conclusion === "cancelled" || conclusion === "startup_failure" : conclusion !== "success";
  if (endedEarly) {
    const message2 = `The run ended as ${quote(conclusion ?? "unknown")} before ${quote(policy2.job)} started.`;
    const fix2 = "Open the run to see why. A startup failure is often a mistake in the workflow file.";
    return finding9("nightly.infra", message2, fix2, { url });
  }
  const message = `The run has no job called ${quote(policy2.job)}. It has ${quoteAll(names) || "no jobs"}.`;
  const fix = `If the job is newer than this run, run the nightly again. Otherwise set \`nightly-job\` (\`nightly.job\` in the policy) to the name that GitHub shows. ${NEEDS_WAIVER}`;
  return finding9("nightly.missing", message, fix, { url });
}
function* judgeRun(facts, found) {
  const { policy: policy2, ageHours } = facts;
  const url = found.run.html_url;
  if (isStale(facts)) {
    const age = `${describeAge(ageHours)} old, and the limit is ${policy2["max-age-hours"]} h`;
    const message = `The newest run of ${quote(policy2.workflow)} is ${age}.${whyItStopped(facts)}`;
    yield finding9("nightly.stale", message, `${howToStart(facts)} A re-run keeps the old date.`, { url });
  }
  if (!found.unfinished && !found.legs.length) yield noJob(facts, found);
  if (found.unfinished && !found.difference) {
    const fix = "Run the gate again when it has, or set `wait-minutes`.";
    yield finding9("nightly.pending", `The job ${quote(policy2.job)} has not finished.`, fix, { url });
  }
}

// src/checks/nightly/rules/update.ts
function wrongLaunches(launched, [previous, ...published], isComplete) {
  const isWanted = (text2) => [previous, ...published].some((version2) => spells(text2, version2));
  const isOlder = (text2) => {
    const version2 = parseLooseVersion(text2);
    return version2 !== void 0 && compare(version2, previous) < 0;
  };
  const allowsOlder = launched.some(isWanted) || !isComplete;
  return launched.filter((text2) => !isWanted(text2) && !(allowsOlder && isOlder(text2)));
}
function* judgeLaunch(facts, { run, unfinished }, labels) {
  const [release2, ...others2] = [facts.previous, ...facts.published].filter((one) => one !== void 0);
  if (!release2) return;
  const [tag, url] = [quote(release2.label), run.html_url];
  const fix = `Make sure that the nightly installs ${tag}; if that was never published, list it under \`withdrawn\`. ${howToStart(facts)}`;
  if (labels.bootstrap) {
    const message = `The nightly printed \`SELF-UPDATE (BOOTSTRAP)\`: it updated this code to itself, though ${tag} exists.`;
    yield finding9("nightly.bootstrap", message, fix, { url });
  }
  const versions = others2.map(({ version: version2 }) => version2);
  const wrong = wrongLaunches(labels.launchVersions, [release2.version, ...versions], labels.isComplete && !unfinished);
  if (facts.predatesPrevious) {
    const message = `The nightly tested ${quote(short(run.head_sha))}, which is older than ${tag}, so it cannot have updated from it.`;
    yield finding9("nightly.wrong-baseline", message, howToStart(facts), { url });
  } else if (wrong.length) {
    const message = `The nightly updated from ${quoteAll(wrong)}, but users come from ${tag}.`;
    yield finding9("nightly.wrong-baseline", message, fix, { url });
  }
}
function judgeTestedCode(facts, { run, difference }) {
  if (!difference) return [];
  const { unrelated, versions, files, canBeIgnored } = difference;
  const formats2 = versions.map(
    ({ format, tested = "none", judged = "none" }) => `the version of ${quote(format)} (${tested} there, ${judged} here)`
  );
  const differences = [...formats2, ...files.map(quote)];
  const how = unrelated ? "is on another line of history" : `differs from this commit in ${series(differences)}`;
  const message = `The nightly tested ${quote(short(run.head_sha))}, which ${how}.`;
  const details = { url: run.html_url, file: unrelated ? void 0 : files[0] };
  const orIgnore = ` If such files cannot affect an upgrade, list them under \`nightly.ignore\`. ${NEEDS_WAIVER}`;
  const fix = `It needs a run of this commit. ${howToStart(facts)}${canBeIgnored ? orIgnore : ""}`;
  return [finding9("nightly.untested", message, fix, details)];
}

// src/checks/nightly/rules/index.ts
var REDS2 = ["nightly.compatibility", "nightly.state-loss", "nightly.failed", "nightly.retried"];
var MAY_BE_RED = "But the upgrade test may have failed as well, which no waiver of an outage covers. Read the log: after such a failure, a green run of the same code is `nightly.retried`.";
function offBranch({ commit, branches, policy: policy2 }, version2) {
  const example = quote(`release/${version2?.order.major ?? 1}.${version2?.order.minor ?? 0}`);
  const names = quoteAll(branches.names, "or");
  const orLine = policy2.branch ? "" : `, nor on a branch named for its line, such as ${example}`;
  const fix = `Merge it into ${names} and tag it there. For a release branch of another name, add that to \`nightly.branch\`. There, \`'**'\` allows a tag on no branch.`;
  return finding9("version.off-branch", `The commit ${quote(short(commit))} is not on ${names}${orLine}.`, fix);
}
function unconfirmedStart({ policy: policy2 }) {
  const message = `The gate asked GitHub to start ${quote(policy2.workflow)}, and GitHub does not list the run yet.`;
  return finding9("nightly.pending", message, "Run the gate again in a few minutes. It starts no second run.");
}
function judgeOne(facts) {
  const { search, policy: policy2 } = facts;
  if (search.found === "no workflow") return { ofRun: [noWorkflow(facts, search.workflows)], ofCode: [] };
  if (search.found === "no run") return { ofRun: [noRun(facts, search.runs)], ofCode: judgeEarlierReds(facts) };
  const proof = judgeLegs(search.legs, policy2, isStale(facts));
  const advice = () => ofThisCode(search) && mayHideRed(facts) ? MAY_BE_RED : howToStart(facts);
  const withAdvice = (found) => found.code === "nightly.infra" ? { ...found, fix: `${found.fix} ${advice()}` } : found;
  const ofRun = [
    ...judgeRun(facts, search),
    ...proof.findings,
    ...judgeLaunch(facts, search, proof.labels),
    ...judgeTestedCode(facts, search)
  ];
  return {
    ofRun: ofRun.map(withAdvice),
    ofCode: [...judgeEarlierReds(facts, proof), ...judgeMissingLegs(facts)],
    proof
  };
}
function findingsOf2(facts) {
  const { ofRun, ofCode } = judgeOne(facts);
  return [...ofRun, ...ofCode];
}
var mayHideRed = ({ search }) => search.found === "run" && search.legs.some((leg) => isUnknownRed(leg) || upgradeTestFailed(leg));
var failedWithoutTheJob = ({ search }) => search.found === "run" && !search.legs.length && search.names.length > 0 && search.run.conclusion === "failure";
function weigh(facts, { ofRun, ofCode }) {
  if (facts.inPullRequest) {
    const asWarning = (found) => ({ ...found, severity: "warning" });
    const unlessRed = (found) => REDS2.includes(found.code) ? found : asWarning(found);
    return [...ofRun.map(ofThisCode(facts.search) ? unlessRed : asWarning), ...ofCode.map(unlessRed)];
  }
  const isEmergency = facts.emergencyAgreed && !mayHideRed(facts) && !failedWithoutTheJob(facts);
  const waivable = (found) => isEmergency && isLackOfProof(found.code) ? { ...found, waivable: true, subject: nameOf3(facts.policy) } : found;
  return [...ofRun.map(waivable), ...ofCode];
}
function outcomeOf4(facts, { mode, version: version2, demands, blocks }) {
  const { search, policy: policy2, declaration, start } = facts;
  const judged = judgeOne(facts);
  const own = weigh(facts, judged);
  const findings = [
    // A candidate may not be pushed yet.
    ...mode === "release" && !facts.branches.allowed ? [offBranch(facts, version2)] : [],
    ...start?.outcome === "unconfirmed" && own.length ? [unconfirmedStart(facts)] : own
  ];
  const { proof } = judged;
  if (search.found !== "run" || !proof) return outcome(`No run of ${quote(policy2.workflow)} to judge.`, findings);
  const { run_number, head_sha, html_url } = search.run;
  const age = start?.outcome === "started" ? "started by the gate" : `${describeAge(facts.ageHours)} old`;
  const detail = `Run #${run_number}, ${age}, at ${quote(short(head_sha))}${proof.summary ? `: ${proof.summary}` : ""}.`;
  const mayDeclare = !blocks.length && demands.some(({ migrates, noted }) => migrates !== void 0 || noted);
  return {
    ...outcome(detail, declaration && mayDeclare ? acceptDeclared(findings, declaration, search.legs) : findings),
    url: html_url,
    outputs: { evidence: proof.evidence, tests: proof.tests, runUrl: html_url }
  };
}
function judgeNightlies(facts, context) {
  if (facts.leftOut !== void 0) return [unchecked(facts.leftOut)];
  const { nightlies } = facts;
  const underWay = nightlies.some((nightly2) => nightly2.underWay) && { nightlyUnderWay: true };
  return nightlies.map((nightly2, at) => {
    const row = outcomeOf4(nightly2, context);
    const checked = !nightly2.inPullRequest || row.findings.every(({ code }) => code === "nightly.declared");
    const title = nightlies.length > 1 ? `Nightly: ${oneLine(nameOf3(nightly2.policy))}` : void 0;
    return { ...row, checked, title, outputs: at === 0 ? { ...row.outputs, ...underWay } : void 0 };
  });
}

// src/checks/nightly/rules/start.ts
var CURABLE = ["nightly.missing", "nightly.stale", "nightly.infra", "nightly.wrong-baseline", "nightly.bootstrap"];
function needsNewRun(facts, blocks) {
  const { search } = facts;
  const { ofRun, ofCode } = judgeOne(facts);
  const standing = [...ofRun, ...ofCode].filter(blocks);
  if (search.found === "no workflow" || !standing.length) return false;
  if (ofCode.some((found) => blocks(found) && found.code !== "nightly.missing")) return false;
  if (search.found === "no run") return true;
  const { files = [], versions = [], unrelated = false } = search.difference ?? {};
  if (files.length || versions.length) return true;
  const isCurable = ({ code }) => CURABLE.includes(code) || unrelated && code === "nightly.untested";
  return standing.every(isCurable) && !mayHideRed(facts);
}
function toStart(nightlies, blocks) {
  const isAmong = (findings) => (found) => findings.some(({ message }) => message === found.message);
  const wanted = nightlies.filter((facts) => needsNewRun(facts, isAmong(blocks)));
  const mayGoAway = isAmong(wanted.flatMap(findingsOf2));
  return blocks.every((found) => found.code === "nightly.pending" || mayGoAway(found)) ? wanted : [];
}
function whyNotStart(runs, policy2, workflowState) {
  const underWay = runs.find(({ run }) => isRunning(run));
  if (underWay) return `run #${underWay.run.run_number} of this commit is under way`;
  const started = runs.find(
    ({ run, ageHours }) => run.event === "workflow_dispatch" && ageHours <= policy2["max-age-hours"]
  );
  if (started) return `run #${started.run.run_number} was already started on this commit`;
  return workflowState?.startsWith("disabled") ? "the workflow is disabled" : void 0;
}

// src/checks/nightly/remedy.ts
async function startWorkflow(sharing2) {
  const [reader] = sharing2;
  const [before, { ref, state }] = await Promise.all([reader.recentRuns(), findStartingPoint(reader)]);
  const ofCommit = before.filter(reader.isOfJudged).map((run2) => ({ run: run2, ageHours: hoursSince(run2) }));
  const why = whyNotStart(ofCommit, reader.policy, state);
  if (why !== void 0 || !ref) return { outcome: "not started", why: why ?? "no branch or tag points at this commit" };
  const run = await startRun(reader, ref, before);
  if (!run) return { outcome: "unconfirmed" };
  reader.subject.progress(`Started ${run.html_url}`);
  for (const one of sharing2) one.followed.set(run.id, run);
  return { outcome: "started" };
}
async function startAndWait(lacking, scope) {
  const readers = readersOf(scope.subject);
  const wanted = readers.filter((reader) => lacking.some(({ policy: policy2 }) => policy2 === reader.policy));
  scope.github?.workflows.forget();
  const starts = /* @__PURE__ */ new Map();
  for (const [workflow, sharing2] of groupBy(wanted, ({ policy: policy2 }) => policy2.workflow)) {
    starts.set(workflow, await startWorkflow(sharing2));
  }
  const nightlies = (await findAndWait(scope.subject, readers)).map(async (searched) => ({
    ...await factsOf(searched, scope),
    start: starts.get(searched.reader.policy.workflow)
  }));
  return Promise.all(nightlies);
}
async function remedyNightlies(facts, blocks, scope) {
  const { options, releasePullRequest } = scope;
  if (facts.leftOut !== void 0 || releasePullRequest) return void 0;
  if (!blocks.some(({ code }) => code.startsWith("nightly."))) return void 0;
  const lacking = options.startNightly && !options.startsNothing ? toStart(facts.nightlies, blocks) : [];
  const nightlies = lacking.length ? await startAndWait(lacking, scope) : facts.nightlies;
  const advised = nightlies.map(async (one, at) => {
    const reader = readersOf(scope.subject)[at];
    return reader && findingsOf2(one).length ? { ...one, startingPoint: await findStartingPoint(reader) } : one;
  });
  return { nightlies: await Promise.all(advised) };
}

// src/checks/nightly/index.ts
var nightly = {
  title: "Nightly",
  codes: CODES9,
  keys: KEYS3,
  formatKeys: {},
  mistakes: mistakes4,
  covers: () => ({}),
  judgesChanges: false,
  dependsOn: [policy, version],
  gather: gatherNightly,
  judge: judgeNightlies,
  remedy: remedyNightlies
};

// src/checks/upgrade/policy.ts
var PHASES = ["setup", "migrate", "write", "read", "verify", "cleanup"];
var MOST_MINUTES = 7200;
var command2 = optional(text);
var minutes = number().check(
  rule((value) => (value <= 0 || value > MOST_MINUTES) && `must be above 0, and at most ${MOST_MINUTES}`)
);
var UPGRADE_KEYS = {
  copy: key("Paths that are laid into the previous release, where it lacks them.", optional(paths), neverWeaker),
  setup: key("Builds or installs a release.", command2, neverWeaker),
  migrate: key("Brings the state to a release, or launches or updates a running job.", command2, neverWeaker),
  write: key("Makes state that holds $UPGRADE_TOKEN, in the previous release.", command2, neverWeaker),
  read: key("Prints what the state holds.", command2, weakerIfDropped),
  verify: key("Any further check of this commit.", command2, weakerIfDropped),
  cleanup: key("Runs at the end, whatever happened.", command2, neverWeaker),
  "timeout-minutes": key("How long each command may take.", prefault(minutes, 30), neverWeaker),
  database: key("The kind of database to test.", optional(_enum(["sqlite", "postgres"])), weakerIfDropped),
  folder: key("The folder of SQL scripts, where the policy has several.", optional(path), neverWeaker),
  "foreign-keys": key("Whether the app migrates with SQLite's foreign keys on.", optional(boolean()), neverWeaker)
};
var KEYS5 = {
  upgrade: key("What `release-gate upgrade` runs.", optional(sectionOf(UPGRADE_KEYS)), keyByKey(UPGRADE_KEYS))
};
function* mistakes5({ upgrade: upgrade2 }) {
  if (!upgrade2) return;
  const { database, write, read, folder, migrate } = upgrade2;
  if (!database && !(write && read)) {
    yield {
      path: ["upgrade"],
      complaint: "needs `write` with `read`, or a `database`",
      fix: "Have `write` store `$UPGRADE_TOKEN`, and `read` print what is stored."
    };
  }
  if (folder && (!database || migrate)) {
    yield { path: ["upgrade", "folder"], complaint: "is only for a `database` with no `migrate`", fix: "Remove it." };
  }
  if (upgrade2["foreign-keys"] !== void 0 && database !== "sqlite") {
    yield { path: ["upgrade", "foreign-keys"], complaint: "is only for `database: sqlite`", fix: "Remove it." };
  }
}

// src/checks/upgrade/rules.ts
var listed = ({ code, subject, reason, version: version2 }) => finding10(
  "policy.waived",
  `The upgrade test lets ${quote(code)} pass for ${quoteAll(subject)}: ${quote(reason)}.`,
  `Nothing. The waiver ends with ${version2 ?? "this release"}.`
);
var tooEarly = ({ subject, version: version2 = "" }) => finding(
  "upgrade.no-verdict",
  `The upgrade test lets ${quoteAll(subject)} pass under a waiver for ${version2}, which is not this release.`,
  `Release this as ${version2}, or correct the waiver's \`version\`. If the loss is still to come, take the waiver out until then.`
);
function listWaivers({ due, early: early2 }) {
  const findings = [...due.map(listed), ...early2.map(tooEarly)];
  return findings.length ? [outcome(`The test has ${count(findings.length, "waiver")}.`, findings)] : [];
}

// src/checks/upgrade/index.ts
async function gather({ policy: policy2, previous, past, head, mode }) {
  const own = past ? [] : policy2.waivers.filter(({ code }) => code in CODES);
  const obeyed = await waiversInForce(own, void 0, previous);
  const due = await waiversInForce(obeyed, mode === "preview" ? void 0 : head.version, previous);
  return { due, early: obeyed.filter(({ version: version2 }) => !due.some((one) => one.version === version2)) };
}
var upgrade = {
  title: "Upgrade waivers",
  codes: CODES,
  keys: KEYS5,
  formatKeys: {},
  mistakes: (policy2) => [...mistakes5(policy2)],
  covers: () => ({}),
  judgesChanges: false,
  gather,
  judge: listWaivers
};

// src/checks/index.ts
var LIST = [nightly, upgrade, version, notes, surfaces, formats, migrations, golden, protos, policy];
var CHECKS = LIST;
var CODES11 = Object.fromEntries(CHECKS.flatMap(({ codes }) => Object.entries(codes)));

export {
  readValue,
  formats,
  finding10 as finding,
  readSections,
  readNotes,
  usualChangelogs,
  announcedVersion,
  gatherNotes,
  notes,
  MANIFEST_NAMES,
  manifestVersion,
  invalidTag,
  version,
  waiversInForce,
  waiversWritten,
  USUAL_CLASSES,
  sameCodeRuns,
  RUNS_A_BATCH,
  readGreenLegs,
  prefetchTestFiles,
  namedBranches,
  QUOTED,
  readLog,
  readersOf,
  PHASES,
  CHECKS,
  CODES11 as CODES
};
