import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  runGate
} from "./gate.js";
import {
  readSettings
} from "./action-inputs.js";
import "./first-requests.js";
import {
  errorReport
} from "./checks-unjudged.js";
import {
  headingOf,
  pinnedTarget
} from "./release-baselines.js";
import "./policy-schema.js";
import {
  log
} from "./report-summary.js";
import {
  deleteTag,
  hasReleaseOrDraft,
  peel,
  readRecordStates,
  readRef,
  recordContext,
  writeStatus
} from "./github-releases.js";
import "./home.js";
import "./request.js";
import "./checks-index.js";
import {
  compare,
  isFinal,
  parseTag
} from "./checks-migrations-rules-squash.js";
import "./test-output-runners-node-test.js";
import "./checks-upgrade-codes.js";
import "./checks-migrations-folders-match.js";
import "./source-template.js";
import "./repository-snapshot.js";
import "./checks-surfaces-names.js";
import "./source-pattern.js";
import "./format-version.js";
import "./source-constants-definitions.js";
import "./pairing.js";
import "./source-lexer-indentation.js";
import {
  headline
} from "./report-terminal.js";
import {
  codesOf,
  errorFinding
} from "./repository-repository.js";
import "./zod-v4-mini-schemas.js";
import "./clock.js";
import "./glob.js";
import "./checks-protos-reader-model.js";
import "./source-structured.js";
import "./checks-migrations-edits-text.js";
import "./source-structured-parsers.js";
import "./source-source.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import "./async.js";
import "./collections.js";
import {
  GitHubError,
  stackOf
} from "./errors.js";
import {
  quote,
  shellWord
} from "./text.js";
import "./runtime.js";

// src/release/later-release.ts
var NEAREST_TRIED = 3;
function tagsAbove(tags, name, version) {
  const written = name.slice(0, name.lastIndexOf(version.text));
  const prefix = written === "" || written === "v" ? void 0 : written;
  return tags.flatMap((tag) => {
    const other = parseTag(tag.name, prefix);
    return other && (isFinal(other) || !isFinal(version)) && compare(other, version) > 0 ? [{ tag, other }] : [];
  }).sort((a, b) => compare(a.other, b.other)).map(({ tag }) => tag);
}
async function laterRelease({ repository, github }, target, { evenUnjudged = false } = {}) {
  if (target.tag === void 0 || !target.version) return void 0;
  const above = tagsAbove(await repository.tags(), target.tag, target.version);
  const tried = above.filter((_, at) => at < NEAREST_TRIED || at === above.length - 1);
  async function containsIt(tag) {
    const commit = await repository.commitOf(tag);
    const [relation, record] = await Promise.all([
      repository.relation(target.commit, commit),
      github?.record(commit, tag.name)
    ]);
    const isRefused = evenUnjudged ? record === "failure" : record !== void 0 && record !== "success";
    return !isRefused && (relation === "same" || relation === "ancestor");
  }
  const answers = await Promise.all(tried.map(containsIt));
  return tried.find((_, at) => answers[at])?.name;
}

