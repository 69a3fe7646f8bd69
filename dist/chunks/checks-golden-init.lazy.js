import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import "./runtime.js";

// src/checks/golden/init.ts
var discover = () => Promise.resolve();
export {
  discover
};
