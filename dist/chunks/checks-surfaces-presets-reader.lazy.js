import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  constantsDiffer,
  isPresetSource,
  needsOtherFiles,
  presetNames,
  readPresetFile
} from "./checks-surfaces-presets-flink.js";
import "./source-lexer-join.js";
import {
  describeChanges
} from "./checks-surfaces-names.js";
import "./format-version.js";
import "./checks-surfaces-pairs.js";
import "./source-pattern.js";
import "./limits.js";
import "./errors.js";
import "./source-source.js";
import {
  quote
} from "./async.js";
import "./runtime.js";

// src/checks/surfaces/presets/reader.ts
var presetReader = (preset) => ({
  reads: isPresetSource,
  read: (path, text) => readPresetFile(preset, path, text),
  names: presetNames,
  changes: (before, after, surface) => describeChanges(presetNames(before), presetNames(after), surface),
  needsAllFiles: (before, after) => [...before, ...after].some(needsOtherFiles) || constantsDiffer(before, after),
  doubt(files) {
    const found = presetNames(files).find(({ unknown }) => unknown);
    const reason = `takes a name from ${quote(found?.unknown ?? "")}, which no file of the surface declares`;
    return found && { file: found.file, line: found.line, reason };
  }
});
export {
  presetReader
};
