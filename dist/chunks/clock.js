import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/clock.ts
import { setTimeout as wait } from "node:timers/promises";
var clock = {
  now: () => Date.now(),
  sleep: (ms) => wait(ms),
  alarm(ms, ring) {
    const timer = setTimeout(ring, ms);
    return () => clearTimeout(timer);
  }
};
var now = () => clock.now();
var sleep = (ms) => clock.sleep(ms);
var alarm = (ms, ring) => clock.alarm(ms, ring);

export {
  now,
  sleep,
  alarm
};
