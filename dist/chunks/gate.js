import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  sendFirstRequests
} from "./first-requests.js";
import {
  errorReport,
  unjudgedReport
} from "./checks-unjudged.js";
import {
  History,
  findBaselines,
  gather,
  headingOf,
  judge,
  loadPolicy,
  loadPolicyParser,
  namedTarget,
  pinnedTarget,
  remedy,
  settleTarget,
  settledVersion,
  subjectOf,
  tagsBefore,
  wasReleased
} from "./release-baselines.js";
import {
  waiveCommand
} from "./request.js";
import {
  RUNS_A_BATCH,
  invalidTag,
  namedBranches,
  prefetchTestFiles,
  readGreenLegs,
  readLog,
  readNotes,
  readSections,
  readValue,
  readersOf,
  sameCodeRuns,
  waiversInForce,
  waiversWritten
} from "./checks-index.js";
import {
  compare,
  finalOf,
  isFinal
} from "./checks-migrations-rules-squash.js";
import {
  Snapshot
} from "./repository-snapshot.js";
import {
  readConstant
} from "./checks-surfaces-names.js";
import {
  isBlock
} from "./repository-repository.js";
import {
  guess,
  memo,
  once
} from "./async.js";
import {
  unique
} from "./collections.js";
import {
  ConfigError
} from "./errors.js";
import {
  quoteAll
} from "./text.js";

// src/prefetch.ts
function prefetchLatestRelease({ finals: [latest], sources, loaded }, request) {
  if (!sources.github || !latest || request.tag !== void 0) return;
  guess(sources.repository.commitOf(latest).then((commit) => sources.repository.preload(commit, loaded.path)));
}
function likelyBases(history, tag) {
  const { inLine, older } = tagsBefore(history, tag);
  const [lastOfOlderLine] = older;
  const firstOfOlderLine = lastOfOlderLine && tagsBefore(history, lastOfOlderLine).inLine.at(-1);
  return [inLine.at(-1), lastOfOlderLine, firstOfOlderLine].filter((base) => base !== void 0);
}
async function prefetchTag(history, tag, { subject }) {
  guess(history.record(tag));
  const { files } = await history.open(tag);
  if (history.loaded.file) files.repository.preload(files.commit, history.loaded.path);
  await Promise.all(subject.coverage.versions.map(({ locator }) => readValue(files, locator)));
}
async function prefetchNightly(reader, previous) {
  const { subject, workflows, policy } = reader;
  const { repository } = subject.head.files;
  guess(reader.branches());
  const branches = await namedBranches(reader);
  const run = (await reader.newestRuns()).find((one) => reader.counts(one, branches));
  if (!run) return;
  guess(reader.read(run));
  guess(reader.code.differenceFrom(run.head_sha));
  for (const likely of previous)
    guess(likely.then(async (commit) => commit && repository.relation(run.head_sha, commit)));
  if (policy.junit) guess(workflows.artifacts(run));
  prefetchTestFiles(repository, run.head_sha, policy);
  if (run.conclusion !== "success") return;
  const others = await sameCodeRuns(reader, run.head_sha, run, branches);
  for (const other of others.slice(0, RUNS_A_BATCH)) guess(workflows.jobs(other));
  guess(readGreenLegs(reader, others));
}
async function prefetchAfterRefusal(history, nearest, comparisons) {
  const [next] = history.below(nearest.version);
  if (!next || await history.record(nearest) !== "failure") return void 0;
  const scope = await comparisons.withPrevious(next);
  guess(scope.publishedAnyway());
  guess(gather(scope));
  return history.commitOf(next);
}
function prefetchBaselines(history, target, request, comparisons) {
  if (!history.sources.github) return;
  const [highest] = target.version && target.mode !== "preview" ? history.below(target.version) : history.finals;
  const likelyPrevious = request.previousTag === void 0 && highest ? [history.commitOf(highest), prefetchAfterRefusal(history, highest, comparisons)] : [];
  likelyPrevious.forEach(guess);
  for (const reader of readersOf(comparisons.subject)) guess(prefetchNightly(reader, likelyPrevious));
  if (request.previousTag !== void 0) return;
  if (!highest) return guess(comparisons.withPrevious(void 0).then(gather));
  for (const tag of [highest, ...likelyBases(history, highest)]) guess(prefetchTag(history, tag, comparisons));
  guess(comparisons.withPrevious(highest).then(gather));
}

