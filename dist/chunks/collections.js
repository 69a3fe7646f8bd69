import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function flatMap(items, map) {
  const results = [];
  for (const item of items) for (const result of map(item)) results.push(result);
  return results;
}
var NOTHING = [];
var tight = (list = NOTHING) => list.length ? list.slice() : NOTHING;
var unique = (items) => [...new Set(items)];
var isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
function bestFirst(items, merits) {
  const lead = (a, b) => merits.map((merit) => Number(merit(b)) - Number(merit(a))).find(Boolean) ?? 0;
  return items.toSorted(lead);
}

export {
  groupBy,
  flatMap,
  tight,
  unique,
  isRecord,
  bestFirst
};
