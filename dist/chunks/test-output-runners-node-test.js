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
var noCounts = () => ({ passed: 0, failed: 0, skipped: 0, rerun: 0 });
var hasTests = (totals) => OUTCOMES.some((outcome) => totals[outcome]);
var BATCH = 1e3;
var MOST_KEPT = 8;
function proofNames(tests, names) {
  if (tests === false) return { has: () => true };
  if (tests === void 0) return { has: (name) => USUAL_NAME.test(name.replace(GO_MODULE, "")) };
  return new Set(names.length ? matchingNames(tests, names) : []);
}
var given = (names) => names.filter((name) => Boolean(name));
var spellings = ({ name, file, aliases = [] }) => given([name, file, ...aliases]);
var titleOf = ({ name, file }) => name ?? file ?? "";
var parentsOf = (test) => [...test.matchAll(/\/| > /g)].map(({ index }) => test.slice(0, index));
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
    else list.byFile.set(file, (list.byFile.get(file) ?? 0) + count);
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
  report(evidence, totals, context) {
    this.match();
    const suites = given(context.suites ?? []);
    const matching = proofNames(this.tests, suites);
    const proofSuite = suites.find((suite) => matching.has(suite));
    if (totals.passed) this.reportPasses(evidence, totals.passed, context, proofSuite);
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
      if (isProof && test.file) this.proofFiles.add(test.file);
    }
    this.waiting = [];
  }
  reportPasses(evidence, total, { replay, falseNames = 0 }, suite) {
    const { first, firstProofs } = this.named.passed;
    const isDoubtful = firstProofs.length > 0 && firstProofs.length <= falseNames;
    const proofs = isDoubtful ? [] : firstProofs.map(titleOf);
    if (suite && !proofs.length) proofs.push(suite);
    if (replay) {
      evidence.add("replayed", replay);
      if (proofs.length || !first.length) evidence.add("proof-replayed", replay);
      return;
    }
    if (isDoubtful || !first.length && !suite) evidence.add("unnamed", void 0, total);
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
    for (const test of proofSuite ? first : firstProofs) evidence.note(`proof-${outcome}`, test.line ?? titleOf(test));
  }
};

