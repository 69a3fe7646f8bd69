import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'version.invalid': { blocks: 'always' },
  'version.moved': { blocks: 'always' },
  'version.mismatch': { blocks: 'releases' },
  'version.bump-too-small': { blocks: 'releases', waivable: 'sometimes' },
} satisfies Codes

export const finding = findingOf(CODES)
