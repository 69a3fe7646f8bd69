import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  presetNames,
  presetReader,
  readPresetFile
} from "./checks-surfaces-presets-flink.js";
import "./source-constants-texts.js";
import "./checks-surfaces-names.js";
import "./source-pattern.js";
import "./format-version.js";
import "./source-constants-definitions.js";
import "./pairing.js";
import "./source-lexer-indentation.js";
import "./source-structured.js";
import "./source-structured-parsers.js";
import "./source-source.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import "./async.js";
import "./collections.js";
import "./errors.js";
import "./text.js";
import "./runtime.js";
export {
  presetNames,
  presetReader,
  readPresetFile
};
