import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  matchingNames
} from "./readers-pattern.js";

// src/checks/nightly/results/names.ts
var USUAL_NAME = /upgrad|migrat|savepoint|(?:update|backwards?|state|version).?compat/i;
var GO_MODULE = /^(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)\/[^/]+\/[^/]+/;
var OUTCOMES = ["passed", "failed", "skipped"];
var BATCH = 2e3;
var MOST_KEPT = 8;
var MOST_FILES = 1e4;
function proofNames(tests, names) {
  if (tests === false) return new Set(names);
  if (tests === void 0) return new Set(names.filter((name) => USUAL_NAME.test(name.replace(GO_MODULE, ""))));
  return new Set(names.length ? matchingNames(tests, names) : []);
}
var spellings = ({ name, file, aliases = [] }) => [name, file, ...aliases].filter((spelling) => Boolean(spelling));
var titleOf = ({ name, file }) => name ?? file ?? "";
var List = class {
  proofs = 0;
  others = 0;
  /** Tests that are known only by a file, whose name is not the proof's. */
  byFile = /* @__PURE__ */ new Map();
  get size() {
    return [...this.byFile.values()].reduce((sum, count) => sum + count, this.proofs + this.others);
  }
  /** A test in a file that holds the proof may be the proof. */
  othersBeside(proofFiles) {
    return [...this.byFile].reduce((sum, [file, count]) => proofFiles.has(file) ? sum : sum + count, this.others);
  }
};
var Named = class {
  lists = /* @__PURE__ */ new Map();
  first = [];
  firstProofs = [];
  add(test, isProof) {
    const { name, file = "", count = 1, list: key = "" } = test;
    const list = this.lists.get(key) ?? new List();
    this.lists.set(key, list);
    if (isProof) list.proofs += count;
    else if (name !== void 0) list.others += count;
    else if (list.byFile.size < MOST_FILES) list.byFile.set(file, (list.byFile.get(file) ?? 0) + count);
    if (this.first.length < MOST_KEPT) this.first.push(test);
    if (isProof && this.firstProofs.length < MOST_KEPT) this.firstProofs.push(test);
  }
};
var TestNames = class {
  constructor(tests) {
    this.tests = tests;
  }
  tests;
  waiting = [];
  named = { passed: new Named(), failed: new Named(), skipped: new Named() };
  proofFiles = /* @__PURE__ */ new Set();
  add(outcome, test) {
    this.waiting.push([outcome, test]);
    if (this.waiting.length >= BATCH) this.match();
  }
  report(evidence, totals, { suite, replay } = {}) {
    this.match();
    const proofSuite = suite && proofNames(this.tests, [suite]).size ? suite : void 0;
    if (totals.passed) this.reportPasses(evidence, totals.passed, { suite: proofSuite, replay });
    for (const outcome of ["failed", "skipped"]) {
      const total = totals[outcome] ?? 0;
      if (total) this.reportOthers(evidence, outcome, total, proofSuite);
    }
  }
  match() {
    const matching = proofNames(
      this.tests,
      this.waiting.flatMap(([, test]) => spellings(test))
    );
    for (const [outcome, test] of this.waiting) {
      const isProof = spellings(test).some((spelling) => matching.has(spelling));
      this.named[outcome].add(test, isProof);
      if (isProof && test.file && this.proofFiles.size < MOST_FILES) this.proofFiles.add(test.file);
    }
    this.waiting = [];
  }
  reportPasses(evidence, total, { suite, replay }) {
    const { first, firstProofs } = this.named.passed;
    const proofs = firstProofs.map(titleOf);
    if (suite && !proofs.length) proofs.push(suite);
    if (replay) {
      evidence.add("replayed", replay);
      if (proofs.length || !first.length) evidence.add("proof-replayed", replay);
      return;
    }
    if (!first.length && !suite) evidence.add("unnamed", void 0, total);
    for (const test of first) evidence.add("named", titleOf(test));
    for (const title of proofs) evidence.add("proof", title);
    for (const file of this.proofFiles) if (file.endsWith(".py")) evidence.add("proof-file", file);
  }
  reportOthers(evidence, outcome, total, proofSuite) {
    const { first, firstProofs, lists } = this.named[outcome];
    for (const test of [...firstProofs, ...first]) evidence.note(outcome, test.line ?? titleOf(test));
    const proofs = proofSuite ? total : Math.max(0, ...[...lists.values()].map((list) => list.proofs));
    const trusted = [...lists.values()].filter((list) => list.size <= total);
    const others = Math.max(0, ...trusted.map((list) => list.othersBeside(this.proofFiles)));
    evidence.add(`proof-${outcome}`, void 0, proofs);
    evidence.add(`other-${outcome}`, void 0, Math.max(0, Math.min(others, total - proofs)));
    for (const test of firstProofs) evidence.note(`proof-${outcome}`, test.line ?? titleOf(test));
  }
};

export {
  USUAL_NAME,
  OUTCOMES,
  proofNames,
  TestNames
};
