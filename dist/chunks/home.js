import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/home.ts
var HOME = "OWNER/release-gate";
var MANUAL = `https://github.com/${HOME}/blob/v1/docs`;

export {
  HOME,
  MANUAL
};
