import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  CHECKS,
  CHECK_OF_FAMILY,
  CODES
} from "./policy-schema.js";
import {
  GateError,
  messageOf,
  quote,
  unique
} from "./limits.js";

// src/report/report.ts
var finding = (code, message, fix, details) => ({
  code,
  severity: CODES[code],
  message,
  fix,
  ...details
});
var codesOf = ({ findings }, severity) => unique(findings.filter((found) => found.severity === severity).map(({ code }) => code));
var checkOf = (code) => CHECK_OF_FAMILY[code.split(".")[0] ?? ""];
var notChecked = (detail) => CHECKS.map((name) => ({ name, result: "not checked", detail }));
function errorFinding(thrown) {
  if (thrown instanceof GateError) return finding(thrown.code, thrown.message, thrown.fix, thrown.place);
  const fix = "Run it again. If this stays, report it as a bug in Release Gate.";
  return finding("error.github", `The gate stopped on something unexpected: ${quote(messageOf(thrown))}.`, fix);
}
var errorReport = (thrown, heading) => ({
  verdict: "error",
  ...heading,
  checks: notChecked("The gate stopped first."),
  findings: [errorFinding(thrown)],
  notices: []
});
var toJson = (report) => `${JSON.stringify(report, null, 2)}
`;

export {
  finding,
  codesOf,
  checkOf,
  notChecked,
  errorFinding,
  errorReport,
  toJson
};
