// The gate's share of the upgrade test: its policy key, its codes and its waivers. src/upgrade runs the test.
import type { Check, Waiver } from '../check.js'
import type { Scope } from '../scope.js'
import { waiversInForce } from '../waivers-in-force.js'
import type { WithWaivers } from '../waivers.js'
import { CODES } from './codes.js'
import { KEYS, mistakes, type Policy } from './policy.js'
import { listWaivers } from './rules.js'

/** The test runs before the version is settled, so it obeys the waivers of any later release. */
function gather({ policy, previous, past }: Scope<Policy & WithWaivers>): Promise<Waiver[]> {
  const own = past ? [] : policy.waivers.filter(({ code }) => code in CODES)
  return waiversInForce(own, undefined, previous)
}

export const upgrade: Check<Policy & WithWaivers, Waiver[]> = {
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
