import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  ObjectReader,
  git
} from "./repository-git-process.js";
import {
  cacheBlobs
} from "./repository-blob-cache.js";
import {
  kindOf,
  tooLarge
} from "./repository-repository.js";
import {
  memo,
  once
} from "./async.js";
import {
  ConfigError
} from "./errors.js";
import {
  quote,
  short
} from "./text.js";

// src/repository/git.ts
var shallowClone = (lack) => new ConfigError(`This is a shallow clone, and ${lack}.`, "Run `git fetch --unshallow --tags`.");
function parseTree(bytes, hashBytes) {
  const folder = /* @__PURE__ */ new Map();
  for (let at = 0; at < bytes.length; ) {
    const space = bytes.indexOf(32, at);
    const zero = bytes.indexOf(0, space);
    const kind = kindOf(bytes.toString("latin1", at, space));
    at = zero + 1 + hashBytes;
    folder.set(bytes.toString("utf8", space + 1, zero), { kind, sha: bytes.toString("hex", zero + 1, at) });
  }
  return folder;
}
async function listTags(top) {
  const { ok, output, complaint } = await git(top, "show-ref", "--tags");
  if (!ok && complaint) throw new ConfigError(`git could not list the tags: ${quote(complaint)}.`, "See `git fsck`.");
  return [...output.matchAll(/^(\w+) refs\/tags\/(.+)$/gm)].map(([, sha = "", name = ""]) => ({
    name,
    sha,
    annotated: true
  }));
}
async function listBranches(top) {
  const format = "--format=%(objectname) %(refname)";
  const { ok, output, complaint } = await git(top, "for-each-ref", format, "refs/heads", "refs/remotes");
  if (!ok) throw new ConfigError(`git could not list the branches: ${quote(complaint)}.`, "See `git fsck`.");
  const lines = output.matchAll(/^(\w+) refs\/(?:heads|remotes\/[^/\n]+)\/(.+)$/gm);
  const branches = [...lines].map(([, commit = "", name = ""]) => ({ name, commit }));
  const distinct = new Map(branches.map((branch) => [`${branch.commit} ${branch.name}`, branch]));
  return [...distinct.values()].filter(({ name }) => name !== "HEAD");
}
async function openClone(cwd, published) {
  const probe = await git(cwd, "rev-parse", "--show-toplevel", "--is-shallow-repository");
  if (!probe.ok) {
    throw new ConfigError(`git finds no work tree here: ${quote(probe.complaint)}.`, "Run this in a git repository.");
  }
  const [top = cwd, depth] = probe.output.split("\n");
  const shallow = depth === "true";
  const objects = new ObjectReader(top);
  const tags = once(() => listTags(top));
  const resolve = async (ref) => (await objects.read(`${ref}^{commit}`))?.sha;
  async function need(name, what, path = name) {
    const found = await objects.read(name);
    if (!found) throw new ConfigError(`This clone lacks ${what}.`, "Run `git fetch --tags`, then try again.");
    if (!found.bytes) throw tooLarge(path);
    return { sha: found.sha, bytes: found.bytes };
  }
  const folder = memo(async (id) => {
    const { sha, bytes } = await need(`${id}^{tree}`, `the files of ${short(id)}`);
    return parseTree(bytes, sha.length / 2);
  });
  async function relation(commit, other) {
    if (commit === other) return "same";
    await Promise.all([commit, other].map((id) => need(id, `the commit ${short(id)}`)));
    const { output: base } = await git(top, "merge-base", commit, other);
    if (!base && shallow) throw shallowClone(`it lacks the history between ${short(commit)} and ${short(other)}`);
    if (base === commit) return "ancestor";
    return base === other ? "descendant" : "unrelated";
  }
  return {
    top,
    shallow,
    resolve,
    tags,
    branches: once(() => listBranches(top)),
    preload: () => void 0,
    commitOf: async ({ sha, name }) => (await need(`${sha}^{commit}`, `the commit of ${quote(name)}`)).sha,
    relation,
    async onBranch(commit, branch) {
      const refs = [`refs/heads/${branch}`, `refs/remotes/*/${branch}`];
      return (await git(top, "for-each-ref", "--count=1", "--contains", commit, ...refs)).output !== "";
    },
    root: folder,
    folder,
    blob: cacheBlobs(async ({ sha, path }) => (await need(sha, quote(path), path)).bytes),
    async assertHasTags(matters, foundPrevious) {
      if (shallow && !foundPrevious) throw shallowClone("it holds no earlier release, so one may be hidden");
      const here = new Set((await tags()).map(({ name }) => name));
      const missing = (await published)?.find(({ name }) => !here.has(name) && matters(name));
      if (missing) {
        throw new ConfigError(
          `GitHub has the tag ${quote(missing.name)}, and this clone lacks it.`,
          "Run `git fetch --tags`."
        );
      }
    }
  };
}

export {
  shallowClone,
  openClone
};