// src/test-output/quoted-code.ts
var CONTEXT = 300;
var SHELL_TRACE = /^\+{1,3} /;
var STATEMENT = /(?:^[\s>]*|[;{:)|&]\s*)(?:raise|throw|except|catch|class|import|return|assert|echo|grep|printf)\b(?!:)[^:]*$/;
var OPEN_STRING = /(?:\w\(|\s=\s|\belse |\bif )\s*[frb]?["'`](?:[^"'`]|\\")*$/;
var MARGIN = /^(\s*)(>\s*)?(\d*)\s*[|│]/;
var SIGN_OF_CODE = /["'`]|\w!?\(|\/\/|[#*=] |\b(?:new|raise|throw)\b/;
function isCodeFrame(before, previousLine) {
  const [, indent, pointer, number] = MARGIN.exec(before) ?? [];
  if (!number) return false;
  if (pointer || SIGN_OF_CODE.test(before)) return true;
  return indent !== "" && MARGIN.test(previousLine.slice(0, CONTEXT));
}
var textBefore = (line, at) => line.slice(Math.max(0, at - CONTEXT), at);
function isInCode(line, at, previousLine) {
  const before = textBefore(line, at);
  if (SHELL_TRACE.test(line) || STATEMENT.test(before) || OPEN_STRING.test(before)) return true;
  return isCodeFrame(line.slice(0, Math.min(at, CONTEXT)), previousLine);
}
var isTracebackSource = (line) => /^[\s>]/.test(line);

// src/test-output/keywords.ts
var versionAfter = (word) => new RegExp(String.raw`${word} version:\s*["']?([^\s,;"'\\{$+*][^\s,;"'\\)\]]*)`);
var LABEL_PARTS = [
  ["cross-version", /(\[CROSS-VERSION\])/],
  ["bootstrap", /(SELF-UPDATE \(BOOTSTRAP\))/],
  ["launch", versionAfter("launch")],
  ["update", versionAfter("update")]
];
var LABEL_FRAGMENTS = ["VERSIO", "P)", "versio"];
var NO_FAILURE = /^\s*(?:XFAIL|XPASS|SKIPPED|PASSED|[✓✔√○↓﹣]|ok \d|--- (?:PASS|SKIP)|=== RUN)|\bDID NOT RAISE\b/;
var PYTEST_PARAMETERS = /^[^\s:]+\.py::[^\s[]+\[/;
var QUALIFIER = /(?<![\w$.])(?:[\w$]+(?:\.|::|\$))+$/;
var MESSAGE = /^(?: \[[^\]]+\])?:(?!:)|^ : \S|^ at [\w$]+\.\w+:\d+$/;
var ANNOUNCES_CLASS = /» $|^ +name: '$/;
var ANNOUNCES_ERROR = /(?:^\s*(?:E\s+)?|\w: | - )$/;
var FIELDS = /^(?:\(| \{| \*\*\*)/;
var namesATest = (line) => NO_FAILURE.test(line) || PYTEST_PARAMETERS.test(line) && !line.includes(" - ");
function wasRaised(before, after) {
  if (MESSAGE.test(after) || ANNOUNCES_CLASS.test(before)) return true;
  if (!ANNOUNCES_ERROR.test(before)) return false;
  const hasNoMessage = after.trim() === "";
  return hasNoMessage || FIELDS.test(after) && before.trim() !== "";
}
var fragmentOf = (name) => name.replace(/^.*(?=[A-Z][a-z]{4})/, "").slice(0, 6);
var Keywords = class {
  fragments;
  classes;
  constructor({ classes }) {
    const namesOf = (kind) => classes[kind].map((name) => name.replace(/^.*[.:]/, ""));
    this.fragments = unique([...LABEL_FRAGMENTS, ...RED_CLASSES.flatMap(namesOf).map(fragmentOf)]);
    this.classes = RED_CLASSES.filter((kind) => classes[kind].length).map((kind) => [
      kind,
      new RegExp(`\\b(?:${namesOf(kind).map(escapeRegExp).join("|")})\\b`)
    ]);
  }
  /** A quick test of whether `read` could take anything from this text. */
  mayBeIn(text) {
    return this.fragments.some((fragment) => text.includes(fragment));
  }
  /** Returns the class that the line raised, if it did. */
  read(line, evidence, previousLine = "") {
    const findPrinted = (pattern) => {
      const found = pattern.exec(line);
      return found && !isInCode(line, found.index, previousLine) ? found : void 0;
    };
    for (const [signal, pattern] of LABEL_PARTS) {
      const text = findPrinted(pattern)?.[1];
      if (text) evidence.add(signal, text.replace(/\.$/, ""));
    }
    if (namesATest(line)) return void 0;
    let raised;
    for (const [kind, pattern] of this.classes) {
      const found = findPrinted(pattern);
      if (!found) continue;
      const after = line.slice(found.index + found[0].length);
      if (!wasRaised(textBefore(line, found.index).replace(QUALIFIER, ""), after)) continue;
      evidence.add(kind, /\w/.test(after) ? found[0] + after : void 0);
      raised ??= kind;
    }
    return raised;
  }
};

// src/test-output/runners/runner.ts
var DIGITS = "0123456789";
var WORDS = [
  ["passed", /^passed$/i],
  ["failed", /^(?:failed|failures?|errors?|subtests failed|timed out|exec failed|unexpected successes)$/i],
  ["skipped", /^(?:skip(?:ped|s)?|subtests skipped|x(?:fail|pass)ed|ignored|todo|pending|expected ?fail(?:ures)?)$/i],
  ["rerun", /^(?:reruns?|retried|flaky|flaked|flakes)$/i]
];
function sumUp(found) {
  const counts = noCounts();
  for (const { groups: { word = "", amount } = {} } of found)
    for (const [outcome, words] of WORDS) if (words.test(word)) counts[outcome] += Number(amount);
  return counts;
}
var numbersFirst = (summary) => sumUp(summary.matchAll(/\b(?<amount>\d+) (?<word>[a-z]+(?: [a-z]+)?)/gi));
var wordsFirst = (summary) => sumUp(summary.matchAll(/\b(?<word>[a-z]+(?: [a-z]+)?)[:=] *(?<amount>\d+)/gi));
var outOf = (all, counts) => ({
  ...counts,
  passed: Math.max(0, Number(all) - counts.failed - counts.skipped)
});
var nested = (path, file) => ({ name: path.join(" "), aliases: path, file });

// src/test-output/runners/go/ginkgo.ts
var SUITE_NODE = /^\[(?:\w*(?:Before|After)Suite|DeferCleanup \(Suite\))\]/;
var LOCATION = /^\S+\.go:\d+$/;
var ESCAPED_COLOUR = /\\u001b\[[\d;]*m/g;
var MOST_TITLE_LINES = 6;
var Spec = class {
  title = [];
  outcome;
  unplaced = [];
  read(line) {
    const mostLines = this.title.length ? 1 : MOST_TITLE_LINES;
    if (this.unplaced.length > mostLines) return;
    if (LOCATION.test(line)) this.title.push(...this.unplaced.splice(0));
    else if (line) this.unplaced.push(line.trim());
  }
  /** What follows repeats the title. */
  endTitle() {
    if (this.title.length) this.unplaced = ["", ""];
  }
};
function ginkgo(output, packages) {
  const sessions = output.sessions();
  let title;
  let spec = new Spec();
  let blocks = 0;
  let listed = 0;
  let brief;
  function nextSpec() {
    const { outcome, title: path } = spec;
    if (outcome && path[0] && (outcome === "failed" || !SUITE_NODE.test(path[0]))) {
      sessions.names.add(outcome, nested(path));
      listed++;
    }
    spec = new Spec();
    output.nowIn(`Ginkgo's spec ${++blocks}`);
  }
  function beginSpecs() {
    const outer = output.onOtherLine;
    nextSpec();
    output.onOtherLine = (line) => {
      if (sessions.isOpen) return spec.read(line);
      output.onOtherLine = outer;
      outer?.(line);
    };
  }
  function end(totals, key = "") {
    const { passed = 0, skipped = 0 } = totals;
    nextSpec();
    if (!hasTests(totals)) output.see("empty");
    if (listed < passed + skipped) output.hint("Run Ginkgo with `-vv`, which names every spec, also a skipped one.");
    packages.addSuite(key, { title, totals, names: sessions.names, line: output.line });
    sessions.close();
    sessions.forgetNames();
    title = void 0;
    brief = void 0;
    listed = 0;
  }
  function totalsOf(counts) {
    const totals = numbersFirst(counts.replace(ESCAPED_COLOUR, ""));
    return output.line.includes("FAIL!") && !totals.failed ? { ...totals, failed: 1 } : totals;
  }
  function beginBrief(name, chosen, all, rest) {
    title = name;
    brief = { all: Number(all), leftOut: Number(all) - Number(chosen), skipped: 0, rerun: 0 };
    sessions.begin();
    beginSpecs();
    signs(rest);
  }
  function signs(text) {
    if (text === "\u2022") settle("passed");
    if (!brief) return;
    brief.skipped += /^[•SP]*(?= |$)/.exec(text)?.[0].replaceAll("\u2022", "").length ?? 0;
    if (!text.includes("SUCCESS!")) return;
    const skipped = Math.max(brief.leftOut, brief.skipped);
    end({ passed: brief.all - skipped, skipped, rerun: brief.rerun });
  }
  function settle(outcome, countAs) {
    spec.outcome ??= outcome;
    spec.endTitle();
    if (brief && countAs) brief[countAs]++;
  }
  return {
    rules: [
      // Running Suite: Meter Suite - /home/runner/meter
      [
        "R",
        /Running Suite: (.+?)(?: - \S+)?$/,
        (name) => {
          title = name;
          sessions.begin();
        }
      ],
      ["W", /Will run \d+ of \d+ specs$/, beginSpecs],
      // [1798890556] Meter Suite - 2/3 specs - 4 procs •S• SUCCESS! 1ms PASS
      ["[", /\[\d+\] (.+) - (\d+)\/(\d+) specs ?(?:- \d+ \w+ ?)?(.*)/, beginBrief],
      [
        "-S",
        /-{30}$|Summarizing \d+ Failure/,
        () => {
          if (sessions.isOpen) nextSpec();
        }
      ],
      // • [FAILED] [0.1 seconds], or [BeforeSuite] [FAILED] [0.1 seconds]
      ["[\u2022", /(?:•!?|\[\w+\]) (?:Failure|Panic|\[(?:FAILED|PANICKED|TIMEDOUT|INTERRUPTED)\])/, () => settle("failed")],
      ["PS", /[SP] \[(?:SKIPP|PENDING)/, () => settle("skipped", "skipped")],
      ["\u21BA", /↺ \[FLAKEY TEST/, () => settle("passed", "rerun")],
      ["\u2022", /• \[.*\]$/, () => settle("passed")],
      // SUCCESS! -- 1 Passed | 0 Failed | 0 Pending | 1 Skipped
      ["FS", /(?:SUCCESS|FAIL)!(?: - .*?)? -- (\d+ Passed .*|A BeforeSuite .*)/, (counts) => end(totalsOf(counts))],
      ["PS\u2022", /([•SP]+$|(?:[•SP]+ )?SUCCESS! \d.*)/, signs]
    ],
    endInJson: (key, counts) => end(totalsOf(counts), key)
  };
}

// src/test-output/runners/node-test.ts
var MARKS = { "\u2714": "passed", "\u2716": "failed", "\uFE63": "skipped", "\u26A0": "skipped" };
var isFileWithoutTests = (title) => /^\S+\.[cm]?[jt]s$/.test(title);
var noResults = () => ({ passed: 0, failed: 0, skipped: 0, failedParents: 0, files: 0 });
var nodeTest = (output) => {
  const sessions = output.sessions();
  let open = [];
  let listed = noResults();
  let totals;
  let repeating = false;
  function begin(title) {
    repeating = false;
    output.inner = "node:test";
    open = open.filter(({ indent }) => indent < output.indent);
    open.push({ indent: output.indent, title, hasTests: false });
  }
  function result(outcome, title) {
    if (outcome === "failed") output.nowIn(title);
    if (repeating && outcome === "failed") return;
    repeating = false;
    const isParent = open.some((one) => one.indent === output.indent && one.title === title && one.hasTests);
    open = open.filter(({ indent }) => indent < output.indent);
    for (const parent of open) parent.hasTests = true;
    if (isParent) {
      if (outcome === "failed") listed.failedParents++;
    } else if (outcome === "passed" && !open.length && isFileWithoutTests(title)) listed.files++;
    else {
      listed[outcome]++;
      sessions.names.add(outcome, nested([...open.map((parent) => parent.title), title]));
    }
  }
  function end() {
    if (!totals) return;
    const sum = (...keys) => keys.reduce((all, key) => all + (totals?.get(key) ?? 0), 0);
    const failures = sum("fail", "cancelled");
    const counts = {
      passed: sum("pass") - listed.files,
      // A test fails with its subtest, which is one failure.
      failed: failures && Math.max(1, Math.min(failures, listed.failed), failures - listed.failedParents),
      // The totals leave out a suite that was skipped whole.
      skipped: Math.max(sum("skipped", "todo"), listed.skipped)
    };
    const falseNames = Math.max(0, listed.passed - counts.passed);
    if (falseNames) output.hint("Remove the `describe` that holds no test: node prints it like a test that passed.");
    if (listed.files) sessions.end(counts, { falseNames });
    else sessions.endOrEmpty(counts, { falseNames });
    output.inner = void 0;
    totals = void 0;
    open = [];
    listed = noResults();
  }
  return {
    rules: [
      // ﹣ keeps totals (0.19ms) # no cluster
      [
        "\u2714\u2716\uFE63\u26A0",
        /([✔✖﹣⚠]) (.+) \([\d.]+ms\)( # .*)?$/,
        (mark, title, note) => result(note ? "skipped" : MARKS[mark] ?? "failed", title)
      ],
      // A test that was cancelled has no time.
      [
        "\u2716",
        /✖ (?!failing tests:)(.+)/,
        (title) => {
          if (open.length) result("failed", title);
        }
      ],
      // Older versions close a suite with its mark and its time.
      ["\u25B6", /▶ .+ \([\d.]+ms\)$/, () => void 0],
      ["#\u25B6", /(?:▶|# Subtest:) (.+)/, begin],
      // not ok 2 - keeps totals # TODO
      [
        "no",
        /(not )?ok \d+ - (.+?)( # (?:SKIP|TODO)\b.*)?$/,
        (not, title, note) => {
          if (!open.length) return;
          if (note) result("skipped", title);
          else result(not ? "failed" : "passed", title);
        }
      ],
      [
        "\u2716",
        /✖ failing tests:$/,
        () => {
          repeating = true;
        }
      ],
      [
        "#\u2139",
        /([ℹ#]) tests \d+$/,
        (mark) => {
          if (mark === "\u2139" || output.inner === "node:test") totals = /* @__PURE__ */ new Map();
        }
      ],
      ["#\u2139", /[ℹ#] (pass|fail|cancelled|skipped|todo) (\d+)$/, (key, count) => totals?.set(key, Number(count))],
      ["#\u2139", /[ℹ#] duration_ms [\d.]+$/, end]
    ]
  };
};

export {
  USUAL_NAME,
  OUTCOMES,
  noCounts,
  hasTests,
  BATCH,
  proofNames,
  given,
  spellings,
  parentsOf,
  TestNames,
  RED_CLASSES,
  Evidence,
  isTracebackSource,
  Keywords,
  DIGITS,
  numbersFirst,
  wordsFirst,
  outOf,
  nested,
  SUITE_NODE,
  ginkgo,
  isFileWithoutTests,
  nodeTest
};
