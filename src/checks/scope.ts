import type { Policy } from '../policy/schema.js'
import { compare, finalOf, parseVersion } from '../version.js'
import type { History, Release } from '../release/history.js'
import { policyOf, type Revision } from './revision.js'

/** The two ends of a comparison, and the rules for it. */
export interface Scope {
  policy: Policy
  history: History
  head: Revision
  previous?: Release
}

export function predates({ version }: Revision, since: string | undefined): boolean {
  const first = parseVersion(since ?? '')
  return version !== undefined && first !== undefined && compare(finalOf(version), finalOf(first)) < 0
}

/** Whether an earlier release had a policy, and that policy did not have this format or surface. */
export async function isNewSince(revision: Revision, pick: (policy: Policy) => unknown): Promise<boolean> {
  const policy = await policyOf(revision)
  return policy !== undefined && pick(policy) === undefined
}
