import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  attempt,
  cleanupFailed,
  need,
  saveState
} from "./upgrade-state.js";
import {
  History,
  applyWaivers,
  findBaselines,
  loadPolicy,
  settleTarget,
  settledVersion
} from "./release-baselines.js";
import {
  git
} from "./repository-git-process.js";
import {
  NoVerdict
} from "./upgrade-session.js";
import {
  HOME
} from "./home.js";
import {
  PHASES,
  QUOTED,
  USUAL_CLASSES,
  waiversInForce
} from "./checks-index.js";
import {
  finding
} from "./checks-upgrade-codes.js";
import {
  Snapshot
} from "./repository-snapshot.js";
import {
  MANY,
  renderFinding,
  shortenReport,
  unpainted
} from "./report-terminal.js";
import {
  errorFinding,
  isBlock,
  toJson
} from "./repository-repository.js";
import {
  alarm
} from "./clock.js";
import {
  LIMITS,
  inMiB
} from "./limits.js";
import {
  early,
  memo
} from "./async.js";
import {
  isRecord
} from "./collections.js";
import {
  ConfigError,
  messageOf
} from "./errors.js";
import {
  count,
  escapeRegExp,
  oneLine,
  quote,
  quoteSome
} from "./text.js";

// src/upgrade/log.ts
var MARKS = [
  ...Object.values(USUAL_CLASSES),
  "CROSS-VERSION",
  "SELF-UPDATE",
  "launch version:",
  "update version:",
  // The gate reads no class beside this.
  "DID NOT RAISE",
  // It takes this for the start of a colour, which could join the halves of a mark.
  "^[[",
  "##["
];
function duration(ms) {
  const seconds = Math.round(ms / 1e3);
  return seconds < 60 ? `${(ms / 1e3).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
var Log = class {
  constructor(screen) {
    this.screen = screen;
    this.paint = screen.paint ?? unpainted;
  }
  screen;
  paint;
  secrets = [];
  marks = MARKS;
  classes = [];
  running;
  /** From now on, commands' output shows `***` for this. */
  hide(secret) {
    if (secret) this.secrets.push(secret);
    this.secrets.sort((a, b) => b.length - a.length);
  }
  mask = (text) => this.secrets.reduce((sofar, one) => sofar.replaceAll(one, "***"), text);
  /** A policy may have its own names for the classes of red. */
  learnClasses({ nightly }) {
    this.classes = (nightly || []).map(({ classes }) => classes);
    const names = this.classes.flatMap((classes) => Object.values(classes).flat());
    this.marks = [...MARKS, ...names.map((name) => name.replace(/^.*[.:]/, "")).filter(Boolean)];
  }
  /** The usual name, unless every nightly of the policy has replaced it. */
  nameOf(kind) {
    const known = this.classes.flatMap((classes) => classes[kind]);
    return known.includes(USUAL_CLASSES[kind]) ? USUAL_CLASSES[kind] : known[0] ?? USUAL_CLASSES[kind];
  }
  /** For a sentence that quotes the project's text: respells the last character of each mark in it. */
  defuse(text, respell = (last) => `\xB7${last}`) {
    const marks = new RegExp(this.marks.map(escapeRegExp).join("|"), "g");
    return text.replace(marks, (mark) => mark.slice(0, -1) + respell(mark.slice(-1)));
  }
  /** The test's own words. */
  say(...lines) {
    this.screen.progress?.("");
    this.screen.write(`${lines.join("\n")}
`);
    this.showProgress();
  }
  /** The project's output. The gate passes over each line that has the gutter. */
  quote(lines) {
    if (!lines.length) return;
    this.announce();
    const gutter = `${this.paint("dim", QUOTED)} `;
    this.say((gutter + lines.join(`
${gutter}`)).replaceAll("##[", "## ["));
  }
  /** Shows a phase while it runs, and then its time. */
  timed = async (title, work) => {
    const [outer, start] = [this.running, performance.now()];
    this.running = { title: this.defuse(title), start };
    this.showProgress();
    const ticker = setInterval(() => this.screen.progress ? this.showProgress() : this.announce(), 1e3);
    try {
      return await work();
    } finally {
      clearInterval(ticker);
      this.running = outer;
      this.say(`${this.defuse(title)} ${this.paint("dim", `(${duration(performance.now() - start)})`)}`);
    }
  };
  /** Names the phase above its output, and in a log also while it is silent. */
  announce() {
    const { running } = this;
    if (!running || running.announced) return;
    running.announced = true;
    this.say(`${running.title} \u2026`);
  }
  showProgress() {
    const { running } = this;
    if (running) this.screen.progress?.(`${running.title} \u2026 ${duration(performance.now() - running.start)}`);
  }
};

// src/upgrade/releases.ts
async function highestTagOn(history, commit, top) {
  const names = new Set((await git(top, "tag", "--points-at", commit)).output.split("\n"));
  const own = history.versions.filter(({ name, version }) => names.has(name) && !history.isWithdrawn(version));
  return history.find(own, () => Promise.resolve(true));
}
async function findReleases(history, request, top) {
  const { commit, previousTag } = request;
  const asRelease = ({ name, version }) => ({ mode: "release", commit, tag: name, version });
  const previousOf = async (target2) => (await findBaselines(history, target2, previousTag)).previous;
  let own = await highestTagOn(history, commit, top);
  let target = own ? asRelease(own) : await settleTarget(history, request, void 0);
  let previous = await previousOf(target);
  while (previous && await history.commitOf(previous) === commit) {
    if (previousTag !== void 0) {
      const message = `The \`previous-tag\` ${quote(previous.name)} is this very commit.`;
      throw new ConfigError(message, "Name an earlier release, or commit your change first.");
    }
    if (!own) [own, target] = [previous, asRelease(previous)];
    previous = await previousOf(asRelease(previous));
  }
  const head = { ...history.revisionAt(commit), policy: () => Promise.resolve(history.loaded.policy) };
  return {
    target,
    head: own ? { ...head, label: own.name, version: own.version } : head,
    previous: previous && await history.open(previous)
  };
}
var versionOf = ({ version, files }) => version?.text ?? files.commit;

