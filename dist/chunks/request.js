import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  POLICY_PATH,
  REASON_TO_FILL_IN,
  SCHEMA_SYMBOL
} from "./repository-repository.js";
import {
  ConfigError
} from "./errors.js";
import {
  oneLine,
  quote,
  shellWord
} from "./text.js";

// src/request.ts
function parseWaitMinutes(text = "0") {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new ConfigError(`\`wait-minutes\` is ${quote(text)}.`, "Set it to a number of minutes, such as `30`.");
}
var tagName = (ref) => ref?.replace(/^refs\/tags\//, "");
function waiveCommand(request, { github }, previousTag) {
  const { "schema-symbol": symbol, ...overrides } = request.overrides;
  const values = {
    ref: request.pinned === "candidate" ? request.commit : void 0,
    "previous-tag": request.pullRequest ? previousTag : request.previousTag,
    config: request.config.path === POLICY_PATH ? void 0 : request.config.path,
    ...overrides,
    "schema-symbol": symbol === SCHEMA_SYMBOL ? void 0 : symbol
  };
  const flags = Object.entries(values).flatMap(
    ([name, value]) => (value?.match(/[^\r\n]+/g) ?? []).flatMap((line) => [`--${name}`, line])
  );
  const words = [request.tag ?? [], flags, github ? [] : "--offline"].flat().map((word) => shellWord(oneLine(word)));
  return ["release-gate waive", ...words, "--reason", REASON_TO_FILL_IN].join(" ");
}

export {
  parseWaitMinutes,
  tagName,
  waiveCommand
};
