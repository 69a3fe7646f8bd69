// Whose nightly vouches for the judged commit.
import { readUntil } from '../../../async.js'
import { unique } from '../../../collections.js'
import type { Run, Workflows } from '../../../github/workflows.js'
import type { Subject } from '../../scope.js'
import { ANY_BRANCH, branchPatterns, isBranchGlob, isNamedForLine, matchesBranch } from '../branch-names.js'
import type { NightlyPolicy, Policy } from '../policy.js'

/** Each branch that is asked whether it has the commit costs two requests. */
const LIKELY_BRANCHES = 8

interface RunsReader {
  subject: Subject<Policy>
  workflows: Workflows
  policy: NightlyPolicy
  newestRuns: () => Promise<Run[]>
}

export interface Branches {
  /** The branches whose runs count. */
  names: string[]
  /** False where the commit is on no branch that a release may be on. */
  allowed: boolean
}

/** Where a release may be, as names and globs. `named` are the branches that are known without listing them. */
async function placesOf({ subject, workflows, policy }: RunsReader) {
  const usual = await workflows.defaultBranch()
  const patterns = policy.branch ? branchPatterns(policy.branch, subject.head.version) : [usual]
  const named = [usual, ...patterns].filter((name) => !isBranchGlob(name) && matchesBranch(name, patterns))
  return { usual, patterns, named: unique(named) }
}

export const namedBranches = async (reader: RunsReader): Promise<string[]> => (await placesOf(reader)).named

/** The branches that only a glob or the release's line names. Those that are likely to have the commit come first. */
async function listedBranches(reader: RunsReader, patterns: string[]): Promise<string[]> {
  const { files, version } = reader.subject.head
  const { branch } = reader.policy
  if (branch && !patterns.some(isBranchGlob)) return []
  const all = await files.repository.branches()
  const ofLine = all.map(({ name }) => name).filter((name) => version && isNamedForLine(name, version))
  if (!branch) return ofLine

  const atCommit = all.filter(({ commit }) => commit === files.commit).map(({ name }) => name)
  const withRuns = (await reader.newestRuns()).map(({ head_branch }) => head_branch ?? '')
  const matching = new Set(all.map(({ name }) => name).filter((name) => matchesBranch(name, patterns)))
  const likely = unique([...atCommit, ...ofLine, ...withRuns]).filter((name) => matching.has(name))
  // Where any branch will do, one without runs is of no use.
  return patterns.includes(ANY_BRANCH) ? likely.slice(0, LIKELY_BRANCHES) : unique([...likely, ...matching])
}

export async function findBranches(reader: RunsReader): Promise<Branches> {
  const { head, releasePullRequest, options } = reader.subject
  const { usual, patterns, named } = await placesOf(reader)
  // A pull request's merge commit is on no branch yet.
  if (releasePullRequest) return { names: [options.branch ?? usual], allowed: true }

  const ifHolding = async (name: string) =>
    (await head.files.repository.onBranch(head.files.commit, name)) ? [name] : []
  const found = (await Promise.all(named.map(ifHolding))).flat()
  // The usual release is on the default branch, and never needs the list of all branches.
  if (found.includes(usual)) return { names: [usual], allowed: true }
  const listed = await listedBranches(reader, patterns)
  const more = await readUntil(listed, ifHolding, (sofar) => sofar.flat().length > 0, LIKELY_BRANCHES)
  const names = unique([...found, ...more.flat()])
  if (names.length) return { names, allowed: true }
  return patterns.includes(ANY_BRANCH) ? { names: named, allowed: true } : { names: patterns, allowed: false }
}
