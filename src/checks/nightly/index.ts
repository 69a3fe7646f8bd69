import type { Check } from '../check.js'
import { policy } from '../policy/index.js'
import { version } from '../version/index.js'
import { CODES } from './codes.js'
import type { Facts } from './facts.js'
import { gatherNightly } from './gather/index.js'
import { KEYS, mistakes, type Policy } from './policy.js'
import { remedyNightlies } from './remedy.js'
import { judgeNightlies } from './rules/index.js'

export const nightly: Check<Policy, Facts> = {
  title: 'Nightly',
  codes: CODES,
  keys: KEYS,
  formatKeys: {},
  mistakes,
  covers: () => ({}),
  judgesChanges: false,
  dependsOn: [policy, version],
  gather: gatherNightly,
  judge: judgeNightlies,
  remedy: remedyNightlies,
}
