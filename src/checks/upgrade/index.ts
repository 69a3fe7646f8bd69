// The gate's share of the upgrade test: its policy key, its codes and its waivers. src/upgrade runs the test.
import type { Check } from '../check.js'
import type { Scope } from '../scope.js'
import { waiversInForce } from '../waivers-in-force.js'
import type { WithWaivers } from '../waivers.js'
import { CODES } from './codes.js'
import { KEYS, mistakes, type Policy } from './policy.js'
import { listWaivers, type Facts } from './rules.js'

/** The test runs before the version is settled, so it obeys the waivers of any later release. */
async function gather({ policy, previous, past, head, mode }: Scope<Policy & WithWaivers>): Promise<Facts> {
  const own = past ? [] : policy.waivers.filter(({ code }) => code in CODES)
  const obeyed = await waiversInForce(own, undefined, previous)
  const due = await waiversInForce(obeyed, mode === 'preview' ? undefined : head.version, previous)
  return { due, early: obeyed.filter(({ version }) => !due.some((one) => one.version === version)) }
}

export const upgrade: Check<Policy & WithWaivers, Facts> = {
  title: 'Upgrade waivers',
  codes: CODES,
  keys: KEYS,
  formatKeys: {},
  mistakes: (policy) => [...mistakes(policy)],
  covers: () => ({}),
  judgesChanges: false,
  gather,
  judge: listWaivers,
}
