// A surface as `init` finds it.
import type { Consequence } from '../../checks/surfaces/policy.js'

export interface FoundSurface {
  name: string
  /** For the report. */
  says?: string
  /** For the policy's comment. */
  why: string
  where: { files: string | string[] } & ({ symbols: string | string[] } | { preset: string } | { pattern: string })
  /** The formats whose migration may change it. */
  formats?: (string | undefined)[]
  /** What the notes must say of a change, if there is no such format. */
  note?: string
  /** A new name needs a migration too, as a new table does. */
  addsByMigration?: boolean
  /** Where these do not follow from `format` and `note`. */
  removed?: Consequence
  changed?: Consequence
}

/**
 * With no format, `migration` could never be met, and `breaking` would be met by any breaking entry about something
 * else. Words of its own in the notes show that somebody thought about this change.
 */
export function consequenceOf({ note, removed, changed, addsByMigration }: FoundSurface, formats: string[]) {
  const usual = formats.length ? 'migration' : note && { note }
  return {
    // Without it, the migration of any format counts.
    format: formats.length === 1 ? formats[0] : undefined,
    added: addsByMigration && formats.length ? 'migration' : undefined,
    removed: removed ?? usual,
    changed: changed ?? usual,
  }
}
