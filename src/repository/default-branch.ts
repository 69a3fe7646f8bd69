import { git } from './git-process.js'
import type { Clone } from './git.js'

/** `refs/heads/main` and `refs/remotes/origin/main` are both `main`. */
export const branchOf = (ref: string): string | undefined => /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(ref)?.[1]

/** A clone that was not made by `git clone` does not know its default branch, and then has one of git's usual two. */
export async function defaultBranchIn({ top }: Clone): Promise<string | undefined> {
  const [known, usual] = await Promise.all([
    git(top, 'symbolic-ref', 'refs/remotes/origin/HEAD'),
    git(top, 'for-each-ref', '--format=%(refname)', 'refs/heads/main', 'refs/heads/master'),
  ])
  return branchOf(known.ok ? known.output : usual.output)
}
