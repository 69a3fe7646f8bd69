import type { Check } from '../check.js'
import { CODES } from './codes.js'
import { gatherMigrations, type MigrationFacts } from './gather/index.js'
import { FORMAT_KEYS, mistakes, covers, type Policy } from './policy.js'
import { judgeMigrations } from './rules/index.js'

export const migrations: Check<Policy, MigrationFacts[]> = {
  title: 'Migrations',
  codes: CODES,
  keys: {},
  formatKeys: FORMAT_KEYS,
  mistakes,
  covers,
  judgesChanges: true,
  gather: gatherMigrations,
  judge: (facts, context) => [judgeMigrations(facts, context)],
}
