import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/home.ts
var HOME = "OWNER/release-gate";

export {
  HOME
};
