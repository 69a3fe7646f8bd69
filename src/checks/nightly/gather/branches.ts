// Whose nightly vouches for the judged commit.
import { unique } from '../../../collections.js'
import type { Workflows } from '../../../github/workflows.js'
import type { Subject } from '../../scope.js'
import type { NightlyPolicy, Policy } from '../policy.js'
import { branchNames, isNamedForLine } from '../rules/branches.js'

export interface Branches {
  /** The branches whose runs count. */
  names: string[]
  /** False where the commit is on none of them. */
  holdCommit: boolean
}

/** The branches that the policy names, or else the default branch. */
export async function namedBranches(
  { head }: Subject<Policy>,
  workflows: Workflows,
  { branch }: NightlyPolicy,
): Promise<string[]> {
  if (!branch) return [await workflows.defaultBranch()]
  return head.version ? branchNames(branch, head.version) : branch
}

export async function findBranches(
  subject: Subject<Policy>,
  workflows: Workflows,
  policy: NightlyPolicy,
): Promise<Branches> {
  const { files, version } = subject.head
  const holding = async (names: string[]) => {
    const holds = await Promise.all(names.map((name) => files.repository.onBranch(files.commit, name)))
    return names.filter((_, at) => holds[at])
  }
  // The usual release is on the default branch, and never needs the list of all branches.
  const branchesOfLine = async () => {
    if (policy.branch || !version) return []
    const all = await files.repository.branches()
    return unique(all.map(({ name }) => name)).filter((name) => isNamedForLine(name, version))
  }

  const [named, usual] = await Promise.all([namedBranches(subject, workflows, policy), workflows.defaultBranch()])
  const found = await holding(named)
  if (found.includes(usual)) return { names: [usual], holdCommit: true }
  const names = found.concat(await holding(await branchesOfLine()))
  return names.length ? { names, holdCommit: true } : { names: named, holdCommit: false }
}
