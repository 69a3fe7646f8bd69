import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  groupBy
} from "./collections.js";

// src/pairing.ts
function pairUp(before, after, ...keys) {
  const partners = /* @__PURE__ */ new Map();
  const free = new Set(after);
  for (const keyOf of keys) {
    if (!free.size) break;
    const waiting = groupBy([...free].reverse(), keyOf);
    for (const item of before.filter((other) => !partners.has(other))) {
      const partner = waiting.get(keyOf(item))?.pop();
      if (partner === void 0) continue;
      partners.set(item, partner);
      free.delete(partner);
    }
  }
  const pairs = before.flatMap((item) => {
    const partner = partners.get(item);
    return partner === void 0 ? [] : [[item, partner]];
  });
  return { pairs, lost: before.filter((item) => !partners.has(item)), gained: [...free] };
}

export {
  pairUp
};
