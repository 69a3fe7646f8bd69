import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'policy.weakened': { blocks: 'always', waivable: true },
  'policy.changed': { blocks: 'never' },
  'policy.waived': { blocks: 'never' },
} satisfies Codes

export const finding = findingOf(CODES)
