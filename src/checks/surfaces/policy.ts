import * as z from 'zod/mini'
import { about, exactlyOne, mapOf, paths, regex, text } from '../../policy/fields.js'
import {
  dropsAnItem,
  key,
  keyByKey,
  leavesOutAFile,
  nameByName,
  neverWeaker,
  sectionOf,
  since,
  weakerIf,
  type Values,
} from '../keys.js'
import type { Policy as NotesPolicy } from '../notes/policy.js'

const consequence = z.prefault(
  z.union([
    z.enum(['forbidden', 'migration', 'deprecation', 'breaking', 'allowed']),
    mapOf({ note: about('Text that the notes must hold.', text) }),
  ]),
  'forbidden',
)
export type Consequence = z.output<typeof consequence>

/** What each consequence asks for. Another is as strict only if it asks for all of that. */
const ASKS = {
  allowed: [],
  note: ['bump', 'note'],
  breaking: ['bump', 'entry'],
  deprecation: ['bump', 'entry', 'deprecation'],
  migration: ['bump', 'entry', 'migration'],
  forbidden: ['bump', 'entry', 'note', 'deprecation', 'migration', 'never'],
}
const asks = (value: Consequence): string[] => ASKS[typeof value === 'object' ? 'note' : value]
const weakerIfItAsksLess = weakerIf<Consequence>((was, is) => dropsAnItem(asks(was), asks(is)))

const SURFACE_KEYS = {
  files: key('The files that hold the names.', paths, weakerIf(leavesOutAFile)),
  pattern: key(
    'A regex with the group `name`, and maybe `value`.',
    z.optional(regex(({ names }) => !names.includes('name') && 'needs a group called `name`, as in `(?<name>\\w+)`')),
    neverWeaker,
  ),
  key: key('A dotted key in JSON, TOML or YAML; `.` is the whole file.', z.optional(text), neverWeaker),
  removed: key('What removing or renaming a name needs.', consequence, weakerIfItAsksLess),
  changed: key('What giving a name another value needs.', consequence, weakerIfItAsksLess),
  since,
}
export type Surface = Values<typeof SURFACE_KEYS>

export const KEYS = {
  surfaces: key(
    'Named things that other code or a running job relies on.',
    z.prefault(z.record(z.string(), sectionOf(SURFACE_KEYS).check(exactlyOne('pattern', 'key'))), {}),
    nameByName<Surface>(keyByKey(SURFACE_KEYS)),
  ),
}

export type Policy = Values<typeof KEYS> & NotesPolicy
