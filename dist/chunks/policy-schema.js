import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  CHECKS,
  CODES
} from "./checks-index.js";
import {
  about,
  dropsAnItem,
  key,
  keyByKey,
  listOf,
  mapOf,
  nameByName,
  release,
  rule,
  sectionOf,
  text,
  weakerIf
} from "./checks-migrations-rules-squash.js";
import {
  REASON_TO_FILL_IN
} from "./repository-repository.js";
import {
  _enum,
  array,
  optional,
  prefault,
  record,
  string
} from "./zod-v4-mini-schemas.js";
import {
  isRecord,
  unique
} from "./collections.js";
import {
  nearest,
  quote,
  series
} from "./text.js";

// src/policy/mistakes.ts
var KINDS = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a map",
  record: "a map"
};
function describeValue(value) {
  if (value === null) return "empty";
  if (Array.isArray(value)) return "a list";
  if (isRecord(value)) return "a map";
  return quote(typeof value === "string" ? value : JSON.stringify(value));
}
function wanted(issue) {
  if (issue.path.length) return [];
  if (issue.code === "invalid_type") return [KINDS[issue.expected] ?? issue.expected];
  if (issue.code === "invalid_value") return issue.values.map((value) => quote(String(value)));
  if (issue.code !== "invalid_union" || issue.errors.some((branch) => !branch.flatMap(wanted).length)) return [];
  return issue.errors.flat().flatMap(wanted);
}
function mistakesOf(issue, outer) {
  const path = [...outer, ...issue.path];
  const choices = unique(wanted({ ...issue, path: [] }));
  if (choices.length) {
    if (issue.input === void 0) return [{ path, complaint: "is missing" }];
    const names = choices.filter((choice) => choice.startsWith("`")).map((choice) => choice.slice(1, -1));
    const typed = names.length > 1 && typeof issue.input === "string" ? issue.input : void 0;
    const guess = typed === void 0 ? "" : `. The nearest is ${quote(nearest(typed, names))}`;
    return [{ path, complaint: `must be ${series(choices, "or")}, not ${describeValue(issue.input)}${guess}` }];
  }
  if (issue.code === "invalid_union") {
    const meant = issue.errors.find((branch) => !branch.flatMap(wanted).length) ?? [];
    return meant.flatMap((inner) => mistakesOf(inner, path));
  }
  const unknownKey = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  return [{ path: [...path, ...unknownKey], complaint: issue.message }];
}
function firstMistake(issues) {
  const mistakes = issues.flatMap((issue) => mistakesOf(issue, []));
  const mistyped = mistakes.find(({ complaint }) => complaint.startsWith("is not a key"));
  return mistyped ?? mistakes[0] ?? { path: [], complaint: "is not valid" };
}

// src/policy/schema.ts
var FORMAT_KEYS = Object.fromEntries(CHECKS.flatMap(({ formatKeys }) => Object.entries(formatKeys)));
var WAIVABLE = Object.keys(CODES).filter((code) => CODES[code]?.waivable);
var MAY_ONLY_WARN = WAIVABLE.filter((code) => !/^(?:nightly|upgrade|policy)\./.test(code));
var waiver = mapOf({
  version: about("The release that it applies to. Default: the next one.", optional(release)),
  code: about("The finding.", _enum(WAIVABLE)),
  subject: about(
    "The subject that the finding prints, or a list of them. May hold *.",
    listOf(text).check(rule((list) => !list.length && "is empty"))
  ),
  reason: about(
    "Why this is safe.",
    text.check(rule((value) => value === REASON_TO_FILL_IN && "must say why this is safe"))
  )
});
var KEYS = {
  ...Object.fromEntries(CHECKS.flatMap(({ keys }) => Object.entries(keys))),
  formats: key(
    "The stored formats, by name.",
    prefault(record(string(), sectionOf(FORMAT_KEYS)), {}),
    nameByName(keyByKey(FORMAT_KEYS))
  ),
  warn: key(
    "Codes that only warn.",
    prefault(listOf(_enum(MAY_ONLY_WARN)), []),
    weakerIf((was, is) => dropsAnItem(is, was))
  ),
  // A waiver shows in the report when it is used, so to add one is no change of rules.
  waivers: key("Findings accepted for one release.", prefault(array(waiver), []), () => Promise.resolve([]))
};
var KEY_NAMES = Object.keys(KEYS);
var policySchema = sectionOf(KEYS);
var comparePolicies = keyByKey(KEYS);

export {
  describeValue,
  firstMistake,
  KEY_NAMES,
  policySchema,
  comparePolicies
};