// src/action/blocked-tag.ts
function reasonToKeep(target, report, event) {
  if (target.predatesGate) return "it is from before the gate";
  if (event.commit !== target.commit) return "this run is for another commit, so the tag may be an old one";
  if (event.push?.movedFrom) return "it was force-pushed, and users may have what it pointed at";
  if (report.nightlyUnderWay || codesOf(report, "block").includes("nightly.pending"))
    return "the nightly may still pass";
  return void 0;
}
function blockedTag(target, report, event, sources) {
  if (report.verdict !== "block" || target?.mode !== "release" || !target.version || !target.tag) return void 0;
  return {
    tag: target.tag,
    commit: target.commit,
    keep: reasonToKeep(target, report, event),
    laterRelease: () => laterRelease(sources, target, { evenUnjudged: true })
  };
}
async function inspect(client, blocked) {
  const { tag, commit, keep } = blocked;
  if (keep) return { keep };
  const [states, released, later] = await Promise.all([
    readRecordStates(client, commit, tag),
    hasReleaseOrDraft(client, tag),
    blocked.laterRelease()
  ]);
  if (states.includes("success")) return { keep: "it once passed the gate, and stays on record as released" };
  if (released) return { keep: "it has a GitHub Release" };
  if (later) return { keep: `the later release ${quote(later)} contains it` };
  const ref = await readRef(client, `tags/${tag}`);
  if (!ref) return { keep: "it is already gone" };
  const peeled = await peel(client, ref);
  if (peeled.commit !== commit) return { keep: "it has moved to another commit" };
  return { message: ref.annotated ? peeled.message ?? "" : void 0 };
}
var adviseDeletion = ({ tag }, lead = "") => ({
  text: `${lead}Unless you have published it, or mean to run the gate again on this same commit, delete the tag. Once its record expires, it could pass for a release.`,
  command: `git push origin --delete ${shellWord(`refs/tags/${tag}`)} && git tag -d ${shellWord(tag)}`
});
async function adviseOn(client, blocked) {
  const { keep } = await inspect(client, blocked).catch(() => ({ keep: "GitHub did not say whether it is in use" }));
  return keep ? { text: `Leave ${quote(blocked.tag)} as it is: ${keep}.` } : adviseDeletion(blocked);
}
function restoreCommand({ tag, commit }, message) {
  const annotation = message === void 0 ? "" : ` -a --cleanup=verbatim -m ${shellWord(message)}`;
  return [
    // The tag may have been all that led to the commit.
    `git fetch origin ${commit}`,
    `git tag -f${annotation} ${shellWord(tag)} ${commit}`,
    `git push origin ${shellWord(`refs/tags/${tag}`)}`
  ].join("\n");
}
async function deleteBlockedTag(client, blocked, announce) {
  const tag = quote(blocked.tag);
  const { keep, message } = await inspect(client, blocked).catch((thrown) => ({
    keep: `GitHub did not say whether it is in use. ${errorFinding(thrown).message.replace(/\.$/, "")}`,
    message: void 0
  }));
  if (keep) return { text: `${tag} was not deleted: ${keep}.` };
  const command = restoreCommand(blocked, message);
  const wayBack = `It stood at ${quote(blocked.commit)}. To restore it:`;
  announce(`Deleting ${tag}. To restore it:
${command}`);
  try {
    await deleteTag(client, blocked.tag);
    return { text: `${tag} was deleted from GitHub. ${wayBack}`, command };
  } catch (thrown) {
    const remains = await readRef(client, `tags/${blocked.tag}`).then(Boolean, () => true);
    if (!remains) return { text: `${tag} is gone from GitHub. ${wayBack}`, command };
    const failure = errorFinding(thrown);
    const cure = failure.code === "error.config" ? failure.fix : "A ruleset may protect it.";
    return adviseDeletion(blocked, `${tag} could not be deleted. ${failure.message} ${cure} `);
  }
}

