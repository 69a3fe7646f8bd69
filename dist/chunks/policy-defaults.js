import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/policy/defaults.ts
var POLICY_PATH = ".github/release-gate.yml";
var NIGHTLY_WORKFLOW = "nightly.yml";
var NIGHTLY_JOB = "dataflow";
var SCHEMA_SYMBOL = "CURRENT_STATE_SCHEMA_VERSION";
var workflowFile = (path) => path.trim().replace(/^.*[/\\]/, "");

export {
  POLICY_PATH,
  NIGHTLY_WORKFLOW,
  NIGHTLY_JOB,
  SCHEMA_SYMBOL,
  workflowFile
};
