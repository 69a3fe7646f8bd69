import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'format.migration-missing': { blocks: 'always' },
  'format.unchecked': { blocks: 'never' },
} satisfies Codes

export const finding = findingOf(CODES)
