import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  ask,
  grammar,
  run,
  show,
  uncommittedChanges
} from "./cli-check.js";
import "./repository-default-branch.js";
import "./repository-git.js";
import "./gate.js";
import "./first-requests.js";
import "./cli-terminal.js";
import "./checks-unjudged.js";
import "./release-baselines.js";
import "./policy-schema.js";
import "./repository-git-process.js";
import "./repository-blob-cache.js";
import "./request.js";
import "./checks-index.js";
import "./checks-migrations-rules-squash.js";
import "./test-output-runners-node-test.js";
import "./checks-upgrade-codes.js";
import "./checks-migrations-folders-match.js";
import "./source-template.js";
import "./repository-snapshot.js";
import "./checks-surfaces-names.js";
import "./source-pattern.js";
import "./format-version.js";
import "./source-constants-definitions.js";
import "./pairing.js";
import "./source-lexer-indentation.js";
import "./report-terminal.js";
import "./repository-repository.js";
import "./zod-v4-mini-schemas.js";
import "./clock.js";
import "./glob.js";
import "./checks-protos-reader-model.js";
import "./source-structured.js";
import "./checks-migrations-edits-text.js";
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
  ask,
  grammar,
  run,
  show,
  uncommittedChanges
};