// src/upgrade/result.ts
var CLASSES = {
  "upgrade.lost": "state-loss",
  "upgrade.refused": "compatibility",
  "upgrade.drift": "compatibility"
};
var classOf = ({ code }) => CLASSES[code] ?? "infra";
var labelOf = ({ head, previous }) => previous ? `[CROSS-VERSION] launch version: ${versionOf(previous)}, update version: ${versionOf(head)}` : "SELF-UPDATE (BOOTSTRAP): there is no earlier release, so both sides are this commit";
function headlineOf(verdict, releases) {
  const hop = releases?.previous && `from ${quote(releases.previous.label)} to ${quote(releases.head.label)}`;
  const upgrade = releases ? `the upgrade ${hop ?? "of this commit to itself"}` : "the upgrade";
  if (verdict === "error") return `No verdict: ${upgrade} could not be tested`;
  return verdict === "pass" ? `Passed: ${upgrade} works` : `Failed: ${upgrade} is not safe`;
}
function reportOf({ releases, findings, stoppedBy, compared, counts }) {
  const blocks = findings.filter(isBlock);
  const unlessBlocked = stoppedBy ? "error" : "pass";
  const verdict = blocks.length ? "block" : unlessBlocked;
  const causes = blocks.length || !stoppedBy ? blocks : [stoppedBy];
  const filled = counts && (counts.tables ? `${counts.filled} of ${count(counts.tables, "table")} held rows.` : "The previous release has no migrations, so only a fresh install was tested.");
  const result = { pass: "passed", block: "blocked", error: "not checked" }[verdict];
  return {
    verdict,
    headline: headlineOf(verdict, releases),
    commit: releases?.target.commit,
    version: releases?.head.version?.text,
    previousTag: releases?.previous?.label,
    evidence: releases && (releases.previous ? "cross-version" : "bootstrap"),
    ...counts,
    checks: [{ name: "Upgrade test", result, detail: [filled, compared].filter(Boolean).join(" ") }],
    findings: [...causes, ...findings.filter((found) => !isBlock(found))],
    notices: []
  };
}
function printReport(report, log) {
  const { verdict, headline, checks, findings, notices, previousTag } = report;
  const { paint } = log;
  for (const found of shortenReport(report).findings) {
    const text = renderFinding(found, report, paint).join("\n").replace(/^(\S* {4})\|/gm, `$1${QUOTED}`);
    log.say("", log.defuse(text));
  }
  for (const { text } of notices) log.say("", log.defuse(text));
  const blocks = findings.filter(isBlock);
  const firstOfEachClass = new Map(blocks.toReversed().map((found) => [classOf(found), found]));
  const classLines = [...firstOfEachClass].map(
    ([kind, { message }]) => `${log.nameOf(kind)}: ${log.defuse(message).replaceAll(QUOTED, "|")}`
  );
  log.say(
    "",
    paint("bold", paint(verdict === "pass" ? "green" : "red", headline)),
    ...checks.flatMap(({ detail }) => detail ? log.defuse(detail) : []),
    "",
    `${verdict === "pass" ? "ok" : "not ok"} 1 - upgrade${previousTag ? ` from ${previousTag}` : ""}`,
    ...classLines,
    "1..1"
  );
}
var inertJson = (report, log) => log.defuse(toJson(report), (last) => `\\u${last.charCodeAt(0).toString(16).padStart(4, "0")}`);

// src/upgrade/compare.ts
import { isUtf8 } from "node:buffer";
var times = (amount) => ["", "once", "twice"][amount] ?? `${amount} times`;
function countLines(text) {
  const counts = /* @__PURE__ */ new Map();
  for (const line of text.split(/\r?\n/)) if (line.trim()) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}