// src/rehearsal.ts
import { setImmediate as letAnswersIn } from "node:timers/promises";
var POLICY = `formats:
  state: { version: { file: [state.py], symbol: "VERSION" }, migrations: { files: 'db/{to}.sql' } }
surfaces:
  names: { files: names.py, pattern: '(?<name>a)', removed: { note: a } }
`;
var LINE_STARTS = "#-=[*{/012ABCDEFGHIJLMNOPRSTUWabcdefghilmnoprstuw".replace(/./g, "$&_begins_this_line\n".repeat(2));
var LOG = `\uFEFF2027-01-02T03:04:05.0000000Z ##[group]Run pytest
2027-01-02T03:04:05.0000000Z ##[endgroup]
=== test session starts ===
tests/test_upgrade.py . [100%]
=== 1 passed in 0.10s ===
${LINE_STARTS}`;
var CHANGELOG = "## 1.4.0 - 2027-01-02\n\n### Breaking changes\n\n- State moves.\n\n### Fixed\n\n- A breaking typo.\n";
var CONSTANT = '"""The state."""\nimport os\n\n# Moves with each migration.\nVERSION = 2\n\ndef read(state):\n    return state == VERSION\n';
var DELAY_MS = 20;
async function rehearse({ overrides }) {
  if (!overrides["schema-file"]) (await loadPolicyParser()).parsePolicy("sample.yml", POLICY);
  await letAnswersIn();
  readConstant("state.py", CONSTANT, "VERSION");
  await letAnswersIn();
  await readLog([Buffer.from(LOG)], { classes: { compatibility: ["A"], "state-loss": ["B"], infra: ["C"] } });
  await letAnswersIn();
  readNotes(readSections("CHANGELOG.md", CHANGELOG));
}
function rehearseSoon(request) {
  setTimeout(() => guess(rehearse(request)), DELAY_MS).unref();
}

// src/release/tag-past.ts
async function commitBeforePush({ repository }, tag, push) {
  const sha = push?.movedFrom;
  if (sha === void 0) return [];
  const commit = await repository.commitOf({ name: tag, sha, annotated: true }).catch((thrown) => {
    if (thrown instanceof ConfigError) return sha;
    throw thrown;
  });
  return [commit];
}
async function pastOf(sources, { tag, commit }, push) {
  const { github } = sources;
  if (!github || tag === void 0) return {};
  const [beforePush, inRuns] = await Promise.all([commitBeforePush(sources, tag, push), github.commitsRunFor(tag)]);
  const others = unique([...beforePush, ...inRuns ?? []]).filter((other) => other !== commit);
  const records = await Promise.all(others.map((other) => github.record(other, tag)));
  return { passedAt: others.find((_, at) => records[at] === "success"), runsHidden: !inRuns };
}

// src/release/comparisons.ts
var MOST_PASSED_OVER = 8;
function comparisonsOf(history, target, request, progress) {
  const { mode, commit, tag, version, releasePullRequest, past = false } = target;
  const revision = history.revisionAt(commit);
  const head = { ...revision, version, policy: past ? revision.policy : () => Promise.resolve(void 0) };
  const subject = subjectOf(history, {
    policy: history.loaded.policy,
    mode,
    releasePullRequest,
    tag,
    head,
    past,
    options: request,
    progress,
    tagPast: () => pastOf(history.sources, target, request.push)
  });
  async function openThose(tags, test) {
    const found = await Promise.all(tags.map((one) => history.find([one], test)));
    return Promise.all(found.filter((one) => one !== void 0).map(history.open));
  }
  const isReleased = (other) => wasReleased(history, other);
  const isPublished = async (other) => {
    const [record, release] = await Promise.all([history.record(other), history.sources.github?.release(other.name)]);
    return record === "success" || release !== void 0;
  };
  const ceiling = mode === "preview" ? void 0 : version;
  const isPreRelease = ({ version: other }) => !isFinal(other) && !history.isWithdrawn(other) && (!ceiling || compare(other, ceiling) < 0 && compare(finalOf(other), finalOf(ceiling)) === 0);
  async function wasShipped(other) {
    const [record = "success", relation = "ancestor"] = await Promise.all([
      history.record(other),
      ceiling ? void 0 : history.sources.repository.relation(await history.commitOf(other), commit)
    ]);
    return record === "success" && relation === "ancestor";
  }
  const scopeFor = async (baseline, changesOnly) => {
    const isAboveBaseline = (other) => !baseline || compare(other.version, baseline.version) > 0;
    return {
      ...subject,
      subject,
      previous: baseline && await history.open(baseline),
      changesOnly,
      earlierInLine: once(() => openThose(baseline ? tagsBefore(history, baseline).inLine : [], isReleased)),
      preReleases: once(
        () => openThose(
          changesOnly ? [] : history.versions.filter(isAboveBaseline).filter(isPreRelease).slice(0, MOST_PASSED_OVER),
          wasShipped
        )
      ),
      publishedAnyway: once(
        () => openThose(
          version ? history.below(version).filter(isAboveBaseline).slice(0, MOST_PASSED_OVER) : [],
          isPublished
        )
      )
    };
  };
  return {
    subject,
    withPrevious: memo((baseline) => scopeFor(baseline, false)),
    withNearest: memo((baseline) => scopeFor(baseline, true))
  };
}

