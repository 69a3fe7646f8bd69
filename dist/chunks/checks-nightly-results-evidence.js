import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  matchingNames
} from "./readers-source.js";
import {
  oneLine
} from "./limits.js";

// src/checks/nightly/results/evidence.ts
var RED_CLASSES = ["state-loss", "compatibility", "infra"];
var MOST_QUOTES = 8;
var NAMES_PER_CHECK = 5e3;
var Evidence = class _Evidence {
  constructor(tests) {
    this.tests = tests;
  }
  tests;
  signals = /* @__PURE__ */ new Map();
  names = [];
  static merge(parts) {
    const all = new _Evidence();
    for (const part of parts) {
      part.checkNames();
      for (const [signal, { count, quotes }] of part.signals) {
        all.add(signal, void 0, count);
        for (const text of quotes) all.add(signal, text, 0);
      }
    }
    return all;
  }
  /** With a count of 0 the line is kept as detail only. */
  add(signal, line, count = 1) {
    const seen = this.signals.get(signal) ?? { count: 0, quotes: /* @__PURE__ */ new Set() };
    this.signals.set(signal, seen);
    seen.count += count;
    if (line && seen.quotes.size < MOST_QUOTES) seen.quotes.add(oneLine(line, 600));
  }
  addPassedName(name) {
    this.add("named", name);
    if (this.tests && this.names.push(name) >= NAMES_PER_CHECK) this.checkNames();
  }
  count(signal) {
    if (signal === "wanted") this.checkNames();
    return this.signals.get(signal)?.count ?? 0;
  }
  quotes(signal) {
    return [...this.signals.get(signal)?.quotes ?? []];
  }
  checkNames() {
    if (this.tests && this.names.length)
      for (const name of matchingNames(this.tests, this.names)) this.add("wanted", name);
    this.names = [];
  }
};

export {
  RED_CLASSES,
  Evidence
};
