import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'version.off-branch': { blocks: 'always' },
  'nightly.missing': { blocks: 'always' },
  'nightly.pending': { blocks: 'always' },
  'nightly.stale': { blocks: 'always' },
  'nightly.skipped': { blocks: 'always' },
  'nightly.unproven': { blocks: 'always' },
  'nightly.compatibility': { blocks: 'always' },
  'nightly.state-loss': { blocks: 'always' },
  'nightly.infra': { blocks: 'always' },
  'nightly.failed': { blocks: 'always' },
  'nightly.retried': { blocks: 'always' },
  'nightly.bootstrap': { blocks: 'always' },
  'nightly.wrong-baseline': { blocks: 'always' },
  'nightly.untested': { blocks: 'always' },
  'nightly.declared': { blocks: 'never' },
} satisfies Codes

export const finding = findingOf(CODES)

export type Code = keyof typeof CODES
