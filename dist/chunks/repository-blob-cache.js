import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/repository/blob-cache.ts
import { setFlagsFromString } from "node:v8";
var KEPT_BYTES = 128 * 2 ** 20;
var LARGE_BYTES = 2 ** 20;
var collectGarbageSooner = () => setFlagsFromString("--heap-growing-percent=10 --semi-space-growth-factor=1 --no-allocation-site-pretenuring");
function cacheBlobs(read) {
  const cache = /* @__PURE__ */ new Map();
  let total = 0;
  function makeRoom() {
    for (const [sha, { size }] of cache) {
      if (total <= KEPT_BYTES) return;
      if (size === 0) continue;
      cache.delete(sha);
      total -= size;
    }
  }
  async function load(file) {
    const bytes = await read(file);
    if (bytes.length > LARGE_BYTES) collectGarbageSooner();
    const entry = cache.get(file.sha);
    if (entry) {
      entry.size = bytes.length;
      total += bytes.length;
    }
    makeRoom();
    return bytes;
  }
  return (file) => {
    if (file.submodule) return Promise.resolve(Buffer.from(`Subproject commit ${file.sha}
`));
    const entry = cache.get(file.sha) ?? { bytes: load(file), size: 0 };
    cache.delete(file.sha);
    cache.set(file.sha, entry);
    return entry.bytes;
  };
}

export {
  cacheBlobs
};
