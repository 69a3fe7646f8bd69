import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  parsePolicy
} from "./policy-parse.js";
import "./yaml-dist-index.js";
import "./policy-schema.js";
import "./home.js";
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
  parsePolicy
};
