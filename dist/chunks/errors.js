import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  quote
} from "./text.js";

// src/errors.ts
var GateError = class extends Error {
  constructor(message, fix, place = {}) {
    super(message);
    this.fix = fix;
    this.place = place;
  }
  fix;
  place;
};
var ConfigError = class extends GateError {
  code = "error.config";
};
var GitHubError = class extends GateError {
  code = "error.github";
};
var Unreadable = class extends Error {
  constructor(reason, line) {
    super(reason);
    this.line = line;
  }
  line;
};
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
var unreadableFile = ({ file, line, reason }) => new ConfigError(`${quote(file)} ${reason}.`, "Save it as UTF-8.", { file, line });
var stackOf = (thrown) => thrown instanceof Error && thrown.stack || messageOf(thrown);

export {
  GateError,
  ConfigError,
  GitHubError,
  Unreadable,
  messageOf,
  unreadableFile,
  stackOf
};
