import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  LIMITS,
  inMiB
} from "./limits.js";
import {
  ConfigError,
  quote
} from "./async.js";

// src/repository/blob-cache.ts
var KEPT_BYTES = 128 * 2 ** 20;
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

// src/repository/repository.ts
function kindOf(mode) {
  if (mode === "120000") return "link";
  if (mode === "160000") return "submodule";
  return mode.endsWith("40000") ? "folder" : "file";
}
var tooLarge = (path) => new ConfigError(
  `${quote(path)} is larger than the limit of ${inMiB(LIMITS.fileBytes)} for one file.`,
  "Split the file, or narrow the policy so that it is not read.",
  { file: path }
);

export {
  cacheBlobs,
  kindOf,
  tooLarge
};
