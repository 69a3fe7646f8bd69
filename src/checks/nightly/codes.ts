import { findingOf, type Codes } from '../check.js'

export const CODES = {
  'version.off-branch': { blocks: 'always' },
  'nightly.missing': { blocks: 'always', waivable: 'in an emergency' },
  'nightly.pending': { blocks: 'always' },
  'nightly.stale': { blocks: 'always', waivable: 'in an emergency' },
  'nightly.skipped': { blocks: 'always' },
  'nightly.unproven': { blocks: 'always' },
  'nightly.compatibility': { blocks: 'always' },
  'nightly.state-loss': { blocks: 'always' },
  'nightly.infra': { blocks: 'always', waivable: 'in an emergency' },
  'nightly.failed': { blocks: 'always' },
  'nightly.retried': { blocks: 'always', waivable: 'sometimes' },
  'nightly.bootstrap': { blocks: 'always' },
  'nightly.wrong-baseline': { blocks: 'always', waivable: 'in an emergency' },
  'nightly.untested': { blocks: 'always', waivable: 'in an emergency' },
  'nightly.declared': { blocks: 'never' },
} satisfies Codes

export const finding = findingOf(CODES)

export type Code = keyof typeof CODES

/** Whether a finding says only that there is no proof, which an emergency can waive. */
export const isLackOfProof = (code: string): boolean => (CODES as Codes)[code]?.waivable === 'in an emergency'
