import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  compareFolders,
  leavesOutAMigration
} from "./checks-migrations-folders-gather.js";
import "./checks-migrations-folders-list.js";
import "./checks-migrations-code-script.js";
import "./checks-migrations-tools-index.js";
import "./glob.js";
import "./format-version.js";
import "./checks-migrations-code-sql.js";
import "./source-source.js";
import "./collections.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import "./text.js";
import "./runtime.js";
export {
  compareFolders,
  leavesOutAMigration
};
