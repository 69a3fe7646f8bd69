import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'migration.edited': { blocks: 'always', waivable: true },
  'migration.repaired': { blocks: 'never' },
  'migration.removed': { blocks: 'always', waivable: true },
  'migration.out-of-order': { blocks: 'always', waivable: true },
  'migration.conflict': { blocks: 'always', waivable: true },
  'migration.unreadable': { blocks: 'always' },
  'format.migration-missing': { blocks: 'always' },
  'format.unchecked': { blocks: 'never' },
} satisfies Codes

export const finding = findingOf(CODES)
