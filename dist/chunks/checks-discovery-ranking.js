import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/checks/discovery/ranking.ts
function bestFirst(items, merits) {
  const lead = (a, b) => merits.map((merit) => Number(merit(b)) - Number(merit(a))).find(Boolean) ?? 0;
  return items.toSorted(lead);
}

export {
  bestFirst
};
