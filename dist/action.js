import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  runAction,
  toolkit
} from "./chunks/action-toolkit.js";
import "./chunks/github-client.js";
import "./chunks/home.js";
import "./chunks/repository-blob-cache.js";
import {
  exit
} from "./chunks/exit.js";
import "./chunks/policy-overrides.js";
import {
  errorFinding
} from "./chunks/policy-schema.js";
import "./chunks/test-output-runners-node-test.js";
import "./chunks/checks-migrations-rules-squash.js";
import "./chunks/zod-v4-mini-schemas.js";
import "./chunks/clock.js";
import "./chunks/checks-upgrade-codes.js";
import "./chunks/checks-migrations-folders-match.js";
import "./chunks/source-template.js";
import "./chunks/repository-snapshot.js";
import "./chunks/checks-surfaces-names.js";
import "./chunks/source-pattern.js";
import "./chunks/format-version.js";
import "./chunks/source-constants-definitions.js";
import "./chunks/pairing.js";
import "./chunks/source-lexer-indentation.js";
import "./chunks/checks-protos-reader-model.js";
import "./chunks/source-structured.js";
import "./chunks/checks-migrations-edits-text.js";
import "./chunks/source-structured-parsers.js";
import "./chunks/source-source.js";
import "./chunks/source-lexer-tokens.js";
import "./chunks/limits.js";
import "./chunks/source-lexer-scan.js";
import "./chunks/async.js";
import "./chunks/source-languages-index.js";
import "./chunks/source-text-builder.js";
import "./chunks/collections.js";
import "./chunks/errors.js";
import "./chunks/text.js";
import "./chunks/runtime.js";

// src/action/main.ts
process.exitCode = 1;
var passed = await runAction(toolkit).catch(
  (thrown) => toolkit.annotate("error", errorFinding(thrown).message, {})
);
await exit(passed === true ? 0 : 1);
