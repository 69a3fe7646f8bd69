// The four ways to read a surface, behind one interface.
import type { Place } from '../../errors.js'
import type { Name } from '../../source/structured.js'
import type { Problem } from '../../repository/snapshot.js'
import type { Preset } from './presets/names.js'

/** How a surface finds its names. Exactly one is set. */
export interface Selector {
  symbols?: string[]
  preset?: Preset
  pattern?: string
  key?: string
}

export interface Change {
  kind: 'added' | 'removed' | 'changed'
  /** As a finding and a waiver call it. */
  subject: string
  /** As the earlier release had it, unless it was added. */
  name: Name
  /** A clause: "`Entry` gained `owner: u64`". */
  why: string
  place: Place
}

export interface Compared {
  changes: Change[]
  /** Why a release may hold more than was compared. */
  problemBefore?: Problem
  problemAfter?: Problem
}

/** `Found` is what it makes of one file. */
export interface Reader<Found> {
  reads(path: string): boolean
  read(path: string, text: string): Found | Promise<Found>
  names(found: Found[]): Name[]
  compare(before: Found[], after: Found[], surface: string): Compared
  /** Whether its name suggests that a file has what is looked for. Such files are searched first. */
  isLikely?(path: string): boolean
  /** The symbols that none of these files has. */
  missing?(found: Found[]): string[]
  /** Tells the files that did not change, and that may bear on these. */
  needsUnchanged?(before: Found[], after: Found[]): (path: string) => boolean
}

/** A `pattern` or a `key` may be mistyped, and is written for the files of its own release. The others fit any. */
export const isWrittenForItsFiles = ({ pattern, key }: Selector): boolean => pattern !== undefined || key !== undefined

export const isSameKind = (a: Selector, b: Selector): boolean =>
  (['symbols', 'preset', 'pattern', 'key'] as const).every(
    (name) => (a[name] === undefined) === (b[name] === undefined),
  )
