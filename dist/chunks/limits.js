import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/limits.ts
var MiB = 2 ** 20;
var LIMITS = {
  fileBytes: 64 * MiB,
  policyBytes: MiB,
  /** For a file of YAML or TOML. */
  dataBytes: 16 * MiB,
  /** Keys and items of YAML or TOML, names under a `key`, and definitions and fields of a proto. */
  entries: 1e6,
  logLineBytes: 16 * MiB,
  readBytes: 8 * MiB,
  artifactBytes: 512 * MiB,
  nesting: 100,
  patternMs: 2e3,
  formatSteps: 1e3,
  pages: 100,
  answerSeconds: 30,
  /** What a download must deliver within each `answerSeconds`. */
  downloadLeastBytes: 256 * 1024
};
var inMiB = (bytes) => `${bytes / MiB} MiB`;

export {
  LIMITS,
  inMiB
};
