import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'proto.unreadable': { blocks: 'always', waivable: true },
  'proto.incompatible': { blocks: 'always', waivable: true },
  'proto.enum-added': { blocks: 'never', waivable: true },
  'proto.renamed': { blocks: 'never', waivable: true },
} satisfies Codes

export const finding = findingOf(CODES)
