// Asks the checks for their facts.
import { isBlock, type Finding } from '../report/report.js'
import type { AnyCheck } from './check.js'
import { CHECKS, type ChecksPolicy } from './index.js'
import { gatheredOnce, type Coverage, type Scope } from './scope.js'

/** The facts of one scope. A check that does not apply there has none. */
export interface Gathered {
  scope: Scope<ChecksPolicy>
  facts: Map<AnyCheck, unknown>
}

export async function gatherSome(checks: readonly AnyCheck[], scope: Scope<ChecksPolicy>): Promise<Gathered> {
  const facts = await Promise.all(checks.map(async (check) => [check, await check.gather(scope)] as const))
  return { scope, facts: new Map(facts) }
}

export const gather = gatheredOnce((scope: Scope<ChecksPolicy>) =>
  gatherSome(scope.changesOnly ? CHECKS.filter(({ judgesChanges }) => judgesChanges) : CHECKS, scope),
)

/** Lets each check act on what blocks the release. Undefined if none did. */
export async function remedy({ scope, facts }: Gathered, findings: Finding[]): Promise<Gathered | undefined> {
  const blocks = findings.filter(isBlock)
  for (const [check, known] of facts) {
    const fresh = await check.remedy?.(known, blocks, scope)
    if (fresh !== undefined) return { scope, facts: new Map(facts).set(check, fresh) }
  }
  return undefined
}

export function coverageOf(policy: ChecksPolicy): Coverage {
  const parts = CHECKS.map((check) => check.covers(policy))
  return { files: parts.flatMap(({ files = [] }) => files), versions: parts.flatMap(({ versions = [] }) => versions) }
}