function compareLines(before, after) {
  const [was, is] = [countLines(before), countLines(after)];
  const result = { lost: [], added: [], size: 0, unit: "line" };
  for (const [line, amount] of was) {
    result.size += amount;
    const now = is.get(line) ?? 0;
    if (now === amount) continue;
    const change = now ? `is printed ${times(now)}, and was printed ${times(amount)}` : "is gone";
    result.lost.push({ subject: line, change, [now > amount ? "is" : "was"]: line });
  }
  for (const line of is.keys()) if (!was.has(line)) result.added.push({ subject: line, is: line, change: "is new" });
  return result;
}
function plainNumber(written) {
  const [, sign = "", whole = "", fraction = "", power = "0"] = /(-?)(\d+)\.?(\d*)e?(.+)?/i.exec(written) ?? [];
  const digits = (whole + fraction).replace(/^0+/, "");
  const significant = digits.replace(/(?<!0)0+$/, "");
  if (!significant) return "0";
  return `${sign}${significant}e${Number(power) - fraction.length + digits.length - significant.length}`;
}
function parseExactly(text) {
  try {
    if (typeof JSON.parse(text) !== "object") return void 0;
  } catch {
    return void 0;
  }
  let inString = false;
  const tagged = text.replace(/\\.|"|-?\d[\d.e+-]*/gi, (token) => {
    if (token !== '"') return inString ? token : `"#${token}"`;
    inString = !inString;
    return inString ? '"$' : '"';
  });
  return JSON.parse(tagged) ?? void 0;
}
var untagged = (text) => text.slice(1);
var isNumber = (value) => typeof value === "string" && value.startsWith("#");
function spell(value) {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isRecord(value)) return `{${Object.keys(value).map(untagged).join(", ")}}`;
  if (isNumber(value)) return untagged(value);
  return JSON.stringify(typeof value === "string" ? untagged(value) : value);
}
function compareJson(before, after) {
  const result = { lost: [], added: [], size: 0, unit: "value" };
  const pairs = [["", before, after]];
  for (const [path, was, is] of pairs) {
    const subject = path || ".";
    if (Array.isArray(was) && Array.isArray(is) && was.length === is.length) {
      for (const [at, item] of was.entries()) pairs.push([`${path}[${at}]`, item, is[at]]);
    } else if (isRecord(was) && isRecord(is)) {
      const prefix = path && `${path}.`;
      for (const key of Object.keys({ ...was, ...is })) pairs.push([prefix + untagged(key), was[key], is[key]]);
    } else if (was === void 0) {
      result.added.push({ subject, is: `${subject}: ${spell(is)}`, change: "is new" });
    } else {
      result.size++;
      if (was === is || isNumber(was) && isNumber(is) && plainNumber(was) === plainNumber(is)) continue;
      const now = is === void 0 ? void 0 : `${subject}: ${spell(is)}`;
      result.lost.push({ subject, was: `${subject}: ${spell(was)}`, is: now, change: now ? "has changed" : "is gone" });
    }
  }
  return result;
}
function compareOutputs(before, after) {
  const encoding = isUtf8(before) && isUtf8(after) ? "utf8" : "latin1";
  const [was = "", is = ""] = [before, after].map((bytes) => bytes.toString(encoding).replace(/^\ufeff/, ""));
  const oldJson = parseExactly(was);
  const newJson = oldJson && parseExactly(is);
  return oldJson && newJson ? compareJson(oldJson, newJson) : compareLines(was, is);
}

// src/upgrade/reading.ts
var DIFF_LINES = 6;
var MOST_LOSSES = 1e3;
var KEEP_IT = "Have this commit read what the previous release stored, or add a migration for it.";
var CANNOT_FAIL = "so the test could not have failed.";
function someOf(lines, sign) {
  const more = lines.length > DIFF_LINES ? [`${sign} \u2026 and ${lines.length - DIFF_LINES} more`] : [];
  return [...lines.slice(0, DIFF_LINES).map((line) => `${sign} ${line}`), ...more];
}
function diffOf(differences, mask) {
  const side = (key) => differences.flatMap((difference) => difference[key] ?? []);
  return [...someOf(side("was"), "-"), ...someOf(side("is"), "+")].map((line) => oneLine(mask(line), 200));
}
function assertToken(printed, token, mask) {
  if (printed.includes(token)) return;
  const lines = mask(printed.toString()).split("\n", DIFF_LINES).filter(Boolean);
  throw new NoVerdict(
    `In the previous release, \`read\` did not print the \`UPGRADE_TOKEN\` that \`write\` was given (${token}), ${CANNOT_FAIL}`,
    "Have `write` store `$UPGRADE_TOKEN` as a value, and `read` print the stored values on standard output.",
    { evidence: lines.map((line) => oneLine(line, 200)) }
  );
}
function assertStable(first, second, mask) {
  const { lost, added } = compareOutputs(first, second);
  if (!lost.length && !added.length) return;
  throw new NoVerdict(
    "In the previous release, two runs of `read` printed different things, so a loss could not be told from noise.",
    "Leave times, temporary paths and counters out of what `read` prints, or send them to standard error.",
    { evidence: diffOf([...lost, ...added], mask) }
  );
}
function assertRanRelease({ name }, printed, withoutRelease) {
  if (compareOutputs(printed, withoutRelease).lost.length) return;
  const release = name === "old" ? "the previous release" : "this commit";
  throw new NoVerdict(
    `\`read\` printed the same in an emptied checkout. It ran no code of ${release}, ${CANNOT_FAIL}`,
    "Have `read` run what `setup` builds or installs inside the checkout, or have it select a release by `$UPGRADE_VERSION`. If `read` asks a server, start that in `migrate`."
  );
}
function lossesOf({ lost, added, unit }, token, mask) {
  const listed = lost.slice(0, MOST_LOSSES).map((loss, at) => {
    const subject = mask(loss.subject.replaceAll(token, "*"));
    const shown = unit === "line" && at === 0 ? [loss, ...added] : [loss];
    return finding("upgrade.lost", `After the upgrade, the ${unit} ${quote(subject)} ${loss.change}.`, KEEP_IT, {
      subject,
      evidence: diffOf(shown, mask)
    });
  });
  if (lost.length <= MOST_LOSSES) return listed;
  const message = `${count(lost.length, unit)} differ. Only the first ${MOST_LOSSES} are listed, and can be waived.`;
  const fix = `${KEEP_IT} If the loss is meant, have \`write\` make less state.`;
  return [{ ...finding("upgrade.lost", message, fix), waivable: false }, ...listed];
}
function describeComparison({ size, unit, lost, added }, mask) {
  const adds = added.length ? `, and added ${quoteSome(added.map(({ subject }) => mask(subject)))}` : "";
  return `The old \`read\` printed ${count(size, unit)}. The new one lost ${lost.length || "none"}${adds}.`;
}

