import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'golden.modified': { blocks: 'always', waivable: true },
  'golden.missing': { blocks: 'always', waivable: true },
} satisfies Codes

export const finding = findingOf(CODES)
