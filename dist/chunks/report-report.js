import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  unique
} from "./collections.js";
import {
  GateError,
  messageOf,
  quote
} from "./async.js";

// src/report/report.ts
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
var toJson = (report) => `${JSON.stringify(report, null, 2)}
`;

export {
  codesOf,
  errorFinding,
  toJson
};