// src/upgrade/signals.ts
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function withSignals(work) {
  const [first, second] = [new AbortController(), new AbortController()];
  let firstAt = 0;
  const interrupt = () => {
    firstAt ||= Date.now();
    first.abort(new NoVerdict("The test was interrupted.", "Run it again."));
    if (Date.now() - firstAt > 500) second.abort();
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work({ signal: first.signal, secondSignal: second.signal });
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
function unlessInterrupted(signal, work) {
  return new Promise((resolve2, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", reject);
    work().then(resolve2, reject);
  });
}

// src/upgrade/phases.ts
var restsOnRead = ({ upgrade }) => !upgrade.migrate && !upgrade.database;
async function readInOld({ session, workspace, database }) {
  const { old, upgrade, log } = session;
  const putBack = await saveState(session);
  const first = await need(old, "read");
  if (upgrade.write) assertToken(first, workspace.token, log.mask);
  await putBack();
  await database?.putBack();
  assertStable(first, await need(old, "read"), log.mask);
  await putBack();
  if (restsOnRead(session)) {
    assertRanRelease(old, first, await workspace.readWithoutRelease(old));
    await putBack();
  }
  return first;
}
async function readInNew({ session, workspace }, before) {
  const { upgrade, log } = session;
  const asItWas = restsOnRead(session) ? await saveState(session) : void 0;
  const after = await attempt(session, "read");
  if (!after) return void 0;
  const comparison = compareOutputs(before, after);
  const blocks = session.report(lossesOf(comparison, workspace.token, log.mask));
  if (!blocks || comparison.lost.length >= MANY) log.quote(diffOf([...comparison.lost, ...comparison.added], log.mask));
  if (asItWas && !blocks) {
    const asReadLeftIt = upgrade.verify ? await saveState(session) : void 0;
    await asItWas();
    assertRanRelease(session.new, after, await workspace.readWithoutRelease(session.new));
    await asReadLeftIt?.();
  }
  return describeComparison(comparison, log.mask);
}
async function runPhases(test) {
  const { session, workspace, database } = test;
  const { old, upgrade, signal } = session;
  await workspace.checkOut(old);
  await need(old, "setup");
  const hasOldState = database ? await unlessInterrupted(signal, database.install) : true;
  if (!database) for (const phase of ["migrate", "write"]) await need(old, phase);
  const before = upgrade.read && hasOldState ? await readInOld(test) : void 0;
  await workspace.checkOut(session.new);
  await need(session.new, "setup");
  const migrated = database ? await unlessInterrupted(signal, database.migrate) : await attempt(session, "migrate");
  if (!migrated) return void 0;
  const compared = before ? await readInNew(test, before) : "";
  if (compared !== void 0) await attempt(session, "verify");
  return compared;
}

// src/upgrade/workspace.ts
import { execFile as execFile2 } from "node:child_process";
import { randomInt } from "node:crypto";
import { mkdir as mkdir2, mkdtemp, realpath, rename } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join as join2 } from "node:path";
import { promisify as promisify2 } from "node:util";

// src/upgrade/checkout.ts
import { execFile } from "node:child_process";
import { existsSync, lstatSync } from "node:fs";
import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
var PLAIN_INDEX = [
  "core.sparseCheckout",
  "core.splitIndex",
  "core.fsmonitor",
  "index.sparse",
  "submodule.recurse"
].flatMap((name) => ["-c", `${name}=false`]);
var items = (output) => output.split("\0").filter(Boolean);
function isTaken(path) {
  try {
    lstatSync(path);
    return true;
  } catch (thrown) {
    return thrown.code !== "ENOENT";
  }
}
var Checkouts = class {
  constructor(top, scratch, env, signal) {
    this.top = top;
    this.scratch = scratch;
    this.env = env;
    this.signal = signal;
  }
  top;
  scratch;
  env;
  signal;
  describe = memo(
    (source) => Promise.all([
      this.git(source, ["rev-parse", "--show-object-format", "--git-common-dir"]),
      this.git(source, ["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]),
      this.git(source, ["config", "--default=", "remote.origin.url"])
    ])
  );
  async hasTag(tag) {
    return (await git(this.top, "cat-file", "-e", `refs/tags/${tag}`)).ok;
  }
  async fetch(tag) {
    const shallow = await this.git(this.top, ["rev-parse", "--is-shallow-repository"]) === "true";
    const flags = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", ...shallow ? ["--depth=1"] : []];
    await this.git(this.top, ["fetch", ...flags, "origin", "tag", tag]);
  }
  /** Builds ask git for their version, so the checkout has the history and the tags. */
  async checkOut(commit, folder, source = this.top) {
    const [facts, tags, origin] = await this.describe(source);
    const [format = "", common = ""] = facts.split("\n");
    const [borrowed, own] = [resolve(source, common), join(folder, ".git")];
    await this.git(source, ["init", "--quiet", `--object-format=${format}`, folder], {
      GIT_DEFAULT_REF_FORMAT: "files"
    });
    await writeFile(join(own, "objects/info/alternates"), `${join(borrowed, "objects")}
`);
    if (existsSync(join(borrowed, "shallow"))) await copyFile(join(borrowed, "shallow"), join(own, "shallow"));
    await writeFile(join(own, "packed-refs"), tags && `${tags}
`);
    await writeFile(join(own, "HEAD"), `${commit}
`);
    if (origin) await this.git(folder, ["config", "remote.origin.url", origin]);
    await this.git(source, [...PLAIN_INDEX, `--work-tree=${folder}`, "read-tree", "--reset", "-u", commit], {
      GIT_INDEX_FILE: join(own, "index")
    });
    if (existsSync(join(folder, ".gitmodules"))) await this.checkOutSubmodules(folder, source, origin || source);
  }
  /** The commit's files at or below these paths, which may be globs. */
  async filesOf(commit, paths) {
    if (!paths.length) return [];
    const nothing = await this.git(this.top, ["hash-object", "-t", "tree", "--stdin"]);
    const wanted = paths.map((path) => path.startsWith("!") ? `:(exclude,glob)${path.slice(1)}` : `:(glob)${path}`);
    return items(
      await this.git(this.top, ["diff", "--name-only", "--no-relative", "-z", nothing, commit, "--", ...wanted])
    );
  }
  /** Adds the commit's files at these paths to a folder. None that is there is replaced. */
  async lay(commit, paths, folder) {
    await mkdir(folder, { recursive: true });
    const lacking = (await this.filesOf(commit, paths)).filter((file) => !isTaken(join(folder, file)));
    if (!lacking.length) return;
    const index = { GIT_INDEX_FILE: join(this.scratch, "index") };
    const inFolder = (args, input) => this.git(this.top, [...PLAIN_INDEX, `--work-tree=${folder}`, ...args], index, input);
    await inFolder(["read-tree", commit]);
    await inFolder(["checkout-index", "--stdin", "-z"], lacking.join("\0"));
    await rm(index.GIT_INDEX_FILE);
  }
  /** A submodule's address may be relative to `origin`. */
  async checkOutSubmodules(folder, source, origin) {
    for (const entry of items(await this.git(folder, ["ls-files", "--stage", "-z"]))) {
      const [, commit, path] = /^160000 (\w+) \d\t(.*)/s.exec(entry) ?? [];
      if (!commit || !path) continue;
      const local = join(source, path);
      if (existsSync(join(local, ".git")) && (await git(local, "cat-file", "-e", commit)).ok) {
        await this.checkOut(commit, join(folder, path), local);
      } else {
        const update = ["submodule", "update", "--quiet", "--init", "--recursive", "--", path];
        await this.git(folder, ["-c", `remote.origin.url=${origin}`, ...update]);
      }
    }
  }
  async git(cwd, args, variables, input = "") {
    this.signal.throwIfAborted();
    const env = { ...this.env, GIT_TERMINAL_PROMPT: "0", ...variables };
    const running = promisify(execFile)("git", args, { cwd, env, signal: this.signal, maxBuffer: Infinity });
    const ended = new Promise((done) => running.child.on("close", done));
    running.child.stdin?.on("error", () => void 0).end(input);
    try {
      return (await running).stdout.replace(/\n$/, "");
    } catch (thrown) {
      await ended;
      const cause = /^(?:fatal|error): (.*)/m.exec(messageOf(thrown))?.[1] ?? messageOf(thrown);
      const fix = "Make sure that this clone holds both releases with their submodules, or can fetch them.";
      throw new NoVerdict(`git could not check a release out: ${quote(cause)}.`, fix);
    }
  }
};

// src/upgrade/output.ts
import { StringDecoder } from "node:string_decoder";
var LONGEST_LINE = 64 * 1024;
var HELD_BACK = 4096;
var TERMINAL_CODE = /\x1b(?:\[[\d;?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\))/g;
var CONTROL = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029]/g;
var LineSplitter = class {
  constructor(mask) {
    this.mask = mask;
  }
  mask;
  decoder = new StringDecoder();
  pending = "";
  afterReturn = false;
  /** The lines that these bytes complete. A carriage return ends one too, as it does in GitHub's logs. */
  add(bytes) {
    const text = this.decoder.write(bytes);
    this.pending += this.afterReturn ? text.replace(/^\n/, "") : text;
    if (text) this.afterReturn = text.endsWith("\r");
    if (!/[\r\n]/.test(text) && this.pending.length < LONGEST_LINE) return [];
    const lines = this.clean(this.pending).split(/\r\n?|\n/);
    this.pending = this.pending.slice(Math.max(this.pending.lastIndexOf("\n"), this.pending.lastIndexOf("\r")) + 1);
    const last = lines.pop() ?? "";
    if (this.pending.length < LONGEST_LINE) return lines;
    this.pending = last.slice(-HELD_BACK);
    return [...lines, last.slice(0, -HELD_BACK)];
  }
  /** The last line, if nothing ended it. */
  rest() {
    const line = this.clean(this.pending);
    this.pending = "";
    return line ? [line] : [];
  }
  clean(text) {
    return this.mask(text.replace(TERMINAL_CODE, "").replace(CONTROL, " "));
  }
};
var COMPLAINT = /error(?!s)|exception\b|fatal|panic|failed|cannot|could not|not found|no such|unsupported|invalid/i;
var NO_CAUSE = /^\s*(?:at |File "|raise |throw |warn|npm (?:error|ERR!)|make\S*: \*\*\*)/i;
var LAST_CAUSE = /^\s*Caused by: \S|^[\w.]+(?:Error|Exception): /;
var Ends = class {
  constructor(first, last) {
    this.first = first;
    this.last = last;
  }
  first;
  last;
  lines = [];
  add(line) {
    if (this.lines.push(line) > this.first + this.last) this.lines.splice(this.first, 1);
  }
};
var Excerpt = class {
  causes = new Ends(0, 1);
  complaints = new Ends(3, 2);
  onStderr = new Ends(2, 3);
  tail = new Ends(0, 4);
  count = 0;
  add(text, stream) {
    if (!text.trim()) return;
    const line = { number: this.count++, text };
    this.tail.add(line);
    if (NO_CAUSE.test(text)) return;
    if (stream === "stderr") this.onStderr.add(line);
    const start = text.slice(0, 400);
    if (LAST_CAUSE.test(start)) this.causes.add(line);
    if (COMPLAINT.test(start)) this.complaints.add(line);
  }
  explain(how) {
    const { causes, complaints, onStderr, tail } = this;
    const cause = causes.lines[0] ?? complaints.lines[0] ?? onStderr.lines.at(-1) ?? tail.lines.at(-1);
    const kept = [...new Set([causes, complaints, onStderr, tail].flatMap(({ lines }) => lines))];
    const evidence = kept.sort((a, b) => a.number - b.number).flatMap(({ number, text }, at) => [...number > (kept[at - 1]?.number ?? -1) + 1 ? ["\u2026"] : [], oneLine(text)]);
    return { how, cause: oneLine(cause?.text ?? ""), evidence };
  }
};

// src/upgrade/processes.ts
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync as existsSync2, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
var BADGE = 19;
var WRAPPER = String.raw`
# Should this program be killed outright, descriptor 3 closes, and the group ends with it.
(read -r <&3; kill -KILL 0) >/dev/null 2>&1 &
exec 3<&- ${BADGE}<"$3"
# Node's pipes are sockets, on which "> /dev/stderr" fails.
exec > >(trap '' TERM; exec cat) 2> >(trap '' TERM; exec cat >&2)
bash -eo pipefail -c "$1"
status=$?
printf '\0%s' "$2"; printf '\0%s' "$2" >&2
exit $status`;
var GRACE_MS = 2e3;
var STREAMS = ["stdout", "stderr"];
function send(signal, ids) {
  for (const id of ids) {
    try {
      process.kill(id, signal);
    } catch {
    }
  }
}
function keepPace(stream) {
  const full = [process.stdout, process.stderr].find(({ writableNeedDrain }) => writableNeedDrain);
  if (!full || stream.isPaused()) return;
  stream.pause();
  const resume = () => stream.resume();
  once(full, "drain").then(resume, resume);
}
function readUpTo(mark, stream, take) {
  return new Promise((done) => {
    let own = true;
    let held = Buffer.alloc(0);
    stream.on("data", (chunk) => {
      keepPace(stream);
      if (!own) return take(chunk, false);
      const bytes = held.length ? Buffer.concat([held, chunk]) : chunk;
      const at = bytes.indexOf(mark);
      if (at === -1) {
        const start = bytes.indexOf(0, -mark.length);
        held = bytes.subarray(start === -1 ? bytes.length : start);
        return take(bytes.subarray(0, bytes.length - held.length), true);
      }
      own = false;
      take(bytes.subarray(0, at), true);
      take(bytes.subarray(at + mark.length), false);
      done();
    });
    stream.on("close", done);
  });
}
var Processes = class {
  /** Only this test's commands know these folders. */
  constructor(scratch, state) {
    this.scratch = scratch;
    this.state = state;
  }
  scratch;
  state;
  /** Each command has a process group of its own. */
  leaders = /* @__PURE__ */ new Set();
  /** Returns the exit code, which for a signal is 128 plus its number. */
  async run(line, { cwd, env, onOutput, stop }) {
    const mark = randomUUID();
    const child = spawn("bash", ["-c", WRAPPER, "release-gate", line, mark, this.scratch], {
      cwd,
      env,
      detached: true,
      stdio: ["ignore", "pipe", "pipe", "pipe"]
    });
    await once(child, "spawn").catch((thrown) => {
      const fix = "The test needs `bash` on the `PATH`, and no command may remove the checkout.";
      throw new NoVerdict(`A command could not be started: ${quote(messageOf(thrown))}.`, fix);
    });
    this.leaders.add(child);
    const end = Buffer.from(`\0${mark}`);
    const output = Promise.all(
      STREAMS.map((name) => readUpTo(end, child[name], (...got) => onOutput(name, ...got)))
    );
    const exit = once(child, "exit");
    const stopped = stop.aborted ? Promise.resolve() : once(stop, "abort");
    await Promise.race([Promise.all([exit, output]), stopped]);
    if (stop.aborted) await this.end([child]);
    const [code, signal] = await exit;
    return code ?? 128 + constants.signals[signal];
  }
  endAll() {
    return this.end([...this.leaders], () => this.withBadge());
  }
  async end(leaders, others = () => []) {
    const groups = leaders.flatMap(({ pid }) => pid ? -pid : []);
    const areSilent = () => leaders.every(({ stdout, stderr }) => stdout?.closed && stderr?.closed);
    send("SIGTERM", [...groups, ...others()]);
    const deadline = Date.now() + GRACE_MS;
    while (Date.now() < deadline && (!areSilent() || others().length)) await sleep(10);
    send("SIGKILL", [...groups, ...others()]);
    for (const leader of leaders) {
      for (const stream of leader.stdio) stream?.destroy();
      this.leaders.delete(leader);
    }
  }
  withBadge() {
    const hasBadge = (id) => {
      const descriptor = `/proc/${id}/fd/${BADGE}`;
      try {
        if (existsSync2(descriptor) && readlinkSync(descriptor) === this.scratch) return true;
        return readFileSync(`/proc/${id}/environ`, "utf8").includes(`UPGRADE_STATE=${this.state}\0`);
      } catch {
        return false;
      }
    };
    const ids = existsSync2("/proc") ? readdirSync("/proc").map(Number) : [];
    return ids.filter((id) => id && id !== process.pid && hasBadge(id));
  }
};

// src/upgrade/commands.ts
var NEVER_INHERITED = [
  // A real database of the caller's.
  /^(?:DATABASE_URL|DATABASE_FILE|PG.*|UPGRADE_POSTGRES_URL)$/,
  // The action's inputs, and GitHub's tokens.
  /^(?:INPUT_.*|(?:GH|GITHUB)(?:_ENTERPRISE)?_TOKEN|ACTIONS_(?:RUNTIME_TOKEN|ID_TOKEN_REQUEST_.*))$/,
  // Inside a git hook, these lead back to the user's checkout.
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/,
  /^UPGRADE_(?:TOKEN|VERSION)$/
];
var RUNNER_FILE = /^GITHUB_(?:ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/;
function inherited(env) {
  const kept = Object.entries(env).filter(([name]) => !NEVER_INHERITED.some((pattern) => pattern.test(name)));
  return Object.fromEntries(kept.map(([name, value]) => [name, RUNNER_FILE.test(name) ? "/dev/null" : value]));
}
async function runCommand(command, processes, log) {
  const { title, line, cwd, env, minutes, signal, printsState, quiet } = command;
  signal.throwIfAborted();
  const excerpt = new Excerpt();
  const splitters = { stdout: new LineSplitter(log.mask), stderr: new LineSplitter(log.mask) };
  const show = (lines, stream) => {
    for (const text of lines) excerpt.add(text, stream);
    if (!quiet) log.quote(lines);
  };
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  const chunks = [];
  let size = 0;
  const onOutput = (stream, bytes, own) => {
    if (!printsState || !own || stream === "stderr") show(splitters[stream].add(bytes), stream);
    else if ((size += bytes.length) > LIMITS.readBytes) stop();
    else chunks.push(bytes);
  };
  const cancelAlarm = alarm(minutes * 6e4, stop);
  signal.addEventListener("abort", stop);
  const code = await log.timed(
    title,
    () => processes.run(line, { cwd, env, onOutput, stop: stopper.signal }).finally(() => {
      cancelAlarm();
      signal.removeEventListener("abort", stop);
      for (const stream of STREAMS) show(splitters[stream].rest(), stream);
    })
  );
  signal.throwIfAborted();
  if (size > LIMITS.readBytes) {
    throw new NoVerdict(
      `\`read\` printed more than the limit of ${inMiB(LIMITS.readBytes)}.`,
      "Have `write` make less state, or have `read` print a checksum for each large value."
    );
  }
  const printed = Buffer.concat(chunks);
  if (code === 0 && !stopper.signal.aborted) return { printed };
  for (const text of [...splitters.stdout.add(printed), ...splitters.stdout.rest()]) excerpt.add(text, "stdout");
  const how = stopper.signal.aborted ? `did not end within ${count(minutes, "minute")}` : `exited with ${code}`;
  return { printed, failure: excerpt.explain(how) };
}

// src/upgrade/workspace.ts
var REMOVE = `trap '' INT; rm -rf "$0" 2>/dev/null || { chmod -R u+rwx "$0"; rm -rf "$0"; }`;
var remove = (folder) => promisify2(execFile2)("sh", ["-c", REMOVE, folder]);
var makeScratch = async (env) => realpath(await mkdtemp(join2(env.RUNNER_TEMP || tmpdir(), "release-gate-")));
var Workspace = class {
  constructor(scratch, { upgrade, previous, head, top }, host) {
    this.scratch = scratch;
    this.host = host;
    this.old = { ...previous ?? head, name: "old", run: (phase) => this.run(this.old, phase) };
    this.new = { ...head, name: "new", run: (phase) => this.run(this.new, phase) };
    this.state = join2(scratch, "state");
    this.processes = new Processes(scratch, this.state);
    this.folder = join2(scratch, "checkout", basename(top));
    this.checkouts = new Checkouts(top, scratch, { ...inherited(host.env), ...host.gitVariables }, host.signal);
    this.upgrade = upgrade;
    this.copy = upgrade.copy ?? [];
    this.hasCommands = PHASES.some((phase) => upgrade[phase] !== void 0);
  }
  scratch;
  host;
  old;
  new;
  state;
  /** Nine digits, so that it fits any column or field. */
  token = String(randomInt(1e8, 1e9));
  processes;
  databaseVariables;
  checkedOut;
  folder;
  checkouts;
  upgrade;
  copy;
  hasCommands;
  /** Finds out what is missing before a long build has been waited for. */
  async prepare() {
    const { old, checkouts } = this;
    const { commit } = this.new.files;
    await mkdir2(this.state);
    if (!this.hasCommands) return;
    for (const path of this.copy.filter((one) => !one.startsWith("!"))) {
      if ((await checkouts.filesOf(commit, [path])).length) continue;
      const fix = "Commit it, or correct `upgrade.copy`. The test sees only what is committed.";
      throw new NoVerdict(`This commit has no ${quote(path)}, which \`upgrade.copy\` names.`, fix);
    }
    if (old.files.commit === commit || await checkouts.hasTag(old.label)) return;
    await this.host.log.timed(`fetch ${old.label}`, () => checkouts.fetch(old.label));
  }
  /** Every file is written anew, so that no build of the other side looks up to date. */
  async checkOut(side) {
    if (!this.hasCommands) return;
    await this.host.log.timed(`${side.name}: check out ${side.label}`, async () => {
      const [next, last] = [join2(this.scratch, "next"), join2(this.scratch, "last")];
      await this.checkouts.checkOut(side.files.commit, next);
      if (side === this.old) await this.checkouts.lay(this.new.files.commit, this.copy, next);
      await mkdir2(this.folder, { recursive: true });
      await rename(this.folder, last);
      await rename(next, this.folder);
      this.checkedOut = side;
      await remove(last).catch(() => void 0);
    });
  }
  /** Runs `read` with nothing that tells the release: no version, and of the checkout only the `copy` paths. */
  async readWithoutRelease(side) {
    const aside = join2(this.scratch, "aside");
    await rename(this.folder, aside);
    try {
      for (const { files } of /* @__PURE__ */ new Set([side, this.new])) await this.checkouts.lay(files.commit, this.copy, this.folder);
      const env = { ...this.variablesFor(side, "read"), UPGRADE_VERSION: void 0 };
      const title = `${side.name}: read without the release`;
      return (await this.run(side, "read", { env, title, quiet: true })).printed;
    } finally {
      await remove(this.folder);
      await rename(aside, this.folder);
    }
  }
  async cleanup() {
    return this.checkedOut && (await this.run(this.checkedOut, "cleanup", { signal: this.host.secondSignal })).failure;
  }
  variablesFor(side, phase) {
    return {
      ...inherited(this.host.env),
      ...this.databaseVariables,
      PWD: this.folder,
      // A script that starts with `cd "$GITHUB_WORKSPACE"` must not leave this side's checkout.
      GITHUB_WORKSPACE: this.host.env.GITHUB_WORKSPACE && this.folder,
      UPGRADE_SIDE: side.name,
      UPGRADE_VERSION: versionOf(side),
      UPGRADE_STATE: this.state,
      UPGRADE_TOKEN: phase === "write" ? this.token : void 0
    };
  }
  async run(side, phase, more) {
    const line = this.upgrade[phase];
    if (line === void 0) return { printed: Buffer.alloc(0) };
    const command = {
      title: `${side.name}: ${phase}`,
      line,
      cwd: this.folder,
      env: this.variablesFor(side, phase),
      minutes: this.upgrade["timeout-minutes"],
      signal: this.host.signal,
      printsState: phase === "read"
    };
    return runCommand({ ...command, ...more }, this.processes, this.host.log);
  }
};

// src/upgrade/run.ts
async function planFor({ request, sources, top }) {
  const { repository } = sources;
  const { path, text } = request.config;
  const tags = early(repository.tags());
  const files = new Snapshot(repository, request.commit);
  const fix = `Commit a policy with an \`upgrade\` section: https://github.com/${HOME}/blob/HEAD/docs/upgrade.md`;
  if (text === void 0 && !await files.file(path)) throw new ConfigError(`This commit has no ${quote(path)}.`, fix);
  const loaded = await loadPolicy(files, request);
  const { policy } = loaded;
  if (!policy.upgrade) throw new ConfigError(`${quote(path)} has no \`upgrade\` section.`, fix, { file: path });
  const releases = await findReleases(new History(sources, await tags, loaded), request, top);
  return { ...releases, policy, upgrade: policy.upgrade, top };
}
async function tidyUp({ log, report, atEnd }, workspace) {
  const cleanup = async () => {
    const failure = await workspace.cleanup();
    if (failure) report([cleanupFailed(failure)]);
  };
  const removeFolders = () => log.timed("remove temporary files", () => remove(workspace.scratch));
  for (const step of [cleanup, () => workspace.processes.endAll(), ...atEnd, removeFolders]) {
    await step().catch((thrown) => {
      const message = `The test could not tidy up: ${quote(log.mask(messageOf(thrown)))}.`;
      report([finding("upgrade.cleanup", message, "Remove by hand what it left.")]);
    });
  }
}
async function execute(plan, host, result) {
  const { policy, upgrade, target, previous } = plan;
  const { log, signal } = host;
  log.learnClasses(policy);
  log.say(labelOf(plan), "");
  const waivers = await waiversInForce(policy.waivers, settledVersion(target), previous);
  const report = (findings) => {
    const settled = applyWaivers(findings, waivers).filter((found) => !(signal.aborted && isBlock(found)));
    result.findings = result.findings.concat(settled);
    return settled.some(isBlock);
  };
  const workspace = new Workspace(await makeScratch(host.env), plan, host);
  const { old, state, scratch } = workspace;
  const session = { ...host, policy, upgrade, old, new: workspace.new, state, scratch, report, atEnd: [] };
  try {
    await workspace.prepare();
    const database = upgrade.database && await (await import("./upgrade-database-index.lazy.js")).openDatabaseTest(session);
    workspace.databaseVariables = database?.variables;
    result.compared = await runPhases({ session, workspace, database });
    signal.throwIfAborted();
    if (result.compared === void 0 && !result.findings.some(isBlock)) {
      const message = "The migrations did not finish, so nothing could be compared.";
      throw new NoVerdict(message, "Mend what the warnings name.");
    }
    result.counts = database?.counts;
  } finally {
    await tidyUp(session, workspace);
  }
}
var runUpgrade = (ask, host) => withSignals(async (signals) => {
  const { signal } = signals;
  const result = { findings: [] };
  try {
    const plan = await unlessInterrupted(signal, () => ask().then(planFor));
    result.releases = plan;
    await execute(plan, { ...host, ...signals }, result);
  } catch (thrown) {
    const cause = signal.aborted ? signal.reason : thrown;
    if (!(cause instanceof NoVerdict)) host.debug(cause);
    result.stoppedBy = cause instanceof NoVerdict ? cause.finding : errorFinding(cause);
  }
  return reportOf(result);
});

export {
  Log,
  printReport,
  inertJson,
  runUpgrade
};
