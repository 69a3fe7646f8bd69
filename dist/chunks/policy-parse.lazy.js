import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  import_yaml
} from "./readers-yaml.js";
import {
  pasteHint
} from "./readers-paste.js";
import {
  policySchema
} from "./policy-schema.js";
import "./readers-source.js";
import "./zod-v4-mini-schemas.js";
import {
  ConfigError,
  LIMITS,
  inMiB,
  isRecord,
  messageOf,
  nearest,
  quote,
  quoteAll
} from "./limits.js";
import "./runtime.js";

// src/policy/parse.ts
var KINDS = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "a map",
  record: "a map"
};
var shown = (value) => value === null ? "empty" : Array.isArray(value) ? "a list" : isRecord(value) ? "a map" : quote(JSON.stringify(value).replace(/^"|"$/g, ""));
function wanted(issue) {
  if (issue.path.length) return [];
  if (issue.code === "invalid_type") return [KINDS[issue.expected] ?? issue.expected];
  if (issue.code === "invalid_value") return issue.values.map((value) => quote(String(value)));
  if (issue.code !== "invalid_union" || issue.errors.some((branch) => !branch.flatMap(wanted).length)) return [];
  return issue.errors.flat().flatMap(wanted);
}
function mistakesOf(issue, outer) {
  const path = [...outer, ...issue.path];
  const choices = [...new Set(wanted({ ...issue, path: [] }))];
  if (choices.length) {
    if (issue.input === void 0) return [{ path, complaint: "is missing" }];
    const names = choices.filter((choice) => choice.startsWith("`")).map((choice) => choice.slice(1, -1));
    const list = quoteAll(names, 20, "or") + (names.length && names.length < choices.length ? " or " : "") + choices.filter((choice) => !choice.startsWith("`")).join(" or ");
    const guess = names.length > 1 && typeof issue.input === "string" ? `. The nearest is ${quote(nearest(issue.input, names))}` : "";
    return [{ path, complaint: `must be ${list}, not ${shown(issue.input)}${guess}` }];
  }
  if (issue.code === "invalid_union") {
    const meant = issue.errors.find((branch) => !branch.flatMap(wanted).length) ?? [];
    return meant.flatMap((inner) => mistakesOf(inner, path));
  }
  return [
    {
      path: issue.code === "unrecognized_keys" ? [...path, ...issue.keys.slice(0, 1)] : path,
      complaint: issue.message
    }
  ];
}
function offsetOf(node, [key, ...rest]) {
  if ((0, import_yaml.isSeq)(node) && typeof key === "number") {
    const item = node.items[key];
    return offsetOf(item, rest) ?? ((0, import_yaml.isScalar)(item) || (0, import_yaml.isMap)(item) ? item.range?.[0] : void 0);
  }
  const pair = (0, import_yaml.isMap)(node) ? node.items.find((item) => (0, import_yaml.isScalar)(item.key) && item.key.value === key) : void 0;
  return pair && (offsetOf(pair.value, rest) ?? ((0, import_yaml.isScalar)(pair.key) ? pair.key.range?.[0] : void 0));
}
function parsePolicy(path, text) {
  const lines = new import_yaml.LineCounter();
  const fail = (offset, complaint, fix = "Correct the policy. The reference is docs/policy.md of Release Gate.") => {
    const line = offset === void 0 ? void 0 : lines.linePos(offset).line;
    return new ConfigError(`${quote(path + (line ? `:${line}` : ""))}: ${complaint}${pasteHint(text)}.`, fix, {
      file: path,
      line
    });
  };
  const notYaml = (offset, said) => fail(
    offset,
    `this is not valid YAML: ${quote(said)}`,
    "Indent with spaces, and put patterns and globs that start with `*` or `{` in single quotes."
  );
  if (text.length > LIMITS.policyBytes)
    throw fail(void 0, `it is larger than the limit of ${inMiB(LIMITS.policyBytes)}`);
  const document = (0, import_yaml.parseDocument)(text, { lineCounter: lines, prettyErrors: false, merge: true, logLevel: "error" });
  const [broken] = [...document.errors, ...document.warnings];
  if (broken) throw notYaml(broken.pos[0], broken.message);
  (0, import_yaml.visit)(document, {
    // YAML reads 1.10 and 404 as numbers, where a policy means a version or a name.
    Scalar(_, node, ancestors) {
      const pair = ancestors.at(-1);
      const isHours = isRecord(pair) && (0, import_yaml.isScalar)(pair.key) && pair.key.value === "max-age-hours";
      if (typeof node.value === "number" && !isHours) node.value = node.source;
      else if (isHours && typeof node.value === "string" && /^\d+$/.test(node.value)) node.value = Number(node.value);
    }
  });
  let data;
  try {
    data = document.toJS() ?? {};
  } catch (thrown) {
    throw notYaml(void 0, messageOf(thrown));
  }
  if (!isRecord(data)) throw fail(0, `the policy must be a map of keys, not ${shown(data)}`);
  const written = Object.fromEntries(
    Object.entries(data).filter(([key, value]) => value !== null || !(key in policySchema.shape))
  );
  const result = policySchema.safeParse(written, { reportInput: true });
  if (result.success) return { path, policy: result.data, written };
  const mistakes = result.error.issues.flatMap((issue) => mistakesOf(issue, []));
  const first = mistakes.find(({ complaint }) => complaint.startsWith("is not a key")) ?? mistakes[0] ?? { path: [], complaint: "is not valid" };
  throw fail(offsetOf(document.contents, first.path), `${quote(first.path.join("."))} ${first.complaint}`);
}
export {
  parsePolicy
};
