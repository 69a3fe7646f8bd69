import { findingOf, type Codes } from '../check.js'

/** The upgrade test gives these. The gate only knows them, so that a policy can waive them. */
export const CODES = {
  'upgrade.refused': { blocks: 'always', waivable: 'sometimes' },
  'upgrade.lost': { blocks: 'always', waivable: true },
  'upgrade.drift': { blocks: 'always', waivable: true },
  'upgrade.no-verdict': { blocks: 'always' },
  'upgrade.risk': { blocks: 'never' },
  'upgrade.dropped': { blocks: 'never' },
  'upgrade.cleanup': { blocks: 'never' },
} satisfies Codes

export const finding = findingOf(CODES)
