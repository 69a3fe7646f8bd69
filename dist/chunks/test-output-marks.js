import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  matchingNames
} from "./source-pattern.js";
import {
  unique
} from "./collections.js";
import {
  escapeRegExp,
  oneLine
} from "./text.js";

// src/test-output/evidence.ts
var RED_CLASSES = ["state-loss", "compatibility", "infra"];
var FEW_QUOTES = 8;
var MANY_QUOTES = {
  "task-ran": 5e3,
  "task-replayed": 5e3,
  "proof-file": 100,
  launch: 100
};
var Evidence = class _Evidence {
  signals = /* @__PURE__ */ new Map();
  /** A part that is given twice counts once. */
  static merge(parts) {
    const all = new _Evidence();
    for (const part of new Set(parts)) {
      for (const [signal, { count, quotes }] of part.signals) {
        all.add(signal, void 0, count);
        for (const text of quotes) all.note(signal, text);
      }
    }
    return all;
  }
  add(signal, line, count = 1) {
    const seen = this.signals.get(signal) ?? { count: 0, quotes: /* @__PURE__ */ new Set() };
    this.signals.set(signal, seen);
    seen.count += count;
    if (line && seen.quotes.size < (MANY_QUOTES[signal] ?? FEW_QUOTES)) seen.quotes.add(oneLine(line, 600));
  }
  /** Keeps a line to show with a signal that is counted elsewhere. */
  note(signal, line) {
    this.add(signal, line, 0);
  }
  count(signal) {
    return this.signals.get(signal)?.count ?? 0;
  }
  /** Whether any of these was seen. */
  has(...signals) {
    return signals.some((signal) => this.count(signal) > 0);
  }
  quotes(signal) {
    return [...this.signals.get(signal)?.quotes ?? []];
  }
};

// src/test-output/names.ts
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

// src/test-output/marks.ts
var BANNER = ["P)", "VERSION", "version"];
var CUE_LENGTH = 6;
var VERSIONS = ["launch", "update"].map(
  (side) => [side, new RegExp(String.raw`${side} version:\s*["']?([^\s,;"'\\{$+*][^\s,;"'\\)\]]*)`)]
);
var CONTEXT = 300;
var SHELL_TRACE = /^\+{1,3} /;
var GUTTER = /^(\s*)(>\s*)?(\d*)\s*[|│]/;
var LOOKS_LIKE_CODE = /["'`]|\w!?\(|\/\/|[#*=] |\b(?:new|raise|throw)\b/;
var CODE_BEFORE = /(?:^[\s>]*|[;{:)|&]\s*)(?:raise|throw|except|catch|class|import|return|assert|echo|grep|printf)\b(?!:)[^:]*$|(?:\w\(|\s=\s|\belse |\bif )\s*[frb]?["'`](?:[^"'`]|\\")*$/;
var NOT_A_FAILURE = /^\s*(?:XFAIL|XPASS|SKIPPED|PASSED|[✓✔√○↓﹣]|ok \d|--- (?:PASS|SKIP)|=== RUN)|\bDID NOT RAISE\b/;
var PARAMETERS = /^[^\s:]+\.py::[^\s[]+\[/;
var MESSAGE = /^(?: \[[^\]]+\])?:(?!:)|^ : \S|^ at [\w$]+\.\w+:\d+$/;
var RAISED_BEFORE = /(?:^\s*(?:E\s+)?|\w: | - )$/;
var TAP_NAME = /^ +name: '$/;
function isCodeFrame(line, at, previous) {
  const [gutter, indent, pointer, number] = GUTTER.exec(line.slice(0, CONTEXT)) ?? [];
  if (!gutter || !number) return false;
  if (pointer ?? LOOKS_LIKE_CODE.test(line.slice(gutter.length, Math.min(at, CONTEXT)))) return true;
  return Boolean(indent) && GUTTER.test(previous.slice(0, CONTEXT));
}
var isInTestName = (line) => NOT_A_FAILURE.test(line) || PARAMETERS.test(line.slice(0, CONTEXT)) && !line.includes(" - ");
var Marks = class {
  cues;
  classes;
  constructor({ classes }) {
    const names = (kind) => classes[kind].map((name) => name.replace(/^.*[.:]/, ""));
    const endings = RED_CLASSES.flatMap(names).map((name) => name.replace(/^.*(?=[A-Z][a-z]{4})/, ""));
    this.cues = unique([...BANNER, ...endings].map((cue) => cue.slice(0, CUE_LENGTH)));
    this.classes = RED_CLASSES.filter((kind) => classes[kind].length).map((kind) => [
      kind,
      new RegExp(`\\b(?:${names(kind).map(escapeRegExp).join("|")})\\b`)
    ]);
  }
  /** Whether `read` could take anything from this text. */
  mayBeIn(text) {
    return this.cues.some((cue) => text.includes(cue));
  }
  /** Returns the class that the line raised, if it did. */
  read(line, evidence, previous = "") {
    if (SHELL_TRACE.test(line)) return void 0;
    const before = (at) => line.slice(Math.max(0, at - CONTEXT), at);
    const printed = (regex) => {
      const found = regex.exec(line);
      if (!found || CODE_BEFORE.test(before(found.index)) || isCodeFrame(line, found.index, previous)) return void 0;
      return found;
    };
    const label = printed(/SELF-UPDATE \(BOOTSTRAP\)|\[CROSS-VERSION\]/);
    if (label) evidence.add(label[0].startsWith("[") ? "cross-version" : "bootstrap", label[0]);
    for (const [side, regex] of VERSIONS) {
      const version = printed(regex);
      if (version) evidence.add(side, version[1]?.replace(/\.$/, ""));
    }
    let raised;
    for (const [kind, regex] of isInTestName(line) ? [] : this.classes) {
      const found = printed(regex);
      if (!found) continue;
      const lead = before(found.index).replace(/(?<![\w$.])(?:[\w$]+(?:\.|::|\$))+$/, "");
      const rest = line.slice(found.index + found[0].length);
      const withMessage = MESSAGE.test(rest) || lead.endsWith("\xBB ");
      const bare = RAISED_BEFORE.test(lead) && (/^\s*$/.test(rest) || /^(?:\(| \{| \*\*\*)/.test(rest) && /\S/.test(lead));
      if (!withMessage && !bare && !TAP_NAME.test(lead)) continue;
      evidence.add(kind, /\w/.test(rest) ? found[0] + rest : void 0);
      raised ??= kind;
    }
    return raised;
  }
};
var isQuotedSource = (line) => /^[\s>]/.test(line);

export {
  USUAL_NAME,
  OUTCOMES,
  proofNames,
  TestNames,
  RED_CLASSES,
  Evidence,
  Marks,
  isQuotedSource
};
