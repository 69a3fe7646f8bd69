import { ConfigError } from '../../errors.js'
import type { PolicyChange, PolicyOrigin, Scope } from '../scope.js'

/** What the previous release had to compare with. */
type Earlier =
  | { had: 'a policy'; tag: string; changes: PolicyChange[] }
  | { had: 'an unreadable policy'; tag: string; error: string }
  /** It ran under the gate with inputs alone. */
  | { had: 'the defaults'; tag: string; changes: PolicyChange[] }
  | { had: 'no policy'; tag: string }

export interface PolicyFacts extends Omit<PolicyOrigin, 'changesSince'> {
  past: boolean
  earlier?: Earlier
}

async function readEarlier({ previous, policyOrigin, past }: Scope<unknown>): Promise<Earlier | undefined> {
  if (!previous || past) return undefined
  const [tag, policy] = [previous.label, await previous.policy()]
  if (policy instanceof ConfigError) return { had: 'an unreadable policy', tag, error: policy.message }
  if (policy !== undefined) return { had: 'a policy', tag, changes: await policyOrigin.changesSince(previous) }
  if (!policyOrigin.exists || (await previous.predatesGate())) return { had: 'no policy', tag }
  return { had: 'the defaults', tag, changes: await policyOrigin.changesSince(previous) }
}

export async function gatherPolicy(scope: Scope<unknown>): Promise<PolicyFacts> {
  return { ...scope.policyOrigin, past: scope.past, earlier: await readEarlier(scope) }
}
