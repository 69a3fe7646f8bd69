import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  CHECKS
} from "./policy-schema.js";
import {
  GateError,
  messageOf,
  quote,
  unique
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

// src/checks/unjudged.ts
var unjudgedReport = (verdict, cause, why, heading) => ({
  verdict,
  ...heading,
  checks: CHECKS.map(({ title }) => ({ name: title, result: "not checked", detail: why })),
  findings: [cause],
  notices: []
});
var errorReport = (thrown, heading) => unjudgedReport("error", errorFinding(thrown), "The gate stopped first.", heading);

export {
  codesOf,
  errorFinding,
  toJson,
  unjudgedReport,
  errorReport
};
