import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  __commonJS,
  __require,
  __toESM
} from "./runtime.js";

// builtin:timers/promises
var require_promises = __commonJS({
  "builtin:timers/promises"(exports, module) {
    module.exports = __require("node:timers/promises");
  }
});

// src/clock.ts
var import_promises = __toESM(require_promises(), 1);
var clock = {
  now: () => Date.now(),
  sleep: (ms) => (0, import_promises.setTimeout)(ms)
};
var now = () => clock.now();
var sleep = (ms) => clock.sleep(ms);

export {
  now,
  sleep
};
