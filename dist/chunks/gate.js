import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  History,
  changedDefinitions,
  coversOf,
  gatherContent,
  impliedTarget,
  invalidTag,
  judge,
  listProtos,
  loadRulebook,
  namedTarget,
  outputByStep,
  ownSteps,
  parseChanged
} from "./checks-judge.js";
import {
  Snapshot,
  assertChangelogExists,
  diffFiles,
  readAs,
  readChangelog,
  readFormatVersion
} from "./repository-repository.js";
import {
  errorReport,
  notChecked
} from "./report-report.js";
import {
  NIGHTLY_WORKFLOW,
  compare,
  compareFormatVersions,
  isFinal,
  parseAnyTag,
  parseTag,
  spells,
  workflowFile
} from "./policy-schema.js";
import {
  Marks,
  isQuotedSource
} from "./checks-nightly-results-marks.js";
import {
  Evidence
} from "./checks-nightly-results-evidence.js";
import {
  now,
  sleep
} from "./clock.js";
import {
  ConfigError,
  LIMITS,
  Unreadable,
  early,
  groupBy,
  inMiB,
  memo,
  once,
  quote,
  quoteAll,
  readUntil,
  short,
  unique,
  wildcard
} from "./limits.js";

// src/checks/nightly/version-lines.ts
var VERSION = /((?<![\d.])\d+\.\d+(?:\.\d+)?(?:[-.+]?[a-z]+[-.]?\d*)*(?:\+[\w.]+)?|(?<=[([])\d+, ?\d+, ?\d+(?=[)\]]))/i;
function differsOnlyByVersion(tested, released, version) {
  const [before, after] = [tested.split("\n"), released.split("\n")];
  const takesOnVersion = (old, line) => {
    const [was, is] = [old.split(VERSION), line.split(VERSION)];
    return was.length === is.length && is.every((part, at) => part === was[at] || at % 2 === 1 && spells(part.replace(/, ?/g, "."), version));
  };
  return before.length === after.length && after.every((line, at) => line === before[at] || takesOnVersion(before[at] ?? "", line));
}

// src/checks/nightly/gather/drift.ts
async function driftedVersions(tested, head, name, format) {
  const [was, is] = await Promise.all([readFormatVersion(tested, name, format), readFormatVersion(head, name, format)]);
  if (is.value === void 0 || was.value !== void 0 && !compareFormatVersions(was.value, is.value)) return [];
  return [{ name, tested: was.value, judged: is.value }];
}
async function driftedDefinitions(tested, head, name, { protos }) {
  if (!protos) return [];
  const sets = await Promise.all([
    readAs(
      tested,
      protos,
      ({ formats }) => formats?.[name]?.protos,
      (globs) => listProtos(tested.files, globs)
    ),
    listProtos(head.files, protos)
  ]);
  const { before, after } = await parseChanged(...sets);
  const unreadable = [...before.problems, ...after.problems].map(({ file }) => file);
  return unreadable.length ? unreadable : changedDefinitions(before.parsed, after.parsed);
}
async function driftedFiles(tested, head, globs) {
  const { before, after } = diffFiles(...await Promise.all([tested.files.glob(globs), head.files.glob(globs)]));
  const [was, is] = [new Map(before.map((file) => [file.path, file])), new Set(after.map(({ path }) => path))];
  const cameOrWent = [...before.filter(({ path }) => !is.has(path)), ...after.filter(({ path }) => !was.has(path))].map(
    ({ path }) => path
  );
  const differs = async (file) => {
    const read = ({ files }, which = file) => files.read(which, (text) => text);
    const [old, now2] = await Promise.all([read(tested, was.get(file.path)), read(head)]);
    const harmless = head.version && old.value !== void 0 && now2.value !== void 0 && differsOnlyByVersion(old.value, now2.value, head.version);
    return harmless ? [] : [file.path];
  };
  const edited = after.filter(({ path }) => was.has(path));
  const found = await readUntil(
    edited,
    differs,
    (results) => results.length > 0 && cameOrWent.length + results.flat().length > 0
  );
  return [...found.flat(), ...cameOrWent];
}
async function gatherDrift(tested, head, policy) {
  if (tested.files.commit === head.files.commit) return { related: true, versions: [], definitions: [], files: [] };
  const formats = Object.entries(policy.formats ?? {});
  const [relation, versions, definitions, files] = await Promise.all([
    head.files.repository.relation(tested.files.commit, head.files.commit),
    Promise.all(formats.map(([name, format]) => driftedVersions(tested, head, name, format))),
    Promise.all(formats.map(([name, format]) => driftedDefinitions(tested, head, name, format))),
    driftedFiles(tested, head, coversOf(policy))
  ]);
  return {
    related: relation !== "unrelated",
    versions: versions.flat(),
    definitions: unique(definitions.flat()),
    files
  };
}

// src/checks/nightly/results/log.ts
import { StringDecoder } from "node:string_decoder";

