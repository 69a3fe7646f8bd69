import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  matchingNames
} from "./readers-pattern.js";
import {
  escapeRegExp,
  oneLine,
  unique
} from "./async.js";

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

// src/checks/nightly/results/marks.ts
var BANNER = ["P)", "VERSION", "version"];
var CUE_LENGTH = 6;
var VERSIONS = ["launch", "update"].map(
  (side) => [side, new RegExp(String.raw`${side} version:\s*["']?([^\s,;"'\\{$+][^\s,;"'\\)\]]*)`)]
);
var CONTEXT = 300;
var CODE_FRAME = /^\s*(?:>\s*)?\d+\s*[|│]|^\+{1,3} /;
var CODE_BEFORE = /(?:^[\s>]*|[;{:)|&]\s*)(?:raise|throw|except|catch|class|import|return|assert|echo|grep|printf)\b(?!:)[^:]*$|(?:\w\(|\s=\s|\belse |\bif )\s*[frb]?["'`](?:[^"'`]|\\")*$/;
var NOT_A_FAILURE = /^\s*(?:XFAIL|XPASS|SKIPPED|PASSED|[✓✔√○↓]|--- (?:PASS|SKIP)|=== RUN)|\bDID NOT RAISE\b|^\S+\.py::[^\s[]+\[(?:(?! - ).)*$/;
var RAISED_BEFORE = /(?:^\s*(?:E\s+)?|\w: | - )$/;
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
  read(line, evidence) {
    if (CODE_FRAME.test(line)) return void 0;
    const before = (at) => line.slice(Math.max(0, at - CONTEXT), at);
    const printed = (regex) => {
      const found = regex.exec(line);
      return found && !CODE_BEFORE.test(before(found.index)) ? found : void 0;
    };
    const label = printed(/SELF-UPDATE \(BOOTSTRAP\)|\[CROSS-VERSION\]/);
    if (label) evidence.add(label[0].startsWith("[") ? "cross-version" : "bootstrap", label[0]);
    for (const [side, regex] of VERSIONS) {
      const version = printed(regex);
      if (version) evidence.add(side, version[1]?.replace(/\.$/, ""));
    }
    let raised;
    for (const [kind, regex] of NOT_A_FAILURE.test(line) ? [] : this.classes) {
      const found = printed(regex);
      if (!found) continue;
      const lead = before(found.index).replace(/(?<![\w$.])(?:[\w$]+(?:\.|::|\$))+$/, "");
      const rest = line.slice(found.index + found[0].length);
      const withMessage = /^(?: \[[^\]]+\])?:(?!:)/.test(rest) || lead.endsWith("\xBB ");
      const bare = RAISED_BEFORE.test(lead) && (/^\s*$/.test(rest) || /^(?:\(| \{)/.test(rest) && /\S/.test(lead));
      if (!withMessage && !bare) continue;
      evidence.add(kind, /\w/.test(rest) ? found[0] + rest : void 0);
      raised ??= kind;
    }
    return raised;
  }
};
var isQuotedSource = (line) => /^[\s>]/.test(line);

export {
  RED_CLASSES,
  Evidence,
  Marks,
  isQuotedSource
};
