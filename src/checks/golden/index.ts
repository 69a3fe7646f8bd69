import type { Check } from '../check.js'
import { CODES } from './codes.js'
import { gatherGolden, type GoldenFacts } from './gather.js'
import { FORMAT_KEYS, covers, type Policy } from './policy.js'
import { judgeGolden } from './rules.js'

export const golden: Check<Policy, GoldenFacts[]> = {
  title: 'Golden files',
  codes: CODES,
  keys: {},
  formatKeys: FORMAT_KEYS,
  mistakes: () => [],
  covers,
  judgesChanges: true,
  gather: gatherGolden,
  judge: (facts, context) => [judgeGolden(facts, context)],
}
