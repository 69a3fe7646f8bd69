import type { Check } from '../check.js'
import { CODES } from './codes.js'
import { gatherNightly, type NightlyFacts } from './gather/index.js'
import { KEYS, mistakes, type Policy } from './policy.js'
import { judgeNightly } from './rules/index.js'

export const nightly: Check<Policy, NightlyFacts> = {
  title: 'Nightly',
  codes: CODES,
  keys: KEYS,
  formatKeys: {},
  mistakes,
  covers: () => ({}),
  judgesChanges: false,
  gather: gatherNightly,
  judge: (facts, context) => [judgeNightly(facts, context)],
  init: () => import('./init.js'),
}
