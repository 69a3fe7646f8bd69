import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  openClone
} from "./repository-git.js";
import {
  runGate
} from "./gate.js";
import "./checks-judge.js";
import "./repository-repository.js";
import {
  POLICY_FLAGS,
  fit,
  paint,
  policyArguments,
  print,
  progress,
  readLocal,
  usageError
} from "./cli-terminal.js";
import {
  toJson
} from "./report-report.js";
import {
  renderText
} from "./policy-overrides.js";
import "./readers-paste.js";
import {
  POLICY_PATH
} from "./policy-schema.js";
import "./checks-nightly-results-marks.js";
import "./checks-nightly-results-evidence.js";
import "./readers-source.js";
import {
  git
} from "./repository-git-process.js";
import "./clock.js";
import "./zod-v4-mini-schemas.js";
import {
  ConfigError,
  early,
  quote,
  quoteAll
} from "./limits.js";
import "./runtime.js";

// src/cli/check.ts
var grammar = {
  values: ["ref", "repo", "previous-tag", "notes", "notes-file", "wait-minutes", ...POLICY_FLAGS],
  switches: ["offline", "json"],
  positionals: 1
};
async function uncommitted(top) {
  const { output } = await git(top, "status", "--porcelain", "--no-renames", "-z");
  return output.split("\0").filter(Boolean).map((line) => line.slice(3));
}
async function judge(args) {
  const { value, has, positionals } = args;
  const minutes = value("wait-minutes") ?? "0";
  if (!/^\d+(\.\d+)?$/.test(minutes)) throw usageError("`--wait-minutes` needs a number.");
  const remote = has("offline") ? void 0 : early(import("./cli-remote.lazy.js").then(({ connect }) => connect(value("repo"))));
  const published = remote && early(remote.then(({ tags }) => tags()));
  const repository = await openClone(".", published);
  const dirty = early(uncommitted(repository.top));
  const ref = value("ref") ?? "HEAD";
  const commit = await repository.resolve(ref);
  if (!commit)
    throw new ConfigError(
      `${quote(ref)} is not a commit of this git repository.`,
      "Commit first, or name a commit with `--ref`."
    );
  const tag = positionals[0]?.replace(/^refs\/tags\//, "");
  const elsewhere = has("ref") && tag !== void 0 && await repository.resolve(`refs/tags/${tag}`) !== commit;
  const notesFile = value("notes-file");
  const request = {
    ...await policyArguments(args, repository.top),
    commit,
    tag,
    pinned: elsewhere ? "candidate" : void 0,
    ifNoRelease: "preview",
    previousTag: value("previous-tag"),
    notes: notesFile ? await readLocal(notesFile) : value("notes"),
    waitMinutes: Number(minutes)
  };
  const { report } = await runGate(request, { ...await remote, repository }, { progress });
  progress("");
  const unjudged = (await dirty).filter((path) => request.config.text === void 0 || path !== request.config.path);
  const hint = unjudged.includes(POLICY_PATH) ? ` To try the policy as it is now, pass ${quote(`--config ${POLICY_PATH}`)}.` : "";
  const notices = unjudged.length ? [{ text: `Uncommitted changes were not judged: ${quoteAll(unjudged, 3)}.${hint}` }] : [];
  return { ...report, notices: [...report.notices, ...notices] };
}
async function run(args) {
  const report = await judge(args);
  if (args.has("json")) print(toJson(report));
  else if (report.verdict !== "error") print(fit(renderText(report, paint)));
  return report;
}
export {
  grammar,
  run
};
