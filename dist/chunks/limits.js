import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  Unreadable
} from "./errors.js";

// src/limits.ts
var MiB = 2 ** 20;
var LIMITS = {
  fileBytes: 64 * MiB,
  policyBytes: MiB,
  /** For a file of YAML or TOML. */
  dataBytes: 16 * MiB,
  /** The keys and items of a file of data, the names under a `key`, or a proto's statements. */
  entries: 1e6,
  /** For a file whose declarations are read. */
  tokens: 4e6,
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
function assertShallow(depth, line) {
  if (depth > LIMITS.nesting) throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`, line);
}

export {
  LIMITS,
  inMiB,
  assertShallow
};
