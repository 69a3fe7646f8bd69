import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import "./runtime.js";

// src/checks/policy/init.ts
var discover = () => Promise.resolve({ says: ["nothing to find: each release's policy is compared with the one before"] });
export {
  discover
};
