// A surface as `init` finds it.
import type { Consequence } from '../../checks/surfaces/policy.js'

export interface FoundSurface {
  name: string
  /** For the report. */
  says?: string
  /** For the policy's comment. */
  why: string
  where: { files: string | string[] } & ({ symbols: string | string[] } | { preset: string } | { pattern: string })
  /** The format whose migration may change it. */
  format?: string
  /** What the notes must say of a change, if there is no such format. */
  note?: string
  /** Something more exact guards the same, so this is kept only if it has given no false alarms. */
  isSpare?: boolean
  /** Where these do not follow from `format` and `note`. */
  removed?: Consequence
  changed?: Consequence
}

/**
 * With no format, `migration` could never be met, and `breaking` would be met by any breaking entry about something
 * else. Words of its own in the notes show that somebody thought about this change.
 */
export function consequenceOf({ note, removed, changed }: FoundSurface, format: string | undefined) {
  const usual = format === undefined ? note && { note } : 'migration'
  return { format, removed: removed ?? usual, changed: changed ?? usual }
}
