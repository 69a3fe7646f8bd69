import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  constantsDiffer,
  isPresetSource,
  needsOtherFiles,
  presetNames,
  readPresetFile
} from "./checks-surfaces-presets-flink.js";
import "./source-constants-texts.js";
import {
  describeChanges
} from "./checks-surfaces-names.js";
import "./source-pattern.js";
import "./format-version.js";
import "./source-constants-definitions.js";
import "./source-lexer-indentation.js";
import "./source-structured.js";
import "./source-source.js";
import "./source-text-builder.js";
import "./limits.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import "./collections.js";
import "./errors.js";
import {
  quote
} from "./text.js";
import "./runtime.js";

// src/checks/surfaces/presets/reader.ts
function unknownConstant(names) {
  const found = names.find(({ unknown }) => unknown);
  const reason = `takes a name from ${quote(found?.unknown ?? "")}, which no file of the surface declares`;
  return found && { file: found.file, line: found.line, reason };
}
var presetReader = (preset) => ({
  reads: isPresetSource,
  read: (path, text) => readPresetFile(preset, path, text),
  names: presetNames,
  compare(before, after, surface) {
    const [was, is] = [presetNames(before), presetNames(after)];
    return {
      changes: describeChanges(was, is, surface),
      problemBefore: unknownConstant(was),
      problemAfter: unknownConstant(is)
    };
  },
  needsUnchanged(before, after) {
    const isNeeded = [...before, ...after].some(needsOtherFiles) || constantsDiffer(before, after);
    return () => isNeeded;
  }
});
export {
  presetReader
};
