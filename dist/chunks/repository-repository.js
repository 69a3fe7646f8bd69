import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  LIMITS,
  inMiB
} from "./limits.js";
import {
  unique
} from "./collections.js";
import {
  ConfigError,
  GateError,
  messageOf
} from "./errors.js";
import {
  quote
} from "./text.js";

// src/report/report.ts
var isBlock = ({ severity }) => severity === "block";
var codesOf = ({ findings }, severity) => unique(findings.filter((found) => found.severity === severity).map(({ code }) => code));
function errorFinding(thrown) {
  if (thrown instanceof GateError) {
    const { code, message, fix, place } = thrown;
    return { code, severity: "block", message, fix, ...place };
  }
  return {
    code: "error.internal",
    severity: "block",
    message: `The gate stopped on a fault of its own: ${quote(messageOf(thrown))}.`,
    fix: "Report it as a bug in Release Gate, with the stack: re-run the job with debug logging, or pass `--debug` to the CLI."
  };
}
var toJson = (report) => `${JSON.stringify({ ...report, nightlyUnderWay: void 0 }, null, 2)}
`;

// src/policy/waiver-text.ts
var REASON_TO_FILL_IN = "WHY";
var subjectsOf = (findings) => unique(findings.map(({ subject = "" }) => subject.trim() ? subject : "*"));
var UNPRINTABLE = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g;
var PLAIN = /^(?!(?:true|false|null)$)[a-z][\w./-]*$/i;
var inQuotes = (text) => JSON.stringify(text).replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
var inYaml = (text) => PLAIN.test(text) ? text : inQuotes(text);
function fieldsOf({ version, code, subject, reason }) {
  const fields = { version: version === void 0 ? [] : [version], code: [code], subject, reason: [reason] };
  return Object.entries(fields).filter(([, values]) => values.length > 0);
}
function inBraces(waiver, write) {
  const fields = fieldsOf(waiver).map(([name, values]) => {
    const list = values.map(write).join(", ");
    return `${write(name)}: ${values.length > 1 ? `[${list}]` : list}`;
  });
  return `{ ${fields.join(", ")} }`;
}
var inFlowStyle = (waiver) => inBraces(waiver, inYaml);
var inJson = (waiver) => inBraces(waiver, inQuotes);
function inBlockStyle(waiver) {
  const lines = fieldsOf(waiver).flatMap(([name, values]) => {
    const written = values.map(inYaml);
    return values.length > 1 ? [`${name}:`, ...written.map((one) => `  - ${one}`)] : [`${name}: ${written.join()}`];
  });
  return lines.map((line, at) => at === 0 ? `- ${line}` : `  ${line}`);
}

// src/policy/defaults.ts
var POLICY_PATH = ".github/release-gate.yml";
var NIGHTLY_WORKFLOW = "nightly.yml";
var NIGHTLY_JOB = "dataflow";
var SCHEMA_SYMBOL = "CURRENT_STATE_SCHEMA_VERSION";
var OVERRIDES = [
  "nightly-workflow",
  "nightly-job",
  "nightly-step",
  "nightly-tests",
  "nightly-branch",
  "changelog",
  "schema-file",
  "schema-symbol"
];
var workflowFile = (path) => path.trim().replace(/^.*[/\\]/, "");

// src/repository/repository.ts
function kindOf(mode) {
  if (mode === "120000") return "link";
  if (mode === "160000") return "submodule";
  return mode.endsWith("40000") ? "folder" : "file";
}
var EMPTY_BLOBS = [
  "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391",
  "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813"
];
var isEmpty = ({ sha }) => EMPTY_BLOBS.includes(sha);
var tooLarge = (path) => new ConfigError(
  `${quote(path)} is larger than the limit of ${inMiB(LIMITS.fileBytes)} for one file.`,
  "Split the file, or narrow the policy so that it is not read. To narrow it needs a waiver.",
  { file: path }
);

export {
  isBlock,
  codesOf,
  errorFinding,
  toJson,
  REASON_TO_FILL_IN,
  subjectsOf,
  inFlowStyle,
  inJson,
  inBlockStyle,
  POLICY_PATH,
  NIGHTLY_WORKFLOW,
  NIGHTLY_JOB,
  SCHEMA_SYMBOL,
  OVERRIDES,
  workflowFile,
  kindOf,
  isEmpty,
  tooLarge
};
