import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  git
} from "./repository-git-process.js";
import {
  Client,
  gitHubSources,
  listTags
} from "./github-client.js";
import "./clock.js";
import {
  ConfigError,
  once,
  quote
} from "./async.js";
import "./runtime.js";

// src/cli/remote.ts
import { execFile } from "node:child_process";
import { promisify } from "node:util";
var NAME = String.raw`[\w.-]+\/[\w.-]+?`;
async function repositoryName(given) {
  if (given && new RegExp(`^${NAME}$`).test(given)) return given;
  if (given) throw new ConfigError(`${quote(given)} is not a repository's name.`, "Write `--repo OWNER/NAME`.");
  const { output } = await git(".", "config", "--get-regexp", String.raw`^remote\..*\.url$`);
  const remotes = output.split("\n");
  const url = (remotes.find((line) => line.startsWith("remote.origin.url ")) ?? (remotes.length === 1 ? remotes[0] : ""))?.split(
    " "
  )[1] ?? "";
  const name = new RegExp(String.raw`^(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/:]{2,}:)(${NAME})(?:\.git)?\/?$`).exec(
    url
  )?.[1];
  if (!name)
    throw new ConfigError(
      "No git remote called `origin` names a repository on GitHub.",
      "Pass `--repo OWNER/NAME`, or `--offline` to leave out the nightly."
    );
  return name;
}
async function token(apiUrl) {
  const { GH_TOKEN, GITHUB_TOKEN } = process.env;
  const host = URL.canParse(apiUrl) ? new URL(apiUrl).host.replace(/^api\./, "") : "";
  const fromGh = () => promisify(execFile)("gh", ["auth", "token", "--hostname", host]).then(
    ({ stdout }) => stdout,
    () => ""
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
