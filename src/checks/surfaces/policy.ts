import * as z from 'zod/mini'
import { about, exactlyOne, listOf, mapOf, paths, regex, rule, text } from '../../policy/fields.js'
import { nearest, quote } from '../../text.js'
import type { Mistake } from '../check.js'
import type { Policy as FormatsPolicy } from '../formats/policy.js'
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
  weakerIfChanged,
  type Comparison,
  type Values,
} from '../keys.js'
import type { Policy as NotesPolicy } from '../notes/policy.js'
import { PRESETS } from './presets/names.js'
import { seesLess } from './weakening.js'

const consequence = z.union([
  z.enum(['forbidden', 'migration', 'deprecation', 'breaking', 'allowed']),
  mapOf({ note: about('Text that the notes must hold.', text) }),
])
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

/** `Entry`, `Codec.encode`, `store::Entry`, `*Record`, `@Entity` or `!*_new` */
const SYMBOL = /^[^\s.:,()<>]+(?:(?:\.|::)[^\s.:,()<>]+)*$/
const notAName = (name: string) => `must be a name such as \`Entry\` or \`Codec.encode\`, not ${quote(name)}`
const symbols = listOf(text.check(rule((name: string) => !SYMBOL.test(name) && notAName(name)))).check(
  rule((names: string[]) => !names.length && 'is empty'),
  rule((names: string[]) => names.length > 0 && names.every((name) => name.startsWith('!')) && 'only leaves names out'),
)

/** A surface has one of these. What a change among them means is decided for all together, in `compareSurface`. */
const SELECTOR_KEYS = ['symbols', 'preset', 'pattern', 'key']

const SURFACE_KEYS = {
  files: key('The files that hold the names.', paths, weakerIf(leavesOutAFile)),
  symbols: key(
    'Types, tables and functions whose layout is stored. May hold `*`, or be an annotation such as `@Entity`.',
    z.optional(symbols),
    neverWeaker,
  ),
  preset: key('Names that a framework keeps state under.', z.optional(z.enum(PRESETS)), neverWeaker),
  pattern: key(
    'A regex with the group `name`, and maybe `value`.',
    z.optional(regex(({ names }) => !names.includes('name') && 'needs a group called `name`, as in `(?<name>\\w+)`')),
    neverWeaker,
  ),
  key: key('A dotted key in JSON, TOML or YAML; `.` is the whole file.', z.optional(text), neverWeaker),
  format: key('The format whose migration `migration` means. By default, any.', z.optional(text), weakerIfChanged),
  added: key('What adding a name needs.', z.prefault(consequence, 'allowed'), weakerIfItAsksLess),
  removed: key('What removing or renaming a name needs.', z.prefault(consequence, 'forbidden'), weakerIfItAsksLess),
  changed: key('What giving a name another value needs.', z.prefault(consequence, 'forbidden'), weakerIfItAsksLess),
  since,
}
export type Surface = Values<typeof SURFACE_KEYS>

const compareSurface: Comparison<Surface | undefined> = async (was, is, at) => {
  const changes = await keyByKey(SURFACE_KEYS)(was, is, at)
  const oldSelector = changes.find(
    (change) => change.was !== undefined && SELECTOR_KEYS.includes(change.path[at.path.length] ?? ''),
  )
  const weakens = was && is && oldSelector && (await seesLess(was, is, at))
  return changes.map((change) => (weakens && change === oldSelector ? { ...change, weakens } : change))
}

export const KEYS = {
  surfaces: key(
    'Named things that other code or a running job relies on.',
    z.prefault(z.record(z.string(), sectionOf(SURFACE_KEYS).check(exactlyOne(...SELECTOR_KEYS))), {}),
    nameByName<Surface>(compareSurface),
  ),
}

export type Policy = Values<typeof KEYS> & NotesPolicy & FormatsPolicy

export function mistakes({ surfaces, formats }: Policy): Mistake[] {
  const names = Object.keys(formats)
  return Object.entries(surfaces).flatMap(([name, { format }]) => {
    if (format === undefined || names.includes(format)) return []
    const fix = names.length ? `Did you mean ${quote(nearest(format, names))}?` : 'Declare it under `formats`.'
    const complaint = `names ${quote(format)}, which is not one of the policy's formats`
    return { path: ['surfaces', name, 'format'], complaint, fix }
  })
}
