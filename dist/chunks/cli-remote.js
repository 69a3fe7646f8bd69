import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  git
} from "./repository-git-process.js";
import {
  Client,
  gitHubSources
} from "./github-sources.js";
import {
  listTags
} from "./github-releases.js";
import {
  once
} from "./async.js";
import {
  ConfigError
} from "./errors.js";
import {
  quote
} from "./text.js";

// src/cli/remote.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
var NAME = /^[\w.-]+\/[\w.-]+$/;
var HOST = /^(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/:]{2,}:)/;
async function remoteUrl() {
  const { output } = await git(".", "config", "--get-regexp", String.raw`^remote\..*\.url$`);
  const remotes = output.split("\n").map((line) => line.split(" "));
  const remote = remotes.length === 1 ? remotes[0] : remotes.find(([key]) => key === "remote.origin.url");
  return remote?.[1] ?? "";
}
async function repositoryName(given) {
  if (given && NAME.test(given)) return given;
  if (given) throw new ConfigError(`${quote(given)} is not a repository's name.`, "Write `--repo OWNER/NAME`.");
  const url = await remoteUrl();
  const name = url.replace(HOST, "").replace(/(\.git)?\/?$/, "");
  if (HOST.test(url) && NAME.test(name)) return name;
  throw new ConfigError(
    "No git remote called `origin` names a repository on GitHub.",
    "Pass `--repo OWNER/NAME`, or `--offline` to leave out the nightly."
  );
}
async function token(apiUrl) {
  const { GH_TOKEN, GITHUB_TOKEN } = process.env;
  const host = URL.canParse(apiUrl) ? new URL(apiUrl).host.replace(/^api\./, "") : "";
  const fromGh = () => (
    // Stryker disable next-line ObjectLiteral: without this environment, the tests would ask the machine's own gh.
    promisify(execFile)("gh", ["auth", "token", "--hostname", host], { env: process.env }).then(
      ({ stdout }) => stdout,
      () => ""
    )
  );
  const found = (GH_TOKEN || GITHUB_TOKEN || await fromGh()).trim();
  if (!found)
    throw new ConfigError(
      "There is no GitHub token.",
      "Set `GH_TOKEN`, run `gh auth login`, or pass `--offline` to leave out the nightly."
    );
  return found;
}
async function connect(repo) {
  const url = process.env.GITHUB_API_URL || "https://api.github.com";
  const client = new Client({ url, repository: await repositoryName(repo), token: await token(url) });
  return {
    // A tag on a commit that was never pushed has no record.
    github: gitHubSources(client, [404, 422]),
    tags: once(() => listTags(client))
  };
}

export {
  connect
};
