import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/checks/migrations/folders/globs.ts
import { posix } from "node:path";
var globsBelow = (folders) => folders.map((pattern) => pattern.startsWith("!") ? pattern : posix.join(pattern, "**"));

export {
  globsBelow
};
