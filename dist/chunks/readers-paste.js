import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  lineFinder
} from "./limits.js";

// src/readers/paste.ts
var LEFTOVERS = [
  [/^[ \t]*```/m, "a Markdown fence"],
  [/[\u00a0\u202f\u200b]/, "a no-break or zero-width space"]
];
function pasteHint(text) {
  const [pattern, name = ""] = LEFTOVERS.find(([leftover]) => leftover.test(text)) ?? [];
  return pattern ? ` (line ${lineFinder(text)(text.search(pattern))} has ${name})` : "";
}

export {
  pasteHint
};