// src/checks/nightly/results/runners.ts
var OUTCOMES = new Map([
  ["passed", "passed"],
  ...["failed", "error", "errors", "subtests failed"].map((word) => [word, "failed"]),
  ...["skipped", "subtests skipped", "xfailed", "xpassed", "ignored", "todo", "pending", "expected fail"].map(
    (word) => [word, "skipped"]
  ),
  ...["rerun", "reruns", "retried", "flaky"].map((word) => [word, "rerun"])
]);
function counts(tally, summary2) {
  let total = 0;
  for (const [, amount, word = ""] of summary2.matchAll(/\b(\d+) ([a-z]+(?: [a-z]+)?)/g)) {
    const signal = OUTCOMES.get(word);
    if (!signal) continue;
    tally.see(signal, Number(amount));
    total += Number(amount);
  }
  return total;
}
var summary = (tally, text = "") => {
  tally.close();
  if (!counts(tally, text)) tally.see("empty");
};
var passedName = (tally, name = "") => tally.evidence.addPassedName(name);
var nowIn = (tally, name = "") => void (tally.test = name);
var detail = (signal) => (tally) => tally.detail(signal);
var see = (signal) => (tally) => tally.see(signal);
var pytest = [
  [
    /=+ test session starts =+$/,
    (tally) => {
      tally.open();
      tally.phase = "progress";
    }
  ],
  [
    /(?:=+ )?((?:\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?|rerun|subtests \w+)(?:, \d+ [a-z -]+?)*)|no tests ran) in \d[\d.]* ?s(?:econds)?(?: \([\w:, ]+\))?(?: =+)?$/,
    (tally, text = "") => {
      tally.phase = void 0;
      summary(tally, text);
    }
  ],
  [
    /(?:=+ )?(?:[\d/]+|no) tests? collected\b.* in \d[\d.]*s/,
    (tally) => {
      tally.close();
      tally.idle("not-run");
    }
  ],
  [
    /_+ (?:ERROR at \w+ of )?([^_ ].*|_\S+) _+$/,
    (tally, name = "") => {
      if (tally.phase !== "report" && tally.phase !== "traceback") return;
      tally.phase = "traceback";
      tally.test = name;
    }
  ],
  [/(?:={3,} .* =+|-{3,} (?:Captured|coverage:) .* -+)$/, (tally) => void (tally.phase = "report")],
  [
    /(?:FAILED|ERROR) \S+?\.py::([^\s[]+(?:\[.*?\](?= - |$))?)/,
    (tally, name = "") => {
      tally.test = name.replaceAll("::", ".");
      tally.detail("failed");
    }
  ],
  [/(?:SKIPPED|XFAIL|XPASS) \S.*\.py/, detail("skipped")],
  [/(?:\[gw\d+\] (?:\[ *\d+%\] )?)?PASSED (\S+\.py::.*)/, passedName],
  // A progress line, with or without -v. With -s the test's own output follows the name; the summary then says whether all passed.
  [
    /(\S+?\.py(?:::\S+)?) (.*)/,
    (tally, name = "", rest = "") => {
      if (/\b(?:SKIPPED|XFAIL|XPASS)\b/.test(rest)) tally.detail("skipped");
      else if (/^\.+ *(?:\[.*\])?$|\bPASSED\b/.test(rest) || tally.phase === "progress" && !/^[sxXFE]+ *(?:\[.*\])?$/.test(rest))
        passedName(tally, name);
    }
  ],
  [/test\S*? failed \(\d+ runs? remaining out of \d+\)/, see("rerun")],
  [/!{3,} (?:_pytest\.outcomes\.Exit|Exit|KeyboardInterrupt)\b/, see("unfinished")],
  [/File "[^"]*", line \d+/, (tally) => void (tally.sourceFollows = true)]
];
var goResult = (tally, outcome = "", name = "") => {
  tally.resultsInPackage++;
  tally.close();
  if (/pass/i.test(outcome)) passedName(tally, name);
  if (!/fail/i.test(outcome)) return tally.see(/pass/i.test(outcome) ? "passed" : "skipped");
  tally.test = name;
  tally.detail("failed");
  tally.failures.delete(name.replace(/\/[^/]*$/, ""));
  if (![...tally.failures].at(-1)?.startsWith(`${name}/`)) tally.failures.add(name);
};
var goPackage = (tally, name = "", rest = "") => {
  if (rest.includes("[no tests to run]")) tally.idle();
  else if (!tally.resultsInPackage) tally.see("quiet");
  else if (rest.includes("(cached)")) tally.see("cached");
  else passedName(tally, name);
  tally.resultsInPackage = 0;
};
var goRun = (tally, name = "") => {
  tally.open();
  tally.test = name;
};
var goFailed = (tally) => tally.see("failed", tally.failures.size ? 0 : 1);
var go = [
  [/=== RUN +(\S+)/, goRun],
  [/=== (?:CONT|NAME) +(\S+)/, nowIn],
  [/--- (PASS|FAIL|SKIP): (\S+) \(/, goResult],
  [/ok\s+(\S+)\s+((?:\d+\.\d+s|\(cached\))(?:\s.*)?)$/, goPackage],
  [/FAIL\s+\S+\s+\d+\.\d+s$/, goFailed],
  [/FAIL\s+\S+\s+\[(?:build|setup) failed\]$/, see("failed")],
  [/\?\s+\S+\s+\[no test files\]/, (tally) => tally.idle()],
  // go test -json
  [/\{"Time":"[^"]*","Action":"(pass|fail|skip)","Package":"[^"]*","Test":"([^"]*)"/, goResult],
  [/\{"Time":"[^"]*","Action":"run","Package":"[^"]*","Test":"([^"]*)"/, goRun],
  [/\{"Time":"[^"]*","Action":"fail"/, goFailed],
  [
    /\{"Time":"[^"]*","Action":"output","Package":"[^"]*","Output":"ok .*(\(cached\)|\[no tests to run\])/,
    (tally, note) => note === "(cached)" ? tally.see("cached") : tally.idle()
  ]
];
var cargo = [
  [/Running (?:unittests )?(\S+\.rs) \(/, (tally, file = "") => void (tally.suite = file)],
  [/running \d+ tests?$/, (tally) => tally.open()],
  [
    /test result: (?:ok|FAILED)\. ((\d+) passed; \d+ failed; \d+ ignored);/,
    (tally, text = "", passed) => {
      tally.close();
      if (!counts(tally, text)) tally.idle();
      if (tally.suite && passed !== "0") passedName(tally, tally.suite);
      tally.suite = "";
    }
  ],
  [/test \S.* \.\.\. ignored/, detail("skipped")],
  [/test \S.* \.\.\. FAILED/, detail("failed")],
  [/test (\S.*?) \.\.\. /, passedName],
  [/---- (\S+) stdout ----$/, nowIn],
  [/thread '([^']+)'.* panicked at /, nowIn]
];
var jest = [
  [/Tests: +((?:\d+ (?:failed|skipped|todo|pending|passed), )*\d+ total)$/, summary],
  // A file that does not load fails no test.
  [
    /Test Suites: +(\d+) failed, /,
    (tally) => tally.see("failed", tally.evidence.count("failed") || tally.test ? 0 : 1)
  ],
  [/No tests found(?:,| related|$)/, see("empty")],
  [/PASS +(\S.*)/, passedName],
  [/● Test suite failed to run/, see("failed")],
  [/● (?!Console$)(.+)/, nowIn],
  [/✕ /, detail("failed")],
  [/[○✎] (?:skipped|todo) /, detail("skipped")],
  [/RETRY \d+\s*$/, see("rerun")]
];
var vitest = [
  [/Tests {2}((?:\d+ [a-z ]+(?: \| )?)+ \(\d+\)|no tests)$/, summary],
  [/Errors {2}(\d+ errors?)$/, (tally, text = "") => void counts(tally, text)],
  [/⎯+ Failed Suites \d+ /, see("failed")],
  [/No test files found, exiting/, see("empty")],
  [/RUN {2}v\d+\.\d+\.\d+ /, (tally) => tally.open()],
  [/FAIL {2}(.+ > .+)/, nowIn],
  [/[✓√].*\(retry x\d+\)/, see("rerun")],
  [/[✓√] +(.+)/, passedName],
  [/× /, detail("failed")],
  [/↓ /, detail("skipped")]
];
var surefire = [
  [/(?:\[INFO\] +)?T E S T S$/, (tally) => tally.open()],
  [
    /(?:\[\w+\] )?Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: (\d+))?$/,
    (tally, ...groups) => {
      const [run = 0, failures = 0, errors = 0, skipped = 0, flakes = 0] = groups.map(Number);
      tally.close();
      tally.see("passed", Math.max(0, run - failures - errors - skipped));
      tally.see("failed", failures + errors);
      tally.see("skipped", skipped);
      tally.see("rerun", flakes);
      if (!run) tally.idle();
    }
  ],
  // One class. The total counts it again, and only the total knows a flake from a failure.
  [/(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: .* in (\S+)$/, passedName],
  [/(?:\[\w+\] )?Tests run: .* Skipped: [1-9]\d*, Time elapsed: /, detail("skipped")],
  [
    /\[ERROR\] (\S+) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!$/,
    (tally, name = "") => {
      tally.test = name;
      tally.detail("failed");
    }
  ],
  [/\[INFO\] No tests to run\.$/, (tally) => tally.idle("not-run")],
  // A build may leave its tests out before they run. After some have, others were skipped.
  [
    /\[INFO\] Tests are skipped\.$/,
    (tally) => tally.evidence.count("passed") ? tally.see("skipped") : tally.idle("not-run")
  ]
];
var actions = [
  [/##\[error\]Process completed with exit code \d+/, see("exit")],
  [
    /##\[error\](?:The (?:action|operation) .*has timed out|The operation was canceled|The runner has received a shutdown signal)/,
    see("interrupted")
  ]
];
var RUNNERS = { go, cargo, jest, vitest, surefire, pytest, actions };

// src/checks/nightly/results/tally.ts
var MOST_FAILURES = 1e4;
var Tally = class {
  evidence;
  line = "";
  /** The test whose output or failure is being printed. */
  test = "";
  /** Where pytest's output stands. */
  phase;
  /** The next line is source code. */
  sourceFollows = false;
  /** go: results seen since the last package ended. */
  resultsInPackage = 0;
  /** cargo: the test file that is running. */
  suite = "";
  /** go: the failed tests, without those that failed only through a subtest. */
  failures = /* @__PURE__ */ new Set();
  explained = /* @__PURE__ */ new Set();
  runners = /* @__PURE__ */ new Map();
  runner = this.stateOf("");
  constructor(tests) {
    this.evidence = new Evidence(tests);
  }
  enter(runner, line) {
    this.runner = this.stateOf(runner);
    this.line = line;
  }
  see(signal, count = 1) {
    if (!count) return;
    this.evidence.add(signal, this.line, count);
    if (signal === "passed" || signal === "failed" || signal === "skipped") this.runner.results += count;
  }
  /** Keeps the line to show with a signal that a summary will count. */
  detail(signal) {
    this.evidence.add(signal, this.line, 0);
  }
  open() {
    this.see("started");
    this.runner.open++;
  }
  isOpen(runner) {
    return this.runner.open > 0 && this.runner === this.runners.get(runner);
  }
  close() {
    this.runner.open = Math.max(0, this.runner.open - 1);
  }
  /** A package or module without tests. That is normal, unless the runner found none anywhere. */
  idle(signal = "empty") {
    this.runner.idle ??= [signal, this.line];
  }
  explain() {
    if (this.explained.size < MOST_FAILURES) this.explained.add(this.test);
  }
  finish() {
    const { evidence, explained } = this;
    for (const { open, results, idle } of this.runners.values()) {
      if (open) evidence.add("unfinished");
      if (idle && !results) evidence.add(...idle);
    }
    if (explained.size > 1) explained.delete("");
    evidence.add("explained", void 0, explained.size);
    evidence.add("failed", void 0, this.failures.size);
    return evidence;
  }
  stateOf(runner) {
    const state = this.runners.get(runner) ?? { open: 0, results: 0 };
    this.runners.set(runner, state);
    return state;
  }
};

// src/checks/nightly/results/log.ts
var STAMP = /^\ufeff?(?:(\d{4}-\d\d-\d\dT[\d:.]+Z)(?: |$))?/;
var STAMP_LENGTH = "2027-01-02T03:04:05.1234567Z ".length;
var ANSI = /\x1b\[[\d;?]*[ -/]*[@-~]/g;
var MARGIN = /^\s*(?:(?:[a-z@][\w./-]*(?: +\| (?<=[-_]\d+ +\| )|[: ]test[\w:-]*: )|\d[\d:.,T -]{7,26}Z? (?=\[))\s*)?/;
var MESSAGE_GOES_ON = /^E? {2,12}(?!at )[A-Za-z[]/;
var BANNER_LINE = /(?:launch|update) version:|CROSS-VERSION|SELF-UPDATE/;
var BOUNDARY = /^(?:##\[group\]Run |Post job cleanup\.$|Cleaning up orphan processes$)/;
var HEAD = 2e3;
var ROWS = Object.entries(RUNNERS).flatMap(
  ([runner, rows]) => rows.map(([pattern, take]) => ({ runner, take, pattern: new RegExp(`^(?:${pattern.source})`) }))
);
var ANY_ROW = new RegExp(
  `^(?:${[BOUNDARY, ...ROWS.map(({ pattern }) => pattern)].map(({ source }) => source.slice(1)).join("|")})`
);
var timeOf = (raw) => Date.parse(STAMP.exec(raw)?.[1] ?? "");
var LogReader = class {
  constructor(expected) {
    this.expected = expected;
    this.marks = new Marks(expected);
    this.tally = new Tally(expected.tests);
  }
  expected;
  segments = [];
  marks;
  tally;
  start = NaN;
  lastStamped = "";
  /** A line that opens a step, if the next one shows that the runner wrote it and not the step's own script. */
  header;
  inEcho = false;
  script = false;
  raised;
  /** `text` holds whole lines. */
  read(text) {
    const marked = this.marks.mayBeIn(text);
    let escape = -1;
    for (let at = 0, end; at < text.length; at = end + 1) {
      end = text.indexOf("\n", at);
      const raw = text.slice(at, text[end - 1] === "\r" ? end - 1 : end);
      const usual = raw[10] === "T" && raw[STAMP_LENGTH - 2] === "Z" && raw[STAMP_LENGTH - 1] === " ";
      const skip = usual ? STAMP_LENGTH : STAMP.exec(raw)?.[0].length ?? 0;
      if (escape < at) escape = text.indexOf("\x1B", at) >>> 0;
      const body = raw.slice(skip);
      this.line(escape < end ? body.replace(ANSI, "") : body, raw, marked);
      if (skip > 1) this.lastStamped = raw;
    }
  }
  finish() {
    this.cut(NaN, timeOf(this.lastStamped));
    return this.segments;
  }
  cut(start, previousEnd, script = true) {
    this.segments.push({ start: this.start, end: previousEnd, script: this.script, evidence: this.tally.finish() });
    this.tally = new Tally(this.expected.tests);
    this.start = start;
    this.script = script;
  }
  line(line, raw, marked) {
    if (this.header) {
      const { start, previousEnd, command } = this.header;
      this.header = void 0;
      const script = raw.includes("\x1B[36;1m") || line.trim() === command;
      this.inEcho = script || /^(?:with:|env:|##\[endgroup\])$/.test(line);
      if (this.inEcho) this.cut(start, previousEnd, script);
    }
    if (this.inEcho) return void (this.inEcho = line !== "##[endgroup]");
    const { tally } = this;
    const isSource = tally.sourceFollows && line.startsWith("    ");
    tally.sourceFollows = false;
    const first = line.charAt(0);
    const margin = first >= "A" && first <= "[" ? 0 : MARGIN.exec(line)?.[0].length ?? 0;
    const result = tally.isOpen("go") ? line.search(/--- (?:PASS|FAIL|SKIP): \S+ \([\d.]+s\)$/) : -1;
    const head = result === -1 ? line.slice(margin, margin + HEAD) : line.slice(result);
    const quoted = isSource || tally.phase === "traceback" && isQuotedSource(line);
    if (ANY_ROW.test(head) && !(quoted && !head.startsWith('File "'))) this.row(head, raw);
    const raised = marked && !quoted && this.marks.mayBeIn(line) ? this.marks.read(line, tally.evidence) : void 0;
    if (raised) tally.explain();
    const continued = !raised && this.raised && !quoted && MESSAGE_GOES_ON.test(line) ? this.raised : void 0;
    if (continued && !BANNER_LINE.test(line)) tally.evidence.add(continued, line.replace(/^E /, ""), 0);
    this.raised = raised ?? continued;
  }
  row(line, raw) {
    if (BOUNDARY.test(line)) {
      const [start, previousEnd] = [timeOf(raw), timeOf(this.lastStamped)];
      if (line.startsWith("#")) this.header = { start, previousEnd, command: line.replace(BOUNDARY, "").trim() };
      else this.cut(start, previousEnd);
      return;
    }
    for (const { runner, pattern, take } of ROWS) {
      const match = pattern.exec(line);
      if (!match) continue;
      this.tally.enter(runner, line);
      return take(this.tally, ...match.slice(1).map((group) => group ?? ""));
    }
  }
};
async function readLog(body, expected) {
  const reader = new LogReader(expected);
  const decoder = new StringDecoder();
  let [rest, length] = ["", 0];
  for await (const chunk of body) {
    const text = decoder.write(chunk);
    const [first, last] = [text.indexOf("\n"), text.lastIndexOf("\n")];
    if (rest.length + (first === -1 ? text.length : first) > LIMITS.logLineBytes) {
      throw new ConfigError(
        `The nightly's log has a line longer than the limit of ${inMiB(LIMITS.logLineBytes)}.`,
        "Send that output to a file and upload it as an artifact, then run the nightly again."
      );
    }
    length += text.length;
    if (first === -1) {
      rest += text;
      continue;
    }
    reader.read(rest + text.slice(0, first + 1));
    reader.read(text.slice(first + 1, last + 1));
    rest = text.slice(last + 1);
  }
  reader.read(`${rest}
`);
  return length > 1 ? reader.finish() : void 0;
}

// src/checks/nightly/gather/legs.ts
var FRESH_MS = 3 * 6e4;
var RELIST_SECONDS = [2, 8, 20];
var loadJUnit = once(() => early(import("./checks-nightly-results-junit.lazy.js")));
function artifactsOf(jobs, { executions }, candidates) {
  const startOf = (job) => job.started_at ?? 0;
  const attemptStarts = [...groupBy(jobs, (job) => job.run_attempt).values()].map(
    (group) => Math.min(...group.map(startOf))
  );
  const lastAttempt = Math.max(...jobs.map((job) => job.run_attempt));
  const replacedAt = Math.min(...executions.filter((job) => job.run_attempt > lastAttempt).map(startOf));
  const made = candidates.filter(({ created_at }) => created_at < replacedAt);
  return [...groupBy(made, ({ name }) => name).values()].flatMap((group) => {
    const newest = Math.max(...group.map(({ created_at }) => created_at));
    const starts = attemptStarts.filter((start) => start <= newest);
    return starts.length ? group.filter(({ created_at }) => created_at >= Math.max(...starts)) : [];
  });
}
async function listedArtifacts(workflows, jobs, within, wanted) {
  const justEnded = jobs.some(({ completed_at }) => now() - (completed_at ?? 0) < FRESH_MS);
  let all = await within.artifacts;
  for (const seconds of justEnded ? RELIST_SECONDS : []) {
    if (all.some(({ name }) => wanted.test(name))) break;
    await sleep(seconds * 1e3);
    workflows.forget();
    all = await workflows.artifacts(within.run);
  }
  return all;
}
function legReader(workflows, policy) {
  const exactly = (name) => new RegExp(`^${wildcard(name)}$`);
  const { classes, tests, junit, step } = policy;
  if (junit) void loadJUnit();
  const readArtifact = memo(async (artifact) => {
    const [bytes, { readJUnit }] = await Promise.all([
      artifact.expired ? void 0 : workflows.download(artifact),
      loadJUnit()
    ]);
    if (!bytes) return new Unreadable("has expired");
    try {
      return readJUnit(artifact.name, bytes, { classes, tests });
    } catch (thrown) {
      if (thrown instanceof Unreadable) return thrown;
      throw thrown;
    }
  });
  async function readJUnitOf(name, jobs, within) {
    const all = await listedArtifacts(workflows, jobs, within, exactly(name));
    const named = all.filter((artifact) => exactly(name).test(artifact.name));
    const own = artifactsOf(jobs, within, named);
    const read = await Promise.all(own.map(readArtifact));
    const good = read.flatMap((result) => result instanceof Unreadable ? [] : result);
    const evidence = Evidence.merge(good.map((result) => result.evidence));
    const reports = good.reduce((sum, result) => sum + result.reports, 0);
    const late = jobs.find((job) => !own.some(({ created_at }) => created_at >= (job.started_at ?? 0)));
    const uploads = name.includes("*") || own.length > 1 ? own.length : reports;
    const others = all.length ? `; the run has ${quoteAll(all.map((artifact) => artifact.name))}` : "";
    const problems = [
      !named.length && `was not uploaded, or has expired${others}`,
      read.find((result) => result instanceof Unreadable)?.message,
      late && `is older than this try of ${quote(late.name)}`,
      !reports && "holds no JUnit XML",
      uploads < jobs.length && `has the reports of ${uploads} of the ${jobs.length} legs`
    ];
    const parts = jobs.length > 1 ? good.map((result) => result.evidence) : [evidence];
    return { evidence, parts, problem: problems.find((problem) => typeof problem === "string") };
  }
  async function readLeg(job, run) {
    const named = step ? ownSteps(job.steps).filter(({ name }) => exactly(step).test(name)) : [];
    if (job.status !== "completed" || job.conclusion === "skipped") return { run, job, named };
    const segments = await workflows.log(job, (body) => readLog(body, { classes, tests: junit ? void 0 : tests }));
    if (!segments) return { run, job, named };
    const byStep = outputByStep(job.steps, segments);
    const parts = named.length ? named.flatMap((one) => byStep.get(one) ?? []) : segments.map(({ evidence }) => evidence);
    return { run, job, named, log: { parts, byStep } };
  }
  return async (jobs, within) => {
    const ran = jobs.filter(({ status, conclusion }) => status === "completed" && conclusion !== "skipped");
    const [legs, results] = await Promise.all([
      Promise.all(jobs.map((job) => readLeg(job, within.run))),
      junit && ran.length ? readJUnitOf(junit, ran, within) : void 0
    ]);
    return legs.map((leg) => ({ ...leg, junit: results }));
  };
}

// src/checks/nightly/gather/runs.ts
var RETRY_WINDOW_MS = 14 * 24 * 36e5;
var RUNS_SEARCHED = 1e3;
var POLL_SECONDS = [5, 10, 20, 30];
var jobMatcher = (name) => new RegExp(String.raw`(?:^| / )${wildcard(name)}(?: \(.*(?:\)|\.\.\.))?(?: / |$)`);
var isOwn = (run) => run.head_repository?.id === run.repository.id;
var newestFirst = (a, b) => b.created_at - a.created_at || b.run_number - a.run_number;
function originalOf(job, all) {
  const sameStart = (other) => other.name === job.name && other.started_at === job.started_at && other.conclusion === job.conclusion;
  const twins = all.filter((other) => other.run_attempt === job.run_attempt && sameStart(other));
  const earlier = all.filter((other) => other.run_attempt < job.run_attempt && sameStart(other)).sort((a, b) => a.run_attempt - b.run_attempt);
  return (job.started_at ? earlier[twins.indexOf(job)] : void 0) ?? job;
}
async function readJobs(workflows, policy, run) {
  const artifacts = early(policy.junit ? workflows.artifacts(run) : Promise.resolve([]));
  const all = await workflows.jobs(run);
  const matcher = jobMatcher(policy.job);
  const matching = all.filter(({ name }) => matcher.test(name));
  return { run, all, matching, executions: matching.filter((job) => originalOf(job, matching) === job), artifacts };
}
async function readNewest(workflows, policy, run, runs) {
  const related = runs.filter((other) => other.id !== run.id && other.head_sha === run.head_sha && isOwn(other));
  const recent = related.filter(
    ({ event, created_at }) => !event.startsWith("pull_request") && created_at > now() - RETRY_WINDOW_MS
  );
  const others = early(Promise.all(recent.map((other) => readJobs(workflows, policy, other))));
  const { all, matching, executions, artifacts } = await readJobs(workflows, policy, run);
  const attempt = all.reduce((latest, job) => Math.max(latest, job.run_attempt), run.run_attempt);
  const jobs = all.filter((job) => job.run_attempt === attempt);
  const current = [...groupBy(matching, ({ name }) => name).values()].flatMap((tries) => {
    const last = Math.max(...tries.map((job) => job.run_attempt));
    return tries.filter(
      (job) => job.run_attempt === last && (last === attempt || jobs.length > 0 && job.conclusion !== "skipped")
    );
  });
  const moreToCome = !current.length || current.some((job) => job.run_attempt < attempt) || jobs.every(({ status }) => status === "completed");
  const unfinished = current.some(({ status }) => status !== "completed") || run.status !== "completed" && moreToCome;
  return { run, jobs, legs: current.map((job) => originalOf(job, matching)), executions, artifacts, unfinished, others };
}
async function findRun({ workflows, policy, branch: naming, onRun }) {
  const branch = await naming;
  const isNightly = (run2) => isOwn(run2) && run2.head_branch === branch && ["schedule", "workflow_dispatch"].includes(run2.event);
  const enough = (runs2) => runs2.every((run2, at) => run2.created_at <= (runs2[at - 1] ?? run2).created_at) && (runs2.at(-1)?.created_at ?? 0) < now() - RETRY_WINDOW_MS && (runs2.some(isNightly) || runs2.length >= RUNS_SEARCHED);
  const runs = await workflows.runs(policy.workflow, enough);
  if (!runs) return { found: "no workflow", branch, workflows: await workflows.all() };
  const [run] = runs.filter(isNightly).sort(newestFirst);
  if (!run) return { found: "no run", branch, runs };
  onRun(run);
  return { found: "run", branch, ...await readNewest(workflows, policy, run, runs) };
}
async function waitForRun(query, first, minutes, progress) {
  const deadline = now() + minutes * 6e4;
  let search = await first;
  for (let polls = 0; search.found === "run" && search.unfinished && now() < deadline; polls++) {
    const left = deadline - now();
    progress(
      `Waiting for ${quote(query.policy.job)} in run #${search.run.run_number}: ${Math.ceil(left / 6e4)} min left.`
    );
    await sleep(Math.min(left, (POLL_SECONDS[polls] ?? 30) * 1e3));
    query.workflows.forget();
    search = await findRun(query);
  }
  return search;
}

// src/checks/nightly/gather/index.ts
var isRed = ({ status, conclusion }) => status === "completed" && conclusion !== "success" && conclusion !== "skipped";
function startNightly(workflows, policy) {
  const branch = early(policy.branch ? Promise.resolve(policy.branch) : workflows.defaultBranch());
  let announce = () => void 0;
  const likelyCommit = new Promise((resolve) => announce = resolve);
  const query = { workflows, policy, branch, onRun: (run) => announce(run.head_sha) };
  const first = early(findRun(query).finally(() => announce()));
  const readLegs = legReader(workflows, policy);
  const readReds = async (within, current = []) => {
    const reds = within.executions.filter((job) => isRed(job) && !current.includes(job));
    return (await Promise.all([...groupBy(reds, (job) => job.run_attempt).values()].map((jobs) => readLegs(jobs, within)))).flat();
  };
  async function read(waitMinutes, progress) {
    const search = await waitForRun(query, first, waitMinutes, progress);
    if (search.found !== "run") {
      return {
        policy,
        search,
        ageHours: 0,
        legs: [],
        earlier: [],
        state: search.found === "no run" ? await workflows.state(policy.workflow) : void 0
      };
    }
    const ageHours = (Date.now() - search.run.created_at) / 36e5;
    const [legs, attempts, runs, state] = await Promise.all([
      readLegs(search.legs, search),
      readReds(search, search.legs),
      search.others.then((others) => Promise.all(others.map((other) => readReds(other)))),
      ageHours > policy["max-age-hours"] ? workflows.state(policy.workflow) : void 0
    ]);
    return { policy, search, ageHours, state, legs, earlier: [...attempts, ...runs.flat()] };
  }
  return { branch, likelyCommit, read };
}

// src/release/baselines.ts
function namedTag({ history, below }, name) {
  const tag = history.tags.find((candidate) => candidate.name === name);
  const version = parseTag(name, history.rulebook.policy["tag-prefix"]) ?? parseAnyTag(name);
  if (tag && version && (!below || compare(version, below) < 0)) return { ...tag, version };
  const fault = !tag ? "does not exist" : !version ? "is not a version" : "is not below the version being judged";
  const latest = (below ? history.below(below) : history.finals).slice(0, 3).map((lower) => lower.name);
  const such = latest.length ? `, such as ${quoteAll(latest, 3, "or")}` : "";
  throw new ConfigError(
    `The \`previous-tag\` ${quote(name)} ${fault}.`,
    `Name an earlier release${such}, or \`none\` for a first release.`
  );
}
async function* contained({ history, commit }) {
  const { repository } = history;
  const isContained = async (tag) => ["same", "ancestor"].includes(await repository.relation(await repository.commitOf(tag), commit));
  for (let rest = history.finals; rest.length; ) {
    const answers = await readUntil(rest, isContained, (found) => found.includes(true), 1);
    yield* rest.filter((_, at) => answers[at]);
    rest = rest.slice(answers.length);
  }
}
function assertFirstRelease({ history, below }, refused) {
  const hidden = history.tags.filter(({ name }) => {
    const version = parseAnyTag(name);
    if (!version || !isFinal(version) || below && compare(version, below) >= 0) return false;
    return !parseTag(name, history.rulebook.policy["tag-prefix"]) || history.isWithdrawn(version);
  });
  if (!hidden.length) return;
  const also = refused.length ? `; the gate refused ${quoteAll(refused.map(({ name }) => name))}` : "";
  throw new ConfigError(
    `There is no previous release to compare with: ${quoteAll(
      hidden.map(({ name }) => name),
      3
    )} is withdrawn or has another prefix${also}.`,
    "Set `previous-tag` to the release that users upgrade from, or to `none` for a first release."
  );
}
async function againstPrevious(search, gather) {
  const { history, below, named } = search;
  if (named) {
    const previous = named === "none" ? void 0 : await history.open(namedTag(search, named));
    return { previous, refused: [], facts: await gather(previous) };
  }
  const assertComplete = async (found) => {
    await history.repository.assertHasTags?.((name) => {
      const version = parseTag(name, history.rulebook.policy["tag-prefix"]);
      if (!version || !isFinal(version) || history.isWithdrawn(version)) return false;
      return (!below || compare(version, below) < 0) && (!found || compare(version, found.version) > 0);
    }, found !== void 0);
  };
  const refused = [];
  for await (const tag of below ? history.below(below) : contained(search)) {
    const opening = early(history.open(tag));
    const facts = early(opening.then(gather));
    if (await history.wasReleased(tag)) {
      await assertComplete(tag);
      return { previous: await opening, refused: refused.map(({ name }) => name), facts: await facts };
    }
    refused.push(tag);
  }
  await assertComplete();
  assertFirstRelease(search, refused);
  return { refused: refused.map(({ name }) => name), facts: await gather() };
}

// src/gate.ts
var headingOf = ({ mode, tag, version, commit } = {}) => ({
  mode,
  tag,
  version: version?.text,
  commit
});
function followNightly(reader, history, head, request, { progress }) {
  const { repository, rulebook } = history;
  const reading = early(reader.read(request.waitMinutes, progress));
  const driftOf = memo(
    (commit) => early(gatherDrift({ ...history.revisionAt(commit), label: short(commit) }, head, rulebook.policy))
  );
  void reader.likelyCommit.then((commit) => commit && void driftOf(commit));
  return async (previous) => {
    const hopFrom = memo(async (commit) => {
      const [drift, relation] = await Promise.all([
        driftOf(commit),
        previous && repository.relation(commit, previous.files.commit)
      ]);
      return { previous, drift, predatesPrevious: relation === "ancestor" };
    });
    void reader.likelyCommit.then((commit) => commit && void early(hopFrom(commit)));
    const facts = await reading;
    return { facts, hop: facts.search.found === "run" ? await hopFrom(facts.search.run.head_sha) : {} };
  };
}
async function check(request, { repository, workflows, records }, observer, known) {
  const mayRelease = request.tag !== void 0 || !request.pullRequest;
  if (mayRelease && workflows) {
    void early(workflows.runs(workflowFile(request.overrides["nightly-workflow"] ?? NIGHTLY_WORKFLOW), () => true));
    void early(workflows.defaultBranch());
  }
  const tags = early(repository.tags());
  const named = known.target = await namedTarget(repository, request);
  const commit = named?.commit ?? request.commit;
  const rulebook = await loadRulebook(repository, commit, request);
  const { policy } = rulebook;
  const tagPrefix = policy["tag-prefix"];
  if (named?.tag !== void 0) {
    known.target = { ...named, tagPrefix, version: parseTag(named.tag, tagPrefix) };
    if (!known.target.version) {
      return {
        verdict: "block",
        ...headingOf(known.target),
        checks: notChecked("The tag is not a version."),
        findings: [invalidTag(named.tag, policy)],
        notices: []
      };
    }
    observer.onTarget?.(known.target);
  }
  const nightly = mayRelease && workflows && policy.nightly ? startNightly(workflows, policy.nightly) : void 0;
  const here = {
    label: short(commit),
    files: new Snapshot(repository, commit),
    policy: () => Promise.resolve(void 0)
  };
  const changelog = once(() => early(assertChangelogExists(here.files, policy).then(() => readChangelog(here, policy))));
  const source = request.notes === void 0 ? { changelog: changelog() } : { given: request.notes };
  const history = new History(repository, await tags, rulebook, records);
  const target = known.target ??= { ...await impliedTarget(history, changelog(), request), tagPrefix };
  const { mode, version } = target;
  const preview = mode === "preview";
  const head = { ...here, version };
  const nightlyFor = nightly && !preview ? followNightly(nightly, history, head, request, observer) : void 0;
  const withoutNightly = !policy.nightly ? "The policy says `nightly: false`." : preview ? "A preview does not look at the nightly." : "Offline, the nightly and the records of tags are left out.";
  const onBranch = async (name) => ({ name, commit, holds: await repository.onBranch(commit, name) });
  const [branch, { previous, refused, facts }] = await Promise.all([
    mode === "release" ? nightly?.branch.then(onBranch) : void 0,
    againstPrevious(
      { history, commit, below: preview ? void 0 : version, named: request.previousTag },
      (previous2) => Promise.all([
        gatherContent({ policy, history, head, previous: previous2, preview, source }),
        nightlyFor?.(previous2) ?? withoutNightly,
        previous2?.policy()
      ])
    )
  ]);
  const [content, night, earlierPolicy] = facts;
  const { verdict, ...judgement } = judge({
    ...content,
    policy,
    preview,
    version,
    previous,
    branch,
    nightly: night,
    policies: [rulebook, previous && { label: previous.label, policy: earlierPolicy }],
    tagFor: (text) => history.tagFor(text)
  });
  const notices = refused.length ? [{ text: `${quoteAll(refused)} did not pass the gate, and so is not the previous release.` }] : [];
  return { verdict, ...headingOf(target), ...judgement, notices };
}
async function runGate(request, sources, observer) {
  const known = {};
  const report = await check(request, sources, observer, known).catch(
    (thrown) => errorReport(thrown, headingOf(known.target))
  );
  return { report, ...known };
}

export {
  headingOf,
  runGate
};
