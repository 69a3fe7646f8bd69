import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  git
} from "./repository-git-process.js";

// src/repository/default-branch.ts
var branchOf = (ref) => /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(ref)?.[1];
async function defaultBranchIn({ top }) {
  const [known, usual] = await Promise.all([
    git(top, "symbolic-ref", "refs/remotes/origin/HEAD"),
    git(top, "for-each-ref", "--format=%(refname)", "refs/heads/main", "refs/heads/master")
  ]);
  return branchOf(known.ok ? known.output : usual.output);
}

export {
  branchOf,
  defaultBranchIn
};
