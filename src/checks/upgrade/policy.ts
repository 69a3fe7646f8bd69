import * as z from 'zod/mini'
import { path, paths, rule, text } from '../../policy/fields.js'
import type { Mistake } from '../check.js'
import { key, keyByKey, neverWeaker, sectionOf, weakerIfDropped, type Values } from '../keys.js'

export const PHASES = ['setup', 'migrate', 'write', 'read', 'verify', 'cleanup'] as const
export type Phase = (typeof PHASES)[number]

/** Five days, which is the longest that GitHub lets a job run. */
const MOST_MINUTES = 7200
const command = z.optional(text)
const minutes = z
  .number()
  .check(
    rule((value: number) => (value <= 0 || value > MOST_MINUTES) && `must be above 0, and at most ${MOST_MINUTES}`),
  )

const UPGRADE_KEYS = {
  copy: key('Paths that are laid into the previous release, where it lacks them.', z.optional(paths), neverWeaker),
  setup: key('Builds or installs a release.', command, neverWeaker),
  migrate: key('Brings the state to a release, or launches or updates a running job.', command, neverWeaker),
  write: key('Makes state that holds $UPGRADE_TOKEN, in the previous release.', command, neverWeaker),
  read: key('Prints what the state holds.', command, weakerIfDropped),
  verify: key('Any further check of this commit.', command, weakerIfDropped),
  cleanup: key('Runs at the end, whatever happened.', command, neverWeaker),
  'timeout-minutes': key('How long each command may take.', z.prefault(minutes, 30), neverWeaker),
  database: key('The kind of database to test.', z.optional(z.enum(['sqlite', 'postgres'])), weakerIfDropped),
  folder: key('The folder of SQL scripts, where the policy has several.', z.optional(path), neverWeaker),
  'foreign-keys': key("Whether the app migrates with SQLite's foreign keys on.", z.optional(z.boolean()), neverWeaker),
}
export type Upgrade = Values<typeof UPGRADE_KEYS>

export const KEYS = {
  upgrade: key('What `release-gate upgrade` runs.', z.optional(sectionOf(UPGRADE_KEYS)), keyByKey(UPGRADE_KEYS)),
}
export type Policy = Values<typeof KEYS>

export function* mistakes({ upgrade }: Policy): Generator<Mistake> {
  if (!upgrade) return
  const { database, write, read, folder, migrate } = upgrade
  if (!database && !(write && read)) {
    yield {
      path: ['upgrade'],
      complaint: 'needs `write` with `read`, or a `database`',
      fix: 'Have `write` store `$UPGRADE_TOKEN`, and `read` print what is stored.',
    }
  }
  if (folder && (!database || migrate)) {
    yield { path: ['upgrade', 'folder'], complaint: 'is only for a `database` with no `migrate`', fix: 'Remove it.' }
  }
  if (upgrade['foreign-keys'] !== undefined && database !== 'sqlite') {
    yield { path: ['upgrade', 'foreign-keys'], complaint: 'is only for `database: sqlite`', fix: 'Remove it.' }
  }
}