// src/action/statuses.ts
var STATES = { pass: "success", block: "failure", error: "error" };
var gateContext = ({ tagPrefix }) => tagPrefix && tagPrefix !== "v" ? `release-gate (${tagPrefix})` : "release-gate";
var describe = (report) => [headline(report), codesOf(report, "block").join(", ")].filter(Boolean).join(": ");
var recordedTag = ({ mode, tag, predatesGate }) => mode === "release" && !predatesGate ? tag : void 0;
var failureOf = (write) => write.then(() => void 0, errorFinding);
function afterFailure(report, failure) {
  if (!failure) return report;
  if (report.verdict === "pass") return { ...report, verdict: "error", findings: [failure, ...report.findings] };
  const notice = { text: `The status could not be set. ${failure.message} ${failure.fix}` };
  return { ...report, notices: [...report.notices, notice] };
}
var Statuses = class {
  /** `recordAtStart` gives a record as it stood when the run began. */
  constructor(client, runUrl, recordAtStart, mayBeRefused) {
    this.client = client;
    this.runUrl = runUrl;
    this.recordAtStart = recordAtStart;
    this.mayBeRefused = mayBeRefused;
  }
  client;
  runUrl;
  recordAtStart;
  mayBeRefused;
  begun;
  /** A run that dies from here on leaves `pending`, so its tag does not pass for a release. */
  begin(target) {
    this.begun = failureOf(this.record(target, "pending", "The gate is judging this tag."));
  }
  /** Returns the report as it stands once GitHub has taken, or refused, the result. */
  async finish(target, judged) {
    if (target.mode === "preview" || !target.version) return judged;
    const failedToBegin = await this.begun;
    const report = judged.verdict === "pass" ? afterFailure(judged, failedToBegin) : judged;
    const [statusFailure, recordFailure] = await Promise.all([
      failureOf(this.status(target, report)),
      failureOf(this.record(target, STATES[report.verdict], describe(report)))
    ]);
    const final = afterFailure(report, statusFailure ?? recordFailure);
    if (final.verdict !== report.verdict) await failureOf(this.status(target, final));
    return final;
  }
  async status(target, report) {
    if (target.prefixUnknown) return;
    await this.write(target, gateContext(target), STATES[report.verdict], describe(report));
  }
  async record(target, state, description) {
    const tag = recordedTag(target);
    if (tag === void 0) return;
    if (state !== "success" && !await this.mayBeRefused(target)) return;
    const write = (value, text) => this.write(target, recordContext(tag), value, text);
    if (state === "pending" || state === "success") {
      if (await this.recordAtStart(target.commit, tag) !== "success") await write(state, description);
      return;
    }
    const states = await readRecordStates(this.client, target.commit, tag);
    if (!states.includes("success")) await write(state, description);
    else if (states[0] !== "success") await write("success", "Another run passed this tag.");
  }
  write({ commit }, context, state, description) {
    return writeStatus(this.client, commit, { context, state, description, url: this.runUrl });
  }
};

// src/action/verdict.ts
async function judgeEvent(runner, event, sources, statuses) {
  try {
    const settings = readSettings(runner);
    const startsNothing = statuses === void 0 || event.afterWorkflow;
    const judged = await runGate({ ...event, ...settings, startsNothing }, sources, {
      onTarget: (target) => statuses?.begin(target),
      progress: (line) => log(runner, line),
      onError: (thrown) => runner.debug(stackOf(thrown))
    });
    return { ...judged, deleteTag: settings.deleteTag };
  } catch (thrown) {
    const target = event.push && pinnedTarget(event);
    return { report: errorReport(thrown, headingOf(target)), target };
  }
}
async function gate(runner, { event, client, sources, readOnly }) {
  const mayBeRefused = (target2) => laterRelease(sources, target2).then(
    (later) => later === void 0,
    () => event.push !== void 0
  );
  const statuses = readOnly ? void 0 : new Statuses(client, event.runUrl, sources.github.record, mayBeRefused);
  const { report: judged, target, deleteTag: deleteTag2 } = await judgeEvent(runner, event, sources, statuses);
  const blocked = blockedTag(target, judged, event, sources);
  const deleting = deleteTag2 && !readOnly;
  const [report, advice] = await Promise.all([
    target && statuses ? statuses.finish(target, judged) : judged,
    blocked && !deleting ? adviseOn(client, blocked) : void 0
  ]);
  const aboutTag = blocked && deleting ? await deleteBlockedTag(client, blocked, (text) => log(runner, text)) : advice;
  const notices = report.notices.concat(aboutTag ?? []);
  if (readOnly) notices.push({ text: "This run is read-only: it set no status and deleted nothing." });
  return { ...report, notices };
}
function cancelledReport(event) {
  const cause = new GitHubError(
    "The run was cancelled, or timed out, before the gate gave a verdict.",
    "Run the gate again. If it was waiting for the nightly, keep `wait-minutes` below the job's `timeout-minutes`."
  );
  return errorReport(cause, headingOf(pinnedTarget(event)));
}
async function reportOn(runner, starting) {
  try {
    const started = await starting;
    return await Promise.race([gate(runner, started), runner.cancelled.then(() => cancelledReport(started.event))]);
  } catch (thrown) {
    runner.debug(stackOf(thrown));
    return errorReport(thrown, {});
  }
}
export {
  reportOn
};
