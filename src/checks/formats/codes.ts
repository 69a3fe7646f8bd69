import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'format.unreadable': { blocks: 'always' },
  'format.downgraded': { blocks: 'always' },
} satisfies Codes

export const finding = findingOf(CODES)
