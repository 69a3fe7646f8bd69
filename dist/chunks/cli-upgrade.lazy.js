import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  questionOf,
  uncommittedChanges
} from "./cli-check.js";
import "./repository-default-branch.js";
import "./repository-git.js";
import "./gate.js";
import "./first-requests.js";
import {
  debugLog,
  paint,
  print,
  progress,
  streams
} from "./cli-terminal.js";
import "./checks-unjudged.js";
import {
  Log,
  inertJson,
  printReport,
  runUpgrade
} from "./upgrade-run.js";
import "./upgrade-state.js";
import "./release-baselines.js";
import "./policy-schema.js";
import "./repository-git-process.js";
import "./upgrade-session.js";
import "./home.js";
import "./repository-blob-cache.js";
import "./request.js";
import "./checks-index.js";
import "./checks-migrations-rules-squash.js";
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
import "./report-terminal.js";
import "./repository-repository.js";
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
import {
  once
} from "./async.js";
import "./collections.js";
import "./errors.js";
import "./text.js";
import "./runtime.js";

// src/cli/upgrade.ts
var grammar = {
  values: ["ref", "repo", "previous-tag", "config"],
  switches: ["offline", "json", "debug"],
  positionals: 0
};
process.stderr.on("error", () => void 0);
async function run(args) {
  const screen = args.has("json") ? { write: (text) => streams.error.write(text) } : { write: print, paint };
  const log = new Log({ ...screen, progress: streams.error.isTTY ? progress : void 0 });
  const question = once(() => questionOf(args));
  const ask = () => question().then((asked) => ({ ...asked, top: asked.sources.repository.top }));
  const gitVariables = args.has("offline") ? { GIT_ALLOW_PROTOCOL: "file" } : {};
  const [tested, notices] = await Promise.all([
    runUpgrade(ask, { env: process.env, gitVariables, log, debug: debugLog(args) }),
    question().then(uncommittedChanges).catch(() => [])
  ]);
  const report = { ...tested, notices };
  printReport(report, log);
  if (args.has("json")) print(inertJson(report, log));
  return { verdict: report.verdict };
}
export {
  grammar,
  run
};
