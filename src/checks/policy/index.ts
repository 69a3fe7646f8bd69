import type { Check } from '../check.js'
import type { WithWaivers } from '../waivers.js'
import { CODES } from './codes.js'
import { gatherPolicy, type PolicyFacts } from './gather.js'
import { judgePolicy } from './rules.js'

/** Its keys name the codes of all checks, so they stand in policy/schema.ts. */
export const policy: Check<WithWaivers & { warn: string[] }, PolicyFacts> = {
  title: 'Policy',
  codes: CODES,
  keys: {},
  formatKeys: {},
  mistakes: () => [],
  covers: () => ({}),
  judgesChanges: false,
  gather: gatherPolicy,
  judge: (facts) => [judgePolicy(facts)],
}
