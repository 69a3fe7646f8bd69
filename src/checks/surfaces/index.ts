import type { Check } from '../check.js'
import { formats } from '../formats/index.js'
import { migrations } from '../migrations/index.js'
import { CODES } from './codes.js'
import { gatherSurfaces, type SurfacesFacts } from './gather.js'
import { KEYS, mistakes, type Policy } from './policy.js'
import { judgeSurfaces } from './rules/index.js'

export const surfaces: Check<Policy, SurfacesFacts> = {
  title: 'Surfaces',
  codes: CODES,
  keys: KEYS,
  formatKeys: {},
  mistakes,
  covers: () => ({}),
  judgesChanges: true,
  dependsOn: [migrations, formats],
  gather: gatherSurfaces,
  judge: (facts, context) => [judgeSurfaces(facts, context)],
}
