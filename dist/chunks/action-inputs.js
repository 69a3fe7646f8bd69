import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  parseWaitMinutes,
  tagName
} from "./request.js";
import {
  OVERRIDES,
  POLICY_PATH
} from "./repository-repository.js";
import {
  cleanPath
} from "./glob.js";
import {
  ConfigError
} from "./errors.js";
import {
  nearest,
  quote,
  quoteAll
} from "./text.js";

// src/action/inputs.ts
var INPUTS = [
  "github-token",
  "tag",
  "previous-tag",
  "config",
  ...OVERRIDES,
  "notes",
  "wait-minutes",
  "start-nightly",
  "if-no-release",
  "on-block",
  "read-only"
];
var input = (runner, name) => runner.input(name) || void 0;
function choice(runner, name, choices) {
  const value = input(runner, name) ?? choices[0];
  const chosen = choices.find((option) => option === value.toLowerCase());
  if (chosen) return chosen;
  throw new ConfigError(`The input ${quote(name)} is ${quote(value)}.`, `Set it to ${quoteAll(choices, "or")}.`);
}
function rejectUnknownInputs({ env }) {
  const given = Object.keys(env).filter((name) => name.startsWith("INPUT_") && env[name]);
  const isTypo = (name) => INPUTS.every((known) => known !== name) && INPUTS.some((known) => known.slice(0, 4) === name.slice(0, 4));
  const unknown = given.map((name) => name.slice("INPUT_".length).toLowerCase()).find(isTypo);
  if (unknown)
    throw new ConfigError(`There is no input ${quote(unknown)}.`, `Did you mean ${quote(nearest(unknown, INPUTS))}?`);
}
var readAccess = (runner) => ({
  token: input(runner, "github-token") ?? "",
  tag: tagName(input(runner, "tag")),
  readOnly: choice(runner, "read-only", ["false", "true"]) === "true"
});
function readSettings(runner) {
  rejectUnknownInputs(runner);
  return {
    previousTag: tagName(input(runner, "previous-tag")),
    config: { path: cleanPath(input(runner, "config") ?? POLICY_PATH) },
    overrides: Object.fromEntries(OVERRIDES.map((name) => [name, input(runner, name)])),
    notes: input(runner, "notes"),
    waitMinutes: parseWaitMinutes(input(runner, "wait-minutes")),
    startNightly: choice(runner, "start-nightly", ["false", "true"]) === "true",
    ifNoRelease: choice(runner, "if-no-release", ["fail", "preview"]),
    deleteTag: choice(runner, "on-block", ["fail", "delete-tag"]) === "delete-tag"
  };
}

export {
  readAccess,
  readSettings
};
