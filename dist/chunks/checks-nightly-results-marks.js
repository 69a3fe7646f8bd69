import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  unique
} from "./collections.js";
import {
  escapeRegExp,
  oneLine
} from "./async.js";

// src/checks/nightly/results/evidence.ts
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

// src/checks/nightly/results/marks.ts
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
  RED_CLASSES,
  Evidence,
  Marks,
  isQuotedSource
};
