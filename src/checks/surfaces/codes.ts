import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'surface.unreadable': { blocks: 'always', waivable: true },
  'surface.forbidden': { blocks: 'always', waivable: true },
  'surface.needs-migration': { blocks: 'always', waivable: true },
  'surface.not-deprecated': { blocks: 'always', waivable: true },
  'surface.note-missing': { blocks: 'releases', waivable: true },
} satisfies Codes

export const finding = findingOf(CODES)
