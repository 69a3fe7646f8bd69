import type { Check } from '../check.js'
import { notes } from '../notes/index.js'
import { CODES } from './codes.js'
import { gatherVersion, type VersionFacts } from './gather.js'
import { KEYS, type Policy } from './policy.js'
import { judgeHiddenRuns, judgeVersion } from './rules.js'

export const version: Check<Policy, VersionFacts> = {
  title: 'Version',
  codes: CODES,
  keys: KEYS,
  formatKeys: {},
  mistakes: () => [],
  covers: () => ({}),
  judgesChanges: true,
  dependsOn: [notes],
  gather: gatherVersion,
  judge: (facts, context) => [judgeVersion(facts, context), ...judgeHiddenRuns(facts)],
}
