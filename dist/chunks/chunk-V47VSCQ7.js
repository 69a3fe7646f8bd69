import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  RED_CLASSES
} from "./chunk-VRAI3Z3L.js";
import {
  escapeRegExp
} from "./chunk-L6YHL2UK.js";

// src/readers/results/marks.ts
var BANNER = String.raw`SELF-UPDATE \(BOOTSTRAP\)|\[CROSS-VERSION\]|launch version:|update version:`;
var CONTEXT = 300;
var CODE_FRAME = /^\s*>?\s*\d+\s*[|│]|^\+{1,3} /;
var CODE_BEFORE = /(?:^|[\s>;{])(?:raise|throw|except|catch|class|import|return|assert|echo|grep|printf)\b(?!:)[^:]*$|(?:\w\(|\s=\s|\belse |\bif )\s*[frb]?["'`](?:[^"'`]|\\")*$/;
var NOT_A_FAILURE = /^\s*(?:XFAIL|XPASS|SKIPPED|PASSED|[✓✔√○↓]|--- (?:PASS|SKIP)|=== RUN)|\bDID NOT RAISE\b/;
var RAISED_BEFORE = /(?:^\s*(?:E\s+)?|\w: | - )$/;
var Marks = class {
  /** Matches every line that `read` could take something from. */
  cue;
  classes;
  constructor({ classes }) {
    const names = (kind) => classes[kind].map((name) => escapeRegExp(name.replace(/^.*[.:]/, "")));
    this.cue = new RegExp([BANNER, ...RED_CLASSES.flatMap(names)].join("|"));
    this.classes = RED_CLASSES.filter((kind) => classes[kind].length).map((kind) => [
      kind,
      new RegExp(`\\b(?:${names(kind).join("|")})\\b`)
    ]);
  }
  /** Returns whether the line raised a class. */
  read(line, evidence) {
    if (CODE_FRAME.test(line)) return false;
    const before = (at) => line.slice(Math.max(0, at - CONTEXT), at);
    const printed = (regex) => {
      const found = regex.exec(line);
      return found && !CODE_BEFORE.test(before(found.index)) ? found : void 0;
    };
    const label = printed(/SELF-UPDATE \(BOOTSTRAP\)|\[CROSS-VERSION\]/);
    if (label) evidence.add(label[0].startsWith("[") ? "cross-version" : "bootstrap", label[0]);
    for (const side of ["launch", "update"]) {
      const version = printed(
        side === "launch" ? /launch version:\s*([^\s,;"'\\{$][^\s,;"'\\)]*)/ : /update version:\s*([^\s,;"'\\{$][^\s,;"'\\)]*)/
      );
      if (version) evidence.add(side, version[1]?.replace(/\.$/, ""));
    }
    let raised = false;
    for (const [kind, regex] of NOT_A_FAILURE.test(line) ? [] : this.classes) {
      const found = printed(regex);
      if (!found) continue;
      const lead = before(found.index).replace(/(?<![\w$.])(?:[\w$]+(?:\.|::|\$))+$/, "");
      const rest = line.slice(found.index + found[0].length);
      const withMessage = /^(?: \[[^\]]+\])?:(?!:)/.test(rest) || lead.endsWith("\xBB ");
      const bare = RAISED_BEFORE.test(lead) && (/^\s*$/.test(rest) || /^(?:\(| \{)/.test(rest) && /\S/.test(lead));
      if (!withMessage && !bare) continue;
      evidence.add(kind, /\w/.test(rest) ? found[0] + rest : void 0);
      raised = true;
    }
    return raised;
  }
};
var isQuotedSource = (line) => /^[\s>]/.test(line);

export {
  Marks,
  isQuotedSource
};
