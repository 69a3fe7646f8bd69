import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  ConfigError
} from "./errors.js";
import {
  quote
} from "./async.js";

// src/request.ts
function parseWaitMinutes(text = "0") {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new ConfigError(`\`wait-minutes\` is ${quote(text)}.`, "Set it to a number of minutes, such as `30`.");
}
var tagName = (ref) => ref?.replace(/^refs\/tags\//, "");

export {
  parseWaitMinutes,
  tagName
};
