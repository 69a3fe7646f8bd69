import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  openClone
} from "./repository-git.js";
import {
  git
} from "./repository-git-process.js";
import {
  parseWaitMinutes,
  tagName
} from "./request.js";
import {
  runGate
} from "./repository-blob-cache.js";
import {
  POLICY_FLAGS,
  debugLog,
  fit,
  paint,
  policyArguments,
  print,
  progress,
  readLocal,
  waitProgress
} from "./cli-terminal.js";
import {
  renderText,
  toJson
} from "./policy-overrides.js";
import {
  POLICY_PATH
} from "./policy-schema.js";
import "./checks-migrations-tools-index.js";
import "./source-decode.js";
import "./glob.js";
import "./checks-surfaces-names.js";
import "./format-version.js";
import "./checks-surfaces-pairs.js";
import "./test-output-marks.js";
import "./source-pattern.js";
import "./clock.js";
import "./limits.js";
import {
  ConfigError
} from "./errors.js";
import "./source-source.js";
import {
  early,
  quote,
  quoteAll
} from "./async.js";
import "./runtime.js";

// src/cli/check.ts
var grammar = {
  values: ["ref", "repo", "previous-tag", "notes", "notes-file", "wait-minutes", ...POLICY_FLAGS],
  switches: ["offline", "start-nightly", "json", "debug"],
  positionals: 1
};
async function uncommitted(top) {
  const { output } = await git(top, "status", "--porcelain", "--no-renames", "-z");
  return output.split("\0").filter(Boolean).map((line) => line.slice(3));
}
async function judge(args) {
  const { value, has, positionals } = args;
  const waitMinutes = parseWaitMinutes(value("wait-minutes"));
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
  const tag = tagName(positionals[0]);
  const elsewhere = has("ref") && tag !== void 0 && await repository.resolve(`refs/tags/${tag}`) !== commit;
  const notesFile = value("notes-file");
  const request = {
    ...await policyArguments(args, repository.top),
    commit,
    tag,
    pinned: elsewhere ? "candidate" : void 0,
    ifNoRelease: "preview",
    previousTag: tagName(value("previous-tag")),
    notes: notesFile ? await readLocal(notesFile) : value("notes"),
    waitMinutes,
    startNightly: has("start-nightly")
  };
  const { report } = await runGate(
    request,
    { repository, github: (await remote)?.github },
    { progress: waitProgress, onError: debugLog(args) }
  );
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
