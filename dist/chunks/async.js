import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/async.ts
function early(work) {
  work.catch(() => void 0);
  return work;
}
var guess = (work) => void work?.catch(() => void 0);
function memo(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
}
function once(compute) {
  const remembered = memo(compute);
  return () => remembered(void 0);
}
function limiter(width) {
  const waiting = [];
  let running = 0;
  return async (task) => {
    if (running < width) running++;
    else await new Promise((resume) => waiting.push(resume));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
async function readUntil(items, read, enough, firstBatch = 8) {
  let results = [];
  for (let size = firstBatch; results.length < items.length && !enough(results); size *= 4) {
    results = results.concat(await Promise.all(items.slice(results.length, results.length + size).map(read)));
  }
  return results;
}

export {
  early,
  guess,
  memo,
  once,
  limiter,
  readUntil
};
