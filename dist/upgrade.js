import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  Log,
  printReport,
  runUpgrade
} from "./chunks/upgrade-run.js";
import "./chunks/upgrade-state.js";
import "./chunks/release-baselines.js";
import "./chunks/policy-schema.js";
import {
  git
} from "./chunks/repository-git-process.js";
import "./chunks/upgrade-session.js";
import {
  gitHubRepository,
  readEvent,
  toolkit
} from "./chunks/action-event.js";
import {
  docsUrl,
  publish
} from "./chunks/report-summary.js";
import {
  Client,
  gitHubSources
} from "./chunks/github-sources.js";
import "./chunks/github-releases.js";
import "./chunks/home.js";
import "./chunks/repository-blob-cache.js";
import {
  tagName
} from "./chunks/request.js";
import "./chunks/checks-index.js";
import "./chunks/checks-migrations-rules-squash.js";
import "./chunks/test-output-runners-node-test.js";
import "./chunks/checks-upgrade-codes.js";
import "./chunks/checks-migrations-folders-match.js";
import "./chunks/source-template.js";
import "./chunks/repository-snapshot.js";
import "./chunks/checks-surfaces-names.js";
import "./chunks/source-pattern.js";
import "./chunks/format-version.js";
import "./chunks/source-constants-definitions.js";
import "./chunks/pairing.js";
import "./chunks/source-lexer-indentation.js";
import {
  exit
} from "./chunks/exit.js";
import "./chunks/report-terminal.js";
import {
  POLICY_PATH
} from "./chunks/repository-repository.js";
import "./chunks/zod-v4-mini-schemas.js";
import "./chunks/clock.js";
import {
  cleanPath
} from "./chunks/glob.js";
import "./chunks/checks-protos-reader-model.js";
import "./chunks/source-structured.js";
import "./chunks/checks-migrations-edits-text.js";
import "./chunks/source-structured-parsers.js";
import "./chunks/source-source.js";
import "./chunks/source-lexer-tokens.js";
import "./chunks/source-lexer-scan.js";
import "./chunks/source-languages-index.js";
import "./chunks/source-text-builder.js";
import "./chunks/limits.js";
import "./chunks/async.js";
import "./chunks/collections.js";
import {
  ConfigError,
  stackOf
} from "./chunks/errors.js";
import "./chunks/text.js";
import "./chunks/runtime.js";

// src/upgrade/action.ts
var OUTPUTS = ["verdict", "reasons", "warnings", "previous-tag", "report"];
async function questionOf(runner, token) {
  if (runner.context.eventName === "pull_request_target") {
    const message = "The upgrade test runs the project's commands, which `pull_request_target` would trust with secrets.";
    throw new ConfigError(message, "Run it on `pull_request`.");
  }
  const event = readEvent(runner, void 0);
  const found = await git(runner.env.GITHUB_WORKSPACE ?? ".", "rev-parse", "--show-toplevel", "HEAD");
  const [top, commit] = found.output.split("\n");
  if (!found.ok || !top || !commit) {
    throw new ConfigError(
      "The workspace holds no checkout.",
      "Run `actions/checkout` before this step, with no `path`."
    );
  }
  const request = {
    // What the event says of branches does not hold for a checkout of something else.
    ...commit === event.commit && event,
    commit,
    config: { path: cleanPath(runner.input("config") || POLICY_PATH) },
    overrides: {},
    previousTag: tagName(runner.input("previous-tag") || void 0),
    ifNoRelease: "preview",
    waitMinutes: 0,
    startNightly: false
  };
  const client = new Client({ url: event.apiUrl, repository: event.repository, token });
  return { request, sources: { repository: gitHubRepository(client), github: gitHubSources(client) }, top };
}
function withToken({ env, context, setSecret }, token) {
  const basic = Buffer.from(`x-access-token:${token}`).toString("base64");
  for (const secret of [token, basic]) setSecret(secret);
  const first = Number(env.GIT_CONFIG_COUNT ?? 0);
  const settings = ["", `AUTHORIZATION: basic ${basic}`].flatMap((value, at) => [
    [`GIT_CONFIG_KEY_${first + at}`, `http.${context.serverUrl}/.extraheader`],
    [`GIT_CONFIG_VALUE_${first + at}`, value]
  ]);
  return { ...Object.fromEntries(settings), GIT_CONFIG_COUNT: String(first + 2) };
}
async function runUpgradeAction(runner) {
  const token = runner.input("github-token");
  const log = new Log({ write: (text) => runner.log(text.slice(0, -1)) });
  const report = await runUpgrade(() => questionOf(runner, token), {
    env: runner.env,
    gitVariables: token ? withToken(runner, token) : {},
    log,
    debug: (thrown) => runner.debug(stackOf(thrown))
  });
  printReport(report, log);
  const publisher = {
    ...runner,
    log: () => void 0,
    // Annotations are in the log too.
    annotate: (level, text, annotation) => runner.annotate(level, log.defuse(text), annotation),
    setOutput(name, value) {
      if (OUTPUTS.includes(name)) runner.setOutput(name, value);
    }
  };
  const repository = `${runner.context.serverUrl}/${runner.env.GITHUB_REPOSITORY ?? ""}`;
  await publish(publisher, report, { docs: docsUrl(runner), repository });
  return report.verdict === "pass";
}

// src/upgrade/main.ts
process.exitCode = 1;
await exit(await runUpgradeAction(toolkit) ? 0 : 1);
