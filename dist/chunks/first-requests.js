import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  NIGHTLY_WORKFLOW,
  workflowFile
} from "./repository-repository.js";
import {
  guess
} from "./async.js";

// src/first-requests.ts
function sendFirstRequests(request, { repository, github }) {
  const { commit, base, tag, pinned, config, overrides } = request;
  if (!github) return;
  if (tag !== void 0 || !request.pullRequest) {
    guess(github.workflows.runs(workflowFile(overrides["nightly-workflow"] ?? NIGHTLY_WORKFLOW), () => true));
    guess(github.workflows.defaultBranch());
  }
  guess(repository.tags());
  repository.preload(commit, config.path);
  const announcing = tag === void 0 ? [commit, ...base ? [base] : []] : [];
  for (const one of announcing) repository.preload(one, overrides.changelog ?? "CHANGELOG.md");
  if (tag !== void 0) guess(github.commitsRunFor(tag));
  if (tag !== void 0 && pinned === "release") guess(github.record(commit, tag));
}

export {
  sendFirstRequests
};
