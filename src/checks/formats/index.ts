import type { Check } from '../check.js'
import { CODES } from './codes.js'
import { gatherFormats, type FormatsFacts } from './gather.js'
import { FORMAT_KEYS, mistakes, covers, type Policy } from './policy.js'
import { judgeFormats } from './rules.js'

export const formats: Check<Policy, FormatsFacts> = {
  title: 'Formats',
  codes: CODES,
  keys: {},
  formatKeys: FORMAT_KEYS,
  mistakes,
  covers,
  judgesChanges: true,
  gather: gatherFormats,
  judge: (facts, context) => [judgeFormats(facts, context)],
}