// src/gate.ts
function noticesOf({ refused }) {
  const names = quoteAll(refused.map(({ name }) => name));
  return refused.length ? [{ text: `${names} did not pass the gate, and so is not the previous release.` }] : [];
}
async function waiversFor(history, target, scope, { previous, nearest }) {
  const version = settledVersion(target);
  const inForce = await waiversInForce(await waiversWritten(scope), version, scope.previous);
  if (!nearest || !inForce.length) return inForce;
  const passedOver = [nearest, ...history.below(nearest.version)].filter(
    (tag) => !previous || compare(tag.version, previous.version) > 0
  );
  const latest = await history.find(passedOver, (tag) => wasReleased(history, tag));
  return latest ? waiversInForce(inForce, version, await history.open(latest)) : inForce;
}
async function judgeBesideBase(given, request, sources, base) {
  const previousTag = given.previous.scope.previous?.label ?? "none";
  const ofBase = { ...request, commit: base, base: void 0, previousTag };
  const { report } = await runGate(ofBase, sources, { progress: () => void 0 });
  const [cause] = report.verdict === "error" ? report.findings : [];
  const text = `The base could not be judged, so it may have these faults too: ${cause?.message ?? ""}`;
  return { ...judge({ ...given, onBase: report.findings }), notices: cause ? [{ text }] : [] };
}
async function gatherAndJudge(history, target, request, { progress }) {
  const comparisons = comparisonsOf(history, target, request, progress);
  prefetchBaselines(history, target, request, comparisons);
  const baselines = await findBaselines(history, target, request.previousTag);
  const scope = await comparisons.withPrevious(baselines.previous);
  const [previous, nearest, waivers] = await Promise.all([
    gather(scope),
    baselines.nearest && comparisons.withNearest(baselines.nearest).then(gather),
    waiversFor(history, target, scope, baselines)
  ]);
  const given = { previous, nearest, waivers, tagFor: (version) => history.tagFor(version) };
  let judged = judge(given);
  const mended = await remedy(previous, judged.findings);
  if (mended) judged = judge({ ...given, previous: mended });
  if (judged.verdict === "block" && request.base && !settledVersion(target))
    judged = await judgeBesideBase(given, request, history.sources, request.base);
  return { ...judged, notices: [...noticesOf(baselines), ...judged.notices ?? []] };
}
async function runGate(request, sources, observer) {
  const { repository } = sources;
  let target = request.push && pinnedTarget(request);
  try {
    sendFirstRequests(request, sources);
    if (sources.github) rehearseSoon(request);
    target = await namedTarget(sources, request);
    const loaded = await loadPolicy(
      new Snapshot(repository, request.policyCommit ?? target?.commit ?? request.commit),
      request
    );
    const history = new History(sources, await repository.tags(), loaded);
    prefetchLatestRelease(history, request);
    target = await settleTarget(history, request, target);
    if (target.tag !== void 0 && !target.version) {
      const cause = invalidTag(target.tag, loaded.policy, history.parse(target.tag));
      return { target, report: unjudgedReport("block", cause, "The tag is not a version.", headingOf(target)) };
    }
    observer.onTarget?.(target);
    const { verdict, ...judged } = await gatherAndJudge(history, target, request, observer);
    const canWaive = !target.past && judged.findings.some((found) => isBlock(found) && found.waivable);
    const waive = canWaive ? waiveCommand(request, sources, judged.previousTag) : void 0;
    return { target, report: { verdict, ...headingOf(target), ...judged, waive } };
  } catch (thrown) {
    observer.onError?.(thrown);
    return { target, report: errorReport(thrown, headingOf(target)) };
  }
}

export {
  runGate
};
