import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'changelog.breaking-missing': { blocks: 'releases' },
  'changelog.note-missing': { blocks: 'releases' },
  'changelog.no-section': { blocks: 'never' },
} satisfies Codes

export const finding = findingOf(CODES)
