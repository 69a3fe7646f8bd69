import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/checks/check.ts
var isOrdinaryPreview = (judged) => judged.mode === "preview" && !judged.releasePullRequest;
var findingOf = (codes) => (code, message, fix, details) => ({
  code,
  severity: codes[code]?.blocks === "never" ? "warning" : "block",
  message,
  fix,
  ...details,
  ...codes[code]?.waivable === true && { waivable: true }
});

// src/checks/upgrade/codes.ts
var CODES = {
  "upgrade.refused": { blocks: "always", waivable: "sometimes" },
  "upgrade.lost": { blocks: "always", waivable: true },
  "upgrade.drift": { blocks: "always", waivable: true },
  "upgrade.no-verdict": { blocks: "always" },
  "upgrade.risk": { blocks: "never" },
  "upgrade.dropped": { blocks: "never" },
  "upgrade.cleanup": { blocks: "never" }
};
var finding = findingOf(CODES);

export {
  isOrdinaryPreview,
  findingOf,
  CODES,
  finding
};
