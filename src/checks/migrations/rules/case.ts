// What the rules for one folder know, and the words that they share.
import { posix } from 'node:path'
import { unique } from '../../../collections.js'
import type { Details } from '../../../report/report.js'
import { quote } from '../../../text.js'
import type { FolderFacts } from '../folders/compare.js'
import type { Migration, Tool } from '../tools/tool.js'
import type { Graphs } from './squash.js'

export interface FolderCase extends FolderFacts {
  tool: Tool
  graphs: Graphs
  previousTag: string
  /** The new migrations that an existing database would run. */
  fresh: Migration[]
  /** The released migrations that are gone, and may not be. */
  lost: Migration[]
}

/** `V1_2` of `V1_2__users.sql`, and `2024-01-31` of `2024-01-31_users/up.sql`. */
export const LEADING_NUMBER = /^[A-Z]?(\d+(?:[.-]\d+|_\d+(?=_))*)/

/** A waiver may spell the identity as the file's name does: `7`, `0007`, `V7` or `V7__users`. */
export function subjectOf({ id, fullName = id, file, part }: Migration, alsoNames: string[] = []): Details {
  if (part) return { subject: id, otherSubjects: [part.name, part.name.replace(/::.*/, ''), file.path] }
  const asWritten = LEADING_NUMBER.exec(posix.basename(file.name)) ?? LEADING_NUMBER.exec(file.name) ?? []
  const stem = file.name.replace(/\.\w+$/, '')
  return { subject: fullName, otherSubjects: unique([id, ...asWritten, stem, file.path, ...alsoNames]) }
}

export const nameOf = ({ file, part }: Migration): string =>
  part ? `${quote(part.name)} in ${quote(file.path)}` : quote(file.path)

export const placeOf = (migration: Migration, line?: number, alsoNames?: string[]): Details => ({
  ...subjectOf(migration, alsoNames),
  file: migration.file.path,
  line,
})

/** Ends a clause that asks for a new migration. */
export const withCommand = (command?: string): string => (command ? `, with ${command}` : '')
