import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  branchOf,
  defaultBranchIn
} from "./repository-default-branch.js";
import {
  openClone
} from "./repository-git.js";
import {
  runGate
} from "./gate.js";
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
  git
} from "./repository-git-process.js";
import {
  parseWaitMinutes,
  tagName
} from "./request.js";
import {
  renderText
} from "./report-terminal.js";
import {
  POLICY_PATH,
  toJson
} from "./repository-repository.js";
import {
  early
} from "./async.js";
import {
  ConfigError
} from "./errors.js";
import {
  quote,
  quoteAll
} from "./text.js";

// src/cli/request.ts
async function branchesOf(clone, ref) {
  const [named, defaultBranch] = await Promise.all([
    git(clone.top, "rev-parse", "--verify", "--symbolic-full-name", "--end-of-options", ref),
    defaultBranchIn(clone)
  ]);
  return { branch: branchOf(named.output), defaultBranch };
}
async function questionOf(args) {
  const { value, has, positionals } = args;
  const waitMinutes = parseWaitMinutes(value("wait-minutes"));
  const remote = has("offline") ? void 0 : early(import("./cli-remote.lazy.js").then(({ connect }) => connect(value("repo"))));
  const published = remote && early(remote.then(({ tags }) => tags()));
  const repository = await openClone(".", published);
  const ref = value("ref") ?? "HEAD";
  const tag = tagName(positionals[0]);
  const [commit, branches] = await Promise.all([repository.resolve(ref), tag ? {} : branchesOf(repository, ref)]);
  if (!commit)
    throw new ConfigError(
      `${quote(ref)} is not a commit of this git repository.`,
      "Commit first, or name a commit with `--ref`."
    );
  const tagIsElsewhere = has("ref") && tag !== void 0 && await repository.resolve(`refs/tags/${tag}`) !== commit;
  const notesFile = value("notes-file");
  const request = {
    ...await policyArguments(args, repository.top),
    ...branches,
    commit,
    tag,
    pinned: tagIsElsewhere ? "candidate" : void 0,
    ifNoRelease: "preview",
    previousTag: tagName(value("previous-tag")),
    notes: notesFile ? await readLocal(notesFile) : value("notes"),
    waitMinutes,
    startNightly: has("start-nightly")
  };
  return { request, sources: { repository, github: (await remote)?.github } };
}

// src/cli/check.ts
var grammar = {
  values: ["ref", "repo", "previous-tag", "notes", "notes-file", "wait-minutes", ...POLICY_FLAGS],
  switches: ["offline", "start-nightly", "json", "debug"],
  positionals: 1
};
async function uncommittedChanges({ request: { config }, sources }) {
  const { output } = await git(sources.repository.top, "status", "--porcelain", "--no-renames", "-z");
  const changed = output.split("\0").map((entry) => entry.slice(3));
  const unjudged = changed.filter((path) => path && (config.text === void 0 || path !== config.path));
  const hint = unjudged.includes(POLICY_PATH) ? ` To try the policy as it is now, pass ${quote(`--config ${POLICY_PATH}`)}.` : "";
  return unjudged.length ? [{ text: `Uncommitted changes were not judged: ${quoteAll(unjudged)}.${hint}` }] : [];
}
async function ask(question, args) {
  const [{ report }, uncommitted] = await Promise.all([
    runGate(question.request, question.sources, { progress: waitProgress, onError: debugLog(args) }),
    uncommittedChanges(question)
  ]);
  progress("");
  return { ...report, notices: [...report.notices, ...uncommitted] };
}
function show(report, args) {
  if (args.has("json")) print(toJson(report));
  else if (report.verdict !== "error") print(fit(renderText(report, paint)));
  return report;
}
var run = async (args) => show(await ask(await questionOf(args), args), args);

export {
  questionOf,
  grammar,
  uncommittedChanges,
  ask,
  show,
  run
};
