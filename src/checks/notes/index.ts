import type { Check } from '../check.js'
import { formats } from '../formats/index.js'
import { golden } from '../golden/index.js'
import { migrations } from '../migrations/index.js'
import { protos } from '../protos/index.js'
import { surfaces } from '../surfaces/index.js'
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
  dependsOn: [protos, golden, migrations, formats, surfaces],
  gather: gatherNotes,
  judge: (facts, context) => [judgeNotes(facts, context)],
}
