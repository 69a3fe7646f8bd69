import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  ask,
  grammar,
  run,
  show,
  uncommittedChanges
} from "./cli-check.js";
import "./repository-git.js";
import "./cli-terminal.js";
import "./repository-git-process.js";
import "./repository-blob-cache.js";
import "./policy-overrides.js";
import "./policy-schema.js";
import "./zod-v4-mini-schemas.js";
import "./checks-scope.js";
import "./clock.js";
import "./checks-upgrade-codes.js";
import "./checks-migrations-tools-index.js";
import "./repository-snapshot.js";
import "./glob.js";
import "./checks-surfaces-names.js";
import "./format-version.js";
import "./checks-surfaces-pairs.js";
import "./test-output-runners-node-test.js";
import "./source-pattern.js";
import "./checks-protos-reader-model.js";
import "./limits.js";
import "./errors.js";
import "./source-source.js";
import "./collections.js";
import "./source-lexer-scan.js";
import "./async.js";
import "./source-languages-index.js";
import "./text.js";
import "./runtime.js";
export {
  ask,
  grammar,
  run,
  show,
  uncommittedChanges
};
