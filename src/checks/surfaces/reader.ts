// The four ways to read a surface, behind one interface.
import type { Place } from '../../errors.js'
import type { Name } from '../../source/structured.js'
import type { Problem } from '../../repository/snapshot.js'
import type { Preset } from './presets/names.js'

/** Exactly one is set. */
export interface Way {
  symbols?: string[]
  preset?: Preset
  pattern?: string
  key?: string
}

export interface FileName extends Name {
  file: string
}

export interface Change {
  kind: 'removed' | 'changed'
  /** As a finding and a waiver call it. */
  subject: string
  was: FileName
  /** A clause: "`Entry` gained `owner: u64`". */
  why: string
  place: Place
}

/** `Found` is what it makes of one file. */
export interface Reader<Found> {
  reads(path: string): boolean
  read(path: string, text: string): Found | Promise<Found>
  names(found: Found[]): FileName[]
  changes(before: Found[], after: Found[], surface: string): Change[]
  /** Whether its name suggests that a file has what is looked for. Such files are searched first. */
  isLikely?(path: string): boolean
  /** The symbols that none of these files has. */
  missing?(found: Found[]): string[]
  /** Whether files that did not change may bear on those that did. */
  needsAllFiles?(before: Found[], after: Found[]): boolean
  /** Why `these` files may not show all that they hold, given those of the other release. */
  doubt?(these: Found[], others: Found[]): Problem | undefined
}

/** A `pattern` or a `key` may be mistyped, and is written for the files of its own release. The others fit any. */
export const isWrittenForItsFiles = ({ pattern, key }: Way): boolean => pattern !== undefined || key !== undefined

export const isSameKind = (a: Way, b: Way): boolean =>
  (['symbols', 'preset', 'pattern', 'key'] as const).every(
    (name) => (a[name] === undefined) === (b[name] === undefined),
  )
