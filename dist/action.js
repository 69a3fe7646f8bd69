import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  readAccess,
  readSettings
} from "./chunks/action-inputs.js";
import {
  sendFirstRequests
} from "./chunks/first-requests.js";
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
import "./chunks/request.js";
import {
  exit
} from "./chunks/exit.js";
import "./chunks/report-terminal.js";
import {
  errorFinding
} from "./chunks/repository-repository.js";
import "./chunks/zod-v4-mini-schemas.js";
import {
  sleep
} from "./chunks/clock.js";
import "./chunks/glob.js";
import "./chunks/limits.js";
import "./chunks/async.js";
import "./chunks/collections.js";
import {
  GitHubError
} from "./chunks/errors.js";
import "./chunks/text.js";
import "./chunks/runtime.js";

// src/action/start.ts
var SENDING_MS = 5;
function expectingTags(repository) {
  const tags = async () => {
    const listed = await repository.tags();
    if (listed.length) return listed;
    throw new GitHubError(
      "GitHub lists no tags, not even the one that started this run.",
      "If it was deleted, push it again. Otherwise run the gate again."
    );
  };
  return { ...repository, tags };
}
async function start(runner, connect) {
  const { token, tag, readOnly } = readAccess(runner);
  if (token) runner.setSecret(token);
  const event = readEvent(runner, tag);
  const client = connect({ url: event.apiUrl, repository: event.repository, token });
  const repository = event.pinned ? expectingTags(gitHubRepository(client)) : gitHubRepository(client);
  const sources = { repository, github: gitHubSources(client) };
  try {
    sendFirstRequests({ ...event, ...readSettings(runner) }, sources);
  } catch {
  }
  await sleep(SENDING_MS);
  return { event, client, sources, readOnly };
}

// src/action/run.ts
async function runAction(runner, connect = (api) => new Client(api)) {
  const starting = start(runner, connect);
  const started = await starting.catch(() => void 0);
  const { reportOn } = await import("./chunks/action-verdict.lazy.js");
  const report = await reportOn(runner, starting);
  await publish(runner, report, { docs: docsUrl(runner), repository: started?.event.webUrl });
  return report.verdict === "pass";
}

// src/action/main.ts
process.exitCode = 1;
var passed = await runAction(toolkit).catch(
  (thrown) => toolkit.annotate("error", errorFinding(thrown).message, {})
);
await exit(passed === true ? 0 : 1);
