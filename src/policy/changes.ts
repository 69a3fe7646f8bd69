// How today's policy file differs from an earlier release's.
import type { KeyContext } from '../checks/keys.js'
import { policyOf, type PolicyChange } from '../checks/scope.js'
import type { LoadedPolicy } from './overrides.js'
import { comparePolicies, policySchema, type Policy } from './schema.js'

const isAtOrInside = (inner: string[], outer: string[]) => outer.every((name, at) => inner[at] === name)

export async function policyChanges(today: LoadedPolicy, context: Omit<KeyContext, 'path'>): Promise<PolicyChange[]> {
  const defaults = policySchema.parse({})
  const before = ((await policyOf(context.previous)) as Policy | undefined) ?? defaults
  const at = { ...context, path: [] }
  const [written, inEffect] = await Promise.all([
    comparePolicies(before, today.file?.policy ?? defaults, at),
    comparePolicies(before, today.policy, at),
  ])
  // A key that moved from the file to an input has not changed, and neither has one that an input always overrode.
  return written.filter(({ path }) => inEffect.some((other) => isAtOrInside(other.path, path)))
}
