import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readSource
} from "./source-source.js";
import {
  LIMITS
} from "./limits.js";
import {
  once
} from "./async.js";
import {
  isRecord
} from "./collections.js";
import {
  ConfigError
} from "./errors.js";
import {
  lineFinder,
  quote
} from "./text.js";

// src/source/pattern.ts
import { createContext, Script } from "node:vm";
var compilePattern = (source, flags = "") => new RegExp(source.replaceAll("(?P<", "(?<"), flags);
var stopwatch = once(() => ({ context: createContext(), script: new Script("work()") }));
var tooSlow = /* @__PURE__ */ new Set();
function withinLimit(pattern, work) {
  const { context, script } = stopwatch();
  try {
    context.work = work;
    if (!tooSlow.has(pattern)) return script.runInContext(context, { timeout: LIMITS.patternMs });
  } catch (thrown) {
    if (!isRecord(thrown) || thrown.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw thrown;
    tooSlow.add(pattern);
  }
  throw new ConfigError(
    `The pattern ${quote(pattern)} ran past the time limit of ${LIMITS.patternMs / 1e3} s.`,
    "Rewrite it without nested repeats such as `(a+)+`, or start it with fixed text."
  );
}
var NO_GROUPS = {};
function matchSource(path, text, pattern, shown = pattern) {
  const { code } = readSource(path, text);
  const lineAt = lineFinder(code);
  const placed = (match) => ({
    first: match[1],
    groups: match.groups ?? NO_GROUPS,
    line: lineAt(match.index + Math.max(0, match[0].search(/\S/)))
  });
  return withinLimit(shown, () => Array.from(code.matchAll(compilePattern(pattern, "gm")), placed));
}
function matchingNames(pattern, names) {
  const regex = compilePattern(pattern);
  return withinLimit(pattern, () => names.filter((name) => regex.test(name)));
}

export {
  compilePattern,
  matchSource,
  matchingNames
};
