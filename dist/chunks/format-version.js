import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/format-version.ts
function parseFormatVersion(text) {
  return /^\d+(\.\d+)*$/.test(text) ? text.split(".").map(BigInt).join(".") : void 0;
}
function compareFormatVersions(a, b) {
  const [left, right] = [a.split("."), b.split(".")];
  for (let at = 0; at < Math.max(left.length, right.length); at++) {
    const difference = BigInt(left[at] ?? 0) - BigInt(right[at] ?? 0);
    if (difference) return difference < 0 ? -1 : 1;
  }
  return 0;
}
function* stepsBetween(from, to) {
  const stem = from.replace(/\d+$/, "");
  if (compareFormatVersions(from, to) >= 0) return;
  if (stem !== to.replace(/\d+$/, "")) return yield { from, to };
  for (let last = BigInt(from.slice(stem.length)); last < BigInt(to.slice(stem.length)); last++) {
    yield { from: stem + String(last), to: stem + String(last + 1n) };
  }
}

export {
  parseFormatVersion,
  compareFormatVersions,
  stepsBetween
};
