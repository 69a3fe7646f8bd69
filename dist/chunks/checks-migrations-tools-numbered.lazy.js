import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  tool
} from "./checks-migrations-tools-numbered.js";
import "./checks-migrations-edits-code.js";
import "./checks-migrations-edits-statements.js";
import "./checks-migrations-edits-languages.js";
import "./source-lexer-indentation.js";
import "./checks-migrations-edits-sql.js";
import "./checks-migrations-edits-text.js";
import "./source-source.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import "./async.js";
import "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./errors.js";
import "./text.js";
import "./runtime.js";
export {
  tool
};
