import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  CHECKS
} from "./checks-index.js";
import {
  errorFinding
} from "./repository-repository.js";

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
  unjudgedReport,
  errorReport
};
