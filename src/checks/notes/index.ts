import type { Check } from '../check.js'
import { CODES } from './codes.js'
import { gatherNotes, type NotesFacts } from './gather.js'
import { KEYS, type Policy } from './policy.js'
import { judgeNotes } from './rules.js'

export const notes: Check<Policy, NotesFacts> = {
  title: 'Release notes',
  codes: CODES,
  keys: KEYS,
  formatKeys: {},
  mistakes: () => [],
  covers: () => ({}),
  judgesChanges: true,
  gather: gatherNotes,
  judge: (facts, context) => [judgeNotes(facts, context)],
}
