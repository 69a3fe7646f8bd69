import type { Check } from '../check.js'
import { CODES } from './codes.js'
import { gatherProtos, type ProtoFacts } from './gather.js'
import { FORMAT_KEYS, covers, type Policy } from './policy.js'
import { judgeProtos } from './rules/index.js'

export const protos: Check<Policy, ProtoFacts[]> = {
  title: 'Protos',
  codes: CODES,
  keys: {},
  formatKeys: FORMAT_KEYS,
  mistakes: () => [],
  covers,
  judgesChanges: true,
  gather: gatherProtos,
  judge: (facts, context) => [judgeProtos(facts, context)],
}
